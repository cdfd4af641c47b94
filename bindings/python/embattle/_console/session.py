"""The loop of telling, asking and obeying."""

import contextlib
from collections import Counter

from embattle import _arguments
from embattle._console import asking, reading, reports, room
from embattle._console.commands import COMMANDS, MORE_ORDERS, help_lines, meant_by
from embattle._console.names import either, find, matching, words_of
from embattle._console.record import Record
from embattle._console.screen import Screen
from embattle._errors import Error, InputError
from embattle._umpire import Umpire
from embattle._umpire.viewpoint import Viewpoint
from embattle._viewers import PUBLIC, Viewer

_MOST_NEWS = 14
_FOR_BOTH = ("card", "roll", "undo", "look", "rules", "story", "help", "quit")
_REPORTS = ("help", "hint", "where", "look", "rules", "story", "odds", "map", "briefing")


class Session:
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
                    viewpoint = self._viewpoint()
                    self._tell(viewpoint)
                    while not self._obey(viewpoint, self._line(viewpoint)):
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

    def _viewpoint(self) -> Viewpoint:
        """The one that the game needs. A side's secrets wait until it has the screen alone."""
        viewpoint = self._umpire.viewpoint(self._wanted)
        if viewpoint.viewer != self._showing:
            self._hide()
        self._record.draw(self._game, self._mapped)
        if viewpoint.side is None or viewpoint.viewer == self._showing:
            return viewpoint
        self._wanted = viewpoint.viewer
        return Viewpoint(self._game, PUBLIC, {"side": viewpoint.side, "do": ["wait"]})

    def _tell(self, viewpoint: Viewpoint) -> None:
        self._screen.say(*self._notices)
        self._notices.clear()
        self._news(viewpoint.viewer, self._told[viewpoint.viewer], _MOST_NEWS)
        if viewpoint.asked == "wait":
            self._screen.headline(f"Pass the screen to {viewpoint.prompt['side']}.")
            if self._game.events(PUBLIC):
                self._screen.say("  A slip? `undo` takes back the last action.")
            return
        headline, *choices = asking.question(viewpoint)
        self._screen.headline(headline)
        self._screen.say(*choices)
        if viewpoint.in_battle and viewpoint.asked in ("", "place"):
            turn = self._last_sat[viewpoint.viewer] = viewpoint.view["turn"]
            # Each side is sent for in every turn, so that being sent for tells the other nothing.
            if self._umpire.player or self._last_sat.get(viewpoint.enemy) == turn or not turn:
                self._screen.say(f"  Then `next` starts turn {turn + 1}.")
            else:
                self._screen.say(f"  Then `pass`: {viewpoint.enemy} must see this turn's news too.")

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

    def _line(self, viewpoint: Viewpoint) -> str:
        line, self._pending = self._pending, ""
        label = (
            "Enter when the other looks away"
            if viewpoint.asked == "wait"
            else viewpoint.side or "Both"
        )
        return line or self._screen.ask(f"{label}> ", viewpoint)

    def _obey(self, viewpoint: Viewpoint, line: str) -> bool:
        """Whether the game or the viewpoint has changed."""
        if viewpoint.asked == "wait" and not self._stays_behind_the_curtain(line):
            self._showing, self._pending = self._wanted, line
            self._screen.clear()
            self._screen.say(f"The public map is {self._record.map}. Stuck? `hint` or `help`.")
            return True
        try:
            return bool(line) and self._run(viewpoint, *_command(viewpoint, line))
        except Error as error:
            self._screen.say(error.cause if isinstance(error, InputError) else str(error))
            return False

    def _stays_behind_the_curtain(self, line: str) -> bool:
        # A script has nobody to look away, so it may leave the empty lines out.
        return bool(line) and (self._screen.live or meant_by(line.split()[0]) == ["quit"])

    def _run(self, viewpoint: Viewpoint, command: str, text: str) -> bool:
        umpire, side, option = self._umpire, str(viewpoint.side), text.lower()
        if viewpoint.side is None and command not in _FOR_BOTH:
            due = "Press Enter" if viewpoint.asked == "wait" else f"Type the {viewpoint.asked}"
            raise InputError(
                f"{due} first. Until then there is: undo, look, rules, story, help, quit."
            )
        if command in ("hint", "auto") and viewpoint.asked in ("card", "roll"):
            raise InputError(f"This game uses your own cards and dice: type the {viewpoint.asked}.")
        match command:
            case "quit":
                raise EOFError
            case "auto" | "undo" if not COMMANDS[command].takes.startswith(f"[{option}"):
                raise InputError(f"Type it as: {COMMANDS[command].usage}")
            case "auto" if not option:
                umpire.take(viewpoint, {**umpire.hint(side), "side": side})
            case "auto" if viewpoint.in_battle:
                umpire.play_for(side)
            case "auto":
                umpire.handed_to_bot.add(side)
            case "undo":
                self._undo(viewpoint, anyway=bool(option))
            case "pass" | "done" if command == "pass" or viewpoint.in_battle:
                self._pass(viewpoint)
            case "done" if option == "anyway":
                umpire.end_step_for(side)
            case "spot" if area := reading.read_area(text):
                umpire.spot_near(viewpoint.enemy, *area)
                self._note_if_nothing_new(viewpoint, "Nothing is concealed there.")
            case _ if command in _REPORTS:
                self._report(viewpoint, command, text)
                return False
            case _:
                umpire.take(
                    viewpoint, room.nudged(viewpoint, reading.read(viewpoint, command, text))
                )
                if command in ("fire", "spot"):
                    self._note_if_nothing_new(viewpoint, "Noted. It was already in plain view.")
        return True

    def _note_if_nothing_new(self, viewpoint: Viewpoint, notice: str) -> None:
        if not self._game.events(viewpoint.viewer, skip=self._told[viewpoint.viewer]):
            self._notices.append(notice)

    def _undo(self, viewpoint: Viewpoint, *, anyway: bool) -> None:
        before = self._game.clone()
        self._umpire.undo(viewpoint, anyway=anyway)
        for viewer in self._told:
            self._told[viewer] = min(self._told[viewer], len(self._game.events(viewer)))
        undone = before.story(viewpoint.viewer, skip=len(self._game.events(viewpoint.viewer)))
        gone = [sentence for chapter in undone for sentence in chapter["sentences"]]
        # Said now, and not as a notice, since the screen may be about to change hands.
        self._screen.say(f"Taken back. {gone[0]}" if gone else "Taken back.")

    def _pass(self, viewpoint: Viewpoint) -> None:
        if self._umpire.player:
            raise InputError(
                f"The bot plays {viewpoint.enemy} by itself. In battle, `next` goes on."
            )
        if self._umpire.viewpoint(viewpoint.enemy).viewer != viewpoint.enemy:
            raise InputError(
                f"The game is waiting on {viewpoint.side}. `auto` makes the choice for you."
            )
        self._wanted = viewpoint.enemy

    def _report(self, viewpoint: Viewpoint, command: str, text: str) -> None:
        say, words = self._screen.say, words_of(text)
        match command:
            case "help" if words and (names := meant_by(words[0])):
                say(*(f"{COMMANDS[name].usage}: {COMMANDS[name].does}" for name in names))
                say(*[MORE_ORDERS] * ("orders" in names))
            case "help":
                say(*help_lines())
            case "hint":
                line = reading.written(self._umpire.hint(str(viewpoint.side)))
                self._screen.remember(viewpoint.viewer, line)
                say(f"Hint: {line}", "  `auto` plays it, and Up lets you change it.")
            case "where":
                if viewpoint.asked == "lay":
                    say(f"It must be {viewpoint.prompt.get('where') or 'on the table'}.")
                    return
                units = viewpoint.offered if viewpoint.asked in ("place", "move") else []
                chosen = (
                    [find("unit", words, units, viewpoint.units)] if words or not units else units
                )
                say(*(room.described(viewpoint, unit) for unit in chosen))
            case "look":
                say(*(reports.models(viewpoint, words) if words else reports.look(viewpoint)))
            case "rules":
                explanation = self._game.scenario.explain(
                    viewpoint.viewer, player=_player(viewpoint, words)
                )
                say(*explanation._lines(self._screen.width))
            case "story":
                self._news(viewpoint.viewer, 0, None)
            case "odds":
                say(*reports.odds(viewpoint))
            case "briefing":
                path = self._record.brief(
                    self._game, str(viewpoint.side), _player(viewpoint, words)
                )
                say(f"Your briefing is in {path}")
                if not self._umpire.player:
                    say("  It holds your secrets, and stays until you delete it.")
            case "map":
                self._mapped = viewpoint.viewer
                self._record.draw(self._game, viewpoint.viewer)
                say(f"{self._record.map} now shows all that {viewpoint.side} may know.")
                if not self._umpire.player:
                    say("  It turns public when you hand over. Close it or reload it then.")


