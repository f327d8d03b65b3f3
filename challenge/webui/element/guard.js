// Keeps the second half of a double tap, a double Enter or a held key from landing on what the first uncovered.

const doubleMillis = 500;
const doublePixels = 40;

/**
 * @param {ShadowRoot} root
 * @returns {{again: boolean, changed: () => void}} Whether the latest press was the second of two, for the host to judge.
 * Call changed whenever other controls have taken the place of those on screen.
 */
export function guard(root) {
  let last = { time: -Infinity, x: NaN, y: NaN };
  let [changed, ignoring, released] = [false, false, -Infinity];
  const state = { again: false, changed: () => void (changed = true) };
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  /** @type {(event: Event, again: boolean, place?: {x: number, y: number}) => void} */
  const press = (event, again, place = { x: NaN, y: NaN }) => {
    state.again = again && event.timeStamp - last.time < doubleMillis;
    ignoring = state.again && changed;
    if (ignoring) swallow(event);
    else [last, changed] = [{ time: event.timeStamp, ...place }, false];
  };
  /** @type {<Name extends keyof HTMLElementEventMap>(name: Name, listener: (event: HTMLElementEventMap[Name]) => void) => void} */
  const first = (name, listener) => root.addEventListener(name, /** @type {EventListener} */ (listener), true);

  first("pointerdown", (event) => {
    const { clientX: x, clientY: y } = event;
    press(event, Math.hypot(x - last.x, y - last.y) < doublePixels, { x, y });
  });
  first("pointerup", (event) => (released = event.timeStamp));
  // These follow a finger's release, and go to whatever lies under it by then.
  for (const name of /** @type {const} */ (["mousedown", "click"])) {
    first(name, (event) => event.detail > 0 && event.timeStamp - released < doubleMillis && (ignoring || changed) && swallow(event));
  }
  first("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") [last.time, state.again] = [-Infinity, false];
    else if (event.repeat) swallow(event);
    else press(event, Number.isNaN(last.x));
  });
  first("keyup", (event) => event.key === " " && (ignoring || changed) && swallow(event));
  return state;
}
