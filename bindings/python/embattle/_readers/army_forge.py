"""The JSON that Army Forge exports for the One Page Rules games."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from embattle import _arguments
from embattle._errors import InputError
from embattle._readers import army_tags, cells
from embattle._readers.listed_units import Listed, ListedArmy
from embattle._readers.remarks import Remarks

Node = dict[str, Any]


def is_one(keys: Collection[str]) -> bool:
    marks = ("gameSystem", "listPoints")
    return ("units" in keys or "list" in keys) and any(mark in keys for mark in marks)


def _tables(node: Node, *keys: str) -> Iterator[Node]:
    for key in keys:
        if isinstance(items := node.get(key), list):
            yield from (item for item in items if isinstance(item, dict))


def _points(value: object, path: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e9:
        raise InputError(f"expected a number of points, not {value!r}", path)
    return value


def _options(unit: Node) -> Iterator[Node]:
    for upgrade in _tables(unit, "selectedUpgrades"):
        if isinstance(option := upgrade.get("option"), dict):
            yield option


def _upgrades_cost(unit: Node, path: str) -> float:
    """An option may be priced for each kind of unit that can take it."""
    total: float = 0
    for option in _options(unit):
        own = (one for one in _tables(option, "costs") if one.get("unitId") == unit.get("id"))
        total += _points(next(own, option).get("cost") or 0, f"{path}.selectedUpgrades")
    return total


def _rules(unit: Node) -> Iterator[str]:
    """Its own, and those that its equipment gives it. A weapon's rules are the weapon's."""
    gains = [gain for option in _options(unit) for gain in _tables(option, "gains")]
    carried = [*_tables(unit, "loadout" if "loadout" in unit else "items"), *gains]
    rules = [*_tables(unit, "rules", "specialRules")]
    rules += [gain for gain in gains if gain.get("type") == "ArmyBookRule"]
    rules += [
        rule for item in carried for rule in _tables(item, "content") if "attacks" not in rule
    ]
    return (str(rule.get("name") or rule.get("label") or "") for rule in rules)


def _base(unit: Node, square: bool) -> object:
    """In millimetres. A long base is given length first."""
    bases = unit.get("bases")
    size = str(bases.get("square" if square else "round")) if isinstance(bases, dict) else ""
    match = re.fullmatch(r"([1-9]\d{0,2})(?: ?x ?([1-9]\d{0,2}))?(?: ?mm)?", size)
    if not match:
        return None
    sides = [f"{side}mm" for side in sorted(int(side or match[1]) for side in match.groups())]
    return sides if square else {"oval": sides} if match[2] else {"diameter": sides[0]}


def _unit(node: Node, path: str, square: bool, with_upgrades: bool) -> Listed:
    name = cells.tidy(_arguments.text(node.get("customName") or node.get("name"), f"{path}.name"))
    points = _points(node.get("cost", 0), f"{path}.cost")
    points += _upgrades_cost(node, path) if with_upgrades else 0
    tags = army_tags.tags_of([*_rules(node), *army_tags.in_name(str(node.get("name")))])
    unit = Listed(name, path, {"points": cells.plain(points)}, tags=tags)
    unit.categories = [str(node.get("name")), *tags]
    size = node.get("size", 1)
    size = int(size) if isinstance(size, float) and size.is_integer() else size
    unit.later["models"] = _arguments.whole(size, f"{path}.size", 1, 10_000)
    if base := _base(node, square):
        unit.later["base"] = base
    return unit


def read(tree: Node, remarks: Remarks) -> ListedArmy:
    nodes = tree.get("units")
    if nodes is None:
        raise InputError(
            "this Army Forge save names its units only by their numbers in an army book; "
            'use "Share as Text" instead'
        )
    if not (nodes and isinstance(nodes, list) and all(isinstance(one, dict) for one in nodes)):
        raise InputError("expected a list of units, as Army Forge exports them", "units")
    square = tree.get("gameSystem") == "aofr"  # the game of ranked regiments
    stated = None if tree.get("listPoints") is None else _points(tree["listPoints"], "listPoints")
    # Should the total show that the costs have the upgrades in them, they are not added again.
    bare = sum(_points(n.get("cost", 0), f"units[{i}].cost") for i, n in enumerate(nodes))
    units = [_unit(n, f"units[{i}]", square, bare != stated) for i, n in enumerate(nodes)]
    listed_army = ListedArmy(
        cells.tidy(str(tree.get("name") or "")), _joined(nodes, units, remarks)
    )
    if stated is not None and abs(stated - listed_army.points) > 0.01:
        remarks.warnings.append(
            f"the list's total is {stated} points, but its units add up to "
            f"{cells.plain(listed_army.points)}"
        )
    return listed_army


def _joined(nodes: list[Node], units: list[Listed], remarks: Remarks) -> list[Listed]:
    """`joinToUnit` marks a hero's unit or, with `combined`, the first half of a double unit."""
    pairs = list(zip(nodes, units, strict=True))
    by_id = {str(node.get("selectionId")): unit for node, unit in pairs}
    wholes: dict[Listed, Listed] = {}
    for node, unit in pairs:
        if not node.get("joinToUnit"):
            continue
        host = by_id.get(str(node["joinToUnit"]), unit)
        host = wholes.get(host, host)
        if host is unit:
            remarks.warnings.append(f'"{unit.name}" is joined to no unit of the list')
        elif node.get("combined") and unit not in wholes.values():
            wholes[unit] = host
            host.keys["points"] = cells.plain(host.keys["points"] + unit.keys["points"])
            host.later["models"] += unit.later["models"]
            host.tags = list(dict.fromkeys(host.tags + unit.tags))
        else:
            unit.host = host
    for unit in units:
        unit.host = wholes.get(unit.host, unit.host) if unit.host else None
    return [unit for unit in units if unit not in wholes]
