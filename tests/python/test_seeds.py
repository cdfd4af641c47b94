"""A seed's cards and rolls are promised for good. Here they are worked out again with NumPy."""

import numpy as np
import pytest

import embattle as eb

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


def test_an_omitted_seed_uses_all_64_bits():
    scenario = eb.load("crossroads")
    seeds = {eb.Game(scenario).seed for _ in range(64)}
    assert len(seeds) == 64
    assert all({seed >> bit & 1 for seed in seeds} == {0, 1} for bit in range(64))
