// @ts-nocheck
// Tells a screen reader what happened, through the live region.

import { byId, element } from "./dom.js";
import { withoutPieces } from "./pieces.js";
import { say } from "./words.js";

const linesKept = 5;
let before;

const describe = ({ text, spoken }) => withoutPieces(spoken ?? text);
const asSentence = (text) => (/\p{Sentence_Terminal}$/u.test(text) ? text : say("page.sentence", { text }));

export function announce({ view, events = [] }) {
  const { status, end, panels } = view.play;
  const lines = events.filter((event) => event.kind !== "warning").map(describe);
  if (end && before?.play.end && end.step !== before.play.end.step) {
    lines.push(say("page.step", { step: String(end.step) }, end.steps), panels?.find((panel) => panel.id === "moves")?.lines.at(-1));
  }
  if (view.game !== before?.game) lines.unshift(view.title);
  if (status !== before?.play.status && !lines.includes(status)) lines.push(status);
  if (view.notice !== before?.notice) lines.push(view.notice);
  before = view;

  const sentences = lines.filter(Boolean).map(asSentence);
  if (sentences.length === 0) return;
  const region = byId("announcer");
  region.append(element("p", {}, sentences.join(" ")));
  if (region.children.length > linesKept) region.firstChild.remove();
}
