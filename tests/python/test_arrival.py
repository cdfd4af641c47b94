"""Rules R1 to R8: when and where reserves arrive, with the dice given by hand."""

import pytest

import embattle as eb
from tabletop import (
    EDGES,
    NEXT_TURN,
    NORTH,
    WEST,
    advance,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    bearing,
    blind,
    events,
    feature,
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
    zones,
)

ROADS = {
    "dice": "d100",
    "entries": ["Port", "Middle", "Star"],
    "towns": {
        "Far": {"01-33": "Far", "34-66": "Distant", "67-00": "Near"},
        "Distant": {"01-50": "Far", "51-00": "Near"},
        "Near": {"01-33": "Port", "34-66": "Middle", "67-00": "Star"},
    },
}


def held(*names, groups=(), **reserves):
    """An army wholly in reserve, each company a group of its own."""
    return army(*map(unit, names), groups=groups, reserves={"on_table": 0, **reserves})


def by_road(*names, town="Far", **changes):
    starts = [{"name": name, "start": town} for name in names if town]
    return held(*names, groups=starts, arrival="roads", roads={**ROADS, **changes})


def turn(game, *rolls):
    """Starts the next turn, and checks that it takes exactly these rolls."""
    game.next_turn()
    for values in rolls:
        game.roll(values)
    assert not [p for p in game.prompts(eb.UMPIRE) if "roll" in p["do"]]
    return game


def readiness(game, *rolls_by_turn):
    """Who is ready after each of these turns."""
    return ["".join(having("ready", turn(game, *rolls))) for rolls in rolls_by_turn]


def test_r1_a_group_follows_its_towns_row_twice_a_turn():
    game = turn(turn(manual(zones(by_road("A"))), 40, 10), 70, 50)
    assert [pick(e, "turn", "origin", "roll", "to") for e in events(game, "road")] == [
        (1, "Far", 40, "Distant"),
        (1, "Distant", 10, "Far"),
        (2, "Far", 70, "Near"),
        (2, "Near", 50, "Middle"),
    ]


@pytest.mark.parametrize("moves", [1, 3])
def test_r1_moves_per_turn_may_be_set(moves):
    game = turn(manual(zones(by_road("A", moves_per_turn=moves))), *[1] * moves)
    assert len(events(game, "road")) == moves


def test_r1_every_group_moves_once_and_then_again_until_it_reaches_an_entry():
    game = manual(zones(by_road("A", "B"), by_road("C", town="Near")))
    turn(game, 1, 70, 1, 1, 1)
    assert [event["group"] for event in events(game, "road")] == ["A", "B", "A", "B", "C"]
    turn(game, 1, 1)
    assert [event["group"] for event in events(game, "road")[5:]] == ["A", "A"]


def test_r2_the_leading_stand_is_public_and_marches_on_next_turn():
    game = turn(manual(zones(by_road("A", "B"))), 70, 1, 50, 1)
    (arrival,) = events(game, "arrive", "Blue")
    assert pick(arrival, "group", "turn", "entry", "ready") == ("A", 1, "Middle", 2)
    assert [g["at"] for g in groups(game, "Red", "Blue").values()] == [[36, 0]]
    assert not any(town in str([game.view("Blue"), game.events("Blue")]) for town in ROADS["towns"])
    assert_refused(game, "Red", place("A", (36, 3)), "not_ready")
    assert_legal(turn(game, 1, 1), "Red", place("A", (36, 3)))


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("roll", "along"), [(1, 12), (50, 36), (100, 60)])
def test_r2_entries_run_from_the_owners_left_and_units_stand_within_their_move(edge, roll, along):
    game = manual(zones(by_road("A", town="Near"), edge=None, table=table(edge)))
    game.choose_edge("Red", edge)
    assert groups(turn(game, roll), "Red")["A"]["at"] == seen_from(edge, along, 0)
    action = place("A", seen_from(edge, along, 6.5))
    assert_limit(turn(game), "Red", action, bearing(edge, 0, 1), "far_from_entry", "R2")


