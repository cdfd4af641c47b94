import itertools
import re
import xml.etree.ElementTree as ET

import pytest
import shapely

import embattle as eb
from pictures import SVG


def drawn(scenario, seed=7, viewer=eb.UMPIRE, turns=4):
    game = eb.Game(scenario, seed=seed)
    game.autoplay(turns=turns)
    return game, ET.fromstring(game.svg(viewer))


def of_class(picture, name):
    return picture.findall(f".//*[@class='{name}']")


def box_of(rect):
    x, y, width, height = (float(rect.get(key)) for key in ("x", "y", "width", "height"))
    return shapely.box(x, y, x + width, y + height)


def pose_of(group):
    x, y, *turn = map(float, re.findall(r"-?[\d.]+", group.get("transform")))
    return x, y, sum(turn)


def grey(colour):
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def test_bases_are_to_scale_where_they_stand_and_facing_their_way():
    game, picture = drawn(eb.load("crossroads"))
    left, _, right, bottom = box_of(of_class(picture, "table")[0]).bounds
    scale = (right - left) / 72
    for unit, group in zip(game.view(eb.UMPIRE)["units"], of_class(picture, "unit"), strict=True):
        assert group.find(f"{SVG}title").text == unit["name"]
        x, y = unit["at"]
        assert pose_of(group) == pytest.approx(
            (left + x * scale, bottom - y * scale, unit["facing"]), abs=0.01
        )
        base = of_class(group, "base")[0]
        size = [float(base.get("width")) / scale, float(base.get("height")) / scale]
        assert size == pytest.approx(unit["base"], abs=0.01)
    assert len(of_class(picture, "commander")) == 3  # one is in the legend


def test_the_sides_differ_in_grey_and_terrain_by_pattern():
    game, picture = drawn(eb.load("crossroads"))
    fills = {
        unit["side"]: of_class(group, "base")[0].get("fill")
        for unit, group in zip(
            game.view(eb.UMPIRE)["units"], of_class(picture, "unit"), strict=True
        )
    }
    assert abs(grey(fills["Crown"]) - grey(fills["Rebels"])) > 0.5
    marks = {
        f"url(#{p.get('id')})": p.find(f"{SVG}path").get("d") for p in picture.iter(f"{SVG}pattern")
    }
    assert len({marks[feature.get("fill")] for feature in of_class(picture, "terrain")}) == 6


def test_a_face_down_card_shows_only_its_back_to_a_side():
    ranks = [
        [
            card.findtext(f".//{SVG}text")
            for card in sorted(
                of_class(drawn(eb.load("crossroads"), viewer=viewer)[1], "objective"),
                key=lambda card: card.get("data-id"),
            )
        ]
        for viewer in (eb.UMPIRE, "Crown")
    ]
    assert all(ranks[0])
    assert ranks[1] == [*ranks[0][:3], None, None]


def test_the_mid_line_is_drawn_only_once_it_is_measured_and_zones_only_for_missions():
    game = eb.Game(eb.load("crossroads"), seed=7)
    assert not of_class(ET.fromstring(game._repr_svg_()), "mid-line")
    cards, zones = drawn(game.scenario)[1], drawn(eb.load("portville"))[1]
    assert (bool(of_class(cards, "mid-line")), bool(of_class(cards, "zone"))) == (True, False)
    assert (bool(of_class(zones, "mid-line")), bool(of_class(zones, "zone"))) == (False, True)
    assert len(of_class(zones, "entry")) == 3


def test_names_stay_text():
    name = '</text><script>alert("&")</script>'
    paths = ["name", "sides.0.name", "sides.0.units.0.name", "terrain.0.name"]
    _, picture = drawn(eb.load("crossroads").replace(dict.fromkeys(paths, name)))
    assert not list(picture.iter(f"{SVG}script"))
    assert sum(text.text == name for text in picture.iter(f"{SVG}text")) >= len(paths)


def fills(first, second):
    """Of each side's bases."""
    sides = [{"units": [{"name": "Foot", "type": "company"}], **side} for side in (first, second)]
    _, picture = drawn(eb.load({"table": {"width": 72, "depth": 48}, "sides": sides}))
    return [of_class(group, "base")[0].get("fill") for group in of_class(picture, "unit")]


def strongest(colour):
    parts = dict(zip(("red", "green", "blue"), bytes.fromhex(colour[1:]), strict=True))
    return max(parts, key=parts.get)


@pytest.mark.parametrize(
    ("first", "second", "hues"),
    [
        ({"name": "Red"}, {"name": "Blue"}, ["red", "blue"]),
        ({"name": "The Greens"}, {"name": "Blue Force"}, ["green", "blue"]),
        ({"name": "Red Army"}, {"name": "Finns"}, ["red", "blue"]),
        ({"name": "Alfred"}, {"name": "Guthrum"}, ["blue", "red"]),
        ({"name": "Red", "colour": "Green"}, {"name": "B", "colour": "#2020ff"}, ["green", "blue"]),
    ],
)
def test_a_side_is_drawn_in_its_colour_or_the_one_that_its_name_says(first, second, hues):
    assert [strongest(fill) for fill in fills(first, second)] == hues


def test_any_two_colours_differ_in_greyscale():
    for pair in itertools.product(["red", "blue", "yellow", "white", "#000000"], repeat=2):
        first, second = fills({"name": "A", "colour": pair[0]}, {"name": "B", "colour": pair[1]})
        assert abs(grey(first) - grey(second)) > 0.5, pair


@pytest.mark.parametrize(
    ("colour", "cause"), [("geren", '"green"'), ("#12", "six"), ('#1"><a>', "six")]
)
def test_what_is_no_colour_is_refused(colour, cause):
    with pytest.raises(eb.InputError, match=rf"sides\[0\].colour: .*{cause}"):
        fills({"name": "A", "colour": colour}, {"name": "B"})
