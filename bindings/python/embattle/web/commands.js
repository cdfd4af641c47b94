// The buttons that bear on the whole game, and those that work the map.

import { button, html } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */
/** @import { Play } from "./play.js" */
/** @import { TableState } from "./port.js" */

/** @type {(play: Play, state: TableState) => HTMLElement} */
function nextTurn(play, state) {
  let warned = state.prompts.length === 0;
  return button("Next turn", () => {
    if (warned) play.request("apply", { do: "next_turn" });
    else play.warn("Some units have yet to come on, and may be lost. Press again to go on.");
    warned = true;
  });
}

/** @type {(play: Play, state: TableState) => (HTMLElement | false)[]} */
export function gameCommands(play, state) {
  const { side, umpire, awaited, next, view, bots } = state;
  const undo = button("Undo", () => play.request("undo", null), { "data-repeats": true });
  if (!side && !umpire) return [(Boolean(awaited) || state.prompts.length > 0) && undo];
  const { asked } = play;
  const waiting = view.phase === "setup" && !state.prompts.length;
  const botFor = waiting ? bots.find((name) => name !== side) : bots.find((name) => name === asked);
  const held = state.prompts.some((prompt) => prompt.do[0] !== "place");
  const onward = next
    ? button(`Hand over to ${next}`, () => play.request("sit", next))
    : !state.last && !state.ready && !held && nextTurn(play, state);
  if (onward) onward.className = state.prompts.length ? "onward" : "onward primary";
  return [
    undo,
    Boolean(asked) && button("Hint", () => play.hint()),
    botFor !== undefined &&
      button(waiting ? `Let the bot play ${botFor}` : "Let the bot play", () =>
        play.request("autoplay", botFor),
      ),
    view.phase === "battle" && onward,
  ];
}

/**
 * Until the side that is awaited says that it is alone, the page has only what both know.
 * @type {(play: Play, side: string) => HTMLElement}
 */
export function handOver(play, side) {
  return html(
    "section",
    { class: "hand-over" },
    html(
      "p",
      { tabindex: -1 },
      `The map shows only what both sides know. What comes next is for ${side} alone.`,
    ),
    button(`I am ${side}`, () => play.request("sit", side), { class: "primary" }),
  );
}

/** @param {Play} play */
export function mapCommands(play) {
  const { board } = play;
  /** @type {(name: IconName, label: string, act: () => void) => HTMLElement} */
  const tool = (name, label, act) =>
    button(icon(name), act, { "aria-label": label, title: label, "data-repeats": true });
  const tape = tool("tape", "Tape measure", () => play.toggleTape());
  play.addEventListener("change", () => tape.setAttribute("aria-pressed", `${play.measuring}`));
  return html(
    "div",
    { class: "map-tools", role: "group", "aria-label": "Map" },
    tool("in", "Zoom in", () => board.zoom(1.5, play.hand?.at)),
    tool("out", "Zoom out", () => board.zoom(1 / 1.5, play.hand?.at)),
    tool("fit", "Show the whole table", () => board.fit()),
    tool("key", "Show or hide the legend", () => board.fit(!board.withKey)),
    tape,
  );
}
