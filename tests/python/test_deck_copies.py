"""A copy or a pickle of a Deck goes its own way, and deals what the original would."""

import copy
import pickle
import random

import pytest

import embattle as eb

NAMES = [rank + suit for rank in [*map(str, range(2, 11)), *"JQKA"] for suit in "SHDC"]
COPIERS = [copy.copy, copy.deepcopy, lambda deck: pickle.loads(pickle.dumps(deck))]
each_way = pytest.mark.parametrize("copied", COPIERS, ids=["copy", "deepcopy", "pickle"])


def used(deck, seed, steps):
    """All that a deck shows of itself, under draws, discards and shuffles, refused ones too."""
    whim, seen = random.Random(seed), []
    weights = [whim.choice([1, 20]), whim.choice([0, 1, 20]), whim.choice([0, 1])]
    for _ in range(steps):
        acts = [deck.draw, lambda: deck.discard(whim.choice(NAMES)), deck.shuffle]
        try:
            seen.append((whim.choices(acts, weights)[0](), deck.remaining))
        except eb.RuleError as error:
            seen.append(str(error))
    return seen


@each_way
def test_a_copy_made_at_any_point_deals_as_a_deck_that_was_never_copied(copied):
    for seed in range(40):
        plain, deck = eb.Deck(seed=seed), eb.Deck(seed=seed)
        for stage in range(seed * 5, seed * 5 + 5):
            original, deck = deck, copied(deck)
            expected = used(plain, stage, 70)
            assert used(deck, stage, 70) == expected
            assert used(original, stage, 70) == expected


@each_way
def test_a_copy_keeps_the_drawn_seed_and_the_scenarios_values(copied):
    deck = eb.Deck(scenario=eb.load("crossroads").replace({"deck.values.K": 13}))
    twin = copied(deck)
    assert twin.card("KS").value == 13
    assert [twin.draw() for _ in range(54)] == [deck.draw() for _ in range(54)]


def test_a_pickle_does_not_grow_with_use():
    deck = eb.Deck(seed=1)
    for _ in range(5000):
        deck.discard(deck.draw())
    assert len(pickle.dumps(deck)) < 400
