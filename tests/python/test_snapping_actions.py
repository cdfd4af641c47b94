"""Snapping a whole action: models that are shifted together, and objective cards."""

import math
import random

import numpy as np
import pytest
import shapely
from shapely import Point, box

import embattle as eb
import generated
import generated_armies
import procedures
from card_sites import BELT, after, site
from outlines import crowd, sides_of, windings
from probes import BASES, DISC, footprint, ground, random_point
from procedures import begin, unit
from snapping import TOLERANCE, room_among, waiting_for_blue
from squads import game_with, row, squad
from tabletop import feature, move, place, start

HOOK = [[0, 0], [2.5, 0.3], [5.001, 0], [5.2, 2.6], [5, 5]]


def shifted(action, by):
    def moved(point):
        return np.round(np.add(point, by), 3).tolist()

    own = {key: moved(action[key]) for key in ("at", "to") if key in action}
    return (
        action | own | {"models": moved(action["models"])} if "models" in action else action | own
    )


def taken_to(game, side, action, point):
    return shifted(action, np.subtract(point, game.footprint(side, action)["at"]))


def assert_snaps_into(room, game, action, spots, side="Red"):
    """The room is Shapely's, for the footprint's point."""
    for at in spots:
        dragged = taken_to(game, side, action, at)
        near = game.nearest(side, dragged)
        assert game.check(side, taken_to(game, side, dragged, near)) is None
        assert math.dist(near, at) == pytest.approx(room.distance(Point(at)), abs=TOLERANCE), at
    rings = game.outline(side, action)
    assert shapely.dwithin(room.boundary, shapely.points(sides_of(rings).mean(axis=1)), 0.01).all()
    for edge, inside in [(room.buffer(-0.015), 1), (room.buffer(0.015), 0)]:
        assert set(windings(rings, shapely.get_coordinates(edge)[::7])) == {inside}


@pytest.mark.parametrize("facing", [0, 25])
def test_loose_models_snap_together_as_near_as_shapely_can_put_them(facing):
    others, rng = crowd(random.Random(2), 10, BASES[:2]), random.Random(5)
    tree = procedures.tree(
        {"do": "place", "who": "Red", "where": {"inside": "yard"}},
        red=[unit("Probe", models=5)],
        blue=[unit(f"Post {i}", **other) for i, other in enumerate(others)],
        table={"width": 60, "depth": 60},
        areas=[{"name": "yard", "rect": [12, 12, 48, 48]}],
    )
    game = eb.Game(eb.load(tree))
    action = {"do": "place", "unit": "Probe", "models": HOOK, "facing": facing}
    bodies = [footprint([1, 1], np.subtract(at, (2.6, 2.5)), facing) for at in HOOK]
    spots = [random_point(rng, spread=22) for _ in range(60)]
    assert_snaps_into(room_among(others, bodies), game, action, spots)


def scouts():
    """Two models, at (9, 10) and (11, 10), may each move 5."""
    pair = unit("Pair", base=DISC, models=2, at=[10, 10])
    return begin({"do": "move", "who": "Red", "up_to": 5, "where": {}}, red=[pair])


def test_models_that_change_places_in_a_move_each_keep_to_their_allowance():
    action = {"do": "move", "unit": "Pair", "models": [[30, 28], [30, 32]]}
    first, second = (Point(at).buffer(5, quad_segs=256) for at in [(9, 12), (11, 8)])
    spots = [random_point(random.Random(seed), 10, 10, 9) for seed in range(40)]
    assert_snaps_into(first & second, scouts(), action, spots)


def test_ranks_and_a_single_base_may_be_given_as_models_too():
    game = game_with(unit("Line", models=3, files=3), unit("One"))
    line = {"do": "place", "unit": "Line", "models": row(-4, -3, -2)}
    assert game.nearest("Red", line) == (1.5, 10)
    assert game.nearest("Red", place("One", (30, 30), models=row(-4))) == (0.5, 10)


def test_a_stale_point_beside_the_models_plays_no_part():
    action = place("Squad", (50, 30), models=row(-2, 0, 2))
    assert game_with(squad()).nearest("Red", action) == (2.5, 10)


def test_models_can_be_previewed():
    game = waiting_for_blue(red=[squad()])
    action = {"do": "place", "unit": "Squad", "models": [[5, 30], [5, 32], [5, 34]]}
    assert game.nearest("Red", action, preview=True) == (5, 17.5)
    assert max(y for ring in game.outline("Red", action, preview=True) for _, y in ring) == 17.5


@pytest.mark.parametrize("call", ["nearest", "outline"])
@pytest.mark.parametrize(
    ("xs", "reason"),
    [((-10, -8, 20), "incoherent"), ((-10, -9.5, -8), "overlap"), ((-10, -8), "wrong_models")],
)
def test_models_that_are_illegal_anywhere_are_refused_for_that_and_not_for_where_they_are(
    call, xs, reason
):
    game, action = game_with(squad()), {"do": "place", "unit": "Squad", "models": row(*xs)}
    with pytest.raises(eb.RuleError) as raised:
        getattr(game, call)("Red", action)
    assert raised.value.reason == reason
    assert raised.value.refusal == game.check("Red", shifted(action, (20, 0)))


def test_a_move_must_be_coherent_in_a_step_but_in_battle_need_only_keep_apart():
    game, scattered = scouts(), {"do": "move", "unit": "Pair", "models": row(-4, 4)}
    with pytest.raises(eb.RuleError) as raised:
        game.nearest("Red", scattered)
    assert raised.value.reason == "incoherent"
    game.done("Red")
    game.autoplay()
    assert game.nearest("Red", scattered) == (5, 10)
    with pytest.raises(eb.RuleError, match="Models 0 and 1 of Pair overlap"):
        game.nearest("Red", scattered | {"models": row(-4, -3)})


