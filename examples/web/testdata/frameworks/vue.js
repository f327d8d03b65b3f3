// The page of react.js, with a config that is one of Vue's proxies.

import "intermezzo-game";
import { createApp, h, reactive } from "vue";

const page = reactive({ renders: 0, save: undefined, gold: 100 });

function render() {
  const tiers = [{ id: "novice", win: { gold: 10 + Math.floor(page.renders / 2) }, loss: { gold: -50 } }];
  return [
    h("button", { id: "render", onClick: () => page.renders++ }, `${page.gold} gold`),
    h("intermezzo-game", {
      lang: "de", config: reactive({ arcade: true, economy: "host", games: [{ id: "microchess", tiers }], save: page.save }),
      onIntermezzoSave: ({ detail }) => (page.save = detail),
      onIntermezzoPayout: ({ detail }) => (page.gold += detail.reward.gold),
    }),
  ];
}

createApp({ render }).mount("main");
