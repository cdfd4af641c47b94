"""The built-in kinds of terrain and a scenario's own: their rules, tags and maps."""

import re
import tomllib
from xml.etree import ElementTree

import pytest

import embattle as eb
from places import ROOT
from tabletop import (
    army,
    assert_legal,
    assert_refused,
    feature,
    guard,
    load_error,
    place,
    start,
    unit,
    units,
    zones,
)

LOT = [20, 10, 30, 20]
OWN = {
    "Lava": {"like": "river", "colour": "#ff6000"},
    "orchard": {"like": "woods", "height": 0},
    "bocage": {"like": "hedge", "height": 2},
}
# The height; whether a base may stand on it; whether it hides a unit however low it is.
KINDS = {
    "road": (0, True, False),
    "field": (0, True, False),
    "rough": (0, True, False),
    "ruins": (1, True, True),
    "building": (1, True, True),
    "hedge": (1, True, False),
    "wall": (1, True, False),
    "forest": (1, True, True),
    "river": (0, False, False),
    "marsh": (0, True, False),
    "lava": (0, False, False),
    "orchard": (0, True, True),
    "bocage": (2, True, False),
}


def with_kinds(red=None, **keys):
    return zones(red, **{"format": 2, "terrain_kinds": OWN, **keys})


def stepped(steps, **keys):
    sides = [{"name": n, "units": [{"name": "Foot", "base": "25mm"}]} for n in ("Red", "Blue")]
    table = {"width": 48, "depth": 48}
    return {"format": 2, "table": table, "sides": sides, "steps": steps, **keys}


def words_on(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def drawn(svg, kind):
    return ElementTree.fromstring(svg).findall(f"./{{*}}svg/{{*}}path[@class='{kind}']")


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_has_its_height_and_blocks_sight_by_it(kind):
    red = army(guard(at=[15, 15]), unit("Foot", at=[35, 15]))
    scenario = with_kinds(red, terrain=[feature(kind, LOT)])
    height = KINDS[kind][0]
    assert eb.load(scenario).ground()["terrain"][0]["height"] == height
    assert units(start(scenario), "Red")["Foot"]["sees_commander"] is (height == 0)


@pytest.mark.parametrize("kind", KINDS)
def test_who_may_stand_and_hide_in_a_kind(kind):
    _, stands, hides = KINDS[kind]
    red = army(unit("Foot"), conceal=["hidden"])
    game = start(with_kinds(red, terrain=[feature(kind, LOT, height=0)]))
    assert (game.check("Red", place("Foot", (25, 15))) is None) is stands
    assert (game.check("Red", place("Foot", (25, 15), mode="hidden")) is None) is hides


def test_g2_a_road_is_no_bridge():
    terrain = [{"kind": "lava", "rect": LOT}, feature("road", LOT)]
    game = start(with_kinds(army(unit("Foot")), terrain=terrain))
    assert_refused(game, "Red", place("Foot", (25, 15)), "bad_ground", "G2")
    assert "Lava" in game.check("Red", place("Foot", (25, 15))).message


@pytest.mark.parametrize(
    ("kind", "tag", "answers"),
    [
        ("road", "road", True),
        ("road", "terrain", True),
        ("road", "wall", False),
        ("road", "orchard", False),
        ("road", "marsh", False),
        ("forest", "woods", True),
        ("woods", "forest", True),
        ("orchard", "orchard", True),
        ("orchard", "woods", True),
        ("woods", "orchard", False),
        ("ruins", "village", False),
    ],
)
def test_a_feature_answers_to_its_kind(kind, tag, answers):
    steps = [{"do": "place", "where": {"outside": tag}}]
    game = start(stepped(steps, terrain_kinds=OWN, terrain=[feature(kind, LOT)]))
    assert_legal(game, "Red", place("Foot", (5, 5)))
    assert bool(game.check("Red", place("Foot", (25, 15)))) is answers


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in map(str.lower, OWN)])
def test_a_new_kind_needs_format_2(kind):
    error = load_error(zones(terrain=[feature(kind, LOT)]))
    assert error.path == "terrain[0].kind"
    assert "format = 2" in error.cause


def test_own_kinds_need_format_2():
    assert "format = 2" in load_error(zones(terrain_kinds=OWN)).cause


@pytest.mark.parametrize(
    ("kinds", "path", "cause"),
    [
        ({"Wall": {"like": "hedge"}}, "terrain_kinds.Wall", "built in"),
        ({"token": {"like": "hedge"}}, "terrain_kinds.token", "built in"),
        ({"dyke": {"height": 1}}, "terrain_kinds.dyke", "like"),
        ({"dyke": {"like": "walls"}}, "terrain_kinds.dyke.like", '"wall"'),
        ({"a": {"like": "wall"}, "b": {"like": "a"}}, "terrain_kinds.b.like", "unknown"),
        ({"A": {"like": "wall"}, "a": {"like": "wall"}}, "terrain_kinds.a", "another kind"),
        ({"dyke": {"like": "wall", "colour": "gren"}}, "terrain_kinds.dyke.colour", '"green"'),
        ({"craters": {"like": "rough"}}, "terrain[0].kind", '"craters"'),
        ({f"k{i}": {"like": "wall"} for i in range(101)}, "terrain_kinds", "100"),
    ],
)
def test_a_bad_kind_is_refused_with_its_cause(kinds, path, cause):
    error = load_error(with_kinds(terrain_kinds=kinds, terrain=[feature("crater", LOT)]))
    assert error.path.startswith(path)
    assert cause in error.cause


