"""The changes that a search may try, in order of size."""

import contextlib
import itertools
import math
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypeAlias

from embattle import _arguments
from embattle._errors import InputError, RuleError, ScenarioWarning
from embattle._game import Game
from embattle._scenario import Scenario, dotted_paths
from embattle._scenario.idle_changes import refuse_if_misspelt
from embattle._viewers import UMPIRE

Size: TypeAlias = Callable[[dict[str, Any]], float]

MOST_CANDIDATES = 10_000

_PROBING_GAMES = 3
_PROBING_TURNS = 10


@dataclass(frozen=True)
class Axis:
    """One path that may vary."""

    path: str
    listed: list[Any]  # as the caller gave them
    written: Any  # None if the scenario leaves it to a default that is not known
    others: list[tuple[Any, int]]  # each other value, and its steps from the written one


def axes_of(scenario: Scenario, vary: Mapping[str, Iterable[Any]]) -> list[Axis]:
    if not isinstance(vary, Mapping) or not vary:
        raise InputError("expected a dict of paths, each with a list of values", "vary")
    lists = {_arguments.text(path, "vary"): _listed(path, values) for path, values in vary.items()}
    axes = [_axis(scenario, path, values) for path, values in lists.items()]
    if (count := math.prod(len(axis.others) + 1 for axis in axes)) > MOST_CANDIDATES:
        raise InputError(
            f"that makes {count:,} candidates; the most is {MOST_CANDIDATES:,}", "vary"
        )
    return axes


def by_size(axes: list[Axis], size: Size | None) -> list[tuple[float, list[dict[str, Any]]]]:
    """Each size with its changes, from the smallest. No change at all comes first, by itself."""
    if size is not None and not callable(size):
        raise InputError("expected a function of a dict of changes", "size")
    choices = [[None, *((axis.path, *other) for other in axis.others)] for axis in axes]
    levels: dict[float, list[dict[str, Any]]] = {}
    for combination in itertools.islice(itertools.product(*choices), 1, None):
        chosen = [one for one in combination if one]
        changes = {path: value for path, value, _ in chosen}
        amount = _sized(size, changes) if size else sum(steps for *_, steps in chosen)
        levels.setdefault(amount, []).append(changes)
    return [(0, [{}]), *sorted(levels.items())]


def _sized(size: Size, changes: dict[str, Any]) -> float:
    amount = size(dict(changes))
    if not _is_number(amount) or not 0 <= amount < math.inf:
        raise InputError(f"expected a number from 0 up for {changes}, not {amount!r}", "size")
    return float(f"{amount:.12g}")  # so that 0.1 + 0.2 is as large as 0.3


def _listed(path: str, values: object) -> list[Any]:
    listed = []
    if isinstance(values, Iterable) and not isinstance(values, str | Mapping):
        listed = list(itertools.islice(values, MOST_CANDIDATES + 1))
    if not listed:
        raise InputError(f"expected a list of values to try, not {values!r}", path)
    if len(listed) > MOST_CANDIDATES:
        raise InputError(f"expected at most {MOST_CANDIDATES:,} values to try", path)
    return [value.tolist() if hasattr(value, "tolist") else value for value in listed]


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _axis(scenario: Scenario, path: str, values: list[Any]) -> Axis:
    """Numbers stand in order, a step apart. Any other value is one step from the written one."""
    tree = scenario.to_dict()
    written: Any = dotted_paths.look_up(tree, path)
    if written is None:
        refuse_if_misspelt(tree, path)
    numbers = {value for value in values if _is_number(value)}
    if not all(map(math.isfinite, numbers)):
        raise InputError("expected finite numbers", path)
    others: list[tuple[Any, int]] = []
    for value in values:
        if not _is_number(value) and value != written and (value, 1) not in others:
            others.append((value, 1))
    if numbers:
        if not _is_number(written):
            written = _number_meant(scenario, path, written, numbers)
        ordered = sorted(numbers | {written})
        start = ordered.index(written)
        others += [(one, abs(place - start)) for place, one in enumerate(ordered) if place != start]
    return Axis(path, values, written, others)


def _number_meant(scenario: Scenario, path: str, written: object, numbers: set[Any]) -> Any:
    """For a key that is left to its default, or is a length in words such as "30cm".

    Only the core knows what those come to, so this looks for the one value that changes nothing.
    """
    if written is None and path.endswith(".count") and ".units" in path:
        return 1
    unchanged = _conduct(scenario)
    idle = []
    for number in sorted(numbers):
        with contextlib.suppress(InputError), warnings.catch_warnings():
            warnings.simplefilter("ignore", ScenarioWarning)
            if _conduct(scenario.replace({path: number})) == unchanged:
                idle.append(number)
    if len(idle) == 1:
        return idle[0]
    cause = "the scenario gives no number here to measure a change from"
    if idle:
        cause += f", and both {idle[0]} and {idle[1]} seem to change nothing; write one in"
    else:
        cause += "; write one in, or include the value that it has now among those to try"
    raise InputError(cause, path)


def _conduct(scenario: Scenario) -> list[object]:
    """What it says of itself, and all that happens in a few games."""
    conduct: list[object] = [str(scenario.explain()), scenario.ground()]
    for run in range(_PROBING_GAMES):
        game = Game(scenario, seed=0, run=run)
        with contextlib.suppress(RuleError):
            game.autoplay(bot="random", turns=_PROBING_TURNS)
        conduct += [game.events(UMPIRE), game.view(UMPIRE)]
    return conduct
