"""`embattle play`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle._console import solo
from embattle._console.record import Record
from embattle._console.shell import command_line
from embattle._game.bots import DEFAULT_BOT
from embattle._io import pipes
from embattle._text.terminal import say
from embattle.cli import armies, layouts, options, outputs, resuming


def play(
    scenario: options.ScenarioArgument,
    side: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Play this side against a bot; else two people play."),
    ] = None,
    manual: Annotated[
        bool, typer.Option("--manual", help="Ask for the players' own cards and dice.")
    ] = False,
    seed: options.SeedOption = None,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help=f"Who gives hints, and plays against --side; else {DEFAULT_BOT}."
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Where the game is kept; else here, named after the scenario."
        ),
    ] = None,
    svg: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where the map goes; else beside the save.")
    ] = None,
    army: armies.ArmyOption = None,
    layout: layouts.LayoutOption = None,
    encoding: options.EncodingOption = None,
) -> None:
    """Umpire a set-up and its reserves, for two people at one screen or one against a bot.

    The game is saved after every action, and the same command takes it up again, with your side
    and your bot. SCENARIO may also be a save. Type `help` in the game for its commands.

    Example: embattle play crossroads --side Crown
    """
    # The other subcommands should not wait for prompt_toolkit to load.
    from embattle._console.screen import Screen
    from embattle._console.session import Session
    from embattle._umpire import Umpire

    if manual and seed is not None:
        raise typer.BadParameter("with --manual nothing is drawn or rolled", param_hint="--seed")
    # A terminal goes on after a pasted list, but a pipe ends with it.
    piped = any(one.endswith("=-") for one in army or ()) and not sys.stdin.isatty()
    if (
        piped
        or scenario == pipes.STANDARD_INPUT
        or outputs.is_printed(save)
        or outputs.is_printed(svg)
    ):
        raise typer.BadParameter(
            "the game itself uses the input and the output, so give a file, not -"
        )
    game, record, resumed, revised = resuming.open_game(
        scenario, save, svg, seed, manual, encoding, layout, army, side or "public"
    )
    before = solo.recall(resumed) if resumed else None
    if before:
        side, bot = side or before.side, bot or before.bot
    player, bot = options.side_named(game.scenario, side) if side else None, bot or DEFAULT_BOT
    # A wrong name for the bot should stop us now, before any file is written.
    eb.Game(game.scenario, chance="manual").suggest(game.scenario.sides[0], bot=bot)
    solo.recall(record.save)  # and so should another's file in the place of the note

    with record.locked():
        solo.remember(record.save, solo.Solo(player, bot) if player else None)
        screen = Screen()
        if resumed and not player and screen.live:
            screen.clear()  # a game that was killed has left one side's secrets there
        screen.say(*_greeting(game, player, record, resumed=bool(resumed)))
        if revised:
            screen.say(
                f"The bundled {scenario} differs from the scenario in this save, "
                "as it does if the game was begun with --army or --layout. "
                "The game goes on under the save's.",
                "",
            )
        Session(Umpire(game, bot, player), record, screen).play()
    again: list[str | Path] = ["embattle", "play", record.save]
    again += ["--bot", bot] if bot != DEFAULT_BOT and not player else []
    again += ["--svg", svg] if svg else []
    say("", f"Saved. To go on: {command_line(again)}")  # on one line, however long, to be pasted


def _greeting(game: eb.Game, player: str | None, record: Record, *, resumed: bool) -> list[str]:
    return [
        f"{game.scenario.name}: {' against '.join(game.scenario.sides)}.",
        *game.scenario.explain(eb.PUBLIC).briefing.strip().splitlines(),
        f"You play {player}, and a bot plays the other side."
        if player
        else "Two people share the screen. To play against a bot, quit and add --side NAME.",
        f"Resuming {record.save}. For a new game, delete it or give another file with --save."
        if resumed
        else f"The game is saved in {record.save} after every action.",
        f"Open {record.map} in a browser, and reload it as you go. Places are X Y on its rulers.",
        "Type `help` for the commands, `rules` for the procedure, or `hint` for a move.",
        "",
    ]
