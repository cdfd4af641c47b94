"""Blue draws first for Fortune. After that the Unfortunate does."""

import pytest

import embattle as eb
from stages import asked, begin, roles, why_not


def dealt(*cards):
    game = begin("muster")
    for card in cards:
        game.card(card)
    return game


def marshaling(reds_card, blues_card):
    """Blue is the Fortunate and has the south. The static units are down."""
    game = dealt("KS", "2S", "3S", "QS")
    game.choose_edge("Blue", "south")
    game.card(reds_card)
    game.card(blues_card)
    for _ in range(3):
        side = asked(game)["side"]
        game.apply(side, game.suggest(side))
    return game


@pytest.mark.parametrize(("cards", "fortunate"), [(("KS", "QH"), "Blue"), (("KS", "AH"), "Red")])
def test_the_higher_card_is_the_fortunate_and_the_other_then_draws_first(cards, fortunate):
    game = dealt(*cards)
    assert roles(game)["fortunate"] == fortunate
    assert asked(game)["side"] == roles(game)["unfortunate"] != fortunate
    assert why_not(game, eb.UMPIRE, "card", card="KS") == "card_not_in_deck"


@pytest.mark.parametrize(
    ("red", "blue", "first"), [("9S", "9H", "Red"), ("9C", "9D", "Blue"), ("9H", "8H", "Blue")]
)
def test_the_suits_say_who_places_first_and_the_fortunate_does_if_they_are_alike(red, blue, first):
    assert asked(marshaling(red, blue))["side"] == first


def test_static_units_come_first_and_go_anywhere():
    game = dealt("KS", "2S", "3S", "QS")
    game.choose_edge("Blue", "south")
    game.card("9C")
    game.card("9H")
    assert why_not(game, "Blue", "place", unit="Marshal", at=(36, 20)) == "statics_first"
    assert why_not(game, "Blue", "place", unit="Town Watch", at=(42, 36)) is None


def test_the_commander_leads_within_his_move_of_the_mid_line_and_the_card_pays_for_the_rest():
    game = marshaling("9C", "8H")
    assert why_not(game, "Blue", "place", unit="Cannon 1", at=(50, 20)) == "commander_first"
    assert why_not(game, "Blue", "place", unit="Marshal", at=(50, 11.2)) == "far_from_mid_line"
    game.place("Blue", "Marshal", at=(50, 11.25))  # he moves 12, is 1.5 deep, and costs 3
    assert why_not(game, "Blue", "place", unit="Cannon 1", at=(50, 20)) == "too_costly"
    assert why_not(game, "Blue", "place", unit="Fusiliers 1", at=(50, 23.6)) == "wrong_half"
    assert why_not(game, "Blue", "place", unit="Fusiliers 1", at=(50, 23.5)) is None


@pytest.mark.parametrize("seed", range(4))
def test_the_fortunate_defends_three_of_five_cards_and_the_last_two_lie_face_down(seed):
    game = eb.Game(eb.load("muster"), seed=seed)
    game.autoplay(bot="random")
    cards = game.view(eb.PUBLIC)["objectives"]
    assert [card["face_up"] for card in cards] == [True, True, True, False, False]
    is_south = game.view(eb.PUBLIC)["edges"][roles(game)["fortunate"]] == "south"
    his = [(card["at"][1] < 24) == is_south for card in cards]
    assert his == [True, True, False, True, False]
