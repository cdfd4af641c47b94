import { finite, oneOf, only, point, text, whole } from "./arguments.js";
import {
  arrayOf,
  call,
  DOUBLE,
  documentFrom,
  INT,
  intFrom,
  NAME,
  NONE,
  pointFrom,
  started,
  textFrom,
} from "./calls.js";
import { isText, readDocument, textOf, toJson } from "./documents.js";
import { refusalOf } from "./errors.js";
import { Handle, Owned, pointerOf } from "./handle.js";
import { pointerOfScenario } from "./scenario.js";

/** @import { Scene } from "../embattle.js" */
/** @import { Scenario } from "./scenario.js" */
/** @import { Base, Feature, Geometry, Point, Refusal, Supposed, Terms } from "./types.js" */

const EDGES = ["south", "north", "west", "east"];
const SITES = ["village", "hill", "line", "depot", "battery", "guard", "open"];

/**
 * A table with terrain, bases and objectives on it, to which the rules' own tests can be put.
 *
 * Each thing on it has a whole number as its id. The features that it starts with are 1, 2 and so on.
 */
export class Field extends Handle {
  /**
   * A scenario's table, with its units left off. `edge` is the one that its first side holds.
   * @param {Scenario} scenario
   * @param {Supposed & { edge?: "south" | "north" | "west" | "east" }} [options]
   */
  constructor(scenario, options = {}) {
    const { edge, ...supposed } = only(options, "edge", "roles", "options");
    const held = edge === undefined ? NONE : oneOf(edge, "edge", EDGES);
    const lay = () => intFrom("field_new", pointerOfScenario(scenario), held, toJson(supposed));
    super(scenario instanceof Owned ? scenario : new Owned("field", lay()));
  }

  /**
   * From a document with a `table`, and perhaps `terrain` and `areas`; or its TOML or JSON.
   * @param {string | Uint8Array | ArrayBuffer | object} source
   * @returns {Promise<Field>}
   */
  static async load(source) {
    await started();
    const read = (/** @type {string} */ json) => new Owned("field", intFrom("field_load", json));
    const owned = isText(source) ? readDocument(textOf(source), read) : read(toJson(source));
    return new Field(/** @type {never} */ (owned));
  }

  /**
   * The names of the two sides. With no scenario, each is named after its edge.
   * @returns {[string, string]}
   */
  get sides() {
    const [first, second] = this.scene().sides;
    return [first.name, second.name];
  }

  /**
   * Puts a base down, whether or not it fits, and gives its id.
   * @param {Base} base
   * @param {Point} at
   * @param {{
   *   facing?: number,
   *   side?: string,
   *   name?: string,
   *   tags?: string[],
   *   unitClass?: string,
   *   commander?: boolean,
   * }} [options]
   */
  addBase(base, at, options = {}) {
    const { unitClass, ...rest } = only(
      options,
      "facing",
      "side",
      "name",
      "tags",
      "unitClass",
      "commander",
    );
    const unit = { base, at: point(at, "at"), class: unitClass, ...rest };
    return intFrom("field_add_base", pointerOf(this), toJson(unit));
  }

  /**
   * Puts down a feature, written like an item of a scenario's `terrain`, and gives its id.
   * @param {Record<string, unknown>} feature
   */
  addFeature(feature) {
    return intFrom("field_add_feature", pointerOf(this), toJson(feature));
  }

  /**
   * Puts an objective down, whether or not the point is a site, and gives its id.
   * @param {Point} at
   */
  addObjective(at) {
    return intFrom("field_add_objective", pointerOf(this), ...point(at, "at"));
  }

