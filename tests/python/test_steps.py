"""The steps that settle roles, options, edges, tags and orders, and the two card steps."""

import pytest

import embattle as eb
from procedures import ANYWHERE, army, begin, order, put, refusal, tree, unit, units
from tabletop import prompt

ROLL_OFF = {"do": "roll_off", "winner": "won", "loser": "lost"}
SQUARE = {"width": 40, "depth": 40, "edges": ["south", "north", "west", "east"]}
HOLDS = {"reserves": {"hold_more": True}}
LED = {
    "red": [unit("R0", commander=True), *army("Red")],
    "blue": [unit("B0", commander=True), *army("Blue")],
    "reds": {"fortunate": True},
}


def roles(game):
    return game.view(eb.PUBLIC)["roles"]


def test_in_a_roll_off_the_higher_wins_and_ties_are_rolled_again():
    game = begin(ROLL_OFF)
    assert (prompt(game)["dice"], prompt(game)["count"]) == ("d6", 2)
    assert game.roll([3, 3])[0]["winner"] is None
    assert roles(game) == {}
    game.roll([3, 4])
    assert roles(game) == {"won": "Blue", "lost": "Red"}


@pytest.mark.parametrize(("rolls", "winner"), [([7, 8], "Red"), ([7, 9], None), ([2, 12], "Blue")])
def test_a_roll_off_adds_each_modifier_to_its_own_dice(rolls, winner):
    step = ROLL_OFF | {"dice": "2d6", "add": {"Red": 1, "attacker": -1}}
    game = begin(step, reds={"defender": True})
    (event,) = game.roll(rolls)
    assert event["totals"] == {"Red": rolls[0] + 1, "Blue": rolls[1] - 1}
    assert roles(game).get("won") == winner


def test_a_roll_off_may_name_only_its_loser():
    game = begin({"do": "roll_off", "loser": "lost"})
    game.roll([6, 1])
    assert roles(game) == {"lost": "Blue"}


@pytest.mark.parametrize("fortunate", [{}, {"fortunate": True}], ids=str)
def test_a_roll_off_by_cards_goes_to_the_higher_card(fortunate):
    game = begin(ROLL_OFF | {"by": "cards"}, blues=fortunate)
    game.card("4S")
    second = prompt(game)["side"]
    game.card("9H")
    assert roles(game)["won"] == second


@pytest.mark.parametrize(
    ("edge", "opposite"), [("south", "north"), ("west", "east"), ("east", "west")]
)
def test_one_side_chooses_an_edge_and_the_other_takes_the_opposite(edge, opposite):
    game = begin({"do": "choose", "who": "Blue", "edge": True}, table=SQUARE)
    assert (prompt(game)["side"], set(prompt(game)["edges"])) == ("Blue", set(SQUARE["edges"]))
    assert game.check("Red", {"do": "choose_edge", "edge": edge}).reason == "not_your_turn"
    game.choose_edge("Blue", edge)
    assert game.view(eb.PUBLIC)["edges"] == {"Blue": edge, "Red": opposite}


def test_only_the_listed_edges_may_be_chosen():
    game = begin({"do": "choose", "who": "Red", "edge": ["south", "west"]}, table=SQUARE)
    assert game.check("Red", {"do": "choose_edge", "edge": "north"}).reason == "wrong_edge"


@pytest.mark.parametrize(
    ("steps", "keys", "reds"),
    [
        ([], {}, "south"),
        ([], {"table": {"width": 60, "depth": 40, "edges": ["east", "west"]}}, "east"),
        ([], {"blues": {"edge": "south"}}, "north"),
        ([{"do": "choose", "who": "Red", "edge": True}], {"blues": {"edge": "south"}}, "north"),
        ([{"do": "choose", "who": "Blue", "edge": True, "choice": "south"}], {}, "north"),
    ],
)
def test_nobody_is_asked_for_an_edge_that_is_fixed_or_that_no_step_chooses(steps, keys, reds):
    game = begin(*steps, **keys)
    assert (prompt(game)["step"], game.view(eb.PUBLIC)["edges"]["Red"]) == ("rest", reds)


