"""Tournament tables in the 40kdc-data format. The corners are worked out by hand or by Shapely."""

import json
import random

import pytest
import shapely
from shapely import affinity

import embattle as eb
from manual_pages import run_all, typed_on
from places import ROOT


def xy(x, y):
    return {"x": x, "y": y}


def box(width, height):
    return {"type": "rectangle", "width": width, "height": height}


def polygon(*points):
    return {"type": "polygon", "points": [xy(*point) for point in points]}


def piece(template, x, y, **keys):
    return {"template": template, "position": xy(x, y), **keys}


def pattern(name, defender, attacker, at):
    zones = [
        {"player": "attacker", "shape": attacker, "position": xy(*at)},
        {"player": "defender", "shape": defender, "position": xy(0, 0)},
    ]
    return {"id": name, "name": name.title(), "zones": zones, "objectives": [xy(20, 4)]}


HOOK = [(0, 0), (5, 0), (5, 1), (1, 1), (1, 3), (0, 3)]
TEMPLATES = [
    {"id": "yard", "kind": "area", "footprint": box(10, 6)},
    {"id": "wedge", "kind": "area", "footprint": box(6, 3) | {"type": "right-triangle"}},
    {"id": "hook", "kind": "feature", "footprint": polygon(*HOOK), "terrain_category": "dense"},
    {"id": "fence", "kind": "feature", "footprint": box(4, 1), "default_blocking": False},
    {"id": "boiler", "kind": "feature", "footprint": box(2, 2), "ground_accessible": False},
    {
        "id": "shed",
        "kind": "feature",
        "footprint": box(6, 4),
        "walls": [{"points": [xy(0, 4), xy(0, 0), xy(6, 0)], "thickness": 0.5}],
    },
    {"id": "works", "kind": "area", "footprint": box(10, 6), "features": [piece("boiler", 3, -1)]},
]
PATTERNS = [
    pattern("ends", box(12, 44), box(12, 44), (48, 0)),
    pattern("uneven", box(60, 16), box(40, 8), (10, 36)),
    pattern("corners", polygon((0, 22), (28, 22), (28, 44), (0, 44)), box(28, 22), (32, 0)),
]


@pytest.fixture
def write(tmp_path):
    (tmp_path / "terrain-templates.json").write_text(json.dumps(TEMPLATES))
    (tmp_path / "deployment-patterns.json").write_text(json.dumps(PATTERNS))

    def write(*pieces, **keys):
        first = {"id": "one", "name": "First Table", "pieces": list(pieces)} | keys
        second = {"id": "two", "name": "Table #2", "pieces": [piece("yard", 9, 9)]}
        (tmp_path / "terrain-layouts.json").write_text(json.dumps([first, second]))
        return tmp_path / "terrain-layouts.json"

    return write


@pytest.fixture
def layout(write):
    return lambda *pieces, **keys: eb.load_layout(write(*pieces, **keys), "one")


def mission(**keys):
    sides = [{"name": name, "units": [{"name": "Man", "base": "1in"}]} for name in ("Blue", "Red")]
    table = {"width": 60, "depth": 44, "edges": ["west", "east"]}
    return eb.load({"format": 2, "table": table, "sides": sides, "steps": [{"do": "place"}]} | keys)


def may_stand(game, side, x, y):
    return game.check(side, {"do": "place", "unit": "Man", "at": [x, y]}) is None


@pytest.mark.parametrize(
    ("keys", "corners"),
    [
        ({}, [[18, 35], [24, 35], [18, 32]]),
        ({"rotation_degrees": 90}, [[21, 36], [21, 30], [18, 36]]),
        ({"mirror": "horizontal"}, [[22, 35], [16, 35], [22, 32]]),
        ({"mirror": "vertical", "rotation_degrees": 90}, [[19, 36], [19, 30], [22, 36]]),
    ],
)
def test_a_piece_is_mirrored_and_then_turned_clockwise_about_its_centroid(layout, keys, corners):
    assert layout(piece("wedge", 20, 10, **keys)).to_dict()["terrain"][0]["polygon"] == corners


