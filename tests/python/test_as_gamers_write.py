"""Lengths, bases, bands and dice in the forms that rulebooks print."""

import itertools

import pytest

import embattle as eb
from tabletop import army, load_error, start, unit, units, zones


@pytest.mark.parametrize(
    ("text", "inches"),
    [
        ("6ft", 72),
        ("6'", 72),
        ("6 Feet", 72),
        ("6\u2019", 72),
        ("1.8m", 70.866),
        ("4'6\"", 54),
        ("4 ft 6 in", 54),
        ("72 inches", 72),
        ("72''", 72),
        ("72\u201d", 72),
    ],
)
def test_a_length_may_be_in_feet_or_metres(text, inches):
    assert eb.load(zones(table={"width": text, "depth": 48})).ground()["width"] == inches


@pytest.mark.parametrize("text", ["6 yards", "ft", "6cm 4mm", "4' 6", "1,8m", "4' 6ft"])
def test_a_length_that_could_be_misread_is_refused(text):
    assert "is not a length" in load_error(zones(table={"width": text, "depth": 48})).cause


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("32mm", {"diameter": 1.26}),
        ("32 mm round base", {"diameter": 1.26}),
        ("25mm square", [0.984, 0.984]),
        ("40x20mm", [1.575, 0.787]),
        ('2" × 5cm', [2, 1.969]),
        ("120 x 92 mm Oval", {"oval": [4.724, 3.622]}),
    ],
)
def test_a_base_may_be_text(text, base):
    game = start(zones(army(unit("Foot", base=text))))
    assert units(game, "Red")["Foot"]["base"] == base


@pytest.mark.parametrize("text", ["32", "60mm oval", "40 x 20", "1 x 2 x 3in", "large"])
def test_a_base_that_could_be_misread_is_refused(text):
    assert "is not a base" in load_error(zones(army(unit("Foot", base=text)))).cause


@pytest.mark.parametrize("name", ["mm", "m", "ft"])
def test_another_unit_is_not_taken_for_a_slip(name):
    cause = load_error(zones(table={"width": 72, "depth": 48, "unit": name})).cause
    assert "did you mean" not in cause
    assert f'"6{name}"' in cause


def rolling(dice, needs):
    reserves = {"arrival": "roll", "dice": dice, "turns": {"1": needs}}
    held = [{"name": "Foot", "reserve": True}]
    return zones(army(unit("Foot"), groups=held, reserves=reserves))


def first_turn(tree):
    return eb.load(tree).odds("Red").groups["Foot"].by_turn[0]


@pytest.mark.parametrize(
    ("needs", "ways"),
    [("7 or less", 21), ("7-", 21), ("4 or Under", 6), ("7 or more", 21), ("3-, 11 or higher", 6)],
)
def test_a_band_may_be_open_at_either_end(needs, ways):
    assert first_turn(rolling("2d6", needs)) == pytest.approx(ways / 36)


def test_dice_may_be_read_as_digits():
    rolls = [100 * a + 10 * b + c for a, b, c in itertools.product(range(1, 7), repeat=3)]
    chance = sum(roll >= 435 for roll in rolls) / 216
    assert first_turn(rolling("d6d6d6", "435+")) == pytest.approx(chance)
    assert "cannot roll" in load_error(rolling("d6d6d6", "117")).cause


@pytest.mark.parametrize(("dice", "digits"), [("d666", "d6d6d6"), ("D88", "d8d8")])
def test_one_large_die_stays_so_but_gets_a_warning(dice, digits):
    faces = int(dice[1:])
    with pytest.warns(eb.ScenarioWarning, match=f'reserves.dice: .*"{digits}"'):
        assert first_turn(rolling(dice, "41+")) == pytest.approx((faces - 40) / faces)
    assert first_turn(rolling(f"1{dice}", "41+")) == pytest.approx((faces - 40) / faces)
