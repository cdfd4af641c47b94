"""Ways onto the table: who takes them, within what limits, and what they then owe."""

import pytest

import embattle as eb
from procedures import begin, put, tree, unit, units
from tabletop import prompt

BLUE = [unit("B", at=[30, 38], points=1)]
RED = [unit("R1", "drop", points=10), unit("R2", "drop", points=30), unit("R3", points=60)]


def start(ways, **orders):
    return begin({"do": "orders", **orders}, ways=ways, red=RED, blue=BLUE)


def to_battle(game):
    while game.view(eb.UMPIRE)["phase"] == "setup":
        put(game)
    return game


def reason(game, **keys):
    refused = game.check("Red", keys)
    return refused and refused.reason


@pytest.mark.parametrize(
    ("at_most", "groups", "expected"),
    [
        ({"units": 1}, ["R1"], None),
        ({"units": 1}, ["R1", "R2"], "over_limit"),
        ({"units": "50%"}, ["R1", "R2"], "over_limit"),
        ({"units": "2/3"}, ["R1", "R2"], None),
        ({"points": "40%"}, ["R1", "R2"], None),
        ({"points": 39}, ["R1", "R2"], "over_limit"),
        ({}, ["R3"], "wrong_way"),
    ],
)
def test_a_way_takes_only_its_own_units_within_its_limits(at_most, groups, expected):
    game = start({"sky": {"units": "drop", "at_most": at_most}})
    assert reason(game, do="orders", ways=dict.fromkeys(groups, "sky")) == expected


def test_the_orders_limit_all_ways_together_but_for_those_that_must():
    ways = {"sky": {"units": "R1", "must": True}, "road": {}, "sea": {}}
    game = start(ways, at_most={"units": "50%"})
    assert prompt(game)["at_most"] == {"units": 1, "points": None}
    assert prompt(game)["ways"]["sky"]["held"] == ["R1"]
    assert reason(game, do="orders", ways={"R2": "sea"}) is None
    assert reason(game, do="orders", ways={"R2": "sea", "R3": "road"}) == "over_limit"
    assert reason(game, do="orders", ways={"R1": "sea"}) == "wrong_way"
    assert reason(game, do="orders", ways={"R2": "see"}) == "unknown_way"


def test_a_note_binds_the_entry_and_is_shown_only_then():
    sides = [{"tagged": edge, "within": {f"{edge} edge": 1}} for edge in ["left", "right"]]
    game = start(
        {"march": {"turn": 1, "note": ["left", "right"], "where": {"any": sides}}}, reveal=True
    )
    assert reason(game, do="orders", ways={"R1": "march"}, notes={"R1": "drop"}) == "wrong_note"
    game.orders("Red", ways={"R1": "march"}, notes={"R1": "right"})
    to_battle(game).next_turn()
    assert "right" not in str(game.events("Blue"))
    assert reason(game, do="place", unit="R1", at=[1, 20]) == "too_far"
    game.place("Red", "R1", at=[59, 20])
    assert game.events("Blue")[-1] == {
        "event": "note",
        "side": "Red",
        "group": "R1",
        "note": "right",
    }


def test_a_diced_entry_gives_the_tag_that_its_where_asks_for():
    sides = [{"tagged": edge, "within": {f"{edge} edge": 1}} for edge in ["left", "right"]]
    entry = {"dice": "d6", "rolls": {"1-2": "left", "3-6": "right"}}
    game = start({"march": {"turn": 1, "entry": entry, "where": {"any": sides}}})
    game.orders("Red", ways={"R1": "march"})
    to_battle(game).next_turn()
    assert game.roll(2)[-1]["entry"] == "left"
    assert reason(game, do="place", unit="R1", at=[1, 20]) is None
    assert reason(game, do="place", unit="R1", at=[59, 20]) == "too_far"


def test_a_group_that_must_enter_at_once_holds_up_the_turn():
    game = start({"sky": {"turn": 1, "at_once": True, "where": {}}})
    game.orders("Red", ways={"R1": "sky"})
    to_battle(game).next_turn()
    assert game.check(eb.UMPIRE, {"do": "next_turn"}).reason == "entry_due"
    game.set_aside("Red", "R1")
    assert game.next_turn()[0] == {"event": "turn", "turn": 2}


