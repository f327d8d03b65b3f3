// @ts-nocheck
// Dragging with a mouse: a click on the piece, and another on the square where it is dropped.
// A finger is left to scroll the page.

import { byId } from "./dom.js";
import { play } from "./games.js";

const slackPixels = 6;
const board = byId("board");
const isMarked = (square, mark) => square?.matches(`[data-marks~="${mark}"]`);
const click = (square) => play({ control: "click", cell: square.dataset.cell });

let held; // the square under the button, where it was pressed, and the piece once it is lifted
let justDropped = false;

function hold(event) {
  justDropped = false;
  const square = event.target.closest(".ready .occupied");
  const byMouse = event.pointerType === "mouse" && event.button === 0;
  held = byMouse && square && !isMarked(square, "target") ? { square, x: event.clientX, y: event.clientY } : undefined;
}

function carry(event) {
  if (!held) return;
  const [right, down] = [event.clientX - held.x, event.clientY - held.y];
  if (!held.piece) {
    if (Math.hypot(right, down) < slackPixels) return;
    if (!isMarked(held.square, "selected")) {
      click(held.square);
      held.newlySelected = true;
    }
    if (!isMarked(held.square, "selected")) return release();
    held.piece = held.square.lastChild;
    held.piece.classList.add("dragged");
  }
  held.piece.style.transform = `translate(${right}px, ${down}px)`;
}

function release() {
  held?.piece?.classList.remove("dragged");
  held?.piece?.style.removeProperty("transform");
  held = undefined;
}

function drop(event) {
  const lifted = held?.piece;
  justDropped = Boolean(held?.newlySelected);
  release();
  const square = event.target.closest?.(".square");
  if (!lifted || !square) return;
  play({ control: "drop", cell: square.dataset.cell });
  // The piece is there already, so it does not slide.
  for (const animation of square.lastChild?.getAnimations() ?? []) animation.finish();
}

export function wireDragging() {
  board.addEventListener("pointerdown", hold);
  addEventListener("pointermove", carry);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", release);
  // A piece put back on its square stays selected: the click that follows would undo that.
  board.addEventListener("click", (event) => {
    if (justDropped) event.stopImmediatePropagation();
    justDropped = false;
  }, { capture: true });
}
