// @ts-nocheck
// The page draws frames and sends commands. Rules, search and state are all on the Go side.

import { announce } from "./announce.js";
import { animate, drawBoard } from "./board.js";
import { wireContrast } from "./contrast.js";
import { closeDialogs, drawDialogs, wireDialogs } from "./dialogs.js";
import { byId, setText, show } from "./dom.js";
import { wireDragging } from "./drag.js";
import { connect, send } from "./games.js";
import { wireInput } from "./input.js";
import { wireLanguage } from "./language.js";
import { drawPage } from "./page.js";
import { say } from "./words.js";

function draw(frame) {
  show("loading", false);
  show("game", true);
  drawPage(frame);
  drawBoard(frame.view.play);
  animate(frame.events ?? []);
  drawDialogs(frame);
  announce(frame);
}

function fail(error) {
  closeDialogs();
  show("game", false);
  show("loading", true);
  byId("loading").classList.add("failed");
  byId("loading-text").dataset.say = "page.failed";
  setText("loading-text", say("page.failed"));
  setText("loading-error", error.message);
}

wireContrast();
wireInput();
wireDragging();
wireDialogs();
wireLanguage(connect(draw, fail), () => {
  byId("announcer").replaceChildren(); // its lines are in the language before
  send({ verb: "show" });
});
