"""Units as a list gives them, before they are named apart and fitted out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

MOST_UNITS = 2000
BUILT_IN_TYPES = ("battery", "battalion", "troop", "company")
KEYS = ("type", "group", "commander", "static", "class", "cost", "points", "move", "base")
LATER_KEYS = ("models", "tags", "joins")  # of format 2
MOST_MODELS = 100


@dataclass(eq=False)
class Listed:
    """One line of a list. `keys` are those of `sides[].units`, but for the name and count.

    Only format 2 takes what follows `categories`: `later` has more such keys, `tags` are the
    list's own words, which may be left out, and `host` is the unit that this one has joined.
    """

    name: str
    place: str
    keys: dict[str, Any]
    count: int = 1
    categories: list[str] = field(default_factory=list)
    later: dict[str, Any] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    host: "Listed | None" = None


@dataclass
class ListedArmy:
    name: str
    units: list[Listed]

    @property
    def points(self) -> float:
        return sum(unit.keys.get("points", 0) * unit.count for unit in self.units)


def own_types(units: Iterable[Mapping[str, Any]], defined: Iterable[str] = ()) -> list[str]:
    """The types that are neither built in nor `defined`."""
    types = dict.fromkeys(unit["type"] for unit in units if "type" in unit)
    known = {name.casefold() for name in (*BUILT_IN_TYPES, *defined)}
    return [name for name in types if name.casefold() not in known]
