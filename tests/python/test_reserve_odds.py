import itertools
from collections import Counter

import numpy as np
import pytest

import embattle as eb
from tabletop import exactly

ROLL = {"arrival": "roll", "turns": {2: "4+", 3: "3+", 4: "2+", 5: "auto"}}
POOL = {"arrival": "pool", "needs": "5+", "first_turn": 1, "sure_from": 3}
ENTRY = {"dice": "2d6", "rolls": {"2-5": "left", "6-8": "edge", "9+": "right"}}
RULES = {
    "turn": {"turn": 3, "entry": ENTRY},
    "roads": {"arrival": "roads", "roads": eb.load("portville").roads("Union").to_dict()},
    "roll": ROLL | {"entry": ENTRY},
    "reroll": {"arrival": "roll", "turns": {1: "6", 3: "5+"}, "reroll": True, "last_turn": 4},
    "pool": POOL | {"entry": "anywhere"},
    "late pool": {"arrival": "pool", "dice": "2d6", "needs": "9+", "first_turn": 2},
    "call": {"arrival": "call"},
}


def scenario_with(reserves):
    return eb.load(
        {
            "table": {"width": 72, "depth": 48},
            "sides": [
                {
                    "name": "A",
                    "edge": "south",
                    "units": [
                        {"name": "G", "type": "troop", "count": 3},
                        {"name": "Fort", "type": "battery", "at": [5, 5]},
                    ],
                    "reserves": {"on_table": 0} | reserves,
                },
                {"name": "B", "units": [{"name": "Foe", "type": "troop", "at": [5, 40]}]},
            ],
        }
    )


def play_to(game, turns):
    """Each group's turn and entry. Nothing is placed, and groups are released in order."""
    while True:
        while (action := game.suggest("A")) and action["do"] == "release":
            game.apply("A", action)
        if game.view(eb.PUBLIC)["turn"] == turns:
            break
        game.next_turn()
    return {
        e["group"]: (e["ready"], e["entry"]) for e in game.events("A") if e["event"] == "arrive"
    }


def test_rolls_that_grow_easier():
    group = scenario_with(ROLL).odds("A", turns=5).groups["G 1"]
    assert group.by_turn == exactly([0, 1 / 2, 5 / 6, 35 / 36, 1])
    chances = {2: 1 / 2, 3: 1 / 3, 4: 5 / 36, 5: 1 / 36}
    mean = sum(turn * chance for turn, chance in chances.items())
    assert group.mean_turn == exactly(mean)
    assert group.sd_turn**2 == exactly(
        sum((turn - mean) ** 2 * chance for turn, chance in chances.items())
    )
    assert group.percentiles == {10: 2, 25: 2, 50: 2, 75: 3, 90: 4}
    trios = [
        (turns, np.prod([chances[t] for t in turns]))
        for turns in itertools.product(chances, repeat=3)
    ]
    assert group.first == exactly(sum(p for (a, b, c), p in trios if a <= min(b, c)))
    assert group.first_alone == exactly(sum(p for (a, b, c), p in trios if a < min(b, c)))


@pytest.mark.parametrize(
    ("rule", "chance"),
    [
        ({"turns": {1: "3+"}, "reroll": True}, 8 / 9),
        ({"turns": {1: "2-8"}, "dice": "2d6"}, 13 / 18),
    ],
)
def test_the_same_roll_every_turn(rule, chance):
    group = scenario_with({"arrival": "roll"} | rule).odds("A", turns=3).groups["G 2"]
    assert group.by_turn == exactly([1 - (1 - chance) ** turn for turn in (1, 2, 3)])
    assert (group.never, group.mean_turn) == exactly((0, 1 / chance))


def test_a_last_turn_leaves_a_chance_of_never_whatever_turns_are_asked_for():
    group = scenario_with(RULES["reroll"]).odds("A", turns=1).groups["G 1"]
    never = (5 / 6) ** 4 * (2 / 3) ** 4
    assert (group.never, group.entries) == (exactly(never), exactly({"edge": 1 - never}))
    assert group.percentiles[90] == 4


def test_pooled_groups_are_not_independent():
    odds = scenario_with(POOL).odds("A", turns=5)
    assert odds.groups["G 1"].by_turn[:3] == exactly([1 / 3, 19 / 27, 1])
    assert [counts[3] for counts in odds.count_by_turn] == exactly(
        [0, 1 / 27, 281 / 729, 17123 / 19683, 1]
    )
    assert odds.points_by_turn[0] == exactly(6 + 3 / 3)


