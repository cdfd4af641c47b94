"""All that goes into one viewer's briefing."""

from dataclasses import dataclass
from typing import Any

from embattle._documents import Frame, View
from embattle._errors import Error
from embattle._odds import ReserveOdds
from embattle._roads import Roads
from embattle._scenario.explanation import Explanation
from embattle._viewers import Viewer


@dataclass(frozen=True)
class Knowledge:
    viewer: Viewer
    player: str | None
    sides: tuple[str, str]
    description: str
    explanation: Explanation
    ground: dict[str, Any]
    view: View
    frames: list[Frame]
    turns_ahead: range
    # These have only the sides whose secrets the viewer knows.
    odds: dict[str, ReserveOdds | Error]
    roads: dict[str, Roads | None]
