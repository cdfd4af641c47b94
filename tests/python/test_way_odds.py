"""Odds over a mix of ways, held against icepool and against played games."""

import itertools
import json
import math
from collections import Counter
from functools import cache

import icepool
import numpy as np
import pytest
from icepool import d6

import embattle as eb
from tabletop import exactly

TURNS, NEVER = 5, 99
ROADS = {
    "dice": "d6",
    "moves_per_turn": 1,
    "entries": ["Ford", "Gate"],
    "starts": ["Far"],
    "towns": {"Far": {"1-4": "Near", "5-6": "Ford"}, "Near": {"1-3": "Far", "4-6": "Gate"}},
}
FLANKS = {
    "entry": {"dice": "d6", "rolls": {"1-2": "port", "3-6": "starboard"}},
    "where": {"any": [{"tagged": "port", "touching": "left edge"}, {"tagged": "starboard"}]},
}
WAYS = {
    "clock": {"turn": 3} | FLANKS,
    "dice": {"arrival": "roll", "turns": {2: "5+", 4: "3+"}} | FLANKS,
    "pool": {"arrival": "pool", "needs": "6", "first_turn": 2, "grow": 2},
    "road": {"arrival": "roads", "roads": ROADS},
    "signal": {"arrival": "call"},
}
GIVEN = {"A": "pool", "B": "dice", "C": "road", "D": "pool", "E": "clock", "F": "signal"}
DEADLINES = {
    "none": ({}, None),
    "of the ways": ({"dice": 3, "pool": 3, "road": 4, "signal": 2}, None),
    "of the game": ({}, 4),
    "both": ({"dice": 2, "pool": 5, "clock": 3}, 4),
}


def scenario_with(ways, steps=({"do": "orders"}, {"do": "place"}), units="ABCDEFG", **keys):
    listed = [{"name": unit} if isinstance(unit, str) else unit for unit in units]
    return eb.load(
        {
            "format": 2,
            "table": {"width": 72, "depth": 48},
            "ways": ways,
            "steps": list(steps),
            "sides": [
                {"name": "Us", "units": [{"base": "1in", "points": 10} | u for u in listed]},
                {"name": "Them", "units": [{"name": "Foe", "base": "1in", "points": 10}]},
            ],
        }
        | keys
    )


def mix(deadlines):
    lost_after, ends_after = DEADLINES[deadlines]
    ways = {
        name: way | {"who": "Us"} | ({"lost_after": lost_after[name]} if name in lost_after else {})
        for name, way in WAYS.items()
    }
    return scenario_with(ways, **({"ends_after": ends_after} if ends_after else {}))


@cache
def diced(way, last):
    """A die of (turn, entry) for each of the way's groups, up to the turn `last`."""
    waiting = (NEVER, "")
    flank = d6.map(lambda roll: "port" if roll <= 2 else "starboard")

    def rolled(turn):
        if turn > last:
            return icepool.Die([(waiting,)])
        comes = d6 >= (5 if turn < 4 else 3)
        return comes.if_else(flank.map(lambda entry: ((turn, entry),)), rolled(turn + 1))

    def pooled(turn, left):
        if turn > last or not left:
            return icepool.Die([(waiting,) * left])

        def release(sixes):
            now = ((turn, "edge"),) * min(sixes, left)
            return pooled(turn + 1, left - len(now)).map(lambda later: now + later, star=False)

        return ((2 * turn - 3) @ d6.map(lambda roll: int(roll == 6))).map(release)

    def marched(turn, town):
        if turn > last or town in ROADS["entries"]:
            return icepool.Die([((turn, town) if turn <= last else waiting,)])
        roads = ["Near"] * 4 + ["Ford"] * 2 if town == "Far" else ["Far"] * 3 + ["Gate"] * 3
        return d6.map(lambda roll: marched(turn + 1, roads[roll - 1]))

    return {
        "clock": lambda: flank.map(lambda entry: ((3, entry),)),
        "dice": lambda: rolled(2),
        "pool": lambda: pooled(2, 2),
        "road": lambda: marched(1, "Far"),
        "signal": lambda: icepool.Die([(waiting,)]),
    }[way]()


def outcomes(deadlines):
    """Every way that the side's arrivals can fall, by group, with its chance."""
    lost_after, ends_after = DEADLINES[deadlines]
    dice = [diced(way, min(lost_after.get(way, TURNS), ends_after or TURNS)) for way in WAYS]
    groups = [group for way in WAYS for group in GIVEN if GIVEN[group] == way]
    for faces in itertools.product(*(die.items() for die in dice)):
        chance = math.prod(ways for _, ways in faces) / math.prod(d.denominator() for d in dice)
        yield dict(zip(groups, sum((face for face, _ in faces), ()), strict=True)), chance


