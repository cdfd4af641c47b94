// <embattle-table>: a table to drag units on. It shows what its port says, and holds no rules.

import { gameCommands, handOver, mapCommands } from "./commands.js";
import { fill, html } from "./dom.js";
import { HandTools } from "./hand-tools.js";
import { heading } from "./heading.js";
import { pressKey } from "./keys.js";
import { Pages } from "./pages.js";
import { Play } from "./play.js";
import { Pointing } from "./pointing.js";
import { Questions } from "./questions.js";
import { STYLE } from "./style.js";
import { headline } from "./wording.js";

/** @import { Port, TableState } from "./port.js" */

const MOST_NEWS = 6;

/** @type {(state: TableState | null) => string[]} */
const sentencesOf = (state) => state?.story.flatMap(({ sentences }) => sentences) ?? [];

/**
 * The first click of two has moved the game on, so the second would answer what nobody has read.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  const pressed = event.target instanceof Element && event.target.closest("button");
  if (event.detail < 2 || !pressed || pressed.hasAttribute("data-repeats")) return;
  event.preventDefault();
  event.stopPropagation();
}

export class EmbattleTable extends HTMLElement {
  static observedAttributes = ["quick"];

  #root = this.attachShadow({ mode: "open" });
  #play = new Play();
  #pointing = new Pointing(this.#play);
  #questions = new Questions(this.#play, this.#pointing, () =>
    this.#map.focus({ preventScroll: true }),
  );
  #tools = new HandTools(this.#play);
  #pages = new Pages();
  #heading = html("header");
  #commands = html("div", { class: "commands" });
  #news = html("p", { class: "unseen", "aria-live": "polite" });
  #map = html(
    "div",
    {
      class: "map",
      tabindex: 0,
      role: "application",
      "aria-label":
        "The table. Arrows move what you hold, R turns it, and Enter puts it down. The Units tab says where each unit is.",
      onkeydown: (event) => pressKey(this.#play, event),
    },
    this.#play.board.element,
  );
  #frame = html(
    "div",
    { class: "frame", onkeydown: (event) => this.#pressAnywhere(event) },
    this.#heading,
    html(
      "div",
      { class: "side" },
      this.#questions.element,
      this.#tools.settings,
      this.#pages.element,
    ),
    html("div", { class: "stage" }, this.#map, mapCommands(this.#play)),
    this.#tools.bar,
    this.#commands,
    this.#news,
  );
  /** @type {(() => void) | undefined} */
  #stopWatching;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#frame);
    this.#frame.addEventListener("click", dropSecondClick, { capture: true });
    this.#play.addEventListener("change", () => this.#update());
    this.#play.addEventListener("advice", () => {
      this.#questions.draw();
      this.#questions.first()?.focus();
    });
    // A page may have set the port before this class was defined.
    if (Object.hasOwn(this, "port")) {
      const { port } = this;
      Reflect.deleteProperty(this, "port");
      this.port = port;
    }
  }

  /** The game that it shows. With null, it is empty. */
  get port() {
    return this.#play.port;
  }

  /** @param {Port | null} port */
  set port(port) {
    if (port && typeof port.watch !== "function") {
      throw new TypeError("The table's port must have `ask` and `watch`, as a GamePort has.");
    }
    this.#play.port = port;
    this.#show(null);
    this.disconnectedCallback();
    if (this.isConnected) this.connectedCallback();
  }

  /** Whether dropping a unit also puts it down. */
  get quick() {
    return this.hasAttribute("quick");
  }

  set quick(quick) {
    this.toggleAttribute("quick", quick);
  }

  connectedCallback() {
    this.#stopWatching ??= this.port?.watch((state) => this.#show(state));
  }

  disconnectedCallback() {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#pointing.release();
  }

  attributeChangedCallback() {
    this.#play.quick = this.quick;
  }

  /** @param {TableState | null} state */
  #show(state) {
    const play = this.#play;
    const before = play.state;
    const focused = this.#root.activeElement;
    const held = play.hand?.offer.name;
    this.#pointing.release();
    play.show(state);
    fill(this.#heading, ...(state ? heading(state) : []));
    fill(this.#commands, ...(state ? gameCommands(play, state) : []));
    this.#questions.draw();
    if (state?.awaited) this.#questions.element.append(handOver(play, state.awaited));
    this.#pages.show(state, play.port);
    const told = before && before.side === state?.side ? sentencesOf(before).length : Infinity;
    const news = sentencesOf(state).slice(told).slice(-MOST_NEWS);
    this.#news.textContent = state ? [...news, `${headline(state)}.`].join(" ") : "";
    if (focused === this.#map || focused?.isConnected === false)
      this.#focusOnWhatIsNext(focused, held);
  }

  /**
   * Never where one Enter too many would show a secret.
   * @param {Element} last What had the focus.
   * @param {string} [held] The name of what was in hand.
   */
  #focusOnWhatIsNext(last, held) {
    const commands = [...this.#commands.querySelectorAll("button")];
    const same = commands.find(({ textContent }) => textContent === last.textContent);
    const again = same?.textContent === "Undo" ? same : undefined;
    const notice = /** @type {HTMLElement | null} */ (this.#root.querySelector(".hand-over p"));
    const moved = this.#questions.itemOf(this.#play.offers.find(({ name }) => name === held));
    const listed = moved && (moved.closest("details")?.open ? moved : this.#map);
    const next = notice ?? again ?? this.#questions.first() ?? listed ?? commands.at(-1);
    (next ?? this.#map).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #pressAnywhere(event) {
    if (event.key === "Escape") this.#putBack();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }

  #putBack() {
    const item = this.#questions.itemOf(this.#play.hand?.offer);
    this.#pointing.release();
    this.#play.putBack();
    item?.focus();
  }

  #update() {
    const { busy, hand, measuring } = this.#play;
    this.#frame.setAttribute("aria-busy", String(busy));
    this.#frame.classList.toggle("holding", hand !== null && !hand.dragged);
    this.#frame.classList.toggle(
      "idle",
      !this.#play.offers.length && !this.#play.notice && !measuring,
    );
    this.#commands.querySelector(".onward")?.toggleAttribute("disabled", hand !== null);
    this.#map.classList.toggle("measuring", measuring);
    if (hand?.dragged) this.#map.focus({ preventScroll: true });
    this.#questions.markWhatIsHeld();
    this.#tools.draw();
  }
}

if (!customElements.get("embattle-table")) customElements.define("embattle-table", EmbattleTable);
