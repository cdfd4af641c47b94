"""What holds of every game in which the umpire makes changes."""

import random
from collections import Counter

import pytest
import shapely

import embattle as eb
import generated
import generated_armies
import generated_changes
import generated_steps
from imagined import all_about, played_out
from invariants import check_company, check_ground
from schemas import faults
from secrecy import VIEWERS, differences
from twins import answer
from twins_changes import ChangeTwins

SOURCES = [*range(5), *generated_steps.seeds(3), *generated_armies.seeds(4)]
each_source = pytest.mark.parametrize("source", SOURCES, ids=str)


def known(game):
    return [(game.view(viewer), game.events(viewer)) for viewer in generated.viewers(game)]


def sentences(game, viewer):
    return [one for chapter in game.story(viewer) for one in chapter["sentences"]]


def test_the_generator_makes_every_kind_of_change():
    games = [generated_changes.played(generated.load(source), 1, 3) for source in SOURCES]
    made = [a for _, taken in games for a in taken if a["do"] in generated_changes.VERBS]
    assert {action["do"] for action in made} == generated_changes.VERBS
    assert {key for action in made for key in action} >= {"way", "delay"}
    given = {key for action in made for key in action.get("profile", ())}
    assert given >= {"at", "mode", "group", "models", "files", "tags", "player"}
    assert [fault for action in made for fault in faults("action", action)] == []


@each_source
def test_a_change_leaves_the_past_alone_and_is_saved_and_undone(source):
    game = eb.Game(generated.load(source), seed=1)
    ground = game.scenario.ground()
    table = shapely.box(0, 0, ground["width"], ground["depth"])
    for action in generated_changes.actions(game, 1, 3):
        before = game.clone()
        game.apply(eb.UMPIRE, action)
        if action["do"] not in generated_changes.VERBS:
            continue
        check_ground(game.view(eb.UMPIRE), table)
        check_company(game.view(eb.UMPIRE))
        for viewer in generated.viewers(game):
            past, told = before.events(viewer), sentences(before, viewer)
            assert game.events(viewer)[: len(past)] == past
            assert sentences(game, viewer)[: len(told)] == told
        had = len(before.events(eb.UMPIRE))
        assert game.view(eb.UMPIRE, after=had) == before.view(eb.UMPIRE)
        assert known(eb.Game.restore(game.save())) == known(game)
        undone = game.clone()
        undone.undo(eb.UMPIRE)
        assert (undone.save(), known(undone)) == (before.save(), known(before))
    assert known(eb.Game.restore(game.save())) == known(game)
    for viewer in generated.viewers(game):
        assert game.replay(viewer)[-1]["map"] == game.svg(viewer)
        assert faults("view", game.view(viewer)) == []
        assert "<svg" in game.html(viewer)


@each_source
def test_bots_odds_figures_and_imagined_games_go_on_after_a_change(source):
    game = eb.Game(generated.load(source), seed=2)
    for moment, action in enumerate(generated_changes.actions(game, 2, 3)):
        game.apply(eb.UMPIRE, action)
        if action["do"] not in generated_changes.VERBS:
            continue
        assert sum(game.figures()["objective_control"].values()) <= 1.0001
        for side in game.scenario.sides:
            seat = eb.Seat(game, side)
            imagined = seat.imagine(moment)
            assert imagined.view(side) == seat.view()
            assert imagined.prompts(side) == seat.prompts()
            assert imagined.scene(side) == seat.scene()
            assert answer(imagined.suggest, side) == answer(seat.suggest)
            assert imagined.odds(side, turns=5) == game.odds(side, turns=5)
            played_out(imagined)
    played_out(game)


def twins_of(number):
    return ChangeTwins(SOURCES[number], VIEWERS[number % 3])


def leaks(twins):
    rng, viewer = random.Random(0), twins.viewer
    for moment, saves in enumerate(twins.pairs()):
        games = [eb.Game.restore(save) for save in saves]
        yield differences(games, viewer, rng, outline=moment % 5 == 0)
        looks = [[game.story(viewer)] for game in games]
        for game, look in zip(games, looks, strict=True):
            look += game.replay(viewer) if moment % 5 == 0 else []
            if viewer is not eb.PUBLIC:
                look += all_about(eb.Seat(game, viewer).imagine(moment), moment % 3 == 0)
        yield [(one, other) for one, other in zip(*looks, strict=True) if one != other]


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=[pytest.mark.slow] * (n % 4 > 0)) for n in range(len(SOURCES))]
)
def test_secret_changes_look_like_none(number):
    found = list(leaks(twins_of(number)))
    assert found
    assert next(filter(None, found), None) is None


def test_the_twins_differ_in_every_kind_of_secret_change():
    changes = Counter()
    for number in range(6):
        twins = twins_of(number)
        assert any(original != twin for original, twin in list(twins.pairs()))
        changes += twins.changes
    assert set(changes) == {"reserves", "hidden units", "removals", "returns"}
