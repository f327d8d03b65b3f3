// A page that renders anew, with a new object for its config, on every save and at every press of #render.

import "intermezzo-game";
import { createElement, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function Page() {
  const [renders, setRenders] = useState(0);
  const [save, setSave] = useState();
  const [gold, setGold] = useState(100);
  const tiers = [{ id: "novice", win: { gold: 10 + Math.floor(renders / 2) }, loss: { gold: -50 } }];
  return [
    createElement("button", { key: "button", id: "render", onClick: () => setRenders(renders + 1) }, `${gold} gold`),
    createElement("intermezzo-game", {
      key: "game", lang: "de", config: { arcade: true, economy: "host", games: [{ id: "microchess", tiers }], save },
      "onintermezzo-save": ({ detail }) => setSave(detail),
      "onintermezzo-payout": ({ detail }) => setGold(gold + detail.reward.gold),
    }),
  ];
}

createRoot(document.querySelector("main")).render(createElement(StrictMode, null, createElement(Page)));
