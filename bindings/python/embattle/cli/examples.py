"""`embattle examples`"""

import textwrap
from json import dumps
from pathlib import Path
from typing import Annotated, Any

import typer

import embattle as eb
from embattle import _arguments
from embattle._console.shell import command_line
from embattle._io import files
from embattle._scenario import bundled
from embattle._text.terminal import print_document, say
from embattle.cli import options, outputs

_LINE = 100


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
    """List the bundled missions and scenarios, or copy one out to edit.

    Example: embattle examples crossroads my-battle.toml
    """
    if name is None:
        entries = [bundled.entry(key) for key in (*eb.examples(), *eb.missions())]
        if json:
            options.print_json(entries)
        else:
            _list(entries)
    elif name.lower() not in bundled.names():
        raise eb.InputError(_arguments.unknown("example", name, bundled.names()))
    elif outputs.is_printed(output):
        print_document(_text(name, as_json=json))
    else:
        path = _copy(name, output or Path())
        if json:
            options.print_json({"name": name, "file": str(path)})
        else:
            say(f"Copied to {path}. Edit it, and then: {command_line(['embattle', 'run', path])}")


def _list(entries: list[dict[str, Any]]) -> None:
    column = max(len(entry["name"]) for entry in entries) + 2
    for group in [*sorted({entry["group"] for entry in entries if "group" in entry}), None]:
        say(group or "Scenarios of format 1")
        for entry in entries:
            if entry.get("group") == group:
                style = f"In the style of {entry['style']}. " if entry.get("style") else ""
                lines = textwrap.wrap(style + entry["description"], _LINE - column - 2)
                say(f"  {entry['name']:<{column}}{lines[0]}")
                say(*(" " * (column + 2) + line for line in lines[1:]))
        say("")
    say("To see one set up: embattle run NAME")


def _text(name: str, *, as_json: bool) -> str:
    if as_json:
        return dumps(bundled.document(name), indent=2, ensure_ascii=False) + "\n"
    return bundled.file(name).read_text(encoding="utf-8")


def _copy(name: str, output: Path) -> Path:
    path = output / bundled.file(name).name if output.is_dir() else output
    if path.exists():
        raise eb.InputError("already exists; give another name", file=str(path))
    files.write_whole(path, _text(name, as_json=path.suffix.lower() == ".json").encode())
    return path
