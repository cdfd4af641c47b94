"""What the one at the screen knows, which is all that the terminal may say or complete."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from embattle._documents import Prompt, View
from embattle._viewers import Viewer

if TYPE_CHECKING:
    from embattle._game import Game


@dataclass(frozen=True)
class Viewpoint:
    """A side, or the public while both look on. The `prompt` is empty if nothing is asked."""

    game: Game
    viewer: Viewer
    prompt: Prompt

    @cached_property
    def view(self) -> View:
        return self.game.view(self.viewer)

    @property
    def side(self) -> str | None:
        return self.viewer if isinstance(self.viewer, str) else None

    @property
    def enemy(self) -> str:
        return next(side for side in self.game.scenario.sides if side != self.viewer)

    @property
    def asked(self) -> str:
        return self.prompt["do"][0] if self.prompt["do"] else ""

    @property
    def in_battle(self) -> bool:
        return self.view["phase"] == "battle"

    @property
    def units(self) -> list[str]:
        return [unit["name"] for unit in self.view["units"] if unit["side"] == self.viewer]

    @property
    def offered(self) -> list[str]:
        """What the open question would have placed, in any mode, or moved."""
        prompt = self.prompt
        names = [*prompt.get("units", []), *prompt.get("hidden", []), *prompt.get("dug_in", [])]
        return list(dict.fromkeys([*names, *prompt.get("blinds", [])]))

    @property
    def groups(self) -> list[str]:
        own = (unit for unit in self.view["units"] if unit["side"] == self.viewer)
        return list(dict.fromkeys(unit["group"] for unit in own))

    @property
    def whole_groups(self) -> list[str]:
        """Those that could take this turn as one. For a lone unit it would make no difference."""
        groups = [unit["group"] for unit in self.view["units"] if unit["side"] == self.viewer]
        return [group for group in self.prompt.get("whole", []) if groups.count(group) > 1]

    @property
    def reserves(self) -> list[str]:
        own = (group for group in self.view["groups"] if group["side"] == self.viewer)
        return [group["name"] for group in own if group["status"] == "reserve"]

    @property
    def layable(self) -> list[str]:
        """The pieces on offer, without their copies' numbers."""
        copies = self.prompt.get("pieces", [])
        return list(dict.fromkeys(copy.rpartition(" ")[0] for copy in copies))

    @property
    def cargo(self) -> list[str]:
        """What could leave a transport of this side that is on the table."""
        own = (unit for unit in self.view["units"] if unit["side"] == self.viewer)
        return [name for u in own if u["status"] == "placed" for name in u.get("cargo", [])]

    @cached_property
    def laid(self) -> dict[str, dict[str, str]]:
        """As `pieces`, for what the players have laid."""
        return _by_name(
            [(one["side"], "piece", one["name"]) for one in self.view.get("pieces", [])]
        )

    @cached_property
    def pieces(self) -> dict[str, dict[str, str]]:
        """The action's keys for each known unit and blind. A shared name has its side in front."""
        known = [(unit["side"], "unit", unit["name"]) for unit in self.view["units"]]
        known += [(blind["side"], "blind", blind["name"]) for blind in self.view["blinds"]]
        return _by_name(known)


def _by_name(known: list[tuple[str, str, str]]) -> dict[str, dict[str, str]]:
    names = [name for _, _, name in known]
    return {
        f"{side} {name}" if names.count(name) > 1 else name: {"side": side, kind: name}
        for side, kind, name in known
    }
