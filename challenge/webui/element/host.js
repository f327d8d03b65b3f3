// One host behind the protocol. It keeps the time and the save, and gathers what the replies bring.

import { messages } from "./generated.js";
import { Waiting } from "./waiting.js";

/** @import { Config, Event, Input, OpenRequest, Payout, Reply, Request, Status, View } from "./api.js" */
/** @import { Server } from "./go.js" */
/** @import { Wording } from "./languages.js" */
/** @import { Siblings } from "./siblings.js" */
/** @import { Note, Store } from "./store.js" */

/** @typedef {{events: Event[], payouts: Payout[], save?: string}} News */

const busyTick = 40;
const quietTick = 200;
/** When the calendar's clock gains more than this on the steady one, the device has slept. */
const shortestSleep = 2000;

const moment = () => ({ steady: performance.now(), calendar: Date.now() });

/**
 * The steady clock stands still while the device sleeps, and the calendar's can be set back.
 * @param {ReturnType<typeof moment>} from
 * @param {ReturnType<typeof moment>} to
 */
function between(from, to) {
  const [steady, calendar] = [to.steady - from.steady, to.calendar - from.calendar];
  return calendar - steady > shortestSleep ? calendar : steady;
}

function today() {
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
  date = today();
  /** While this is set, the player has only looked, so this host can be replaced without loss. */
  looking = false;
  /** Whether a server holds the host; see remote.js. Only then is there a duel, or a connection to lose. */
  remote = false;
  /** @type {import("./api.js").Duel | undefined} */
  duel;
  /** @type {Note | undefined} */
  connectionTrouble;
  /** @type {Waiting | undefined} While a request waits for a file, no other is taken, nothing is drawn and no time passes. */
  waiting;

  #server;
  #siblings;
  #report;
  /** @type {Config} */
  #config = {};
  /** @type {News | undefined} */
  #news;
  /** @type {Set<string>} */
  #offered = new Set();
  /** @type {Map<string, string>} */
  #said = new Map();
  /** @type {string | undefined} The last save that was reported. */
  #reported;
  /** @type {Request | undefined} The page's last word on whether the player is occupied, which no save holds. */
  #busy;
  #advanced = moment();
  #timer = 0;
  #closed = false;
  #pauseShown = false;

  /**
   * @param {Server} server
   * @param {Store | undefined} store
   * @param {Siblings} siblings
   * @param {(news: News) => void} report It is called once for all the replies of one task.
   */
  constructor(server, store, siblings, report) {
    this.#server = server;
    this.#siblings = siblings;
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
    this.date = config.date ?? this.date;
    /** @type {OpenRequest} */
    const request = { ...config, date: this.date, op: "open" };
    const { save } = config;
    this.save = this.#reported = save;
    // Opening can bring events, so it needs the language. If the catalogue is at fault, speak says so.
    const worded = { ...request, catalog: config.catalog ?? wording.catalog };
    let { error } = this.ask({ ...worded, save });
    const refused = error?.code === "bad-config";
    if (refused) ({ error } = this.ask({ ...request, save }));
    if (this.store && (error?.code === "damaged-save" || error?.code === "newer-format")) {
      if (error.code === "newer-format") this.store.giveUp("page.save.newer");
      const name = error.code === "damaged-save" && this.store.setAside();
      if (name) this.warnings.push({ id: "warning.save-damaged", values: { name, error: error.message } });
      this.save = undefined;
      ({ error } = this.ask({ ...(refused ? request : worded), save: undefined }));
    }
    if (this.waiting) throw this.waiting;
    if (error) {
      this.close();
      throw new Error(error.message, { cause: error });
    }
    if (refused) this.speak(wording);
    else this.#noteLanguage(wording, wording.error); // reading the catalogue again would delay the start
  }

  /**
   * Goes on where a host with other settings is. It reports false if that would end or lose one of its games.
   * @param {Host} old
   */
  succeed(old) {
    const [before, after] = [old, this].map((host) => host.ask({ op: "games" }).games ?? []);
    const lost = before.some(({ id, unfinished }) => unfinished && after.some((game) => game.id === id && !game.unfinished));
    if (lost || this.touch().events.some(({ kind }) => kind === "end")) return false;
    [this.looking, this.warnings, this.#advanced] = [old.looking, [...old.warnings, ...this.warnings], old.#advanced];
    // What the old host has not reported yet, this one does.
    const [news, unreported] = [this.touch(), old.touch()];
    news.events.unshift(...unreported.events);
    news.payouts = [...unreported.payouts, ...news.payouts.filter(({ id }) => !old.#offered.has(id))];
    this.#reported = old.#reported;
    if (old.#busy) this.ask(old.#busy);
    if (old.view && !old.view.play && !this.view) this.ask({ op: "input", input: { control: "menu" } });
    return true;
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#server.close();
  }

  /** Whether the player has gone on in another browser tab, so that this one takes no input. */
  get paused() {
    return (this.store?.overtaken ?? false) || !(this.#siblings.leads || this.looking);
  }

  /** Whether what happens here is saved and paid. */
  get #counts() {
    return this.#siblings.leads && !this.paused;
  }

  /** A browser tab that the player has only opened, beside or behind another, must not lose their game on time. */
  get #runsClock() {
    return this.#counts && !(this.looking && document.hidden);
  }

  get pagePays() {
    return this.#config.economy === "host";
  }

  /** @param {Wording} wording */
  speak(wording) {
    if (this.waiting) {
      this.waiting.reply.then(() => this.speak(wording));
      return;
    }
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
    const text = this.#said.get(request) ?? /** @type {string} */ (JSON.parse(String(this.#server.exchange(request))).texts[0]);
    this.#said.set(request, text);
    return text;
  };

  /**
   * Sends a request without letting time pass.
   * @param {Request} request
   * @returns {Reply}
   */
  ask(request) {
    const answer = this.waiting ?? this.#server.exchange(JSON.stringify(request));
    if (typeof answer === "string") return this.#take(request, JSON.parse(answer));
    if (!(answer instanceof Waiting)) {
      this.touch();
      this.waiting = new Waiting(answer.wants, (file) => this.#server.exchange(file), (reply) => {
        [this.waiting, this.#advanced] = [undefined, moment()];
        if (request.op === "open") this.close(); // another host opens, now that the file is there
        this.touch();
        return this.#take(request, this.#closed ? Waiting.refusal : reply);
      });
      this.onwait?.(this.waiting);
    }
    return Waiting.refusal;
  }

  /** @type {((waiting: Waiting) => void) | undefined} */
  onwait;

  /**
   * @param {Request} request
   * @param {Reply} reply
   */
  #take(request, reply) {
    const { view, status, save, events = [] } = reply;
    const payouts = reply.payouts?.filter(({ id }) => !this.#offered.has(id)) ?? [];
    if (request.op === "busy") this.#busy = request;
    if (request.op === "language") this.#said.clear();
    else if (view === undefined && !status && !save && events.length + payouts.length === 0) return reply;

    const news = this.touch();
    if (view !== undefined) this.view = view;
    this.status = status ?? this.status;
    news.events.push(...events);
    this.warnings.push(...events.filter(({ kind }) => kind === "warning").map(({ text }) => text));
    this.save = save ?? this.save;
    if (request.op === "input" && (save || (view?.play && !view.play.end && request.input.control !== "flip"))) this.act();
    if (!this.#counts) return reply; // the other tab's save knows nothing of these payouts
    for (const { id } of payouts) this.#offered.add(id);
    news.payouts.push(...payouts);
    return reply;
  }

  /** Notes that the player has done more than look, which makes this the browser tab that plays. */
  act() {
    if (this.paused) return;
    this.looking = false;
    this.#siblings.lead();
  }

  /**
   * Sends a request at the present moment, so that the time before it counts for whoever was to move.
   * @param {Request} request
   */
  send(request) {
    this.catchUp();
    return this.ask(request);
  }

  /**
   * Sends a request once no other waits, and returns its reply even if that needs a file.
   * @param {Request} request
   */
  async sendPatiently(request) {
    if (request.op !== "say") this.catchUp();
    while (this.waiting) await this.waiting.reply;
    const reply = this.ask(request);
    return /** @type {Waiting | undefined} */ (this.waiting)?.reply ?? reply;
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
    queueMicrotask(async () => {
      while (this.waiting) await this.waiting.reply;
      this.#news = undefined;
      this.#schedule();
      if (this.#closed) return;
      if (this.#counts && this.save !== this.#reported) news.save = this.#reported = this.save;
      this.#report(news);
    });
    return (this.#news = news);
  }

  get #reviewing() {
    return (this.view?.play?.end?.review?.percent ?? 100) < 100;
  }

  /** Time is measured, never counted in ticks, since a tab in the background gets few of those. */
  catchUp() {
    if (this.#closed || this.waiting) return;
    const now = moment();
    const thinks = this.view?.play?.waiting;
    if (this.paused) {
      if (!this.#pauseShown) this.touch();
      this.#pauseShown = true;
      return;
    }
    if (!this.#config.date && this.date !== today()) {
      this.ask({ op: "date", date: (this.date = today()) });
      this.touch();
    }
    // A review does a piece of work for each tick's worth of time, and more than one would freeze the page.
    if (this.#reviewing) this.ask({ op: "advance", ms: busyTick });
    else if (thinks || this.#runsClock) this.ask({ op: "advance", ms: between(this.#advanced, now) });
    // The computer's search must not be charged to the player's clock.
    this.#advanced = thinks && !this.view?.play?.waiting ? moment() : now;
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
