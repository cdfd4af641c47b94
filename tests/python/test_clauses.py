"""Each clause of a `where`, held against Shapely over every kind of target and base."""

import math
import random
import re

import pytest
import shapely
from shapely import LineString, Point

import embattle as eb
import targets
from probes import BAND, BASES, DISC, SQUARE, assert_agreement, footprint, ground, random_point
from tabletop import EDGES, FACING
from targets import GROUNDS, TARGETS, game_under, shapes_by_target

REASONS = {
    "inside": "not_inside",
    "outside": "not_outside",
    "touching": "too_far",
    "within": "too_far",
    "wholly_within": "too_far",
    "beyond": "too_near",
}


def refusal_at(game, at, facing=0, **keys):
    return game.check("Red", {"do": "place", "unit": "Probe", "at": at, "facing": facing, **keys})


def passes(game, at, facing=0):
    """Whether the clauses hold, whatever else is in the way. None off the table."""
    refusal = refusal_at(game, at, facing)
    if refusal and refusal.reason == "off_table":
        return None
    return not refusal or refusal.rule != "trial"


def astride(game, facing, rng):
    """Pairs of points, a step or so apart, of which the first passes and the second does not."""
    found = {True: [], False: [], None: []}
    for _ in range(40):
        at = random_point(rng, spread=28.2)
        found[passes(game, at, facing)].append(at)
    for good, bad in list(zip(found[True], found[False], strict=False))[:2]:
        while math.dist(good, bad) > 0.0015:
            middle = [round((a + b) / 2, 3) for a, b in zip(good, bad, strict=True)]
            good, bad = (middle, bad) if passes(game, middle, facing) else (good, middle)
        yield good, bad


def gap_to(shapes, clause, base, at, facing):
    body = footprint(base, at, facing)
    if clause != "wholly_within":
        return min(body.distance(shape) for shape in shapes)
    if "diameter" in base:
        return min(Point(at).distance(shape) for shape in shapes) + base["diameter"] / 2
    corners = shapely.points(body.exterior.coords)
    return min(shapely.distance(corners, shape).max() for shape in shapes)


def expected(shapes, clause, limit, base, at, facing):
    """None if it is too close to call."""
    if clause in ("inside", "outside"):
        test = shapely.covers if clause == "inside" else shapely.intersects
        body = footprint(base, at, facing)
        large, small = (test(shapes, body.buffer(by)).any() for by in (BAND, -BAND))
        return None if large != small else large == (clause == "inside")
    gap = gap_to(shapes, clause, base, at, facing)
    return None if abs(gap - limit) < BAND else (gap > limit) == (clause == "beyond")


def near_a_border(rng, shapes):
    shape = rng.choice(shapes)
    line = shape.boundary if shape.area else shape
    spot = line.interpolate(rng.random(), normalized=True) if line.length else line
    return random_point(rng, spot.x, spot.y, 6)


