"""`embattle odds`"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle._errors import notebook_extra
from embattle._odds import plot_together
from embattle._text.tables import percent
from embattle._text.terminal import say
from embattle.cli import armies, layouts, options, outputs, saves
from embattle.cli.scenario_roads import owner_and_roads
from embattle.cli.tables import print_table


def odds(
    source: Annotated[
        str, options.source_argument("SCENARIO", "A scenario, a road table or a save.")
    ],
    turns: Annotated[
        int, typer.Option(min=1, max=10_000, metavar="N", help="How many turns to list.")
    ] = 8,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Only this side.")] = None,
    view: Annotated[
        str | None,
        typer.Option(
            metavar="VIEWER",
            help="Who is asking: a side or umpire; else the umpire, or you if you are playing "
            "this save against a bot.",
        ),
    ] = None,
    reserve: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GROUP", help="A group that --side holds back, where it may choose. Repeat it."
        ),
    ] = None,
    way: Annotated[
        list[str] | None,
        typer.Option(metavar="GROUP=WAY", help="Suppose that --side gives this order. Repeat it."),
    ] = None,
    role: options.RoleOption = None,
    option: options.OptionOption = None,
    town: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Give the road table's odds from this town. Repeat it."),
    ] = None,
    dice: options.DiceOption = None,
    entries: options.EntriesOption = None,
    moves_per_turn: options.MovesOption = None,
    sheet: options.SheetOption = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    plot: options.PlotOption = None,
    force: outputs.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Print the exact odds of when and where reserves arrive.

    Example: embattle odds portville --turns 6
    """
    table = options.table_options(dice, entries, moves_per_turn, sheet, encoding)
    kind = options.kind_with(source, table)
    layouts.refuse_unless_scenario(kind, layout)
    armies.refuse_unless_scenario(kind, army)
    outputs.check(plot, force)
    ways, roles, values = (
        options.pairs(way, "--way"),
        options.pairs(role, "--role"),
        options.pairs(option, "--option"),
    )
    if (way or role or option) and (town or kind in ("roads", "save")):
        hint = "--way" if way else "--role" if role else "--option"
        raise typer.BadParameter("it is only for the reserves of a scenario", param_hint=hint)
    if kind == "roads":
        if side or reserve or view:
            hint = "--view" if view else "--side"
            raise typer.BadParameter("a road table has no sides", param_hint=hint)
        roads = options.roads_from(source, table)
        _report_journeys(roads, town or roads.starts, turns, plot, json)
        return

    if town and reserve:
        raise typer.BadParameter("a journey from --town is any group's", param_hint="--reserve")
    game = eb.Game.restore(Path(source)) if kind == "save" else None
    scenario = (
        game.scenario if game else options.scenario_from(source, encoding, layout, army, view)
    )
    view = view or (saves.default_view(source) if game else "umpire")
    if view is None:
        raise typer.BadParameter(
            "a save from a pipe does not say who is playing it; give your side, or umpire",
            param_hint="--view",
        )
    viewer = options.viewer_named(scenario, view)
    side = _side_open_to(viewer, options.side_named(scenario, side) if side else None)
    if (reserve or way) and not side:
        raise typer.BadParameter(
            "say whose with --side", param_hint="--way" if way else "--reserve"
        )
    if town:
        _report_journeys(owner_and_roads(scenario, side, source)[1], town, turns, plot, json)
        return
    sides = [
        game.odds(viewer, side=name, turns=turns, reserves=reserve)
        if game
        else scenario.odds(
            name, turns=turns, reserves=reserve, ways=ways, roles=roles, options=values
        )
        for name in ([side] if side else scenario.sides)
    ]
    _plot(sides, plot)
    if json:
        options.print_json({"sides": {one.side: one.to_dict() for one in sides}})
    else:
        for one in sides:
            _print_side(one)


def _side_open_to(viewer: eb.Viewer, side: str | None) -> str | None:
    """The side to report on, or None for both. Its reserves and its roads are its own secret."""
    if viewer is eb.UMPIRE:
        return side
    if not isinstance(viewer, str):
        raise typer.BadParameter("only a side or the umpire knows any odds", param_hint="--view")
    if side not in (None, viewer):
        raise eb.InputError(f"{viewer} may not know the odds of {side}; --view umpire shows them")
    return viewer


def _report_journeys(
    roads: eb.Roads, towns: Sequence[str], turns: int, plot: Path | None, json: bool
) -> None:
    journeys = [roads.odds(name, turns=turns) for name in dict.fromkeys(towns)]
    _plot(journeys, plot)
    if json:
        options.print_json({"towns": {one.town: one.to_dict() for one in journeys}})
    else:
        _print_journeys(journeys)


def _plot(odds: Sequence[eb.RoadOdds | eb.ReserveOdds], path: Path | None) -> None:
    if path:
        with notebook_extra():
            from embattle._plots import style
        style.save(plot_together(odds), path)


def _print_by_turn(title: str, rows: Mapping[str, Sequence[str]]) -> None:
    turns = len(next(iter(rows.values())))
    header = ["Turn", *(str(turn + 1) for turn in range(turns))]
    print_table(title, header, ([name, *cells] for name, cells in rows.items()))


def _spread(mean: float | None, deviation: float | None) -> str:
    return "?" if mean is None else f"{mean:.2f} ± {deviation:.2f}"


def _print_journeys(journeys: Sequence[eb.RoadOdds]) -> None:
    roads = journeys[0].roads
    _print_by_turn(
        f"Chance of having reached an entry ({roads.dice}, {roads.moves_per_turn} moves a turn)",
        {one.town: [percent(chance) for chance in one.by_turn] for one in journeys},
    )
    print_table(
        "Where a journey ends, and how long it takes",
        ["From", *roads.entries, "Moves ± sd", "Half by turn", "90% by turn"],
        (
            [
                one.town,
                *map(percent, one.entries.values()),
                _spread(one.mean_moves, one.sd_moves),
                str(one.percentiles[50]),
                str(one.percentiles[90]),
            ]
            for one in journeys
        ),
    )


def _print_side(odds: eb.ReserveOdds) -> None:
    if not odds.groups:
        say(f"{odds.side}: no reserves.", "")
        return
    rows = {name: [percent(chance) for chance in one.by_turn] for name, one in odds.groups.items()}
    rows["(all of them)"] = [percent(counts[-1]) for counts in odds.count_by_turn]
    rows["(points in play)"] = [f"{points:.1f}" for points in odds.points_by_turn]
    _print_by_turn(f"{odds.side}: chance of being ready", rows)
    entries = list(dict.fromkeys(entry for one in odds.groups.values() for entry in one.entries))
    print_table(
        f"{odds.side}: where and when each comes",
        ["Group", *entries, "Never", "Turn ± sd", "90% by", "First or tied"],
        (
            [
                name,
                *(percent(one.entries.get(entry, 0)) for entry in entries),
                percent(one.never),
                "-" if one.never == 1 else _spread(one.mean_turn, one.sd_turn),
                str(one.percentiles[90] or "-"),
                percent(one.first),
            ]
            for name, one in odds.groups.items()
        ),
    )
