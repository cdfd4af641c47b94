// What the ports of one game share, when its sides play at separate screens.

import { RuleError } from "./errors.js";
import { sidesWanted, whatHoldsUp } from "./umpire.js";

/** @import { Game } from "./game.js" */

/** @type {WeakMap<Game, Screens>} */
const byGame = new WeakMap();

export class Screens {
  /** @type {Set<() => void>} One for each port that is being watched. */
  updates = new Set();
  /** @type {Map<string, number>} The turn that each side has said it is done with. */
  #doneWith = new Map();

  /** @param {Game} game */
  static of(game) {
    const screens = byGame.get(game) ?? new Screens();
    byGame.set(game, screens);
    return screens;
  }

  /** @type {(side: string, turn: number) => boolean} */
  isReady(side, turn) {
    return this.#doneWith.get(side) === turn;
  }

  /**
   * The turn starts once both sides have asked. The rules are not consulted until then, since they
   * name only the first thing that holds it up, which may be the enemy's secret. A side that they
   * then name must ask again.
   * @param {Game} game
   * @param {string} side
   */
  askForNextTurn(game, side) {
    if (sidesWanted(game, side).includes(side)) {
      const message = `${side} must first answer what it is asked.`;
      throw new RuleError({
        reason: "not_your_turn",
        rule: "G5",
        message,
        obstacle: null,
        amount: null,
      });
    }
    const { turn, phase } = game.view(side);
    if (phase === "setup") game.nextTurn(); // refused in words that hold no secret
    this.#doneWith.set(side, turn);
    if (!game.scenario.sides.every((one) => this.isReady(one, turn))) return;
    const holder = whatHoldsUp(game)?.obstacle?.side ?? side;
    this.#doneWith.delete(holder);
    if (holder !== side) return;
    game.nextTurn();
    this.#doneWith.clear();
  }
}
