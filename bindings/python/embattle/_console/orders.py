"""Reading and writing the `orders` command: a list of items, parted by commas."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from embattle._console.commands import MORE_ORDERS
from embattle._console.names import either, find, matching, words_of
from embattle._documents import Action, Prompt
from embattle._errors import InputError
from embattle._umpire.viewpoint import Viewpoint

# The word that parts an item, and the key of the action that it fills.
_LINKS = {"by": "ways", "note": "notes", "joins": "join", "in": "embark"}


def read(viewpoint: Viewpoint, text: str) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    if viewpoint.asked != "orders":
        return keys  # the game says what it is waiting for
    flank = re.search(r"\bflank\s+(left|right|l|r)\s*$", text, re.IGNORECASE)
    if flank and not _reads(viewpoint, words_of(text.rpartition(",")[2])):  # as a way's name might
        keys["flank"] = "left" if flank[1][0] in "lL" else "right"
        text = text[: flank.start()]
    parts = [words for part in text.split(",") if (words := words_of(part))]
    while parts:
        # A name may hold commas of its own.
        runs = [[word for part in parts[:end] for word in part] for end in range(len(parts) + 1)]
        end = max((n for n, run in enumerate(runs) if n and _is_item(viewpoint, run)), default=1)
        if len(parts) == end and "reserves" not in keys and " ".join(runs[end]).lower() == "none":
            keys["reserves"] = []
        else:
            _add_item(viewpoint, runs[end], keys)
        del parts[:end]
    return keys


def _is_item(viewpoint: Viewpoint, words: list[str]) -> bool:
    return bool(matching(words, viewpoint.groups)) or _reads(viewpoint, words)


def _reads(viewpoint: Viewpoint, words: list[str]) -> bool:
    return not isinstance(_assignments(viewpoint, words), InputError | None)


def _add_item(viewpoint: Viewpoint, words: list[str], keys: dict[str, Any]) -> None:
    given = None if matching(words, viewpoint.groups) else _assignments(viewpoint, words)
    if isinstance(given, InputError):
        raise given
    if given is None:
        if not matching(words, viewpoint.groups) and _runs_two_together(words, viewpoint.groups):
            more = f" {MORE_ORDERS}." if "ways" in viewpoint.prompt else ""
            raise InputError(f"Put commas between the groups.{more}")
        group = find("group", words, viewpoint.prompt.get("groups", []), viewpoint.groups)
        _ask_for_its_way(viewpoint, group)
        keys.setdefault("reserves", []).append(group)
    for key, name, value in given or []:
        if keys.setdefault(key, {}).setdefault(name, value) != value:
            raise InputError(f"{name} is given both {keys[key][name]} and {value}.")


def may_hold_back(prompt: Prompt) -> bool:
    """Whether any group may go to the side's own reserves (Z5)."""
    return prompt["hold_more"] or sum(prompt["weights"].values()) > prompt["room"]


def _ask_for_its_way(viewpoint: Viewpoint, group: str) -> None:
    prompt = viewpoint.prompt
    ways = [name for name, way in prompt.get("ways", {}).items() if group in way["groups"]]
    if ways and not may_hold_back(prompt):
        raise InputError(f"Say how it comes: {either([f'{group} by {way}' for way in ways])}.")


def _assignments(
    viewpoint: Viewpoint, words: list[str]
) -> list[tuple[str, str, str]] | InputError | None:
    """What an item says, or why it cannot be read, or None if no word links its two halves."""
    error = None
    for index, word in enumerate(words[1:-1] if "ways" in viewpoint.prompt else [], 1):
        if key := _LINKS.get(word.lower()):
            try:
                return list(_linked(viewpoint, key, words[:index], words[index + 1 :]))
            except InputError as failure:  # the word may be part of a name
                error = error or failure
    return error


def _linked(
    viewpoint: Viewpoint, key: str, before: list[str], after: list[str]
) -> Iterator[tuple[str, str, str]]:
    prompt, ways = viewpoint.prompt, viewpoint.prompt["ways"]
    if key in ("join", "embark"):
        offers = prompt["join"] if key == "join" else prompt["embark"]
        unit = find("unit", before, list(offers), viewpoint.units)
        yield key, unit, find("unit", after, offers.get(unit, []), viewpoint.units)
        return
    group = find("group", before, viewpoint.groups)
    if key == "notes":
        notes = dict.fromkeys(note for way in ways.values() for note in way["notes"])
        yield key, group, find("note", after, list(notes))
        return
    lowered = [word.lower() for word in after]
    cut = lowered.index("note", 1) if "note" in lowered[1:-1] else len(after)
    way = find("way", after[:cut], list(ways), ["reserves"])
    yield key, group, way
    if after[cut:]:
        yield (
            "notes",
            group,
            find("note", after[cut + 1 :], ways[way]["notes"] if way in ways else []),
        )


def _runs_two_together(words: list[str], groups: Sequence[str]) -> bool:
    return bool(matching(words[:1], groups) and matching(words[-1:], groups)) and not any(
        word.isdigit() for word in words
    )


def written(action: Action) -> str:
    """What follows the command, as `read` would take it."""
    ways, notes = action.get("ways", {}), action.get("notes", {})
    items = [
        f"{group} by {way}" + (f" note {notes[group]}" if group in notes else "")
        for group, way in ways.items()
    ]
    items += [f"{group} note {note}" for group, note in notes.items() if group not in ways]
    items += [f"{leader} joins {unit}" for leader, unit in action.get("join", {}).items()]
    items += [f"{unit} in {transport}" for unit, transport in action.get("embark", {}).items()]
    if "reserves" in action:
        items += action["reserves"] or ["none"]
    return ", ".join(items) + (f" flank {action['flank']}" if action.get("flank") else "")
