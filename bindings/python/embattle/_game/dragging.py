"""Which action is meant when something is dragged: a placing, a laying or a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from embattle import _arguments
from embattle._errors import InputError, Refusal
from embattle._game.actions import Position
from embattle._io.json_text import to_json

_MODES = ("open", "hidden", "dug_in", "blind")


@dataclass(frozen=True)
class Dragged:
    """The keys beside a unit's name, which may be a piece's while its side is asked to lay."""

    at: Position | None
    facing: float | None = None
    mode: str | None = None
    group: str | None = None
    dummy: bool = False
    blind: str | None = None
    piece: str | None = None

    def whole(self, action: Mapping[str, Any]) -> bytes:
        for key, value in vars(self).items():
            if value is not None and value is not False:
                raise InputError("with a whole action, this goes in the action", key)
        return to_json(action)

    def verb(
        self, unit: str | None, asked: str | None, is_in_the_battle: Callable[[str], bool]
    ) -> str:
        """`asked` is the action that the game waits for from the side."""
        others = [name for name in (self.blind, self.piece) if name is not None]
        placed = (unit, self.mode, self.group, self.dummy or None)
        if others and (len(others) > 1 or any(key is not None for key in placed)):
            raise InputError("give a blind or a piece alone, with no unit, group, dummy or mode")
        if others:
            return "lay" if self.blind is None else "move"
        self._mode(unit)
        if unit is None or self.mode is not None:
            return "place"
        if asked in ("lay", "move"):
            return asked
        return "move" if is_in_the_battle(unit) else "place"

    def action(self, verb: str, unit: str | None) -> bytes:
        if self.at is None:
            raise InputError("say which point is meant", "at")
        keys: dict[str, Any]
        if verb == "lay":
            keys = {"piece": unit if self.piece is None else self.piece}
        elif verb == "move":
            keys = {"unit": unit, "blind": self.blind}
        else:
            keys = {"unit": unit, "group": self.group, "dummy": self.dummy or None}
            keys["mode"] = self._mode(unit)
        keys["facing"] = None if self.facing is None else _arguments.number(self.facing, "facing")
        given = {key: value for key, value in keys.items() if value is not None}
        return to_json({"do": verb, **given, "to" if verb == "move" else "at": self.at})

    def _mode(self, unit: str | None) -> str:
        """The mode of a placing, whose keys must agree."""
        usual = "blind" if unit is None else "open"
        mode = _arguments.one_of(self.mode or usual, "mode", _MODES)
        if [unit is not None, self.group is not None, self.dummy].count(True) != 1 or (
            (unit is None) != (_MODES[mode] == "blind")
        ):
            raise InputError("give a unit, or else a group or a dummy, which go as a blind")
        for key, name in (("unit", unit), ("group", self.group)):
            if name is not None:
                _arguments.text(name, key)
        return _MODES[mode]


def outlined(
    unit: str | Mapping[str, Any] | None,
    facing: float | None,
    mode: str | None,
    group: str | None,
    dummy: bool,
) -> bytes:
    """The action to outline. By name it is always a placing, whose point plays no part."""
    if isinstance(unit, Mapping):
        return Dragged(None, facing, mode, group, dummy).whole(unit)
    return Dragged((0, 0), facing, mode, group, dummy).action("place", unit)


def is_placed(check: Callable[[dict[str, Any]], Refusal | None], unit: str) -> bool:
    """Asks the rules, which costs far less than a view of a big game."""
    refusal = check({"do": "place", "unit": unit, "at": (0, 0)})
    return refusal is not None and refusal.reason == "already_placed"
