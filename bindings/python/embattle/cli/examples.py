"""`embattle examples`"""

from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle import _arguments, _files
from embattle._scenario import BUNDLED
from embattle._table.shell import command_line
from embattle._terminal import print_document, say
from embattle.cli import options, outputs


def examples(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="The one to copy out.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Argument(
            metavar="[OUTPUT]",
            help="A new .toml or .json file, a folder, or - to print it; else here.",
        ),
    ] = None,
    json: options.JsonOption = False,
) -> None:
    """List the bundled scenarios, or copy one out to edit.

    Example: embattle examples crossroads my-battle.toml
    """
    if name is not None and name.lower() not in eb.examples():
        raise eb.InputError(_arguments.unknown("example", name, eb.examples()))
    if name is not None and outputs.is_printed(output):
        bundled = BUNDLED / f"{name.lower()}.{'json' if json else 'toml'}"
        print_document(bundled.read_text(encoding="utf-8"))
        return
    if name is not None:
        path = _copy(name, output or Path())
        if json:
            options.print_json({"name": name, "file": str(path)})
        else:
            say(f"Copied to {path}. Edit it, and then: {command_line(['embattle', 'run', path])}")
        return
    scenarios = {key: eb.load(BUNDLED / f"{key}.toml") for key in eb.examples()}
    if json:
        options.print_json(
            [
                {"name": key, "title": one.name, "description": one.description}
                for key, one in scenarios.items()
            ]
        )
    else:
        for key, scenario in scenarios.items():
            say(f"{key:<12}{scenario.description}")


def _copy(name: str, output: Path) -> Path:
    path = output / f"{name.lower()}.toml" if output.is_dir() else output
    if path.exists():
        raise eb.InputError("already exists; give another name", file=str(path))
    suffix = ".json" if path.suffix.lower() == ".json" else ".toml"
    _files.write_whole(path, (BUNDLED / f"{name.lower()}{suffix}").read_bytes())
    return path
