// A port whose game is at the far end of some channel: in a worker, a kernel or a server.

/** @import { Port, TableState } from "./port.js" */

/**
 * @typedef {{ id: string, name: string, argument: unknown }} Request
 * @typedef {{ id: string, answer?: unknown, error?: string }} Reply
 */

/** @implements {Port} */
export class Relay {
  /** @type {Map<string, { resolve: (answer: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  /** @type {Set<(state: TableState) => void>} */
  #listeners = new Set();
  /** @type {TableState | undefined} */
  #state;
  // Several pages may share one channel, and each hears every reply.
  #name = Math.random().toString(36).slice(2);
  #sent = 0;
  #send;

  /** @param {(request: Request) => unknown} send If it throws or rejects, so does the request. */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {string} name
   * @param {unknown} argument
   * @returns {Promise<any>}
   */
  ask(name, argument) {
    return new Promise((resolve, reject) => {
      const id = `${this.#name}-${this.#sent++}`;
      this.#waiting.set(id, { resolve, reject });
      const send = async () => this.#send({ id, name, argument });
      send().catch((error) => this.answer({ id, error: `That was not sent. ${error}` }));
    });
  }

  /** @type {Port["watch"]} */
  watch(listener) {
    this.#listeners.add(listener);
    if (this.#state) listener(this.#state);
    return () => this.#listeners.delete(listener);
  }

  /** @param {Reply} reply From the far end. */
  answer({ id, answer, error }) {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error === undefined) waiting?.resolve(answer);
    else waiting?.reject(new Error(error));
  }

  /** @param {TableState} state From the far end. */
  tell(state) {
    this.#state = state;
    for (const listener of this.#listeners) listener(state);
  }
}
