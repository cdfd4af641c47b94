// The umpire's part at a table: who is wanted, what the bot does, and what is taken back.

import { InputError, RuleError } from "./errors.js";
import { PUBLIC, UMPIRE } from "./viewers.js";

/** @import { Action, Prompt, SetAsideAction } from "../embattle.js" */
/** @import { Game } from "./game.js" */
/** @import { Refusal, Viewer } from "./types.js" */

/** @type {(verb: string) => boolean} */
export const isChance = (verb) => verb === "card" || verb === "roll";

/** @type {(game: Game) => Prompt | undefined} */
export const chanceDue = (game) => game.prompts(UMPIRE).find((prompt) => isChance(prompt.do[0]));

/**
 * The sides without which the game cannot go on. Ready reserves may wait.
 * @param {Game} game
 * @param {Viewer} [viewer] Who is to know it.
 */
export function sidesWanted(game, viewer = UMPIRE) {
  const chance = chanceDue(game);
  if (chance) return chance.do[0] === "roll" && chance.side ? [chance.side] : [];
  const { phase, units } = game.view(viewer);
  const holdsUp = (/** @type {Prompt} */ prompt) =>
    phase === "setup" ||
    prompt.do[0] !== "place" ||
    units.some(({ side, status }) => side === prompt.side && status === "unplaced");
  return game
    .prompts(viewer)
    .flatMap((prompt) => (prompt.side && holdsUp(prompt) ? [prompt.side] : []));
}

/**
 * Plays a side for as long as the game waits on it. What has no room is given up.
 * @param {Game} game
 * @param {string} side
 * @param {string} bot
 */
export function playFor(game, side, bot) {
  for (;;) {
    try {
      return game.autoplay({ bot, side });
    } catch (error) {
      const stuck = error instanceof RuleError && error.reason === "no_room" && error.obstacle;
      if (!stuck) throw error;
      if (stuck.kind === "piece") game.apply(UMPIRE, { do: "done", side });
      else game.apply(UMPIRE, { do: "set_aside", side, unit: stuck.name });
    }
  }
}

/**
 * That is the umpire's action, which a side may take while it is asked to place.
 * @type {(game: Game, side: string, action: Action) => action is SetAsideAction}
 */
export const isSettingAsideItsOwn = (game, side, action) =>
  action?.do === "set_aside" &&
  (action.side ?? side) === side &&
  game.prompts(side)[0]?.do[0] === "place";

/** @type {(game: Game) => Refusal | null} */
export const whatHoldsUp = (game) => game.check(UMPIRE, { do: "next_turn" });

/**
 * Starts the next turn for a side, telling it nothing of what the enemy must do first.
 * @param {Game} game
 * @param {string} side
 * @param {string | null} botsSide It has had its go, so a group of its own that is due has no room.
 */
export function nextTurnFor(game, side, botsSide) {
  for (;;) {
    const refusal = whatHoldsUp(game);
    const { side: whose, name } = refusal?.obstacle ?? {};
    if (!whose || whose === side) break;
    if (whose !== botsSide || refusal?.reason !== "entry_due") {
      const message = `The game is waiting on ${whose}.`;
      throw new RuleError({
        reason: "not_your_turn",
        rule: "G5",
        message,
        obstacle: null,
        amount: null,
      });
    }
    for (const unit of game.view(whose).units) {
      if (unit.side === whose && unit.group === name && unit.status === "ready")
        game.apply(UMPIRE, { do: "set_aside", side: whose, unit: unit.name });
    }
  }
  game.nextTurn();
}

/** @type {(game: Game) => (Action & { side?: string })[]} */
const logOf = (game) => JSON.parse(game.save()).log;

/**
 * Takes back the last action that a person took. With a bot, what it did since goes too.
 * @param {Game} game
 * @param {string | null} side Who asks; null if all agree.
 * @param {string | null} botsSide
 */
export function takeBack(game, side, botsSide) {
  const log = logOf(game);
  const taken = log.map((entry) =>
    isChance(entry.do) ? game.chance === "manual" : botsSide === null || entry.side !== botsSide,
  );
  const index = taken.lastIndexOf(true);
  const last = log[index];
  if (!last) throw new InputError("There is nothing to take back.");
  const shared = isChance(last.do) || last.do === "next_turn";
  const setAside = last.do === "set_aside" && last.side === side;
  if (side && !botsSide && !shared && !setAside) return game.undo(side);
  while (logOf(game).length > index) game.undo(UMPIRE);
}

/** @param {Game} game */
export const inBattle = (game) => game.view(PUBLIC).phase === "battle";
