"""The steps in which the sides take turns: `place` and `move`."""

import pytest

import embattle as eb
from procedures import ANYWHERE, begin, order, put, refusal, tree, unit, units
from tabletop import prompt

GROUPS = [*(unit(f"V{n}", group="Van") for n in (1, 2, 3)), unit("R1"), unit("R2")]
ANY_MODE = dict.fromkeys(["open", "hidden", "blind", "dug_in"], "unit")
FINISHED = {"finished": ["early", "late"]}


def placing(**keys):
    return {"do": "place", **keys}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, "RBRBRRR"),
        ({"first": "Blue"}, "BRBRRRR"),
        ({"who": "Blue"}, "BB"),
        ({"per_turn": 2}, "RRBBRRR"),
        ({"per_turn": "all"}, "RRRRRBB"),
        ({"per_turn": "1/3"}, "RRBRRBR"),
        ({"per_turn": "group"}, "RRRBRBR"),
        ({"per_turn": "unit or group"}, "RBRBRRR"),
        ({"per_turn": "group", "count": 2}, "RRBB"),
        ({"count": 1}, "RB"),
        ({"count": 3}, "RBRBR"),
        ({"count": 99}, "RBRBRRR"),
        ({"count": "all"}, "RBRBRRR"),
        ({"count": "1/2"}, "RBRR"),
        ({"count": "all but 1"}, "RBRRR"),
        ({"count": "all but 2"}, "RRR"),
        ({"count": "all but 9"}, ""),
        ({"count": 3, "per_turn": 2}, "RRBBR"),
        ({"total": 3}, "RBR"),
        ({"total": 6}, "RBRBRR"),
        ({"total": 3, "per_turn": 2, "first": "Blue"}, "BBR"),
        ({"units": "not Van", "count": "1/2"}, "RB"),
    ],
    ids=str,
)
def test_five_units_and_two_go_down_in_the_order_that_the_turns_give(keys, expected):
    assert order(begin(placing(**keys), red=GROUPS, blue=2)) == expected


@pytest.mark.parametrize(("key", "expected"), [("count", "RBRBRB"), ("total", "RBR")])
def test_dice_for_a_count_are_rolled_once_and_in_public(key, expected):
    game = begin(placing(**{key: "d3+1"}), red=5, blue=5)
    game.roll(3)
    assert game.events(eb.PUBLIC)[-1] == {"event": "count", "count": 3, "step": "place"}
    assert order(game) == expected


def test_dice_may_give_a_count_of_none():
    game = begin(placing(count="d6-1"))
    game.roll(0)
    assert order(game) == ""


def test_a_share_is_of_what_the_side_had_left_when_the_step_began():
    game = begin(placing(name="first", count=3), placing(count="1/2"), red=8, blue=4)
    order(game, "first")
    assert order(game) == "RBRR"


def test_whole_commits_the_turn_to_a_group():
    game = begin(placing(per_turn="unit or group"), red=GROUPS)
    put(game, "V2", whole=True)
    assert prompt(game)["units"] == ["V1", "V3"]
    assert refusal(game, "R1").reason == "finish_group"
    assert order(game) == "RRBRBRB"


def test_whole_is_only_for_a_group_with_nothing_down_and_only_where_the_step_offers_it():
    game = begin(placing(per_turn="unit or group"), red=GROUPS)
    put(game, "V1")
    put(game)
    assert refusal(game, "V2", whole=True).reason == "split_group"
    assert refusal(begin(placing(), red=GROUPS), "V1", whole=True)


def test_done_ends_a_sides_part_in_an_optional_step_and_in_no_other():
    game = begin(placing(optional=True))
    assert prompt(game)["do"] == ["place", "done"]
    game.done("Red")
    assert order(game) == "BBB"
    assert game.check("Red", {"do": "done"}).reason == "must_place"
    assert order(game, "rest") == "RRR"


def test_the_umpire_may_say_done_for_a_side_and_what_is_left_at_the_battle_is_set_aside():
    game = begin()
    put(game)
    game.apply(eb.UMPIRE, {"do": "done", "side": "Blue"})
    game.apply(eb.UMPIRE, {"do": "set_aside", "side": "Red", "unit": "R2"})
    assert order(game, "rest") == "R"
    statuses = [one["status"] for one in units(eb.Game.restore(game.save())).values()]
    assert statuses == ["placed", "set_aside", "placed", *["set_aside"] * 3]
    assert "B1" not in str(game.events("Red"))


