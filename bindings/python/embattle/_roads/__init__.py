"""Road tables, on which reserves dice their way to the field."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from embattle import _arguments, _core, _tuning
from embattle._errors import blaming, notebook_extra
from embattle._io import files
from embattle._io.json_text import to_json
from embattle._odds import RoadOdds
from embattle._readers import road_tables
from embattle._readers.remarks import Remarks
from embattle._roads import tiered
from embattle._text import road_text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from embattle._tuning import Tuning


class Roads:
    """A road table. It never changes; `load_roads` makes one."""

    def __init__(self, core: _core.Roads, notes: Sequence[str] = ()) -> None:
        self._notes = tuple(notes)
        self._core = core
        self._town_count, entry_count, self._moves_per_turn = core.size()
        self._entries = tuple(core.name(self._town_count + i) for i in range(entry_count))

    @property
    def entries(self) -> tuple[str, ...]:
        """The entry towns, from the owner's left."""
        return self._entries

    @property
    def notes(self) -> list[str]:
        """What had to be assumed in reading its file, such as the dice."""
        return list(self._notes)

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

    def tune(
        self,
        *,
        chance: float | None = None,
        turn: int | None = None,
        mean_moves: float | None = None,
        entries: Mapping[str, float] | None = None,
        towns: Sequence[str] | None = None,
        within: float | None = None,
    ) -> Tuning:
        """Moves the bands, as little as will do, until the odds meet a target.

        The target is a `chance` of reaching an entry by a `turn`, or `mean_moves`, from each of
        `towns` (by default the starts); and, or instead, the shares of some `entries`, averaged
        over those towns. It is met when each is `within` 0.005, or for a mean that proportion.

        Raises OutOfReach, saying what is reachable. If the dice are merely too coarse, you get the
        nearest table and a ScenarioWarning.
        """
        target = {
            "chance": chance,
            "turn": turn,
            "mean_moves": mean_moves,
            "entries": entries,
            "towns": [towns] if isinstance(towns, str) else towns,
            "within": within,
        }
        core, report = self._core.tune(to_json(target))
        return _tuning.outcome(Roads(core), json.loads(report), turn)

    @staticmethod
    def tiers(
        tiers: int = 2,
        *,
        towns: int | Sequence[Sequence[str]] = 3,
        advance: float | Sequence[float] | None = None,
        entries: int | Sequence[str] = 3,
        dice: str = "d100",
        moves_per_turn: int = 2,
    ) -> Roads:
        """A table built as Wally Simon's is, with any number of tiers.

        `towns` is how many each tier has, or their names tier by tier. `advance` is the chance of
        going on a tier, for all tiers or for each; it is 1/3 for the first and 2/3 for the others
        unless given. Otherwise a group falls back a tier, or in the first goes to another town.
        """
        table = tiered.table(tiers, towns, advance, entries, dice)
        return load_roads(table, moves_per_turn=moves_per_turn)

    def to_toml(self) -> str:
        """The table as a file of its own, or to paste under `[sides.reserves.roads]`."""
        return road_text.toml(self.to_dict())

    def to_markdown(self) -> str:
        """The table as a handout for the players, which `load_roads` reads back."""
        return road_text.road_markdown(self.to_dict())

    def plot(self) -> Figure:
        """Draws the network of roads. It needs the `notebook` extra."""
        with notebook_extra():
            from embattle._plots import network
        return network.draw(self.to_dict()["towns"], self.entries, self.starts, self.dice)

    def _repr_html_(self) -> str:
        return road_text.road_html(self.to_dict())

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
    source: files.FilePath | Mapping[str, Any],
    *,
    dice: str | None = None,
    moves_per_turn: int | None = None,
    entries: Sequence[str | Mapping[str, Any]] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Roads:
    """Loads a road table: a dict, a workbook, or a TOML, JSON, CSV, Markdown or pasted text file.

    The options override its own. Where the file does not give the dice or the order of the
    entries, the table's `notes` say what was assumed. `sheet` names one of a workbook's, and
    `encoding`, such as "windows-1250", overrules the guess at a text file's.
    """
    given = {"dice": dice, "moves_per_turn": moves_per_turn, "entries": entries}
    options: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    if isinstance(source, Mapping):
        return Roads(_core.Roads(to_json({**source, **options})))
    remarks = Remarks()
    options |= {"sheet": sheet, "encoding": encoding}
    with blaming(str(source)):
        core = _core.Roads(road_tables.read(source, options, remarks))
    remarks.warn(str(source))
    return Roads(core, remarks.notes)