  /**
   * Moves or turns a base, a feature or an objective, whether or not it fits.
   * @param {number} thing
   * @param {Point} [to]
   * @param {{ facing?: number }} [options]
   */
  move(thing, to = this.position(thing), options = {}) {
    const { facing = this.facing(thing) } = only(options, "facing");
    call("field_move", [...this.#with(thing), ...point(to, "to"), finite(facing, "facing")]);
  }

  /**
   * Takes a base, a feature or an objective off. Its id is never used again.
   * @param {number} thing
   */
  remove(thing) {
    call("field_remove", this.#with(thing));
  }

  /**
   * @param {number} thing
   * @returns {Point}
   */
  position(thing) {
    const [x, y] = this.#pose(thing);
    return [x, y];
  }

  /**
   * In degrees clockwise from north.
   * @param {number} thing
   */
  facing(thing) {
    return this.#pose(thing)[2];
  }

  /**
   * Whether a base could stand there, and would meet a `where`.
   * @param {number | Base} base The id of one on the field, which is never in its own way; or a size.
   * @param {Point} at
   * @param {Terms} [terms]
   */
  fits(base, at, terms = {}) {
    return this.check(base, at, terms) === null;
  }

  /**
   * Null if it `fits`, or else why not.
   * @param {number | Base} base
   * @param {Point} at
   * @param {Terms} [terms]
   * @returns {Refusal | null}
   */
  check(base, at, terms = {}) {
    return refusalOf(() => call("field_check", this.#question(base, at, terms)));
  }

  /**
   * The point nearest to `at` where it `fits`, or null if it fits nowhere.
   * @param {number | Base} base
   * @param {Point} at
   * @param {Terms} [terms]
   * @returns {Point | null}
   */
  nearest(base, at, terms = {}) {
    return pointFrom("field_nearest", ...this.#question(base, at, terms));
  }

  /**
   * Between the nearest points of two things; 0 if they overlap. One at most may be a feature.
   * @param {number | Point} a
   * @param {number | Point} b
   * @returns {number}
   */
  distance(a, b) {
    if (typeof a === "number" && typeof b === "number") {
      return call("field_distance", [...this.#with(a), whole(b, "b")], DOUBLE)[0];
    }
    if (typeof a === "number") {
      return call("field_distance_to", [...this.#with(a), ...point(b, "b")], DOUBLE)[0];
    }
    const [x, y] = point(a, "a");
    if (typeof b === "number") return this.distance(b, a);
    const [toX, toY] = point(b, "b");
    return Math.hypot(toX - x, toY - y);
  }

  /**
   * The features that a point is in, boundaries included.
   * @param {Point} at
   * @returns {Feature[]}
   */
  terrainAt(at) {
    return this.#ids("field_terrain_at", point(at, "at")).map((id) => {
      const [name, kind, height] = call("field_feature", this.#with(id), NAME, NAME, DOUBLE);
      return { id, name: name || null, kind, height };
    });
  }

  /**
   * The height of the highest hill that a point is in, or 0.
   * @param {Point} at
   */
  levelAt(at) {
    return call("field_level_at", [pointerOf(this), ...point(at, "at")], DOUBLE)[0];
  }

  /**
   * Whether two points are in sight of each other. An id stands for its `position`.
   * @param {number | Point} a
   * @param {number | Point} b
   */
  sees(a, b) {
    return intFrom("field_sees", pointerOf(this), ...this.#eye(a, "a"), ...this.#eye(b, "b")) === 1;
  }

  /**
   * The ids of the bases whose centres a point `sees`. A base does not list itself.
   * @param {number | Point} eye
   */
  basesInSight(eye) {
    return this.#ids("field_bases_in_sight", this.#eye(eye, "eye")).filter((id) => id !== eye);
  }

  /**
   * All of the table that a point `sees`.
   * @param {number | Point} eye
   * @returns {Geometry}
   */
  groundInSight(eye) {
    return documentFrom("field_ground_in_sight", pointerOf(this), ...this.#eye(eye, "eye"));
  }

  /**
   * Where an objective card may go on a side's half, by each site that it has.
   * @param {string} side
   * @returns {Record<string, Geometry>}
   */
  sites(side) {
    const index = intFrom("field_side_find", pointerOf(this), text(side, "side"));
    /** @type {[string, Geometry][]} */
    const every = SITES.map((name, i) => [
      name,
      documentFrom("field_site", pointerOf(this), index, i),
    ]);
    return Object.fromEntries(every.filter(([, geometry]) => geometry.coordinates.length));
  }

  /**
   * Everything on the field, for you to draw. An item's id is as "terrain/1" or "base/7".
   * @returns {Scene}
   */
  scene() {
    return documentFrom("field_scene", pointerOf(this));
  }

  /** A map of the field. */
  svg() {
    return textFrom("field_svg", pointerOf(this));
  }

  /** @param {number} thing */
  #with(thing) {
    return [pointerOf(this), whole(thing, "id")];
  }

  /** @param {number} thing */
  #pose(thing) {
    return call("field_position", this.#with(thing), DOUBLE, DOUBLE, DOUBLE);
  }

  /**
   * @param {number | Point} eye
   * @param {string} name
   */
  #eye(eye, name) {
    return typeof eye === "number" ? this.position(eye) : point(eye, name);
  }

  /**
   * @param {string} name
   * @param {Point} at
   */
  #ids(name, at) {
    const count = intFrom(name, pointerOf(this), ...at, null, 0);
    return [...call(name, [pointerOf(this), ...at], arrayOf(Int32Array, count), INT)[0]];
  }

  /**
   * @param {number | Base} base
   * @param {Point} at
   * @param {Terms} terms
   */
  #question(base, at, terms) {
    const isOn = typeof base === "number";
    const { facing = isOn ? this.facing(base) : 0, ...rest } = only(
      terms,
      "facing",
      "where",
      "side",
      "tags",
    );
    return [
      ...(isOn ? this.#with(base) : [pointerOf(this), NONE]),
      ...point(at, "at"),
      finite(facing, "facing"),
      toJson(isOn ? rest : { base, ...rest }),
    ];
  }
}
