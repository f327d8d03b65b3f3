// Draws the host's menu: the list of challenges, and one of them with its tiers and options.

import { drawAnswers } from "./buttons.js";
import { button, buttonRow, element } from "./dom.js";
import { drawIcon } from "./pieces.js";

/** @import { DetailView, ListView, View } from "./api.js" */
/** @import { Host } from "./host.js" */
/** @import { Screen } from "./screen.js" */

/**
 * The page supplies the picture for a key, as a custom property, or else a skin does.
 * @param {string | undefined} key
 * @param {string} [occasion] That of what the character is saying.
 */
export const drawPortrait = (key, occasion) => key && element("span", {
  class: "portrait", "data-portrait": key, "data-occasion": occasion, style: `background-image: var(--intermezzo-portrait-${CSS.escape(key)}, var(--portrait));`,
});

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {string} value
 * @param {() => void} choose
 */
function radio(name, checked, value, choose) {
  const input = element("input", { type: "radio", name, value, checked, "data-first": checked && name === "tier" });
  input.onclick = checked ? null : choose; // arrow keys click too
  return input;
}

/**
 * @param {DetailView} detail
 * @param {Host["say"]} say
 * @param {(index: number) => void} pickTier
 * @param {(option: string, value: string) => void} choose
 */
export function drawChoices({ description, tiers, selected, noOpponent, options = [] }, say, pickTier, choose) {
  return [
    element("p", { id: "story" }, description),
    element("fieldset", { class: "tiers", disabled: noOpponent }, element("legend", {}, say("page.difficulty")),
      ...tiers.map(({ id, label, detail, reward, portrait, beaten, locked }, index) => element("label", { "data-locked": locked },
        radio("tier", index === selected, id, () => pickTier(index)),
        element("b", {}, drawPortrait(portrait), label, beaten && element("i", { class: "chip" }, say("page.beaten"))), element("span", {}, detail), element("span", {}, reward)))),
    ...options.map((option) => element("fieldset", { class: "options" }, element("legend", {}, option.label),
      ...option.values.map(({ value, label }, index) => element("label", {},
        radio(`option-${option.id}`, index === option.selected, value, () => choose(option.id, value)), element("b", {}, label))))),
  ];
}

/**
 * @param {Screen} screen
 * @param {ListView} list
 */
const drawList = (screen, { items, selected }) => element("ul", { id: "offers" }, ...items.map(({ icon, title, unfinished }, index) => element("li", {},
  button({ "data-first": index === selected }, () => screen.input({ control: "pick", index }),
    drawIcon(icon), title, unfinished && element("span", { class: "chip" }, screen.say("page.resume"))))));

/**
 * @param {Screen} screen
 * @param {View} view
 */
export function drawMenu(screen, { title, list, detail, notice }) {
  const choices = detail && drawChoices(detail, screen.say,
    (index) => screen.input({ control: "pick", index }), (option, text) => screen.input({ control: "choose", option, text }));
  return element("div", { id: "menu", class: "sheet" },
    element("h2", {}, title),
    element("div", { class: "scroller" }, list && drawList(screen, list), ...(choices ?? [])),
    detail && element("p", { class: "price" }, [detail.tiers[detail.selected].reward, ...detail.terms].join(" · ")),
    notice && element("p", { class: "price" }, notice),
    buttonRow(...drawAnswers(screen)));
}
