"""What `look` and `odds` say."""

from collections.abc import Iterator

from embattle._briefing.sheets import (
    aboard,
    company_of,
    described,
    settled,
    whereabouts,
)
from embattle._console.names import either, find
from embattle._documents import UnitView
from embattle._text.story import position
from embattle._text.tables import percent
from embattle._umpire.viewpoint import Viewpoint

_TURNS_AHEAD = 6


def look(viewpoint: Viewpoint) -> Iterator[str]:
    view = viewpoint.view
    yield from settled(view)
    for side, edge in view["edges"].items():
        flank = f", flank note {view['flank'][side]}" if side in view["flank"] else ""
        yield f"{side} ({edge or 'no'} edge{flank}), score {view['score'][side]}"
        for unit in view["units"]:
            if unit["side"] == side and unit["status"] != "reserve":
                yield f"  {unit['name']}: {_standing(unit)}{_bracketed(_notes(unit))}"
        for blind in view["blinds"]:
            if blind["side"] == side:
                holds = f", {blind['group'] or 'a dummy'}" if "group" in blind else ""
                yield f"  {blind['name']}: {position(blind['at'])}{holds}"
        for group in view["groups"]:
            if group["side"] == side and group["status"] in ("reserve", "ready"):
                yield f"  Reserve {group['name']}: {whereabouts(group)}"
        for piece in view.get("pieces", []):
            if piece["side"] == side and piece["kind"] != "objective":
                place = f"{position(piece['at'])} facing {piece['facing']:g}"
                yield f"  {piece['name']}: {place}{_bracketed(described(piece))}"
        if side != viewpoint.side and (listed := view.get("lists", {}).get(side)):
            yield f"  Its list: {', '.join(unit['name'] for unit in listed)}"
    for one in view["objectives"]:
        worth = f"worth {one['value']}" if one["face_up"] else "face down"
        yield (
            f"Objective {one['number']}, {one['name'] or one['site']}: {position(one['at'])}, "
            f"{worth}, held by {one['holder'] or 'nobody'}"
        )
    for feature in viewpoint.game.scenario.to_dict().get("terrain", []):
        shape = next(key for key in ("rect", "circle", "polygon", "line") if key in feature)
        name = f"{feature['name']}, " if feature.get("name") else ""
        notes = [f"{key} {feature[key]}" for key in ("width", "angle") if feature.get(key)]
        for key, values in (feature.get("when") or {}).items():
            notes.append(
                f"only if {key} is {values if isinstance(values, str) else either(values)}"
            )
        yield f"{name}{feature['kind']}: {shape} {feature[shape]}{_bracketed(notes)}"
    for added in view.get("added_terrain", []):
        xs, ys = zip(*(line[0] for line in added["boundary"]), strict=True)
        name = f"{added['name']}, " if added["name"] else ""
        corners = position([min(xs), min(ys)]), position([max(xs), max(ys)])
        yield f"{name}{added['kind']}: added, between {corners[0]} and {corners[1]}"


def models(viewpoint: Viewpoint, words: list[str]) -> Iterator[str]:
    """One unit, with the number that `remove` knows each of its models by."""
    units = {name: keys for name, keys in viewpoint.pieces.items() if "unit" in keys}
    keys = units[find("unit", words, list(units))]
    unit = next(
        u for u in viewpoint.view["units"] if keys == {"side": u["side"], "unit": u["name"]}
    )
    yield f"{unit['name']}: {_standing(unit)}{_bracketed(_notes(unit))}"
    for number, at in enumerate(unit.get("models", [])):
        yield f"  Model {number}: {position(at)}"


def _notes(unit: UnitView) -> list[str]:
    player = [f"played by {unit['player']}"] if "player" in unit else []
    return [*company_of(unit), *unit.get("tags", []), *player]


def _bracketed(notes: list[str]) -> str:
    return f" ({', '.join(notes)})" if notes else ""


def _standing(unit: UnitView) -> str:
    if "host" in unit:
        return aboard(unit)
    if unit["status"] != "placed":
        return unit["status"].replace("_", " ")
    mode = "" if unit["mode"] == "open" else ", " + unit["mode"].replace("_", " ")
    return f"{position(unit['at'])} facing {unit['facing']:g}{mode}"


def odds(viewpoint: Viewpoint) -> Iterator[str]:
    turn = viewpoint.view["turn"]
    if not (turns := viewpoint.game.scenario._turns_after(turn, _TURNS_AHEAD)):
        yield "This is the last turn."
        return
    groups = viewpoint.game.odds(viewpoint.viewer, turns=turns[-1]).groups
    if not groups:
        yield f"{viewpoint.side}: no reserves."
        return
    rows = {"Ready by turn": list(map(str, turns))}
    rows |= {name: list(map(percent, group.by_turn[turn:])) for name, group in groups.items()}
    width = max(map(len, rows))
    for name, cells in rows.items():
        yield name.ljust(width) + "".join(cell.rjust(8) for cell in cells)
