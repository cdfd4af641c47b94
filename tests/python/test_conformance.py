"""What must hold for every bundled scenario."""

import itertools
import json
import os
import pickle
import subprocess
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest
import shapely

import embattle as eb
from embattle._text.story import tell
from view_shapes import shape_of

BUNDLED = Path(eb.__file__).parent / "scenarios"

pytestmark = pytest.mark.parametrize("name", eb.examples())
BOTS = pytest.mark.parametrize("bot", ["random", "planner"])


def test_its_json_form_is_the_same_scenario(name):
    written = tomllib.loads((BUNDLED / f"{name}.toml").read_text(encoding="utf-8"))
    assert json.loads((BUNDLED / f"{name}.json").read_text(encoding="utf-8")) == written
    scenario = eb.load(name)
    assert scenario.to_dict() == written
    assert eb.load(scenario.to_dict()) == scenario == pickle.loads(pickle.dumps(scenario))


@BOTS
@pytest.mark.parametrize("seeds", [50, pytest.param(1000, marks=pytest.mark.slow)])
def test_every_seed_plays_six_turns_with_no_group_left_half_entered(name, bot, seeds):
    scenario = eb.load(name)
    for seed in range(seeds):
        game = eb.Game(scenario, seed=seed)
        game.autoplay(bot=bot, turns=6)
        view = game.view(eb.UMPIRE)
        assert (view["phase"], view["turn"]) == ("battle", 6)
        statuses = defaultdict(set)
        for unit in view["units"]:
            statuses[unit["side"], unit["group"]].add(unit["status"])
        assert all(found in ({"placed"}, {"reserve"}) for found in statuses.values()), seed


@BOTS
def test_bases_end_on_the_table_and_apart(name, bot):
    scenario = eb.load(name)
    size = scenario.to_dict()["table"]
    table = shapely.box(0, 0, size["width"], size["depth"]).buffer(1e-9)
    for seed in range(20):
        game = eb.Game(scenario, seed=seed)
        game.autoplay(bot=bot, turns=6)
        view = game.view(eb.UMPIRE)
        units = [unit for unit in view["units"] if unit.get("mode") not in (None, "blind")]
        shapes = [shape_of(piece) for piece in units + view["blinds"]]
        assert all(table.contains(shape) for shape in shapes)
        assert all(a.intersection(b).area < 1e-3 for a, b in itertools.combinations(shapes, 2))


@BOTS
def test_prompts_hints_and_events_agree_at_every_step(name, bot):
    game = eb.Game(eb.load(name), seed=11)
    viewers = [*game.scenario.sides, eb.PUBLIC, eb.UMPIRE]
    heard = {viewer: game.events(viewer) for viewer in viewers}
    while game.view(eb.PUBLIC)["turn"] < 5:
        prompts = game.prompts(eb.UMPIRE)
        assert game.prompts(eb.PUBLIC) == []
        for side in game.scenario.sides:
            own = [prompt["do"] for prompt in prompts if prompt["side"] == side]
            assert [prompt["do"] for prompt in game.prompts(side)] == own
            assert own or game.suggest(side, bot=bot) is None
        actor = prompts[0]["side"] if prompts else eb.UMPIRE
        action = game.suggest(actor, bot=bot) if prompts else None
        if action is None:
            actor, action = eb.UMPIRE, {"do": "next_turn"}
        else:
            assert action["do"] in prompts[0]["do"]
        assert game.check(actor, action) is None
        returned = game.apply(actor, action)
        for viewer in viewers:
            new = game.events(viewer, skip=len(heard[viewer]))
            heard[viewer] += new
            assert game.events(viewer) == heard[viewer]
            assert viewer != actor or new == returned


def test_only_the_umpire_learns_a_face_down_card_or_the_enemys_towns(name):
    game = eb.Game(eb.load(name), seed=5)
    game.autoplay(turns=3)
    face_down = [one["card"] for one in game.view(eb.UMPIRE)["objectives"] if not one["face_up"]]
    for viewer in [*game.scenario.sides, eb.PUBLIC]:
        told = json.dumps([game.view(viewer), game.events(viewer), game.prompts(viewer)])
        assert not [card for card in face_down if f'"{card}"' in told]
        for side in set(game.scenario.sides) - {viewer}:
            roads = game.scenario.roads(side)
            assert not [
                town for town in (roads.towns if roads else ()) if town in told + game.svg(viewer)
            ]


@pytest.mark.parametrize("seeds", [20, pytest.param(1000, marks=pytest.mark.slow)])
def test_a_seed_gives_the_same_events_through_c_and_python(name, seeds, root):
    program = root / "build/dev/tests/print_events"
    lines = subprocess.check_output(
        [program, BUNDLED / f"{name}.json", str(seeds), "6"]
    ).splitlines()
    assert len(set(lines)) == seeds
    scenario = eb.load(name)
    for seed, line in enumerate(lines):
        game = eb.Game(scenario, seed=seed)
        game.autoplay(bot="random", turns=6)
        assert game.events(eb.UMPIRE) == json.loads(line)


def test_its_playthrough_is_unchanged(name, root):
    """After a change that is meant, run with RENEW_PLAYTHROUGHS=1 and read the diff."""
    game = eb.Game(eb.load(name), seed=7)
    game.autoplay(bot="random", turns=0 if name == "crossroads" else 5)
    game.capture(game.scenario.sides[1], 1)
    story = tell(game.story(eb.UMPIRE)) + "\n"
    path = root / "tests/playthroughs" / f"{name}.txt"
    if os.environ.get("RENEW_PLAYTHROUGHS"):
        path.write_text(story, encoding="utf-8")
    assert story == path.read_text(encoding="utf-8")
