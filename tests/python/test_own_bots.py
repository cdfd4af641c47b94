"""A bot of your own gets a seat, and plays wherever ours do."""

import functools
import pickle
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps
from twins import Twins, answer
from twins_armies import ArmyTwins
from twins_steps import StepTwins


def as_the_planner(seat):
    return seat.suggest("planner")


def at_random(seat):
    return random.Random(seat.seed).choice(seat.sample(3))


class Counting:
    def __init__(self):
        self.asked = 0

    def act(self, seat):
        self.asked += 1
        return seat.suggest("random", seed=self.asked)


def mission(**keys):
    def army(name):
        units = [{"name": "Foot", "type": "company", "count": 4}]
        return {"name": name, "units": units, "reserves": {"hold_more": True, "turn": 1}}

    return eb.load(
        {
            "format": 2,
            "table": {"width": 48, "depth": 48},
            "sides": [army("Red"), army("Blue")],
            "steps": [{"do": "orders"}, {"do": "place"}],
        }
        | keys
    )


def crowded():
    units = [{"name": "Foot", "type": "battalion", "count": 9}]
    sides = [{"name": name, "units": units} for name in ("Red", "Blue")]
    return mission(sides=sides, table={"width": 9, "depth": 48}, deployment={"depth": 3})


def assert_the_same(one, other):
    pd.testing.assert_frame_equal(one.to_frame(), other.to_frame(), check_exact=True)
    pd.testing.assert_frame_equal(one.summary(), other.summary(), check_exact=True)
    assert np.array_equal(one._heat, other._heat)


def where_all_stand(game):
    units = game.view(eb.UMPIRE)["units"]
    return {"north": sum(unit["at"][1] for unit in units if "at" in unit)}


@pytest.mark.parametrize("name", [*eb.examples(), *eb.missions()])
def test_a_bot_that_only_asks_the_planner_gives_the_planners_own_study(name):
    options = {"runs": 3, "seed": 5, "figures": "all", "turns": 3, "measure": where_all_stand}
    scenario = eb.load(name)
    ours = eb.simulate(scenario, **options)
    assert_the_same(eb.simulate(scenario, bot=as_the_planner, **options), ours)
    for first, second in (scenario.sides, scenario.sides[::-1]):
        mixed = eb.simulate(scenario, bot={first: as_the_planner, second: "planner"}, **options)
        assert_the_same(mixed, ours)
    assert mixed.game(2).save() == ours.game(2).save()


def test_a_table_with_no_room_is_an_outcome_as_it_is_for_our_bots():
    study = eb.simulate(crowded(), bot=as_the_planner, runs=2, seed=1)
    assert study.outcomes["no_room"] == 2
    assert study.game(0).view(eb.PUBLIC)["phase"] == "setup"
    with pytest.raises(eb.RuleError, match="Foot"):
        eb.Game(crowded()).autoplay(bot=as_the_planner)


def test_no_room_in_some_other_game_is_the_bots_own_fault():
    def careless(seat):
        eb.Game(crowded()).autoplay()

    with pytest.raises(eb.RuleError) as caught:
        eb.simulate(mission(), bot=careless, runs=1)
    assert "Red's bot careless" in caught.value.__notes__[0]


@pytest.mark.parametrize(
    "pool", [ThreadPoolExecutor, pytest.param(ProcessPoolExecutor, marks=pytest.mark.slow)]
)
def test_an_executor_changes_nothing(pool):
    options = {"runs": 70, "seed": 2, "bot": {"Red": at_random, "Blue": Counting}}
    options |= {"figures": ["objective_control"], "measure": where_all_stand}
    with pool(2) as executor:
        shared = eb.simulate(mission(), executor=executor, **options)
    assert_the_same(shared, eb.simulate(mission(), **options))
    assert pickle.loads(pickle.dumps(shared)).game(69).save() == shared.game(69).save()


@pytest.mark.slow
def test_a_bot_that_cannot_go_to_another_process_is_explained():
    with ProcessPoolExecutor(1) as executor, pytest.raises(Exception, match="top of a module"):
        eb.simulate(mission(), bot=lambda seat: seat.suggest(), runs=1, executor=executor)


def test_a_short_study_is_shared_among_workers_whatever_columns_each_run_has():
    class Watched(ThreadPoolExecutor):
        jobs = 0

        def submit(self, *job):
            self.jobs += 1
            return super().submit(*job)

    def late(game):
        return {"late": {"Red": game.run}} if game.run > 20 else {"early": 1}

    options = {"runs": 40, "seed": 2, "bot": as_the_planner, "measure": late}
    with Watched(2) as executor:
        shared = eb.simulate(mission(), executor=executor, **options)
    alone = eb.simulate(mission(), **options)
    assert executor.jobs == 3
    assert_the_same(shared, alone)
    assert str(shared) == str(alone)


