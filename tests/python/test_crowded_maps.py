"""Maps stay readable. Each is read back as shapes, and held against where the view puts things."""

import math
from collections import Counter

import pytest
import shapely

import embattle as eb
from drawn_maps import CROWDED, drawn, fixed, horde, standing
from pictures import Picture


def met(shapes, owners):
    """A function that gives the owners of the shapes that another overlaps."""
    tree = shapely.STRtree(shapes)
    return lambda shape: {owners[i] for i in tree.query(shape, predicate="intersects")}


def units_under(game):
    pairs = [(model, name) for name, (_, models) in standing(game).items() for model in models]
    return met([model for model, _ in pairs], [name for _, name in pairs])


CROWDS = [(source, bot) for source in (CROWDED, 150) for bot in ("planner", "random")]
every_map = pytest.mark.parametrize(
    ("source", "bot"), [*CROWDS, *((name, "planner") for name in eb.examples())], ids=str
)


def test_the_crowded_table_has_150_models_a_side():
    lists = eb.Game(eb.load(CROWDED), seed=1).view(eb.UMPIRE)["units"]
    for side in ("Blue", "Red"):
        assert sum(len(unit.get("bases", [1])) for unit in lists if unit["side"] == side) >= 150


@every_map
def test_each_unit_has_one_label_that_covers_no_other_unit_or_label(source, bot):
    game, picture = drawn(source, bot)
    labels, under = picture.labels(), units_under(game)
    others = met([label.shape for label in labels], [label.owner for label in labels])
    counts = Counter(label.owner for label in labels)
    for label in labels:
        assert others(label.shape) == {label.owner}
        assert under(label.shape) <= {label.owner}
    for name, (unit, _) in standing(game).items():
        assert counts[name] == 1
        words = picture.words_for(name)
        assert all(part in words for part in [unit["name"], *unit.get("cargo", [])])
        assert unit.get("leader", "") in words


@every_map
def test_a_label_lies_by_its_unit_or_has_a_line_to_it(source, bot):
    game, picture = drawn(source, bot)
    units = standing(game)
    lines = {line.owner: line.shape for line in picture.of("pointer")}
    for label in picture.labels():
        if label.owner in units:
            ground = shapely.union_all(units[label.owner][1]).convex_hull
            line = lines.get(label.owner, label.shape)
            assert line.distance(label.shape) < picture.pixel
            assert line.distance(ground) < (4 if label.owner in lines else 13) * picture.pixel


@every_map
def test_a_squad_has_an_outline_about_its_own_models_and_no_others(source, bot):
    game, picture = drawn(source, bot)
    units = standing(game)
    centres = [(model.centroid, name) for name, (_, models) in units.items() for model in models]
    inside = met([centre for centre, _ in centres], [name for _, name in centres])
    for name, (_, models) in units.items():
        if len(models) > 1:
            outline = picture.of("squad", owner=name)[0].shape
            assert all(outline.distance(model.centroid) < picture.pixel for model in models)
            assert inside(outline.buffer(picture.pixel)) == {name}


@every_map
def test_each_model_is_drawn_where_it_stands_and_its_unit_shows_its_facing(source, bot):
    game, picture = drawn(source, bot)
    for name, (unit, models) in standing(game).items():
        for base, model in zip(picture.of("base", owner=name), models, strict=True):
            assert base.shape.hausdorff_distance(model) < picture.pixel / 2
        [nose] = picture.of("nose", owner=name)
        left, (x, y), right = nose.shape.coords
        bearing = math.atan2(2 * x - left[0] - right[0], 2 * y - left[1] - right[1])
        assert math.cos(bearing - math.radians(unit["facing"])) > 0.999


@every_map
def test_no_unit_or_label_hides_an_objective(source, bot):
    game, picture = drawn(source, bot)
    for objective in game.view(eb.UMPIRE)["objectives"]:
        name = f"objective/{objective['number']}"
        first = picture.of("objective", owner=name)[0]
        middle = shapely.Point(objective["at"]).buffer(7 * picture.pixel)
        assert first.shape.covers(middle)
        for later in [*picture.of("unit", "base"), *picture.labels()]:
            assert later.order < first.order or not later.shape.intersects(middle)
        assert picture.words_for(name)


@every_map
def test_each_name_of_terrain_is_clear_of_the_models_and_on_its_feature(source, bot):
    game, picture = drawn(source, bot)
    labels, under = {label.owner: label.shape for label in picture.labels()}, units_under(game)
    lines = {line.owner: line.shape for line in picture.of("pointer")}
    for feature in game.scene(eb.UMPIRE)["terrain"]:
        if feature["name"]:
            name = feature["id"]
            assert feature["name"] in picture.words_for(name)
            assert not under(labels[name])
            ground = shapely.geometry.shape(feature["geometry"])
            assert lines.get(name, labels[name]).distance(ground) < 6 * picture.pixel


BLOCK = {"class": "infantry", "base": [1, 1], "models": 36, "files": 6}


def test_a_block_that_covers_an_objective_and_a_wood_hides_neither_name():
    game = fixed(
        [{"name": "Phalanx", "at": [20, 10], **BLOCK}],
        terrain=[{"name": "Copse", "kind": "woods", "circle": [20, 10, 2.5]}],
        objectives={"markers": [{"name": "Shrine", "at": [19, 9], "value": 2}]},
    )
    picture = Picture(game, eb.UMPIRE)
    assert picture.of("objective")[0].order > picture.of("unit", "base")[-1].order
    assert picture.words_for("objective/1") == "Shrine worth 2"
    [line] = picture.of("pointer", owner="terrain/1")
    assert line.shape.intersects(shapely.Point(20, 10).buffer(2.5))
    assert not any(label.shape.intersects(shapely.box(17, 7, 23, 13)) for label in picture.labels())


def test_a_squad_that_is_wound_about_another_unit_has_a_band_that_leaves_it_out():
    squad = {"name": "Screen", "class": "infantry", "base": "25mm", "models": 5}
    game = fixed([squad, {"name": "Hero", "class": "infantry", "base": "25mm", "at": [12, 7]}])
    points = [[10, 6], [10, 8], [12, 9], [14, 8], [14, 6]]
    game.apply("Blue", {"do": "place", "unit": "Screen", "models": points})
    band = Picture(game, eb.UMPIRE).of("squad")[0].shape
    assert band.hausdorff_distance(shapely.LineString(points)) < 0.01


def test_a_vast_army_is_drawn_whole_and_small_and_says_that_names_are_left_out():
    game = eb.Game(eb.load(horde(2000, 144, 144)), seed=1)
    game.autoplay(bot="random")
    svg = game.svg(eb.UMPIRE)
    assert svg.count('class="unit"') == 4000
    assert len(svg) < 4000 * 450
    assert "too crowded for 4,000 of its names" in svg