def facts(came):
    """The figures that one set of arrivals counts towards."""
    turns = [turn for turn, _ in came.values()]
    for turn in range(1, TURNS + 1):
        yield "count", turn, sum(when <= turn for when in turns)
    for name, (when, entry) in came.items():
        for turn in range(when, TURNS + 1):
            yield from (("by", name, turn), ("by", name, turn, entry))
        yield ("never", name) if when == NEVER else ("entry", name, entry)
        if when == min(turns) < NEVER:
            yield "first", name
            if turns.count(when) == 1:
                yield "alone", name


def figures(odds, for_all_time):
    found = {
        ("count", turn, count): chance
        for turn, chances in enumerate(odds.count_by_turn, 1)
        for count, chance in enumerate(chances)
    }
    for name, group in odds.groups.items():
        found |= {("first", name): group.first, ("alone", name): group.first_alone}
        found |= {("by", name, turn): chance for turn, chance in enumerate(group.by_turn, 1)}
        for entry, chances in group.by_turn_at.items():
            found |= {("by", name, turn, entry): chance for turn, chance in enumerate(chances, 1)}
        if for_all_time:
            found["never", name] = group.never
            found |= {("entry", name, entry): chance for entry, chance in group.entries.items()}
    return found


def ordered(scenario, **keys):
    game = eb.Game(scenario, **keys)
    game.orders("Us", ways=GIVEN)
    game.autoplay(bot="random")
    return game


@pytest.mark.parametrize("deadlines", DEADLINES)
def test_a_mix_of_ways_agrees_with_icepool(deadlines):
    scenario, ends, expected = mix(deadlines), deadlines != "none", Counter()
    for came, chance in outcomes(deadlines):
        expected.update(dict.fromkeys(facts(came), chance))
    before = scenario.odds("Us", turns=TURNS, ways=GIVEN)
    for odds in (before, ordered(scenario, seed=1).odds("Us", turns=TURNS)):
        found = figures(odds, ends)
        assert list(odds.groups) == list(GIVEN)
        assert found == exactly({key: expected[key] for key in found})
        assert odds.points_by_turn == exactly(
            [10 + 10 * sum(expected["by", g, turn] for g in GIVEN) for turn in range(1, TURNS + 1)]
        )
        if ends:
            assert set(expected) <= set(found)
            now = np.diff([0] + [expected["by", "C", turn] for turn in range(1, TURNS + 1)])
            assert odds.groups["C"].mean_turn == exactly(np.average(range(1, 6), weights=now))


def play_to(game, turn):
    """Nothing is placed, and a pool's groups are released in order."""
    while True:
        while "release" in [verb for prompt in game.prompts("Us") for verb in prompt["do"]]:
            game.apply("Us", game.suggest("Us", bot="random"))
        if game.view(eb.PUBLIC)["turn"] == turn:
            return
        game.next_turn()


@pytest.mark.parametrize("already", [1, 2, 4])
@pytest.mark.parametrize("deadlines", ["none", "of the ways", "both"])
def test_played_games_meet_the_odds_given_along_the_way(deadlines, already):
    """Each figure, summed over the games, is within 4.5 standard errors of what they did."""
    scenario, games, seen, expected = mix(deadlines), 200, Counter(), Counter()
    lost_after, ends_after = DEADLINES[deadlines]
    for seed in range(games):
        game = ordered(scenario, seed=seed)
        play_to(game, 1)
        game.call("Us", "F", delay=seed % 5)
        play_to(game, already)
        expected.update(figures(game.odds("Us", turns=TURNS), deadlines != "none"))
        play_to(game, ends_after or TURNS)
        came = dict.fromkeys(GIVEN, (NEVER, ""))
        for event in (e for e in game.events("Us") if e["event"] == "arrive"):
            # A group that reaches its entry by road is announced a turn before it is ready.
            if event["ready"] <= min(lost_after.get(event["way"], TURNS), ends_after or TURNS):
                came[event["group"]] = (event["ready"], event["entry"])
        seen.update(facts(came))
    for key, mean in expected.items():
        error = max(mean * (1 - mean / games), 0) ** 0.5
        assert seen[key] == pytest.approx(mean, abs=4.5 * error + 1e-6), key


@pytest.mark.parametrize("face", [1, 6])
def test_with_real_dice_the_odds_are_the_mean_of_the_odds_after_the_next_roll(face):
    def listed(game):
        return list(figures(game.odds("Us", turns=TURNS), True).values())

    game, checked = ordered(mix("of the ways"), chance="manual"), 0
    for _ in range(2):
        game.next_turn()
        while rolls := [prompt for prompt in game.prompts(eb.UMPIRE) if prompt["do"] == ["roll"]]:
            assert rolls[0]["count"] == 1
            after = [game.clone() for _ in range(6)]
            for value, each in enumerate(after, 1):
                each.roll(value)
            assert listed(game) == exactly(np.mean([listed(each) for each in after], axis=0))
            game, checked = after[face - 1], checked + 1
    assert checked >= 4


