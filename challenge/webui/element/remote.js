// A host that the studio's server holds. It draws what the server sends, and only counts the clocks down itself.

import { messages } from "./generated.js";
import { Host } from "./host.js";
import { Socket } from "./socket.js";

/** @import { Input, Request, ServerReply, ServerRequest } from "./api.js" */
/** @import { News } from "./host.js" */
/** @import { Wording } from "./languages.js" */
/** @import { Siblings } from "./siblings.js" */

const placeholders = /\{(\w+)\}/g;

/** It takes the place of the WebAssembly, and has nothing to say. */
export const noProgram = { exchange: () => "{}", close() {} };

/** @param {number} left In milliseconds. */
function clockText(left) {
  const seconds = Math.ceil(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  const pair = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  return hours > 0 ? `${hours}:${pair(minutes)}:${pair(seconds)}` : `${minutes}:${pair(seconds)}`;
}

/** A guest's token is kept in localStorage, or for this visit alone where that is blocked. */
class Guest {
  /** @type {string | undefined} */
  #token;
  #key;

  /** @param {URL} server */
  constructor(server) {
    this.#key = `intermezzo.guest ${server.host}${server.pathname}`;
    try {
      this.#token = localStorage.getItem(this.#key) ?? undefined;
    } catch { /* blocked */ }
  }

  get token() {
    return this.#token;
  }

  set token(token) {
    this.#token = token;
    try {
      localStorage.setItem(this.#key, token ?? "");
    } catch { /* blocked */ }
  }
}

export class RemoteHost extends Host {
  /** @override */
  remote = true;

  #socket;
  /** @type {Guest} */
  #guest;
  /** @type {Element} */
  #element;
  #wanted = "en";
  /** @type {Record<string, string>} The element's messages in the host's language, with their arguments left open. */
  #patterns = {};
  #learnt = false;
  #viewed = 0;
  #tick = 0;

  /**
   * @param {Element} element It has the attributes "server" and "token".
   * @param {Siblings} siblings
   * @param {string} language
   * @param {(news: News) => void} report
   * @param {(error: Error) => void} fail It hears that the server has turned the player away.
   */
  constructor(element, siblings, language, report, fail) {
    super(noProgram, undefined, siblings, report);
    const url = new URL(element.getAttribute("server") || "play", document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    [this.#element, this.#guest, this.#wanted] = [element, new Guest(url), language];
    this.#socket = new Socket(url, {
      opening: () => ({ op: "open", token: element.getAttribute("token") || this.#guest.token, language: this.#wanted }),
      hear: (reply) => this.#hear(reply),
      connected: (connected) => {
        this.connectionTrouble = connected ? undefined : { id: "remote.reconnecting" };
        if (connected && !this.#learnt) this.#learnWords();
        this.touch();
      },
      turnedAway: ({ error }) => {
        const wasGuest = error?.code === "unauthorized" && !element.getAttribute("token") && Boolean(this.#guest.token);
        if (wasGuest) this.#guest.token = undefined; // the server no longer knows them
        else fail(new Error(error?.message, { cause: error }));
        return wasGuest;
      },
    });
  }

  /** @override */
  close() {
    super.close();
    clearTimeout(this.#tick);
    this.#socket.close();
  }

  /** @override */
  get paused() {
    return false; // every device may play
  }

  /** @param {Request | ServerRequest} request */
  request(request) {
    return this.#socket.send(request);
  }

  /**
   * What is pressed while there is no connection is dropped, since the board may have changed by its return.
   * @override
   * @param {Input} input
   */
  input(input) {
    if (this.#socket.connected) this.request({ op: "input", input });
  }

  /**
   * @override
   * @param {Wording} wording
   */
  speak({ tag }) {
    this.request({ op: "language", language: (this.#wanted = tag) });
    this.#learnWords();
  }

  async #learnWords() {
    this.#learnt = true;
    const [language, ids] = [this.#wanted, Object.keys(messages)];
    const leftOpen = (/** @type {string} */ text) => Object.fromEntries([...text.matchAll(placeholders)].map(([whole, name]) => [name, whole]));
    // The few plurals that are shown without tabs read alike for every count.
    const { texts = [] } = await this.request({ op: "say", messages: ids.map((id) => ({ id, ...messages[id], arguments: leftOpen(messages[id].text) })) });
    [this.language, this.#patterns] = [language, Object.fromEntries(texts.map((text, index) => [ids[index], text]))];
    this.touch();
  }

  /**
   * @override
   * @type {Host["say"]}
   */
  say = (id, values, count) => (this.#patterns[id] ?? messages[id].text).replace(placeholders, (_, name) => values?.[name] ?? String(count));

  /** @param {ServerReply} reply */
  #hear({ view, status, duel, token, events = [] }) {
    if (token && !this.#element.getAttribute("token")) this.#guest.token = token;
    if (view === undefined && !status && events.length === 0) return;
    if (view !== undefined) [this.view, this.duel, this.#viewed] = [view, duel, performance.now()];
    this.status = status ?? this.status;
    this.warnings.push(...events.filter(({ kind }) => kind === "warning").map(({ text }) => text));
    this.touch().events.push(...events);
    this.#countDown();
  }

  #countDown() {
    clearTimeout(this.#tick);
    const { top, bottom } = this.view?.play ?? {};
    const clock = [top?.clock, bottom?.clock].find((each) => each?.running);
    if (!clock) return;
    const left = Math.max(clock.left - (performance.now() - this.#viewed), 0);
    clock.text = clockText(left);
    this.touch();
    if (left > 0) this.#tick = setTimeout(() => this.#countDown(), (left % 1000) + 5);
  }

  /** @override */
  catchUp() {} // the server keeps the time
}