def test_by_road_a_group_is_ready_a_turn_after_it_reaches_its_entry():
    scenario = eb.load("portville")
    group = scenario.odds("Union", turns=5).groups["Cavalry"]
    journey = scenario.roads("Union").odds("Twithtown", turns=4)
    assert group.by_turn == exactly([0, *journey.by_turn])
    assert group.entries == exactly(journey.entries)


@pytest.mark.parametrize("already", [0, 2])
@pytest.mark.parametrize("rule", RULES)
def test_played_games_meet_the_odds(rule, already):
    """Each figure, averaged over 1,000 games, is within 4.5 standard errors of what they did."""
    scenario, games, turns = scenario_with(RULES[rule]), 1000, 6
    seen, expected = Counter(), Counter()
    for seed in range(games):
        game = eb.Game(scenario, seed=seed)
        play_to(game, already)
        if rule == "call":
            game.call("A", "G 2", delay=1 + seed % 3)
        odds = game.odds("A", turns=turns)
        came = play_to(game, turns) or play_to(game, 20)  # who is first holds for all time
        ready = {name: came.get(name, (99, None))[0] for name in odds.groups}
        for turn in range(1, turns + 1):
            seen["count", turn, sum(when <= turn for when in ready.values())] += 1
            expected.update(
                {("count", turn, n): p for n, p in enumerate(odds.count_by_turn[turn - 1])}
            )
        for name, group in odds.groups.items():
            seen["first", name] += ready[name] == min(ready.values()) < 99
            expected["first", name] += group.first
            for entry, chances in group.by_turn_at.items():
                for turn, chance in enumerate(chances, 1):
                    seen[name, entry, turn] += ready[name] <= turn and came[name][1] == entry
                    expected[name, entry, turn] += chance
    for key, mean in expected.items():
        error = max(mean * (1 - mean / games), 0) ** 0.5
        assert seen[key] == pytest.approx(mean, abs=4.5 * error + 1e-6), key


@pytest.mark.parametrize("rule", ["roads", "roll", "reroll", "pool"])
def test_with_real_dice_the_odds_are_the_mean_of_the_odds_after_the_next_roll(rule):
    def figures(game):
        odds = game.odds("A", turns=5)
        groups = odds.groups.values()
        return np.concatenate(
            [
                *odds.count_by_turn,
                *([*g.by_turn, *g.entries.values(), g.never, g.first] for g in groups),
            ]
        )

    game = eb.Game(scenario_with(RULES[rule]), chance="manual")
    game.roll([6, 1])
    checked = 0
    while checked < 5 and game.view(eb.PUBLIC)["turn"] < 2 + (rule == "roll"):
        game.next_turn()
        while (prompts := game.prompts(eb.UMPIRE)) and prompts[0]["do"] == ["roll"]:
            faces = range(1, int(prompts[0]["dice"][1:]) + 1)
            after = []
            for values in itertools.product(faces, repeat=prompts[0]["count"]):
                after.append(game.clone())
                after[-1].roll(values)
            assert figures(game) == exactly(np.mean([figures(one) for one in after], axis=0))
            game = after[0]
            checked += 1
    assert checked >= 2


def test_where_the_player_chooses_the_caller_names_the_reserves_or_the_table_is_filled_in_order():
    bocage = eb.load("bocage")
    assert list(bocage.odds("Germans").groups) == ["2nd Company", "Howitzers", "Panzers"]
    assert list(bocage.odds("British", reserves=["Support"]).groups) == ["Support"]
    with pytest.raises(eb.RuleError, match="would still fit"):
        bocage.odds("British", reserves=["Support", "A Company"])
    game = eb.Game(bocage, seed=1)
    game.orders("British", reserves=["A Company"])
    assert list(game.odds("British").groups) == ["A Company"]
    with pytest.raises(eb.InputError, match="already settled"):
        game.odds("British", reserves=["Support"])


@pytest.mark.parametrize("viewer", ["Confederates", eb.PUBLIC])
def test_a_game_gives_a_sides_odds_to_nobody_else(viewer):
    with pytest.raises(eb.RuleError, match="Only Union or the umpire"):
        eb.Game(eb.load("portville"), seed=1).odds(viewer, side="Union")


def test_a_wait_too_long_to_follow_gives_no_number_rather_than_a_wrong_one():
    roads = eb.Roads.tiers(5, advance=0.01).to_dict()
    group = scenario_with({"arrival": "roads", "roads": roads}).odds("A").groups["G 1"]
    assert (group.mean_turn, group.first, group.percentiles[50]) == (None, None, None)
    assert sum(group.entries.values()) == exactly(1)
