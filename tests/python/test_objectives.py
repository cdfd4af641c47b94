"""Rules O1 to O6: placing, capturing and scoring objectives."""

import pytest

import embattle as eb
from card_sites import BELT, BLUE, FIVE, RED, after, scenario, site
from tabletop import (
    EDGES,
    NORTH,
    OPPOSITE,
    SOUTH,
    WEST,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    bearing,
    blind,
    events,
    feature,
    guard,
    move,
    pick,
    prompt,
    seen_from,
    start,
    table,
    unit,
    zones,
)


def objective(game, number, viewer=eb.UMPIRE):
    return game.view(viewer)["objectives"][number - 1]


def capture(game, by, number):
    (event,) = (e for e in game.capture(by, number) if e["event"] == "capture")
    return event


def score(game):
    return pick(game.view(eb.PUBLIC)["score"], "Red", "Blue")


def test_o1_five_cards_are_placed_as_the_table_says():
    game = after(5)
    assert [
        pick(e, "number", "side", "defender", "face_up") for e in events(game, "objective")
    ] == [
        (1, "Red", "Red", True),
        (2, "Blue", "Red", True),
        (3, "Red", "Blue", True),
        (4, "Blue", "Red", False),
        (5, "Red", "Blue", False),
    ]
    assert [e["side"] for e in events(game, "draw")] == ["Red", "Blue", "Red", "Blue", "Red"]
    view = game.view(eb.UMPIRE)
    assert [o["holder"] for o in view["objectives"]] == ["Red", "Red", "Blue", "Red", "Blue"]
    assert [o["card"] for o in view["objectives"]] == FIVE
    assert (view["phase"], view["deck"]["remaining"]) == ("battle", 49)


def test_o1_the_table_follows_the_fortunate_and_not_the_first_side():
    game = start(scenario({**RED, "fortunate": False}, {**BLUE, "fortunate": True}))
    game.autoplay()
    placed = events(game, "objective")
    assert [e["side"] for e in placed] == ["Blue", "Red", "Blue", "Red", "Blue"]
    assert [e["defender"] for e in placed] == ["Blue", "Blue", "Red", "Blue", "Red"]


@pytest.mark.parametrize("viewer", ["Red", "Blue", eb.PUBLIC])
def test_o1_face_down_cards_are_seen_by_nobody(viewer):
    game = after(5)
    shown = [("JS", 11), ("KS", 14), ("HJ", 17), (None, None), (None, None)]
    assert [pick(o, "card", "value") for o in game.view(viewer)["objectives"]] == shown
    assert [pick(e, "card", "value") for e in events(game, "draw", viewer)] == shown


def test_o1_objectives_wait_for_all_units_and_for_their_turn():
    game = start(scenario(blue=army(unit("Foot"))))
    assert_refused(game, "Red", site("line", (10, 22)), "not_your_turn", "O1")
    game.place("Blue", "Foot", at=(36, 44))
    assert_refused(game, "Blue", site("line", (10, 22)), "not_your_turn", "O1")
    assert_legal(game, "Red", site("line", (10, 22)))


def centred(edge):
    red = army(guard(at=seen_from(edge, 30, 18)), fortunate=True)
    blue = army(guard(at=seen_from(OPPOSITE[edge], 30, 10)))
    return start(scenario(red, blue, edge=edge))


@pytest.mark.parametrize("edge", EDGES)
def test_o2_a_line_site_runs_from_the_mid_line_back_one_card_length(edge):
    game = centred(edge)
    near, far = (site("line", seen_from(edge, 10, deep)) for deep in (24, 20.5))
    assert_limit(game, "Red", near, bearing(edge, 0, 1), "wrong_half")
    assert_limit(game, "Red", far, bearing(edge, 0, -1), "wrong_site", "O2")


@pytest.mark.parametrize(
    ("keys", "at"),
    [
        ({"objectives": {"card_length": 5}}, (10, 19)),
        ({"table": {"width": 180, "depth": 120, "unit": "cm"}}, (10, 60 - 8.89)),
    ],
)
def test_o2_the_card_length_may_be_set_and_is_converted(keys, at):
    assert_limit(after(0, **keys), "Red", site("line", at), SOUTH, "wrong_site", "O2")


