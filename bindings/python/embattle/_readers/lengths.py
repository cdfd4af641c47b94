"""Bases and lengths as people write them."""

import re
from typing import Any

from embattle._errors import InputError
from embattle._readers import cells

_UNIT = r"""mm|cm|inches|inch|ins?|"|''|ft|feet|foot|'|m|(?:milli|centi)?met(?:re|er)s?"""
_LENGTH = re.compile(rf"(?:([\d.,]+)|(?:(\d+)[ -])?(\d+)/([1-9]\d*)) ?({_UNIT})?\.?")
_FEET_AND_INCHES = re.compile(r"(\d+) ?(?:ft\.?|feet|foot|')[ -]?(\d.*)")
_IN_CORES_UNITS = {"ft": (12, "in"), "m": (100, "cm")}
_STAND = r"\b(?:bases?|flying|flight|flyer|stands?|stems?|clear|slotta|slotted)\b"
_UNSIZED = re.compile(
    r"(use |see )?(the )?(model|hull)|none|n/?a|unique|varies|tb[acd]|\?+"
    r"|no (official )?base( size)?|(small |large )?(flying|flight) (base|stand|stem)"
)
_SHAPE = re.compile(r"oval|round|circular|circle|diameter|dia\b\.?|ø|⌀|square|sq\b\.?|rect\w*")
_SIGNS = str.maketrans(
    {"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "×": "x", "*": "x", "\u2019": "'", "\u2032": "'"}
    | dict.fromkeys("\u2033\u201c\u201d", '"')
)


def unit_in(heading: str) -> str:
    """The unit that a column's name gives to its bare numbers, as in "Base (mm)"."""
    text = cells.folded(heading)
    match = re.search(r'\b(mm|cm|ft|feet)\b|(?<=[(\[])m(?=[)\]])|\b(?:in|inch|inches)\W*$|"', text)
    return _unit(match[0]) if match else ""


def _unit(word: str) -> str:
    if word in ("ft", "feet", "foot", "'"):
        return "ft"
    if word.startswith(("mm", "milli")):
        return "mm"
    return "cm" if word[0] == "c" else "m" if word[0] == "m" else "in"


def _parts(text: str) -> tuple[int | float, str] | None:
    text = " ".join(text.split())
    if len(text) >= 40:
        return None
    if both := _FEET_AND_INCHES.fullmatch(text):
        inches = _parts(both[2])
        if not inches or inches[1] not in ("", "in") or inches[0] >= 12:
            return None
        return int(both[1]) * 12 + inches[0], "in"
    match = _LENGTH.fullmatch(text)
    if not match:
        return None
    unit = _unit(match[5]) if match[5] else ""
    if match[1]:
        # Nothing on a table is a thousand feet or metres long, so any mark is a decimal one.
        digits = match[1].replace(",", ".") if unit in _IN_CORES_UNITS else match[1]
        return cells.number(digits, "a length", "" if unit in ("", "mm") else "."), unit
    return cells.plain(int(match[2] or 0) + int(match[3]) / int(match[4])), unit


def _written(size: float, unit: str) -> str:
    times, unit = _IN_CORES_UNITS.get(unit, (1, unit))
    return f"{cells.plain(size * times)}{unit}"


def length(cell: str, unit: str = "") -> str | float:
    """A bare number stays one, and so is in the table's unit."""
    parts = _parts(cells.folded(cell.translate(_SIGNS)))
    if not parts:
        raise InputError(f'expected a length such as 6, 6", 2ft or 15cm, not "{cell}"')
    return _written(parts[0], parts[1] or unit) if parts[1] or unit else parts[0]


def gives_no_size(cell: str) -> bool:
    """Whether it is what lists put for a model that has no base of a stated size."""
    return bool(_UNSIZED.fullmatch(cells.folded(cell).strip("(). ")))


def base(cell: str, unit: str = "") -> Any:
    """One measure is a round base and two a rectangle, unless a word says otherwise."""
    text = cells.folded(cell.translate(_SIGNS))
    shapes = set(_SHAPE.findall(text))
    text = re.sub(rf"{_STAND}|[()]", " ", _SHAPE.sub(" ", text))
    measures = [_parts(part) for part in re.split(r"x|\bby\b", text)]
    sizes = [measure for measure in measures if measure]
    if len(sizes) == len(measures):
        unit = sizes[-1][1] or sizes[0][1] or unit
        if not unit:
            raise InputError(f'the base "{cell}" has no unit; add mm, cm or in')
        sides = [_written(size, own or unit) for size, own in sizes]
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
