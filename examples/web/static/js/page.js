// @ts-nocheck
// Draws all of a frame that stands around the board.

import { button, byId, changed, element, enable, setText, show } from "./dom.js";
import { send } from "./games.js";
import { withPieces } from "./pieces.js";
import { say } from "./words.js";

export function drawPage(frame) {
  drawMasthead(frame);
  drawNotices(frame);
  drawSummary(frame.view);
  drawControls(frame);
  drawPanels(frame.view.play.panels ?? []);
}

function drawMasthead({ games, view, prestige, xp }) {
  const nav = byId("games");
  if (changed(nav, games)) {
    nav.replaceChildren(...games.map(({ id, icon, name }) => {
      const choose = (event) => event.currentTarget.getAttribute("aria-current") === "true" || send({ verb: "switch", game: id });
      return button({ "data-game": id }, choose, element("span", { "aria-hidden": "true" }, ...withPieces(icon)), name);
    }));
  }
  for (const tab of nav.children) tab.setAttribute("aria-current", String(tab.dataset.game === view.game));
  const standing = { rank: String(prestige), xp: xp.toLocaleString(document.documentElement.lang) };
  setText("profile", say(xp ? "page.profile-with-xp" : "page.profile", standing, xp));
  document.title = say("page.title", { game: view.title });
}

function drawNotices({ saveTrouble, warnings, stale }) {
  setText("save-trouble", saveTrouble);
  show("save-trouble", saveTrouble);
  setText("warning-text", warnings?.join(" "));
  show("warnings", warnings && !stale);
  show("stale", stale);
  document.body.classList.toggle("stale", Boolean(stale));
}

function drawSummary({ title, notice, play }) {
  setText("title", title);
  setText("tier", play.tierLabel);
  show("practice", play.practice);
  setText("status", play.status);
  byId("status").dataset.tone = play.tone ?? "";
  byId("status").classList.toggle("waiting", Boolean(play.waiting));
  setText("turn", play.turn);
  byId("turn").dataset.side = play.mover ?? "";
  const side = play.facts?.color ? say(`page.you-play.${play.facts.color}`) : "";
  const verdict = play.end?.step === play.end?.steps ? play.end?.lines?.[0] : undefined;
  setText("detail", notice ?? play.hint ?? verdict ?? play.heading ?? side);
  byId("detail").classList.toggle("suggestion", Boolean(play.hint));
}

function drawControls({ view, unfinished, exportable, stale }) {
  const { end, practice } = view.play;
  const offered = (control) => !stale && view.controls.some((prompt) => prompt.control === control);
  show("playing", !end);
  show("price", !end && !practice);
  const puzzle = view.game === "puzzle"; // whose hint is free, and stands beside the board
  show("hint", !puzzle);
  setText("price", say(puzzle ? "page.price.undo" : "page.price.hint-or-undo"));
  for (const control of ["hint", "undo", "resign", "flip"]) enable(control, offered(control));
  for (const id of ["new-game", "history", "export", "resume"]) enable(id, !stale);

  show("stepper", end);
  show("after", end && (exportable || unfinished));
  show("export", exportable);
  show("resume", unfinished);
  if (end) {
    setText("step", `${end.step} / ${end.steps}`);
    for (const id of ["first", "back"]) enable(id, !stale && end.step > 0);
    for (const id of ["forward", "last"]) enable(id, !stale && end.step < end.steps);
  }
  setText("keys", say(end ? "page.keys.stepping" : "page.keys.playing"));
}

function drawPanels(panels) {
  const card = byId("panels");
  if (!changed(card, [document.documentElement.lang, panels])) return;
  const hadFocus = card.contains(document.activeElement);
  card.replaceChildren(...panels.map((panel) => element("section", panel.growing ? { class: "growing" } : {},
    element("h3", {}, panel.title),
    panel.growing ? drawLog(panel) : element("ul", {}, ...panel.lines.map((line) => element("li", {}, ...withPieces(line)))),
  )));
  for (const log of card.querySelectorAll("ol")) {
    log.scrollTop = log.scrollHeight;
    if (hadFocus) log.focus();
  }
}

// drawLog sets the words of each line in columns, as on a score sheet.
function drawLog({ title, lines }) {
  const row = (line) => element("li", {}, ...line.split(" ").map((word) => element("span", {}, ...withPieces(word), " ")));
  return element("ol", { tabindex: 0, "aria-label": title, "data-empty": say("page.none-yet") }, ...lines.map(row));
}
