"""A viewer's events, told as a short story."""

import itertools
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_Event = Mapping[str, Any]

_SITES = {
    "village": "in a village or manor",
    "hill": "on a hill",
    "line": "by the mid line",
    "depot": "as a depot",
    "open": "in the open",
}
_ENTRIES = {
    "edge": "by its own edge",
    "left": "by the left flank",
    "right": "by the right flank",
    "anywhere": "anywhere clear of the enemy",
}
_CAUSES = {"fired": "fires", "moved": "moves", "spotted": "is spotted", "blocked": "is run into"}


def tell(events: Iterable[_Event], *, width: int = 100) -> str:
    """The story under its headings, with no line longer than `width`."""
    lines: list[str] = []
    for heading, passage in chapters(events):
        lines += ["", heading]
        for sentence in passage:
            # A no-break space keeps the two halves of a position on one line.
            wrapped = textwrap.wrap(sentence, width, initial_indent="  ", subsequent_indent="    ")
            lines += [line.replace("\xa0", " ") for line in wrapped]
    return "\n".join(lines).strip()


def chapters(events: Iterable[_Event]) -> list[tuple[str, list[str]]]:
    """Each heading with its sentences."""
    listed = list(events)
    headed = zip(headings(listed), listed, strict=True)
    return [
        (heading, sentences([event for _, event in pairs]) or ["Nothing arrives."])
        for heading, pairs in itertools.groupby(headed, key=lambda pair: pair[0])
    ]


def headings(events: Sequence[_Event]) -> Iterable[str]:
    """The heading that each event comes under."""
    heading, rounds, fighting = "Edges", 0, False
    for event, following in itertools.zip_longest(events, events[1:]):
        kind, purpose = event["event"], event.get("purpose")
        if kind == "reshuffle" and following:  # it belongs with the draw that it is for
            purpose = following.get("purpose")
        if kind == "turn":
            heading, fighting = f"Turn {event['turn']}", True
        elif purpose == "placement":
            heading = f"Round {rounds + 1}"
        elif kind == "round":
            rounds = event["round"]
        elif kind == "objective" or purpose == "objective":
            heading = "Objectives"
        elif kind in ("orders", "place") and heading == "Edges":
            heading = "Deployment"
        elif kind in ("capture", "move", "remove", "call") and not fighting:
            heading = "Turn 0"
        yield heading


def sentences(events: Sequence[_Event]) -> list[str]:
    """Like events that follow one another share a sentence, and so does each group's journey."""
    journeys: dict[tuple[str, str], list[_Event]] = {}
    told: list[list[_Event]] = []
    for event in events:
        kind = event["event"]
        if kind == "road":
            legs = journeys.setdefault((event["side"], event["group"]), [])
            if not legs:
                told.append(legs)
            legs.append(event)
        elif told and _goes_with(told[-1][-1], event):
            told[-1].append(event)
        elif kind != "turn":
            told.append([event])
    return [_sentence(run) for run in told]


def _goes_with(last: _Event, event: _Event) -> bool:
    if last["event"] != event["event"]:
        return False
    return event["event"] == "draw" or (
        event["event"] in ("place", "move") and last["side"] == event["side"]
    )


def position(point: Sequence[float]) -> str:
    return f"({round(point[0], 1):g},\xa0{round(point[1], 1):g})"


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or ["none"]
    return f"{', '.join(others)} and {last}" if others else last


def _piece(event: _Event) -> str:
    return str(event.get("unit") or event.get("blind") or "a unit")


def _sentence(run: Sequence[_Event]) -> str:
    first = run[0]
    match first["event"]:
        case "draw":
            return f"Drawn: {listed(_draw(event) for event in run)}."
        case "place":
            return f"{first['side']}: {'; '.join(_placing(event) for event in run)}."
        case "move":
            moves = "; ".join(f"{_piece(event)} to {position(event['to'])}" for event in run)
            return f"{first['side']}, moving: {moves}."
        case "road":
            legs = ", then ".join(f"{event['to']} ({event['roll']})" for event in run)
            return f"{first['side']}: {first['group']} from {first['origin']} to {legs}."
    return _of_the_game(first) or f"{first['side']}: {_of_a_side(first)}."


