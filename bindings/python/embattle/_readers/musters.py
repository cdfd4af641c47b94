"""Units as a list gives them, before they are named apart and fitted out."""

from dataclasses import dataclass, field
from typing import Any

MOST_UNITS = 2000
BUILT_IN_TYPES = ("battery", "battalion", "troop", "company")


@dataclass
class Listed:
    """One line of a list. `keys` are those of `sides[].units`, but for the name and count."""

    name: str
    place: str
    keys: dict[str, Any]
    count: int = 1
    categories: list[str] = field(default_factory=list)


@dataclass
class Muster:
    name: str
    units: list[Listed]

    @property
    def points(self) -> float:
        return sum(unit.keys.get("points", 0) * unit.count for unit in self.units)
