// Made from docs/schemas by `./dev types`. Change those, and not this.

/** Takes an edge (C4, Z4). */
export interface ChooseEdgeAction {
  do: "choose_edge";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  edge: "south" | "north" | "west" | "east";
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/**
 * Holds groups back (Z5), notes a flank (Z8), gives groups to ways, and attaches leaders and
 * cargo.
 */
export interface OrdersAction {
  do: "orders";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The groups held back. By default the table is filled in scenario order. */
  reserves?: string[];
  /** As seen from the side's edge. */
  flank?: "left" | "right";
  /** Group to the way by which it comes on. */
  ways?: Record<string, string>;
  /** Group to one of its way's notes. By default, the first. */
  notes?: Record<string, string>;
  /** Leader to the unit that it joins. */
  join?: Record<string, string>;
  /** Unit to its transport. */
  embark?: Record<string, string>;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Places a unit, or a group or a dummy as a blind. It also brings on ready reserves. */
export interface PlaceAction {
  do: "place";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The unit's name. */
  unit?: string;
  /** The group's name. */
  group?: string;
  /** An empty blind (H1). */
  dummy?: boolean;
  at?: [number | string, number | string];
  /**
   * Degrees clockwise from north. By default a base is placed facing the enemy's edge, and
   * keeps its facing when it moves.
   */
  facing?: number;
  /** By default "open" for a unit, and else "blind". */
  mode?: "open" | "hidden" | "dug_in" | "blind";
  /** Where a turn is a unit or a group: commits it to the rest of this unit's group. */
  whole?: boolean;
  /** In place of the one point: each model's centre. A leader's models come last. */
  models?: ([number | string, number | string])[];
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Ends the side's round (C6) or its part in a step, or gives up its dummies (H1). */
export interface DoneAction {
  do: "done";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Places the card in hand (O2). */
export interface PlaceObjectiveAction {
  do: "place_objective";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  site: "village" | "hill" | "line" | "depot" | "battery" | "guard" | "open";
  at?: [number | string, number | string];
  /** The defender's battery. */
  unit?: string;
  /** For a guard site: whose commander. By default, the defender's. */
  of?: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Says which group a pool die releases (R6). */
export interface ReleaseAction {
  do: "release";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The group's name. */
  group: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Moves a unit, which reveals it, or a blind: in the battle, or in a move step. */
export interface MoveAction {
  do: "move";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The unit's name. */
  unit?: string;
  /** The blind's name, such as "Blind 2". */
  blind?: string;
  to?: [number | string, number | string];
  /**
   * Degrees clockwise from north. By default a base is placed facing the enemy's edge, and
   * keeps its facing when it moves.
   */
  facing?: number;
  /** In place of the one point: each model's centre. A leader's models come last. */
  models?: ([number | string, number | string])[];
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Reveals a unit, or lifts a blind, that has fired. */
export interface FireAction {
  do: "fire";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The unit's name. */
  unit?: string;
  /** The blind's name, such as "Blind 2". */
  blind?: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Umpire: starts the next turn, and dices for reserves. */
export interface NextTurnAction {
  do: "next_turn";
}

/** Umpire: reveals a unit or a hidden piece, or lifts a blind, that has been spotted. */
export interface SpotAction {
  do: "spot";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The unit's name. */
  unit?: string;
  /** The blind's name, such as "Blind 2". */
  blind?: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
  /** A laid piece, such as "mine 2". It needs side only if both sides have one of that name. */
  piece?: string;
}

/** Umpire: takes off a unit, some of its models, a laid piece, or a blind and all in it. */
export interface RemoveAction {
  do: "remove";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** The unit's name. */
  unit?: string;
  /** The blind's name, such as "Blind 2". */
  blind?: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
  /** A laid piece, such as "mine 2". It needs side only if both sides have one of that name. */
  piece?: string;
  /** Only these models of the unit, counting from 0 among those that are left. */
  models?: number[];
}

/** Umpire: gives an objective to its captor (O4). */
export interface CaptureAction {
  do: "capture";
  /** The captor. */
  by: string;
  /** Its number. */
  objective: number;
}

/** Umpire: calls for a group (R7). */
export interface CallAction {
  do: "call";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side: string;
  /** The group's name. */
  group: string;
  /** Turns until it is ready. */
  delay?: number;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Umpire: goes on without a unit that has no room. */
export interface SetAsideAction {
  do: "set_aside";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side: string;
  /** The unit's name. */
  unit: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Umpire: the real card that a manual game asks for. */
export interface CardAction {
  do: "card";
  card: string;
}

/** Umpire: the real roll that a manual game asks for. */
export interface RollAction {
  do: "roll";
  /** One total for each roll asked for. */
  values: number[];
}

/** Takes a role, or sets an option, in a choose step. */
export interface ChooseAction {
  do: "choose";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** One of the prompt's choices. */
  choice: string;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Puts down a piece, in a lay step. */
export interface LayAction {
  do: "lay";
  /** Whose unit, group or decision is meant. The umpire must say; a side need not. */
  side?: string;
  /** One of the prompt's copies, such as "mine 2"; or the piece's name, for its next copy. */
  piece: string;
  at: [number | string, number | string];
  /** Degrees clockwise from north. */
  facing?: number;
  /** Who acts, on a side that has players. It is then refused for another's unit. */
  player?: string;
}

/** Umpire: adds a unit in the battle, on the table or in reserve. */
export interface AddUnitAction {
  do: "add_unit";
  /** Whose it is to be. */
  side: string;
  /** The unit, as a scenario writes one. With at it stands there at once. */
  profile: Record<string, unknown>;
  /** The way by which it comes on. By default, its side's reserves. */
  way?: string;
  /** Turns until it is ready, on a way that goes by turn or by call. */
  delay?: number;
}

/** Umpire: adds terrain in the battle. */
export interface AddFeatureAction {
  do: "add_feature";
  /** As an item of a scenario's terrain, with no when. */
  feature: Record<string, unknown>;
}

/** Umpire: puts a unit that was removed, lost or set aside back in reserve. */
export interface ReturnToReserveAction {
  do: "return_to_reserve";
  /** Whose it is. */
  side: string;
  /** The unit's name. */
  unit: string;
  /** The way by which it comes on. By default, its side's reserves. */
  way?: string;
  /** Turns until it is ready, on a way that goes by turn or by call. */
  delay?: number;
}

/** What a side does for itself, or the umpire does for anyone. */
export type Action =
  | ChooseEdgeAction
  | OrdersAction
  | PlaceAction
  | DoneAction
  | PlaceObjectiveAction
  | ReleaseAction
  | MoveAction
  | FireAction
  | NextTurnAction
  | SpotAction
  | RemoveAction
  | CaptureAction
  | CallAction
  | SetAsideAction
  | CardAction
  | RollAction
  | ChooseAction
  | LayAction
  | AddUnitAction
  | AddFeatureAction
  | ReturnToReserveAction;

/** Null where there is no limit. */
export interface LimitPrompt {
  units: number | null;
  points: number | null;
}

export interface WayPrompt {
  /** Those that may be given to it. */
  groups: string[];
  /** Those that it already has. */
  held: string[];
  /** The tags, of which each group is given one. */
  notes: string[];
  at_most: LimitPrompt;
}

/** The side takes an edge. */
export interface ChooseEdgePrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["choose_edge", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  edges: ("south" | "north" | "west" | "east")[];
}

/** The side holds groups back, and may note a flank, use ways, and attach leaders and cargo. */
export interface OrdersPrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["orders", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  /** Those that it may choose among. */
  groups: string[];
  /** What each counts for. */
  weights: Record<string, number>;
  /** How much of that weight may go on the table. */
  room: number;
  count_by: "units" | "points";
  /** It may hold back a group that would fit. */
  hold_more: boolean;
  /** It may write a flank note. */
  flank: boolean;
  /**
   * The ways that it may use, by name. Each offer here is what would be legal if the orders
   * said nothing else.
   */
  ways?: Record<string, WayPrompt>;
  /** What all the ways may take together. */
  at_most?: LimitPrompt;
  /** Leader to the units that it may join. */
  join?: Record<string, string[]>;
  /** Unit to the transports that it may board. */
  embark?: Record<string, string[]>;
}

/** The side places a base. Each list holds what may go down now in that way. */
export interface PlacePrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["place", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  /** In the open. */
  units: string[];
  /** Deployment points left; null outside a card round. */
  budget: number | null;
  /** This round's card. */
  card: string | null;
  hidden: string[];
  dug_in: string[];
  /** As a blind. */
  groups: string[];
  /** How many are left. */
  dummies: number;
  /** Format 2, in set-up: the groups to which this turn may be committed. */
  whole?: string[];
  /** Format 2, in set-up: where a base may go, in words. */
  where?: string;
  /** With where: how many more the step's count allows, or null for no limit. */
  left?: number | null;
  /** Format 2, in battle: unit to where it may go, in words. */
  where_by_unit?: Record<string, string>;
}

/** The side places the card in hand. */
export interface PlaceObjectivePrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["place_objective", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  number: number;
  /** On whose half it goes. */
  defender: string;
  face_up: boolean;
  card: string | null;
  value: number | null;
  /** Those still possible. */
  sites: ("village" | "hill" | "line" | "depot" | "battery" | "guard" | "open")[];
  /** The batteries that give a site. */
  units: string[];
  /** Where either commander may be the guard: the sides whose commander gives a site. */
  guards?: string[];
}

/** The side says which groups its pool dice release. */
export interface ReleasePrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["release", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  /** How many are still to be named. */
  count: number;
  groups: string[];
}

/** The umpire of a manual game gives a real card. */
export interface CardPrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["card", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  purpose: "edge" | "placement" | "objective" | "roll_off";
  /** The face-down objective that is being turned. */
  objective?: number;
}

/** The umpire of a manual game gives real rolls. */
export interface RollPrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["roll", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  purpose: "roll_off" | "road" | "arrival" | "pool" | "entry" | "option" | "tag" | "count";
  group: string | null;
  dice: string;
  /** How many totals. A roll-off takes one for each side, in scenario order. */
  count: number;
  /** The option that the roll sets. */
  option?: string;
  /** The way that it is rolled for, unless that is the side's reserves. */
  way?: string;
  /** The copy of a piece that it is rolled for. */
  piece?: string;
}

/** The side takes a role, or sets an option. */
export interface ChoosePrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["choose", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  choices: string[];
  /** Null if the choices are roles. */
  option: string | null;
}

/** The side moves a unit or a blind, in a move step. */
export interface MovePrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["move", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  /** Those that may still move. */
  units: string[];
  blinds: string[];
  /** Unit or blind to how far it may go, for those with a limit. */
  up_to: Record<string, number>;
  /** Format 2, in set-up: where a base may go, in words. */
  where: string;
  /** With where: how many more the step's count allows, or null for no limit. */
  left: number | null;
}

/** The side lays a piece. */
export interface LayPrompt {
  /** Whose decision, card or roll it is. Null for a roll that is for both. */
  side: string | null;
  do: ["lay", ...Action["do"][]];
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** With step: its words for the players, if it has any. */
  text?: string;
  /** For a side with players: unit to player. */
  players?: Record<string, string>;
  /** The copies that it may lay now. */
  pieces: string[];
  /** Where it may lie, in words. */
  where: string;
  /** With where: how many more the step's count allows, or null for no limit. */
  left: number | null;
}

/**
 * One open question, with all that a host needs to ask it. A game gives a list of these. Later
 * releases may add keys, so ignore those that you do not know.
 */
export type Prompt =
  | ChooseEdgePrompt
  | OrdersPrompt
  | PlacePrompt
  | PlaceObjectivePrompt
  | ReleasePrompt
  | CardPrompt
  | RollPrompt
  | ChoosePrompt
  | MovePrompt
  | LayPrompt;

export interface FeatureView {
  name: string | null;
  kind: string;
  height: number;
  /** Its outline, as straight lines, each of two points. */
  boundary: [[number, number], [number, number]][];
  /** For a kind of the scenario's own: the built-in kind that it is like. */
  like?: string;
  colour?: string;
}

/**
 * A card is drawn. Seen by all; if it is face down, card and value are null for all but the
 * umpire.
 */
export interface DrawEvent {
  event: "draw";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  purpose: "edge" | "placement" | "objective" | "roll_off";
  card: string | null;
  value: number | null;
  /** Format 2: who has won, if this card decides a roll-off. */
  winner?: string;
  /** With winner: role to side, for those that it binds. */
  roles?: Record<string, string>;
}

/** The discards are shuffled in (C11). Seen by all. */
export interface ReshuffleEvent {
  event: "reshuffle";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** How many are now in the deck. */
  cards: number;
}

/** A turn begins. Seen by all. */
export interface TurnEvent {
  event: "turn";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  turn: number;
}

/** Seen by all if it ends a card round, and else by the owner. */
export interface DoneEvent {
  event: "done";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
}

/** The sides take their edges, even if they are fixed. Seen by all. */
export interface EdgesEvent {
  event: "edges";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  edges: Record<string, "south" | "north" | "west" | "east">;
  chosen_by: string | null;
}

/** A card round begins. Seen by all. */
export interface RoundEvent {
  event: "round";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  round: number;
  order: string[];
  /** Side to deployment points, after debt. */
  budget: Record<string, number>;
}

/** Seen by all, or by the owner if hidden or dug in. */
export interface PlaceEvent {
  event: "place";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit?: string;
  blind?: string;
  at: [number, number];
  facing: number;
  mode: "open" | "hidden" | "dug_in" | "blind";
  /** For the owner and the umpire: what the blind holds, or null for a dummy. */
  group?: string | null;
  /** For a unit of many models: the centre of each. */
  models?: [number, number][];
}

/** An objective is placed. Seen by all. */
export interface ObjectiveEvent {
  event: "objective";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  number: number;
  /** Who placed it; null for a marker. */
  side: string | null;
  defender: string | null;
  site: "village" | "hill" | "line" | "depot" | "battery" | "guard" | "open" | "fixed";
  at: [number, number];
  face_up: boolean;
  /** The battery or guard that carries it. */
  unit: string | null;
}

/** A group moves along the roads (R1). Seen by the owner. */
export interface RoadEvent {
  event: "road";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  turn: number;
  origin: string;
  roll: number;
  to: string;
}

/** A group's entry is settled. Seen by the owner, or by all if it comes by road. */
export interface ArriveEvent {
  event: "arrive";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  turn: number;
  entry: string;
  /** The turn from which it may be placed. */
  ready: number;
  /** Its way, unless that is the side's reserves. */
  way?: string;
}

/**
 * An objective changes hands (O4). Seen by all; each list holds only the units that the viewer
 * knows.
 */
export interface CaptureEvent {
  event: "capture";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  objective: number;
  by: string;
  card: string | null;
  value: number;
  restore: number;
  losses: number;
  restore_units: string[];
  loss_units: string[];
}

/** Both sides roll (Z4). Seen by all. */
export interface RollOffEvent {
  event: "roll_off";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** Side to what its dice made. */
  rolls: Record<string, number>;
  /** Null on a tie, which is rolled again. */
  winner: string | null;
  /** Format 2: side to its roll with its modifiers. */
  totals?: Record<string, number>;
  /** Format 2: role to side, for those that it binds. */
  roles?: Record<string, string>;
}

/** A unit is seen, or a blind is lifted (H1, H4). Seen by all. */
export interface RevealEvent {
  event: "reveal";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit?: string;
  blind?: string;
  at: [number, number];
  facing: number;
  cause: "fired" | "moved" | "spotted" | "blocked";
  works: "trench" | "revetment" | null;
  /** For a unit of many models: the centre of each. */
  models?: [number, number][];
}

/** A base ran into unseen enemies (H6). Seen by all, but named only to those who know it. */
export interface BlockedEvent {
  event: "blocked";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit?: string;
  blind?: string;
  by: string[];
}

/** Seen by all. */
export interface MoveEvent {
  event: "move";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit?: string;
  blind?: string;
  origin: [number, number];
  to: [number, number];
  facing: number;
  /** For a unit of many models: the centre of each. */
  models?: [number, number][];
}

/** A flank note is shown, as its first group enters there (Z8). Seen by all. */
export interface FlankEvent {
  event: "flank";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  flank: "left" | "right";
}

/** Seen by the owner. */
export interface OrdersEvent {
  event: "orders";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  reserves: string[];
  flank: "left" | "right" | null;
  /** Group to way. */
  ways?: Record<string, string>;
  /** Group to tag. */
  notes?: Record<string, string>;
  /** Leader to host. */
  join?: Record<string, string>;
  /** Unit to transport. */
  embark?: Record<string, string>;
}

/** A roll for reserves. Seen by the owner. */
export interface RollEvent {
  event: "roll";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  /** Null for a pool. */
  group: string | null;
  turn: number;
  purpose: "arrival" | "pool" | "entry";
  values: number[];
  /** How many groups it releases. */
  released: number;
  /** Its way, unless that is the side's reserves. */
  way?: string;
}

/** A group is called for (R7). Seen by the owner. */
export interface CallEvent {
  event: "call";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  turn: number;
  /** The turn from which it may be placed. */
  ready: number;
}

/**
 * A group was not ready by the last turn (R5), or had not come on by its way's lost_after. Seen
 * by the owner.
 */
export interface LostEvent {
  event: "lost";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  turn: number;
}

/** Seen by the owner. */
export interface SetAsideEvent {
  event: "set_aside";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit: string;
}

/** Seen by all if it had been seen, and else by the owner. */
export interface RemoveEvent {
  event: "remove";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit?: string;
  blind?: string;
}

/** Two roles are chosen, or go by who finished first. Seen by all. */
export interface RolesEvent {
  event: "roles";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** Role to side. */
  roles: Record<string, string>;
  chosen_by: string | null;
}

/** An option is set. Seen by all. */
export interface OptionEvent {
  event: "option";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  option: string;
  /** Its value. */
  choice: string;
  chosen_by: string | null;
  /** What its dice made, if they set it. */
  roll: number | null;
}

/** The dice say how many a step places, lays or moves. Seen by all. */
export interface CountEvent {
  event: "count";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  count: number;
}

/** A group is rolled for, in a roll_each step. Seen by the owner. */
export interface TagEvent {
  event: "tag";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  roll: number;
  /** Null if the roll gives none. */
  tag: string | null;
}

/** A side's orders are shown. Seen by all. */
export interface ReservesEvent {
  event: "reserves";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  /** The groups held back. */
  reserves: string[];
  /** Group to way. */
  ways?: Record<string, string>;
  /** Leader to host. */
  join?: Record<string, string>;
  /** Unit to transport. */
  embark?: Record<string, string>;
}

/** A way takes a group that has no choice, or that was left unplaced. Seen by the owner. */
export interface HeldEvent {
  event: "held";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  way: string;
}

/** A group's note is shown, as one of its units is first seen. Seen by all. */
export interface NoteEvent {
  event: "note";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  group: string;
  note: string;
}

/**
 * Some of a unit's models are taken off. Seen by all if the unit had been seen, and else by the
 * owner.
 */
export interface RemoveModelsEvent {
  event: "remove_models";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit: string;
  /** Their places among those that it had left, from 0. */
  models: number[];
}

/**
 * A copy of a piece is rolled for, in a roll_each step. Seen by all, or by the owner if it is
 * hidden.
 */
export interface TagPieceEvent {
  event: "tag_piece";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** Null unless the piece is hidden. */
  side: string | null;
  piece: string;
  roll: number;
  /** Null if the roll gives none. */
  tag: string | null;
}

/** A piece is laid. Seen by all, or by the owner if it is hidden. */
export interface LayEvent {
  event: "lay";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** Its owner. */
  side: string;
  piece: string;
  at: [number, number];
  facing: number;
  hidden: boolean;
  /** Its number, if it is an objective. */
  objective?: number;
}

/**
 * A hidden piece is seen. Seen by all; the enemy numbers its copies in the order in which he
 * sees them.
 */
export interface RevealPieceEvent {
  event: "reveal_piece";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** Its owner. */
  side: string;
  piece: string;
  at: [number, number];
  facing: number;
  hidden: boolean;
  /** Its number, if it is an objective. */
  objective?: number;
}

/** A laid piece is taken off. Seen by all, or by the owner if it was still hidden. */
export interface RemovePieceEvent {
  event: "remove_piece";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  /** Its owner. */
  side: string;
  piece: string;
  at: [number, number];
  facing: number;
  hidden: boolean;
  /** Its number, if it is an objective. */
  objective?: number;
}

/**
 * The umpire adds a unit. Seen by all if it is in the open or lists are open, and else by the
 * owner.
 */
export interface AddUnitEvent {
  event: "add_unit";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit: string;
  group: string;
  /** For the owner, if it is in reserve. */
  way?: string;
  /** With way: the turn from which it may be placed, or null if that is not settled. */
  ready?: number | null;
}

/** The umpire adds terrain. Seen by all. */
export interface AddFeatureEvent {
  event: "add_feature";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  feature: FeatureView;
}

/**
 * The umpire returns a unit to reserve. Seen by all if the enemy knew of the unit, and else by
 * the owner.
 */
export interface ReturnToReserveEvent {
  event: "return_to_reserve";
  /** Format 2, in set-up: the step's name, or else its kind. */
  step?: string;
  side: string;
  unit: string;
  group: string;
  /** For the owner, if it is in reserve. */
  way?: string;
  /** With way: the turn from which it may be placed, or null if that is not settled. */
  ready?: number | null;
}

/**
 * One thing that has happened, as one viewer knows it. A game gives a list of these; the umpire
 * sees all. Later releases may add keys, so ignore those that you do not know.
 */
export type Event =
  | DrawEvent
  | ReshuffleEvent
  | TurnEvent
  | DoneEvent
  | EdgesEvent
  | RoundEvent
  | PlaceEvent
  | ObjectiveEvent
  | RoadEvent
  | ArriveEvent
  | CaptureEvent
  | RollOffEvent
  | RevealEvent
  | BlockedEvent
  | MoveEvent
  | FlankEvent
  | OrdersEvent
  | RollEvent
  | CallEvent
  | LostEvent
  | SetAsideEvent
  | RemoveEvent
  | RolesEvent
  | OptionEvent
  | CountEvent
  | TagEvent
  | ReservesEvent
  | HeldEvent
  | NoteEvent
  | RemoveModelsEvent
  | TagPieceEvent
  | LayEvent
  | RevealPieceEvent
  | RemovePieceEvent
  | AddUnitEvent
  | AddFeatureEvent
  | ReturnToReserveEvent;

export interface DeckView {
  remaining: number;
}

export interface BaseView {
  diameter?: number;
  oval?: [number, number];
}

export interface UnitView {
  side: string;
  name: string;
  type: string;
  group: string;
  status: "unplaced" | "placed" | "reserve" | "ready" | "removed" | "lost" | "set_aside" | "joined" | "embarked";
  class: "infantry" | "cavalry" | "artillery" | "machine_gun" | "mortar" | "anti_tank_gun" | "vehicle";
  base: [number, number] | BaseView;
  commander: boolean;
  /** For the owner and the umpire. */
  static?: boolean;
  /** For the owner and the umpire. */
  cost?: number;
  /** For the owner and the umpire. */
  move?: number;
  /** Format 2, for the owner and the umpire. */
  points?: number;
  mode?: "open" | "hidden" | "dug_in" | "blind";
  /** The blind that it is in. */
  blind?: string;
  at?: [number, number];
  facing?: number;
  /** What its works give (H3). */
  cover?: "medium" | null;
  /** Null unless the viewer can see that commander (G3). */
  sees_commander?: boolean | null;
  /** Format 2: its written tags; and for the owner and the umpire, those that it has rolled. */
  tags?: string[];
  /** The leader that has joined it. */
  leader?: string;
  /** The unit that it has joined, or the transport that it is in. */
  host?: string;
  /** For a transport: the units that the viewer knows to be in it. */
  cargo?: string[];
  /** For the owner and the umpire, on a side with players. */
  player?: string;
  /** For a unit of many models: the base of each that is left. A leader's come last. */
  bases?: ([number, number] | BaseView)[];
  /** With bases, on the table and out of any blind: the centre of each. */
  models?: [number, number][];
  /** With models: they are in coherency. */
  coherent?: boolean;
  /** The scenario's, for the owner and the umpire. */
  meta?: unknown;
}

export interface GroupView {
  side: string;
  name: string;
  status: "reserve" | "ready" | "entered" | "lost";
  /** Where it is on the roads. */
  town: string | null;
  /** Its entry town, or "edge", "left", "right" or "anywhere", once known. */
  entry: string | null;
  /** Its leading stand on the baseline (R2). */
  at: [number, number] | null;
  /** The turn from which it may be placed, once known. */
  ready: number | null;
  /** Z7, for the owner and the umpire. */
  entry_moves?: number;
  /** Z7, for the owner and the umpire. */
  entry_dice?: number;
  /** Format 2: the way by which it comes on, for the owner and the umpire. */
  way?: string;
  /** The tag that its owner wrote down, if the viewer knows it. */
  note?: string;
}

export interface EntryView {
  side: string;
  name: string;
  at: [number, number];
}

export interface BlindView {
  side: string;
  name: string;
  at: [number, number];
  facing: number;
  base: [number, number] | BaseView;
  /** For the owner and the umpire: what it holds, or null for a dummy. */
  group?: string | null;
}

export interface WorksView {
  side: string;
  kind: "trench" | "revetment";
  at: [number, number];
  facing: number;
  base: [number, number] | BaseView;
}

export interface ObjectiveView {
  number: number;
  name: string | null;
  site: "village" | "hill" | "line" | "depot" | "battery" | "guard" | "open" | "fixed";
  at: [number, number];
  /** The battery or guard that carries it. */
  unit: string | null;
  defender: string | null;
  holder: string | null;
  face_up: boolean;
  /** Null for a marker, and while face down for all but the umpire. */
  card: string | null;
  /** Null while face down, for all but the umpire. */
  value: number | null;
}

export interface PieceView {
  /** Its owner. */
  side: string;
  /** Of this copy, such as "mine 2". */
  name: string;
  /** What it is a copy of. */
  piece: string;
  kind: "objective" | "token" | "works" | "terrain";
  /** The enemy has not seen it. */
  hidden: boolean;
  tags: string[];
  at: [number, number];
  facing: number;
  /** Null for a point, and for terrain. */
  base: [number, number] | BaseView | null;
  /** For terrain: its kind. */
  terrain?: string;
  /** For terrain: its outline on the table, as straight lines, each of two points. */
  boundary?: [[number, number], [number, number]][];
}

export interface ListedView {
  name: string;
  type: string;
  group: string;
  class: "infantry" | "cavalry" | "artillery" | "machine_gun" | "mortar" | "anti_tank_gun" | "vehicle";
  base: [number, number] | BaseView;
  commander: boolean;
  /** How many it starts with. */
  models: number;
  points: number;
  /** Its written tags. */
  tags: string[];
}

/**
 * Where the game stands, as one viewer knows it. Later releases may add keys, so ignore those
 * that you do not know.
 */
export interface View {
  phase: "setup" | "battle";
  /** 0 until the first next_turn. */
  turn: number;
  /** Side to edge; null until chosen. */
  edges: Record<string, "south" | "north" | "west" | "east" | null>;
  /** Its y, or its x when playing from west and east. Null until measured (C8). */
  mid_line: number | null;
  deck: DeckView;
  /** Side to points (O5). */
  score: Record<string, number>;
  /** Side to flank, for each note that the viewer knows (Z8). */
  flank: Record<string, "left" | "right">;
  /** The viewer's own, and those of the enemy that have been seen. */
  units: UnitView[];
  /** The viewer's reserves; of the enemy's, only a leading stand. */
  groups: GroupView[];
  /** Entry towns: the viewer's own, and the enemy's once reached. */
  entries: EntryView[];
  /** Those that stand on the table. */
  blinds: BlindView[];
  /** The viewer's own, and those of the enemy that have been seen. */
  works: WorksView[];
  objectives: ObjectiveView[];
  /** Format 2: role to side, for those bound so far. */
  roles?: Record<string, string>;
  /** Format 2: option to value, for those set so far. */
  options?: Record<string, string>;
  /** Format 2: the laid pieces that the viewer knows of. */
  pieces?: PieceView[];
  /** With open lists: side to its army as written, and any units that the umpire has added. */
  lists?: Record<string, ListedView[]>;
  /** The features that the umpire has added in the battle, if there are any. */
  added_terrain?: FeatureView[];
}

/**
 * A part of the story, as one viewer knows it. A game gives a list of these. Later releases may
 * add keys, so ignore those that you do not know.
 */
export interface Chapter {
  heading: string;
  /** Empty for a turn in which the viewer has seen nothing. */
  sentences: string[];
  /** It began among the events that were skipped. */
  continued: boolean;
  /** How many events the viewer has had by its end. */
  events: number;
}

/**
 * One stop of a replay, as one viewer knows it. A game gives a list of these. Later releases
 * may add keys, so ignore those that you do not know.
 */
export interface Frame {
  heading: string;
  /** What has happened since the frame before. */
  sentences: string[];
  /** How many events the viewer has had by its end. */
  events: number;
  /** A whole SVG document, as the game stood then. */
  map: string;
}

export interface SideScene {
  name: string;
  /** As #rrggbb. */
  colour: string;
  edge: "south" | "north" | "west" | "east" | null;
}

export interface RegionScene {
  type: "MultiPolygon";
  coordinates: [number, number][][][];
}

export interface FeatureScene {
  id: string;
  name: string | null;
  kind: string;
  /** The built-in kind whose rules it follows. */
  like: string;
  /** As #rrggbb, if its kind has one of its own. */
  colour: string | null;
  height: number;
  geometry: RegionScene;
}

export interface AreaScene {
  id: string;
  name: string;
  side: string | null;
  geometry: RegionScene;
}

export interface SegmentScene {
  type: "LineString";
  coordinates: [number, number][];
}

export interface LineScene {
  id: string;
  kind: "mid_line" | "flank";
  geometry: SegmentScene;
}

export interface PolygonScene {
  type: "Polygon";
  coordinates: [number, number][][];
}

export interface SpotScene {
  type: "Point";
  coordinates: [number, number];
}

export interface PieceScene {
  id: string;
  side: string;
  name: string;
  kind: "token" | "works" | "trench" | "revetment" | "blind" | "entry";
  /** By its enemy. */
  unseen: boolean;
  /**
   * For its owner, the group in a blind, or "dummy". At an entry town, the groups whose leading
   * stands wait there.
   */
  holds: string[];
  at: [number, number];
  facing: number;
  /** A point if it has no size. */
  geometry: PolygonScene | SpotScene;
}

export interface ModelScene {
  at: [number, number];
  base: [number, number] | BaseView;
  /** It came with the unit that joined. */
  leader: boolean;
  commander: boolean;
  geometry: PolygonScene;
}

/** Its geometry is the convex hull of its models. */
export interface UnitScene {
  id: string;
  side: string;
  name: string;
  class: "infantry" | "cavalry" | "artillery" | "machine_gun" | "mortar" | "anti_tank_gun" | "vehicle";
  /** By its enemy. */
  unseen: boolean;
  ranked: boolean;
  leader: string | null;
  cargo: string[];
  at: [number, number];
  facing: number;
  geometry: PolygonScene;
  models: ModelScene[];
}

export interface ObjectiveScene {
  id: string;
  name: string;
  kind: "card" | "marker";
  at: [number, number];
  face_up: boolean;
  card: string | null;
  value: number | null;
  defender: string | null;
  holder: string | null;
  /** A point if it has no size. */
  geometry: PolygonScene | SpotScene;
}

/**
 * Everything that the map draws, as one viewer knows it. Later releases may add keys, so ignore
 * those that you do not know.
 */
export interface Scene {
  width: number;
  depth: number;
  unit: "in" | "cm";
  sides: SideScene[];
  /** From the bottom up. */
  terrain: FeatureScene[];
  zones: AreaScene[];
  areas: AreaScene[];
  /** Of the viewer's own players, each under the player's name. */
  sectors: AreaScene[];
  lines: LineScene[];
  pieces: PieceScene[];
  /** Those with bases on the table. */
  units: UnitScene[];
  objectives: ObjectiveScene[];
}

export interface PartFootprint {
  at: [number, number];
  /** A point if it has no size, and a MultiPolygon for terrain. */
  geometry: PolygonScene | SpotScene | RegionScene;
}

/**
 * What an action would put on the table, whether or not it is legal there. Later releases may
 * add keys, so ignore those that you do not know.
 */
export interface Footprint {
  /** Where it would stand. */
  at: [number, number];
  /** The action's own, or else the default. */
  facing: number;
  /** It is a unit of several models that need not stand in ranks. */
  loose: boolean;
  /**
   * One for each model, in the order of an action's "models"; or one for a blind, a piece or a
   * card.
   */
  bases: PartFootprint[];
}

/** What was left open, though the table depends on it. */
export interface AssumedSurvey {
  roles: Record<string, string>;
  options: Record<string, string>;
}

export interface FeatureSurvey {
  name: string | null;
  kind: string;
  bars_bases: boolean;
  boundary: [[number, number], [number, number]][];
}

export interface ObjectiveSurvey {
  /** Null for the centre of a table that has no objectives. */
  number: number | null;
  name: string | null;
  at: [number, number];
  /** Null while it is face down. */
  value: number | null;
}

/** The shortest, from the zone and round terrain that bars bases. */
export interface WaySurvey {
  /** Null if there is no way. */
  length: number | null;
  /** Its start, its corners and the objective. */
  points: [number, number][];
}

/** One edge's ground. A share is null if there is no ground for it to be a share of. */
export interface ZoneSurvey {
  edge: "south" | "north" | "west" | "east";
  /** Null if either side may take this edge, and finds the same. */
  side: string | null;
  /** A side with no zone is given its half. */
  ground: "zone" | "half";
  boundary: [[number, number], [number, number]][];
  /** Of the ground that terrain does not bar, which the shares are of. */
  area: number;
  /** The share that is in or behind terrain. */
  cover: number | null;
  /** The share that is on a hill. */
  high_ground: number | null;
  /** The share of the other zone that some spot in this one sees. */
  sees: number | null;
  /** The share of it that an average spot sees, which is the same both ways. */
  mean_view: number | null;
  /** The most of it that one spot sees. */
  best_view: number | null;
  best_view_at: [number, number] | null;
  /** To each objective, in order. */
  ways: WaySurvey[];
  /** Equal cells over the table, in rows from the south-west; null off this ground. */
  cover_map: ((boolean | null)[])[];
  /** Likewise, the share of the other zone that each cell sees. */
  view_map: ((number | null)[])[];
}

/** One way for the sides to take their edges. */
export interface SeatingSurvey {
  objectives: ObjectiveSurvey[];
  /** The south or west one, and then the other. */
  zones: [ZoneSurvey, ZoneSurvey];
}

/**
 * What a table offers to each of its edges. Later releases may add keys, so ignore those that
 * you do not know.
 */
export interface Survey {
  width: number;
  depth: number;
  unit: "in" | "cm";
  /** What was left open, though the table depends on it. */
  assumed: AssumedSurvey;
  /** What the players may yet lay, which the survey lacks. */
  to_come: ("terrain" | "objectives")[];
  terrain: FeatureSurvey[];
  seatings: SeatingSurvey[];
}
