import math
import statistics

import pytest
import shapely

import embattle as eb
from tabletop import autoplayed

SEEDS = range(60)
CROSSROADS = eb.load("crossroads")
HILLS = shapely.Point(20, 18).buffer(5.01) | shapely.Polygon(
    [[42, 28], [54, 27], [58, 31], [52, 35], [43, 33]]
).buffer(0.01)


def set_up(scenario, seed, bot="planner", turns=0):
    return autoplayed(scenario, seed, bot=bot, turns=turns).view(eb.UMPIRE)


@pytest.fixture(scope="module")
def armies():
    views = [set_up(CROSSROADS, seed) for seed in SEEDS]
    return [
        [unit for unit in view["units"] if unit["side"] == side]
        for view in views
        for side in CROSSROADS.sides
    ]


def of_type(army, kind):
    return [
        unit
        for unit in army
        if unit["type"] == kind and not unit["commander"] and not unit["static"]
    ]


def test_the_commander_stands_high_with_his_army_in_sight(armies):
    assert statistics.mean(HILLS.contains(shapely.Point(army[0]["at"])) for army in armies) >= 0.9
    assert statistics.mean(unit["sees_commander"] for army in armies for unit in army[1:]) >= 0.9


def test_foot_stands_in_line_and_horse_on_its_wings(armies):
    in_line, on_wing, square = [], [], []
    for army in armies:
        xs, ys = zip(*(unit["at"] for unit in of_type(army, "battalion")), strict=True)
        in_line += [abs(y - statistics.median(ys)) < 0.1 for y in ys]
        on_wing += [not min(xs) <= unit["at"][0] <= max(xs) for unit in of_type(army, "troop")]
        ahead = 0 if ys[0] < 24 else 180
        square += [unit["facing"] == ahead for unit in army if unit["type"] != "battery"]
    assert statistics.mean(square) >= 0.98  # but for the end of a wing with no enemy before it
    assert statistics.mean(in_line) >= 0.75
    assert statistics.mean(on_wing) >= 0.95


def test_no_friend_masks_the_guns(armies):
    def masks(unit, gun):
        ahead = (unit["at"][1] - gun["at"][1]) * (1 if gun["facing"] == 0 else -1)
        return ahead > 0 and abs(unit["at"][0] - gun["at"][0]) < unit["base"][0] / 2

    masked = [
        any(masks(unit, gun) for unit in army)
        for army in armies
        for gun in of_type(army, "battery")
    ]
    assert statistics.mean(masked) <= 0.05


def test_seeds_vary_the_plan(armies):
    assert len({round(of_type(army, "battalion")[0]["at"][0]) for army in armies[::2]}) >= 10


def test_it_shifts_to_face_an_enemy_that_is_already_down():
    def line_facing(x):
        enemy = [
            {"name": f"E{n}", "type": "battalion", "at": [x + 4 * n, 40]} for n in range(-2, 3)
        ]
        scenario = eb.load(
            {
                "table": {"width": 72, "depth": 48},
                "deployment": {"flank_depth": 0},
                "sides": [
                    {
                        "name": "A",
                        "edge": "south",
                        "units": [{"name": "F", "type": "battalion", "count": 3}],
                    },
                    {"name": "B", "units": enemy},
                ],
            }
        )
        return statistics.mean(
            unit["at"][0] for seed in range(10) for unit in set_up(scenario, seed)["units"][:3]
        )

    assert line_facing(12) < 30 < 42 < line_facing(60)


def test_it_hides_digs_in_and_keeps_groups_together():
    bocage = eb.load("bocage")
    for seed in SEEDS:
        placed = [unit for unit in set_up(bocage, seed)["units"] if unit["status"] == "placed"]
        assert {unit["mode"] for unit in placed if unit["side"] == "Germans"} <= {
            "blind",
            "dug_in",
            "hidden",
        }
        for unit in placed:
            mates = [
                other["at"]
                for other in placed
                if other is not unit
                and (other["side"], other["group"]) == (unit["side"], unit["group"])
            ]
            assert not mates or shapely.MultiPoint(mates).distance(shapely.Point(unit["at"])) <= 8


def test_it_sites_objectives_nearer_itself_than_the_random_bot_does():
    def nearness(bot):
        gaps = []
        for seed in SEEDS:
            view = set_up(CROSSROADS, seed, bot)
            crown = shapely.MultiPoint(
                [unit["at"] for unit in view["units"] if unit["side"] == "Crown"]
            )
            gaps += [crown.distance(shapely.Point(card["at"])) for card in view["objectives"][::2]]
        return statistics.mean(gaps)

    assert nearness("planner") < 0.6 * nearness("random")


def test_reserves_come_on_abreast():
    for seed in range(20):
        units = set_up(eb.load("portville"), seed, turns=1)["units"]
        xs = [
            unit["at"][0]
            for unit in units
            if unit["side"] == "Confederates" and unit["type"] == "battalion"
        ]
        assert max(xs) - min(xs) >= 28


def test_portvilles_groups_march_on_at_one_move():
    game = eb.Game(eb.load("portville"), seed=3)
    game.autoplay(turns=5)
    moves = {unit["name"]: unit["move"] for unit in game.view(eb.UMPIRE)["units"]}
    marches = [event for event in game.events(eb.UMPIRE) if event["event"] == "move"]
    assert {event["side"] for event in marches} == {"Union", "Confederates"}
    for event in marches:
        assert math.dist(event["origin"], event["to"]) <= moves[event["unit"]] + 1e-9
