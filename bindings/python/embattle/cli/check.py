"""`embattle check`"""

import warnings
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

import embattle as eb
from embattle._readers.listed_units import own_types
from embattle._readers.remarks import listed
from embattle._text.terminal import say
from embattle.cli import armies, layouts, options


def check(
    file: Annotated[
        str,
        options.source_argument("FILE", "A scenario, a road table, an army list or a save."),
    ],
    dice: options.DiceOption = None,
    entries: options.EntriesOption = None,
    moves_per_turn: options.MovesOption = None,
    sheet: options.SheetOption = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    json: options.JsonOption = False,
) -> None:
    """Check that a file can be used, and say what it holds or what is wrong.

    Example: embattle check my-battle.toml
    """
    table = options.table_options(dice, entries, moves_per_turn, sheet, encoding)
    if not json:
        summary, notes = _summary(file, table, layout, army)
        options.print_notes(file, notes)
        say(f"{file}: {summary}")
        return
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            summary, notes = _summary(file, table, layout, army)
    except eb.InputError as error:
        options.print_json({"ok": False, "file": file, "path": error.path, "cause": error.cause})
        raise typer.Exit(1) from None
    warned = [str(warning.message) for warning in caught]
    options.print_json(
        {"ok": True, "file": file, "summary": summary, "warnings": warned, "notes": notes}
    )


def _summary(
    file: str, table: dict[str, Any], layout: list[str] | None, army: list[str] | None
) -> tuple[str, list[str]]:
    kind = options.kind_with(file, table)
    layouts.refuse_unless_scenario(kind, layout)
    armies.refuse_unless_scenario(kind, army)
    match kind:
        case "roads":
            roads = eb.load_roads(file, **table)
            entries = ", ".join(roads.entries)
            towns = f"{len(roads.towns)} towns on a {roads.dice}"
            return f"a good road table: {towns}, leading to {entries}", roads.notes
        case "army":
            read = eb.load_army(file, **table)
            return _army_summary(read), read.notes
        case "save":
            view = (game := eb.Game.restore(Path(file))).view(eb.PUBLIC)
            stage = "the set-up" if view["phase"] == "setup" else f"turn {view['turn']}"
            return f"a good save of {game.scenario.name}, in {stage}", []
    scenario = layouts.laid_out(eb.load(file, armies=armies.by_side(army), **table), layout)
    sides = [unit["side"] for unit in eb.Game(scenario, seed=0).view(eb.UMPIRE)["units"]]
    forces = " and ".join(f"{side} ({sides.count(side)})" for side in scenario.sides)
    return f"a good scenario: {scenario.name}, with the units of {forces}", scenario.notes


def _army_summary(army: eb.Army) -> str:
    summary = f"a good army list: {len(army.units)} units, {army.points} points"
    if groups := Counter(unit["group"] for unit in army.units if "group" in unit):
        sizes = ", ".join(f"{group} ({size})" for group, size in groups.items())
        summary += f", with the groups {sizes}"
    if untyped := [unit["name"] for unit in army.units if "type" not in unit]:
        summary += f"; a scenario must give a type to {listed(untyped)}"
        summary += " unless it has unit_defaults, as every bundled mission does"
    if own := own_types(army.units):
        summary += f"; a scenario must define or map the types {listed(own)}"
    return summary
