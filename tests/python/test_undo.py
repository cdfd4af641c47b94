"""Undo replays the log and never rerolls. A side may take back only what has taught it nothing."""

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps

SOURCES = [*eb.examples(), *range(10), *generated_steps.seeds(8), *generated_armies.seeds(2, 4)]
NEWS = {"draw", "roll", "reveal", "flank", "roll_off", "count", "tag", "reserves"}
NEWS |= {"note", "reveal_piece", "tag_piece"}


def refusal_to_undo(game, actor):
    """The reason given, by a game that is left as it was."""
    before = game.save()
    with pytest.raises(eb.RuleError) as error:
        game.undo(actor)
    assert game.save() == before
    return error.value.reason


def status(game, name):
    return next(unit["status"] for unit in game.view(eb.UMPIRE)["units"] if unit["name"] == name)


@pytest.mark.parametrize("chance", ["seeded", "manual"])
@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_acting_and_undoing_gives_the_same_save_and_then_the_same_luck(source, chance):
    seeded, taken = generated.played(source, seed=21, turns=3)
    game = eb.Game(seeded.scenario, seed=21, chance=chance)
    for action in taken if chance == "seeded" else generated.by_hand(seeded, taken):
        before = game.save(), game.view(eb.UMPIRE), game.prompts(eb.UMPIRE)
        events = game.apply(eb.UMPIRE, action)
        game.undo(eb.UMPIRE)
        assert (game.save(), game.view(eb.UMPIRE), game.prompts(eb.UMPIRE)) == before
        assert game.apply(eb.UMPIRE, action) == events


@pytest.mark.parametrize(
    "name", [*eb.examples(), *generated_steps.seeds(4), *generated_armies.seeds(2, 4)], ids=str
)
def test_the_umpire_can_undo_a_restored_game_back_to_its_start(name):
    finished, taken = generated.played(name, seed=22)
    game = eb.Game.restore(finished.save())
    for _ in taken:
        game.undo(eb.UMPIRE)
    assert game.save() == eb.Game(game.scenario, seed=22).save()
    assert refusal_to_undo(game, eb.UMPIRE) == "cannot_undo"


@pytest.mark.parametrize("source", SOURCES, ids=str)
def test_a_side_may_undo_at_once_exactly_when_it_has_learnt_nothing_and_is_still_to_act(source):
    game = eb.Game(generated.load(source), seed=23)
    for action in generated.actions(game, 23, turns=3):
        side, before = action.get("side"), game.save()
        battle = game.view(eb.PUBLIC)["phase"] == "battle"
        events = game.apply(eb.UMPIRE, action)
        told = [e for e in events if not e["event"].startswith("tag") or e["side"] in (side, None)]
        kinds = {event["event"] for event in told}
        if action["do"] in ("next_turn", "spot", "remove", "capture", "call", "set_aside"):
            continue
        trial = game.clone()
        if kinds & NEWS or not (battle or game.prompts(side)):
            assert refusal_to_undo(trial, side) == "cannot_undo", action
        else:
            trial.undo(side)
            assert trial.save() == before, action


def test_another_way_of_ending_the_round_draws_the_same_cards():
    game = eb.Game(eb.load("crossroads"), seed=3)

    def next_cards(hint):
        taken = 0
        while len(draws := [e for e in game.events(eb.PUBLIC) if e["event"] == "draw"]) < 6:
            side = game.prompts(eb.UMPIRE)[0]["side"]
            game.apply(side, game.suggest(side, bot="random", seed=hint))
            taken += 1
        save = game.save()
        for _ in range(taken):
            game.undo(eb.UMPIRE)
        return draws, save

    (first, one_game), (second, another) = next_cards(1), next_cards(2)
    assert first == second
    assert one_game != another


def begun(order="sides", **reserves):
    """Blue, which may hide anywhere on its half, places first."""

    def army(name):
        units = [{"name": name, "type": "company", "count": 2}]
        return {"name": name, "units": units, "reserves": reserves}

    tree = {
        "table": {"width": 72, "depth": 48},
        "terrain": [{"kind": "woods", "rect": [0, 24, 72, 48]}],
        "deployment": {"mission": "attack_defend", "order": order},
        "sides": [army("Red"), army("Blue") | {"edge": "north", "defender": True}],
    }
    tree["sides"][1]["conceal"] = ["hidden"]
    return eb.Game(eb.load(tree), seed=1)


