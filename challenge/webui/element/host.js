// One host behind the protocol. It keeps the time and the save, and gathers what the replies bring.

import { messages } from "./generated.js";

/** @import { Config, Event, Input, OpenRequest, Payout, Reply, Request, Status, View } from "./api.js" */
/** @import { Server } from "./go.js" */
/** @import { Wording } from "./languages.js" */
/** @import { Note, Store } from "./store.js" */

/** @typedef {{events: Event[], payouts: Payout[], save?: string}} News */

const busyTick = 40;
const quietTick = 200;

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Host {
  /** @type {View | null} */
  view = null;
  /** @type {Status} */
  status = { playing: false, pending: 0, rank: 0, xp: 0 };
  language = "en";
  /** @type {Note | undefined} */
  languageTrouble;
  /** @type {(Note | string)[]} They stay until they are dismissed. */
  warnings = [];
  /** @type {string | undefined} */
  save;
  /** While this is set, the player has only looked. Saving that would pause their game in another tab. */
  looking = false;

  #server;
  #report;
  /** @type {Config} */
  #config = {};
  /** @type {News | undefined} */
  #news;
  /** @type {Set<string>} */
  #offered = new Set();
  /** @type {Map<string, string>} */
  #said = new Map();
  #date = today();
  #advanced = performance.now();
  #timer = 0;
  #closed = false;
  #pauseShown = false;

  /**
   * @param {Server} server
   * @param {Store | undefined} store
   * @param {(news: News) => void} report It is called once for all the replies of one task.
   */
  constructor(server, store, report) {
    this.#server = server;
    this.#report = report;
    this.store = store;
  }

  /**
   * Trouble with the store or the language becomes a notice. Any other is thrown.
   * @param {Config} config
   * @param {Wording} wording
   */
  open(config, wording) {
    this.#config = config;
    /** @type {OpenRequest} */
    const request = { date: this.#date, ...config, op: "open" };
    const save = this.store?.load() ?? config.save;
    // Opening can bring events, so it needs the language. If the catalogue is at fault, speak says so.
    const worded = { ...request, catalog: config.catalog ?? wording.catalog };
    let { error } = this.ask({ ...worded, save });
    const refused = error?.code === "bad-config";
    if (refused) ({ error } = this.ask({ ...request, save }));
    if (this.store && (error?.code === "damaged-save" || error?.code === "newer-format")) {
      if (error.code === "newer-format") this.store.giveUp("page.save.newer");
      const name = error.code === "damaged-save" && this.store.setAside();
      if (name) this.warnings.push({ id: "warning.save-damaged", values: { name, error: error.message } });
      ({ error } = this.ask({ ...(refused ? request : worded), save: undefined }));
    }
    if (error) throw new Error(error.message, { cause: error });
    if (refused) this.speak(wording);
    else this.#noteLanguage(wording, wording.error); // reading the catalogue again would delay the start
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#server.close();
  }

  /** Whether another browser tab has saved, so that this one stands still. */
  get paused() {
    return this.store?.overtaken ?? false;
  }

  /** @param {Wording} wording */
  speak(wording) {
    const { catalog: own, words } = this.#config;
    const refusal = this.ask({ op: "language", catalog: own ?? wording.catalog, words }).error?.message;
    if (refusal) this.ask({ op: "language", words });
    this.#noteLanguage(wording, wording.error ?? refusal);
  }

  /**
   * @param {Wording} wording
   * @param {string | undefined} cause Why the language could not be loaded, if so.
   */
  #noteLanguage({ tag, name = "" }, cause) {
    this.language = cause ? "en" : tag;
    this.languageTrouble = cause ? { id: "page.language-failed", values: { language: name, error: cause } } : undefined;
    this.touch();
  }

  /**
   * Returns one of the element's messages in the host's language.
   * @param {string} id
   * @param {Record<string, string>} [values] Its arguments, which are shown as they are.
   * @param {number} [count] It chooses the plural form.
   */
  say = (id, values, count) => {
    const request = JSON.stringify({ op: "say", messages: [{ id, ...messages[id], arguments: values, count }] });
    const text = this.#said.get(request) ?? /** @type {string} */ (JSON.parse(this.#server.exchange(request)).texts[0]);
    this.#said.set(request, text);
    return text;
  };

  /**
   * Sends a request without letting time pass.
   * @param {Request} request
   */
  ask(request) {
    /** @type {Reply} */
    const reply = JSON.parse(this.#server.exchange(JSON.stringify(request)));
    const { view, status, save, events = [] } = reply;
    const payouts = reply.payouts?.filter(({ id }) => !this.#offered.has(id)) ?? [];
    if (request.op === "language") this.#said.clear();
    else if (view === undefined && !status && !save && events.length + payouts.length === 0) return reply;

    const news = this.touch();
    if (view !== undefined) this.view = view;
    this.status = status ?? this.status;
    news.events.push(...events);
    this.warnings.push(...events.filter(({ kind }) => kind === "warning").map(({ text }) => text));
    if (save) {
      this.save = news.save = save;
      if (request.op === "input" || payouts.length > 0 || events.some(({ kind }) => kind === "end")) this.looking = false;
      if (!this.looking) this.store?.write(save);
    }
    if (this.paused) return reply; // the other tab's save knows nothing of these payouts
    for (const { id } of payouts) this.#offered.add(id);
    news.payouts.push(...payouts);
    return reply;
  }

  /**
   * Sends a request at the present moment, so that the time before it counts for whoever was to move.
   * @param {Request} request
   */
  send(request) {
    this.catchUp();
    return this.ask(request);
  }

  /** @param {Input} input */
  input(input) {
    const wasOver = Boolean(this.view?.play?.end);
    this.catchUp();
    if (!this.paused && wasOver === Boolean(this.view?.play?.end)) this.ask({ op: "input", input });
  }

  /** Has the screen drawn again, and returns the news that will go with that. */
  touch() {
    if (this.#news) return this.#news;
    /** @type {News} */
    const news = { events: [], payouts: [] };
    queueMicrotask(() => {
      this.#news = undefined;
      this.#schedule();
      if (!this.#closed) this.#report(news);
    });
    return (this.#news = news);
  }

  get #reviewing() {
    return (this.view?.play?.end?.review?.percent ?? 100) < 100;
  }

  /** Time is measured, never counted in ticks, since a tab in the background gets few of those. */
  catchUp() {
    const now = performance.now();
    const thinks = this.view?.play?.waiting;
    if (this.paused) {
      if (!this.#pauseShown) this.touch();
      this.#pauseShown = true;
      return;
    }
    if (!this.#config.date && this.#date !== today()) this.ask({ op: "date", date: (this.#date = today()) });
    // A review does a piece of work for each tick's worth of time, and more than one would freeze the page.
    this.ask({ op: "advance", ms: this.#reviewing ? busyTick : now - this.#advanced });
    // The computer's search must not be charged to the player's clock.
    this.#advanced = thinks && !this.view?.play?.waiting ? performance.now() : now;
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.#closed || this.paused) return;
    const play = this.view?.play;
    const busy = play?.waiting || play?.top?.clock?.running || play?.bottom?.clock?.running;
    this.#timer = setTimeout(() => this.catchUp(), this.#reviewing ? 0 : busy ? busyTick : quietTick);
  }
}
