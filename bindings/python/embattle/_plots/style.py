"""What all the plots share. Importing this needs Matplotlib."""

import io
from collections.abc import Sequence
from pathlib import Path

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from embattle._errors import InputError
from embattle._io import files

# Okabe and Ito's colours, which people who are colour-blind can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


class Plot(Figure):
    """A figure that shows itself in a notebook, and that no global state keeps alive."""

    def _repr_png_(self) -> bytes:
        return _rendered(self, "png")


def new_figure(width: float, height: float) -> Figure:
    return Plot(figsize=(width, height), layout="constrained")


def colour(index: int) -> str:
    return COLOURS[index % len(COLOURS)]


def plain(text: str) -> str:
    """A name that a user wrote is not TeX."""
    return text.replace("$", r"\$")


def tidy(ax: Axes, title: str) -> None:
    ax.set_title(plain(title), loc="left", fontsize=11, fontweight="bold")
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="y", alpha=0.25)
    ax.set_axisbelow(True)


def percentages(ax: Axes) -> None:
    """On the y axis, with the decimals that each mark needs: 2.5% is never shown as 2%."""
    ax.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 10) + 0:g}%")


def legend(ax: Axes, handles: Sequence[Artist], names: Sequence[str]) -> None:
    ax.legend(handles, [plain(name) for name in names], fontsize=9, frameon=False)


def save(figure: Figure, path: Path) -> None:
    kind = path.suffix.lower().lstrip(".")
    if kind not in ("png", "svg", "pdf", "jpg", "jpeg"):
        raise InputError("a plot's name must end in .png, .svg, .pdf or .jpg", file=str(path))
    files.write_whole(path, _rendered(figure, kind))


def _rendered(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=110)
    return buffer.getvalue()
