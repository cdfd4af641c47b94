"""BattleScribe's rosters, and the same tree as New Recruit saves it in JSON."""

import math
import re
from collections.abc import Iterator
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, ParseError

from embattle._errors import InputError
from embattle._readers import cells
from embattle._readers.musters import Listed, Muster
from embattle._readers.remarks import Remarks, listed

Node: TypeAlias = dict[str, Any]

_LISTS = ("forces", "selections", "costs", "categories")
_MOST_DEPTH = 64


def from_xml(data: bytes) -> Node:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(data, forbid_dtd=True)
    except DefusedXmlException:
        raise InputError("XML with a DOCTYPE or entities is not read; no roster has them") from None
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"not valid XML: {error}") from None
    if _tag(root) != "roster":
        raise InputError(f'expected a BattleScribe roster, but this XML holds "{_tag(root)}"')
    return _node(root, 0)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _node(element: Element, depth: int) -> Node:
    if depth > _MOST_DEPTH:
        raise InputError(f"the roster is nested more than {_MOST_DEPTH} deep")
    node: Node = dict(element.attrib)
    for child in element:
        if _tag(child) in _LISTS:
            node[_tag(child)] = [*_items(node, _tag(child)), *(_node(i, depth + 1) for i in child)]
    return node


def _items(node: Node, key: str) -> list[Node]:
    items = node.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise InputError(f'expected "{key}" of "{_name(node)}" to be a list of tables')
    return items


def _name(node: Node) -> str:
    return cells.tidy(str(node.get("name") or ""))


def _subtree(node: Node, key: str) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(_items(node, key))


def _costs(node: Node) -> Iterator[tuple[str, float]]:
    """Those that are points, and not command points, power levels or the like."""
    for cost in _items(node, "costs"):
        if re.fullmatch(r"pts?|points?|punkte|puntos", cells.heading(_name(cost))):
            given = cost.get("value")
            try:
                value = float(str(given))
            except ValueError:
                value = math.nan
            if not abs(value) < 1e12:
                raise InputError(f'expected a number for the points of "{_name(node)}": {given!r}')
            yield _name(cost), value


def read(roster: object, remarks: Remarks) -> Muster:
    if not isinstance(roster, dict):
        raise InputError('expected a roster, with its "forces"')
    muster = Muster(_name(roster), [])
    spent: dict[str, bool] = {}
    for force in _subtree(roster, "forces"):
        for selection in _items(force, "selections"):
            parts = list(_subtree(selection, "selections"))
            costs = [cost for part in parts for cost in _costs(part)]
            for name, value in costs:
                spent[name.lower()] = spent.get(name.lower(), False) or value != 0
            points = cells.plain(sum(value for _, value in costs))
            # What is neither made of models nor paid for is a setting, such as the battle's size.
            if points > 0 or any(_kind(part) in ("unit", "model") for part in parts):
                muster.units.append(_unit(selection, points))
    if not muster.units:
        raise InputError("the roster has no units")
    if sum(spent.values()) > 1:
        raise InputError(f"the costs {listed(list(spent))} could each be the points")
    if not spent:
        remarks.notes.append("the roster has no cost called points, so each unit has 0")
    stated = [value for _, value in _costs(roster)]
    if stated and abs(sum(stated) - muster.points) > 0.01:
        remarks.doubts.append(
            f"the roster's total is {cells.plain(sum(stated))} points, but its units add up to "
            f"{cells.plain(muster.points)}"
        )
    return muster


def _kind(selection: Node) -> str:
    return cells.folded(str(selection.get("type", ""))).strip()


def _unit(selection: Node, points: float) -> Listed:
    name = cells.tidy(str(selection.get("customName") or "")) or _name(selection)
    if not name:
        raise InputError("a unit of the roster has no name")
    categories = sorted(
        _items(selection, "categories"), key=lambda one: str(one.get("primary")).lower() != "true"
    )
    labels = [_name(selection), *map(_name, categories)]
    return Listed(name, f'"{name}"', {"points": points}, categories=labels)
