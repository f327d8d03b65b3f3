// The server's own page: the element, and a way to invite a friend. A link ends in "#join=CODE", and one
// from the studio may have "token=…" there too. Neither reaches a log, since browsers keep that part to themselves.

/** @import { Duel } from "../../../challenge/webui/element/api.js" */

// The server puts the element's files beside this one.
const beside = (/** @type {string} */ name) => import(new URL(name, import.meta.url).href);
/** @type {[typeof import("../../../challenge/webui/element/languages.js"), unknown]} */
const [{ preferredLanguage }] = await Promise.all([beside("languages.js"), beside("intermezzo-game.js")]);

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const link = /** @type {HTMLInputElement} */ (byId("link"));

const language = (document.documentElement.lang = preferredLanguage(navigator.languages));
/** @type {Record<string, string>} */
const labels = JSON.parse(byId("labels").textContent ?? "")[language];
for (const node of document.querySelectorAll("[data-say]")) node.textContent = labels[node.getAttribute("data-say") ?? ""];

/** Takes what the link has brought out of the address. */
function readLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  return given;
}

const given = readLink();
const token = given.get("token") ?? sessionStorage.getItem("intermezzo.token");
const game = document.createElement("intermezzo-game");
game.setAttribute("server", "play");
if (token) {
  game.setAttribute("token", token);
  sessionStorage.setItem("intermezzo.token", token);
}
document.querySelector("main")?.append(game);

/** @param {string | undefined} text */
function complain(text) {
  byId("trouble").textContent = text ?? "";
  byId("trouble").hidden = !text;
}

/**
 * Takes the free seat, or else watches.
 * @param {string | null} code
 */
async function join(code) {
  if (!code) return;
  let { error } = await game.send({ op: "join", code });
  if (error?.code === "not-now" || error?.code === "forbidden") ({ error } = await game.send({ op: "watch", code }));
  complain(error?.code === "unknown-duel" ? labels["duel.unknown"] : error?.message);
}

/** @param {Duel} duel */
function drawDuel({ code, game: name, state, opponent, yourTurn }) {
  const button = document.createElement("button");
  const label = state === "waiting" ? "duel.waiting" : yourTurn ? "duel.your-turn" : "duel.their-turn";
  button.textContent = [opponent || name, labels[label]].join(" · ");
  button.onclick = () => join(code);
  return button;
}

game.addEventListener("intermezzo-change", ({ detail: { duel } }) => {
  byId("share").hidden = duel?.state !== "waiting" || duel.seat === "onlooker";
  const address = duel ? new URL(`#join=${duel.code}`, location.href).href : "";
  if (link.value !== address) [link.value, byId("copy").textContent] = [address, labels["duel.copy"]];
});
byId("games").onclick = () => game.send({ op: "suspend" });
byId("invite").onclick = async () => {
  dialog.showModal();
  const { duels = [] } = await game.send({ op: "duels" });
  byId("duels").replaceChildren(...duels.map(drawDuel));
  byId("yours").hidden = duels.length === 0;
};
byId("make-link").onclick = async () => {
  const form = new FormData(/** @type {HTMLFormElement} */ (dialog.firstElementChild));
  const { games = [] } = await game.send({ op: "games" });
  const listed = games.some(({ id }) => id === "chess") ? "chess" : "microchess"; // either plays on any board
  const { error } = await game.send({ op: "invite", game: listed, options: { variant: String(form.get("variant")), clock: String(form.get("clock")) } });
  complain(error?.message);
};
byId("copy").onclick = async () => {
  link.select(); // which is all that a page without HTTPS may do
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(link.value);
  byId("copy").textContent = labels["duel.copied"];
};
addEventListener("hashchange", () => join(readLink().get("join")));
await join(given.get("join"));