def test_r2_a_blind_stands_within_its_slowest_units_move():
    listed = [unit("Horse", "troop", group="A"), unit("Guns", "battery", group="A")]
    red = {**by_road("A", town="Near"), "units": listed, "conceal": ["blind"]}
    game = turn(turn(manual(zones(red)), 50))
    assert_limit(game, "Red", blind("A", (36, 4 + 1)), NORTH, "far_from_entry", "R2")


def test_r2_the_leading_stand_goes_when_the_group_marches_on():
    game = turn(turn(manual(zones(by_road("A", town="Near"))), 50))
    game.place("Red", "A", at=(36, 3))
    assert pick(groups(game, "Red")["A"], "status", "at") == ("entered", None)


@pytest.mark.parametrize("edge", EDGES)
def test_r2_an_entry_may_be_given_its_own_distance_from_the_left(edge):
    entries = [{"name": n, "along": a} for n, a in (("Port", 20), ("Middle", 25), ("Star", 70))]
    game = turn(manual(zones(by_road("A", town="Near", entries=entries), edge=edge)), 1)
    assert groups(game, "Red")["A"]["at"] == seen_from(edge, 20, 0)


@pytest.mark.parametrize(
    ("changes", "towns"),
    [({}, ["Distant", "Far", "Distant"]), ({"starts": ["Near", "Far"]}, ["Near", "Far", "Near"])],
)
def test_r2_groups_with_no_start_are_dealt_over_the_starts(changes, towns):
    game = manual(zones(by_road("A", "B", "C", town=None, **changes)))
    assert [group["town"] for group in groups(game, "Red").values()] == towns


def test_r2_a_group_with_its_own_start_is_left_out_of_the_deal():
    red = {**by_road("A", "B", "C"), "groups": [{"name": "A", "start": "Near"}]}
    towns = [group["town"] for group in groups(manual(zones(red)), "Red").values()]
    assert towns == ["Near", "Distant", "Far"]


@pytest.mark.parametrize(
    ("roll", "entry"),
    [(1, "Port"), (33, "Port"), (34, "Middle"), (66, "Middle"), (67, "Star"), (100, "Star")],
)
def test_r3_the_bands_are_followed_as_printed(roll, entry):
    game = turn(manual(zones(by_road("A", town="Near"))), roll)
    assert groups(game, "Red")["A"]["entry"] == entry


@pytest.mark.parametrize(
    ("dice", "first", "rest", "hit", "miss", "impossible"),
    [
        ("d7", "4", "1-3, 5+", 4, 7, 8),
        ("d6", "1 or 2", "3+", 2, 3, 0),
        ("2d6", "2, 3, 12", "4-11", 12, 11, 1),
        ("2d6+1", "3-8", "9+", 3, 13, 2),
        ("d%", "67–00", "01–66", 100, 66, 101),
        ("d66", "11-36", "41-66", 36, 41, 37),
    ],
)
def test_r3_a_table_may_use_any_dice(dice, first, rest, hit, miss, impossible):
    towns = {"Far": {first: "Port", rest: "Far"}}
    game = advance(manual(zones(by_road("A", dice=dice, towns=towns, entries=["Port"]))), 1)
    assert_refused(game, eb.UMPIRE, {"do": "roll", "values": [impossible]}, "impossible_roll")
    game.roll(miss)
    game.roll(hit)
    assert [event["to"] for event in events(game, "road")] == ["Far", "Port"]


def test_r4_a_group_is_ready_on_turn_2_or_the_turn_given():
    assert readiness(manual(zones(held("A"))), [], []) == ["", "A"]
    red = held("A", "B", turn=3, groups=[{"name": "B", "turn": 1}])
    assert readiness(manual(zones(red)), [], [], []) == ["B", "B", "AB"]


def test_a_ready_group_neither_holds_up_the_turn_nor_is_lost():
    game = advance(start(zones(held("A"))), 9)
    assert len(events(game, "arrive")) == 1
    assert events(game, "arrive", "Blue") == []
    assert_legal(game, "Red", place("A", (36, 0.5)))


