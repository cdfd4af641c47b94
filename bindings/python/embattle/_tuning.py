"""What comes of tuning a road table."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from embattle._errors import InputError, ScenarioWarning
from embattle._text import tables
from embattle._text.tables import percent

if TYPE_CHECKING:
    from embattle._odds import RoadOdds
    from embattle._roads import Roads


@dataclass(frozen=True)
class Tuning:
    """The tuned `roads`, and the `odds` that they really give from each of the target's towns.

    `moved` is the chance that changed roads, summed over the towns: 0.01 is one point of a d100.
    `reachable` has the least and most that the bands can make of each part of the target.
    """

    roads: Roads
    odds: dict[str, RoadOdds]
    met: bool
    moved: float
    reachable: dict[str, Any]
    turn: int | None

    def summary(self) -> list[str]:
        """What the table gives, in a line for each town."""
        lines = []
        for town, odds in self.odds.items():
            by_turn = ""
            if self.turn:  # a side's odds count being ready, and would seem to be a turn out
                chance = percent(odds.by_turn[self.turn - 1])
                by_turn = f"{chance} by turn {self.turn} (ready by turn {self.turn + 1}), "
            shares = ", ".join(f"{entry} {percent(share)}" for entry, share in odds.entries.items())
            lines.append(f"From {town}: {by_turn}{odds.mean_moves:.2f} moves on average; {shares}")
        return lines

    def __str__(self) -> str:
        return "".join(f"# {line}\n" for line in self.summary()) + self.roads.to_toml()

    def _repr_html_(self) -> str:
        notes = tables.html([["It gives"], *([line] for line in self.summary())])
        return self.roads._repr_html_() + notes


class OutOfReach(InputError):
    """No bands on these roads and dice come near the target. `nearest` is the best Tuning found."""

    nearest: Tuning


def outcome(roads: Roads, report: dict[str, Any], turn: int | None) -> Tuning:
    odds = {town: roads.odds(town, turns=max(turn or 0, 10)) for town in report["towns"]}
    tuning = Tuning(roads, odds, report["met"], report["moved"], report["reachable"], turn)
    if not report["in_reach"]:
        error = OutOfReach(
            f"that is out of reach. On these roads a {roads.dice} gives {_ranges(tuning)}"
        )
        error.nearest = tuning
        raise error
    if not tuning.met:
        message = f"no bands on a {roads.dice} were found that meet the target; these come nearest"
        warnings.warn(message, ScenarioWarning, stacklevel=3)
    return tuning


def _ranges(tuning: Tuning) -> str:
    parts = []
    if bounds := tuning.reachable.get("chance"):
        parts.append(f"from {percent(bounds[0])} to {percent(bounds[1])} by turn {tuning.turn}")
    if bounds := tuning.reachable.get("mean_moves"):
        parts.append(f"a mean of {bounds[0]:,.2f} to {bounds[1]:,.2f} moves")
    for entry, (least, most) in tuning.reachable.get("entries", {}).items():
        parts.append(f"{entry} from {percent(least)} to {percent(most)}")
    return "; ".join(parts)
