// A WebSocket to the studio's server that comes back by itself. It then sends again whatever has had no
// answer, under the same ID, so that it acts once.

/** @import { Request, ServerReply, ServerRequest } from "./api.js" */

const firstPause = 250;
const longestPause = 5000;
/** A server that leaves a request unanswered for this long is taken to be gone. */
const patience = 10_000;
/** After this much silence, a request finds out whether the network is still there. */
const longestSilence = 25_000;

/**
 * @typedef {object} Listener
 * @property {() => ServerRequest} opening Returns the "open" request.
 * @property {(reply: ServerReply) => void} hear It gets every reply and push, in order.
 * @property {(connected: boolean) => void} connected
 * @property {(reply: ServerReply) => boolean} turnedAway Reports whether to try again after a refused "open".
 */

export class Socket {
  connected = false;

  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, {message: string, resolve: (reply: ServerReply) => void}>} */
  #unanswered = new Map();
  #prefix = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  #sent = 0;
  #pause = firstPause;
  #timer = 0;

  /**
   * @param {URL} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    this.reconnect();
  }

  reconnect() {
    this.close();
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.opening()));
    socket.onmessage = ({ data }) => this.#read(JSON.parse(data));
    socket.onclose = () => this.#lose();
    this.#after(patience, () => this.#lose());
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.connected] = [undefined, false];
  }

  /**
   * @param {Request | ServerRequest} request
   * @returns {Promise<ServerReply>}
   */
  send(request) {
    const id = `${this.#prefix}.${++this.#sent}`;
    const message = JSON.stringify({ ...request, request: id });
    if (this.connected) this.#socket?.send(message);
    if (this.connected && this.#unanswered.size === 0) this.#after(patience, () => this.#lose());
    return new Promise((resolve) => this.#unanswered.set(id, { message, resolve }));
  }

  /**
   * @param {number} wait
   * @param {() => void} action It takes the place of the one before.
   */
  #after(wait, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, wait);
  }

  #lose() {
    this.close();
    this.#listener.connected(false);
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.reconnect()); // so that not all come back at once
    this.#pause = Math.min(2 * this.#pause, longestPause);
  }

  /** @param {ServerReply} reply */
  #read(reply) {
    const [opens, code] = [!this.connected, reply.error?.code];
    if (code === "unavailable" || (code && opens)) {
      if (code === "unavailable" || code === "too-many" || this.#listener.turnedAway(reply)) this.#lose();
      else this.close();
      return;
    }
    this.#listener.hear(reply);
    this.#unanswered.get(reply.request ?? "")?.resolve(reply);
    this.#unanswered.delete(reply.request ?? "");
    if (this.#unanswered.size > 0) this.#after(patience, () => this.#lose());
    else this.#after(longestSilence, () => this.send({ op: "view" }));
    if (!opens) return;
    [this.connected, this.#pause] = [true, firstPause];
    for (const { message } of this.#unanswered.values()) this.#socket?.send(message);
    this.#listener.connected(true);
  }
}
