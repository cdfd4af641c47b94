"""Gathering what one viewer knows of a game, for his briefing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from embattle._briefing.knowledge import Knowledge
from embattle._errors import Error
from embattle._odds import ReserveOdds
from embattle._viewers import UMPIRE, Viewer

if TYPE_CHECKING:
    from embattle._game import Game

_TURNS_AHEAD = 8


def knowledge_of(game: Game, viewer: Viewer, player: str | None) -> Knowledge:
    scenario = game.scenario
    if player is not None:
        viewer, player = scenario._player(viewer, player)
    view = game.view(viewer)
    turns = scenario._turns_after(view["turn"], _TURNS_AHEAD)
    known = [side for side in scenario.sides if viewer in (side, UMPIRE)]

    def odds(side: str) -> ReserveOdds | Error:
        try:
            return game.odds(viewer, side=side, turns=turns[-1])
        except Error as error:  # the rest of the page is still worth having
            return error

    return Knowledge(
        viewer,
        player,
        scenario.sides,
        # Its author may have written either side's plans into it.
        description=scenario.description if viewer is UMPIRE else "",
        explanation=scenario.explain(viewer, player=player),
        ground=scenario.ground(),
        view=view,
        frames=game.replay(viewer),
        turns_ahead=turns,
        odds={side: odds(side) for side in known if turns},
        roads={side: scenario.roads(side) for side in known},
    )
