"""Small scenarios of format 2, and short ways to play them, for tests of the steps."""

import itertools

import embattle as eb
from tabletop import prompt

ANYWHERE = {"do": "place", "where": {}}


def unit(name: str, *tags: str, **keys) -> dict:
    return {"name": name, "base": [1, 1], "cost": 2, "move": 6, "tags": list(tags), **keys}


def army(side: str, count: int = 3) -> list[dict]:
    """R1, R2 and so on."""
    return [unit(f"{side[0]}{number}") for number in range(1, count + 1)]


def tree(*steps: dict, red=3, blue=3, reds=None, blues=None, **keys) -> dict:
    """Red has the south edge of a table 60 by 40, unless a step chooses. `reds` are its keys."""
    sides = [
        {"name": name, "units": army(name, units) if isinstance(units, int) else units}
        | (more or {})
        for name, units, more in [("Red", red, reds), ("Blue", blue, blues)]
    ]
    table = {"width": 60, "depth": 40}
    return {"format": 2, "table": table, "steps": list(steps), "sides": sides, **keys}


def begin(*steps: dict, **keys) -> eb.Game:
    """With real dice. A last step, "rest", places whatever the others leave."""
    return eb.Game(eb.load(tree(*steps, ANYWHERE | {"name": "rest"}, **keys)), chance="manual")


def units(game: eb.Game, viewer: eb.Viewer = eb.UMPIRE) -> dict[str, dict]:
    return {unit["name"]: unit for unit in game.view(viewer)["units"]}


def placing(game: eb.Game, name: str | None = None, **keys) -> dict:
    """An action for the side that is asked, on a free spot in its zone."""
    asked = prompt(game)
    view = game.view(eb.UMPIRE)
    taken = [piece.get("at") for piece in view["units"] + view["blinds"]]
    y = 5 if asked["side"] == "Red" else 35
    at = next([x, y] for x in itertools.count(3, 5) if [x, y] not in taken)
    what = {} if {"group", "dummy"} & set(keys) else {"unit": name or asked["units"][0]}
    return {"do": "place", "side": asked["side"], "at": at, **what, **keys}


def put(game: eb.Game, name: str | None = None, **keys) -> list[dict]:
    action = placing(game, name, **keys)
    return game.apply(action["side"], action)


def refusal(game: eb.Game, name: str | None = None, **keys) -> eb.Refusal | None:
    action = placing(game, name, **keys)
    return game.check(action["side"], action)


def order(game: eb.Game, step: str = "place") -> str:
    """Plays out a step, and gives the initial of the side that placed each unit."""
    initials = ""
    while game.prompts(eb.UMPIRE) and prompt(game).get("step") == step:
        initials += prompt(game)["side"][0]
        put(game)
    return initials
