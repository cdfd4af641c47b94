"""Rules H1 to H6: blinds, hidden units and defences."""

import pytest

import embattle as eb
from tabletop import (
    EAST,
    EDGES,
    NEXT_TURN,
    NORTH,
    SOUTH,
    advance,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    bearing,
    blind,
    events,
    feature,
    having,
    kinds,
    load_error,
    move,
    pick,
    place,
    prompt,
    seen_from,
    start,
    unit,
    units,
    zones,
)

WOOD = feature("woods", [20, 10, 30, 20])


def blinds(dummies=0, **keys):
    red = army(unit("Foot", count=2, group="Wing"), unit("Guns", "battery"), conceal=["blind"])
    return start(zones({**red, "dummies": dummies}, **keys))


def behind_blinds(**keys):
    """A battle with Red's Wing as Blind 1 at (36, 20), and a dummy as Blind 2 at (50, 20)."""
    game = blinds(1, **keys)
    game.apply("Red", blind("Wing", (36, 20)))
    game.apply("Red", blind(None, (50, 20)))
    game.place("Red", "Guns", at=(20, 5))
    return game


def test_h1_a_blind_tells_the_enemy_where_and_nothing_else():
    game = behind_blinds()
    real, dummy = game.view("Blue")["blinds"]
    assert {**real, "name": "Blind 2", "at": [50, 20]} == dummy
    assert pick(real, "name", "at", "base") == ("Blind 1", [36, 20], [4, 2])
    assert list(units(game, "Red", "Blue")) == ["Guns"]
    assert [b["group"] for b in game.view("Red")["blinds"]] == ["Wing", None]
    foot = units(game, "Red", "Red")["Foot 1"]
    assert pick(foot, "status", "mode", "at") == ("placed", "blind", [36, 20])


@pytest.mark.parametrize(("options", "half"), [({}, 1), ({"blind_base": {"diameter": 5}}, 2.5)])
@pytest.mark.parametrize("group", ["Wing", "Guns", None])
def test_h1_all_blinds_have_one_size(options, half, group):
    action = blind(group, (36, 24 - half))
    assert_limit(blinds(1, options=options), "Red", action, NORTH, "outside_zone")


def test_h1_a_base_may_not_overlap_a_blind():
    game = behind_blinds()
    assert_limit(game, "Blue", move("Picket", (36, 21.5)), SOUTH, "overlap", "G2")
    game.move("Red", blind="Blind 1", to=(36, 30))
    assert_legal(game, "Blue", move("Picket", (36, 20)))
    assert units(game, "Red")["Foot 1"]["at"] == [36, 30]
    assert_refused(game, "Red", move("Foot 1", (10, 30)), "in_blind", "H1")


def test_h1_dummies_run_out():
    game = blinds(1)
    game.apply("Red", blind(None, (50, 20)))
    assert_refused(game, "Red", blind(None, (20, 20)), "no_dummies", "H1")


def test_h1_done_gives_up_the_dummies_left_and_only_the_owner_hears():
    game = blinds(2)
    game.apply("Red", blind("Wing", (36, 20)))
    game.place("Red", "Guns", at=(20, 5))
    assert game.view("Red")["phase"] == "setup"
    assert kinds(game.done("Red")) == ["done"]
    assert (game.view("Red")["phase"], events(game, "done", "Blue")) == ("battle", [])


def test_h1_a_blind_takes_a_whole_group():
    game = blinds()
    game.place("Red", "Foot 1", at=(20, 5))
    assert_refused(game, "Red", blind("Wing", (36, 20)), "split_group", "H1")


@pytest.mark.parametrize(
    ("conceal", "action", "rule"),
    [
        (["hidden"], blind("Foot", (25, 15)), "H1"),
        (["blind"], place("Foot", (25, 15), mode="hidden"), "H2"),
        (["blind", "hidden"], place("Foot", (25, 15), mode="dug_in"), "H3"),
    ],
)
def test_each_kind_of_concealment_needs_the_missions_leave(conceal, action, rule):
    game = start(zones(army(unit("Foot"), conceal=conceal), terrain=[WOOD]))
    assert_refused(game, "Red", action, "mode_not_allowed", rule)


