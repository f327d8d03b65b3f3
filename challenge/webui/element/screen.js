// What one element shows. It draws the host's view, and keeps the focus in a sensible place.

import { announce } from "./announce.js";
import { animate } from "./board.js";
import { drawPromotion, drawQuestion, gamesDialog } from "./dialogs.js";
import { button, element, patch } from "./dom.js";
import { messages, style } from "./generated.js";
import { guard } from "./guard.js";
import { wireKeys } from "./keys.js";
import { drawMenu } from "./menu.js";
import { drawIcon, withoutPieces } from "./pieces.js";
import { drawPlay } from "./play.js";
import { wirePointer } from "./pointer.js";

/** @import { Event, Input, View } from "./api.js" */
/** @import { Dialog } from "./dialogs.js" */
/** @import { Host } from "./host.js" */
/** @import { Note } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */

/** The games wait so many milliseconds for a skin. A slower one is put on when it comes. */
const skinPatience = 8000;

const sheet = new CSSStyleSheet();
sheet.replaceSync(style);

function hasGamepad() {
  try {
    return navigator.getGamepads().some(Boolean);
  } catch {
    return false; // an insecure page or a frame may have no right to ask
  }
}

export class Screen {
  /** @type {Host | undefined} */
  host;
  /** @type {Tabs | undefined} */
  tabs;
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {string[]} Those that the game on screen has brought. */
  achievements = [];
  /** @type {import("./skin.js").Outfit | undefined} */
  outfit;
  /** @type {(() => import("./dom.js").Child) | undefined} Those of a gamepad. */
  drawPrompts;
  frame = element("div", { class: "frame", tabindex: -1 });

  #announcer = element("div", { id: "announcer", class: "unseen", role: "log" });
  #takeOver;
  /** @type {{address?: string | null, ready?: Promise<void>, trouble?: string}} */
  #skin = {};
  #guard;
  /** @type {View | null} */
  #drawn = null;
  #layer = "";
  /** @type {Element | null} Where the focus goes back to when the dialog is cancelled. */
  #opener = null;
  /** @type {string | undefined} */
  #dropped;

