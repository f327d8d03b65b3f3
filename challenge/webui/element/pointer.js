// Turns presses and drags on the board into clicks and drops, for a mouse, a pen or a finger.

import { squareOf } from "./board.js";

/** @import { Screen } from "./screen.js" */

const dragThreshold = 6;

/** @param {EventTarget | null} target */
export const cellOf = (target) => (target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell")) || undefined;

/** @param {Screen} screen */
export function wirePointer(screen) {
  const { root, frame } = screen;
  /** @type {{cell: string, pointer: number, x: number, y: number, again: boolean, carried?: Animation} | undefined} */
  let held;
  let pressed = false;
  const playing = () => screen.host?.view?.play && !screen.host.view.play.end;
  /** @param {string} cell */
  const isSelected = (cell) => Boolean(screen.host?.view?.play?.grid.cells.find(({ id }) => id === cell)?.marks?.includes("selected"));
  const letGo = () => {
    held?.carried?.cancel();
    held = undefined;
  };

  frame.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.button !== 0 || !event.isPrimary || !playing()) return;
    letGo();
    pressed = true;
    /** @type {HTMLElement} */ (squareOf(root, cell)).focus({ preventScroll: true });
    // A second click lets go of a piece, so it waits until it is known to be no drag.
    const again = isSelected(cell);
    if (!again) screen.input({ control: "click", cell });
    if (!isSelected(cell)) return;
    held = { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY, again };
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  });
  frame.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - held.x, event.clientY - held.y];
    if (!held.carried && Math.hypot(x, y) < dragThreshold) return;
    held.carried?.cancel();
    // Unlike a style, an animation outlasts the redrawing that a running clock brings.
    const place = { transform: `translate(${x}px, ${y}px) scale(1.15)`, zIndex: 3 };
    held.carried = squareOf(root, held.cell)?.lastElementChild?.animate([place, place], { fill: "forwards" });
  });
  frame.addEventListener("pointerup", (event) => {
    if (held?.pointer !== event.pointerId) return;
    const { cell, again } = held;
    const target = cellOf(root.elementFromPoint(event.clientX, event.clientY));
    letGo();
    if (target === cell && again) screen.input({ control: "click", cell });
    else if (target && target !== cell) screen.input({ control: "drop", cell: target });
  });
  frame.addEventListener("pointercancel", letGo);
  // The focus has been placed by now, perhaps in a dialog that the press has opened.
  frame.addEventListener("mousedown", (event) => cellOf(event.target) && playing() && event.preventDefault());
  // A screen reader may click without pressing.
  frame.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (cell && playing() && (!pressed || event.detail === 0)) screen.input({ control: "click", cell });
    pressed = false;
  });
}
