// Finds the language for an element and for a tag, and fetches its catalogue.

import { catalogs } from "./generated.js";
import { download } from "./program.js";

/**
 * @typedef {object} Wording
 * @property {string} tag
 * @property {string} [catalog] The text of a PO file.
 * @property {string} [name] Of the language that was asked for.
 * @property {string} [error] Why it is English after all.
 */

/**
 * Returns a tag's language and script, so that "zh-CN" and "zh_CN.UTF-8" match "zh-Hans", and "zh-TW" does not.
 * @param {string} tag
 */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replace(/\..*/, "").replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined; // some systems give tags such as "en-US@posix"
  }
}

/**
 * Returns our tag for the first of these languages that we have.
 * @param {readonly string[]} tags
 */
export function preferredLanguage(tags) {
  const offered = ["en", ...catalogs.map(({ tag }) => tag)];
  // Browsers add a bare "zh" after "zh-TW", and that is no wish for the other script.
  const wished = tags.filter((tag, index) => !tags.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)));
  return wished.flatMap((wish) => offered.filter((tag) => writingOf(tag) === writingOf(wish)))[0] ?? "en";
}

/**
 * @param {string} wish
 * @returns {Promise<Wording>}
 */
export async function fetchWording(wish) {
  const language = catalogs.find(({ tag }) => tag === preferredLanguage([wish]));
  if (!language) return { tag: "en" };
  const { tag, name, path, locate } = language;
  try {
    const catalog = await (await download(path, locate)).text();
    return catalog ? { tag, name, catalog } : { tag: "en", name, error: "the file is empty" };
  } catch (error) {
    return { tag: "en", name, error: /** @type {Error} */ (error).message };
  }
}

/**
 * Returns an element, and the host of each shadow root that it is in.
 * @param {Element} node
 * @returns {Element[]}
 */
function withHosts(node) {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? [node, ...withHosts(root.host)] : [node];
}

/** @param {Element} node */
export const inheritedLanguage = (node) => withHosts(node).map((each) => each.closest('[lang]:not([lang=""])')?.getAttribute("lang")).find(Boolean);

/**
 * @param {Element} node
 * @param {() => void} changed It is called whenever the node's language may have changed.
 */
export function watchLanguage(node, changed) {
  const observer = new MutationObserver(changed);
  for (const each of withHosts(node)) observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
  return observer;
}
