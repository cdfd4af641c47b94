"""A method for each action. Each builds the action's dict, and applies it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from embattle import _arguments
from embattle._deck import Card
from embattle._documents import Event
from embattle._viewers import UMPIRE, Viewer

Position: TypeAlias = Sequence[float | str]


class Actions(ABC):
    """A side's actions take that side first, and return the new events as it sees them.

    The umpire's actions return the new events as the umpire sees them.
    """

    @abstractmethod
    def apply(self, actor: Viewer, action: Mapping[str, Any]) -> list[Event]: ...

    def _do(self, actor: Viewer, verb: str, **keys: object) -> list[Event]:
        given = {key: value for key, value in keys.items() if value is not None}
        return self.apply(actor, {"do": verb, **given})

    def choose_edge(self, side: str, edge: str) -> list[Event]:
        """Takes an edge: "south", "north", "west" or "east"."""
        return self._do(side, "choose_edge", edge=edge)

    def choose(self, side: str, choice: str) -> list[Event]:
        """Takes a role, or sets an option to a value, as the prompt's `choices` offer."""
        return self._do(side, "choose", choice=choice)

    def orders(
        self,
        side: str,
        *,
        reserves: Iterable[str] | None = None,
        flank: str | None = None,
        ways: Mapping[str, str] | None = None,
        notes: Mapping[str, str] | None = None,
        join: Mapping[str, str] | None = None,
        embark: Mapping[str, str] | None = None,
    ) -> list[Event]:
        """Names the groups held back, or else fills the table in order; and notes a flank.

        `ways` and `notes` are by group. `join` gives each leader his unit, and `embark` each unit
        its transport.
        """
        if reserves is not None:
            reserves = _arguments.names(reserves, "reserves")
        return self._do(
            side,
            "orders",
            reserves=reserves,
            flank=flank,
            ways=ways,
            notes=notes,
            join=join,
            embark=embark,
        )

    def lay(
        self, side: str, piece: str, *, at: Position, facing: float | None = None
    ) -> list[Event]:
        """Lays the next copy of a piece, or the copy that is named, such as "mine 2"."""
        return self._do(side, "lay", piece=piece, at=at, facing=facing)

    def place(
        self,
        side: str,
        unit: str | None = None,
        *,
        at: Position | None = None,
        facing: float | None = None,
        mode: str | None = None,
        group: str | None = None,
        dummy: bool = False,
        whole: bool = False,
        models: Sequence[Position] | None = None,
        player: str | None = None,
    ) -> list[Event]:
        """Places a unit ("open", "hidden" or "dug_in"), or a group or a dummy as a blind.

        A unit of many models stands as a block about `at`, unless `models` gives each its point.
        Where a turn is one unit or one group, `whole` commits it to the rest of the unit's group.
        """
        return self._do(
            side,
            "place",
            unit=unit,
            group=group,
            dummy=dummy or None,
            at=at,
            facing=facing,
            mode=mode,
            whole=whole or None,
            models=models,
            player=player,
        )

    def done(self, side: str) -> list[Event]:
        """Ends the side's round or its part in a step, or gives up its dummies."""
        return self._do(side, "done")

    def place_objective(
        self,
        side: str,
        site: str,
        *,
        at: Position | None = None,
        unit: str | None = None,
        of: str | None = None,
    ) -> list[Event]:
        """Places the card in hand. A "battery" takes a unit; a "guard" may say `of` which side."""
        return self._do(side, "place_objective", site=site, at=at, unit=unit, of=of)

    def release(self, side: str, group: str) -> list[Event]:
        """Says which group a pool die releases."""
        return self._do(side, "release", group=group)

    def move(
        self,
        side: str,
        unit: str | None = None,
        *,
        to: Position | None = None,
        facing: float | None = None,
        blind: str | None = None,
        models: Sequence[Position] | None = None,
        player: str | None = None,
    ) -> list[Event]:
        """Moves a unit or a blind. It keeps its facing unless given another.

        Its models keep their places among one another, unless `models` gives each its point.
        """
        return self._do(
            side, "move", unit=unit, blind=blind, to=to, facing=facing, models=models, player=player
        )

    def fire(self, side: str, unit: str | None = None, *, blind: str | None = None) -> list[Event]:
        """Says that a unit or a blind has fired, which reveals it."""
        return self._do(side, "fire", unit=unit, blind=blind)

    def next_turn(self) -> list[Event]:
        """As the umpire, starts the next turn and dices for reserves."""
        return self._do(UMPIRE, "next_turn")

    def spot(
        self,
        side: str,
        unit: str | None = None,
        *,
        blind: str | None = None,
        piece: str | None = None,
    ) -> list[Event]:
        """As the umpire, says that a unit, a blind or a piece of that side has been spotted."""
        return self._do(UMPIRE, "spot", side=side, unit=unit, blind=blind, piece=piece)

    def remove(
        self,
        side: str,
        unit: str | None = None,
        *,
        blind: str | None = None,
        piece: str | None = None,
        models: Sequence[int] | None = None,
    ) -> list[Event]:
        """As the umpire, takes a unit, a piece, or a blind and all in it, off the table.

        With `models`, it takes only those, by their places in the view's list.
        """
        return self._do(
            UMPIRE, "remove", side=side, unit=unit, blind=blind, piece=piece, models=models
        )

    def capture(self, by: str, objective: int) -> list[Event]:
        """As the umpire, gives the objective of that number to its captor."""
        return self._do(UMPIRE, "capture", by=by, objective=objective)

    def call(self, side: str, group: str, *, delay: int = 0) -> list[Event]:
        """As the umpire, calls for a group, which is ready `delay` turns later."""
        return self._do(UMPIRE, "call", side=side, group=group, delay=delay)

    def set_aside(self, side: str, unit: str) -> list[Event]:
        """As the umpire, goes on without a unit that has no room."""
        return self._do(UMPIRE, "set_aside", side=side, unit=unit)

    def add_unit(
        self,
        side: str,
        profile: Mapping[str, Any],
        *,
        at: Position | None = None,
        facing: float | None = None,
        mode: str | None = None,
        way: str | None = None,
        delay: int | None = None,
    ) -> list[Event]:
        """As the umpire, adds a unit in the battle. `profile` is the unit as a scenario writes one.

        With `at` it stands there at once, "open" or "hidden". Without, it goes into reserve, as for
        `return_to_reserve`; or else with the waiting group that its profile names.
        """
        start = {"at": at, "facing": facing, "mode": mode}
        if isinstance(profile, Mapping):  # the core says what is wrong with anything else
            profile = {**profile, **{k: v for k, v in start.items() if v is not None}}
        return self._do(UMPIRE, "add_unit", side=side, profile=profile, way=way, delay=delay)

    def add_feature(self, feature: Mapping[str, Any]) -> list[Event]:
        """As the umpire, adds terrain in the battle, written as an item of a scenario's is."""
        return self._do(UMPIRE, "add_feature", feature=feature)

    def return_to_reserve(
        self, side: str, unit: str, *, way: str | None = None, delay: int | None = None
    ) -> list[Event]:
        """As the umpire, puts a unit that was removed, lost or set aside back in reserve.

        It comes on by itself and at full strength, by `way` or else its side's usual one. Where no
        dice say when, `delay` says in how many turns it is ready.
        """
        return self._do(UMPIRE, "return_to_reserve", side=side, unit=unit, way=way, delay=delay)

    def card(self, card: Card | str) -> list[Event]:
        """As the umpire, gives a manual game the real card that it asks for."""
        return self._do(UMPIRE, "card", card=str(card))

    def roll(self, values: Sequence[int] | int) -> list[Event]:
        """As the umpire, gives a manual game one total for each roll that it asks for."""
        return self._do(UMPIRE, "roll", values=[values] if isinstance(values, int) else values)
