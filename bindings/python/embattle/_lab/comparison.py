"""Variants side by side, on the same luck."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from embattle._errors import notebook_extra
from embattle._lab.blocks import Block
from embattle._lab.moments import Moments
from embattle._lab.study import Study, estimate, figures_among
from embattle._text import tables

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Comparison:
    """A study of each variant, in `studies`; `compare` and `sweep` make one.

    Run i has the same cards and dice in every variant, so each is compared with the first run by
    run. Sides are paired by their order.
    """

    studies: dict[str, Study]

    def __init__(
        self, studies: dict[str, Study], settings: Mapping[str, Mapping[str, Any]]
    ) -> None:
        self.studies = studies
        self._settings = settings
        self._differences: dict[tuple[str, str], Moments] = defaultdict(Moments)

    def _add(self, blocks: Sequence[Block]) -> None:
        for (variant, study), block in zip(self.studies.items(), blocks, strict=True):
            study._add(block)
            for name in block.columns.keys() & blocks[0].columns.keys():
                self._differences[variant, name].add(block.columns[name] - blocks[0].columns[name])

    @property
    def seed(self) -> int:
        return self._first().seed

    def to_frame(self) -> pd.DataFrame:
        """Every study's rows, with a column for the `variant` and for each path of a sweep."""
        with notebook_extra():
            import pandas as pd
        frames = []
        for variant, study in self.studies.items():
            frame = study.to_frame()
            for place, (name, value) in enumerate(
                {"variant": variant, **self._settings.get(variant, {})}.items()
            ):
                frame.insert(place, name, [value] * len(frame))
            frames.append(frame)
        return pd.concat(frames, ignore_index=True)

    def summary(self, *, confidence: float = 0.95) -> pd.DataFrame:
        """Each study's summary, with the `difference` from the first variant and its bounds."""
        with notebook_extra():
            import pandas as pd
        return pd.DataFrame(self._summary(confidence)).set_index(["figure", "side", "variant"])

    def plot(self, *figures: str) -> Figure:
        """Draws each variant's means: for these figures, or all that a variant moves."""
        with notebook_extra():
            from embattle._plots import studies
        names = figures_among(figures, self._figures()) or self._figures_that_move()
        variants = [
            str(name) + (f" ({study.unfinished:,} unfinished)" if study.unfinished else "")
            for name, study in self.studies.items()
        ]
        intervals = {
            name: np.array(
                [[self._interval(one, name, side) for one in self.studies] for side in (0, 1)]
            )
            for name in names
        }
        title = f"Means over {self._first().runs:,} runs, with 95% intervals"
        of_the_game = list(filter(self._is_the_games, names))
        return studies.means(title, variants, intervals, self._first()._colours(), of_the_game)

    def _figures_that_move(self) -> list[str]:
        """Or all that apply, if none does."""
        rows = self._summary()
        moved = [
            row["figure"]
            for row in rows
            if row["difference_low"] > 0
            or row["difference_high"] < 0
            or (row["runs"] and np.isnan(row["difference"]))  # the first variant has no such figure
        ]
        return list(dict.fromkeys(moved or [row["figure"] for row in rows if row["runs"]]))

    def _interval(self, variant: str, figure: str, side: int) -> tuple[float, float, float]:
        return self.studies[variant]._moments.get(figure, Moments()).interval(side, 0.95)

    def _first(self) -> Study:
        return next(iter(self.studies.values()))

    def _figures(self) -> list[str]:
        """A `measure` need not give every variant the same columns."""
        return list(dict.fromkeys(name for one in self.studies.values() for name in one._moments))

    def _is_the_games(self, figure: str) -> bool:
        studies = self.studies.values()
        return all(one._is_the_games(figure) for one in studies if figure in one._moments)

    def _summary(self, confidence: float = 0.95) -> list[dict[str, Any]]:
        keys = ("difference", "difference_low", "difference_high")
        rows = []
        for variant, study in self.studies.items():
            for row in study._summary(confidence):
                side = study.scenario.sides.index(row["side"])
                interval = self._differences[variant, row["figure"]].interval(side, confidence)
                paired = dict(zip(keys, interval, strict=True))
                rows.append(
                    (
                        side,
                        {"variant": variant} | row | paired | dict(self._settings.get(variant, {})),
                    )
                )
        figures = list(dict.fromkeys(row["figure"] for _, row in rows))
        return [
            row
            for _, row in sorted(rows, key=lambda one: (figures.index(one[1]["figure"]), one[0]))
        ]

    def _table(self) -> tables.Rows:
        first, *others = self.studies
        rows = [["Figure", "Side", str(first), *(f"{variant}: change" for variant in others)]]
        for name in self._figures():
            owners = [tables.THE_GAME] if self._is_the_games(name) else self._first().scenario.sides
            for index, side in enumerate(owners):
                cells = [
                    self._mean(first, name, index),
                    *(self._change(other, name, index) for other in others),
                ]
                if set(cells) != {"-"}:
                    rows.append([name, side, *cells])
        rows.append(
            ["(unfinished runs)", "", *(f"{study.unfinished:,}" for study in self.studies.values())]
        )
        return rows

    def _mean(self, variant: str, figure: str, side: int) -> str:
        return estimate(*self._interval(variant, figure, side))

    def _change(self, variant: str, figure: str, side: int) -> str:
        """Or the variant's own mean, where the first has nothing to measure a change from."""
        difference = self._differences[variant, figure]
        if pairs := int(difference.count[side]):
            both = (self._first(), self.studies[variant])
            is_few = pairs < max(study._moments[figure].count[side] for study in both) / 2
            return estimate(*difference.interval(side, 0.95), "+") + f" ({pairs:,} paired)" * bool(
                is_few
            )
        mean = self._mean(variant, figure, side)
        return mean if mean == "-" else f"is {mean}"

    def _repr_html_(self) -> str:
        return tables.html(self._table())

    def __str__(self) -> str:
        return tables.text(self._table())

    def __repr__(self) -> str:
        return (
            "<Comparison: "
            + "; ".join(f"{name}, {one._title()}" for name, one in self.studies.items())
            + ">"
        )
