"""Drawing where a study's units and objectives land."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib import patches
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from numpy.typing import NDArray

from embattle._plots import style
from embattle._plots.terrain import draw_terrain


def draw(
    heading: str, colours: Mapping[str, str], ground: Mapping[str, Any], heat: NDArray[np.int64]
) -> Figure:
    """`colours` are by side, and `heat` is by side, edge, units or objectives, row and column.

    There is a row for each way that the edges fell, since mixing them would blur each.
    """
    sides = list(colours)
    ways = [
        edge
        for edge in range(len(ground["edges"]))
        if heat[0, edge].any() or heat[1, edge ^ 1].any()
    ] or [0]
    shape = min(ground["depth"] / ground["width"], 1.5)
    figure = style.new_figure(11, (5.1 * shape + 0.6) * len(ways) + 0.8)
    figure.suptitle(
        style.plain(
            f"{heading}. Darker is more often. "
            f"The table is {ground['width']:g} by {ground['depth']:g} {ground['unit']}."
        ),
        x=0.01,
        ha="left",
    )
    for edge, row in zip(ways, figure.subplots(len(ways), 2, squeeze=False), strict=True):
        whose = f"{sides[0]} {ground['edges'][edge]}"
        for what, (ax, title) in enumerate(
            zip(row, ("Units", "Objectives defended or laid"), strict=True)
        ):
            for side, counts in enumerate((heat[0, edge, what], heat[1, edge ^ 1, what])):
                image = np.empty((*counts.shape, 4))
                image[..., :3] = to_rgb(colours[sides[side]])
                # A few very busy cells would leave the rest too faint to see.
                full = np.quantile(counts[counts > 0], 0.98) if counts.any() else 1
                image[..., 3] = np.minimum(counts / full, 1) ** 0.7
                ax.imshow(image, origin="lower", extent=(0, ground["width"], 0, ground["depth"]))
            ax.set(xlim=(0, ground["width"]), ylim=(0, ground["depth"]))
            draw_terrain(ax, ground["terrain"])
            ax.set_title(
                style.plain(f"{title} ({whose})"), loc="left", fontsize=11, fontweight="bold"
            )
    keys = [patches.Patch(color=colour) for colour in colours.values()]
    figure.legend(keys, map(style.plain, sides), loc="outside lower center", ncols=2, frameon=False)
    return figure
