// Tells the host of a mouse, a pen or a finger on the board, and carries the piece that it holds.

import { squareOf } from "./board.js";

/** @import { Screen } from "./screen.js" */

const dragThreshold = 6;

/** @param {EventTarget | null} target */
export const cellOf = (target) => (target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell")) || undefined;

/** @param {Screen} screen */
export function wirePointer(screen) {
  const { root, frame } = screen;
  /** @type {{cell: string, pointer: number, x: number, y: number, left?: boolean, carried?: Animation} | undefined} */
  let held;
  let pressed = false;
  const playing = () => screen.host?.view?.play && !screen.host.view.play.end;
  /** @param {PointerEvent} event */
  const cellUnder = ({ clientX, clientY }) => cellOf(root.elementFromPoint(clientX, clientY));
  /** @param {string | undefined} cell */
  const letGo = (cell) => {
    held?.carried?.cancel();
    held = undefined;
    screen.input({ control: "pointer-up", cell });
  };

  frame.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.button !== 0 || !event.isPrimary || !playing()) return;
    held?.carried?.cancel();
    pressed = true;
    /** @type {HTMLElement} */ (squareOf(root, cell)).focus({ preventScroll: true });
    screen.input({ control: "pointer-down", cell });
    // A server's answer comes later, so whether a piece is held is asked again when it is carried.
    held = screen.host?.remote || screen.host?.view?.play?.held ? { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY } : undefined;
    if (held) /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  });
  frame.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.carried && Math.hypot(x, y) < dragThreshold) return;
    if (screen.host?.remote && screen.host.view?.play?.held !== held.cell) return;
    held.carried?.cancel();
    if (cellUnder(event) !== held.cell && !held.left) {
      held.left = true;
      screen.input({ control: "pointer-move", cell: cellUnder(event) });
    }
    // Unlike a style, an animation outlasts the redrawing that a running clock brings.
    const place = { transform: `translate(${x}px, ${y}px) scale(1.15)`, zIndex: 3 };
    held.carried = squareOf(root, held.cell)?.lastElementChild?.animate([place, place], { fill: "forwards" });
  });
  frame.addEventListener("pointerup", (event) => {
    // A finger that has not moved is still on its square, even if the page has shifted under it.
    if (held?.pointer === event.pointerId) letGo(Math.hypot(event.clientX - held.x, event.clientY - held.y) < dragThreshold ? held.cell : cellUnder(event));
  });
  frame.addEventListener("pointercancel", () => held && letGo(undefined));
  // The focus has been placed by now, perhaps in a dialog that the press has opened.
  frame.addEventListener("mousedown", (event) => cellOf(event.target) && playing() && event.preventDefault());
  // A screen reader may click without pressing.
  frame.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && playing() && (!pressed || event.detail === 0)) screen.input({ control: "click", cell });
    pressed = false;
  });
}
