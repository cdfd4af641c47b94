"""Scenarios that name other files, or were not saved as UTF-8."""

import json
import shutil
import tomllib
import unicodedata

import pytest

import embattle as eb
from schemas import faults

BATTLE = """\
name = "Königgrätz"
table = { width = 72, depth = 48 }

[[sides]]
name = "Blue"
units = "lists/blue.csv"
reserves = { on_table = 50, arrival = "roads", roads = { file = "roads.md", moves_per_turn = 1 } }

[[sides]]
name = "Red"
units = { file = "lists/red.csv", type = "company", bases = { Khan = "40mm" }, commander = "Khan" }
"""


@pytest.fixture
def battle(tmp_path):
    folder = tmp_path / "battle"
    (folder / "lists").mkdir(parents=True)
    (folder / "lists/blue.csv").write_text("Name,Type,Count\nFoot,battalion,3\nGuns,battery,1")
    (folder / "lists/red.csv").write_text("Name,Points\nKhan,30\nBows,10")
    (folder / "roads.md").write_text("|Town|1-3|4-6|\n|-|-|-|\n|Home|Home|Ford|")
    (folder / "battle.toml").write_text(BATTLE, encoding="utf-8")
    return folder / "battle.toml"


def test_named_files_are_found_beside_the_scenario_and_folded_in(battle):
    scenario = eb.load(battle)
    assert scenario.roads("Blue").odds("Home").by_turn[:2] == pytest.approx([1 / 2, 3 / 4])
    khan = {"name": "Khan", "type": "company", "commander": True, "points": 30}
    assert scenario.to_dict()["sides"][1]["units"][0] == khan | {"base": {"diameter": "40mm"}}
    assert [note.startswith("roads.md: the dice") for note in scenario.notes] == [True]
    save = eb.Game(scenario, seed=1).save()
    shutil.rmtree(battle.parent)
    assert eb.Game.restore(save).scenario == scenario == eb.load(scenario.to_dict())


def test_the_schema_knows_named_files():
    assert faults("scenario", tomllib.loads(BATTLE)) == []
    assert faults("scenario", tomllib.loads(BATTLE.replace("bases", "basis")))


@pytest.mark.parametrize("output", ["whole.json", "whole.toml"])
def test_convert_writes_one_file_that_needs_no_other(battle, command, tmp_path, output):
    scenario = eb.load(battle)
    assert "d6" in command("convert", battle, output).stderr
    shutil.rmtree(battle.parent)
    assert eb.load(tmp_path / output).to_dict() == scenario.to_dict()


def test_check_reports_on_an_army_list(battle, command):
    report = json.loads(command("check", battle.parent / "lists/red.csv", "--json").stdout)
    assert '2 units, 40 points; a scenario must give a type to "Khan", "Bows"' in report["summary"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("battle.toml", 'type = "company", ', "", r'sides\[1].units: .*no type for "Khan", "Bows"'),
        ("battle.toml", "bases", "basis", 'did you mean "bases"'),
        ("battle.toml", '= "Khan"', '= "Kahn"', 'did you mean "Khan"'),
        ("battle.toml", "blue.csv", "green.csv", "lists/green.csv: cannot be read"),
        ("lists/blue.csv", "battery", "batery", 'blue.csv: line 3: type: .*mean "battery"'),
        ("roads.md", "4-6", "5-6", r"reserves.roads: roads.md: line 1: nothing covers a roll of 4"),
    ],
)
def test_a_fault_names_the_scenario_then_the_file_that_has_it(battle, file, old, new, message):
    path = battle.parent / file
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(eb.InputError, match=message) as raised:
        eb.load(battle)
    assert raised.value.file == str(battle)


@pytest.mark.parametrize(
    "content",
    [
        BATTLE.encode("cp1252"),
        BATTLE.encode("utf-16"),
        unicodedata.normalize("NFD", BATTLE).encode(),
        BATTLE.replace(" = ", "\xa0=\xa0").encode(),
        f"```toml\n{BATTLE}```\n".encode(),
    ],
    ids=["windows", "utf-16", "loose accents", "hard spaces", "fenced"],
)
def test_a_scenario_is_the_same_however_it_is_saved(battle, content):
    clean = eb.load(battle)
    battle.write_bytes(content)
    assert eb.load(battle) == clean


def test_a_lists_own_types_are_named_all_at_once_with_the_cure(battle, command):
    blue = battle.parent / "lists/blue.csv"
    blue.write_text("Name,Type,Group\nFoot,Line,Centre\nGuns,battery,Centre\nUhlans,Lancers,")
    with pytest.raises(eb.InputError, match=r'has "Line", "Lancers": .* types = \{ "Line" ='):
        eb.load(battle)
    said = command("check", blue).stdout
    assert 'Centre (2); a scenario must define or map the types "Line", "Lancers"' in said


@pytest.mark.parametrize("name", ["red.toml", "red.json"])
def test_a_list_that_was_converted_alone_is_still_a_list(battle, command, name):
    scenario = eb.load(battle)
    command("convert", battle.parent / "lists/red.csv", battle.parent / name)
    assert "2 units, 40 points" in command("check", battle.parent / name).stdout
    battle.write_text(BATTLE.replace("lists/red.csv", name), encoding="utf-8")
    assert eb.load(battle) == scenario


@pytest.mark.parametrize(
    "units",
    [3, [], [{}], [{"name": "A", "pts": 1}], [{"name": "A", "points": "x"}], [{"type": []}]],
    ids=range(6),
)
def test_a_list_in_json_is_refused_by_path(tmp_path, units):
    (tmp_path / "a.json").write_text(json.dumps({"units": units}))
    with pytest.raises(eb.InputError, match=r"a\.json: units"):
        eb.load_army(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("package.json", '{"name": "app", "version": "1.0", "scripts": {}}'),
        ("tool.toml", '[project]\nname = "app"'),
        ("list.json", '{"id": 1, "units": [], "cargo": 0, "size": 3}'),
    ],
)
def test_a_file_of_an_unknown_kind_is_not_blamed_for_a_key(command, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert "is not a scenario, a road table" in command("check", name, status=1).stderr
    for load in (eb.load, eb.load_roads, eb.load_army):
        with pytest.raises(eb.InputError, match="is not a scenario, a road table"):
            load(tmp_path / name)


def test_a_file_of_another_kind_is_called_what_it_is(battle, tmp_path):
    scenario = eb.load(battle)
    (tmp_path / "roads.toml").write_text(scenario.roads("Blue").to_toml())
    (tmp_path / "game.json").write_text(eb.Game(scenario, seed=1).save(), encoding="utf-8")
    for load, path, said in [
        (eb.load, tmp_path / "roads.toml", "a road table, not a scenario"),
        (eb.load, tmp_path / "game.json", "a save, not a scenario"),
        (eb.load_army, battle, "a scenario, not an army list"),
        (eb.load_roads, battle, "a scenario, not a road table"),
    ]:
        with pytest.raises(eb.InputError, match=said):
            load(path)


def test_a_scenario_with_a_slip_is_still_a_scenario(tmp_path):
    (tmp_path / "a.toml").write_text("tabel = { width = 72, depth = 48 }")
    with pytest.raises(eb.InputError, match='did you mean "table"'):
        eb.load(tmp_path / "a.toml")
