"""Drawing a study's distributions, and a comparison's means."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from embattle._plots import style
from embattle._text.tables import THE_GAME

Floats: TypeAlias = NDArray[np.float64]

_MOST_BARS = 30
_GAMES_COLOUR = "#666666"


def _panels(
    names: list[str],
    title: str,
    sides: Mapping[str, str],
    of_the_game: Collection[str],
    height: float,
    margin: float = 0,
) -> tuple[Figure, Iterator[tuple[str, Axes, tuple[str, ...]]]]:
    """Each panel comes with a colour for each side, or with one for a figure of the game's."""
    columns = min(len(names), 3) or 1
    rows = -(-len(names) // columns) or 1
    figure = style.new_figure(max(3.6 * columns + margin, 6), height * rows + 0.8)
    axes = list(figure.subplots(rows, columns, squeeze=False).flat)
    for spare in axes[len(names) :]:
        spare.set_axis_off()
    figure.suptitle(style.plain(title), x=0.01, ha="left")
    both = tuple(sides.values())
    colours = [(_GAMES_COLOUR,) if name in of_the_game else both for name in names]
    keys: list[tuple[str, str]] = []
    if both in colours:
        keys += sides.items()
    if (_GAMES_COLOUR,) in colours:
        keys.append((THE_GAME, _GAMES_COLOUR))
    figure.legend(
        [Patch(color=colour) for _, colour in keys],
        [style.plain(name) for name, _ in keys],
        loc="outside lower center",
        ncols=3,
        frameon=False,
    )
    return figure, zip(names, axes, colours, strict=False)


def distributions(
    title: str,
    columns: Mapping[str, Floats],
    sides: Mapping[str, str],
    of_the_game: Collection[str],
) -> Figure:
    """Each column is by run and side. `sides` has each side's colour."""
    figure, panels = _panels(list(columns), title, sides, of_the_game, 2.4)
    for name, ax, colours in panels:
        _histogram(ax, columns[name], colours)
        style.percentages(ax)
        style.tidy(ax, name)
    return figure


def _edges(values: Floats) -> Floats:
    """Counts and shares come in steps. Each bin holds as many, or the bars would show a comb."""
    distinct = np.unique(values)
    gaps = np.diff(distinct)
    gaps = gaps[gaps > 1e-9 * np.abs(distinct).max()]  # a smaller one is only rounding
    step = gaps.min() if gaps.size else max(1.0, 1e-3 * abs(distinct[0]))
    steps = (distinct - distinct[0]) / step
    if not np.allclose(steps, steps.round(), rtol=0, atol=0.01):
        if not np.array_equal(distinct, distinct.round()):
            return np.histogram_bin_edges(values, 20)
        step = 1.0
    count = round(np.ptp(distinct) / step) + 1
    each = -(-count // _MOST_BARS)
    edges: Floats = distinct[0] + step * (float(each) * np.arange(-(-count // each) + 1) - 0.5)
    return edges


def _histogram(ax: Axes, values: Floats, colours: tuple[str, ...]) -> None:
    known = values[np.isfinite(values)]
    if not known.size:
        return
    if np.array_equal(known, known.round()):
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    edges = _edges(known)
    width = edges[1] - edges[0]
    bar = 0.8 * width / len(colours)
    for side, colour in enumerate(colours):
        column = values[:, side][np.isfinite(values[:, side])]
        shares = np.histogram(column, edges)[0] / max(column.size, 1)
        ax.bar(edges[:-1] + 0.1 * width + bar * (side + 0.5), shares, bar, color=colour)


def means(
    title: str,
    variants: Sequence[str],
    intervals: Mapping[str, Floats],
    sides: Mapping[str, str],
    of_the_game: Collection[str],
) -> Figure:
    """Each figure's `intervals` are by side and variant: the mean, its low and its high."""
    labels = list(map(style.plain, variants))
    margin = 0.075 * max(map(len, labels))
    height = 0.9 + 0.35 * len(labels)
    figure, panels = _panels(list(intervals), title, sides, of_the_game, height, margin)
    for index, (name, ax, colours) in enumerate(panels):
        for side, colour in enumerate(colours):
            mean, low, _ = intervals[name][side].T
            places = np.arange(len(labels)) + 0.2 * side - 0.1 * (len(colours) - 1)
            ax.errorbar(
                mean,
                places,
                xerr=mean - low,
                fmt="os"[side],
                color=colour,
                capsize=2,
                ms=5,
            )
        ax.set_yticks(range(len(labels)), labels if index % 3 == 0 else [])
        ax.set_ylim(len(labels) - 0.5, -0.5)
        ax.xaxis.set_major_locator(MaxNLocator(5))
        style.tidy(ax, name)
    return figure
