"""The umpire's part of a live game: whose go it is, the bot's play, and taking things back."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from embattle._briefing.tape import FACING_FROM
from embattle._documents import Action, Prompt
from embattle._errors import InputError, RuleError
from embattle._umpire.viewpoint import Viewpoint
from embattle._viewers import PUBLIC, UMPIRE, Viewer

if TYPE_CHECKING:
    from embattle._game import Game

CHANCE = ("card", "roll")
_UMPIRES = ("next_turn", "spot", "remove", "capture", "call", "set_aside", *CHANCE)


class Umpire:
    """With a `player`, the bot has the other side. Without, two people share the screen."""

    def __init__(self, game: Game, bot: str, player: str | None) -> None:
        self.game, self.bot, self.player = game, bot, player
        self.bots_side = next((s for s in game.scenario.sides if player and s != player), None)
        self.handed_to_bot: set[str] = set()
        self._typed_for_bot: set[int] = set()  # places in the log, which does not say who typed

    def viewpoint(self, wanted: Viewer) -> Viewpoint:
        """Who should be at the screen: `wanted`, unless the game waits on somebody else."""
        prompts = self.game.prompts(UMPIRE)
        if chance := next((prompt for prompt in prompts if prompt["do"][0] in CHANCE), None):
            # Cards and the roll-off are for both to see. A reserve's dice are its owner's.
            owner = chance["side"] if chance["do"] == ["roll"] else None
            return Viewpoint(self.game, self.player or owner or PUBLIC, chance)
        sides = [str(prompt["side"]) for prompt in prompts if self._holds_up(prompt)]
        sides = sides or list(self.game.scenario.sides)
        side = self.player or (wanted if wanted in sides else sides[0])
        own = [prompt for prompt in prompts if prompt["side"] == side]
        own.sort(key=lambda prompt: not self._holds_up(prompt))
        return Viewpoint(self.game, side, own[0] if own else {"side": None, "do": []})

    def _holds_up(self, prompt: Prompt) -> bool:
        """Ready reserves may wait. Nothing else can."""
        view = self.game.view(str(prompt["side"]))
        if view["phase"] == "setup" or prompt["do"][0] != "place":
            return True
        return any(u["status"] == "unplaced" and u["side"] == prompt["side"] for u in view["units"])

    def let_bots_play(self) -> None:
        while True:
            if self.game.view(PUBLIC)["phase"] == "battle":
                self.handed_to_bot.clear()
            before = self.game.save()
            for side in self.game.scenario.sides:
                if side == self.bots_side or side in self.handed_to_bot:
                    self.play_for(side)
            if self.game.save() == before:
                return

    def play_for(self, side: str) -> None:
        try:
            self.game.autoplay(bot=self.bot, side=side)
        except RuleError as error:
            if error.reason != "no_room" or not error.obstacle:
                raise
            if side != self.bots_side:  # its owner may yet find it a place, and is told if not
                self.handed_to_bot.discard(side)
            elif error.obstacle.kind == "piece":
                self.end_step_for(side)
            else:
                self.game.set_aside(side, error.obstacle.name)

    def hint(self, side: str) -> Action:
        """The bot's choice, put as simply as is still legal."""
        action = self.game.suggest(side, bot=self.bot)
        if action is None:
            raise InputError("The bot has nothing to do here. It places units, and does not fight.")
        own = (unit for unit in self.game.view(side)["units"] if unit["side"] == side)
        groups = {unit["name"]: unit["group"] for unit in own}
        if list(groups.values()).count(groups.get(action.get("unit", ""), "")) < 2:
            action.pop("whole", None)  # a lone unit is its whole group
        rounded = action.copy()
        rounded.pop("models", None)  # a block is easier to type, if one fits there
        for key in ("at", "to"):
            if key in action:
                rounded[key] = [round(value, 1) for value in action[key]]
        action = action if self.game.check(side, rounded) else rounded
        edge = self.game.view(side)["edges"][side]
        if action["do"] == "orders" and "ways" in action and action.get("reserves") == []:
            [prompt] = self.game.prompts(side)
            if sum(prompt["weights"].values()) <= prompt["room"]:
                del action["reserves"]  # all the rest fit, so there is no need to say "none"
        if "at" not in action:
            return action
        if action.get("facing") == FACING_FROM[edge or "south"]:
            del action["facing"]
        return action

    def take(self, viewpoint: Viewpoint, action: Mapping[str, Any]) -> None:
        """A player's action. One that concerns the enemy is refused without telling his secrets."""
        whose = action.get("side")
        if action["do"] in _UMPIRES and "piece" in action:
            action = {**action, "piece": self._true_name(viewpoint, str(whose), action["piece"])}
        try:
            if action["do"] in _UMPIRES:
                self.game.apply(UMPIRE, action)
            else:
                self.game.apply(str(whose), {k: v for k, v in action.items() if k != "side"})
        except RuleError as error:
            if error.reason == "overlap" and whose != viewpoint.side:
                raise RuleError(error.reason, error.rule, "There is no room there.") from None
            waited_on = error.obstacle if action["do"] == "next_turn" else None
            if waited_on and waited_on.side != viewpoint.side:
                if error.reason == "entry_due" and waited_on.side == self.bots_side:
                    self._give_up(waited_on.name)
                    self.take(viewpoint, action)
                    return
                message = f"The game is waiting on {waited_on.side}."
                raise RuleError("not_your_turn", "G5", message) from None
            raise
        if whose is not None and whose == self.bots_side:
            self._typed_for_bot.add(len(self._log()) - 1)

    def _give_up(self, group: str) -> None:
        """The bot has had its go, so a group of its own that holds up the turn has no room."""
        side = str(self.bots_side)
        for unit in self.game.view(side)["units"]:
            if (unit["side"], unit["group"], unit["status"]) == (side, group, "ready"):
                self.game.set_aside(side, unit["name"])

    def _true_name(self, viewpoint: Viewpoint, owner: str, name: str) -> str:
        """An enemy numbers hidden pieces in the order that he saw them, and the umpire as laid."""
        if owner == viewpoint.side:
            return name
        seen = next(p for p in viewpoint.view["pieces"] if (p["side"], p["name"]) == (owner, name))
        return next(
            one["name"]
            for one in self.game.view(UMPIRE)["pieces"]
            if (one["side"], one["piece"], one["at"], one["facing"], one["hidden"])
            == (owner, seen["piece"], seen["at"], seen["facing"], False)
        )

    def end_step_for(self, side: str) -> None:
        """The umpire's `done`, which needs no leave from the step."""
        self.game.apply(UMPIRE, {"do": "done", "side": side})

    def spot_near(self, side: str, centre: Sequence[float], reach: float) -> None:
        """Spots what a side has concealed there, since its enemy cannot name what is unseen."""
        view, seen = self.game.view(side), self.game.view(PUBLIC)["units"]
        if view["phase"] != "battle":
            raise InputError("Nothing is spotted until the set-up is done.")
        skipped = {unit["name"] for unit in seen if unit["side"] == side}
        skipped |= {u["name"] for u in view["units"] if u["status"] != "placed" or u.get("blind")}
        for unit in view["units"]:
            unseen = unit["side"] == side and unit["name"] not in skipped
            if unseen and any(
                math.dist(at, centre) <= reach for at in unit.get("models", [unit["at"]])
            ):
                self.game.spot(side, unit["name"])
        for blind in view["blinds"]:
            if blind["side"] == side and math.dist(blind["at"], centre) <= reach:
                self.game.spot(side, blind=blind["name"])
        for piece in self.game.view(side).get("pieces", []):  # a unit may have given its works away
            if piece["hidden"] and math.dist(piece["at"], centre) <= reach:
                self.game.spot(side, piece=piece["name"])

    def undo(self, viewpoint: Viewpoint, *, anyway: bool) -> None:
        """A side's own action goes back under the rules; one typed as the umpire, freely."""
        log = self._log()
        typed = [
            index
            for index, entry in enumerate(log)
            if self._was_typed(entry) or index in self._typed_for_bot
        ]
        if not typed:
            raise InputError("There is nothing to take back.")
        last = log[typed[-1]]
        shared = last["do"] in _UMPIRES and (
            last["do"] not in ("call", "set_aside") or last["side"] == viewpoint.side
        )
        if anyway or shared or typed[-1] in self._typed_for_bot or viewpoint.side is None:
            while len(self._log()) > typed[-1]:
                self.game.undo(UMPIRE)
            self._typed_for_bot.discard(typed[-1])
        else:
            try:
                self.game.undo(viewpoint.side)
            except RuleError as error:
                advice = "" if self.player else ", whoever took it, if you both agree"
                raise InputError(
                    f"{error} `undo anyway` takes back the last action{advice}."
                ) from None
        self.handed_to_bot.clear()

    def _log(self) -> list[dict[str, Any]]:
        return list(json.loads(self.game.save())["log"])

    def _was_typed(self, entry: Mapping[str, Any]) -> bool:
        if entry["do"] in CHANCE:
            return self.game.chance == "manual"
        return entry["do"] in ("spot", "remove", "fire") or entry.get("side", "") != self.bots_side
