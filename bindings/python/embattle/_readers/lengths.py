"""Bases and lengths as people write them."""

import re
from typing import Any

from embattle._errors import InputError
from embattle._readers import cells

_UNIT = r"""mm|cm|inches|inch|ins?|"|''"""
_LENGTH = re.compile(rf"(?:([\d.,]+)|(?:(\d+)[ -])?(\d+)/([1-9]\d*)) ?({_UNIT})?\.?")
_SHAPE = re.compile(r"oval|round|circular|circle|diameter|dia\b\.?|ø|⌀|square|sq\b\.?|rect\w*")
_SIGNS = str.maketrans(
    {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "×": "x", "*": "x", "\u2019": "'", "\u2032": "'"}
    | dict.fromkeys("\u2033\u201c\u201d", '"')
)


def unit_in(heading: str) -> str:
    """The unit that a column's name gives to its bare numbers, as in "Base (mm)"."""
    match = re.search(r'\b(mm|cm)\b|\b(?:in|inch|inches)\W*$|"', cells.folded(heading))
    return "" if not match else match[1] or "in"


def _parts(text: str) -> tuple[int | float, str] | None:
    match = _LENGTH.fullmatch(" ".join(text.split())) if len(text) < 40 else None
    if not match:
        return None
    if match[1]:
        size = cells.number(match[1], "a length", "" if match[5] in (None, "mm") else ".")
    else:
        size = cells.plain(int(match[2] or 0) + int(match[3]) / int(match[4]))
    return size, "" if not match[5] else match[5] if match[5] in ("mm", "cm") else "in"


def length(cell: str, unit: str = "") -> str | float:
    """A bare number stays one, and so is in the table's unit."""
    parts = _parts(cells.folded(cell.translate(_SIGNS)))
    if not parts:
        raise InputError(f'expected a length such as 6, 6" or 15cm, not "{cell}"')
    return f"{parts[0]}{parts[1] or unit}" if parts[1] or unit else parts[0]


def base(cell: str, unit: str = "") -> Any:
    """One measure is a round base and two a rectangle, unless a word says otherwise."""
    text = cells.folded(cell.translate(_SIGNS))
    shapes = set(_SHAPE.findall(text))
    text = re.sub(r"\bbases?\b|[()]", " ", _SHAPE.sub(" ", text))
    measures = [_parts(part) for part in re.split(r"x|\bby\b", text)]
    sizes = [measure for measure in measures if measure]
    if len(sizes) == len(measures):
        unit = sizes[-1][1] or sizes[0][1] or unit
        if not unit:
            raise InputError(f'the base "{cell}" has no unit; add mm, cm or in')
        sides = [f"{size}{own or unit}" for size, own in sizes]
        square = any(shape.startswith(("sq", "rect")) for shape in shapes)
        if len(sides) == 1 and square:
            return sides * 2
        if len(sides) == 1 and "oval" not in shapes:
            return {"diameter": sides[0]}
        if len(sides) == 2:
            return sides if square or not shapes else {"oval": sides}
    raise InputError(
        f'expected a base such as 32mm, 4", 40 x 20 mm or 120 x 92 mm oval, not "{cell}"'
    )
