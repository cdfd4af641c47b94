"""Where a command's documents go: to a file that is not a saved game, or with `-` to the output."""

from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle._io import files
from embattle._text import terminal
from embattle.cli import armies, layouts, saves

ForceOption = Annotated[
    bool, typer.Option("--force", help="Write even over a saved game, which is then lost.")
]


def is_printed(path: Path | None) -> bool:
    return path is not None and str(path) == "-"


def check(path: Path | None, force: bool) -> None:
    """For before the work, which may be long, and before any other file is written."""
    if path is None or is_printed(path):
        return
    files.check_writable(path)
    if not force and saves.is_save(path):
        raise eb.InputError(
            "this is a saved game; give another name, or --force to write over it", file=str(path)
        )


def refuse_an_input(
    path: Path | None, source: str, layout: list[str] | None, army: list[str] | None
) -> None:
    """An output may not be the command's file, nor that of its `--layout` or `--army`."""
    inputs = [source, *map(layouts.file_of, layout or ()), *map(armies.file_of, army or ())]
    if path is None or is_printed(path) or not path.is_file():
        return
    if files.real(path) in map(files.real, inputs):
        raise eb.InputError("this would write over a file being read", file=str(path))


def write(path: Path, text: str, force: bool) -> None:
    if is_printed(path):
        terminal.print_document(text)
    else:
        check(path, force)
        files.write_whole(path, text)
