"""Finding the changes of a `replace` that would do nothing, and so spoil a study quietly."""

import copy
from collections.abc import Mapping
from typing import Any

from embattle import _core
from embattle._errors import InputError
from embattle._readers.remarks import listed
from embattle._scenario import dotted_paths
from embattle._scenario.writing import document_of


def idle_types(tree: Mapping[str, Any], changes: Mapping[str, object]) -> list[str]:
    """Any name makes a type, so a misspelt one is valid, and would leave the real one as it was."""
    used = {unit["type"] for side in tree["sides"] for unit in side["units"] if unit.get("type")}
    types = tree.get("unit_types") or {}
    loose = {name.casefold() for name in used - types.keys()}  # these match in any letter case
    idle = [name for name in types if name not in used and name.casefold() not in loose]
    theirs = f"; theirs are {listed(sorted(used))}" if used else ""
    return [
        f"{path}: has no effect, as no unit is of this type{theirs}"
        for path, value in changes.items()
        for name in idle
        if value is not None and f"{path}.".startswith(f"unit_types.{name}.")
    ]


def refuse_if_misspelt(tree: dict[str, Any], path: str) -> None:
    """Only the core knows the keys, and it sees none that is absent; so try this one present."""
    trial = copy.deepcopy(tree)
    dotted_paths.assign(trial, path, 0)
    try:
        _core.Scenario(document_of(trial))
    except InputError as error:
        if error.cause.startswith("unknown key"):
            raise
