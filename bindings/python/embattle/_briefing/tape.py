"""Places as a player measures them, standing at his own edge."""

from collections.abc import Sequence
from dataclasses import dataclass

FACING_FROM = {"south": 0, "west": 90, "north": 180, "east": 270}


@dataclass(frozen=True)
class Tape:
    width: float
    depth: float
    unit: str

    def measure(self, at: Sequence[float], edge: str) -> list[str]:
        """How far in from that edge, and how far from the nearer of the edges beside it."""
        return self.measure_between(at, at, edge)

    def measure_between(
        self, first: Sequence[float], last: Sequence[float], edge: str
    ) -> list[str]:
        """The same for both ends of a row. They are measured across from the same side."""
        forward, left, right = zip(self._from(first, edge), self._from(last, edge), strict=True)
        across = (
            f"{_span(left)} from left" if sum(left) <= sum(right) else f"{_span(right)} from right"
        )
        return [_span(forward), across]

    def millimetres(self, sizes: Sequence[float]) -> str:
        """As bases are sold."""
        return (
            "×".join(f"{size * (25.4 if self.unit == 'in' else 10):.0f}" for size in sizes) + " mm"
        )

    def _from(self, at: Sequence[float], edge: str) -> tuple[float, float, float]:
        """The distances from that edge, and from the edges on its left and its right."""
        x, y = at
        return {
            "south": (y, x, self.width - x),
            "north": (self.depth - y, self.width - x, x),
            "west": (x, self.depth - y, y),
            "east": (self.width - x, y, self.depth - y),
        }[edge]


def _span(ends: Sequence[float]) -> str:
    return " to ".join(dict.fromkeys(map(figure, ends)))


def figure(length: float) -> str:
    return f"{round(length, 1) + 0.0:g}"


def bearing(facing: float, edge: str) -> str:
    turn = round(facing - FACING_FROM[edge]) % 360
    if turn in (0, 180):
        return "towards you" if turn else "ahead"
    return f"{turn}° right" if turn < 180 else f"{360 - turn}° left"
