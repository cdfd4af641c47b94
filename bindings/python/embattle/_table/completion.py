"""What Tab offers. It comes from the seat, so it never names a unit that has not been seen."""

from collections.abc import Iterator, Sequence

from embattle._table.commands import COMMANDS, meant_by
from embattle._table.seat import Seat


def completions(seat: Seat, typed: str) -> Iterator[tuple[str, int]]:
    """Each offer, with how many of the letters typed it replaces."""
    word, space, rest = typed.lstrip().partition(" ")
    commands = meant_by(word)
    if space and len(commands) == 1:
        if commands == ["orders"]:
            rest = rest.rpartition(",")[2]
        yield from _offers(rest.lstrip(), _names(seat, commands[0]))
        if before := rest.rpartition(" ")[0]:
            yield from _offers(rest[len(before) + 1 :], _closing_words(seat, commands[0], before))
    else:
        answers = _names(seat, (meant_by(seat.asked) if seat.asked else [""])[0])
        yield from _offers(typed.lstrip(), [*answers, *COMMANDS])


def _offers(start: str, names: Sequence[str]) -> Iterator[tuple[str, int]]:
    return ((name, len(start)) for name in names if name.casefold().startswith(start.casefold()))


def _names(seat: Seat, command: str) -> Sequence[str]:
    prompt = seat.prompt
    match command:
        case "edge":
            return prompt.get("edges", [])
        case "choose":
            return prompt.get("choices", []) or prompt.get("edges", [])
        case "place" | "where":
            return [*seat.offered, *(seat.cargo if seat.in_battle else [])]
        case "aside":
            return seat.offered
        case "lay":
            return seat.layable
        case "orders" if "ways" in prompt:
            return list(dict.fromkeys([*seat.groups, *prompt["join"], *prompt["embark"]]))
        case "move" if seat.asked == "move":
            return seat.offered
        case "blind" | "release" | "orders":
            return prompt.get("groups", [])
        case "objective":
            batteries = [f"battery {unit}" for unit in prompt.get("units", [])]
            return [*(site for site in prompt.get("sites", []) if site != "battery"), *batteries]
        case "move" | "fire" | "spot" | "remove":
            off = [(u["side"], u["name"]) for u in seat.view["units"] if u["status"] != "placed"]
            pieces = seat.pieces.items()
            on = [name for name, keys in pieces if (keys["side"], keys.get("unit")) not in off]
            return [*on, *(seat.laid if command in ("spot", "remove") else [])]
        case "call":
            return seat.reserves
        case "capture":
            return [str(one["number"]) for one in seat.view["objectives"]]
        case "undo" | "done":
            return ["anyway"]
    return {"help": list(COMMANDS), "auto": ["all"]}.get(command, [])


def _closing_words(seat: Seat, command: str, before: str) -> Sequence[str]:
    if command == "orders" and "ways" in seat.prompt and before.endswith((" by", " note")):
        ways = seat.prompt["ways"]
        return (
            list(ways) if before.endswith("by") else [n for w in ways.values() for n in w["notes"]]
        )
    if command == "orders":
        return ["left", "right"] if before.endswith("flank") else ["flank"]
    if command not in ("place", "blind", "dummy", "move", "lay") or not before[-1].isdigit():
        return []
    modes = (("hidden", "hidden"), ("dug", "dug_in")) if command == "place" else ()
    whole = ["whole"] if command == "place" and seat.whole_groups else []
    return ["facing", *(word for word, key in modes if seat.prompt.get(key)), *whole]
