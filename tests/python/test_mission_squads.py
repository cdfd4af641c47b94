"""The defining rules of hammer-and-anvil, grim-skirmish and outflank."""

import pytest

import embattle as eb
from tabletop import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    advance,
    assert_legal,
    assert_limit,
    assert_refused,
    move,
    place,
    prompt,
)
from walkthrough import (
    BLUE_WINS,
    RED_WINS,
    asked,
    begin,
    give_orders,
    lay,
    orders,
    roles,
    row,
    status,
    unit,
)

FOE = [unit("Foe")]


def hammer(*blue, red=FOE):
    """Blue defends the west, up to x = 18, and is to give orders. Red's zone starts at x = 42."""
    game = begin("hammer-and-anvil", list(blue), red)
    game.roll(BLUE_WINS)
    game.choose("Blue", "defender")
    return game


def hammer_battle(way, *tags, **keys):
    """Round 1, with Late on that way, and Foe at (44, 22)."""
    game = hammer(unit("Line", points=300), unit("Late", *tags, **keys))
    give_orders(game, ways={"Late": way})
    game.place("Blue", "Line", at=(5, 22))
    game.place("Red", "Foe", at=(44, 22))
    game.roll(BLUE_WINS)
    return advance(game, 1)


class TestHammerAndAnvil:
    def test_the_winner_says_who_attacks_and_the_defender_deploys_first_in_the_west(self):
        game = begin("hammer-and-anvil", [unit("Line", count=2)], [unit("Foe", count=2)])
        game.roll(BLUE_WINS)
        assert_refused(game, "Red", {"do": "choose", "choice": "attacker"}, "not_your_turn")
        game.choose("Blue", "attacker")
        give_orders(game)
        assert_refused(game, "Blue", place("Line 1", (50, 22)), "not_your_turn")
        assert_limit(game, "Red", place("Foe 1", (17, 22)), EAST, "not_inside")
        game.place("Red", "Foe 1", at=(17, 22))
        assert_refused(game, "Red", place("Foe 2", (5, 22)), "not_your_turn")
        assert_limit(game, "Blue", place("Line 1", (43, 22)), WEST, "not_inside")

    def test_reserves_are_at_most_half_the_units_and_half_the_points(self):
        costs = {"A": 500, "B": 10, "C": 10, "D": 480}
        game = hammer(*(unit(name, "deep strike", points=cost) for name, cost in costs.items()))

        def holding(names):
            return orders(ways=dict.fromkeys(names, "deep strike"))

        assert_legal(game, "Blue", holding("A"))
        assert_legal(game, "Blue", holding("BD"))
        assert_refused(game, "Blue", holding("AB"), "over_limit")
        assert_refused(game, "Blue", holding("BCD"), "over_limit")

    def test_strategic_reserves_are_at_most_a_quarter_of_the_points(self):
        game = hammer(unit("A", points=250), unit("B", points=251), unit("C", points=499))
        assert_legal(game, "Blue", orders(ways={"A": "strategic reserves"}))
        assert_refused(game, "Blue", orders(ways={"B": "strategic reserves"}), "over_limit")
        assert_refused(game, "Blue", orders(ways={"A": "deep strike"}), "wrong_way")

    def test_leaders_join_infantry_and_transports_carry_twelve_models(self):
        game = hammer(
            unit("Chief", type="leader"),
            unit("Few", type="squad", models=11),
            unit("Many", type="squad", models=12),
            unit("Bus", type="carrier"),
        )
        assert_legal(game, "Blue", orders(join={"Chief": "Few"}, embark={"Few": "Bus"}))
        too_many = orders(join={"Chief": "Many"}, embark={"Many": "Bus"})
        assert_refused(game, "Blue", too_many, "cannot_embark")
        assert_refused(game, "Blue", orders(join={"Chief": "Bus"}), "cannot_join")

    def test_models_keep_within_2_in_of_one_other_or_of_two_from_seven_up(self):
        small = {"type": "squad", "base": {"diameter": 0.5}}
        game = hammer(unit("Six", models=6, **small), unit("Seven", models=7, **small))
        give_orders(game)
        assert_legal(game, "Blue", row("Six", (1, 22), 6, 2.5))
        assert_refused(game, "Blue", row("Six", (1, 22), 6, 2.501), "incoherent")
        assert_refused(game, "Blue", row("Seven", (1, 22), 7, 2.5), "incoherent")
        assert_legal(game, "Blue", row("Seven", (1, 22), 7, 1.25))

    def test_infiltrators_keep_over_9_in_from_the_enemys_zone_and_models(self):
        game = hammer(unit("Spy", "infiltrator"), unit("Line"), red=[unit("Foe", "infiltrator")])
        give_orders(game)
        assert_limit(game, "Blue", place("Spy", (31.999, 22)), EAST, "not_inside")
        assert_refused(game, "Blue", place("Line", (30, 22)), "not_inside")
        game.place("Blue", "Spy", at=(30, 10))
        assert_limit(game, "Red", place("Foe", (30, 21.001)), SOUTH, "not_inside")

    def test_scouts_of_the_side_that_starts_move_first_6_in_and_end_over_9_from_enemies(self):
        game = hammer(
            unit("Scout", "scout"), red=[unit("Foe", "infiltrator", "scout"), unit("Slow")]
        )
        give_orders(game)
        game.place("Blue", "Scout", at=(17, 22))
        game.place("Red", "Foe", at=(32, 22))
        game.place("Red", "Slow", at=(50, 22))
        game.roll(RED_WINS)
        assert roles(game)["starts"] == "Red"
        assert_refused(game, "Red", move("Slow", (49, 22)), "not_in_step")
        assert_limit(game, "Red", move("Foe", (32, 28)), NORTH, "too_far")
        game.done("Red")
        assert_limit(game, "Blue", move("Scout", (20.999, 22)), EAST, "too_near")

    def test_deep_strikers_land_from_round_2_over_9_in_from_enemies(self):
        game = hammer_battle("deep strike", "deep strike")
        assert_refused(game, "Blue", place("Late", (30, 22)), "not_ready")
        game.next_turn()
        assert_limit(game, "Blue", place("Late", (55.001, 22)), WEST, "too_near")

    def test_strategic_reserves_come_by_an_edge_and_not_in_the_enemys_zone_in_round_2(self):
        game = advance(hammer_battle("strategic reserves"), 1)
        assert_limit(game, "Blue", place("Late", (30, 5)), NORTH, "too_far")
        assert_limit(game, "Blue", place("Late", (41, 2)), EAST, "not_outside")
        game.next_turn()
        assert_legal(game, "Blue", place("Late", (58, 2)))
        assert_limit(game, "Blue", place("Late", (55.001, 22)), WEST, "too_near")

    def test_a_huge_model_may_instead_touch_its_own_edge(self):
        game = advance(hammer_battle("strategic reserves", "huge", base={"diameter": 8}), 1)
        assert_legal(game, "Blue", place("Late", (4, 10)))
        assert_refused(game, "Blue", place("Late", (30, 4)), "too_far")

    @pytest.mark.parametrize("way", ["deep strike", "strategic reserves"])
    def test_what_is_not_on_by_the_end_of_round_3_is_lost(self, way):
        game = advance(hammer_battle(way, "deep strike"), 2)
        assert_legal(game, "Blue", place("Late", (30, 2)))
        game.next_turn()
        assert status(game, "Late") == "lost"


