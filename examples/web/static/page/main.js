// The page around <intermezzo-game>: its title, the player's standing and three settings.

import "../intermezzo-game.js";
// The element would fetch these a moment later.
import "../go.js";
import "../screen.js";
import { preferredLanguage } from "../languages.js";
import { recall, remember, wireSwitch } from "./settings.js";

/** @import { Config, IntermezzoGame, Message } from "../api.js" */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{languages: {tag: string, labels: Record<string, string>}[], patterns: Message[], config: Config}} */
const { languages, patterns, config } = JSON.parse(byId("data").textContent ?? "");
const game = /** @type {IntermezzoGame} */ (document.querySelector("intermezzo-game"));
const picker = /** @type {HTMLSelectElement} */ (byId("language"));

/** @param {string} tag */
function speak(tag) {
  const { labels } = languages.find((language) => language.tag === tag) ?? languages[0];
  document.documentElement.lang = picker.value = tag;
  document.querySelector("[name=description]")?.setAttribute("content", labels["page.description"]);
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = labels[node.getAttribute("data-say") ?? ""];
  for (const node of document.querySelectorAll("[data-label]")) {
    for (const name of ["aria-label", "title"]) node.setAttribute(name, labels[node.getAttribute("data-label") ?? ""]);
  }
}

/** @type {(id: string, values: Record<string, string>, count?: number) => Message} */
const message = (id, values, count) => ({ .../** @type {Message} */ (patterns.find((pattern) => pattern.id === id)), arguments: values, count });

let spoken = "";
game.addEventListener("intermezzo-change", async ({ detail: { view, status: { rank, xp }, language } }) => {
  if (language !== spoken) speak((spoken = language));
  byId("loading").hidden = true;
  game.hidden = false;
  const { texts = [] } = await game.send({ op: "say", messages: [
    message("page.title", { game: view?.title ?? "" }),
    message(xp ? "page.profile-with-xp" : "page.profile", { rank: String(rank), xp: String(xp) }, xp),
  ] });
  [document.title, byId("profile").textContent] = texts;
});
game.addEventListener("intermezzo-progress", ({ detail: { loaded, total, error = "" } }) => {
  byId("loading-bar").setAttribute("value", String(loaded / total));
  byId("loading-error").textContent = error;
});
game.addEventListener("intermezzo-error", ({ detail }) => {
  document.documentElement.classList.add("failed");
  byId("loading-error").textContent = detail.message;
  byId("loading").hidden = false;
  game.hidden = true;
});

picker.addEventListener("change", () => remember("language", (game.lang = picker.value)));
wireSwitch("sound", ["off", "on"], true, (on) => game.toggleAttribute("muted", !on));
wireSwitch("contrast", ["normal", "high"], matchMedia("(prefers-contrast: more), (forced-colors: active)").matches,
  (high) => game.toggleAttribute("high-contrast", high));

game.lang = preferredLanguage([recall("language") ?? "", ...navigator.languages]);
speak(game.lang);
game.config = config;
