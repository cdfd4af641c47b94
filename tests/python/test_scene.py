"""The scene, held against Shapely, the view and the map."""

import random
import re
import xml.etree.ElementTree as ET

import pytest
import shapely
from shapely.geometry import shape

import embattle as eb
from drawn_maps import CROWDED, drawn, fixed, standing
from regions import shape_of

LISTS = ("terrain", "zones", "areas", "sectors", "lines", "pieces", "units", "objectives")
every_game = pytest.mark.parametrize("source", [CROWDED, *eb.examples()], ids=str)


def items(scene):
    return [item for name in LISTS for item in scene[name]]


def sound(geometry):
    """Shapely would close an open ring and take either winding, so those are checked here."""
    found = shape(geometry)
    assert found.is_valid, shapely.is_valid_reason(found)
    assert not found.is_empty
    coordinates = geometry["coordinates"]
    for rings in {"Polygon": [coordinates], "MultiPolygon": coordinates}.get(geometry["type"], []):
        assert all(ring[0] == ring[-1] for ring in rings)
        turns = [shapely.LinearRing(ring).is_ccw for ring in rings]
        assert turns == [True] + [False] * (len(rings) - 1)
    return found


def assert_alike(found, expected, tolerance=0.005):
    assert found.symmetric_difference(expected).area <= tolerance * expected.length


@every_game
def test_each_item_has_sound_geometry_and_an_id_that_the_map_carries(source):
    game, _ = drawn(source, "planner")
    for viewer in (eb.UMPIRE, game.scenario.sides[0], eb.PUBLIC):
        shown = items(game.scene(viewer))
        for item in shown:
            sound(item["geometry"])
        ids = [item["id"] for item in shown]
        carried = [one.get("data-id") for one in ET.fromstring(game.svg(viewer)).iter()]
        assert sorted(filter(None, carried)) == sorted(set(ids)) == sorted(ids)


@every_game
def test_units_cover_the_ground_that_the_view_gives_their_models(source):
    game, _ = drawn(source, "planner")
    units, expected = game.scene(eb.UMPIRE)["units"], standing(game)
    assert [unit["id"] for unit in units] == list(expected)
    for unit in units:
        _, models = expected[unit["id"]]
        for model, ground in zip(unit["models"], models, strict=True):
            assert_alike(sound(model["geometry"]), ground)
        assert_alike(shape(unit["geometry"]), shapely.union_all(models).convex_hull)


def region_in_scene(region):
    game = fixed([{"name": "Foot", "type": "company"}], terrain=[{"kind": "woods", **region}])
    return sound(game.scene(eb.PUBLIC)["terrain"][0]["geometry"])


@pytest.mark.parametrize(
    ("region", "holes"),
    [
        ({"circle": [24, 24, 20]}, [0]),
        ({"polygon": [[5, 5], [5, 30], [30, 30], [12, 20]]}, [0]),
        ({"rect": [5, 5, 30, 30], "minus": [{"circle": [15, 15, 4]}]}, [1]),
        ({"rect": [5, 5, 30, 30], "minus": [{"rect": [15, 0, 18, 40]}]}, [0, 0]),
        ({"rect": [5, 5, 30, 30], "minus": [{"polygon": [[5, 15], [12, 12], [12, 18]]}]}, [1]),
        (
            {"rect": [0, 0, 20, 20], "minus": [{"rect": [0, 0, 9, 9]}, {"rect": [9, 9, 20, 20]}]},
            [0, 0],
        ),
    ],
)
def test_terrain_can_be_filled_with_its_holes_in_the_right_parts(region, holes):
    found = region_in_scene(region)
    assert [len(part.interiors) for part in found.geoms] == holes
    assert_alike(found, shape_of(region))


def test_regions_with_random_holes_agree_with_shapely():
    dice = random.Random(1)
    for _ in range(150):
        corners = [(dice.randint(8, 30), dice.randint(8, 30), dice.randint(1, 5)) for _ in range(6)]
        holes = [
            {"circle": [x, y, size]} if dice.random() < 0.4 else {"rect": [x, y, x + size, y + 4]}
            for x, y, size in corners
        ]
        region = {"rect": [10, 10, 32, 32], "minus": holes}
        assert_alike(region_in_scene(region), shape_of(region))


def test_zones_and_sectors_lie_at_their_sides_edge_and_the_enemy_sees_no_sector():
    game, _ = drawn(CROWDED, "planner")
    assert game.view("Blue")["edges"]["Blue"] == "south"
    scene = game.scene("Blue")
    found = {item["side"]: shape(item["geometry"]) for item in scene["zones"]}
    found |= {item["name"]: shape(item["geometry"]) for item in scene["sectors"]}
    expected = {
        "Blue": (0, 0, 60, 12),
        "Red": (0, 32, 60, 44),
        "Ada": (0, 0, 36, 12),
        "Ben": (30, 0, 60, 12),
    }
    assert found.keys() == expected.keys()
    for name, corners in expected.items():
        assert_alike(found[name], shapely.box(*corners))
    assert game.scene("Red")["sectors"] == game.scene(eb.PUBLIC)["sectors"] == []
    assert "Ada" not in game.svg("Red")


def test_an_id_lasts_while_terrain_appears_and_units_go():
    terrain = [
        {"kind": "woods", "circle": [10, 20, 3], "when": {"season": "summer"}},
        {"kind": "woods", "circle": [30, 20, 3]},
    ]
    game = fixed(
        [{"name": "Foot", "type": "company", "count": 2}],
        terrain=terrain,
        options={"season": {"values": ["summer", "winter"]}},
        steps=[{"do": "choose", "who": "Red", "option": "season"}, {"do": "place"}],
    )
    [before] = game.scene("Red")["terrain"]
    game.apply("Red", {"do": "choose", "choice": "summer"})
    game.autoplay()
    whole = items(game.scene("Red"))
    assert before in whole
    assert len(game.scene("Red")["terrain"]) == 2
    game.apply(eb.UMPIRE, {"do": "remove", "side": "Blue", "unit": "Foot 1"})
    assert items(game.scene("Red")) == [item for item in whole if item.get("name") != "Foot 1"]


def test_an_unknown_viewer_is_refused():
    with pytest.raises(eb.InputError, match=re.escape("Blue")):
        drawn(CROWDED, "planner")[0].scene("Bleu")