def grim(*blue, red=FOE, **keys):
    """Blue has the south, up to y = 12, and is to place first."""
    game = begin("grim-skirmish", list(blue), red)
    game.roll(BLUE_WINS)
    game.roll(3)
    for side, x in [("Blue", 20), ("Red", 36), ("Blue", 52)]:
        game.lay(side, "Marker", at=(x, 24))
    game.roll(BLUE_WINS)
    game.choose_edge("Blue", "south")
    if keys:
        give_orders(game, **keys)
    return game


class TestGrimSkirmish:
    @pytest.mark.parametrize("total", [3, 4, 5])
    def test_d3_and_2_objectives_are_laid_alternately(self, total):
        game = begin("grim-skirmish", [unit("Line")], FOE)
        game.roll(RED_WINS)
        assert prompt(game)["dice"] == "d3+2"
        game.roll(total)
        for number in range(total):
            game.lay(["Red", "Blue"][number % 2], "Marker", at=(16 + 11 * number, 24.5))
        assert prompt(game)["step"] == "Roll for edges"

    def test_objectives_lie_outside_both_zones_and_over_9_in_apart(self):
        game = begin("grim-skirmish", [unit("Line")], FOE)
        game.roll(BLUE_WINS)
        game.roll(3)
        # A marker is 32 mm across, which is 1.26 in.
        assert_limit(game, "Blue", lay("Marker", (40, 12.63)), SOUTH, "not_outside")
        assert_limit(game, "Blue", lay("Marker", (40, 35.37)), NORTH, "not_outside")
        game.lay("Blue", "Marker", at=(30, 24))
        assert_limit(game, "Red", lay("Marker", (40.261, 24)), WEST, "too_near")

    def test_the_winner_deploys_first_within_12_in_of_his_edge_and_starts(self):
        game = grim(unit("Line", count=2))
        assert roles(game)["starts"] == "Blue"
        assert_limit(game, "Blue", place("Line 1", (36, 11)), NORTH, "not_inside")
        game.place("Blue", "Line 1", at=(36, 11))
        assert asked(game) == ("Red", "Deployment")

    def test_scouts_come_last_and_wholly_within_9_in_of_their_zone(self):
        game = grim(unit("Scout", "scout"), unit("Line"))
        assert_refused(game, "Blue", place("Scout", (30, 5)), "not_in_step")
        game.place("Blue", "Line", at=(36, 11))
        game.place("Red", "Foe", at=(36, 37))
        assert_limit(game, "Blue", place("Scout", (36, 20)), NORTH, "not_inside")

    def test_ambushers_may_wait_and_come_from_round_2_over_9_in_from_enemies(self):
        army = unit("Line"), unit("Late", "ambusher")
        assert_refused(grim(*army), "Blue", orders(ways={"Line": "ambush"}), "wrong_way")
        assert_legal(grim(*army, ways={}), "Blue", place("Late", (30, 5)))
        game = grim(*army, ways={"Late": "ambush"})
        game.place("Blue", "Line", at=(36, 11))
        game.place("Red", "Foe", at=(36, 40))
        game.next_turn()
        assert_refused(game, "Blue", place("Late", (20, 40)), "not_ready")
        game.next_turn()
        assert_limit(game, "Blue", place("Late", (24.999, 40)), EAST, "too_near")
        assert_legal(advance(game, 2), "Blue", place("Late", (20, 40)))


