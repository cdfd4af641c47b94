"""A manual game asks for the players' own cards and dice, and is otherwise the same game."""

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps


def shown(game):
    viewers = [*game.scenario.sides, eb.PUBLIC]
    return [(game.view(viewer), game.prompts(viewer)) for viewer in viewers]


def give_cards_and_rolls(game, dealer):
    for answer in dealer.answers(game):
        game.apply(eb.UMPIRE, answer)


def assert_the_same_by_hand(finished, taken):
    seeded = eb.Game(finished.scenario, seed=finished.seed)
    manual = eb.Game(finished.scenario, chance="manual")
    dealer = generated.Dealer(finished.events(eb.UMPIRE))
    give_cards_and_rolls(manual, dealer)
    for action in taken:
        assert shown(manual) == shown(seeded)
        seeded.apply(eb.UMPIRE, action)
        manual.apply(eb.UMPIRE, action)
        give_cards_and_rolls(manual, dealer)
    assert shown(manual) == shown(seeded)
    for viewer in [*seeded.scenario.sides, eb.PUBLIC]:
        assert manual.events(viewer) == seeded.events(viewer)
        assert manual.svg(viewer) == seeded.svg(viewer)


@pytest.mark.parametrize(
    "source",
    [*eb.examples(), *range(20), *generated_steps.seeds(12), *generated_armies.seeds(4)],
    ids=str,
)
def test_a_seeded_games_cards_and_rolls_fed_by_hand_give_the_same_views_and_events(source):
    assert_the_same_by_hand(*generated.played(source, seed=31))


def objectives_only(cards_left):
    """Objectives 1 to 5 are the only cards drawn, from the last few of generated.CARDS."""
    units = [{"name": "Post", "type": "company"}]
    sides = [
        {"name": "Red", "edge": "south", "fortunate": True, "defender": True, "units": units},
        {"name": "Blue", "units": units},
    ]
    return eb.load(
        {
            "table": {"width": 72, "depth": 48},
            "deployment": {"mission": "attack_defend"},
            "objectives": {"method": "cards"},
            "deck": {"drawn": generated.CARDS[: 54 - cards_left]},
            "sides": sides,
        }
    )


@pytest.mark.parametrize("cards_left", range(7))
@pytest.mark.parametrize("order", [(4, 5), (5, 4)])
def test_face_down_cards_turn_up_the_same_wherever_the_reshuffle_falls(cards_left, order):
    game, taken = generated.played(objectives_only(cards_left), seed=32, turns=0)
    for number in [*order, *order]:
        holder = game.view(eb.PUBLIC)["objectives"][number - 1]["holder"]
        taken.append(
            {"do": "capture", "by": "Red" if holder == "Blue" else "Blue", "objective": number}
        )
        game.apply(eb.UMPIRE, taken[-1])
    assert sum(e["event"] == "reshuffle" for e in game.events(eb.PUBLIC)) == (cards_left < 5)
    assert_the_same_by_hand(game, taken)


def cards_accepted(game):
    return {c for c in generated.CARDS if not game.check(eb.UMPIRE, {"do": "card", "card": c})}


def set_up_by_hand(cards_left, face_up):
    game, cards = eb.Game(objectives_only(cards_left), chance="manual"), list(face_up)
    while game.view(eb.PUBLIC)["phase"] == "setup":
        game.autoplay(bot="random")
        if cards:
            game.card(cards.pop(0))
    return game


def test_a_face_down_card_is_asked_for_only_when_it_is_turned():
    game = set_up_by_hand(54, ["2S", "3S", "4S"])
    assert [o["card"] for o in game.view(eb.UMPIRE)["objectives"]] == ["2S", "3S", "4S", None, None]
    assert game.view(eb.PUBLIC)["deck"]["remaining"] == 49
    assert game.capture("Blue", 4) == []
    assert [(p["do"], p["objective"]) for p in game.prompts(eb.UMPIRE)] == [(["card"], 4)]
    assert game.check(eb.UMPIRE, {"do": "next_turn"})
    assert cards_accepted(game) == set(generated.CARDS) - {"2S", "3S", "4S"}
    (capture,) = game.card("JD")
    assert (capture["value"], capture["restore"], capture["losses"]) == (11, 6, 5)
    game.capture("Red", 5)
    assert cards_accepted(game) == set(generated.CARDS) - {"2S", "3S", "4S", "JD"}


