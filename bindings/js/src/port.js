// A game as <embattle-table> needs it.

import { expected, flag, oneOf, only } from "./arguments.js";
import { InputError } from "./errors.js";
import { Game } from "./game.js";
import { DEFAULT_BOT } from "./indices.js";
import { Screens } from "./screens.js";
import {
  chanceDue,
  inBattle,
  isChance,
  isSettingAsideItsOwn,
  nextTurnFor,
  playFor,
  sidesWanted,
  takeBack,
  whatHoldsUp,
} from "./umpire.js";
import { PUBLIC, UMPIRE } from "./viewers.js";

/** @import { Action, Prompt } from "../embattle.js" */
/** @import { Port, Requests, TableState } from "embattle/table/port.js" */
/** @import { Viewer } from "./types.js" */

/**
 * It gives a table only what its viewer knows. A side that plays another person at a screen of its
 * own can act only for itself; one that plays a bot, or shares a screen, also does what an umpire would.
 * @implements {Port}
 */
export class GamePort {
  /** @type {Set<(state: TableState) => void>} */
  #listeners = new Set();
  /** @type {Viewer} */
  #viewer;
  /** @type {string | null} At a shared screen, who has been sent for. */
  #awaited = null;
  /** @type {Map<Viewer, number>} The turn in which each side last had a shared screen. */
  #lastSat = new Map();
  /** @type {string | null} Who took the last action, until the screen changes hands. */
  #actor = null;
  /** What the listeners were last told, as JSON. */
  #told = "";
  #game;
  #screens;
  #shared;
  #bot;
  #botsSide;
  #lastTurn;