def outflank(*blue, red=FOE):
    """Blue has the south, so its left is the west, and is to give orders."""
    game = begin("outflank", list(blue), red)
    game.roll(BLUE_WINS)
    game.choose_edge("Blue", "south")
    return game


def outflank_battle(way, *tags, **keys):
    """The end of turn 1, with Late on that way."""
    game = outflank(unit("Line"), unit("Late", *tags))
    give_orders(game, ways={"Late": way}, **keys)
    game.next_turn()
    game.place("Blue", "Line", at=(36, 2))
    game.place("Red", "Foe", at=(36, 46))
    return game


class TestOutflank:
    def test_only_snipers_and_observers_start_on_the_table_in_their_half_and_12_in_apart(self):
        game = outflank(unit("Eye", "forward"), unit("Line"), red=[unit("Foe", "forward")])
        give_orders(game)
        assert_refused(game, "Blue", place("Line", (36, 2)), "not_in_step")
        assert_limit(game, "Blue", place("Eye", (36, 23)), NORTH, "not_inside")
        game.place("Blue", "Eye", at=(36, 23))
        assert_limit(game, "Red", place("Foe", (36, 37.001)), SOUTH, "too_near")
        game.done("Red")
        game.next_turn()
        assert status(game, "Foe") == "ready"

    def test_up_to_half_the_units_are_reserves(self):
        game = outflank(*map(unit, "ABCDE"))
        two = {"A": "reserve", "B": "flank march"}
        assert_legal(game, "Blue", orders(ways=two))
        assert_refused(game, "Blue", orders(ways=two | {"C": "reserve"}), "over_limit")

    def test_the_first_wave_must_come_on_in_turn_1_by_its_own_edge(self):
        game = outflank(unit("Line"), unit("More"))
        give_orders(game)
        game.next_turn()
        assert_limit(game, "Blue", place("Line", (36, 5)), NORTH, "too_far")
        game.place("Blue", "Line", at=(36, 5))
        game.place("Red", "Foe", at=(36, 46))
        assert_refused(game, eb.UMPIRE, {"do": "next_turn"}, "entry_due")
        game.place("Blue", "More", at=(30, 5))
        assert_legal(game, eb.UMPIRE, {"do": "next_turn"})

    @pytest.mark.parametrize(("way", "first"), [("reserve", 2), ("flank march", 3)])
    @pytest.mark.parametrize(("grade", "morale"), [("green", 8), ("", 9), ("veteran", 10)])
    def test_reserves_come_on_2d6_at_or_under_their_morale_less_1(self, way, first, grade, morale):
        game = advance(outflank_battle(f"{grade} {way}".strip(), *grade.split()), first - 1)
        assert prompt(game)["dice"] == "2d6"
        game.roll(morale)
        assert status(game, "Late") == "reserve"
        game.next_turn()
        game.roll(morale - 1)
        assert status(game, "Late") == "ready"

    def test_a_unit_cannot_borrow_another_grades_morale(self):
        game = outflank(unit("Raw", "green"), unit("Line"))
        for name, way in [("Raw", "reserve"), ("Raw", "flank march"), ("Line", "veteran reserve")]:
            assert_refused(game, "Blue", orders(ways={name: way}), "wrong_way")

    @pytest.mark.parametrize("grade", ["green", "", "veteran"])
    @pytest.mark.parametrize(("note", "x", "inwards"), [("left", 5, EAST), ("right", 67, WEST)])
    def test_outflankers_come_by_the_noted_edge_24_in_along_and_12_more_each_turn(
        self, grade, note, x, inwards
    ):
        way = f"{grade} flank march".strip()
        game = advance(outflank_battle(way, *grade.split(), notes={"Late": note}), 2)
        game.roll(2)
        assert_limit(game, "Blue", place("Late", (x, 10)), inwards, "too_far")
        assert_refused(game, "Blue", place("Late", (72 - x, 10)), "too_far")
        assert_limit(game, "Blue", place("Late", (x, 23)), NORTH, "too_far")
        assert_limit(advance(game, 1), "Blue", place("Late", (x, 35)), NORTH, "too_far")
        assert_legal(advance(game, 1), "Blue", place("Late", (x, 47)))

    def test_the_enemy_cannot_tell_which_flank_was_noted(self):
        left, right = (
            outflank_battle("flank march", notes={"Late": note}) for note in ("left", "right")
        )
        assert (left.view("Red"), left.events("Red")) == (right.view("Red"), right.events("Red"))
        assert left.events("Blue") != right.events("Blue")
