"""Drawing a road table as a network, with the entries at the top."""

import math
from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, Patch

from embattle._errors import InputError
from embattle._plots import style

_MOST_TOWNS = 60
_Rows = Mapping[str, Mapping[str, str]]
_Spot = tuple[float, float]


def draw(rows: _Rows, entries: Sequence[str], starts: Sequence[str], dice: str) -> Figure:
    if len(rows) > _MOST_TOWNS:
        raise InputError(f"a drawing of more than {_MOST_TOWNS} towns could not be read")
    levels = _levels(rows, list(entries))
    width, height = max(7, 2.8 * max(map(len, levels))), 2.0 * len(levels)
    spots = {
        name: (width * (index + 0.5) / len(level), height - 0.5 - 2.0 * depth)
        for depth, level in enumerate(levels)
        for index, name in enumerate(level)
    }
    figure = style.new_figure(width, height + 0.4)
    ax = figure.subplots()
    ax.set(xlim=(0, width), ylim=(0, height), aspect="equal")
    ax.set_axis_off()
    style.tidy(ax, f"Roads on a {dice}; the table's starts are shaded")
    boxes = {
        name: _town(ax, name, spot, name in entries, name in starts) for name, spot in spots.items()
    }
    taken = list(spots.values())
    for town, row in rows.items():
        for to in dict.fromkeys(row.values()):
            bands = ", ".join(band for band in row if row[band] == to)
            if to == town:
                x, y = spots[town]
                ax.text(x, y - 0.36, f"stays on {bands}", ha="center", fontsize=8, color="#555555")
            else:
                _road(ax, bands, (spots[town], spots[to]), (boxes[town], boxes[to]), taken)
    return figure


def _levels(rows: _Rows, entries: list[str]) -> list[list[str]]:
    """By the shortest way to an entry; each town lies under those that it leads to."""
    levels = [entries]
    left = dict(rows)
    while left:
        above = {name: index for index, name in enumerate(levels[-1])}
        leads = {
            town: [above[to] for to in row.values() if to in above] for town, row in left.items()
        }
        middles = {town: sum(found) / len(found) for town, found in leads.items() if found}
        levels.append(sorted(middles, key=middles.__getitem__))
        left = {town: row for town, row in left.items() if town not in middles}
    return levels


def _town(ax: Axes, name: str, spot: _Spot, entry: bool, start: bool) -> Patch | None:
    fill = "#1f4584" if entry else "#efe0b9" if start else "white"
    label = ax.text(
        *spot,
        style.plain(name),
        ha="center",
        va="center",
        color="white" if entry else "black",
        bbox={"boxstyle": "round,pad=0.45", "facecolor": fill, "edgecolor": "#333333"},
        zorder=1,
    )
    return label.get_bbox_patch()


def _road(
    ax: Axes,
    bands: str,
    ends: tuple[_Spot, _Spot],
    boxes: tuple[Patch | None, Patch | None],
    taken: list[_Spot],
) -> None:
    (x0, y0), (x1, y1) = ends
    ink = style.colour(0) if y1 > y0 else style.colour(1) if y1 < y0 else "#555555"
    bend = 0.1 if y0 != y1 or abs(x1 - x0) < 3 else 0.36
    ax.add_patch(
        FancyArrowPatch(
            *ends,
            connectionstyle=f"arc3,rad={bend}",
            arrowstyle="-|>",
            mutation_scale=13,
            patchA=boxes[0],
            patchB=boxes[1],
            color=ink,
            linestyle="--" if y1 < y0 else "-",
            zorder=2,
        )
    )
    pull = ((x0 + x1) / 2 + bend * (y1 - y0), (y0 + y1) / 2 - bend * (x1 - x0))

    def along(t: float) -> _Spot:
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        return a * x0 + b * pull[0] + c * x1, a * y0 + b * pull[1] + c * y1

    def room(spot: _Spot) -> float:
        return min(0.4, *(math.hypot((spot[0] - x) / 2, spot[1] - y) for x, y in taken))

    taken.append(max((along(t) for t in (0.3, 0.4, 0.5, 0.2, 0.6, 0.7)), key=room))
    backing = {"facecolor": "white", "edgecolor": "none", "pad": 1}
    ax.text(
        *taken[-1], bands, ha="center", va="center", fontsize=8, color=ink, bbox=backing, zorder=3
    )