@pytest.mark.parametrize(
    ("kind", "name", "other"),
    [("village", "village", "hill"), ("manor", "village", "hill"), ("hill", "hill", "village")],
)
def test_o2_a_terrain_site_is_in_that_terrain_and_on_that_half(kind, name, other):
    game = after(0, terrain=[feature(kind, [50, 10, 60, 30])])
    assert sorted(prompt(game)["sites"]) == sorted([name, "line", "depot", "battery", "guard"])
    assert_limit(game, "Red", site(name, (50, 15)), WEST, "wrong_site", "O2")
    assert_limit(game, "Red", site(name, (55, 24)), NORTH, "wrong_half")
    assert_refused(game, "Red", site(other, (55, 15)), "wrong_site", "O2")


@pytest.mark.parametrize("edge", EDGES)
def test_o2_the_depot_is_halfway_back_from_the_defenders_commander(edge):
    game = centred(edge)
    game.place_objective("Red", "depot")
    game.place_objective("Blue", "guard")
    game.place_objective("Red", "depot")
    assert [objective(game, n)["at"] for n in (1, 2, 3)] == [
        seen_from(edge, 30, 9),
        seen_from(edge, 30, 18),
        seen_from(OPPOSITE[edge], 30, 5),
    ]


def test_o2_a_battery_under_a_card_may_never_move_even_once_captured():
    game = after(2)
    game.place_objective("Red", "battery", unit="Guns")
    game.autoplay()
    assert pick(objective(game, 3), "at", "unit") == ([20, 40], "Guns")
    assert_refused(game, "Blue", move("Guns", (25, 40)), "immobile", "O2")
    game.capture("Red", 3)
    assert_refused(game, "Blue", move("Guns", (25, 40)), "immobile", "O2")
    assert_legal(game, "Blue", {"do": "fire", "unit": "Guns"})


def test_o2_only_artillery_gives_a_battery_site():
    assert_refused(after(0), "Red", site("battery", unit="Guard"), "wrong_site", "O2")


def test_o2_a_unit_on_the_other_half_gives_no_site():
    red = army(guard(at=[60, 30]), unit("Guns", "battery", at=[10, 40]), fortunate=True)
    game = after(0, red=red)
    assert not {"guard", "battery"} & set(prompt(game)["sites"])
    assert_refused(game, "Red", site("guard"), "wrong_half")


def carried():
    game = after(0)
    game.place_objective("Red", "guard")
    game.autoplay()
    return game


def test_o2_the_guards_card_moves_with_it_even_once_captured():
    game = carried()
    game.move("Red", "Guard", to=(60, 40))
    assert pick(objective(game, 1), "at", "defender") == ([60, 40], "Red")
    game.capture("Blue", 1)
    game.move("Red", "Guard", to=(62, 10))
    assert pick(objective(game, 1), "at", "holder") == ([62, 10], "Blue")


def test_o2_the_guards_card_follows_no_other_unit():
    game = carried()
    game.move("Blue", "Guard", to=(60, 40))
    assert objective(game, 1)["at"] == [36, 18]


def test_o2_the_depot_stays_behind_when_the_commander_moves():
    game = after(0)
    game.place_objective("Red", "depot")
    game.autoplay()
    game.move("Red", "Guard", to=(60, 40))
    assert pick(objective(game, 1), "at", "unit") == ([36, 9], None)


def test_o2_only_a_unit_that_both_sides_have_seen_gives_a_site():
    red = army(guard(), unit("Guns", "battery"), fortunate=True, conceal=["hidden"])
    game = after(0, red=red, terrain=[feature("woods", [13, 13, 59, 14])])
    game.place("Red", "Guard", at=(36, 11), mode="hidden")
    game.place("Red", "Guns", at=(20, 11), mode="hidden")
    assert prompt(game)["sites"] == ["line"]
    for action in (site("guard"), site("depot"), site("battery", unit="Guns")):
        assert_refused(game, "Red", action, "wrong_site", "O2")


@pytest.mark.parametrize("kind", ["woods", "wetland", "water", "impassable"])
def test_o3_a_card_never_lies_in_bad_ground(kind):
    game = after(0, terrain=[feature(kind, [50, 15, 60, 30]), feature("hill", [50, 15, 60, 30])])
    assert_refused(game, "Red", site("line", (50.001, 22)), "bad_ground", "O3")
    assert_refused(game, "Red", site("hill", (55, 18)), "bad_ground", "O3")
    assert_legal(game, "Red", site("line", (49.999, 22)))
    assert "hill" not in prompt(game)["sites"]


