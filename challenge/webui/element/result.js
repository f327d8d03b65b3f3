// Draws a finished game's result and its review. They stand beside the board, and cover nothing.

import { drawButtons } from "./buttons.js";
import { button, buttonRow, element } from "./dom.js";

/** @import { EndView, ReviewPoint } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {EndView} end
 */
export function drawResult(screen, { result, title, reward }) {
  const { tabs, say } = screen;
  const leadsOn = screen.host?.view?.buttons?.some(({ input }) => input.control === "next");
  const next = tabs?.game.unfinished
    ? button({ id: "resume", class: "primary" }, () => tabs.resume(), say("page.resume"))
    : tabs && !leadsOn && button({ id: "again", class: "primary" }, () => tabs.start(tabs.ticket ?? {}), say("page.again"));
  return element("div", { id: "result", class: "card", "data-result": result },
    element("div", { class: "verdict" }, title && element("h3", {}, title), element("p", { id: "reward" }, reward)),
    buttonRow(...drawButtons(screen, ({ group, id }) => (group === "table" && id !== "flip") || group === "sequel"), next));
}

/**
 * The graph is for the eye and the pointer. The list of moves has the same for keys and screen readers.
 * @param {Screen} screen
 * @param {EndView} end
 * @param {ReviewPoint[]} points
 */
function drawGraph(screen, { step, steps }, points) {
  /** @param {number} at */
  const across = (at) => (100 * at) / Math.max(steps, 1);
  const line = points.map((point) => `L${across(point.step)} ${100 - point.chance}`).join("");
  const name = screen.say(screen.host?.ask({ op: "record" }).record?.setup.players ? "page.chances.white" : "page.chances");
  const graph = element("div", { id: "graph", role: "img", "aria-label": name, title: name },
    element("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      element("path", { class: "area", d: `M0 100${line}H100V100z` }),
      element("path", { class: "even", d: "M0 50H100" }),
      element("path", { class: "now", d: `M${across(step)} 0V100` })),
    ...points.filter(({ fault }) => fault).map((point) =>
      element("span", { "data-fault": point.fault, style: `left: ${across(point.step)}%; bottom: ${point.chance}%;` })));
  graph.onclick = ({ clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    screen.input({ control: "seek", index: Math.round((steps * (clientX - left)) / width) });
  };
  return graph;
}

/**
 * @param {Screen} screen
 * @param {EndView} end
 */
export function drawReview(screen, end) {
  const { step, steps, review } = end;
  const arrows = drawButtons(screen, ({ group }) => group === "steps");
  return element("div", { id: "stepper" },
    review && (review.points
      ? drawGraph(screen, end, review.points)
      : element("progress", { max: 100, value: review.percent, "aria-label": screen.say("page.review") })),
    buttonRow(...arrows.slice(0, 2), element("span", { id: "step" }, `${step} / ${steps}`), ...arrows.slice(2)));
}
