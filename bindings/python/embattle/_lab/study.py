"""The results of one study."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from embattle import _arguments
from embattle._errors import InputError, notebook_extra
from embattle._game import Game
from embattle._game.figure_names import OF_POSITION
from embattle._lab.blocks import OUTCOMES, Block, Floats, Recipe
from embattle._lab.moments import Moments
from embattle._scenario import Scenario
from embattle._text import tables

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Study:
    """Many runs of one scenario; `simulate` makes one. Frames and plots need the notebook extra."""

    _by_side: Mapping[str, bool] = MappingProxyType({})  # a pickle from 1.0 has none of its own

    def __init__(self, recipe: Recipe, keep: bool) -> None:
        self._recipe = recipe
        self._kept: list[tuple[NDArray[np.int8], dict[str, Floats]]] | None = [] if keep else None
        self._outcomes = np.zeros(len(OUTCOMES), np.int64)
        self._moments: dict[str, Moments] = defaultdict(Moments)
        self._heat: Any = 0

    def _add(self, block: Block) -> None:
        self._outcomes += np.bincount(block.outcomes, minlength=len(OUTCOMES))
        self._heat += block.heat
        self._by_side = {**self._by_side} | {
            name: sided or self._by_side.get(name, False) for name, sided in block.by_side.items()
        }
        for name, values in block.columns.items():
            self._moments[name].add(values)
        if self._kept is not None:
            self._kept.append((block.outcomes, block.columns))

    @property
    def scenario(self) -> Scenario:
        return self._recipe.scenario

    @property
    def seed(self) -> int:
        return self._recipe.seed

    @property
    def runs(self) -> int:
        return int(self._outcomes.sum())

    @property
    def outcomes(self) -> dict[str, int]:
        """How many runs `finished`, had `no_room` for a unit, or ended with `reserves_out`."""
        return dict(zip(OUTCOMES, self._outcomes.tolist(), strict=True))

    @property
    def unfinished(self) -> int:
        return self.runs - self.outcomes["finished"]

    def game(self, run: int) -> Game:
        """Reopens a run as a full game. One in which a unit had no room stands where it stuck."""
        return self._recipe.played(_arguments.whole(run, "run", 0, self.runs - 1))

    def to_frame(self) -> pd.DataFrame:
        """A row for each run and side. A figure that does not apply is NaN."""
        with notebook_extra():
            import pandas as pd
        outcomes = np.concatenate([outcomes for outcomes, _ in self._blocks()])
        return pd.DataFrame(
            {
                "run": np.arange(self.runs).repeat(2),
                "side": pd.Categorical.from_codes(
                    np.tile([0, 1], self.runs), pd.Index(self.scenario.sides)
                ),
                "outcome": pd.Categorical.from_codes(outcomes.repeat(2), pd.Index(OUTCOMES)),
                **{name: self._column(name).ravel() for name in self._moments},
            }
        )

    def summary(self, *, confidence: float = 0.95) -> pd.DataFrame:
        """For each figure and side, the `mean` from `low` to `high`.

        `runs` is how many the figure applies to, and `unfinished` how many could not finish.
        """
        with notebook_extra():
            import pandas as pd
        return pd.DataFrame(self._summary(confidence)).set_index(["figure", "side"])

    def plot(self, *figures: str) -> Figure:
        """Draws the distribution of these figures for each side, or of all that vary."""
        with notebook_extra():
            from embattle._plots import studies
        columns = {name: self._column(name) for name in figures_among(figures, self._moments)} or {
            name: values
            for name in self._moments
            if np.unique((values := self._column(name))[~np.isnan(values)]).size > 1
        }
        of_the_game = list(filter(self._is_the_games, columns))
        return studies.distributions(self._heading(), columns, self._colours(), of_the_game)

    def heat_map(self) -> Figure:
        """Draws where each side's units, and the objectives that it defends or lays, land."""
        with notebook_extra():
            from embattle._plots import heat_map
        return heat_map.draw(self._heading(), self._colours(), self.scenario.ground(), self._heat)

    def _colours(self) -> dict[str, str]:
        return dict(zip(self.scenario.sides, self.scenario.colours, strict=True))

    def _heading(self) -> str:
        return f"{self.scenario.name}: {self._title()}"

    def _is_the_games(self, figure: str) -> bool:
        """Whether `measure` only ever gave one number for it, which both sides' rows then hold."""
        return not self._by_side.get(figure, True)

    def _blocks(self) -> list[tuple[NDArray[np.int8], dict[str, Floats]]]:
        if self._kept is None:
            raise InputError("this study kept only its summary; run it with summary_only=False")
        return self._kept

    def _column(self, name: str) -> Floats:
        return np.concatenate(
            [
                columns.get(name, np.full((len(outcomes), 2), np.nan))
                for outcomes, columns in self._blocks()
            ]
        )

    def _summary(self, confidence: float = 0.95) -> list[dict[str, Any]]:
        return [
            {"figure": name, "side": side}
            | dict(zip(("mean", "low", "high"), moments.interval(index, confidence), strict=True))
            | {"runs": int(moments.count[index]), "unfinished": self.unfinished}
            for name, moments in self._moments.items()
            for index, side in enumerate(self.scenario.sides)
        ]

    def _title(self) -> str:
        stuck = ", ".join(f"{count:,} {name}" for name, count in self.outcomes.items() if count)
        return f"{self.runs:,} runs" + (f" ({stuck})" if self.unfinished else "")

    def _table(self) -> tables.Rows:
        rows = [["Figure", *self.scenario.sides, tables.THE_GAME]]
        for name, moments in self._moments.items():
            if moments.count.any():
                cells = [estimate(*moments.interval(side, 0.95)) for side in range(2)]
                rows.append(
                    [name, "", "", cells[0]] if self._is_the_games(name) else [name, *cells, ""]
                )
        return rows if any(row[-1] for row in rows[1:]) else [row[:-1] for row in rows]

    def _titled_table(self) -> tables.Rows:
        header, *rows = self._table()
        return [[self._title(), *header[1:]], *rows]

    def _repr_html_(self) -> str:
        return tables.html(self._titled_table())

    def __str__(self) -> str:
        return tables.text(self._titled_table())

    def __repr__(self) -> str:
        return f"<Study of {self.scenario.name!r}: {self._title()}>"


def figures_among(names: tuple[str, ...], known: Collection[str]) -> list[str]:
    for name in names:
        if not isinstance(name, str):
            cause = f"expected each figure's name as an argument of its own, not {name!r}"
            raise InputError(cause, "figures")
        if name in OF_POSITION and name not in known:
            raise InputError(f'this study did not take "{name}"; run it with figures=["{name}"]')
        if name not in known:
            raise InputError(_arguments.unknown("figure", name, known))
    return list(names)


def estimate(mean: float, low: float, high: float, sign: str = "") -> str:
    if np.isnan(mean):
        return "-"
    return f"{mean:{sign}.3f}" + ("" if np.isnan(low) else f" ± {(high - low) / 2:.3f}")
