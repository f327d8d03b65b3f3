// High contrast follows the system until the player chooses.

import { byId, onClick } from "./dom.js";

const key = "intermezzo.contrast";

function apply(high) {
  document.documentElement.classList.toggle("high-contrast", high);
  byId("contrast").setAttribute("aria-pressed", String(high));
}

// Without storage the choice lasts for this visit. The page already has a notice about that.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function wireContrast() {
  const chosen = withStorage((storage) => storage.getItem(key));
  apply(chosen ? chosen === "high" : matchMedia("(prefers-contrast: more), (forced-colors: active)").matches);
  onClick("contrast", () => {
    const high = byId("contrast").getAttribute("aria-pressed") !== "true";
    apply(high);
    withStorage((storage) => storage.setItem(key, high ? "high" : "normal"));
  });
}
