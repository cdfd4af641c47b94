// What may be picked up, as the prompts tell it.

/** @import { PlaceObjectivePrompt, PlacePrompt, MovePrompt, LayPrompt, Prompt, UnitView } from "embattle" */
/** @import { IconName } from "./icons.js" */
/** @import { Point, TableState } from "./port.js" */

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} detail
 * @property {IconName} icon
 * @property {{ do: "place" | "move" | "lay" | "place_objective", side: string } & Record<string, any>} action
 *   All of it but where it goes.
 * @property {("open" | "hidden" | "dug_in")[]} [modes]
 * @property {string} [whole] The group to which the turn may be given.
 * @property {string} [where]
 * @property {number} [cost]
 * @property {{ id: string, at: Point, models?: Point[] }} [standing] If it is on the table.
 */

const SITES = new Map([
  ["village", "In a village or manor"],
  ["hill", "On a hill"],
  ["line", "Near the middle"],
  ["open", "On open ground"],
]);

/** @param {UnitView} unit */
function described(unit) {
  const parts = [
    unit.commander && "commander",
    unit.bases && `${unit.bases.length} models`,
    unit.leader && `with ${unit.leader}`,
    unit.cargo?.length && `carrying ${unit.cargo.join(", ")}`,
    unit.status === "embarked" && `aboard ${unit.host}`,
    unit.static && "static",
    unit.player,
  ];
  return parts.filter(Boolean).join(" · ") || unit.class.replaceAll("_", " ");
}

/** @type {(state: TableState, side: string) => UnitView[]} */
const unitsOf = (state, side) => state.view.units.filter((unit) => unit.side === side);

/** @type {(unit: UnitView) => Offer} */
const placing = (unit) => ({
  name: unit.name,
  detail: described(unit),
  icon: unit.class,
  action: { do: "place", side: unit.side, unit: unit.name },
});

/** @type {(state: TableState, prompt: PlacePrompt, side: string) => Offer[]} */
function toPlace(state, prompt, side) {
  const own = unitsOf(state, side);
  const lists = { open: prompt.units, hidden: prompt.hidden, dug_in: prompt.dug_in };
  const where_by_unit = new Map(Object.entries(prompt.where_by_unit ?? {}));
  /** @type {Offer[]} */
  const offers = own.flatMap((unit) => {
    const all = /** @type {const} */ (["open", "hidden", "dug_in"]);
    const modes = all.filter((mode) => lists[mode].includes(unit.name));
    if (!modes.length) return [];
    const offer = { ...placing(unit), modes, where: where_by_unit.get(unit.name) };
    offer.action.mode = modes[0];
    const { way } =
      state.view.groups.find((one) => one.side === side && one.name === unit.group) ?? {};
    if (way && way !== "reserves") offer.detail += ` · by ${way}`;
    if (prompt.budget !== null && !unit.static) offer.cost = unit.cost;
    const fellows = own.filter((other) => other.group === unit.group);
    if (prompt.whole?.includes(unit.group) && fellows.length > 1) offer.whole = unit.group;
    return [offer];
  });
  const blind = /** @type {const} */ ({ do: "place", side, mode: "blind" });
  for (const group of prompt.groups) {
    offers.push({ name: group, detail: "as a blind", icon: "blind", action: { ...blind, group } });
  }
  if (prompt.dummies) {
    const detail = `${prompt.dummies} left`;
    offers.push({ name: "Dummy", detail, icon: "blind", action: { ...blind, dummy: true } });
  }
  return offers;
}

/** @type {(state: TableState, side: string, prompt?: MovePrompt) => Offer[]} */
function toMove(state, side, prompt) {
  const limits = new Map(Object.entries(prompt?.up_to ?? {}));
  /** @type {(name: string, otherwise: string) => string} */
  const detail = (name, otherwise) =>
    limits.has(name) ? `up to ${limits.get(name)} ${state.scene.unit}` : otherwise;
  /** @type {Offer[]} */
  const offers = [];
  for (const unit of unitsOf(state, side)) {
    const drawn = state.scene.units.find((one) => one.side === side && one.name === unit.name);
    if (!drawn || (prompt && !prompt.units.includes(unit.name))) continue;
    offers.push({
      name: unit.name,
      detail: detail(unit.name, described(unit)),
      icon: unit.class,
      action: { do: "move", side, unit: unit.name },
      standing: { id: drawn.id, at: drawn.at, models: drawn.ranked ? undefined : unit.models },
    });
  }
  for (const { id, name, at, holds, ...piece } of state.scene.pieces) {
    if (piece.kind !== "blind" || piece.side !== side) continue;
    if (prompt && !prompt.blinds.includes(name)) continue;
    offers.push({
      name,
      detail: detail(name, holds.join(", ") || "dummy"),
      icon: "blind",
      action: { do: "move", side, blind: name },
      standing: { id, at },
    });
  }
  return offers;
}

/**
 * What an open question lets its side pick up.
 * @type {(state: TableState, prompt: Prompt) => Offer[]}
 */
export function offersOf(state, prompt) {
  const side = prompt.side ?? "";
  switch (prompt.do[0]) {
    case "place":
      return toPlace(state, /** @type {PlacePrompt} */ (prompt), side);
    case "move":
      return toMove(state, side, /** @type {MovePrompt} */ (prompt));
    case "lay":
      return /** @type {LayPrompt} */ (prompt).pieces.map((piece) => ({
        name: piece,
        detail: "",
        icon: "piece",
        action: { do: "lay", side, piece },
      }));
    case "place_objective": {
      const { sites, number } = /** @type {PlaceObjectivePrompt} */ (prompt);
      return sites.flatMap((site) => {
        const name = SITES.get(site);
        if (!name) return [];
        const action = /** @type {const} */ ({ do: "place_objective", side, site });
        return [{ name, detail: `objective ${number}`, icon: "card", action }];
      });
    }
    default:
      return [];
  }
}

/**
 * What a side may pick up in battle without being asked: its units, and their cargo.
 * @type {(state: TableState, side: string) => Offer[]}
 */
export function offersInBattle(state, side) {
  const movers = toMove(state, side);
  const cargo = unitsOf(state, side).filter(
    (unit) => unit.status === "embarked" && movers.some(({ name }) => name === unit.host),
  );
  return [...movers, ...cargo.map(placing)];
}

/**
 * The offer that an action takes up.
 * @type {(offers: Offer[], action: Record<string, any>) => Offer | undefined}
 */
export function offerFor(offers, action) {
  const keys = ["do", "side", "unit", "group", "dummy", "blind", "site"];
  const alike = offers.filter((offer) => keys.every((key) => offer.action[key] === action[key]));
  return alike.find((offer) => offer.action.piece === action.piece) ?? alike[0];
}
