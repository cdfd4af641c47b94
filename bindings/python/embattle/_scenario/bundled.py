"""The scenarios and missions that come with the package."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Any

BUNDLED = Path(__file__).parents[1] / "scenarios"


def names() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.toml"))


def file(name: str) -> Path:
    return BUNDLED / f"{name.lower()}.toml"


def document(name: str) -> dict[str, Any]:
    return tomllib.loads(file(name).read_text(encoding="utf-8"))


def entry(name: str) -> dict[str, Any]:
    """How it is listed. A mission's `meta` adds its group, and the game whose style it has."""
    written = document(name)
    listed = {"name": name, "title": written["name"], "description": written["description"]}
    return listed | {key: written["meta"][key] for key in ("group", "style") if "meta" in written}


def examples() -> list[str]:
    """The names of the bundled scenarios of format 1. `missions` gives the others."""
    return [name for name in names() if document(name).get("format", 1) == 1]


def missions() -> list[str]:
    """The names of the bundled missions, which are of format 2 and take your own armies."""
    return [name for name in names() if document(name).get("format", 1) > 1]
