"""The open question, in words: whose turn it is, the card, the points and the choices."""

from collections.abc import Iterator

from embattle._briefing.sheets import company_of
from embattle._console import room
from embattle._console.names import either
from embattle._console.orders import may_hold_back
from embattle._umpire.viewpoint import Viewpoint

_MOST_MOVERS = 4
_SITES = {
    "village": ("village X Y", "in a village or a manor"),
    "hill": ("hill X Y", "on a hill"),
    "line": ("line X Y", "within a card's length of the mid line"),
    "depot": ("depot", "halfway back from the defender's commander"),
    "battery": ("battery UNIT", "under a battery, which may then never move"),
    "guard": ("guard", "under the defender's commander"),
    "open": ("open X Y", "on open ground"),
}


def question(viewpoint: Viewpoint) -> Iterator[str]:
    """A headline, what the scenario's author says of this step, and then the choices."""
    headline, *choices = _asked(viewpoint)
    yield headline
    yield from (f"  {line}" for line in viewpoint.prompt.get("text", "").strip().splitlines())
    yield from choices


def _asked(viewpoint: Viewpoint) -> Iterator[str]:
    prompt = viewpoint.prompt
    match viewpoint.asked:
        case "card":
            yield _card(viewpoint)
            gone = viewpoint.game.scenario.to_dict().get("deck", {}).get("drawn")
            if gone and all(
                event["event"] != "draw" for event in viewpoint.game.events(viewpoint.viewer)
            ):
                yield f"  First discard those that went in mustering: {' '.join(gone)}."
            yield "  Type it, as in QC, 10H or 2S; LJ and HJ are the low and high jokers."
        case "roll":
            yield _roll(viewpoint)
            count = prompt["count"]
            yield "  Type the total." if count == 1 else f"  Type {count} totals, with spaces."
        case "choose_edge":
            yield f"{viewpoint.side} to choose an edge."
            yield f"  Type {either(prompt['edges'])}."
        case "choose":
            what = f"the {prompt['option']}" if prompt["option"] else "a role"
            yield f"{viewpoint.side} to choose {what}."
            yield f"  Type {either(prompt['choices'])}."
        case "move":
            yield from _moving(viewpoint)
        case "orders":
            yield from _orders(viewpoint)
        case "place":
            yield from _placing(viewpoint)
        case "lay":
            yield from _laying(viewpoint)
        case "place_objective":
            yield from _objective(viewpoint)
        case "release":
            groups = ", ".join(prompt["groups"])
            yield f"{viewpoint.side} to release {prompt['count']} of: {groups}."
            yield "  Type: release GROUP"
        case _ if viewpoint.in_battle:
            score = ", ".join(
                f"{side} {points}" for side, points in viewpoint.view["score"].items()
            )
            when = (
                f"Turn {viewpoint.view['turn']}" if viewpoint.view["turn"] else "The set-up is done"
            )
            yield f"{when}. Score: {score}."
            yield "  Report the fighting: move, fire, spot, remove, capture, call."
    if viewpoint.in_battle and viewpoint.asked in ("", "place") and viewpoint.cargo:
        yield f"  To get {either(viewpoint.cargo)} out of a transport: place UNIT X Y"


def _card(viewpoint: Viewpoint) -> str:
    prompt = viewpoint.prompt
    if "objective" in prompt:
        return f"Turn objective {prompt['objective']} face up."
    purposes = {
        "edge": "the choice of edge",
        "placement": "this round",
        "roll_off": "the higher card",
    }
    return (
        f"Draw a card for {prompt['side']}, for {purposes.get(prompt['purpose'], 'an objective')}."
    )


def _roll(viewpoint: Viewpoint) -> str:
    prompt = viewpoint.prompt
    dice = prompt["dice"] + (f" {prompt['count']} times" if prompt["count"] > 1 else "")
    if prompt["purpose"] == "option":
        return f"Roll {dice} for the {prompt['option']}."
    if prompt["purpose"] == "count":
        return f"Roll {dice} for how many this step takes."
    if prompt["side"] is None:
        return "Roll off: {} for {}, then for {}.".format(
            prompt["dice"], *viewpoint.game.scenario.sides
        )
    if prompt["side"] != viewpoint.side:  # the bot has no hands, and its groups are its secret
        return f"Roll {dice} for {prompt['side']}."
    own = [group for group in viewpoint.view["groups"] if group["side"] == viewpoint.side]
    town = next((group["town"] for group in own if group["name"] == prompt["group"]), None)
    why = {
        "road": f"for {prompt['group']}, on the road from {town}",
        "entry": f"for where {prompt['group']} comes on",
        "pool": "for the reserves" + (f" that come by {prompt['way']}" if "way" in prompt else ""),
        "tag": f"in secret for {prompt.get('piece') or prompt['group']}",
    }.get(prompt["purpose"], f"for {prompt['group']} to arrive")
    return f"{viewpoint.side} to roll {dice} {why}."


