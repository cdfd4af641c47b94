"""Bad input is refused, and the error says where and why."""

import json
import math
import re

import pytest

import embattle as eb
from tabletop import (
    army,
    assert_refused,
    blind,
    feature,
    load_error,
    move,
    place,
    start,
    unit,
    zones,
)

ROADS = {
    "dice": "d6",
    "entries": [{"name": "Portville", "along": 20}],
    "starts": ["Twithtown"],
    "towns": {"Twithtown": {"1-3": "Twithtown", "4-6": "Portville"}},
}
RED = army(
    unit("Foot", "militia", group="Vanguard"),
    unit("Scout", at=[30, 30], base={"oval": [2, 1]}),
    unit("Horse", "troop", group="Rearguard"),
    groups=[{"name": "Rearguard", "reserve": True, "start": "Twithtown"}],
    reserves={"arrival": "roads", "roads": ROADS},
    defences={"trench": 4},
    conceal=["blind"],
    fortunate=True,
)
ENTRY = {"dice": "d6", "rolls": {"1-3": "left", "4-6": "edge"}}
BLUE = army(
    unit("Foot"), reserves={"on_table": 0, "arrival": "roll", "turns": {"1": "4+"}, "entry": ENTRY}
)
WHOLE = zones(
    RED,
    BLUE,
    terrain=[feature("woods", [20, 10, 30, 20], minus=[{"circle": [25, 15, 2]}])],
    unit_types={"militia": {"class": "infantry", "cost": 2, "move": 6, "base": {"diameter": 1}}},
    options={"zones": {"south": {"rect": [12, 0, 60, 20]}, "north": {"rect": [12, 40, 60, 48]}}},
    objectives={"method": "fixed", "markers": [{"name": "Mill", "at": [9, 9], "value": 3}]},
)
ROAD_TABLE = "sides[0].reserves.roads"
ROW = f"{ROAD_TABLE}.towns.Twithtown"
NOT_FINITE = [math.nan, math.inf, -math.inf]


def edited(path, value):
    """The whole scenario, with one value set by a path of the kind that errors give."""
    tree = node = json.loads(json.dumps(WHOLE))
    *steps, last = (int(i) if i else key for i, key in re.findall(r"\[(\d+)]|([^.[]+)", path))
    for step in steps:
        node = node[step] if isinstance(step, int) else node.setdefault(step, {})
    node[last] = value
    return tree


def test_the_scenario_that_these_tests_spoil_is_sound():
    assert eb.load(WHOLE).warnings == []


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("terain", "terrain"),
        ("table.widht", "width"),
        ("terrain[0].hieght", "height"),
        ("terrain[0].minus[0].circel", "circle"),
        ("unit_types.militia.cots", "cost"),
        ("unit_types.militia.base.diamter", "diameter"),
        ("sides[1].defendor", "defender"),
        ("sides[0].units[2].comander", "commander"),
        ("sides[0].units[1].base.ovals", "oval"),
        ("sides[0].groups[0].reserves", "reserve"),
        ("sides[0].defences.revetment", "revetments"),
        ("sides[0].reserves.ontable", "on_table"),
        (f"{ROAD_TABLE}.move_per_turn", "moves_per_turn"),
        (f"{ROAD_TABLE}.entries[0].alnog", "along"),
        ("sides[1].reserves.entry.roll", "rolls"),
        ("deck.drwan", "drawn"),
        ("deployment.flankdepth", "flank_depth"),
        ("deployment.zones.suoth", "south"),
        ("deployment.zones.south.rectt", "rect"),
        ("objectives.marker", "markers"),
        ("objectives.markers[0].valeu", "value"),
    ],
)
def test_an_unknown_key_is_refused_with_the_nearest_known(path, meant):
    error = load_error(edited(path, 1))
    parent, _, key = path.rpartition(".")
    assert error.path.startswith(parent)
    assert key in str(error)
    assert f'"{meant}"' in error.cause