@pytest.fixture
def battle():
    game = begun()
    game.place("Blue", "Blue 1", at=(20, 40))
    game.place("Blue", "Blue 2", at=(40, 40), mode="hidden")
    game.place("Red", "Red 1", at=(20, 5))
    game.place("Red", "Red 2", at=(40, 5))
    return game


def test_the_public_and_a_side_that_has_not_acted_have_nothing_to_undo():
    game = begun()
    game.place("Blue", "Blue 1", at=(20, 40))
    assert refusal_to_undo(game, eb.PUBLIC) == "wrong_actor"
    assert refusal_to_undo(game, "Red") == "cannot_undo"


def test_a_side_cannot_undo_once_the_enemy_has_answered():
    game = begun("alternate")
    game.place("Blue", "Blue 1", at=(20, 40))
    game.place("Red", "Red 1", at=(20, 5))
    assert game.prompts("Blue")
    assert refusal_to_undo(game, "Blue") == "cannot_undo"


def test_a_side_may_undo_one_move_after_another_but_not_its_deployment(battle):
    before = battle.save()
    battle.move("Red", "Red 1", to=(20, 10))
    battle.move("Red", "Red 2", to=(40, 10))
    battle.undo("Red")
    battle.undo("Red")
    assert battle.save() == before
    assert refusal_to_undo(battle, "Red") == "cannot_undo"


@pytest.mark.parametrize(
    "then",
    [
        eb.Game.next_turn,
        lambda game: game.move("Blue", "Blue 1", to=(20, 35)),
        lambda game: game.spot("Blue", "Blue 2"),
        lambda game: game.remove("Red", "Red 1"),
        lambda game: game.move("Red", "Red 2", to=(40, 40)),
    ],
    ids=["a turn", "an enemy's move", "a reveal", "a loss", "being blocked"],
)
def test_in_battle_a_side_cannot_undo_once_it_has_seen_something(battle, then):
    battle.move("Red", "Red 1", to=(20, 10))
    then(battle)
    assert refusal_to_undo(battle, "Red") == "cannot_undo"


def test_what_befell_the_enemy_unseen_stands_when_a_side_undoes(battle):
    before = battle.view("Red")
    battle.move("Red", "Red 1", to=(20, 10))
    battle.remove("Blue", "Blue 2")
    battle.undo("Red")
    assert battle.view("Red") == before
    assert status(battle, "Blue 2") == "removed"


def test_the_enemys_secret_orders_stand_when_a_side_undoes_its_own():
    game = begun(on_table=50)
    game.orders("Blue", reserves=["Blue 1"])
    game.orders("Red", reserves=["Red 1"])
    game.undo("Blue")
    assert [(p["side"], p["do"]) for p in game.prompts(eb.UMPIRE)] == [("Blue", ["orders"])]
    assert [status(game, name) for name in ("Red 1", "Blue 1")] == ["reserve", "unplaced"]


def test_an_unseen_placement_that_is_now_out_of_turn_is_dropped():
    game = begun("alternate")
    game.place("Blue", "Blue 1", at=(20, 40))
    before = game.save()
    game.place("Red", "Red 1", at=(20, 5))
    game.place("Blue", "Blue 2", at=(40, 40), mode="hidden")
    game.undo("Red")
    assert game.save() == before


def test_a_side_cannot_undo_the_umpires_real_card():
    game = eb.Game(eb.load("crossroads"), chance="manual")
    game.card("AS")
    game.card("2S")
    assert refusal_to_undo(game, "Rebels") == "cannot_undo"
    game.undo(eb.UMPIRE)
    game.card("HJ")
    assert [prompt["side"] for prompt in game.prompts(eb.UMPIRE)] == ["Crown"]


def test_a_long_game_is_undone_through_every_state_that_it_was_in():
    game = eb.Game(eb.load("skirmish"), seed=3)
    states = []
    for action in generated.actions(game, 3, turns=170):
        states.append((game.view(eb.UMPIRE), len(game.events(eb.UMPIRE))))
        game.apply(eb.UMPIRE, action)
    assert len(states) > 260  # undo starts from a copy of the state, kept every 128 actions
    for state in reversed(states):
        game.undo(eb.UMPIRE)
        assert (game.view(eb.UMPIRE), len(game.events(eb.UMPIRE))) == state