def _orders(viewpoint: Viewpoint) -> Iterator[str]:
    prompt = viewpoint.prompt
    yield f"{viewpoint.side} to give orders."
    holds = bool(prompt["groups"]) and (may_hold_back(prompt) or "ways" not in prompt)
    if holds:
        groups = ", ".join(f"{name} ({prompt['weights'][name]:g})" for name in prompt["groups"])
        yield f"  The table has room for {prompt['room']:g} {prompt['count_by']} of: {groups}."
        yield "  Name the groups to hold in reserve: orders GROUP, GROUP"
    offers = list(_assigning(viewpoint)) if "ways" in prompt else []
    yield from offers
    if offers:
        yield "  Give them all in one line, with commas between."
    if offers and not holds:
        yield "  Just `orders` gives none."
    else:
        yield "  Just `orders` fills the table in the order of your list."
    if prompt["flank"]:
        yield "  Add `flank left` or `flank right` to let reserves come on there."


def _assigning(viewpoint: Viewpoint) -> Iterator[str]:
    prompt = viewpoint.prompt
    for name, way in prompt["ways"].items():
        if way["held"]:
            yield f"  Already coming by {name}: {', '.join(way['held'])}."
        if free := [group for group in way["groups"] if group not in way["held"]]:
            limit = _at_most(**way["at_most"])
            yield f"  May come by {name}{limit and f' ({limit})'}: {', '.join(free)}."
            note = f" [note {'|'.join(way['notes'])}]" if way["notes"] else ""
            yield f"    Type: orders GROUP by {name}{note}"
        elif way["held"] and way["notes"]:
            yield f"    Type: orders GROUP note {'|'.join(way['notes'])}"
    if any(way["groups"] for way in prompt["ways"].values()) and (
        limit := _at_most(**prompt["at_most"])
    ):
        yield f"  By all ways together: {limit}."
    for verb, usage, offers in (
        ("join", "LEADER joins UNIT", prompt["join"]),
        ("ride in", "UNIT in TRANSPORT", prompt["embark"]),
    ):
        alike: dict[str, list[str]] = {}
        for unit, hosts in offers.items():
            alike.setdefault(either(hosts), []).append(unit)
        yield from (f"  {', '.join(units)} may {verb} {hosts}." for hosts, units in alike.items())
        if offers:
            yield f"    Type: orders {usage}"


def _at_most(units: float | None, points: float | None) -> str:
    limits = [] if units is None else [f"{units:g} unit{'' if units == 1 else 's'}"]
    limits += [] if points is None else [f"{points:g} points"]
    return f"at most {' and '.join(limits)}" if limits else ""


def _laying(viewpoint: Viewpoint) -> Iterator[str]:
    prompt = viewpoint.prompt
    yield f"{viewpoint.side} to lay a piece.{_left(viewpoint)}"
    yield f"  Pieces: {', '.join(prompt['pieces'])}."
    if prompt.get("where"):
        yield f"  It must be {prompt['where']}."
    yield f"  Type: lay {'PIECE' if viewpoint.layable[1:] else viewpoint.layable[0]} X Y [facing N]"
    if "done" in prompt["do"]:
        yield "  Or: done"


def _by_player(viewpoint: Viewpoint, units: list[str]) -> dict[str, list[str]]:
    shares: dict[str, list[str]] = {}
    for unit in units:
        player = viewpoint.prompt.get("players", {}).get(unit)
        shares.setdefault(f"Units of {player}" if player else "Units", []).append(unit)
    return shares


