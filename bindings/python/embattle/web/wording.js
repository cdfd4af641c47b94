// The open question in words.

/** @import { CardPrompt, ChoosePrompt, PlaceObjectivePrompt, Prompt, ReleasePrompt, RollPrompt } from "embattle" */
/** @import { TableState } from "./port.js" */

/** @param {CardPrompt} prompt */
function cardWanted({ side, purpose, objective }) {
  if (objective) return `Turn objective ${objective} face up`;
  const purposes = {
    edge: "the choice of edge",
    placement: "this round",
    objective: "an objective",
    roll_off: "the higher card",
  };
  return `Draw a card for ${side}, for ${purposes[purpose]}`;
}

/** @param {RollPrompt} prompt */
function rollWanted({ side, purpose, dice, group, option, way, piece }) {
  if (purpose === "option") return `Roll ${dice} for the ${option}`;
  if (purpose === "count") return `Roll ${dice} for how many this step takes`;
  if (purpose === "roll_off") return `Roll off with ${dice}`;
  if (purpose === "pool")
    return `Roll ${dice} for the reserves of ${side}${way ? `, by ${way}` : ""}`;
  const subject = piece ?? group;
  if (!subject) return `Roll ${dice} for ${side}`;
  const purposes = {
    road: `for ${subject}, on the road`,
    entry: `for where ${subject} comes on`,
    tag: `in secret for ${subject}`,
    arrival: `for ${subject} to arrive`,
  };
  return `${side} to roll ${dice} ${purposes[purpose]}`;
}

/** @type {(state: TableState, prompt: Prompt) => string} */
export function question(state, prompt) {
  const { side } = prompt;
  switch (prompt.do[0]) {
    case "card":
      return cardWanted(/** @type {CardPrompt} */ (prompt));
    case "roll":
      return rollWanted(/** @type {RollPrompt} */ (prompt));
    case "choose_edge":
      return `${side} to choose an edge`;
    case "choose": {
      const { option } = /** @type {ChoosePrompt} */ (prompt);
      return `${side} to choose ${option ? `the ${option}` : "a role"}`;
    }
    case "orders":
      return `${side} to give orders`;
    case "lay":
      return `${side} to lay a piece`;
    case "move":
      return `${side} may move before the battle`;
    case "release":
      return `${side} to release ${/** @type {ReleasePrompt} */ (prompt).count} of the reserves`;
    case "place_objective":
      return `${side} to lay objective ${/** @type {PlaceObjectivePrompt} */ (prompt).number}`;
    default:
      return state.view.phase === "battle" ? `${side} has units to bring on` : `${side} to place`;
  }
}

/** @param {TableState} state */
export function headline(state) {
  const [prompt] = state.prompts;
  if (state.awaited) return `Hand over to ${state.awaited}`;
  const other = state.scene.sides.find(({ name }) => name !== state.side);
  if (state.ready) return `Waiting for ${other?.name} to end the turn`;
  if (prompt) return question(state, prompt);
  if (state.view.phase === "battle") {
    if (state.last) return "This is the last turn";
    return state.view.turn ? "Nothing more is asked this turn" : "The set-up is done";
  }
  return state.side ? `Waiting for ${other?.name}` : "The sides are setting up";
}

/**
 * What the question says besides.
 * @type {(state: TableState, prompt: Prompt) => string[]}
 */
export function particulars(state, prompt) {
  const lines = [prompt.text?.trim() ?? ""];
  if ("where" in prompt && prompt.where) {
    lines.push(`It must ${prompt.do[0] === "move" ? "end" : "be"} ${prompt.where}.`);
  }
  if ("defender" in prompt) {
    const { defender, face_up, value } = prompt;
    const card = face_up ? `It is worth ${value}` : "It is face down";
    lines.push(
      `${card}, and goes on the ${state.view.edges[defender]} half, for ${defender} to defend.`,
    );
  }
  if (prompt.do[0] === "card") {
    lines.push("Type it, as in QC, 10H or 2S. LJ and HJ are the low and high jokers.");
  }
  return lines.filter(Boolean);
}

const SUITS = new Map([
  ["C", ["♣", "clubs"]],
  ["D", ["♦", "diamonds"]],
  ["H", ["♥", "hearts"]],
  ["S", ["♠", "spades"]],
]);

/** @param {string} card Such as "QC". */
export function faceOf(card) {
  const rank = card.slice(0, -1);
  const [pip, suit] = SUITS.get(card.slice(-1)) ?? [];
  if (!pip) return { rank, pip: "★", red: false, name: rank === "H" ? "high joker" : "low joker" };
  const word = { A: "ace", K: "king", Q: "queen", J: "jack" }[rank] ?? rank;
  return { rank, pip, red: "♦♥".includes(pip), name: `${word} of ${suit}` };
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
