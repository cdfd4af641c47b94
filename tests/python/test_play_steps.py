"""`embattle play` on a scenario with steps of its own."""

import json

import pytest

import embattle as eb
from embattle._console import asking, reading, reports
from embattle._console.completion import completions
from embattle._umpire import Umpire
from places import RIDGE

TO_THE_SCOUTS = [
    *("3 3", "2 5", "att", "south"),
    *("Rifles 1 20 4 whole", "Rifles 2 24 4", "Riders 1 20 30", "Rangers 7 22", "Rangers 7 15"),
    *("Riders 2 30 30", "Militia 1 10 32", "Militia 2 14 30", "Militia 2 14 34", "Mortar 30 2"),
    *("4 4", "2"),
]


@pytest.fixture
def play(command, tmp_path):
    def typed(arguments, *lines):
        said = command("play", RIDGE, *arguments.split(), input="\n".join(lines) + "\n").stdout
        return said, eb.Game.restore(tmp_path / "ridge.save.json")

    return typed


def test_two_people_play_the_mission_with_their_own_dice(play):
    moves = ["Riders 1 20 20", "m rid 1 20 25", "undo", "where", "Riders 2 30 24", "done", "look"]
    said, game = play("--manual", *TO_THE_SCOUTS, *moves)
    for words in (
        "Red to choose a role.\n  Type attacker or defender.",
        "Left in this step: 3.",
        "Add `whole` to place all of Platoon in this turn.",
        "too near the enemy's zone",
        "  The last unit is still coming up.",
        "It must be wholly within 4 in of its own edge.",
        "Roll d6 for the light.",
        "Riders 1 is at 20 30, and may move up to 6 in.",
        "It must end more than 6 in from any enemy unit.",
        "Roles of Blue: defender, quicker, starts",
    ):
        assert words in said
    view = game.view(eb.PUBLIC)
    assert (view["phase"], view["options"]) == ("battle", {"light": "day"})
    at = {unit["name"]: unit["at"] for unit in view["units"]}
    assert (at["Rangers"], at["Riders 1"], at["Riders 2"]) == ([7, 15], [20, 30], [30, 24])


def test_done_anyway_leaves_a_step_that_done_may_not(play):
    said, game = play("--manual", *TO_THE_SCOUTS[:4], "rules", "done", "done anyway")
    assert "a path through the wood" in said
    assert "onto the ridge early" not in said
    log = json.loads(game.save())["log"]
    assert [entry for entry in log if entry["do"] == "done"] == [{"do": "done", "side": "Blue"}]
    assert [prompt["side"] for prompt in game.prompts(eb.UMPIRE)] == ["Red"]


def test_a_solo_game_reaches_the_battle(play):
    _, game = play("--side Red --seed 7", "hint", "auto all")
    assert {unit["status"] for unit in game.view("Red")["units"]} == {"placed"}


VARIANTS = [
    {"options.light.value": "day"},
    {"steps.deploy.modes": {"hidden": "unit"}, "steps.deploy.count": "d3"},
    {"steps.deploy.modes": {"blind": "unit"}, "steps.scouting.units": "unit"}
    | {"options.light.value": "day", "steps.scouting.up_to": None, "steps.deploy.count": None},
    {"steps.roll_option": {"do": "choose", "who": "Red", "option": "light"}}
    | {"steps.8": {"do": "roll_each", "rolls": {"1-6": "late"}}}
    | {"terrain.3": {"kind": "hill", "circle": [9, 9, 2], "when": {"defender": ["Red"]}}}
    | {"terrain.4": {"kind": "road", "line": [[0, 9], [48, 9]], "width": 2}},
]


@pytest.mark.parametrize("changes", VARIANTS, ids=["plain", "hidden", "blinds", "option"])
def test_every_question_is_put_and_every_hint_can_be_completed_and_typed(changes):
    game = eb.Game(eb.load(RIDGE).replace(changes), chance="manual")
    umpire = Umpire(game, "planner", None)
    while not (seat := umpire.viewpoint(eb.PUBLIC)).in_battle:
        question = "\n".join([*asking.question(seat), *reports.look(seat)])
        assert "None" not in question
        if seat.asked == "roll":
            assert ("Roll off" in question) == (seat.prompt["purpose"] == "roll_off")
            game.roll([2, 1][: seat.prompt["count"]])
            continue
        hint = umpire.hint(seat.side)
        word, _, rest = reading.written(hint).partition(" ")
        if name := hint.get("choice") or hint.get("unit") or hint.get("blind"):
            assert name in question
            assert (name, 1) in completions(seat, f"{word} {name[0]}")
        typed = reading.read(seat, word, rest)
        assert {"mode": "open"} | typed == {"mode": "open"} | hint
        umpire.take(seat, typed)
