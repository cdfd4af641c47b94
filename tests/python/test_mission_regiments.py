"""The defining rules of realm-gate, meeting-engagement and pillage."""

import pytest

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
    roles,
    row,
    status,
    unit,
)

FOE = [unit("Foe")]


def realm(*blue, red=FOE):
    """Blue attacks from the south, and is to lay its gate, which is 5 by 2.5 in."""
    game = begin("realm-gate", list(blue), red)
    game.roll(RED_WINS)
    game.choose("Red", "defender")
    game.choose_edge("Blue", "south")
    return game


def realm_with_gates(*blue, red=FOE):
    game = realm(*blue, red=red)
    game.lay("Blue", "Gate", at=(4, 2))
    game.lay("Red", "Gate", at=(56, 42))
    return game


class TestRealmGate:
    def test_the_attacker_lays_first_and_each_lays_one_piece_in_its_territory(self):
        game = realm(unit("Line"))
        assert_refused(game, "Red", lay("Gate", (56, 42)), "not_your_turn")
        assert_limit(game, "Blue", lay("Gate", (3, 20.75)), NORTH, "not_inside")
        game.lay("Blue", "Gate", at=(4, 2))
        assert_refused(game, "Red", lay("Gate", (20, 2)), "not_inside")
        game.lay("Red", "Gate", at=(56, 42))
        assert asked(game) == ("Blue", "Deployment")

    def test_a_gate_is_over_3_in_from_objectives_and_terrain(self):
        game = realm(unit("Line"))
        # The South objective is at (30, 8), and the temple's south wall at y = 15.
        assert_limit(game, "Blue", lay("Gate", (30, 3.749)), NORTH, "too_near")
        assert_limit(game, "Blue", lay("Gate", (21, 10.749)), NORTH, "too_near")

    def test_units_stand_in_their_territory_over_9_in_from_the_enemys(self):
        game = realm_with_gates(unit("Line"))
        assert_limit(game, "Blue", place("Line", (30, 11.999)), NORTH, "too_near")
        # On the left, the enemy's territory starts at x = 15.
        assert_limit(game, "Blue", place("Line", (2, 21)), NORTH, "not_inside")
        assert_refused(game, "Blue", place("Line", (4, 2)), "bad_ground")

    def test_a_turn_is_one_unit_or_one_whole_regiment(self):
        game = realm_with_gates(unit("Foot", group="Host", count=3), red=[unit("Foe", count=2)])
        singly = game.clone()
        singly.place("Blue", "Foot 1", at=(20, 5))
        singly.place("Red", "Foe 1", at=(20, 40))
        assert singly.check("Blue", place("Foot 2", (24, 5), whole=True)) is not None
        game.place("Blue", "Foot 1", at=(20, 5), whole=True)
        game.place("Blue", "Foot 2", at=(24, 5))
        assert_refused(game, "Red", place("Foe 1", (20, 40)), "not_your_turn")
        game.place("Blue", "Foot 3", at=(28, 5))
        assert asked(game) == ("Red", "Deployment")

    def test_coherency_is_half_an_inch(self):
        game = realm_with_gates(unit("Foot", type="warriors", models=3))
        assert_legal(game, "Blue", row("Foot", (20, 5), 3, 2.5))
        assert_refused(game, "Blue", row("Foot", (20, 5), 3, 2.501), "incoherent")

    def test_whoever_finished_first_chooses_who_starts(self):
        game = realm_with_gates(unit("Foot", count=2))
        game.place("Blue", "Foot 1", at=(20, 5))
        game.place("Red", "Foe", at=(20, 40))
        game.place("Blue", "Foot 2", at=(24, 5))
        assert_refused(game, "Blue", {"do": "choose", "choice": "starts"}, "not_your_turn")
        game.choose("Red", "follows")
        assert roles(game)["starts"] == "Blue"


