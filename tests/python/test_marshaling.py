"""Rules C1 to C12: card-driven marshaling. Blue, the Unfortunate, draws first in each pair."""

from fractions import Fraction
from itertools import permutations

import pytest

import embattle as eb
from tabletop import (
    EAST,
    EDGES,
    NORTH,
    OPPOSITE,
    PACK,
    SOUTH,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    bearing,
    cards,
    deal,
    events,
    feature,
    guard,
    having,
    kinds,
    load_error,
    manual,
    pick,
    place,
    prompt,
    seen_from,
    start,
    table,
    unit,
    units,
)

DONE = {"do": "done"}
CENTIMETRES = {"width": 180, "depth": 120, "unit": "cm"}


def reds_round(card, red=None, **keys):
    """Red is first to place, with a spade against the two of clubs."""
    return manual(cards(red, **keys), "2C", card)


def with_guard_down(card, red=None, **keys):
    game = reds_round(card, red, **keys)
    game.place("Red", "Guard", at=(36, 20))
    return game


def budgets(game, side="Red"):
    return [event["budget"].get(side) for event in events(game, "round")]


def test_c1_cards_have_the_printed_values():
    deck = eb.Deck(seed=1)
    by_rank = [*range(2, 13), 14, 15]
    assert [deck.card(name).value for name in PACK] == [*by_rank * 4, 16, 17]
    assert sorted(deck.draw().name for _ in range(54)) == sorted(PACK)


def test_c1_a_card_is_worth_457_54ths_on_average():
    deck = eb.Deck(seed=1)
    assert Fraction(sum(deck.card(name).value for name in PACK), 54) == Fraction(457, 54)


def test_c1_values_may_be_changed_by_rank():
    game = manual(cards(deck={"values": {"K": 13}}), "AC", "KS")
    assert events(game, "round")[0]["budget"] == {"Red": 13, "Blue": 15}


def test_c2_cards_gone_in_mustering_cannot_be_drawn():
    game = manual(cards(deck={"drawn": ["KS", "4H"]}))
    assert game.view(eb.PUBLIC)["deck"]["remaining"] == 52
    assert_refused(game, eb.UMPIRE, {"do": "card", "card": "KS"}, "card_not_in_deck")


@pytest.mark.parametrize("seed", range(5))
def test_c2_the_deck_carries_over_as_it_stands(seed):
    game = start(cards(deck={"drawn": PACK[2:]}), seed)
    assert {event["card"] for event in events(game, "draw")} == {"2S", "3S"}


@pytest.mark.parametrize(("fortunate", "other"), [("Red", "Blue"), ("Blue", "Red")])
def test_c3_the_unfortunate_draws_first_in_every_pair(fortunate, other):
    scenario = cards(edge=None, deck={"top": ["2S", "3S", "4S", "5S", "6S", "7S"]})
    scenario["sides"] = [{**s, "fortunate": s["name"] == fortunate} for s in scenario["sides"]]
    game = start(scenario)
    game.autoplay()
    drawn = [pick(event, "side", "card") for event in events(game, "draw")[:6]]
    assert drawn == list(zip([other, fortunate] * 3, scenario["deck"]["top"], strict=True))


@pytest.mark.parametrize("fortunate", [True, False])
def test_c3_exactly_one_side_is_fortunate(fortunate):
    both = army(guard(), fortunate=fortunate)
    assert "fortunate" in str(load_error(cards(both, both))).lower()


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("3S", "2C"),
        ("AS", "KC"),
        ("LJ", "AC"),
        ("HJ", "LJ"),
        ("9C", "9D"),
        ("9D", "9H"),
        ("9H", "9S"),
    ],
)
def test_c4_the_higher_card_chooses_the_edge(higher, lower):
    assert pick(prompt(manual(cards(edge=None), higher, lower)), "side", "do") == (
        "Blue",
        ["choose_edge"],
    )
    assert prompt(manual(cards(edge=None), lower, higher))["side"] == "Red"


def test_c4_the_draw_for_edges_uses_the_scenarios_values():
    game = manual(cards(edge=None, deck={"values": {"A": 1}}), "AC", "2S")
    assert prompt(game)["side"] == "Red"