VILLAGES = [{"circle": [15, 20, 7]}, {"polygon": [[40, 4], [60, 6], [50, 12], [58, 30], [42, 15]]}]
HILLS = [{"circle": [28, 12, 6], "minus": [{"circle": [29, 13, 2]}]}, {"rect": [64, -5, 80, 23]}]
WOODS, POND = {"rect": [8, 10, 26, 23]}, {"circle": [45, 21, 8]}
TERRAIN = [
    *({"kind": "village", **one} for one in VILLAGES),
    *({"kind": "hill", **one} for one in HILLS),
    {"kind": "woods", **WOODS},
    {"kind": "water", **POND},
]
RED_HALF = box(0, 0, 72, 24)


def union_of(regions):
    return shapely.union_all([ground(region) for region in regions])


@pytest.mark.parametrize(
    ("name", "line", "sites"),
    [
        ("village", "line", union_of(VILLAGES)),
        ("hill", "line", union_of(HILLS)),
        ("line", "line", box(0, 20, 72, 28)),
        ("line", "centre", Point(36, 24).buffer(4, quad_segs=128)),
    ],
    ids=["village", "hill", "line", "centre"],
)
def test_a_card_snaps_to_its_site_as_near_as_shapely_can_put_it(name, line, sites):
    tree = after(0, terrain=TERRAIN, objectives={"card_length": 4}).scenario.as_steps().to_dict()
    next(step for step in tree["steps"] if step["do"] == "card_objectives")["line"] = line
    game = start(tree)
    game.place_objective("Red", "hill", at=(31, 17))
    barred = ground(POND) | (ground(WOODS) - union_of(VILLAGES)) | ground({"circle": [31, 17, 4]})
    rng = random.Random(6)
    spots = [random_point(rng, 36, 15, 40) for _ in range(60)]
    assert_snaps_into((sites & RED_HALF) - barred, game, site(name, (0, 0)), spots, "Blue")


def test_a_card_snaps_into_the_open_only_when_no_site_is_left():
    with pytest.raises(eb.RuleError) as raised:
        after(0).nearest("Red", site("open", (5, 5)))
    assert raised.value.reason == "sites_remain"
    marsh = feature("wetland", [15, 5, 45, 20])
    game, rng = after(0, terrain=[BELT, marsh]), random.Random(7)
    room = box(0, 0, 72, 20) - box(15, 5, 45, 20)
    spots = [random_point(rng, 36, 15, 40) for _ in range(40)]
    assert_snaps_into(room, game, site("open", (0, 0)), spots)


def test_a_site_that_the_table_lacks_has_no_point():
    assert after(0).nearest("Red", site("hill", (5, 5))) is None
    assert after(0).outline("Red", site("hill", (5, 5))) == []


@pytest.mark.parametrize("call", ["nearest", "outline"])
def test_a_site_that_takes_no_point_is_bad_input(call):
    with pytest.raises(eb.InputError, match='site: the site "depot" takes no point'):
        getattr(after(0), call)("Red", site("depot"))


@pytest.mark.slow
@pytest.mark.parametrize("source", [*range(6), *generated_armies.seeds(1, 5)], ids=str)
def test_in_generated_games_no_legal_point_is_nearer_for_models_or_cards(source):
    seed = getattr(source, "number", source)
    game, rng = eb.Game(generated.load(source), seed=seed), random.Random(seed)
    tree = game.scenario.to_dict()
    for action in generated.actions(game, seed, turns=3):
        side, verb = action.get("side"), action["do"]
        if verb in ("place", "move") or (verb == "place_objective" and "at" in action):
            found = game.footprint(side, action)
            given = action
            if verb != "place_objective" and "unit" in action:
                given = action | {"models": [base["at"] for base in found["bases"]]}
            assert list(game.nearest(side, given)) == found["at"]
            at = generated.anywhere(tree, rng)
            near = game.nearest(side, taken_to(game, side, given, at))
            assert game.check(side, taken_to(game, side, given, near)) is None
            gap = math.dist(near, at) - TOLERANCE
            assert gap <= math.dist(found["at"], at)
            for _ in range(15 if gap > 0 else 0):
                turn, reach = rng.uniform(0, math.tau), gap * rng.choice([1, rng.random()])
                nearer = at[0] + reach * math.cos(turn), at[1] + reach * math.sin(turn)
                assert game.check(side, taken_to(game, side, given, nearer)), (given, at, nearer)
        game.apply(eb.UMPIRE, action)


def test_an_action_may_be_the_umpires_and_gives_what_its_keys_would():
    game = game_with(squad())
    action = place("Squad", (-3, 5), facing=30, side="Red")
    assert game.nearest(eb.UMPIRE, action) == game.nearest("Red", "Squad", at=(-3, 5), facing=30)
    assert game.outline(eb.UMPIRE, action) == game.outline("Red", "Squad", facing=30)


@pytest.mark.parametrize("keys", [{"at": (5, 5)}, {"facing": 0}, {"dummy": True}, {"piece": "A"}])
def test_an_action_takes_no_keys_beside_it_and_a_name_needs_a_point(keys):
    game = game_with(squad())
    with pytest.raises(eb.InputError, match=f"{next(iter(keys))}: .*in the action"):
        game.nearest("Red", move("Squad", (5, 5)), **keys)
    with pytest.raises(eb.InputError, match="at: "):
        game.nearest("Red", "Squad")
