"""Drawing a search's candidates against its target."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.figure import Figure

from embattle._plots import style


class Row(NamedTuple):
    name: str
    mean: float
    low: float
    high: float
    verdict: str
    is_best: bool


def draw(title: str, shown: Sequence[Row], low: float, high: float, target: str) -> Figure:
    """The target runs from `low` to `high`, and `target` says so in words."""
    names = [style.plain(one.name) for one in shown]
    figure = style.new_figure(6.5 + 0.075 * max(map(len, names)), 1.3 + 0.26 * len(shown))
    ax = figure.subplots()
    for row, one in enumerate(shown):
        if not math.isnan(one.mean):
            ax.errorbar(
                one.mean,
                row,
                xerr=[[one.mean - one.low], [one.high - one.mean]],
                fmt="D" if one.is_best else "o",
                color=style.colour(0) if one.is_best else "#666666",
                capsize=2,
                ms=5,
            )
    for bound in filter(math.isfinite, (low, high)):
        ax.axvline(bound, color=style.colour(2), linewidth=1)
    left, right = ax.get_xlim()
    ax.axvspan(max(low, left), min(high, right), color=style.colour(2), alpha=0.15)
    ax.set_xlim(left, right)
    ax.set_xlabel(f"The target, {target}, is shaded")
    ax.set_yticks(range(len(shown)), names)
    ax.set_ylim(len(shown) - 0.5, -0.5)
    verdicts = ax.secondary_yaxis("right")
    verdicts.set_yticks(range(len(shown)), [one.verdict for one in shown])
    verdicts.tick_params(length=0)
    verdicts.spines["right"].set_visible(False)
    style.tidy(ax, title)
    return figure
