// @ts-nocheck
// High contrast follows the system until the player chooses.

import { byId, onClick } from "./dom.js";
import { recall, remember } from "./settings.js";

const key = "intermezzo.contrast";

function apply(high) {
  document.documentElement.classList.toggle("high-contrast", high);
  byId("contrast").setAttribute("aria-pressed", String(high));
}

export function wireContrast() {
  const chosen = recall(key);
  apply(chosen ? chosen === "high" : matchMedia("(prefers-contrast: more), (forced-colors: active)").matches);
  onClick("contrast", () => {
    const high = byId("contrast").getAttribute("aria-pressed") !== "true";
    apply(high);
    remember(key, high ? "high" : "normal");
  });
}
