// Fetches the files that the program wants in the middle of a request, and shows how far they have come.
// The request stands still meanwhile, so a slow or failed download can change no move and no deal.

import { element, patch } from "./dom.js";
import { dataFiles, messages } from "./generated.js";
import { download, readAll } from "./program.js";

/** @import { Reply } from "./api.js" */
/** @import { Server } from "./go.js" */
/** @import { Wording } from "./languages.js" */
/** @import { Progress } from "./program.js" */

const [firstPause, longestPause] = [500, 8000];
/** A download that brings nothing for so long is begun again. */
const patience = 20_000;

/** @type {Map<string, Uint8Array>} Each is kept for a request that was given up, and is made again. */
const arrived = new Map();

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(progress: Progress) => void} watch
 */
async function fetchFile(name, cache, watch) {
  const file = dataFiles.find((each) => each.name === name);
  if (!file) throw new Error(`the kit has no ${name}`);
  const stalled = new AbortController();
  let timer = 0;
  /** @param {number} loaded */
  const advance = (loaded) => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), patience);
    if (loaded > 0 || cache === "default") watch({ loaded, total: file.size });
  };
  try {
    advance(0);
    return new Uint8Array(await readAll(await download(file.path, file.locate, { cache, signal: stalled.signal }), advance));
  } finally {
    clearTimeout(timer);
  }
}

/** A request that waits for a file. Opening a host throws it, and is to be tried again after its reply. */
export class Waiting extends Error {
  /** @type {Reply} What a caller gets in the meantime. */
  static refusal = { protocol: 1, error: { code: "waiting", message: "a file is on its way" } };

  /**
   * Calls something until it no longer has to wait.
   * @param {() => unknown} attempt
   */
  static async outlast(attempt) {
    for (;;) {
      try {
        return void attempt();
      } catch (error) {
        if (!(error instanceof Waiting)) throw error;
        await error.reply;
      }
    }
  }

  /** @type {(progress: Progress) => void} */
  watch = () => {};
  /** Once this is set, a failed download is not tried again. */
  abandoned = false;

  /**
   * @param {string} name
   * @param {Server["exchange"]} supply
   * @param {(reply: Reply) => Reply} done
   */
  constructor(name, supply, done) {
    super(`${name} is on its way`);
    this.reply = Promise.resolve().then(() => this.#serve(name, supply)).then(done);
  }

  /**
   * @param {string} name
   * @param {Server["exchange"]} supply
   * @returns {Promise<Reply>}
   */
  async #serve(name, supply) {
    for (let pause = firstPause; !this.abandoned; pause = Math.min(2 * pause, longestPause)) {
      try {
        const file = arrived.get(name) ?? (await fetchFile(name, pause === firstPause ? "default" : "reload", (progress) => this.watch(progress)));
        arrived.set(name, file);
        const answer = supply(file);
        if (typeof answer === "string") return JSON.parse(answer);
        if (answer.wants !== name) return await this.#serve(answer.wants, supply);
        arrived.delete(name);
        throw new Error(`the server sent something other than ${name}`);
      } catch (error) {
        this.watch({ loaded: 0, total: 1, error: /** @type {Error} */ (error).message });
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
    return Waiting.refusal;
  }
}

/** The progress bar over an element. */
export class Meter {
  #node = element("div", { id: "meter", role: "status" });
  #root;
  #tell;
  #texts = ["page.fetching", "page.fetching-again"].map((id) => messages[id].text);
  /** @type {Waiting | undefined} */
  #waiting;

  /**
   * @param {ShadowRoot} root
   * @param {(progress: Progress) => void} tell
   */
  constructor(root, tell) {
    this.#root = root;
    this.#tell = tell;
  }

  /** @param {Progress} progress */
  show = (progress) => {
    const text = this.#texts[Number(Boolean(progress.error))];
    patch(this.#node, [element("p", {}, text), element("progress", { max: progress.total, value: progress.loaded, "aria-label": text })]);
    if (!this.#node.isConnected) this.#root.append(this.#node);
    this.#tell(progress);
  };

  hide = () => {
    if (this.#waiting && !this.#root.host.isConnected) this.#waiting.abandoned = true;
    this.#node.remove();
    this.#root.querySelector(".frame")?.removeAttribute("aria-busy");
  };

  /**
   * @param {Waiting} waiting
   * @param {() => Server} create The host that waits cannot translate, so another one does.
   * @param {Wording} wording
   */
  follow(waiting, create, { catalog }) {
    const [server, wanted] = [create(), ["page.fetching", "page.fetching-again"].map((id) => ({ id, ...messages[id] }))];
    server.exchange(JSON.stringify({ op: "open", catalog }));
    this.#texts = JSON.parse(String(server.exchange(JSON.stringify({ op: "say", messages: wanted })))).texts ?? this.#texts;
    server.close();
    this.#root.querySelector(".frame")?.setAttribute("aria-busy", "true");
    (this.#waiting = waiting).watch = this.show;
    waiting.reply.then(() => this.#waiting === waiting && this.hide());
  }
}
