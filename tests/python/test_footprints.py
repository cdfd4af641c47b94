"""What an action would put on the table, held against Shapely and against the scene afterwards."""

import pytest
import shapely
from shapely import affinity
from shapely.geometry import shape

import embattle as eb
import generated
import generated_armies
import generated_steps
from card_sites import after, site
from probes import BASES, footprint, game_with, ground
from procedures import ANYWHERE, begin, unit
from squads import game_with as game_of
from squads import row, squad
from tabletop import feature, move, place
from targets import CAMP, WOODS, game_under

DRAGGED = ("place", "lay", "move", "place_objective")


def assert_drawn_as(base, expected):
    """A circle of 48 corners falls short by 0.0022 of its radius."""
    drawn = shape(base["geometry"])
    assert drawn.is_valid
    assert shapely.hausdorff_distance(drawn, expected) < 0.025
    assert drawn.area == pytest.approx(expected.area, rel=0.01)


def centres(found):
    return [base["at"] for base in found["bases"]]


@pytest.mark.parametrize(("base", "facing"), BASES)
@pytest.mark.parametrize("at", [[30, 30], [-7.25, 900]], ids=["legal", "off the table"])
def test_a_base_is_drawn_wherever_it_is_put(base, facing, at):
    game = game_with(base)
    before = game.save()
    found = game.footprint("Red", place("Probe", at, facing=facing))
    (only,) = found["bases"]
    assert found == {"at": at, "facing": facing, "loose": False, "bases": [only]}
    assert only == {"at": at, "geometry": only["geometry"] | {"type": "Polygon"}}
    assert_drawn_as(only, footprint(base, at, facing))
    assert game.save() == before


@pytest.mark.parametrize(("edge", "facing"), [("south", 0), ("west", 90), ("north", 180)])
def test_with_no_facing_a_placing_faces_the_enemy(edge, facing):
    found = game_under({}, [3, 1], edge).footprint("Red", place("Probe", (5, 5)))
    assert found["facing"] == facing
    assert_drawn_as(found["bases"][0], footprint([3, 1], (5, 5), facing))


def test_with_no_facing_a_move_keeps_its_own():
    game = game_of(unit("Cart", base=[3, 1]))
    game.place("Red", "Cart", at=(10, 10), facing=35)
    found = game.footprint("Red", move("Cart", (58, 38)))
    assert found["facing"] == 35
    assert_drawn_as(found["bases"][0], footprint([3, 1], (58, 38), 35))


def test_a_blind_has_its_own_base_whatever_it_holds():
    game = begin(
        ANYWHERE | {"who": "Red", "modes": {"blind": "unit"}}, deployment={"blind_base": [4, 2]}
    )
    found = game.footprint("Red", {"do": "place", "group": "R1", "mode": "blind", "at": [5, 5]})
    assert not found["loose"]
    (only,) = found["bases"]
    assert_drawn_as(only, footprint([4, 2], (5, 5)))


@pytest.mark.parametrize(
    ("keys", "loose"), [({"models": 4}, True), ({"models": 4, "files": 2}, False)]
)
def test_a_squad_is_a_block_which_is_loose_unless_it_has_ranks(keys, loose):
    found = game_of(unit("Squad", **keys)).footprint("Red", place("Squad", (10, 10)))
    assert (found["at"], found["loose"]) == ([10, 10], loose)
    assert centres(found) == [[9.5, 10.5], [10.5, 10.5], [9.5, 9.5], [10.5, 9.5]]


@pytest.mark.parametrize("xs", [(10, 12, 14), (10, 40, 20), (10, 10.5, 12)])
def test_models_are_drawn_as_they_are_given_even_if_they_may_not_stand_so(xs):
    found = game_of(squad()).footprint("Red", {"do": "place", "unit": "Squad", "models": row(*xs)})
    assert (found["at"], centres(found)) == ([(10 + max(xs)) / 2, 10], row(*xs))
    for base in found["bases"]:
        assert_drawn_as(base, footprint({"diameter": 1}, base["at"]))


def test_a_leaders_base_comes_last_and_the_last_model_is_not_loose():
    game = game_of(
        squad(models=2), unit("Hero", base=[2, 1], joins="foot"), steps=[{"do": "orders"}]
    )
    game.apply("Red", {"do": "orders", "join": {"Hero": "Squad"}})
    action = {"do": "place", "unit": "Squad", "models": row(10, 12, 14)}
    assert_drawn_as(game.footprint("Red", action)["bases"][2], footprint([2, 1], (14, 10)))
    game.apply("Red", action)
    game.remove("Red", "Squad", models=[0, 2])
    found = game.footprint("Red", move("Squad", (12, 20)))
    assert (found["loose"], centres(found)) == (False, [[12, 20]])


def laying(**piece):
    return begin({"do": "lay", "who": "Red"}, pieces={"thing": {"most": 1, **piece}})


