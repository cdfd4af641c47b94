"""Red defends the north with 20 units, and Blue attacks with 24. Red's zone begins at y = 24."""

import json

from stages import asked, begin, having, play_step, roles, why_not

RELIEF = {"Tank Company": "first relief"}  # five units; and the 2nd Company has five more


def at_trenches(changes=None, **orders):
    game = begin("counter-attack", changes=changes)
    game.orders("Blue")
    game.orders("Red", **(orders or {"ways": RELIEF, "reserves": ["2nd Company"]}))
    return game


def at_revetments(changes=None, **orders):
    game = at_trenches(changes, **orders)
    for x in (40, 45, 50):
        game.lay("Red", "Trench", at=(x, 25))
    return game


def at_the_defence():
    game = at_revetments()
    game.done("Red")
    return game


def test_each_side_starts_with_half_its_units():
    game = begin("counter-attack")
    assert why_not(game, "Red", "orders", ways=RELIEF, reserves=["2nd Company"]) is None
    assert why_not(game, "Red", "orders", ways=RELIEF, reserves=["1st Company"]) == "over_ceiling"
    late = ["B Company", "C Company", "2nd Squadron"]  # four each
    assert why_not(game, "Blue", "orders", reserves=late) is None
    assert why_not(game, "Blue", "orders", reserves=late[:2]) == "over_ceiling"


def test_only_the_defender_has_a_first_relief_and_it_is_a_quarter_at_most():
    game = begin("counter-attack")
    six = dict.fromkeys(["1st Company", "Gun Section"], "first relief")
    assert why_not(game, "Red", "orders", ways=six) == "over_limit"
    assert why_not(game, "Blue", "orders", ways={"B Company": "first relief"}) == "unknown_way"


def test_the_defender_lays_12_of_trench_in_his_zone_and_the_attacker_is_told_nothing():
    game = at_trenches()
    assert why_not(game, "Red", "lay", piece="Trench", at=(40, 24.7)) == "not_inside"
    assert why_not(game, "Red", "lay", piece="Trench", at=(13.9, 44)) == "not_inside"
    game = at_revetments()
    assert sum(piece["base"][0] for piece in game.view("Red")["pieces"]) == 12
    assert why_not(game, "Red", "lay", piece="Trench", at=(55, 25)) is not None
    assert "Trench" not in json.dumps([game.view("Blue"), game.events("Blue")])


def test_up_to_six_vehicles_go_into_revetments():
    seven = {"ways": {"2nd Company": "first relief"}, "reserves": ["1st Company", "Gun Section"]}
    game = at_revetments(**seven)
    assert why_not(game, "Red", "place", unit="Major", at=(20, 46), mode="dug_in") == "not_in_step"
    for n, name in enumerate(asked(game)["dug_in"][:6]):
        game.place("Red", name, at=(20 + 2 * n, 46), mode="dug_in")
    assert len(having(game, "Red", "placed")) == 6
    assert why_not(game, "Red", "place", unit="Tank 5", at=(54, 46), mode="dug_in") == "not_inside"


def test_infantry_dig_in_only_in_a_trench_and_guns_anywhere():
    game = at_the_defence()

    def digging(unit, at):
        return why_not(game, "Red", "place", unit=unit, at=at, mode="dug_in")

    assert digging("1st Rifles 1", (40, 25)) is None
    assert digging("1st Rifles 1", (24, 46)) == "not_inside"
    assert digging("Anti-tank Gun 1", (24, 46)) is None


def test_the_defender_goes_down_as_blinds_or_hidden_in_cover_and_never_in_the_open():
    game = at_the_defence()
    wood, bare = (16, 33), (14, 25)
    assert why_not(game, "Red", "place", unit="Major", at=wood) == "mode_not_allowed"
    assert why_not(game, "Red", "place", unit="Major", at=wood, mode="hidden") is None
    assert why_not(game, "Red", "place", unit="Major", at=bare, mode="hidden") is not None
    assert why_not(game, "Red", "place", group="1st Company", at=bare, mode="blind") is None


def test_the_attacker_deploys_second_as_units_or_blinds_and_starts():
    game = at_the_defence()
    assert set(play_step(game, "The defence")) == {"R"}
    assert [unit for unit in game.view("Blue")["units"] if unit["side"] == "Red"] == []
    assert why_not(game, "Blue", "place", unit="Colonel", at=(30, 11)) is None
    assert why_not(game, "Blue", "place", unit="Colonel", at=(30, 11.5)) == "not_inside"
    assert why_not(game, "Blue", "place", group="A Company", at=(30, 5), mode="blind") is None
    assert why_not(game, "Blue", "place", unit="Colonel", at=(19, 10), mode="hidden") == (
        "mode_not_allowed"
    )
    play_step(game, "The attack")
    assert roles(game)["starts"] == "Blue"


def test_the_attackers_rest_and_a_quarter_of_the_defender_come_in_turn_2_and_his_rest_in_turn_3():
    game = at_the_defence()
    game.autoplay(bot="random")
    ready = []
    for _ in range(3):
        game.next_turn()
        ready.append([len(having(game, side, "ready")) for side in ("Blue", "Red")])
    assert ready == [[0, 0], [12, 5], [12, 10]]
