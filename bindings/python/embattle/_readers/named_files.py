"""Folding the files that a scenario names into the scenario itself."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from embattle import _arguments, _core
from embattle._errors import InputError, blaming
from embattle._io import files
from embattle._io.json_text import to_json
from embattle._readers import army_lists, army_tags, assumptions, contents, road_tables
from embattle._readers.army_swap import ArmySwap, tables
from embattle._readers.listed_units import ListedArmy, own_types
from embattle._readers.remarks import Remarks, listed

_ROAD_OPTIONS = ("dice", "moves_per_turn", "entries", "starts", "sheet", "encoding")


def compile_with_files(
    document: bytes, folder: Path, remarks: Remarks, armies: Mapping[str, Any] | None = None
) -> tuple[_core.Scenario, bytes]:
    """The scenario, and its document with no file named. Paths start from `folder`.

    `armies` take the place of sides' units. Each is a list of units, pasted text, or a file as a
    scenario would name it, but from the current folder.
    """
    refusal = None
    try:
        core = _core.Scenario(document)
        if not armies:
            return core, document
    except InputError as error:
        refusal = error  # the core opens no files, so it refuses any scenario that names one
    try:
        tree = files.parse(document)
    except InputError as error:
        # The core's account is the better one, where it has got as far as that fault.
        better = refusal and not refusal.path.endswith((".units", ".roads"))
        raise refusal if refusal and better else error from None
    # The core cannot be asked until the files are in, and format 1 needs types and has no tags.
    folding = _Folding(folder, remarks, tree)
    sides = tree.get("sides")
    named = {str(side.get("name")).casefold(): side for side in tables(sides)}
    if refusal and len(named) != 2:
        armies = None
    replaced = _by_side(armies or {}, [str(side.get("name")) for side in named.values()])
    for index, side in enumerate(sides if isinstance(sides, list) else []):
        if isinstance(side, dict):
            folding.fold(side, f"sides[{index}]", replaced.get(str(side.get("name"))))
    if refusal and not folding.any:
        raise refusal
    return folding.compile()


def _by_side(armies: Mapping[str, Any], sides: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, army in armies.items():
        alike = [side for side in sides if side.casefold() == name.casefold()]
        if not alike:
            raise InputError(_arguments.unknown("side", name, sides))
        if alike[0] in found:
            raise InputError(f"{alike[0]} is given two armies")
        found[alike[0]] = army
    return found


class _Folding:
    def __init__(self, folder: Path, remarks: Remarks, tree: dict[str, Any]) -> None:
        self.any = False
        self._tree = tree
        self._format = 1 if tree.get("format") in (None, 1) else 2
        self._has_defaults = bool(tree.get("unit_defaults"))
        self._text = str({key: value for key, value in tree.items() if key != "sides"}).lower()
        self._folder = folder
        self._remarks = remarks
        self._armies: dict[str, tuple[str, ListedArmy]] = {}
        self._listed: list[dict[str, Any]] = []  # the sides whose units are not the scenario's own
        self._loose: list[
            tuple[dict[str, Any], list[str]]
        ] = []  # units, and the tags they can spare
        self._swaps: list[ArmySwap] = []

    def fold(self, side: dict[str, Any], path: str, army: Any) -> None:
        if army is not None:
            self.any = True
            units = army if isinstance(army, list) else self._units(army, f"{path}.units", None)
            self._swaps.append(ArmySwap(side, units, path, self._remarks))
            self._listed.append(side)
        elif _names_a_file(side.get("units")):
            side["units"] = self._units(side["units"], f"{path}.units", self._folder)
            self._listed.append(side)
        reserves = side.get("reserves")
        if isinstance(reserves, dict) and _names_a_file(reserves.get("roads")):
            reserves["roads"] = self._roads(reserves["roads"], f"{path}.reserves.roads")

    def compile(self) -> tuple[_core.Scenario, bytes]:
        """Only the core knows what a scenario names, so each refusal is mended as it comes."""
        while True:
            document = to_json(self._tree)
            try:
                core = _core.Scenario(document)
                break
            except InputError as error:
                mends = (swap.mend(self._tree, error) for swap in self._swaps)
                if not (self._spare_tags(error) or any(mends)):
                    raise self.by_line(error, self._tree.get("unit_types")) from None
        assumed = json.loads(core.assumed()) if self._listed else []
        for side in self._listed:
            self._remarks.notes += assumptions.notes(assumed, side["name"].strip(), side["units"])
        return core, document

    def _spare_tags(self, error: InputError) -> bool:
        """Takes off the lists' own words that are too many, or that are the name of a place."""
        clash = re.match(r'"(.+)" could mean .* what has that name or tag', error.cause)
        if not (clash or "256 different tags" in error.cause):
            return False
        spared = False
        for unit, loose in self._loose:
            going = [t for t in loose if (t == clash[1].lower() if clash else t not in self._text)]
            kept = [tag for tag in unit["tags"] if tag not in going]
            spared |= kept != unit["tags"]
            unit["tags"] = kept
        if spared and not clash:
            self._remarks.notes.append("the lists keep only the tags that the scenario names")
        return spared

    def by_line(self, error: InputError, unit_types: object) -> InputError:
        """Points at the line of the list, since the scenario has no such unit to point at."""
        match = re.match(r"(sides\[\d+]\.units)\[(\d+)]\.?(.*)", error.path)
        if not match or match[1] not in self._armies:
            return error
        file, listed_army = self._armies[match[1]]
        cause = error.cause
        defined = unit_types if isinstance(unit_types, dict) else {}
        own = own_types((unit.keys for unit in listed_army.units), defined)
        if match[3] == "type" and own and (own[1:] or not cause.endswith("?")):
            cause += (
                f"{'' if cause.endswith('?') else '.'} The list has {listed(own)}: define each "
                f'under unit_types, or map it, as in units = {{ file = "{file}", '
                f'types = {{ "{own[0]}" = "troop" }} }}'
            )
        parts = (file, listed_army.units[int(match[2])].place, match[3], cause)
        return InputError(": ".join(filter(None, parts)), match[1])

    def _units(self, named: Any, path: str, folder: Path | None) -> list[dict[str, Any]]:
        """With no `folder`, the player named the list, and it may be a pipe or pasted."""
        file, options = _file_and_options(named, army_lists.OPTIONS, path)
        source = (
            contents.path_or_pasted(file) if folder is None else self._within(folder, file, path)
        )
        file = str(source) if folder is None else file
        with self._reading(file, path if folder else "") as remarks:
            listed_army = army_lists.read(source, options, remarks, self._format, self._text)
            if self._has_defaults:
                self._types_as_tags(listed_army, remarks)
        enough = {"type"} if self._format == 1 else {"type", "base"}
        untyped = [unit.name for unit in listed_army.units if not enough & unit.keys.keys()]
        if untyped and not self._has_defaults:
            raise InputError(
                f"{file} gives no type {'' if self._format == 1 else 'or base '}for "
                f"{listed(untyped)}; give a default or a mapping, as in "
                f'units = {{ file = "{file}", type = "company", '
                f'types = {{ "{untyped[0]}" = "troop" }} }}'
                + ", or use a scenario that has unit_defaults"
                * (folder is None),
                path,
            )
        if not any(step.get("do") == "orders" for step in tables(self._tree.get("steps"))):
            for line in listed_army.units:
                line.host = None  # only in that step can a leader join a unit
        self._armies[path] = file, listed_army
        units = army_lists.as_dicts(listed_army, self._format)
        pairs = zip(units, listed_army.units, strict=True)
        self._loose += [(unit, line.tags) for unit, line in pairs if line.tags and "tags" in unit]
        return units

    def _types_as_tags(self, listed_army: ListedArmy, remarks: Remarks) -> None:
        """A type that the scenario lacks is one more word for its defaults to go by."""
        defined = self._tree.get("unit_types")
        own = own_types(
            (u.keys for u in listed_army.units), defined if isinstance(defined, dict) else ()
        )
        for unit in listed_army.units:
            if unit.keys.get("type") in own:
                unit.tags += army_tags.tags_of([unit.keys.pop("type")])
        if own:
            remarks.notes.append(
                f"the scenario has no type {listed(own)}, so each is read as a tag"
            )

    def _roads(self, named: Any, path: str) -> dict[str, Any]:
        file, options = _file_and_options(named, _ROAD_OPTIONS, path)
        source = self._within(self._folder, file, path)
        with self._reading(file, path) as remarks:
            document = road_tables.read(source, options, remarks)
            _core.Roads(document)
            return files.parse(document)

    @staticmethod
    def _within(folder: Path, file: str, path: str) -> Path:
        source = folder / file.replace("\\", os.sep)  # as it was written on Windows
        if os.path.exists(source) and not os.path.isfile(source):  # noqa: PTH110, PTH113
            raise InputError(f"{file}: is not a plain file", path)
        return source

    @contextmanager
    def _reading(self, file: str, path: str) -> Iterator[Remarks]:
        """With no `path`, the scenario is not to blame for a fault in the file."""
        self.any = True
        remarks = Remarks()
        try:
            with blaming(file):
                yield remarks
        except InputError as error:
            if not path:
                raise
            raise InputError(str(error), path) from None
        self._remarks.adopt(remarks, file)


def _names_a_file(value: object) -> bool:
    return isinstance(value, str) or (isinstance(value, Mapping) and "file" in value)


def _file_and_options(named: Any, known: tuple[str, ...], path: str) -> tuple[str, dict[str, Any]]:
    options = {"file": named} if isinstance(named, str) else dict(named)
    file = _arguments.text(options.pop("file"), f"{path}.file")
    for key in options:
        if key not in known:
            raise InputError(_arguments.unknown("key", key, ("file", *known)), f"{path}.{key}")
    return file, {key: value for key, value in options.items() if value is not None}
