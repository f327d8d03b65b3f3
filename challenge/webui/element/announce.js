// Tells a screen reader what happened, through the live region.

import { element } from "./dom.js";
import { withoutPieces } from "./pieces.js";

/** @import { Event, View } from "./api.js" */
/** @import { Host } from "./host.js" */

const linesKept = 5;

/**
 * @param {HTMLElement} region
 * @param {Host} host
 * @param {View | null} before
 * @param {Event[]} events
 */
export function announce(region, { view, say }, before, events) {
  const { status, goal, end, moves, hint, question } = view?.play ?? {};
  /** @type {(string | undefined)[]} */
  const lines = events.filter(({ kind }) => kind !== "warning").map(({ text, spoken }) => withoutPieces(spoken ?? text));
  if (end && before?.play?.end && end.step !== before.play.end.step) {
    lines.push(say("page.step", { step: String(end.step) }, end.steps), moves?.find(({ step }) => step === end.step)?.text, hint);
  }
  if (view?.game !== before?.game) lines.unshift(view?.title);
  if (status && status !== before?.play?.status && !lines.some((line) => line?.includes(status))) lines.push(status);
  if (!end && goal !== before?.play?.goal) lines.push(goal);
  if (question?.aboutBoard && !before?.play?.question) lines.push(question.price);
  if (!end && hint !== before?.play?.hint && !lines.includes(hint)) lines.push(hint);
  if (view?.notice !== before?.notice) lines.push(view?.notice);

  const sentences = lines.flatMap((text) => (!text ? [] : /\p{Sentence_Terminal}$/u.test(text) ? text : say("page.sentence", { text })));
  if (sentences.length === 0) return;
  region.append(element("p", {}, sentences.join(" ")));
  if (region.children.length > linesKept) region.firstChild?.remove();
}
