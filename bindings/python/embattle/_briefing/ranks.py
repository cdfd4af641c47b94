"""A unit's models as a player puts them down: a straight row at a time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from embattle._documents import UnitView

_NEAR = 0.05  # half of the tenth that the tape is read to


@dataclass(frozen=True)
class Row:
    """So many models on like bases, evenly spaced from the first's centre to the last's."""

    count: int
    first: Sequence[float]
    last: Sequence[float]
    base: tuple[float, ...]


def rows_of(unit: UnitView) -> Iterator[Row]:
    """In the order of its models. A model that lines up with no other is a row by itself."""
    points, bases = unit["models"], unit["bases"]

    def end_of_row(start: int) -> int:
        end = start + 1
        while (
            end < len(points) and bases[end] == bases[start] and _is_even(points[start : end + 1])
        ):
            end += 1
        return end

    start = 0
    while start < len(points):
        end = end_of_row(start)
        if end == start + 2 and end_of_row(start + 1) > start + 3:  # any two points line up
            end = start + 1
        yield Row(end - start, points[start], points[end - 1], _size(bases[start]))
        start = end


def _is_even(points: Sequence[Sequence[float]]) -> bool:
    (x, y), (last_x, last_y), gaps = points[0], points[-1], len(points) - 1
    return all(
        math.dist(point, (x + (last_x - x) * i / gaps, y + (last_y - y) * i / gaps)) <= _NEAR
        for i, point in enumerate(points)
    )


def _size(base: object) -> tuple[float, ...]:
    sizes = next(iter(base.values())) if isinstance(base, dict) else base
    return tuple(sizes) if isinstance(sizes, list) else (cast(float, sizes),)
