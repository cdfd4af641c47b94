"""`embattle explain`"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle._text.terminal import say
from embattle.cli import armies, layouts, options, saves


def explain(
    scenario: options.ScenarioArgument,
    view: Annotated[
        str | None,
        typer.Option(
            metavar="VIEWER",
            help="Whose secrets to add: a side, umpire or public; else the umpire's, or yours if "
            "you are playing this save against a bot.",
        ),
    ] = None,
    player: options.PlayerOption = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    json: options.JsonOption = False,
) -> None:
    """Say how a scenario is set up, in numbered sentences, with its briefings.

    SCENARIO may also be a save.

    Example: embattle explain bocage --view British
    """
    if options.kind_of(scenario, encoding) == "save":
        layouts.refuse_unless_scenario("save", layout)
        armies.refuse_unless_scenario("save", army)
        loaded = eb.Game.restore(Path(scenario)).scenario
        view = view or saves.view_or_public(scenario)
    else:
        loaded = options.scenario_from(scenario, encoding, layout, army, view)
    explanation = loaded.explain(options.viewer_named(loaded, view or "umpire"), player=player)
    if json:
        options.print_json(explanation.to_dict())
    else:
        say(*explanation._lines(min(100, max(20, shutil.get_terminal_size((100, 24)).columns))))
