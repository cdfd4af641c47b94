import datetime
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import embattle as eb


def test_replace_takes_a_name_or_an_index_and_leaves_the_original():
    printed = eb.load("crossroads")
    variant = printed.replace(
        {"sides.Crown.units.Foot.count": 2, "sides.1.name": "St. Just", "deck.values.K": 13}
    ).replace({"sides.St. Just.units.Militia": None})
    tree = variant.to_dict()
    assert tree["sides"][0]["units"][3]["count"] == 2
    assert "Militia" not in [unit["name"] for unit in tree["sides"][1]["units"]]
    assert eb.Deck(scenario=variant).card("KS").value == 13
    assert printed == eb.load("crossroads") != variant


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("sides.Crwn.name", 'did you mean "Crown"'),
        ("deployment.unspnt", 'did you mean "unspent"'),
        ("name.first", "cannot be set inside"),
    ],
)
def test_replace_refuses_a_wrong_path(path, message):
    with pytest.raises(eb.InputError, match=message):
        eb.load("crossroads").replace({path: "x"})


def test_replace_warns_of_a_change_that_does_nothing():
    with pytest.warns(eb.ScenarioWarning, match='has no effect unless method is "cards"'):
        eb.load("portville").replace({"deployment.unspent": "banked"})


@pytest.mark.parametrize(
    "changes",
    [
        {"unit_types.trop.cost": 5},
        {"unit_types.trop": {"cost": 5}},
        {"unit_types.troop.cost": 3, "unit_types.Troop.cost": 5},
        {"unit_types.company.cost": 5},
    ],
)
def test_replace_warns_of_a_change_to_a_type_that_no_unit_has(changes):
    with pytest.warns(eb.ScenarioWarning, match='no unit is of this type.*"troop"') as caught:
        eb.load("portville").replace(changes)
    assert [str(one.message).partition(":")[0] for one in caught] == [list(changes)[-1]]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("defined", "used"), [("troop", "Troop"), ("Mk. I", "mk. i"), ("a", "a")])
def test_a_change_to_a_type_that_is_used_gets_no_warning(defined, used):
    kind = {"class": "vehicle", "move": 6, "base": [2, 2], "cost": 9}
    scenario = eb.load("portville").replace({"unit_types": {defined: kind}})
    variant = scenario.replace({f"unit_types.{defined}.cost": 5, "sides.0.units.0.type": used})
    assert eb.Game(variant, seed=1).view("Union")["units"][0]["cost"] == 5


def test_replace_takes_a_path_as_a_message_gives_it():
    printed = eb.load("crossroads")
    with pytest.raises(eb.InputError) as caught:
        printed.replace({"sides.Crown.units.Foot.count": 0})
    changes = {caught.value.path: 2, "terrain[0].circle[2]": 4, "sides[1].units[5]": None}
    tree = printed.replace(changes).to_dict()
    assert tree["sides"][0]["units"][3] == {"name": "Foot", "type": "battalion", "count": 2}
    assert (tree["terrain"][0]["circle"], len(tree["sides"][1]["units"])) == ([20, 18, 4], 5)


def test_meta_is_passed_through_to_the_owner():
    meta = {"id": [1, None], "painted": datetime.date(2020, 1, 2)}
    scenario = eb.load("portville").replace({"meta": meta, "sides.0.units.0.meta": meta})
    expected = {"id": [1, None], "painted": "2020-01-02"}
    game = eb.Game(scenario, seed=1)
    assert scenario.to_dict()["meta"] == game.view("Union")["units"][0]["meta"] == expected
    assert "meta" not in game.view("Confederates")["units"][0]


def test_numpy_numbers_serve_as_plain_ones():
    game = eb.Game(eb.load("portville"), seed=np.uint64(3))
    [event] = game.move("Union", "Fort Regiment", to=np.array([30.5, 10]), facing=np.float32(45))
    assert (event["to"], event["facing"]) == ([30.5, 10], 45)


def test_errors_pickle_whole():
    for error in (eb.InputError("cause", "a.b", "file"), eb.RuleError("overlap", "G2", "No.")):
        copy = pickle.loads(pickle.dumps(error))
        assert (str(copy), vars(copy)) == (str(error), vars(error))


def test_threads_may_share_a_game():
    game = eb.Game(eb.load("portville"), seed=1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (game.next_turn(), game.svg(eb.UMPIRE)), range(40)))
    turns = [event["turn"] for event in game.events(eb.PUBLIC) if event["event"] == "turn"]
    assert turns == list(range(1, 41))


ROADS_CSV = "Town,1-3,4-6\nHome,Home,Ford\n"
ARMY_CSV = "Unit,Type,Qty,Commander\nKing,troop,1,x\nFoot,battalion,2,\n"


