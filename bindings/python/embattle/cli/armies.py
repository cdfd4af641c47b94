"""`--army`"""

import os
import sys
from typing import Annotated

import typer

import embattle as eb
from embattle._io import pipes
from embattle._text.terminal import complain

ArmyOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="SIDE=FILE",
        help="Give a side this army list in place of its own; SIDE=- to paste it. Repeat it.",
    ),
]


def by_side(armies: list[str] | None) -> dict[str, str]:
    """As `load` takes them."""
    files: dict[str, str] = {}
    for given in armies or ():
        side, _, file = given.partition("=")
        if not (side.strip() and file):
            raise _wrong(f"expected a side and a file, as in Blue=list.txt, not {given!r}")
        if side.strip().casefold() in map(str.casefold, files):
            raise _wrong(f"{side.strip()!r} is given two armies")
        if file == "-" and pipes.is_pipe(pipes.STANDARD_INPUT):
            raise _wrong("the standard input can be read only once, so give a file for the other")
        if file == "-" and sys.stdin.isatty():
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            complain(f"Paste the list of {side.strip()}, and then press {end} on a new line.")
        files[side.strip()] = pipes.expect_also(file_of(given))
    return files


def file_of(given: str) -> str:
    """A shell does not expand a tilde after "SIDE=" unless that could be an assignment."""
    file = given.partition("=")[2]
    return file if os.path.lexists(file) else os.path.expanduser(file)  # noqa: PTH111


def refuse_unless_scenario(kind: str, armies: list[str] | None) -> None:
    if armies and kind != "scenario":
        raise _wrong("a save has its own armies" if kind == "save" else "it is for a scenario")


def notes_for(scenario: eb.Scenario, files: dict[str, str], viewer: str | None) -> list[str]:
    """Where lists are secret, a side or the public is told nothing of another's units."""
    viewer = (viewer or "umpire").casefold()
    if viewer == "umpire" or scenario.to_dict().get("lists") == "open":
        return scenario.notes
    others = [side.casefold() for side in scenario.sides if side.casefold() != viewer]
    theirs = [file for side, file in files.items() if side.casefold() in others]
    marks = (*(f"{side}: assumed " for side in others), *(f"{f}: ".casefold() for f in theirs))
    notes = [note for note in scenario.notes if not note.casefold().startswith(marks)]
    secret = "what was assumed of a secret list is not shown; `embattle check` shows it"
    return notes + [secret] * bool(theirs or notes != scenario.notes)


def _wrong(cause: str) -> typer.BadParameter:
    return typer.BadParameter(cause, param_hint="--army")
