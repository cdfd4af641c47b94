"""What a search is for: a figure, whose it is, and the range that its mean should lie in."""

import dataclasses
import math
from dataclasses import dataclass

import numpy as np

from embattle import _arguments
from embattle._errors import InputError
from embattle._game import figure_names
from embattle._lab.balancing.estimates import Estimate
from embattle._lab.blocks import OUTCOMES, Block, Floats
from embattle._scenario import Scenario

CONTROL = "objective_control"
CONTROL_WITHIN = 0.02


@dataclass(frozen=True)
class Goal:
    figure: str | None  # None until the measure has shown what its one column is called
    sides: tuple[str, str]
    side: int | None  # None for a figure of the game's
    is_lead: bool  # the side's figure less its enemy's
    low: float
    high: float

    def settled(self, block: Block) -> "Goal":
        """Checked against the first runs to finish, since only they show what a measure gives."""
        figure = self.figure
        if figure is None:
            if len(block.by_side) != 1:
                columns = " and ".join(f'"{name}"' for name in block.by_side) or "no column"
                raise InputError(f"the measure gives {columns}; name the one to balance", "figure")
            [figure] = block.by_side
        if figure not in block.columns:
            known = [*block.columns, *figure_names.OF_POSITION]
            raise InputError(_arguments.unknown("figure", figure, known))
        goal = dataclasses.replace(self, figure=figure)
        if np.isnan(block.columns[figure]).all():
            return goal
        if block.by_side.get(figure, True):
            if self.side is None:
                either = " or ".join(self.sides)
                raise InputError(f"each side has its own {figure}; say whose, {either}", "side")
            return goal
        if self.is_lead:
            cause = f"{figure} is one number for the game, so it cannot be made even; give a target"
            raise InputError(cause, "target")
        return dataclasses.replace(goal, side=None)

    def values(self, block: Block) -> Floats:
        """By run, with NaN where it does not apply."""
        if self.figure not in block.columns:
            return np.full(len(block.outcomes), np.nan)
        column, side = block.columns[self.figure], self.side or 0
        return column[:, side] - column[:, 1 - side] if self.is_lead else column[:, side].copy()

    def holds(self, low: float, high: float) -> bool:
        return self.low <= low and high <= self.high

    def excludes(self, found: Estimate) -> bool:
        return found.high < self.low or found.low > self.high

    def miss(self, value: float) -> float:
        """How far outside the range it is. Inside, it is negative, and least where safest."""
        return max(self.low - value, value - self.high)

    def subject(self) -> str:
        figure = self.figure or "the measure"
        if self.side is None:
            return figure
        name = self.sides[self.side]
        whose = f"{name}'" if name.endswith("s") else f"{name}'s"
        return f"{whose} lead in {figure}" if self.is_lead else f"{whose} {figure}"

    def range(self) -> str:
        if math.isinf(self.high):
            return f"at least {self.low:g}"
        if math.isinf(self.low):
            return f"at most {self.high:g}"
        return f"from {self.low:g} to {self.high:g}"


def no_room(block: Block) -> int:
    return int(np.count_nonzero(block.outcomes == OUTCOMES.index("no_room")))


def goal_for(
    scenario: Scenario,
    figure: str | None,
    side: str | None,
    target: float | None,
    within: float | None,
    at_least: float | None,
    at_most: float | None,
) -> Goal:
    index = None if side is None else scenario._side(side)
    if at_least is not None or at_most is not None:
        if target is not None or within is not None:
            raise InputError("give either a target and `within`, or `at_least` and `at_most`")
        low = -math.inf if at_least is None else _finite(at_least, "at_least")
        high = math.inf if at_most is None else _finite(at_most, "at_most")
        if low >= high:
            raise InputError(f"expected a number above {low:g}, not {high:g}", "at_most")
        return Goal(figure, scenario.sides, index, False, low, high)

    if within is None and figure != CONTROL:
        raise InputError(
            "say how near to the target is near enough, in the figure's unit", "within"
        )
    within = CONTROL_WITHIN if within is None else _finite(within, "within")
    if within <= 0:
        raise InputError(f"expected a number above 0, not {within:g}", "within")
    is_lead = target is None and figure != CONTROL
    middle = (0.0 if is_lead else 0.5) if target is None else _finite(target, "target")
    if index is None and (is_lead or (figure == CONTROL and middle == 0.5)):
        index = 0  # even for one side is even for both
    low, high = (float(f"{bound:.15g}") for bound in (middle - within, middle + within))
    return Goal(figure, scenario.sides, index, is_lead, low, high)


def _finite(value: object, name: str) -> float:
    number = _arguments.number(value, name)
    if not math.isfinite(number):
        raise InputError(f"expected a finite number, not {value!r}", name)
    return number
