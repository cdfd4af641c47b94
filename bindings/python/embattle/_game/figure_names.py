"""The names of the figures that the core takes."""

from collections.abc import Iterable

from embattle import _arguments
from embattle._errors import InputError

USUAL = (
    "placed_first",
    "placed_last",
    "rounds",
    "budget_unspent",
    "enemy_seen",
    "objective_value",
    "command_sight",
    "objective_distance",
    "first_ready_turn",
    "last_ready_turn",
)
OF_POSITION = ("enemy_visible", "objective_control", "in_cover", "exposed", "reserves_lost")


def numbers(names: Iterable[str]) -> list[int]:
    """As the C ABI has them."""
    return [("outcome", *USUAL, *OF_POSITION).index(name) for name in names]


def chosen(names: str | Iterable[str], known: tuple[str, ...]) -> tuple[str, ...]:
    """Each once, in the order given. "all" stands for every figure of position."""
    if not isinstance(names, Iterable) or isinstance(names, bytes | set | frozenset):
        raise InputError(f"expected a list of figures' names, not {names!r}", "figures")
    found: list[str] = []
    for name in [names] if isinstance(names, str) else names:
        if _arguments.text(name, "figures") != "all" and name not in known:
            raise InputError(_arguments.unknown("figure", name, known), "figures")
        found += OF_POSITION if name == "all" else [name]
    return tuple(dict.fromkeys(found))
