"""Regions written as lines or turned by an angle, held against Shapely."""

import itertools
import math
import random
import re

import pytest
import shapely

import embattle as eb
from regions import ribbon, shape_of
from tabletop import army, assert_legal, assert_refused, load_error, move, place, start, unit, zones

TOLERANCE = 0.003  # of which a joint's chords take 0.12% of half the width


def flooded(region):
    red = army(unit("Scout", at=[1, 1], base={"diameter": 0.5}))
    return zones(red, army(unit("Picket", at=[70, 1])), terrain=[{"kind": "water", **region}])


def area_on_the_map(game):
    """Holes wind the other way. An arc counts as its chord and the segment beyond that."""
    path = re.search(r'<path d="([^"]+)" class="terrain"', game.svg(eb.PUBLIC))[1]
    area = 0
    for loop in path.split("Z")[:-1]:
        moves = [list(map(float, numbers.split())) for numbers in re.split("[MLA]", loop)[1:]]
        for (*_, x0, y0), (*arc, x1, y1) in itertools.pairwise([*moves, moves[0]]):
            area += (x1 * y0 - x0 * y1) / 2
            if arc:
                angle = 2 * math.asin(math.hypot(x1 - x0, y1 - y0) / 2 / arc[0])
                area += arc[0] ** 2 * (angle - math.sin(angle)) / 2 * (-1 if arc[4] else 1)
    return area / 15**2  # pixels to the inch


def assert_same_ground(region):
    expected = shape_of(region)
    scenario = eb.load(flooded(region))
    drawn = shapely.MultiLineString(scenario.ground()["terrain"][0]["boundary"])
    assert expected.boundary.buffer(TOLERANCE).covers(drawn)
    assert drawn.buffer(TOLERANCE).covers(expected.boundary)
    game = eb.Game(scenario, seed=1)
    assert area_on_the_map(game) == pytest.approx(expected.area, abs=0.002 * expected.length)
    dice = random.Random(1)
    west, south, east, north = expected.bounds
    for _ in range(40):
        at = [round(dice.uniform(west, east), 3), round(dice.uniform(south, north), 3)]
        gap = expected.distance(shapely.Point(at)) - 0.25
        if abs(gap) > TOLERANCE:
            refusal = game.check("Red", move("Scout", at))
            assert (refusal and refusal.reason) == ("bad_ground" if gap < 0 else None), at


BEND = [[20, 20], [30, 20], [30, 30]]


def test_the_oracle_is_shapelys_buffer_where_stretches_are_long():
    line = [*BEND, [40, 22]]
    buffer = shapely.LineString(line).buffer(1, cap_style="flat", quad_segs=64)
    assert buffer.symmetric_difference(ribbon(line, 2)).area < 1e-3


@pytest.mark.parametrize(
    "region",
    [
        {"line": BEND[:2], "width": 2},
        {"line": BEND, "width": 2},
        {"line": BEND, "width": 0.01},
        {"line": [[20, 20], [25, 20], [30, 20], [40, 20.001]], "width": 2},
        {"line": [[20, 20], [30, 20], [25, 20]], "width": 2},
        {"line": [[20, 20], [30, 20], [20, 20]], "width": 2},
        {"line": [[20, 20], [30, 20], [20, 21]], "width": 3},
        {"line": [[29.8, 20], [30, 20], [30, 30]], "width": 3},
        {"line": [*BEND, [25, 30], [25, 15]], "width": 1},
        {"line": [*BEND, [20, 30], [20, 20]], "width": 1},
        {"line": [[25, 20], *BEND[1:], [20, 20], [25, 20]], "width": 1},
        {"line": [[20, 20], [21, 20], [21, 21], [20, 20]], "width": 4},
        {"line": [[33, 23.9], [37.9, 23.9], [37.1, 23.9], [33.4, 21]], "width": 0.25},
        {"line": [[37, 25], [35, 23], [36, 24], [35, 25], [36, 25]], "width": 0.25, "angle": 33},
        {"line": BEND, "width": 2, "angle": 30},
        {"line": BEND, "width": 2, "minus": [{"line": [[25, 15], [26, 25]], "width": 1}]},
        {"rect": [20, 20, 30, 24], "angle": 90},
        {"rect": [20, 20, 30, 24], "angle": -17.5, "minus": [{"rect": [19, 19, 23, 25]}]},
        {"polygon": BEND, "angle": 200},
        {"circle": [30, 20, 2], "angle": 45, "minus": [{"circle": [32, 20, 1]}]},
        {"rect": [20, 20, 30, 30], "angle": 10, "minus": [{"rect": [22, 22, 26, 23], "angle": 60}]},
    ],
)
def test_a_region_is_the_ground_that_shapely_finds(region):
    assert_same_ground(region)


