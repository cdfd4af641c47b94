"""`embattle tune`"""

from pathlib import Path
from typing import Annotated, Any

import typer

import embattle as eb
from embattle._text.terminal import print_document, printable, say
from embattle.cli import armies, options, outputs
from embattle.cli.scenario_roads import owner_and_roads


def _chance(text: str) -> float:
    """Reads "90%" or "0.9". A bare number above 1 can only be a percentage."""
    try:
        value = float(text.strip().removesuffix("%"))
    except ValueError:
        value = -1
    if text.strip().endswith("%") or value > 1:
        value /= 100
    if not 0 <= value <= 1:
        raise typer.BadParameter(f'expected a chance such as 90% or 0.9, not "{printable(text)}"')
    return value


def tune(
    source: Annotated[
        str, options.source_argument("TABLE", "A road table, or a scenario that has one.")
    ],
    chance: Annotated[
        float | None,
        typer.Option(
            parser=_chance, metavar="P", help="Of reaching an entry by --turn: 90% or 0.9."
        ),
    ] = None,
    turn: Annotated[
        int | None,
        typer.Option(
            min=1, max=100, metavar="N", help="The turn for --chance; a group is ready in the next."
        ),
    ] = None,
    mean_moves: Annotated[
        float | None, typer.Option(metavar="M", help="Or else the mean number of moves.")
    ] = None,
    entry: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=P", help="The share of journeys that end there. Repeat it."),
    ] = None,
    town: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Start here, not in the table's starts. Repeat it."),
    ] = None,
    within: Annotated[
        float | None,
        typer.Option(
            parser=_chance, metavar="P", help="How near is near enough; 0.5% unless given."
        ),
    ] = None,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose table, if both have one.")
    ] = None,
    dice: options.DiceOption = None,
    entries: options.EntriesOption = None,
    moves_per_turn: options.MovesOption = None,
    sheet: options.SheetOption = None,
    army: armies.ArmyOption = None,
    encoding: options.EncodingOption = None,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Print a handout instead of TOML.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it there instead.")
    ] = None,
    force: outputs.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Move a road table's bands, as little as will do, to give the odds you want.

    The table is printed ready to paste under [sides.reserves.roads], or to keep as a file.

    Example: embattle tune portville --chance 90% --turn 4
    """
    if (chance is None) != (turn is None):
        raise typer.BadParameter("--chance and --turn go together")
    if chance is None and mean_moves is None and not entry:
        raise typer.BadParameter("give --chance and --turn, --mean-moves, or --entry")
    if outputs.is_printed(output):
        if json:
            raise typer.BadParameter(
                "the table and JSON cannot both be printed", param_hint="--output"
            )
        output = None
    if output and output.exists() and Path(source).exists() and output.samefile(source):
        raise eb.InputError("this would write over the file being tuned", file=str(output))
    outputs.refuse_an_input(output, source, None, army)
    outputs.check(output, force)
    for one in entry or []:
        if "=" not in one:
            raise typer.BadParameter(
                f'expected NAME=P, not "{printable(one)}"', param_hint="--entry"
            )
    shares = {
        name.strip(): _chance(share)
        for name, _, share in (one.rpartition("=") for one in entry or [])
    }
    table = options.table_options(dice, entries, moves_per_turn, sheet, encoding)
    roads, starts = _roads_in(source, side, table, army)
    if not town:
        options.print_notes(
            source,
            (
                f"the target is not for {start}, the start of {group}; choose towns with --town"
                for group, start in starts.items()
                if start not in roads.starts
            ),
        )
    tuning = roads.tune(
        chance=chance,
        turn=turn,
        mean_moves=mean_moves,
        entries=shares or None,
        towns=town,
        within=within,
    )
    if markdown:
        text = (
            tuning.roads.to_markdown() + "\n" + "".join(f"- {line}\n" for line in tuning.summary())
        )
    else:
        text = str(tuning)
    if output:
        outputs.write(output, text, force)
    if json:
        options.print_json(
            {
                "met": tuning.met,
                "moved": tuning.moved,
                "reachable": tuning.reachable,
                "roads": tuning.roads.to_dict(),
                "towns": {name: odds.to_dict() for name, odds in tuning.odds.items()},
            }
        )
    elif output:
        say(*tuning.summary(), f"The table is in {output}")
    else:
        print_document(text)


def _roads_in(
    source: str,
    side: str | None,
    table: dict[str, Any],
    army: list[str] | None,
) -> tuple[eb.Roads, dict[str, str]]:
    """The table, and the town of each group that names its own."""
    if options.kind_with(source, table) == "roads":
        armies.refuse_unless_scenario("roads", army)
        if side:
            raise typer.BadParameter("a road table has no sides", param_hint="--side")
        return options.roads_from(source, table), {}
    scenario = options.scenario_from(source, army=army, **table)
    owner, roads = owner_and_roads(scenario, side, source)
    groups = scenario.to_dict()["sides"][scenario.sides.index(owner)].get("groups") or []
    return roads, {group["name"]: group["start"] for group in groups if group.get("start")}
