"""A table with one probe to place, and Shapely's shapes for the same bases and ground."""

import math
from collections import Counter

from shapely import Point, Polygon, affinity, box

import embattle as eb

BAND = 0.005
WHOLE = {"rect": [0, 0, 60, 60]}
SQUARE, DISC, OVAL = [2, 2], {"diameter": 2}, {"oval": [4, 2]}


def footprint(base, at, facing=0):
    if isinstance(base, list):
        shape = box(-base[0] / 2, -base[1] / 2, base[0] / 2, base[1] / 2)
    else:
        frontage, depth = base.get("oval") or [base["diameter"]] * 2
        shape = affinity.scale(
            Point(0, 0).buffer(0.5, quad_segs=32), frontage, depth, origin=(0, 0)
        )
    return affinity.translate(affinity.rotate(shape, -facing, origin=(0, 0)), *at)


def ground(region):
    if "rect" in region:
        shape = box(*region["rect"])
    elif "circle" in region:
        shape = Point(region["circle"][:2]).buffer(region["circle"][2], quad_segs=128)
    else:
        shape = Polygon(region["polygon"])
    for hole in region.get("minus", []):
        shape = shape.difference(ground(hole))
    return shape


def random_point(rng, x=30, y=30, spread=20):
    return [round(middle + rng.uniform(-spread, spread), 3) for middle in (x, y)]


def random_region(rng, x=30, y=30, size=16, holes=2):
    """A rectangle, a circle or a star in either winding, with holes that may have holes."""
    count, turn = rng.randint(5, 12), rng.choice([-math.tau, math.tau])
    spokes = [(rng.uniform(0.4, 1) * size, turn * i / count) for i in range(count)]
    star = [[round(x + r * math.cos(a), 3), round(y + r * math.sin(a), 3)] for r, a in spokes]
    rect = [round(n, 3) for n in (x - size, y - size * 0.7, x + size, y + size * 0.7)]
    region = rng.choice([{"rect": rect}, {"circle": [x, y, size]}, *[{"polygon": star}] * 2])
    region["minus"] = [
        random_region(rng, *random_point(rng, x, y, size * 0.6), round(size * 0.4, 3), holes - 1)
        for _ in range(rng.randint(0, holes))
    ]
    return region


def game_with(base, *, terrain=(), zone=WHOLE, others=(), red=None, **deployment):
    """Red is about to place its Probe, and Blue's units are on the table."""
    probe = {"name": "Probe", "type": "company", "base": base}
    others = others or [{"base": [0.1, 0.1], "at": [0.05, 59.95]}]
    blue = [{"name": f"Post {i}", "type": "company", **keys} for i, keys in enumerate(others)]
    rules = {"mission": "attack_defend", "flank_depth": 0, "zones": {"south": zone}}
    tree = {
        "table": {"width": 60, "depth": 60},
        "terrain": list(terrain),
        "deployment": rules | deployment,
        "sides": [
            {"name": "Red", "edge": "south", "defender": True, "units": [probe], **(red or {})},
            {"name": "Blue", "units": blue},
        ],
    }
    return eb.Game(eb.load(tree), seed=1)


def assert_agreement(cases):
    """Each case is (found, expected, what it was). An expected None is too close to call."""
    tally = Counter()
    for found, expected, case in cases:
        assert expected in (None, found), case
        tally[expected] += 1
    assert min(tally[True], tally[False]) > max(20, 3 * tally[None]), tally


BASES = [([3, 1.2], 90), ([2.5, 1], 33.3), ({"diameter": 1.7}, 0), ({"oval": [3, 1.5]}, 301)]
