"""The random bot: even-handed where there is room, and never stuck where there is none."""

from collections import Counter

import pytest

import embattle as eb
from tabletop import (
    EDGES,
    FACING,
    OPPOSITE,
    army,
    assert_refused,
    cards,
    events,
    feature,
    guard,
    having,
    manual,
    pick,
    place,
    prompt,
    start,
    unit,
    units,
    zones,
)

FOOT = army(unit("Foot"))
LINE = army(unit("Line", "battalion"))
SAMPLES = 1200


def hints(game):
    return [game.suggest("Red", bot="random", seed=seed) for seed in range(SAMPLES)]


def assert_shares(outcomes, shares):
    """Each count is within four standard deviations of its share."""
    counts = Counter(outcomes)
    assert set(counts) == set(shares)
    for outcome, share in shares.items():
        spread = (SAMPLES * share * (1 - share)) ** 0.5
        assert counts[outcome] == pytest.approx(SAMPLES * share, abs=4 * spread), outcome


def flooded(*dry):
    """Water over Red's half, but for these rectangles."""
    return [feature("water", [0, 0, 72, 24], minus=[{"rect": rect} for rect in dry])]


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("method", [cards, zones])
def test_it_faces_the_enemy(method, edge):
    side = army(guard(), unit("Foot", count=4))
    game = start(method(side, side, edge=edge))
    game.autoplay(bot="random")
    facings = {pick(event, "side", "facing") for event in events(game, "place")}
    assert facings == {("Red", FACING[edge]), ("Blue", FACING[OPPOSITE[edge]])}


@pytest.mark.parametrize("seed", range(10))
def test_it_spends_while_it_can(seed):
    side = army(guard(), unit("Guns", "battery", count=2), unit("Foot", count=5))
    game = start(cards(side, side), seed)
    while game.prompts(eb.UMPIRE):
        name = prompt(game)["side"]
        action = game.suggest(name, bot="random", seed=seed)
        assert action["do"] == "place"
        game.apply(name, action)
    assert len(events(game, "place")) == 16


