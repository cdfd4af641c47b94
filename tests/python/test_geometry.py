"""The integer geometry, through the public API, held against Shapely.

Random cases within BAND of touching prove nothing, as ovals are 64-gons and corners are rounded.
Cases on a grid of whole numbers are exact in both, and must agree when they touch.
"""

import itertools
import random

import pytest
import shapely
from shapely import LineString, Point, Polygon, box

import embattle as eb
import generated
from probes import (
    BAND,
    DISC,
    OVAL,
    SQUARE,
    WHOLE,
    assert_agreement,
    footprint,
    game_with,
    ground,
    random_point,
    random_region,
)

TABLE = box(0, 0, 60, 60)


def random_base(rng):
    sizes = [round(rng.uniform(0.3, 4), 3) for _ in range(2)]
    return rng.choice([sizes, sizes, {"diameter": sizes[0]}, {"oval": sizes}])


def random_facing(rng):
    return rng.randrange(3600) / 10


def grid_region(rng):
    """Rectangles and slopes on a grid so coarse that edges often meet or coincide."""

    def rect():
        (x0, x1), (y0, y1) = (sorted(rng.sample(range(22, 39, 2), 2)) for _ in range(2))
        return {"rect": [x0, y0, x1, y1]}

    notched = [[22, 22], [38, 22], [38, 38], [30, 30], [26, 30], [26, 38], [22, 38]]
    outer = rng.choice([{"rect": [22, 22, 38, 38]}, {"polygon": notched[:: rng.choice([1, -1])]}])
    region = outer | {"minus": [rect(), rect() | {"minus": [rect()]}, rect()]}
    return grid_region(rng) if ground(region).is_empty else region


def is_legal(game, at, facing=0):
    action = {"do": "place", "unit": "Probe", "at": at, "facing": facing}
    return game.check("Red", action) is None


def clear_of(shape, obstacle):
    if shape.distance(obstacle) > BAND:
        return True
    return False if shape.buffer(-BAND).intersects(obstacle) else None


def within(gap, limit):
    return None if abs(gap - limit) < BAND else gap < limit


def near(rng, shape, spread=2):
    """A point close to the shape's boundary, where mistakes would show."""
    on = shape.boundary.interpolate(rng.random(), normalized=True)
    return random_point(rng, on.x, on.y, spread)


def placings(rng, game, base, obstacle, along=None):
    tree = game.scenario.to_dict()
    for _ in range(40):
        at, facing = near(rng, along or obstacle, 2.5), random_facing(rng)
        expected = clear_of(footprint(base, at, facing), obstacle)
        yield is_legal(game, at, facing), expected, (tree, at, facing)


def test_bases_of_any_shape_and_facing_overlap_as_in_shapely():
    def cases(rng):
        for _ in range(60):
            base = random_base(rng)
            other = {
                "base": random_base(rng),
                "at": random_point(rng),
                "facing": random_facing(rng),
            }
            yield from placings(rng, game_with(base, others=[other]), base, footprint(**other))

    assert_agreement(cases(random.Random(1)))


def test_bases_overlap_water_of_any_shape_as_in_shapely():
    def cases(rng):
        for _ in range(60):
            base, region = random_base(rng), random_region(rng)
            game = game_with(
                base, terrain=[{"kind": rng.choice(["water", "impassable"]), **region}]
            )
            yield from placings(rng, game, base, ground(region))

    assert_agreement(cases(random.Random(2)))


def zone_with_flanks(region, depth, allowed):
    """Z1 and Z3, for the south edge."""
    flanks = box(0, 0, depth, 60).union(box(60 - depth, 0, 60, 60))
    zone = ground(region).intersection(TABLE).difference(flanks)
    return zone.union(flanks.intersection(box(0, 0, 60, 30))) if allowed else zone


def test_a_base_is_in_a_zone_of_any_shape_as_in_shapely():
    def cases(rng):
        for _ in range(60):
            base, region = random_base(rng), random_region(rng, 30, 20, 24)
            depth, allowed = rng.choice([1, 8, 12]), rng.random() < 0.5
            red = {"deploy_in_flanks": allowed}
            game = game_with(base, zone=region, flank_depth=depth, red=red)
            zone = zone_with_flanks(region, depth, allowed)
            yield from placings(rng, game, base, TABLE.buffer(20).difference(zone), along=zone)

    assert_agreement(cases(random.Random(3)))


