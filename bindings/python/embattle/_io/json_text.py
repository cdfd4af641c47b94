"""Turning Python's dicts and lists into the JSON that the core reads."""

import datetime
import json
import math
from collections.abc import Mapping
from typing import Any

from embattle._errors import InputError


def to_json(tree: object) -> bytes:
    try:
        return json.dumps(tree, allow_nan=False, default=_plain, separators=(",", ":")).encode()
    except (ValueError, TypeError, RecursionError) as error:
        _name_the_fault(tree, "", 0)
        raise InputError(f"this cannot be written as JSON: {error}") from None


def _plain(value: Any) -> object:
    """NumPy's numbers and arrays, any mapping, and the dates that TOML allows in `meta`."""
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot go in a document")


def _name_the_fault(value: object, path: str, depth: int) -> None:
    if depth > 64:
        raise InputError("the document is nested more than 64 deep")
    if isinstance(value, Mapping):
        for key, item in value.items():
            _name_the_fault(item, f"{path}.{key}" if path else str(key), depth + 1)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            _name_the_fault(item, f"{path}[{index}]", depth + 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise InputError(f"expected a finite number, but found {value}", path)
    elif not isinstance(value, str | int | float | None):
        try:
            plain = _plain(value)
        except TypeError as error:
            raise InputError(str(error), path) from None
        _name_the_fault(plain, path, depth + 1)