@pytest.mark.parametrize("edge", ["south", "north"])
def test_c4_only_the_winner_chooses_and_new_cards_follow(edge):
    game = manual(cards(edge=None), "KS", "2S")
    assert_refused(game, "Red", {"do": "choose_edge", "edge": edge}, "not_your_turn", "C4")
    game.choose_edge("Blue", edge)
    assert events(game, "edges")[0]["edges"] == {"Blue": edge, "Red": OPPOSITE[edge]}
    assert pick(prompt(game), "do", "purpose") == (["card"], "placement")


def test_c4_both_cards_are_discarded():
    game = start(cards(edge=None, deck={"drawn": PACK[2:]}))
    game.choose_edge(prompt(game)["side"], "south")
    assert [event["cards"] for event in events(game, "reshuffle")] == [54]


def test_c4_there_is_no_draw_for_fixed_edges():
    game = start(cards())
    assert [event["purpose"] for event in events(game, "draw")] == ["placement"] * 2
    assert kinds(game.events(eb.PUBLIC)) == ["edges", "draw", "draw", "round"]


BACKWARD = {"suit_order": ["clubs", "diamonds", "hearts", "spades"]}


@pytest.mark.parametrize(
    ("options", "blues", "reds", "first"),
    [
        ({}, "AS", "2H", "Blue"),
        ({}, "2H", "AD", "Blue"),
        ({}, "5D", "5C", "Blue"),
        ({}, "5C", "5D", "Red"),
        ({}, "2H", "KH", "Red"),
        ({}, "KH", "2H", "Red"),
        ({}, "2C", "LJ", "Blue"),
        ({}, "HJ", "2C", "Red"),
        ({}, "LJ", "HJ", "Blue"),
        ({}, "HJ", "LJ", "Red"),
        (BACKWARD, "5S", "5H", "Red"),
        (BACKWARD, "5C", "5D", "Blue"),
        ({"same_suit_first": "unfortunate"}, "2H", "KH", "Blue"),
        ({"jokers": "first"}, "LJ", "2S", "Blue"),
        ({"jokers": "first"}, "2S", "HJ", "Red"),
        ({"jokers": "first"}, "HJ", "LJ", "Blue"),
    ],
)
def test_c5_suit_sets_who_places_first(options, blues, reds, first):
    game = manual(cards(options=options), blues, reds)
    assert events(game, "round")[0]["order"][0] == prompt(game)["side"] == first
    card = eb.Deck(scenario=game.scenario).first(fortunate=reds, unfortunate=blues)
    assert card.name == {"Red": reds, "Blue": blues}[first]


def test_c5_on_equal_suits_the_fortunate_places_first_even_as_the_second_side():
    scenario = cards(army(guard(), fortunate=False), army(guard(), fortunate=True))
    assert prompt(manual(scenario, "2H", "KH"))["side"] == "Blue"


def test_c5_the_fortunate_places_first_with_chance_581_in_954():
    deck = eb.Deck(seed=1)
    pairs = list(permutations(PACK, 2))
    firsts = sum(deck.first(fortunate=a, unfortunate=b).name == a for a, b in pairs)
    assert Fraction(firsts, len(pairs)) == Fraction(581, 954)


@pytest.mark.parametrize(
    ("kind", "cost"), [("battery", 6), ("battalion", 4), ("troop", 3), ("company", 2)]
)
def test_c6_cost_goes_by_type(kind, cost):
    game = with_guard_down("AS", army(guard(), unit("Line", kind, count=2)))
    game.place("Red", "Line 1", at=(10, 10))
    assert prompt(game)["budget"] == 15 - 2 - cost


def test_c6_a_unit_may_take_the_last_point_but_no_more():
    game = with_guard_down("5S", army(guard(), unit("Horse", "troop"), unit("Foot", "battalion")))
    assert pick(prompt(game), "budget", "units") == (3, ["Horse"])
    assert_refused(game, "Red", place("Foot", (10, 10)), "too_costly", "C6")
    assert_legal(game, "Red", place("Horse", (10, 10)))


def test_c6_the_first_side_finishes_before_the_second_starts():
    game = with_guard_down("9S")
    assert_refused(game, "Blue", place("Guard", (36, 28)), "not_your_turn")
    assert_refused(game, "Blue", DONE, "not_your_turn")
    game.place("Red", "Foot 1", at=(10, 10))
    assert prompt(game)["side"] == "Blue", "the 3 points left buy no battalion"