@pytest.mark.parametrize("lift", [eb.Game.fire, eb.Game.spot])
def test_h1_a_lifted_blinds_units_are_placed_before_the_next_turn(lift):
    game = behind_blinds()
    lift(game, "Red", blind="Blind 1")
    assert [b["name"] for b in game.view("Blue")["blinds"]] == ["Blind 2"]
    assert pick(prompt(game), "side", "units") == ("Red", ["Foot 1", "Foot 2"])
    for name, at in (("Foot 1", (36, 20)), ("Foot 2", (36, 25))):
        assert_refused(game, eb.UMPIRE, NEXT_TURN, "blind_lifted", "H1")
        game.place("Red", name, at=at)
    assert_legal(game, eb.UMPIRE, NEXT_TURN)
    assert units(game, "Red", "Blue")["Foot 2"]["mode"] == "open"


def test_h1_a_lifted_blinds_units_stand_in_the_open_within_cohesion_of_it():
    game = behind_blinds()
    game.spot("Red", blind="Blind 1")
    assert_limit(game, "Red", place("Foot 1", (36, 27.5)), NORTH, "out_of_cohesion", "H1")
    assert game.check("Red", blind("Wing", (36, 20))).rule == "H1"


def test_h1_a_unit_removed_from_a_blind_does_not_return_when_it_is_lifted():
    game = behind_blinds()
    game.remove("Red", "Foot 1")
    game.spot("Red", blind="Blind 1")
    assert (having("removed", game), prompt(game)["units"]) == (["Foot 1"], ["Foot 2"])


def test_h1_a_spotted_dummy_just_goes():
    game = behind_blinds()
    game.spot("Red", blind="Blind 2")
    assert [b["name"] for b in game.view("Blue")["blinds"]] == ["Blind 1"]
    assert_legal(game, eb.UMPIRE, NEXT_TURN)
    assert_refused(game, "Red", {"do": "fire", "blind": "Blind 2"}, "not_on_table")


def test_h1_a_removed_blind_takes_its_units_with_it_unseen():
    game = behind_blinds()
    game.remove("Red", blind="Blind 1")
    assert having("removed", game) == ["Foot 1", "Foot 2"]
    assert "Foot" not in str([game.view("Blue"), game.events("Blue")])


def hiding(*terrain, **keys):
    return start(zones(army(unit("Foot"), conceal=["hidden"]), terrain=terrain, **keys))


@pytest.mark.parametrize("kind", ["woods", "village", "manor"])
def test_h2_a_unit_hides_with_its_centre_in_cover(kind):
    game = hiding(feature(kind, [20, 10, 30, 20], height=0))
    assert_limit(game, "Red", place("Foot", (30, 15), mode="hidden"), EAST, "not_in_cover", "H2")


@pytest.mark.parametrize("kind", ["hill", "wetland"])
def test_h2_other_ground_hides_nobody_in_it(kind):
    game = hiding(feature(kind, [20, 10, 30, 20]))
    assert_refused(game, "Red", place("Foot", (25, 15), mode="hidden"), "not_in_cover", "H2")


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("options", "reach"), [({}, 3), ({"behind": 5}, 5)])
def test_h2_behind_is_toward_the_enemys_edge(edge, options, reach):
    knoll = {"name": "Knoll", "kind": "hill", "circle": [*seen_from(edge, 36, 15), 2]}
    game = hiding(knoll, edge=edge, options=options)
    action = place("Foot", seen_from(edge, 36, 13 - reach), mode="hidden", facing=45)
    assert_limit(game, "Red", action, bearing(edge, 0, -1), "not_in_cover", "H2")
    for at in ((36, 18), (39, 15)):
        action = place("Foot", seen_from(edge, *at), mode="hidden")
        assert_refused(game, "Red", action, "not_in_cover", "H2")


def test_h2_the_second_side_hides_from_the_first_sides_edge():
    blue = army(unit("Foot"), conceal=["hidden"])
    game = start(zones(blue=blue, terrain=[feature("hill", [30, 40, 42, 43])]))
    assert_legal(game, "Blue", place("Foot", (36, 45), mode="hidden"))
    assert_refused(game, "Blue", place("Foot", (36, 38), mode="hidden"), "not_in_cover", "H2")


def test_h2_a_thin_wall_hides_a_unit_behind_it():
    game = hiding(feature("impassable", [20, 10, 30, 10.2]))
    assert_legal(game, "Red", place("Foot", (25, 9), mode="hidden"))


@pytest.mark.parametrize(("height", "reason"), [(1, "not_in_cover"), (2, None)])
def test_h2_the_feature_in_front_is_higher_than_the_units_level(height, reason):
    game = hiding(feature("hill", [20, 2, 30, 9]), {**WOOD, "height": height})
    refusal = game.check("Red", place("Foot", (25, 8), mode="hidden"))
    assert (refusal and refusal.reason) == reason


