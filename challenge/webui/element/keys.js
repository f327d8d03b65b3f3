// Turns keys into inputs. Only keys that are pressed inside the element count.

import { cellOf } from "./pointer.js";

/** @import { Screen } from "./screen.js" */

/** @type {Record<string, string | undefined>} */
const arrows = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/**
 * @param {Screen} screen
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(screen, { key, target }) {
  const view = screen.host?.view;
  const [arrow, cell] = [arrows[key], cellOf(target)];
  /** @type {(control: string, more?: {cell?: string, index?: number}) => () => void} */
  const input = (control, more) => () => screen.input({ control, ...more });

  if (screen.dialog) return key === "Escape" ? () => screen.open(undefined) : undefined;
  if (!view?.play || view.play.dialog || view.play.question) {
    if (key === "Escape" && view) return input(view.play?.question ? "other" : "cancel");
    const choice = /** @type {Element} */ (target).closest("#choices button");
    const neighbour = arrow === "left" || arrow === "up" ? choice?.previousElementSibling : choice?.nextElementSibling;
    return arrow && choice ? () => /** @type {HTMLElement | null} */ (neighbour)?.focus() : undefined;
  }
  const { end, grid } = view.play;
  if (end) {
    if (arrow === "left" || arrow === "right" || (arrow && end.review)) return input(arrow);
    return key === "Home" || key === "End" ? input(key === "Home" ? "first" : "last") : undefined;
  }
  // The frame has the focus after a click on anything that takes none.
  if (arrow && (cell || target === screen.frame)) {
    return () => {
      /** @type {HTMLElement | null} */ (screen.frame.querySelector('[data-cell][tabindex="0"]'))?.focus({ preventScroll: true });
      screen.input({ control: arrow });
    };
  }
  // A screen reader can move the focus without the cursor, so the focused square is named.
  if (cell && (key === "Enter" || key === " ")) return input("click", { cell });
  // With nothing selected, Cancel would lead to a forfeit. There is a button for that.
  return key === "Escape" && grid.cells.some(({ marks }) => marks?.includes("selected") || marks?.includes("premove")) ? input("cancel") : undefined;
}

/** @param {Screen} screen */
export function wireKeys(screen) {
  screen.frame.addEventListener("keydown", (event) => {
    const own = screen.root.contains(/** @type {Node} */ (event.target)); // and not the page's, in a slot
    const action = own && !event.altKey && !event.ctrlKey && !event.metaKey && actionFor(screen, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}
