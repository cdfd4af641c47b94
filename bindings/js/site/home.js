// The first page: the player's own games and scenarios, and the gallery of missions.

import { button, html } from "embattle/table/dom.js";
import { ask } from "./engine.js";
import { edit, open } from "./files.js";
import { attempt } from "./notices.js";
import { offerToPlay } from "./start.js";

/** @import { Listed } from "embattle" */
/** @import { Kept } from "./store.js" */

const UNGROUPED = "Three published procedures";

/** @param {Listed} listed */
function card({ name, title, description, style }) {
  const choose = async () => {
    const text = await ask("bundledText", name);
    await offerToPlay({ text, isSave: false }, () => edit(title, text));
  };
  return html(
    "li",
    {},
    html("img", { src: `maps/${name}.svg`, alt: "", loading: "lazy" }),
    html("h3", {}, button(title, attempt(choose))),
    style && html("p", { class: "aside" }, `In the style of ${style}`),
    html("p", {}, description),
  );
}

/** @param {Omit<Kept, "text">} kept */
function row({ id, kind, name, seats, changed }) {
  const played = seats?.viewer ? `${seats.viewer} against a bot` : "Two players";
  const when = new Date(changed ?? 0).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = async () => {
    if (!confirm(`Delete ${name}? It cannot be brought back.`)) return;
    await ask("forget", id);
    item.remove();
  };
  const item = html(
    "li",
    {},
    html("a", { href: `#${kind === "game" ? "game" : "edit"}/${id}` }, name),
    html("span", { class: "aside" }, `${kind === "game" ? played : "Scenario"} · ${when}`),
    button("Delete", attempt(remove), { "aria-label": `Delete ${name}` }),
  );
  return item;
}

/** @type {(title: string, kind: string, items: HTMLElement[]) => HTMLElement} */
const section = (title, kind, items) =>
  html("section", {}, html("h2", {}, title), html("ul", { class: kind }, ...items));

export async function home() {
  const { bundled, kept } = await ask("index");
  const onchange = () => {
    const [file] = chooser.files ?? [];
    chooser.value = ""; // so that the same file, mended, can be chosen again
    if (file) open(file);
  };
  const chooser = html("input", { type: "file", hidden: true, onchange });
  const groups = new Set([...bundled.flatMap(({ group }) => group ?? []).sort(), undefined]);
  const page = html(
    "div",
    { class: "home" },
    html(
      "header",
      {},
      html("h1", {}, "embattle"),
      html(
        "p",
        {},
        "Set up a tabletop battle: the cards, the deployment, hidden forces, objectives and reserves. ",
        "Pick a mission, and drag your units on. Nothing leaves this browser.",
      ),
      button("Open a scenario or a save", () => chooser.click(), { class: "primary" }),
      chooser,
    ),
    kept.length > 0 && section("Yours", "kept", kept.map(row)),
    ...[...groups].map((group) =>
      section(
        group ?? UNGROUPED,
        "gallery",
        bundled.filter((one) => one.group === group).map(card),
      ),
    ),
  );
  return { title: "", page };
}
