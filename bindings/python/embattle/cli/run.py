"""`embattle run`"""

import textwrap
from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle._console import record
from embattle._game.bots import DEFAULT_BOT
from embattle._io import files
from embattle._text import story
from embattle._text.terminal import say
from embattle._viewers import Viewer
from embattle.cli import armies, layouts, options, outputs, saves


def run(
    scenario: options.ScenarioArgument,
    seed: options.SeedOption = None,
    turns: Annotated[
        int,
        typer.Option(
            min=0, max=10_000, metavar="N", help="Turns of arrivals to play after the set-up."
        ),
    ] = 0,
    bot: Annotated[str, typer.Option(metavar="NAME", help="Who plays both sides.")] = DEFAULT_BOT,
    view: Annotated[
        str | None,
        typer.Option(
            metavar="VIEWER",
            help="Whose story and map: a side, umpire or public; else the umpire's, or yours if "
            "you are playing this save against a bot.",
        ),
    ] = None,
    svg: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Where the map goes, or - to print it alone; else here, named after the scenario.",
        ),
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write that viewer's briefing, as one web page."),
    ] = None,
    player: options.PlayerOption = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
    force: outputs.ForceOption = False,
    json: options.JsonOption = False,
) -> None:
    """Let bots set a scenario up, tell the story, and write the map.

    SCENARIO may also be a save, which is played on from where it stands.

    Example: embattle run portville --seed 7 --turns 4 --view Union
    """
    printed = [outputs.is_printed(svg), outputs.is_printed(html)]
    if sum(printed) + json > 1:
        raise typer.BadParameter("only one of the map, the briefing and JSON can be printed")
    game, view = _open(scenario, seed, encoding, view, layout, army)
    viewer = options.viewer_named(game.scenario, view)
    if player is not None:
        viewer, player = game.scenario._player(viewer, player)
    source = Path(scenario)
    path = svg or Path(record.named_after(record.namesake(source, game.scenario), ".svg", viewer))
    if not svg:
        record.check_map(path, source)
    elif files.real(svg) == files.real(source):
        raise typer.BadParameter("the map needs a file of its own", param_hint="--svg")
    if html and files.real(html) in (files.real(path), files.real(source)):
        raise typer.BadParameter("the briefing needs a file of its own", param_hint="--html")
    for output in (path, html):
        outputs.refuse_an_input(output, scenario, layout, army)
        outputs.check(output, force)
    stuck = None
    try:
        game.autoplay(bot=bot, turns=turns)
    except eb.RuleError as error:  # the story and the map show how the table came to be full
        stuck = error
    outputs.write(path, game.svg(viewer), force)
    if html:
        outputs.write(html, game.html(viewer, player=player), force)

    # The seed would give away every secret.
    shown_seed = str(game.seed) if viewer is eb.UMPIRE else None
    if json:
        options.print_json(
            {
                "scenario": game.scenario.name,
                "seed": shown_seed,
                "svg": str(path),
                "html": str(html) if html else None,
                "events": game.events(viewer),
                "view": game.view(viewer),
            }
        )
    elif not any(printed):
        say(game.scenario.name + (f" (seed {shown_seed})" if shown_seed else ""))
        if viewer is eb.UMPIRE:
            say(*textwrap.wrap(game.scenario.description, 100))
        say("", *story.tell(game.story(viewer)).split("\n"), "")
        if waiting := _waiting_lines(game, viewer):
            say("Ready, but with no room to come on:", *waiting, "")
        say(f"The map is in {path}")
        if html:
            say(f"The briefing is in {html}")
    if stuck:
        raise (
            stuck
            if viewer is eb.UMPIRE
            else eb.Error("a unit has no room; the umpire's view names it")
        )


def _waiting_lines(game: eb.Game, viewer: Viewer) -> list[str]:
    return [
        f"  {side}: {group}" + ("" if units == [group] else f" ({', '.join(units)})")
        for side, groups in game.waiting(viewer).items()
        for group, units in groups.items()
    ]


def _open(
    source: str,
    seed: int | None,
    encoding: str | None,
    view: str | None,
    layout: list[str] | None,
    army: list[str] | None,
) -> tuple[eb.Game, str]:
    """The game, and whose view it gets."""
    if options.kind_of(source, encoding) != "save":
        return eb.Game(
            options.scenario_from(source, encoding, layout, army, view), seed=seed
        ), view or "umpire"
    layouts.refuse_unless_scenario("save", layout)
    armies.refuse_unless_scenario("save", army)
    if seed is not None:
        raise typer.BadParameter("a save has its own seed", param_hint="--seed")
    return eb.Game.restore(Path(source)), view or saves.view_or_public(source)
