"""A game cut into the steps of the slider.

Where a step ends depends only on the viewer's events. Were it to follow the log, counting the
steps would count the enemy's hidden units.
"""

import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from embattle import _story
from embattle._documents import Event
from embattle._game import Game
from embattle._viewers import UMPIRE, Viewer

MOST_STEPS = 200


@dataclass(frozen=True)
class Step:
    heading: str
    sentences: list[str]
    map: str


def replay(game: Game, viewer: Viewer) -> list[Step]:
    """From the bare table to where the game stands."""
    events = game.events(viewer)
    headings = list(_story.headings(events))
    # The last state with each number of events, so that all that was done unseen is behind it.
    last_with, count = {}, 0
    for index, state in enumerate(_states(game)):
        count += len(state.events(viewer, skip=count))
        last_with[count] = index
    ends = [start for start in _starts(events, headings) if start in last_with]
    ends = ends[:: len(ends) // MOST_STEPS + 1]

    wanted = {last_with[end] for end in ends}
    maps = [state.svg(viewer) for index, state in enumerate(_states(game)) if index in wanted]
    return [
        Step(
            headings[start] if start else "The table",
            _story.sentences(events[start:end]) or ["Nothing arrives." if end else "The start."],
            svg,
        )
        for (start, end), svg in zip(
            itertools.pairwise([0, *ends, len(events)]), [*maps, game.svg(viewer)], strict=True
        )
    ]


def _starts(events: Sequence[Event], headings: Sequence[str]) -> Iterator[int]:
    """A step is one base or one objective card in the set-up, and one turn in the battle."""
    for index, event in enumerate(events):
        # These follow by themselves from the action before, which may have been an unseen one.
        if event["event"] == "reshuffle" or event.get("site") == "fixed":
            continue
        placing = (
            event["event"] == "place"
            or (event.get("purpose") == "objective" and event["card"])
            or (event["event"] == "objective" and not event["face_up"])
        )
        if (
            index == 0
            or headings[index] != headings[index - 1]
            or (placing and not headings[index].startswith("Turn"))
        ):
            yield index


def _states(game: Game) -> Iterator[Game]:
    """One game, played again by hand from the log, at the start and after each entry."""
    again = Game(game.scenario, seed=0, chance="manual")
    yield again
    seeded = game.chance == "seeded"
    cards = {card["number"]: card["card"] for card in game.view(UMPIRE)["objectives"]}
    for entry in json.loads(game.save())["log"]:
        # A seeded game draws a face-down card as it is laid; a manual one, as it is turned.
        if entry["do"] == "card" and again.check(UMPIRE, entry):
            continue
        again.apply(UMPIRE, entry)
        if seeded and entry["do"] == "capture":
            for prompt in again.prompts(UMPIRE):
                if "objective" in prompt:
                    again.card(str(cards[prompt["objective"]]))
        yield again
