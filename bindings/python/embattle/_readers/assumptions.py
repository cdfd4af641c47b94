"""What a scenario's `unit_defaults` gave to a list's units, in a few lines."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from embattle._readers.army_swap import named


def notes(
    assumed: Iterable[Mapping[str, Any]], side: str, units: list[dict[str, Any]]
) -> list[str]:
    """One for each set of units that were given the same, as in "base 32mm for A, B, C"."""
    given: defaultdict[str, list[str]] = defaultdict(list)
    for item in assumed:
        for name in item["units"] if item["side"] == side else ():
            given[_said(item["key"], item["value"])].append(name)
    order = {unit.get("name"): index for index, unit in enumerate(units)}
    alike: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for value, names in given.items():
        alike[tuple(sorted(set(names), key=lambda name: order.get(name, 0)))].append(value)
    return [
        f"{side}: assumed {'; '.join(values)} for "
        + ("every unit" if len(names) == len(units) > 1 else named(names))
        for names, values in alike.items()
    ]


def _said(key: str, value: object) -> str:
    if key == "base" and isinstance(value, list):
        return f"base {' x '.join(map(str, value))}"
    if isinstance(value, bool):
        return key if value else f"not {key}"
    return f"{key} {_plain(value)}"


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return f"({', '.join(f'{key} {_plain(item)}' for key, item in value.items())})"
    return ", ".join(map(_plain, value)) if isinstance(value, list) else str(value)