def test_c6_done_needs_an_active_unit_placed_in_that_round():
    game = reds_round("KS")
    assert prompt(game)["do"] == ["place"]
    assert_refused(game, "Red", DONE, "must_place", "C6")
    game.place("Red", "Guard", at=(36, 20))
    game.done("Red")
    assert [event["side"] for event in events(game, "done", "Blue")] == ["Red"]
    game.place("Blue", "Guard", at=(36, 28))
    deal(game, "3C", "QS")
    assert_refused(game, "Red", DONE, "must_place", "C6")


def test_c6_spend_all_forbids_stopping_early():
    game = with_guard_down("KS", options={"spend": "all"})
    assert prompt(game)["do"] == ["place"]
    assert_refused(game, "Red", DONE, "must_place", "C6")


@pytest.mark.parametrize(("unspent", "second"), [("lost", 4), ("banked", 11)])
def test_c6_points_left_over_are_lost_or_banked(unspent, second):
    game = with_guard_down("9S", options={"unspent": unspent})
    game.done("Red")
    game.place("Blue", "Guard", at=(36, 28))
    deal(game, "3C", "4S")
    assert budgets(game) == [9, second]


def test_c6_banked_points_are_spent_only_once():
    game = with_guard_down("5S", blue=army(guard()), options={"unspent": "banked"})
    game.place("Blue", "Guard", at=(36, 28))
    deal(game, "2S")
    game.place("Red", "Foot 1", at=(10, 10))
    deal(game, "4S")
    assert budgets(game) == [5, 3 + 2, 1 + 4]


def test_c6_a_round_in_which_nobody_can_afford_anything_passes():
    game = with_guard_down("2S")
    game.place("Blue", "Guard", at=(36, 28))
    deal(game, "3C", "3S", "4D", "4H")
    assert [event["round"] for event in events(game, "round")] == [1, 2, 3]
    assert pick(prompt(game), "side", "budget") == ("Red", 4)


def test_c6_a_unit_that_no_card_could_pay_for_is_refused():
    assert "Titan" in str(load_error(cards(army(guard(), unit("Titan", cost=18)))))


@pytest.mark.parametrize(
    ("units_", "keys"),
    [
        ([guard(), unit("Titan", cost=17)], {}),
        ([guard(), unit("Titan", cost=18)], {"deck": {"values": {"A": 18}}}),
        ([guard(), unit("Titan", cost=30)], {"options": {"unspent": "banked"}}),
        ([guard(), unit("Titan", cost=30, static=True)], {}),
        ([guard(cost=30), unit("Titan")], {}),
    ],
)
def test_c6_a_dear_unit_that_can_be_paid_for_gets_placed(units_, keys):
    game = start(cards(army(*units_), **keys))
    game.autoplay()
    assert having("placed", game) == ["Guard", "Titan"]


GARRISONED = army(guard(), unit("Fort", "battery", static=True), unit("Foot", "battalion"))


@pytest.mark.parametrize(
    ("dealt", "first", "second"), [(("9C", "9S"), "Red", "Blue"), (("9S", "9C"), "Blue", "Red")]
)
def test_c7_statics_go_anywhere_free_and_before_any_active_unit(dealt, first, second):
    game = manual(cards(GARRISONED, GARRISONED), *dealt)
    enemys_half = {"Red": (10, 45), "Blue": (10, 3)}
    for side, other in ((first, second), (second, first)):
        assert pick(prompt(game), "side", "units") == (side, ["Fort"])
        assert_refused(game, side, place("Guard", (36, 24)), "statics_first", "C7")
        assert_refused(game, side, DONE, "statics_first", "C7")
        assert_refused(game, other, place("Guard", (36, 24)), "not_your_turn")
        game.place(side, "Fort", at=enemys_half[side])
    assert pick(prompt(game), "side", "units", "budget") == (first, ["Guard"], 9)
    assert kinds(game.events(eb.PUBLIC))[-3:] == ["round", "place", "place"]


def test_c7_a_side_places_all_its_statics_before_the_other_starts():
    game = reds_round("9S", army(guard(), unit("Fort", static=True, count=2)), blue=GARRISONED)
    game.place("Red", "Fort 1", at=(10, 10))
    assert pick(prompt(game), "side", "units") == ("Red", ["Fort 2"])


