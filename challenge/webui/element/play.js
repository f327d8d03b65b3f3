// Draws a game: the board, and all that stands around it.

import { drawBoard } from "./board.js";
import { historyDialog, newGameDialog, resignDialog } from "./dialogs.js";
import { button, buttonRow, element } from "./dom.js";
import { drawPortrait } from "./menu.js";
import { drawPanels, speechIn } from "./panels.js";
import { drawResult, drawReview } from "./result.js";

/** @import { PlayView, Seat, Ticket, View } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {View} view
 * @param {PlayView} play
 */
function drawSummary({ say }, { title, notice }, play) {
  const { end, hint, facts } = play;
  const verdict = end && end.step === end.steps ? end.lines?.[0] : undefined;
  const side = facts?.color && !play.bottom ? say(`page.you-play.${facts.color}`) : "";
  const speech = end ? undefined : speechIn(play);
  return element("div", { id: "summary", class: "card" },
    element("div", { class: "title-row" },
      element("h2", { id: "title" }, title),
      element("span", { id: "tier", class: "chip" }, play.tierLabel),
      play.practice && element("span", { id: "practice", class: "chip" }, say("page.practice"))),
    element("p", { id: "status", class: play.waiting && "waiting", "data-tone": play.tone }, play.status),
    element("div", { class: "detail-row" },
      element("p", { id: "detail", class: Boolean(hint) && "suggestion" }, notice ?? hint ?? verdict ?? (speech ? element("q", {}, speech) : play.heading ?? side)),
      !notice && !speech && !(end && hint) && play.turn !== play.status && element("p", { id: "turn", "data-side": play.mover }, play.turn)));
}

/**
 * @param {string} id
 * @param {Seat | undefined} seat
 */
function drawSeat(id, seat) {
  if (!seat) return undefined;
  const { name, rating, portrait, clock } = seat;
  return element("div", { id, class: "seat" },
    drawPortrait(portrait),
    element("b", {}, name),
    Boolean(rating) && element("span", { class: "rating" }, String(rating)),
    clock && element("span", { class: "clock", role: "timer", "data-running": clock.running, "data-low": clock.low }, clock.text));
}

/**
 * Returns the message that says what resigning would cost.
 * @param {Screen} screen
 * @param {PlayView} play
 */
function priceOfResigning({ host }, play) {
  const { ticket, setup } = host?.ask({ op: "record" }).record ?? {};
  if (setup?.players) return "page.resign.two-players";
  if (play.practice) return "page.resign.text";
  const game = host?.ask({ op: "games" }).games?.find(({ id }) => id === ticket?.game);
  const tier = game?.tiers.find(({ id }) => id === play.tier);
  /** @type {NonNullable<Ticket["stakes"]>} */
  const stakes = { loss: tier?.loss ?? {}, ...ticket?.stakes };
  if (Object.values(("forfeit" in stakes ? stakes.forfeit : stakes.loss) ?? {}).some((amount) => amount < 0)) return "page.resign.staked";
  return tier?.rating || game?.rating || ticket?.rating ? "page.resign.rated" : "page.resign.text";
}

/**
 * The host's labels name the price of help, so the price is in view whenever the button is.
 * @param {Screen} screen
 * @param {PlayView} play
 */
function drawMoveButtons(screen, play) {
  const { say, host } = screen;
  const resign = () => screen.open(resignDialog(screen, priceOfResigning(screen, play)));
  // What comes and goes with the turn keeps its place, so that nothing slides under a finger.
  /** @param {string} control */
  const help = (control) => screen.prompted(control) ?? (screen.labels.has(control) && button({ id: control }, undefined, screen.labels.get(control)));
  const actions = screen.actions.map(({ text, label }) =>
    button({ "data-action": text }, !play.waiting && (() => screen.input({ control: "type", text })), label ?? text));
  const resigns = host?.view?.controls.some(({ control }) => control === "resign");
  return buttonRow(help("hint"), help("undo"), ...actions, button({ id: "resign" }, resigns && resign, say("page.resign")));
}

/**
 * @param {Screen} screen
 * @param {PlayView} play
 */
function drawControls(screen, play) {
  const { tabs, say } = screen;
  return element("div", { id: "controls", role: "group", "aria-label": say("page.controls") },
    play.end ? drawReview(screen, play.end) : drawMoveButtons(screen, play),
    buttonRow(
      tabs && button({ id: "new-game", class: !play.end && "primary" }, () => screen.open(newGameDialog(screen, tabs)), say("page.new-game")),
      tabs && button({ id: "history" }, () => screen.open(historyDialog(screen, tabs)), say("page.history")),
      play.grid.cells?.length > 0 && button({ id: "flip" }, () => screen.input({ control: "flip" }), say("page.flip")),
      play.end && tabs?.game.exportable && button({ id: "export" }, () => tabs.download(), say("page.export"))));
}

/**
 * @param {Screen} screen
 * @param {View} view
 * @param {PlayView} play
 * @param {HTMLElement} top The tabs and the notices. On a low screen they go beside the board.
 */
export function drawPlay(screen, view, play, top) {
  const state = { "data-seated": Boolean(play.top), "data-over": Boolean(play.end), "data-reviewed": Boolean(play.end?.review) };
  return element("div", { id: "game", ...state },
    top,
    drawBoard(play, screen.say),
    element("div", { id: "side" },
      drawSummary(screen, view, play),
      drawSeat("top-seat", play.top), drawSeat("bottom-seat", play.bottom),
      play.end && drawResult(screen, play.end),
      drawControls(screen, play),
      drawPanels(screen, play),
      element("p", { id: "keys" }, screen.say(play.end ? "page.keys.stepping" : "page.keys.playing"))));
}
