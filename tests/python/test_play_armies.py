"""The command and the briefing, on the scenario that the manual quotes for ways and armies."""

import json
import tomllib

import pytest

import embattle as eb
from embattle._console import asking, reading, reports
from embattle._umpire import Umpire
from manual_pages import run_all, typed_on
from places import ROOT

TEXT = (ROOT / "docs/examples/landing.toml").read_text(encoding="utf-8")
LAYING = ["lay copse 10 24", "copse 60 24", "fox 20 42", "lay foxholes 50 42"]
ORDERS = [
    "orders Garrison 3 by det note star",
    "Path by para, Colonel joins First 1, First 2 in Lorry",
]
PLACING = ["First 1 50 6", "First 1 10 6", "Garrison 1 30 42", "Lorry 40 6", "Garrison 2 64 42"]


@pytest.fixture
def landing(tmp_path):
    (tmp_path / "landing.toml").write_text(TEXT)
    return eb.load(tomllib.loads(TEXT))


@pytest.fixture
def play(command, landing, tmp_path):
    def typed(*lines):
        said = command("play", "landing.toml", "--seed", 1, input="\n".join(lines) + "\n").stdout
        return said, eb.Game.restore(tmp_path / "landing.save.json")

    return typed


def test_two_people_lay_order_place_and_fight(play, tmp_path):
    row = ", ".join(f"{36 + n} 9" for n in range(8))
    battle = ["next", f"place First 2 models {row}", "remove First 2 models 2 3 4", "look First 2"]
    said, game = play(
        *LAYING, *ORDERS, *PLACING, "pass", "look", *battle,
        "spot 50 42 within 1", "remove foxholes 1", "briefing ben",
    )  # fmt: skip
    for words in (
        "Blue to lay a piece.",
        "May come by detour (at most 1 unit)",
        "Colonel may join First 1",
        "Units of Ada: First 1 (9 models, led by Colonel).",
        "Colonel: with First 1",
        "carrying First 2",
        "Its list: Garrison 1, Garrison 2, Garrison 3",
        "To get First 2 out of a transport",
        "5 models, out of coherency, played by Ada",
        "Model 2: (41, 9)",
    ):
        assert words in said
    view = game.view(eb.UMPIRE)
    assert {group["name"]: (group["way"], group.get("note")) for group in view["groups"]} == {
        "Pathfinders": ("parachute", None),
        "Garrison 3": ("detour", "starboard"),
    }
    # What Blue saw first, and so called "foxholes 1", was the second that Red laid.
    assert [one["at"] for one in view["pieces"] if one["kind"] == "works"] == [[20, 42]]
    assert "briefing for Ben of Blue" in (tmp_path / "landing-Blue-Ben.html").read_text()


@pytest.mark.parametrize("bot", ["planner", "random"])
def test_every_hint_can_be_typed(landing, bot):
    umpire = Umpire(eb.Game(landing, seed=3), bot, None)
    while not (seat := umpire.viewpoint(eb.PUBLIC)).in_battle:
        assert list(asking.question(seat))
        hint = umpire.hint(seat.side)
        word, _, rest = reading.written(hint).partition(" ")
        action = reading.read(seat, word, rest)
        for key in ("ways", "notes", "join", "embark", "models", "piece"):
            assert action.get(key) == hint.get(key)
        umpire.take(seat, action)
    assert "  copse 1: " in "\n".join(reports.look(seat))


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("Path by zeppelin", 'way "zeppelin"'),
        ("Path by para, Path by det", "given both parachute and detour"),
        ("Path by det note aft", 'note "aft"'),
        ("Colonel joins First", "Say which unit: First 1 or First 2"),
    ],
)
def test_orders_that_cannot_be_read_say_why(landing, typed, complaint):
    umpire = Umpire(eb.Game(landing, seed=1), "planner", None)
    while (seat := umpire.viewpoint("Blue")).asked == "lay":
        umpire.take(seat, {**umpire.hint(seat.side), "side": seat.side})
    with pytest.raises(eb.InputError, match=complaint):
        reading.read(seat, "orders", typed)


