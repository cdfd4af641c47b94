"""The two viewers that are not sides. They are not strings, so no side's name can pass for one."""

from enum import Enum
from typing import Final, TypeAlias

from embattle import _core


class Onlooker(Enum):
    UMPIRE = _core.UMPIRE
    PUBLIC = _core.PUBLIC

    def __repr__(self) -> str:
        return f"embattle.{self.name}"


UMPIRE: Final = Onlooker.UMPIRE
"""Sees everything, and may take any action."""

PUBLIC: Final = Onlooker.PUBLIC
"""Sees what both sides know, and may take no action."""

Viewer: TypeAlias = str | Onlooker
"""A side's name, UMPIRE or PUBLIC."""
