"""One sitting at the table: the loop of telling, asking and obeying."""

import contextlib
from collections import Counter

from embattle import _arguments
from embattle._errors import Error, InputError
from embattle._table import asking, reading, reports, room
from embattle._table.commands import COMMANDS, help_lines, meant_by
from embattle._table.names import either, find, matching, words_of
from embattle._table.record import Record
from embattle._table.screen import Screen
from embattle._table.seat import Seat
from embattle._table.umpire import Umpire
from embattle._viewers import PUBLIC, Viewer

_MOST_NEWS = 14
_FOR_BOTH = ("card", "roll", "undo", "look", "rules", "story", "help", "quit")
_REPORTS = ("help", "hint", "where", "look", "rules", "story", "odds", "map", "briefing")


class Sitting:
    def __init__(self, umpire: Umpire, record: Record, screen: Screen) -> None:
        self._umpire, self._record, self._screen = umpire, record, screen
        self._game = umpire.game
        self._showing: Viewer = umpire.player or PUBLIC  # whose secrets are on the screen
        self._mapped = self._showing
        self._wanted: Viewer = PUBLIC
        self._told = Counter[Viewer]()
        self._last_sat: dict[Viewer, int] = {}
        self._notices: list[str] = []
        self._pending = ""

    def play(self) -> None:
        """Until the players quit, or the input ends."""
        try:
            with contextlib.suppress(EOFError, KeyboardInterrupt):
                while True:
                    self._umpire.let_bots_play()
                    self._record.keep(self._game)
                    seat = self._seat()
                    self._tell(seat)
                    while not self._obey(seat, self._line(seat)):
                        pass
                    self._record.keep(self._game)
            self._record.keep(self._game)  # Ctrl-C may have come between an action and its save
        finally:
            self._hide()

    def _hide(self) -> None:
        if not self._umpire.player and self._showing is not PUBLIC:
            self._showing = self._mapped = PUBLIC
            self._screen.clear()
            self._record.draw(self._game, PUBLIC)

    def _seat(self) -> Seat:
        """The seat that the game needs. A side's secrets wait until it has the screen alone."""
        seat = self._umpire.seat(self._wanted)
        if seat.viewer != self._showing:
            self._hide()
        self._record.draw(self._game, self._mapped)
        if seat.side is None or seat.viewer == self._showing:
            return seat
        self._wanted = seat.viewer
        return Seat(self._game, PUBLIC, {"side": seat.side, "do": ["wait"]})

    def _tell(self, seat: Seat) -> None:
        self._screen.say(*self._notices)
        self._notices.clear()
        self._news(seat.viewer, self._told[seat.viewer], _MOST_NEWS)
        if seat.asked == "wait":
            self._screen.headline(f"Pass the screen to {seat.prompt['side']}.")
            if self._game.events(PUBLIC):
                self._screen.say("  A slip? `undo` takes back the last action.")
            return
        headline, *choices = asking.question(seat)
        self._screen.headline(headline)
        self._screen.say(*choices)
        if seat.in_battle and seat.asked in ("", "place"):
            turn = self._last_sat[seat.viewer] = seat.view["turn"]
            # Each side is sent for in every turn, so that being sent for tells the other nothing.
            if self._umpire.player or self._last_sat.get(seat.enemy) == turn or not turn:
                self._screen.say(f"  Then `next` starts turn {turn + 1}.")
            else:
                self._screen.say(f"  Then `pass`: {seat.enemy} must see this turn's news too.")

    def _news(self, viewer: Viewer, skip: int, most: int | None) -> None:
        self._told[viewer] = len(self._game.events(viewer))
        lines: list[str] = []
        for chapter in self._game.story(viewer, skip=skip):
            if not chapter["continued"]:
                lines.append(chapter["heading"])
            lines += [f"  {sentence}" for sentence in chapter["sentences"]]
        if most and len(lines) > most:
            lines[:-most] = ["(`story` tells what came before.)"]
        self._screen.say(*lines)

    def _line(self, seat: Seat) -> str:
        line, self._pending = self._pending, ""
        label = "Enter when the other looks away" if seat.asked == "wait" else seat.side or "Both"
        return line or self._screen.ask(f"{label}> ", seat)

    def _obey(self, seat: Seat, line: str) -> bool:
        """Whether the game or the seat has changed."""
        if seat.asked == "wait" and not self._stays_behind_the_curtain(line):
            self._showing, self._pending = self._wanted, line
            self._screen.clear()
            self._screen.say(f"The public map is {self._record.map}. Stuck? `hint` or `help`.")
            return True
        try:
            return bool(line) and self._run(seat, *_command(seat, line))
        except Error as error:
            self._screen.say(error.cause if isinstance(error, InputError) else str(error))
            return False

    def _stays_behind_the_curtain(self, line: str) -> bool:
        # A script has nobody to look away, so it may leave the empty lines out.
        return bool(line) and (self._screen.live or meant_by(line.split()[0]) == ["quit"])

    def _run(self, seat: Seat, command: str, text: str) -> bool:
        umpire, side, option = self._umpire, str(seat.side), text.lower()
        if seat.side is None and command not in _FOR_BOTH:
            due = "Press Enter" if seat.asked == "wait" else f"Type the {seat.asked}"
            raise InputError(
                f"{due} first. Until then there is: undo, look, rules, story, help, quit."
            )
        if command in ("hint", "auto") and seat.asked in ("card", "roll"):
            raise InputError(f"This game uses your own cards and dice: type the {seat.asked}.")
        match command:
            case "quit":
                raise EOFError
            case "auto" | "undo" if not COMMANDS[command].takes.startswith(f"[{option}"):
                raise InputError(f"Type it as: {COMMANDS[command].usage}")
            case "auto" if not option:
                umpire.take(seat, {**umpire.hint(side), "side": side})
            case "auto" if seat.in_battle:
                umpire.play_for(side)
            case "auto":
                umpire.handed_to_bot.add(side)
            case "undo":
                self._undo(seat, anyway=bool(option))
            case "pass" | "done" if command == "pass" or seat.in_battle:
                self._pass(seat)
            case "done" if option == "anyway":
                umpire.end_step_for(side)
            case "spot" if area := reading.read_area(text):
                umpire.spot_near(seat.enemy, *area)
                self._note_if_nothing_new(seat, "Nothing is concealed there.")
            case _ if command in _REPORTS:
                self._report(seat, command, text)
                return False
            case _:
                umpire.take(seat, room.nudged(seat, reading.read(seat, command, text)))
                if command in ("fire", "spot"):
                    self._note_if_nothing_new(seat, "Noted. It was already in plain view.")
        return True

    def _note_if_nothing_new(self, seat: Seat, notice: str) -> None:
        if not self._game.events(seat.viewer, skip=self._told[seat.viewer]):
            self._notices.append(notice)

    def _undo(self, seat: Seat, *, anyway: bool) -> None:
        before = self._game.clone()
        self._umpire.undo(seat, anyway=anyway)
        for viewer in self._told:
            self._told[viewer] = min(self._told[viewer], len(self._game.events(viewer)))
        undone = before.story(seat.viewer, skip=len(self._game.events(seat.viewer)))
        gone = [sentence for chapter in undone for sentence in chapter["sentences"]]
        # Said now, and not as a notice, since the screen may be about to change hands.
        self._screen.say(f"Taken back. {gone[0]}" if gone else "Taken back.")

    def _pass(self, seat: Seat) -> None:
        if self._umpire.player:
            raise InputError(f"The bot plays {seat.enemy} by itself. In battle, `next` goes on.")
        if self._umpire.seat(seat.enemy).viewer != seat.enemy:
            raise InputError(
                f"The game is waiting on {seat.side}. `auto` makes the choice for you."
            )
        self._wanted = seat.enemy

    def _report(self, seat: Seat, command: str, text: str) -> None:
        say, words = self._screen.say, words_of(text)
        match command:
            case "help" if words and (names := meant_by(words[0])):
                say(*(f"{COMMANDS[name].usage}: {COMMANDS[name].does}" for name in names))
            case "help":
                say(*help_lines())
            case "hint":
                line = reading.written(self._umpire.hint(str(seat.side)))
                self._screen.remember(seat.viewer, line)
                say(f"Hint: {line}", "  `auto` plays it, and Up lets you change it.")
            case "where":
                if seat.asked == "lay":
                    say(f"It must be {seat.prompt.get('where') or 'on the table'}.")
                    return
                units = seat.offered if seat.asked in ("place", "move") else []
                chosen = [find("unit", words, units, seat.units)] if words or not units else units
                say(*(room.described(seat, unit) for unit in chosen))
            case "look":
                say(*(reports.models(seat, words) if words else reports.look(seat)))
            case "rules":
                explanation = self._game.scenario.explain(seat.viewer, player=_player(seat, words))
                say(*explanation._lines(self._screen.width))
            case "story":
                self._news(seat.viewer, 0, None)
            case "odds":
                say(*reports.odds(seat))
            case "briefing":
                path = self._record.brief(self._game, str(seat.side), _player(seat, words))
                say(f"Your briefing is in {path}")
                if not self._umpire.player:
                    say("  It holds your secrets, and stays until you delete it.")
            case "map":
                self._mapped = seat.viewer
                self._record.draw(self._game, seat.viewer)
                say(f"{self._record.map} now shows all that {seat.side} may know.")
                if not self._umpire.player:
                    say("  It turns public when you hand over. Close it or reload it then.")


