"""Rules G1 to G5: edges, where a base may stand, sight, fixed units and the sequence."""

import pytest

import embattle as eb
from tabletop import (
    EAST,
    EDGES,
    FACING,
    NORTH,
    OPPOSITE,
    SOUTH,
    WEST,
    advance,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    blind,
    cards,
    events,
    feature,
    guard,
    load_error,
    manual,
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

FOOT = army(unit("Foot", count=2))


@pytest.mark.parametrize("edge", EDGES)
def test_g1_sides_face_each_other_from_opposite_edges(edge):
    game = start(zones(FOOT, FOOT, edge=edge))
    for side, own in (("Red", edge), ("Blue", OPPOSITE[edge])):
        game.place(side, "Foot 1", at=seen_from(own, 30, 5))
        game.place(side, "Foot 2", at=seen_from(own, 40, 5))
        assert game.view(eb.PUBLIC)["edges"][side] == own
        assert units(game, side)["Foot 1"]["facing"] == FACING[own]


def test_g1_only_an_edge_played_from_may_be_chosen():
    game = start(zones(FOOT, edge=None))
    assert sorted(prompt(game)["edges"]) == ["north", "south"]
    assert_refused(game, "Red", {"do": "choose_edge", "edge": "west"}, "wrong_edge", "G1")


def test_g1_the_second_sides_edge_fixes_the_firsts():
    game = start(zones(FOOT, {**FOOT, "edge": "south"}, edge=None))
    assert game.view(eb.PUBLIC)["edges"] == {"Red": "north", "Blue": "south"}


@pytest.mark.parametrize("blues", ["south", "east"])
def test_g1_edges_that_are_not_opposite_are_refused(blues):
    assert "edge" in load_error(zones(FOOT, {**FOOT, "edge": blues})).path


def scout(base=(2, 1), **keys):
    """A battle in which Red's scout can be moved about, with Blue's picket at (40, 30)."""
    red = army(unit("Scout", at=[20, 10], base=base), unit("Friend", at=[30, 10]))
    return start(zones(red, army(unit("Picket", at=[40, 30])), **keys))


@pytest.mark.parametrize(
    ("base", "facing", "across", "deep"),
    [
        ([2, 1], 0, 1, 0.5),
        ([2, 1], 90, 0.5, 1),
        ({"diameter": 3}, 37, 1.5, 1.5),
        ({"oval": [4, 2]}, 0, 2, 1),
        ({"oval": [4, 2]}, 270, 1, 2),
    ],
)
def test_g2_a_base_lies_wholly_on_the_table(base, facing, across, deep):
    game = scout(base)
    for to, toward in [
        ((across, 20), WEST),
        ((72 - across, 20), EAST),
        ((36, deep), SOUTH),
        ((36, 48 - deep), NORTH),
    ]:
        assert_limit(game, "Red", move("Scout", to, facing=facing), toward, "off_table", "G2")


@pytest.mark.parametrize(
    ("to", "toward", "other"),
    [((28, 10), EAST, "Friend"), ((30, 11), SOUTH, "Friend"), ((38, 29), (1, 1), "Picket")],
)
def test_g2_bases_may_touch_but_not_overlap(to, toward, other):
    assert other in assert_limit(scout(), "Red", move("Scout", to), toward, "overlap", "G2")


def test_g2_a_base_being_placed_keeps_off_other_bases_and_bad_ground():
    game = start(zones(FOOT, terrain=[feature("water", [50, 10, 60, 20])]))
    game.place("Red", "Foot 1", at=(30, 10))
    assert_limit(game, "Red", place("Foot 2", (28, 10)), EAST, "overlap", "G2")
    assert_limit(game, "Red", place("Foot 2", (49, 15)), EAST, "bad_ground", "G2")


def test_g2_a_blind_may_not_overlap_the_enemys_blind_of_the_same_name():
    side = army(unit("Foot"), conceal=["blind"])
    game = start(zones(side, side))
    game.apply("Red", blind("Foot", (36, 10)))
    game.apply("Blue", blind("Foot", (36, 40)))
    action = {"do": "move", "blind": "Blind 1", "to": [36, 38]}
    assert_limit(game, "Red", action, NORTH, "overlap", "G2")


def test_g2_a_base_a_hundredth_from_the_edge_still_touches_it():
    game = advance(start(zones(army(unit("Foot"), reserves={"on_table": 0}))), 2)
    assert_limit(game, "Red", place("Foot", (36, 0.51)), NORTH, "off_edge")


def test_g2_a_unit_does_not_stand_in_its_own_way():
    assert_legal(scout(), "Red", move("Scout", (20.5, 10)))


@pytest.mark.parametrize("kind", ["water", "impassable"])
def test_g2_a_base_may_touch_bad_ground_but_not_overlap_it(kind):
    game = scout(terrain=[feature(kind, [50, 10, 60, 20], name="The Sump")])
    message = assert_limit(game, "Red", move("Scout", (49, 15)), EAST, "bad_ground", "G2")
    assert "The Sump" in message
    assert_refused(game, "Red", move("Scout", (55, 15)), "bad_ground", "G2")


def test_g2_a_base_may_not_cover_a_puddle():
    game = scout(terrain=[{"name": "Well", "kind": "water", "circle": [50, 20, 0.1]}])
    assert_refused(game, "Red", move("Scout", (50.5, 20)), "bad_ground", "G2")


def test_g2_an_island_is_dry_ground():
    lake = feature("water", [50, 10, 60, 20], minus=[{"rect": [54, 14, 56, 15]}])
    assert_limit(scout(terrain=[lake]), "Red", move("Scout", (55, 14.5)), NORTH, "bad_ground")


@pytest.mark.parametrize("kind", ["hill", "woods", "village", "manor", "wetland"])
def test_g2_other_terrain_takes_a_base(kind):
    assert_legal(scout(terrain=[feature(kind, [50, 10, 60, 20])]), "Red", move("Scout", (55, 15)))


def test_g2_lengths_with_their_own_unit_are_converted():
    game = scout(["50.8mm", "1in"], table={"width": 180, "depth": 120, "unit": "cm"})
    assert units(game, "Red")["Scout"]["base"] == [5.08, 2.54]
    assert_limit(game, "Red", move("Scout", (2.54, 50)), WEST, "off_table", "G2")


def test_g2_a_move_keeps_its_facing_to_a_tenth_of_a_degree():
    game = scout()
    game.move("Red", "Scout", to=(20.0004, 20), facing=-44.96)
    game.move("Red", "Scout", to=(21.0006, 20))
    assert pick(units(game, "Red")["Scout"], "at", "facing") == ([21.001, 20], 315)


BETWEEN, UNDER_GUARD, UNDER_FOOT = [28, 5, 32, 15], [15, 5, 25, 15], [35, 5, 45, 15]


@pytest.mark.parametrize(
    ("terrain", "sees"),
    [
        ([], True),
        *(([feature(k, BETWEEN)], False) for k in ("hill", "woods", "village", "manor")),
        ([feature("impassable", BETWEEN)], False),
        *(([feature(k, BETWEEN)], True) for k in ("wetland", "water")),
        ([feature("woods", BETWEEN, height=0)], True),
        ([feature("woods", [28, 10.001, 32, 15])], True),
        ([feature("woods", [15, 5, 32, 15])], True),
        ([feature("woods", [28, 5, 45, 15])], True),
        ([feature("woods", BETWEEN), feature("hill", UNDER_GUARD)], True),
        ([feature("woods", BETWEEN), feature("hill", UNDER_FOOT)], True),
        ([feature("woods", BETWEEN), feature("village", UNDER_GUARD, height=3)], False),
        (
            [
                feature("woods", BETWEEN, height=2),
                feature("hill", UNDER_GUARD),
                feature("hill", UNDER_FOOT),
            ],
            False,
        ),
        (
            [
                feature("woods", BETWEEN, height=2),
                feature("hill", [18, 8, 22, 12], height=2),
                feature("hill", UNDER_GUARD),
            ],
            True,
        ),
    ],
)
def test_g3_only_a_higher_feature_containing_neither_blocks_sight(terrain, sees):
    red = army(guard(at=[20, 10]), unit("Screen", at=[26.5, 10]), unit("Foot", at=[40, 10]))
    assert units(start(zones(red, terrain=terrain)), "Red")["Foot"]["sees_commander"] is sees


def test_g4_a_fixed_unit_starts_where_it_is_put_even_in_the_enemys_zone():
    game = start(zones(army(unit("Spy", at=[36, 45], facing=90), unit("Foot"))))
    spy = units(game, "Red", "Blue")["Spy"]
    assert pick(spy, "status", "at", "facing") == ("placed", [36, 45], 90)
    assert prompt(game)["units"] == ["Foot"]
    assert_refused(game, "Red", place("Spy", (36, 5)), "already_placed")


@pytest.mark.parametrize("edge", EDGES)
def test_g4_a_fixed_unit_with_no_facing_faces_the_enemy(edge):
    game = start(zones(edge=edge))
    facings = [units(game, side)["Picket"]["facing"] for side in ("Red", "Blue")]
    assert facings == [FACING[edge], FACING[OPPOSITE[edge]]]


def test_g4_a_fixed_unit_is_free_under_cards():
    game = manual(cards(army(guard(), unit("Guns", "battery", at=[9, 40]))), "5C", "2S")
    assert pick(prompt(game), "side", "budget", "units") == ("Red", 2, ["Guard"])


@pytest.mark.parametrize(
    ("at", "word"), [([0.999, 20], "table"), ([50.5, 15], "water"), ([6.999, 8], "Picket")]
)
def test_g4_a_fixed_unit_that_breaks_g2_is_refused_at_load(at, word):
    pond = feature("water", [50, 10, 60, 20], name="Pond")
    error = load_error(zones(army(unit("Spy", at=at)), terrain=[pond]))
    assert word in error.cause
    assert error.path.endswith(".at")


def test_g5_the_sequence_is_edges_orders_placement_objectives_battle():
    red = army(unit("Foot", count=2), fortunate=True, reserves={"on_table": 50})
    game = start(zones(red, FOOT, edge=None, objectives={"method": "cards"}))
    verbs = []
    while prompts := game.prompts(eb.UMPIRE):
        assert pick(game.view(eb.PUBLIC), "phase", "turn") == ("setup", 0)
        action = game.suggest(prompts[0]["side"])
        game.apply(prompts[0]["side"], action)
        verbs.append(action["do"])
    assert verbs == ["choose_edge", "orders", *["place"] * 3, *["place_objective"] * 5]
    assert pick(game.view(eb.PUBLIC), "phase", "turn") == ("battle", 0)


@pytest.mark.parametrize(("first", "second"), [("Red", "Blue"), ("Blue", "Red")])
def test_g5_placement_waits_for_both_sides_orders(first, second):
    side = {**FOOT, "reserves": {"on_table": 50}}
    game = start(zones(side, side))
    game.orders(first, reserves=["Foot 2"])
    assert_refused(game, "Red", place("Foot 1", (36, 5)), "not_your_turn")
    game.orders(second, reserves=["Foot 2"])
    assert_legal(game, "Red", place("Foot 1", (36, 5)))


@pytest.mark.parametrize(
    ("actor", "action"),
    [
        ("Red", move("Spy", (30, 30))),
        ("Red", {"do": "fire", "unit": "Spy"}),
        (eb.UMPIRE, {"do": "next_turn"}),
        (eb.UMPIRE, {"do": "spot", "side": "Red", "unit": "Spy"}),
        (eb.UMPIRE, {"do": "remove", "side": "Red", "unit": "Spy"}),
        (eb.UMPIRE, {"do": "capture", "by": "Blue", "objective": 1}),
        (eb.UMPIRE, {"do": "call", "side": "Red", "group": "Foot"}),
    ],
)
def test_g5_the_battle_waits_for_the_set_up(actor, action):
    game = start(zones(army(unit("Spy", at=[36, 30]), unit("Foot"))))
    assert_refused(game, actor, action, "wrong_phase", "G5")


def test_g5_a_group_comes_where_its_first_unit_does():
    red = army(
        unit("A", group="Zulu"),
        unit("B", group="Alpha"),
        unit("C", group="Zulu"),
        groups=[{"name": "Alpha", "reserve": True}, {"name": "Zulu", "reserve": True}],
    )
    game = advance(start(zones(red)), 2)
    assert [event["group"] for event in events(game, "arrive")] == ["Zulu", "Alpha"]


@pytest.mark.parametrize(
    ("actor", "action"),
    [
        ("Red", {"do": "next_turn"}),
        ("Red", {"do": "spot", "side": "Blue", "unit": "Picket"}),
        ("Red", move("Picket", (30, 30), side="Blue")),
        (eb.PUBLIC, move("Picket", (30, 30), side="Blue")),
    ],
)
def test_a_side_acts_only_for_itself(actor, action):
    assert_refused(start(zones()), actor, action, "wrong_actor")


def test_the_umpire_acts_for_either_side():
    game = start(zones())
    game.apply(eb.UMPIRE, move("Picket", (30, 30), side="Blue"))
    assert units(game, "Blue")["Picket"]["at"] == [30, 30]
