"""An imagined game is built from what its side knows, and from nothing else."""

import copy
import pickle
import random
from collections import Counter

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps
from imagined import all_about, played_out
from twins import Twins, answer
from twins_armies import ArmyTwins
from twins_steps import StepTwins

FAMILIES = {
    "format 1": lambda number: Twins(number, generated.SIDES[number // 2 % 2]),
    "steps": lambda number: StepTwins(generated_steps.Seed(number), generated.SIDES[number % 2]),
    "armies": lambda number: ArmyTwins(generated_armies.Seed(number), generated.SIDES[number % 2]),
}
PAIRS = [
    pytest.param(family, number, marks=[pytest.mark.slow] * (number >= 2))
    for family in FAMILIES
    for number in range(3)
]


def may_imagine(game, side):
    return game.view(eb.PUBLIC)["phase"] == "battle" or bool(game.prompts(side))


def moments_that_differ(twins, imagine):
    side = twins.viewer
    for moment, saves in enumerate(twins.pairs()):
        games = [eb.Game.restore(save) for save in saves]
        if may_imagine(games[0], side):
            first, second = (all_about(imagine(g, side, moment), moment % 3 == 0) for g in games)
            yield first != second and (moment, first, second)


def honestly(game, side, seed):
    return eb.Seat(game, side).imagine(seed)


@pytest.mark.parametrize(("family", "number"), PAIRS)
def test_twins_imagine_the_same_games(family, number):
    found = list(moments_that_differ(FAMILIES[family](number), honestly))
    assert found
    assert not any(found)


@pytest.mark.parametrize("family", FAMILIES)
def test_twins_catch_a_seat_that_lets_one_real_fact_into_its_deal(family):
    def with_a_leak(game, side, seed):
        unseen = [u["name"] for u in game.view(eb.UMPIRE)["units"] if u["side"] != side]
        return honestly(game, side, seed + len("".join(unseen)) + game.seed % 2**32)

    assert any(moments_that_differ(FAMILIES[family](1), with_a_leak))
    assert any(moments_that_differ(FAMILIES[family](1), lambda game, side, seed: game.clone()))


def check_every_moment(source, seed):
    """The build that the tests use validates each state as it is dealt and after each action."""
    game, rng, ends = eb.Game(generated.load(source), seed=seed), random.Random(seed), Counter()
    for moment, action in enumerate(generated.actions(game, seed, turns=3)):
        for side in filter(lambda side: may_imagine(game, side), game.scenario.sides):
            seat = eb.Seat(game, side)
            imagined = seat.imagine(moment)
            assert imagined.view(side) == seat.view()
            assert imagined.prompts(side) == seat.prompts()
            assert imagined.scene(side) == seat.scene()
            if action.get("side") == side and action["do"] in ("place", "move", "lay", "orders"):
                assert imagined.check(side, action) == seat.check(action)
            if rng.random() < 0.25:
                assert answer(imagined.suggest, side) == answer(seat.suggest)
                ends[played_out(imagined)] += 1
        game.apply(eb.UMPIRE, action)
    return ends


@pytest.mark.parametrize(
    "source", [*range(3), *generated_steps.seeds(3), *generated_armies.seeds(3)], ids=str
)
def test_the_side_cannot_tell_it_from_the_real_game_and_it_plays_on(source):
    assert check_every_moment(source, 1)["finished"] > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", [*eb.examples(), *eb.missions()])
def test_every_bundled_mission_can_be_imagined_and_played_out(name):
    game = eb.Game(eb.load(name), seed=3)
    while prompts := game.prompts(eb.UMPIRE):
        seat = eb.Seat(game, prompts[0]["side"])
        imagined = seat.imagine(1)
        assert imagined.view(seat.side) == seat.view()
        if seat.seed % 8 == 0:
            assert played_out(imagined) == "finished"
        game.apply(seat.side, seat.suggest())


def at_first_decision(tree, side, verb="place", seed=1):
    game = eb.Game(eb.load(tree), seed=seed)
    while not any(verb in prompt["do"] for prompt in game.prompts(side)):
        due = game.prompts(eb.UMPIRE)[0]["side"]
        game.apply(due, game.suggest(due))
    return game


def units_of(game, side):
    return [unit for unit in game.view(eb.UMPIRE)["units"] if unit["side"] == side]


def test_no_seed_meets_the_real_cards_and_each_meets_its_own():
    def cards(game):
        skip = len(game.events(eb.UMPIRE))
        game.autoplay()
        return tuple(e["card"] for e in game.events(eb.UMPIRE, skip=skip) if e["event"] == "draw")[
            :4
        ]

    game = at_first_decision("crossroads", "Crown", seed=7)
    seat = eb.Seat(game, "Crown")
    futures = [cards(seat.imagine(seed)) for seed in range(10)]
    assert len({cards(game), *futures}) == 11
    assert cards(seat.imagine(4)) == futures[4]


def test_a_face_down_objective_may_be_any_card_that_has_not_been_seen():
    game = eb.Game(eb.load("crossroads"), seed=7)
    game.autoplay()
    seen = {e["card"] for e in game.events("Crown") if e["event"] == "draw"} - {None}
    seat, dealt = eb.Seat(game, "Crown"), set()
    for seed in range(300):
        objectives = seat.imagine(seed).view(eb.UMPIRE)["objectives"]
        hidden = [one["card"] for one in objectives if not one["face_up"]]
        assert len(set(hidden)) == len(hidden) > 0
        dealt |= set(hidden)
    assert dealt == set(generated.CARDS) - seen - set(game.scenario.to_dict()["deck"]["drawn"])


def skirmish(*, red=None, blue=None, **keys):
    def army(name, **more):
        units = [{"name": f"{name} Foot", "type": "company", "count": 4}]
        return {"name": name, "units": units} | more

    return {
        "format": 2,
        "table": {"width": 48, "depth": 48},
        "deployment": {"depth": 12},
        "sides": [army("Red", **red or {}), army("Blue", **blue or {})],
        "steps": [
            {"do": "place", "who": "Blue", "where": {"inside": "own zone"}},
            {"do": "place", "who": "Red", "where": {"inside": "own zone"}},
        ],
    } | keys


def test_with_secret_lists_an_unseen_enemy_is_taken_to_be_like_the_sides_own_army():
    tanks = {"units": [{"name": "Tank", "type": "troop", "count": 9}]}
    game = at_first_decision(skirmish(red=tanks), "Blue")
    guessed = units_of(eb.Seat(game, "Blue").imagine(1), "Red")
    assert [(u["name"], u["type"]) for u in guessed] == [
        (f"Unseen {n}", "company") for n in (1, 2, 3, 4)
    ]


def test_with_open_lists_the_enemy_has_its_listed_units_but_not_their_secret_figures():
    def guessed(**secrets):
        tanks = {"units": [{"name": "Tank", "type": "troop", "count": 2, "points": 5, **secrets}]}
        game = at_first_decision(skirmish(red=tanks, lists="open"), "Blue")
        return units_of(eb.Seat(game, "Blue").imagine(1), "Red")

    assert [(u["name"], u["type"]) for u in guessed()] == [("Tank 1", "troop"), ("Tank 2", "troop")]
    assert guessed() == guessed(move=40, cost=9, static=True, meta={"plan": "attack"})


def test_units_that_would_have_been_seen_by_now_are_not_placed_later():
    few = {"units": [{"name": "Scout", "type": "company"}]}
    imagined = eb.Seat(at_first_decision(skirmish(blue=few), "Red"), "Red").imagine(1)
    imagined.autoplay()
    assert Counter(u["status"] for u in units_of(imagined, "Blue")) == {"placed": 1, "set_aside": 3}


def concealed(mode, **blue):
    tree = skirmish(blue=blue, red=blue)
    for step in tree["steps"]:
        step["modes"] = {mode: "unit"}
    return at_first_decision(tree, "Red")


def test_hidden_units_are_dealt_to_legal_places_that_vary():
    seat, places = eb.Seat(concealed("hidden"), "Red"), set()
    assert seat.view()["edges"]["Blue"] == "north"
    for seed in range(10):
        for unit in units_of(seat.imagine(seed), "Blue"):
            assert unit["mode"] == "hidden"
            assert 36 < unit["at"][1] < 48
            places.add(tuple(unit["at"]))
    assert len(places) == 40


def test_any_blind_may_be_a_dummy_or_hold_any_group():
    seat, held = eb.Seat(concealed("blind", dummies=2), "Red"), set()
    for seed in range(60):
        blinds = seat.imagine(seed).view(eb.UMPIRE)["blinds"]
        assert sum(blind["group"] is not None for blind in blinds) == 4
        held.add(blinds[0]["group"])
    assert held == {None, "Unseen 1", "Unseen 2", "Unseen 3", "Unseen 4"}


def test_the_enemys_orders_are_dealt_afresh():
    half = {"reserves": {"on_table": 50, "flank": True}}
    tree = skirmish(red=half, blue=half, lists="open")
    tree["steps"].insert(0, {"do": "orders"})
    seat, orders = eb.Seat(at_first_decision(tree, "Blue"), "Blue"), set()
    for seed in range(120):
        view = seat.imagine(seed).view(eb.UMPIRE)
        held = tuple(group["name"] for group in view["groups"] if group["side"] == "Red")
        orders.add((held, view["flank"]["Red"]))
    assert {len(held) for held, _ in orders} == {2}
    assert len(orders) == 6 * 2


@pytest.mark.parametrize("lists", ["open", "secret"])
def test_no_choice_in_the_enemys_orders_changes_what_is_imagined(lists):
    def army(name):
        units = [
            {"name": "Foot", "type": "company", "count": 4},
            {"name": "Hero", "type": "company", "joins": "Foot"},
            {"name": "Lorry", "type": "troop", "carries": {"models": 2}},
        ]
        reserves = {"hold_more": True, "flank": True}
        return {"name": name, "units": units, "reserves": reserves}

    way = {"turn": 2, "note": ["early", "late"], "where": {"touching": "own edge"}}
    tree = skirmish(sides=[army("Red"), army("Blue")], ways={"march": way}, lists=lists)
    tree["steps"].insert(0, {"do": "orders"})
    every_choice = [
        {},
        {"reserves": ["Foot 1"], "flank": "left"},
        {"reserves": ["Foot 1"], "flank": "right"},
        {"ways": {"Foot 2": "march"}, "notes": {"Foot 2": "early"}},
        {"ways": {"Foot 2": "march"}, "notes": {"Foot 2": "late"}},
        {"join": {"Hero": "Foot 3"}, "embark": {"Foot 4": "Lorry"}},
    ]
    found = []
    for orders in every_choice:
        game = eb.Game(eb.load(tree), seed=1)
        game.apply("Red", {"do": "orders", **orders})
        seats = [eb.Seat(game, "Blue")]
        game.apply("Blue", {"do": "orders"})
        seats.append(eb.Seat(game, "Blue"))
        found.append([all_about(seat.imagine(n), future=True) for seat in seats for n in range(3)])
    assert all(one == found[0] for one in found)


@pytest.mark.parametrize("name", ["crossroads", "meeting-engagement", "muster"])
def test_with_open_lists_no_unit_is_imagined_away(name):
    """Some are wrongly guessed to be static, and some are missing for a tag that they rolled."""
    for seed in range(3):
        game = eb.Game(eb.load(name).as_steps().replace({"lists": "open"}), seed=seed)
        while prompts := game.prompts(eb.UMPIRE):
            seat = eb.Seat(game, prompts[0]["side"])
            assert "set_aside" not in {u["status"] for u in units_of(seat.imagine(1), seat.enemy)}
            game.apply(seat.side, seat.suggest("random"))


def test_a_unit_that_was_seen_to_move_in_this_step_does_not_move_again():
    tree = skirmish()
    tree["steps"].append({"do": "move", "first": "Blue", "up_to": 3, "count": 3})
    game = at_first_decision(tree, "Red", "move")
    moved = next(e["unit"] for e in game.events("Red") if e["event"] == "move")
    imagined = eb.Seat(game, "Red").imagine(1)
    imagined.apply("Red", {"do": "done"})
    (prompt,) = imagined.prompts("Blue")
    assert (prompt["left"], len(prompt["units"])) == (2, 3)
    assert moved not in prompt["units"]


def test_a_side_that_is_waiting_in_set_up_cannot_imagine():
    with pytest.raises(eb.InputError, match="only while it has a decision"):
        eb.Seat(at_first_decision(skirmish(), "Blue"), "Red").imagine(1)


def test_real_cards_and_dice_are_imagined_as_seeded_ones():
    seeded, taken = generated.played("crossroads", 2, turns=0)
    game = eb.Game(seeded.scenario, chance="manual")
    for action in generated.by_hand(seeded, taken):
        game.apply(eb.UMPIRE, action)
    first, second = (eb.Seat(one, "Rebels").imagine(5) for one in (game, seeded))
    assert first.chance == "seeded"
    assert all_about(first, future=True) == all_about(second, future=True)


def test_an_imagined_game_goes_on_like_any_other_but_has_no_document():
    imagined = eb.Seat(at_first_decision("crossroads", "Crown"), "Crown").imagine(1)
    start = imagined.view(eb.UMPIRE)
    assert imagined.events(eb.UMPIRE) == []
    imagined.apply("Crown", imagined.suggest("Crown"))
    imagined.undo(eb.UMPIRE)
    assert imagined.view(eb.UMPIRE) == start
    with pytest.raises(eb.RuleError, match="nothing"):
        imagined.undo(eb.UMPIRE)
    ahead = imagined.clone()
    ahead.autoplay(turns=1)
    assert ahead.story("Crown")
    assert ahead.replay("Crown")[-1]["map"] == ahead.svg("Crown")
    assert repr(ahead) == f"<Game of {eb.load('crossroads').name!r}, turn 1>"
    for call in (imagined.save, imagined.scenario.to_dict, lambda: pickle.dumps(imagined)):
        with pytest.raises(eb.InputError, match="imagined game"):
            call()
    with pytest.raises(TypeError, match="hand over its game"):
        copy.copy(eb.Seat(imagined, "Crown"))
