// Draws the panels beside the board, among them the list of moves.

import { button, element } from "./dom.js";
import { withPieces } from "./pieces.js";

/** @import { Panel, PlayView } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/** @param {PlayView} play */
export const speechIn = ({ top, bottom }) => top?.speech ?? bottom?.speech;

/**
 * Sets the moves in columns, as on a score sheet. Those of a finished game can be clicked.
 * @param {Screen} screen
 * @param {PlayView} play
 */
function drawMoves(screen, { rows = [], end }) {
  return rows.map(({ number, indented, moves }) => element("li", { class: indented && "second" }, element("span", {}, number),
    ...moves.map(({ text, step, current, fault, sentence }) => (end
      ? button({ "data-step": step, "data-fault": fault, "aria-current": current && "step", title: sentence, tabindex: current ? 0 : -1 },
        () => {
          screen.input({ control: "seek", index: step });
          screen.showBoard();
        }, ...withPieces(text, screen.say))
      : element("span", {}, ...withPieces(text, screen.say))))));
}

/**
 * @param {Screen} screen
 * @param {PlayView} play
 */
export function drawPanels(screen, play) {
  /** @param {Panel} panel */
  const drawPanel = ({ title, lines, growing }) => {
    const items = growing && play.rows ? drawMoves(screen, play) : lines.map((line) => element("li", {}, ...withPieces(line, screen.say)));
    const log = { id: "moves", class: play.rows && "sheet-of-moves", tabindex: 0, "aria-label": title, "data-empty": screen.say("page.none-yet") };
    return element("div", { class: growing && "growing" }, element("h3", {}, title), growing ? element("ol", log, ...items) : element("ul", {}, ...items));
  };
  const { end, panels = [] } = play;
  const story = end && !end.review ? [...screen.achievements, ...(end.lines?.slice(1) ?? []).filter((line) => line !== end.rating)] : [];
  const speech = end && !end.review && !screen.outfit && speechIn(play);
  return story.length + panels.length > 0 && element("div", { id: "panels", class: "card" },
    speech && element("q", {}, speech), story.length > 0 && element("p", { id: "ending" }, story.join("\n")), ...panels.map(drawPanel));
}
