"""BattleScribe's rosters, and the same tree as New Recruit saves it in JSON."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, ParseError

from embattle._errors import InputError
from embattle._readers import cells, roster_models, selections
from embattle._readers.listed_units import Listed, ListedArmy
from embattle._readers.remarks import Remarks, listed
from embattle._readers.selections import Selection, Unit

Node: TypeAlias = dict[str, Any]

_LISTS = ("forces", "selections", "costs", "categories", "profiles", "characteristics", "rules")
_POINTS = re.compile(r"pts?|points?|punkte|puntos|punti")
_NEVER_POINTS = re.compile(r"cps?|commandpoints?")
_BASE = re.compile(r"(?i)base( size)?")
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
    node: Node = dict(element.attrib) | {"$text": element.text}  # as New Recruit's JSON has it
    for child in element:
        if _tag(child) == "description":
            node["description"] = child.text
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


def _described(node: Node, key: str) -> list[Node]:
    """As `_items`, for what only helps to tell a unit, and so is no reason to refuse a roster."""
    items = node.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _costs(node: Node) -> Iterator[tuple[str, object]]:
    if "points" in node and "costs" not in node:  # as BattleScribe 1 wrote them
        yield "points", node["points"]
    for cost in _items(node, "costs"):
        yield _name(cost).lower(), cost.get("value")


def _number(given: object) -> float:
    try:
        return float(str(given))
    except ValueError:
        return math.nan


def _points(node: Node, names: list[str]) -> list[float]:
    values = [given for name, given in _costs(node) if name in names]
    for given in values:
        if not abs(_number(given)) < 1e12:
            raise InputError(f'expected a number for the points of "{_name(node)}": {given!r}')
    return list(map(_number, values))


def _chosen(roster: Node) -> Iterator[Node]:
    """The forces' own selections. BattleScribe once kept them under their categories."""
    for force in _subtree(roster, "forces"):
        yield from _items(force, "selections")
        for category in _described(force, "categories"):
            for node in _items(category, "selections"):
                yield {"categories": [{"name": _name(category)}]} | node


def _points_names(chosen: list[Node], remarks: Remarks) -> list[str]:
    """The costs that are points, and not command points, power levels or the like."""
    spent: defaultdict[str, float] = defaultdict(float)
    for node in (part for top in chosen for part in _subtree(top, "selections")):
        for name, given in _costs(node):
            spent[name] += abs(_number(given))
    names = [name for name in spent if _POINTS.fullmatch(cells.heading(name))]
    paid = [name for name in names if spent[name] != 0]
    if paid[1:]:
        raise InputError(f"the costs {listed(paid)} could each be the points")
    others = [n for n in spent if spent[n] > 0 and not _NEVER_POINTS.fullmatch(cells.heading(n))]
    if paid or not others:
        if not names:
            remarks.notes.append("the roster has no costs, so each unit has 0 points")
        return names
    others.sort(key=lambda name: -spent[name])
    said = f'nothing costs points, so the cost "{others[0]}" is read as points'
    if others[1:]:
        remarks.warnings.append(f"{said}, being larger than {listed(others[1:])}")
    else:
        remarks.notes.append(said)
    return others[:1]


def _selection(node: Node, names: list[str], depth: int = 0) -> Selection:
    if depth > _MOST_DEPTH:
        raise InputError(f"the roster is nested more than {_MOST_DEPTH} deep")
    categories = sorted(
        _items(node, "categories") if depth == 0 else _described(node, "categories"),
        key=lambda one: str(one.get("primary")).lower() != "true",
    )
    profiles = {
        selections.profile_of(
            str(profile.get("typeName") or profile.get("profileTypeName") or ""),
            {cells.folded(_name(one)) for one in _described(profile, "characteristics")},
        )
        for profile in _described(node, "profiles")
    }
    number = _number(node.get("number"))
    return Selection(
        name=_name(node),
        custom_name=cells.tidy(str(node.get("customName") or "")),
        type=cells.folded(str(node.get("type", ""))).strip(),
        number=math.ceil(min(number, 1e6)) if number >= 0 else 1,
        cost=sum(_points(node, names)),
        profiles=profiles,
        categories=list(map(_name, categories)),
        group=str(node.get("group") or ""),
        children=[_selection(child, names, depth + 1) for child in _items(node, "selections")],
        abilities=list(_abilities(node)),
        bases=list(_bases(node)),
    )


def _abilities(node: Node) -> Iterator[str]:
    for rule in _described(node, "rules"):
        if not _BASE.fullmatch(_name(rule)):
            yield _name(rule)
    for profile in _described(node, "profiles"):
        kind = str(profile.get("typeName") or profile.get("profileTypeName"))
        if re.search("(?i)abilit|special rule", kind):
            yield _name(profile)


def _bases(node: Node) -> Iterator[str]:
    profiles = _described(node, "profiles")
    figures = [one for profile in profiles for one in _described(profile, "characteristics")]
    for one in (*_described(node, "rules"), *figures):
        if _BASE.fullmatch(_name(one)):
            yield cells.tidy(str(one.get("description") or one.get("value") or one.get("$text")))


def read(roster: object, remarks: Remarks) -> ListedArmy:
    if not isinstance(roster, dict):
        raise InputError('expected a roster, with its "forces"')
    nodes = list(_chosen(roster))
    names = _points_names(nodes, remarks)
    chosen = [_selection(node, names) for node in nodes]
    stat_lines_given = any(selection.has_stat_line for selection in chosen)
    units = [unit for one in chosen for unit in _units(one, stat_lines_given, remarks)]
    if not units:
        raise InputError("the roster has no units")
    stated, total = _points(roster, names), sum(selection.points for selection in chosen)
    if stated and abs(sum(stated) - total) > 0.01:
        remarks.warnings.append(
            f"the roster's total is {cells.plain(sum(stated))} points, but its units add up to "
            f"{cells.plain(total)}"
        )
    apart = {unit.selection for unit in units}
    listed_army = ListedArmy(_name(roster), [_listed(unit, apart) for unit in units])
    for extra in [unit for unit in listed_army.units if "commander" in unit.later][1:]:
        del extra.later["commander"]  # each of a roster's forces may have its own
    return listed_army


def _units(selection: Selection, stat_lines_given: bool, remarks: Remarks) -> list[Unit]:
    if selections.is_unit(selection, stat_lines_given):
        units = selections.units_of(selection)
        if stat_lines_given and not (
            selection.has_stat_line or selection.has_type("unit", "model")
        ):
            remarks.warnings.append(
                f'"{selection.name}" is taken for a unit, as it costs points, but has no models'
            )
    else:
        units = list(selections.units_within(selection))
        left = cells.plain(selection.points - sum(unit.points for unit in units))
        if left or selection.has_type("unit", "model"):
            remarks.notes.append(
                f'"{selection.name}" is taken for a setting, and not a unit'
                + f", so its {left} points are left out" * bool(left)
            )
    remarks.notes += [
        f'"{unit.selection.name}", listed under "{unit.owner.name}", is taken for a unit of its own'
        for unit in units
        if unit.owner
    ]
    return units


def _listed(unit: Unit, apart: set[Selection]) -> Listed:
    name = unit.selection.custom_name or unit.selection.name
    if not name:
        raise InputError("a unit of the roster has no name")
    labels = [unit.selection.name, *unit.selection.categories]
    return Listed(
        name,
        f'"{name}"',
        {"points": cells.plain(unit.points)},
        categories=labels,
        later=roster_models.later_keys(unit.selection, apart),
        tags=roster_models.tags(unit.selection, apart),
    )
