"""Tags, selectors, roles, options and `when`."""

import pytest

import embattle as eb
from procedures import begin, order, put, refusal, unit, units
from tabletop import prompt

ARMY = [
    unit("Chief", commander=True),
    unit("Fort", static=True),
    unit("Eyes", "scout", group="Van"),
    unit("Old Eyes", "scout", "veteran", group="Van"),
    unit("Line", type="battalion", count=2),
    unit("Horse", "veteran", type="troop"),
]
ALL = ["Chief", "Fort", "Eyes", "Old Eyes", "Line 1", "Line 2", "Horse"]
WEATHER = {"weather": {"values": ["fair", "foul", "fog"]}}
CHOOSE_WEATHER = {"do": "choose", "who": "Red", "option": "weather"}
ROLL_OFF = {"do": "roll_off", "winner": "first", "loser": "second"}


def selected(selector, army=ARMY, **keys):
    game = begin({"do": "place", "who": "Red", "units": selector}, red=army, **keys)
    return prompt(game)["units"] if prompt(game)["step"] == "place" else []


def choose(game, choice):
    return game.apply(prompt(game)["side"], {"do": "choose", "choice": choice})


@pytest.mark.parametrize(
    ("selector", "names"),
    [
        ("unit", ALL),
        ("scout", ["Eyes", "Old Eyes"]),
        ("SCOUT", ["Eyes", "Old Eyes"]),
        ("old eyes", ["Old Eyes"]),
        ("Line", ["Line 1", "Line 2"]),
        ("Line 2", ["Line 2"]),
        ("troop", ["Horse"]),
        ("cavalry", ["Horse"]),
        ("Van", ["Eyes", "Old Eyes"]),
        ("commander", ["Chief"]),
        ("static", ["Fort"]),
        ("artillery", []),
        ("not infantry", ["Horse"]),
        ("scout and veteran", ["Old Eyes"]),
        ("not scout AND veteran", ["Horse"]),
        (["scout", "veteran"], ["Eyes", "Old Eyes", "Horse"]),
        (["scout", "veteran", "not cavalry"], ["Eyes", "Old Eyes"]),
        (["not scout", "not Line"], ["Chief", "Fort", "Horse"]),
        (["commander", "veteran and not scout"], ["Chief", "Horse"]),
    ],
    ids=str,
)
def test_a_selector_takes_the_units_that_answer_to_it(selector, names):
    assert selected(selector) == names


def test_a_unit_has_its_types_tags_as_well_as_its_own():
    army = [unit("Eyes", "veteran", type="light"), unit("Foot", "veteran")]
    types = {"light": {"tags": ["scout"]}}
    assert selected("scout and veteran", army, unit_types=types) == ["Eyes"]


@pytest.mark.parametrize("name", ["Sword and Buckler", "Not Ready", "Own Guard", "Enemy Within"])
def test_an_exact_name_is_tried_before_its_words_are_parsed(name):
    army = [unit(word) for word in ("Sword", "Buckler", "Ready", "Guard", "Within", name)]
    assert selected(name, army) == [name]
    game = begin({"do": "place", "who": "Red", "where": {"beyond": {name: 10}}}, red=army)
    put(game, name, at=[30, 5])
    assert refusal(game, "Sword", at=[35, 5])
    assert not refusal(game, "Sword", at=[50, 5])


def test_a_name_that_is_also_a_tag_is_one_tag():
    assert selected("scout", [unit("Scout"), unit("Eyes", "scout"), unit("X")]) == ["Scout", "Eyes"]


def test_a_declared_tag_serves_an_army_that_lacks_it():
    assert selected("flier", tags={"flier": "Comes by air"}) == []


@pytest.mark.parametrize("target", ["terrain", "Old Wood", "woods", "dense"])
def test_a_feature_answers_to_terrain_its_name_its_kind_and_its_tags(target):
    wood = {"name": "Old Wood", "kind": "woods", "rect": [20, 0, 30, 10], "tags": ["dense"]}
    game = begin({"do": "place", "where": {"inside": target}}, terrain=[wood])
    assert not refusal(game, at=[25, 5])
    assert refusal(game, at=[35, 5])


@pytest.mark.parametrize("target", ["objective", "the well"])
def test_a_marker_answers_to_objective_and_its_name(target):
    markers = {"markers": [{"name": "The Well", "at": [30, 5]}]}
    game = begin({"do": "place", "where": {"within": {target: 3}}}, objectives=markers)
    assert not refusal(game, at=[32, 5])
    assert refusal(game, at=[35, 5])


@pytest.mark.parametrize(
    ("target", "owner_knows", "enemy_knows"),
    [
        ("unit", True, True),
        ("blind", True, True),
        ("scout", True, False),
        ("veteran", False, False),
    ],
)
def test_a_blind_answers_for_its_owner_to_the_tags_that_its_units_share(
    target, owner_knows, enemy_knows
):
    modes = {"open": "unit", "blind": "unit"}
    game = begin({"do": "place", "modes": modes, "where": {"beyond": {target: 5}}}, red=ARMY)
    put(game, group="Van", at=[30, 20])
    assert bool(refusal(game, at=[30, 24])) == enemy_knows
    put(game)
    assert bool(refusal(game, at=[30, 16])) == owner_knows


