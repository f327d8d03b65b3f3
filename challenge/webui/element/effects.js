// What makes a move feel like one: sparks, a jolt, confetti and sound. This loads with the first cue.

import { squareOf } from "./board.js";
import { element } from "./dom.js";
import { sound } from "./sounds.js";

/** @import { Event } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/** When a piece that slides has landed, in milliseconds. */
const landing = 190;

/**
 * Throws specks from the middle of a node. They lie beside the frame, which is drawn anew all the time.
 * @param {Screen} screen
 * @param {Element} from
 * @param {{count: number, reach: number, duration: number, colors: string[]}} burst Its reach is in widths of the node.
 */
function scatter({ root, frame }, from, { count, reach, duration, colors }) {
  const [box, whole, theme] = [from.getBoundingClientRect(), frame.getBoundingClientRect(), getComputedStyle(frame)];
  const size = Math.max(Math.round(Math.min(whole.width, whole.height) / 90), 4);
  const layer = element("div", { class: "specks" });
  const flights = Array.from({ length: count }, (_, index) => {
    const [angle, far] = [(2 * Math.PI * (index + Math.random())) / count, box.width * reach * (0.4 + 0.6 * Math.random())];
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const speck = layer.appendChild(element("i", { style: `left: ${box.x + box.width / 2 - whole.x}px; top: ${box.y + box.height / 2 - whole.y}px;
      width: ${size}px; height: ${size}px; background: ${theme.getPropertyValue(colors[index % colors.length])};` }));
    return speck.animate({ translate: ["0 0", `${x}px ${y - far / 4}px`, `${1.2 * x}px ${y + far / 2}px`], opacity: [1, 1, 0] },
      { duration, delay: landing, easing: "ease-out" }).finished;
  });
  root.append(layer);
  Promise.allSettled(flights).then(() => layer.remove());
}

/**
 * @param {Screen} screen
 * @param {Event[]} events
 */
export function celebrate(screen, events) {
  const { root, outfit } = screen;
  if (!root.host.hasAttribute("muted")) sound(events, outfit?.art.sounds);
  const board = root.getElementById("board-frame");
  if (!board || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @param {number} pixels */
  const jolt = (pixels) => board.animate({ translate: ["0", `${pixels}px 0`, `${-pixels}px 0`, `${pixels / 2}px 0`, "0"] }, { duration: 200, delay: landing });
  for (const { cue, motions = [] } of events) {
    for (const { from, to } of motions) {
      const taken = !to && squareOf(root, from);
      if (taken) scatter(screen, taken, { count: 12, reach: 0.9, duration: 420, colors: ["--coin", "--white-fill"] });
    }
    if (cue === "check" || cue === "wrong") jolt(4);
    if (cue === "win") scatter(screen, board, { count: 70, reach: 0.6, duration: 1400, colors: ["--coin", "--accent", "--good", "--white-fill"] });
  }
}
