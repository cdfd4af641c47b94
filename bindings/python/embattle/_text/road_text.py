"""A road table as TOML to paste, Markdown to hand out, or HTML for a notebook."""

import json
import re
from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from embattle._text.tables import Rows, html, markdown, markdown_escaped


def towns_in_order(table: Mapping[str, Any]) -> list[str]:
    """The starts first, and then the others as a group could come to them."""
    order = dict.fromkeys(table["starts"])
    queue = list(order)
    for town in queue:
        ahead = [to for to in table["towns"][town].values() if to in table["towns"]]
        queue += [to for to in dict.fromkeys(ahead) if to not in order]
        order |= dict.fromkeys(ahead)
    return list(order | dict.fromkeys(table["towns"]))


def road_rows(table: Mapping[str, Any]) -> Rows:
    """With a column for each band if all the towns share them; else each cell has its own."""
    towns = {town: table["towns"][town] for town in towns_in_order(table)}
    bands = {tuple(row) for row in towns.values()}
    corner = f"Town ({table['dice']})"
    if len(bands) == 1:
        return [[corner, *bands.pop()], *([town, *row.values()] for town, row in towns.items())]
    width = max(map(len, bands))
    rows = [[corner, *(f"Road {number + 1}" for number in range(width))]]
    for town, row in towns.items():
        cells = [f"{band} {to}" for band, to in row.items()]
        rows.append([town, *cells, *[""] * (width - len(cells))])
    return rows


def road_facts(table: Mapping[str, Any], escaped: Callable[[str], str] = str) -> list[str]:
    """All of a road table that its rows do not show. `_readers.road_settings` reads them back."""
    entries = [
        escaped(one) if isinstance(one, str) else f"{escaped(one['name'])} (at {one['along']})"
        for one in table["entries"]
    ]
    return [
        f"Moves a turn: {table['moves_per_turn']}",
        f"Entries, from the owner's left: {', '.join(entries)}",
        f"Groups start in: {', '.join(map(escaped, table['starts']))}",
    ]


def road_markdown(table: Mapping[str, Any]) -> str:
    facts = road_facts(table, lambda name: re.sub(r'[,;("]', r"\\\g<0>", markdown_escaped(name)))
    return markdown(road_rows(table)) + "\n" + "".join(f"- {fact}\n" for fact in facts)


def road_html(table: Mapping[str, Any]) -> str:
    facts = "".join(f"<li>{escape(fact)}</li>" for fact in road_facts(table))
    return f"{html(road_rows(table))}<ul>{facts}</ul>"


def toml(table: Mapping[str, Any]) -> str:
    """One line for each town, with dotted keys, so that it reads the same under any heading."""

    def key(name: str) -> str:
        return name if re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) else value(name)

    def value(item: object) -> str:
        if isinstance(item, dict):
            return "{ " + ", ".join(f"{key(k)} = {value(v)}" for k, v in item.items()) + " }"
        if isinstance(item, list):
            return "[" + ", ".join(map(value, item)) + "]"
        return json.dumps(item, ensure_ascii=False)

    lines = [f"{name} = {value(item)}" for name, item in table.items() if name != "towns"]
    lines += [
        f"towns.{key(town)} = {value(table['towns'][town])}" for town in towns_in_order(table)
    ]
    return "\n".join(lines) + "\n"
