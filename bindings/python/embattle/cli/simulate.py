"""`embattle simulate`"""

import csv as csv_files
import io
import math
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

import embattle as eb
from embattle._game.bots import DEFAULT_BOT
from embattle._game.figure_names import OF_POSITION
from embattle._lab import running
from embattle._lab.blocks import OUTCOMES
from embattle._text.terminal import printable
from embattle.cli import armies, layouts, options, outputs
from embattle.cli.tables import print_table

_CHANGE = re.compile(r'(?:"(?:\\.|[^"\\])*"|[^;])+')  # up to a semicolon outside double quotes

BotOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[SIDE=]NAME", help=f"Who plays, or who plays one side; else {DEFAULT_BOT}."
    ),
]
ThreadsOption = Annotated[
    int | None, typer.Option(min=1, max=1024, metavar="N", help="Else one for each processor.")
]


def simulate(
    scenario: options.ScenarioArgument,
    runs: Annotated[int, typer.Option(min=1, metavar="N", help="How many set-ups.")] = 1000,
    seed: options.SeedOption = None,
    bot: BotOption = None,
    figure: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"Add a figure of position: {', '.join(OF_POSITION)} or all. Repeat it for more.",
        ),
    ] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="A variant to compare with the scenario. Repeat it for more; "
            "join changes to one variant with a semicolon. KEY= removes a key.",
        ),
    ] = None,
    threads: ThreadsOption = None,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a row for each run and side; - prints them."),
    ] = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    force: outputs.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Set a scenario up many times, and report what each side gets on average.

    Example: embattle simulate crossroads --runs 5000 --set deployment.unspent=banked
    """
    printed = outputs.is_printed(csv)
    if printed and json:
        raise typer.BadParameter("CSV and JSON cannot both be printed", param_hint="--csv")
    loaded = options.scenario_from(scenario, encoding, layout, army)
    if csv and not printed and csv.exists() and Path(scenario).exists() and csv.samefile(scenario):
        raise eb.InputError("this would write over the scenario", file=str(csv))
    outputs.refuse_an_input(csv, scenario, layout, army)
    outputs.check(csv, force)
    settings = running.Options(
        runs=runs,
        seed=seed,
        bot=bots_named(loaded, bot or []),
        figures=[name.strip() for names in figure or [] for name in names.split(",")],
        threads=threads,
        summary_only=csv is None,
    )
    comparison = running.compare_changes(loaded, [{}, *map(_changes, changes or [])], settings)
    first = comparison._first()
    if csv:
        outputs.write(csv, _rows(comparison), force)
    if printed:
        return
    if json:
        options.print_json(
            {
                "scenario": loaded.name,
                "seed": str(first.seed),
                "runs": runs,
                "outcomes": {name: study.outcomes for name, study in comparison.studies.items()},
                "summary": [
                    {key: _finite(value) for key, value in row.items()}
                    for row in comparison._summary()
                ],
            }
        )
    else:
        header, *rows = comparison._table() if changes else first._table()
        print_table(
            f"{loaded.name}, seed {first.seed}: means of {first._title()}, with 95% intervals",
            header,
            rows,
        )


def bots_named(scenario: eb.Scenario, choices: list[str]) -> dict[str, str]:
    bots = dict.fromkeys(scenario.sides, DEFAULT_BOT)
    named = [_side_and_bot(scenario, choice) for choice in choices]
    for side, name in sorted(named, key=lambda one: bool(one[0])):
        bots |= dict.fromkeys([options.side_named(scenario, side)] if side else bots, name)
    return bots


def _side_and_bot(scenario: eb.Scenario, choice: str) -> tuple[str, str]:
    """A side's name may hold any sign, and a bot's settings hold equals signs after a colon."""
    for side in sorted(scenario.sides, key=len, reverse=True):
        if choice[: len(side) + 1].casefold() == f"{side}=".casefold():
            return choice[: len(side)], choice[len(side) + 1 :]
    head, colon, settings = choice.partition(":")
    side, _, name = head.rpartition("=")
    return side, name + colon + settings


def _changes(text: str) -> dict[str, Any]:
    changes = {}
    for change in _CHANGE.findall(text) or [text]:
        path, equals, value = change.partition("=")
        if not equals:
            raise typer.BadParameter(
                f'expected KEY=VALUE, not "{printable(change)}"', param_hint="--set"
            )
        changes[path.strip()] = value_of(value)
    return changes


def value_of(text: str) -> Any:
    """It is read as TOML if it is that, and else as a bare word. An empty one is None."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text.strip() or None


def _finite(value: object) -> object:
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name


def _rows(comparison: eb.Comparison) -> str:
    text = io.StringIO()
    writer = csv_files.writer(text, lineterminator="\n")
    names = comparison._first()._recipe.figures
    writer.writerow(["variant", "run", "side", "outcome", *names])
    for variant, study in comparison.studies.items():
        outcomes = np.concatenate([outcomes for outcomes, _ in study._blocks()])
        figures = np.stack([study._column(name) for name in names], axis=2)
        sides = [_as_text(side) for side in study.scenario.sides]
        for run, both in enumerate(figures):
            for side, values in zip(sides, both.tolist(), strict=True):
                cells = ["" if math.isnan(value) else f"{value:.10g}" for value in values]
                writer.writerow([_as_text(variant), run, side, OUTCOMES[outcomes[run]], *cells])
    return text.getvalue()
