"""Drawing a survey."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import patheffects
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from embattle import _documents
from embattle._plots import style
from embattle._plots.terrain import draw_terrain
from embattle._text import tables
from embattle._text.survey_names import objective_names, zone_title

_OPEN_AND_COVER = ListedColormap(["#f3efe2", "#4d9a62"])
_ZONES = ("#7b3294", "#00798c")  # not red or blue, which sides are often named for
_HALO = [patheffects.withStroke(linewidth=2.5, foreground="white")]
_MOST_NAMED = 12


def draw(name: str, survey: _documents.Survey) -> Figure:
    seatings = survey["seatings"]
    shape = min(max(survey["depth"] / survey["width"], 0.4), 1.5)
    figure = style.new_figure(15, (4.5 * shape + 1.0) * len(seatings) + 0.4)
    size = f"{survey['width']:g} by {survey['depth']:g} {survey['unit']}"
    figure.suptitle(style.plain(f"{name}: the table is {size}"), x=0.01, ha="left")
    for seating, (cover, sight, ways) in zip(
        seatings, figure.subplots(len(seatings), 3, squeeze=False), strict=True
    ):
        most = max(0.05, *(zone["best_view"] or 0 for zone in seating["zones"]))
        for zone in seating["zones"]:
            _shade(cover, survey, zone["cover_map"], _OPEN_AND_COVER, 1)
            image = _shade(sight, survey, zone["view_map"], "YlOrBr", most)
            if zone["best_view_at"]:
                sight.plot(
                    *zone["best_view_at"], "*", color="black", mec="white", ms=12, clip_on=False
                )
        scale = sight.inset_axes((1.02, 0, 0.03, 1))
        figure.colorbar(image, cax=scale)
        style.percentages(scale)
        for ax in (cover, sight, ways):
            _ground(ax, survey, seating, named=ax is cover)
        _ways(ways, seating)
        zones = seating["zones"]
        covers = [tables.percent(zone["cover"]) for zone in zones]
        _label(cover, "Cover, in green", zones, covers)
        views = [f"{tables.percent(zone['best_view'])} at its star" for zone in zones]
        _label(sight, "How much of the enemy's ground each spot sees", zones, views)
        _label(ways, f"The shortest ways ({survey['unit']})", zones, ["", ""])
    return figure


def _shade(ax: Axes, survey: _documents.Survey, cells: Any, colours: Any, most: float) -> AxesImage:
    extent = (0, survey["width"], 0, survey["depth"])
    values = np.array(cells, float)  # None becomes NaN, which is left blank
    return ax.imshow(
        values, colours, vmin=0, vmax=most, origin="lower", extent=extent, interpolation="nearest"
    )


def _ground(
    ax: Axes, survey: _documents.Survey, seating: _documents.SeatingSurvey, named: bool
) -> None:
    ax.set(xlim=(0, survey["width"]), ylim=(0, survey["depth"]), aspect="equal")
    features: list[dict[str, Any]] = [dict(feature) for feature in survey["terrain"]]
    draw_terrain(ax, features, named=named and len(features) <= _MOST_NAMED)
    barriers = [line for one in features if one["bars_bases"] for line in one["boundary"]]
    ax.add_collection(LineCollection(barriers, colors="black", linewidths=1.6))
    for index, zone in enumerate(seating["zones"]):
        lines: Any = zone["boundary"]
        ax.add_collection(LineCollection(lines, colors=_ZONES[index], linewidths=1.4))


def _ways(ax: Axes, seating: _documents.SeatingSurvey) -> None:
    few = len(seating["objectives"]) <= _MOST_NAMED
    for index, zone in enumerate(seating["zones"]):
        for way in zone["ways"]:
            if way["length"]:
                ax.plot(*np.transpose(way["points"]), color=_ZONES[index], lw=1.2, ls="--")
    for number, name in enumerate(objective_names(seating)):
        x, y = seating["objectives"][number]["at"]
        ax.plot(x, y, "o", color="white", mec="black", ms=7, clip_on=False)
        if not few:
            continue
        look: dict[str, Any] = {
            "textcoords": "offset points",
            "fontsize": 8,
            "path_effects": _HALO,
        }
        ax.annotate(style.plain(name), (x, y), (0, 6), ha="center", **look)
        for index, zone in enumerate(seating["zones"]):
            length = zone["ways"][number]["length"]
            ax.annotate(
                "none" if length is None else f"{length:.1f}",
                (x, y),
                (6 * index - 3, -14),
                ha=("right", "left")[index],
                color=_ZONES[index],
                fontweight="bold",
                **look,
            )


def _label(
    ax: Axes, title: str, zones: Sequence[_documents.ZoneSurvey], figures: Sequence[str]
) -> None:
    ax.set_title(title, loc="left", fontsize=11, fontweight="bold")
    for index, (zone, shown) in enumerate(zip(zones, figures, strict=True)):
        ax.annotate(
            style.plain(zone_title(zone) + (f": {shown}" if shown else "")),
            (0, 0),
            (0, -30 - 13 * index),
            xycoords="axes fraction",
            textcoords="offset points",
            color=_ZONES[index],
            fontweight="bold",
        )