def _player(seat: Seat, words: list[str]) -> str | None:
    sides = seat.game.scenario.explain(seat.viewer).sides.values()
    players = [player.name for side in sides for player in side.players]
    return find("player", words, players) if words and players else None


def _opens_with_a_name(seat: Seat, line: str) -> bool:
    """As "B Company 30 8" does, which is no blind for "Company"."""
    typed = words_of(line.casefold())[:2]
    for name in seat.offered or seat.layable or seat.prompt.get("groups", []):
        first, *rest = words_of(name.casefold()) or [""]
        if typed[:1] == [first] and (
            matching(typed, [name]) or (not rest and typed[1][0] in "0123456789")
        ):
            return True
    return False


def _command(seat: Seat, line: str) -> tuple[str, str]:
    """The command and the rest. The open question may be answered without its command."""
    word, rest = [*line.split(maxsplit=1), ""][:2]
    meant = meant_by(word)
    prompt = seat.prompt
    choices = [*prompt.get("edges", []), *prompt.get("sites", []), *prompt.get("choices", [])]
    if seat.asked == "move" and word.lower() == "blind":  # its name, and not the command
        return "move", line
    # "as" is the ace of spades and "s" the south edge, before either is a command cut short.
    answers = word.lower() not in COMMANDS and (
        matching([word], choices)
        or (seat.asked == "card" and word.lower() == "as")
        or _opens_with_a_name(seat, line)
    )
    if len(meant) == 1 and not answers:
        return meant[0], rest
    names = [*seat.units, *seat.groups, *seat.layable]
    if seat.asked not in ("", "wait") and (
        answers
        or (not meant and (word[0] in "0123456789(" or matching(words_of(word), names)))
        or (not meant and seat.asked == "card" and len(word) <= 3)
    ):
        return meant_by(seat.asked)[0], line
    if meant:
        raise InputError(f'"{word}" could be {either(meant)}.')
    if word.lower() == "save":
        raise InputError("The game is saved after every action.")
    unknown = _arguments.unknown("command", word, COMMANDS)
    raise InputError(f"U{unknown[1:]}{'' if unknown[-1] == '?' else '.'} `help` lists them.")