def test_an_object_is_kept_from_game_to_game_and_a_class_is_made_anew():
    counting = Counting()
    eb.simulate(mission(), bot={"Red": counting, "Blue": "random"}, runs=1, seed=1)
    once = counting.asked
    eb.simulate(mission(), bot={"Red": counting, "Blue": "random"}, runs=1, seed=1)
    assert counting.asked > once > 0
    first, second = (eb.Game(mission(), seed=1) for _ in range(2))
    first.autoplay(bot=Counting)
    second.autoplay(bot={"Red": Counting(), "Blue": functools.partial(Counting().act)})
    assert first.save() == second.save()


def test_one_side_alone_is_played_until_the_game_waits_on_the_other():
    game = eb.Game(mission(), seed=1)
    game.autoplay(bot=as_the_planner, side="Blue")
    assert [(p["side"], p["do"]) for p in game.prompts(eb.UMPIRE)] == [("Red", ["orders"])]


def test_it_stops_for_a_real_card():
    game = eb.Game(eb.load("crossroads"), chance="manual")
    game.autoplay(bot=as_the_planner, turns=2)
    assert game.prompts(eb.UMPIRE)[0]["do"] == ["card"]


def test_a_bot_may_leave_its_reserves_waiting():
    def idle(seat):
        return seat.suggest() if seat.view()["phase"] == "setup" else None

    game = eb.Game(mission(), seed=1)
    game.autoplay(bot=idle, orders={"Red": {"reserves": ["Foot 2"]}}, turns=2)
    assert game.view("Red")["turn"] == 2
    assert game.waiting("Red") == {"Red": {"Foot 2": ["Foot 2"]}}


@pytest.mark.parametrize(
    ("action", "kind", "words"),
    [
        (None, eb.InputError, "Red's bot wrong was asked to orders, and returned None"),
        ("done", eb.InputError, "returned 'done' instead of an action"),
        ({"do": "ordrs"}, eb.InputError, "which is no action: .*orders"),
        ({"do": "orders", "reserves": {1}}, eb.InputError, "Red's bot wrong gave"),
        ({"do": "done"}, eb.RuleError, "Red's bot wrong gave {'do': 'done'}, which is illegal"),
        ({"do": "orders", "side": "Blue"}, eb.RuleError, "which is illegal"),
        ({"do": "next_turn"}, eb.RuleError, "which is illegal"),
    ],
)
def test_a_wrong_answer_names_the_bot_the_answer_and_the_game(action, kind, words):
    def wrong(seat):
        return action

    with pytest.raises(kind, match=words) as caught:
        eb.simulate(mission(), bot=wrong, runs=3, seed=8)
    assert "seed=8, run=0" in str(caught.value) + "".join(getattr(caught.value, "__notes__", []))


def test_a_bots_own_exception_comes_through_with_a_note():
    with pytest.raises(ZeroDivisionError) as caught:
        eb.simulate(mission(), bot={"Red": "planner", "Blue": lambda seat: 1 / 0}, seed=4)
    assert caught.value.__notes__ == [
        "This was in Blue's bot <lambda>, in the game with seed=4, run=0."
    ]


@pytest.mark.parametrize("bot", [3, None, ["planner"], object(), object, {"Red": 3}])
def test_what_is_no_bot_is_refused(bot):
    with pytest.raises(eb.InputError, match="bot: expected a name, a function of a seat"):
        eb.Game(mission()).autoplay(bot=bot)


def test_a_comparison_may_vary_the_bot():
    scenario = mission()
    variants = {
        "planner": scenario,
        "the same": eb.Variant(scenario, bot={"Red": as_the_planner}),
        "random": eb.Variant(scenario, bot="random"),
    }
    compared = eb.compare(variants, runs=20, seed=3, measure=where_all_stand)
    change = compared.summary().sort_index().loc["north", "Red"]
    assert change.loc["the same", ["difference_low", "difference_high"]].tolist() == [0, 0]
    alone = eb.simulate(scenario, bot="random", runs=20, seed=3, measure=where_all_stand)
    assert_the_same(compared.studies["random"], alone)


