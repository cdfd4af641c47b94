"""The table is 48 square, and a base or a cairn 25 mm across has a radius of 0.492."""

import pytest

import embattle as eb
from stages import asked, begin, play_step, why_not


def at_warbands():
    """Red lays first. Blue then picks the south."""
    game = begin("hold-the-hills", [2, 5])
    assert play_step(game, "Objectives") == "RBRB"
    game.roll([5, 2])
    game.choose_edge("Blue", "south")
    return game


@pytest.mark.parametrize(
    ("at", "reason"),
    [((24, 36.5), None), ((24, 36.4), "too_near"), ((6.5, 6.5), None), ((6.4, 10), "too_near")],
)
def test_a_cairn_lies_over_12_from_the_centre_and_over_6_from_the_edges(at, reason):
    assert why_not(begin("hold-the-hills", [5, 2]), "Blue", "lay", piece="Cairn", at=at) == reason


def test_cairns_lie_over_12_apart():
    game = begin("hold-the-hills", [5, 2])
    game.lay("Blue", "Cairn", at=(10, 8))
    assert why_not(game, "Red", "lay", piece="Cairn", at=(23, 8)) is None
    assert why_not(game, "Red", "lay", piece="Cairn", at=(22.9, 8)) == "too_near"


def test_five_objectives_are_down_before_the_halves_are_chosen():
    game = begin("hold-the-hills", [2, 5])
    assert why_not(game, "Red", "choose_edge", edge="south") is not None
    play_step(game, "Objectives")
    game.roll([1, 6])
    objectives = game.view(eb.PUBLIC)["objectives"]
    assert (len(objectives), objectives[0]["at"]) == (5, [24, 24])
    assert (asked(game)["side"], asked(game)["do"]) == ("Red", ["choose_edge"])


def test_warbands_alternate_from_the_side_that_chose():
    assert play_step(at_warbands(), "Warbands") == "BRBRBRBR"


def foresters(game, y, last):
    """The huntsman at (30, y), eight archers in a rank behind him, and the last one."""
    models = [(30, y), *((26 + n, y - 2) for n in range(8)), last]
    return why_not(game, "Blue", "place", unit="Foresters", models=models)


def test_a_warband_stands_within_24_of_its_edge():
    game = at_warbands()
    assert foresters(game, 23.5, last=(30, 19)) is None
    assert foresters(game, 23.6, last=(30, 19)) == "not_inside"


def test_each_model_stands_within_6_of_its_captain_however_far_from_the_others():
    game = at_warbands()
    assert foresters(game, 10, last=(30, 16.9)) is None
    assert foresters(game, 10, last=(30, 17)) == "incoherent"
