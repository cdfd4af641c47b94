"""Scenarios, from wherever they are kept."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from embattle import _arguments, _core
from embattle._errors import InputError, blaming
from embattle._io import files, pipes
from embattle._io.json_text import to_json
from embattle._odds import ReserveOdds
from embattle._readers import contents
from embattle._readers.named_files import compile_with_files
from embattle._readers.remarks import Remarks
from embattle._roads import Roads
from embattle._scenario import dotted_paths
from embattle._scenario.explanation import Explanation
from embattle._scenario.finding import locate
from embattle._scenario.idle_changes import idle_types, refuse_if_misspelt
from embattle._scenario.layouts import Layout
from embattle._scenario.on_layout import on_layout
from embattle._scenario.survey import Survey
from embattle._scenario.writing import ArmySource, armies_as_written, as_written, document_of
from embattle._viewers import UMPIRE, Onlooker, Viewer


class Scenario:
    """A table, two armies and the rules in force. It never changes; `load` makes one.

    It holds both armies in full, so it is the umpire's.
    """

    def __init__(self, core: _core.Scenario, notes: Iterable[str] = ()) -> None:
        self._notes = tuple(notes)
        self._core = core

    @property
    def name(self) -> str:
        return self._core.name()

    @property
    def description(self) -> str:
        return str(self.to_dict().get("description") or "")

    @property
    def sides(self) -> tuple[str, str]:
        """The names of the two sides, in the scenario's order."""
        return self._core.side_name(0), self._core.side_name(1)

    @property
    def colours(self) -> tuple[str, str]:
        """The colours of the two sides, such as "#1f4584". One is dark and the other light."""
        return self._core.side_colour(0), self._core.side_colour(1)

    @property
    def warnings(self) -> list[str]:
        """A message for each thing that is valid, but has no effect or can hardly be meant."""
        return list(json.loads(self._core.warnings()))

    @property
    def notes(self) -> list[str]:
        """What had to be assumed in reading its files, such as a road table's dice."""
        return list(self._notes)

    @property
    def assumed(self) -> list[dict[str, Any]]:
        """What `unit_defaults` gave: each item has a `side`, a `key`, its `value` and `units`."""
        return list(json.loads(self._core.assumed()))

    def to_dict(self) -> dict[str, Any]:
        """The document that it was loaded from, with any files folded in. It loads again."""
        return dict(json.loads(self._core.json()))

    def ground(self) -> dict[str, Any]:
        """The table and its terrain, for you to draw. None of it is secret.

        It has the table's `width`, `depth`, `unit` and `edges`, and `terrain`. Each feature has a
        `name`, `kind`, `height` and `boundary`: a list of lines, each from one [x, y] to another.
        """
        return dict(json.loads(self._core.ground()))

    def as_steps(self) -> Scenario:
        """The same scenario in format 2, with its procedure written out as `steps`."""
        return Scenario(_core.Scenario(self._core.as_steps().encode()), self._notes)

    def explain(self, viewer: Viewer = UMPIRE, *, player: str | None = None) -> Explanation:
        """The procedure in plain sentences, with the `briefing` texts that the viewer may read.

        With a `player`, it is as his side reads it, less the other players.
        """
        if player is not None:
            viewer, player = self._player(viewer, player)
        tree = json.loads(self._core.explain(self._viewer(viewer)))
        return Explanation._read(self.name, tree, player)

    def _player(self, viewer: Viewer, name: str) -> tuple[str, str]:
        """His side and his name as written, among the players that the viewer knows of."""
        sides = self.explain(viewer).sides
        known = [(side, player.name) for side, own in sides.items() for player in own.players]
        wanted = _arguments.text(name, "player").casefold()
        found = [pair for pair in known if pair[1].casefold() == wanted]
        if found[1:]:
            raise InputError(f'both sides have a player "{name}"; give his side as the viewer')
        if not known:
            raise InputError("this viewer knows of no players", "player")
        if not found:
            raise InputError(_arguments.unknown("player", name, [player for _, player in known]))
        return found[0]

    def replace(self, changes: Mapping[str, object]) -> Scenario:
        """A variant, with values set by dotted path. None puts a key back to its default.

        A list's item goes by its name or its index: "sides.Crown.units.0.count". A step with no
        name goes by its `do`. The index after the last adds an item. Values are as in a dict for
        `load`, so units and roads may be files.
        """
        if not isinstance(changes, Mapping):
            raise InputError("expected a dict of paths and values", "changes")
        tree = self.to_dict()
        for path, value in changes.items():
            if not dotted_paths.assign(tree, _arguments.text(path, "changes"), as_written(value)):
                refuse_if_misspelt(tree, path)
        remarks = Remarks(notes=self.notes)
        core, _ = compile_with_files(document_of(tree), Path(), remarks)
        variant = Scenario(core, dict.fromkeys(remarks.notes))
        # Other keys that a change leaves idle are expected.
        changed = {path.rpartition(".")[2] for path in changes}
        for message in variant.warnings:
            if message.partition(":")[0].rpartition(".")[2] in changed:
                remarks.warnings.append(message)
        remarks.warnings += idle_types(variant.to_dict(), changes)
        remarks.warn("")
        return variant

    def with_layout(self, layout: Layout) -> Scenario:
        """The same scenario, in format 2, with a layout's terrain, zones and objectives."""
        if not isinstance(layout, Layout):
            raise InputError("expected a Layout, as embattle.load_layout() gives", "layout")
        remarks = Remarks(notes=self.notes)
        variant = Scenario(on_layout(self._core, layout, remarks), remarks.notes)
        remarks.warnings += [doubt for doubt in variant.warnings if doubt not in self.warnings]
        remarks.warn(layout.id)
        return variant

    def with_army(self, side: str, army: ArmySource) -> Scenario:
        """A variant in which a side has this army in place of its own.

        The army is a list's path or its text, what `load_army` gave, or `units` as in a scenario.
        The variant's `notes` say what its `unit_defaults` supplied. Whatever in the scenario named
        the old units gets a ScenarioWarning, and then applies to none.
        """
        armies = armies_as_written({side: army})
        old = f"{self.sides[self._side(side)]}: assumed "
        remarks = Remarks(notes=[note for note in self._notes if not note.startswith(old)])
        core, _ = compile_with_files(self._core.json().encode(), Path(), remarks, armies)
        variant = Scenario(core, dict.fromkeys(remarks.notes))
        remarks.warnings += [
            message for message in variant.warnings if message not in self.warnings
        ]
        remarks.warn("")
        return variant

    def roads(self, side: str) -> Roads | None:
        """The road table that a side's reserves follow, or None if they do not come by road."""
        core = self._core.roads(self._side(side))
        return Roads(core) if core else None

    def odds(
        self,
        side: str,
        *,
        turns: int = 10,
        reserves: Iterable[str] | None = None,
        ways: Mapping[str, str] | None = None,
        roles: Mapping[str, str] | None = None,
        options: Mapping[str, str] | None = None,
    ) -> ReserveOdds:
        """The exact odds of a side's reserves being ready.

        Where the player chooses his reserves, name the groups, or else the table is filled in
        scenario order. Where the odds depend on them, give `ways` (group to way), `roles` (role to
        side) and `options` (option to value).
        """
        index = self._side(side)
        supposed = to_json({"ways": ways, "roles": roles, "options": options})
        turns = _arguments.whole(turns, "turns", 1, _arguments.MOST_TURNS)
        return ReserveOdds._read(
            self._core.odds(index, self._groups(index, reserves), supposed, turns)
        )

    def survey(
        self, *, roles: Mapping[str, str] | None = None, options: Mapping[str, str] | None = None
    ) -> Survey:
        """What the table offers to each edge: cover, sight, and the way to each objective.

        Where the table depends on them, give `roles` (role to side) and `options` (option to
        value). Any that you leave out is assumed, and the survey's `notes` say how.
        """
        document = self._core.survey(to_json({"roles": roles, "options": options}))
        return Survey(self.name, json.loads(document))

    @staticmethod
    def _expected(value: object) -> Scenario:
        if not isinstance(value, Scenario):
            raise InputError("expected a Scenario, as embattle.load() gives", "scenario")
        return value

    def _turns_after(self, turn: int, most: int) -> range:
        """The next few, as far as a game lasts."""
        last = self.to_dict().get("ends_after") or _arguments.MOST_TURNS
        return range(turn + 1, min(turn + most, last) + 1)

    def _side(self, name: str) -> int:
        return self._core.side_find(_arguments.text(name, "side"))

    def _viewer(self, viewer: Viewer) -> int:
        if isinstance(viewer, Onlooker):
            return viewer.value
        if isinstance(viewer, str) and viewer.upper() in Onlooker.__members__:
            raise InputError(f'pass embattle.{viewer.upper()}, not the text "{viewer}"')
        return self._side(_arguments.text(viewer, "viewer"))

    def _groups(self, side: int, names: Iterable[str] | None) -> list[int] | None:
        if names is None:
            return None
        return [self._core.group_find(side, name) for name in _arguments.names(names, "reserves")]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self._core.json() == other._core.json()

    def __hash__(self) -> int:
        return hash(self._core.json())

    def __reduce__(self) -> tuple[Any, ...]:
        return _compiled, (self._core.json().encode(),)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}: {' and '.join(self.sides)}>"