def test_h2_a_hidden_unit_still_deploys_in_its_zone():
    game = hiding(feature("woods", [20, 30, 30, 40]))
    assert_refused(game, "Red", place("Foot", (25, 35), mode="hidden"), "outside_zone")


def digging(*listed, defences=True):
    return start(zones(army(*listed, defences=defences)))


@pytest.mark.parametrize(
    ("kind", "works"),
    [
        *((kind, "trench") for kind in ("infantry", "machine_gun", "mortar", "anti_tank_gun")),
        ("vehicle", "revetment"),
    ],
)
def test_h3_works_give_medium_cover_anywhere_in_the_zone(kind, works):
    game = digging(unit("Post", **{"class": kind}))
    action = place("Post", (36, 23.5), mode="dug_in")
    assert_limit(game, "Red", action, NORTH, "outside_zone")
    game.apply("Red", action)
    assert pick(units(game, "Red")["Post"], "mode", "cover") == ("dug_in", "medium")
    assert [pick(w, "kind", "at") for w in game.view("Red")["works"]] == [(works, [36, 23.5])]


@pytest.mark.parametrize("kind", ["troop", "battery"])
def test_h3_no_other_class_may_dig_in(kind):
    game = digging(unit("Post", kind), unit("Foot"))
    assert_refused(game, "Red", place("Post", (36, 5), mode="dug_in"), "mode_not_allowed", "H3")


def test_h3_only_the_defender_has_defences():
    assert "defender" in str(load_error(zones(blue=army(unit("Foot"), defences=True))))


@pytest.mark.parametrize(("trench", "reason"), [(6, None), (5.999, "no_defences")])
def test_h3_a_trench_uses_up_the_units_frontage(trench, reason):
    game = digging(unit("Line", "battalion"), unit("Foot"), defences={"trench": trench})
    game.place("Red", "Line", at=(20, 5), mode="dug_in", facing=90)
    refusal = game.check("Red", place("Foot", (36, 5), mode="dug_in"))
    assert (refusal and refusal.reason) == reason


def test_h3_revetments_are_counted_apart_from_trenches():
    tanks = unit("Tank", count=2, **{"class": "vehicle"})
    game = digging(tanks, unit("Foot"), defences={"trench": 2, "revetments": 1})
    game.place("Red", "Tank 1", at=(20, 5), mode="dug_in")
    assert_refused(game, "Red", place("Tank 2", (36, 5), mode="dug_in"), "no_defences", "H3")
    assert_legal(game, "Red", place("Foot", (36, 5), mode="dug_in"))


def ambush(mode, blue=None, at=(25, 15), **keys):
    red = army(unit("Ambush"), conceal=["hidden"], defences=True)
    game = start(zones(red, blue, terrain=[WOOD], **keys))
    game.place("Red", "Ambush", at=at, mode=mode)
    return game


@pytest.mark.parametrize("mode", ["hidden", "dug_in"])
@pytest.mark.parametrize(
    ("actor", "action"),
    [
        ("Red", {"do": "fire", "unit": "Ambush"}),
        ("Red", move("Ambush", (27, 12))),
        (eb.UMPIRE, {"do": "spot", "side": "Red", "unit": "Ambush"}),
    ],
)
def test_h4_a_unit_is_unseen_until_it_fires_moves_or_is_spotted(mode, actor, action):
    game = advance(ambush(mode), 1)
    assert (units(game, "Red", "Blue"), game.view("Blue")["works"]) == ({}, [])
    game.apply(actor, action)
    assert list(units(game, "Red", "Blue")) == ["Ambush"]
    assert [event["unit"] for event in events(game, "reveal", "Blue")] == ["Ambush"]
    assert [w["at"] for w in game.view("Blue")["works"]] == [[25, 15]] * (mode == "dug_in")


def test_h4_works_stay_and_a_unit_that_leaves_them_loses_the_cover():
    game = ambush("dug_in")
    game.fire("Red", "Ambush")
    assert units(game, "Red", "Blue")["Ambush"]["cover"] == "medium"
    game.move("Red", "Ambush", to=(40, 15))
    assert units(game, "Red", "Blue")["Ambush"]["cover"] is None
    game.remove("Red", "Ambush")
    assert [w["at"] for w in game.view("Blue")["works"]] == [[25, 15]]


