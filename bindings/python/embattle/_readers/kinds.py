"""Saying that a document is of another kind, before its keys are blamed one by one."""

import difflib
import re
from collections.abc import Collection

from embattle._errors import InputError
from embattle._io import files
from embattle._readers import army_forge
from embattle._readers.remarks import listed

# The keys of each kind, the chief two first. Any file may have a name, a description or a format.
_MARKS = {
    "a scenario": ("sides", "table", "terrain", "unit_types", "deployment", "objectives"),
    "a road table": ("towns", "entries", "moves_per_turn", "dice"),
    "an army list": ("units", "roster", "forces"),
}
_ANY_FILES = {"$schema", "format", "name", "description", "meta"}


def expect(wanted: str, keys: Collection[str]) -> None:
    """Refuses a document that has other keys, and none that such a one needs, even misspelt."""
    foreign = [key for key in keys if key not in (*_MARKS[wanted], *_ANY_FILES)]
    kind = _kind(keys)
    if not foreign or kind == wanted:
        return
    if kind:
        advice = "; load it, and ask it for a side's roads"
        asked = (kind, wanted) == ("a scenario", "a road table")
        raise InputError(f"this is {kind}, not {wanted}{advice * asked}")
    # Other programs' files have "units" or a "table" too, but among more keys of their own.
    few = len(foreign) <= max(2, len(keys) - len(foreign))
    chief = _MARKS[wanted][:2]
    if not (few and any(difflib.get_close_matches(k[:20].lower(), chief, 1, 0.75) for k in keys)):
        shown = [key[:40] if key.isprintable() else ascii(key[:40])[1:-1] for key in keys]
        raise InputError(
            "this is not a scenario, a road table, an army list or a save: "
            f"its keys are {listed(shown)}"
        )


def _kind(keys: Collection[str]) -> str | None:
    if "log" in keys and "scenario" in keys:
        return "a save"
    if "sides" in keys:
        return "a scenario"
    if "towns" in keys:
        return "a road table"
    if "roster" in keys or "forces" in keys or list(keys) == ["units"] or army_forge.is_one(keys):
        return "an army list"
    return None


def expect_of_document(wanted: str, document: bytes) -> None:
    """As `expect`, for JSON. What is malformed is left for the core, which says where."""
    if all(re.search(rf'"{mark}"\s*:'.encode(), document) for mark in _MARKS[wanted][:2]) and (
        b'"log"' not in document and (wanted == "a scenario" or b'"sides"' not in document)
    ):
        return  # and so a large one is not parsed twice
    try:
        keys = files.parse(document).keys()
    except InputError:
        return
    expect(wanted, keys)