def test_features_are_carried_by_their_areas_as_shapely_would(layout):
    def moved(shape, keys):
        x, y = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1)}[keys["mirror"]]
        shape = affinity.scale(shape, x, y, origin=(0, 0))
        shape = affinity.rotate(shape, keys["rotation_degrees"], origin=(0, 0))
        return affinity.translate(shape, keys["position"]["x"], keys["position"]["y"])

    luck = random.Random(1)
    hook = shapely.Polygon(HOOK)
    hook = affinity.translate(hook, -hook.centroid.x, -hook.centroid.y)
    for _ in range(20):
        child, parent = piece("hook", 2, -1, parent_area_id="a"), piece("works", 25, 15, id="a")
        for keys in (child, parent):
            keys["mirror"] = luck.choice(["none", "horizontal", "vertical"])
            keys["rotation_degrees"] = luck.uniform(0, 360)
        shapes = [moved(hook, child), shapely.box(-5, -3, 5, 3), shapely.box(2, -2, 4, 0)]
        for feature, shape in zip(layout(child, parent).to_dict()["terrain"], shapes, strict=True):
            expected = affinity.scale(moved(shape, parent), 1, -1, origin=(0, 22))
            assert shapely.Polygon(feature["polygon"]).hausdorff_distance(expected) < 0.001


def test_models_stand_in_areas_and_between_walls_but_not_on_solid_scenery(layout):
    table = layout(
        piece("works", 6, 4),
        piece("shed", 6, 14),
        piece("fence", 6, 24),
        piece("hook", 6, 30, footprint=box(2, 2), terrain_area_keywords=["obscuring"]),
        piece("boiler", 6, 36, floor=1),
        piece("yard", 30, 22, terrain=False),
    )
    scenario = mission().with_layout(table)
    kinds = [(one["kind"], one["height"]) for one in scenario.ground()["terrain"]]
    assert kinds == [("ruins", 1), *[("impassable", 1)] * 2, ("wall", 0), ("impassable", 1)]
    assert scenario.to_dict()["terrain"][-1]["tags"] == ["dense", "obscuring"]
    assert "upper floors are left out (1)" in scenario.notes[0]
    game = eb.Game(scenario, seed=1)
    assert all(may_stand(game, "Blue", *at) for at in [(4, 40), (6, 30), (6, 20), (6, 8)])
    assert not any(may_stand(game, "Blue", *at) for at in [(9, 41), (3, 30), (6, 32), (6, 14)])


@pytest.mark.parametrize(
    ("name", "edge", "inside", "outside"),
    [
        ("ends", "west", (11, 22), (13, 22)),
        ("uneven", "north", (2, 29), (30, 4)),
        ("corners", "south", (27, 21), (5, 23)),
    ],
)
@pytest.mark.parametrize("who", ["defender", "attacker", "side"])
def test_the_defender_gets_the_defenders_zone(layout, who, name, edge, inside, outside):
    blue, red = mission().to_dict()["sides"]
    steps = [{"do": "choose", "who": who, "edge": ["east"], "choice": "east"}] * (who != "side")
    steps += [{"do": "place", "first": "Red"}]
    areas = [{"name": "Zone", "of": "each", "rect": [0, 0, 25, 44]}]
    scenario = mission(sides=[blue, red | {"defender": True}], steps=steps, areas=areas)
    game = eb.Game(scenario.with_layout(layout(piece("yard", 30, 22), deployment_pattern_id=name)))
    assert game.view(eb.PUBLIC)["edges"]["Red"] == edge
    assert may_stand(game, "Red", *inside)
    assert not may_stand(game, "Red", *outside)


def test_zones_that_differ_stay_with_their_edges_whoever_chooses(layout):
    steps = [{"do": "choose", "who": "Blue", "edge": True}, {"do": "place"}]
    table = layout(piece("yard", 30, 22), deployment_pattern_id="uneven")
    game = eb.Game(mission(steps=steps).with_layout(table))
    game.apply("Blue", {"do": "choose_edge", "edge": "south"})
    assert [may_stand(game, "Blue", *at) for at in [(30, 7), (30, 10), (5, 4)]] == [1, 0, 0]