  /**
   * Give a `viewer`, or `shared` for two people at one screen. With `against`, that bot plays the
   * viewer's enemy.
   * @param {Game} game
   * @param {{ viewer?: Viewer, against?: string, shared?: boolean }} options
   */
  constructor(game, options) {
    if (!(game instanceof Game)) throw expected("a Game", game, "game");
    const { viewer, against, shared = false } = only(options ?? {}, "viewer", "against", "shared");
    if (flag(shared, "shared") !== (viewer === undefined)) {
      throw new InputError(
        "give a viewer, or else shared: true for two people at one screen",
        "viewer",
      );
    }
    if (against !== undefined && typeof viewer !== "string") {
      throw new InputError("a bot can play only against a side, so name one", "viewer");
    }
    this.#game = game;
    this.#lastTurn = game.scenario.toJSON().ends_after;
    this.#screens = Screens.of(game);
    this.#shared = shared;
    this.#viewer = viewer ?? PUBLIC;
    game.prompts(this.#viewer); // refuses an unknown side before the bot does anything
    this.#bot = against ?? DEFAULT_BOT;
    this.#botsSide = against === undefined ? null : this.#enemy();
    this.refresh();
  }

  /** @type {Port["ask"]} */
  async ask(name, argument) {
    const names = Object.keys(this.#answers);
    oneOf(name, "request", names);
    return /** @type {(argument: unknown) => any} */ (this.#answers[name])(argument);
  }

  /** @type {Port["watch"]} */
  watch(listener) {
    const state = this.#state();
    if (!this.#listeners.size) this.#told = JSON.stringify(state);
    listener(state);
    this.#listeners.add(listener);
    this.#screens.updates.add(this.#update);
    return () => {
      this.#listeners.delete(listener);
      if (!this.#listeners.size) this.#screens.updates.delete(this.#update);
    };
  }

  /**
   * Call this on any one of a game's ports after changing the game by other means. This port's bot
   * then has its go, and all of them are brought up to date.
   */
  refresh() {
    try {
      if (this.#botsSide) playFor(this.#game, this.#botsSide, this.#bot);
    } finally {
      if (this.#shared) this.#sendForWhoIsWanted();
      for (const update of this.#screens.updates) update();
    }
  }

  // What the viewer cannot see changes nothing here, so he is not even told that it happened.
  #update = () => {
    const told = JSON.stringify(this.#state());
    if (told === this.#told) return;
    this.#told = told;
    for (const listener of this.#listeners) {
      try {
        listener(JSON.parse(told));
      } catch (error) {
        console.error(error); // the action stands, and the others must still hear of it
      }
    }
  };

  /** @type {{ [Name in keyof Requests]: (argument: Requests[Name][0]) => Requests[Name][1] }} */
  #answers = {
    check: (action) => this.#game.check(this.#viewer, action),
    footprint: (action) => this.#game.footprint(this.#viewer, /** @type {any} */ (action)),
    nearest: (action) => this.#game.nearest(this.#viewer, /** @type {any} */ (action)),
    outline: (action) => this.#game.outline(this.#viewer, /** @type {any} */ (action)),
    suggest: (side) => this.#game.suggest(this.#own(side), { bot: this.#bot }),
    odds: (turns) => this.#sides().map((side) => this.#game.odds(this.#viewer, { side, turns })),
    rules: () => this.#game.scenario.explain(this.#viewer),
    apply: (action) => this.#change(() => this.#apply(action)),
    autoplay: (side) => this.#change(() => playFor(this.#game, this.#own(side), this.#bot)),
    undo: () => this.#change(() => this.#undo()),
    sit: (side) => this.#change(() => this.#sit(side)),
  };

  /** @param {() => void} act */
  #change(act) {
    act();
    this.refresh();
    return null;
  }

  /** @param {Action} action */
  #apply(action) {
    const game = this.#game;
    const side = this.#side();
    if (isChance(action?.do) && this.#chance()) game.apply(UMPIRE, action);
    else if (side && action?.do === "next_turn") this.#nextTurn(side);
    else if (side && isSettingAsideItsOwn(game, side, action))
      game.apply(UMPIRE, { ...action, side });
    else game.apply(this.#viewer, action);
    this.#actor = side;
  }

  /** @param {string} side */
  #nextTurn(side) {
    if (this.#isApart()) this.#screens.askForNextTurn(this.#game, side);
    else nextTurnFor(this.#game, side, this.#botsSide);
  }

  /** Whether the other side, if it is played at all, is played somewhere else. */
  #isApart() {
    return !this.#shared && !this.#botsSide && this.#viewer !== UMPIRE;
  }

  #undo() {
    if (this.#isApart()) return this.#game.undo(this.#viewer);
    // Between two players, one may regret what he has just done, but not unpick the other's play.
    if (this.#awaited && !this.#actor) throw new InputError(`Hand over to ${this.#awaited} first.`);
    takeBack(this.#game, this.#side(), this.#botsSide);
    if (this.#awaited) this.#awaited = this.#actor;
    this.#actor = null;
  }

  /** @param {string} side */
  #sit(side) {
    if (side === this.#awaited) [this.#viewer, this.#awaited] = [side, null];
    else if (side === this.#next()) [this.#viewer, this.#awaited] = [PUBLIC, side];
    else throw new InputError(`It is not for ${side} to take the screen.`);
    this.#actor = null;
  }

  #sendForWhoIsWanted() {
    const game = this.#game;
    const wanted = sidesWanted(game);
    const current = this.#side() ?? this.#awaited;
    if (wanted.length ? !wanted.includes(current ?? "") : !current && !chanceDue(game)) {
      this.#viewer = PUBLIC;
      this.#awaited = wanted[0] ?? game.scenario.sides[0];
    } else if (!wanted.length && chanceDue(game)) {
      this.#awaited = null;
    }
    if (!chanceDue(game)) this.#lastSat.set(this.#viewer, game.view(PUBLIC).turn);
  }

  // Each side is sent for in every turn, so that being sent for tells the other nothing.
  #next() {
    const game = this.#game;
    if (!this.#shared || !this.#side() || !inBattle(game)) return null;
    const { turn } = game.view(PUBLIC);
    const seen = !turn || this.#lastSat.get(this.#enemy()) === turn;
    const isDue = whatHoldsUp(game)?.obstacle?.side === this.#enemy();
    return (isDue || !seen) && !sidesWanted(game).length ? this.#enemy() : null;
  }

  #side() {
    return typeof this.#viewer === "string" ? this.#viewer : null;
  }

  #sides() {
    return this.#game.scenario.sides.filter((side) => [side, UMPIRE].includes(this.#viewer));
  }

  #enemy() {
    return this.#game.scenario.sides.find((side) => side !== this.#viewer) ?? "";
  }

  /** @param {string} side */
  #own(side) {
    if (this.#sides().includes(side)) return side;
    throw new InputError(`This table does not play for ${side}.`);
  }

  /**
   * The card or roll that the viewer may give. A side's dice are its own, but a bot has no hands.
   * @returns {Prompt | undefined}
   */
  #chance() {
    const prompt = chanceDue(this.#game);
    if (!prompt || (this.#viewer === PUBLIC && !this.#shared)) return undefined;
    if (!prompt.side || this.#sides().includes(prompt.side)) return prompt;
    if (!("dice" in prompt)) return this.#isApart() ? undefined : prompt;
    if (prompt.side !== this.#botsSide) return undefined;
    const { side, dice, count } = prompt;
    return { side, do: ["roll"], purpose: "arrival", group: null, dice, count };
  }

  /** @returns {TableState} */
  #state() {
    const game = this.#game;
    const viewer = this.#viewer;
    const chance = this.#chance();
    const view = game.view(viewer);
    return {
      name: game.scenario.name,
      side: this.#side(),
      umpire: viewer === UMPIRE,
      prompts: chance ? [chance] : game.prompts(viewer),
      view,
      scene: game.scene(viewer),
      svg: game.svg(viewer),
      story: game.story(viewer),
      bots: this.#sides(),
      last: view.turn === this.#lastTurn,
      awaited: this.#awaited,
      next: this.#next(),
      ready: this.#screens.isReady(this.#side() ?? "", view.turn),
    };
  }
}
