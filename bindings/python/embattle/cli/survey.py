"""`embattle survey`"""

from pathlib import Path

import typer

import embattle as eb
from embattle._errors import notebook_extra
from embattle.cli import armies, layouts, options, outputs
from embattle.cli.tables import print_table


def survey(
    scenario: options.ScenarioArgument,
    role: options.RoleOption = None,
    option: options.OptionOption = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    plot: options.PlotOption = None,
    force: outputs.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Say what the table offers to each edge: cover, sight, and the way to each objective.

    SCENARIO may also be a save, whose table has what the players have laid.

    Example: embattle survey skirmish --plot skirmish.png
    """
    outputs.check(plot, force)
    roles, values = options.pairs(role, "--role"), options.pairs(option, "--option")
    if options.kind_of(scenario, encoding) == "save":
        layouts.refuse_unless_scenario("save", layout)
        armies.refuse_unless_scenario("save", army)
        if roles or values:
            hint = "--role" if roles else "--option"
            raise typer.BadParameter("a save has its own", param_hint=hint)
        found = eb.Game.restore(Path(scenario)).survey()
    else:
        loaded = options.scenario_from(scenario, encoding, layout, army)
        found = loaded.survey(roles=roles, options=values)
    options.print_notes(scenario, found.notes)
    if plot:
        with notebook_extra():
            from embattle._plots import style
        style.save(found.plot(), plot)
    if json:
        options.print_json(found.to_dict())
        return
    for header, *rows in found._tables():
        print_table(f"{found._name}: what each edge has", header, rows)
