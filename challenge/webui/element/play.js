// Draws a game: the board, and all that stands around it.

import { drawBoard } from "./board.js";
import { drawAnswers, drawButtons } from "./buttons.js";
import { historyDialog, newGameDialog } from "./dialogs.js";
import { button, buttonRow, element } from "./dom.js";
import { drawPortrait } from "./menu.js";
import { drawPanels, speechIn } from "./panels.js";
import { drawResult, drawReview } from "./result.js";

/** @import { Button, EndView, PlayView, Seat, View } from "./api.js" */
/** @import { Screen } from "./screen.js" */

/**
 * Why the game ended, unless the status says that, and what it did to the rating.
 * @param {EndView} end
 * @param {PlayView} play
 */
const drawVerdict = ({ lines: [why], rating }, { status, heading }) =>
  element("span", {}, (why !== rating && why !== status && why) || heading, rating && element("b", { id: "rating" }, rating));

/** A sentence of more letters than this needs the whole summary on a narrow phone. */
const lettersInTwoLines = 60;

/**
 * A puzzle's hint. Its panel is out of sight on a phone, so the summary repeats it there.
 * @param {PlayView} play
 */
const clueIn = ({ panels }) => panels?.find(({ id }) => id === "hint")?.lines.join(" ");

/**
 * @param {Screen} screen
 * @param {View} view
 * @param {PlayView} play
 */
function drawSummary({ say, outfit }, { title, notice }, play) {
  const { end, hint, facts } = play;
  const doubt = play.question?.aboutBoard ? play.question.price : undefined;
  const verdict = end && end.step === end.steps ? drawVerdict(end, play) : undefined;
  const side = facts?.color && !play.bottom ? say(`page.you-play.${facts.color}`) : "";
  const terms = play.stake ?? (Number(facts?.total) > 1 && facts?.target && say("puzzle.target", { target: facts.target, total: facts.total }));
  const speech = end || outfit ? undefined : speechIn(play);
  const sentence = notice ?? doubt ?? hint;
  const clue = !sentence && !speech && !end && clueIn(play);
  return element("div", { id: "summary", class: "card", "data-wordy": (sentence?.length ?? 0) > lettersInTwoLines },
    element("div", { class: "title-row" },
      element("h2", { id: "title" }, title),
      element("span", { id: "tier", class: "chip" }, play.tierLabel),
      play.practice && element("span", { id: "practice", class: "chip" }, say("page.practice"))),
    element("p", { id: "status", class: play.waiting && "waiting", "data-tone": play.tone }, play.status),
    element("div", { class: "detail-row" },
      element("p", { id: "detail", class: Boolean(doubt ?? hint) && "suggestion" }, sentence ?? verdict ?? (speech ? element("q", {}, speech) : play.heading ?? side)),
      !notice && !speech && !doubt && !hint && play.turn !== play.status && element("p", { id: "turn", "data-side": play.mover }, play.turn)),
    clue && element("p", { id: "clue", "aria-hidden": "true" }, clue),
    terms && element("p", { id: "terms", class: !play.stake && "target" }, terms));
}

/**
 * @param {string} id
 * @param {Seat | undefined} seat
 * @param {boolean} [speaks] Whether its words stand in a bubble.
 */
function drawSeat(id, seat, speaks) {
  if (!seat) return undefined;
  const { name, rating, portrait, occasion, speech, clock } = seat;
  return element("div", { id, class: "seat" },
    drawPortrait(portrait, occasion),
    speaks && speech && element("q", {}, speech),
    element("b", {}, name),
    Boolean(rating) && element("span", { class: "rating" }, String(rating)),
    clock && element("span", { class: "clock", role: "timer", "data-running": clock.running, "data-low": clock.low }, clock.text));
}

/**
 * @param {Screen} screen
 * @param {PlayView} play
 */
function drawControls(screen, play) {
  const { tabs, say } = screen;
  /** @param {Button} each */
  const isAlwaysThere = ({ group, id }) => group === "table" && (id === "flip" || id === "how-to-play");
  /** @param {Button} each */
  const standsElsewhere = ({ group }) => ["steps", "answers", "sequel"].includes(group) || (group === "table" && Boolean(play.end));
  return element("div", { id: "controls", role: "group", "aria-label": say("page.controls") },
    buttonRow(...(play.question?.aboutBoard ? drawAnswers(screen) : drawButtons(screen, (each) => !isAlwaysThere(each) && !standsElsewhere(each)))),
    buttonRow(
      tabs && button({ id: "new-game", class: !play.end && "primary" }, () => screen.open(newGameDialog(screen, tabs)), say("page.new-game")),
      tabs && button({ id: "history" }, () => screen.open(historyDialog(screen, tabs)), say("page.history")),
      ...drawButtons(screen, isAlwaysThere),
      play.end && tabs?.game.exportable && button({ id: "export" }, () => tabs.download(), say("page.export"))));
}

/**
 * @param {Screen} screen
 * @param {View} view
 * @param {PlayView} play
 * @param {HTMLElement} top The tabs and the notices. On a low screen they go beside the board.
 */
export function drawPlay(screen, view, play, top) {
  const state = {
    "data-seated": Boolean(play.top), "data-goal": Boolean(play.goal), "data-terms": Boolean(play.stake ?? play.facts?.target),
    "data-clue": clueIn(play) !== undefined, "data-over": Boolean(play.end), "data-reviewed": Boolean(play.end?.review),
  };
  // In a skin, a character stays in their place when the board is turned.
  const skinned = Boolean(screen.outfit);
  const [above, below] = skinned && (play.bottom?.portrait || play.bottom?.speech) ? [play.bottom, play.top] : [play.top, play.bottom];
  return element("div", { id: "game", ...state },
    top,
    drawBoard(play, screen.say),
    element("div", { id: "side" },
      play.goal && element("p", { id: "goal", class: "card" }, play.goal),
      drawSummary(screen, view, play),
      drawSeat("top-seat", above, skinned), drawSeat("bottom-seat", below),
      play.end && drawReview(screen, play.end),
      play.end && drawResult(screen, play.end),
      drawControls(screen, play),
      drawPanels(screen, play),
      element("p", { id: "keys" }, screen.say(play.end ? "page.keys.stepping" : "page.keys.playing"))));
}