def test_h4_a_unit_that_only_turns_is_seen_and_keeps_its_cover():
    game = ambush("dug_in")
    game.move("Red", "Ambush", to=(25, 15), facing=90)
    assert pick(units(game, "Red", "Blue")["Ambush"], "facing", "cover") == (90, "medium")


def test_h4_only_the_revealed_units_works_appear():
    game = digging(unit("Post", count=2))
    for number, x in enumerate((30, 40), 1):
        game.place("Red", f"Post {number}", at=(x, 15), mode="dug_in")
    game.fire("Red", "Post 2")
    assert [w["at"] for w in game.view("Blue")["works"]] == [[40, 15]]


def test_h4_a_refused_move_reveals_nothing():
    game = ambush("hidden")
    assert_refused(game, "Red", move("Ambush", (5, 8)), "overlap")
    assert units(game, "Red", "Blue") == {}


def test_h5_only_what_the_enemy_can_see_uses_the_turn():
    red = army(unit("Foot", count=4), conceal=["hidden", "blind"], defences=True)
    game = start(zones(red, army(unit("Foot")), terrain=[WOOD], options={"order": "alternate"}))
    turns = []
    for action in (
        place("Foot 1", (25, 15), mode="hidden"),
        place("Foot 2", (40, 15), mode="dug_in"),
        blind("Foot 3", (50, 15)),
    ):
        game.apply("Red", action)
        turns.append(prompt(game)["side"])
    assert turns == ["Red", "Red", "Blue"]


def test_h5_a_dummy_uses_the_turn_as_a_real_blind_does():
    game = blinds(1, blue=army(unit("Foot")), options={"order": "alternate"})
    game.apply("Red", blind(None, (50, 20)))
    assert prompt(game)["side"] == "Blue"


SHARED_GROUND = {"depth": 40}
LATE = {"on_table": 0, "turn": 1, "entry": "anywhere"}


@pytest.mark.parametrize("mode", ["hidden", "dug_in"])
@pytest.mark.parametrize(
    ("blue", "turns", "action"),
    [
        (army(unit("Foot")), 0, place("Foot", (26, 15))),
        (army(unit("Foot"), conceal=["hidden"]), 0, place("Foot", (26, 15), mode="hidden")),
        (army(unit("Foot"), conceal=["blind"]), 0, blind("Foot", (26, 15))),
        (army(unit("Foot"), conceal=["blind"], dummies=1), 0, blind(None, (26, 15))),
        (army(unit("Foot"), reserves=LATE), 1, place("Foot", (26, 15))),
        (army(unit("Foot", at=[36, 40])), 1, move("Foot", (26, 15))),
    ],
    ids=["open", "hidden", "blind", "dummy", "reserve", "move"],
)
def test_h6_a_base_put_on_an_unseen_enemy_reveals_it_and_is_blocked(mode, blue, turns, action):
    game = advance(ambush(mode, blue, options=SHARED_GROUND), turns)
    before = units(game, "Blue"), game.prompts("Blue")
    assert game.check("Blue", action) is None
    assert sorted(kinds(game.apply("Blue", action))) == ["blocked", "reveal"]
    assert (units(game, "Blue"), game.prompts("Blue")) == before
    assert (list(units(game, "Red", "Blue")), game.view("Blue")["blinds"]) == (["Ambush"], [])
    assert game.check("Blue", action).reason in ("overlap", "near_enemy")


def test_h6_touching_an_unseen_enemy_reveals_nothing():
    game = ambush("hidden")
    assert kinds(game.move("Blue", "Picket", to=(27, 15))) == ["move"]
    assert units(game, "Red", "Blue") == {}


def test_h6_every_unseen_enemy_under_the_base_is_revealed():
    game = digging(unit("Post", count=3))
    for number, x in enumerate((30, 32, 34), 1):
        game.place("Red", f"Post {number}", at=(x, 15), mode="dug_in")
    game.move("Blue", "Picket", to=(31, 15))
    assert list(units(game, "Red", "Blue")) == ["Post 1", "Post 2"]


def test_h6_a_blocked_unit_that_was_unplaced_is_not_named_to_the_enemy():
    game = ambush("hidden", army(unit("Stalker"), conceal=["hidden"]), options=SHARED_GROUND)
    game.place("Blue", "Stalker", at=(26, 15), mode="hidden")
    assert "Stalker" not in str([game.view("Red"), game.events("Red")])


def test_h6_how_far_a_unit_moves_is_not_policed():
    assert_legal(start(zones()), "Red", move("Picket", (70, 45)))
