// The Crooked Rook: a settings file and a skin, and a purse that the page keeps.

import { recall, remember, wireSwitch } from "./settings.js";

/** @import { IntermezzoGame } from "../api.js" */
/** @typedef {{gold: number, paid: string[]}} Purse The IDs are stored with the gold, so that nothing is paid twice. */

const helpPrices = { hint: { gold: 3 }, undo: { gold: 5 } };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const game = /** @type {IntermezzoGame} */ (document.querySelector("intermezzo-game"));

/** @type {Purse} */
let purse = { gold: 0, paid: [] };

function readPurse() {
  try {
    const { gold, paid } = JSON.parse(recall("tavern.purse") ?? "");
    if (Number.isInteger(gold) && Array.isArray(paid)) purse = { gold, paid };
  } catch {
    // There is none yet.
  }
  showPurse();
}

/** @param {number} [needed] A price that the player cannot pay. */
function showPurse(needed) {
  byId("purse").textContent = needed ? `${purse.gold} of ${needed} gold` : `${purse.gold} gold`;
  byId("purse").classList.toggle("short", Boolean(needed));
}

/**
 * @param {number} gold A loss takes no more than there is.
 * @param {string[]} ids
 */
function earn(gold, ...ids) {
  purse = { gold: Math.max(purse.gold + gold, 0), paid: [...purse.paid, ...ids].slice(-100) };
  remember("tavern.purse", JSON.stringify(purse));
  showPurse();
}

game.addEventListener("intermezzo-payout", ({ detail: { id, reward } }) => {
  if (game.paused) return;
  if (!purse.paid.includes(id)) earn(reward.gold ?? 0, id);
  game.send({ op: "paid", id });
});
game.addEventListener("intermezzo-help-wanted", async ({ detail: { price, grant } }) => {
  if (purse.gold < price.gold) showPurse(price.gold);
  else if (await grant()) earn(-price.gold);
});
game.addEventListener("intermezzo-change", ({ detail: { view, paused } }) => {
  // There is nothing here but the games, so closing their menu opens it again.
  if (!view && !paused) game.send({ op: "input", input: { control: "menu" } });
  byId("export").hidden = !(view?.game === "chess" && view.play?.end);
});

byId("export").addEventListener("click", async () => {
  const { file } = await game.send({ op: "export" });
  if (file) Object.assign(document.createElement("a"), { download: file.name, href: `data:${file.mediaType},${encodeURIComponent(file.text)}` }).click();
});
wireSwitch("sound", ["off", "on"], true, (on) => game.toggleAttribute("muted", !on));
addEventListener("storage", readPurse);
readPurse();

try {
  const settings = await (await fetch("tavern/tavern.json")).json();
  game.config = { ...settings, arcade: true, economy: "host", helpPrices };
  await import("../intermezzo-game.js"); // not before, or it would open the save with other games
} catch (error) {
  byId("trouble").textContent = `The tavern could not open. Reload the page to try again. (${error})`;
}