def test_a_sweep_may_vary_bots_and_fixed_orders_with_the_scenario():
    def held(game):
        groups = game.view(eb.UMPIRE)["groups"]
        return {"held": sum(group["side"] == "Blue" for group in groups)}

    grid = {
        "bot.Red": ["random", at_random, lambda seat: seat.suggest()],
        "orders.Blue": [{"reserves": []}, {"reserves": ["Foot 1", "Foot 3"]}],
        "table.width": [60],
    }
    frame = eb.sweep(mission(), grid, runs=4, seed=1, bot="random", measure=held).to_frame()
    assert frame["variant"][0] == "bot.Red=random, orders.Blue={'reserves': []}, width=60"
    assert list(frame["bot.Red"].unique()) == ["random", "at_random", "#3"]
    assert frame.groupby("orders.Blue", sort=False)["held"].unique().map(list).tolist() == [
        [0],
        [2],
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"orders": {"reserves": []}}, "each side's orders under its name"),
        ({"orders": {"Rde": {}}}, "Red"),
        ({"orders": {"Red": {"do": "done"}}}, "only an action that does orders"),
        ({"orders": {"Red": {"reserves": ["Fot 1"]}}}, "Red's fixed orders gave .*Foot 1"),
        ({"orders": {"Red": {}}, "side": "Blue"}, "no bot is playing it"),
    ],
)
def test_wrong_fixed_orders_are_refused(options, words):
    with pytest.raises(eb.Error, match=words):
        eb.Game(mission()).autoplay(**options)


def test_fixed_orders_that_are_never_asked_for_are_refused():
    with pytest.raises(eb.InputError, match="Crown was not asked for orders"):
        eb.simulate(eb.load("crossroads"), orders={"Crown": {"reserves": []}}, runs=1)


@pytest.mark.parametrize(
    "source", [0, 1, *generated_steps.seeds(2), *generated_armies.seeds(2)], ids=str
)
def test_a_seat_answers_as_its_game_does_and_samples_only_legal_actions(source):
    game = eb.Game(generated.load(source), seed=2)
    for moment, action in enumerate(generated.actions(game, 2, turns=2)):
        for side in game.scenario.sides:
            seat, prompts = eb.Seat(game, side, seed=moment), game.prompts(side)
            assert (seat.view(), seat.prompts()) == (game.view(side), prompts)
            assert seat.check(action) == game.check(side, action)
            hint = answer(game.suggest, side, seed=moment)
            assert answer(seat.suggest) == answer(eb.Seat(game, side).suggest, seed=moment) == hint
            if "RuleError" in hint:
                continue
            sample = seat.sample(4)
            assert len({str(one) for one in sample}) == len(sample) <= 4
            assert bool(sample) == (hint != "None")
            assert not any(game.check(side, one) for one in sample)
            if prompts and "done" in prompts[0]["do"]:
                assert sample[-1]["do"] == "done"
        game.apply(eb.UMPIRE, action)


def test_a_seat_keeps_its_moment_and_outlines_by_name():
    game = eb.Game(eb.load("crossroads"), seed=7)
    side = game.prompts(eb.UMPIRE)[0]["side"]
    assert len(eb.Seat(game, side).sample(50)) == 2  # the two edges
    game.apply(side, game.suggest(side))
    side, unit = next((p["side"], p["units"][0]) for p in game.prompts(eb.UMPIRE))
    seat = eb.Seat(game, side)
    known = game.outline(side, unit), game.outline(side, unit, facing=30), game.svg(side)
    game.autoplay()
    assert (seat.outline(unit), seat.outline(unit, facing=30), seat.svg()) == known
    assert {seat.side, seat.enemy} == set(game.scenario.sides)
    assert repr(seat) == f"<Seat of {side}, to place>"
    with pytest.raises(eb.RuleError, match=f'did you mean "{unit}"'):
        seat.outline(unit + "x")
    with pytest.raises(eb.RuleError, match="blind"):
        seat.outline(dummy=True)


def test_a_seats_seed_differs_with_the_decision_the_side_and_the_run():
    seeds = []
    eb.simulate(mission(), bot=lambda seat: seeds.append(seat.seed) or seat.suggest(), runs=3)
    assert len(set(seeds)) == len(seeds) > 12


@pytest.mark.parametrize(
    "make",
    [
        lambda: Twins(2, "Red"),
        lambda: StepTwins(generated_steps.Seed(1), "Blue"),
        lambda: ArmyTwins(generated_armies.Seed(1), "Blue"),
    ],
)
def test_twins_have_the_same_seeds_and_samples(make):
    twins, compared = make(), 0
    for saves in twins.pairs():
        seats = [eb.Seat(eb.Game.restore(save), twins.viewer) for save in saves]
        if seats[0].prompts():
            first, second = ((seat.seed, answer(seat.sample, 3)) for seat in seats)
            assert first == second
            compared += 1
    assert compared