@pytest.mark.parametrize(
    ("path", "value", "meant"),
    [
        ("table.unit", "cms", "cm"),
        ("terrain[0].kind", "wood", "woods"),
        ("unit_types.militia.class", "infantery", "infantry"),
        ("sides[0].edge", "soutj", "south"),
        ("sides[0].conceal[0]", "blinds", "blind"),
        ("sides[0].units[0].type", "milita", "militia"),
        ("sides[0].units[0].type", "batallion", "battalion"),
        ("sides[0].groups[0].name", "Reargard", "Rearguard"),
        ("sides[0].groups[0].start", "Twithton", "Twithtown"),
        ("sides[0].reserves.arrival", "road", "roads"),
        ("sides[0].reserves.count_by", "point", "points"),
        (f"{ROAD_TABLE}.starts[0]", "Twittown", "Twithtown"),
        (f"{ROW}.4-6", "Portvile", "Portville"),
        ("sides[1].reserves.entry", "anywere", "anywhere"),
        ("sides[1].reserves.entry.rolls.1-3", "lfet", "left"),
        ("deployment.method", "zone", "zones"),
        ("deployment.mission", "attack-defend", "attack_defend"),
        ("deployment.order", "alternating", "alternate"),
        ("objectives.method", "fix", "fixed"),
    ],
)
def test_an_unknown_name_is_refused_with_the_nearest_known(path, value, meant):
    error = load_error(edited(path, value))
    assert error.path == path
    assert value in error.cause
    assert f'"{meant}"' in error.cause


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("format", 3),
        ("table", [72, 48]),
        *(("table.width", bad) for bad in (0, -72, 1e300, True, None, "6 furlongs", "nanin")),
        ("table.edges", ["south", "east"]),
        ("terrain[0].rect", [20, 10, 30]),
        ("terrain[0].rect", [20, 10, 20, 20]),
        ("terrain[0].minus[0].circle", [25, 15, -2]),
        ("terrain[0].minus[0]", {"polygon": [[0, 0], [9, 9], [9, 0], [0, 9]]}),
        ("terrain[0].minus[0]", {"polygon": [[0, 0], [9, 9]]}),
        ("terrain[0].minus[0]", {"rect": [0, 0, 9, 9], "circle": [5, 5, 1]}),
        ("terrain[0].minus[0]", {}),
        *(("unit_types.militia.cost", bad) for bad in (-1, 2.5, "2", 2**40)),
        ("unit_types.militia.move", -1),
        ("unit_types.militia.base", [0, 1]),
        ("sides", []),
        ("sides", [*WHOLE["sides"], {**BLUE, "name": "Green"}]),
        *(("sides[1].name", bad) for bad in ("Red", "", "umpire", "Public", 7)),
        ("sides[0].units[2].name", "Foot"),
        *(("sides[0].units[0].count", bad) for bad in (0, 1.5, 10**9)),
        ("sides[0].units[0].static", "yes"),
        ("sides[0].dummies", -1),
        *(("sides[1].reserves.on_table", bad) for bad in (-1, 101)),
        *(("sides[1].reserves.dice", bad) for bad in ("d0", "0d6", "six", "d6+", "")),
        *(("sides[1].reserves.turns.1", bad) for bad in ("7+", "5-3", "often", "")),
        ("sides[1].reserves.turns.soon", "4+"),
        ("sides[1].reserves.turns.0", "4+"),
        (f"{ROAD_TABLE}.moves_per_turn", 0),
        (f"{ROAD_TABLE}.entries[0].along", 72.001),
        ("deployment.zones.west", {"rect": [0, 0, 9, 9]}),
        ("deck.drawn", ["1S"]),
        ("deck.drawn", ["KS", "KS"]),
        ("deck.values.Z", 3),
    ],
)
def test_a_value_that_makes_no_sense_is_refused_at_its_path(path, value):
    assert load_error(edited(path, value)).path.startswith(path)


