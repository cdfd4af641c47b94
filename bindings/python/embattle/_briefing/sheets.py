"""The briefing's tables, as plain text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from embattle._briefing.knowledge import Knowledge
from embattle._briefing.ranks import rows_of
from embattle._briefing.tape import Tape, bearing, figure
from embattle._documents import BlindView, GroupView, PieceView, UnitView, View
from embattle._errors import Error
from embattle._odds import ReserveOdds
from embattle._roads import Roads
from embattle._text import road_text
from embattle._text.tables import Rows, percent

_MODES = {"hidden": "hidden", "dug_in": "dug in"}
_STATUSES = {"unplaced": "not yet placed", "set_aside": "set aside"}
_ENTRIES = {"edge": "own edge", "left": "left flank", "right": "right flank"}


@dataclass(frozen=True)
class Sheet:
    """A table under its title. The first row is the header."""

    title: str
    note: str
    rows: Rows


def facts(view: View, tape: Tape) -> list[str]:
    turn = f"Turn {view['turn']}" if view["turn"] else "Ready for turn 1"
    return [
        "Setting up" if view["phase"] == "setup" else turn,
        f"{figure(tape.width)} × {figure(tape.depth)} {tape.unit}",
        *(f"{side}: {edge} edge" for side, edge in view["edges"].items() if edge),
        *(f"Flank note of {side}: {flank}" for side, flank in view["flank"].items()),
        *settled(view),
    ]


def settled(view: View) -> Iterator[str]:
    """Each side's roles, and the options, as far as the steps have settled them."""
    roles = view.get("roles", {})
    for side in view["edges"]:
        if own := [role for role in roles if roles[role] == side]:
            yield f"{'Roles' if own[1:] else 'Role'} of {side}: {', '.join(own)}"
    yield from (f"The {name}: {value}" for name, value in view.get("options", {}).items() if value)


def for_viewer(known: Knowledge, tape: Tape) -> list[Sheet]:
    """A side measures everything from its own edge. An onlooker gets each army from its own."""
    viewer, player, view, sides = known.viewer, known.player, known.view, known.sides
    own = viewer if isinstance(viewer, str) else None
    sheets = [
        _army(view, side, view["edges"][own or side] or "south", tape, enemy=side != (own or side))
        for side in sorted(sides, key=lambda side: side != own)
    ]
    edge = view["edges"][own or sides[0]] or "south"
    if own and player:
        his = view.copy()
        his["units"] = [unit for unit in view["units"] if unit.get("player") == player]
        his["blinds"] = []
        rows = _army(his, own, edge, tape, enemy=False).rows
        sheets.insert(0, Sheet(f"The units of {player}", sheets[0].note, rows))
    sheets += [_objectives(view, edge, tape), _pieces(view, edge, tape)]
    for side, roads in known.roads.items():
        sheets.append(_reserves(view, side))
        if side in known.odds:
            sheets += _odds(known.odds[side], side, view["turn"], known.turns_ahead)
        sheets += _roads(roads, view, side, tape)
    sheets += _lists(view)
    return [sheet for sheet in sheets if len(sheet.rows) > 1]


def _from(edge: str, tape: Tape) -> str:
    return f"In {'inches' if tape.unit == 'in' else 'centimetres'}, standing at the {edge} edge"