@pytest.mark.parametrize(
    ("keys", "red", "blue", "early"),
    [
        ({}, 2, 2, "Red"),
        ({}, 3, 2, "Blue"),
        ({"first": "Blue"}, 2, 2, "Blue"),
        ({"who": "Red"}, 2, 2, "Blue"),
        ({"units": "cavalry"}, 2, 2, "Red"),
        ({"units": "cavalry", "first": "Blue"}, 2, 2, "Blue"),
    ],
    ids=str,
)
def test_the_first_role_of_finished_goes_to_whoever_last_placed_earlier(keys, red, blue, early):
    game = begin(placing(**FINISHED, **keys), red=red, blue=blue)
    order(game)
    assert game.view(eb.PUBLIC)["roles"]["early"] == early


def test_what_is_placed_unseen_does_not_count_for_who_finished_first():
    game = begin(placing(modes=ANY_MODE, **FINISHED), red=2, blue=1)
    put(game)
    put(game)
    put(game, mode="hidden")
    assert game.view(eb.PUBLIC)["roles"] == {"early": "Red", "late": "Blue"}


def test_a_side_places_what_falls_to_each_selector_of_a_sequence_before_the_next():
    red = [unit("Foot"), unit("Eyes", "scout"), unit("Fort", "scout", static=True)]
    game = begin(placing(who="Red", sequence=["static", "scout"]), red=red)
    for name in ("Fort", "Eyes", "Foot"):
        assert prompt(game)["units"] == [name]
        assert bool(refusal(game, "Foot")) == (name != "Foot")
        put(game)


def test_a_unit_goes_inside_its_own_zone_unless_a_where_says_otherwise():
    assert [bool(refusal(begin(placing()), at=[30, y])) for y in (11.5, 11.6, 35)] == [0, 1, 1]
    assert not refusal(begin(placing(where={"outside": "own zone"})), at=[30, 35])


@pytest.mark.parametrize("mode", ["hidden", "dug_in"])
def test_what_the_enemy_cannot_see_uses_up_the_count_but_never_a_turn(mode):
    game = begin(placing(modes=ANY_MODE, count=2))
    put(game, mode=mode)
    assert (prompt(game)["side"], prompt(game)["left"]) == ("Red", 1)
    assert order(game) == "RBB"


def test_a_blind_takes_one_turn_and_a_count_for_each_unit_in_it():
    game = begin(placing(modes=ANY_MODE, count=4), red=GROUPS)
    put(game, group="Van")
    assert order(game) == "BRBB"
    assert refusal(begin(placing(modes=ANY_MODE, count=2), red=GROUPS), group="Van")


def test_modes_say_who_may_be_placed_how_and_replace_the_sides_concealment():
    red = [unit("Foot"), unit("Eyes", "scout"), unit("Horse", type="troop")]
    modes = {"open": "not scout", "hidden": "scout", "dug_in": "cavalry"}
    game = begin(placing(modes=modes), red=red, reds={"conceal": ["blind", "hidden"]})
    offered = [prompt(game)[key] for key in ("units", "hidden", "dug_in", "groups")]
    assert offered == [["Foot", "Horse"], ["Eyes"], ["Horse"], []]
    assert refusal(game, "Eyes").reason == refusal(game, group="Foot").reason == "mode_not_allowed"


@pytest.mark.parametrize("earlier", [[], [placing(name="first", units="V1")]], ids=len)
def test_a_step_passes_over_units_whose_only_mode_is_a_blind_that_their_group_cannot_take(earlier):
    modes = {"blind": "Van" if earlier else "not V1"}
    game = begin(*earlier, placing(who="Red", units="Van", modes=modes), red=GROUPS)
    order(game, "first")
    assert prompt(game)["step"] == "rest"


@pytest.mark.parametrize(
    ("keys", "first"),
    [
        ({"count": "all but 1", "units": "Van"}, None),
        ({"count": 3}, {"group": "R1"}),
        ({"modes": {"blind": "Van", "open": "V1"}}, {"name": "V1"}),
        ({"sequence": ["V1"], "units": "Van"}, None),
    ],
    ids=["too big", "too big by now", "begun", "split by the sequence"],
)
def test_a_side_is_not_kept_waiting_for_a_blind_that_it_cannot_place(keys, first):
    game = begin(placing(**{"who": "Red", "modes": {"blind": "unit"}} | keys), red=GROUPS[:4])
    if first:
        put(game, **first)
    assert prompt(game)["step"] == "rest"


