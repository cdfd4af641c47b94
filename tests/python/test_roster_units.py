"""Which of a roster's selections are its units."""

import json

import pytest

import embattle as eb
from roster_files import xml


def pick(name, kind, points=0, *under, profile=None, category=None, cost="pts", **more):
    return {
        "name": name,
        "type": kind,
        "costs": [{"name": cost, "value": points}],
        "profiles": [{"typeName": profile}] if profile else [],
        "categories": [{"name": category, "primary": True}] if category else [],
        "selections": list(under),
        **more,
    }


def squad(name, points, *under, **more):
    men = pick("Trooper", "model", points, profile="Unit", number=5)
    return pick(name, "unit", 0, men, *under, **more)


@pytest.fixture(params=["ros", "json"])
def load(request, tmp_path):
    def load(*selections, total=None):
        roster = {"forces": [{"selections": list(selections)}]}
        roster |= {"costs": [{"name": "pts", "value": total}]} if total else {}
        text = xml(roster) if request.param == "ros" else json.dumps({"roster": roster})
        (tmp_path / "army").write_text(text)
        return eb.load_army(tmp_path / "army")

    return load


def priced(army):
    return [(unit["name"], unit["points"]) for unit in army.units]


TRUCK = pick("Truck", "unit", 30, pick("Gun", "upgrade", 5, profile="Weapon"), profile="Vehicle")
COLONEL = pick("Colonel", "model", 70, profile="Unit")
NESTED = {
    "transport": (squad("Sappers", 50, TRUCK), [("Sappers", 50), ("Truck", 35)]),
    "transport typed as an upgrade": (
        squad("Sappers", 50, pick("Ride", "upgrade", 0, TRUCK | {"type": "upgrade"})),
        [("Sappers", 50), ("Truck", 35)],
    ),
    "transport known by its category": (
        squad("Sappers", 50, pick("Pod", "model", 20, profile="Unit", category="Transport")),
        [("Sappers", 50), ("Pod", 20)],
    ),
    "retinue with a transport": (
        pick("Colonel", "unit", 10, COLONEL, squad("Escort", 40, TRUCK)),
        [("Colonel", 80), ("Escort", 40), ("Truck", 35)],
    ),
    "platoon": (
        pick("Platoon", "unit", 0, squad("Staff", 30), squad("Rifles", 50)),
        [("Staff", 30), ("Rifles", 50)],
    ),
    "squad in a wrapper": (
        pick("Choice", "upgrade", 5, squad("Rifles", 50, TRUCK)),
        [("Choice", 55), ("Truck", 35)],
    ),
    "formation": (
        pick("Spearhead", "upgrade", 0, squad("Rifles", 50), category="Core Battalion"),
        [("Rifles", 50)],
    ),
}


@pytest.mark.parametrize(("selection", "units"), NESTED.values(), ids=NESTED)
def test_a_unit_under_another_is_a_unit_with_a_note(load, selection, units):
    army = load(selection, total=sum(points for _, points in units))
    assert priced(army) == units
    assert f'"{units[-1][0]}", listed under' in army.notes[-1]


WHOLE = {
    "weapon typed as a unit": squad("A", 65, pick("Mortar", "unit", 35, profile="Weapon")),
    "sergeant typed as a unit": squad("A", 65, pick("Sergeant", "unit", 35, profile="Unit")),
    "men typed as a unit": squad("A", 65, pick("Men", "unit", 35, profile="Unit", number=4)),
    "mount": squad("A", 65, pick("Elk", "unit", 35, profile="Unit", category="Mount")),
    "squadron": pick("A", "unit", 30, *[TRUCK | {"type": "model"}] * 2),
    "vehicle in a wrapper": pick("A", "unit", 65, TRUCK),
    "warband": pick(
        "A", "upgrade", 0, COLONEL, pick("B", "upgrade", 0, pick("C", "model", 30), profile="Hero")
    ),
}


@pytest.mark.parametrize("selection", WHOLE.values(), ids=WHOLE)
def test_a_units_own_parts_stay_in_it(load, selection):
    assert priced(load(selection)) == [("A", 100)]


SETTINGS = {
    "spells": pick("Dark Arts", "upgrade", 0, pick("Wall", "unit", profile="Manifestation")),
    "by category": pick(
        "Gifts", "unit", 0, pick("Imp", "unit", profile="Unit"), category="Configuration"
    ),
    "by name": pick("Allegiance: North", "model"),
    "typed as a unit": pick("Pitched Battle", "unit"),
    "weapon": pick("Barrage", "unit", profile="Ranged Weapon"),
}


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_a_setting_is_no_unit_whatever_its_type(load, setting):
    army = load(setting, COLONEL)
    assert priced(army) == [("Colonel", 70)]
    assert army.notes == [f'"{setting["name"]}" is taken for a setting, and not a unit']


def test_a_setting_that_is_paid_for_counts_towards_the_stated_total(load):
    army = load(pick("Spell Lore", "upgrade", 20), COLONEL, total=90)
    assert priced(army) == [("Colonel", 70)]
    assert "20 points are left out" in army.notes[0]


def test_what_is_paid_for_and_has_no_models_gets_a_warning(load):
    with pytest.warns(eb.ScenarioWarning, match='"Old Flag" is taken for a unit'):
        load(pick("Old Flag", "upgrade", 20, profile="Abilities"), COLONEL)


def test_a_free_unit_is_known_by_its_profile(load):
    figures = [{"name": "M"}, {"name": "W"}]
    hounds = pick("Hounds", "upgrade", profiles=[{"typeName": "Beast", "characteristics": figures}])
    army = load(COLONEL, pick("Levy", "upgrade", profile="Unit"), hounds)
    assert priced(army) == [("Colonel", 70), ("Levy", 0), ("Hounds", 0)]


def test_a_games_own_currency_is_read_as_points(load):
    boss = pick("Boss", "model", 120, cost="Credits")
    army = load(boss, pick("Trick", "upgrade", 1, cost="CP"))
    assert priced(army) == [("Boss", 120)]
    assert '"credits" is read as points' in army.notes[0]
    with pytest.warns(eb.ScenarioWarning, match='larger than "glory"'):
        assert load(boss, pick("Dog", "model", 2, cost="Glory")).points == 120


def test_an_old_roster_keeps_its_units_under_categories(tmp_path):
    old = {"name": "HQ", "selections": [{"name": "Colonel", "type": "model", "points": 70}]}
    (tmp_path / "army.ros").write_text(xml({"points": 70, "forces": [{"categories": [old]}]}))
    army = eb.load_army(tmp_path / "army.ros", types={"HQ": "troop"})
    assert army.units == [{"name": "Colonel", "type": "troop", "points": 70}]
