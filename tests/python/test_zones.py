"""Rules Z1 to Z8: mission zones, holding reserves back and bringing them on."""

import pytest

import embattle as eb
from tabletop import (
    EAST,
    EDGES,
    NORTH,
    OPPOSITE,
    SOUTH,
    WEST,
    advance,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    bearing,
    blind,
    events,
    groups,
    having,
    manual,
    pick,
    place,
    prompt,
    seen_from,
    start,
    table,
    unit,
    units,
    zones,
)

FOOT = army(unit("Foot"))
PAIR = army(unit("Foot", count=2))
MEETING = {"mission": "meeting"}


def choosing(edge, red=FOOT, blue=FOOT, **keys):
    """Red, the defender, has taken that edge of his own free will."""
    game = start(zones(red, blue, edge=None, table=table(edge), **keys))
    game.choose_edge("Red", edge)
    return game


def assert_reach(game, side, edge, at, toward, reason, rule=None, name="Foot"):
    """As `assert_limit`, with the position and direction as seen from that edge."""
    action = place(name, seen_from(edge, *at))
    assert_limit(game, side, action, bearing(edge, *toward), reason, rule)


def orders(*reserves, **keys):
    return {"do": "orders", "reserves": list(reserves), **keys}


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("options", "flank"), [({}, 12), ({"flank_depth": 5}, 5)])
def test_z1_a_zone_runs_between_the_flank_zones(edge, options, flank):
    game = choosing(edge, options=options)
    assert_reach(game, "Red", edge, (flank + 1, 5), (-1, 0), "flank_zone", "Z3")
    assert_reach(game, "Red", edge, (71 - flank, 5), (1, 0), "flank_zone", "Z3")


def test_z1_the_flanks_are_the_edges_not_played_from_even_if_longer():
    game = start(zones(FOOT, table={"width": 40, "depth": 72}))
    assert_limit(game, "Red", place("Foot", (27, 5)), EAST, "flank_zone", "Z3")


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(
    ("options", "reds", "blues"), [({}, 24, 12), ({"depth": 6, "defender_depth": 30}, 30, 6)]
)
def test_z2_the_defenders_deeper_zone_follows_him(edge, options, reds, blues):
    game = choosing(edge, options=options)
    assert_reach(game, "Red", edge, (36, reds - 0.5), (0, 1), "outside_zone", "Z2")
    game.place("Red", "Foot", at=seen_from(edge, 36, 5))
    assert_reach(game, "Blue", OPPOSITE[edge], (36, blues - 0.5), (0, 1), "outside_zone", "Z2")


def test_z2_both_zones_of_a_meeting_are_12_deep():
    game = manual(zones(FOOT, FOOT, options=MEETING))
    game.roll([6, 1])
    assert_limit(game, "Red", place("Foot", (36, 11.5)), NORTH, "outside_zone", "Z2")
    game.place("Red", "Foot", at=(36, 5))
    assert_limit(game, "Blue", place("Foot", (36, 36.5)), SOUTH, "outside_zone", "Z2")


def test_z2_the_second_side_has_the_deeper_zone_when_it_defends():
    game = start(zones({**FOOT, "defender": False}, {**FOOT, "defender": True}))
    assert_limit(game, "Blue", place("Foot", (36, 24.5)), SOUTH, "outside_zone", "Z2")
    game.place("Blue", "Foot", at=(36, 40))
    assert_limit(game, "Red", place("Foot", (36, 11.5)), NORTH, "outside_zone", "Z2")


def test_z2_defences_give_no_deeper_zone_in_a_meeting():
    game = manual(zones({**FOOT, "defender": True, "defences": True}, options=MEETING))
    game.roll([6, 1])
    assert_limit(game, "Red", place("Foot", (36, 11.5)), NORTH, "outside_zone", "Z2")


def test_z2_default_depths_are_converted_to_centimetres():
    game = start(zones(FOOT, table={"width": 180, "depth": 150, "unit": "cm"}))
    assert_limit(game, "Red", place("Foot", (90, 60.96 - 1.27)), NORTH, "outside_zone", "Z2")
    assert_limit(game, "Red", place("Foot", (30.48 + 2.54, 9)), WEST, "flank_zone", "Z3")


@pytest.mark.parametrize("edge", ["south", "north"])
def test_z2_a_drawn_zone_follows_whoever_takes_its_edge(edge):
    drawn = {
        "south": {"rect": [14, 0, 30, 22], "minus": [{"circle": [30, 22, 9]}]},
        "north": {"polygon": [[40, 48], [58, 48], [58, 30], [40, 30]]},
    }
    limits = {"south": ((29, 12.5), NORTH), "north": ((41, 40), WEST)}
    game = choosing(edge, options={"zones": drawn})
    for side, own in (("Red", edge), ("Blue", OPPOSITE[edge])):
        at, toward = limits[own]
        assert_limit(game, side, place("Foot", at), toward, "outside_zone", "Z2")
        assert_refused(game, side, place("Foot", limits[OPPOSITE[own]][0]), "outside_zone", "Z2")
        game.place(side, "Foot", at=at)


