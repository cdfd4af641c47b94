"""A game as <embattle-table> needs it. `web/port.d.ts` says what it is asked."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from embattle._documents import Prompt
from embattle._errors import InputError
from embattle._umpire import CHANCE, Umpire
from embattle._umpire.viewpoint import Viewpoint
from embattle._viewers import PUBLIC, UMPIRE, Viewer

if TYPE_CHECKING:
    from embattle._game import Game


class Port:
    """It gives a page only what its viewer knows, and lets it act only for him."""

    def __init__(self, game: Game, viewer: Viewer, against: str | None, adviser: str) -> None:
        """The bot `against` plays the other side. With none, `adviser` gives the hints."""
        game.prompts(viewer)  # refuses an unknown side before the bot does anything
        self._game, self._viewer = game, viewer
        self._side = viewer if isinstance(viewer, str) else None
        if against is not None and self._side is None:
            raise InputError("a bot can play only against a side, so name one", "viewer")
        self._umpire = Umpire(game, against or adviser, self._side if against else None)
        self._sides = [side for side in game.scenario.sides if viewer in (side, UMPIRE)]
        # A notebook's reader holds the game, so he may have a bot play the side that he waits on.
        self._bots = [] if viewer is PUBLIC else list(game.scenario.sides)
        # Whether the next turn would be refused can rest on the enemy's secrets, so we don't ask.
        self._last_turn = game.scenario.to_dict().get("ends_after")
        self._umpire.let_bots_play()

    def state(self) -> dict[str, Any]:
        game, viewer, chance = self._game, self._viewer, self._chance()
        view = game.view(viewer)
        return {
            "name": game.scenario.name,
            "side": self._side,
            "umpire": viewer is UMPIRE,
            "prompts": [chance] if chance else game.prompts(viewer),
            "view": view,
            "scene": game.scene(viewer),
            "svg": game.svg(viewer),
            "story": game.story(viewer),
            "bots": self._bots,
            "last": view["turn"] == self._last_turn,
            "awaited": None,
            "next": None,
            "ready": False,
        }

    def ask(self, name: str, argument: Any) -> object:
        game, viewer = self._game, self._viewer
        questions: dict[str, Callable[[Any], object]] = {
            "check": lambda action: (refusal := game.check(viewer, action)) and asdict(refusal),
            "footprint": lambda action: game.footprint(viewer, action),
            "nearest": lambda action: game.nearest(viewer, action),
            "outline": lambda action: game.outline(viewer, action),
            "suggest": lambda side: game.suggest(_among(side, self._sides), bot=self._umpire.bot),
            "odds": lambda turns: [
                game.odds(viewer, side=side, turns=turns).to_dict() for side in self._sides
            ],
            "rules": lambda _: game.scenario.explain(viewer).to_dict(),
        }
        changes: dict[str, Callable[[Any], None]] = {
            "apply": self._apply,
            "autoplay": self._autoplay,
            "undo": lambda _: self._undo(),
        }
        if name in questions:
            return questions[name](argument)
        if name not in changes:
            raise InputError(f"a table cannot ask for {name!r}")
        changes[name](argument)
        self._umpire.let_bots_play()
        return None

    def _apply(self, action: Mapping[str, Any]) -> None:
        verb = action.get("do")
        if verb in CHANCE and self._chance():
            self._game.apply(UMPIRE, action)
        elif self._side and verb == "next_turn":
            self._umpire.take(self._viewpoint(), action)
        elif self._side and verb == "set_aside" and action.get("side", self._side) == self._side:
            self._game.apply(UMPIRE, {**action, "side": self._side})
        else:
            self._game.apply(self._viewer, action)

    def _autoplay(self, side: str) -> None:
        [other] = set(self._game.scenario.sides) - {_among(side, self._bots)}
        Umpire(self._game, self._umpire.bot, other).let_bots_play()

    def _undo(self) -> None:
        if self._side is None:
            self._game.undo(self._viewer)
        else:
            self._umpire.undo(self._viewpoint(), anyway=self._umpire.bots_side is not None)

    def _viewpoint(self) -> Viewpoint:
        return Viewpoint(self._game, self._viewer, {"side": None, "do": []})

    def _chance(self) -> Prompt | None:
        """The card or roll that the viewer may give. A side's dice are its own, or its bot's."""
        due = [prompt for prompt in self._game.prompts(UMPIRE) if prompt["do"][0] in CHANCE]
        if not due or self._viewer is PUBLIC:
            return None
        prompt, side = due[0], due[0]["side"]
        if prompt["do"] == ["card"] or side is None or side in self._sides:
            return prompt
        if side != self._umpire.bots_side:
            return None
        return {
            "side": side,
            "do": ["roll"],
            "purpose": "arrival",
            "group": None,
            "dice": prompt["dice"],
            "count": prompt["count"],
        }


def _among(side: str, sides: list[str]) -> str:
    if side not in sides:
        raise InputError(f"This table does not play for {side}.")
    return side
