"""What a handout says beside its road table: the moves a turn, the entries and the starts."""

import re
from collections.abc import Iterator
from typing import Any

from embattle._errors import InputError
from embattle._readers import cells, lengths, text_sheets
from embattle._readers.sheets import Row, Sheet, at

# A town may be called Entries, so but for the moves a label needs its colon.
_SETTING = re.compile(
    r"""[-*•#\s"]{0,9}(?:(?P<moves_per_turn>moves[ _](?:an?|per|each)[ _]turn)\**\s?[:=,;\t]"""
    r"|(?P<entries>entries(?:,? \(?from (?:the )?(?:owner.s )?left\)?)?)\**:"
    r'|(?P<starts>starts|groups start in)\**:)\**"?(?P<value>.*)',
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:\\.|[^,;\t])+")
_ALONG = re.compile(r"(.*) \(at ([^()]+)\)")


def taken_from(sheet: Sheet) -> tuple[dict[str, Any], list[Row]]:
    """The keys that are stated, and the rows that are left."""
    stated: dict[str, Any] = {}
    places = set()
    for place, line in _lines(sheet):
        if match := _SETTING.match(line):
            key = next(key for key in ("moves_per_turn", "entries", "starts") if match[key])
            with at(place):
                value = _value(key, match["value"])
                if stated.setdefault(key, value) != value:
                    raise InputError(f'"{match[key]}" is given twice')
            places.add(place)
    return stated, [row for row in sheet.rows if row.place not in places]


def _lines(sheet: Sheet) -> Iterator[tuple[str, str]]:
    if sheet.text:
        return ((f"line {n}", line) for n, line in enumerate(sheet.text.split("\n"), 1))
    return ((row.place, ", ".join(row.filled)) for row in sheet.rows)


def _value(key: str, text: str) -> Any:
    items = [re.sub(r'^"|(?<!\\)"$', "", item.strip()) for item in _ITEM.findall(text)]
    items = list(filter(None, items))
    if key == "moves_per_turn":
        return cells.number(", ".join(items).rstrip("."), "the moves a turn")
    return [_entry(item) if key == "entries" else _name(item) for item in items]


def _name(text: str) -> str:
    return cells.tidy(text_sheets.unmarked(text))


def _entry(text: str) -> str | dict[str, Any]:
    if match := _ALONG.fullmatch(text):
        along = match[2] if re.search(r"\D", match[2].replace(".", "", 1)) else None
        return {
            "name": _name(match[1]),
            "along": lengths.length(along) if along else float(match[2]),
        }
    return _name(text)