def test_the_first_side_keeps_the_first_edge(layout):
    scenario = mission(table={"width": 60, "depth": 44, "edges": ["east", "west"]})
    table = layout(piece("yard", 30, 22), deployment_pattern_id="ends")
    assert eb.Game(scenario.with_layout(table)).view(eb.PUBLIC)["edges"]["Blue"] == "east"


def test_marked_pieces_are_the_objectives_and_linked_ones_are_one(layout):
    plain = layout(piece("yard", 30, 22), deployment_pattern_id="ends")
    assert plain.to_dict()["objectives"]["markers"] == [{"at": [20, 40]}]
    marked = layout(
        piece("yard", 25, 20, link_group="mid", objective_role="center"),
        piece("yard", 35, 20, link_group="mid", is_objective=True),
        piece("yard", 8, 8, is_objective=True, objective={"position": xy(7, 6)}),
        piece("yard", 50, 8, is_objective=False),
        deployment_pattern_id="ends",
    )
    expected = [{"name": "Central objective", "at": [30, 24]}, {"at": [7, 38]}]
    assert marked.to_dict()["objectives"]["markers"] == expected


def test_the_table_takes_the_layouts_size_and_keeps_its_own_unit(layout):
    table = layout(piece("yard", 10, 5), board={"width": 30, "height": 20})
    scenario = mission(table={"width": 180, "depth": 120, "unit": "cm"}).with_layout(table)
    ground = scenario.ground()
    assert (ground["width"], ground["depth"], ground["unit"]) == (76.2, 50.8, "cm")
    corners = [end for line in ground["terrain"][0]["boundary"] for end in line]
    assert shapely.MultiPoint(corners).bounds == (12.7, 30.48, 38.1, 45.72)
    assert "the table is the layout's 76.2 × 50.8 cm, and not 180 × 120" in scenario.notes


def test_the_players_lay_only_what_the_layout_lacks(layout):
    pieces = {
        "prize": {"kind": "objective", "most": 2, "tags": ["loot"]},
        "copse": {"kind": "woods", "circle": [0, 0, 2], "most": 1},
        "flag": {"kind": "token", "most": 1},
    }
    steps = [{"do": "lay", "pieces": names} for names in ("loot", ["copse", "flag"])]
    scenario = mission(pieces=pieces, steps=[*steps, {"do": "place"}])
    for keys, laid in [({}, ["flag", "prize", "prize"]), ({"is_objective": True}, ["flag"])]:
        game = eb.Game(scenario.with_layout(layout(piece("yard", 30, 22, **keys))), seed=1)
        game.autoplay()
        assert sorted(one["name"].split()[0] for one in game.view(eb.PUBLIC)["pieces"]) == laid


def test_a_layout_is_chosen_by_id_or_name_and_an_error_lists_them(write):
    path = write(piece("yard", 30, 22))
    assert eb.load_layout(path, "first table") == eb.load_layout(path.parent, "ONE")
    for name in (None, "three"):
        with pytest.raises(eb.InputError, match=r"one \(First Table\), two \(Table #2\)"):
            eb.load_layout(path, name)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"template": "yerd"}, 'pieces[0].template: unknown template "yerd"; did you mean "yard"'),
        ({"template": None}, 'needs a "template" or a "footprint"'),
        ({"position": {"x": 1}}, 'pieces[0].position: "y" is missing'),
        ({"position": xy("3", 1)}, "position.x: expected a number, not '3'"),
        ({"rotation_degrees": float("nan")}, "rotation_degrees: expected a number"),
        ({"mirror": "both"}, 'unknown mirror "both"'),
        ({"parent_area_id": "q"}, 'unknown piece "q"'),
        ({"parent_area_id": "p"}, "has a parent itself"),
        ({"footprint": box(0, 2)}, "width: expected a number from 0.01"),
        ({"footprint": polygon((0, 0), (1, 1), (2, 2))}, "encloses no ground"),
        ({"footprint": polygon((0, 0), (4, 4), (4, 0), (0, 1))}, 'piece "p": this polygon crosses'),
    ],
)
def test_a_bad_piece_is_refused_with_its_place_and_the_cause(layout, keys, message):
    with pytest.raises(eb.InputError, match=r"terrain-layouts\.json") as refusal:
        mission().with_layout(layout(piece("yard", 30, 22, id="p") | keys))
    assert message in str(refusal.value)