@pytest.mark.parametrize("edge", EDGES)
def test_z3_deploy_in_flanks_adds_both_flanks_on_that_sides_half(edge):
    game = choosing(edge, blue={**FOOT, "deploy_in_flanks": True})
    assert_refused(game, "Red", place("Foot", seen_from(edge, 5, 5)), "flank_zone", "Z3")
    game.place("Red", "Foot", at=seen_from(edge, 36, 5))
    own = OPPOSITE[edge]
    for along in (5, 67):
        assert_reach(game, "Blue", own, (along, 23.5), (0, 1), "outside_zone")
    assert_reach(game, "Blue", own, (11, 20), (1, 0), "outside_zone")
    assert_reach(game, "Blue", own, (12, 11.5), (0, 1), "outside_zone")


@pytest.mark.parametrize(("allowed", "reason"), [(True, None), (False, "flank_zone")])
def test_z3_holds_for_a_drawn_zone_too(allowed, reason):
    drawn = {"zones": {"south": {"rect": [0, 0, 30, 10]}}}
    game = start(zones({**FOOT, "deploy_in_flanks": allowed}, options=drawn))
    for at in ((5, 5), (67, 20)):
        refusal = game.check("Red", place("Foot", at))
        assert (refusal and refusal.reason) == reason


def placing_order(game):
    game.autoplay()
    return "".join(event["side"][0] for event in events(game, "place"))


def test_z4_the_defender_chooses_the_edge_and_places_first():
    game = start(zones({**PAIR, "defender": False}, {**PAIR, "defender": True}, edge=None))
    assert_refused(game, "Red", {"do": "choose_edge", "edge": "south"}, "not_your_turn", "Z4")
    game.choose_edge("Blue", "south")
    assert_refused(game, "Red", place("Foot 1", (36, 44)), "not_your_turn", "Z4")
    assert placing_order(game) == "BBRR"


@pytest.mark.parametrize(("rolls", "winner"), [([4, 3], "Red"), ([1, 2], "Blue")])
def test_z4_the_roll_off_gives_both_choices_and_ties_are_rolled_again(rolls, winner):
    game = manual(zones(PAIR, PAIR, edge=None, options=MEETING))
    game.roll([5, 5])
    assert pick(prompt(game), "do", "dice", "count") == (["roll"], "d6", 2)
    game.roll(rolls)
    game.choose_edge(winner, "north")
    assert prompt(game)["side"] == winner


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "RRRRBB"),
        ({"order": "alternate"}, "RBRBRR"),
        (MEETING, "BRBRRR"),
        ({**MEETING, "order": "sides"}, "BBRRRR"),
    ],
)
def test_z4_armies_go_down_whole_or_by_turns(options, expected):
    game = manual(zones(army(unit("Foot", count=4)), PAIR, options=options))
    if "mission" in options:
        game.roll([1, 6])
    assert placing_order(game) == expected


def test_z4_static_units_go_down_first_and_in_the_zone():
    game = start(zones(army(unit("Foot"), unit("Fort", static=True))))
    assert prompt(game)["units"] == ["Fort"]
    assert_refused(game, "Red", place("Foot", (36, 5)), "statics_first", "Z4")
    assert_refused(game, "Red", place("Fort", (36, 30)), "outside_zone", "Z2")


def test_z4_a_side_cannot_stop_while_units_remain():
    game = start(zones(PAIR))
    game.place("Red", "Foot 1", at=(36, 5))
    assert_refused(game, "Red", {"do": "done"}, "must_place")


def brigades(*extra, groups=(), **reserves):
    """Groups of three, two, one and one."""
    listed = [unit("A", count=3, group="Three"), unit("B", count=2, group="Two")]
    return army(*listed, unit("One"), unit("Last"), *extra, reserves=reserves, groups=groups)


def test_z5_the_ceiling_is_the_share_of_units_rounded_up():
    game = start(zones(brigades(on_table=50)))
    assert_refused(game, "Red", orders("One", "Last"), "over_ceiling", "Z5")
    game.orders("Red", reserves=["Two", "One"])
    assert having("reserve", game) == ["B 1", "B 2", "One"]
    assert prompt(game)["units"] == ["A 1", "A 2", "A 3", "Last"]
    assert_refused(game, "Red", place("One", (36, 0.5)), "not_ready")