@pytest.mark.parametrize(
    ("size", "edge", "middle"),
    [({"width": 72, "depth": 45}, "north", 22.5), (table("west") | {"width": 50}, "west", 25)],
)
def test_c8_the_mid_line_is_measured_after_the_statics(size, edge, middle):
    game = reds_round("9S", GARRISONED, table=size, edge=edge)
    assert game.view(eb.PUBLIC)["mid_line"] is None
    game.place("Red", "Fort", at=(10, 10))
    assert game.view(eb.PUBLIC)["mid_line"] == middle


def test_c8_the_mid_line_waits_for_the_second_sides_statics_too():
    game = reds_round("9S", GARRISONED, blue=GARRISONED)
    game.place("Red", "Fort", at=(10, 10))
    assert game.view(eb.PUBLIC)["mid_line"] is None
    game.place("Blue", "Fort", at=(20, 10))
    assert game.view(eb.PUBLIC)["mid_line"] == 24


def test_c8_the_mid_line_is_measured_even_with_nothing_to_place():
    game = start(cards(army(guard(at=[36, 20])), army(guard(at=[36, 28]))))
    assert pick(game.view(eb.PUBLIC), "phase", "mid_line") == ("battle", 24)


def test_c9_the_commander_is_the_first_active_unit():
    game = reds_round("KS")
    assert prompt(game)["units"] == ["Guard"]
    assert_refused(game, "Red", place("Foot 1", (10, 10)), "commander_first", "C9")


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("kind", "deep"), [("company", 17.5), ("troop", 11.25), ("battery", 19)])
def test_c9_the_commander_stands_within_its_move_of_the_mid_line(edge, kind, deep):
    game = reds_round("KS", army(guard(kind)), edge=edge)
    action = place("Guard", seen_from(edge, 3, deep))
    assert_limit(game, "Red", action, bearing(edge, 0, -1), "far_from_mid_line", "C9")


def test_c9_each_commander_goes_by_its_own_move():
    game = with_guard_down("2S", blue=army(guard("troop")))
    action = place("Guard", (36, 24 + 12 + 0.75))
    assert_limit(game, "Blue", action, NORTH, "far_from_mid_line", "C9")


def test_c9_built_in_moves_and_bases_are_converted_to_centimetres():
    action = place("Guard", (90, 60 - 15.24 - 1.27))
    assert_limit(reds_round("KS", table=CENTIMETRES), "Red", action, SOUTH, "far_from_mid_line")


@pytest.mark.parametrize(
    ("at", "toward"), [((36, 17.5), SOUTH), ((36 + 3.6 + 1, 24 - 4.8 - 0.5), EAST)]
)
def test_c9_guard_range_centre_measures_from_the_tables_centre(at, toward):
    game = reds_round("KS", options={"guard_range": "centre"})
    assert_limit(game, "Red", place("Guard", at), toward, "far_from_mid_line", "C9")


@pytest.mark.parametrize("unspent", ["lost", "banked"])
def test_c9_commander_debt_carries_on(unspent):
    red = army(guard("battery"), unit("Foot", count=5))
    game = with_guard_down("2S", red, blue=army(guard()), options={"unspent": unspent})
    game.place("Blue", "Guard", at=(36, 28))
    deal(game, "3S", "9S")
    assert budgets(game) == [2, 0, 8]
    assert prompt(game)["budget"] == 8


@pytest.mark.parametrize(
    "red",
    [
        army(unit("Foot")),
        army(guard(), unit("Rival", commander=True)),
        army(guard(count=2)),
        army(guard(static=True)),
        army(guard(), unit("Foot"), groups=[{"name": "Guard", "reserve": True}]),
    ],
    ids=["none", "two", "counted", "static", "in reserve"],
)
def test_c9_a_side_has_one_commander_neither_static_nor_in_reserve(red):
    assert "commander" in str(load_error(cards(red)))


@pytest.mark.parametrize("edge", EDGES)
def test_c10_active_units_go_on_their_own_half(edge):
    game = manual(cards(edge=None, table=table(edge)), "2C", "KC")
    game.choose_edge("Red", edge)
    deal(game, "9C", "9S")
    for side, own in (("Red", edge), ("Blue", OPPOSITE[edge])):
        for name, along in (("Guard", 10), ("Foot 1", 20)):
            action = place(name, seen_from(own, along, 23.5))
            assert_limit(game, side, action, bearing(own, 0, 1), "wrong_half", "C10")
            game.apply(side, action)


