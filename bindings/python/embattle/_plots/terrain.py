"""The outlines of terrain, over another plot of the table."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from embattle._plots import style


def draw_terrain(ax: Axes, features: list[dict[str, object]], named: bool = True) -> None:
    """A name goes above its feature, or inside it if that is at the top of the table."""
    (_, width), (_, depth) = ax.get_xlim(), ax.get_ylim()
    for feature in features:
        sides = np.array(feature["boundary"])
        dashes = ":" if feature.get("conditional") else "-"
        ax.add_collection(
            LineCollection(list(sides), colors="#444444", linewidths=0.7, linestyles=dashes)
        )
        if not named:
            continue
        top = np.array([sides[..., 0].mean(), sides[..., 1].max()])
        rim = np.linspace(sides[:, 0], sides[:, 1], 9).reshape(-1, 2)
        gaps = np.linalg.norm(rim - top, axis=1)
        if gaps.min() > 0.04 * depth:  # as with a winding road
            top = rim[gaps.argmin()]
        x, y = np.clip(top, 0, [width, 0.99 * depth])
        ax.text(
            x,
            y,
            style.plain(str(feature["name"] or feature["kind"])),
            ha="left" if x < 0.08 * width else "right" if x > 0.92 * width else "center",
            va="top" if y > 0.94 * depth else "bottom",
            fontsize=7,
            style="italic",
            color="#444444",
            clip_on=True,
        )