@pytest.mark.parametrize(("share", "room"), [(10, 1), (30, 3), (31, 4), (70, 7)])
def test_z5_an_exact_share_is_not_rounded_up(share, room):
    game = start(zones(army(unit("Foot", count=10), reserves={"on_table": share})))
    game.orders("Red")
    assert len(having("unplaced", game)) == room


@pytest.mark.parametrize(("small", "reason"), [(100, None), (99, "over_ceiling")])
def test_z5_a_ceiling_in_points_is_not_rounded(small, reason):
    listed = [unit("Big", points=100), unit("Small", points=small), unit("Nil", points=0)]
    reserves = {"on_table": 50, "count_by": "points", "hold_more": True}
    game = start(zones(army(*listed, reserves=reserves)))
    refusal = game.check("Red", orders("Small"))
    assert (refusal and refusal.reason) == reason


def test_z5_a_group_that_would_fit_is_held_back_only_with_hold_more():
    action = orders("Two", "One", "Last")
    assert_refused(start(zones(brigades(on_table=50))), "Red", action, "group_fits", "Z5")
    assert_legal(start(zones(brigades(on_table=50, hold_more=True))), "Red", action)


@pytest.mark.parametrize("keys", [{"static": True}, {"at": [30, 30]}])
def test_z5_a_group_that_must_be_on_the_table_counts_against_the_ceiling(keys):
    game = start(zones(brigades(unit("Fort", group="Two", **keys), on_table=50)))
    assert_refused(game, "Red", orders("Two", "One"), "must_deploy", "Z5")
    assert_refused(game, "Red", orders("Three"), "over_ceiling", "Z5")
    assert_legal(game, "Red", orders("Three", "One"))


def test_z5_the_ceiling_is_never_below_the_groups_that_must_be_there():
    game = start(zones(brigades(unit("Fort", group="Two", static=True), on_table=0)))
    assert prompt(game)["do"] == ["place"], "there is nothing to choose"
    assert having("unplaced", game) == ["B 1", "B 2", "Fort"]


def test_z5_a_group_marked_reserve_is_always_held_back():
    game = start(zones(brigades(groups=[{"name": "One", "reserve": True}])))
    assert (prompt(game)["do"], having("reserve", game)) == (["place"], ["One"])


def test_z5_orders_may_name_a_group_marked_reserve_though_it_would_fit():
    game = start(zones(brigades(groups=[{"name": "One", "reserve": True}], flank=True)))
    assert_legal(game, "Red", orders("One", flank="left"))


def test_z5_orders_are_asked_of_both_sides_at_once():
    game = start(zones(brigades(on_table=50), brigades(on_table=50)))
    assert [pick(p, "side", "do") for p in game.prompts(eb.UMPIRE)] == [
        ("Red", ["orders"]),
        ("Blue", ["orders"]),
    ]
    game.orders("Blue")
    assert_refused(game, "Blue", orders("Three"), "not_your_turn")
    assert game.check("Red", place("A 1", (36, 5))) is not None


def column(edge="south", *, note=None, options=None, keys=None, **reserves):
    """Turn 2, with Red's group of four companies ready to come on."""
    red = army(
        unit("Foot", count=4, group="Column"), reserves={"on_table": 0, **reserves}, **keys or {}
    )
    game = choosing(edge, red, None, options=options)
    if reserves.get("flank"):
        game.orders("Red", flank=note)
    return advance(game, 2)


@pytest.mark.parametrize("edge", EDGES)
def test_z6_the_first_base_touches_its_own_edge_between_the_flank_zones(edge):
    game = column(edge)
    assert_reach(game, "Red", edge, (36, 0.51), (0, 1), "off_edge", "Z6", "Foot 1")
    assert_reach(game, "Red", edge, (13, 0.5), (-1, 0), "flank_zone", "Z6", "Foot 1")
    assert_reach(game, "Red", edge, (59, 0.5), (1, 0), "flank_zone", "Z6", "Foot 1")
    assert_refused(game, "Red", place("Foot 1", seen_from(edge, 36, 47.5)), "off_edge", "Z6")


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("options", "cohesion"), [({}, 6), ({"cohesion": 10}, 10)])
def test_z6_the_others_stand_within_cohesion_of_where_it_entered(edge, options, cohesion):
    game = column(edge, options=options)
    game.place("Red", "Foot 1", at=seen_from(edge, 36, 0.5))
    assert_reach(game, "Red", edge, (37 + cohesion, 0.5), (1, 0), "out_of_cohesion", "Z6", "Foot 2")


def test_z6_a_base_off_the_edge_is_within_half_an_inch_of_its_own_group():
    game = column()
    game.place("Red", "Foot 1", at=(36, 0.5))
    game.move("Blue", "Picket", to=(40, 0.5))
    assert_refused(game, "Red", place("Foot 2", (40, 1.5)), "off_edge", "Z6")
    for name, y in (("Foot 2", 2), ("Foot 3", 3.5)):
        assert_limit(game, "Red", place(name, (36, y)), NORTH, "off_edge", "Z6")
        game.place("Red", name, at=(36, y))


