"""Reading a typed command as an action. Whether it is legal is for the game to say."""

import re
from collections.abc import Sequence
from typing import Any

from embattle._documents import Action
from embattle._errors import InputError
from embattle._table.commands import COMMANDS
from embattle._table.names import find, matching, words_of
from embattle._table.seat import Seat

_SITES = ("village", "hill", "line", "depot", "battery", "guard", "open")

_Keys = dict[str, Any]

_EDGES = ("south", "north", "west", "east")
_MODES = {"hidden": "hidden", "dug": "dug_in", "dug_in": "dug_in", "open": "open"}
_COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_FACINGS = {
    word: 45.0 * index
    for index, pair in enumerate(
        zip(_COMPASS, ("n", "ne", "e", "se", "s", "sw", "w", "nw"), strict=True)
    )
    for word in pair
}
_NUMBER = re.compile(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)", re.ASCII)
_WHOLE = re.compile(r"\d{1,9}", re.ASCII)


class _MisreadError(Exception):
    """The words do not have the command's shape."""


def read(seat: Seat, command: str, text: str) -> _Keys:
    """The action, in the umpire's form: with the `side` that it concerns."""
    try:
        return _in_setup(seat, command, text) or _in_battle(seat, command, words_of(text))
    except _MisreadError:
        raise InputError(f"Type it as: {COMMANDS[command].usage}") from None


def _in_setup(seat: Seat, command: str, text: str) -> _Keys | None:
    words, prompt, own = words_of(text), seat.prompt, {"side": seat.side}
    match command:
        case "card" if words:
            return {"do": "card", "card": "".join(words)}
        case "roll" if words:
            # Percentile dice show 100 as 00 (R3).
            return {"do": "roll", "values": [100 if w == "00" else _whole(w) for w in words]}
        case "choose" if seat.asked != "choose_edge":
            if seat.asked != "choose":
                raise InputError("There is nothing to choose now.")
            return {"do": "choose", **own, "choice": find("choice", words, prompt["choices"])}
        case "edge" | "choose":
            edge = find("edge", words, prompt.get("edges", []), _EDGES)
            return {"do": "choose_edge", **own, "edge": edge}
        case "orders":
            return {"do": "orders", **own, **_orders(seat, text)}
        case "place":
            words, keys = _placing(words, "at", seat.units)
            unit = find("unit", words, seat.offered, seat.units)
            return {"do": "place", **own, "unit": unit, **keys}
        case "blind":
            words, keys = _placing(words, "at", seat.groups)
            group = find("group", words, prompt.get("groups", []), seat.groups)
            return {"do": "place", **own, "group": group, "mode": "blind", **keys}
        case "dummy":
            words, keys = _placing(words, "at", [])
            if not words:
                return {"do": "place", **own, "dummy": True, "mode": "blind", **keys}
        case "done" if not words:
            return {"do": "done", **own}
        case "objective" if words:
            return {"do": "place_objective", **own, **_site(seat, words)}
        case "aside" if words:
            return {"do": "set_aside", **own, "unit": find("unit", words, seat.offered, seat.units)}
        case "move" if seat.asked == "move":
            return {"do": "move", **own, **_step_move(seat, words)}
    return None


def _in_battle(seat: Seat, command: str, words: list[str]) -> _Keys:
    own = {"side": seat.side}
    match command:
        case "next" if [word.lower() for word in words] in ([], ["turn"]):
            return {"do": "next_turn"}
        case "release":
            group = find("group", words, seat.prompt.get("groups", []), seat.groups)
            return {"do": "release", **own, "group": group}
        case "call":
            delay = 0
            if len(words) > 1 and words[-2].lower() in ("after", "delay"):
                words, delay = words[:-2], _whole(words[-1])
            group = find("group", words, seat.reserves, seat.groups)
            return {"do": "call", **own, "group": group, "delay": delay}
        case "move":
            words, keys = _placing(words, "to", list(seat.pieces))
            if not keys.keys() & {"mode", "whole"}:
                return {"do": "move", **_piece(seat, words, seat.side), **keys}
        case "fire" | "spot" | "remove" if words:
            whose = {"fire": seat.side, "spot": seat.enemy}.get(command)
            return {"do": command, **_piece(seat, words, whose)}
        case "capture" if words:
            return {"do": "capture", **_capture(seat, words)}
    raise _MisreadError


def read_area(text: str) -> tuple[list[float], float] | None:
    """The centre and the range of "X Y within N"."""
    match words_of(text.lower()):
        case [x, y, "within", reach] if all(map(_NUMBER.fullmatch, (x, y, reach))):
            return [float(x), float(y)], float(reach)
    return None


def _whole(word: str) -> int:
    if not _WHOLE.fullmatch(word):
        raise _MisreadError
    return int(word)


def _placing(words: Sequence[str], key: str, names: Sequence[str]) -> tuple[list[str], _Keys]:
    """The name and the keys. It is read from the end, since a name may end in a number."""
    rest, keys = list(words), dict[str, Any]()
    while len(rest) > 2:
        before, last = rest[-2].lower(), rest[-1].lower()
        if (before, last) == ("dug", "in"):
            rest.pop()
        elif last == "whole":
            keys["whole"] = bool(rest.pop())
        elif last in _MODES:
            keys["mode"] = _MODES[rest.pop().lower()]
        elif before == "facing" and _NUMBER.fullmatch(last):
            keys["facing"] = float(last)
            del rest[-2:]
        elif before == "facing" and (point := last.replace("-", "")) in _FACINGS:
            keys["facing"] = _FACINGS[point]
            del rest[-2:]
        else:
            break
    if len(rest) < 2 or not all(map(_NUMBER.fullmatch, rest[-2:])):
        raise _MisreadError
    *name, x, y = rest
    if name and name[-1].lower() in ("at", "to"):
        name.pop()
    elif name and set(matching([*name, x], names)) & set(matching(name, names)):
        raise _MisreadError  # "Foot 1 30" lacks a number; it is not some Foot at (1, 30)
    return name, {key: [float(x), float(y)], **keys}


