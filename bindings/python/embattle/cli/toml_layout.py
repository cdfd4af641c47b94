"""TOML as a person would lay it out. tomli-w writes each key and value, but would give every
number of a point a line of its own, and chooses for itself which lists become [[tables]]."""

from collections.abc import Iterator
from typing import Any

import tomli_w

_WIDTH = 100
_AS_TABLES = ("steps", "sides")


def dumps(tree: dict[str, Any]) -> str:
    """Raises TypeError for a value that TOML cannot hold."""
    return "\n".join(_table(tree, "")).lstrip("\n") + "\n"


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _inline(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _table(table: dict[str, Any], path: str) -> Iterator[str]:
    """Plain keys must come before any table's header; otherwise the order is kept."""
    below: list[str] = []
    for key, value in table.items():
        name, line = path + _key(key), f"{_key(key)} = {_inline(value)}"
        if name in _AS_TABLES and value:
            for item in value:
                below += ["", f"[[{name}]]", *_table(item, f"{name}.")]
        elif isinstance(value, dict) and value and (not path or len(line) > _WIDTH):
            below += ["", f"[{name}]", *_table(value, f"{name}.")]
        elif isinstance(value, list) and len(line) > _WIDTH:
            yield from (f"{_key(key)} = [", *(f"  {_inline(item)}," for item in value), "]")
        else:
            yield line
    yield from below