@pytest.mark.parametrize(
    ("size", "at", "excess"), [(table(), (10, 23.9), "0.4 in"), (CENTIMETRES, (10, 59), "0.27 cm")]
)
def test_c10_the_refusal_says_by_how_much(size, at, excess):
    message = assert_refused(reds_round("KS", table=size), "Red", place("Guard", at), "wrong_half")
    assert message == f"Guard crosses the mid line by {excess}."


def test_c11_a_side_with_nothing_left_draws_no_more():
    game = start(cards(blue=army(guard()), deck={"top": ["2C", "2S", "4S", "4H", "4D"]}))
    game.autoplay()
    assert [event["side"] for event in events(game, "draw")] == ["Blue", *["Red"] * 4]
    assert [event["order"] for event in events(game, "round")[1:]] == [["Red"]] * 3


def test_c11_with_one_card_left_the_reshuffle_comes_between_the_draws():
    game = manual(cards(deck={"drawn": PACK[1:]}))
    assert_refused(game, eb.UMPIRE, {"do": "card", "card": "3S"}, "card_not_in_deck")
    game.card("2S")
    drawable = [c for c in PACK if game.check(eb.UMPIRE, {"do": "card", "card": c}) is None]
    assert drawable == list(PACK[1:]), "the card in hand stays out"
    game.card("3S")
    assert kinds(game.events(eb.PUBLIC)) == ["edges", "draw", "reshuffle", "draw", "round"]
    assert events(game, "reshuffle")[0]["cards"] == 53
    assert game.view(eb.PUBLIC)["deck"]["remaining"] == 52


@pytest.mark.parametrize("left", range(8))
def test_c11_all_54_cards_stay_accounted_for_wherever_the_deck_runs_out(left):
    lone = army(guard())
    game = start(cards(lone, lone, deck={"drawn": PACK[left:]}, objectives={"method": "cards"}))
    game.autoplay()
    out = [0, 1, 0, 1, 2, 3, 4]  # cards in hand or on the table before each of the seven draws
    assert [event["cards"] for event in events(game, "reshuffle")] == [
        54 - count for count in out[left : left + 1]
    ]
    remaining = 54 - out[left] - (7 - left) if left < 7 else 0
    assert game.view(eb.PUBLIC)["deck"]["remaining"] == remaining
    assert len({o["card"] for o in game.view(eb.UMPIRE)["objectives"]}) == 5


def test_c12_sight_of_the_commander_is_reported_and_not_enforced():
    game = with_guard_down("KS", terrain=[feature("woods", [30, 12, 42, 14])])
    game.place("Red", "Foot 1", at=(36, 5))
    game.place("Red", "Foot 2", at=(10, 20))
    seen = units(game, "Red", "Red")
    assert [seen[name]["sees_commander"] for name in ("Foot 1", "Foot 2")] == [False, True]


def test_c12_a_unit_looks_for_its_own_sides_commander():
    red = army(guard(at=[36, 18]), unit("Foot", at=[36, 5]))
    blue = army(guard(at=[36, 30]), unit("Foot", at=[36, 43]))
    game = start(cards(red, blue, terrain=[feature("woods", [30, 22, 42, 26])]))
    assert [units(game, side)["Foot"]["sees_commander"] for side in ("Red", "Blue")] == [True] * 2


def test_refusals_go_turn_then_unit_then_cost_then_position():
    red = army(guard(), unit("Guns", "battery"), unit("Foot"))
    game = with_guard_down("5S", red, blue=red)
    nowhere = (36, 60)
    assert_refused(game, "Blue", place("Guns", nowhere), "not_your_turn")
    assert_refused(game, "Red", place("Guard", nowhere), "already_placed")
    assert_refused(game, "Red", place("Guns", nowhere, mode="hidden"), "mode_not_allowed")
    assert_refused(game, "Red", place("Guns", nowhere), "too_costly")
    assert_refused(game, "Red", place("Foot", nowhere), "off_table")
    assert_refused(reds_round("2S", red), "Red", place("Guns", nowhere), "commander_first")
    game.done("Red")
    assert_refused(game, "Red", place("Guard", nowhere), "not_your_turn")