@pytest.mark.parametrize("seed", range(12))
def test_on_a_grid_a_base_may_touch_water_and_the_bounds_of_its_zone(seed):
    rng = random.Random(seed)
    region, base = grid_region(rng), rng.choice([SQUARE, [4, 2]])
    depth, allowed = rng.choice([22, 24, 26]), seed % 2 == 0
    water, zone = ground(region), zone_with_flanks(region, depth, allowed)
    by_water = game_with(base, terrain=[{"kind": "water", **region}])
    in_zone = game_with(base, zone=region, flank_depth=depth, red={"deploy_in_flanks": allowed})
    for x, y in itertools.product(range(20, 41), repeat=2):
        facing = rng.choice([0, 90, 180, 270])
        shape = footprint(base, (x, y), facing)
        assert is_legal(by_water, (x, y), facing) == (shape.intersection(water).area == 0), (x, y)
        assert is_legal(in_zone, (x, y), facing) == zone.covers(shape), (x, y)


@pytest.mark.parametrize(
    ("base", "other", "offset"),
    [
        (SQUARE, SQUARE, (2, 0.7)),
        (SQUARE, SQUARE, (2, 2)),
        (SQUARE, DISC, (2, 0.3)),
        (DISC, SQUARE, (1.6, 1.8)),  # on the corner, 3 by 4 by 5
        (DISC, DISC, (1.2, 1.6)),
        (OVAL, OVAL, (4, 0)),
        (OVAL, SQUARE, (0, 2)),
        (DISC, OVAL, (3, 0)),
        ([1.001, 1], [1.001, 1], (1.001, 0)),
    ],
)
def test_bases_may_touch_but_not_come_a_thousandth_closer(base, other, offset):
    game = game_with(base, others=[{"base": other, "at": [30, 30]}])
    for signs in itertools.product([1, -1], repeat=2):
        touching = [30 + sign * d for sign, d in zip(signs, offset, strict=True)]
        closer = [30 + sign * max(d - 0.001, 0) for sign, d in zip(signs, offset, strict=True)]
        assert is_legal(game, touching)
        assert not is_legal(game, closer)


RING = {"rect": [10, 10, 50, 50], "minus": [{"circle": [30, 30, 5]}]}
ISLAND = RING | {"minus": [{"rect": [20, 20, 40, 40], "minus": [{"circle": [30, 30, 4]}]}]}


@pytest.mark.parametrize(
    ("base", "region", "touching", "across"),
    [
        (SQUARE, {"circle": [30, 30, 5]}, (34, 35), (34, 34.999)),
        (SQUARE, {"circle": [30, 30, 5]}, (36, 30.5), (35.999, 30.5)),
        (DISC, {"circle": [30, 30, 4]}, (33, 34), (33, 33.999)),
        (DISC, {"polygon": [[30, 30], [38, 36], [30, 36]]}, (34.6, 32.2), (34.6, 32.201)),
        (SQUARE, RING, (32, 33), (32, 33.001)),
        (DISC, RING, (32.4, 33.2), (32.4, 33.201)),
        ({"diameter": 10}, RING, (30, 30), (30, 30.001)),
        ([6, 8], RING, (30, 30), (30.001, 30)),
        (DISC, ISLAND, (33, 34), (33, 33.999)),
        (OVAL, ISLAND, (38, 39), (38.001, 39)),
    ],
)
def test_a_base_may_touch_a_true_circle_or_a_slope(base, region, touching, across):
    by_water = game_with(base, terrain=[{"kind": "water", **region}])
    in_zone = game_with(base, zone=WHOLE | {"minus": [region]})
    for game in (by_water, in_zone):
        assert is_legal(game, touching)
        assert not is_legal(game, across)


@pytest.mark.parametrize("base", [SQUARE, DISC])
def test_a_base_that_is_exactly_a_pond_or_covers_one_overlaps_it(base):
    same = {"rect": [29, 29, 31, 31]} if base is SQUARE else {"circle": [30, 30, 1]}
    for pond in (same, {"circle": [30.2, 30, 0.1]}, {"rect": [29.9, 29.9, 30, 30]}):
        assert not is_legal(game_with(base, terrain=[{"kind": "water", **pond}]), (30, 30))
        assert not is_legal(game_with(base, zone=WHOLE | {"minus": [pond]}), (30, 30))
    assert is_legal(game_with(base, zone=same), (30, 30))