def test_under_modes_hiding_needs_cover_only_if_the_where_asks():
    wood = [{"kind": "woods", "rect": [20, 0, 30, 10]}]
    where = {"any": [{"mode": "open"}, {"screened": True}]}
    assert not refusal(begin(placing(modes=ANY_MODE)), mode="hidden")
    game = begin(placing(modes=ANY_MODE, where=where), terrain=wood)
    assert [bool(refusal(game, mode="hidden", at=[x, 5])) for x in (25, 50)] == [False, True]


def test_stated_defences_still_limit_digging_in():
    game = begin(placing(modes=ANY_MODE), reds={"defences": {"trench": 1.5}})
    put(game, mode="dug_in")
    assert refusal(game, mode="dug_in").reason == "no_defences"


def test_a_dummy_takes_a_turn_and_may_be_given_up_once_the_units_are_down():
    game = begin(placing(modes=ANY_MODE), red=1, blue=1, reds={"dummies": 2})
    put(game, dummy=True)
    put(game)
    assert game.check("Red", {"do": "done"}).reason == "must_place"
    put(game)
    game.done("Red")
    assert game.view(eb.PUBLIC)["phase"] == "battle"


def test_a_side_that_has_used_its_count_may_go_on_with_dummies_alone():
    step = placing(modes=ANY_MODE, who="Red", count=1, sequence=["scout", "unit"])
    game = begin(step, red=[unit("R1", "scout"), unit("R2")], reds={"dummies": 1})
    put(game, "R1")
    assert refusal(game, "R2").reason == "over_count"
    assert refusal(game, dummy=True) is None


def moving(*, mode="open", red=None, **keys):
    """Each side has a unit at x = 3 and one at x = 8, 5 from its edge."""
    red = red or [unit("R1", "scout"), unit("R2", move=3)]
    steps = [ANYWHERE | {"modes": ANY_MODE}, {"do": "move", **keys}]
    game = eb.Game(eb.load(tree(*steps, red=red, blue=2)), chance="manual")
    put(game, mode=mode)
    order(game)
    return game


def move_refusal(game, name, to):
    objection = game.check("Red", {"do": "move", "unit": name, "to": to})
    return objection and objection.reason


@pytest.mark.parametrize("keys", [{}, {"optional": True}], ids=len)
def test_each_unit_may_move_once_by_turns_and_none_must(keys):
    game = moving(**keys)
    game.move("Red", "R1", to=(30, 20))
    assert move_refusal(game, "R2", [40, 20])
    game.done("Blue")
    assert move_refusal(game, "R1", [40, 20]) == "already_moved"
    game.done("Red")
    assert game.view(eb.PUBLIC)["phase"] == "battle"


def test_only_selected_units_that_are_not_immobile_may_move():
    assert move_refusal(moving(units="scout"), "R2", [9, 5]) == "not_in_step"
    assert prompt(moving(red=[unit("R1", immobile=True), unit("R2")]))["units"] == ["R2"]


@pytest.mark.parametrize(("up_to", "most"), [(5, 5), ("10cm", 3.937), ("move", 3)])
def test_up_to_is_a_straight_distance(up_to, most):
    game = moving(up_to=up_to)
    assert move_refusal(game, "R2", [8, 5 + most]) is None
    assert move_refusal(game, "R2", [8, 5.01 + most]) == "too_far"
    assert move_refusal(game, "R2", [8 + most * 0.75, 5 + most * 0.75]) == "too_far"


def test_without_up_to_a_move_is_a_redeployment_within_its_where():
    game = moving(where={"inside": "own zone"})
    assert move_refusal(game, "R1", [58, 10]) is None
    assert move_refusal(game, "R1", [3, 13])


def test_a_moving_unit_is_not_its_own_target():
    game = moving(where={"beyond": {"own unit": 3}})
    assert move_refusal(game, "R1", [3, 5.5]) is None
    assert move_refusal(game, "R1", [5, 5])


@pytest.mark.parametrize("mode", ["hidden", "dug_in"])
def test_moving_reveals(mode):
    game = moving(mode=mode)
    assert "R1" not in units(game, "Blue")
    game.move("Red", "R1", to=(3, 8))
    assert units(game, "Blue")["R1"]["at"] == [3, 8]


def test_a_move_step_has_a_count_and_binds_who_finished_first():
    game = moving(count=1, first="Blue", **FINISHED)
    game.move("Blue", "B2", to=(30, 30))
    game.move("Red", "R2", to=(30, 10))
    view = game.view(eb.PUBLIC)
    assert (view["phase"], view["roles"]["early"]) == ("battle", "Blue")
