"""A table with a target of every kind on it, both as a game and as Shapely's shapes."""

import functools

from shapely import LineString, Point, affinity, box

import embattle as eb
from probes import footprint, ground
from tabletop import EDGES, FACING, OPPOSITE

CAMP = {
    "polygon": [[6, 4], [30, 6], [26, 20], [18, 12], [8, 22]],
    "minus": [{"circle": [12, 9, 2]}],
}
FIELDS = [{"rect": [40, 8, 50, 18]}, {"circle": [50, 18, 6]}]
WOODS = {"circle": [16, 42, 9], "minus": [{"circle": [19, 44, 4]}, {"rect": [6, 38, 12, 41]}]}
HILL = {"polygon": [[36, 36], [48, 34], [44, 41], [49, 48], [38, 46]]}
POND = {"circle": [31, 25, 2]}
MATE = {"base": {"oval": [4, 2]}, "at": [34, 14], "facing": 25}
FRIEND = {"base": [3, 2], "at": [8, 28], "facing": 0}
SCOUT = {"base": {"diameter": 3}, "at": [30, 52], "facing": 0}
GUN = {"base": [4, 1.5], "at": [52, 30], "facing": 70}
BLIND = {"base": [4, 2], "at": [26, 34], "facing": 10}
LURKER = {"base": [2, 2], "at": [42, 26], "facing": 0}


def game_under(where, base, edge="south", mode="open", **keys):
    """Red is about to place its Probe. Blue has a blind down, and a Lurker that Red cannot see."""
    red = [
        {"name": "Probe", "base": base, "group": "Band", "tags": ["probe"]},
        {"name": "Mate", "group": "Band", **MATE},
        {"name": "Friend", **FRIEND},
    ]
    blue = [
        {"name": "Scout 1", "tags": ["scout"], **SCOUT},
        {"name": "Gun", **GUN},
        {"name": "Masked", "base": [1, 1], "tags": ["scout"]},
        {"name": "Lurker", "base": LURKER["base"], "tags": ["scout"]},
    ]
    tree = {
        "format": 2,
        "table": {"width": 60, "depth": 60, "edges": list(EDGES)},
        "deployment": {"blind_base": BLIND["base"]},
        "areas": [{"name": "camp", "of": "each", **CAMP}, *({"name": "farm", **f} for f in FIELDS)],
        "terrain": [
            {"kind": "woods", **WOODS},
            {"kind": "hill", **HILL},
            {"kind": "water", **POND},
        ],
        "objectives": {
            "markers": [{"at": [20, 26]}, {"name": "Home", "at": [44, 4], "of": "each"}]
        },
        "steps": [
            {
                "do": "place",
                "who": "Blue",
                "where": {},
                "modes": {"blind": "unit", "hidden": "unit"},
            },
            {"do": "place", "name": "trial", "who": "Red", "where": where, "modes": {mode: "unit"}},
        ],
        "sides": [{"name": "Red", "edge": edge, "units": red}, {"name": "Blue", "units": blue}],
    }
    game = eb.Game(eb.load(tree | keys), seed=1)
    game.apply("Blue", {"do": "place", "unit": "Lurker", "mode": "hidden", "at": LURKER["at"]})
    pose = {"at": BLIND["at"], "facing": BLIND["facing"]}
    game.apply("Blue", {"do": "place", "group": "Masked", "mode": "blind", **pose})
    return game


@functools.cache
def shapes_by_target(edge):
    def held_from(held, shape):
        return affinity.rotate(shape, -FACING[held], origin=(30, 30))

    def sided(name, shape):
        own, enemy = held_from(edge, shape), held_from(OPPOSITE[edge], shape)
        return {f"own {name}": [own], f"enemy {name}": [enemy], name: [own, enemy]}

    baseline = LineString([(0, 0), (60, 0)])
    mate, friend, scout, gun, blind = (footprint(**u) for u in (MATE, FRIEND, SCOUT, GUN, BLIND))
    homes = sided("Home", Point(44, 4))
    return {
        **sided("camp", ground(CAMP)),
        **sided("half", box(0, 0, 60, 30)),
        **sided("edge", baseline),
        **homes,
        **{f"{name} edge": [held_from(name, baseline)] for name in EDGES},
        "farm": [ground(field) for field in FIELDS],
        "woods": [ground(WOODS)],
        "terrain": [ground(region) for region in (WOODS, HILL, POND)],
        "objective": [Point(20, 26), *homes["Home"]],
        "centre": [Point(30, 30)],
        "mid line": [held_from(edge, LineString([(0, 30), (60, 30)]))],
        "edges": [held_from(name, baseline) for name in EDGES],
        "left edge": [held_from(edge, LineString([(0, 0), (0, 60)]))],
        "right edge": [held_from(edge, LineString([(60, 0), (60, 60)]))],
        "group": [mate],
        "own unit": [mate, friend],
        "enemy unit": [scout, gun, blind],
        "unit": [mate, friend, scout, gun, blind],
        "scout": [scout],
        "blind": [blind],
        "enemy unit and not scout": [gun, blind],
    }


TARGETS = list(shapes_by_target("south"))
GROUNDS = ["own camp", "enemy camp", "camp", "own half", "enemy half", "half", "farm", "woods"]
