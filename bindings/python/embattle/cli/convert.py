"""`embattle convert`"""

import json
from pathlib import Path
from typing import Annotated, Any

import tomli_w
import typer

import embattle as eb
from embattle import _core, _files, _scenario
from embattle._errors import blaming
from embattle._readers import army_lists, road_tables
from embattle._readers.remarks import Remarks
from embattle.cli import options, outputs, saves

_NEVER_WRITTEN = (".csv", ".tsv", ".xlsx", ".md", ".ros", ".rosz")


def convert(
    file: Annotated[
        str, options.source_argument("FILE", "A scenario, a road table or an army list.")
    ],
    output: Annotated[
        Path | None,
        typer.Argument(metavar="[OUTPUT]", help="A .json or .toml file; else JSON is printed."),
    ] = None,
    dice: options.DiceOption = None,
    entries: options.EntriesOption = None,
    moves_per_turn: options.MovesOption = None,
    sheet: options.SheetOption = None,
    encoding: options.EncodingOption = None,
    force: outputs.ForceOption = False,
) -> None:
    """Write a scenario as the JSON that C hosts load, or as TOML.

    The army lists and road tables that it names are folded in. Either may be converted alone.

    Example: embattle convert my-battle.toml my-battle.json
    """
    output = None if outputs.is_printed(output) else output
    if output and output.exists() and output.suffix.lower() in _NEVER_WRITTEN:
        raise eb.InputError("this would write over a table or a list", file=str(output))
    path = _scenario.locate(file)
    if output and output.exists() and path.exists() and output.samefile(path):
        raise eb.InputError(
            "converting a file onto itself would lose its comments", file=str(output)
        )
    outputs.check(output, force)
    tree = _tree(file, options.table_options(dice, entries, moves_per_turn, sheet, encoding))
    if output and output.suffix.lower() == ".toml":
        text = _toml(tree)
    else:
        text = json.dumps(tree, indent=2, ensure_ascii=output is None) + "\n"
    outputs.write(output or Path("-"), text, force)


def _tree(source: str, table: dict[str, Any]) -> dict[str, Any]:
    """In its author's order, which the core's own document would lose."""
    kind = options.kind_with(source, table)
    if kind == "save":
        raise saves.refused(source)
    remarks = Remarks()
    with blaming(source):
        if kind == "army":
            tree = {"units": army_lists.as_dicts(army_lists.read(source, table, remarks))}
        elif kind == "roads":
            document = road_tables.read(source, table, remarks)
            _core.Roads(document)
            tree = _files.parse(document)
        else:
            tree = _files.parse(_scenario.read(source, remarks, **table)[1])
    options.print_notes(source, remarks.notes)
    remarks.warn(source)
    return tree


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
