"""Doing a study's runs in blocks, here or on an executor.

Blocks have one size, and are always added up in order, so every figure is the same to the last
digit however the work was shared out.
"""

from __future__ import annotations

import contextlib
import dataclasses
import math
import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from embattle import _arguments, _core
from embattle._errors import InputError, RuleError
from embattle._game import Game, figure_names
from embattle._game.bots import DEFAULT_BOT, Bot
from embattle._game.own_bots import StuckError
from embattle._interrupt import Interrupt, raise_if_asked
from embattle._scenario import Scenario

Floats: TypeAlias = NDArray[np.float64]
Measure: TypeAlias = Callable[[Game], Mapping[str, Any]]

SIZE = 4096
FIGURES = figure_names.USUAL
OUTCOMES = ("finished", "no_room", "reserves_out")

_TAKEN = ("variant", "run", "side", "outcome")
_SECONDS_PER_CALL = 0.1  # progress is shown only between calls to the core
_MOST_GROWTH = 8  # from one call to the next, since a few quick runs say little of the rest
_MOST_IN_FLIGHT = 64
_QUICK_BOTS = ("planner", "random")
_SLOW_RUNS_IN_A_PART = 16


@dataclass
class Pace:
    """Kept from block to block, since each call to the core starts threads and merges heat maps."""

    runs_per_call: int


@dataclass(frozen=True)
class Recipe:
    """All that decides a study's runs."""

    scenario: Scenario
    bots: tuple[Bot, ...]  # by side
    seed: int
    turns: int
    measure: Measure | None
    threads: int
    figures: tuple[str, ...] = FIGURES  # the columns that the core fills
    orders: tuple[Mapping[str, Any] | None, ...] = (None, None)  # fixed ones, by side

    def new_game(self, run: int) -> Game:
        return Game(self.scenario, seed=self.seed, run=run)

    def play(self, game: Game) -> Game:
        sides = self.scenario.sides
        game.autoplay(
            bot=dict(zip(sides, self.bots, strict=True)),
            orders={side: own for side, own in zip(sides, self.orders, strict=True) if own},
            turns=self.turns,
        )
        return game

    def played(self, run: int) -> Game:
        """One in which a unit had no room stands where it stuck."""
        game = self.new_game(run)
        with contextlib.suppress(RuleError if self.is_all_in_core else StuckError):
            self.play(game)
        return game

    @property
    def is_all_in_core(self) -> bool:
        return all(isinstance(bot, str) for bot in self.bots) and not any(self.orders)

    @property
    def part_size(self) -> int:
        """How many runs a worker gets at once. A slow bot's whole study may be a single block."""
        is_quick = self.is_all_in_core and all(str(bot).lower() in _QUICK_BOTS for bot in self.bots)
        return SIZE if is_quick else _SLOW_RUNS_IN_A_PART

    @cached_property
    def pace(self) -> Pace:
        return Pace(self.threads)  # a run for each thread takes no longer than one run

    @cached_property
    def edges(self) -> list[str]:
        """Those that a side may take, in pairs of opposites."""
        return list(self.scenario.ground()["edges"])


@dataclass
class Block:
    outcomes: NDArray[np.int8]  # by run
    columns: dict[str, Floats]  # each by run and side
    heat: NDArray[np.int64]  # by side, edge, units or objectives, row and column
    by_side: dict[str, bool]  # of the measure's columns; False if it gave only single numbers


def compute(
    recipe: Recipe, first: int, count: int, done: Callable[[int], None] | None = None
) -> Block:
    one, other = (bot if isinstance(bot, str) else DEFAULT_BOT for bot in recipe.bots)
    study = _core.Study(recipe.scenario._core, one, other, recipe.seed, first)
    wanted = figure_names.numbers(["outcome", *recipe.figures])
    rows = np.empty((count, 2, len(wanted)))
    measured: dict[str, Floats] = {}
    by_side: dict[str, bool] = {}
    start, pace = 0, recipe.pace
    while start < count:
        raise_if_asked()
        end = min(start + pace.runs_per_call, count)
        began = time.perf_counter()
        game = None
        if recipe.is_all_in_core:
            study.run(end - start, recipe.threads, wanted, rows[start:end])
        else:
            end = start + 1
            game = _play_outside(recipe, first + start)
            study.add_game(game._core, wanted, rows[start])
        for index in range(start, end) if recipe.measure else ():
            if OUTCOMES[int(rows[index, 0, 0])] != "no_room":
                values = _measure(recipe, first + index, measured, index, count, game)
                for name, value in values.items():
                    by_side[name] = by_side.get(name) or isinstance(value, Mapping)
        room = _SECONDS_PER_CALL / (time.perf_counter() - began + 1e-6)
        pace.runs_per_call = max(recipe.threads, int((end - start) * min(room, _MOST_GROWTH)))
        if done:
            done(end - start)
        start = end

    width, depth = study.grid()
    heat = np.empty((2, len(recipe.edges), 2, depth, width), np.int64)
    for side, edge, what in np.ndindex(heat.shape[:3]):
        study.heat(side, _arguments.EDGES.index(recipe.edges[edge]), what, heat[side, edge, what])
    figures = rows.transpose(2, 0, 1)
    return Block(
        figures[0, :, 0].astype(np.int8),
        dict(zip(recipe.figures, figures[1:], strict=True)) | measured,
        heat,
        by_side,
    )


