// @ts-nocheck
// Draws a challenge.Grid as an ARIA grid, and animates the motions of a move.

import { byId, changed, element } from "./dom.js";
import { drawPiece } from "./pieces.js";
import { say } from "./words.js";

const board = byId("board");
const squares = new Map();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const timing = { duration: 240, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const withMark = (square, mark) => say("page.marked", { square, mark: say(`page.mark.${mark}`) });

function layOut(grid) {
  document.documentElement.style.setProperty("--columns", grid.columns);
  document.documentElement.style.setProperty("--rows", grid.rows);
  byId("ranks").replaceChildren(...(grid.rowLabels ?? []).map((label) => element("span", {}, label)));
  byId("files").replaceChildren(...(grid.columnLabels ?? []).map((label) => element("span", {}, label)));
  squares.clear();
  board.replaceChildren();
  grid.cells.forEach((cell, index) => {
    if (index % grid.columns === 0) board.append(element("div", { role: "row" }));
    const square = element("div", { role: "gridcell", class: cell.dark ? "square dark" : "square", "data-cell": cell.id });
    squares.set(cell.id, square);
    board.lastChild.append(square);
  });
}

export function drawBoard(play) {
  const hadFocus = board.contains(document.activeElement);
  if (changed(board, play.grid.cells.map((cell) => cell.id))) layOut(play.grid);
  const cursor = play.cursor ?? play.focus ?? play.grid.cells[0].id;
  for (const cell of play.grid.cells) {
    const square = squares.get(cell.id);
    const marks = cell.marks ?? [];
    square.dataset.marks = marks.join(" ");
    square.tabIndex = cell.id === cursor ? 0 : -1;
    square.classList.toggle("occupied", Boolean(cell.piece));
    square.setAttribute("aria-selected", String(marks.includes("selected")));
    square.setAttribute("aria-label", marks.reduce(withMark, cell.label));
    if (changed(square, cell.piece)) square.replaceChildren(...(cell.piece ? [drawPiece(cell.piece)] : []));
  }
  board.classList.toggle("ready", !play.waiting && !play.end);
  if (hadFocus) focusBoard();
}

export function focusBoard() {
  board.querySelector('[tabindex="0"]').focus({ preventScroll: true });
}

// animate plays events over a board that already shows their outcome.
export function animate(events) {
  if (reducedMotion.matches || events.some((event) => event.kind === "board" || event.kind === "started")) return;
  for (const motion of events.flatMap((event) => event.motions ?? [])) {
    const [from, to] = [squares.get(motion.from), squares.get(motion.to)];
    if (from && to) slide(from, to);
    else if (from) fadeOut(from, motion.piece);
  }
}

function slide(from, to) {
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const transform = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
  to.lastChild?.animate({ transform: [transform, "none"], zIndex: [3, 3] }, timing);
}

function fadeOut(square, piece) {
  const ghost = drawPiece(piece);
  square.prepend(ghost);
  ghost.animate({ opacity: [1, 0], transform: ["none", "scale(0.7)"] }, { ...timing, easing: "ease-in", fill: "forwards" })
    .finished.then(() => ghost.remove());
}
