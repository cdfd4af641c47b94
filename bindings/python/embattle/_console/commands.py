"""The commands that a player may type, with their help."""

from collections.abc import Iterator
from typing import NamedTuple


class Command(NamedTuple):
    word: str
    takes: str
    does: str

    @property
    def usage(self) -> str:
        return f"{self.word} {self.takes}".strip()


SECTIONS = {
    "Setting up": [
        Command("edge", "EDGE", "choose your edge"),
        Command("choose", "CHOICE", "take a role, or set an option"),
        Command("orders", "[GROUP, ...] [flank left|right]", "hold these back, or none"),
        Command("place", "UNIT X Y [facing N] [hidden|dug]", "put a unit down, or bring it on"),
        Command("lay", "PIECE X Y [facing N]", "lay an objective, terrain or a token"),
        Command("blind", "GROUP X Y [facing N]", "put a group down as a blind"),
        Command("dummy", "X Y [facing N]", "put an empty blind down"),
        Command("done", "[anyway]", "end your round or your part in a step"),
        Command("objective", "SITE [X Y | UNIT]", "lay the objective card"),
        Command("aside", "UNIT", "go on without a unit that has no room"),
        Command("card", "CARD", "the card you drew: QC, 10H, LJ"),
        Command("roll", "N ...", "the totals you rolled"),
    ],
    "In battle": [
        Command("next", "", "start the next turn"),
        Command("release", "GROUP", "say which group a die releases"),
        Command("call", "GROUP [after N]", "call for a group, ready in N turns"),
        Command("move", "UNIT X Y [facing N]", "move a unit or a blind; also in set-up"),
        Command("fire", "UNIT", "it fires, and so is revealed"),
        Command("spot", "UNIT | X Y within N", "it is spotted, or every enemy near there"),
        Command("remove", "UNIT [models N ...]", "take it off, or those models; or a piece"),
        Command("capture", "NUMBER [by SIDE]", "take an objective"),
    ],
    "At any time": [
        Command("hint", "", "what the bot would do"),
        Command("auto", "[all]", "do that; or let it finish your placing"),
        Command("undo", "[anyway]", "take back your action; or anyone's"),
        Command("where", "[UNIT]", "where a unit may be placed or moved"),
        Command("look", "[UNIT]", "all on the table; or a unit's models"),
        Command("rules", "[PLAYER]", "the steps of this set-up, and your orders"),
        Command("story", "", "all that has happened"),
        Command("odds", "", "when your reserves will come"),
        Command("map", "", "draw your secrets on the map, for now"),
        Command("briefing", "[PLAYER]", "write your briefing, to print"),
        Command("pass", "", "hand the screen to the other side"),
        Command("help", "[COMMAND]", "this list"),
        Command("quit", "", "stop; the game is already saved"),
    ],
}
COMMANDS = {command.word: command for section in SECTIONS.values() for command in section}

MORE_ORDERS = "`orders` also takes: GROUP by WAY [note TAG], LEADER joins UNIT, UNIT in TRANSPORT"

# The verbs of the library are commands too.
ALIASES = {
    "choose_edge": "edge",
    "place_objective": "objective",
    "next_turn": "next",
    "set_aside": "aside",
    "p": "place",
    "b": "blind",
    "l": "look",
    "m": "move",
    "status": "look",
    "explain": "rules",
    "?": "help",
    "exit": "quit",
}


def meant_by(word: str) -> list[str]:
    """The commands that a word is, or else that it begins."""
    word = ALIASES.get(word.lower(), word.lower())
    return [word] if word in COMMANDS else [name for name in COMMANDS if name.startswith(word)]


def help_lines() -> Iterator[str]:
    width = max(len(command.usage) for command in COMMANDS.values())
    for title, section in SECTIONS.items():
        yield title
        yield from (f" {command.usage:{width}} {command.does}" for command in section)
    yield "X Y is a base's centre: east, then north, from the south-west corner."
    yield "A facing is in degrees clockwise from north, or north, ne, east and so on."
    yield "A unit of many models stands as a block about X Y. To `place` or `move`"
    yield "each by itself, type `models X Y, X Y, ...` instead."
    yield MORE_ORDERS
    yield "Where a turn may be a whole group, end its first `place` with `whole`."
    yield "`done anyway` leaves a step that cannot be finished, as an umpire may."
    yield "Commands and names may be cut short. Tab completes, and Up recalls."
