// The dialogs. They cover the element alone, so the rest of the page stays in use.

import { drawAnswers } from "./buttons.js";
import { button, buttonRow, element } from "./dom.js";
import { drawChoices } from "./menu.js";
import { drawIcon, drawPiece, withPieces } from "./pieces.js";

/** @import { DialogView, Question } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Tabs } from "./tabs.js" */

/** @typedef {() => HTMLElement} Dialog It draws the dialog as it stands now. */

/**
 * Only the body scrolls, so the buttons and their price are always in view.
 * @param {string} id
 * @param {string} title
 * @param {Child[]} body
 * @param {Child[]} foot
 */
const drawDialog = (id, title, body, ...foot) => element("div", { id, class: "sheet", role: "dialog", "aria-labelledby": "dialog-title" },
  element("h2", { id: "dialog-title" }, title), element("div", { class: "scroller" }, ...body), ...foot);

/**
 * @param {Screen} screen
 * @param {string} id The message of its label.
 */
const closer = (screen, id) => button({ id: "close", "data-first": true }, () => screen.open(undefined), screen.say(id));

/**
 * @param {Screen} screen
 * @param {DialogView} choice
 */
export const drawPromotion = (screen, { choices, selected }) => drawDialog("choice-dialog", screen.say("page.promote"),
  [element("div", { id: "choices" }, ...choices.map(({ label, text, piece }, index) =>
    button({ "data-first": index === selected }, () => screen.input({ control: "pick", index }), piece && drawPiece(piece), label ?? text)))],
  buttonRow(...drawAnswers(screen)));

/**
 * @param {Screen} screen
 * @param {Question} question
 */
export const drawQuestion = (screen, { text, price, lines }) => drawDialog(lines ? "page-dialog" : "question-dialog", text,
  (lines ?? [price ?? ""]).map((line) => element("p", {}, ...withPieces(line))), buttonRow(...drawAnswers(screen)));

/**
 * @param {Screen} screen
 * @param {Tabs} tabs
 * @returns {Dialog}
 */
export const gamesDialog = (screen, tabs) => () => drawDialog("games-dialog", screen.say("page.games"), [
  element("ul", { id: "offers" }, ...tabs.games.map(({ id, icon, title }) => element("li", {},
    button({ "data-offer": id }, () => screen.leave(() => id === screen.host?.view?.game || tabs.show(id)), drawIcon(icon), title)))),
], buttonRow(closer(screen, "page.close")));

/**
 * @param {Screen} screen
 * @param {Tabs} tabs
 * @returns {Dialog}
 */
export function newGameDialog(screen, tabs) {
  tabs.refresh();
  const { say } = screen;
  const latest = tabs.latestTerms(tabs.game.id);
  let tier = (!tabs.game.course && latest.tier) || tabs.game.defaultTier;
  const chosen = { ...tabs.game.preset, ...latest.options };

  return () => {
    const { game } = tabs;
    const selected = Math.max(game.tiers.findIndex(({ id }) => id === tier), 0);
    const options = (game.tierOptions?.[game.tiers[selected].id] ?? game.options ?? []).map((option) => ({ ...option, selected: Math.max(option.values.findIndex(({ value }) => value === chosen[option.id]), 0) }));
    const practice = game.practice || options.some((option) => option.values[option.selected].practice);
    const noOpponent = options.some((option) => option.values[option.selected].noOpponent);
    const tiers = game.tiers.map((each) => ({ ...each, reward: (!practice && game.rewards[each.id]) || say("page.no-reward"),
      beaten: game.beaten?.[each.id], locked: Boolean(game.locked?.[each.id]) }));
    const terms = { tier: tiers[selected].id, options: Object.fromEntries(options.map((option) => [option.id, option.values[option.selected].value])) };
    const choices = drawChoices({ description: tiers[selected].description ?? game.story.description, tiers, selected, options, noOpponent, terms: [] }, say, (index) => {
      tier = tiers[index].id;
      screen.redraw();
    }, (option, value) => {
      chosen[option] = value;
      screen.redraw();
    });
    const price = [!noOpponent && tiers[selected].label, tiers[selected].reward, ...(practice ? [] : game.terms[tiers[selected].id]), game.rating && say("page.rating", { rating: game.rating })];
    return drawDialog("new-dialog", say("page.new-game"), choices,
      element("p", { class: "price" }, price.filter(Boolean).join(" · "), game.begun && element("b", { id: "new-price" }, [say("page.price.new-game"), game.priceOfLeaving].join(" "))),
      buttonRow(closer(screen, "page.cancel"), button({ id: "start", class: "primary" }, !tiers[selected].locked && (() => screen.leave(() => tabs.start(terms))), say("page.start"))));
  };
}

/**
 * @param {Screen} screen
 * @param {Tabs} tabs
 * @returns {Dialog}
 */
export function historyDialog(screen, tabs) {
  const { say } = screen;
  const past = tabs.history(tabs.game.id);
  const stats = screen.host?.ask({ op: "profile" }).profile?.games?.[tabs.game.id];
  const dates = new Intl.DateTimeFormat(screen.host?.language, { dateStyle: "medium", timeZone: "UTC" });
  /** @param {"won" | "drawn" | "lost"} kind */
  const tally = (kind) => say(`page.history.${kind}`, {}, stats?.[kind] ?? 0);

  return () => drawDialog("history-dialog", say("page.history.title", { game: tabs.game.name }), [
    element("p", { id: "stats" }, past.length ? say("page.history.summary", { won: tally("won"), drawn: tally("drawn"), lost: tally("lost") }) : say("page.history.empty")),
    tabs.game.rating && element("p", {}, say("page.rating", { rating: tabs.game.rating })),
    element("ol", { id: "past" }, ...past.map(({ ticket, result, winner, reasonText, tierLabel, rewardText, ratingText, practice, facts }) => {
      const notes = [ticket.date && dates.format(new Date(ticket.date)), !winner && facts?.color && say(`seat.${facts.color}`), result !== "forfeit" && reasonText, ratingText];
      return element("li", {}, button({ "data-result": !winner && result }, () => screen.leave(() => tabs.openPast(ticket.id)),
        element("b", {}, winner ? say("ending.winner", { name: say(`seat.${winner}`) }) : say(`page.result.${result}`)),
        element("span", {}, tierLabel),
        element("span", {}, notes.filter(Boolean).join(" · ")),
        element("span", {}, practice ? say("page.practice") : rewardText)));
    })),
  ], buttonRow(closer(screen, "page.close")));
}