def _step_move(seat: Seat, words: list[str]) -> _Keys:
    """Only a side's own move in the set-up, so a name that the enemy shares needs no side."""
    blinds = [blind["name"] for blind in seat.view["blinds"] if blind["side"] == seat.side]
    words, keys = _placing(words, "to", [*seat.units, *blinds])
    if keys.keys() & {"mode", "whole"}:
        raise _MisreadError
    name = find("unit or blind", words, seat.offered, [*seat.units, *blinds])
    return {"unit" if name in seat.units else "blind": name, **keys}


def _orders(seat: Seat, text: str) -> _Keys:
    keys: _Keys = {}
    if flank := re.search(r"\bflank\s+(left|right|l|r)\s*$", text, re.IGNORECASE):
        keys["flank"] = "left" if flank[1][0] in "lL" else "right"
        text = text[: flank.start()]
    parts = [words for part in text.split(",") if (words := words_of(part))]
    if text.strip(" ,").lower() == "none":
        return {"reserves": [], **keys}
    while parts:
        # A group's name may hold commas of its own.
        runs = [[word for part in parts[:end] for word in part] for end in range(len(parts) + 1)]
        end = max((n for n, run in enumerate(runs) if n and matching(run, seat.groups)), default=1)
        if not matching(runs[end], seat.groups) and _runs_two_together(runs[end], seat.groups):
            raise InputError("Put commas between the groups.")
        group = find("group", runs[end], seat.prompt.get("groups", []), seat.groups)
        keys.setdefault("reserves", []).append(group)
        del parts[:end]
    return keys


def _runs_two_together(words: list[str], groups: list[str]) -> bool:
    return bool(matching(words[:1], groups) and matching(words[-1:], groups)) and not any(
        word.isdigit() for word in words
    )


def _site(seat: Seat, words: list[str]) -> _Keys:
    site = find("site", words[:1], seat.prompt.get("sites", []), _SITES)
    if site == "battery":
        known = [unit["name"] for unit in seat.view["units"]]
        return {"site": site, "unit": find("unit", words[1:], seat.prompt.get("units", []), known)}
    if site in ("depot", "guard"):
        if words[1:]:
            raise InputError(f"The rules say where that goes, so type only: {site}")
        return {"site": site}
    place = [word for word in words[1:] if word.lower() != "at"]
    if len(place) != 2 or not all(map(_NUMBER.fullmatch, place)):
        raise InputError(f"Say where: {site} X Y")
    return {"site": site, "at": [float(word) for word in place]}


def _piece(seat: Seat, words: list[str], whose: str | None) -> dict[str, str]:
    pieces = seat.pieces
    if not matching(words, pieces):  # a side's name may always go in front
        in_full = {
            f"{keys['side']} {keys.get('unit') or keys['blind']}": keys for keys in pieces.values()
        }
        if matching(words, in_full):
            pieces = in_full
    likely = [name for name, keys in pieces.items() if whose in (None, keys["side"])]
    return pieces[find("unit or blind", words, likely, list(pieces))]


def _capture(seat: Seat, words: list[str]) -> _Keys:
    by = seat.side
    if "by" in (lowered := [word.lower() for word in words]):
        index = lowered.index("by")
        words, by = words[:index], find("side", words[index + 1 :], seat.game.scenario.sides)
    if len(words) == 1 and _WHOLE.fullmatch(words[0]):
        return {"by": by, "objective": int(words[0])}
    named = {one["name"]: one["number"] for one in seat.view["objectives"] if one["name"]}
    if not (named and words):
        raise _MisreadError
    return {"by": by, "objective": named[find("objective", words, list(named))]}


def written(action: Action) -> str:
    """A bot's action, as the command that `read` would take for it."""
    point = action.get("at") or action.get("to")
    place = "{:g} {:g}".format(*point) if point else ""
    facing = f"facing {action['facing']:g}" if "facing" in action else ""
    match action["do"]:
        case "choose_edge":
            parts = ["edge", action["edge"]]
        case "choose":
            parts = ["choose", action["choice"]]
        case "move":
            parts = ["move", action.get("unit") or action["blind"], "to", place, facing]
        case "orders":
            held = ", ".join(action["reserves"]) or "none" if "reserves" in action else ""
            parts = ["orders", held, f"flank {action['flank']}" if action.get("flank") else ""]
        case "place" if "unit" in action:
            mode = {"hidden": "hidden", "dug_in": "dug"}.get(action.get("mode", ""), "")
            whole = "whole" if action.get("whole") else ""
            parts = ["place", action["unit"], "at", place, facing, mode, whole]
        case "place" if "group" in action:
            parts = ["blind", action["group"], "at", place, facing]
        case "place":
            parts = ["dummy", place, facing]
        case "place_objective":
            parts = ["objective", action["site"], action.get("unit", ""), place]
        case verb:
            parts = [verb, action.get("group", "")]
    return " ".join(filter(None, parts))
