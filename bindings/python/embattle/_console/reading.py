"""Reading a typed command as an action. Whether it is legal is for the game to say."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, cast

from embattle import _arguments
from embattle._console import orders
from embattle._console.commands import COMMANDS
from embattle._console.names import find, matching, words_of
from embattle._documents import Action
from embattle._errors import InputError
from embattle._umpire.viewpoint import Viewpoint

_SITES = ("village", "hill", "line", "depot", "battery", "guard", "open")

_Keys = dict[str, Any]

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


def read(viewpoint: Viewpoint, command: str, text: str) -> _Keys:
    """The action, in the umpire's form: with the `side` that it concerns."""
    try:
        return _in_setup(viewpoint, command, text) or _in_battle(viewpoint, command, words_of(text))
    except _MisreadError:
        raise InputError(f"Type it as: {COMMANDS[command].usage}") from None


def _in_setup(viewpoint: Viewpoint, command: str, text: str) -> _Keys | None:
    words, prompt, own = words_of(text), viewpoint.prompt, {"side": viewpoint.side}
    match command:
        case "card" if words:
            return {"do": "card", "card": "".join(words)}
        case "roll" if words:
            # Percentile dice show 100 as 00 (R3).
            return {"do": "roll", "values": [100 if w == "00" else _whole(w) for w in words]}
        case "choose" if viewpoint.asked != "choose_edge":
            if viewpoint.asked != "choose":
                raise InputError("There is nothing to choose now.")
            return {"do": "choose", **own, "choice": find("choice", words, prompt["choices"])}
        case "edge" | "choose":
            edge = find("edge", words, prompt.get("edges", []), _arguments.EDGES)
            return {"do": "choose_edge", **own, "edge": edge}
        case "orders":
            return {"do": "orders", **own, **orders.read(viewpoint, text)}
        case "lay":
            return {"do": "lay", **own, **_laying(viewpoint, words)}
        case "place":
            words, keys = _placing(words, "at", viewpoint.units)
            unit = find("unit", words, viewpoint.offered, viewpoint.units)
            return {"do": "place", **own, "unit": unit, **keys}
        case "blind":
            words, keys = _placing(words, "at", viewpoint.groups)
            group = find("group", words, prompt.get("groups", []), viewpoint.groups)
            return {"do": "place", **own, "group": group, "mode": "blind", **keys}
        case "dummy":
            words, keys = _placing(words, "at", [])
            if not words:
                return {"do": "place", **own, "dummy": True, "mode": "blind", **keys}
        case "done" if not words:
            return {"do": "done", **own}
        case "objective" if words:
            return {"do": "place_objective", **own, **_site(viewpoint, words)}
        case "aside" if words:
            return {
                "do": "set_aside",
                **own,
                "unit": find("unit", words, viewpoint.offered, viewpoint.units),
            }
        case "move" if viewpoint.asked == "move":
            return {"do": "move", **own, **_step_move(viewpoint, words)}
    return None


def _in_battle(viewpoint: Viewpoint, command: str, words: list[str]) -> _Keys:
    own = {"side": viewpoint.side}
    match command:
        case "next" if [word.lower() for word in words] in ([], ["turn"]):
            return {"do": "next_turn"}
        case "release":
            group = find("group", words, viewpoint.prompt.get("groups", []), viewpoint.groups)
            return {"do": "release", **own, "group": group}
        case "call":
            delay = 0
            if len(words) > 1 and words[-2].lower() in ("after", "delay"):
                words, delay = words[:-2], _whole(words[-1])
            group = find("group", words, viewpoint.reserves, viewpoint.groups)
            return {"do": "call", **own, "group": group, "delay": delay}
        case "move":
            words, keys = _placing(words, "to", list(viewpoint.pieces))
            if not keys.keys() & {"mode", "whole"}:
                return {"do": "move", **_piece(viewpoint, words, viewpoint.side), **keys}
        case "fire" if words:
            return {"do": "fire", **_piece(viewpoint, words, viewpoint.side)}
        case "spot" if words:
            return {"do": "spot", **_piece(viewpoint, words, viewpoint.enemy, laid=True)}
        case "remove" if words:
            return {"do": "remove", **_removal(viewpoint, words)}
        case "capture" if words:
            return {"do": "capture", **_capture(viewpoint, words)}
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
    figures = list(takewhile(_NUMBER.fullmatch, reversed(rest)))[::-1]
    *name, link = rest[: -len(figures)] or [""]
    if link.lower() == "models" and len(figures) > 3:  # with fewer, the word ends a unit's name
        if len(figures) % 2:
            raise InputError("Give an X and a Y for each model.")
        points = zip(figures[::2], figures[1::2], strict=True)
        return name, {"models": [[float(x), float(y)] for x, y in points], **keys}
    *name, x, y = rest
    if name and name[-1].lower() in ("at", "to"):
        name.pop()
    elif name and set(matching([*name, x], names)) & set(matching(name, names)):
        raise _MisreadError  # "Foot 1 30" lacks a number; it is not some Foot at (1, 30)
    return name, {key: [float(x), float(y)], **keys}


