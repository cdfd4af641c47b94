"""Starting studies."""

import contextlib
import dataclasses
import itertools
import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any, TypedDict, Unpack

from embattle import _arguments
from embattle._armies import Army
from embattle._errors import InputError
from embattle._game import figure_names
from embattle._game.bots import (
    DEFAULT_BOT,
    Bots,
    FixedOrders,
    bots_by_side,
    name_of,
    orders_by_side,
)
from embattle._lab import blocks
from embattle._lab.comparison import Comparison
from embattle._lab.progress import Progress
from embattle._lab.study import Study
from embattle._lab.variant import Variant, changed, is_of_bots
from embattle._roads import Roads
from embattle._scenario import Scenario

_LONGEST_VALUE = 40


class Options(TypedDict, total=False):
    runs: int
    seed: int | None
    bot: Bots
    orders: FixedOrders | None
    figures: str | Iterable[str]
    measure: blocks.Measure | None
    turns: int
    summary_only: bool
    threads: int | None
    executor: Executor | None
    progress: bool | None


def simulate(
    scenario: Scenario,
    *,
    runs: int = 1000,
    seed: int | None = None,
    bot: Bots = DEFAULT_BOT,
    orders: FixedOrders | None = None,
    figures: str | Iterable[str] = (),
    measure: blocks.Measure | None = None,
    turns: int = 0,
    summary_only: bool = False,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Study:
    """Lets bots set a scenario up many times, and takes figures from each run.

    `bot` and `orders` are as for `Game.autoplay`. `measure` gets each finished game, after `turns`
    turns of arrivals, and returns columns of your own: a dict of numbers, or of a number for each
    side. `summary_only` keeps no rows, and so needs constant memory.

    `figures` adds figures of position to the usual columns: any of "objective_control",
    "in_cover", "exposed", "reserves_lost" and "enemy_visible", or "all".

    The results are the same for any `threads` (by default one for each processor) and on any
    `executor`. `progress` forces the progress line on or off.
    """
    options = Options(
        runs=runs,
        seed=seed,
        bot=bot,
        orders=orders,
        figures=figures,
        measure=measure,
        turns=turns,
        summary_only=summary_only,
        threads=threads,
        executor=executor,
        progress=progress,
    )
    return _run({"": Scenario._expected(scenario)}, {}, options).studies[""]


def compare(variants: Mapping[str, Scenario | Variant], **options: Unpack[Options]) -> Comparison:
    """Studies named variants on the same luck, against the first. The options are `simulate`'s.

    A variant is a scenario; or a `Variant`, which may have bots and fixed orders of its own.
    """
    if not isinstance(variants, Mapping) or not variants:
        raise InputError("expected a dict of names and scenarios", "variants")
    for name, variant in variants.items():
        if not isinstance(variant.scenario if isinstance(variant, Variant) else variant, Scenario):
            cause = "expected a Scenario, as embattle.load() or a scenario's replace() gives"
            raise InputError(cause, f"variants.{name}")
    return _run(variants, {}, options)


def sweep(
    scenario: Scenario, grid: Mapping[str, Iterable[Any]], **options: Unpack[Options]
) -> Comparison:
    """Compares every combination of some `replace` values, given as a list for each path.

    The paths "bot", "bot.SIDE" and "orders.SIDE" vary who plays, and a side's fixed orders.
    """
    if not isinstance(grid, Mapping) or not grid:
        raise InputError("expected a dict of paths, each with a list of values", "grid")
    lists = {}
    for path, values in grid.items():
        listed = isinstance(values, Iterable) and not isinstance(values, str | Mapping)
        lists[path] = list(values) if listed else []
        if not lists[path]:
            raise InputError(f"expected a list of values to try, not {values!r}", path)
    combinations = [
        dict(zip(lists, values, strict=True)) for values in itertools.product(*lists.values())
    ]
    return compare_changes(scenario, combinations, options)


def compare_changes(
    scenario: Scenario, combinations: list[dict[str, Any]], options: Options
) -> Comparison:
    """Each variant is named for its changes."""
    scenario = Scenario._expected(scenario)
    settings, variants = {}, {}
    for (name, shown), changes in zip(_names(combinations).items(), combinations, strict=True):
        settings[name] = changes | {path: shown[path] for path in filter(is_of_bots, changes)}
        try:
            variants[name] = changed(scenario, changes)
        except InputError as error:
            cause = f"{error.cause} (in the variant {name})"
            raise InputError(cause, error.path, error.file) from None
    return _run(variants, settings, options)


def _names(combinations: list[dict[str, Any]]) -> dict[str, dict[str, str]]:
    """Each variant's name, with the text that stands for each of its values.

    A value that has no short text of its own goes by its number among those for its path.
    """
    paths = {_arguments.text(path, "grid") for changes in combinations for path in changes}
    last_keys = {path: path if is_of_bots(path) else path.rpartition(".")[2] for path in paths}
    short = (
        last_keys if len(set(last_keys.values())) == len(paths) else {path: path for path in paths}
    )
    numbers: dict[str, dict[int, int]] = {path: {} for path in paths}

    def shown(path: str, value: object) -> str:
        number = numbers[path].setdefault(id(value), len(numbers[path]) + 1)
        if path.partition(".")[0] == "bot" and not isinstance(value, str | None):
            bots = {id(one[path]): name_of(one[path]) for one in combinations if path in one}
            is_clear = not isinstance(value, Mapping) and name_of(value).isidentifier()
            is_clear = is_clear and list(bots.values()).count(name_of(value)) == 1
            return name_of(value) if is_clear else f"#{number}"
        is_long = len(str(value)) > _LONGEST_VALUE and not path.startswith("bot")
        return f"#{number}" if isinstance(value, Roads | Army) or is_long else f"{value}"

    names: dict[str, dict[str, str]] = {}
    for changes in combinations:
        texts = {path: shown(path, value) for path, value in changes.items()}
        name = ", ".join(f"{short[path]}={text}" for path, text in texts.items()) or "as written"
        if name in names:
            raise InputError(f"the variant {name} is given twice")
        names[name] = texts
    return names


def _refuse_crossed_sides(scenarios: Mapping[str, Scenario]) -> None:
    """Sides pair up by their order, so one that changed places would be compared with its enemy."""
    first, second = next(iter(scenarios.values())).sides
    for name, scenario in scenarios.items():
        if scenario.sides[0] == second or scenario.sides[1] == first:
            raise InputError(
                f"the variant {name} has its sides in another order than {first} and {second}, "
                "so each would be compared with the other"
            )


def _run(
    variants: Mapping[str, Scenario | Variant],
    settings: Mapping[str, Mapping[str, Any]],
    options: Options,
) -> Comparison:
    for name in options.keys() - Options.__annotations__.keys():
        raise TypeError(_arguments.unknown("option", name, Options.__annotations__))
    runs = _arguments.whole(options.get("runs", 1000), "runs", 1, 2**53)
    seed = _arguments.seed_or_new(options.get("seed"))
    varied = {name: v if isinstance(v, Variant) else Variant(v) for name, v in variants.items()}
    scenarios = {name: Scenario._expected(one.scenario) for name, one in varied.items()}
    _refuse_crossed_sides(scenarios)
    recipe = _recipe(next(iter(scenarios.values())), seed, options)
    recipes = {name: _for_variant(recipe, one) for name, one in varied.items()}
    keep = not options.get("summary_only")
    comparison = Comparison(
        {name: Study(recipe, keep) for name, recipe in recipes.items()}, settings
    )

    firsts = range(0, runs, blocks.SIZE)
    jobs = (
        (recipe, first, min(blocks.SIZE, runs - first))
        for first in firsts
        for recipe in recipes.values()
    )
    with (
        contextlib.closing(Progress(runs * len(recipes), options.get("progress"))) as progress,
        contextlib.closing(blocks.in_order(jobs, options.get("executor"), progress.add)) as results,
    ):
        for _ in firsts:
            comparison._add([next(results) for _ in recipes])
    return comparison


def _for_variant(recipe: blocks.Recipe, variant: Variant) -> blocks.Recipe:
    scenario = variant.scenario
    bots = bots_by_side(scenario, {} if variant.bot is None else variant.bot)
    orders = orders_by_side(scenario, variant.orders)
    return dataclasses.replace(
        recipe,
        scenario=scenario,
        bots=tuple(
            usual if own is None else own for own, usual in zip(bots, recipe.bots, strict=True)
        ),
        orders=tuple(own or usual for own, usual in zip(orders, recipe.orders, strict=True)),
    )


def _recipe(scenario: Scenario, seed: int, options: Options) -> blocks.Recipe:
    first, second = bots_by_side(scenario, options.get("bot", DEFAULT_BOT))
    if first is None or second is None:
        raise InputError(f"name a bot for both {' and '.join(scenario.sides)}", "bot")
    measure = options.get("measure")
    if measure is not None and not callable(measure):
        raise InputError("expected a function of a game", "measure")
    threads = options.get("threads")
    if threads is None:  # an executor's workers already use the processors
        threads = 1 if options.get("executor") else min(os.cpu_count() or 1, 64)
    turns = _arguments.whole(options.get("turns", 0), "turns", 0, _arguments.MOST_TURNS)
    known = (*figure_names.USUAL, *figure_names.OF_POSITION)
    added = figure_names.chosen(options.get("figures", ()), known)
    if turns and measure is None and set(added) & set(figure_names.OF_POSITION):
        raise InputError(
            "figures of position are taken as the set-up ends, whatever `turns` is; for a later "
            "moment, call game.figures() in a measure",
            "turns",
        )
    return blocks.Recipe(
        scenario,
        (first, second),
        seed,
        turns,
        measure,
        _arguments.whole(threads, "threads", 1, 1024),
        figures=tuple(dict.fromkeys([*figure_names.USUAL, *added])),
        orders=tuple(orders_by_side(scenario, options.get("orders"))),
    )
