"""Finding the game that `embattle play` is to keep: a new one, or the one in its save."""

from pathlib import Path
from typing import NamedTuple

import embattle as eb
from embattle._console.record import Record, namesake
from embattle._console.shell import command_line
from embattle._io import pipes
from embattle._scenario.finding import locate
from embattle.cli import armies, layouts, options


class Opened(NamedTuple):
    game: eb.Game
    record: Record
    resumed: Path | None = None  # the save that the game came from
    revised: bool = False  # whether the bundled scenario differs from the one in that save


def open_game(
    source: str,
    save: Path | None,
    svg: Path | None,
    seed: int | None,
    manual: bool,
    encoding: str | None,
    layout: list[str] | None,
    army: list[str] | None,
    viewer: str,
) -> Opened:
    if options.kind_of(source, encoding) == "save":
        layouts.refuse_unless_scenario("save", layout)
        armies.refuse_unless_scenario("save", army)
        opened = _open_save(Path(source), save, svg)
    else:
        scenario = options.scenario_from(source, encoding, layout, army, viewer)
        record = Record(save or _usual_place(Path(source), scenario), svg)
        if not record.save.exists():
            return Opened(
                eb.Game(scenario, seed=seed, chance="manual" if manual else "seeded"), record
            )
        bundled = locate(source) != Path(source) and not (layout or army)
        opened = _take_up(scenario, record, bundled=bundled)
    if manual and opened.game.chance != "manual":
        raise _in_the_way(opened.record.save, "this game was begun without --manual")
    if seed is not None and (opened.game.chance, opened.game.seed) != ("seeded", seed):
        raise _in_the_way(opened.record.save, "this game was not begun with that seed")
    return opened


def _usual_place(source: Path, scenario: eb.Scenario) -> Path:
    return Path(f"{namesake(source, scenario).stem}.save.json")


def _open_save(source: Path, save: Path | None, svg: Path | None) -> Opened:
    if not save and pipes.is_pipe(source):
        save = _usual_place(source, eb.Game.restore(source).scenario)
    record = Record(save or source, svg)
    if record.save.exists() and not (record.save.is_file() and record.save.samefile(source)):
        raise eb.InputError("this file exists; give --save a new one", file=str(record.save))
    return Opened(eb.Game.restore(source), record, source)


def _take_up(scenario: eb.Scenario, record: Record, *, bundled: bool) -> Opened:
    """The game of that scenario which is already in the save.

    Whoever edits his own file may expect the edit to count, so he is stopped. A bundled scenario
    changes with a new release, which must not cost anyone a game.
    """
    try:
        if not record.save.is_file():
            raise eb.InputError("it is not a file")
        game = eb.Game.restore(record.save)
    except eb.InputError as error:
        raise _in_the_way(record.save, f"this is not a save that opens ({error.cause})") from None
    revised = game.scenario.to_dict() != scenario.to_dict()
    alike = (game.scenario.name, game.scenario.sides) == (scenario.name, scenario.sides)
    if revised and not (bundled and alike):
        raise _in_the_way(
            record.save,
            "this is a game of another scenario, or another version of it, or of other lists; "
            "go on with it by " + command_line(["embattle", "play", record.save]),
            "or start",
        )
    return Opened(game, record, record.save, revised)


def _in_the_way(path: Path, cause: str, start: str = "start") -> eb.InputError:
    return eb.InputError(f"{cause}; {start} the scenario with another --save", file=str(path))
