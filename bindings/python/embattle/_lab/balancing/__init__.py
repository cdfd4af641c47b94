"""Finding the smallest change that brings a figure to a target."""

import contextlib
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from embattle import _arguments
from embattle._errors import InputError, ScenarioWarning
from embattle._game import figure_names
from embattle._lab import running
from embattle._lab.balancing.changes import Size, axes_of, by_size
from embattle._lab.balancing.goal import CONTROL, goal_for
from embattle._lab.balancing.result import Balance
from embattle._lab.balancing.search import FIRST_RUNS, Search, SearchProgress
from embattle._scenario import Scenario

RUNS = 2000
MOST_RUNS = 10_000_000


def balance(
    scenario: Scenario,
    vary: Mapping[str, Iterable[Any]],
    *,
    figure: str | None = None,
    side: str | None = None,
    target: float | None = None,
    within: float | None = None,
    at_least: float | None = None,
    at_most: float | None = None,
    size: Size | None = None,
    confidence: float = 0.95,
    **options: Unpack[running.Options],
) -> Balance:
    """Finds the smallest change that brings a figure's mean to a target.

    `vary` has a list of values for each path of `replace`. A change's size is its steps along those
    lists from the scenario as written, or what the function `size` makes of its dict of changes.

    `figure` is "objective_control", or the one column of your `measure`, unless you name another.
    Its mean for `side` is to be `within` so much of `target`, or else `at_least` and `at_most` so
    much. With no target, it is to be even between the sides.

    A change reaches the target if its interval on fresh runs lies wholly inside that range. If none
    does, there is a ScenarioWarning, and the result has the nearest.

    The options are `simulate`'s. `runs`, which is 2,000 unless given, is the most that a candidate
    gets in the search, and the number of its fresh runs.
    """
    scenario = Scenario._expected(scenario)
    for name in options.keys() - running.Options.__annotations__.keys():
        known = [*running.Options.__annotations__, *(balance.__kwdefaults__ or ())]
        raise TypeError(_arguments.unknown("option", name, known))
    if figure is not None:
        figure = _arguments.text(figure, "figure")
    elif options.get("measure") is None:
        if options.get("figures"):
            raise InputError(
                "this only adds columns; name the one to balance as `figure`", "figures"
            )
        figure = CONTROL
    goal = goal_for(scenario, figure, side, target, within, at_least, at_most)
    if not 0 < _arguments.number(confidence, "confidence") < 1:
        raise InputError(f"expected a number above 0 and below 1, not {confidence!r}", "confidence")
    runs = _arguments.whole(options.get("runs", RUNS), "runs", FIRST_RUNS, MOST_RUNS)
    seed = _arguments.seed_or_new(options.get("seed"))
    if figure in figure_names.OF_POSITION:
        added = _arguments.names(options.get("figures", ()), "figures")
        options["figures"] = [*added, figure] if "all" not in added else added
    recipe = running._recipe(scenario, seed, options)
    axes = axes_of(scenario, vary)
    levels = by_size(axes, size)
    count = sum(len(level) for _, level in levels)

    with contextlib.closing(SearchProgress(count, options.get("progress"))) as progress:
        keep_rows, executor = not options.get("summary_only"), options.get("executor")
        search = Search(goal, recipe, runs, 1 - confidence, keep_rows, executor, progress)
        best = search.best(levels)
    candidates = {one: search.candidate(one) for one in search.entrants}
    found = Balance(
        best=candidates[best] if best else None,
        study=best.study if best else None,
        candidates=list(candidates.values()),
        untried=count - len(candidates),
        runs=search.runs,
        seed=seed,
        confidence=float(confidence),
        _goal=search.goal,
        _axes=axes,
    )
    if not found.reached:
        warnings.warn(found._headline(), ScenarioWarning, stacklevel=2)
    return found