def test_r5_each_turn_has_its_band_and_a_turn_not_listed_uses_the_last():
    game = manual(zones(held("A", "B", "C", arrival="roll", turns={"2": "5+", "4": "2+"})))
    rolls = [], [4, 4, 4], [4, 5, 4], [1, 1], [2, 1]
    assert readiness(game, *rolls) == ["", "", "B", "B", "AB"]


def test_r5_turns_go_by_number_and_not_by_spelling():
    red = held("A", arrival="roll", turns={"10": "auto", "9": "6"})
    assert readiness(advance(manual(zones(red)), 8), [5], []) == ["", "A"]


def test_r5_a_group_may_have_its_own_bands():
    own = [{"name": "B", "turns": {"1": "2+"}}]
    game = manual(zones(held("A", "B", arrival="roll", turns={"2": "6"}, groups=own)))
    assert readiness(game, [1], [5, 2]) == ["", "B"]


def test_r5_reroll_repeats_a_failed_roll_once():
    game = manual(zones(held("A", "B", arrival="roll", turns={"1": "3+"}, reroll=True)))
    assert readiness(game, [3, 2, 2], [1, 6]) == ["A", "AB"]


def test_r5_a_group_not_ready_by_the_last_turn_is_lost():
    game = manual(zones(held("A", "B", arrival="roll", turns={"1": "4+"}, last_turn=2)))
    assert readiness(game, [1, 1], [4, 3], []) == ["", "A", "A"]
    assert having("lost", game) == ["B"]
    assert [event["group"] for event in events(game, "lost", "Red")] == ["B"]
    assert events(game, "lost", "Blue") == []
    assert_refused(game, "Red", place("B", (36, 0.5)), "out_of_play")


def test_sides_roll_in_scenario_order_and_the_turn_waits_for_the_dice():
    rolling = held("A", arrival="roll", turns={"1": "4+"})
    game = advance(manual(zones(rolling, rolling)), 1)
    for side in ("Red", "Blue"):
        assert pick(prompt(game), "side", "dice", "count") == (side, "d6", 1)
        assert_refused(game, eb.UMPIRE, NEXT_TURN, "chance_due")
        assert_refused(game, eb.UMPIRE, {"do": "roll", "values": [1, 1]}, "impossible_roll")
        game.roll(1)


def test_r6_the_pool_grows_by_a_die_a_turn_from_its_first_turn():
    game = manual(zones(held("A", "B", arrival="pool", first_turn=2)))
    assert readiness(game, [], [[3]], [[3, 3]], [[1, 2, 3]]) == [""] * 4


def test_r6_each_success_releases_the_group_that_the_owner_names():
    game = turn(turn(manual(zones(held("A", "B", "C", arrival="pool"))), [1]), [4, 6])
    assert pick(prompt(game), "side", "groups") == ("Red", ["A", "B", "C"])
    assert_refused(game, eb.UMPIRE, NEXT_TURN, "release_due", "R6")
    game.release("Red", "C")
    assert_refused(game, "Red", {"do": "release", "group": "C"}, "not_waiting", "R6")
    game.release("Red", "A")
    assert_refused(game, "Red", {"do": "release", "group": "B"}, "not_your_turn", "R6")
    assert having("ready", game) == ["A", "C"]


@pytest.mark.parametrize(("dice", "released"), [([4, 4], "A"), ([5, 4], "A"), ([5, 6], "AB")])
def test_r6_sure_from_releases_at_least_one_and_bots_take_them_in_order(dice, released):
    game = turn(manual(zones(held(*"ABC", arrival="pool", needs="5+", sure_from=2))), [4])
    assert game.prompts("Red") == []
    turn(game, dice).autoplay()
    assert "".join(event["group"] for event in events(game, "arrive")) == released


def test_r6_every_pool_larger_than_sure_from_releases_one_too():
    game = manual(zones(held("A", "B", "C", arrival="pool", sure_from=1)))
    for dice, group in (([1], "A"), ([1, 1], "B")):
        turn(game, dice).release("Red", group)
    assert having("ready", game) == ["A", "B"]


def test_r6_more_successes_than_groups_leave_nothing_owing():
    game = turn(turn(manual(zones(held("A", arrival="pool"))), [1]), [6, 6])
    game.autoplay()
    assert len(events(turn(game), "arrive")) == 1


