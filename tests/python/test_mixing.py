"""One scenario that takes its rules from several of the games."""

import pytest

import embattle as eb
from tabletop import (
    NORTH,
    SOUTH,
    advance,
    army,
    assert_legal,
    assert_limit,
    assert_refused,
    blind,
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
    start,
    unit,
    units,
    zones,
)

WOOD = feature("woods", [20, 10, 30, 20])
ROADS = {"dice": "d2", "entries": ["Gate"], "towns": {"Town": {"1": "Town", "2": "Gate"}}}
ARRIVALS = {
    "turn": {},
    "roll": {"turns": {"1": "4+", "3": "auto"}},
    "pool": {"sure_from": 1},
    "roads": {"roads": ROADS},
}


def wing(**keys):
    return army(guard(), unit("Foot", "battalion", count=2, group="Wing"), unit("Scout"), **keys)


def guard_down(card, red, **keys):
    game = manual(cards(red, **keys), "2C", card)
    game.place("Red", "Guard", at=(36, 20))
    return game


def test_under_cards_orders_come_before_the_first_round_and_keep_the_commander():
    red = army(guard(), unit("Foot", count=3), reserves={"on_table": 50})
    game = start(cards(red))
    assert events(game, "draw") == []
    action = {"do": "orders", "reserves": ["Guard", "Foot 1"]}
    assert_refused(game, "Red", action, "must_deploy", "Z5")
    assert kinds(game.orders("Red", reserves=["Foot 1", "Foot 2"]))[-1] == "round"


def test_under_cards_reserves_cost_nothing_and_use_the_whole_edge():
    game = guard_down("4S", wing(groups=[{"name": "Wing", "reserve": True}]), blue=army(guard()))
    assert_refused(game, "Red", place("Foot 1", (36, 0.5)), "not_ready")
    game.place("Red", "Scout", at=(50, 5))
    game.place("Blue", "Guard", at=(36, 28))
    assert game.view(eb.PUBLIC)["phase"] == "battle"
    advance(game, 2).place("Red", "Foot 1", at=(2, 0.5))
    assert_legal(game, "Red", place("Foot 2", (6, 0.5)))


def test_under_cards_a_flank_depth_keeps_reserves_from_the_corners():
    red = wing(groups=[{"name": "Wing", "reserve": True}])
    game = start(cards(red, options={"flank_depth": 10}))
    game.autoplay()
    assert_refused(advance(game, 2), "Red", place("Foot 1", (11.999, 0.5)), "flank_zone", "Z6")


def test_a_reserve_may_cost_more_than_any_card():
    red = army(guard(), unit("Titan", cost=40), groups=[{"name": "Titan", "reserve": True}])
    game = start(cards(red))
    game.autoplay(turns=2)
    assert having("placed", game) == ["Guard", "Titan"]


def test_under_cards_a_blind_costs_its_units_sum():
    action = blind("Wing", (50, 10))
    assert_refused(guard_down("9S", wing(conceal=["blind"])), "Red", action, "too_costly", "H1")
    game = guard_down("QS", wing(conceal=["blind"]))
    assert_limit(game, "Red", blind("Wing", (50, 23)), NORTH, "wrong_half", "C10")
    game.apply("Red", action)
    assert prompt(game)["budget"] == 2


def test_the_commanders_blind_has_no_overdraft_and_keeps_to_the_mid_line():
    red = army(guard("battalion"), conceal=["blind"])
    action = blind("Guard", (36, 17))
    assert_refused(manual(cards(red), "2C", "3S"), "Red", action, "too_costly", "H1")
    assert_limit(manual(cards(red), "2C", "4S"), "Red", action, SOUTH, "far_from_mid_line", "C9")


def test_under_cards_a_dummy_is_free():
    game = guard_down("9S", wing(conceal=["blind"], dummies=1))
    game.apply("Red", blind(None, (50, 10)))
    assert prompt(game)["budget"] == 7


def test_under_cards_a_dummy_is_not_the_active_unit_that_done_needs():
    game = manual(cards(wing(conceal=["blind"], dummies=1)), "2C", "9S")
    game.apply("Red", blind(None, (50, 10)))
    assert_refused(game, "Red", {"do": "done"}, "must_place", "C6")


def test_under_cards_done_keeps_the_dummies_while_units_remain():
    game = guard_down("9S", wing(conceal=["blind"], dummies=1), blue=army(guard()))
    game.done("Red")
    game.place("Blue", "Guard", at=(36, 28))
    deal(game, "8S")
    assert_legal(game, "Red", blind(None, (50, 10)))


def test_a_blind_is_all_static_or_all_active():
    fort = unit("Fort", static=True, group="Post")
    game = manual(cards(army(guard(), fort, unit("Foot", group="Post"), conceal=["blind"])))
    deal(game, "2C", "KS")
    assert_refused(game, "Red", blind("Post", (50, 10)), "split_group", "H1")
    game = manual(cards(army(guard(), fort, conceal=["blind"])), "2C", "KS")
    game.apply("Red", blind("Post", (50, 40)))
    assert prompt(game)["budget"] == 14


