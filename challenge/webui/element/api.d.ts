import type { Event as GameEvent, OpenRequest, Payout, Reply, Request, Status, View } from "./protocol.js";

export type * from "./protocol.js";

/** The protocol's "open" request, without its op. */
export type Config = Omit<OpenRequest, "op">;

/** What each of the element's events has as its detail. They all bubble. */
export interface Details {
  /** The view, the status or the language has changed. The first one says that the games are ready. */
  "intermezzo-change": { view: View | null; status: Status; language: string };
  /** Each event of the protocol, whatever its kind. */
  "intermezzo-event": GameEvent;
  "intermezzo-discovered": GameEvent;
  "intermezzo-result": GameEvent;
  /** With the economy "host", it comes again on each visit until you send "paid". */
  "intermezzo-payout": Payout;
  /** It comes before the payouts that it holds. */
  "intermezzo-save": string;
  /** The games could not be loaded or opened. */
  "intermezzo-error": Error;
}

export interface IntermezzoGame extends HTMLElement {
  /** Setting it opens the games anew: from its save if it has one, and else from the latest. */
  config: Config;
  /** Sends a request once the games are open. A refusal is in the reply's error. */
  send(request: Exclude<Request, OpenRequest>): Promise<Reply>;
}

type Events = { [Name in keyof Details]: CustomEvent<Details[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "intermezzo-game": IntermezzoGame;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}
