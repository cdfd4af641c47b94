"""A scenario with bots of its own, for a comparison that varies who plays or what they order."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from embattle._errors import InputError
from embattle._game.bots import Bots, FixedOrders
from embattle._scenario import Scenario

_OF_BOTS = ("bot", "orders")


@dataclass(frozen=True)
class Variant:
    """What `compare` takes in place of a scenario, to give it its own `bot` or fixed `orders`.

    Both are as for `simulate`. A side that they leave out keeps what the comparison was given.
    """

    scenario: Scenario
    _: KW_ONLY
    bot: Bots | None = None
    orders: FixedOrders | None = None


def is_of_bots(path: str) -> bool:
    """A sweep's paths "bot", "bot.SIDE", "orders" and "orders.SIDE" are not the scenario's."""
    return path.partition(".")[0] in _OF_BOTS


def changed(scenario: Scenario, changes: Mapping[str, Any]) -> Variant:
    """With values set by path, as in `replace`."""
    varied = scenario.replace({p: value for p, value in changes.items() if not is_of_bots(p)})
    given: dict[str, dict[str, Any]] = {key: {} for key in _OF_BOTS}
    for path in sorted(filter(is_of_bots, changes), key=len):  # a side's own comes last
        key, _, side = path.partition(".")
        value = changes[path]
        if value is None:
            continue
        if side:
            value = {side: value}
        elif not isinstance(value, Mapping):
            if key == "orders":
                raise InputError("expected each side's orders under its name", path)
            value = dict.fromkeys(varied.sides, value)
        given[key] |= {varied.sides[varied._side(name)]: one for name, one in value.items()}
    return Variant(varied, bot=given["bot"], orders=given["orders"])