def test_r7_called_on_turn_3_with_delay_2_a_group_is_ready_on_turn_5_once():
    game = advance(start(zones(held("A", "B", arrival="call"))), 3)
    game.call("Red", "A", delay=2)
    again = {"do": "call", "side": "Red", "group": "A"}
    for ready in ([], ["A"], ["A"]):
        assert_refused(game, eb.UMPIRE, again, "not_waiting", "R7")
        assert having("ready", turn(game)) == ready
    assert [pick(e, "group", "ready") for e in events(game, "arrive")] == [("A", 5)]


@pytest.mark.parametrize("turns", [0, 4])
def test_r7_with_no_delay_a_group_is_ready_at_once(turns):
    game = advance(start(zones(held("A", arrival="call"))), turns)
    game.call("Red", "A")
    assert_legal(game, "Red", place("A", (36, 0.5)))


def test_r7_a_group_called_with_no_delay_still_rolls_for_its_entry():
    entry = {"dice": "d6", "rolls": {"1-3": "edge", "4-6": "left"}}
    game = manual(zones(held("A", arrival="call", entry=entry)))
    game.call("Red", "A")
    game.roll(4)
    assert groups(game, "Red")["A"]["entry"] == "left"


def test_r7_reserves_that_come_another_way_are_not_called():
    action = {"do": "call", "side": "Red", "group": "A"}
    assert_refused(start(zones(held("A"))), eb.UMPIRE, action, "not_waiting", "R7")


@pytest.mark.parametrize(
    ("reserves", "keys", "x"),
    [
        ({}, {}, 40 + 2 + 9),
        ({"away": 4}, {}, 40 + 2 + 4),
        ({}, {"table": {"width": 180, "depth": 120, "unit": "cm"}}, 40 + 5.08 + 22.86),
    ],
)
def test_r8_anywhere_is_more_than_away_from_every_enemy(reserves, keys, x):
    red = held("A", entry="anywhere", **reserves)
    game = advance(start(zones(red, army(unit("Picket", at=[40, 40])), **keys)), 2)
    assert_limit(game, "Red", place("A", (x + 0.001, 40)), WEST, "near_enemy", "R8")


def test_r8_every_base_keeps_away_from_enemies_and_none_from_friends():
    red = {**held(entry="anywhere"), "units": [unit("A", count=2, group="Pair")]}
    game = advance(start(zones(red, army(unit("Picket", at=[40, 40])))), 2)
    game.place("Red", "A 1", at=(54, 40))
    assert_limit(game, "Red", place("A 2", (40 + 2 + 9.001, 40)), WEST, "near_enemy", "R8")


@pytest.mark.parametrize(
    ("enemy", "reason"),
    [(place("Foot", (36, 40), mode="hidden"), None), (blind("Foot", (36, 40)), "near_enemy")],
)
def test_r8_only_an_enemy_that_it_can_see_keeps_a_reserve_away(enemy, reason):
    blue = army(unit("Foot"), conceal=["hidden", "blind"])
    woods = [feature("woods", [30, 38, 42, 46])]
    game = start(zones(held("A", entry="anywhere"), blue, terrain=woods))
    game.apply("Blue", enemy)
    refusal = advance(game, 2).check("Red", place("A", (36, 37)))
    assert (refusal and refusal.reason) == reason


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("roll", "entry"), [(2, "left"), (3, "edge"), (5, "right")])
def test_r8_an_entry_table_is_rolled_when_the_group_is_ready(edge, roll, entry):
    rolls = {"1-2": "left", "3-4": "edge", "5-6": "right"}
    game = manual(zones(held("A", entry={"dice": "d6", "rolls": rolls}), edge=edge))
    assert readiness(game, [], [roll], []) == ["", "A", "A"]
    ways = {"left": (1, 20), "edge": (36, 0.5), "right": (71, 20)}
    legal = [w for w, at in ways.items() if not game.check("Red", place("A", seen_from(edge, *at)))]
    assert legal == [entry] == [events(game, "arrive")[0]["entry"]]