@pytest.mark.parametrize("clause", ["inside", "outside", "within", "wholly_within", "beyond"])
def test_a_clause_agrees_with_shapely_and_changes_its_answer_at_the_true_border(clause):
    borders = []

    def cases(rng):
        for i, target in enumerate(GROUNDS * 4 if clause == "inside" else TARGETS):
            for j in (0, 1):
                base, facing = BASES[(i + i // 8 + 2 * j) % 4]
                edge, limit = rng.choice(EDGES), rng.choice([1.75, 3, 5.125])
                shapes = shapes_by_target(edge)[target]
                where = {clause: target if clause.endswith("side") else {target: limit}}
                game = game_under(where, base, edge)
                for _ in range(10):
                    at = near_a_border(rng, shapes)
                    if (found := passes(game, at, facing)) is not None:
                        case = (where, edge, base, facing, at)
                        yield found, expected(shapes, clause, limit, base, at, facing), case
                        assert found or refusal_at(game, at, facing).reason == REASONS[clause]
                for good, _ in astride(game, facing, rng):
                    borders.append(good)
                    verdict = expected(shapes, clause, limit, base, good, facing)
                    assert verdict is None, (where, edge, base, facing, good)

    assert_agreement(cases(random.Random(1)))
    assert len(borders) > 30


@pytest.mark.parametrize("clause", ["touching", "within", "wholly_within", "beyond"])
def test_a_refusal_gives_the_true_distance(clause):
    rng, amounts = random.Random(2), 0
    for i, target in enumerate(TARGETS):
        (base, facing), edge = BASES[i % 4], rng.choice(EDGES)
        shapes, limit = shapes_by_target(edge)[target], 0.01 if clause == "touching" else 3
        game = game_under({clause: target if clause == "touching" else {target: 3}}, base, edge)
        for at in (near_a_border(rng, shapes) for _ in range(8)):
            if passes(game, at, facing) is False:
                message = refusal_at(game, at, facing).message
                gap = gap_to(shapes, clause, base, at, facing)
                if gap == 0:
                    assert "is right on" in message
                    continue
                amount = float(re.search(r"is ([\d.]+) in too (far|near)", message)[1])
                assert amount == pytest.approx(abs(gap - limit), abs=BAND), (message, at, edge)
                amounts += 1
    assert amounts > 40


@pytest.mark.parametrize(("base", "facing"), BASES)
def test_a_base_that_is_not_inside_is_told_how_far_it_reaches_out(base, facing):
    game = game_under({"inside": "own half"}, base)
    for y in (29.9, 30.2, 40):
        message = refusal_at(game, [3, y], facing).message
        over = footprint(base, [3, y], facing).bounds[3] - 30
        amount = float(re.search(r"reaches ([\d.]+) in outside its own half", message)[1])
        assert amount == pytest.approx(over, abs=BAND)


@pytest.mark.parametrize(
    ("where", "base", "last", "first_refused"),
    [
        ({"inside": "farm"}, SQUARE, [41, 9], [40.999, 9]),
        ({"inside": "farm"}, DISC, [53, 22], [53, 22.001]),
        ({"inside": "own half"}, DISC, [3, 29], [3, 29.001]),
        ({"outside": "farm"}, SQUARE, [39, 10], [39.001, 10]),
        ({"outside": "woods"}, DISC, [19, 47], [19, 47.001]),
        ({"outside": "woods"}, SQUARE, [23, 52], [22, 49]),
        ({"outside": "mid line"}, SQUARE, [3, 31], [3, 30.999]),
        ({"outside": "objective"}, DISC, [20.6, 26.8], [20.6, 26.799]),
        ({"touching": "own edge"}, SQUARE, [5, 1.01], [5, 1.011]),
        ({"touching": "scout"}, DISC, [32.51, 52], [32.511, 52]),
        ({"touching": "Friend"}, SQUARE, [10.506, 30.008], [10.507, 30.008]),
        ({"touching": "woods"}, SQUARE, [26.01, 42.5], [26.011, 42.5]),
        ({"within": {"centre": 5}}, SQUARE, [34, 35], [34, 35.001]),
        ({"within": {"woods": 0}}, DISC, [19, 47], [19, 46.999]),
        ({"within": {"woods": 1}}, DISC, [19, 46], [19, 45.999]),
        ({"wholly_within": {"centre": 5}}, SQUARE, [32, 33], [32, 33.001]),
        ({"wholly_within": {"centre": 6}}, DISC, [33, 34], [33, 34.001]),
        ({"wholly_within": {"left edge": 4}}, SQUARE, [3, 10], [3.001, 10]),
        ({"beyond": {"centre": 5}}, SQUARE, [34, 35.001], [34, 35]),
        ({"beyond": {"scout": 2.5}}, DISC, [33, 56.001], [33, 56]),
        ({"beyond": {"edges": 0}}, SQUARE, [1.001, 10], [1, 10]),
    ],
)
def test_a_clause_is_exact_to_the_step(where, base, last, first_refused):
    game = game_under(where, base)
    assert refusal_at(game, last) is None
    assert refusal_at(game, first_refused).reason == REASONS[next(iter(where))]


def test_a_base_must_be_inside_one_target_and_outside_all_of_them():
    assert passes(game_under({"inside": "farm"}, [6, 8]), [45, 13])
    assert not passes(game_under({"inside": "farm"}, [4, 2]), [48.5, 12.5])
    assert not passes(game_under({"inside": "half"}, SQUARE), [3, 30])
    for clause, inside in (("inside", True), ("outside", False)):
        game = game_under({clause: ["woods", "farm"]}, SQUARE)
        found = [passes(game, at) for at in ([14, 36], [45, 13], [3, 3])]
        assert found == [inside, inside, not inside]


def test_a_base_is_unseen_where_terrain_cuts_every_line_of_sight():
    eyes = [unit["at"] for unit in (targets.SCOUT, targets.GUN, targets.BLIND)]
    woods, hill = ground(targets.WOODS), ground(targets.HILL)

    def is_unseen(at, watchers):
        # From the hill, nothing here is high enough to block the view.
        screens = (
            [] if hill.covers(Point(at)) else [s for s in (woods, hill) if not s.covers(Point(at))]
        )
        return all(any(s.intersects(LineString([eye, at])) for s in screens) for eye in watchers)

    for target, watchers in (("enemy unit", eyes), ("scout", eyes[:1]), ("blind", eyes[2:])):
        game = game_under({"unseen_by": target}, SQUARE)
        assert_follows(game, lambda at, watchers=watchers: is_unseen(at, watchers))


@pytest.mark.parametrize("edge", EDGES)
def test_a_base_is_screened_in_woods_or_close_behind_something_higher(edge):
    woods, hill = ground(targets.WOODS), ground(targets.HILL)
    keys = {"deployment": {"blind_base": targets.BLIND["base"], "behind": 3}}
    turn = math.radians(FACING[edge])

    def is_screened(at):
        ahead = LineString([at, (at[0] + 3 * math.sin(turn), at[1] + 3 * math.cos(turn))])
        return not hill.covers(Point(at)) and (woods.intersects(ahead) or hill.intersects(ahead))

    assert_follows(game_under({"screened": True}, SQUARE, edge, **keys), is_screened)
    assert_follows(
        game_under({"screened": False}, SQUARE, edge, **keys), lambda at: not is_screened(at)
    )


def assert_follows(game, holds):
    rng = random.Random(3)
    spots = [random_point(rng, spread=29) for _ in range(300)]
    found = [passes(game, at) for at in spots]
    assert found == [holds(at) for at in spots]
    assert len(set(found)) == 2
    for (x, y), _ in astride(game, 0, rng):
        around = [[x + dx, y + dy] for dx in (-BAND, BAND) for dy in (-BAND, BAND)]
        assert {holds(at) for at in around} == {True, False}, (x, y)


@pytest.mark.parametrize("target", ["ghost", "Lurker"])
def test_with_nothing_of_a_target_in_view_only_the_clauses_that_keep_away_hold(target):
    def holds(where):
        game = game_under(where, [0.5, 0.5], tags={"ghost": "Nobody is one"})
        return passes(game, targets.LURKER["at"])

    assert all(map(holds, [{"beyond": {target: 99}}, {"outside": target}, {"unseen_by": target}]))
    near = [{"within": {target: 99}}, {"wholly_within": {target: 99}}]
    assert not any(map(holds, [*near, {"inside": target}, {"touching": target}]))


@pytest.mark.parametrize(
    "where", [{"touching": "group"}, {"within": {"group": 2}}, {"wholly_within": {"group": 4}}]
)
def test_only_the_first_unit_of_a_group_is_excused_from_being_near_it(where):
    pair = [{"name": name, "base": SQUARE, "group": "Band"} for name in ("Lead", "Probe")]
    tree = {
        "format": 2,
        "table": {"width": 60, "depth": 60},
        "steps": [{"do": "place", "name": "trial", "who": "Red", "where": where}],
        "sides": [
            {"name": "Red", "units": [*pair, {"name": "Other", "base": SQUARE, "at": [40, 42]}]},
            {"name": "Blue", "units": [{"name": "Post", "base": SQUARE, "at": [42, 40]}]},
        ],
    }
    game = eb.Game(eb.load(tree), seed=1)
    assert passes(game, [40, 40])
    game.apply("Red", {"do": "place", "unit": "Lead", "at": [10, 10]})
    assert (passes(game, [40, 40]), passes(game, [12, 10])) == (False, True)


@pytest.mark.parametrize(
    ("guard", "holds"),
    [
        ({"tagged": "probe"}, True),
        ({"tagged": "Band and not scout"}, True),
        ({"tagged": "scout"}, False),
        ({"tagged": ["unit", "not probe"]}, False),
        ({"mode": "open"}, True),
        ({"mode": ["hidden", "dug_in"]}, False),
        ({"turn": "0-2"}, True),
        ({"turn": "1+"}, False),
    ],
)
def test_a_branch_is_open_only_to_those_it_is_meant_for(guard, holds):
    game = game_under({"any": [guard | {"inside": "farm"}, {"within": {"centre": 2}}]}, SQUARE)
    assert passes(game, [45, 12]) == holds
    assert passes(game, [31, 30])
    refusal = refusal_at(game, [3, 3])
    assert refusal.reason == ("not_inside" if holds else "too_far")
    assert ("farm" in refusal.message) == holds


def test_any_and_all_nest():
    near, far = {"within": {"centre": 12}}, {"beyond": {"centre": 8}}
    where = {"any": [{"all": [near, far]}, {"inside": "own half", "any": [far, {"turn": 3}]}]}

    def holds(at):
        gap = math.dist(at, (30, 30)) - 1
        return gap > 8 and (gap <= 12 or at[1] <= 29)

    assert_follows(game_under(where, DISC), holds)