def _play_outside(recipe: Recipe, run: int) -> Game:
    """Only a measure has any use for the turns after the set-up."""
    game = recipe.new_game(run)
    try:
        (recipe if recipe.measure else dataclasses.replace(recipe, turns=0)).play(game)
    except StuckError as error:
        if error.reason != "no_room":
            raise
    return game


def _measure(
    recipe: Recipe, run: int, columns: dict[str, Floats], index: int, count: int, game: Game | None
) -> Mapping[str, Any]:
    """A run that the core played must be played again, to have a game."""
    assert recipe.measure
    game = game or recipe.play(recipe.new_game(run))
    try:
        values = recipe.measure(game)
    except Exception as error:
        error.add_note(f"This was in measure, on the game with seed={recipe.seed}, run={run}.")
        raise
    if not isinstance(values, Mapping):
        raise InputError(f"expected it to return a dict of numbers, not {values!r}", "measure")
    for name, value in values.items():
        if not isinstance(name, str) or name in (*_TAKEN, *recipe.figures):
            raise InputError(f"{name!r} cannot be the name of a column of your own", "measure")
        if name not in columns:
            columns[name] = np.full((count, 2), np.nan)
        by_side = (
            value if isinstance(value, Mapping) else dict.fromkeys(recipe.scenario.sides, value)
        )
        for side, number in by_side.items():
            if side not in recipe.scenario.sides:
                unknown = _arguments.unknown("side", side, recipe.scenario.sides)
                raise InputError(f"in the column {name!r}, {unknown}", "measure")
            columns[name][index, recipe.scenario.sides.index(side)] = _figure(number, name, run)
    return values


def _figure(number: Any, name: str, run: int) -> float:
    """None and NaN do not apply. One infinity would leave the column with no mean at all."""
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        figure = math.nan if number is None else float(number)
        if not math.isinf(figure):
            return figure
    cause = f"expected a number, or None, for {name!r} in run {run}, not {number!r}"
    raise InputError(cause, "measure")


def in_order(
    jobs: Iterable[tuple[Recipe, int, int]], executor: Executor | None, done: Callable[[int], None]
) -> Generator[Block, None, None]:
    """The block for each recipe, first run and count. Only a few are ever held at once."""
    if executor is None:
        yield from (compute(*job, done) for job in jobs)
        return
    flying: deque[tuple[Future[Block], bool]] = deque()  # and whether it ends its block
    parts: list[Block] = []
    over = Interrupt()

    def compute_until_over(recipe: Recipe, first: int, count: int) -> Block:
        with over:
            return compute(recipe, first, count)

    # Ctrl-C reaches only the main thread. Workers in other processes cannot share an interrupt.
    work = compute_until_over if isinstance(executor, ThreadPoolExecutor) else compute

    def land() -> Iterator[Block]:
        future, is_last = flying[0]
        raise_if_asked()
        while not future.done():
            with contextlib.suppress(TimeoutError):
                future.exception(_SECONDS_PER_CALL)
            raise_if_asked()
        try:
            parts.append(future.result())
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            if "pickle" in str(error):
                error.add_note("Another process needs a bot or measure from the top of a module.")
            raise
        flying.popleft()
        done(len(parts[-1].outcomes))
        if is_last:
            yield _joined(parts)
            parts.clear()

    try:
        for recipe, first, count in jobs:
            end = first + count
            for start in range(first, end, recipe.part_size):
                size = min(recipe.part_size, end - start)
                future = executor.submit(work, recipe, start, size)
                flying.append((future, start + size == end))
                if len(flying) == _MOST_IN_FLIGHT:
                    yield from land()
        while flying:
            yield from land()
    finally:
        over.set()
        for future, _ in flying:
            future.cancel()


def _joined(parts: list[Block]) -> Block:
    """As if their runs had been done in one go. A measure need not give each the same columns."""
    if len(parts) == 1:
        return parts[0]

    def column(name: str, part: Block) -> Floats:
        return part.columns.get(name, np.full((len(part.outcomes), 2), np.nan))

    names = dict.fromkeys(name for part in parts for name in part.columns)
    measured = dict.fromkeys(name for part in parts for name in part.by_side)
    return Block(
        np.concatenate([part.outcomes for part in parts]),
        {name: np.concatenate([column(name, part) for part in parts]) for name in names},
        sum((part.heat for part in parts[1:]), parts[0].heat),
        {name: any(part.by_side.get(name) for part in parts) for name in measured},
    )
