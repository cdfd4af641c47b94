"""Road tables, on which reserves dice their way to the field."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from embattle import _arguments, _core, _files
from embattle._errors import blaming
from embattle._odds import RoadOdds
from embattle._trees import to_json


class Roads:
    """A road table. It never changes; `load_roads` makes one."""

    def __init__(self, core: _core.Roads) -> None:
        self._core = core
        self._town_count, entry_count, self._moves_per_turn = core.size()
        self._entries = tuple(core.name(self._town_count + i) for i in range(entry_count))

    @property
    def entries(self) -> tuple[str, ...]:
        """The entry towns, from the owner's left."""
        return self._entries

    @property
    def moves_per_turn(self) -> int:
        return self._moves_per_turn

    @cached_property
    def towns(self) -> tuple[str, ...]:
        """The off-table towns, by name."""
        return tuple(self._core.name(town) for town in range(self._town_count))

    @cached_property
    def starts(self) -> tuple[str, ...]:
        """The towns over which groups are dealt."""
        return tuple(self.to_dict()["starts"])

    @cached_property
    def dice(self) -> str:
        return str(self.to_dict()["dice"])

    def to_dict(self) -> dict[str, Any]:
        """The table as a document that loads again, alone or as a side's `reserves.roads`."""
        return dict(json.loads(self._core.json()))

    def step(self, town: str, roll: int) -> str:
        """Where one roll takes a group."""
        total = _arguments.whole(roll, "roll", 0, 10**9)
        return self._core.name(self._core.step(self._town(town), total))

    def odds(self, town: str, *, turns: int = 10) -> RoadOdds:
        """The exact odds of reaching an entry from a town."""
        start = self._town(town)
        moves = _arguments.whole(turns, "turns", 1, _arguments.MOST_TURNS) * self._moves_per_turn
        mean_moves, entries = self._core.means(start)
        by_move, by_turn_at = self._core.odds(start, moves)
        return RoadOdds(
            town=town,
            mean_moves=mean_moves,
            entries=dict(zip(self._entries, entries, strict=True)),
            by_move=by_move,
            by_turn=by_move[self._moves_per_turn - 1 :: self._moves_per_turn],
            by_turn_at=dict(zip(self._entries, by_turn_at, strict=True)),
            roads=self,
        )

    def _town(self, name: str) -> int:
        return self._core.find(_arguments.text(name, "town"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roads) and self._core.json() == other._core.json()

    def __hash__(self) -> int:
        return hash(self._core.json())

    def __reduce__(self) -> tuple[Any, ...]:
        return load_roads, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<Roads: {self._town_count} towns, {len(self._entries)} entries, {self.dice}>"


def load_roads(
    source: _files.FilePath | Mapping[str, Any],
    *,
    dice: str | None = None,
    moves_per_turn: int | None = None,
    entries: Sequence[str | Mapping[str, Any]] | None = None,
) -> Roads:
    """Loads a road table from a dict, or a TOML or JSON file. The options override its own."""
    given = {"dice": dice, "moves_per_turn": moves_per_turn, "entries": entries}
    options = {key: value for key, value in given.items() if value is not None}
    if isinstance(source, Mapping):
        return Roads(_core.Roads(to_json({**source, **options})))
    with blaming(str(source)):
        document = _files.read_document(source)
        if options:
            document = to_json({**_files.parse(document), **options})
        return Roads(_core.Roads(document))