def test_a_seen_enemy_shows_its_written_tags_and_not_its_rolled_ones():
    where = {"beyond": {"enemy shaky": 10, "enemy scout": 2}}
    game = begin(
        {"do": "roll_each", "who": "Red", "rolls": {"1-6": "shaky"}},
        {"do": "place", "where": where},
        red=[unit("Eyes", "scout")],
    )
    game.roll(1)
    put(game, at=[30, 20])
    assert units(game, "Red")["Eyes"]["tags"] == ["scout", "shaky"]
    assert units(game, "Blue")["Eyes"]["tags"] == ["scout"]
    assert refusal(game, at=[30, 22])
    assert not refusal(game, at=[30, 25])


def test_roles_are_public_and_name_a_side_in_later_steps_in_any_case():
    game = begin(ROLL_OFF, {"do": "place", "who": "SECOND"})
    assert game.view(eb.PUBLIC)["roles"] == {}
    game.roll([5, 2])
    assert game.view(eb.PUBLIC)["roles"] == {"first": "Red", "second": "Blue"}
    assert order(game) == "BBB"


@pytest.mark.parametrize(
    ("flag", "other"), [("defender", "attacker"), ("fortunate", "unfortunate")]
)
def test_a_sides_flag_binds_both_roles_from_the_start(flag, other):
    game = begin({"do": "place", "who": other}, reds={flag: True})
    assert game.view(eb.PUBLIC)["roles"] == {flag: "Red", other: "Blue"}
    assert order(game) == "BBB"


@pytest.mark.parametrize(("rolls", "may_dig"), [([6, 1], True), ([1, 6], False)])
def test_a_defender_that_a_step_binds_may_use_his_defences(rolls, may_dig):
    game = begin({"do": "roll_off", "winner": "defender"}, reds={"defences": True})
    game.roll(rolls)
    assert bool(prompt(game)["dug_in"]) == may_dig


def test_an_options_value_fixes_it_and_skips_the_step():
    game = begin(CHOOSE_WEATHER, options={"weather": WEATHER["weather"] | {"value": "FOG"}})
    assert prompt(game)["step"] == "rest"
    assert game.view(eb.PUBLIC)["options"] == {"weather": "fog"}


@pytest.mark.parametrize(("weather", "holds"), [("fair", False), ("foul", True), ("fog", True)])
def test_a_step_area_feature_marker_or_unit_exists_only_once_its_when_holds(weather, holds):
    when = {"when": {"weather": ["foul", "fog"]}}
    game = begin(
        CHOOSE_WEATHER,
        {"do": "place", "who": "Blue", **when},
        {"do": "place", "name": "red", "who": "Red", "where": {"outside": "Mire"}},
        options=WEATHER,
        areas=[{"name": "Mire", "rect": [0, 15, 10, 25], **when}],
        terrain=[{"kind": "water", "rect": [20, 15, 30, 25], **when}],
        objectives={"markers": [{"at": [45, 20], **when}]},
        red=[unit("Ally", **when), unit("Foot")],
    )
    assert game.view(eb.PUBLIC)["objectives"] == []
    choose(game, weather)
    assert order(game) == "BBB" * holds
    assert prompt(game)["units"] == ["Ally"] * holds + ["Foot"]
    assert [bool(refusal(game, at=[x, 20])) for x in (5, 25)] == [holds, holds]
    assert len(game.view(eb.PUBLIC)["objectives"]) == holds


@pytest.mark.parametrize(("rolls", "placed"), [([6, 1], "RRR"), ([1, 6], "")])
def test_a_when_may_ask_who_has_a_role(rolls, placed):
    game = begin(ROLL_OFF, {"do": "place", "who": "Red", "when": {"first": "Red"}})
    game.roll(rolls)
    assert order(game) == placed


def test_an_absent_unit_keeps_its_index_and_cannot_be_placed():
    army = [unit("Ally", when={"weather": "fog"}), unit("Foot")]
    game = begin(CHOOSE_WEATHER, options=WEATHER, red=army)
    choose(game, "fair")
    assert refusal(game, "Ally").reason == "out_of_play"
    assert game.scenario._core.unit_find(0, "Foot") == 1


def test_format_2_has_no_flank_zones_unless_it_asks():
    assert not refusal(begin({"do": "place"}), at=[1, 5])
    assert refusal(begin({"do": "place"}, deployment={"flank_depth": 6}), at=[1, 5])


def test_with_steps_both_zones_are_as_deep_whoever_defends():
    game = begin({"do": "place"}, deployment={"depth": 10}, reds={"defender": True})
    assert [bool(refusal(game, at=[30, y])) for y in (9.5, 9.6)] == [False, True]
    put(game)
    assert [bool(refusal(game, at=[30, y])) for y in (30.5, 30.4)] == [False, True]


def test_a_marker_is_worth_1_and_nobodys_unless_it_says():
    markers = [{"at": [9, 5]}, *({"at": [30, 5], "defender": who} for who in ("half", "Blue"))]
    shown = begin(objectives={"markers": markers}).view(eb.PUBLIC)["objectives"]
    assert [(one["value"], one["defender"]) for one in shown] == [
        (1, None),
        (1, "Red"),
        (1, "Blue"),
    ]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ({}, True),
        ({"static": True}, False),
        ({"static": True, "immobile": False}, True),
        ({"immobile": True}, False),
    ],
    ids=str,
)
def test_a_unit_needs_only_a_base_and_is_immobile_if_it_is_static(keys, moves):
    game = begin(red=[{"name": "Gun", "base": "40mm", **keys}])
    order(game, "rest")
    objection = game.check("Red", {"do": "move", "unit": "Gun", "to": [30, 20]})
    assert (objection and objection.reason) == (None if moves else "immobile")
