"""The bot that searches: its settings, its legality, its secrecy, and that the search pays."""

import json
import math
import re

import numpy as np
import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps
import procedures
from tabletop import autoplayed
from twins import Twins, answer
from twins_armies import ArmyTwins
from twins_steps import StepTwins

CROSSROADS = eb.load("crossroads")
HASTY = eb.tactician(effort=60)
FUSSY = eb.tactician(effort=60, in_cover=1, exposed=-1, reserves_lost=-1)
PLACE = {"do": "place", "first": "Red"}


def played(scenario, bot, seed=1, turns=0):
    return autoplayed(scenario, seed, bot=bot, turns=turns)


def history(*arguments, **options):
    return played(*arguments, **options).events(eb.UMPIRE)


def small(*steps, markers=(), **keys):
    objectives = {"markers": [{"name": f"M{n}", "at": at} for n, at in enumerate(markers)]}
    return eb.load(procedures.tree(*steps, objectives=objectives, **keys))


def reds(game):
    return [unit for unit in game.view(eb.UMPIRE)["units"] if unit["side"] == "Red"]


def against_the_planner(bot):
    return {"Red": bot, "Blue": "planner"}


def test_settings_are_written_after_the_name():
    assert eb.tactician() == "tactician"
    assert eb.tactician(effort=np.int64(9), exposed=-1) == "tactician:effort=9,exposed=-1.0"
    assert eb.tactician(in_cover=np.float32(0.5)) == "tactician:in_cover=0.5"
    loosely = "Tactician: In_Cover = 1e0, effort=60,exposed=-1,reserves_lost=-1.0"
    assert history(CROSSROADS, loosely) == history(CROSSROADS, FUSSY) != history(CROSSROADS, HASTY)


def test_only_the_proportions_of_the_weights_matter():
    doubled = eb.tactician(effort=60, objective_control=2, in_cover=2, exposed=-2, reserves_lost=-2)
    assert history(CROSSROADS, doubled) == history(CROSSROADS, FUSSY)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("tactitian:effort=3", 'unknown bot "tactitian"; did you mean "tactician"?'),
        ("planner:effort=3", 'the bot "planner" has no settings'),
        ("tactician:", 'written like effort=200, not ""'),
        ("tactician:200", 'written like effort=200, not "200"'),
        ("tactician:effort=3,", 'written like effort=200, not ""'),
        ("tactician:efort=3", 'did you mean "effort"?'),
        ("tactician:effort=3,EFFORT=4", "effort is given twice"),
        *((f"tactician:effort={n}", "a whole number from 0") for n in ("", -1, 1.5, 10**6 + 1)),
        *((f"tactician:exposed={w}", "such as 0.5") for w in ("", "nan", "1e999", "true", '"1"')),
        ("tactician:in_cover=0,5", 'not "5"'),
        ("tactician:objective_control=0", "a weight other than 0"),
    ],
)
def test_bad_settings_are_refused_before_anything_is_played(bot, words):
    game = eb.Game(CROSSROADS, seed=1)
    for use in (
        lambda: game.suggest("Crown", bot=bot),
        lambda: game.autoplay(bot={"Crown": "planner", "Rebels": bot}),
        lambda: eb.simulate(CROSSROADS, runs=1, bot=bot),
    ):
        with pytest.raises(eb.InputError, match=re.escape(words)):
            use()
    assert game.save() == eb.Game(CROSSROADS, seed=1).save()


@pytest.mark.parametrize("wrong", [{"effort": 1.5}, {"effort": -1}, {"in_cover": "1"}], ids=str)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(eb.InputError, match=next(iter(wrong))):
        eb.tactician(**wrong)


def test_the_command_takes_settings_for_one_side_or_both(command):
    def control(*bots):
        options = [word for bot in bots for word in ("--bot", bot)]
        arguments = ["crossroads", "--runs", 2, "--seed", 1, "--figure", "objective_control"]
        summary = json.loads(command("simulate", *arguments, "--json", *options).stdout)["summary"]
        return [row["mean"] for row in summary if row["figure"] == "objective_control"]

    def expected(**bot):
        study = eb.simulate(CROSSROADS, runs=2, seed=1, bot=bot, figures="objective_control")
        return study.summary().loc["objective_control", "mean"].tolist()

    assert control(f"crown={FUSSY}", HASTY) == expected(Crown=FUSSY, Rebels=HASTY)
    wrong = command("simulate", "crossroads", "--bot", f"Crow={HASTY}", status=1)
    assert 'unknown side "Crow"' in wrong.stderr


@pytest.mark.parametrize("effort", [0, 1])
def test_with_no_effort_to_spend_it_is_the_planner(effort):
    assert history(CROSSROADS, eb.tactician(effort=effort)) == history(CROSSROADS, "planner")


def test_a_run_is_the_same_on_any_thread_and_as_a_game():
    options = {"runs": 4, "seed": 3, "bot": HASTY, "figures": "objective_control"}
    one, three = (eb.simulate(CROSSROADS, threads=threads, **options) for threads in (1, 3))
    assert one.to_frame().equals(three.to_frame())
    control = one.game(3).figures("objective_control")["objective_control"]
    assert list(control.values()) == one.to_frame()["objective_control"].tolist()[-2:]


