"""Blue has the south of a table 144 by 72. A general's base has a radius of 0.984."""

import itertools

import pytest

import embattle as eb
from stages import begin, play_step, why_not

BLUE_FIRST, RED_FIRST = (1, 6), (6, 1)


@pytest.mark.parametrize(
    ("side", "general", "west", "east"),
    [
        ("Blue", "Gen. Ashe", 0, 48),
        ("Blue", "Gen. Brandt", 48, 96),
        ("Blue", "Gen. Corry", 96, 144),
        ("Red", "Gen. Duval", 96, 144),
        ("Red", "Gen. Egger", 48, 96),
        ("Red", "Gen. Falk", 0, 48),
    ],
)
def test_each_brigade_keeps_to_its_own_third_as_its_side_sees_it(side, general, west, east):
    game = begin("club-night", (BLUE_FIRST if side == "Blue" else RED_FIRST))
    y = 10 if side == "Blue" else 62
    legal = [x for x in range(145) if not why_not(game, side, "place", unit=general, at=(x, y))]
    assert legal == list(range(west + 1, east))


def test_the_sides_take_turns_to_put_down_a_whole_brigade():
    game = begin("club-night", BLUE_FIRST)
    game.place("Blue", "Gen. Ashe", at=(24, 5))
    assert why_not(game, "Blue", "place", unit="Gen. Brandt", at=(72, 5)) == "finish_group"
    turns = [side for side, _ in itertools.groupby(play_step(game, "Brigades"))]
    assert turns == list("BRBRBR")


def test_a_player_may_place_only_his_own_units():
    game = begin("club-night", BLUE_FIRST)
    placing = {"unit": "Gen. Ashe", "at": (24, 5)}
    assert why_not(game, "Blue", "place", player="Blue Left", **placing) is None
    assert why_not(game, "Blue", "place", player="Blue Right", **placing) == "wrong_player"


def test_each_player_has_a_commander_and_reads_only_his_own_briefing():
    scenario = eb.load("club-night")
    players = [player for side in scenario.explain().sides.values() for player in side.players]
    assert len({player.commander for player in players} - {None}) == 6
    for reader in players:
        text = " ".join(str(scenario.explain(player=reader.name)).split())
        assert [player for player in players if player.briefing in text] == [reader]


def test_a_lists_headings_share_it_among_the_players_and_the_centre_takes_the_rest():
    units = [
        {"name": "Pikes", "tags": ["left wing"]},
        {"name": "Shot", "group": "Right Brigade"},
        {"name": "Train"},
    ]
    game = eb.Game(eb.load("club-night").replace({"sides.Blue.units": units}), seed=1)
    game.autoplay()
    own = [unit for unit in game.view("Blue")["units"] if unit["side"] == "Blue"]
    assert [(unit["player"], unit["at"][0] // 48) for unit in own] == [
        ("Blue Left", 0),
        ("Blue Right", 2),
        ("Blue Centre", 1),
    ]