def _draw(event: _Event) -> str:
    card = f"{event['card']} ({event['value']})" if event["card"] else "an unseen card"
    return f"{card} by {event['side']}"


def _placing(event: _Event) -> str:
    note = {"hidden": ", hidden", "dug_in": ", dug in"}.get(event["mode"], "")
    holding = f" ({event['group'] or 'a dummy'})" if "group" in event else ""
    return f"{_piece(event)}{holding} at {position(event['at'])}{note}"


def _objective(event: _Event) -> str:
    where = position(event["at"])
    defended = f"defended by {event['defender']}" if event["defender"] else "with no defender"
    if event["site"] == "fixed":
        return f"Objective {event['number']} is at {where}, {defended}."
    site = _SITES.get(event["site"]) or f"under {event['unit']}"
    face = "" if event["face_up"] else " face down"
    return f"Objective {event['number']} goes{face} {site} at {where}, {defended}."


def _of_the_game(event: _Event) -> str | None:
    match event["event"]:
        case "reshuffle":
            return f"The {event['cards']} discards are shuffled in."
        case "edges":
            edges = listed(f"{side} {edge}" for side, edge in event["edges"].items())
            return (
                f"{edges}, as chosen by {event['chosen_by']}."
                if event["chosen_by"]
                else f"{edges}."
            )
        case "roll_off":
            rolls = listed(f"{side} {roll}" for side, roll in event["rolls"].items())
            return f"Roll-off: {rolls}; " + (
                f"won by {event['winner']}." if event["winner"] else "a tie."
            )
        case "round":
            budgets = ", then ".join(f"{side} {event['budget'][side]}" for side in event["order"])
            return f"Points to spend: {budgets}."
        case "objective":
            return _objective(event)
        case "capture":
            card = f"{event['card']}, " if event["card"] else ""
            return (
                f"{event['by']}: objective {event['objective']} ({card}worth {event['value']}) is "
                f"taken. Restore {event['restore']} among: {listed(event['restore_units'])}. "
                f"Lose {event['losses']} among: {listed(event['loss_units'])}."
            )
    return None


def _roll(event: _Event) -> str:
    values = listed(str(value) for value in event["values"])
    if event["purpose"] == "pool":
        return f"the pool rolls {values}, releasing {event['released'] or 'none'}"
    if event["purpose"] == "entry":
        return f"{event['group']} rolls {values} for its entry"
    return f"{event['group']} rolls {values}" + ("" if event["released"] else ", and must wait")


def _of_a_side(event: _Event) -> str:
    match event["event"]:
        case "orders":
            flank = f"; the flank note says {event['flank']}" if event["flank"] else ""
            return f"held in reserve, {listed(event['reserves'])}{flank}"
        case "arrive" if event["ready"] > event["turn"]:
            return (
                f"{event['group']} reaches {event['entry']}, to march on in turn {event['ready']}"
            )
        case "arrive":
            return f"{event['group']} is ready to enter {_ENTRIES[event['entry']]}"
        case "roll":
            return _roll(event)
        case "reveal":
            shown = "is lifted" if "blind" in event else "is revealed"
            works = f", in a {event['works']}" if event["works"] else ""
            where = position(event["at"])
            return f"{_piece(event)} {_CAUSES[event['cause']]} and {shown} at {where}{works}"
        case "blocked":
            return f"{_piece(event)} is blocked by {listed(event['by'])}"
        case "flank":
            return f"the flank note is shown, and says {event['flank']}"
        case "call":
            return f"{event['group']} is called for turn {event['ready']}"
        case "lost":
            return f"{event['group']} is too late, and is lost"
        case "set_aside":
            return f"{_piece(event)} is set aside"
        case "remove":
            return f"{_piece(event)} is removed"
    return str(event["event"])
