// Draws a grid as an ARIA grid, and animates the motions of a move.

import { element } from "./dom.js";
import { messages } from "./generated.js";
import { drawPiece } from "./pieces.js";

/** @import { Cell, Event, PlayView } from "./api.js" */
/** @import { Host } from "./host.js" */

const timing = { duration: 240, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/**
 * @param {PlayView} play
 * @param {Host["say"]} say
 */
export function drawBoard(play, say) {
  const { columns, rows, cells, rowLabels = [], columnLabels = [] } = play.grid;
  if (!cells?.length) return undefined;
  const cursor = play.cursor ?? play.focus ?? cells[0].id;
  /** @type {(square: string, mark: string) => string} */
  const withMark = (square, mark) => (`page.mark.${mark}` in messages ? say("page.marked", { square, mark: say(`page.mark.${mark}`) }) : square);
  /** @param {Cell} cell */
  const drawCell = ({ id, label, dark, piece, marks = [] }) => element("div", {
    role: "gridcell", class: `square${dark ? " dark" : ""}${piece ? " occupied" : ""}`, tabindex: id === cursor ? 0 : -1,
    "data-cell": id, "data-marks": marks.join(" "), "aria-selected": String(marks.includes("selected")), "aria-label": marks.reduce(withMark, label),
  }, piece && drawPiece(piece));
  /** @type {(id: string, labels: string[]) => HTMLElement} */
  const rim = (id, labels) => element("div", { id, "aria-hidden": "true" }, ...labels.map((label) => element("span", {}, label)));

  return element("div", { id: "board-frame", style: `--columns: ${columns}; --rows: ${rows};` },
    rim("ranks", rowLabels),
    element("div", { id: "board", "data-size": `${columns}x${rows}`, role: "grid", class: !play.waiting && !play.end && "ready", "aria-label": say("page.board"), "aria-describedby": "keys" },
      ...Array.from({ length: rows }, (_, row) => element("div", { role: "row" }, ...cells.slice(row * columns, (row + 1) * columns).map(drawCell)))),
    rim("files", columnLabels));
}

/**
 * @param {ShadowRoot} root
 * @param {string | undefined} cell
 */
export const squareOf = (root, cell) => root.querySelector(`[data-cell="${CSS.escape(cell ?? "")}"]`);

/**
 * Plays events over a board that already shows their outcome.
 * @param {ShadowRoot} root
 * @param {Event[]} events
 * @param {string} [dropped] The cell to which the player has carried a piece by hand.
 */
export function animate(root, events, dropped) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || events.some(({ kind }) => kind === "board" || kind === "started")) return;
  for (const motion of events.flatMap((event) => event.motions ?? [])) {
    const [from, to] = [squareOf(root, motion.from), squareOf(root, motion.to)];
    if (from && to && motion.to !== dropped) {
      const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
      const transform = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
      to.lastElementChild?.animate({ transform: [transform, "none"], zIndex: [3, 3] }, timing);
    } else if (from && !to) {
      const ghost = from.insertBefore(drawPiece(motion.piece), from.firstChild);
      const fading = ghost.animate({ opacity: [1, 0], transform: ["none", "scale(0.7)"] }, timing);
      fading.onfinish = () => from.children.length > Number(from.matches(".occupied")) && ghost.remove();
    }
  }
}
