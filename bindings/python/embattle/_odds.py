"""Exact odds. A `by_…` list is cumulative, and starts at move or turn 1."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from embattle import _arguments
from embattle._errors import InputError, notebook_extra
from embattle._text import tables

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from embattle._roads import Roads

PERCENTILES = (10, 25, 50, 75, 90)


@dataclass(frozen=True)
class RoadOdds:
    """The odds of *reaching* an entry from one town. The group is ready a turn later.

    `mean_moves` and `entries` hold for all time, not just the turns listed.
    """

    town: str
    mean_moves: float
    entries: dict[str, float]
    by_move: list[float]
    by_turn: list[float]
    by_turn_at: dict[str, list[float]]
    roads: Roads = field(repr=False)

    @cached_property
    def sd_moves(self) -> float:
        """The standard deviation of the number of moves."""
        return self.roads._core.spread(self.roads._town(self.town))

    @cached_property
    def percentiles(self) -> dict[int, int]:
        """The turn by which an entry is reached in 10, 25, 50, 75 and 90% of games."""
        return {percent: self.quantile(percent / 100) for percent in PERCENTILES}

    def quantile(self, chance: float) -> int:
        """The first turn by which an entry is reached with at least this chance."""
        if not 0 < _arguments.number(chance, "chance") < 1:
            raise InputError(f"expected a chance above 0 and below 1, not {chance!r}", "chance")
        moves = self.roads._core.quantile(self.roads._town(self.town), chance)
        return -(-moves // self.roads.moves_per_turn)

    def to_dict(self) -> dict[str, Any]:
        names = "town mean_moves sd_moves percentiles entries by_move by_turn by_turn_at"
        return {name: getattr(self, name) for name in names.split()}

    def to_frame(self) -> pd.DataFrame:
        """A row for each turn: the chance of having `reached` any entry, and then each entry."""
        return _frame(self._columns(), len(self.by_turn))

    def plot(self) -> Figure:
        """Draws the arrival curve, and the entries by turn. It needs the `notebook` extra."""
        return plot_together([self])

    def _columns(self) -> list[tuple[str, list[float]]]:
        return [("reached", self.by_turn), *self.by_turn_at.items()]

    def _table(self) -> tables.Rows:
        return tables.turn_rows(f"From {self.town}, by turn", self._columns())

    def _repr_html_(self) -> str:
        return tables.html(self._table())

    def __str__(self) -> str:
        return tables.text(self._table())


@dataclass(frozen=True)
class GroupOdds:
    """The odds of one group being *ready*. All but the `by_…` lists hold for all time.

    `mean_turn` and `sd_turn` are for the games in which it comes at all. `first` is the chance
    that no group is ready before it, and `first_alone` that none is ready with it either. These
    and the `percentiles` are None where there is no such number, or the wait is too long to follow.
    """

    by_turn: list[float]
    by_turn_at: dict[str, list[float]]
    entries: dict[str, float]
    never: float
    mean_turn: float | None
    sd_turn: float | None
    percentiles: dict[int, int | None]
    first: float | None
    first_alone: float | None


@dataclass(frozen=True)
class ReserveOdds:
    """The odds of a side's reserves.

    `count_by_turn[t][n]` is the chance that exactly n groups are ready by turn t + 1, and
    `points_by_turn[t]` the points expected to be on the table or ready by then.
    """

    side: str
    groups: dict[str, GroupOdds]
    count_by_turn: list[list[float]]
    points_by_turn: list[float]

    @classmethod
    def _read(cls, document: str) -> ReserveOdds:
        tree = json.loads(document)
        for name, group in tree["groups"].items():
            group["percentiles"] = {int(key): turn for key, turn in group["percentiles"].items()}
            tree["groups"][name] = GroupOdds(**group)
        return cls(**tree)

    def to_dict(self) -> dict[str, Any]:
        return dataclasses.asdict(self)

    def to_frame(self) -> pd.DataFrame:
        """A row for each turn, and a column for each group: its chance of being ready."""
        return _frame(self._columns(), len(self.points_by_turn))

    def plot(self) -> Figure:
        """Draws the arrival curves, and the entries by turn. It needs the `notebook` extra."""
        return plot_together([self])

    def _columns(self) -> list[tuple[str, list[float]]]:
        return [(name, group.by_turn) for name, group in self.groups.items()]

    def _table(self) -> tables.Rows:
        if not self.groups:
            return [[f"{self.side}: no reserves"]]
        return tables.turn_rows(f"{self.side}, ready by turn", self._columns())

    def _repr_html_(self) -> str:
        return tables.html(self._table())

    def __str__(self) -> str:
        return tables.text(self._table())


def plot_together(odds: Sequence[RoadOdds | ReserveOdds]) -> Figure:
    with notebook_extra():
        from embattle._plots.arrivals import Arrivals, draw
    towns = {o.town: Arrivals(o.by_turn, o.by_turn_at) for o in odds if isinstance(o, RoadOdds)}
    sides = {
        one.side: {name: Arrivals(g.by_turn, g.by_turn_at) for name, g in one.groups.items()}
        for one in odds
        if isinstance(one, ReserveOdds)
    }
    return draw(towns, sides)


def _frame(columns: list[tuple[str, list[float]]], turns: int) -> pd.DataFrame:
    with notebook_extra():
        import pandas as pd
    return pd.DataFrame(
        [[chances[turn] for _, chances in columns] for turn in range(turns)],
        index=pd.RangeIndex(1, turns + 1, name="turn"),
        columns=[name for name, _ in columns],
    )
