"""The tutorial's mission at every stage, the reference's examples, and variants of the mission."""

import json
import tomllib

import pytest

import embattle as eb
from manual_pages import blocks, run_all, typed_on
from places import RIDGE, ROOT

TUTORIAL = ROOT / "docs/tutorial.md"
REFERENCE = [ROOT / f"docs/{name}.md" for name in ("steps", "tags", "positions")]


def stages():
    """Each block adds its keys and steps. A step replaces the earlier one of its name."""
    tree = {"steps": []}
    for block in map(tomllib.loads, blocks(TUTORIAL, "toml")):
        names = [step.get("name", "") for step in block["steps"]]
        kept = [step for step in tree["steps"] if step.get("name") not in names]
        tree = tree | block | {"steps": kept + block["steps"]}
        yield tree


def test_every_stage_of_the_tutorial_places_both_armies_and_the_last_is_the_file():
    for tree in stages():
        scenario = eb.load(tree)
        assert scenario.warnings == []
        game = eb.Game(scenario, seed=7)
        game.autoplay()
        assert [unit["status"] for unit in game.view(eb.PUBLIC)["units"]] == ["placed"] * 8
    assert tree == tomllib.loads(RIDGE.read_text())
    assert tree == json.loads(RIDGE.with_suffix(".json").read_text())


@pytest.mark.slow
def test_the_tutorials_commands_run(command, tmp_path):
    (tmp_path / "ridge.toml").write_text(RIDGE.read_text())
    run_all(typed_on(TUTORIAL), command)
    assert eb.load(tmp_path / "ridge.json") == eb.load(RIDGE)


@pytest.mark.filterwarnings("ignore::embattle.ScenarioWarning")
@pytest.mark.parametrize(
    "block", [block for page in REFERENCE for block in blocks(page, "toml")], ids=lambda _: ""
)
def test_the_references_examples_reach_the_battle(block):
    game = eb.Game(eb.load(next(stages()) | tomllib.loads(block)), seed=1)
    game.autoplay()
    assert game.view(eb.PUBLIC)["phase"] == "battle"


def test_bots_run_the_mission_and_a_study_compares_its_variants(command):
    told = json.loads(command("run", RIDGE, "--seed", 7, "--json").stdout)["events"]
    assert {"roll_off", "roles", "option", "place", "move"} <= {event["event"] for event in told}
    variant = "steps.deploy.first=Red; options.light.value=night"
    study = json.loads(command("simulate", RIDGE, "--runs", 20, "--set", variant, "--json").stdout)
    firsts = [row for row in study["summary"] if row["figure"] == "placed_first"]
    assert [(row["side"], row["mean"]) for row in firsts[1::2]] == [("Blue", 0), ("Red", 1)]


def test_a_step_goes_by_its_name_or_else_its_kind_unless_that_is_shared():
    ridge = eb.load(RIDGE)
    changed = ridge.replace({"steps.scouting.up_to": 3, "steps.roll_option.text": "Look up."})
    *_, rolling, scouting = changed.to_dict()["steps"]
    assert (rolling["text"], scouting["up_to"]) == ("Look up.", 3)
    with pytest.raises(eb.InputError, match='several are called "choose"; give the index, 1 or 2'):
        ridge.replace({"steps.choose.who": "Red"})
    assert ridge.replace({"steps.1.who": "Red"}).to_dict()["steps"][1]["who"] == "Red"


def test_an_army_list_needs_only_bases_and_may_give_tags(tmp_path):
    army = tmp_path / "army.csv"
    army.write_text('Unit,Base,Tags\nLancers,40mm,"scout; fast"\nGuns,50mm,\n')
    game = eb.Game(eb.load(RIDGE).replace({"sides.Red.units": army}), seed=1)
    own = [unit for unit in game.view("Red")["units"] if unit["side"] == "Red"]
    assert {unit["name"]: sorted(unit["tags"]) for unit in own} == {
        "Lancers": ["fast", "scout"],
        "Guns": [],
    }
    army.write_text("Unit,Base,Points\nLancers,40mm,5\nGuns,,5\n")
    with pytest.raises(eb.InputError, match=r"gives no type or base for .?Guns"):
        eb.load(RIDGE).replace({"sides.Red.units": army})


def test_format_1_still_passes_over_a_lists_tags(tmp_path):
    army = tmp_path / "army.csv"
    army.write_text("Unit,Type,Tags\nLancers,troop,scout\n")
    scenario = eb.load("portville").replace({"sides.Confederates.units": army})
    assert scenario.to_dict()["sides"][1]["units"] == [{"name": "Lancers", "type": "troop"}]
