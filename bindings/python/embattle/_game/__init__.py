"""One game, from the first card to the last reserve."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, cast

from embattle import _arguments, _briefing, _core
from embattle._documents import Action, Chapter, Event, Footprint, Frame, Prompt, Scene, View
from embattle._errors import InputError, Refusal, RuleError, blaming, notebook_extra
from embattle._game import figure_names, own_bots
from embattle._game.actions import Actions, Position
from embattle._game.bots import (
    DEFAULT_BOT,
    Bots,
    FixedOrders,
    SideBot,
    bots_by_side,
    orders_by_side,
)
from embattle._game.briefing import knowledge_of
from embattle._game.dragging import Dragged, is_placed, outlined
from embattle._game.watchers import Watchers
from embattle._io import files
from embattle._io.json_text import to_json
from embattle._odds import ReserveOdds
from embattle._scenario import Scenario
from embattle._scenario.survey import Survey
from embattle._viewers import PUBLIC, Viewer

if TYPE_CHECKING:
    from embattle._widget.table import TableWidget

_CHANCES = ("seeded", "manual")
_DRAGS = {_core.DO_LAY: "lay", _core.DO_MOVE: "move"}


class Game(Actions):
    """A game of a scenario. It holds every secret, and tells each viewer only his own.

    The `seed` and `run` decide every card and roll, in every release; with no seed, one is drawn
    from the system. With `chance="manual"` the game asks for the players' own cards and dice.
    """

    def __init__(
        self, scenario: Scenario, *, seed: int | None = None, run: int = 0, chance: str = "seeded"
    ) -> None:
        self._scenario = Scenario._expected(scenario)
        self._core = _core.Game(
            scenario._core,
            _arguments.seed_or_new(seed),
            _arguments.natural(run, "run"),
            _arguments.one_of(chance, "chance", _CHANCES),
        )

    @classmethod
    def _of(cls, core: _core.Game) -> Game:
        game = cls.__new__(cls)
        game._scenario = Scenario(core.scenario())
        game._core = core
        return game

    @property
    def scenario(self) -> Scenario:
        return self._scenario

    @property
    def seed(self) -> int:
        """It gives away every card and roll, so it is the umpire's."""
        return self._core.seed()[0]

    @property
    def run(self) -> int:
        return self._core.seed()[1]

    @property
    def chance(self) -> str:
        return _CHANCES[self._core.seed()[2]]

    def prompts(self, viewer: Viewer) -> list[Prompt]:
        """The questions that are open: a side gets its own, the umpire all, the public none."""
        return cast(list[Prompt], json.loads(self._core.prompts(self._viewer(viewer))))

    def view(self, viewer: Viewer, *, after: int | None = None) -> View:
        """Where the game stands, as the viewer knows it; or stood `after` so many of his events.

        An earlier view is taken just before the next action that he saw.
        """
        if after is None:
            return cast(View, json.loads(self._core.view(self._viewer(viewer))))
        document = self._core.view_after(self._viewer(viewer), _count(after, "after"))
        return cast(View, json.loads(document))

    def events(self, viewer: Viewer, *, skip: int = 0) -> list[Event]:
        """What has happened, as the viewer knows it, less the first `skip` events."""
        document = self._core.events(self._viewer(viewer), _count(skip, "skip"))
        return cast(list[Event], json.loads(document))

    def story(self, viewer: Viewer, *, skip: int = 0) -> list[Chapter]:
        """The viewer's events in words, under headings, less the first `skip` events."""
        document = self._core.story(self._viewer(viewer), _count(skip, "skip"))
        return cast(list[Chapter], json.loads(document))

    def replay(self, viewer: Viewer) -> list[Frame]:
        """From the bare table to where the game stands: each base or turn, with its map."""
        return cast(list[Frame], json.loads(self._core.replay(self._viewer(viewer))))

    def scene(self, viewer: Viewer, *, after: int | None = None) -> Scene:
        """Everything that the viewer's map draws; or drew `after` so many of his events.

        Each item has an id and a GeoJSON geometry.
        """
        if after is None:
            return cast(Scene, json.loads(self._core.scene(self._viewer(viewer))))
        document = self._core.scene_after(self._viewer(viewer), _count(after, "after"))
        return cast(Scene, json.loads(document))

    def svg(self, viewer: Viewer, *, after: int | None = None) -> str:
        """The map, as the viewer knows it; or knew it `after` so many of his events."""
        if after is None:
            return self._core.svg(self._viewer(viewer))
        return self._core.svg_after(self._viewer(viewer), _count(after, "after"))

    def html(self, viewer: Viewer, *, player: str | None = None) -> str:
        """The briefing: one self-contained page, which holds only what the viewer knows.

        With a `player`, it is his own: his side's page, with his units and his text first.
        """
        return _briefing.page(knowledge_of(self, viewer, player))

    def widget(
        self, viewer: Viewer, *, against: str | None = None, height: int = 640, quick: bool = False
    ) -> TableWidget:
        """A table to drag units on, in a notebook. It needs the `notebook` extra.

        What is done on it changes this game, and the reverse. Only what the viewer knows reaches
        the page. `against` names a bot that answers for the other side, `height` is in pixels, and
        with `quick` a unit is put down as soon as it is dropped.
        """
        with notebook_extra():
            from embattle._widget.table import TableWidget
        height = _arguments.whole(height, "height", 420, 10_000)
        return TableWidget(self, viewer, against, DEFAULT_BOT, height, bool(quick))

    def check(
        self, actor: Viewer, action: Mapping[str, Any], *, preview: bool = False
    ) -> Refusal | None:
        """None if the action is legal, or else why not. Nothing changes.

        With `preview`, a placing is judged as if its side's turn had come, on the table as that
        side now sees it.
        """
        judge = self._core.preview if preview else self._core.check
        try:
            judge(self._viewer(actor), to_json(action))
        except RuleError as error:
            return error.refusal
        return None

    def apply(self, actor: Viewer, action: Mapping[str, Any]) -> list[Event]:
        """Takes an action, and returns the new events as the actor sees them.

        Raises RuleError if it is refused, and the game is then exactly as it was.
        """
        events = self._core.apply(self._viewer(actor), to_json(action))
        self._watchers.tell()
        return cast(list[Event], json.loads(events))

    def footprint(self, actor: Viewer, action: Mapping[str, Any]) -> Footprint:
        """What a placing, a laying or a move would put on the table, whether or not it fits there.

        Raises RuleError if the thing may not be put anywhere now.
        """
        document = self._core.footprint(self._viewer(actor), to_json(action))
        return cast(Footprint, json.loads(document))

    def nearest(
        self,
        side: Viewer,
        unit: str | Mapping[str, Any] | None = None,
        *,
        at: Position | None = None,
        facing: float | None = None,
        mode: str | None = None,
        group: str | None = None,
        dummy: bool = False,
        blind: str | None = None,
        piece: str | None = None,
        preview: bool = False,
    ) -> tuple[float, float] | None:
        """The legal (x, y) that is nearest to `at`, or None if there is no room at that facing.

        It is for placing a unit, a group or a dummy; for laying a piece; or for moving a blind, or
        a unit that is on the table. A squad goes as a whole. A whole action may stand in place of
        the unit and its keys. `preview` is as for `check`. Raises RuleError if the thing may not be
        put anywhere now.
        """
        dragged = Dragged(at, facing, mode, group, dummy, blind, piece)
        if isinstance(unit, Mapping):
            return self._core.nearest(self._viewer(side), dragged.whole(unit), bool(preview))
        index = self._scenario._side(cast(str, side))
        verb = dragged.verb(
            unit,
            None if preview else _DRAGS.get(self._core.pending(index)),
            lambda name: (
                not preview
                and self._core.turn() != _core.NONE
                and is_placed(partial(self.check, side), name)
            ),
        )
        action = dragged.action(verb, unit)
        self._refuse_unknown(index, None if verb == "lay" else unit, group)
        return self._core.nearest(index, action, bool(preview))

    def outline(
        self,
        side: Viewer,
        unit: str | Mapping[str, Any] | None = None,
        *,
        facing: float | None = None,
        mode: str | None = None,
        group: str | None = None,
        dummy: bool = False,
        preview: bool = False,
    ) -> list[list[list[float]]]:
        """Rings of [x, y] around every centre at which a unit, a group or a dummy may be placed.

        For a laying or a move, give the whole action in place of the unit and its keys. The rings
        run anticlockwise around legal ground, and clockwise around holes.
        """
        action = outlined(unit, facing, mode, group, dummy)
        if isinstance(unit, Mapping):
            actor = self._viewer(side)
        else:
            actor = self._scenario._side(cast(str, side))
            self._refuse_unknown(actor, unit, group)
        return list(json.loads(self._core.outline(actor, action, bool(preview))))

    def _refuse_unknown(self, side: int, unit: str | None, group: str | None) -> None:
        """Here a name is an argument, so a wrong one is an InputError, and no refusal."""
        names = self._core.roster()
        if group is not None:
            names.group_find(side, group)
        if unit is not None:
            names.unit_find(side, unit)

    def suggest(self, side: str, *, bot: str = DEFAULT_BOT, seed: int = 0) -> Action | None:
        """One legal action, or None if nothing waits on that side but reserves with no room.

        It depends only on what that side knows and on `seed`, so a hint betrays nothing.
        """
        document = self._core.suggest(
            self._scenario._side(side),
            _arguments.text(bot, "bot"),
            _arguments.natural(seed, "seed"),
        )
        return cast(Action | None, json.loads(document))

    def autoplay(
        self,
        *,
        bot: Bots = DEFAULT_BOT,
        orders: FixedOrders | None = None,
        turns: int = 0,
        side: str | None = None,
    ) -> None:
        """Lets bots finish the set-up, and then play `turns` more turns of arrivals.

        `bot` is a name or a bot of your own, or one for each side. Yours is a function that gets a
        `Seat` and returns an action, or an object with such a method `act`. `orders` has fixed
        orders under a side's name, which it gives in place of its bot's.

        With `side`, only that side is played. It stops early where the game waits on another
        player, or on a real card or roll. Where a unit has no room in set-up it raises RuleError,
        naming the unit; what was done until then stands. Reserves that have no room wait, and
        `waiting` names them.
        """
        bots, fixed = bots_by_side(self._scenario, bot), orders_by_side(self._scenario, orders)
        if side is not None:
            bots[1 - self._scenario._side(side)] = None
        turns = _arguments.whole(turns, "turns", 0, _arguments.MOST_TURNS)
        side_bots = [
            None if one is None else SideBot(one, own) for one, own in zip(bots, fixed, strict=True)
        ]
        for name, side_bot, own in zip(self._scenario.sides, side_bots, fixed, strict=True):
            if side_bot is None and own is not None:
                raise InputError(f"{name} has fixed orders, but no bot is playing it", "orders")
        with self._watchers.held():
            self._watchers.tell()  # even if it stops short, what was done stands
            self._play(side_bots, turns)

    def _play(self, side_bots: list[SideBot | None], turns: int) -> None:
        if all(one is None or one.name_in_core is not None for one in side_bots):
            first, second = (None if one is None else one.name_in_core for one in side_bots)
            self._core.autoplay(first, second, turns)
        else:
            own_bots.autoplay(self, side_bots, turns)

    def waiting(self, viewer: Viewer) -> dict[str, dict[str, list[str]]]:
        """The reserves that are ready but not yet on the table: their names, by side and group.

        After `autoplay`, these are the ones that had no room. It is empty if none wait, and holds
        only what the viewer knows.
        """
        found: dict[str, dict[str, list[str]]] = {}
        for unit in self.view(viewer)["units"]:
            if unit["status"] == "ready":
                groups = found.setdefault(unit["side"], {})
                groups.setdefault(unit.get("group") or unit["name"], []).append(unit["name"])
        return found

    def odds(
        self,
        viewer: Viewer,
        *,
        side: str | None = None,
        turns: int = 10,
        reserves: Iterable[str] | None = None,
    ) -> ReserveOdds:
        """The exact odds of a side's reserves, from where the game stands.

        Only that side, which need not name itself, and the umpire may know them.
        """
        if side is None and not isinstance(viewer, str):
            raise InputError("say which side's odds are meant", "side")
        index = self._scenario._side(str(viewer) if side is None else side)
        asker = self._viewer(viewer)
        document = self._core.odds(
            asker,
            index,
            # Anyone else is refused, and must get no hint from this side's list first.
            self._scenario._groups(index, reserves) if asker in (index, _core.UMPIRE) else None,
            _arguments.whole(turns, "turns", 1, _arguments.MOST_TURNS),
        )
        return ReserveOdds._read(document)

    def figures(self, figures: str | Iterable[str] = "all") -> dict[str, dict[str, float]]:
        """Figures of position as the game now stands, by name and side; NaN if one does not apply.

        They rest on every secret, so they are the umpire's.
        """
        names = figure_names.chosen(figures, figure_names.OF_POSITION)
        rows = self._core.figures(figure_names.numbers(names)) if names else []
        return {
            name: dict(zip(self._scenario.sides, rows[column :: len(names)], strict=True))
            for column, name in enumerate(names)
        }

    def survey(self) -> Survey:
        """As a scenario's, but with the terrain and objectives laid so far. It holds no secret."""
        return Survey(self._scenario.name, json.loads(self._core.survey()))

    def undo(self, actor: Viewer) -> None:
        """Takes back an action, or raises RuleError. Nothing is rolled again.

        The umpire may undo anything. A side may undo its own last action while the game still
        waits on it and it has seen no card, roll, reveal or other action since.
        """
        self._core.undo(self._viewer(actor))
        self._watchers.tell()

    def clone(self) -> Game:
        """A copy that goes its own way, and meets the same luck."""
        return self._of(self._core.clone())

    def save(self, path: files.FilePath | None = None) -> str:
        """The whole game as JSON, secrets and all. A `path` is written whole or not at all."""
        text = self._core.save()
        if path is not None:
            files.write_whole(path, text)
        return text

    @classmethod
    def restore(cls, save: str | bytes | os.PathLike[str]) -> Game:
        """Reopens a save, from its text or its file.

        Raises InputError if it is cut short, holds an illegal game or is of a later format.
        """
        if isinstance(save, bytes):
            return cls._of(_core.Game.restore(save))
        if isinstance(save, str) and save.lstrip("\ufeff \t\r\n")[:1] in ("", "{", "["):
            return cls.restore(save.encode(errors="surrogatepass"))
        if not isinstance(save, str | os.PathLike):
            raise InputError(f"expected a save's text or path, not {type(save).__name__}")
        with blaming(str(save)):
            return cls.restore(files.decode(files.read_save(save)).encode())

    @cached_property
    def _watchers(self) -> Watchers:
        return Watchers()

    def _viewer(self, viewer: Viewer) -> int:
        return self._scenario._viewer(viewer)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.restore, (self.save(),)

    def _repr_svg_(self) -> str:
        return self.svg(PUBLIC)

    def __repr__(self) -> str:
        view = self.view(PUBLIC)
        stage = "setting up" if view["phase"] == "setup" else f"turn {view['turn']}"
        return f"<Game of {self._scenario.name!r}, {stage}>"


def _count(events: int, name: str) -> int:
    return _arguments.whole(events, name, 0, 2**31)