def test_z6_a_friend_from_another_group_does_not_let_a_base_leave_the_edge():
    listed = [unit("Foot", count=2, group="Column"), unit("Friend", at=[40, 0.5])]
    game = advance(start(zones(army(*listed, reserves={"on_table": 0}))), 2)
    game.place("Red", "Foot 1", at=(36, 0.5))
    assert_refused(game, "Red", place("Foot 2", (40, 1.5)), "off_edge", "Z6")


def test_z6_cohesion_is_measured_from_the_edge_where_the_first_base_came_on():
    game = column(options={"cohesion": 2})
    game.place("Red", "Foot 1", at=(36, 0.5))
    game.place("Red", "Foot 2", at=(36, 1.5))
    game.place("Red", "Foot 3", at=(38, 0.5))
    assert_limit(game, "Red", place("Foot 4", (36, 2.5)), NORTH, "out_of_cohesion", "Z6")


def test_z6_touching_and_cohesion_are_converted_to_centimetres():
    red = army(unit("Foot", count=2, group="Column"), reserves={"on_table": 0})
    game = advance(start(zones(red, table={"width": 180, "depth": 120, "unit": "cm"})), 2)
    assert_limit(game, "Red", place("Foot 1", (90, 1.27 + 0.025)), NORTH, "off_edge")
    game.place("Red", "Foot 1", at=(90, 1.27))
    assert_limit(game, "Red", place("Foot 2", (90, 1.27 * 4)), NORTH, "off_edge")
    assert_limit(game, "Red", place("Foot 2", (107.78, 1.27)), EAST, "out_of_cohesion")


def test_z6_a_group_may_enter_as_one_blind():
    game = column(keys={"conceal": ["blind"]})
    assert_limit(game, "Red", blind("Column", (36, 1.01)), NORTH, "off_edge", "Z6")
    game.apply("Red", blind("Column", (36, 1)))
    assert (len(having("placed", game)), units(game, "Red", "Blue")) == (4, {})


@pytest.mark.parametrize(
    ("keys", "allowance"), [({}, (3, 1)), ({"entry_moves": 2, "entry_dice": 0}, (2, 0))]
)
def test_z7_the_entry_allowance_is_reported(keys, allowance):
    group = groups(column(**keys), "Red", "Red")["Column"]
    assert pick(group, "entry_moves", "entry_dice") == allowance


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(
    ("note", "along", "inward", "other"), [("left", 1.01, 1, 71), ("right", 70.99, -1, 1)]
)
def test_z8_the_noted_flank_is_binding_and_follows_the_player(edge, note, along, inward, other):
    game = column(edge, flank=True, note=note)
    assert_reach(game, "Red", edge, (along, 20), (inward, 0), "off_edge", None, "Foot 1")
    assert_refused(game, "Red", place("Foot 1", seen_from(edge, other, 20)), "off_edge")
    assert_legal(game, "Red", place("Foot 1", seen_from(edge, 36, 0.5)))


@pytest.mark.parametrize(("at", "told"), [((36, 0.5), []), ((1, 20), ["left"])])
def test_z8_the_note_is_secret_until_a_group_enters_there(at, told):
    game = column(flank=True, note="left")
    assert (game.view("Red")["flank"], game.view("Blue")["flank"]) == ({"Red": "left"}, {})
    game.place("Red", "Foot 1", at=at)
    game.place("Red", "Foot 2", at=(at[0], at[1] + 1))
    assert [event["flank"] for event in events(game, "flank", "Blue")] == told


def test_z8_once_shown_the_note_is_in_the_enemys_view():
    game = column(flank=True, note="left")
    game.place("Red", "Foot 1", at=(1, 20))
    assert game.view("Blue")["flank"] == {"Red": "left"}


def test_z8_the_rest_of_the_group_follows_along_the_flanks_edge():
    game = column(flank=True, note="left")
    game.place("Red", "Foot 1", at=(1, 20))
    assert_limit(game, "Red", place("Foot 2", (1.01, 24)), EAST, "off_edge")
    assert_limit(game, "Red", place("Foot 2", (1, 26.5)), NORTH, "out_of_cohesion")


def test_z8_without_a_note_no_flank_is_open():
    game = column(flank=True)
    for x in (1, 71):
        assert_refused(game, "Red", place("Foot 1", (x, 20)), "off_edge")


def test_z8_a_note_needs_a_mission_that_allows_it():
    game = start(zones(brigades(on_table=50)))
    assert_refused(game, "Red", orders("Three", flank="left"), "no_flank", "Z8")