def _army(view: View, side: str, edge: str, tape: Tape, *, enemy: bool) -> Sheet:
    def place(piece: UnitView | BlindView) -> list[str]:
        return [*tape.measure(piece["at"], edge), bearing(piece["facing"], edge)]

    rows = [["Unit", "In from edge", "Across", "Facing", "Notes"]]
    for unit in view["units"]:
        if unit["side"] != side or unit["status"] in ("reserve", "ready", "lost"):
            continue
        if "models" in unit:
            lines = [tape.measure_between(row.first, row.last, edge) for row in rows_of(unit)]
            measures = map("\n".join, zip(*lines, strict=True))
            rows.append([unit["name"], *measures, bearing(unit["facing"], edge), _notes(unit)])
        elif unit["status"] == "placed":
            rows.append([unit["name"], *place(unit), _notes(unit)])
        else:
            status = (
                aboard(unit) if "host" in unit else _STATUSES.get(unit["status"], unit["status"])
            )
            rows.append([unit["name"], "", "", "", status])
    for blind in view["blinds"]:
        if blind["side"] == side:
            holds = (blind["group"] or "a dummy") if "group" in blind else ""
            rows.append([blind["name"], *place(blind), holds])
    squads = {
        u["name"]: _ranks(u, tape) for u in view["units"] if u["side"] == side and "models" in u
    }
    for row in rows if squads else ():
        row.insert(1, "Models" if row is rows[0] else squads.get(row[0], ""))
    if players := {
        u["name"]: u["player"] for u in view["units"] if u["side"] == side and "player" in u
    }:
        for row in rows:
            row.insert(1, "Player" if row is rows[0] else players.get(row[0], ""))
    if not any(row[-1] for row in rows[1:]):  # a phone has no width to spare
        rows = [row[:-1] for row in rows]
    title = f"{side}, as far as seen" if enemy else f"{side}: where each unit stands"
    how = " A row is measured to its first model and its last: space the rest evenly between."
    how += " A leader is the last model." if any("leader" in u for u in view["units"]) else ""
    note = f"{_from(edge, tape)}, to the centre of each base.{how if squads else ''}"
    return Sheet(title, note, rows)


def _ranks(unit: UnitView, tape: Tape) -> str:
    """A line for each row of its models, with the size of their bases if those differ."""
    rows = list(rows_of(unit))
    mixed = any(row.base != rows[0].base for row in rows)
    return "\n".join(
        (f"row of {row.count}" if row.count > 1 else "1")
        + (f" on {tape.millimetres(row.base)}" if mixed else "")
        for row in rows
    )


def aboard(unit: UnitView) -> str:
    return f"{'with' if unit['status'] == 'joined' else 'in'} {unit['host']}"


def company_of(unit: UnitView) -> Iterator[str]:
    """Its models, its leader and its cargo."""
    if count := len(unit.get("bases", [])):
        yield f"{count} model{'' if count == 1 else 's'}"
    if not unit.get("coherent", True):
        yield "out of coherency"
    if "leader" in unit:
        yield f"led by {unit['leader']}"
    if cargo := unit.get("cargo"):
        yield f"carrying {' and '.join(cargo)}"


def described(piece: PieceView) -> list[str]:
    hidden = ["hidden"] if piece["hidden"] else []
    return [piece.get("terrain", piece["kind"]).replace("_", " "), *hidden, *piece["tags"]]


def _pieces(view: View, edge: str, tape: Tape) -> Sheet:
    rows = [["Piece", "In from edge", "Across", "Facing", "Laid by", "Notes"]]
    for piece in view.get("pieces", []):
        if piece["kind"] != "objective":
            place = [*tape.measure(piece["at"], edge), bearing(piece["facing"], edge)]
            rows.append([piece["name"], *place, piece["side"], ", ".join(described(piece))])
    return Sheet("Pieces laid", f"{_from(edge, tape)}.", rows)


def _lists(view: View) -> Iterator[Sheet]:
    for side, units in view.get("lists", {}).items():
        rows = [["Unit", "Type", "Models", "Points", "Notes"]]
        for unit in units:
            notes = ", ".join((["commander"] if unit["commander"] else []) + unit["tags"])
            rows.append(
                [unit["name"], unit["type"], str(unit["models"]), f"{unit['points']:g}", notes]
            )
        if {unit["type"] for unit in units} == {"unit"}:  # none has a type of its own
            rows = [[name, *rest] for name, _, *rest in rows]
        yield Sheet(f"{side}: army list", "The lists are open: both sides know this.", rows)


