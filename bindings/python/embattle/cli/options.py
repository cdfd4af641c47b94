"""The arguments that several subcommands share, and what they stand for."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

import embattle as eb
from embattle import _arguments, _files
from embattle._errors import blaming
from embattle._scenario import locate

ScenarioArgument = Annotated[
    str,
    typer.Argument(metavar="SCENARIO", help="A bundled scenario's name, or a TOML or JSON file."),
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
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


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


def kind_of(source: str) -> Literal["scenario", "roads", "save"]:
    """What a file holds, going by its keys."""
    path = locate(source)
    with blaming(source):
        document = _files.read_document(path)
    try:
        keys = _files.parse(document).keys()
    except eb.InputError:  # the core will say what is wrong, and where
        keys = {key: 0 for key in ("log", "towns") if f'\n"{key}":'.encode() in document}.keys()
    if "log" in keys:
        return "save"
    return "roads" if keys & {"towns", "entries"} else "scenario"
