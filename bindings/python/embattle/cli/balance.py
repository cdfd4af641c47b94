"""`embattle balance`"""

import re
import runpy
import tomllib
import warnings
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

import typer

import embattle as eb
from embattle import _arguments
from embattle._io import files
from embattle._lab import balancing
from embattle._lab.balancing.changes import MOST_CANDIDATES
from embattle._lab.blocks import Measure
from embattle._readers import contents
from embattle._readers.remarks import Remarks
from embattle._scenario.finding import locate
from embattle._text.terminal import printable, say
from embattle.cli import armies, convert, layouts, options, outputs, simulate
from embattle.cli.tables import print_table

_NUMBER = r"\s*(-?\d{1,15}(?:\.\d{1,15})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?:by{_NUMBER})?")


def balance(
    scenario: options.ScenarioArgument,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="KEY=VALUES",
            help='What may change, and to what: 3..8, "6..18 by 2" or any,all. Repeat it.',
        ),
    ],
    figure: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Else objective_control, or the measure's one column."),
    ] = None,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Whose figure.")] = None,
    target: Annotated[
        float | None, typer.Option(metavar="X", help="Its mean; else it is made even.")
    ] = None,
    within: Annotated[
        float | None,
        typer.Option(metavar="X", help="How near is near enough; 0.02 for objective_control."),
    ] = None,
    at_least: Annotated[
        float | None, typer.Option(metavar="X", help="A bound on its mean, in place of a target.")
    ] = None,
    at_most: Annotated[float | None, typer.Option(metavar="X", help="The other bound.")] = None,
    measure: Annotated[
        str | None,
        typer.Option(
            metavar="FILE.py[:NAME]",
            help="Run this Python file, and judge each game by its function NAME, or `measure`.",
        ),
    ] = None,
    turns: Annotated[
        int, typer.Option(min=0, metavar="N", help="Turns of arrivals before the measure.")
    ] = 0,
    runs: Annotated[
        int,
        typer.Option(
            min=balancing.FIRST_RUNS,
            max=balancing.MOST_RUNS,
            metavar="N",
            help="The most for a candidate, and the number that confirm the answer.",
        ),
    ] = balancing.RUNS,
    confidence: Annotated[float, typer.Option(metavar="P", help="Of the interval.")] = 0.95,
    seed: options.SeedOption = None,
    bot: simulate.BotOption = None,
    threads: simulate.ThreadsOption = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the balanced scenario, as .toml or .json."),
    ] = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    force: outputs.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Find the smallest change that makes a scenario fair, or brings a figure to a target.

    The exit status is 1 if no change reaches it.

    Example: embattle balance crossroads --vary sides.Rebels.units.Militia.count=3..8
    """
    printed = outputs.is_printed(output)
    if printed and json:
        raise typer.BadParameter(
            "the scenario and JSON cannot both be printed", param_hint="--output"
        )
    if turns and not measure:
        raise typer.BadParameter("it is for --measure", param_hint="--turns")
    if figure and figure[1:]:
        raise typer.BadParameter("only one figure can be balanced", param_hint="--figure")
    lists = _lists(vary)
    loaded = options.scenario_from(scenario, encoding, layout, army)
    if output and not printed and output.suffix.lower() not in (".toml", ".json"):
        raise eb.InputError("a scenario's name must end in .toml or .json", file=str(output))
    outputs.refuse_an_input(output, scenario, layout, army)
    outputs.check(output, force)
    with warnings.catch_warnings():
        if not printed:  # the report says so itself
            warnings.filterwarnings("ignore", "No candidate", eb.ScenarioWarning)
        found = eb.balance(
            loaded,
            lists,
            figure=figure[0] if figure else None,
            side=None if side is None else options.side_named(loaded, side),
            target=target,
            within=within,
            at_least=at_least,
            at_most=at_most,
            confidence=confidence,
            runs=runs,
            seed=seed,
            bot=simulate.bots_named(loaded, bot or []),
            measure=_measure(measure) if measure else None,
            turns=turns,
            threads=threads,
            summary_only=True,
        )
    if output and found.scenario:
        authors = files.parse(contents.document(locate(scenario), Remarks(), encoding))
        tree = convert.in_order_of(authors, found.scenario.to_dict())
        outputs.write(output, convert.as_text(tree, None if printed else output), force)
    if json:
        options.print_json({"scenario": loaded.name} | found.to_dict())
    elif not printed:
        header, *rows = found._table()
        print_table(f"{loaded.name}, seed {found.seed}: {found._goal.subject()}", header, rows)
        say(*found._faults(), *found._sentences())
        if output:
            say(f"The scenario is in {output}" if found.reached else f"{output} was not written.")
    if not found.reached:
        raise typer.Exit(1)


def _lists(given: list[str]) -> dict[str, list[Any]]:
    lists = {}
    for text in given:
        path, _, values = (part.strip() for part in text.partition("="))
        if not path or not values:
            raise _refused("expected KEY=VALUES", text)
        if path in lists:
            raise _refused("expected each key once", text)
        lists[path] = _values(values)
    return lists


def _values(text: str) -> list[Any]:
    """The items of a TOML array; or else ranges, TOML values and bare words, between commas."""
    try:
        return list(tomllib.loads(f"values = [{text}]")["values"])
    except tomllib.TOMLDecodeError:
        if set(text) & set('[]{}"'):
            raise _refused("expected the items of a TOML array", text) from None
    values: list[Any] = []
    for item in text.split(","):
        if not item.strip():
            raise _refused("expected a value on each side of a comma", text)
        values += _range(item) if ".." in item and "/" not in item else [simulate.value_of(item)]
    return values


def _range(text: str) -> list[int | float]:
    """Both ends are included. Decimals add up exactly, as floats would not."""
    if not (match := _RANGE.fullmatch(text)):
        raise _refused('expected a range such as 3..8 or "6..18 by 2"', text)
    first, last, step = (Decimal(part or 1) for part in match.groups())
    if step <= 0 or last < first:
        raise _refused("expected a range that goes up", text)
    if last - first >= step * MOST_CANDIDATES:
        raise _refused(f"expected at most {MOST_CANDIDATES:,} values", text)
    if (last - first) % step:
        raise _refused(f"expected a range whose steps of {step} come to its end", text)
    numbers = (first + index * step for index in range(int((last - first) / step) + 1))
    return [int(one) if one == int(one) else float(one) for one in numbers]


def _refused(expected: str, text: str) -> typer.BadParameter:
    return typer.BadParameter(f'{expected}, not "{printable(text)}"', param_hint="--vary")


def _measure(given: str) -> Measure:
    file, _, name = given.rpartition(":")
    if not file or not name.isidentifier():
        file, name = given, "measure"
    if not file.lower().endswith(".py") or not Path(file).is_file():
        raise eb.InputError("expected a Python file, for --measure", file=file)
    functions = {key: value for key, value in runpy.run_path(file).items() if callable(value)}
    if name not in functions:
        raise eb.InputError(_arguments.unknown("function", name, functions), file=file)
    function: Measure = functions[name]
    return function
