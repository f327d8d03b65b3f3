// Tells a screen reader what happened, through the live region.

import { byId, element } from "./dom.js";
import { withoutPieces } from "./pieces.js";

const linesKept = 5;
let before;

// "Nxb3" is hard to follow by ear, so the motions are spelled out after it.
function spell({ piece, from, to, becomes }) {
  if (!to) return `takes ${piece.name}`;
  return `${piece.name} ${from ?? ""} to ${to}` + (becomes ? `, becomes ${becomes.name}` : "");
}

const describe = ({ text, motions }) => withoutPieces(text) + (motions ? `: ${motions.map(spell).join(", ")}` : "");

export function announce({ view, events = [] }) {
  const { status, end, panels } = view.play;
  const lines = events.filter((event) => event.kind !== "warning").map(describe);
  if (end && before?.play.end && end.step !== before.play.end.step) {
    lines.push(`Step ${end.step} of ${end.steps}`, panels?.find((panel) => panel.growing)?.lines.at(-1));
  }
  if (view.game !== before?.game) lines.unshift(view.title);
  if (status !== before?.play.status && !lines.includes(status)) lines.push(status);
  if (view.notice !== before?.notice) lines.push(view.notice);
  before = view;

  const sentences = lines.filter(Boolean).map((line) => (/[.!?]$/.test(line) ? line : `${line}.`));
  if (sentences.length === 0) return;
  const region = byId("announcer");
  region.append(element("p", {}, sentences.join(" ")));
  if (region.children.length > linesKept) region.firstChild.remove();
}
