"""The first die picks the fight, and the next two Blue's army and Red's."""

from collections import Counter

import pytest

import embattle as eb
from stages import asked, begin, having, play_step, roll, why_not


def surprise():
    game = begin("one-hour", 3, 1, 1)
    game.orders("Red", ways={"Line 3": "first relief", "Cannon": "first relief"})
    return game


def guarded():
    game = surprise()
    game.place("Red", "Line 1", at=(21, 17))
    game.place("Red", "Line 2", at=(25, 13))
    return game


@pytest.mark.parametrize(
    ("die", "foot", "guns", "skirmishers", "horse"),
    [
        (1, 4, 1, 0, 1),
        (2, 4, 2, 0, 0),
        (3, 3, 0, 1, 2),
        (4, 3, 1, 1, 1),
        (5, 4, 0, 2, 0),
        (6, 3, 1, 0, 2),
    ],
)
def test_a_die_picks_each_army_of_six(die, foot, guns, skirmishers, horse):
    expected = Counter(foot=foot, guns=guns, skirmishers=skirmishers, horse=horse)
    for side, dice in [("Blue", (die, 7 - die)), ("Red", (7 - die, die))]:
        units = begin("one-hour", 4, *dice).view(eb.UMPIRE)["units"]
        assert Counter(unit["type"] for unit in units if unit["side"] == side) == expected


def test_in_the_surprise_two_units_guard_the_crossroads_and_nothing_else_starts():
    game = surprise()
    assert why_not(game, "Red", "place", unit="Line 1", at=(21, 20)) is None
    assert why_not(game, "Red", "place", unit="Line 1", at=(21, 22)) == "too_far"
    assert play_step(game, "The guard") == "RR"
    assert (game.view(eb.PUBLIC)["phase"], having(game, "Blue", "placed")) == ("battle", [])


def test_the_first_relief_is_of_two_units_at_most():
    three = dict.fromkeys(["Line 1", "Line 2", "Line 3"], "first relief")
    assert why_not(begin("one-hour", 3, 1, 1), "Red", "orders", ways=three) == "over_limit"


def test_the_second_relief_cannot_be_given_the_guard():
    late = {"Line 1": "second relief"}
    assert why_not(begin("one-hour", 3, 1, 1), "Red", "orders", ways=late) == "over_limit"


@pytest.mark.parametrize(
    ("side", "unit", "turn", "road"),
    [
        ("Blue", "Foot 1", 1, (18, 33)),
        ("Red", "Cannon", 3, (21, 3)),
        ("Red", "Grenadiers", 9, (3, 12)),
    ],
)
def test_each_party_enters_by_its_own_road_on_its_own_turn(side, unit, turn, road):
    game = guarded()
    for _ in range(turn):
        assert unit in having(game, side, "reserve")
        assert why_not(game, side, "place", unit=unit, at=road) is not None
        game.next_turn()
    for at in [(18, 33), (21, 3), (3, 12)]:
        assert why_not(game, side, "place", unit=unit, at=at) == (None if at == road else "too_far")


def test_in_the_encounter_each_starts_with_one_and_one_die_a_turn_brings_another_on_4():
    game = begin("one-hour", 4, 1, 1)
    assert play_step(game, "Vanguards") == "RB"
    for _ in range(3):
        game.next_turn()
        assert asked(game)["count"] == 1
        roll(game, 3, 3)
        assert game.prompts(eb.UMPIRE) == []
    game.next_turn()
    roll(game, 4, 3)
    assert [(p["side"], p["do"], p["count"]) for p in game.prompts(eb.UMPIRE)] == [
        ("Blue", ["release"], 1)
    ]


def test_the_game_lasts_15_turns():
    game = guarded()
    for _ in range(15):
        game.next_turn()
    assert why_not(game, eb.UMPIRE, "next_turn") == "last_turn"
