"""Who plays each side: one of the library's bots or the caller's own, perhaps with fixed orders."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from embattle import _arguments
from embattle._errors import InputError

if TYPE_CHECKING:
    from embattle._game.seat import Seat
    from embattle._scenario import Scenario

DEFAULT_BOT = "planner"

Policy: TypeAlias = Callable[["Seat"], Mapping[str, Any] | None]


class Actor(Protocol):
    def act(self, seat: Seat, /) -> Mapping[str, Any] | None: ...


Bot: TypeAlias = str | Policy | Actor | Callable[[], Policy | Actor]
"""A name; a function of a seat; an object with `act(seat)`; or the class of such an object."""

Bots: TypeAlias = Bot | Mapping[str, Bot]
FixedOrders: TypeAlias = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class SideBot:
    bot: Bot
    orders: Mapping[str, Any] | None = None  # its answer when it is first asked for orders

    @property
    def name_in_core(self) -> str | None:
        """None if the core cannot play it alone."""
        return self.bot if isinstance(self.bot, str) and self.orders is None else None

    def policy(self) -> Policy:
        """For one game. A class gives each side of each game an object of its own."""
        bot: Any = self.bot
        if isinstance(bot, str):
            return lambda seat: seat.suggest(bot)
        made = bot() if isinstance(bot, type) else bot
        policy: Policy = getattr(made, "act", made)
        return policy


def name_of(bot: object) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def bots_by_side(scenario: Scenario, bot: Bots) -> list[Bot | None]:
    """The bot of each side in order; None for a side that a mapping leaves out."""
    if not isinstance(bot, Mapping):
        return [_checked(bot)] * 2
    chosen = {scenario._side(side): _checked(one) for side, one in bot.items()}
    return [chosen.get(0), chosen.get(1)]


def orders_by_side(
    scenario: Scenario, orders: FixedOrders | None
) -> list[Mapping[str, Any] | None]:
    """The fixed orders of each side in order, as actions."""
    if orders is None:
        return [None, None]
    if not isinstance(orders, Mapping) or not all(isinstance(o, Mapping) for o in orders.values()):
        example = f'{{"{scenario.sides[0]}": {{"reserves": [...]}}}}'
        raise InputError(f"expected each side's orders under its name, as in {example}", "orders")
    if any(one.get("do", "orders") != "orders" for one in orders.values()):
        raise InputError("only an action that does orders can be fixed", "orders")
    given = {scenario._side(side): {"do": "orders", **one} for side, one in orders.items()}
    return [given.get(0), given.get(1)]


def _checked(bot: Bot) -> Bot:
    if isinstance(bot, str):
        return _arguments.text(bot, "bot")
    calls = any("__call__" in vars(kind) for kind in getattr(bot, "__mro__", type(bot).__mro__))
    if not calls and not callable(getattr(bot, "act", None)):
        raise InputError(
            f"expected a name, a function of a seat or an object with act(seat), not {bot!r}", "bot"
        )
    return bot
