// The language follows the browser until the player chooses. Only its own catalogue is fetched.

import { setText, show } from "./dom.js";
import { recall, remember } from "./settings.js";
import { formatter, languages, say, speak } from "./words.js";

/** @import { Language } from "./words.js" */

const key = "intermezzo.language";
const [english] = languages;
const picker = /** @type {HTMLSelectElement} */ (document.getElementById("language"));

/**
 * Returns a tag's language and script, so that "zh-CN" matches "zh-Hans" and "zh-TW" does not.
 * @param {string} tag
 */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined; // some systems give tags such as "en-US@posix"
  }
}

/**
 * Returns the first of the browser's languages that is on offer.
 * @param {readonly string[]} tags
 */
function preferred(tags) {
  // Browsers add a bare "zh" after "zh-TW", and that is no wish for the other script.
  const wished = tags.filter((tag, index) => !tags.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)));
  return wished.flatMap((wish) => languages.filter(({ tag }) => writingOf(tag) === writingOf(wish)))[0] ?? english;
}

/**
 * @param {Language} language
 * @returns {Promise<{text?: string, error?: string}>}
 */
async function fetchCatalog({ catalog }) {
  if (!catalog) return {};
  try {
    const response = await fetch(new URL(`../${catalog}`, import.meta.url));
    if (!response.ok) return { error: `the server answered ${response.status}` };
    const text = await response.text();
    return text ? { text } : { error: "the file is empty" };
  } catch (error) {
    return { error: String(error) };
  }
}

/**
 * Shows the early words at once, and the rest when the program and the catalogue are there.
 * @param {Promise<boolean>} running Whether the WebAssembly program has started.
 * @param {() => void} redraw It is called whenever a language is ready, the first included.
 */
export function wireLanguage(running, redraw) {
  /** @param {Language} wanted */
  async function change(wanted) {
    picker.value = wanted.tag;
    if (!formatter()) speak(wanted);
    const [catalog, runs] = await Promise.all([fetchCatalog(wanted), running]);
    if (!runs || picker.value !== wanted.tag) return; // the player may have chosen again meanwhile

    const refusal = formatter()?.use(catalog.text ?? "");
    const error = catalog.error ?? refusal;
    const spoken = error ? english : wanted;
    picker.value = spoken.tag;
    speak(spoken);
    setText("language-trouble", error ? say("page.language-failed", { language: wanted.name, error }) : "");
    show("language-trouble", error);
    redraw();
  }

  picker.addEventListener("change", () => {
    remember(key, picker.value);
    change(languages[picker.selectedIndex]);
  });
  change(languages.find(({ tag }) => tag === recall(key)) ?? preferred(navigator.languages));
}