def _player(viewpoint: Viewpoint, words: list[str]) -> str | None:
    sides = viewpoint.game.scenario.explain(viewpoint.viewer).sides.values()
    players = [player.name for side in sides for player in side.players]
    return find("player", words, players) if words and players else None


def _opens_with_a_name(viewpoint: Viewpoint, line: str) -> bool:
    """As "B Company 30 8" does, which is no blind for "Company"."""
    typed = words_of(line.casefold())[:2]
    for name in viewpoint.offered or viewpoint.layable or viewpoint.prompt.get("groups", []):
        first, *rest = words_of(name.casefold()) or [""]
        if typed[:1] == [first] and (
            matching(typed, [name]) or (not rest and typed[1][0] in "0123456789")
        ):
            return True
    return False


def _command(viewpoint: Viewpoint, line: str) -> tuple[str, str]:
    """The command and the rest. The open question may be answered without its command."""
    word, rest = [*line.split(maxsplit=1), ""][:2]
    meant = meant_by(word)
    prompt = viewpoint.prompt
    choices = [*prompt.get("edges", []), *prompt.get("sites", []), *prompt.get("choices", [])]
    if viewpoint.asked == "move" and word.lower() == "blind":  # its name, and not the command
        return "move", line
    # "as" is the ace of spades and "s" the south edge, before either is a command cut short.
    answers = word.lower() not in COMMANDS and (
        matching([word], choices)
        or (viewpoint.asked == "card" and word.lower() == "as")
        or _opens_with_a_name(viewpoint, line)
    )
    if len(meant) == 1 and not answers:
        return meant[0], rest
    names = [*viewpoint.units, *viewpoint.groups, *viewpoint.layable]
    if viewpoint.asked not in ("", "wait") and (
        answers
        or (not meant and (word[0] in "0123456789(" or matching(words_of(word), names)))
        or (not meant and viewpoint.asked == "card" and len(word) <= 3)
    ):
        return meant_by(viewpoint.asked)[0], line
    if meant:
        raise InputError(f'"{word}" could be {either(meant)}.')
    if word.lower() == "save":
        raise InputError("The game is saved after every action.")
    unknown = _arguments.unknown("command", word, COMMANDS)
    raise InputError(f"U{unknown[1:]}{'' if unknown[-1] == '?' else '.'} `help` lists them.")
