// The controls for what is in hand: the verdict and the button that puts it down, and its settings.

import { button, field, fill, html, select } from "./dom.js";
import { FORMATIONS } from "./formations.js";
import { icon } from "./icons.js";
import { reading } from "./overlay.js";

/** @import { Hand } from "./hand.js" */
/** @import { Play } from "./play.js" */

const MODES = { open: "In the open", hidden: "Hidden", dug_in: "Dug in" };
const VERBS = { place: "Place", move: "Move", lay: "Lay", place_objective: "Lay" };

/** @type {(value: number) => string} */
const short = (value) => String(Number(value.toFixed(2)));

/** @param {Play} play */
function verdictOf({ state, hand, tape, notice, trays }) {
  if (notice) return { kind: "bad", text: notice };
  if (tape && state) return { kind: "", text: `Drag to measure: ${reading(tape, state.scene)}.` };
  if (!hand) {
    const draggable = trays
      .slice(0, -1)
      .flat()
      .some(({ standing }) => !standing);
    return {
      kind: "",
      text: draggable ? "Drag from the tray onto the table, or pick and tap." : "",
    };
  }
  const { refusal, offer, at, facing, model } = hand;
  if (refusal === undefined) return { kind: "", text: "" };
  if (refusal) {
    const nowhere = hand.room?.length === 0 ? "There is no room for it like this. " : "";
    return { kind: "bad", text: `${nowhere}${refusal.message}` };
  }
  const single = model === null ? "" : ` Model ${model + 1} moves alone.`;
  const turn = hand.turns ? `, facing ${short(facing)}°` : "";
  return {
    kind: "good",
    text: `${offer.name}: legal at ${at.map(short).join(", ")}${turn}.${single}`,
  };
}

/** @type {(label: string, onchange: (checked: boolean) => void) => [HTMLElement, HTMLInputElement]} */
function tickBox(label, onchange) {
  const box = html("input", { type: "checkbox", onchange: () => onchange(box.checked) });
  return [html("label", { class: "tick" }, box, label), box];
}

