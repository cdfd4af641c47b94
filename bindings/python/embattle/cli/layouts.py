"""`--layout`"""

import os
from typing import Annotated

import typer

import embattle as eb

LayoutOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="FILE[#ID]",
        help="Play on this tournament layout, or deployment pattern, from a 40kdc-data file.",
    ),
]


def laid_out(scenario: eb.Scenario, layouts: list[str] | None) -> eb.Scenario:
    """In order, so that a pattern may follow a layout and replace its zones."""
    for given in layouts or ():
        scenario = scenario.with_layout(eb.load_layout(*_file_and_name(given)))
    return scenario


def file_of(given: str) -> str:
    return _file_and_name(given)[0]


def _file_and_name(given: str) -> tuple[str, str | None]:
    """Either may have a # of its own, so the file is the longest beginning that exists."""
    ends = [len(given), *(i for i in reversed(range(len(given))) if given[i] == "#")]
    end = next((end for end in ends if os.path.lexists(given[:end])), ends[-1])
    return given[:end], given[end + 1 :] or None


def refuse_unless_scenario(kind: str, layouts: list[str] | None) -> None:
    if layouts and kind != "scenario":
        cause = "a save has its own table" if kind == "save" else "it is for a scenario"
        raise typer.BadParameter(cause, param_hint="--layout")
