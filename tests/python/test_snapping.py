"""The nearest legal point, held against Shapely and against the rules' own check; and previews."""

import math
import random
from functools import partial

import numpy as np
import pytest
import shapely
from shapely import Point

import embattle as eb
import generated
import generated_armies
import generated_steps
import procedures
from outlines import WHERES, assert_true_to_the_check, crowd, put_at
from probes import BASES, DISC, SQUARE, footprint, game_with, random_point
from procedures import begin, unit
from snapping import KEYS, TOLERANCE, room_among, scouting, waiting_for_blue
from tabletop import move, place
from targets import game_under


def assert_as_near_as(room, game, facing):
    rng = random.Random(5)
    for _ in range(125):
        at = random_point(rng, spread=22)
        near = game.nearest("Red", "Probe", at=at, facing=facing)
        assert game.check("Red", place("Probe", near, facing=facing)) is None
        assert math.dist(near, at) == pytest.approx(room.distance(Point(at)), abs=TOLERANCE), at


@pytest.mark.parametrize(("base", "facing"), BASES)
def test_the_nearest_point_in_a_crowded_zone_is_as_near_as_shapelys(base, facing):
    others = crowd(random.Random(1), 30, BASES)
    game = game_with(base, zone={"rect": [12, 12, 48, 48]}, others=others)
    assert_as_near_as(room_among(others, [footprint(base, [0, 0], facing)]), game, facing)


@pytest.mark.parametrize("facing", [0, 25])
def test_so_is_that_of_a_squad(facing):
    others = crowd(random.Random(2), 14, BASES[:2])
    tree = procedures.tree(
        {"do": "place", "who": "Red", "where": {"inside": "yard"}},
        red=[unit("Probe", models=5)],
        blue=[unit(f"Post {i}", **other) for i, other in enumerate(others)],
        table={"width": 60, "depth": 60},
        areas=[{"name": "yard", "rect": [12, 12, 48, 48]}],
    )
    game = eb.Game(eb.load(tree))
    trial, at = game.clone(), game.nearest("Red", "Probe", at=(30, 30), facing=facing)
    trial.place("Red", "Probe", at=at, facing=facing)
    offsets = np.array(procedures.units(trial)["Probe"]["models"]) - at
    bodies = [footprint([1, 1], offset, facing) for offset in offsets]
    assert_as_near_as(room_among(others, bodies), game, facing)


def assert_none_is_nearer(game, side, verb, keys, at, rng):
    near = game.nearest(side, at=at, **keys)
    assert game.check(side, put_at(verb, near, keys)) is None
    gap = math.dist(near, at) - TOLERANCE
    for _ in range(25 if gap > 0 else 0):
        turn, share = rng.uniform(0, math.tau), rng.choice([1, rng.random()])
        nearer = at[0] + share * gap * math.cos(turn), at[1] + share * gap * math.sin(turn)
        assert game.check(side, put_at(verb, nearer, keys)), (keys, at, near, nearer)
    return near


@pytest.mark.parametrize("where", WHERES, ids=str)
def test_the_nearest_point_follows_every_clause(where):
    rng = random.Random(3)
    for (base, facing), edge in zip(BASES, ["south", "west", "north", "east"], strict=True):
        game, keys = game_under(where, base, edge), {"unit": "Probe", "facing": facing}
        corners = [corner for ring in game.outline("Red", **keys) for corner in ring]
        for _ in range(6):
            at = random_point(rng, spread=33)
            near = assert_none_is_nearer(game, "Red", "place", keys, at, rng)
            assert math.dist(near, at) <= min(math.dist(c, at) for c in corners) + TOLERANCE


@pytest.mark.slow
@pytest.mark.parametrize(
    "source", [*range(4), *generated_steps.seeds(5), *generated_armies.seeds(1, 2, 4)], ids=str
)
def test_every_placing_laying_and_move_of_generated_games_snaps_and_is_outlined(source):
    seed = getattr(source, "number", source)
    game, rng = eb.Game(generated.load(source), seed=seed), random.Random(seed)
    tree = game.scenario.to_dict()
    for action in generated.actions(game, seed, turns=3):
        verb, side = action["do"], action.get("side")
        if verb in ("place", "lay", "move") and "models" not in action:
            keys = {key: action[key] for key in KEYS if key in action}
            taken, at = action.get("at") or action["to"], generated.anywhere(tree, rng)
            assert game.nearest(side, at=taken, **keys) == pytest.approx(taken, abs=0.00051)
            near = assert_none_is_nearer(game, side, verb, keys, at, rng)
            assert math.dist(near, at) <= math.dist(taken, at) + TOLERANCE
            if verb != "place":
                assert assert_true_to_the_check(game, side, keys, rng, tries=20, verb=verb)
        game.apply(eb.UMPIRE, action)


@pytest.mark.parametrize(
    ("base", "zone", "expected"),
    [
        (SQUARE, {"rect": [20.1, 7.3, 22.1, 9.3]}, (21.1, 8.3)),
        (DISC, {"circle": [21.1, 8.3, 1]}, (21.1, 8.3)),
        (SQUARE, {"rect": [20, 7, 21.999, 30]}, None),
    ],
)
def test_room_for_one_centre_alone_is_found_and_none_is_none(base, zone, expected):
    assert game_with(base, zone=zone).nearest("Red", "Probe", at=(50, 50)) == expected