def _notes(unit: UnitView) -> str:
    notes = [
        "commander" if unit["commander"] else "",
        f"in {unit['blind']}" if unit.get("blind") else _MODES.get(unit["mode"], ""),
        f"{unit['cover']} cover" if unit.get("cover") else "",
        *company_of(unit),
        *unit.get("tags", []),
    ]
    return ", ".join(filter(None, notes))


def _objectives(view: View, edge: str, tape: Tape) -> Sheet:
    rows = [["Objective", "In from edge", "Across", "Worth", "Defender", "Holder"]]
    for one in view["objectives"]:
        what = one["name"] or (f"under {one['unit']}" if one["unit"] else one["site"])
        worth = f"{one['value']} ({one['card']})" if one["card"] else str(one["value"])
        if not one["face_up"]:
            worth = f"{worth}, face down" if one["card"] else "face down"
        rows.append(
            [
                f"{one['number']}. {what}",
                *tape.measure(one["at"], edge),
                worth,
                one["defender"] or "nobody",
                one["holder"] or "nobody",
            ]
        )
    score = ", ".join(f"{side} {points}" for side, points in view["score"].items())
    return Sheet("Objectives", f"{_from(edge, tape)}. Score: {score}.", rows)


def _reserves(view: View, side: str) -> Sheet:
    rows = [["Group", "Units", "Where it is"]]
    units = defaultdict(list)
    for unit in view["units"]:
        units[unit["side"], unit["group"]].append(unit["name"])
    for group in view["groups"]:
        if group["side"] == side:
            rows.append([group["name"], ", ".join(units[side, group["name"]]), whereabouts(group)])
    return Sheet(f"{side}: reserves", "", rows)


def whereabouts(group: GroupView) -> str:
    way = f", by {group['way']}" if group.get("way", "reserves") != "reserves" else ""
    return _progress(group) + way + (f", note {group['note']}" if "note" in group else "")


def _progress(group: GroupView) -> str:
    entry = f" ({_ENTRIES.get(group['entry'], group['entry'])})" if group["entry"] else ""
    if group["status"] != "reserve":
        return {"entered": "has come on"}.get(group["status"], group["status"]) + entry
    if group["ready"] is not None:
        return f"ready in turn {group['ready']}{entry}"
    return f"at {group['town']}" if group["town"] else "waiting"


def _odds(odds: ReserveOdds | Error, side: str, turn: int, turns: range) -> Iterator[Sheet]:
    title = f"{side}: chance of being ready"
    if isinstance(odds, Error):
        yield Sheet(title, "", [["No odds"], [str(odds)]])
        return
    groups = {
        name: group
        for name, group in odds.groups.items()
        if not (turn and group.by_turn[turn - 1] == 1)
    }
    rows = [["By turn", *map(str, turns)]]
    rows += [[name, *map(percent, group.by_turn[turn:])] for name, group in groups.items()]
    yield Sheet(title, "Exact, from where the game stands.", rows)
    entries = list(dict.fromkeys(entry for group in groups.values() for entry in group.entries))
    if len(entries) > 1 or any(group.never for group in groups.values()):
        rows = [["Group", *(_ENTRIES.get(entry, entry) for entry in entries), "Never"]]
        rows += [
            [name, *(percent(one.entries.get(entry, 0)) for entry in entries), percent(one.never)]
            for name, one in groups.items()
        ]
        yield Sheet(f"{side}: where each will come on", "", rows)


def _roads(roads: Roads | None, view: View, side: str, tape: Tape) -> Iterator[Sheet]:
    if roads:
        edge = view["edges"][side] or "south"
        note = f"Rolls a turn for each group: {roads.moves_per_turn}."
        if entries := [entry for entry in view["entries"] if entry["side"] == side]:
            places = (f"{entry['name']} {tape.measure(entry['at'], edge)[1]}" for entry in entries)
            note += f" Entries: {'; '.join(places)}."
        yield Sheet(f"{side}: road table", note, road_text.road_rows(roads.to_dict()))
