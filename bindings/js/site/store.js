// Games and scenarios as this browser keeps them. Only the worker reads them.

import { createStore, del, get, update, values } from "idb-keyval";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {"game" | "draft"} kind
 * @property {string} name
 * @property {string} text A game's save, or a scenario as it was typed.
 * @property {{ viewer?: string, against?: string }} [seats]
 * @property {number} [changed] When, in milliseconds.
 */

const store = createStore("embattle", "kept");

/** @type {Map<string, Kept>} What could not be stored. */
const unstored = new Map();
/** @type {Map<string, string>} Each text as this tab last found or left it. */
const known = new Map();

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} id */
export async function find(id) {
  const mine = unstored.get(id);
  if (mine) return mine;
  /** @type {Kept | undefined} */
  const kept = await get(id, store);
  if (!kept) throw new Error("This browser has no such game or scenario.");
  known.set(id, kept.text);
  return kept;
}

/**
 * Never overwrites what another tab has done. Gives a warning for the player, or "".
 * @param {Kept} kept
 */
export async function keep(kept) {
  const { id, text } = kept;
  const stamped = { ...kept, changed: Date.now() };
  let overtaken = false;
  /** @param {Kept | undefined} old */
  const replace = (old) => {
    overtaken = old !== undefined && ![known.get(id), text].includes(old.text);
    if (!overtaken) known.set(id, text);
    return old && overtaken ? old : stamped;
  };
  try {
    await update(id, replace, store);
    unstored.delete(id);
  } catch (error) {
    unstored.set(id, stamped);
    return `This browser will not keep your work (${error}). Download it before you leave.`;
  }
  return overtaken
    ? "This has changed in another tab, so what you do here is not kept. Download it, or reload."
    : "";
}

/** @param {string} id */
export async function forget(id) {
  unstored.delete(id);
  await del(id, store);
}

/** The latest first, and without their texts. */
export async function everything() {
  /** @type {Kept[]} */
  const stored = await values(store).catch(() => []);
  return [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))]
    .map(({ text: _, ...rest }) => rest)
    .sort((a, b) => (b.changed ?? 0) - (a.changed ?? 0));
}