def test_a_player_gets_his_own_text_and_the_enemy_none(landing):
    game = eb.Game(landing, seed=1)
    game.autoplay()
    text = "Keep the landing ground clear."
    assert text in game.html("Blue")
    assert text in game.html(eb.UMPIRE, player="ben")
    assert text not in game.html("Blue", player="Ada") + game.html("Red")
    assert game.html(eb.UMPIRE, player="Ada") == game.html("Blue", player="Ada")
    assert "Blue: army list" in game.html("Red")
    [ada] = landing.explain(player="Ada").sides["Blue"].players
    assert (ada.commander, ada.units) == ("Colonel", ("First 1", "First 2", "Colonel"))
    with pytest.raises(eb.InputError, match="knows of no players"):
        landing.explain("Red", player="Ada")


def test_the_pages_commands_run(command, landing, tmp_path):
    run_all(typed_on(ROOT / "docs/ways.md") + typed_on(ROOT / "docs/armies.md"), command)
    assert "The units of Ada" in (tmp_path / "ada.html").read_text()


def test_odds_take_a_way(command, landing):
    asked = ("odds", "landing.toml", "--side", "Blue", "--way")
    odds = json.loads(command(*asked, "Pathfinders=parachute", "--json").stdout)
    by_turn = odds["sides"]["Blue"]["groups"]["Pathfinders"]["by_turn"]
    assert by_turn[:3] == pytest.approx([0, 1 / 2, 1 - 1 / 2 / 6])
    assert "two names" in command(*asked, "Pathfinders", status=2).stderr


@pytest.mark.parametrize("cell", ["5", "5.0"])
def test_a_list_gives_its_models_to_format_2_alone(tmp_path, cell):
    (tmp_path / "army.csv").write_text(f"Unit,Type,Models,Base\nScouts,company,{cell},25mm\n")
    sides = "".join(f'[[sides]]\nname = "{name}"\nunits = "army.csv"\n' for name in "AB")
    for form, models in ((1, None), (2, 5)):
        path = tmp_path / f"{form}.toml"
        path.write_text(f"format = {form}\ntable = {{ width = 72, depth = 48 }}\n{sides}")
        assert eb.load(path).to_dict()["sides"][0]["units"][0].get("models") == models


def test_real_dice_are_asked_for_pieces_and_ways(landing):
    rolling = {"do": "roll_each", "pieces": "foxholes", "rolls": {"1": "flooded"}}
    changed = landing.replace({"steps.0": rolling, "ways.parachute.must": True})
    umpire = Umpire(eb.Game(changed, chance="manual"), "planner", None)
    asked = []
    while umpire.game.view(eb.PUBLIC)["turn"] < 2 or umpire.viewpoint(eb.PUBLIC).asked == "roll":
        seat = umpire.viewpoint(eb.PUBLIC)
        if seat.asked == "roll":
            asked.append(next(asking.question(seat)))
            umpire.take(seat, reading.read(seat, "roll", "1"))
        elif seat.in_battle:
            umpire.game.next_turn()
        else:
            umpire.play_for(seat.side)
    assert asked == [
        "Red to roll d6 in secret for foxholes 1.",
        "Red to roll d6 in secret for foxholes 2.",
        "Blue to roll d6 for Pathfinders to arrive.",
    ]


def test_a_guard_may_be_either_sides():
    steps = eb.load("crossroads").as_steps()
    changes = {"steps.card_objectives.guard": "either", "steps.card_objectives.line": "centre"}
    umpire = Umpire(eb.Game(steps.replace(changes), seed=1), "planner", None)
    while "guard" not in (seat := umpire.viewpoint(eb.PUBLIC)).prompt.get("sites", []):
        umpire.take(seat, {**umpire.hint(seat.side), "side": seat.side})
    asked = "\n".join(asking.question(seat))
    assert "guard SIDE" in asked
    assert "mid line" not in asked
    whose = seat.prompt["guards"][-1]
    umpire.take(seat, reading.read(seat, "objective", f"guard of {whose[:3]}"))
    view = umpire.game.view(eb.UMPIRE)
    [commander] = [unit for unit in view["units"] if unit["commander"] and unit["side"] == whose]
    assert [one["at"] for one in view["objectives"] if one["site"] == "guard"] == [commander["at"]]


def test_orders_that_name_no_way_are_told_which_there_are(command):
    lines = "attacker\norders Ironclads\nhelp orders\n"
    said = command("play", "hammer-and-anvil", "--side", "Blue", "--seed", 1, input=lines).stdout
    assert "Say how it comes: Ironclads by deep strike or Ironclads by strategic reserves." in said
    assert "LEADER joins UNIT, UNIT in TRANSPORT" in said