export class HandTools {
  #verdict = html("p", { class: "verdict", role: "status" });
  #buttons = html("div", { class: "buttons" });
  /** It goes under the map. */
  bar = html("div", { class: "bar" }, this.#verdict, this.#buttons);
  /** It goes beside the tray. */
  settings = html("div", { class: "settings", role: "group", "aria-label": "What you hold" });
  /** @type {Hand | null} Whose controls these are. */
  #built = null;
  /** @type {((hand: Hand) => void)[]} */
  #updates = [];
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  draw() {
    const { hand } = this.#play;
    const { kind, text } = verdictOf(this.#play);
    this.#verdict.className = `verdict ${kind}`;
    // A screen reader would otherwise read out every step of a drag.
    this.#verdict.setAttribute("aria-busy", String(Boolean(hand?.dragged || hand?.pending)));
    if (this.#verdict.textContent !== text) this.#verdict.textContent = text;
    const ready = hand?.shape ? hand : null;
    // Under a finger, the tray must not move.
    if (ready !== this.#built && !ready?.dragged) this.#build(ready);
    const built = this.#built;
    if (built && built === hand) for (const update of this.#updates) update(built);
  }

  /** @param {Hand | null} hand */
  #build(hand) {
    this.#built = hand;
    this.#updates = [];
    fill(this.#buttons, ...(hand ? this.#actions(hand) : []));
    const where =
      hand?.offer.where && html("p", { class: "aside" }, `It must be ${hand.offer.where}.`);
    const parts = hand && [where, this.#modes(hand), ...this.#squad(hand), this.#numbers(hand)];
    fill(this.settings, ...(parts ?? []), hand && this.#whole(hand));
  }

  /** @param {Hand} hand */
  #actions(hand) {
    const play = this.#play;
    const { side, unit } = hand.keys;
    /** @type {(way: "left" | "right", by: number) => HTMLElement} */
    const turn = (way, by) => {
      const label = `Turn ${way}`;
      const onclick = () => {
        hand.turnTo(hand.facing + by);
        hand.snap();
      };
      return button(icon(way), onclick, {
        "aria-label": label,
        title: label,
        "data-repeats": true,
      });
    };
    const verb = VERBS[hand.offer.action.do];
    const putDown = button(verb, () => play.putDown(), { class: "primary" });
    const aside = button("Set aside", () => play.request("apply", { do: "set_aside", side, unit }));
    this.#updates.push(({ refusal, room }) => {
      putDown.textContent = refusal && room?.length ? "Snap" : verb;
      putDown.disabled = Boolean(refusal) && !room?.length;
      aside.hidden = !(unit && verb === "Place" && room?.length === 0);
    });
    return [
      hand.turns && turn("left", -15),
      hand.turns && turn("right", 15),
      button(icon("close"), () => play.putBack(), { "aria-label": "Put back", title: "Put back" }),
      aside,
      putDown,
    ];
  }

  /** @param {Hand} hand */
  #modes(hand) {
    const modes = hand.offer.modes ?? ["open"];
    if (modes.length === 1 && modes[0] === "open") return null;
    const switches = modes.map((mode) => {
      const made = button(MODES[mode], () => {
        hand.set({ mode });
        hand.snap();
      });
      this.#updates.push(({ keys }) => made.setAttribute("aria-pressed", `${keys.mode === mode}`));
      return made;
    });
    return html("div", { class: "switches", role: "group", "aria-label": "How" }, ...switches);
  }

  /** @param {Hand} hand */
  #squad(hand) {
    if (!hand.shape?.loose) return [];
    const inch = this.#play.state?.scene.unit === "cm" ? 2.5 : 1;
    /** @type {[string, string][]} */
    const names = Object.keys(FORMATIONS).map((name) => [name, name]);
    const formation = select([["", "Block"], ...names], "");
    formation.append(html("option", { hidden: true }, "As arranged"));
    const gap = html("input", { type: "range", min: 0.05, max: 1.95, step: 0.1, value: 0.25 });
    const formUp = () => {
      hand.formUp(formation.value, gap.valueAsNumber * inch);
      hand.snap();
    };
    formation.addEventListener("change", formUp);
    gap.addEventListener("input", () => {
      if (!Object.hasOwn(FORMATIONS, formation.value)) formation.value = "Square";
      formUp();
    });
    const [singly, box] = tickBox("Move models one by one", (on) => hand.single(on ? 0 : null));
    this.#updates.push(() => {
      formation.value = hand.formation;
      box.checked = hand.model !== null;
    });
    return [
      html("div", { class: "row" }, field("Formation", formation), field("Spacing", gap)),
      singly,
    ];
  }

  /** @param {Hand} hand */
  #numbers(hand) {
    /** @type {(label: string, read: () => number, write: (value: number) => void) => HTMLElement} */
    const number = (label, read, write) => {
      const onchange = () => Number.isFinite(input.valueAsNumber) && write(input.valueAsNumber);
      const input = html("input", { type: "number", step: "any", onchange });
      let shown = "";
      this.#updates.push(() => {
        if (shown !== short(read())) input.value = shown = short(read());
      });
      return field(label, input);
    };
    return html(
      "div",
      { class: "row numbers" },
      number(
        "East",
        () => hand.at[0],
        (x) => hand.moveTo([x, hand.at[1]]),
      ),
      number(
        "North",
        () => hand.at[1],
        (y) => hand.moveTo([hand.at[0], y]),
      ),
      hand.turns &&
        number(
          "Facing",
          () => hand.facing,
          (facing) => hand.turnTo(facing),
        ),
    );
  }

  /** @param {Hand} hand */
  #whole(hand) {
    if (!hand.offer.whole) return null;
    const [label, box] = tickBox(`Place all of ${hand.offer.whole} this turn`, (whole) =>
      hand.set({ whole }),
    );
    this.#updates.push(({ keys }) => {
      box.checked = Boolean(keys.whole);
    });
    return label;
  }
}
