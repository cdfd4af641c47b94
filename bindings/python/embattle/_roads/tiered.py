"""Building a road table in tiers."""

import re
import string
from collections.abc import Sequence
from typing import Any

from embattle import _arguments
from embattle._errors import InputError


def table(
    tiers: int,
    towns: int | Sequence[Sequence[str]],
    advance: float | Sequence[float] | None,
    entries: int | Sequence[str],
    dice: str,
) -> dict[str, Any]:
    tiers = _arguments.whole(tiers, "tiers", 1, 10_000)
    levels = [*_town_names(tiers, towns), _entry_names(entries)]
    faces = _faces(dice)
    rows = {}
    for tier, chance in enumerate(_chances(tiers, advance)):
        onward = round(chance * faces)
        if not 0 < onward <= faces or (onward == faces and chance < 1):
            raise InputError(f"a {dice} cannot make a chance of {chance:g}", "advance")
        for index, town in enumerate(levels[tier]):
            if town in rows:
                raise InputError(f'"{town}" is named twice', "towns")
            # As in the printed table, two thirds of a die are two roads, and a third is one.
            ahead = _beside(levels[tier + 1], index, len(levels[tier]), 2 if chance > 0.5 else 1)
            if tier > 0:
                back = _beside(levels[tier - 1], index, len(levels[tier]), 1)
            else:
                back = (levels[0][index + 1 :] + levels[0][:index])[:2] or [town]
            rows[town] = _bands(back, 1, faces - onward) | _bands(ahead, faces - onward + 1, onward)
    return {"dice": dice, "entries": levels[-1], "starts": levels[0], "towns": rows}


def _town_names(tiers: int, towns: int | Sequence[Sequence[str]]) -> list[list[str]]:
    if not isinstance(towns, Sequence):
        count = _arguments.whole(towns, "towns", 1, 100_000 // tiers)
        marks = string.ascii_uppercase if count <= 26 else [f"-{n + 1}" for n in range(count)]
        return [[f"Town {tier + 1}{mark}" for mark in marks[:count]] for tier in range(tiers)]
    if len(towns) != tiers or any(isinstance(tier, str) or not tier for tier in towns):
        raise InputError(f"expected a count, or {tiers} lists of names: one for each tier", "towns")
    return [list(tier) for tier in towns]


def _entry_names(entries: int | Sequence[str]) -> list[str]:
    if isinstance(entries, Sequence) and not isinstance(entries, str) and entries:
        return list(entries)
    count = _arguments.whole(entries, "entries", 1, 100)  # type: ignore[arg-type]
    usual = {1: ["Centre"], 2: ["Left", "Right"], 3: ["Left", "Centre", "Right"]}
    return usual.get(count) or [f"Entry {number + 1}" for number in range(count)]


def _faces(dice: str) -> int:
    match = re.fullmatch(r"1?d(\d{1,7}|%)", str(dice).strip().lower())
    if not match or match[1] == "66":
        raise InputError(
            f'tiers are built on one plain die, such as d6 or d100, not "{dice}"', "dice"
        )
    return 100 if match[1] == "%" else int(match[1])


def _chances(tiers: int, advance: float | Sequence[float] | None) -> list[float]:
    if advance is None:
        return [1 / 3] + [2 / 3] * (tiers - 1)
    chances = list(advance) if isinstance(advance, Sequence) else [advance] * tiers
    if len(chances) != tiers or not all(
        not isinstance(one, str) and 0 < one <= 1 for one in chances
    ):
        raise InputError(f"expected a chance above 0 and up to 1, or {tiers} of them", "advance")
    return chances


def _beside(names: list[str], index: int, among: int, least: int) -> list[str]:
    """Those that lie level with one town of a tier; between them the tier's towns get all."""
    first, last = index * len(names) // among, (index + 1) * len(names) // among
    count = min(max(last - first, least), len(names))
    return [names[(first + step) % len(names)] for step in range(count)]


def _bands(destinations: list[str], low: int, totals: int) -> dict[str, str]:
    cuts = [low + totals * n // len(destinations) for n in range(len(destinations) + 1)]
    spans = zip(destinations, cuts, cuts[1:], strict=False)
    return {f"{start}-{end - 1}": to for to, start, end in spans if start < end}