def _compiled(document: bytes) -> Scenario:
    return Scenario(_core.Scenario(document))


def load(
    source: files.FilePath | Mapping[str, Any],
    *,
    encoding: str | None = None,
    armies: Mapping[str, ArmySource] | None = None,
) -> Scenario:
    """Loads a scenario: a bundled one by name, a TOML or JSON file, or a dict.

    A side's units or roads may name a file, relative to the scenario's own or, for a dict, to
    the current folder. In a dict they may also be an Army or Roads. `encoding` overrules the
    guess at the scenario's own file; a file that it names has an `encoding` key. `armies` gives
    sides other armies than their own, each as for `Scenario.with_army`.

    Raises InputError, naming the file, the key's path and the cause. A key that has no effect
    gets a ScenarioWarning.
    """
    remarks = Remarks()
    scenario, _ = read(source, remarks, encoding, armies)
    remarks.warn("" if isinstance(source, Mapping) else str(source))
    return scenario


def read(
    source: files.FilePath | Mapping[str, Any],
    remarks: Remarks,
    encoding: str | None = None,
    armies: Mapping[str, ArmySource] | None = None,
) -> tuple[Scenario, bytes]:
    """A scenario, and its self-contained document with the keys in its author's order."""
    if isinstance(source, Mapping):
        core, document = compile_with_files(
            document_of(source), Path(), remarks, armies_as_written(armies)
        )
    elif isinstance(source, str | os.PathLike):
        path = locate(source)
        with blaming(str(source)):
            document = contents.document(path, remarks, encoding)
            folder = Path() if pipes.is_pipe(path) else path.parent
            core, document = compile_with_files(
                document, folder, remarks, armies_as_written(armies)
            )
    else:
        raise InputError(f"expected a name, a path or a dict, not {type(source).__name__}")
    scenario = Scenario(core, remarks.notes)
    remarks.warnings += scenario.warnings
    return scenario, document