def test_the_ground_tells_of_own_kinds_and_of_features_that_may_not_be_there():
    scenario = stepped(
        [{"do": "roll_option", "option": "tide"}, {"do": "place"}],
        options={"tide": {"rolls": {"1-3": "in", "4-6": "out"}}},
        terrain_kinds=OWN,
        terrain=[feature("lava", LOT), feature("river", LOT, when={"tide": "in"})],
    )
    lava, sea = eb.load(scenario).ground()["terrain"]
    assert (lava["kind"], lava["like"], lava["colour"]) == ("Lava", "water", "#ff6000")
    assert (sea["kind"], sea["conditional"], "conditional" in lava) == ("water", True, False)
    scenario["options"]["tide"]["value"] = "out"
    assert len(eb.load(scenario).ground()["terrain"]) == 1


def test_each_kind_has_a_key_and_a_pattern_that_is_defined():
    terrain = [{"kind": kind, "circle": [5 + 5 * i, 30, 2]} for i, kind in enumerate(KINDS)]
    svg = start(with_kinds(terrain=terrain)).svg(eb.PUBLIC)
    assert set(KINDS) <= {word.lower() for word in words_on(svg)}
    used = set(re.findall(r"url\(#([^)]+)\)", svg))
    assert used <= set(re.findall(r'<pattern id="([^"]+)"', svg))
    assert len(used) == len(KINDS) - 2  # orchard and bocage have no colour of their own


def test_a_road_is_drawn_over_hills_and_rivers_and_under_walls():
    terrain = [feature(kind, LOT) for kind in ("wall", "road", "river", "hill")]
    svg = start(with_kinds(terrain=terrain)).svg(eb.PUBLIC)
    fills = [path.get("fill") for path in drawn(svg, "terrain")]
    assert fills == [f"url(#emb-{kind})" for kind in ("hill", "water", "road", "wall")]


def test_the_map_shows_areas_options_and_roles_once_they_are_settled():
    areas = [
        {"name": "zone", "of": "each", "rect": [0, 0, 10, 10]},
        {"name": "zone", "of": "each", "rect": [38, 0, 48, 10]},
        {"name": "Camp <1>", "of": "each", "circle": [24, 8, 4]},
        {"name": "Pass", "rect": [20, 20, 28, 28], "when": {"mission": "raid"}},
    ]
    steps = [
        {"do": "choose", "who": "Red", "option": "mission"},
        {"do": "choose", "who": "Red", "roles": ["hunter", "prey"], "choice": "prey"},
        {"do": "place"},
    ]
    game = start(stepped(steps, areas=areas, options={"mission": {"values": ["dawn", "raid"]}}))
    assert not {"Pass", "mission:", "hunter:"} & set(words_on(game.svg(eb.PUBLIC)))
    game.apply("Red", {"do": "choose", "choice": "raid"})
    svg = game.svg(eb.PUBLIC)
    assert (len(drawn(svg, "zone")), len(drawn(svg, "area"))) == (4, 3)
    assert {"Pass", "Camp <1> (Red)", "Camp <1> (Blue)"} <= set(words_on(svg))
    assert "mission: raid. hunter: Blue. prey: Red." in " ".join(words_on(svg))


def test_a_heat_map_has_a_row_for_each_of_four_edges():
    edges = ["south", "north", "west", "east"]
    steps = [{"do": "choose", "who": "Red", "edge": True}, {"do": "place"}]
    scenario = eb.load(stepped(steps, table={"width": 48, "depth": 48, "edges": edges}))
    assert scenario.ground()["edges"] == edges
    rows = eb.simulate(scenario, runs=60, seed=1, bot="random").heat_map().axes[::2]
    assert [ax.get_title("left") for ax in rows] == [f"Units (Red {edge})" for edge in edges]
    low, high = slice(18), slice(54, None)  # a quarter of the 72 cells
    strips = [(low,), (high,), (..., low), (..., high)]
    for ax, own in zip(rows, [(0, 1), (1, 0), (2, 3), (3, 2)], strict=True):
        for image, edge in zip(ax.images, own, strict=True):
            heat = image.get_array()[..., 3]
            assert heat[strips[edge]].sum() == pytest.approx(heat.sum())
            assert heat.any()


def test_the_manuals_example_has_a_crossing():
    page = (ROOT / "docs/terrain.md").read_text(encoding="utf-8")
    example = re.search(r"## Kinds of terrain.*?```toml\n(.*?)```", page, re.S)[1]
    scenario = {**tomllib.loads(example), "deployment": {"depth": 18}}
    game = start({**scenario, "steps": [{"do": "place"}]})
    assert_legal(game, "Blue", place("Scouts", (24, 16.5)))
    assert_refused(game, "Blue", place("Scouts", (28, 16.5)), "bad_ground")
