"""Blue attacks from the south. Each army is of 100 points, on a table 72 by 48."""

import pytest

import embattle as eb
from stages import asked, begin, having, roll, why_not

# These leave one-base platoons on the table, so that distances can be worked out by hand.
BLUE = [{"name": f"B{n}", "base": [2, 2], "points": 20} for n in range(1, 6)]
RED = [{"name": f"R{n}", "base": [2, 2], "points": 20} for n in range(1, 6)]
SMALL = {"sides.Blue.units": BLUE, "sides.Red.units": RED}


def at_objectives(changes=None):
    game = begin("scattered-reserves", [6, 1], changes=changes)
    game.choose_edge("Blue", "south")
    return game


def at_minefields(changes=None):
    game = at_objectives(changes)
    for side, at in [("Blue", (20, 44)), ("Red", (20, 4)), ("Blue", (50, 44)), ("Red", (50, 4))]:
        game.lay(side, "Objective", at=at)
    return game


def at_orders(changes=None):
    game = at_minefields(changes)
    for x in (10, 20, 30, 40):
        game.lay("Red", "Minefield", at=(x, 24))
    return game


def in_battle():
    game = at_orders(SMALL)
    game.orders("Blue", reserves=["B4", "B5"])
    game.orders("Red", reserves=["R4", "R5"])
    game.place("Blue", "B1", at=(60, 15))
    game.place("Red", "R1", at=(4, 46))
    game.place("Blue", "B2", at=(70, 3))
    game.place("Red", "R2", at=(8, 46))
    game.place("Blue", "B3", at=(66, 3))
    game.roll([6, 1])
    return game


@pytest.mark.parametrize(
    ("at", "reason"),
    [  # the marker is 2.56 by 1.97
        ((36, 39.1), None),
        ((36, 38.9), "too_far"),
        ((36, 4), "too_far"),
        ((9.3, 44), None),
        ((9.2, 44), "too_near"),
        ((62.8, 44), "too_near"),
    ],
)
def test_an_objective_lies_within_8_of_the_enemys_edge_and_over_8_from_the_sides(at, reason):
    assert why_not(at_objectives(), "Blue", "lay", piece="Objective", at=at) == reason


def test_the_defender_alone_lays_minefields_and_not_in_the_attackers_zone():
    game = at_minefields()
    assert why_not(game, "Red", "lay", piece="Minefield", at=(36, 17)) is None
    assert why_not(game, "Red", "lay", piece="Minefield", at=(36, 16.9)) == "not_outside"
    assert why_not(game, "Blue", "lay", piece="Minefield", at=(36, 24)) == "not_your_turn"


def test_at_most_60_points_in_100_start_on_the_table():
    game = at_orders()
    tanks = ["Tank Troop 1", "Tank Troop 2"]  # 36 points
    assert why_not(game, "Blue", "orders", reserves=[*tanks, "Scout Cars"]) is None  # 40
    assert why_not(game, "Blue", "orders", reserves=[*tanks, "Company HQ"]) == "over_ceiling"  # 38
    assert why_not(game, "Blue", "orders", reserves=[*tanks, "Field Battery"]) is None  # 50


def test_platoons_alternate_from_the_attacker_and_the_defenders_last_is_his_ambush():
    game = in_battle()
    assert having(game, "Blue", "placed") == ["B1", "B2", "B3"]
    assert having(game, "Red", "placed") == ["R1", "R2"]
    ways = {group["name"]: group["way"] for group in game.view("Red")["groups"] if "way" in group}
    assert ways == {"R3": "ambush", "R4": "reserves", "R5": "reserves"}


def test_the_defender_cannot_order_more_platoons_into_ambush():
    game = at_orders()
    assert why_not(game, "Red", "orders", ways={"Heavy Tanks": "ambush"}) == "over_limit"
    assert "that are left unplaced, and no others" in " ".join(str(game.scenario.explain()).split())


def test_the_pool_grows_by_a_die_a_turn_and_three_dice_free_at_least_one():
    game = in_battle()
    for dice in ([4], [4, 4]):
        game.next_turn()
        assert asked(game)["count"] == len(dice)
        roll(game, dice, dice)
        assert why_not(game, "Blue", "release", group="B4") == "not_your_turn"
    game.next_turn()
    roll(game, [1, 1, 1], [5, 6, 1])
    counts = {p["side"]: p["count"] for p in game.prompts(eb.UMPIRE) if p["do"] == ["release"]}
    assert counts == {"Blue": 1, "Red": 2}


def test_the_odds_of_a_first_platoon_are_those_of_the_dice():
    odds = eb.load("scattered-reserves").odds("Blue", roles={"attacker": "Blue", "defender": "Red"})
    none_yet = [counts[0] for counts in odds.count_by_turn[:3]]
    assert none_yet == pytest.approx([2 / 3, (2 / 3) ** 3, 0])


@pytest.mark.parametrize(
    ("die", "legal"),
    [(2, [(15, 1), (1, 15), (8, 8)]), (3, [(15, 1), (15.1, 1), (57, 1)]), (5, [(57, 1), (71, 15)])],
)
def test_a_platoon_dices_for_its_own_edge_or_within_16_of_a_corner(die, legal):
    game = in_battle()
    game.next_turn()
    roll(game, [5], [1])
    game.release("Blue", "B4")
    game.roll(die)
    spots = [(15, 1), (15.1, 1), (1, 15), (1, 15.1), (8, 8), (57, 1), (71, 15), (36, 47)]
    assert [at for at in spots if not why_not(game, "Blue", "place", unit="B4", at=at)] == legal


def test_an_ambusher_appears_in_its_zone_over_16_from_enemies_who_see_it_and_over_4_from_all():
    game = in_battle()
    game.next_turn()
    roll(game, [1], [1])

    def reason(*at):
        return why_not(game, "Red", "place", unit="R3", at=at)

    game.move("Blue", "B1", to=(35, 20))  # on the road, with a clear view north
    assert (reason(35, 38.1), reason(35, 38)) == (None, "too_near")
    assert reason(10, 30) == "not_inside"
    game.move("Blue", "B1", to=(12, 28))  # Abbey Wood lies between y 29 and 38.5
    assert (reason(12, 40), reason(12, 34)) == (None, "too_near")
    game.move("Blue", "B1", to=(41, 23))  # and the village between 24.5 and 31
    assert reason(41, 33) is None
    game.move("Blue", "B1", to=(18, 34.5))  # with a hedge at x = 20.4
    assert (reason(24.1, 34.5), reason(24, 34.5)) == (None, "too_near")