def test_under_cards_a_hidden_unit_is_paid_for_and_not_shown():
    game = guard_down("KS", wing(conceal=["hidden"]), terrain=[WOOD])
    game.place("Red", "Foot 1", at=(25, 15), mode="hidden")
    assert (prompt(game)["budget"], list(units(game, "Red", "Blue"))) == (8, ["Guard"])


def test_a_unit_blocked_by_a_hidden_static_pays_nothing_and_does_not_count_as_placed():
    blue = army(guard(), unit("Rebel", static=True), conceal=["hidden"])
    game = manual(cards(wing(), blue, terrain=[WOOD]), "2C", "9S")
    game.place("Blue", "Rebel", at=(25, 19), mode="hidden")
    assert "blocked" in kinds(game.place("Red", "Guard", at=(25, 19)))
    assert pick(prompt(game), "budget", "units", "do") == (9, ["Guard"], ["place"])


def test_under_cards_a_defender_may_dig_in_on_his_half():
    game = guard_down("KS", wing(defender=True, defences=True))
    assert_limit(game, "Red", place("Scout", (5, 23.5), mode="dug_in"), NORTH, "wrong_half")


def test_under_zones_the_mid_line_is_measured_for_card_objectives():
    game = start(zones(wing(fortunate=True), wing(), objectives={"method": "cards"}))
    game.autoplay()
    assert game.view(eb.PUBLIC)["mid_line"] == 24
    assert [event["purpose"] for event in events(game, "draw")] == ["objective"] * 5


def test_a_commander_in_reserve_gives_no_objective_site():
    red = wing(fortunate=True, groups=[{"name": "Guard", "reserve": True}])
    game = start(zones(red, objectives={"method": "cards"}))
    while prompt(game)["do"] != ["place_objective"]:
        game.apply("Red", game.suggest("Red"))
    assert prompt(game)["sites"] == ["line"]


@pytest.mark.parametrize("arrival", ARRIVALS)
@pytest.mark.parametrize("edge", ["north", "west"])
@pytest.mark.parametrize("method", [cards, zones])
@pytest.mark.parametrize("seed", range(3))
def test_every_deployment_plays_out_with_every_arrival(method, edge, arrival, seed):
    reserves = {"on_table": 50, "arrival": arrival, **ARRIVALS[arrival]}
    side = wing(conceal=["blind", "hidden"], dummies=1, reserves=reserves)
    keys = {"edge": edge, "terrain": [WOOD], "objectives": {"method": "cards"}}
    game = start(method({**side, "fortunate": True}, side, **keys), seed)
    game.autoplay(turns=12)
    assert len(game.view(eb.PUBLIC)["objectives"]) == 5
    assert [len(having("placed", game, name)) for name in ("Red", "Blue")] == [4, 4]
    held = [(e["side"], group) for e in events(game, "orders") for group in e["reserves"]]
    if method is cards:
        held = [("Red", "Wing"), ("Blue", "Wing")]  # the commander leaves no room for it
    assert sorted(pick(e, "side", "group") for e in events(game, "arrive")) == sorted(held)


def reserved(*listed, **reserves):
    return army(*listed, groups=[{"name": "Post", "reserve": True}], reserves=reserves)


POST = unit("Post")


@pytest.mark.parametrize(
    ("scenario", "word"),
    [
        (zones(objectives={"method": "cards"}), "fortunate"),
        (zones(army(POST, defender=False)), "defender"),
        (zones(blue=army(POST, defender=True)), "defender"),
        (zones(army(POST, defences=True), options={"mission": "meeting"}), "defen"),
        (zones(army(POST, dummies=1)), "blind"),
        (zones(reserved(unit("Post", static=True))), "static"),
        (zones(reserved(unit("Post", at=[30, 5]))), "Post"),
        (cards(reserved(guard(group="Post"), POST)), "commander"),
        (zones(reserved(POST, arrival="roads")), "roads"),
        (zones(reserved(POST, arrival="roll")), "turns"),
        (zones(objectives={"method": "fixed"}), "marker"),
        (zones(army(POST), options={"flank_depth": 36}), "flank"),
        (cards(deck={"drawn": ["KS"], "top": ["KS"]}), "KS"),
    ],
)
def test_a_combination_that_cannot_work_is_refused_with_the_reason(scenario, word):
    error = load_error(scenario)
    assert word.lower() in str(error).lower()
    assert error.path


@pytest.mark.parametrize(
    ("scenario", "key"),
    [
        (zones(options={"unspent": "banked"}), "unspent"),
        (cards(options={"mission": "attack_defend"}), "mission"),
        (zones(options={"mission": "meeting", "defender_depth": 20}), "defender_depth"),
        (zones(reserved(POST, needs="5+")), "needs"),
        (zones(reserved(POST, away=5)), "away"),
        (zones(reserved(POST, roads=ROADS)), "roads"),
        (zones(reserved(POST, arrival="roads", roads=ROADS, entry="anywhere")), "entry"),
        (zones(objectives={"markers": [{"name": "M", "at": [9, 9], "value": 1}]}), "markers"),
    ],
)
def test_a_key_that_has_no_effect_gets_a_warning(scenario, key):
    with pytest.warns(eb.ScenarioWarning, match=key):
        eb.load(scenario)
