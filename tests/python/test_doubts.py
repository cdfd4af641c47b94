"""Scenarios that load but can hardly be meant get a warning, and their sound twins none."""

import pytest

import embattle as eb
from tabletop import army, feature, unit, zones

FOOT = army(unit("Foot"))


def doubt(tree):
    with pytest.warns(eb.ScenarioWarning):
        return eb.load(tree).warnings


def drawn(south, north, **options):
    shapes = {"south": {"rect": south}, "north": {"rect": north}}
    return zones(FOOT, FOOT, options={"zones": shapes, **options})


def test_a_drawn_zone_that_the_default_flanks_clip():
    [warning] = doubt(drawn([0, 0, 30, 12], [12, 36, 60, 48]))
    assert warning.startswith("deployment.zones.south: the flank zones, 12 in deep by default")
    for depth in (0, 12):
        assert not eb.load(drawn([0, 0, 30, 12], [12, 36, 60, 48], flank_depth=depth)).warnings


def test_zones_on_the_wrong_halves():
    south, north = doubt(drawn([0, 36, 72, 48], [0, 0, 72, 12], flank_depth=0))
    assert south.startswith("deployment.zones.south: this zone lies wholly on the north half")
    assert north.startswith("deployment.zones.north: this zone lies wholly on the south half")


def test_zones_that_overlap_but_not_those_that_touch():
    assert "zones overlap" in doubt(drawn([12, 0, 40, 25], [39, 24, 60, 48]))[0]
    assert "zones overlap" in doubt(zones(FOOT, FOOT, options={"defender_depth": 36.1}))[0]
    assert not eb.load(zones(FOOT, FOOT, options={"defender_depth": 36})).warnings
    diagonal = {
        "south": {"polygon": [[0, 0], [72, 0], [72, 48]]},
        "north": {"polygon": [[0, 0], [0, 48], [72, 48]]},
    }
    assert not eb.load(zones(FOOT, FOOT, options={"zones": diagonal, "flank_depth": 0})).warnings


@pytest.mark.parametrize("kind", ["water", "impassable"])
def test_a_marker_where_no_base_may_stand(kind):
    markers = [{"at": [36, 24], "value": 1}, {"at": [22, 24], "value": 1}]
    river = feature(kind, [20, 10, 24, 40], name="Styx")
    tree = zones(terrain=[river], objectives={"method": "fixed", "markers": markers})
    [warning] = doubt(tree)
    assert warning.startswith("objectives.markers[1].at: this marker lies in Styx")
    river["minus"] = [{"rect": [20, 22, 24, 26]}]
    assert not eb.load(tree).warnings


def test_a_fixed_unit_while_the_edges_are_open():
    red = army(unit("Foot"), unit("Picket", at=[36, 6]))
    [warning] = doubt(zones(red, FOOT, edge=None))
    assert warning.startswith("sides[0].units[1].at: the edges are chosen in play")
    assert not eb.load(zones(red, FOOT)).warnings
    assert not eb.load(zones(army(unit("Picket", at=[36, 24])), FOOT, edge=None)).warnings
