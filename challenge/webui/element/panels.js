// Draws the panels beside the board, among them the list of moves.

import { button, element } from "./dom.js";
import { withPieces } from "./pieces.js";

/** @import { Panel, PlayView } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/** @type {Record<string, string | undefined>} */
const faultSigns = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {PlayView} play */
export const speechIn = ({ top, bottom }) => top?.speech ?? bottom?.speech;

/**
 * Sets the moves in columns, as on a score sheet. Those of a finished game can be clicked.
 * @param {Screen} screen
 * @param {PlayView} play
 */
function drawMoves(screen, { moves = [], end }) {
  /** @type {HTMLElement[]} */
  const rows = [];
  for (const { number, text, step } of moves) {
    if (number || rows.length === 0) rows.push(element("li", { class: /(\.\.\.|…)$/.test(number ?? "") && "second" }, element("span", {}, number)));
    const { fault, sentence } = end?.review?.points?.find((point) => point.step === step) ?? {};
    const words = [...withPieces(text, screen.say), faultSigns[fault ?? ""]];
    const current = step === end?.step;
    rows[rows.length - 1].append(end
      ? button({ "data-step": step, "data-fault": fault, "aria-current": current && "step", title: sentence, tabindex: current ? 0 : -1 },
        () => {
          screen.input({ control: "seek", index: step });
          screen.showBoard();
        }, ...words)
      : element("span", {}, ...words));
  }
  return rows;
}

/**
 * @param {Screen} screen
 * @param {PlayView} play
 */
export function drawPanels(screen, play) {
  /** @param {Panel} panel */
  const drawPanel = ({ title, lines, growing }) => {
    const items = growing && play.moves ? drawMoves(screen, play) : lines.map((line) => element("li", {}, ...withPieces(line, screen.say)));
    const log = { id: "moves", class: play.moves && "sheet-of-moves", tabindex: 0, "aria-label": title, "data-empty": screen.say("page.none-yet") };
    return element("div", { class: growing && "growing" }, element("h3", {}, title), growing ? element("ol", log, ...items) : element("ul", {}, ...items));
  };
  const { end, panels = [] } = play;
  const story = end && !end.review ? [...screen.achievements, ...(end.lines?.slice(1) ?? [])] : [];
  const speech = end && !end.review && speechIn(play);
  return story.length + panels.length > 0 && element("div", { id: "panels", class: "card" },
    speech && element("q", {}, speech), story.length > 0 && element("p", { id: "ending" }, story.join("\n")), ...panels.map(drawPanel));
}
