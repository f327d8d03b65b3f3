// Draws the view's buttons, whatever they are.

import { button, element } from "./dom.js";

/** @import { Button } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/** @type {Record<string, string | undefined>} These arrows take the place of the labels. */
const arrows = { first: "M7 6v12M17 6l-6 6 6 6", back: "M15 6l-6 6 6 6", forward: "M9 6l6 6-6 6", last: "M17 6v12M7 6l6 6-6 6" };

/**
 * @param {Screen} screen
 * @param {(button: Button) => boolean} wanted
 */
export const drawButtons = (screen, wanted) => (screen.host?.view?.buttons ?? []).filter(wanted).map(({ id, label, input, enabled, group, primary }) => {
  const d = group === "steps" && arrows[id];
  // A game's own words could be the ID of any other part.
  const name = group === "game" ? { "data-action": id } : { id };
  return button({ ...name, class: primary && "primary", "data-first": primary && group === "answers", "aria-label": d && label },
    enabled && (() => screen.input(input)),
    d ? element("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, element("path", { d })) : label);
});

/** @param {Screen} screen */
export const drawAnswers = (screen) => drawButtons(screen, ({ group }) => group === "answers");
