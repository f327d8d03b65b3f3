// The page draws frames and sends commands. Rules, search and state are all on the Go side.

import { announce } from "./announce.js";
import { animate, drawBoard } from "./board.js";
import { wireContrast } from "./contrast.js";
import { closeDialogs, drawDialogs, wireDialogs } from "./dialogs.js";
import { byId, setText, show } from "./dom.js";
import { wireDragging } from "./drag.js";
import { connect } from "./games.js";
import { wireInput } from "./input.js";
import { drawPage } from "./page.js";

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
  setText("loading-text", `The game could not run (${error.message}). Reload the page to try again.`);
}

wireContrast();
wireInput();
wireDragging();
wireDialogs();
connect(draw, fail);