@pytest.mark.parametrize("form", ["name", "path", "options", "loaded"])
def test_units_and_roads_may_be_files_in_replace_as_in_load(form, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "roads.csv").write_text(ROADS_CSV)
    (tmp_path / "army.csv").write_text(ARMY_CSV)
    army, roads = eb.load_army("army.csv"), eb.load_roads("roads.csv")
    units, table = {
        "name": ("army.csv", "roads.csv"),
        "path": (tmp_path / "army.csv", tmp_path / "roads.csv"),
        "options": ({"file": tmp_path / "army.csv"}, {"file": "roads.csv", "dice": "d6"}),
        "loaded": (army, roads),
    }[form]
    reserves = {"arrival": "roads", "roads": table, "on_table": 50}
    printed = eb.load("crossroads")
    variant = printed.replace(
        {
            "sides.0.units": units,
            "sides.0.reserves.on_table": 50,
            "sides.0.reserves.arrival": "roads",
            "sides.0.reserves.roads": table,
        }
    )
    assert variant.roads("Crown") == roads
    assert variant.to_dict()["sides"][0]["units"] == army.units
    assert variant.replace({"name": "Again"}).notes == variant.notes
    assert bool(variant.notes) == (form in ("name", "path"))  # where the dice had to be inferred
    assert printed.replace({"sides.0.units": units, "sides.0.reserves": reserves}) == variant
    tree = printed.to_dict()
    tree["sides"][0] |= {"units": units, "reserves": reserves}
    assert eb.load(tree) == variant
    assert tree["sides"][0]["units"] is units


def test_replace_names_a_file_that_it_cannot_read():
    with pytest.raises(eb.InputError, match=r"sides\[0]\.units: nowhere\.csv"):
        eb.load("crossroads").replace({"sides.Crown.units": "nowhere.csv"})


def test_replace_adds_an_item_at_the_index_after_the_last():
    printed = eb.load("crossroads")
    count = len(printed.ground()["terrain"])
    knoll = {"name": "Knoll", "kind": "hill", "circle": [5, 5, 2]}
    assert printed.replace({f"terrain.{count}": knoll}).to_dict()["terrain"][count] == knoll
    held = printed.replace({"sides.0.groups.0.name": "Foot 1", "sides.0.groups.0.reserve": True})
    assert list(held.odds("Crown").groups) == ["Foot 1"]
    with pytest.raises(eb.InputError, match=f"a new item's index would be {count}"):
        printed.replace({"terrain.Knoll": knoll})


def test_removing_what_is_absent_changes_nothing_unless_it_is_misspelt():
    printed = eb.load("crossroads")
    assert printed.replace({"unit_types.troop.cost": None, "meta.mine": None}) == printed
    for path in ("deployment.unspnt", "dek.values"):
        with pytest.raises(eb.InputError, match="did you mean"):
            printed.replace({path: None})


def test_the_ground_is_given_in_numbers():
    wood = {"name": "Copse", "kind": "woods", "rect": [1, 2, "254mm", 4]}
    ground = eb.load("crossroads").replace({"terrain": [wood]}).ground()
    (feature,) = ground.pop("terrain")
    assert ground == {"width": 72, "depth": 48, "unit": "in", "edges": ["south", "north"]}
    assert (feature["name"], feature["kind"], feature["height"]) == ("Copse", "woods", 1)
    assert {tuple(start) for start, _ in feature["boundary"]} == {(1, 2), (10, 2), (10, 4), (1, 4)}


def test_rules_for_reserves_with_nothing_held_back_get_a_warning():
    tree = eb.load("crossroads").to_dict()
    tree["sides"][0]["reserves"] = {"turn": 3}
    with pytest.warns(eb.ScenarioWarning, match=r"reserves\.turn: has no effect unless a group"):
        eb.load(tree)
    tree["sides"][0]["reserves"]["on_table"] = 50
    assert not eb.load(tree).warnings


def test_a_built_in_type_may_be_changed_in_any_letter_case():
    game = eb.Game(eb.load("crossroads").replace({"unit_types.Battery.cost": 5}), seed=1)
    guns = [unit for unit in game.view("Crown")["units"] if unit["class"] == "artillery"]
    assert {(unit["cost"], unit["move"]) for unit in guns} == {(5, 4)}


def test_a_scenario_is_not_taken_for_a_road_table(root):
    portville = root / "bindings/python/embattle/scenarios/portville.toml"
    for source in (portville, eb.load(portville).to_dict()):
        with pytest.raises(eb.InputError, match="this is a scenario, not a road table"):
            eb.load_roads(source)
