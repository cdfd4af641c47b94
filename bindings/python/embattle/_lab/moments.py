"""Means and their confidence intervals, gathered in constant memory."""

import math
from statistics import NormalDist

import numpy as np

from embattle._errors import InputError
from embattle._lab.blocks import Floats


class Moments:
    """Of one figure, for each of the two sides. NaN is left out."""

    def __init__(self) -> None:
        self.count = np.zeros(2)
        self._mean = np.zeros(2)
        self._squares = np.zeros(2)

    def add(self, values: Floats) -> None:
        """Merges a block by Chan, Golub and LeVeque's update, which does not cancel."""
        for side in range(2):
            column = values[:, side]
            column = column[~np.isnan(column)]
            if not column.size:
                continue
            mean = column.mean()
            share = column.size / (self.count[side] + column.size)
            step = mean - self._mean[side]
            self._squares[side] += (
                np.square(column - mean).sum() + step**2 * self.count[side] * share
            )
            self._mean[side] += step * share
            self.count[side] += column.size

    def interval(self, side: int, confidence: float) -> tuple[float, float, float]:
        """The mean and its bounds, by the normal approximation."""
        if not 0 < confidence < 1:
            raise InputError(
                f"expected a number above 0 and below 1, not {confidence!r}", "confidence"
            )
        count = float(self.count[side])
        mean = float(self._mean[side]) if count else math.nan
        error = math.sqrt(self._squares[side] / (count - 1) / count) if count > 1 else math.nan
        margin = NormalDist().inv_cdf((1 + confidence) / 2) * error
        return mean, mean - margin, mean + margin
