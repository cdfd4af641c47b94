"""Inputs that can be read only once. The command looks at a file before it loads it."""

import os
from collections.abc import Callable
from pathlib import Path

STANDARD_INPUT = "<stdin>"

_held: dict[Path, bytes | None] = {}


def expect(source: str) -> str:
    """The name to read a command's argument by. If it is a pipe or `-`, its bytes will be held."""
    _held.clear()
    return expect_also(source)


def expect_also(source: str) -> str:
    """The same for an option's file, once the argument is known."""
    if source == "-":
        source = STANDARD_INPUT
    elif not os.path.exists(source) or os.path.isfile(source) or os.path.isdir(source):  # noqa: PTH110, PTH112, PTH113
        return source
    _held[Path(source)] = None
    return source


def is_pipe(source: str | os.PathLike[str]) -> bool:
    return Path(source) in _held


def held(source: Path, read: Callable[[], bytes]) -> bytes:
    if (data := _held[source]) is None:
        data = _held[source] = read()
    return data
