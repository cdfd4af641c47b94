"""Python's objects as a scenario's document writes them."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from embattle import _arguments
from embattle._armies import Army
from embattle._errors import InputError
from embattle._io import files
from embattle._io.json_text import to_json
from embattle._readers.army_swap import tables
from embattle._roads import Roads

ArmySource: TypeAlias = files.FilePath | Army | Mapping[str, Any] | Sequence[Mapping[str, Any]]

_MAY_BE_LOADED: dict[str, Any] = {
    "sides": {"*": {"units": {"file": {}}, "reserves": {"roads": {"file": {}}}}}
}


def as_written(value: object) -> object:
    """What a document says for a table, a list or a path. Other values are as they were."""
    if isinstance(value, Roads):
        return value.to_dict()
    if isinstance(value, Army):
        return value.units
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def document_of(tree: Mapping[str, Any]) -> bytes:
    """As JSON. A side's units or roads may be what `load_army` or `load_roads` gave, or a Path."""

    def written(value: object, keys: Mapping[str, Any]) -> object:
        if isinstance(value, list | tuple) and "*" in keys:
            return [written(item, keys["*"]) for item in value]
        if isinstance(value, Mapping) and keys:
            return {k: written(v, keys[k]) if k in keys else v for k, v in value.items()}
        return as_written(value)

    return to_json(written(tree, _MAY_BE_LOADED))


def armies_as_written(armies: Mapping[str, ArmySource] | None) -> dict[str, Any]:
    """As a document would say them, and so copied."""
    if not isinstance(armies, Mapping | None):
        raise InputError("expected a dict of sides and their armies", "armies")
    written = {}
    for side, army in (armies or {}).items():
        _arguments.text(side, "side")
        value = as_written(army)
        if isinstance(value, Mapping):
            value = {key: as_written(item) for key, item in value.items()}
        value = value if isinstance(value, str) else json.loads(to_json({"army": value}))["army"]
        named = isinstance(value, str) or (isinstance(value, dict) and "file" in value)
        if not (named or (value and tables(value) == value)):
            raise InputError("expected a list's path or text, an Army, or a list of units", side)
        written[side] = value
    return written
