// Agrees with the other browser tabs that have the same save on which of them leads. Only that one plays and saves.
//
// The tab in which the player last acted leads, or else the oldest. A leader that hears from a lesser one answers it.
// Tabs know each other by a mark: their storage key, or else the fingerprint of a save that both have had. So two
// players, slots or games on one site stay apart, and the page need not name its save.

/** @import { Payout } from "./api.js" */

/** @typedef {{save?: string, payouts: Payout[]}} Progress */
/** @typedef {Progress & {mark: string, rank: number, page: number}} Letter */

const answerTime = 200;
const page = Math.random();

/** @param {string} text */
export function fingerprint(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (hash * 131 + text.charCodeAt(i)) % 35_184_372_088_777; // a prime near 2 ** 45
  return `${text.length}:${hash}`;
}

export class Siblings {
  leads = true;
  /** @type {Promise<void>} By then a leader has answered. One that is late still gets the lead back. */
  asked = Promise.resolve();

  #channel = new BroadcastChannel("intermezzo-game");
  #rank = -Date.now() - Math.random();
  /** @type {Set<string>} */
  #marks = new Set();
  #mark = "";
  /** @type {string | undefined} */
  #save;
  /** Until a save is known to be kept, an equal one in another tab is chance. */
  #kept;
  #keyed;
  #follow;

  /**
   * @param {{key: string | null, save: string | undefined}} origin The save is "" if the page keeps one, but has none yet.
   * @param {(progress: Progress) => void} follow It hears of each step of the leader's.
   * @param {AbortSignal} signal
   */
  constructor({ key, save }, follow, signal) {
    this.#follow = follow;
    this.#keyed = Boolean(key);
    this.#kept = Boolean(key) || save !== undefined;
    this.#marks.add((this.#mark = key ? `key ${key}` : save ? fingerprint(save) : location.pathname));
    if (!this.#kept) this.#marks.clear();
    this.#channel.onmessage = ({ data }) => this.#read(data);
    signal.addEventListener("abort", () => this.#channel.close());
    this.#post({ payouts: [] });
    if (this.#kept) this.asked = new Promise((resolve) => setTimeout(resolve, answerTime));
  }

  /** Takes the lead, since the player has acted here. */
  lead() {
    const led = this.leads;
    [this.leads, this.#rank] = [true, Math.max(Date.now(), this.#rank + 1)];
    if (!led) this.#post({ payouts: [] });
  }

  /**
   * Tells the others what has happened here. With a storage key, they can read that for themselves.
   * @param {Progress} progress
   */
  tell(progress) {
    if (this.#keyed) return;
    this.#post(progress);
    this.#note(progress.save);
  }

  /** @param {Letter} letter */
  #read({ mark, rank, save, payouts, page: sender }) {
    if (!this.#marks.has(mark) || (sender === page && !this.#keyed)) return;
    this.#kept = true;
    if (this.leads && rank < this.#rank) {
      this.#post({ save: this.#save, payouts: [] }, mark);
      return;
    }
    if (!this.leads && rank < this.#rank && !save) return; // a newcomer asks, and the leader will answer
    [this.leads, this.#rank] = [false, rank];
    this.#note(save);
    this.#follow({ save, payouts });
  }

  /** @param {string | undefined} save */
  #note(save) {
    if (!save) return;
    this.#marks.delete(location.pathname); // a tab that has no save from now on belongs to someone else
    this.#marks.add((this.#mark = fingerprint((this.#save = save))));
  }

  /** @param {Progress} progress */
  #post(progress, mark = this.#mark) {
    if (this.#kept) this.#channel.postMessage({ ...progress, mark, rank: this.#rank, page });
  }
}
