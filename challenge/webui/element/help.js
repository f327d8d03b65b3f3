// Puts the player's wish to buy help into a form that a page can answer in one call.

/** @import { Details, Event } from "./api.js" */
/** @import { Host } from "./host.js" */

/**
 * @param {Event} event Of the kind "help-wanted". Its reward is negative.
 * @param {Host} host
 * @returns {Details["intermezzo-help-wanted"]}
 */
export const offerOf = ({ action, reward = {} }, host) => ({
  price: Object.fromEntries(Object.entries(reward).map(([currency, amount]) => [currency, -amount])),
  grant: async () => !host.paused && !host.remote && !(await host.sendPatiently({ op: "grant", [action === "undo" ? "undos" : "hints"]: 1 })).error,
});
