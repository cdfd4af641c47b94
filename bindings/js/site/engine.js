// The page's end of the worker.

import { Relay } from "embattle/table/relay.js";
import { warn } from "./notices.js";

/** @import { Port, TableState } from "embattle/table/port.js" */
/** @import { Host } from "./host.js" */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const relay = new Relay((request) => worker.postMessage(request));

/** @type {((state: TableState) => void) | undefined} */
let onState;

worker.addEventListener("message", ({ data }) => {
  if ("state" in data) onState?.(data.state);
  else if ("warning" in data) warn(data.warning);
  else relay.answer(data);
});
worker.addEventListener("error", () => warn("The library did not start. Try reloading the page."));

/**
 * Calls a method of the worker's Host.
 * @template {keyof Host} Name
 * @param {Name} name
 * @param {Parameters<Host[Name]>} parameters
 * @returns {Promise<Awaited<ReturnType<Host[Name]>>>}
 */
export const ask = (name, ...parameters) => relay.ask(name, parameters);

/**
 * Opens a stored game until the signal says that the player has left.
 * @param {string} id
 * @param {AbortSignal} left
 * @returns {Promise<Port>}
 */
export async function portOf(id, left) {
  /** @type {Relay} */
  const port = new Relay(({ id: request, name, argument }) =>
    relay.ask("ask", [name, argument]).then(
      (answer) => port.answer({ id: request, answer }),
      (error) => port.answer({ id: request, error: error.message }),
    ),
  );
  left.addEventListener("abort", () => {
    onState = undefined;
    ask("leave");
  });
  await ask("leave"); // whatever is still on its way is of another game
  left.throwIfAborted();
  onState = (state) => port.tell(state);
  await ask("resume", id);
  return port;
}
