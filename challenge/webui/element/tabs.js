// The element's other way to offer games: a tab for each, which always has a game on the board.

/** @import { GameInfo, PastGame, Ticket } from "./api.js" */
/** @import { Host } from "./host.js" */

/**
 * @typedef {object} Place How the player left a tab. The save holds none of this.
 * @property {string} id The ticket's.
 * @property {boolean} [flipped]
 * @property {number} [step] It is set for a finished game.
 * @property {boolean} [reviewed]
 */

/** @typedef {{tier?: string, options?: Record<string, string>}} Terms */

export class Tabs {
  /** @type {GameInfo[]} */
  games = [];
  /** @type {Ticket | undefined} That of the game on screen. */
  ticket;
  /** @type {{game?: string, places: Record<string, Place | undefined>}} */
  #memory = { places: {} };
  #host;
  #key;
  #date;

  /**
   * @param {Host} host
   * @param {Tabs} [before] Those of the host that it replaces.
   */
  constructor(host, before) {
    this.#host = host;
    this.#date = host.date;
    if (before) this.#memory = before.#memory;
    this.#key = host.store && `${host.store.key}.screen`;
    try {
      if (this.#key) Object.assign(this.#memory, JSON.parse(sessionStorage.getItem(this.#key) ?? "{}"));
    } catch {
      // The games open as they were saved.
    }
    this.refresh();
    if (host.view?.list?.welcome) return;
    const wanted = [this.#memory.game, host.view?.game, this.history()[0]?.ticket.game, this.games[0].id];
    this.show(wanted.find((game) => this.games.some(({ id }) => id === game)) ?? "");
  }

  /** The kind of game on screen. */
  get game() {
    return this.games.find(({ id }) => id === this.#host.view?.game) ?? this.games[0];
  }

  refresh() {
    if (this.#host.waiting) return void this.#host.waiting.reply.then(() => this.refresh());
    this.games = this.#host.ask({ op: "games" }).games ?? [];
    this.ticket = this.#host.ask({ op: "record" }).record?.ticket;
  }

  /**
   * @param {string} [game]
   * @returns {PastGame[]}
   */
  history(game) {
    return this.#host.ask({ op: "history", game }).history ?? [];
  }

  /**
   * The terms of the player's latest game of a kind, whichever one is on screen.
   * @param {string} game
   * @returns {Terms}
   */
  latestTerms(game) {
    const ticket = this.games.find(({ id }) => id === game)?.unfinished ?? this.history(game)[0]?.ticket;
    return { tier: ticket?.tier, options: ticket?.options };
  }

  /**
   * Brings a tab back as it was left, or else with the game under way, the last one, or a first.
   * @param {string} game
   */
  show(game) {
    const host = this.#host;
    const place = this.#memory.places[game];
    const past = this.history(game).map(({ ticket }) => ticket);
    /** @param {Ticket | undefined} ticket */
    const showPast = (ticket) => ticket && !this.#isOutdated(ticket) && !host.send({ op: "past", id: ticket.id }).error;
    const resume = () => !host.send({ op: "resume", game }).error && this.#isWorthResuming();
    const shown = (place?.step !== undefined && showPast(past.find(({ id }) => id === place.id))) || resume() || showPast(past[0]);
    if (!shown && !host.waiting) this.#go({ op: "start", game, practice: this.#beginsWithStake(game) });
    if (host.waiting) return void host.waiting.reply.then(() => this.show(game)); // which finds the game that has come
    this.refresh();
    if (!place || place.id !== this.ticket?.id) return;
    if (Boolean(place.flipped) !== Boolean(host.view?.play?.flipped)) host.input({ control: "flip" });
    if (place.reviewed) host.input({ control: "review" });
    if (place.step !== undefined) host.input({ control: "seek", index: place.step });
  }

  /** @param {Ticket | undefined} ticket */
  #isOutdated(ticket) {
    return Boolean(ticket?.game.startsWith("daily-")) && ticket?.date !== this.#host.date;
  }

  /** An earlier day's puzzle gives way to today's, unless the player has begun it. */
  #isWorthResuming() {
    const { record } = this.#host.ask({ op: "record" });
    return !this.#isOutdated(record?.ticket) || Boolean(record?.actions?.length);
  }

  /** Brings the new day's puzzle after midnight, and calls any other day's by its date. */
  followDate() {
    const host = this.#host;
    const game = this.ticket?.game;
    if (game && this.#date !== host.date && this.#isOutdated(this.ticket) && !host.paused) this.show(game);
    this.#date = host.date;
    if (!host.view?.play || !this.#isOutdated(this.ticket)) return;
    host.view.play.tierLabel = new Date(`${this.ticket?.date}T00:00`).toLocaleDateString(host.language, { dateStyle: "medium" });
  }

  /**
   * Looking at a tab is no consent to a wager, so such a first game is practice.
   * @param {string} game
   */
  #beginsWithStake(game) {
    const { tiers = [], defaultTier } = this.games.find(({ id }) => id === game) ?? {};
    const tier = tiers.find(({ id }) => id === defaultTier) ?? tiers[0];
    return Object.values(tier?.loss ?? {}).some((amount) => amount < 0);
  }

  /** @param {Terms} terms */
  start({ tier, options }) {
    this.#host.act();
    this.#go({ op: "start", game: this.game.id, tier, options });
  }

  resume() {
    this.#go({ op: "resume", game: this.game.id });
  }

  /** @param {string} id */
  openPast(id) {
    this.#go({ op: "past", id });
  }

  /** @param {import("./api.js").Request} request */
  #go(request) {
    const { error } = this.#host.send(request);
    /** @param {{message: string} | undefined} refusal */
    const warn = (refusal) => refusal && this.#host.warnings.push({ id: "page.failed-command", values: { error: refusal.message } });
    if (this.#host.waiting) this.#host.waiting.reply.then((reply) => warn(reply.error));
    else warn(error);
    this.#host.touch();
    this.refresh();
  }

  /** Notes what is on screen, for the way back to this tab and for a reload. */
  remember() {
    const play = this.#host.view?.play;
    if (!play || !this.ticket) return;
    const { id, game } = this.ticket;
    this.#memory.game = game;
    this.#memory.places[game] = { id, flipped: play.flipped, step: play.end?.step, reviewed: Boolean(play.end?.review) };
    try {
      if (this.#key) sessionStorage.setItem(this.#key, JSON.stringify(this.#memory));
    } catch {
      // It lasts for this visit. The store has a notice about storage that fails.
    }
  }

  download() {
    const { file } = this.#host.ask({ op: "export" });
    if (!file) return;
    const link = Object.assign(document.createElement("a"), { download: file.name });
    link.href = URL.createObjectURL(new Blob([file.text], { type: file.mediaType }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}