def test_one_side_chooses_a_role_and_the_other_takes_the_other():
    game = begin({"do": "choose", "who": "Blue", "roles": ["hunter", "prey"]})
    assert prompt(game)["choices"] == ["hunter", "prey"]
    assert game.check("Red", {"do": "choose", "choice": "prey"}).reason == "not_your_turn"
    with pytest.raises(eb.Error, match="hunter"):
        game.apply("Blue", {"do": "choose", "choice": "huntr"})
    game.apply("Blue", {"do": "choose", "choice": "PREY"})
    assert roles(game) == {"hunter": "Red", "prey": "Blue"}


def test_with_a_choice_written_nobody_is_asked():
    game = begin(
        {"do": "choose", "who": "Blue", "roles": ["hunter", "prey"], "choice": "prey"},
        {"do": "choose", "who": "Red", "option": "hour", "choice": "dusk"},
        options={"hour": {"values": ["dawn", "dusk"]}},
    )
    assert roles(game) == {"hunter": "Red", "prey": "Blue"}
    assert game.view(eb.PUBLIC)["options"] == {"hour": "dusk"}


@pytest.mark.parametrize(("roll", "value"), [(2, "dawn"), (6, "dawn"), (7, "raid"), (12, "raid")])
def test_an_option_is_set_by_its_dice(roll, value):
    options = {"mission": {"dice": "2d6", "rolls": {"2-6": "dawn", "7+": "raid"}}}
    game = begin({"do": "roll_option", "option": "mission"}, options=options)
    game.roll(roll)
    assert game.view(eb.PUBLIC)["options"] == {"mission": value}


def test_each_selected_group_rolls_once_in_scenario_order_for_a_tag_of_all_its_units():
    red = [unit("A", group="Van"), unit("Chief", commander=True), unit("B", group="Van"), unit("C")]
    game = begin(
        {"do": "roll_each", "units": "not commander", "rolls": {"1-2": "late", "6": "early"}},
        {"do": "place", "units": "late", "who": "Red"},
        red=red,
        blue=1,
    )
    asked = []
    for roll in (2, 4, 6):
        asked.append(prompt(game)["group"])
        game.roll(roll)
    assert asked == ["Van", "C", "B1"]
    tags = {name: one["tags"] for name, one in units(game).items() if one["tags"]}
    assert tags == {"A": ["late"], "B": ["late"], "B1": ["early"]}
    assert prompt(game)["units"] == ["A", "B"]
    assert [e["group"] for e in game.events("Blue") if e["event"] == "tag"] == ["B1"]


def test_orders_are_given_at_once_and_in_secret_and_may_be_empty():
    game = begin({"do": "orders"}, reds=HOLDS, blues=HOLDS)
    assert [asked["side"] for asked in game.prompts(eb.UMPIRE)] == ["Red", "Blue"]
    before = game.events("Red")
    game.orders("Blue", reserves=["B2"])
    assert game.events("Red") == before
    game.orders("Red")
    assert "B2" not in str([game.events("Red"), game.view("Red")])
    assert order(game, "rest") == "RBRBR"


def test_orders_with_a_who_ask_only_that_side():
    game = begin({"do": "orders", "who": "Blue"}, reds=HOLDS, blues=HOLDS)
    assert prompt(game)["side"] == "Blue"
    game.orders("Blue", reserves=["B2"])
    assert order(game, "rest") == "RBRBR"


@pytest.mark.parametrize("orders", [{"who": "Blue"}, {}], ids=len)
@pytest.mark.parametrize("between", [[], [{"do": "move", "name": "place"}]], ids=len)
def test_a_side_may_give_its_orders_after_seeing_the_other_place(orders, between):
    steps = {"do": "place", "who": "Red"}, *between, {"do": "orders", **orders}
    game = begin(*steps, reds=HOLDS, blues=HOLDS)
    assert game.scenario.warnings == []
    game.apply(eb.UMPIRE, {"do": "set_aside", "side": "Red", "unit": "R3"})
    put(game)
    put(game)
    if between:
        game.done("Red")
    assert (prompt(game)["side"], prompt(game)["do"]) == ("Blue", ["orders"])
    game.orders("Blue", reserves=["B2"])
    assert order(game, "rest") == "BB"


