"""Drawing a study's distributions, and a comparison's means."""

from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from embattle import _figures
from embattle._lab.blocks import Floats
from embattle._lab.comparison import Comparison
from embattle._lab.study import Study
from embattle._scenario import Scenario

_MOST_BARS = 30


def _panels(
    names: list[str], title: str, scenario: Scenario, height: float, margin: float = 0
) -> tuple[Figure, Iterator[tuple[str, Axes]]]:
    columns = min(len(names), 3) or 1
    rows = -(-len(names) // columns) or 1
    figure = _figures.new_figure(max(3.6 * columns + margin, 6), height * rows + 0.8)
    axes = list(figure.subplots(rows, columns, squeeze=False).flat)
    for spare in axes[len(names) :]:
        spare.set_axis_off()
    figure.suptitle(_figures.plain(title), x=0.01, ha="left")
    keys = [Patch(color=colour) for colour in scenario.colours]
    figure.legend(
        keys,
        map(_figures.plain, scenario.sides),
        loc="outside lower center",
        ncols=2,
        frameon=False,
    )
    return figure, zip(names, axes, strict=False)


def distributions(study: Study, names: list[str]) -> Figure:
    columns = {name: study._column(name) for name in names or study._moments}
    names = names or [
        name for name, values in columns.items() if np.unique(values[~np.isnan(values)]).size > 1
    ]
    figure, panels = _panels(names, f"{study.scenario.name}: {study._title()}", study.scenario, 2.4)
    for name, ax in panels:
        _histogram(ax, columns[name], study.scenario.colours)
        _figures.percentages(ax)
        _figures.tidy(ax, name)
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


def _histogram(ax: Axes, values: Floats, colours: tuple[str, str]) -> None:
    known = values[np.isfinite(values)]
    if not known.size:
        return
    if np.array_equal(known, known.round()):
        ax.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    edges = _edges(known)
    width = edges[1] - edges[0]
    for side in range(2):
        column = values[:, side][np.isfinite(values[:, side])]
        shares = np.histogram(column, edges)[0] / max(column.size, 1)
        ax.bar(
            edges[:-1] + width * (0.3 + 0.4 * side),
            shares,
            0.4 * width,
            color=colours[side],
        )


def means(comparison: Comparison, names: list[str]) -> Figure:
    rows = comparison._summary()
    moved = [
        row["figure"]
        for row in rows
        if row["difference_low"] > 0
        or row["difference_high"] < 0
        or (row["runs"] and np.isnan(row["difference"]))  # the first variant has no such figure
    ]
    names = names or list(dict.fromkeys(moved or [row["figure"] for row in rows if row["runs"]]))
    labels = [
        _figures.plain(
            str(name) + (f" ({study.unfinished:,} unfinished)" if study.unfinished else "")
        )
        for name, study in comparison.studies.items()
    ]
    first = comparison._first()
    title = f"Means over {first.runs:,} runs, with 95% intervals"
    margin = 0.075 * max(map(len, labels))
    figure, panels = _panels(names, title, first.scenario, 0.9 + 0.35 * len(labels), margin)
    for index, (name, ax) in enumerate(panels):
        for side in range(2):
            found = [study._moments.get(name) for study in comparison.studies.values()]
            mean, low, _ = np.transpose(
                [one.interval(side, 0.95) if one else [np.nan] * 3 for one in found]
            )
            places = np.arange(len(labels)) + 0.2 * side - 0.1
            ax.errorbar(
                mean,
                places,
                xerr=mean - low,
                fmt="os"[side],
                color=first.scenario.colours[side],
                capsize=2,
                ms=5,
            )
        ax.set_yticks(range(len(labels)), labels if index % 3 == 0 else [])
        ax.set_ylim(len(labels) - 0.5, -0.5)
        ax.xaxis.set_major_locator(MaxNLocator(5))
        _figures.tidy(ax, name)
    return figure
