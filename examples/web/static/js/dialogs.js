// @ts-nocheck
// The dialogs. Each is a modal <dialog>, so the browser keeps the focus inside and hands it back.

import { button, byId, changed, element, onClick, setText, show } from "./dom.js";
import { latest, play, press, send } from "./games.js";
import { focusBoard } from "./board.js";
import { drawPiece, withoutPieces } from "./pieces.js";
import { say } from "./words.js";

const gameOnScreen = () => latest.games.find((game) => game.id === latest.view.game);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

// leaveFor closes the dialog and sends a command whose outcome is on the board.
function leaveFor(command) {
  closeDialogs();
  send(command);
  focusBoard();
}

function radioGroup(legend, name, checked, choices) {
  return element("fieldset", { class: name === "tier" ? "tiers" : "options" }, element("legend", {}, legend),
    ...choices.map(({ value, label, notes = [] }) => element("label", {},
      element("input", { type: "radio", name, value, ...(value === checked && { checked: "" }) }),
      element("b", {}, label),
      ...notes.map((note) => element("span", {}, note ?? "")),
    )));
}

function openNewGame() {
  const { description, tiers, options = [] } = gameOnScreen();
  setText("new-story", description);
  show("new-price", latest.unfinished);
  byId("new-choices").replaceChildren(
    radioGroup(say("page.difficulty"), "tier", latest.view.play.tier,
      tiers.map(({ id, label, detail, reward }) => ({ value: id, label, notes: [detail, reward] }))),
    ...options.map(({ id, label, values }) => radioGroup(label, id, latest.options?.[id] ?? values[0].value, values)),
  );
  showRewards();
  byId("new-dialog").showModal();
  byId("new-choices").querySelector(":checked").focus();
}

/** Shows each tier's reward, unless a chosen option makes the game practice. */
function showRewards() {
  const { tiers, options = [] } = gameOnScreen();
  const chosen = (id) => byId("new-choices").querySelector(`[name="${id}"]:checked`)?.value;
  const practice = options.some(({ id, values }) => values.some((choice) => choice.practice && choice.value === chosen(id)));
  byId("new-choices").querySelectorAll(".tiers label > :last-child").forEach((note, index) => {
    note.textContent = practice ? say("page.no-reward") : tiers[index].reward;
  });
}

function startChosenGame(event) {
  event.preventDefault();
  const { tier, ...options } = Object.fromEntries(new FormData(event.target));
  leaveFor({ verb: "start", game: latest.view.game, tier, options });
}

function openHistory() {
  const { stats, past = [] } = latest;
  const { name, tiers } = gameOnScreen();
  setText("history-title", say("page.history.title", { game: name }));
  const tally = (kind) => say(`page.history.${kind}`, {}, stats[kind]);
  setText("stats", past.length
    ? say("page.history.summary", { won: tally("won"), drawn: tally("drawn"), lost: tally("lost") })
    : say("page.history.empty"));
  byId("past").replaceChildren(...past.map(({ id, tier, result, reasonLabel }, age) => element("li", {},
    button({ "data-result": result }, () => leaveFor({ verb: "open", id }),
      element("span", {}, `${Math.max(stats.played, past.length) - age}.`),
      element("b", {}, say(`page.result.${result}`)),
      element("span", {}, result === "forfeit" ? "" : reasonLabel),
      element("span", {}, tiers.find((known) => known.id === tier)?.label ?? tier),
    ))));
  byId("history-dialog").showModal();
}

// drawChoice keeps the promotion dialog as the view has it.
function drawChoice(choice) {
  const [dialog, list] = [byId("choice-dialog"), byId("choices")];
  if (!choice) {
    if (dialog.open) {
      dialog.close();
      focusBoard();
    }
    return;
  }
  if (changed(list, choice.choices)) {
    list.replaceChildren(...choice.choices.map(({ label, text, piece }, index) =>
      button({}, () => play({ control: "pick", index }), piece ? drawPiece(piece) : "", label ?? text)));
  }
  if (!dialog.open) dialog.showModal();
  list.children[choice.selected].focus();
}

function openEnd(end, events) {
  byId("resign-dialog").close();
  if (document.querySelector("dialog[open]")) return;
  const achievements = events.filter((event) => event.kind === "achievement").map((event) => withoutPieces(event.text));
  setText("end-title", end.title);
  setText("end-text", end.lines?.join("\n"));
  setText("end-reward", [end.reward, ...achievements].filter(Boolean).join("\n"));
  const dialog = byId("end-dialog");
  dialog.dataset.result = end.result;
  focusBoard();
  dialog.showModal();
  keepBoardInSight(dialog);
}

// The dialog lies over the column beside the board. With no such column it is at the foot of
// the screen, and the board scrolls up clear of it.
function keepBoardInSight(dialog) {
  const { left, top, width } = document.querySelector(".summary").getBoundingClientRect();
  const height = document.querySelector(".controls").getBoundingClientRect().bottom - top;
  const place = { left, top: Math.max(top, 0), width, height };
  for (const [name, pixels] of Object.entries(place)) dialog.style.setProperty(`--${name}`, `${pixels}px`);
  const board = document.querySelector(".board-frame").getBoundingClientRect();
  if (left < board.right) scrollBy(0, Math.max(board.bottom + 6 - dialog.offsetTop, 0));
}

export function drawDialogs({ view, events = [], stale }) {
  if (stale) return closeDialogs();
  drawChoice(view.play.dialog);
  if (view.play.end && events.some((event) => event.kind === "end")) openEnd(view.play.end, events);
}

export function wireDialogs() {
  // A held Enter would otherwise answer a dialog before it is seen.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest("dialog")) event.preventDefault();
  });
  addEventListener("resize", () => byId("end-dialog").open && keepBoardInSight(byId("end-dialog")));
  for (const closer of document.querySelectorAll("[data-close]")) closer.addEventListener("click", closeDialogs);
  onClick("new-game", openNewGame);
  byId("new-dialog").addEventListener("submit", startChosenGame);
  byId("new-dialog").addEventListener("change", showRewards);
  onClick("history", openHistory);
  onClick("resign", () => byId("resign-dialog").showModal());
  onClick("confirm-resign", () => {
    closeDialogs();
    press("resign");
  });
  onClick("again", () => leaveFor({ verb: "start", game: latest.view.game, tier: latest.view.play.tier, options: latest.options }));

  onClick("cancel-choice", () => press("cancel"));
  byId("choice-dialog").addEventListener("cancel", (event) => {
    event.preventDefault();
    press("cancel");
  });
  byId("choice-dialog").addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    press(event.key.slice("Arrow".length).toLowerCase());
  });
}