def _step_move(viewpoint: Viewpoint, words: list[str]) -> _Keys:
    """Only a side's own move in the set-up, so a name that the enemy shares needs no side."""
    blinds = [
        blind["name"] for blind in viewpoint.view["blinds"] if blind["side"] == viewpoint.side
    ]
    words, keys = _placing(words, "to", [*viewpoint.units, *blinds])
    if keys.keys() & {"mode", "whole"}:
        raise _MisreadError
    name = find("unit or blind", words, viewpoint.offered, [*viewpoint.units, *blinds])
    return {"unit" if name in viewpoint.units else "blind": name, **keys}


def _laying(viewpoint: Viewpoint, words: list[str]) -> _Keys:
    copies = viewpoint.prompt.get("pieces", [])
    if not copies:
        raise InputError("There is no piece to lay now.")
    words, keys = _placing(words, "at", [])
    if keys.keys() & {"mode", "whole", "models"}:
        raise _MisreadError
    kinds = viewpoint.layable
    name = find("piece", words, kinds if matching(words, kinds) else copies)
    return {"piece": name, **keys}


def _removal(viewpoint: Viewpoint, words: list[str]) -> _Keys:
    lowered = [word.lower() for word in words]
    cut = max((n for n, word in enumerate(lowered) if word in ("model", "models")), default=0)
    if not cut or matching(words, viewpoint.pieces):
        return _piece(viewpoint, words, None, laid=True)
    if not words[cut + 1 :]:
        raise _MisreadError
    return {**_piece(viewpoint, words[:cut], None), "models": list(map(_whole, words[cut + 1 :]))}


def _site(viewpoint: Viewpoint, words: list[str]) -> _Keys:
    site = find("site", words[:1], viewpoint.prompt.get("sites", []), _SITES)
    if site == "battery":
        known = [unit["name"] for unit in viewpoint.view["units"]]
        return {
            "site": site,
            "unit": find("unit", words[1:], viewpoint.prompt.get("units", []), known),
        }
    if site == "guard" and words[1:] and "guards" in viewpoint.prompt:
        whose = words[2:] if words[1].lower() == "of" else words[1:]
        return {"site": site, "of": find("side", whose, viewpoint.game.scenario.sides)}
    if site in ("depot", "guard"):
        if words[1:]:
            raise InputError(f"The rules say where that goes, so type only: {site}")
        return {"site": site}
    place = [word for word in words[1:] if word.lower() != "at"]
    if len(place) != 2 or not all(map(_NUMBER.fullmatch, place)):
        raise InputError(f"Say where: {site} X Y")
    return {"site": site, "at": [float(word) for word in place]}


def _piece(
    viewpoint: Viewpoint, words: list[str], whose: str | None, *, laid: bool = False
) -> _Keys:
    pieces = viewpoint.pieces | viewpoint.laid if laid else viewpoint.pieces
    if not matching(words, pieces):  # a side's name may always go in front
        in_full = {" ".join(keys.values()): keys for keys in pieces.values()}
        if matching(words, in_full):
            pieces = in_full
    likely = [name for name, keys in pieces.items() if whose in (None, keys["side"])]
    kind = "unit, blind or piece" if laid and viewpoint.laid else "unit or blind"
    return pieces[find(kind, words, likely, list(pieces))]


def _capture(viewpoint: Viewpoint, words: list[str]) -> _Keys:
    by = viewpoint.side
    if "by" in (lowered := [word.lower() for word in words]):
        index = lowered.index("by")
        words, by = words[:index], find("side", words[index + 1 :], viewpoint.game.scenario.sides)
    if len(words) == 1 and _WHOLE.fullmatch(words[0]):
        return {"by": by, "objective": int(words[0])}
    named = {one["name"]: one["number"] for one in viewpoint.view["objectives"] if one["name"]}
    if not (named and words):
        raise _MisreadError
    return {"by": by, "objective": named[find("objective", words, list(named))]}


def written(action: Action) -> str:
    """A bot's action, as the command that `read` would take for it."""
    point = action.get("at") or action.get("to")
    place = "{:g} {:g}".format(*point) if point else ""
    models = cast(list[Sequence[float]], action.get("models", []))  # a bot removes none
    points = ", ".join(f"{x:g} {y:g}" for x, y in models)
    stance = f"models {points}" if points else f"{'to' if 'to' in action else 'at'} {place}"
    facing = f"facing {action['facing']:g}" if "facing" in action else ""
    match action["do"]:
        case "choose_edge":
            parts = ["edge", action["edge"]]
        case "choose":
            parts = ["choose", action["choice"]]
        case "move":
            parts = ["move", action.get("unit") or action["blind"], stance, facing]
        case "orders":
            parts = ["orders", orders.written(action).strip()]
        case "lay":
            parts = ["lay", action["piece"], stance, facing]
        case "place" if "unit" in action:
            mode = {"hidden": "hidden", "dug_in": "dug"}.get(action.get("mode", ""), "")
            whole = "whole" if action.get("whole") else ""
            parts = ["place", action["unit"], stance, facing, mode, whole]
        case "place" if "group" in action:
            parts = ["blind", action["group"], "at", place, facing]
        case "place":
            parts = ["dummy", place, facing]
        case "place_objective":
            parts = ["objective", action["site"], action.get("unit") or action.get("of", ""), place]
        case verb:
            parts = [verb, action.get("group", "")]
    return " ".join(filter(None, parts))
