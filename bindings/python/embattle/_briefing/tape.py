"""Places as a player measures them, standing at his own edge."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from embattle._scenario import Scenario

_AHEAD = {"south": 0, "west": 90, "north": 180, "east": 270}


@dataclass(frozen=True)
class Tape:
    width: float
    depth: float
    unit: str

    @classmethod
    def of(cls, scenario: Scenario) -> Tape:
        table = json.loads(scenario._core.ground())
        return cls(table["width"], table["depth"], table["unit"])

    def measure(self, at: Sequence[float], edge: str) -> list[str]:
        """How far in from that edge, and how far from the nearer of the edges beside it."""
        x, y = at
        forward, left, right = {
            "south": (y, x, self.width - x),
            "north": (self.depth - y, self.width - x, x),
            "west": (x, self.depth - y, y),
            "east": (self.width - x, y, self.depth - y),
        }[edge]
        return [
            figure(forward),
            f"{figure(left)} from left" if left <= right else f"{figure(right)} from right",
        ]


def figure(length: float) -> str:
    return f"{round(length, 1) + 0.0:g}"


def bearing(facing: float, edge: str) -> str:
    turn = round(facing - _AHEAD[edge]) % 360
    if turn in (0, 180):
        return "towards you" if turn else "ahead"
    return f"{turn}° right" if turn < 180 else f"{360 - turn}° left"
