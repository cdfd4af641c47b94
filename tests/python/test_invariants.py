"""What holds after every action, legal or not, in generated scenarios."""

import itertools
import random

import pytest
import shapely
from shapely import affinity

import embattle as eb
import generated


def shape_of(piece):
    base = piece["base"]
    if isinstance(base, list):
        shape = shapely.box(-base[0] / 2, -base[1] / 2, base[0] / 2, base[1] / 2)
    else:
        frontage, depth = base.get("oval") or [base["diameter"]] * 2
        shape = affinity.scale(shapely.Point(0, 0).buffer(0.5), frontage, depth)
    return affinity.translate(affinity.rotate(shape, -piece["facing"], (0, 0)), *piece["at"])


def check_ground(view, table):
    units = [unit for unit in view["units"] if unit["status"] == "placed"]
    pieces = [unit for unit in units if unit["mode"] != "blind" and "at" in unit] + view["blinds"]
    shapes = [shape_of(piece).buffer(-0.002) for piece in pieces]
    assert all(table.contains(shape) for shape in shapes)
    assert not any(a.intersects(b) for a, b in itertools.combinations(shapes, 2))


def check_cards(view, events, tree):
    """Each of the 54 is in the deck, in hand, on the table or discarded, and in just one."""
    discards = set(tree.get("deck", {}).get("drawn", []))
    deck, hand, table = set(generated.CARDS) - discards, [], set()

    in_play = []  # the hand of a round that has begun
    for event in events:
        if event["event"] in ("draw", "reshuffle"):
            discards.update(in_play)
            in_play = []
        if event["event"] == "reshuffle":
            assert (deck, event["cards"]) == (set(), len(discards))
            deck, discards = discards, set()
        elif event["event"] == "draw":
            deck.remove(event["card"])
            (table.add if event["purpose"] == "objective" else hand.append)(event["card"])
        elif event["event"] in ("edges", "round"):
            in_play, hand = in_play + hand, []
    assert view["deck"]["remaining"] == len(deck)
    assert sorted([*deck, *discards, *hand, *in_play, *table]) == sorted(generated.CARDS)


def spoilt(action, earlier, game, tree, rng):
    """An old action again, or this one with another's side, piece or place."""
    units = game.view(eb.UMPIRE)["units"]
    other = {
        "side": rng.choice(generated.SIDES),
        "unit": rng.choice(units)["name"],
        "at": rng.choice([generated.anywhere(tree, rng), rng.choice(units).get("at", [0, 0])]),
        "to": rng.choice(units).get("at", [-1, 5]),
        "facing": rng.uniform(0, 360),
    }
    keys = sorted(other.keys() & action.keys())
    if keys and rng.random() < 0.8:
        return action | {key: other[key] for key in rng.sample(keys, 1)}
    return rng.choice([*earlier, {"do": "next_turn"}, {"do": "card", "card": "AS"}])


@pytest.mark.parametrize("seed", range(24))
def test_the_invariants_hold_whatever_is_tried(seed):
    tree, rng = generated.scenario(seed), random.Random(seed)
    table = shapely.box(0, 0, tree["table"]["width"], tree["table"]["depth"])
    game, taken, refused = eb.Game(eb.load(tree), seed=seed), [], 0
    for legal in generated.actions(game, seed):  # which fails at a dead end
        for action in (spoilt(legal, taken, game, tree, rng), legal):
            before, refusal = game.save(), game.check(eb.UMPIRE, action)
            if refusal is None:
                game.apply(eb.UMPIRE, action)
                taken.append(action)
                break
            with pytest.raises(eb.RuleError) as raised:
                game.apply(eb.UMPIRE, action)
            assert (raised.value.reason, game.save()) == (refusal.reason, before)
            refused += 1
        view = game.view(eb.UMPIRE)
        check_ground(view, table)
        check_cards(view, game.events(eb.UMPIRE), tree)

    assert refused > 3
    replayed = eb.Game.restore(game.save())
    for viewer in generated.viewers(game):
        assert replayed.events(viewer) == game.events(viewer)
        assert replayed.view(viewer) == game.view(viewer)
