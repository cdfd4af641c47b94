"""Deployment, hidden forces, objectives and reserves for tabletop wargames.

>>> import embattle as eb
>>> game = eb.Game(eb.load("crossroads"), seed=7)
>>> game.autoplay()
>>> len(game.view(eb.PUBLIC)["objectives"])
5
"""

from embattle import _core, documents
from embattle._armies import Army, load_army
from embattle._deck import Card, Deck
from embattle._documents import Action, Event, Prompt, View
from embattle._errors import (
    Error,
    InputError,
    Interrupted,
    Obstacle,
    Refusal,
    RuleError,
    ScenarioWarning,
)
from embattle._field import Feature, Field
from embattle._game import Game
from embattle._game.bots import Bot
from embattle._game.seat import Seat
from embattle._game.tactician import tactician
from embattle._interrupt import Interrupt
from embattle._lab.balancing import balance
from embattle._lab.balancing.result import Balance, Candidate
from embattle._lab.comparison import Comparison
from embattle._lab.running import compare, simulate, sweep
from embattle._lab.study import Study
from embattle._lab.variant import Variant
from embattle._odds import GroupOdds, ReserveOdds, RoadOdds
from embattle._roads import Roads, load_roads
from embattle._scenario import Scenario, load
from embattle._scenario.bundled import examples, missions
from embattle._scenario.explanation import Explanation, PlayerExplanation, SideExplanation
from embattle._scenario.layouts import Layout, load_layout
from embattle._scenario.survey import Survey
from embattle._tuning import OutOfReach, Tuning
from embattle._viewers import PUBLIC, UMPIRE, Viewer

__version__ = _core.version()

__all__ = [
    "PUBLIC",
    "UMPIRE",
    "Action",
    "Army",
    "Balance",
    "Bot",
    "Candidate",
    "Card",
    "Comparison",
    "Deck",
    "Error",
    "Event",
    "Explanation",
    "Feature",
    "Field",
    "Game",
    "GroupOdds",
    "InputError",
    "Interrupt",
    "Interrupted",
    "Layout",
    "Obstacle",
    "OutOfReach",
    "PlayerExplanation",
    "Prompt",
    "Refusal",
    "ReserveOdds",
    "RoadOdds",
    "Roads",
    "RuleError",
    "Scenario",
    "ScenarioWarning",
    "Seat",
    "SideExplanation",
    "Study",
    "Survey",
    "Tuning",
    "Variant",
    "View",
    "Viewer",
    "balance",
    "compare",
    "documents",
    "examples",
    "load",
    "load_army",
    "load_layout",
    "load_roads",
    "missions",
    "simulate",
    "sweep",
    "tactician",
]
