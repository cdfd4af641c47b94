"""Never run: mypy checks it, and reports any `ignore` here that is no longer needed."""

from typing import assert_type, cast

import embattle as eb
from embattle.documents import AnyAction, AnyEvent, PlaceEvent


def as_release_1_0_allowed(game: eb.Game, verb: str, at: list[float]) -> float:
    events: list[eb.Event] = game.apply("Red", eb.Action(do=verb, unit="Foot", at=at))
    view: eb.View = game.view("Red")
    prompt: eb.Prompt = game.prompts("Red")[0]
    return events[0]["at"][0] + view["units"][0]["facing"] + prompt["room"]


def the_tag_decides_the_keys(game: eb.Game, at: list[float]) -> None:
    for event in cast(list[AnyEvent], game.events("Red")):
        if event["event"] == "place":
            assert_type(event, PlaceEvent)
        elif event["event"] == "move":
            assert_type(event["to"], list[float])
            print(event["at"])  # type: ignore[typeddict-item]
    right: AnyAction = {"do": "move", "unit": "Foot", "to": at}
    wrong: AnyAction = {"do": "lay", "piece": "mine", "at": 3}  # type: ignore[typeddict-item]
    game.apply("Red", right or wrong)
