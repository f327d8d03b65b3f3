import type { Duel, Event as GameEvent, OpenRequest, Payout, Reply, Request, ServerReply, ServerRequest, Status, View } from "./protocol.js";

export type * from "./protocol.js";

/** The protocol's "open" request, without its op. */
export type Config = Omit<OpenRequest, "op">;

/** What each of the element's events has as its detail. They all bubble. */
export interface Details {
  /** One of these has changed. The first one says that the games are ready. */
  "intermezzo-change": { view: View | null; status: Status; language: string; paused: boolean; duel?: Duel };
  /** Each event of the protocol, whatever its kind. */
  "intermezzo-event": GameEvent;
  "intermezzo-discovered": GameEvent;
  "intermezzo-result": GameEvent;
  /** With the economy "host", it comes again on each visit until you send "paid". */
  "intermezzo-payout": Payout;
  /** It comes before the payouts that it holds. */
  "intermezzo-save": string;
  /** The program, or a file that a game needs, is on its way. With an `error`, the element tries again by itself. */
  "intermezzo-progress": { loaded: number; total: number; error?: string };
  /** The player asks to buy help at a price. Take that and call `grant`, or do neither. */
  "intermezzo-help-wanted": { price: Record<string, number>; grant: () => Promise<boolean> };
  /** The games could not be loaded or opened. After a refused change of the configuration, they go on as they were. */
  "intermezzo-error": Error;
}

export interface IntermezzoGame extends HTMLElement {
  /** An equal one does nothing, and a changed one waits until it ends no game. A save that is new to the element is loaded at once. */
  get config(): Config;
  set config(config: Config | string | null | undefined);
  /** Whether the same save is being played in another browser tab. Let your own game stand still too. */
  readonly paused: boolean;
  /** Sends a request once the games are open. A refusal is in the reply's error. */
  send(request: Exclude<Request | ServerRequest, { op: "open" }>): Promise<Reply & Omit<ServerReply, "payouts">>;
}

type Events = { [Name in keyof Details]: CustomEvent<Details[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "intermezzo-game": IntermezzoGame;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}
