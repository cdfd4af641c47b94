"""Drawing odds: arrival curves on the left, and entries by turn on the right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from embattle._plots import style

_MOST_NAMED = 12


class Arrivals(NamedTuple):
    """The chance of having come by each turn: by any entry, and by each."""

    by_turn: Sequence[float]
    by_turn_at: Mapping[str, Sequence[float]]


def draw(towns: Mapping[str, Arrivals], sides: Mapping[str, Mapping[str, Arrivals]]) -> Figure:
    """A row for each side's groups; the towns of a road table share one."""
    rows = len(sides) + bool(towns)
    figure = style.new_figure(11, 3.6 * rows)
    axes = iter(figure.subplots(rows, 2, squeeze=False))
    if towns:
        left, right = next(axes)
        _curves(left, towns, "Chance of having reached an entry")
        _entries(
            right, list(towns.values()), 1 / len(towns), "Chance of reaching each entry in a turn"
        )
        style.percentages(right)
    for (side, groups), (left, right) in zip(sides.items(), axes, strict=True):
        if not groups:
            style.tidy(left, f"{side}: no reserves")
            left.set_axis_off()
            right.set_axis_off()
            continue
        _curves(left, groups, f"{side}: chance of being ready")
        _entries(
            right,
            list(groups.values()),
            1,
            f"{side}: groups expected in a turn, by entry",
        )
    return figure


def _curves(ax: Axes, odds: Mapping[str, Arrivals], title: str) -> None:
    alike: dict[tuple[float, ...], list[str]] = {}  # curves that would hide one another share one
    for name, one in odds.items():
        alike.setdefault(tuple(np.round(one.by_turn, 9)), []).append(name)
    lines = []
    for index, chances in enumerate(alike):
        marker = "osD^v"[index % 5] if len(chances) <= 30 else ""
        turns = range(1, len(chances) + 1)
        dashes = ["-", "--", ":", "-."][index % 4]
        lines += ax.plot(
            turns, chances, dashes, marker=marker, fillstyle="none", color=style.colour(index)
        )
    if len(alike) <= _MOST_NAMED:
        style.legend(ax, lines, [_several(names) for names in alike.values()])
    ax.set(ylim=(-0.03, 1.03), xlabel="By turn")
    style.percentages(ax)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    style.tidy(ax, title)


def _several(names: list[str]) -> str:
    return ", ".join(names) if len(names) <= 2 else f"{names[0]} and {len(names) - 1} others"


def _entries(ax: Axes, odds: Sequence[Arrivals], weight: float, title: str) -> None:
    turns = np.arange(1, len(odds[0].by_turn) + 1)
    bottom = np.zeros(len(turns))
    bars = []
    for index, entry in enumerate(odds[0].by_turn_at):
        so_far = weight * np.sum([one.by_turn_at[entry] for one in odds], axis=0)
        heights = np.diff(so_far, prepend=0)
        hatch = ["", "//", "..", "xx"][index % 4]
        bars.append(
            ax.bar(
                turns,
                heights,
                bottom=bottom,
                color=style.colour(index),
                hatch=hatch,
                edgecolor="white",
                lw=0,
            )[0]
        )
        bottom = bottom + heights
    if len(bars) <= _MOST_NAMED:
        style.legend(ax, bars, list(odds[0].by_turn_at))
    ax.set(xlabel="Turn", ylim=(0, 1.08 * (bottom.max() or 1)))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    style.tidy(ax, title)
