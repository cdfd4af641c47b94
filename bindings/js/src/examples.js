// The scenarios and missions that come with the package.

import { oneOf } from "./arguments.js";
import { scenarios } from "./bundled.js";

export { version } from "./bundled.js";

/** The names of the bundled scenarios of format 1. `missions` gives the others. */
export function examples() {
  return scenarios.filter(({ format }) => format === 1).map(({ listed }) => listed.name);
}

/** The names of the bundled missions, which are of format 2. */
export function missions() {
  return scenarios.filter(({ format }) => format > 1).map(({ listed }) => listed.name);
}

/**
 * All of both, as `embattle examples --json` lists them.
 * @returns {import("./types.js").Listed[]}
 */
export function listing() {
  return scenarios.map(({ listed }) => ({ ...listed }));
}

/**
 * The TOML of a bundled scenario or mission, comments and all.
 * @param {string} name
 */
export function exampleText(name) {
  const known = scenarios.map(({ listed }) => listed.name);
  return scenarios[oneOf(name, "name", known)].text;
}
