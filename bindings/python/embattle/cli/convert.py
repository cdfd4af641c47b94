"""`embattle convert`"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

import embattle as eb
from embattle import _core, _scenario
from embattle._errors import blaming
from embattle._io import files
from embattle._readers import army_lists, road_tables
from embattle._readers.remarks import Remarks
from embattle._scenario.finding import locate
from embattle.cli import armies, layouts, options, outputs, saves, toml_layout

_NEVER_WRITTEN = (".csv", ".tsv", ".xlsx", ".md", ".ros", ".rosz")


def convert(
    file: Annotated[
        str, options.source_argument("FILE", "A scenario, a road table or an army list.")
    ],
    output: Annotated[
        Path | None,
        typer.Argument(metavar="[OUTPUT]", help="A .json or .toml file; else JSON is printed."),
    ] = None,
    format: Annotated[
        int | None,
        typer.Option(
            min=2,
            max=2,
            metavar="2",
            help="Write a scenario's procedure out as steps, or a list's models and tags.",
        ),
    ] = None,
    dice: options.DiceOption = None,
    entries: options.EntriesOption = None,
    moves_per_turn: options.MovesOption = None,
    sheet: options.SheetOption = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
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
    path = locate(file)
    if output and output.exists() and path.exists() and output.samefile(path):
        raise eb.InputError(
            "converting a file onto itself would lose its comments", file=str(output)
        )
    outputs.refuse_an_input(output, file, layout, army)
    outputs.check(output, force)
    table = options.table_options(dice, entries, moves_per_turn, sheet, encoding)
    tree = _tree(file, table, layout, army, as_steps=format is not None)
    outputs.write(output or Path("-"), as_text(tree, output), force)


def as_text(tree: dict[str, Any], output: Path | None) -> str:
    """TOML for a file of that name, and else JSON."""
    if output and output.suffix.lower() == ".toml":
        return _toml(tree)
    return json.dumps(tree, indent=2, ensure_ascii=output is None) + "\n"


def _tree(
    source: str,
    table: dict[str, Any],
    layout: list[str] | None,
    army: list[str] | None,
    *,
    as_steps: bool,
) -> dict[str, Any]:
    """In its author's order, which the core's own document would lose."""
    kind = options.kind_with(source, table)
    if kind == "save":
        raise saves.refused(source)
    layouts.refuse_unless_scenario(kind, layout)
    armies.refuse_unless_scenario(kind, army)
    if as_steps and kind == "roads":
        raise typer.BadParameter("it is for a scenario or an army list", param_hint="--format")
    remarks = Remarks()
    with blaming(source):
        if kind == "army":
            format = 2 if as_steps else 1
            listed_army = army_lists.read(source, table, remarks, format)
            tree = {"units": army_lists.as_dicts(listed_army, format)}
        elif kind == "roads":
            document = road_tables.read(source, table, remarks)
            _core.Roads(document)
            tree = files.parse(document)
        else:
            scenario, document = _scenario.read(
                source, remarks, armies=armies.by_side(army), **table
            )
            tree = files.parse(document)
            if layout:
                scenario = layouts.laid_out(scenario, layout)
                remarks.notes = scenario.notes
            if as_steps or layout:
                tree = _with_steps(scenario, tree)
    options.print_notes(source, remarks.notes)
    remarks.warn(source)
    return tree


def _with_steps(scenario: eb.Scenario, written: dict[str, Any]) -> dict[str, Any]:
    """`format` leads, and new steps come before the armies, which may be long."""
    order: dict[str, Any] = {"format": None}
    for key, value in written.items():
        if key == "sides" and "steps" not in written:
            order |= {"deployment": order.get("deployment"), "steps": None}
        order[key] = value
    return dict(in_order_of(order, json.loads(scenario._core.as_steps())))


def in_order_of(model: Any, value: Any) -> Any:
    """The value, with the keys that the model also has first and in the model's order."""
    if isinstance(model, list) and isinstance(value, list) and len(model) == len(value):
        return list(map(in_order_of, model, value))
    if isinstance(model, dict) and isinstance(value, dict):
        keys = (key for key in model | value if key in value)
        return {key: in_order_of(model.get(key), value[key]) for key in keys}
    return value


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
        return toml_layout.dumps(without_nulls(tree))
    except TypeError:
        raise eb.InputError(
            "TOML cannot hold the null in this scenario's meta; write JSON"
        ) from None
