"""Checking a caller's arguments, so that a wrong one is named before it reaches the C library."""

import difflib
import operator
import re
from collections.abc import Iterable, Sequence
from typing import SupportsFloat, SupportsIndex

from embattle import _core
from embattle._errors import InputError

MOST_TURNS = 10_000
EDGES = ("south", "north", "west", "east")  # as the C ABI numbers them

_NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")


def whole(value: SupportsIndex, name: str, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool) or not least <= number <= most:
        raise InputError(f"expected a whole number from {least} to {most}, not {value!r}", name)
    return number


def natural(value: SupportsIndex, name: str) -> int:
    return whole(value, name, 0, 2**64 - 1)


def seed_or_new(seed: SupportsIndex | None) -> int:
    return _core.draw_seed() if seed is None else natural(seed, "seed")


def text(value: object, name: str) -> str:
    if not isinstance(value, str) or _NOT_TEXT.search(value):
        raise InputError(f"expected a name, not {value!r}", name)
    return value


def unknown(kind: str, given: object, known: Iterable[str]) -> str:
    """Says that a name is not known, and which is nearest or what is expected."""
    names = {name.casefold(): name for name in known}
    message = f'unknown {kind} "{given}"'
    if near := difflib.get_close_matches(str(given).casefold(), names, n=1):
        return f'{message}; did you mean "{names[near[0]]}"?'
    if not 0 < len(names) <= 20:
        return message
    return f"{message}; expected " + " or ".join(f'"{name}"' for name in names.values())


def one_of(value: object, name: str, known: Sequence[str]) -> int:
    """The index of a keyword."""
    if not isinstance(value, str) or value.lower() not in known:
        raise InputError(unknown(name, value, known))
    return known.index(value.lower())


def names(value: object, name: str) -> list[str]:
    """Several names, or one."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [text(value, name)]
    return [text(item, name) for item in value]


def number(value: object, name: str) -> float:
    if not isinstance(value, SupportsFloat):
        raise InputError(f"expected a number, not {value!r}", name)
    return float(value)