def arriving_anywhere(base, other, away):
    red = {"reserves": {"on_table": 0, "turn": 1, "entry": "anywhere", "away": away}}
    game = game_with(base, others=[other], red=red)
    game.next_turn()
    return game


def test_the_range_between_two_bases_runs_between_their_nearest_points():
    def cases(rng):
        for _ in range(40):
            other = {"base": random_base(rng), "at": [30, 30], "facing": random_facing(rng)}
            base, away, enemy = random_base(rng), rng.randint(1, 12), footprint(**other)
            game, limit = arriving_anywhere(base, other, away), enemy.buffer(away + 1)
            for _ in range(30):
                at, facing = near(rng, limit, 1), random_facing(rng)
                too_near = within(footprint(base, at, facing).distance(enemy), away)
                yield not is_legal(game, at, facing), too_near, (base, at, facing, other, away)

    assert_agreement(cases(random.Random(4)))


@pytest.mark.parametrize(
    ("base", "at"), [(SQUARE, (35, 36)), (DISC, (34.6, 35.8)), (OVAL, (38, 30))]
)
def test_exactly_at_a_range_is_within_it(base, at):
    game = arriving_anywhere(base, {"base": SQUARE, "at": [30, 30]}, away=5)
    assert not is_legal(game, at)
    assert is_legal(game, (at[0] + 0.001, at[1]))


def test_a_capture_reaches_the_bases_within_their_move_of_it():
    def cases(rng):
        for _ in range(12):
            at, spots = random_point(rng), itertools.product(range(6, 55, 8), repeat=2)
            others = [
                {"base": random_base(rng), "at": s, "facing": random_facing(rng)} for s in spots
            ]
            gaps = [footprint(**other).distance(Point(at)) for other in others]
            for other, gap in zip(others, gaps, strict=True):
                other["move"] = round(abs(gap + rng.uniform(-0.2, 0.2)), 3)
            game = game_with(SQUARE, others=others, red={"reserves": {"on_table": 0}})
            markers = {"method": "fixed", "markers": [{"at": at, "value": 5}]}
            game = eb.Game(game.scenario.replace({"objectives": markers}), seed=1)
            (event,) = game.capture("Blue" if at[1] < 30 else "Red", 1)
            reached = event["restore_units"] + event["loss_units"]
            for i, (other, gap) in enumerate(zip(others, gaps, strict=True)):
                yield f"Post {i}" in reached, within(gap, other["move"]), (at, other)

    assert_agreement(cases(random.Random(5)))


def sightings(terrain, spots):
    """Whether each spot after the first sees the first, by the game and by G3."""
    others = [{"base": [0.1, 0.1], "at": at, "commander": at is spots[0]} for at in spots]
    units = game_with(SQUARE, terrain=terrain, others=others).view("Blue")["units"]
    features = [(ground(f), f["height"], f["kind"]) for f in terrain]
    for unit in units[1:]:
        ends = Point(spots[0]), Point(unit["at"])
        hills = [
            h for shape, h, kind in features if kind == "hill" and any(map(shape.covers, ends))
        ]
        walls = [
            s for s, h, _ in features if h > max(hills, default=0) and not any(map(s.covers, ends))
        ]
        line = LineString(ends)
        yield unit, line, walls, not any(line.relate_pattern(wall, "T********") for wall in walls)


def test_units_see_their_commander_as_in_shapely():
    def cases(rng):
        for _ in range(40):
            terrain = [
                random_region(rng, *random_point(rng, spread=15), rng.randint(4, 12), holes=1)
                | {"kind": kind, "height": rng.randint(0, 3)}
                for kind in ("hill", "hill", "hill", "woods", "village")
            ]
            grid = list(itertools.product(range(8, 53, 2), repeat=2))
            spots = [random_point(rng, *at, 0.5) for at in rng.sample(grid, 25)]
            borders = shapely.union_all([ground(feature).boundary for feature in terrain])
            for unit, line, walls, sees in sightings(terrain, spots):
                plain = line.boundary.distance(borders) > BAND
                plain &= not sees or all(line.distance(wall) > BAND for wall in walls)
                yield unit["sees_commander"], sees if plain else None, (terrain, line.wkt)

    assert_agreement(cases(random.Random(6)))


