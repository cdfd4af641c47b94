"""The arguments that several subcommands share, and what they stand for."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import embattle as eb
from embattle import _arguments
from embattle._errors import blaming
from embattle._io import files, pipes
from embattle._readers import (
    army_forge,
    army_lists,
    army_sheets,
    contents,
    list_texts,
    road_layouts,
    road_tables,
)
from embattle._readers.remarks import Remarks
from embattle._readers.sheets import choose
from embattle._scenario.finding import locate
from embattle._text.terminal import complain
from embattle.cli import armies, layouts, saves


def source_argument(metavar: str, help: str) -> Any:
    """The file that a command reads, which may be a pipe, or `-` for the standard input."""
    return typer.Argument(metavar=metavar, help=help, callback=pipes.expect)


ScenarioArgument = Annotated[
    str, source_argument("SCENARIO", "A bundled scenario's name, or a TOML or JSON file.")
]
SeedOption = Annotated[
    int | None,
    typer.Option(
        min=0, max=2**64 - 1, metavar="N", help="Decides every card and roll; else one is drawn."
    ),
]
PlotOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also draw them, as PNG, SVG or PDF.")
]
DiceOption = Annotated[
    str | None,
    typer.Option("--dice", metavar="DICE", help="A road table's dice, if not as its bands imply."),
]
EntriesOption = Annotated[
    str | None,
    typer.Option(metavar="A,B,C", help="A road table's entries, from the owner's left."),
]
MovesOption = Annotated[
    int | None,
    typer.Option(min=1, max=100, metavar="N", help="A road table's moves in a turn; else 2."),
]
SheetOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Which sheet of a workbook to read.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, such as windows-1250; else a guess."),
]
PlayerOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="For this one of a side's players.")
]
RoleOption = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE=SIDE", help="Suppose that a side has this role. Repeat it."),
]
OptionOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="Suppose that an option is so set. Repeat it."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def pairs(items: Sequence[str] | None, flag: str) -> dict[str, str] | None:
    found: dict[str, str] = {}
    for item in items or []:
        name, _, value = map(str.strip, item.rpartition("="))
        if not (name and value):
            raise typer.BadParameter(
                f'expected two names with = between, not "{item}"', param_hint=flag
            )
        if found.setdefault(name, value) != value:
            raise typer.BadParameter(f'"{name}" is given twice', param_hint=flag)
    return found or None


def side_named(scenario: eb.Scenario, name: str, *others: str) -> str:
    """A side's name, or one of `others`, in any letter case."""
    known = [*scenario.sides, *others]
    for candidate in known:
        if candidate.casefold() == name.casefold():
            return name if name in known else candidate
    raise eb.InputError(_arguments.unknown("viewer" if others else "side", name, known))


def viewer_named(scenario: eb.Scenario, name: str) -> eb.Viewer:
    name = side_named(scenario, name, "umpire", "public")
    onlookers: dict[str, eb.Viewer] = {"umpire": eb.UMPIRE, "public": eb.PUBLIC}
    return onlookers.get(name, name)


def kind_of(
    source: str, encoding: str | None = None
) -> Literal["scenario", "roads", "army", "save"]:
    """What a file holds, going by its keys or its header."""
    path = locate(source)
    with blaming(source):
        content = contents.read(path, Remarks(), encoding)
        if isinstance(content, contents.Xml):
            return "army"
        if isinstance(content, list):
            tables = [layout for sheet in content if (layout := army_sheets.find(sheet))]
            if any(layout.is_plainly_an_army for layout in tables):
                return "army"
            lines = army_lists.text_list(content, next(iter(tables), None))
            if list_texts.is_plainly_one(lines):
                return "army"
            found = list(filter(None, map(road_layouts.find, content)))
            if found and (not list_texts.is_all_priced(lines) or any(map(_has_roads, found))):
                return "roads"
            if tables or lines:
                return "army"
            raise eb.InputError(
                "this is not TOML or JSON, and no table was found in it: "
                f"{road_tables.EXPECTED}; {army_sheets.EXPECTED}; {list_texts.EXPECTED}"
            )
    try:
        keys = set(files.parse(content))
    except eb.InputError:  # its reader will say what is wrong, and where
        keys = {key for key in ("log", "towns") if f'\n"{key}":'.encode() in content}
        keys |= {"roster"} if b'"roster"' in content[:40] else set()
    if "log" in keys:
        return "save"
    if keys == {"units"} or ("sides" not in keys and keys & {"roster", "forces"}):
        return "army"
    if army_forge.is_one(keys):
        return "army"
    return "roads" if keys & {"towns", "entries"} else "scenario"


def _has_roads(layout: road_layouts.Layout) -> bool:
    """A list's "Pikemen x20 - 170" can pass for a header of bands."""
    try:
        return bool(layout.roads(Remarks()))
    except eb.InputError:
        return False


def table_options(
    dice: str | None,
    entries: str | None,
    moves_per_turn: int | None,
    sheet: str | None,
    encoding: str | None,
) -> dict[str, Any]:
    """Those that were given, as `load_roads` takes them."""
    names = None if entries is None else [name.strip() for name in entries.split(",")]
    given = {"dice": dice, "entries": names, "moves_per_turn": moves_per_turn, "sheet": sheet}
    given["encoding"] = encoding
    return {key: value for key, value in given.items() if value is not None}


def kind_with(source: str, table: dict[str, Any]) -> str:
    """As `kind_of`, and refuses options that such a file has no use for."""
    kind: str = kind_of(source, table.get("encoding"))
    if kind == "army" and "sheet" in table:  # one workbook may hold both
        with blaming(source):
            content = contents.read(source, Remarks(), table.get("encoding"))
            sheets = content if isinstance(content, list) else []
            army = choose(sheets, table["sheet"], army_sheets.find)
            if not (army and army.is_plainly_an_army):
                roads = choose(sheets, table["sheet"], road_layouts.find)
                kind = "roads" if roads else kind
    for key in table:
        if kind != "roads" and key != "encoding" and (kind, key) != ("army", "sheet"):
            hint = "--" + key.replace("_", "-")
            raise typer.BadParameter("it is for a road table in a file of its own", param_hint=hint)
    return kind


def print_notes(source: str, notes: Iterable[str]) -> None:
    for note in notes:
        complain(f"note: {source}: {note}")


def roads_from(source: str, table: dict[str, Any]) -> eb.Roads:
    roads = eb.load_roads(source, **table)
    print_notes(source, roads.notes)
    return roads


def scenario_from(
    source: str,
    encoding: str | None = None,
    layout: list[str] | None = None,
    army: list[str] | None = None,
    viewer: str | None = None,
) -> eb.Scenario:
    files = armies.by_side(army)
    try:
        scenario = eb.load(source, encoding=encoding, armies=files)
    except eb.InputError:
        if kind_of(source, encoding) == "save":
            raise saves.refused(source) from None
        raise
    scenario = layouts.laid_out(scenario, layout)
    print_notes(source, armies.notes_for(scenario, files, viewer))
    return scenario