  /**
   * @param {ShadowRoot} root
   * @param {() => void} takeOver It goes on from what another browser tab has saved.
   */
  constructor(root, takeOver) {
    this.root = root;
    this.#takeOver = takeOver;
    root.adoptedStyleSheets = [sheet];
    root.append(this.frame, this.#announcer);
    this.#guard = guard(root);
    // The focus ring is for keys.
    root.addEventListener("pointerdown", () => this.frame.toggleAttribute("data-pointed", true), true);
    root.addEventListener("keyup", () => this.frame.toggleAttribute("data-pointed", false), true);
    new ResizeObserver(() => {
      this.#showMove();
      this.#showTab();
    }).observe(this.frame);
    wirePointer(this);
    root.addEventListener("pointerdown", () => this.frame.toggleAttribute("data-padded", false), true);
    wireKeys(this);
  }

  /** @param {AbortSignal} signal */
  awaitGamepad(signal) {
    const wire = () => import("./gamepad.js").then(({ wireGamepad }) => wireGamepad(this), () => {});
    addEventListener("gamepadconnected", wire, { signal });
    if (hasGamepad()) wire();
  }

  /** Puts on the skin that the element asks for. With a wrong one, the games go on in their usual look. */
  dress() {
    const { host } = this.root;
    const address = host.hasAttribute("high-contrast") ? null : host.getAttribute("skin");
    if (address === this.#skin.address) return this.#skin.ready;
    const skin = (this.#skin = /** @type {{address: string | null, ready?: Promise<void>, trouble?: string}} */ ({ address }));
    const worn = (async () => {
      let wear;
      try {
        const skins = address ? await import("./skin.js") : undefined;
        const art = await skins?.loadSkin(address ?? "");
        wear = art && (() => skins?.wear(this.root, this.frame, art));
      } catch (error) {
        skin.trouble = /** @type {Error} */ (error).message;
        host.dispatchEvent(new CustomEvent("intermezzo-error", { detail: error, bubbles: true, composed: true }));
      }
      if (skin !== this.#skin) return;
      this.outfit?.takeOff();
      this.outfit = wear?.();
      this.redraw();
    })();
    return (skin.ready = Promise.race([worn, new Promise((resolve) => setTimeout(resolve, skinPatience))]));
  }

  /**
   * Sounds and sparks are no part of the first download, and a game goes on without them.
   * @param {Event[]} events
   */
  #celebrate(events) {
    if (events.some(({ cue }) => cue)) import("./effects.js").then(({ celebrate }) => celebrate(this, events), () => {});
  }

  /** @type {Host["say"]} */
  say = (id, values, count) => this.host?.say(id, values, count) ?? messages[id].text;

  /** @param {Input} input */
  input(input) {
    const lifted = input.control === "pointer-up" || input.control === "pointer-move";
    this.#dropped = lifted ? input.cell : undefined;
    if (input.control === "give-up") this.#opener = this.root.activeElement;
    this.host?.input({ ...input, again: this.#guard.again && !lifted });
  }

  redraw() {
    this.host?.touch();
  }

  /** @param {Dialog | undefined} dialog */
  open(dialog) {
    if (dialog) this.#opener = this.root.activeElement;
    this.dialog = dialog;
    this.redraw();
  }

  /**
   * Closes the dialog for something whose outcome is on the board.
   * @param {() => void} action
   */
  leave(action) {
    this.#opener = null;
    this.open(undefined);
    action();
  }

  /**
   * Lets go of the host, and shows nothing but an error, if there is one.
   * @param {Error} [error]
   */
  clear(error) {
    this.host = this.tabs = this.dialog = undefined;
    this.frame.className = "frame";
    patch(this.frame, error ? [element("p", { class: "notice", role: "alert", lang: "en" }, `${this.say("page.failed")} (${error.message})`)] : []);
  }

  /**
   * @param {Host} host
   * @param {Event[]} events
   */
  draw(host, events) {
    const { view, paused } = host;
    const [before, focused] = [this.#drawn, this.root.activeElement];
    this.#follow(host, events);
    const dialog = !paused && (this.#drawAsked(view) ?? this.dialog?.());
    const top = this.#drawTop(host);
    const stage = view?.play ? drawPlay(this, view, view.play, top) : element("div", { id: "lobby" }, top, this.#drawLobby(host));
    stage.inert = Boolean(dialog);
    for (const part of stage.querySelectorAll("#board-frame, #side, #games, #all-games, #menu, #pending")) part.toggleAttribute("inert", paused);
    this.frame.className = view?.play ? "frame playing" : "frame";
    patch(this.frame, [stage, dialog && element("div", { id: "veil" }, dialog), this.drawPrompts?.()].filter((node) => node instanceof Node));
    this.#drawn = view;

    const layer = [dialog && dialog.id, view?.play?.question?.text, view?.game, Object.keys(view ?? {}).filter((key) => !key.startsWith("notice")), !view?.play?.end, !view?.play?.end?.review, paused].join();
    const changed = layer !== this.#layer || events.some(({ kind }) => kind === "started");
    this.#layer = layer;
    if (changed) this.#guard.changed();
    if (changed && !dialog) this.showBoard();
    if (changed || before?.title !== view?.title) this.#showTab();
    if (focused || (changed && dialog)) this.#placeFocus(focused, changed);
    if (changed || before?.play?.moves?.length !== view?.play?.moves?.length || before?.play?.end?.step !== view?.play?.end?.step) this.#showMove();
    animate(this.root, events, this.#dropped);
    this.#celebrate(events);
    this.#dropped = undefined;
    announce(this.#announcer, host, before, events);
  }

  /**
   * Brings what the screen remembers into line with the host.
   * @param {Host} host
   * @param {Event[]} events
   */
  #follow({ view, language, paused }, events) {
    const ended = events.some(({ kind }) => kind === "end");
    const translated = this.frame.lang !== language;
    if (translated) this.#announcer.replaceChildren();
    this.frame.lang = this.#announcer.lang = language;
    if (ended || paused) this.dialog = undefined; // no result may hide behind it
    if (translated || ended || view?.game !== this.#drawn?.game || events.some(({ kind }) => kind === "started")) {
      this.achievements = events.filter(({ kind }) => kind === "achievement").map(({ text }) => withoutPieces(text));
      this.tabs?.refresh();
    }
    this.tabs?.remember();
  }

  /** @param {View | null} view */
  #drawAsked(view) {
    const { dialog, question } = view?.play ?? {};
    return (dialog && drawPromotion(this, dialog)) ?? (question && !question.aboutBoard ? drawQuestion(this, question) : undefined);
  }

  /** @param {Host} host */
  #drawLobby({ view, status }) {
    if (view) return drawMenu(this, view);
    return status.notice && button({ id: "pending", class: "primary", "data-first": true }, () => this.input({ control: "menu" }), status.notice);
  }

  /** @param {Host} host */
  #drawTop(host) {
    const { tabs, say } = this;
    /** @param {Note | string} note */
    const text = (note) => (typeof note === "string" ? note : say(note.id, note.values));
    /** @type {(id: string, note: Note | string | undefined, action?: HTMLElement) => HTMLElement | undefined} */
    const notice = (id, note, action) => (note ? element("div", { id, class: "notice" }, element("p", {}, text(note)), action) : undefined);
    const dismiss = () => {
      host.warnings = [];
      this.redraw();
    };
    /** @type {Record<string, string | undefined>} As many tabs as possible must fit on a phone. */
    const shortNames = { puzzle: "page.puzzles", "daily-puzzle": "page.daily" };
    return element("div", { id: "top" },
      element("slot", { name: "heading" }),
      tabs && element("div", { id: "games", role: "group", "aria-label": say("page.games") }, ...tabs.games.map(({ id, icon, name }) => {
        const [current, short] = [id === host.view?.game, shortNames[id]];
        return button({ "data-game": id, "aria-current": String(current) }, () => current || tabs.show(id), drawIcon(icon), short ? say(short) : name);
      })),
      tabs && button({ id: "all-games", "aria-label": say("page.games") }, () => this.open(gamesDialog(this, tabs)),
        element("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, element("path", { d: "M5 7h14M5 12h14M5 17h14" }))),
      element("slot", { name: "tools" }),
      element("div", { class: "notices", role: "alert" },
        notice("save-trouble", host.store?.trouble),
        notice("connection-trouble", host.connectionTrouble),
        notice("language-trouble", host.languageTrouble),
        notice("skin-trouble", this.#skin.trouble),
        host.paused
          ? notice("stale", { id: "page.stale" }, button({ id: "take-over", class: "primary" }, this.#takeOver, say("page.take-over")))
          : notice("warnings", host.warnings.map(text).join(" "), button({ id: "dismiss" }, dismiss, say("page.dismiss")))));
  }

  /**
   * @param {Element | null} focused Where the focus was before the drawing.
   * @param {boolean} changed Whether other controls have come.
   */
  #placeFocus(focused, changed) {
    const veil = this.root.getElementById("veil");
    const kept = focused?.isConnected && !focused.closest("[inert]") && !(changed && focused === this.frame);
    if (kept && !focused?.matches("[data-cell]") && !(changed && this.root.getElementById("menu"))) return;
    const opener = !veil && this.#opener?.isConnected ? this.#opener : null;
    if (!veil) this.#opener = null;
    const target = opener ?? (veil ?? this.frame).querySelector('[data-first], [data-cell][tabindex="0"]');
    /** @type {HTMLElement | null} */ (target ?? this.frame)?.focus({ preventScroll: !veil });
  }

  /** Scrolls the board and what is said about it into view. */
  showBoard() {
    for (const node of this.root.querySelectorAll("#game, #side")) node.scrollTop = 0;
  }

  /** Tabs that have no room wrap out of sight. This shows the current one's row, and a button that leads to the rest. */
  #showTab() {
    const row = this.root.getElementById("games");
    if (!row) return;
    this.frame.toggleAttribute("data-crowded", false);
    this.frame.toggleAttribute("data-crowded", row.scrollHeight > row.clientHeight * 1.5);
    const current = /** @type {HTMLElement | null} */ (row.querySelector('[aria-current="true"]'));
    row.scrollTop = current ? current.offsetTop - (row.clientHeight - current.offsetHeight) / 2 : 0;
  }

  /** Scrolls the list of moves, and nothing around it, to the move on the board. */
  #showMove() {
    const list = this.root.getElementById("moves");
    if (!list) return;
    const move = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    list.scrollTop = move ? move.offsetTop - list.clientHeight / 2 : this.host?.view?.play?.end ? 0 : list.scrollHeight;
  }
}