def test_a_move_in_a_step_keeps_to_its_allowance_and_off_other_bases():
    game = scouting()
    before = game.save()
    assert game.nearest("Red", "R1", at=(10.5, 10)) == (10.5, 10)  # not in its own way
    assert game.nearest("Red", "R1", at=(16, 18)) == pytest.approx((13, 14), abs=0.003)
    assert game.nearest("Red", "R1", at=(13.5, 10)) == (12, 10)
    room = Point(10, 10).buffer(5, quad_segs=128) - Point(14, 10).buffer(2, quad_segs=128)
    (ring,) = game.outline("Red", move("R1", (0, 0)))
    assert (shapely.Polygon(ring) ^ room).area < 0.01 * room.length
    assert game.save() == before


def test_a_squad_moves_as_a_whole():
    game = scouting(models=2)
    near = game.nearest("Red", "R1", at=(10, 30))
    assert near == (10, 15)
    game.move("Red", "R1", to=near)
    assert [y for _, y in procedures.units(game)["R1"]["models"]] == [15, 15]


def test_in_battle_a_unit_that_is_down_is_moved():
    game = scouting()
    game.done("Red")
    assert game.nearest("Red", "R1", at=(70, 50)) == (59, 39)
    assert game.nearest("Blue", "B1", at=(10, 10.5)) == (10, 12)
    assert eb.Seat(game, "Blue").nearest("B1", at=(10, 10.5)) == (10, 12)
    assert len(game.outline("Red", move("R1", (0, 0)))) == 2


def test_an_outline_by_name_is_of_a_placing_even_in_battle():
    game = scouting()
    game.done("Red")
    for outline in (partial(game.outline, "Red"), eb.Seat(game, "Red").outline):
        with pytest.raises(eb.RuleError) as raised:
            outline("R1")
        assert raised.value.reason == "already_placed"


def test_a_piece_is_laid_by_its_name():
    step = {"do": "lay", "who": "Red", "total": 2, "where": {"beyond": {"edges": 4, "prize": 6}}}
    game = begin(step, pieces={"prize": {"kind": "objective", "base": DISC}})
    assert game.nearest("Red", "prize", at=(0, 20)) == (5.001, 20)
    game.lay("Red", "prize", at=(30, 20))
    beyond = pytest.approx((38, 20), abs=0.003)
    assert game.nearest("Red", piece="prize", at=(31, 20)) == beyond
    assert eb.Seat(game, "Red").nearest("prize", at=(31, 20)) == beyond
    assert_true_to_the_check(game, "Red", {"piece": "prize"}, random.Random(1), verb="lay")


def test_a_hidden_enemy_pushes_nothing_away():
    game = game_under({}, DISC)
    lurker = procedures.units(game)["Lurker"]["at"]
    assert game.nearest("Red", "Probe", at=lurker) == tuple(lurker)


def test_a_waiting_side_previews_a_placing_by_the_step_that_is_to_come():
    game = waiting_for_blue()
    game.place("Blue", "B1", at=(30, 22))
    game.place("Blue", "B2", at=(10, 22), mode="hidden")
    before = game.save()
    assert game.check("Red", place("R1", (10, 19))).reason == "not_your_turn"
    with pytest.raises(eb.RuleError, match="waiting for someone else"):
        game.nearest("Red", "R1", at=(10, 19))

    def previews(**options):
        tries = [place("R1", at) for at in [(10, 19), (30, 15), (50, 25)]]
        return (
            [game.check("Red", action, **options) for action in tries],
            [game.nearest("Red", "R1", at=action["at"], **options) for action in tries],
            game.outline("Red", "R1", **options),
        )

    refusals, points, _ = foreseen = previews(preview=True)
    assert [one and one.reason for one in refusals] == [None, "too_near", "not_inside"]
    assert points == [(10, 19), (30, 11.999), (50, 19.5)]
    assert game.save() == before
    game.place("Blue", "B3", at=(55, 38), mode="hidden")
    assert previews() == previews(preview=True) == foreseen


def test_a_preview_is_refused_until_the_edges_are_settled():
    game = begin({"do": "choose", "who": "Blue", "edge": True})
    assert game.check("Red", place("R1", (5, 5)), preview=True) == game.check(
        "Red", place("R1", (5, 5))
    )
    assert game.check("Red", place("R1", (5, 5)), preview=True) is not None


def test_only_a_sides_own_placing_can_be_previewed():
    game = waiting_for_blue()
    theirs = place("B1", (5, 30), side="Blue")
    assert game.check("Red", theirs, preview=True).reason == "wrong_actor"
    assert game.check(eb.UMPIRE, theirs, preview=True) is None
    with pytest.raises(eb.InputError, match="place"):
        game.check("Red", {"do": "done"}, preview=True)
    with pytest.raises(eb.InputError, match="can be previewed"):
        game.nearest("Red", blind="Blind 1", at=(5, 5), preview=True)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"unit": "B9"}, 'unit.*"B9"'),
        ({"group": "Nobody"}, "Nobody"),
        ({}, "give a unit"),
        ({"unit": "B1", "piece": "mine"}, "alone"),
        ({"blind": "Blind 1", "piece": "mine"}, "alone"),
        ({"unit": "B1", "mode": "blind"}, "go as a blind"),
        ({"unit": "B1", "at": (math.nan, 3)}, r"at\[0\].*finite"),
        ({"unit": "B1", "at": (3,)}, "at"),
        ({"unit": "B1", "facing": "north"}, "facing"),
        ({"unit": 7}, "unit"),
    ],
    ids=str,
)
def test_bad_arguments_are_named(keys, words):
    with pytest.raises(eb.InputError, match=words):
        waiting_for_blue().nearest("Blue", **{"at": (5, 5), **keys})