@pytest.mark.parametrize("key", ["table", "sides"])
def test_a_missing_key_is_named(key):
    assert key in str(load_error({k: v for k, v in WHOLE.items() if k != key}))


def test_a_counted_unit_may_not_take_anothers_name():
    assert "Foot 2" in load_error(zones(army(unit("Foot", count=2), unit("Foot 2")))).cause


@pytest.mark.parametrize("path", ["", "sides[0].", "sides[0].units[0].", "terrain[0]."])
def test_meta_is_the_hosts_own(path):
    tree = edited(f"{path}meta", {"anything": [1, {"goes": None}]})
    assert eb.load(tree).to_dict() == tree


@pytest.mark.parametrize(
    ("path", "to"), [(ROW, "Portville"), ("sides[1].reserves.entry.rolls", "left")]
)
@pytest.mark.parametrize(
    ("bands", "roll"),
    [
        (["1-2", "4-6"], 3),
        (["1-5"], 6),
        (["2+"], 1),
        (["1-4", "4-6"], 4),
        (["1-6", "5"], 5),
        (["1-3", "4-7"], 7),
    ],
)
def test_a_gap_or_overlap_in_the_bands_names_the_roll(path, to, bands, roll):
    error = load_error(edited(path, dict.fromkeys(bands, to)))
    assert error.path.startswith(path)
    assert str(roll) in error.cause


