// The page's own words. They are declared and formatted on the Go side, in package words.

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} name In the language itself.
 * @property {string} [catalog] The path of its PO file. English has none.
 * @property {Record<string, string>} early The texts that need no WebAssembly, by ID.
 */

/**
 * @typedef {object} Formatter What the WebAssembly program offers.
 * @property {(catalog: string) => string} use Takes a PO file, or nothing for English. It answers with an error's text, if any.
 * @property {(request: string) => string} say Takes a words.Request in JSON.
 */

/**
 * The languages on offer, English first, as the site's builder wrote them into the page.
 * @type {Language[]}
 */
export const languages = JSON.parse(document.getElementById("languages")?.textContent ?? "");

let current = languages[0];

/** @returns {Formatter | undefined} Nothing until the program runs. */
export const formatter = () => Reflect.get(globalThis, "intermezzoWords");

/**
 * Returns a message in the page's language.
 * @param {string} id
 * @param {Record<string, string>} [values] Its arguments, which are shown as they are.
 * @param {number} [count] It chooses the plural form, and is the argument {count}.
 * @returns {string}
 */
export function say(id, values, count) {
  return current.early[id] ?? formatter()?.say(JSON.stringify({ id, arguments: values, count })) ?? "";
}

/**
 * Puts the document into a language. An element names the message for its text in data-say, and
 * that for an attribute such as title in data-say-title.
 * @param {Language} language
 */
export function speak(language) {
  current = language;
  document.documentElement.lang = language.tag;
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.getAttribute("data-say") ?? "");
  for (const name of ["aria-label", "title", "content"]) {
    for (const node of document.querySelectorAll(`[data-say-${name}]`)) {
      node.setAttribute(name, say(node.getAttribute(`data-say-${name}`) ?? ""));
    }
  }
}
