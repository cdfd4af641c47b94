"""A refusal of a position says in data what was in the way, and by how much."""

import pickle
import random

import pytest
from shapely import Point

import embattle as eb
import generated
import generated_armies
import generated_steps
from probes import DISC, footprint, game_with, random_point
from procedures import ANYWHERE, begin, unit
from snapping import KEYS, scouting
from tabletop import move, place
from targets import GUN, game_under

LISTS = ("terrain", "zones", "areas", "lines", "pieces", "units", "objectives")


def drawn(game, side):
    return {item["id"]: item for name in LISTS for item in game.scene(side).get(name, [])}


# The Probe is round, and 2 across. See targets.py for the rest.
@pytest.mark.parametrize(
    ("where", "at", "kind", "name", "side", "amount"),
    [
        ({}, (0.25, 20), "edge", "west", None, 0.75),
        ({}, (30, 50), "unit", "Scout 1", "Blue", 0.5),
        ({}, (8, 29.5), "unit", "Friend", "Red", 0.5),
        ({}, (33.5, 25), "terrain", "", None, 0.5),
        ({"beyond": {"scout": 5}}, (30, 46), "unit", "Scout 1", "Blue", 1.5),
        ({"within": {"scout": 1}}, (30, 46), "unit", "Scout 1", "Blue", 2.5),
        ({"wholly_within": {"scout": 3}}, (30, 46), "unit", "Scout 1", "Blue", 2.5),
        ({"inside": "farm"}, (40.25, 12), "area", "farm", None, 0.75),
        ({"outside": "farm"}, (39.5, 12), "area", "farm", None, 0.5),
        ({"beyond": {"mid line": 4}}, (15, 27), "line", "mid_line", None, 2),
        ({"unseen_by": "scout"}, (30, 46), "unit", "Scout 1", "Blue", None),
    ],
    ids=str,
)
def test_each_fault_has_its_obstacle_and_amount(where, at, kind, name, side, amount):
    game = game_under(where, DISC)
    refusal = game.check("Red", place("Probe", at))
    obstacle = refusal.obstacle
    assert (obstacle.kind, obstacle.name, obstacle.side) == (kind, name, side)
    assert refusal.amount == (amount and pytest.approx(amount, abs=0.002))
    if kind in ("unit", "terrain", "area"):
        assert (drawn(game, "Red")[obstacle.id]["name"] or "") == name


def test_the_depth_of_an_overlap_is_shapelys():
    game, gun, rng = game_under({}, DISC), footprint(**GUN), random.Random(1)
    for _ in range(200):
        at = random_point(rng, *GUN["at"], spread=2.5)
        depth = 1 + gun.exterior.distance(Point(at)) * (1 if gun.contains(Point(at)) else -1)
        if depth > 0.01:
            refusal = game.check("Red", place("Probe", at))
            assert refusal.obstacle.name == "Gun"
            assert refusal.amount == pytest.approx(depth, abs=0.002)


def test_a_zone_is_named_by_its_id():
    game = game_with(DISC, zone={"rect": [10, 10, 30, 30]})
    refusal = game.check("Red", place("Probe", (32, 20)))
    assert (refusal.obstacle.kind, refusal.obstacle.side, refusal.amount) == ("zone", "Red", 3)
    assert drawn(game, "Red")[refusal.obstacle.id] in game.scene("Red")["zones"]


def test_a_blind_keeps_its_secret():
    refusal = game_under({}, DISC).check("Red", place("Probe", (26, 34)))
    assert refusal.obstacle == eb.Obstacle("blind", "Blind 1", "Blue", "blind/1/1")


def test_a_move_that_is_too_long_has_an_amount_and_no_obstacle():
    refusal = scouting().check("Red", move("R1", (10, 17.25)))
    assert (refusal.reason, refusal.obstacle, refusal.amount) == ("too_far", None, 2.25)


def test_two_models_of_one_squad_overlap_by_an_amount():
    game = begin(ANYWHERE | {"who": "Red"}, red=[unit("R1", models=2, base=DISC)])
    refusal = game.check("Red", {"do": "place", "unit": "R1", "models": [[5, 5], [6.5, 5]]})
    assert (refusal.reason, refusal.obstacle, refusal.amount) == ("overlap", None, 0.5)


def test_a_fault_that_is_not_of_position_has_neither():
    refusal = scouting().check("Blue", move("B1", (20, 20)))
    assert (refusal.obstacle, refusal.amount) == (None, None)


def test_an_error_and_a_seat_say_the_same_and_equality_ignores_it():
    game, action = scouting(), move("R1", (13, 10))
    with pytest.raises(eb.RuleError) as raised:
        game.apply("Red", action)
    error = pickle.loads(pickle.dumps(raised.value))
    plain = eb.Refusal(error.reason, error.rule, error.message)
    for told in (error.refusal, game.check("Red", action), eb.Seat(game, "Red").check(action)):
        assert (told.obstacle.name, told.amount) == ("B1", 1)
        assert told == plain
        assert hash(told) == hash(plain)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [*range(8), *generated_steps.seeds(8), *generated_armies.seeds(1, 2, 4)], ids=str
)
def test_in_generated_games_every_obstacle_is_in_the_sides_own_scene(source):
    seed = getattr(source, "number", source)
    game, rng = eb.Game(generated.load(source), seed=seed), random.Random(seed)
    tree, met = game.scenario.to_dict(), 0
    for action in generated.actions(game, seed, turns=3):
        if point := next((key for key in ("at", "to") if key in action), None):
            side = action["side"]
            keys = {key: action[key] for key in (*KEYS, "do", "site") if key in action}
            items = drawn(game, side)
            spots = [item["at"] for item in items.values() if "at" in item]
            for at in [*spots, *(generated.anywhere(tree, rng) for _ in range(10))]:
                refusal = game.check(side, keys | {point: at})
                if refusal and refusal.obstacle and refusal.obstacle.id:
                    assert refusal.obstacle.id in items, refusal
                    met += 1
        game.apply(eb.UMPIRE, action)
    assert met
