import { expected, isRecord, MOST_TURNS, only, whole } from "./arguments.js";
import { call, documentFrom, intFrom, NAME, started, textFrom } from "./calls.js";
import { isText, readDocument, textOf, toJson } from "./documents.js";
import { InputError } from "./errors.js";
import { exampleText } from "./examples.js";
import { Handle, Owned, pointerOf } from "./handle.js";
import { groupsIn, sideIn, viewerIn } from "./indices.js";
import { UMPIRE } from "./viewers.js";

/** @import { Survey } from "../embattle.js" */
/** @import { Assumed, Explanation, ReserveOdds, Supposed, Viewer } from "./types.js" */

/**
 * A table, two armies and the rules in force. It never changes; `load` makes one.
 *
 * It holds both armies in full, so it is the umpire's.
 */
export class Scenario extends Handle {
  /** @param {Owned} owned */
  constructor(owned) {
    if (!(owned instanceof Owned)) throw new InputError("a Scenario comes from `await load(...)`");
    super(owned);
  }

  get name() {
    return call("scenario_name", [pointerOf(this)], NAME)[0];
  }

  get description() {
    return String(this.toJSON().description ?? "");
  }

  /** The names of the two sides, in the scenario's order. */
  get sides() {
    return this.#ofEachSide("side_name");
  }

  /** The colours of the two sides, such as "#1f4584". One is dark and the other light. */
  get colours() {
    return this.#ofEachSide("side_colour");
  }

  /**
   * A message for each thing that is valid, but has no effect or can hardly be meant.
   * @returns {string[]}
   */
  get warnings() {
    return documentFrom("scenario_warnings", pointerOf(this));
  }

  /** @returns {Assumed[]} */
  get assumed() {
    return documentFrom("scenario_assumed", pointerOf(this));
  }

  /**
   * The document that it was loaded from. It loads again.
   * @returns {Record<string, unknown>}
   */
  toJSON() {
    return documentFrom("scenario_json", pointerOf(this));
  }

  /** The same scenario in format 2, with its procedure written out as `steps`. */
  asSteps() {
    return compiled(textFrom("scenario_as_steps", pointerOf(this)));
  }

  /**
   * The procedure in plain sentences, with the `briefing` texts that the viewer may read.
   * @param {Viewer} [viewer]
   * @returns {Explanation}
   */
  explain(viewer = UMPIRE) {
    return documentFrom("scenario_explain", pointerOf(this), viewerIn(pointerOf(this), viewer));
  }

  /**
   * The exact odds of a side's reserves being ready.
   *
   * Where the player chooses his `reserves`, name the groups, or else the table is filled in
   * scenario order. Where the odds depend on them, give each group's way in `ways`, and so on.
   * @param {string} side
   * @param {Supposed & { turns?: number, reserves?: string[], ways?: Record<string, string> }} [options]
   * @returns {ReserveOdds}
   */
  odds(side, options = {}) {
    only(options, "turns", "reserves", "ways", "roles", "options");
    const { turns = 10, reserves, ...supposed } = options;
    const index = sideIn(pointerOf(this), side);
    return documentFrom(
      "scenario_odds_supposing",
      pointerOf(this),
      index,
      ...groupsIn(pointerOf(this), index, reserves),
      toJson(supposed),
      whole(turns, "turns", 1, MOST_TURNS),
    );
  }

  /**
   * What the table offers to each edge: cover, sight, and the way to each objective.
   * @param {Supposed} [supposed]
   * @returns {Survey}
   */
  survey(supposed = {}) {
    const json = toJson(only(supposed, "roles", "options"));
    return documentFrom("scenario_survey", pointerOf(this), json);
  }

  /**
   * @param {string} name
   * @returns {[string, string]}
   */
  #ofEachSide(name) {
    const [first, second] = [0, 1].flatMap((side) => call(name, [pointerOf(this), side], NAME));
    return [first, second];
  }
}

/** @param {string} json */
function compiled(json) {
  try {
    return new Scenario(new Owned("scenario", intFrom("scenario_load", json)));
  } catch (error) {
    const isSave =
      error instanceof InputError && ["chance", "log", "scenario"].includes(error.path);
    throw isSave
      ? new InputError(`${error.cause}. If this is a save, use Game.restore`, error.path)
      : error;
  }
}

/** @param {unknown} scenario */
export function pointerOfScenario(scenario) {
  if (scenario instanceof Scenario) return pointerOf(scenario);
  throw expected("a Scenario, as `await load(...)` gives", scenario, "scenario");
}

/**
 * Loads a scenario: a bundled one by name, a document, or the text or bytes of a TOML or JSON file.
 * The first call also starts the library.
 * @param {string | Uint8Array | ArrayBuffer | object} source
 * @returns {Promise<Scenario>}
 */
export async function load(source) {
  await started();
  if (typeof source === "string" && /^[^\n={]*\.(toml|json)$/i.test(source)) {
    throw new InputError(`no file can be opened from here; read ${source}, and give its text`);
  }
  if (typeof source === "string" && /^[\w-]+$/.test(source)) {
    return readDocument(exampleText(source), compiled);
  }
  if (isText(source)) {
    return readDocument(textOf(source), compiled);
  }
  if (source instanceof Handle || !isRecord(source)) {
    throw expected("a bundled name, a document, or a file's text or bytes", source, "");
  }
  return compiled(toJson(source));
}