@pytest.mark.parametrize(
    "source",
    [*eb.examples(), *range(6), *generated_steps.seeds(10), *generated_armies.seeds(8)],
    ids=str,
)
def test_each_of_its_actions_passes_the_rules(source):
    game = eb.Game(generated.load(source), seed=2)
    bots = dict(zip(game.scenario.sides, (HASTY, FUSSY), strict=True))
    while game.view(eb.PUBLIC)["phase"] == "setup":
        side = game.prompts(eb.UMPIRE)[0]["side"]
        game.apply(side, game.suggest(side, bot=bots[side]))
    game.autoplay(bot=bots, turns=1)
    assert "unplaced" not in {unit["status"] for unit in game.view(eb.UMPIRE)["units"]}


def test_it_searches_on_with_real_cards_and_dice():
    game = eb.Game(CROSSROADS, chance="manual")
    cards = iter(
        card for card in generated.CARDS if card not in CROSSROADS.to_dict()["deck"]["drawn"]
    )
    searched = 0
    while prompts := game.prompts(eb.UMPIRE):
        side = prompts[0]["side"]
        if prompts[0]["do"] == ["card"]:
            game.apply(eb.UMPIRE, {"do": "card", "card": next(cards)})
        else:
            action = game.suggest(side, bot=HASTY)
            searched += action != game.suggest(side)
            game.apply(side, action)
    assert searched
    assert len(game.view(eb.PUBLIC)["objectives"]) == 5


def test_a_unit_with_no_room_is_named_as_by_the_planner():
    tight = {"do": "place", "where": {"inside": "pen"}}
    scenario = small(tight, areas=[{"name": "pen", "rect": [0, 0, 3, 1.5]}], red=2, blue=2)
    with pytest.raises(eb.RuleError) as raised:
        played(scenario, HASTY)
    assert raised.value.reason == "no_room"


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        *((Twins, seed) for seed in range(4)),
        *((StepTwins, seed) for seed in generated_steps.seeds(4)),
        *((ArmyTwins, seed) for seed in generated_armies.seeds(2)),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)),
)
def test_twin_games_get_the_same_suggestions(kind, seed):
    searched = 0
    for viewer in generated.SIDES:
        for saves in kind(seed, viewer).pairs():
            games = [eb.Game.restore(save) for save in saves]
            if games[0].view(viewer)["phase"] == "setup" and games[0].prompts(viewer):
                first, second = (answer(game.suggest, viewer, bot=FUSSY) for game in games)
                assert first == second
                searched += first != answer(games[0].suggest, viewer)
    assert searched


def test_it_takes_the_edge_whose_zone_has_the_objective():
    """Four hills draw the planner to the other."""
    hills = [{"kind": "hill", "circle": [x, 6, 3]} for x in (8, 22, 38, 52)]
    choose = {"do": "choose", "who": "Red", "edge": True}
    game = eb.Game(small(choose, PLACE, markers=[[30, 34]], terrain=hills * 2), seed=1)
    for seed in range(3):
        assert game.suggest("Red", seed=seed)["edge"] == "south"
        assert game.suggest("Red", bot="tactician", seed=seed)["edge"] == "north"


def test_it_takes_the_role_that_may_deploy_farther_forward():
    steps = [
        {"do": "choose", "who": "Red", "roles": ["rear", "van"]},
        {"do": "place", "who": "van", "where": {"inside": "own half"}},
        {"do": "place", "who": "rear", "where": {"wholly_within": {"own edge": 3}}},
    ]
    game = eb.Game(small(*steps), seed=1)
    assert {game.suggest("Red", seed=seed)["choice"] for seed in range(8)} == {"rear", "van"}
    assert {game.suggest("Red", bot=HASTY, seed=seed)["choice"] for seed in range(8)} == {"van"}


def test_it_holds_back_nothing_that_would_come_too_late():
    ways = {"long march": {"units": "marcher", "turn": 9}}
    red = [procedures.unit("R1", "marcher"), procedures.unit("R2"), procedures.unit("R3")]
    game = eb.Game(small({"do": "orders", "who": "Red"}, PLACE, red=red, ways=ways), seed=1)
    assert game.suggest("Red")["ways"] == {"R1": "long march"}
    assert not game.suggest("Red", bot=HASTY).get("ways")


def test_it_goes_for_an_objective_or_shuns_it_as_its_weight_says():
    scenario = small(PLACE, markers=[[54, 20]])

    def mean_distance(bot):
        games = [played(scenario, against_the_planner(bot), seed) for seed in range(3)]
        return np.mean([math.dist(unit["at"], [54, 20]) for game in games for unit in reds(game)])

    keen, usual, shy = map(mean_distance, [HASTY, "planner", eb.tactician(objective_control=-1)])
    assert keen + 3 < usual < shy - 3


def test_it_puts_horse_in_a_wood_if_cover_is_what_counts():
    horse = [procedures.unit(f"R{n}", **{"class": "cavalry"}) for n in (1, 2)]
    scenario = small(PLACE, red=horse, terrain=[{"kind": "woods", "rect": [2, 1, 14, 9]}])

    def in_the_wood(bot):
        units = reds(played(scenario, against_the_planner(bot)))
        return [2 < unit["at"][0] < 14 and unit["at"][1] < 9 for unit in units]

    assert in_the_wood("planner") == in_the_wood("tactician") == [False, False]
    assert in_the_wood(eb.tactician(objective_control=0, in_cover=1)) == [True, True]
