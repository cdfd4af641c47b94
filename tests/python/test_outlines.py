"""Outlines, held to their stated tolerance against Shapely and against the rules' own check."""

import math
import random

import numpy as np
import pytest
import shapely
from shapely import LineString, Point, Polygon, affinity, box

import embattle as eb
import generated
import generated_armies
import generated_steps
from outlines import TOLERANCE, WHERES, assert_true_to_the_check, crowd, sides_of, windings
from probes import BASES, DISC, SQUARE, footprint, game_with, random_point, random_region
from targets import game_under


def area_of(rings):
    (x0, y0), (x1, y1) = sides_of(rings).transpose(1, 2, 0)
    return (x0 * y1 - x1 * y0).sum() / 2


@pytest.mark.parametrize(("base", "facing"), BASES)
def test_the_outline_of_a_crowded_zone_is_the_ground_that_shapely_leaves(base, facing):
    others = crowd(random.Random(1), 45, BASES)
    game = game_with(base, zone={"rect": [12, 12, 48, 48]}, others=others)
    rings = assert_true_to_the_check(
        game, "Red", {"unit": "Probe", "facing": facing}, random.Random(2)
    )

    body = footprint(base, [0, 0], facing)
    corners = np.array(body.exterior.coords[:: 1 if isinstance(base, list) else 2])
    sums = [np.array(footprint(**o).exterior.coords)[:, None] + corners for o in others]
    taken = shapely.union_all([LineString(s.reshape(-1, 2)).convex_hull for s in sums])
    x, y = body.bounds[2:]
    room = box(12 + x, 12 + y, 48 - x, 48 - y).difference(taken)
    assert area_of(rings) == pytest.approx(room.area, abs=room.length * TOLERANCE / 4)
    middles = shapely.points(sides_of(rings).mean(axis=1))
    assert shapely.dwithin(room.boundary, middles, TOLERANCE).all()
    deep = shapely.get_coordinates(room.buffer(-TOLERANCE, quad_segs=2))[::23]
    assert set(windings(rings, deep)) == {1}


@pytest.mark.parametrize("where", WHERES, ids=str)
def test_an_outline_follows_every_clause(where):
    for (base, facing), edge in zip(BASES, ["south", "west", "north", "east"], strict=True):
        game, keys = game_under(where, base, edge), {"unit": "Probe", "facing": facing}
        assert assert_true_to_the_check(game, "Red", keys, random.Random(3))


@pytest.mark.slow
def test_an_outline_follows_regions_with_arcs_and_holes():
    rng = random.Random(4)
    for base, facing in BASES * 4:
        pond = {"kind": "water", **random_region(rng, *random_point(rng, spread=8), 4)}
        game = game_with(base, zone=random_region(rng), terrain=[pond])
        assert_true_to_the_check(game, "Red", {"unit": "Probe", "facing": facing}, rng)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [*range(6), 27, *generated_steps.seeds(5), *generated_armies.seeds(2, 4)], ids=str
)
def test_an_outline_follows_the_rules_of_generated_games(source):
    seed = getattr(source, "number", source)
    game, rng = eb.Game(generated.load(source), seed=seed), random.Random(seed)
    for action in generated.actions(game, seed, turns=3):
        if action["do"] == "place":
            names = ("unit", "group", "dummy", "mode", "facing")
            keys = {key: action[key] for key in names if key in action}
            assert assert_true_to_the_check(game, action["side"], keys, rng, tries=40)
        game.apply(eb.UMPIRE, action)


@pytest.mark.parametrize("width", [0.003, 0.01, 0.1])
def test_a_thin_ring_of_room_is_outlined_all_the_way_round(width):
    game = game_under({"within": {"scout": 2 + width}, "beyond": {"scout": 2}}, DISC)
    rings = game.outline("Red", "Probe")
    drawn = shapely.multilinestrings(sides_of(rings))
    circle = shapely.points(Point(30, 52).buffer(4.5 + width / 2, quad_segs=64).exterior.coords)
    assert shapely.dwithin(drawn, circle, TOLERANCE + width / 2).all()
    assert area_of(rings) == pytest.approx(math.tau * 4.5 * width, abs=math.tau * 4.5 * 0.005)


def test_a_slanted_sliver_is_outlined_from_end_to_end():
    lane = affinity.rotate(box(10, 29, 50, 31.004), 17, origin=(30, 30))
    game = game_with(DISC, zone={"polygon": np.round(lane.exterior.coords[:4], 3).tolist()})
    (ring,) = game.outline("Red", "Probe")
    assert Polygon(ring).length == pytest.approx(2 * 38, abs=0.02)


@pytest.mark.parametrize(
    ("base", "zone"),
    [(SQUARE, {"rect": [20.1, 7.3, 22.1, 9.3]}), (DISC, {"circle": [21.1, 8.3, 1]})],
)
def test_room_for_one_centre_alone_is_a_ring_of_one_point(base, zone):
    assert game_with(base, zone=zone).outline("Red", "Probe") == [[[21.1, 8.3]]]


def test_an_exact_fit_between_two_bases_joins_the_ground_at_its_ends():
    others = [{"base": [4, 10], "at": [x, 30]} for x in (27, 33)]
    rings = game_with(SQUARE, others=others).outline("Red", "Probe")
    assert shapely.multilinestrings(sides_of(rings)).covers(LineString([(30, 25), (30, 35)]))


@pytest.mark.parametrize("bot", ["random", "planner"])
@pytest.mark.parametrize(
    "where",
    [
        {"touching": "scout", "within": {"centre": 18.9}, "beyond": {"left edge": 29.6}},
        {"beyond": {"scout": 10.13, "Gun": 17.07}, "within": {"scout": 10.134, "Gun": 17.074}},
    ],
    ids=["touching a round base", "where two thin bands cross"],
)
def test_a_bot_finds_room_that_no_mesh_would(where, bot):
    game = game_under(where, DISC)
    action = game.suggest("Red", bot=bot)
    assert action["do"] == "place"
    assert game.check("Red", action) is None
