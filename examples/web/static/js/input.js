// @ts-nocheck
// Turns clicks, touches and keys into inputs. What they mean is for the Go side to say.

import { byId, onClick } from "./dom.js";
import { focusBoard } from "./board.js";
import { latest, play, press, send } from "./games.js";

const arrows = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
const seek = (step) => send({ verb: "seek", step });

function actionFor(key, cell) {
  const { end, grid } = latest.view.play;
  if (arrows[key]) return () => press(arrows[key]);
  if (end) return { Home: () => seek(0), End: () => seek(end.steps) }[key];
  // A screen reader can move the focus without the cursor, so the focused square is named.
  if (key === "Enter" || key === " ") return () => play({ control: "click", cell });
  // With nothing selected, Cancel would lead to a forfeit. The page has a button for that.
  if (key === "Escape" && grid.cells.some(({ marks }) => marks?.includes("selected"))) return () => press("cancel");
}

function download({ name, text }) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function wireInput() {
  const cellOf = (event) => event.target.closest("[data-cell]")?.dataset.cell;
  byId("board").addEventListener("click", (event) => {
    if (cellOf(event)) play({ control: "click", cell: cellOf(event) });
  });
  byId("board").addEventListener("keydown", (event) => {
    const action = event.altKey || event.ctrlKey || event.metaKey ? undefined : actionFor(event.key, cellOf(event));
    if (!action) return;
    event.preventDefault();
    action();
  });

  for (const control of ["hint", "undo", "flip"]) onClick(control, () => press(control));
  onClick("first", () => seek(0));
  onClick("back", () => press("left"));
  onClick("forward", () => press("right"));
  onClick("last", () => seek(latest.view.play.end.steps));
  onClick("export", () => {
    send({ verb: "export" });
    if (latest.file) download(latest.file);
  });

  // These buttons vanish once pressed, so the focus moves on to the board.
  for (const [id, verb] of Object.entries({ resume: "switch", dismiss: "dismiss", "take-over": "takeOver" })) {
    onClick(id, () => {
      send({ verb, game: latest.view.game });
      if (!latest.view.play.dialog) focusBoard();
    });
  }
}