def test_a_town_that_leads_to_no_entry_is_named():
    assert "Limbo" in str(load_error(edited(f"{ROAD_TABLE}.towns.Limbo", {"1-6": "Limbo"})))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.json", json.dumps(edited("table.widht", 1)), ["table", "widht", "width"]),
        ("a.json", json.dumps(WHOLE)[:-9], ["JSON"]),
        ("a.json", json.dumps(edited("table.width", math.nan)), ["line 1"]),
        ("a.json", "[]", ["expected"]),
        ("a.toml", "format = 1\n[tabel]\nwidth = 72", ["tabel", "table"]),
        ("a.toml", "format = 1\nformat = 1\n", ["line 2"]),
        ("a.toml", "", ["empty"]),
    ],
    ids=range(7),
)
def test_an_error_in_a_file_names_the_file(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    error = load_error(tmp_path / name)
    assert str(error).startswith(f"{tmp_path / name}: ")
    assert [word for word in words if word not in f"{error.path} {error.cause}"] == []


@pytest.mark.parametrize("bad", ["nan", "inf", "-inf"])
def test_a_toml_number_that_is_not_finite_is_refused_at_its_path(tmp_path, bad):
    file = tmp_path / "a.toml"
    file.write_text(f"format = 1\n[table]\nwidth = {bad}\ndepth = 48")
    error = load_error(file)
    assert (error.file, error.path) == (str(file), "table.width")


def test_a_missing_file_or_example_is_named(tmp_path):
    assert load_error(tmp_path / "lost.toml").file == str(tmp_path / "lost.toml")
    assert "crossroads" in load_error("crosroads").cause


@pytest.mark.parametrize(
    ("pair", "path"),
    [
        ('"format": 1', "format"),
        ('"width": 72', "table.width"),
        ('"type": "troop"', "sides[0].units[2].type"),
        ('"4-6": "Portville"', f"{ROW}.4-6"),
    ],
)
def test_a_repeated_json_key_is_refused_at_its_path(tmp_path, pair, path):
    file = tmp_path / "twice.json"
    file.write_text(json.dumps(WHOLE).replace(pair, f"{pair}, {pair}"))
    assert load_error(file).path == path


@pytest.mark.parametrize("bad", [*NOT_FINITE, "nan", "inf", 1e300, -5, 500])
@pytest.mark.parametrize("path", ["sides[0].units[1].at", "objectives.markers[0].at"])
def test_a_bad_position_is_refused_at_load(path, bad):
    assert load_error(edited(f"{path}[1]", bad)).path.startswith(path)


@pytest.mark.parametrize("bad", NOT_FINITE)
@pytest.mark.parametrize("path", ["terrain[0].rect[2]", "sides[0].units[1].facing"])
def test_a_number_that_is_not_finite_is_refused_at_load(path, bad):
    assert load_error(edited(path, bad)).path == path


def awaiting(verb):
    """A game, an action that is legal for Red, and the key of its position."""
    if verb == "move":
        return start(zones()), move("Picket", (36, 22)), "to"
    if verb == "place_objective":
        red = army(unit("Foot", at=[30, 5]), fortunate=True)
        game = start(zones(red, objectives={"method": "cards"}))
        return game, {"do": verb, "site": "line", "at": [36, 22]}, "at"
    action = blind("Vanguard", (36, 9)) if verb == "blind" else place("Foot", (36, 9))
    return start(WHOLE), action, "at"


VERBS = ["place", "blind", "move", "place_objective"]


def assert_bad_action(game, action, actor="Red"):
    before = game.save()
    for call in (game.check, game.apply):
        with pytest.raises(eb.InputError) as raised:
            call(actor, action)
    assert game.save() == before
    return raised.value


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize(
    "at",
    [*([bad, 9] for bad in (*NOT_FINITE, "nan", "infin", None, True)), [9], [9, 9, 9], 9],
    ids=str,
)
def test_a_position_that_is_no_position_is_refused_in_any_action(verb, at):
    game, action, key = awaiting(verb)
    assert assert_bad_action(game, {**action, key: at}).path.startswith(key)


@pytest.mark.parametrize("verb", ["place", "blind", "move"])
@pytest.mark.parametrize("bad", [*NOT_FINITE, "north"])
def test_a_facing_that_is_no_angle_is_refused(verb, bad):
    game, action, _ = awaiting(verb)
    assert assert_bad_action(game, {**action, "facing": bad}).path == "facing"


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize(
    "at", [[-0.001, 22], [72.001, 22], [36, -9], [900, 900], [1e300, 9]], ids=str
)
def test_a_position_off_the_table_is_refused_in_any_action(verb, at):
    game, action, key = awaiting(verb)
    assert_refused(game, "Red", {**action, key: at}, "off_table")


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("bad", ["NaN", "Infinity", "1e999", "1e300", "null", '"nan"', "-9", "90"])
def test_a_bad_position_is_refused_in_an_edited_save(verb, bad):
    game, action, key = awaiting(verb)
    game.apply("Red", action)
    save = json.loads(game.save())
    assert eb.Game.restore(json.dumps(save)).save() == game.save()
    (step,) = (step for step in save["log"] if key in step)
    step[key][0] = "HERE"
    with pytest.raises(eb.InputError):
        eb.Game.restore(json.dumps(save).replace('"HERE"', bad))


@pytest.mark.parametrize(
    ("actor", "action", "meant"),
    [
        ("Rde", {"do": "done"}, "Red"),
        ("Red", {"do": "plcae"}, "place"),
        ("Red", place("Foot", (36, 9), faceing=0), "facing"),
        ("Red", place("Foot", (36, 9), mode="dugin"), "dug_in"),
        ("Red", {"do": "choose_edge", "edge": "nort"}, "north"),
        ("Red", {"do": "orders", "flank": "rigth"}, "right"),
        ("Red", {"do": "place_objective", "site": "depo"}, "depot"),
        (eb.UMPIRE, {"do": "capture", "by": "Bleu", "objective": 1}, "Blue"),
    ],
)
def test_an_unknown_word_in_an_action_is_refused_with_the_nearest_known(actor, action, meant):
    assert f'"{meant}"' in assert_bad_action(start(WHOLE), action, actor).cause


@pytest.mark.parametrize(
    ("action", "meant"), [(place("Fot", (36, 9)), "Foot"), (blind("Vangard", (36, 9)), "Vanguard")]
)
def test_an_unknown_unit_or_group_is_refused_with_the_nearest_known(action, meant):
    with pytest.raises(eb.Error, match=meant):
        start(WHOLE).apply("Red", action)


@pytest.mark.parametrize(
    ("actor", "action"),
    [
        ("Red", {}),
        ("Red", {"do": "place", "unit": "Foot"}),
        ("Red", {"do": "place", "at": [36, 9]}),
        ("Red", place("Foot", (36, 9), group="Vanguard")),
        ("Red", place("Foot", (36, 9), mode="blind")),
        ("Red", {**blind("Vanguard", (36, 9)), "mode": "open"}),
        ("Red", {"do": "done", "unit": "Foot"}),
        ("Red", {"do": "place_objective", "site": "line"}),
        ("Red", {"do": "place_objective", "site": "depot", "at": [9, 9]}),
        (eb.UMPIRE, place("Foot", (36, 9))),
        (eb.UMPIRE, {"do": "call", "side": "Red", "group": "Rearguard", "delay": -1}),
        (eb.UMPIRE, {"do": "card", "card": "11S"}),
    ],
)
def test_an_action_with_the_wrong_keys_is_bad_input(actor, action):
    assert assert_bad_action(start(WHOLE), action, actor).cause


WRONG_CALLS = {
    "load a number": lambda game: eb.load(42),
    "load a set": lambda game: eb.load(edited("sides[0].conceal", {"blind"})),
    "a dict for a scenario": lambda game: eb.Game(WHOLE),
    "a text seed": lambda game: eb.Game(game.scenario, seed="7"),
    "a negative seed": lambda game: eb.Game(game.scenario, seed=-1),
    "a seed of 65 bits": lambda game: eb.Game(game.scenario, seed=2**64),
    "a fractional run": lambda game: eb.Game(game.scenario, run=1.5),
    "an unknown chance": lambda game: eb.Game(game.scenario, chance="manuel"),
    "no viewer": lambda game: game.view(None),
    "a number for a viewer": lambda game: game.view(0),
    "the umpire as text": lambda game: game.events("umpire"),
    "a negative skip": lambda game: game.events("Red", skip=-1),
    "text for an action": lambda game: game.apply("Red", "done"),
    "no action": lambda game: game.check("Red", None),
    "a number for a unit": lambda game: game.place("Red", 0, at=(36, 9)),
    "text for a position": lambda game: game.place("Red", "Foot", at="36, 9"),
    "a number for reserves": lambda game: game.orders("Red", reserves=1),
    "text for an objective": lambda game: game.capture("Red", "Mill"),
    "text for a roll": lambda game: game.roll("6"),
    "an unknown bot": lambda game: game.autoplay(bot="clever"),
    "negative turns": lambda game: game.autoplay(turns=-1),
    "a hint for the umpire": lambda game: game.suggest(eb.UMPIRE),
    "text for an outline's facing": lambda game: game.outline("Red", "Foot", facing="north"),
    "NaN for an outline's facing": lambda game: game.outline("Red", "Foot", facing=math.nan),
    "a number for the odds' reserves": lambda game: game.odds("Red", reserves=1),
    "a number for a save": lambda game: eb.Game.restore(7),
    "a number for a save's path": lambda game: game.save(7),
    "a list for changes": lambda game: game.scenario.replace(["table.width", 60]),
    "a dict for a deck's scenario": lambda game: eb.Deck(scenario=WHOLE),
    "a number for a card": lambda game: eb.Deck().card(7),
}


@pytest.mark.parametrize("call", WRONG_CALLS.values(), ids=WRONG_CALLS)
def test_a_wrong_argument_is_bad_input(call):
    game = start(WHOLE)
    before = game.save()
    with pytest.raises(eb.InputError):
        call(game)
    assert game.save() == before