@pytest.mark.parametrize("house", ["village", "manor"])
@pytest.mark.parametrize(
    ("kind", "reason"),
    [("woods", None), ("wetland", None), ("water", "bad_ground"), ("impassable", "bad_ground")],
)
def test_o3_a_village_excuses_woods_and_wetland_only(house, kind, reason):
    game = after(0, terrain=[feature(kind, [50, 15, 60, 30]), feature(house, [52, 20, 56, 23])])
    for name in ("village", "line"):
        refusal = game.check("Red", site(name, (54, 22)))
        assert (refusal and refusal.reason) == reason


@pytest.mark.parametrize(
    ("kinds", "reason"),
    [
        *(([kind], None) for kind in ("road", "field", "hedge", "wall")),
        (["rough"], "bad_ground"),
        (["road", "forest"], "bad_ground"),
        (["rough", "ruins"], None),
        (["marsh", "building"], None),
    ],
)
def test_o3_among_the_kinds_of_format_2(kinds, reason):
    game = after(0, format=2, terrain=[feature(kind, [50, 15, 60, 30]) for kind in kinds])
    refusal = game.check("Red", site("line", (54, 22)))
    assert (refusal and refusal.reason) == reason


def test_o3_a_village_excuses_woods_that_are_listed_after_it():
    terrain = [feature("village", [52, 20, 56, 23]), feature("woods", [50, 15, 60, 30])]
    assert_legal(after(0, terrain=terrain), "Red", site("village", (54, 22)))


@pytest.mark.parametrize(
    ("rect", "action"),
    [
        ([34, 7, 38, 11], site("depot")),
        ([34, 16, 38, 20], site("guard")),
        ([18, 8, 22, 12], site("battery", unit="Guns")),
    ],
)
def test_o3_binds_the_sites_that_units_give(rect, action):
    game = after(0, terrain=[feature("woods", rect)])
    assert action["site"] not in prompt(game)["sites"]
    assert_refused(game, "Red", action, "bad_ground", "O3")


@pytest.mark.parametrize("at", [(13.5, 22), (13.36, 22.98)])
def test_o3_cards_lie_a_card_length_apart(at):
    assert_limit(after(1), "Blue", site("line", at), WEST, "near_objective", "O3")


def test_o3_cards_lie_a_card_length_apart_across_the_mid_line_too():
    assert_limit(after(2), "Red", site("line", (10, 25.5)), SOUTH, "near_objective", "O3")


def test_o3_one_site_takes_one_card():
    game = after(0)
    game.place_objective("Red", "guard")
    assert_refused(game, "Blue", site("guard"), "near_objective", "O3")


def test_o3_open_ground_is_allowed_only_when_no_site_is_left():
    game = after(0, red=army(guard(at=[36, 18]), fortunate=True), terrain=[BELT])
    for side, name in (("Red", "guard"), ("Blue", "depot")):
        assert_refused(game, side, site("open", (10, 10)), "sites_remain", "O3")
        game.place_objective(side, name)
    game.place_objective("Red", "guard")
    assert prompt(game)["sites"] == ["open"]
    assert_legal(game, "Blue", site("open", (10, 10)))
    assert_refused(game, "Blue", site("open", (10, 22)), "bad_ground", "O3")
    assert_refused(game, "Blue", site("open", (10, 40)), "wrong_half")
    assert_refused(game, "Blue", site("open", (36, 10)), "near_objective", "O3")


def test_o3_a_card_whose_half_has_no_legal_point_is_not_drawn():
    game = after(0, terrain=[feature("woods", [0, 0, 72, 25])])
    game.autoplay()
    assert [event["defender"] for event in events(game, "objective")] == ["Blue", "Blue"]
    assert game.view(eb.PUBLIC)["deck"]["remaining"] == 52


@pytest.mark.parametrize(
    ("card", "split"),
    [("JD", (11, 6, 5)), ("KD", (14, 7, 7)), ("HJ", (17, 9, 8)), ("2D", (2, 1, 1))],
)
def test_o4_capture_splits_the_value_with_the_larger_part_to_the_captor(card, split):
    event = capture(after(5, top=[card]), "Blue", 1)
    assert pick(event, "value", "restore", "losses") == split


def test_o4_each_part_applies_to_units_within_their_own_move():
    red = army(unit("Near", at=[10, 15.5]), unit("Far", at=[17.001, 22]), fortunate=True)
    blue = army(
        unit("Horse", "troop", at=[10, 34.75]),
        unit("Foot", at=[10, 30]),
        unit("Dead", at=[10, 26]),
    )
    game = after(5, red=red, blue=blue)
    game.remove("Blue", "Dead")
    event = capture(game, "Blue", 1)
    assert pick(event, "restore_units", "loss_units") == (["Horse"], ["Near"])


