"""Holding an outline against the rules' own check."""

import math

import numpy as np

from probes import random_point

TOLERANCE = 0.01


def sides_of(rings):
    return np.array([(ring[i - 1], ring[i]) for ring in rings for i in range(len(ring))])


def windings(rings, spots):
    (x0, y0), (x1, y1) = sides_of(rings).transpose(1, 2, 0)
    x, y = np.array(spots).T[:, :, None]
    left = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
    return ((y0 <= y) & (y < y1) & (left > 0)).sum(1) - ((y1 <= y) & (y < y0) & (left < 0)).sum(1)


def put_at(verb, point, keys):
    return {"do": verb, "to" if verb == "move" else "at": [round(n, 3) for n in point], **keys}


def assert_true_to_the_check(game, side, keys, rng, tries=150, verb="place"):
    """At points all over the table, and at others just to each side of the rings."""

    def is_legal(at):
        return game.check(side, put_at(verb, at, keys)) is None

    whole = {"do": verb, **keys, "to" if verb == "move" else "at": (0, 0)}
    rings = game.outline(side, **keys) if verb == "place" else game.outline(side, whole)
    table = game.scenario.to_dict()["table"]
    spots = [[rng.uniform(0, table[size]) for size in ("width", "depth")] for _ in range(tries)]
    if not rings:
        assert not any(map(is_legal, spots))
        return rings
    sides = sides_of(rings)
    for start, end in rng.choices(sides, np.hypot(*(sides[:, 1] - sides[:, 0]).T) + 0.01, k=tries):
        assert is_legal(start)
        spots.append(random_point(rng, *(start + (end - start) * rng.random()), 3 * TOLERANCE))
    spots = np.round(spots, 3).tolist()
    for (x, y), winding in zip(spots, windings(rings, spots), strict=True):
        if winding != is_legal([x, y]):
            around = [(x + i / 1000, y + j / 1000) for i in range(-10, 11) for j in range(-10, 11)]
            near = {is_legal(at) for at in around if math.dist(at, (x, y)) <= TOLERANCE}
            assert near == {True, False}, (keys, x, y, winding)
    return rings


def crowd(rng, count, kinds):
    others = []
    while len(others) < count:
        base, facing = rng.choice(kinds)
        other = {"base": base, "at": random_point(rng, 30, 30, 17), "facing": facing}
        if all(math.dist(other["at"], placed["at"]) > 3.3 for placed in others):
            others.append(other)
    return others


WHERES = [
    {"inside": ["camp", "woods", "farm"]},
    {"inside": "half", "outside": ["terrain", "camp", "objective"]},
    {"within": {"terrain": 1.5}},
    {"within": {"unit": 2, "mid line": 14}},
    {"wholly_within": {"woods": 2.5}},
    {"wholly_within": {"own camp": 2}},
    {"wholly_within": {"unit": 4}},
    {"wholly_within": {"objective": 5}},
    {"beyond": {"enemy unit": 9, "camp": 1, "edges": 2, "woods": 0.5}},
    {"touching": "unit"},
    {"touching": "terrain"},
    {"unseen_by": "enemy unit"},
    {"unseen_by": "group"},
    {"screened": True},
    {"any": [{"inside": "own half"}, {"beyond": {"unit": 6}, "screened": False}, {"turn": 2}]},
    {"any": [{"unseen_by": "scout"}, {"outside": "enemy half"}, {"within": {"centre": 4}}]},
]
