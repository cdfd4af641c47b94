"""`embattle play`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import embattle as eb
from embattle._game import DEFAULT_BOT
from embattle._table import solo
from embattle.cli import options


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
    encoding: options.EncodingOption = None,
) -> None:
    """Umpire a set-up and its reserves, for two people at one screen or one against a bot.

    The game is saved after every action, and the same command takes it up again, with your side
    and your bot. SCENARIO may also be a save. Type `help` in the game for its commands.

    Example: embattle play crossroads --side Crown
    """
    # The other subcommands should not wait for prompt_toolkit to load.
    from embattle._table.record import Record
    from embattle._table.screen import Screen
    from embattle._table.sitting import Sitting
    from embattle._table.umpire import Umpire

    if manual and seed is not None:
        raise typer.BadParameter("with --manual nothing is drawn or rolled", param_hint="--seed")
    game, path, resumed = _open(scenario, save, seed, manual, encoding)
    before = solo.recall(resumed) if resumed else None
    if before:
        side, bot = side or before.side, bot or before.bot
    player, bot = options.side_named(game.scenario, side) if side else None, bot or DEFAULT_BOT
    # A wrong name for the bot should stop us now, before any file is written.
    eb.Game(game.scenario, chance="manual").suggest(game.scenario.sides[0], bot=bot)
    record, screen = Record(path, svg), Screen()
    solo.remember(path, solo.Solo(player, bot) if player else None)

    if resumed and not player and screen.live:
        screen.clear()  # a game that was killed has left one side's secrets there
    screen.say(
        f"{game.scenario.name}: {' against '.join(game.scenario.sides)}.",
        f"You play {player}, and a bot plays the other side."
        if player
        else "Two people share the screen. To play against a bot, quit and add --side NAME.",
        f"Resuming {path}. For a new game, delete it or give another file with --save."
        if resumed
        else f"The game is saved in {path} after every action.",
        f"Open {record.map} in a browser, and reload it as you go. Places are X Y on its rulers.",
        "Type `help` for the commands, or `hint` for a move.",
        "",
    )
    Sitting(Umpire(game, bot, player), record, screen).play()
    again = ["embattle", "play", str(path)]
    again += ["--bot", bot] if bot != DEFAULT_BOT and not player else []
    again += ["--svg", str(svg)] if svg else []
    screen.say("", f"Saved. To go on: {shlex.join(again)}")


def _open(
    source: str, save: Path | None, seed: int | None, manual: bool, encoding: str | None
) -> tuple[eb.Game, Path, Path | None]:
    """The game, the file that it is kept in, and the save that it was opened from, if any."""
    if options.kind_of(source, encoding) == "save":
        path = save or Path(source)
        if path.exists() and not path.samefile(source):
            raise eb.InputError("this file exists; give --save a new one", file=str(path))
        resumed = Path(source)
        game = eb.Game.restore(resumed)
    else:
        scenario = options.scenario_from(source, encoding)
        path = save or Path(f"{Path(source).stem}.save.json")
        if not path.exists():
            return eb.Game(scenario, seed=seed, chance="manual" if manual else "seeded"), path, None
        resumed = path
        try:
            if not path.is_file():
                raise eb.InputError("it is not a file")
            game = eb.Game.restore(path)
        except eb.InputError as error:
            raise _in_the_way(path, f"this is not a save that opens ({error.cause})") from None
        if game.scenario.to_dict() != scenario.to_dict():
            raise _in_the_way(path, "this is a game of another scenario, or another version of it")
    if manual and game.chance != "manual":
        raise _in_the_way(path, "this game was begun without --manual")
    if seed is not None and (game.chance, game.seed) != ("seeded", seed):
        raise _in_the_way(path, "this game was not begun with that seed")
    return game, path, resumed


def _in_the_way(path: Path, cause: str) -> eb.InputError:
    return eb.InputError(f"{cause}; start the scenario with another --save", file=str(path))