def meeting(*blue, red=FOE, ones=(), **keys):
    """Blue has the south-west, and places first. `ones` roll a 1, and the others a 2."""
    game = begin("meeting-engagement", list(blue), red)
    game.roll(RED_WINS)
    game.choose_edge("Red", "north")
    game.choose("Red", "places second")
    if keys:
        give_orders(game, **keys)
    while prompt(game)["step"] == "Stragglers":
        game.roll(1 if prompt(game)["group"] in ones else 2)
    return game


def meeting_battle(*tags, **keys):
    """Turn 1, with Late still to come, and Foe at (60, 46)."""
    game = meeting(unit("Line"), unit("Late", *tags), **keys)
    game.place("Blue", "Line", at=(10, 10))
    game.place("Red", "Foe", at=(60, 46))
    game.roll(BLUE_WINS)
    game.roll(BLUE_WINS)
    return advance(game, 1)


class TestMeetingEngagement:
    def test_the_zones_stop_6_in_from_the_diagonal(self):
        # The diagonal is 2x + 3y = 144. A centre 7 in from it has 2x + 3y = 144 -/+ 7 * sqrt(13),
        # which at x = 36 is y = 15.587 or 32.413.
        game = meeting(unit("Line"))
        assert_refused(game, "Blue", place("Line", (36, 15.59)), "not_inside")
        game.place("Blue", "Line", at=(36, 15.58))
        assert_refused(game, "Red", place("Foe", (36, 32.41)), "not_inside")
        assert_legal(game, "Red", place("Foe", (36, 32.42)))

    def test_a_regiment_is_a_block_of_touching_bases(self):
        game = meeting(unit("Pikes", type="foot", base=[1, 1], models=3))
        assert_legal(game, "Blue", row("Pikes", (10, 10), 3, 1) | {"facing": 0})
        assert_refused(game, "Blue", row("Pikes", (10, 10), 3, 1.5) | {"facing": 0}, "incoherent")

    def test_a_unit_that_rolls_a_1_comes_from_turn_2_by_its_own_edge(self):
        game = meeting(unit("Line"), unit("Late"), ones=["Late"])
        assert_refused(game, "Blue", place("Late", (10, 10)), "not_ready")
        game = meeting_battle(ones=["Late"])
        assert_refused(game, "Blue", place("Late", (30, 1)), "not_ready")
        game.next_turn()
        assert_legal(game, "Blue", place("Late", (30, 1)))
        for at in [(30, 1.1), (1, 30)]:
            assert_refused(game, "Blue", place("Late", at), "too_far")

    def test_war_machines_are_one_drop_and_characters_one_drop_last(self):
        army = [
            unit("Lord", "character", count=2),
            unit("Gun", "war machine", count=2),
            unit("Foot"),
        ]
        game = meeting(*army, red=army)
        assert_refused(game, "Blue", place("Lord 1", (10, 10)), "not_in_step")
        sides = []
        for number in range(10):
            side, name = prompt(game)["side"], prompt(game)["units"][0]
            game.place(side, name, at=(20 + 3 * number, 2 if side == "Blue" else 46))
            sides.append(side[0] + name[0])
        assert sides == ["BF", "RF", "BG", "BG", "RG", "RG", "BL", "BL", "RL", "RL"]

    def test_scouts_come_after_both_armies_and_over_12_in_from_enemies(self):
        game = meeting(unit("Line"), unit("Scout", "scout"))
        assert_refused(game, "Blue", place("Scout", (10, 10)), "not_in_step")
        game.place("Blue", "Line", at=(10, 10))
        game.place("Red", "Foe", at=(60, 46))
        game.roll(RED_WINS)
        assert_limit(game, "Blue", place("Scout", (45.999, 46)), EAST, "not_inside")

    @pytest.mark.parametrize(("dice", "starts"), [([3, 3], "Red"), ([5, 3], "Blue")])
    def test_finishing_first_adds_1_to_the_roll_for_the_first_turn(self, dice, starts):
        game = meeting(unit("Line", count=2))
        game.place("Blue", "Line 1", at=(10, 10))
        game.place("Red", "Foe", at=(60, 46))
        game.place("Blue", "Line 2", at=(14, 10))
        game.roll(BLUE_WINS)
        game.roll([4, 3])  # a tie, with Red's 1
        game.roll(dice)
        assert roles(game)["starts"] == starts

    def test_ambushers_come_on_4_from_turn_2_by_any_edge_over_8_in_from_enemies(self):
        game = advance(meeting_battle("ambusher", ways={"Late": "ambush"}), 1)
        game.roll(4)
        assert_legal(game, "Blue", place("Late", (71, 10)))
        assert_refused(game, "Blue", place("Late", (70, 10)), "too_far")
        assert_legal(game, "Blue", place("Late", (50, 47)))  # sqrt(101) between centres
        assert_refused(game, "Blue", place("Late", (50.1, 47)), "too_near")

    def test_ambushers_surely_come_on_turn_5(self):
        game = meeting_battle("ambusher", ways={"Late": "ambush"})
        for _ in (2, 3, 4):
            advance(game, 1).roll(3)
            assert status(game, "Late") == "reserve"
        assert status(advance(game, 1), "Late") == "ready"