def test_what_is_not_on_the_table_by_its_deadline_is_lost():
    game = start({"sky": {"turn": 1, "lost_after": 2, "where": {}}})
    game.orders("Red", ways={"R1": "sky", "R2": "sky"})
    to_battle(game).next_turn()
    game.next_turn()
    game.place("Red", "R1", at=[30, 20])
    assert units(game)["R2"]["status"] == "ready"
    game.next_turn()
    assert [units(game)[name]["status"] for name in ["R1", "R2"]] == ["placed", "lost"]


def test_a_way_for_the_rest_takes_what_is_left_unplaced():
    source = tree({"do": "place", "count": 1}, ways={"late": {"rest": True}}, blue=BLUE)
    game = eb.Game(eb.load(source), seed=1)
    put(game)
    assert {group["name"]: group["way"] for group in game.view("Red")["groups"]} == {
        "R2": "late",
        "R3": "late",
    }


def test_the_game_ends_after_its_last_turn():
    game = to_battle(begin(ends_after=2))
    game.next_turn()
    game.next_turn()
    with pytest.raises(eb.RuleError, match="ends after turn 2"):
        game.next_turn()


def test_the_planner_holds_units_for_the_way_that_is_theirs():
    game = start({"sky": {"units": "drop", "where": {}}})
    assert game.suggest("Red", bot="planner")["ways"] == {"R1": "sky", "R2": "sky"}


@pytest.mark.parametrize(
    ("ways", "words"),
    [
        ({f"way {number}": {} for number in range(33)}, "32"),
        ({"reserves": {}}, "another name"),
        ({"sky": {"turn": 3, "lost_after": 2}}, "all would be lost"),
    ],
)
def test_ways_that_cannot_be_are_refused_at_load(ways, words):
    with pytest.raises(eb.InputError, match=words):
        start(ways)


@pytest.mark.parametrize("bot", ["random", "planner"])
def test_a_bots_orders_are_saved_to_the_letter(root, bot):
    scenario = eb.load(root / "tests/python/scenarios/every_way.toml")
    for seed in range(8):
        game = eb.Game(scenario, seed=seed)
        game.autoplay(bot=bot)
        assert eb.Game.restore(game.save()).save() == game.save(), seed


def reserves_by_a_gate(**keys):
    """Of Red's three units, one starts. The others come within 4 of the edge that a roll gives."""
    where = [{"tagged": side, "within": {f"{side} edge": 4}} for side in ("west", "east")]
    reserves = {"on_table": 33, "turn": 1, "entry": {"rolls": {"1-2": "west", "3-6": "east"}}}
    reserves |= {"where": {"any": where}} | keys
    return tree({"do": "place"}, reds={"reserves": reserves})


def test_a_sides_own_reserves_may_have_a_where_and_roll_for_its_tags():
    scenario = eb.load(reserves_by_a_gate())
    assert scenario.warnings == []
    assert scenario.odds("Red").groups["R2"].entries == pytest.approx(
        {"west": 1 / 3, "east": 2 / 3}
    )
    assert '"west" on 1-2' in " ".join(scenario.explain().sides["Red"].rules)
    game = eb.Game(scenario, chance="manual")
    game.autoplay()
    game.next_turn()
    game.roll([2])
    game.roll([3])
    legal = {
        (name, x): game.check("Red", {"do": "place", "unit": name, "at": [x, 20]}) is None
        for name in ("R2", "R3")
        for x in (4.5, 4.6, 55.5)
    }
    assert [key for key in legal if legal[key]] == [("R2", 4.5), ("R3", 55.5)]


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"flank": True}, "flank note cannot work"), ({"entry": "anywhere"}, "that give tags")],
)
def test_a_where_on_a_sides_reserves_refuses_what_it_replaces(keys, words):
    with pytest.raises(eb.InputError, match=words):
        eb.load(reserves_by_a_gate(**keys))


def test_a_where_on_a_sides_reserves_needs_format_2():
    with pytest.raises(eb.InputError, match="needs format = 2"):
        eb.load("bocage").replace({"sides.Germans.reserves.where": {"inside": "own half"}})
