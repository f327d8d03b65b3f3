// Defines <intermezzo-game>, which puts the menu and the games into any page. Its interface is in api.d.ts.

import { Host } from "./host.js";
import { fetchWording } from "./languages.js";
import { loadProgram } from "./program.js";
import { Screen } from "./screen.js";
import { sound } from "./sounds.js";
import { Store } from "./store.js";
import { Tabs } from "./tabs.js";

/** @import { Config, Details, IntermezzoGame } from "./api.js" */
/** @import { News } from "./host.js" */

/** @implements {IntermezzoGame} */
class GameElement extends HTMLElement {
  static observedAttributes = ["lang", "config"];

  #screen = new Screen(this.attachShadow({ mode: "open" }), () => this.#open());
  /** @type {Config | undefined} */
  #config;
  /** @type {string | undefined} The latest, so that the element can leave the page and come back. */
  #save;
  /** @type {AbortController | undefined} It ends all that one opening has begun. */
  #life;
  /** @type {Promise<void> | undefined} */
  #opening;

  constructor() {
    super();
    // A page may have set the property before this module was loaded.
    const early = Object.getOwnPropertyDescriptor(this, "config");
    if (early && Reflect.deleteProperty(this, "config")) this.#config = early.value;
  }

  /** @returns {Config} */
  get config() {
    return this.#config ?? JSON.parse(this.getAttribute("config") ?? "{}");
  }

  set config(config) {
    this.#config = config;
    if (config.save !== undefined) this.#save = undefined;
    if (this.#life) this.#open();
  }

  /** @type {IntermezzoGame["send"]} */
  async send(request) {
    // The configuration may be set again while the program loads.
    for (let awaited; awaited !== this.#opening;) await (awaited = this.#opening);
    const { host, tabs } = this.#screen;
    if (!host) throw new Error("<intermezzo-game> is not in a page, or could not open its games");
    const reply = request.op === "say" ? host.ask(request) : host.send(request);
    if (reply.view !== undefined) tabs?.refresh();
    return reply;
  }

  connectedCallback() {
    if (!this.#life) this.#open();
  }

  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.#close()); // it may only be moving
  }

  /** @param {string} name */
  async attributeChangedCallback(name) {
    if (!this.#life) return;
    const { host } = this.#screen;
    if (name === "config" || !host) {
      this.#open();
      return;
    }
    const wish = this.#language;
    const wording = await fetchWording(wish);
    if (host === this.#screen.host && wish === this.#language) host.speak(wording);
  }

  get #language() {
    return this.lang || this.config.language || this.closest("[lang]")?.getAttribute("lang") || "en";
  }

  #close() {
    this.#life?.abort();
    this.#life = undefined;
    this.#screen.host?.close();
    this.#screen.clear();
  }

  #open() {
    this.#life?.abort();
    const { signal } = (this.#life = new AbortController());
    this.#opening = this.#load(signal).catch((error) => {
      if (signal.aborted) return;
      this.#screen.host?.close();
      this.#screen.clear(error);
      this.#emit("intermezzo-error", error);
    });
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    await Promise.resolve(); // a script that has just made the element may still be setting it up
    if (signal.aborted) return;
    const [program, wording] = await Promise.all([loadProgram(), fetchWording(this.#language)]);
    if (signal.aborted) return;
    const screen = this.#screen;
    const [key, tabbed] = [this.getAttribute("storage-key"), this.hasAttribute("tabs")];
    const host = new Host(program.create(), key ? new Store(key) : undefined, (news) => this.#report(host, news));
    screen.host?.close();
    Object.assign(screen, { host, tabs: undefined, dialog: undefined });
    host.looking = tabbed;
    const needs = tabbed ? { arcade: true, keepUnfinished: true, keepResult: true } : {};
    host.open({ offerReview: true, ...this.config, ...needs, save: this.#save ?? this.config.save }, wording);
    if (tabbed) screen.tabs = new Tabs(host);

    document.addEventListener("visibilitychange", () => host.catchUp(), { signal });
    // A tab in which the player has only looked has nothing to lose, so it follows the other.
    addEventListener("storage", () => host.paused && (host.looking ? this.#open() : host.touch()), { signal });
  }

  /**
   * @param {Host} host
   * @param {News} news
   */
  #report(host, { events, payouts, save }) {
    this.#screen.draw(host, events);
    if (!this.hasAttribute("muted")) sound(events);
    if (save) this.#emit("intermezzo-save", (this.#save = save));
    for (const event of events) {
      this.#emit("intermezzo-event", event);
      if (event.kind === "discovered") this.#emit("intermezzo-discovered", event);
      if (event.kind === "end") this.#emit("intermezzo-result", event);
    }
    for (const payout of payouts) this.#emit("intermezzo-payout", payout);
    this.#emit("intermezzo-change", { view: host.view, status: host.status, language: host.language });
  }

  /**
   * @template {keyof Details} Name
   * @param {Name} name
   * @param {Details[Name]} detail
   */
  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("intermezzo-game")) customElements.define("intermezzo-game", GameElement);
