// What the worker does for the page. It holds the game, so no secret need reach the page.

import { exampleText, Game, GamePort, listing, PUBLIC } from "embattle";
import { loadText, preview } from "./preview.js";
import { everything, find, forget, keep, newId } from "./store.js";

/** @import { Port, TableState } from "embattle/table/port.js" */
/** @import { Kept } from "./store.js" */

/** @typedef {{ text: string, isSave: boolean }} Source */
/** @typedef {{ state: TableState } | { warning: string }} News */

/** @param {Source} source */
async function gameOf({ text, isSave }, options = {}) {
  if (isSave) return Game.restore(text);
  using scenario = await loadText(text);
  return new Game(scenario, options);
}

export class Host {
  /** @type {{ kept: Kept, game: Game, port: Port } | null} */
  #open = null;
  /** @type {TableState | null} It is told only once the game is stored. */
  #untold = null;
  #tell;

  /** @param {(news: News) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  async index() {
    return { bundled: listing(), kept: await everything() };
  }

  /** @param {string} name */
  bundledText(name) {
    return exampleText(name);
  }

  /**
   * What both players may know before they begin.
   * @param {Source} source
   */
  async describe(source) {
    using game = await gameOf(source);
    using scenario = game.scenario;
    const { name, description, sides, warnings } = scenario;
    const { steps } = scenario.explain(PUBLIC);
    return { name, description, sides, steps, warnings: source.isSave ? [] : warnings };
  }

  /**
   * @param {Source} source
   * @param {NonNullable<Kept["seats"]>} seats
   * @param {{ seed?: bigint, chance?: "manual" }} options
   */
  async begin(source, seats, options) {
    using game = await gameOf(source, options);
    const id = newId();
    await this.#keep({ id, kind: "game", name: game.scenario.name, text: game.save(), seats });
    return id;
  }

  /** @param {string} id */
  async resume(id) {
    this.leave();
    const kept = await find(id);
    const game = await Game.restore(kept.text);
    const port = new GamePort(game, kept.seats?.viewer ? kept.seats : { shared: true });
    this.#open = { kept, game, port };
    port.watch((state) => {
      this.#untold = state;
    });
    await this.#catchUp();
  }

  leave() {
    this.#open?.game.dispose();
    this.#open = this.#untold = null;
  }

  /** @type {Port["ask"]} */
  async ask(name, argument) {
    try {
      return await this.#playing().port.ask(name, argument);
    } finally {
      await this.#catchUp();
    }
  }

  save() {
    return this.#playing().game.save();
  }

  /** @type {(name: string, text: string, id?: string) => Promise<string>} */
  async keepDraft(name, text, id = newId()) {
    await this.#keep({ id, kind: "draft", name, text });
    return id;
  }

  /** @param {string} id */
  async draft(id) {
    const { kind, name, text } = await find(id);
    if (kind !== "draft") throw new Error("That is a game, and not a scenario.");
    return { name, text };
  }

  preview = preview;
  forget = forget;

  #playing() {
    if (!this.#open) throw new Error("No game is open.");
    return this.#open;
  }

  /** @param {Kept} kept */
  async #keep(kept) {
    const warning = await keep(kept);
    if (warning) this.#tell({ warning });
  }

  async #catchUp() {
    const state = this.#untold;
    if (!state) return;
    this.#untold = null;
    await this.#keep({ ...this.#playing().kept, text: this.save() });
    this.#tell({ state });
  }
}