def test_positions_are_uniform_over_the_zone():
    # Legal centres run from (13, 0.5) to (59, 23.5); this cuts them into four by three cells.
    points = [hint["at"] for hint in hints(start(zones(FOOT)))]
    cells = [((x - 13) // 11.501, (y - 0.5) // 7.667) for x, y in points]
    assert_shares(cells, {(i, j): 1 / 12 for i in range(4) for j in range(3)})


@pytest.mark.parametrize("scale", [4, 0.25], ids=["roomy", "cramped"])
def test_separate_patches_are_chosen_by_their_area(scale):
    patches = flooded([14, 2, 16 + scale, 3 + scale], [40, 2, 42 + 3 * scale, 3 + scale])
    found = hints(start(zones(FOOT, FOOT, terrain=patches)))
    assert_shares([hint["at"][0] > 36 for hint in found], {False: 1 / 4, True: 3 / 4})


def test_each_unit_that_it_can_afford_is_as_likely():
    red = army(guard(), unit("Guns", "battery"), unit("Foot", count=2), unit("Horse", "troop"))
    game = manual(cards(red), "2C", "7S")
    game.place("Red", "Guard", at=(36, 20))
    chosen = [hint["unit"] for hint in hints(game)]
    assert_shares(chosen, dict.fromkeys(["Foot 1", "Foot 2", "Horse"], 1 / 3))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("base", "gap"),
    [([4, 1], [4, 1]), ({"diameter": 2}, [2, 2]), ({"oval": [3, 2]}, [3, 2])],
    ids=["oblong", "round", "oval"],
)
def test_it_finds_a_gap_that_fits_exactly(base, gap, seed):
    x, y = 31.337, 7.771
    dry = [x - gap[0] / 2, y - gap[1] / 2, x + gap[0] / 2, y + gap[1] / 2]
    game = start(zones(army(unit("Foot", base=base)), FOOT, terrain=flooded(dry)), seed)
    game.autoplay(bot="random")
    assert pick(units(game, "Red")["Foot"], "at", "facing") == ([x, y], 0)


def test_it_finds_an_exact_gap_between_friends():
    red = army(unit("Left", at=[31, 5.5]), unit("Right", at=[35, 5.5]), unit("Foot"))
    game = start(zones(red, FOOT, terrain=flooded([30, 5, 36, 6])))
    assert game.suggest("Red", bot="random")["at"] == [33, 5.5]


def test_it_turns_a_base_sideways_if_only_that_fits():
    game = start(zones(LINE, FOOT, terrain=flooded([30, 5, 31, 9])))
    game.autoplay(bot="random")
    assert pick(units(game, "Red")["Line"], "at", "facing") in [([30.5, 7], f) for f in (90, 270)]


@pytest.mark.parametrize("dry", [[], [[30, 5, 33.999, 6]]], ids=["flooded", "a hair too small"])
def test_with_no_room_it_names_the_unit_and_set_aside_lets_the_game_go_on(dry):
    game = start(zones(LINE, FOOT, terrain=flooded(*dry)))
    with pytest.raises(eb.RuleError, match="Line") as raised:
        game.autoplay(bot="random")
    assert raised.value.reason == "no_room"
    game.set_aside("Red", "Line")
    game.autoplay(bot="random")
    assert (having("set_aside", game), game.view(eb.PUBLIC)["phase"]) == (["Line"], "battle")
    assert_refused(game, "Red", place("Line", (36, 30)), "out_of_play")


def test_a_commander_with_no_room_is_set_aside_and_the_rest_go_down():
    game = start(cards(terrain=[feature("water", [0, 17, 72, 24])]))
    with pytest.raises(eb.RuleError, match="Guard"):
        game.autoplay(bot="random")
    game.set_aside("Red", "Guard")
    game.autoplay(bot="random")
    assert having("placed", game) == ["Foot 1", "Foot 2", "Foot 3"]


@pytest.mark.parametrize("method", [cards, zones])
def test_what_was_placed_before_the_room_ran_out_stands(method):
    red = army(guard(at=[36, 30]), unit("Foot", count=2))
    game = start(method(red, army(guard(at=[9, 40])), terrain=flooded([30, 5, 32, 6])))
    with pytest.raises(eb.RuleError) as raised:
        game.autoplay(bot="random")
    (left,) = having("unplaced", game)
    assert left in raised.value.message


def test_a_dummy_with_no_room_is_given_up():
    red = army(unit("Foot"), conceal=["blind"], dummies=2)
    game = start(zones(red, FOOT, terrain=flooded([30, 5, 32, 6])))
    game.autoplay(bot="random")
    assert pick(game.view(eb.PUBLIC), "phase", "blinds") == ("battle", [])


def test_a_blocked_reserve_waits_until_the_way_is_clear():
    red = army(unit("Foot"), reserves={"on_table": 0})
    game = start(zones(red, army(unit("Cork", at=[31, 0.5])), terrain=flooded([30, 0, 32, 1])))
    game.autoplay(bot="random", turns=5)
    assert (game.view("Red")["turn"], having("ready", game)) == (5, ["Foot"])
    assert game.suggest("Red", bot="random") is None
    game.remove("Blue", "Cork")
    game.autoplay(bot="random", turns=1)
    assert units(game, "Red")["Foot"]["at"] == [31, 0.5]


def test_it_marches_each_group_forward_so_that_the_edge_clears():
    red = army(unit("Foot", count=3), reserves={"on_table": 0})
    game = start(zones(red, FOOT, terrain=flooded([30, 0, 32, 24])))
    game.autoplay(bot="random", turns=2)
    depths = sorted(u["at"][1] for u in units(game, "Red").values())
    assert depths[0] > 1
    assert depths[-1] == pytest.approx(0.5 + 3 * 6, abs=0.011)


def test_it_learns_of_a_hidden_enemy_by_being_blocked_and_stacks_on_nobody():
    red = army(unit("Post"), defences=True)
    lake = feature("water", [0, 0, 72, 48], minus=[{"rect": [30, 15, 32, 16]}])
    game = start(zones(red, FOOT, terrain=[lake], options={"depth": 40}))
    game.place("Red", "Post", at=(31, 15.5), mode="dug_in")
    with pytest.raises(eb.RuleError, match="Foot"):
        game.autoplay(bot="random")
    assert (len(events(game, "blocked")), having("placed", game, "Blue")) == (1, [])
