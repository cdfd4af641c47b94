"""`embattle examples`"""

from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle import _arguments, _files
from embattle._scenario import BUNDLED
from embattle.cli import options


def examples(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="The one to copy out.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Argument(
            metavar="[OUTPUT]", help="A new .toml or .json file, or a folder; else here."
        ),
    ] = None,
    json: options.JsonOption = False,
) -> None:
    """List the bundled scenarios, or copy one out to edit.

    Example: embattle examples crossroads my-battle.toml
    """
    if name is not None:
        path = _copy(name, output or Path())
        if json:
            options.print_json({"name": name, "file": str(path)})
        else:
            print(f"Copied to {path}. Edit it, and then: embattle run {path}")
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
            print(f"{key:<12}{scenario.description}")


def _copy(name: str, output: Path) -> Path:
    if name.lower() not in eb.examples():
        raise eb.InputError(_arguments.unknown("example", name, eb.examples()))
    path = output / f"{name.lower()}.toml" if output.is_dir() else output
    if path.exists():
        raise eb.InputError("already exists; give another name", file=str(path))
    suffix = ".json" if path.suffix.lower() == ".json" else ".toml"
    _files.write_whole(path, (BUNDLED / f"{name.lower()}{suffix}").read_bytes())
    return path