def test_a_face_down_card_must_be_one_that_was_in_the_deck_when_it_was_drawn():
    game = set_up_by_hand(4, ["KC", "AC", "LJ"])  # only the high joker is left for number 4
    fourth, fifth = game.clone(), game.clone()
    fourth.capture("Blue", 4)
    fifth.capture("Red", 5)
    assert cards_accepted(fourth) == {"HJ"}
    assert cards_accepted(fifth) == set(generated.CARDS[:50])


def test_only_a_card_still_in_the_deck_is_accepted():
    game = eb.Game(eb.load("crossroads"), chance="manual")
    gone = {*game.scenario.to_dict()["deck"]["drawn"], "AS"}
    game.card("AS")
    before = game.save()
    assert cards_accepted(game) == set(generated.CARDS) - gone
    for card in gone:
        with pytest.raises(eb.RuleError, match=f"{card} is not in the deck"):
            game.card(card)
    assert game.save() == before


def test_with_one_card_left_the_second_draw_comes_from_the_discards():
    scenario = eb.load("crossroads").replace({"deck.drawn": generated.CARDS[:-1]})
    game = eb.Game(scenario, chance="manual")
    assert cards_accepted(game) == {"HJ"}
    assert game.card("HJ")[-1] == {"event": "reshuffle", "cards": 53}
    assert cards_accepted(game) == set(generated.CARDS[:-1])


def test_a_stacked_deck_does_not_bind_real_cards():
    game = eb.Game(eb.load("crossroads").replace({"deck.top": ["AS"]}), chance="manual")
    assert game.card("2S")[0]["card"] == "2S"


@pytest.mark.parametrize(
    ("dice", "possible"),
    [
        ("d6", range(1, 7)),
        ("2d6", range(2, 13)),
        ("2d6+1", range(3, 14)),
        ("d%", range(1, 101)),
        ("d66", [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]),
    ],
)
def test_only_a_total_that_the_dice_can_make_is_accepted(dice, possible):
    reserves = {"arrival": "roll", "dice": dice, "turns": {"1": str(possible[-1])}, "on_table": 0}
    scenario = eb.load("portville").replace({"sides.Confederates.reserves": reserves})
    game = eb.Game(scenario, chance="manual")
    game.next_turn()
    while game.prompts(eb.UMPIRE)[0]["side"] == "Union":
        game.roll(1)
    checks = {n: game.check(eb.UMPIRE, {"do": "roll", "values": [n]}) for n in range(-2, 103)}
    assert [total for total, refusal in checks.items() if not refusal] == list(possible)
    assert {refusal.reason for refusal in checks.values() if refusal} == {"impossible_roll"}


@pytest.mark.parametrize("values", [[], [3], [3, 4, 5], [3, 7], [0, 3]])
def test_a_roll_off_takes_one_d6_for_each_side(values):
    game = eb.Game(eb.load("skirmish"), chance="manual")
    with pytest.raises(eb.RuleError) as error:
        game.roll(values)
    assert error.value.reason == "impossible_roll"
    assert game.roll([4, 4])[0]["winner"] is None
    assert game.roll([3, 4])[0]["winner"] == "Red"


def test_a_card_or_roll_is_taken_only_from_the_umpire_and_only_when_asked_for():
    card, roll = {"do": "card", "card": "AS"}, {"do": "roll", "values": [1, 2]}
    manual = eb.Game(eb.load("crossroads"), chance="manual")
    assert manual.check(eb.UMPIRE, card) is None
    assert manual.check("Rebels", card).reason == "wrong_actor"
    assert manual.check(eb.UMPIRE, roll).reason == "not_your_turn"
    assert eb.Game(manual.scenario, seed=1).check(eb.UMPIRE, card).reason == "not_your_turn"
