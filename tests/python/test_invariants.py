"""What holds after every action, legal or not, in generated scenarios."""

import itertools
import random

import pytest
import shapely

import embattle as eb
import generated
import generated_armies
import generated_steps
from invariants import check_company, check_ground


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
        if event["event"] in ("edges", "round") or "winner" in event:
            in_play, hand = in_play + hand, []
    assert view["deck"]["remaining"] == len(deck)
    assert sorted([*deck, *discards, *hand, *in_play, *table]) == sorted(generated.CARDS)


def check_steps(view, events, tree):
    """Steps run once and in order, a role or option is settled once, and a unit moves once."""
    labels = [step.get("name", step["do"]) for step in tree.get("steps", [])]
    told = [event for event in events if "step" in event]
    to_come = iter(labels)
    assert all(label in to_come for label, _ in itertools.groupby(e["step"] for e in told))
    bound = [pair for event in told for pair in event.get("roles", {}).items()]
    bound += [(event["option"], event["choice"]) for event in told if event["event"] == "option"]
    assert len(dict(bound)) == len(bound)
    assert dict(bound).items() <= (view.get("roles", {}) | view.get("options", {})).items()
    moves = [e for e in told if e["event"] == "move" and labels.count(e["step"]) == 1]
    assert len({(e["step"], e["side"], e.get("unit"), e.get("blind")) for e in moves}) == len(moves)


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


@pytest.mark.parametrize(
    "source", [*range(24), *generated_steps.seeds(12), *generated_armies.seeds(4)], ids=str
)
def test_the_invariants_hold_whatever_is_tried(source):
    seed = getattr(source, "number", source)
    tree, rng = generated.tree_of(source), random.Random(seed)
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
        check_company(view)
        check_cards(view, game.events(eb.UMPIRE), tree)
        check_steps(view, game.events(eb.UMPIRE), tree)

    assert refused > 3
    replayed = eb.Game.restore(game.save())
    for viewer in generated.viewers(game):
        assert replayed.events(viewer) == game.events(viewer)
        assert replayed.view(viewer) == game.view(viewer)
