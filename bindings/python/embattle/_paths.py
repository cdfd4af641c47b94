"""Changing a document by dotted paths, such as "sides.Crown.units.Foot.count"."""

import copy
from typing import Any

from embattle._arguments import unknown
from embattle._errors import InputError


def assign(tree: dict[str, Any], path: str, value: object) -> None:
    """Sets the value at `path`, making any tables on the way. None removes it."""
    parent: Any = tree
    key, rest = _next_key(parent, path, path)
    while rest:
        if isinstance(parent, dict) and parent.get(key) is None:
            parent[key] = {}
        parent = parent[key]
        key, rest = _next_key(parent, rest, path)
    if value is not None:
        parent[key] = copy.deepcopy(value)
    elif isinstance(parent, list) or key in parent:
        del parent[key]


def _next_key(parent: object, rest: str, path: str) -> tuple[Any, str]:
    """The key or index that `rest` starts with, and what follows. A name may hold dots."""
    head, _, tail = rest.partition(".")
    names: dict[str, Any]
    if isinstance(parent, dict):
        names = {key: key for key in parent}
    elif isinstance(parent, list):
        names = {str(index): index for index in range(len(parent))}
        names |= {
            item["name"]: index
            for index, item in enumerate(parent)
            if isinstance(item, dict) and isinstance(item.get("name"), str)
        }
    else:
        raise InputError(f'"{head}" cannot be set inside the value {parent!r}', path)
    for name in sorted(names, key=len, reverse=True):
        if rest == name or rest.startswith(f"{name}."):
            return names[name], rest[len(name) + 1 :]
    if isinstance(parent, list):
        raise InputError(unknown("item", head, names), path)
    return head, tail