SEVEN = [(2, 13), (2, 35), (16, 24), (36, 24), (56, 24), (70, 13), (70, 35)]


def pillage(*blue):
    """Red has laid first. The roll for edges is due."""
    game = begin("pillage", list(blue), FOE)
    game.roll(RED_WINS)
    for number, at in enumerate(SEVEN):
        game.lay(["Red", "Blue"][number % 2], "Loot", at=at)
    return game


class TestPillage:
    def test_seven_markers_are_laid_alternately_before_edges_are_chosen(self):
        assert prompt(pillage(unit("Line")))["step"] == "Roll for edges"

    def test_markers_lie_outside_both_zones_over_12_in_apart_and_clear_of_buildings(self):
        game = begin("pillage", [unit("Line")], FOE)
        game.roll(BLUE_WINS)
        # A marker is 25 mm across, which is 0.984 in.
        assert_limit(game, "Blue", lay("Loot", (10, 12.492)), SOUTH, "not_outside")
        assert_limit(game, "Blue", lay("Loot", (10, 35.508)), NORTH, "not_outside")
        assert_refused(game, "Blue", lay("Loot", (43, 20)), "too_near")
        game.lay("Blue", "Loot", at=(5, 24))
        assert_limit(game, "Red", lay("Loot", (17.985, 24)), WEST, "too_near")

    def test_the_winner_picks_an_edge_and_places_first_12_in_from_the_middle(self):
        game = pillage(unit("Line", count=2))
        game.roll(BLUE_WINS)
        game.choose_edge("Blue", "north")
        assert_refused(game, "Red", place("Foe", (36, 5)), "not_your_turn")
        assert_limit(game, "Blue", place("Line 1", (36, 37)), SOUTH, "not_inside")
        game.place("Blue", "Line 1", at=(36, 37))
        assert_limit(game, "Red", place("Foe", (36, 11)), NORTH, "not_inside")

    def test_scouts_move_before_the_roll_for_the_first_turn(self):
        game = pillage(unit("Scout", "scout", move=7), unit("Line"))
        game.roll(BLUE_WINS)
        game.choose_edge("Blue", "south")
        game.place("Blue", "Scout", at=(36, 11))
        game.place("Red", "Foe", at=(36, 40))
        game.place("Blue", "Line", at=(10, 5))
        game.roll(RED_WINS)
        assert_refused(game, "Blue", move("Line", (10, 6)), "not_in_step")
        assert_limit(game, "Blue", move("Scout", (36, 18)), NORTH, "too_far")
        game.done("Blue")
        game.roll(RED_WINS)
        game.choose("Red", "follows")
        assert roles(game)["starts"] == "Blue"