def test_reveal_shows_the_orders_once_both_are_given_and_bars_undo():
    game = begin({"do": "orders", "reveal": True}, reds=HOLDS, blues=HOLDS)
    game.orders("Blue", reserves=["B2"])
    assert "B2" not in str(game.events("Red"))
    game.orders("Red", reserves=["R3"])
    shown = {e["side"]: e["reserves"] for e in game.events(eb.PUBLIC) if "reserves" in e}
    assert shown == {"Red": ["R3"], "Blue": ["B2"]}
    with pytest.raises(eb.RuleError) as error:
        game.undo("Red")
    assert error.value.reason == "cannot_undo"


def dealt(*steps, **keys):
    """Red leads the first round, with 9 points."""
    game = eb.Game(eb.load(tree(*steps, **LED | keys)), chance="manual")
    while prompt(game)["do"] != ["card"]:
        put(game)
    for _ in range(2):
        game.card({"Red": "9S", "Blue": "4S"}[prompt(game)["side"]])
    return game


def test_card_rounds_place_what_an_earlier_step_left():
    game = dealt({"do": "place", "units": "commander"}, {"do": "card_rounds"})
    assert (prompt(game)["budget"], prompt(game)["units"]) == (9, ["R1", "R2", "R3"])


def test_the_where_of_card_rounds_adds_to_their_own_rules():
    game = dealt({"do": "card_rounds", "name": "muster", "where": {"beyond": {"west edge": 20}}})
    assert not refusal(game, at=[30, 18])
    assert refusal(game, at=[10, 18]).rule == "muster"
    assert refusal(game, at=[30, 25]).rule.startswith("C")


def test_card_rounds_take_modes():
    game = dealt({"do": "card_rounds", "modes": {"open": "not commander", "hidden": "commander"}})
    assert (prompt(game)["units"], prompt(game)["hidden"]) == ([], ["R0"])


def test_card_objectives_are_dealt_as_their_cards_say():
    cards = [{"by": "Blue", "half": "Red"}, {"by": "Red", "half": "Blue", "face": "down"}]
    scenario = eb.load(tree(ANYWHERE, {"do": "card_objectives", "cards": cards}))
    game = eb.Game(scenario, seed=1)
    game.autoplay()
    placed = [e for e in game.events(eb.PUBLIC) if e["event"] == "objective"]
    assert [(e["side"], e["defender"], e["face_up"], e["at"][1] < 20) for e in placed] == [
        ("Blue", "Red", True, True),
        ("Red", "Blue", False, False),
    ]


def test_the_card_steps_draw_from_one_deck():
    steps = [ROLL_OFF | {"by": "cards"}, {"do": "card_rounds"}, {"do": "card_objectives"}]
    game = eb.Game(eb.load(tree(*steps, **LED)), seed=1)
    game.autoplay()
    drawn = [e["card"] for e in game.events(eb.UMPIRE) if e["event"] == "draw"]
    assert len(set(drawn)) == len(drawn) == 54 - game.view(eb.PUBLIC)["deck"]["remaining"] >= 9


def test_the_umpire_may_end_a_sides_card_rounds():
    game = dealt({"do": "card_rounds"})
    assert game.check("Red", {"do": "done"}).reason == "must_place"
    game.apply(eb.UMPIRE, {"do": "done", "side": "Red"})
    game = eb.Game.restore(game.save())
    game.apply(eb.UMPIRE, {"do": "done", "side": "Blue"})
    assert {one["status"] for one in units(game).values()} == {"set_aside"}


def test_prompts_and_events_carry_their_steps_name_or_else_its_kind_and_the_view_does_not():
    game = begin(ROLL_OFF, {"do": "place", "name": "Vanguard", "text": "Quickly now."})
    assert prompt(game)["step"] == game.roll([1, 2])[0]["step"] == "roll_off"
    assert (prompt(game)["step"], prompt(game)["text"]) == ("Vanguard", "Quickly now.")
    assert "own zone" in prompt(game)["where"]
    assert "Vanguard" not in str(game.view(eb.UMPIRE))
    assert put(game)[0]["step"] == refusal(game, at=[30, 20]).rule == "Vanguard"
    order(game, "Vanguard")
    assert "step" not in game.next_turn()[0]


def test_a_scenario_of_format_1_gains_no_keys():
    game = eb.Game(eb.load("skirmish"), seed=1)
    assert "step" not in game.prompts(eb.UMPIRE)[0]
    game.autoplay()
    assert not any({"step", "roles", "totals"} & set(event) for event in game.events(eb.UMPIRE))
    assert not {"roles", "options"} & set(game.view(eb.UMPIRE))
