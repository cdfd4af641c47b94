"""`embattle convert`"""

import json
from pathlib import Path
from typing import Annotated, Any

import tomli_w
import typer

import embattle as eb
from embattle import _files
from embattle._scenario import locate
from embattle.cli import options


def convert(
    scenario: options.ScenarioArgument,
    output: Annotated[
        Path | None,
        typer.Argument(metavar="[OUTPUT]", help="A .json or .toml file; else JSON is printed."),
    ] = None,
) -> None:
    """Write a scenario or a road table as the JSON that C hosts load, or as TOML.

    Example: embattle convert my-battle.toml my-battle.json
    """
    path = locate(scenario)
    if output and output.exists() and path.exists() and output.samefile(path):
        raise eb.InputError(
            "converting a file onto itself would lose its comments", file=str(output)
        )
    (eb.load_roads if options.kind_of(scenario) == "roads" else eb.load)(scenario)
    tree = _files.parse(_files.read_document(path))  # in its author's order
    if output and output.suffix.lower() == ".toml":
        text = _toml(tree)
    else:
        text = json.dumps(tree, indent=2, ensure_ascii=output is None) + "\n"
    if output:
        _files.write_whole(output, text)
    else:
        print(text, end="")


def _toml(tree: dict[str, Any]) -> str:
    def without_nulls(value: Any) -> Any:
        if isinstance(value, list):
            return [without_nulls(item) for item in value]
        if not isinstance(value, dict):
            return value
        return {
            key: item if key == "meta" else without_nulls(item)
            for key, item in value.items()
            if item is not None
        }

    try:
        return tomli_w.dumps(without_nulls(tree))
    except TypeError:
        raise eb.InputError(
            "TOML cannot hold the null in this scenario's meta; write JSON"
        ) from None