def test_missing_files_and_what_does_not_fit_are_refused(write, layout, tmp_path):
    yard = piece("yard", 9, 9)
    with pytest.raises(eb.InputError, match="runs off the board, which is 30 × 20"):
        layout(yard, deployment_pattern_id="ends", board={"width": 30, "height": 20})
    with pytest.raises(eb.InputError, match='unknown deployment pattern "end"'):
        layout(yard, deployment_pattern_id="end")
    with pytest.raises(eb.InputError, match="expected layouts or deployment patterns"):
        eb.load_layout(tmp_path / "terrain-templates.json")
    wood = [{"name": "Copse", "kind": "woods", "circle": [9, 9, 3]}]
    scenario = mission(terrain=wood, steps=[{"do": "place", "where": {"outside": "Copse"}}])
    with pytest.raises(eb.InputError, match=r"cannot be played on it: steps.*Copse"):
        scenario.with_layout(layout(yard))
    moved = (tmp_path / "terrain-templates.json").rename(tmp_path / "mine.json")
    with pytest.raises(eb.InputError, match=r"needs terrain-templates\.json in the same folder"):
        layout(yard)
    assert eb.load_layout(write(yard), "one", templates=moved).name == "First Table"


def test_what_is_passed_over_gets_a_warning(layout):
    with pytest.warns(eb.ScenarioWarning, match='unknown key "rotation"'):
        layout(piece("yard", 9, 9, rotation=90))
    with pytest.warns(eb.ScenarioWarning, match='off the board, and are left out: "far"'):
        table = layout(piece("yard", 9, 9), piece("yard", 70, 9, id="far"))
    with pytest.warns(eb.ScenarioWarning, match='stay where the scenario puts them.*"ford"'):
        mission(areas=[{"name": "ford", "circle": [9, 9, 2]}]).with_layout(table)


def test_the_commands_take_a_layout_and_a_pattern_on_top(command, write, tmp_path):
    write(piece("works", 30, 22), deployment_pattern_id="ends")
    (tmp_path / "m.json").write_text(json.dumps(mission().to_dict()))
    second = ["--layout", "terrain-layouts.json#Table #2"]
    both = [*second, "--layout", "deployment-patterns.json#uneven"]
    command("convert", "m.json", "out.toml", *both)
    ground = eb.load(tmp_path / "out.toml").ground()
    assert (ground["edges"], len(ground["terrain"])) == (["south", "north"], 1)
    view = json.loads(command("run", "m.json", "--json", *both).stdout)["view"]
    assert [objective["at"] for objective in view["objectives"]] == [[20, 40]]
    for call in ("check", "explain", "odds", "simulate --runs 2"):
        name, *more = call.split()
        assert (
            "none is called" in command(name, "m.json", *more, "--layout", ".#3", status=1).stderr
        )

    command("play", "skirmish", "--save", "s.json", *second, input="quit\n")
    assert eb.Game.restore(tmp_path / "s.json").scenario.ground()["width"] == 60
    other = command("play", "skirmish", "--save", "s.json", "--layout", ".#one", status=1, input="")
    assert "another scenario" in other.stderr
    assert "its own table" in command("run", "s.json", *second, status=2).stderr


@pytest.mark.slow
def test_the_manuals_commands_run(command, tmp_path):
    names = {"id": "gw-11e-crucible", "name": "Crucible of Battle"}
    for name, content in {
        "terrain-layouts": [names | {"pieces": [piece("yard", 30, 22)]}],
        "terrain-templates": TEMPLATES,
        "deployment-patterns": [pattern("dawn-of-war", box(60, 12), box(60, 12), (0, 32))],
    }.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    run_all(typed_on(ROOT / "docs/layouts.md"), command)
    assert eb.load(tmp_path / "mine.toml").ground()["edges"] == ["south", "north"]
