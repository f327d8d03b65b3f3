// Reads the element's configuration in every form that a page or a framework gives it.

/** @import { Config } from "./api.js" */

/**
 * @param {Config | string | null | undefined} given
 * @returns {Config}
 */
export function readConfig(given) {
  let config = given;
  try {
    if (typeof given === "string") config = JSON.parse(given.trim() || "{}");
  } catch (cause) {
    throw new Error(`the config is not JSON: ${String(given).slice(0, 40)}`, { cause });
  }
  if (typeof (config ??= {}) !== "object" || Array.isArray(config)) throw new Error("the config is not an object");
  return /** @type {Config} */ (config);
}

/**
 * Returns all but the save as JSON, which is the same for equal settings in whatever order their keys are.
 * @param {Config} config
 */
export function settingsOf(config) {
  return JSON.stringify({ ...config, save: undefined }, (_, value) =>
    (value && typeof value === "object" && !Array.isArray(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value));
}