OPEN = {
    "options": {"sky": {"values": ["clear", "foul"]}},
    "steps": [
        {"do": "roll_off", "winner": "raider", "loser": "guard"},
        {"do": "choose", "who": "guard", "option": "sky"},
        {"do": "orders"},
        {"do": "place"},
    ],
}
DROP = {"who": "raider", "when": {"sky": "clear"}, "units": "A", "turn": 3}


def test_roles_and_options_that_matter_must_be_given():
    scenario = scenario_with({"drop": DROP | {"must": True}}, **OPEN)
    with pytest.raises(eb.InputError, match='"raider", which is open'):
        scenario.odds("Us", options={"sky": "clear"})
    with pytest.raises(eb.InputError, match='"sky", which is open'):
        scenario.odds("Us", roles={"raider": "Us"})
    odds = scenario.odds("Us", turns=3, roles={"raider": "Us"}, options={"sky": "clear"})
    assert {name: list(group.by_turn) for name, group in odds.groups.items()} == {"A": [0, 0, 1]}
    assert not scenario.odds("Us", roles={"raider": "Them"}).groups
    assert not scenario.odds("Us", options={"sky": "foul"}).groups


def test_one_role_of_a_pair_settles_the_other():
    scenario = scenario_with({"drop": DROP | {"must": True}}, **OPEN)
    clear = {"sky": "clear"}
    assert list(scenario.odds("Us", roles={"guard": "Them"}, options=clear).groups) == ["A"]
    assert not scenario.odds("Us", roles={"guard": "Us"}, options=clear).groups
    assert scenario.odds("Us", roles={"raider": "Us", "guard": "Them"}, options=clear).groups
    with pytest.raises(eb.InputError, match="one side cannot be both"):
        scenario.odds("Us", roles={"raider": "Us", "guard": "Us"}, options=clear)


def test_the_command_takes_roles_and_options(command, tmp_path):
    scenario = scenario_with({"drop": DROP | {"must": True}}, **OPEN)
    (tmp_path / "raid.json").write_text(json.dumps(scenario.to_dict()))
    odds = ["odds", "raid.json", "--side", "Us"]
    assert '"sky", which is open' in command(*odds, "--role", "guard=Them", status=1).stderr
    odds += ["--option", "sky=clear", "--role", "guard=Them"]
    assert '"A"' in command(*odds, "--json").stdout
    assert "cannot be both" in command(*odds, "--role", "raider=Them", status=1).stderr


def test_what_cannot_matter_may_be_left_open():
    assert not scenario_with({"drop": DROP | {"must": True}}, **OPEN).odds("Them").groups
    scenario = scenario_with({"drop": DROP, "march": {}}, **OPEN)
    assert list(scenario.odds("Us", ways={"B": "march"}).groups) == ["B"]
    with pytest.raises(eb.InputError, match="which is open"):
        scenario.odds("Us", ways={"A": "drop"})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "say which groups come by which way"),
        ({"ways": {"A": "marsh"}}, 'way "marsh"'),
        ({"ways": {"Z": "march"}}, "Z"),
        ({"ways": {"B": "drop"}}, 'B cannot come by "drop"'),
        ({"ways": {"Fort": "march"}}, 'Fort cannot come by "march"'),
        ({"ways": {"D": "march"}}, 'D cannot come by "march"'),
        ({"ways": dict.fromkeys("ABC", "march")}, 'more than "march" allows'),
        ({"ways": {"A": "drop", "B": "march", "C": "march"}}, "more than orders may"),
        ({"ways": {}, "roles": {"raider": "Us"}}, "role"),
        ({"ways": {}, "options": {"sky": "clear"}}, "option"),
    ],
)
def test_odds_are_refused_for_orders_that_no_game_would_take(keys, message):
    scenario = scenario_with(
        {
            "drop": {"units": "A"},
            "late": {"units": "D", "must": True},
            "march": {"at_most": {"units": 2}},
        },
        [{"do": "orders", "at_most": {"points": 20}}, {"do": "place"}],
        [*"ABCD", {"name": "Fort", "at": [5, 5]}],
    )
    assert list(scenario.odds("Us", ways={"A": "drop", "B": "march"}).groups) == ["A", "B", "D"]
    with pytest.raises(eb.InputError, match=message):
        scenario.odds("Us", **keys)


def test_groups_that_no_step_places_come_by_the_way_that_takes_the_rest():
    scenario = scenario_with(
        {"late": {"rest": True, "turn": 2}}, [{"do": "place", "units": ["A", "Foe"]}], "ABC"
    )
    game = eb.Game(scenario, seed=1)
    answers = [scenario.odds("Us", turns=2, ways={}), game.odds("Us", turns=2)]
    game.autoplay()
    for odds in [*answers, game.odds("Us", turns=2)]:
        assert list(odds.groups) == ["B", "C"]
        assert odds.points_by_turn == exactly([10, 30])