@pytest.mark.parametrize("seed", range(30))
def test_so_is_any_tangled_line(seed):
    dice = random.Random(seed)
    reach = dice.choice([1, 3, 10])
    line = [
        [round(middle + dice.uniform(-reach, reach), 3) for middle in (36, 24)]
        for _ in range(dice.randint(3, 9))
    ]
    assert_same_ground({"line": line, "width": dice.choice([0.25, 1, 3])})


@pytest.mark.parametrize("angle", range(1, 90, 7))
def test_a_hole_that_is_flush_with_a_side_stays_so_when_turned(angle):
    door, yard = {"rect": [23.3, 20, 26.1, 23]}, {"rect": [27, 22, 30, 26]}
    assert_same_ground({"rect": [20, 20, 30, 26], "minus": [door, yard], "angle": angle})


@pytest.mark.parametrize("angle", range(0, 90, 11))
def test_a_line_may_go_back_along_itself_to_make_a_branch(angle):
    line = [[20, 20], [27, 23], [34, 26], [27, 23], [25, 31], [26, 27], [33, 33]]
    assert_same_ground({"line": line, "width": 1, "angle": angle})


def test_a_zone_may_be_a_line():
    south = {"line": [[20, 4], [40, 14]], "width": "100mm"}
    game = start(zones(army(unit("Foot")), options={"zones": {"south": south}}))
    assert_legal(game, "Red", place("Foot", (30, 9)))
    assert game.check("Red", place("Foot", (38, 6)))


def test_a_turned_area_turns_again_with_its_side():
    scenario = {
        "format": 2,
        "table": {"width": 48, "depth": 48},
        "areas": [{"name": "zone", "of": "each", "rect": [4, 9, 24, 13], "angle": 45}],
        "steps": [{"do": "place", "first": "Blue"}],
        "sides": [
            {"name": name, "units": [{"name": "Foot", "base": "25mm"}]} for name in ("Red", "Blue")
        ],
    }
    game = start(scenario)
    assert_legal(game, "Blue", place("Foot", (48 - 19, 48 - 6)))
    assert game.check("Blue", place("Foot", (48 - 19, 48 - 16)))


def test_a_line_has_flat_ends():
    game = start(flooded({"line": BEND, "width": 2}))
    assert_legal(game, "Red", move("Scout", (19.75, 20)))
    assert_refused(game, "Red", move("Scout", (19.751, 20)), "bad_ground")


def spinning(depth):
    x = 1990 * (-1) ** depth
    return {"circle": [x, 0, 1], "angle": 180, "minus": [spinning(depth - 1)] if depth else []}


@pytest.mark.parametrize(
    ("region", "path", "cause"),
    [
        ({"line": BEND}, "", 'needs a "width"'),
        ({"line": BEND, "width": 0}, ".width", "from 0.01"),
        ({"line": [[1, 1], [1, 1]], "width": 1}, ".line", "two different points"),
        ({"line": BEND, "width": 1, "polygon": BEND}, "", "exactly one"),
        ({"polygon": BEND, "width": 1}, ".width", 'only a "line"'),
        ({"polygon": BEND, "angle": "north"}, ".angle", "number"),
        ({"line": [[10 + i / 2, 10 + i % 2 * 9] for i in range(99)], "width": 1}, ".line", "1,000"),
        ({"polygon": BEND, "minus": [spinning(9)]}, ".angle", "4,000"),
    ],
)
def test_a_bad_region_is_refused_with_its_cause(region, path, cause):
    error = load_error(flooded(region))
    assert error.path.endswith(path or "terrain[0]")
    assert cause in error.cause
