"""Autoplay where the core cannot play both sides. It asks in the order that the core would."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from embattle import _core
from embattle._errors import InputError, Interrupted, RuleError
from embattle._game.bots import SideBot, name_of
from embattle._game.seat import Seat
from embattle._interrupt import raise_if_asked
from embattle._io.json_text import to_json
from embattle._viewers import UMPIRE

if TYPE_CHECKING:
    from embattle._game import Game


class StuckError(RuleError):
    """There is no room for a unit, as opposed to a fault of a bot's own."""


def autoplay(game: Game, side_bots: Sequence[SideBot | None], turns: int) -> None:
    """If it is stopped, the game is left as it was, as the core would leave it."""
    before = game._core.clone()
    try:
        _play(game, side_bots, turns)
    except (Interrupted, KeyboardInterrupt):
        game._core = before
        raise


def _play(game: Game, side_bots: Sequence[SideBot | None], turns: int) -> None:
    playing = [
        _BotAtGame(game, index, one) for index, one in enumerate(side_bots) if one is not None
    ]
    while _is_setting_up(game):
        if not any(one.is_asked() for one in playing):
            return
        for one in playing:
            while _is_setting_up(game) and one.is_asked():
                one.set_up()
    for one in playing:
        one.refuse_unused_orders()
    for turns_left in range(turns, -1, -1):
        if game._core.pending(_core.UMPIRE) != _core.NONE:  # a real card or roll
            return
        for one in playing:
            one.bring_on_reserves()
        if not turns_left:
            return
        raise_if_asked()
        if refusal := game.check(UMPIRE, {"do": "next_turn"}):
            if refusal.reason == "entry_due" and any(one.is_asked() for one in playing):
                raise StuckError(refusal.reason, refusal.rule, refusal.message)
            return
        game.next_turn()


def _is_setting_up(game: Game) -> bool:
    return game._core.turn() == _core.NONE


class _BotAtGame:
    """One side's bot, at one game."""

    def __init__(self, game: Game, index: int, side_bot: SideBot) -> None:
        self._game, self._index, self._bot = game, index, side_bot.bot
        self._side = game.scenario.sides[index]
        self._orders = side_bot.orders
        self._policy = side_bot.policy()

    def is_asked(self) -> bool:
        return self._game._core.pending(self._index) != _core.NONE

    def set_up(self) -> None:
        """Takes one decision, or for one of the core's bots as many as come in a row."""
        if self._orders is not None and self._game._core.pending(self._index) == _core.DO_ORDERS:
            orders, self._orders = self._orders, None
            self._take(orders, f"{self._side}'s fixed orders")
        elif isinstance(self._bot, str) and self._orders is None:
            self._leave_to_the_core(self._bot)
        else:
            self._answer()

    def refuse_unused_orders(self) -> None:
        if self._orders is not None:
            cause = f"{self._side} was not asked for orders, so its fixed ones would have no effect"
            raise InputError(f"{cause} ({self._which_game()})", "orders")

    def bring_on_reserves(self) -> None:
        if isinstance(self._bot, str):
            self._leave_to_the_core(self._bot)
            return
        march = self._game._core.march
        while True:
            if not self._has_begun_a_group():
                march(self._index)
            if not self.is_asked() or not (self._answer() or march(self._index)):
                return

    def _has_begun_a_group(self) -> bool:
        if not self.is_asked():
            return False
        view = self._game.view(self._side)
        coming = {group["name"] for group in view["groups"] if group["status"] == "ready"}
        return any(
            unit["status"] in ("ready", "unplaced") and unit["group"] not in coming
            for unit in view["units"]
        )

    def _leave_to_the_core(self, name: str) -> None:
        first, second = (None, name) if self._index else (name, None)
        try:
            self._game._core.autoplay(first, second, 0)
        except RuleError as error:
            raise StuckError(*error.args) from None

    def _answer(self) -> bool:
        """False if the bot leaves its reserves waiting."""
        raise_if_asked()
        game = self._game
        seat = Seat(game, self._side, seed=game.seed, run=game.run)
        who = f"{self._side}'s bot {name_of(self._bot)}"
        try:
            action = self._policy(seat)
        except Exception as error:
            if error is seat._no_room:
                raise StuckError(*error.args) from None
            error.add_note(f"This was in {who}, {self._which_game()}.")
            raise
        may_wait = game._core.pending(self._index) == _core.DO_PLACE and not _is_setting_up(game)
        if action is None and may_wait:
            return False
        if not isinstance(action, Mapping):
            asked = " or ".join(seat.prompts()[0]["do"])
            raise InputError(
                f"{who} was asked to {asked}, and returned {action!r} instead of an action; "
                f"seat.suggest() gives one ({self._which_game()})",
                "bot",
            )
        self._take(action, who)
        return True

    def _take(self, action: Mapping[str, Any], who: str) -> None:
        try:
            self._game._core.apply(self._index, to_json(action))
        except RuleError as error:
            message = f"{who} gave {dict(action)}, which is illegal: {error.message}"
            refused = RuleError(error.reason, error.rule, message, error.obstacle, error.amount)
            refused.add_note(f"This was {self._which_game()}.")
            raise refused from None
        except InputError as error:
            cause = f"{who} gave {dict(action)}, which is no action: {error} ({self._which_game()})"
            raise InputError(cause) from None

    def _which_game(self) -> str:
        return f"in the game with seed={self._game.seed}, run={self._game.run}"
