// Keeps the save in localStorage, and never writes over what another browser tab has saved.

/** @typedef {{id: string, values?: Record<string, string>}} Note One of the element's messages, with its arguments. */

export class Store {
  /** @type {Note | undefined} Why progress is not being saved. */
  trouble;
  #usable = true;
  /** @type {string | null} The save as this tab last read or wrote it. */
  #known = null;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  load() {
    try {
      this.#known = localStorage.getItem(this.key);
    } catch {
      this.giveUp("page.save.blocked");
    }
    return this.#known ?? undefined;
  }

  /**
   * Leaves the storage untouched from now on.
   * @param {string} id The message that says why.
   */
  giveUp(id) {
    this.#usable = false;
    this.trouble = { id };
  }

  /** Whether saving would replace what another tab wrote. */
  get overtaken() {
    const stored = this.#usable ? localStorage.getItem(this.key) : null;
    return stored !== null && stored !== this.#known;
  }

  /** @param {string} save */
  write(save) {
    if (!this.#usable || this.overtaken) return;
    try {
      localStorage.setItem(this.key, save);
      [this.#known, this.trouble] = [save, undefined];
    } catch (error) {
      this.trouble = { id: "page.save.full", values: { error: /** @type {Error} */ (error).name } };
    }
  }

  /** Moves a damaged save to a key that is free, and returns that key if it could. */
  setAside() {
    let number = 1;
    while (localStorage.getItem(`${this.key}.damaged-${number}`) !== null) number++;
    const name = `${this.key}.damaged-${number}`;
    try {
      localStorage.setItem(name, this.#known ?? "");
    } catch {
      this.giveUp("page.save.damaged");
      return undefined;
    }
    localStorage.removeItem(this.key);
    this.#known = null;
    return name;
  }
}
