"""Every bundled mission can be played out.

For more seeds, run it as a script: `python tests/python/test_bundled_missions.py 500 [NAME...]`.
"""

import argparse
import json
import runpy
import sys
import tomllib
import warnings

import pytest

import embattle as eb

BOTS = ("planner", "random")
LONGEST = 60  # turns; the slowest reserves are a chance in two each turn


def load_strictly(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return eb.load(name)


def faults(scenario, bot, seed):
    """Plays to the end of the reserves, and says what went wrong."""
    game = eb.Game(scenario, seed=seed)
    last = scenario.to_dict().get("ends_after")
    for turn in range(LONGEST):
        try:
            game.autoplay(bot=bot, turns=min(turn, 1))
        except eb.RuleError as error:
            return [error.message]
        units = game.view(eb.UMPIRE)["units"]
        if stuck := [u for u in units if u["status"] in ("unplaced", "set_aside", "ready")]:
            return [f"in turn {turn}, {u['side']}'s {u['name']} is {u['status']}" for u in stuck]
        if turn == last or all(unit["status"] != "reserve" for unit in units):
            return []
    return [f"reserves are still to come after {LONGEST} turns"]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("name", eb.missions())
def test_a_mission_plays_to_the_end_of_its_reserves(name, bot):
    scenario = load_strictly(name)
    assert [faults(scenario, bot, seed) for seed in range(3)] == [[], [], []]


@pytest.mark.parametrize("name", eb.missions())
def test_a_list_with_no_bases_and_no_commander_plays_in_every_mission(name):
    units = [
        {"name": "Captain", "points": 100, "tags": ["character"]},
        {"name": "Pikes", "points": 120, "models": 10},
        {"name": "Bows", "points": 80, "models": 5},
        {"name": "Riders", "points": 110, "models": 3, "tags": ["cavalry"]},
        {"name": "Wagon", "points": 90, "tags": ["vehicle"]},
    ]
    scenario = eb.load(name).replace({"sides.Blue.units": units, "sides.Red.units": units})
    assert faults(scenario, "planner", 1) == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"steps.Deployment.where": {"wholly_within": {"own edge": 0.1}}}, "room"),
        ({"sides.Red.reserves.where.touching": "centre"}, "is ready"),
        ({"sides.Red.reserves.first_turn": 100}, "still to come"),
    ],
)
def test_a_mission_that_cannot_be_played_out_is_found(changes, fault):
    spoilt = eb.load("scattered-reserves").replace(changes)
    assert fault in faults(spoilt, "random", 1)[0]


@pytest.mark.parametrize("name", eb.missions())
def test_a_mission_says_whose_style_it_is_in_and_what_it_leaves_to_the_players(name):
    scenario = eb.load(name)
    document = scenario.to_dict()
    assert scenario.sides == ("Blue", "Red")
    assert {"group", "style"} <= document["meta"].keys()
    assert "in the style of" in document["briefing"].lower()
    assert "to the players" in document["briefing"]


def test_examples_are_still_the_four_of_format_1():
    assert eb.examples() == ["bocage", "crossroads", "portville", "skirmish"]
    assert len(eb.missions()) == 13


def test_a_missions_name_is_taken_in_any_case_and_offered_for_a_slip():
    assert eb.load("Club-Night").name == "Club Night"
    with pytest.raises(eb.InputError, match='did you mean "club-night"'):
        eb.load("club-nite")


def test_the_command_lists_each_under_its_group_with_its_style(command):
    groups = [part.splitlines() for part in command("examples").stdout.split("\n\n")[:-1]]
    listed = {line.split()[0]: lines[0] for lines in groups for line in lines[1:] if line[2] != " "}
    assert sorted(listed) == sorted(eb.examples() + eb.missions())
    assert listed["invasion"] == listed["muster"] == "Historical"
    assert listed["bocage"] == "Scenarios of format 1"
    assert any(" invasion " in line and "style of DBA" in line for g in groups for line in g)
    entries = json.loads(command("examples", "--json").stdout)
    assert list(entries[0]) == ["name", "title", "description"]
    assert {entry["name"]: entry.get("style") for entry in entries}["invasion"] == "DBA"


def test_a_mission_is_copied_out_as_toml_or_as_json_for_a_c_host(command, tmp_path):
    command("examples", "one-hour")
    command("examples", "one-hour", "host.json")
    written = tomllib.loads((tmp_path / "one-hour.toml").read_text(encoding="utf-8"))
    assert json.loads((tmp_path / "host.json").read_bytes()) == written
    assert eb.load(tmp_path / "host.json") == eb.load("one-hour")


def test_the_gallery_has_every_mission_as_its_file_describes_it(root):
    page = runpy.run_path(root / "docs/make_gallery.py")["page"]()
    assert all(f"(images/{name}.svg)" in page for name in eb.missions())
    assert (root / "docs/gallery.md").read_text(encoding="utf-8") == page, "run ./dev gallery"


def main():
    parser = argparse.ArgumentParser(description="Plays bundled missions out under both bots.")
    parser.add_argument("seeds", type=int)
    parser.add_argument("names", nargs="*", default=eb.missions())
    arguments = parser.parse_args()
    failures = 0
    for name in arguments.names:
        scenario = load_strictly(name)
        for bot in BOTS:
            found = {seed: faults(scenario, bot, seed) for seed in range(arguments.seeds)}
            bad = [f"  seed {seed}: {'; '.join(found[seed])}" for seed in found if found[seed]]
            print(f"{name}, {bot}: {len(bad)} of {len(found)} fail", *bad[:5], sep="\n", flush=True)
            failures += len(bad)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
