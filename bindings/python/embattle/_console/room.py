"""Where a base may go, to the tenth that a tape measure gives."""

import math
from collections.abc import Sequence
from typing import Any

from embattle._briefing.tape import figure
from embattle._documents import BlindView, UnitView
from embattle._umpire.viewpoint import Viewpoint

_TENTH = 0.1
_MOST_AREAS = 3

_Ring = Sequence[Sequence[float]]


def described(viewpoint: Viewpoint, unit: str) -> str:
    if viewpoint.asked == "move":
        return _reach(viewpoint, unit)
    prompt = viewpoint.prompt
    modes = {
        "open": prompt.get("units"),
        "hidden": prompt.get("hidden"),
        "dug_in": prompt.get("dug_in"),
    }
    mode = next((mode for mode, units in modes.items() if unit in (units or [])), "open")
    rings = viewpoint.game.outline(str(viewpoint.side), unit, mode=mode)
    if not rings:
        return f"{unit} has no room, facing the enemy. Turn it, or type: aside {unit}"
    areas = [ring for ring in rings if not _is_hole(ring)]
    areas = [ring for ring in areas if not any(_is_boxed_by(ring, other) for other in areas)]
    if not 0 < len(areas) <= _MOST_AREAS:
        areas = [[point for ring in rings for point in ring]]
    boxes = ("X {}, Y {}".format(*map(_span, zip(*area, strict=True))) for area in areas)
    return f"Room for {unit} lies within {'; or '.join(boxes)}."


def _reach(viewpoint: Viewpoint, name: str) -> str:
    if name not in viewpoint.offered:
        return f"{name} may not move now."
    pieces: list[UnitView | BlindView] = [*viewpoint.view["units"], *viewpoint.view["blinds"]]
    x, y = next(one["at"] for one in pieces if (one["side"], one["name"]) == (viewpoint.side, name))
    most = viewpoint.prompt["up_to"].get(name)
    unit = viewpoint.game.scenario.ground()["unit"]
    player = viewpoint.prompt.get("players", {}).get(name)
    whose = f" ({player})" if player else ""
    reach = "any distance" if most is None else f"up to {most:g} {unit}"
    return f"{name}{whose} is at {figure(x)} {figure(y)}, and may move {reach}."


def _sides(ring: _Ring) -> list[tuple[complex, complex]]:
    corners = [complex(*point) for point in ring]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def _is_hole(ring: _Ring) -> bool:
    return sum((start.conjugate() * end).imag for start, end in _sides(ring)) < 0


def _is_boxed_by(ring: _Ring, other: _Ring) -> bool:
    spans = zip(zip(*ring, strict=True), zip(*other, strict=True), strict=True)
    return all(min(outer) < min(inner) and max(inner) < max(outer) for inner, outer in spans)


def _span(values: Sequence[float]) -> str:
    # Rounded inwards, so that either end may be typed. An outline lies a hair inside the room.
    low, high = math.ceil(min(values) * 10 - 0.05) / 10, math.floor(max(values) * 10 + 0.05) / 10
    if low >= high:
        return figure((min(values) + max(values)) / 2)
    return f"{figure(low)} to {figure(high)}"


def nudged(viewpoint: Viewpoint, action: dict[str, Any]) -> dict[str, Any]:
    """Slides a reserve the last tenth to the edge (Z6), which a base in millimetres would miss."""
    if action["do"] != "place" or "dummy" in action or "models" in action:
        return action
    game, side = viewpoint.game, str(viewpoint.side)
    own = {key: value for key, value in action.items() if key != "side"}
    refusal = game.check(side, own)
    if not refusal or refusal.reason not in ("off_edge", "off_table") or not viewpoint.in_battle:
        return action
    keys = {key: action[key] for key in ("unit", "group", "mode", "facing") if key in action}
    near = game.nearest(side, at=action["at"], **keys)
    if near is None or math.dist(near, action["at"]) > _TENTH:
        return action
    return action | {"at": list(near)}
