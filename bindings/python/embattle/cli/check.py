"""`embattle check`"""

import warnings
from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle.cli import options


def check(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A scenario, a road table or a save.")
    ],
    json: options.JsonOption = False,
) -> None:
    """Check that a file can be used, and say what it holds or what is wrong.

    Example: embattle check my-battle.toml
    """
    if not json:
        print(f"{file}: {_summary(file)}")
        return
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            summary = _summary(file)
    except eb.InputError as error:
        options.print_json({"ok": False, "file": file, "path": error.path, "cause": error.cause})
        raise typer.Exit(1) from None
    notes = [str(warning.message) for warning in caught]
    options.print_json({"ok": True, "file": file, "summary": summary, "warnings": notes})


def _summary(file: str) -> str:
    match options.kind_of(file):
        case "roads":
            roads = eb.load_roads(file)
            entries = ", ".join(roads.entries)
            towns = f"{len(roads.towns)} towns on a {roads.dice}"
            return f"a good road table: {towns}, leading to {entries}"
        case "save":
            view = (game := eb.Game.restore(Path(file))).view(eb.PUBLIC)
            stage = "the set-up" if view["phase"] == "setup" else f"turn {view['turn']}"
            return f"a good save of {game.scenario.name}, in {stage}"
    scenario = eb.load(file)
    sides = [unit["side"] for unit in eb.Game(scenario, seed=0).view(eb.UMPIRE)["units"]]
    armies = " and ".join(f"{side} ({sides.count(side)})" for side in scenario.sides)
    return f"a good scenario: {scenario.name}, with the units of {armies}"
