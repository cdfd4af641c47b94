"""The table is 60 cm square, and a base width is 4 cm. Blue's aggression is 3 and Red's 1."""

import pytest

import embattle as eb
from stages import asked, begin, play_step, roles, roll, why_not


def on_the_steppe(*dice):
    """Red defends, and dices for the Gentle Hill and two patches of Scrub."""
    game = begin("invasion", [3, 3])
    game.choose("Red", "steppe")
    roll(game, *dice)
    return game


def at_camps(edge="south"):
    game = on_the_steppe(1, 1, 1)
    game.done("Red")
    game.choose_edge("Blue", edge)
    return game


@pytest.mark.parametrize(("dice", "defender"), [((1, 2), "Red"), ((1, 4), "Blue")])
def test_the_lower_of_a_die_plus_aggression_defends(dice, defender):
    assert roles(begin("invasion", dice))["defender"] == defender


def test_equal_totals_are_rolled_again():
    assert "defender" not in roles(begin("invasion", [1, 3]))


@pytest.mark.parametrize(("country", "features"), [("steppe", 3), ("uplands", 4), ("farmland", 5)])
def test_the_defender_takes_three_to_five_features(country, features):
    game = begin("invasion", [3, 3])
    assert why_not(game, "Blue", "choose", choice=country) == "not_your_turn"
    game.choose("Red", country)
    while asked(game)["do"] == ["roll"]:
        game.roll(5)
    has_road = country == "farmland"
    assert len(asked(game)["pieces"]) + has_road == features


QUARTERS = {1: (15, 45), 2: (45, 45), 3: (45, 15), 4: (15, 15)}


@pytest.mark.parametrize(
    ("die", "open_"), [(1, [1]), (2, [2]), (3, [3]), (4, [4]), (5, [1, 2, 3, 4])]
)
def test_a_feature_lies_wholly_in_the_quarter_that_it_rolled(die, open_):
    game = on_the_steppe(die, die, die)
    reasons = {n: why_not(game, "Red", "lay", piece="Scrub", at=at) for n, at in QUARTERS.items()}
    assert [n for n in reasons if reasons[n] is None] == open_
    assert why_not(game, "Red", "lay", piece="Scrub", at=(30, 45)) == "too_far"


def test_features_keep_a_base_width_from_each_other_and_from_the_edges():
    square = {"kind": "rough", "most": 2, "rect": [-4, -4, 4, 4]}
    game = begin("invasion", [3, 3], changes={"pieces.Scrub": square})
    game.choose("Red", "steppe")
    roll(game, 4, 4, 4)
    assert why_not(game, "Red", "lay", piece="Scrub", at=(8, 15)) == "too_near"
    game.lay("Red", "Scrub", at=(8.1, 15))
    assert why_not(game, "Red", "lay", piece="Scrub", at=(20.1, 15)) == "too_near"
    assert why_not(game, "Red", "lay", piece="Scrub", at=(20.2, 15)) is None


@pytest.mark.parametrize(
    ("edge", "opposite"),
    [("north", "south"), ("south", "north"), ("east", "west"), ("west", "east")],
)
def test_the_invader_picks_any_edge(edge, opposite):
    assert at_camps(edge).view(eb.PUBLIC)["edges"] == {"Blue": edge, "Red": opposite}


def test_a_camp_touches_its_rear_edge():
    game = at_camps()  # a camp is 5 deep
    reasons = [why_not(game, "Red", "lay", piece="Camp", at=(30, y)) for y in (57.5, 57.4, 2.5)]
    assert reasons == [None, "too_far", "too_far"]


def test_the_defender_deploys_and_then_the_invader_and_the_defender_starts():
    game = at_camps()
    assert play_step(game, "Camps") == "RB"
    assert play_step(game, "Deployment") == "R" * 12 + "B" * 12
    assert roles(game)["starts"] == "Red"


@pytest.mark.parametrize(
    ("unit", "along", "deep", "legal"),
    [  # both are 4 by 2
        ("Youths 1", 30, 17, True),
        ("Youths 1", 30, 17.1, False),
        ("Youths 1", 10, 12, True),
        ("Youths 1", 9.9, 12, False),
        ("Youths 1", 50.1, 12, False),
        ("Warriors 1", 18, 12, True),
        ("Warriors 1", 17.9, 12, False),
        ("Warriors 1", 42, 12, True),
        ("Warriors 1", 42.1, 12, False),
    ],
)
@pytest.mark.parametrize("edge", ["north", "east"])
def test_elements_keep_3_widths_from_the_middle_and_2_from_the_sides_or_4_if_heavy_foot(
    edge, unit, along, deep, legal
):
    game = at_camps(edge)
    play_step(game, "Camps")
    at = (along, deep) if edge == "north" else (deep, along)
    assert why_not(game, "Red", "place", unit=unit, at=at) == (None if legal else "not_inside")
