// Defines <intermezzo-game>, which puts the menu and the games into any page. Its interface is in api.d.ts.
// A server that renders the page may import it too, so whatever needs a browser is imported later.

import { readConfig, settingsOf } from "./config.js";
import { offerOf } from "./help.js";
import { Host } from "./host.js";
import { fetchWording, inheritedLanguage, preferredLanguage, watchLanguage } from "./languages.js";
import { loadProgram } from "./program.js";
import { fingerprint, Siblings } from "./siblings.js";
import { Store } from "./store.js";
import { Tabs } from "./tabs.js";
import { Meter, Waiting } from "./waiting.js";

/** @import { Config, Details, IntermezzoGame } from "./api.js" */
/** @import { Server } from "./go.js" */
/** @import { News } from "./host.js" */
/** @import { Wording } from "./languages.js" */
/** @import { RemoteHost } from "./remote.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Progress } from "./siblings.js" */

/**
 * @typedef {object} Visit What lasts while the element is in the page with one save, through every host.
 * @property {() => Server} create
 * @property {Screen} screen
 * @property {Siblings} siblings
 * @property {Store} [store]
 * @property {string} wish The language that was last asked for.
 * @property {Wording} wording
 */

/** @implements {IntermezzoGame} */
class GameElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ["config", "token", "skin", "high-contrast"];

  #root = this.attachShadow({ mode: "open" });
  #meter = new Meter(this.#root, (progress) => this.#emit("intermezzo-progress", progress));
  /** @type {Screen | undefined} */
  #screen;
  /** @type {Config | string | null | undefined} */
  #config;
  /** The config as it was last given, in JSON. */
  #given = "";
  /** The settings that the host was opened with, and those that wait to replace them. */
  #settings = { open: "", wanted: "" };
  /** @type {string | undefined} The latest, so that the element can leave the page and come back. */
  #save;
  /** @type {Set<string>} The fingerprints of this player's saves. One of them in a config is old news. */
  #saves = new Set();
  /** @type {AbortController | undefined} It ends all that one visit has begun. */
  #life;
  /** @type {Visit | undefined} */
  #visit;
  /** @type {Promise<void> | undefined} */
  #opening;
  /** @type {MutationObserver | undefined} */
  #languageWatch;

  constructor() {
    super();
    // A page may have set the property before this module was loaded.
    const early = Object.getOwnPropertyDescriptor(this, "config");
    if (early && Reflect.deleteProperty(this, "config")) this.#config = early.value;
  }

  /** @returns {Config} */
  get config() {
    return readConfig(this.#config ?? this.getAttribute("config"));
  }

  /** @param {Config | string | null | undefined} config */
  set config(config) {
    this.#config = config;
    this.#reconfigure();
  }

  get paused() {
    return this.#screen?.host?.paused ?? false;
  }

  /** @type {IntermezzoGame["send"]} */
  async send(request) {
    // The configuration may be set again while the program loads.
    for (let awaited; awaited !== this.#opening;) await (awaited = this.#opening);
    if (request.op === "start") this.#adoptSettings({ leaving: true });
    const { host, tabs } = this.#screen ?? {};
    if (!host) throw new Error("<intermezzo-game> is not in a page, or could not open its games");
    if (host.remote) return /** @type {RemoteHost} */ (host).request(request);
    const reply = await host.sendPatiently(/** @type {import("./api.js").Request} */ (request));
    if (reply.view !== undefined) tabs?.refresh();
    return reply;
  }

  connectedCallback() {
    this.#languageWatch?.disconnect();
    this.#languageWatch = watchLanguage(this, () => this.#followLanguage());
    if (this.#life) this.#followLanguage();
    else this.#open();
  }

  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.#close()); // it may only be moving
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(name, before, after) {
    if (name === "skin" || name === "high-contrast") this.#screen?.dress();
    else if (name !== "token") this.#reconfigure();
    else if (this.#life && before !== after) this.#open();
  }

  get #language() {
    return this.lang || JSON.parse(this.#settings.wanted).language || inheritedLanguage(this) || "en";
  }

  async #followLanguage() {
    const visit = this.#visit;
    if (!visit || visit.wish === this.#language) return;
    const wish = (visit.wish = this.#language);
    const wording = visit.screen.host?.remote ? { tag: preferredLanguage([wish]) } : await fetchWording(wish);
    if (visit === this.#visit && wish === visit.wish) visit.screen.host?.speak((visit.wording = wording));
  }

  #close() {
    this.#languageWatch?.disconnect();
    this.#life?.abort();
    this.#life = this.#visit = undefined;
    this.#meter.hide();
    this.#screen?.host?.close();
    this.#screen?.clear();
  }

  #open() {
    this.#life?.abort();
    this.#visit = undefined;
    this.#screen?.host?.close();
    const { signal } = (this.#life = new AbortController());
    this.#opening = (this.hasAttribute("server") ? this.#connect(signal) : this.#load(signal)).catch((error) => {
      if (!signal.aborted) this.#fail(error);
    });
  }

  /** @param {Error} error */
  #fail(error) {
    this.#visit = undefined;
    this.#life?.abort();
    this.#screen?.host?.close();
    this.#screen?.clear(error);
    this.#emit("intermezzo-error", error);
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const running = loadProgram(this.#meter.show).finally(this.#meter.hide);
    running.catch(() => {}); // it is awaited once there is a screen to show its error
    const { Screen } = await import("./screen.js");
    if (signal.aborted) return;
    const screen = (this.#screen ??= new Screen(this.#root, () => this.#takeOver()));
    this.#readConfig();
    const key = this.getAttribute("storage-key");
    const save = this.#save ?? ("save" in this.config ? "" : undefined);
    const siblings = new Siblings({ key, save }, (progress) => this.#follow(progress), signal);
    const wish = this.#language;
    const [{ create }, wording] = await Promise.all([running, fetchWording(wish), siblings.asked, screen.dress()]);
    if (signal.aborted) return;
    const visit = (this.#visit = { create, screen, siblings, store: key ? new Store(key) : undefined, wish, wording });
    await Waiting.outlast(() => signal.aborted || this.#show(visit, this.#openHost(visit, this.#settings.wanted)));
    this.#followLanguage();

    screen.awaitGamepad(signal);
    document.addEventListener("visibilitychange", () => screen.host?.catchUp(), { signal });
    // Or else a reload would give back the last seconds of a running clock.
    addEventListener("pagehide", () => screen.host?.send({ op: "save" }), { signal });
    addEventListener("storage", () => visit.store?.overtaken && this.#follow({ payouts: [] }), { signal });
  }

  /**
   * Plays on the studio's server, which has the settings and the save.
   * @param {AbortSignal} signal
   */
  async #connect(signal) {
    const [{ Screen }, { noProgram, RemoteHost }] = await Promise.all([import("./screen.js"), import("./remote.js")]);
    if (signal.aborted) return;
    const screen = (this.#screen ??= new Screen(this.#root, () => this.#takeOver()));
    await screen.dress();
    if (signal.aborted) return;
    screen.awaitGamepad(signal);
    const siblings = new Siblings({ key: null, save: undefined }, () => {}, signal);
    this.#readConfig();
    const [wish, wording] = [this.#language, { tag: preferredLanguage([this.#language]) }];
    const host = new RemoteHost(this, siblings, wording.tag, (news) => this.#report(host, news), (error) => this.#fail(error));
    this.#visit = { create: () => noProgram, screen, siblings, wish, wording };
    screen.host = host;
  }

  /** Notes what the page has asked for, and reports whether that is to load another save. */
  #readConfig() {
    const { config } = this;
    this.#settings.wanted = settingsOf(config);
    const isNew = typeof config.save === "string" && !this.#saves.has(fingerprint(config.save));
    if (isNew) [this.#save, this.#saves] = [config.save, new Set()];
    this.#saves.add(fingerprint(config.save ?? this.#save ?? ""));
    return isNew;
  }

  #reconfigure() {
    // A page that renders again on an error must not get it again.
    const [before, given] = [this.#given, JSON.stringify(this.#config ?? this.getAttribute("config"))];
    this.#given = given;
    if (!this.#life || given === before) return;
    try {
      if (this.#life.signal.aborted || (this.#readConfig() && !this.hasAttribute("storage-key"))) this.#open();
    } catch (error) {
      if (this.#visit) this.#emit("intermezzo-error", /** @type {Error} */ (error));
      else this.#open(); // which shows the error
    }
    this.#followLanguage();
    this.#adoptSettings();
  }

  /**
   * Goes on under changed settings, as soon as that takes no game from the player.
   * @param {{leaving?: boolean}} [moment] Whether the page is about to replace the game on screen.
   */
  #adoptSettings({ leaving = false } = {}) {
    const [visit, settings] = [this.#visit, this.#settings];
    const { host: old, tabs } = visit?.screen ?? {};
    if (!visit || !old || old.remote || old.paused || old.waiting || settings.wanted === settings.open) return;
    const play = old.view?.play;
    if (play && !leaving && !(tabs && (play.end || old.looking))) return;
    try {
      const host = this.#openHost(visit, settings.wanted, old.save);
      if (host.succeed(old)) this.#show(visit, host, tabs);
      else host.close();
    } catch (error) {
      if (error instanceof Waiting) return void error.reply.then(() => this.#adoptSettings());
      settings.wanted = settings.open;
      this.#emit("intermezzo-error", /** @type {Error} */ (error));
    }
  }

  /**
   * @param {Visit} visit
   * @param {string} settings
   * @param {string} [latest] The save of the host before, which the store may have had no room for.
   */
  #openHost({ create, store, siblings, wording }, settings, latest) {
    const tabbed = this.hasAttribute("tabs");
    const host = new Host(create(), store, siblings, (news) => this.#report(host, news));
    host.onwait = (waiting) => this.#meter.follow(waiting, create, wording);
    host.looking = tabbed && Boolean(store || siblings.leads);
    const needs = tabbed ? { arcade: true, keepUnfinished: true, keepResult: true } : {};
    host.open({ offerReview: true, ...JSON.parse(settings), ...needs, save: latest ?? store?.load() ?? this.#save }, wording);
    return host;
  }

  /**
   * @param {Visit} visit
   * @param {Host} host It has the wanted settings.
   * @param {Tabs} [tabs] Those of the host before.
   */
  #show({ screen }, host, tabs) {
    this.#settings.open = this.#settings.wanted;
    screen.host?.close();
    Object.assign(screen, { host, dialog: undefined, tabs: this.hasAttribute("tabs") ? new Tabs(host, tabs) : undefined });
  }

  /** Opens the save that another browser tab has made. */
  async #reopen() {
    const visit = this.#visit;
    try {
      await Waiting.outlast(() => visit && visit === this.#visit && this.#show(visit, this.#openHost(visit, this.#settings.wanted), visit.screen.tabs));
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  #takeOver() {
    this.#visit?.siblings.lead();
    this.#reopen();
  }

  /**
   * Keeps up with the browser tab that leads. A page that keeps the save is told what that tab's page was told, so
   * that whichever of the two writes last, no game and no reward is missing.
   * @param {Progress} progress
   */
  #follow({ save, payouts }) {
    const { screen, store } = this.#visit ?? {};
    if (screen?.host && !store) screen.host.looking = false;
    // A tab in which the player has only looked has nothing to lose.
    if (screen?.host?.looking && store?.overtaken) this.#reopen();
    else screen?.host?.touch();
    if (save) this.#keep(save);
    for (const payout of payouts) this.#emit("intermezzo-payout", payout);
  }

  /** @param {string} save */
  #keep(save) {
    this.#saves.add(fingerprint((this.#save = save)));
    this.#emit("intermezzo-save", save);
  }

  /**
   * @param {Host} host
   * @param {News} news
   */
  #report(host, { events, payouts, save }) {
    const visit = this.#visit;
    if (!visit) return;
    if (visit.screen.dialog) host.act(); // or else the next save of another browser tab would close it
    if (save) visit.store?.write(save);
    visit.screen.tabs?.followDate();
    if (!host.waiting) visit.screen.draw(host, events);
    if (save || payouts.length > 0) visit.siblings.tell({ save, payouts: host.pagePays ? payouts : [] });
    if (save) this.#keep(save);
    for (const event of events) {
      this.#emit("intermezzo-event", event);
      if (event.kind === "discovered") this.#emit("intermezzo-discovered", event);
      if (event.kind === "help-wanted") this.#emit("intermezzo-help-wanted", offerOf(event, host));
      if (event.kind === "end") this.#emit("intermezzo-result", event);
    }
    for (const payout of payouts) this.#emit("intermezzo-payout", payout);
    this.#emit("intermezzo-change", { view: host.view, status: host.status, language: host.language, paused: host.paused, duel: host.duel });
    if (save || !host.view?.play) this.#adoptSettings();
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

if (globalThis.customElements && !customElements.get("intermezzo-game")) customElements.define("intermezzo-game", GameElement);
