"""Crowded tables, and what their maps draw."""

import functools
from pathlib import Path

import shapely
from shapely import affinity

import embattle as eb
from pictures import Picture

CROWDED = Path(__file__).parent / "scenarios" / "crowded.toml"


def horde(count, width=72, depth=48):
    """Each model is a unit, with a name to be found room for."""
    units = [{"name": "Spearman", "class": "infantry", "base": "25mm", "count": count}]
    return {
        "format": 2,
        "table": {"width": width, "depth": depth},
        "areas": [{"name": "zone", "of": "each", "rect": [0, 0, width, depth / 3]}],
        "terrain": [{"name": "Long Wood", "kind": "woods", "rect": [24, 4, 48, 14]}],
        "steps": [{"do": "place", "where": {"inside": "own zone"}}],
        "sides": [{"name": name, "units": units} for name in ("Blue", "Red")],
    }


@functools.cache
def drawn(source, bot):
    game = eb.Game(eb.load(horde(source) if isinstance(source, int) else source), seed=1)
    game.autoplay(bot=bot, turns=3)
    return game, Picture(game, eb.UMPIRE)


def footprint(base, at, facing):
    if isinstance(base, dict):
        size = base.get("oval") or [base["diameter"]] * 2
        shape = affinity.scale(shapely.Point(0, 0).buffer(0.5), *size)
    else:
        shape = shapely.box(-base[0] / 2, -base[1] / 2, base[0] / 2, base[1] / 2)
    return affinity.translate(affinity.rotate(shape, -facing, origin=(0, 0)), *at)


def standing(game):
    """Each unit on the table by its id, with the ground that its models cover."""
    found = {}
    for unit in game.view(eb.UMPIRE)["units"]:
        if unit["status"] == "placed" and unit["mode"] != "blind":
            bases, points = unit.get("bases", [unit["base"]]), unit.get("models", [unit["at"]])
            models = [footprint(*pair, unit["facing"]) for pair in zip(bases, points, strict=True)]
            found[f"unit/{game.scenario.sides.index(unit['side'])}/{unit['name']}"] = unit, models
    return found


def fixed(units, **keys):
    sides = [
        {"name": "Blue", "units": units},
        {"name": "Red", "units": [{"name": "Picket", "type": "company", "at": [40, 40]}]},
    ]
    table = {"width": 48, "depth": 48}
    scenario = {"format": 2, "table": table, "steps": [{"do": "place"}], "sides": sides, **keys}
    return eb.Game(eb.load(scenario), seed=1)