def test_on_a_grid_a_line_that_only_grazes_a_feature_does_not_cross_it():
    def cases(rng):
        for _ in range(40):
            terrain = [{"kind": "woods", "height": 1, **grid_region(rng)}]
            spots = rng.sample(list(itertools.product(range(18, 43, 2), repeat=2)), 80)
            for unit, line, _, sees in sightings(terrain, spots):
                yield unit["sees_commander"], sees, (terrain, line.wkt)

    assert_agreement(cases(random.Random(7)))


def test_a_tangent_to_a_circle_does_not_cross_it():
    terrain = [{"kind": "woods", "circle": [30, 30, 5]}]
    others = [{"at": [25, 40], "commander": True}, {"at": [41, 28]}, {"at": [45, 24.999]}]
    units = game_with(SQUARE, terrain=terrain, others=others).view("Blue")["units"]
    assert [unit["sees_commander"] for unit in units[1:]] == [True, False]


def winding(rings, at):
    """By signed area, as a ring may have a spike where a base exactly fits, which fools is_ccw."""
    around = [ring.exterior.coords for ring in rings if ring.covers(Point(at))]
    areas = [sum(a[0] * b[1] - a[1] * b[0] for a, b in itertools.pairwise(r)) for r in around]
    return sum(1 if area > 0 else -1 for area in areas)


@pytest.mark.slow
def test_an_outline_winds_once_around_the_legal_centres_and_no_others():
    def cases(rng):
        for _ in range(12):
            base, facing, zone = random_base(rng), random_facing(rng), random_region(rng)
            pond = random_region(rng, *random_point(rng, spread=8), 3, holes=1)
            other = {"base": random_base(rng), "at": random_point(rng, 30, 48, 2), "facing": 30}
            game = game_with(base, zone=zone, terrain=[{"kind": "water", **pond}], others=[other])
            outside = TABLE.difference(ground(zone)).union(ground(pond)).union(footprint(**other))
            corners = game.outline("Red", "Probe", facing=facing)
            assert all(is_legal(game, at, facing) for ring in corners for at in ring)
            rings = [Polygon(ring) for ring in corners if len(ring) > 2]
            for _ in range(100):
                at = random_point(rng, spread=17)
                shape = footprint(base, at, facing)
                # Release 1.0 traced rings on a mesh; test_outlines.py holds them more closely.
                legal = None if shape.distance(outside) < 0.2 else True
                if shape.buffer(-0.1).intersects(outside):
                    legal = False
                yield winding(rings, at), legal, (game.scenario.to_dict(), at, facing)

    assert_agreement(cases(random.Random(8)))


def test_a_square_outline_is_exact_and_runs_the_other_way_around_a_hole():
    other = {"base": [4, 2], "at": [30, 30]}
    game = game_with([2, 1], zone={"rect": [10.125, 20, 50, 40.3]}, others=[other])
    outer, hole = sorted(map(Polygon, game.outline("Red", "Probe")), key=lambda ring: -ring.area)
    assert outer.equals(box(11.125, 20.5, 49, 39.8))
    assert hole.hausdorff_distance(box(27, 28.5, 33, 31.5)) <= 0.001
    assert (outer.exterior.is_ccw, hole.exterior.is_ccw) == (True, False)


def test_an_outline_shows_a_gap_that_the_base_exactly_fits():
    game = game_with(SQUARE, zone={"rect": [20.1, 20.1, 22.1, 30.1]})
    (ring,) = game.outline("Red", "Probe")
    assert sorted(ring) == [[21.1, 21.1], [21.1, 29.1]]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [*range(8), 27])
def test_every_base_placed_in_a_game_lay_in_its_outline(seed):
    """Halves, zones, cover, edges, flanks, roads and lifted blinds, to a step of the mesh."""
    game = eb.Game(generated.load(seed), seed=seed)
    step = 0.25 * generated.scale_of(game.scenario.to_dict())
    for action in generated.actions(game, seed, turns=3):
        if action["do"] == "place":
            keys = {
                k: action[k] for k in ("unit", "group", "dummy", "mode", "facing") if k in action
            }
            rings = game.outline(action["side"], **keys)
            lines = [LineString([*ring, ring[0]]) for ring in rings]
            inside = winding([Polygon(ring) for ring in rings if len(ring) > 2], action["at"])
            assert inside > 0 or any(line.dwithin(Point(action["at"]), step) for line in lines), (
                action
            )
            for ring in rings:
                assert game.check(eb.UMPIRE, action | {"at": ring[0]}) is None
        game.apply(eb.UMPIRE, action)