def _placing(viewpoint: Viewpoint) -> Iterator[str]:
    prompt = viewpoint.prompt
    own = {unit["name"]: unit for unit in viewpoint.view["units"] if unit["side"] == viewpoint.side}
    units, budget = viewpoint.offered, prompt["budget"]

    def priced(name: str) -> str:
        if budget is None:
            return name + (f" ({company})" if (company := ", ".join(company_of(own[name]))) else "")
        price = "static, free" if own[name]["static"] else str(own[name]["cost"])
        return f"{name} ({'commander, ' if own[name]['commander'] else ''}{price})"

    if viewpoint.in_battle:
        lifted = any(own[name]["status"] == "unplaced" for name in units)
        what = "must place the units of a lifted blind" if lifted else "may bring on reserves"
        yield f"Turn {viewpoint.view['turn']}: {viewpoint.side} {what}."
    else:
        card = f" Card {prompt['card']}." if prompt["card"] else ""
        points = "" if budget is None else f" Points to spend: {budget}."
        edge = viewpoint.view["edges"][str(viewpoint.side)]
        yield f"{viewpoint.side} to place, from the {edge} edge.{card}{points}{_left(viewpoint)}"
    if units:
        for whose, share in _by_player(viewpoint, units).items():
            yield f"  {whose}: {', '.join(map(priced, share))}."
        alike: dict[str, list[str]] = {}
        for unit, where in prompt.get("where_by_unit", {}).items():
            alike.setdefault(where, []).append(unit)
        yield from (
            f"  {', '.join(some)} must be {where}." for where, some in alike.items() if where
        )
        if prompt.get("where"):
            yield f"  It must be {prompt['where']}."
        yield f"  {room.described(viewpoint, units[0])}"
        modes = [word for word, key in (("hidden", "hidden"), ("dug", "dug_in")) if prompt.get(key)]
        how = f" [{'|'.join(modes)}]" if prompt["units"] else f" {'|'.join(modes)}"
        yield "  Type: place UNIT X Y [facing N]" + (how if modes else "")
        if any("bases" in own[name] for name in units):
            yield "  That makes a block. For any other shape: place UNIT models X Y, X Y, ..."
        if viewpoint.whole_groups:
            yield f"  Add `whole` to place all of {either(viewpoint.whole_groups)} in this turn."
    elif prompt.get("where"):
        yield f"  It must be {prompt['where']}."
    if blinds := prompt["groups"]:
        yield f"  {'Or' if units else 'Type'}: blind GROUP X Y, for {either(blinds)}"
    if prompt["dummies"]:
        yield f"  {'Or' if units or blinds else 'Type'}: dummy X Y ({prompt['dummies']} left)"
    if "done" in prompt["do"]:
        yield "  Or: done"
    elif not (units or blinds or prompt["dummies"] or viewpoint.in_battle):
        yield "  Nothing that is left can go down in this step. Type: done anyway"


def _left(viewpoint: Viewpoint) -> str:
    left = viewpoint.prompt.get("left")
    return "" if left is None else f" Left in this step: {left}."


def _moving(viewpoint: Viewpoint) -> Iterator[str]:
    yield f"{viewpoint.side} may move before the battle.{_left(viewpoint)}"
    yield from (f"  {room.described(viewpoint, name)}" for name in viewpoint.offered[:_MOST_MOVERS])
    if others := viewpoint.offered[_MOST_MOVERS:]:
        yield f"  Also: {', '.join(others)}. `where` tells of them."
    if viewpoint.prompt["where"]:
        yield f"  It must end {viewpoint.prompt['where']}."
    yield "  Type: move UNIT X Y [facing N]"
    yield "  Or: done, to move no more"


def _objective(viewpoint: Viewpoint) -> Iterator[str]:
    prompt = viewpoint.prompt
    card = f"{prompt['card']}, worth {prompt['value']}" if prompt["face_up"] else "face down"
    defender = prompt["defender"]
    half = f"the {viewpoint.view['edges'][defender]} half, defended by {defender}"
    yield f"{viewpoint.side} to lay objective {prompt['number']} ({card}) on {half}."
    steps = viewpoint.game.scenario.to_dict().get("steps", [])
    for site in prompt["sites"]:
        usage, where = _SITES[site]
        if site == "line" and any(step.get("line") == "centre" for step in steps):
            where = "within a card's length of the table's centre"
        if site == "guard" and "guards" in prompt:
            usage, where = "guard SIDE", f"under the commander of {either(prompt['guards'])}"
        yield f"  {usage:13} {where}" + (
            f": {either(prompt['units'])}" if site == "battery" else ""
        )
