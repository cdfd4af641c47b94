"""Changing a document by dotted paths, such as "sides.Crown.units.Foot.count".

An index may also be written as messages write it: "sides[0].units[3].count".
"""

import copy
import re
from typing import Any

from embattle._arguments import unknown
from embattle._errors import InputError

# Those of tables, that a scenario may leave out.
_LISTS = ("terrain", "groups", "markers", "areas", "steps")


def assign(tree: dict[str, Any], path: str, value: object) -> bool:
    """Sets the value at `path`, making any tables and lists on the way. None removes it.

    Returns False if there was nothing to remove.
    """
    parent: Any = tree
    key, rest = _next_key(parent, path, path)
    while True:
        absent = key == len(parent) if isinstance(parent, list) else parent.get(key) is None
        if absent and value is None:
            return False
        if absent and isinstance(parent, list):
            parent.append(None)
        if not rest:
            break
        if absent:
            parent[key] = [] if key in _LISTS else {}
        parent = parent[key]
        if key in ("steps", "areas") and parent is tree.get(key):
            _refuse_if_shared(parent, rest, path)
        key, rest = _next_key(parent, rest, path)
    if value is None:
        del parent[key]
    else:
        parent[key] = copy.deepcopy(value)
    return True


def look_up(tree: dict[str, Any], path: str) -> object:
    """The value at `path`, or None if the document does not state it."""
    value: Any = tree
    rest = path
    while rest and value is not None:
        key, rest = _next_key(value, rest, path)
        value = dict(enumerate(value)).get(key) if isinstance(value, list) else value.get(key)
    return value


def _name_of(item: object) -> str | None:
    """A step with no name goes by what it does, as in prompts and events."""
    name = item.get("name") or item.get("do") if isinstance(item, dict) else None
    return name if isinstance(name, str) else None


def _refuse_if_shared(items: object, rest: str, path: str) -> None:
    """Steps and areas often share a name, and a change to the wrong one would go unnoticed."""
    index, _ = _next_key(items, rest, path)
    names = list(map(_name_of, items)) if isinstance(items, list) else []
    name = dict(enumerate(names)).get(index)
    if name and names.count(name) > 1 and f"{rest}.".startswith(f"{name}."):
        indices = " or ".join(str(one) for one, other in enumerate(names) if other == name)
        raise InputError(f'several are called "{name}"; give the index, {indices}', path)


def _next_key(parent: object, rest: str, path: str) -> tuple[Any, str]:
    """The key or index that `rest` starts with, and what follows. A name may hold dots."""
    head, _, tail = rest.partition(".")
    if indexed := re.fullmatch(r"(\w+)\[(\d+)]", head):
        head, tail = indexed[1], indexed[2] + rest[len(head) :]
    names: dict[str, Any]
    if isinstance(parent, dict):
        names = {key: key for key in parent}
    elif isinstance(parent, list):
        names = {str(index): index for index in range(len(parent) + 1)}
        names |= {name: index for index, item in enumerate(parent) if (name := _name_of(item))}
    else:
        raise InputError(f'"{head}" cannot be set inside the value {parent!r}', path)
    for name in sorted(names, key=len, reverse=True):
        if rest == name or rest.startswith(f"{name}."):
            return names[name], rest[len(name) + 1 :]
    if isinstance(parent, list):
        named = [name for name in names if not name.isdecimal()]
        raise InputError(
            f"{unknown('item', head, named)} (a new item's index would be {len(parent)})", path
        )
    return head, tail
