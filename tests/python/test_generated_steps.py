"""The generator of format 2 writes everything that the format has, and all of it can be played."""

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps
import procedures

TURNS = "who first per_turn count total finished"
KEYS = {
    "roll_off": "winner loser dice by add",
    "choose": "who edge roles option choice",
    "roll_option": "option",
    "roll_each": "who units dice rolls",
    "orders": "who reveal",
    "place": f"{TURNS} optional units sequence where modes when",
    "move": f"{TURNS} units where up_to when",
    "card_rounds": "suit_order same_suit_first jokers spend unspent guard_range modes where",
    "card_objectives": "card_length cards",
}
AIMED = {"inside", "outside", "touching", "within", "wholly_within", "beyond", "unseen_by"}
CLAUSES = AIMED | {"screened", "tagged", "mode", "turn", "any", "all"}
TARGETS = {"centre", "mid line", "edges", "west edge", "zone", "half", "edge", "left edge", "group"}
TARGETS |= {"right edge", "own zone", "enemy zone", "own half", "own edge", "enemy edge", "Square"}
TARGETS |= {"own Camp", "enemy unit", "enemy unit and not scout", "objective", "terrain", "woods"}


def clauses_in(where):
    for key, value in where.items():
        yield key, value
        for part in value if key in ("any", "all") else []:
            yield from clauses_in(part)


@pytest.fixture(scope="module")
def trees():
    return [seed.tree() for seed in generated_steps.seeds(200)]


@pytest.fixture(scope="module")
def steps(trees):
    return [step for tree in trees for step in tree["steps"]]


def test_every_step_is_written_with_every_key(steps):
    for do, keys in KEYS.items():
        written = {key for step in steps if step["do"] == do for key in step}
        assert written == {"do", "name", "text", *keys.split()}, do


def test_every_kind_of_turn_count_and_mode_is_written(steps):
    def values(key):
        return {str(step[key]) for step in steps if key in step}

    assert values("per_turn") == {"2", "group", "unit or group", "1/3", "all"}
    assert values("count") == {"2", "d3", "1/2", "all", "all but 1"}
    assert values("total") == {"3", "d3+2"}
    assert values("up_to") > {"move", "6"}
    modes = {mode for step in steps for mode in step.get("modes", {})}
    assert modes == {"open", "hidden", "blind", "dug_in"}


def test_every_clause_and_kind_of_target_is_written(steps):
    clauses = [clause for step in steps for clause in clauses_in(step.get("where", {}))]
    assert {key for key, _ in clauses} == CLAUSES
    named = [value for key, value in clauses if key in AIMED]
    assert {name for of in named for name in ([of] if isinstance(of, str) else of)} >= TARGETS


def test_everything_that_can_depend_on_an_option_or_a_role_does_somewhere(trees, steps):
    for things in (
        steps,
        [area for tree in trees for area in tree["areas"]],
        [feature for tree in trees for feature in tree["terrain"]],
        [marker for tree in trees for marker in tree["objectives"]["markers"]],
        [unit for tree in trees for side in tree["sides"] for unit in side["units"]],
    ):
        assert {key for thing in things for key in thing.get("when", {})} >= {"hour", "defender"}


def test_games_take_every_action_and_mode_and_edge_and_are_told_of_every_step():
    events, taken = [], []
    for seed in generated_steps.seeds(24):
        game, actions = generated.played(seed, seed.number, turns=0)
        events += game.events(eb.UMPIRE)
        taken += actions
    assert {action["do"] for action in taken} == {
        *("choose", "choose_edge", "orders", "place", "move", "done", "set_aside"),
        "place_objective",
    }
    assert any(action.get("whole") for action in taken)
    assert {e["step"].split()[0] for e in events if "step" in e} == set(KEYS)
    assert {e.get("mode") for e in events} == {None, "open", "hidden", "blind", "dug_in"}
    assert {e["edges"]["Red"] for e in events if "edges" in e} == {"south", "north", "west", "east"}
    assert {e["event"] for e in events} >= {"tag", "count", "option", "roles", "reserves", "reveal"}


def test_games_with_armies_use_every_ability():
    played = [generated.played(seed, seed.number, turns=3) for seed in generated_armies.seeds(4)]
    events = [event for game, _ in played for event in game.events(eb.UMPIRE)]
    given = {key for _, taken in played for action in taken for key in action if action[key]}
    assert given >= {"ways", "notes", "join", "embark", "piece", "models"}
    assert {event["event"] for event in events} >= {
        *("lay", "reveal_piece", "remove_piece", "tag_piece", "remove_models", "held", "note"),
    }


@pytest.mark.parametrize(("unspent", "cost"), [("lost", 17), ("banked", 30)])
def test_a_load_dearer_than_any_card_can_still_be_paid_for(unspent, cost):
    chief = procedures.unit("Chief", commander=True, cost=0)
    lorry = procedures.unit("Lorry", cost=15, carries={"models": 1})
    red = [chief, lorry, procedures.unit("Guard", cost=15)]
    steps = [{"do": "orders"}, {"do": "card_rounds", "unspent": unspent}]
    tree = procedures.tree(*steps, red=red, blue=[chief], reds={"fortunate": True})
    game = eb.Game(eb.load(tree), seed=1)
    game.orders("Red", embark={"Guard": "Lorry"})
    game.autoplay(bot="random", turns=0)
    events = game.events(eb.UMPIRE)
    placed = next(index for index, event in enumerate(events) if event.get("unit") == "Lorry")
    budgets = [event["budget"]["Red"] for event in events[:placed] if event["event"] == "round"]
    assert max(budgets[:-1]) < cost <= budgets[-1]


@pytest.mark.parametrize("bot", ["random", "planner"])
@pytest.mark.parametrize("seed", [*generated_steps.seeds(24), *generated_armies.seeds(8)], ids=str)
def test_a_bot_plays_any_steps_into_the_battle_and_leaves_no_unit_waiting(seed, bot):
    game = eb.Game(generated.load(seed), seed=1)
    game.autoplay(bot=bot, turns=2)
    view = game.view(eb.UMPIRE)
    assert (view["phase"], view["turn"]) == ("battle", 2)
    assert "unplaced" not in {unit["status"] for unit in view["units"]}
    assert eb.Game.restore(game.save()).events(eb.UMPIRE) == game.events(eb.UMPIRE)


@pytest.mark.parametrize("seed", [*generated_steps.seeds(12), *generated_armies.seeds(4)], ids=str)
def test_a_studys_row_is_that_of_the_game_that_it_reopens(seed):
    study = eb.simulate(generated.load(seed), runs=3, seed=3, bot="random")
    for row in study.to_frame().to_dict("records"):
        game, side = study.game(row["run"]), row["side"]
        view, events = game.view(eb.UMPIRE), game.events(eb.UMPIRE)
        defended = [one["value"] for one in view["objectives"] if one["defender"] == side]
        cards = [e for e in events if e.get("purpose") == "placement" and e["side"] == side]
        assert (row["objective_value"], row["rounds"]) == (sum(defended), len(cards))


def test_the_scenario_that_the_tests_in_c_share_has_every_step_and_clause(root):
    steps = eb.load(root / "tests/every_step.json").to_dict()["steps"]
    assert {step["do"] for step in steps} == {*KEYS, "lay"}
    assert {key for step in steps for key, _ in clauses_in(step.get("where", {}))} == CLAUSES
