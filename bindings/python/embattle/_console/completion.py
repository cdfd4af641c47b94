"""What Tab offers. It comes from the viewpoint, so it never names a unit that has not been seen."""

from collections.abc import Iterator, Sequence

from embattle._console.commands import COMMANDS, meant_by
from embattle._umpire.viewpoint import Viewpoint


def completions(viewpoint: Viewpoint, typed: str) -> Iterator[tuple[str, int]]:
    """Each offer, with how many of the letters typed it replaces."""
    word, space, rest = typed.lstrip().partition(" ")
    commands = meant_by(word)
    if space and len(commands) == 1:
        if commands == ["orders"]:
            rest = rest.rpartition(",")[2]
        yield from _offers(rest.lstrip(), _names(viewpoint, commands[0]))
        if before := rest.rpartition(" ")[0]:
            yield from _offers(
                rest[len(before) + 1 :], _closing_words(viewpoint, commands[0], before)
            )
    else:
        answers = _names(viewpoint, (meant_by(viewpoint.asked) if viewpoint.asked else [""])[0])
        yield from _offers(typed.lstrip(), [*answers, *COMMANDS])


def _offers(start: str, names: Sequence[str]) -> Iterator[tuple[str, int]]:
    return ((name, len(start)) for name in names if name.casefold().startswith(start.casefold()))


def _names(viewpoint: Viewpoint, command: str) -> Sequence[str]:
    prompt = viewpoint.prompt
    match command:
        case "edge":
            return prompt.get("edges", [])
        case "choose":
            return prompt.get("choices", []) or prompt.get("edges", [])
        case "place" | "where":
            return [*viewpoint.offered, *(viewpoint.cargo if viewpoint.in_battle else [])]
        case "aside":
            return viewpoint.offered
        case "lay":
            return viewpoint.layable
        case "orders" if "ways" in prompt:
            return list(dict.fromkeys([*viewpoint.groups, *prompt["join"], *prompt["embark"]]))
        case "move" if viewpoint.asked == "move":
            return viewpoint.offered
        case "blind" | "release" | "orders":
            return prompt.get("groups", [])
        case "objective":
            batteries = [f"battery {unit}" for unit in prompt.get("units", [])]
            return [*(site for site in prompt.get("sites", []) if site != "battery"), *batteries]
        case "move" | "fire" | "spot" | "remove":
            off = [
                (u["side"], u["name"]) for u in viewpoint.view["units"] if u["status"] != "placed"
            ]
            pieces = viewpoint.pieces.items()
            on = [name for name, keys in pieces if (keys["side"], keys.get("unit")) not in off]
            return [*on, *(viewpoint.laid if command in ("spot", "remove") else [])]
        case "call":
            return viewpoint.reserves
        case "capture":
            return [str(one["number"]) for one in viewpoint.view["objectives"]]
        case "undo" | "done":
            return ["anyway"]
    return {"help": list(COMMANDS), "auto": ["all"]}.get(command, [])


def _closing_words(viewpoint: Viewpoint, command: str, before: str) -> Sequence[str]:
    if command == "orders" and "ways" in viewpoint.prompt and before.endswith((" by", " note")):
        ways = viewpoint.prompt["ways"]
        return (
            list(ways) if before.endswith("by") else [n for w in ways.values() for n in w["notes"]]
        )
    if command == "orders":
        return ["left", "right"] if before.endswith("flank") else ["flank"]
    if command not in ("place", "blind", "dummy", "move", "lay") or not before[-1].isdigit():
        return []
    modes = (("hidden", "hidden"), ("dug", "dug_in")) if command == "place" else ()
    whole = ["whole"] if command == "place" and viewpoint.whole_groups else []
    return ["facing", *(word for word, key in modes if viewpoint.prompt.get(key)), *whole]
