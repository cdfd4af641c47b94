"""An army list in TOML or JSON, as `embattle convert` writes it: a side's `units`, alone."""

from typing import Any

from embattle import _arguments
from embattle._errors import InputError
from embattle._readers.listed_units import KEYS, LATER_KEYS, MOST_UNITS, Listed, ListedArmy


def read(tree: dict[str, Any]) -> ListedArmy:
    _only(tree, ("units",), "")
    units = tree["units"]
    if not (units and isinstance(units, list) and all(isinstance(one, dict) for one in units)):
        raise InputError("expected a list of units", "units")
    return ListedArmy("", [_unit(unit, f"units[{index}]") for index, unit in enumerate(units)])


def _only(table: dict[str, Any], known: tuple[str, ...], path: str) -> None:
    for key in table:
        if key not in known:
            raise InputError(_arguments.unknown("key", key, known), path)


def _unit(unit: dict[str, Any], path: str) -> Listed:
    """Checks what the readers use. The rest is for the scenario to judge."""
    _only(unit, ("name", "count", *KEYS, *LATER_KEYS), path)
    keys = {key: unit[key] for key in (*KEYS, *LATER_KEYS) if key in unit}
    for key in ("type", "group"):
        _arguments.text(keys.get(key, ""), f"{path}.{key}")
    points = keys.get("points", 0)
    if not (isinstance(points, int | float) and 0 <= points < 1e15):
        raise InputError("expected a number, 0 or more", f"{path}.points")
    count = _arguments.whole(unit.get("count", 1), f"{path}.count", 1, MOST_UNITS)
    return Listed(_arguments.text(unit.get("name"), f"{path}.name"), path, keys, count)