@pytest.mark.parametrize("region", [CAMP, WOODS, {"rect": [-5, -1, 5, 1]}], ids=str)
@pytest.mark.parametrize("at", [[3, 30], [-900, 900]])
def test_terrain_has_its_true_outline_with_its_holes(region, at):
    action = {"do": "lay", "piece": "thing", "at": at, "facing": 40}
    (only,) = laying(kind="woods", **region).footprint("Red", action)["bases"]
    assert (only["at"], only["geometry"]["type"]) == (at, "MultiPolygon")
    turned = affinity.rotate(ground(region), -40, origin=(0, 0))
    assert_drawn_as(only, affinity.translate(turned, *at))


def test_a_piece_of_no_size_is_a_point():
    found = laying(kind="token").footprint("Red", {"do": "lay", "piece": "thing", "at": [3, 4]})
    assert found["bases"] == [{"at": [3, 4], "geometry": {"type": "Point", "coordinates": [3, 4]}}]


@pytest.mark.parametrize(
    ("action", "at"),
    [(site("village", (5, 45)), [5, 45]), (site("depot"), [36, 9]), (site("guard"), [36, 18])],
    ids=str,
)
def test_a_card_is_drawn_at_its_point_or_where_its_site_puts_it(action, at):
    found = after(0, objectives={"card_length": 3.5}).footprint("Red", action)
    assert (found["at"], found["facing"], found["loose"]) == (at, 0, False)
    assert_drawn_as(found["bases"][0], footprint([2.5, 3.5], at))


def drawn_in(scene):
    """Each model, piece, feature and objective, with its point if it has one."""
    things = [model for one in scene["units"] for model in one["models"]]
    things += scene["pieces"] + scene["objectives"] + scene["terrain"]
    return [(thing.get("at"), thing["geometry"]) for thing in things]


@pytest.mark.parametrize(
    "source", [*range(4), *generated_steps.seeds(5), *generated_armies.seeds(1, 4)], ids=str
)
def test_in_generated_games_each_footprint_is_what_the_scene_then_shows(source):
    seed = getattr(source, "number", source)
    game, compared = eb.Game(generated.load(source), seed=seed), 0
    for action in generated.actions(game, seed, turns=3):
        found = game.footprint(eb.UMPIRE, action) if action["do"] in DRAGGED else None
        events = game.apply(eb.UMPIRE, action)
        if not found or any(event["event"] == "blocked" for event in events):
            continue
        drawn = drawn_in(game.scene(eb.UMPIRE))
        for base in found["bases"]:
            is_terrain = base["geometry"]["type"] == "MultiPolygon"
            assert (None if is_terrain else base["at"], base["geometry"]) in drawn, action
        if action["do"] in ("place", "move") and "unit" in action:
            stands = next(
                one
                for one in game.scene(eb.UMPIRE)["units"]
                if (one["side"], one["name"]) == (action["side"], action["unit"])
            )
            assert (found["at"], found["facing"]) == (stands["at"], stands["facing"])
            assert centres(found) == [model["at"] for model in stands["models"]]
        compared += 1
    assert compared


@pytest.mark.parametrize(
    ("actor", "action", "reason"),
    [
        ("Blue", place("B1", (5, 5)), "not_your_turn"),
        ("Blue", place("R1", (5, 5), side="Red"), "wrong_actor"),
        (eb.PUBLIC, place("R1", (5, 5), side="Red"), "wrong_actor"),
        ("Red", place("R9", (5, 5)), "unknown_unit"),
        ("Red", place("R1", (5, 5), models=row(5, 7)), "wrong_models"),
        ("Red", move("R1", (5, 5)), "wrong_phase"),
        ("Red", {"do": "lay", "piece": "mine", "at": [5, 5]}, "not_your_turn"),
        ("Red", site("line", (5, 5)), "not_your_turn"),
    ],
    ids=str,
)
@pytest.mark.parametrize("call", ["footprint", "nearest", "outline"])
def test_an_action_that_may_be_taken_at_no_point_is_refused_as_check_would(
    call, actor, action, reason
):
    game = begin(ANYWHERE | {"who": "Red"})
    with pytest.raises(eb.RuleError) as raised:
        getattr(game, call)(actor, action)
    assert raised.value.reason == reason
    assert raised.value.refusal == game.check(actor, action)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (site("open", (5, 5)), "sites_remain"),
        (site("battery", unit="Guard"), "wrong_site"),
        (site("battery", unit="Nobody"), "wrong_site"),
        (site("depot"), "bad_ground"),
    ],
    ids=str,
)
def test_so_is_a_card_at_a_site_that_it_cannot_have(action, reason):
    with pytest.raises(eb.RuleError) as raised:
        after(0, terrain=[feature("water", [30, 5, 40, 12])]).footprint("Red", action)
    assert raised.value.reason == reason


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"do": "done"}, "place_objective"),
        ({"do": "place", "unit": "R1"}, "at"),
        (place("R1", (5, 5), facng=3), "facng"),
    ],
    ids=str,
)
@pytest.mark.parametrize("call", ["footprint", "nearest", "outline"])
def test_a_bad_action_is_named(call, action, words):
    game = begin(ANYWHERE | {"who": "Red"})
    with pytest.raises(eb.InputError, match=words):
        getattr(game, call)("Red", action)
