"""Scenarios that load but can hardly be meant get a warning, and their sound twins none."""

import warnings

import pytest

import embattle as eb
import procedures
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


FLAG = {"flag": {"kind": "token", "most": 2}}
LAY, PLACE = {"do": "lay"}, {"do": "place"}


def warnings_of(*steps, **keys):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return eb.load(procedures.tree(*steps, **keys)).warnings


@pytest.mark.parametrize(
    ("step", "ways"),
    [
        ({"do": "move", "units": "flag"}, {}),
        ({"do": "place", "units": ["unit", "flag"]}, {}),
        ({"do": "place", "sequence": ["flag", "unit"]}, {}),
        ({"do": "roll_each", "units": "flag", "rolls": {"1": "late"}}, {}),
        ({"do": "move", "where": {"unseen_by": "enemy flag"}}, {}),
        ({"do": "move"}, {"late": {"units": "flag", "must": True}}),
    ],
)
def test_a_piece_where_only_a_unit_will_do(step, ways):
    [warning] = warnings_of(LAY, PLACE, step, pieces=FLAG, ways=ways)
    assert '"flag" is a piece, and no unit' in warning


def test_a_unit_may_share_a_pieces_tag():
    red = [procedures.unit("Ensign", "flag")]
    assert warnings_of(LAY, PLACE, {"do": "move", "units": "flag"}, pieces=FLAG, red=red) == []


def test_a_count_that_the_pieces_cannot_fill():
    [warning] = warnings_of(LAY | {"count": 2}, PLACE, pieces=FLAG)
    assert "lays 4 pieces in all" in warning
    assert warnings_of(LAY | {"total": 2}, PLACE, pieces=FLAG) == []


def test_a_zone_that_a_where_has_replaced():
    areas = [{"name": "zone", "of": "each", "rect": [0, 0, 60, 6]}]
    apart = {"beyond": {"enemy unit": 12}}
    [warning] = warnings_of(PLACE | {"where": apart}, areas=areas)
    assert "no rule reads the zone" in warning
    assert warnings_of(PLACE | {"where": apart | {"inside": "own zone"}}, areas=areas) == []


def test_a_move_before_anything_is_placed():
    [warning] = warnings_of({"do": "move"}, PLACE)
    assert "moves nothing" in warning


def test_a_zone_may_have_a_part_on_the_far_half():
    near, far = ({"name": "zone", "of": "each", "rect": r} for r in ([0, 0, 9, 9], [0, 31, 9, 40]))
    assert "wholly on the north half" in warnings_of(PLACE, areas=[far])[0]
    assert not any("half" in warning for warning in warnings_of(PLACE, areas=[far, near]))


def test_no_room_says_what_the_step_asks():
    step = PLACE | {"where": {"within": {"own commander": 6}}}
    with pytest.raises(eb.RuleError, match="It must be within 6 in of") as raised:
        eb.Game(eb.load(procedures.tree(step))).autoplay()
    assert raised.value.obstacle.kind == "unit"
    assert (raised.value.obstacle.side, raised.value.obstacle.name[0]) == ("Red", "R")