def test_o4_units_in_a_blind_are_in_range_when_the_blind_is():
    red = army(unit("Foot", count=2, group="Wing"), fortunate=True, conceal=["blind"])
    game = after(0, red=red)
    game.apply("Red", blind("Wing", (20, 15)))
    game.place_objective("Red", "line", at=(20, 22))
    game.autoplay()
    assert capture(game, "Blue", 1)["loss_units"] == ["Foot 1", "Foot 2"]


def test_o4_on_a_recapture_the_losses_fall_on_the_side_that_held_it():
    red = army(unit("Near", at=[10, 18]), fortunate=True)
    game = after(5, red=red, blue=army(unit("Raider", at=[10, 26])))
    game.capture("Blue", 1)
    assert pick(capture(game, "Red", 1), "restore_units", "loss_units") == (["Near"], ["Raider"])


def test_o4_a_face_down_card_is_turned_at_its_first_capture():
    game = after(5)
    game.capture("Red", 5)
    assert pick(objective(game, 5, eb.PUBLIC), "card", "value") == ("9S", 9)
    assert objective(game, 4, eb.PUBLIC)["card"] is None
    assert events(game, "draw", "Red")[-1]["card"] is None, "past events never change"


def test_o4_every_change_of_holder_splits_again():
    game = after(5)
    for by in ("Blue", "Red", "Blue"):
        assert pick(capture(game, by, 1), "by", "restore", "losses") == (by, 6, 5)
        again = {"do": "capture", "by": by, "objective": 1}
        assert_refused(game, eb.UMPIRE, again, "already_held", "O4")


def test_o4_a_capture_needs_an_objective_that_exists():
    action = {"do": "capture", "by": "Red", "objective": 6}
    assert_refused(after(5), eb.UMPIRE, action, "unknown_objective")


def test_o5_a_taken_objective_scores_only_while_held():
    game = after(5)
    scores = [score(game)]
    for by, number in (("Blue", 1), ("Blue", 4), ("Red", 3), ("Red", 1)):
        game.capture(by, number)
        scores.append(score(game))
    assert scores == [(0, 0), (0, 11), (0, 15), (17, 15), (17, 4)]


def test_o5_the_card_stays_where_its_carrier_was_removed():
    game = carried()
    game.move("Red", "Guard", to=(60, 40))
    game.remove("Red", "Guard")
    assert pick(objective(game, 1), "at", "holder") == ([60, 40], "Red")


def test_o5_removing_another_unit_leaves_the_card_with_its_carrier():
    game = carried()
    game.remove("Red", "Guns")
    game.move("Red", "Guard", to=(60, 40))
    assert pick(objective(game, 1), "at", "unit") == ([60, 40], "Guard")


def markers(edge, *points):
    listed = [{"name": f"Mark {n}", "at": at, "value": 5} for n, at in enumerate(points)]
    objectives = {"method": "fixed", "markers": listed}
    game = start(zones(edge=None, table=table(edge), objectives=objectives))
    game.choose_edge("Red", edge)
    return game


@pytest.mark.parametrize("edge", EDGES)
def test_o6_a_marker_is_defended_by_whoever_takes_its_half(edge):
    game = markers(edge, *(seen_from(edge, 30, deep) for deep in (23.999, 24, 24.001)))
    assert [pick(o, "site", "defender", "holder") for o in game.view(eb.PUBLIC)["objectives"]] == [
        ("fixed", "Red", "Red"),
        ("fixed", None, None),
        ("fixed", "Blue", "Blue"),
    ]


def test_o6_each_marker_has_its_own_value():
    listed = [{"at": [20, 40], "value": 3}, {"at": [50, 40], "value": 8}]
    game = start(zones(objectives={"method": "fixed", "markers": listed}))
    assert [capture(game, "Red", number)["value"] for number in (1, 2)] == [3, 8]
    assert score(game) == (11, 0)


def test_o6_capturing_from_nobody_costs_no_losses():
    game = markers("south", [36, 24])
    game.move("Blue", "Picket", to=(36, 26))
    assert pick(capture(game, "Red", 1), "restore", "losses", "loss_units") == (3, 0, [])
    assert score(game) == (5, 0)
    assert pick(capture(game, "Blue", 1), "restore", "losses") == (3, 2)
    assert score(game) == (0, 5)
