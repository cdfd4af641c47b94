"""Objectives, terrain, tokens and works that the players lay."""

import pytest

import embattle as eb
from procedures import begin, put, tree, unit, units
from tabletop import prompt


def lay(**keys):
    return {"do": "lay", "who": "Red", **keys}


def pieces(game, viewer):
    return {piece["name"]: piece["at"] for piece in game.view(viewer)["pieces"]}


def reason(game, verb, **keys):
    refused = game.check("Red", {"do": verb, **keys})
    return refused and refused.reason


def test_laid_objectives_are_numbered_and_kept_apart():
    prize = {"kind": "objective", "base": {"diameter": 2}, "value": 3}
    game = begin(
        {"do": "lay", "total": 3, "where": {"beyond": {"objective": 6}}}, pieces={"prize": prize}
    )
    assert reason(game, "lay", piece="prize", at=[0.999, 10]) == "off_table"
    game.lay("Red", "prize", at=[10, 10])
    game.lay("Blue", "prize", at=[30, 10])
    assert reason(game, "lay", piece="prize", at=[18, 10]) == "too_near"
    game.lay("Red", "prize", at=[18.001, 10])
    found = [(o["number"], o["name"], o["value"]) for o in game.view(eb.PUBLIC)["objectives"]]
    assert found == [(1, "prize 1", 3), (2, "prize 2", 3), (3, "prize 3", 3)]
    assert prompt(game)["step"] == "rest"


def test_only_so_many_copies_exist_and_only_for_their_side():
    kinds = {
        "flag": {"kind": "token", "most": 1},
        "mine": {"kind": "token", "most": 2},
        "wire": {"kind": "token", "most": 1, "who": "Blue"},
    }
    game = begin(lay(), pieces=kinds)
    assert prompt(game)["pieces"] == ["flag 1", "mine 1", "mine 2"]
    game.lay("Red", "flag", at=[5, 5])
    assert reason(game, "lay", piece="flag", at=[9, 9]) == "none_left"
    assert reason(game, "lay", piece="wire", at=[9, 9]) == "none_left"
    assert reason(game, "done") == "must_place"
    with pytest.raises(eb.RuleError, match='"mine"'):
        game.lay("Red", "mien", at=[9, 9])


def test_laid_terrain_turns_with_its_facing_and_bars_bases_at_once():
    wall = {"kind": "impassable", "rect": [-5, -1, 5, 1], "most": 1}
    game = begin(lay(), pieces={"crag": wall})
    game.lay("Red", "crag", at=[20, 20], facing=90)
    assert reason(game, "place", unit="R1", at=[20, 25.499]) == "bad_ground"
    assert reason(game, "place", unit="R1", at=[20, 25.5]) is None
    assert reason(game, "place", unit="R1", at=[21.5, 20]) is None


def test_terrain_that_bars_bases_covers_none():
    game = begin(
        lay(),
        pieces={"crag": {"kind": "impassable", "circle": [0, 0, 2], "most": 1}},
        blue=[unit("B", at=[20, 20])],
    )
    assert reason(game, "lay", piece="crag", at=[22.499, 20]) == "overlap"
    assert reason(game, "lay", piece="crag", at=[22.5, 20]) is None


def test_laid_woods_block_sight_until_they_are_removed():
    red = [unit("Chief", commander=True, at=[10, 5]), unit("Far", at=[30, 5])]
    game = begin(
        lay(),
        pieces={"copse": {"kind": "woods", "circle": [0, 0, 4], "most": 1}},
        red=red,
        blue=[unit("B", at=[5, 35])],
    )
    assert units(game)["Far"]["sees_commander"]
    game.lay("Red", "copse", at=[20, 5])
    assert not units(game)["Far"]["sees_commander"]
    game.remove("Red", piece="copse 1")
    assert units(game)["Far"]["sees_commander"]
    assert eb.Game.restore(game.save()).view(eb.UMPIRE) == game.view(eb.UMPIRE)


def trenches(hidden):
    trench = {"kind": "works", "base": [6, 2], "hidden": hidden, "most": 2, "who": "Red"}
    game = begin(lay(), pieces={"trench": trench}, red=1, blue=1)
    game.lay("Red", "trench", at=[10, 10])
    game.lay("Red", "trench", at=[30, 10])
    assert reason(game, "place", unit="R1", at=[32.501, 10], mode="dug_in") == "not_inside"
    game.place("Red", "R1", at=[32.5, 10], mode="dug_in")
    put(game)
    return game


def test_a_unit_in_open_works_is_seen():
    assert units(trenches(False), "Blue")["R1"]["mode"] == "dug_in"


def test_hidden_works_show_with_their_unit_and_are_numbered_as_seen():
    game = trenches(True)
    assert (pieces(game, "Blue"), "R1" in units(game, "Blue")) == ({}, False)
    game.fire("Red", "R1")
    assert pieces(game, "Blue") == {"trench 1": [30, 10]}
    assert pieces(game, "Red") == {"trench 1": [10, 10], "trench 2": [30, 10]}
    game.spot("Red", piece="trench 1")
    assert pieces(game, "Blue") == {"trench 1": [30, 10], "trench 2": [10, 10]}
    assert eb.Game.restore(game.save()).view("Blue") == game.view("Blue")


@pytest.mark.parametrize(
    ("piece", "step", "words"),
    [
        ({"kind": "token"}, {}, "nothing says how many"),
        ({"kind": "token"}, {"count": 201}, "200 pieces"),
        ({"kind": "objective", "hidden": True, "most": 1}, {}, "only tokens and works"),
        ({"kind": "wods", "circle": [0, 0, 1], "most": 1}, {}, "woods"),
        ({"kind": "works", "most": 1}, {}, "base"),
    ],
)
def test_pieces_that_cannot_be_are_refused_at_load(piece, step, words):
    with pytest.raises(eb.InputError, match=words):
        eb.load(tree(lay(**step), pieces={"thing": piece}))


@pytest.mark.parametrize("bot", ["random", "planner"])
def test_a_bot_with_no_room_for_a_piece_says_so_and_the_umpire_goes_on(bot):
    step = lay(count=2, where={"beyond": {"flag": 100}})
    game = begin(step, pieces={"flag": {"kind": "token"}})
    with pytest.raises(eb.RuleError, match="no room for flag"):
        game.autoplay(bot=bot)
    game.apply(eb.UMPIRE, {"do": "done", "side": "Red"})
    assert prompt(game)["step"] == "rest"
