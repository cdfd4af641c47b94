"""A seed's cards and rolls are promised for good. Here they are worked out again with NumPy."""

import numpy as np
import pytest

import embattle as eb
from procedures import ANYWHERE, tree

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
CARDS = [rank + suit for suit in "SHDC" for rank in RANKS] + ["LJ", "HJ"]
SEEDS = pytest.mark.parametrize(("seed", "run"), [(0, 0), (7, 3), (2**64 - 1, 2**63)])


def below(bound, seed, run, purpose, subject, ordinal):
    counter = (ordinal << 64 | purpose << 128 | subject << 192) - 1  # NumPy counts up first
    generator = np.random.Philox(counter=counter % 2**256, key=seed | run << 64)
    return int(generator.random_raw()) * bound >> 64


def subject_of(side, group):
    value = 0xCBF29CE484222325
    for byte in [side, *group.encode()]:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return value


def dealt(cards, count, seed, run):
    left = list(cards)
    return [left.pop(below(len(left), seed, run, 0, 0, ordinal)) for ordinal in range(count)]


def played(name, seed, run):
    game = eb.Game(eb.load(name), seed=seed, run=run)
    game.autoplay(turns=6)
    return game.events(eb.UMPIRE)


def test_a_deck_deals_from_those_that_remain():
    deck = eb.Deck(seed=1)
    assert [deck.draw().name for _ in CARDS] == dealt(CARDS, 54, 1, 0)
    assert deck.remaining == 0


@SEEDS
def test_a_game_draws_from_what_mustering_left(seed, run):
    gone = eb.load("crossroads").to_dict()["deck"]["drawn"]
    drawn = [event["card"] for event in played("crossroads", seed, run) if event["event"] == "draw"]
    assert drawn == dealt([card for card in CARDS if card not in gone], len(drawn), seed, run)


@SEEDS
def test_each_group_has_its_own_road_dice(seed, run):
    events = played("portville", seed, run)
    for group in ("Cavalry", "1st Brigade"):
        rolls = [e["roll"] for e in events if e["event"] == "road" and e["group"] == group]
        subject = subject_of(0, group)
        assert len(rolls) >= 2
        assert rolls == [1 + below(100, seed, run, 2, subject, move) for move in range(len(rolls))]


@SEEDS
def test_roll_offs_arrivals_pools_and_entries_have_theirs(seed, run):
    events = played("skirmish", seed, run)
    dice = [roll for e in events if e["event"] == "roll_off" for roll in e["rolls"].values()]
    assert dice == [1 + below(6, seed, run, 1, 0, die) for die in range(len(dice))]
    rolls = [event for event in events if event["event"] == "roll"]
    assert {roll["purpose"] for roll in rolls} == {"arrival", "pool", "entry"}
    for roll in rolls:
        purpose, subject, first = {
            "arrival": (3, subject_of(0, roll["group"] or ""), 2 * roll["turn"]),
            "pool": (4, 1, roll["turn"] << 32),
            "entry": (5, subject_of(0, roll["group"] or ""), 0),
        }[roll["purpose"]]
        ordinals = range(first, first + len(roll["values"]))
        assert roll["values"] == [1 + below(6, seed, run, purpose, subject, n) for n in ordinals]


def step_events(kind, seed, run, *steps, **keys):
    game = eb.Game(eb.load(tree(*steps, ANYWHERE, **keys)), seed=seed, run=run)
    game.autoplay(bot="random")
    return [event for event in game.events(eb.UMPIRE) if event["event"] == kind]


def named(name):
    return subject_of(2, name.lower())


def unnamed(kind, before):
    return subject_of(3, f"{kind} {before}")


@SEEDS
def test_a_roll_offs_luck_goes_by_its_name_or_else_by_how_many_came_before(seed, run):
    steps = [{"do": "roll_off", "winner": role, "dice": "1d1000"} for role in "abc"]
    steps[0]["name"] = "Initiative"
    rolls = [list(e["rolls"].values()) for e in step_events("roll_off", seed, run, *steps)]
    assert rolls == [
        [1 + below(1000, seed, run, 1, subject, die) for die in range(2)]
        for subject in (named("Initiative"), 0, unnamed("roll_off", 1))
    ]


@SEEDS
@pytest.mark.parametrize("name", [{}, {"name": "Fate"}], ids=len)
def test_options_tags_and_counts_have_their_steps_luck(seed, run, name):
    def subject(kind):
        return named("Fate") if name else unnamed(kind, 0)

    earlier = {"do": "roll_off", "winner": "a"}  # which changes nothing
    options = {"hour": {"dice": "d100", "rolls": {"1-100": "noon"}}}
    step = {"do": "roll_option", "option": "hour", **name}
    (option,) = step_events("option", seed, run, earlier, step, options=options)
    assert option["roll"] == 1 + below(100, seed, run, 7, subject("roll_option"), 0)

    step = {"do": "roll_each", "dice": "d100", "rolls": {"1": "late"}, **name}
    assert [event["roll"] for event in step_events("tag", seed, run, earlier, step)] == [
        1 + below(100, seed, run, 8, subject_of(side, f"{initial}{n}"), subject("roll_each"))
        for side, initial in enumerate("RB")
        for n in (1, 2, 3)
    ]

    (count,) = step_events("count", seed, run, earlier, {"do": "place", "count": "d100", **name})
    assert count["count"] == 1 + below(100, seed, run, 9, subject("place"), 0)


def test_an_omitted_seed_uses_all_64_bits():
    scenario = eb.load("crossroads")
    seeds = {eb.Game(scenario).seed for _ in range(64)}
    assert len(seeds) == 64
    assert all({seed >> bit & 1 for seed in seeds} == {0, 1} for bit in range(64))
