"""Moving a scenario onto a layout's table."""

import json
import re
from typing import Any

from embattle import _core
from embattle._errors import InputError
from embattle._io.json_text import to_json
from embattle._readers.layout_zones import OPPOSITE
from embattle._readers.remarks import Remarks, listed
from embattle._scenario.layouts import Layout

Tree = dict[str, Any]

_NOT_TERRAIN = ("objective", "token", "works")


def on_layout(scenario: _core.Scenario, layout: Layout, remarks: Remarks) -> _core.Scenario:
    """What the layout gives replaces the scenario's own, whether drawn or laid in play."""
    tree = _without_nulls(json.loads(scenario.as_steps()))
    was = json.loads(scenario.ground())
    keys = layout._keys(2.54 if was["unit"] == "cm" else 1)
    names = {"terrain": "terrain", "deployment": "zones", "objectives": "objectives"}
    given = ", ".join(name for key, name in names.items() if key in keys)
    remarks.notes += [*layout.notes, f'from the layout "{layout.name}": {given}']
    if kept := [name for key, name in names.items() if key not in keys]:
        remarks.notes[-1] += f"; from the scenario: {', '.join(kept)}"

    _resize(tree, was, keys["table"], remarks)
    if "terrain" in keys:
        tree["terrain"] = keys["terrain"]
    if "objectives" in keys:
        tree["objectives"] = keys["objectives"]
    if "deployment" in keys:
        _rezone(tree, keys["deployment"], remarks)
        _reseat(tree, *keys["table"]["edges"])
    _doubt_what_stays(tree, remarks)
    try:
        return _compiled_without_laying(tree, keys, remarks)
    except InputError as error:
        raise _blamed(error, tree, keys, layout) from None


def _without_nulls(value: Any) -> Any:
    """A null counts as absent, except in `meta`, which is its author's own."""
    if isinstance(value, dict):
        present = {key: item for key, item in value.items() if item is not None}
        return {k: item if k == "meta" else _without_nulls(item) for k, item in present.items()}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def _word(table: Tree, key: str) -> str:
    return str(table.get(key, "")).strip().lower()


def _edges(tree: Tree) -> list[str]:
    """As written, since owned things are drawn for the first."""
    return [edge.lower() for edge in tree["table"].get("edges", ["south", "north"])]


def _resize(tree: Tree, was: Tree, table: Tree, remarks: Remarks) -> None:
    size = {key: table[key] for key in ("width", "depth")}
    if any(was[key] != length for key, length in size.items()):
        remarks.notes.append(
            f"the table is the layout's {size['width']:g} × {size['depth']:g} {was['unit']}, "
            f"and not {was['width']:g} × {was['depth']:g}"
        )
        if size["width"] != size["depth"] and (edges := _edges(tree))[2:]:
            tree["table"]["edges"] = [edges[0], OPPOSITE[edges[0]]]
    tree["table"] |= size


def _rezone(tree: Tree, zones: Tree, remarks: Remarks) -> None:
    """By edge, since an area that turns with its owner could not hold two different shapes."""
    tree["areas"] = [area for area in tree.get("areas", []) if _word(area, "name") != "zone"]
    rules = tree.get("deployment", {})
    tree["deployment"] = {k: v for k, v in rules.items() if k not in ("depth", "defender_depth")}
    tree["deployment"] |= zones
    if rules.get("flank_depth"):
        remarks.warnings.append("deployment.flank_depth: the flank zones are cut from the layout's")


def _reseat(tree: Tree, defenders: str, attackers: str) -> None:
    """Where the scenario says which edge the defender has, he gets the defender's zone."""
    edges = _edges(tree)
    choices = [step for step in tree["steps"] if "edge" in step]
    sides = tree["sides"]
    fixed = next((side for side in sides if side.get("defender")), None)
    if fixed and not choices and not any("edge" in side for side in sides):
        fixed["edge"] = edges[0]

    his = defenders if defenders in edges else edges[0]
    for step in choices:
        who = _word(step, "who")
        if "choice" in step and who in ("defender", "attacker"):
            his = _word(step, "choice") if who == "defender" else OPPOSITE[_word(step, "choice")]
    for side in sides if fixed else ():
        if "edge" in side:
            edge = _word(side, "edge")
            his = edge if side is fixed else OPPOSITE[edge]

    def moved(edge: str) -> str:
        alike = (his,) if edge.lower() in (his, OPPOSITE[his]) else ("south", "west")
        return defenders if edge.lower() in alike else attackers

    home = edges[0] if edges[0] in (defenders, attackers) else moved(edges[0])
    tree["table"]["edges"] = [home, OPPOSITE[home]]
    for side in sides:
        if "edge" in side:
            side["edge"] = moved(side["edge"])
    for step in choices:
        if isinstance(step["edge"], list):
            step["edge"] = list(dict.fromkeys(map(moved, step["edge"])))
        if "choice" in step:
            step["choice"] = moved(step["choice"])


def _doubt_what_stays(tree: Tree, remarks: Remarks) -> None:
    names = [area["name"] for area in tree.get("areas", [])]
    names += [unit["name"] for side in tree["sides"] for unit in side["units"] if "at" in unit]
    if names:
        remarks.warnings.append(
            "these stay where the scenario puts them, which may not suit the layout: "
            + listed(list(dict.fromkeys(names)))
        )


def _compiled_without_laying(tree: Tree, keys: Tree, remarks: Remarks) -> _core.Scenario:
    """The players lay no terrain or objectives of their own where the layout has them."""
    dropped = []
    for name, piece in list(tree.get("pieces", {}).items()):
        kind = _word(piece, "kind")
        if (
            "objectives" if kind == "objective" else kind not in _NOT_TERRAIN and "terrain"
        ) in keys:
            dropped.append(name)
            del tree["pieces"][name]
            declared = tree.setdefault("tags", {})
            for tag in (name, *piece.get("tags", [])):  # so that a step may still name it
                if tag.lower() not in (kind, *map(str.lower, declared)):
                    declared[tag] = ""
    steps = tree["steps"]
    if "objectives" in keys:
        tree["steps"] = [step for step in steps if _word(step, "do") != "card_objectives"]
        dropped += ["objective cards"] if tree["steps"] != steps else []
    if dropped:
        remarks.notes.append(f"so these are not laid: {listed(dropped)}")
    while True:
        try:
            return _core.Scenario(to_json(tree))
        except InputError as error:  # only the core can say which pieces a step takes
            step = re.match(r"steps\[(\d+)]", error.path)
            if not (step and error.cause.startswith("this takes none")):
                raise
            del tree["steps"][int(step[1])]


def _blamed(error: InputError, tree: Tree, keys: Tree, layout: Layout) -> InputError:
    place = error.path
    if "terrain" in keys and (feature := re.match(r"terrain\[(\d+)]", place)):
        place = f'the piece "{tree["terrain"][int(feature[1])]["meta"]["piece"]}"'
    elif place.partition(".")[0] not in keys:
        place = f"the scenario cannot be played on it: {place}"
    return InputError(f"{place}: {error.cause}", layout.id, layout._file)
