"""The JSON Schemas in docs/, held against real documents, the loader and the TypedDicts."""

import copy
import functools
import json
import random
import re
import runpy
import subprocess
import typing
import warnings
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import embattle as eb
import generated
from places import ROOT
from schemas import INPUTS, NAMES, REGISTRY, SCHEMAS, faults, validator

WRITTEN = sorted(str(path) for path in (Path(__file__).parent / "scenarios").glob("every_*.toml"))
SOURCES = [*eb.examples(), *range(30), *WRITTEN]


@functools.cache
def resolved(pointer):
    return REGISTRY.resolver().lookup(pointer).contents


def applying(pointer, value, path=()):
    """(path, value, pointer) for each part of a schema that applies to each object in a value."""
    if not isinstance(value, dict | list) or not isinstance(schema := resolved(pointer), dict):
        return
    parts = [f"{pointer}/allOf/{i}" for i in range(len(schema.get("allOf", [])))]
    branches = [f"{pointer}/anyOf/{i}" for i in range(len(schema.get("anyOf", [])))]
    parts += [branch for branch in branches if validator(branch).is_valid(value)]
    if "$ref" in schema:
        file, _, fragment = schema["$ref"].partition("#")
        parts.append(f"{file or pointer.partition('#')[0]}#{fragment}")
    if "if" in schema:
        branch = "then" if validator(f"{pointer}/if").is_valid(value) else "else"
        parts += [f"{pointer}/{branch}"] * (branch in schema)
    for part in parts:
        yield from applying(part, value, path)
    if isinstance(value, dict):
        yield path, value, pointer
    for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
        if key in schema.get("properties", {}):
            yield from applying(f"{pointer}/properties/{key}", item, (*path, key))
        elif (rest := "items" if isinstance(value, list) else "additionalProperties") in schema:
            yield from applying(f"{pointer}/{rest}", item, (*path, key))


def parts_of(pointer):
    """The pointer of every object in a schema."""
    node = resolved(pointer)
    if isinstance(node, dict):
        yield pointer
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield from parts_of(f"{pointer}/{key}")


INPUT_PARTS = [part for name in INPUTS for part in parts_of(f"{name}.schema.json#")]
CLOSED = [part for part in INPUT_PARTS if resolved(part).get("additionalProperties") is False]


def outline_of(value):
    """Documents with the same keys, types and keywords need be checked only once."""
    if isinstance(value, dict):
        return tuple((key, outline_of(item)) for key, item in value.items())
    if isinstance(value, list):
        return frozenset(map(outline_of, value))
    return value if isinstance(value, str) and value.islower() else type(value)


def by_hand(scenario, seed):
    """Each action of a manual game's set-up, with the game as it stands before that action."""
    game, luck = eb.Game(scenario, chance="manual"), random.Random(seed)
    while prompts := game.prompts(eb.UMPIRE):
        prompt = prompts[0]
        if prompt["do"] in (["card"], ["roll"]):
            tries = (
                {"do": "card", "card": luck.choice("23456789") + luck.choice("SHDC")}
                if prompt["do"] == ["card"]
                else {"do": "roll", "values": luck.choices(range(1, 13), k=prompt["count"])}
                for _ in range(1000)
            )
            action = next(one for one in tries if not game.check(eb.UMPIRE, one))
        else:
            action = game.suggest(prompt["side"], bot="random", seed=luck.randrange(1000))
            if prompt.get("whole") and "unit" in action:
                whole = action | {"whole": True}
                action = action if game.check(eb.UMPIRE, whole) else whole
        yield game, action
        game.apply(eb.UMPIRE, action)


ORDERS = {
    "Blue": {"player": "Ann", "join": {"Captain": "Guard 1"}},
    "Red": {
        "ways": {"Rifles 1": "march"},
        "notes": {"Rifles 1": "leeward"},
        "embark": {"Rifles 2": "Bus"},
    },
}


def with_ways_and_pieces():
    """Each action of a game that uses them in battle too, with the game as it stands before it."""
    game = eb.Game(eb.load(WRITTEN[-1]), seed=1)
    for _ in range(4):
        while prompts := game.prompts(eb.UMPIRE):
            side = prompts[0]["side"]
            action = game.suggest(side, bot="random")
            if action["do"] == "orders":
                action = {"do": "orders", "side": side, **ORDERS[side]}
            yield game, action
            game.apply(eb.UMPIRE, action)
        game.apply(eb.UMPIRE, {"do": "next_turn"})
    pikes = next(unit for unit in game.view("Blue")["units"] if unit["name"] == "Pikes")
    for action in (
        {"do": "move", "side": "Blue", "unit": "Pikes", "models": pikes["models"]},
        {"do": "remove", "side": "Blue", "unit": "Pikes", "models": [4, 5]},
        {"do": "spot", "side": "Red", "piece": "mine 2"},
        {"do": "remove", "piece": "cache 1"},
        {"do": "remove", "side": "Blue", "unit": "Pikes"},
        {"do": "return_to_reserve", "side": "Blue", "unit": "Pikes"},
        {"do": "add_unit", "side": "Red", "profile": {"name": "Imps", "base": "1in", "models": 3}},
        {"do": "add_feature", "feature": {"kind": "hill", "circle": [20, 20, 2]}},
    ):
        yield game, action
        game.apply(eb.UMPIRE, action)


@pytest.fixture(scope="module")
def documents():
    found = defaultdict(dict)

    def keep(name, *items):
        found[name].update((outline_of(item), item) for item in items)

    for seed, source in enumerate(SOURCES[: -len(WRITTEN)]):
        seeded, taken = generated.played(source, seed)
        game = eb.Game(seeded.scenario, chance="manual")
        script = generated.by_hand(seeded, taken)
        for step, action in enumerate(script):
            keep("prompt", *game.prompts(eb.UMPIRE))
            if step == seed % 12:
                keep("view", game.view(eb.UMPIRE))
            game.apply(eb.UMPIRE, action)
        keep("action", *script)
        keep("view", seeded.view(generated.viewers(game)[seed % 4]))
        keep("scene", seeded.scene(generated.viewers(game)[seed % 4]))
        keep("event", *seeded.events(eb.UMPIRE), *game.events(eb.PUBLIC))
        if seed < 6:
            keep("save", json.loads((game if seed % 2 else seeded).save()))
    for seed, source in enumerate(WRITTEN * 3):
        for game, action in by_hand(eb.load(source), seed):
            keep("prompt", *game.prompts(eb.UMPIRE))
            keep("action", action)
            if action["do"] in ("place", "lay", "move", "place_objective"):
                keep("footprint", game.footprint(eb.UMPIRE, action))
        keep("view", game.view(generated.viewers(game)[seed % 4]))
        keep("event", *game.events(eb.UMPIRE))
        keep("chapter", *game.story(eb.UMPIRE))
        keep("frame", *game.replay(eb.PUBLIC))
        keep("scene", game.scene(eb.UMPIRE))
        if seed < len(WRITTEN):
            keep("save", json.loads(game.save()))
        game.apply(eb.UMPIRE, {"do": "next_turn"})
        keep("prompt", *game.prompts(eb.UMPIRE))
    for game, action in with_ways_and_pieces():
        keep("prompt", *game.prompts(eb.UMPIRE))
        keep("action", action)
    for tree in (eb.load(name).to_dict() for name in eb.missions()):
        keep(
            "field",
            {key: tree[key] for key in ("table", "terrain_kinds", "terrain") if key in tree},
        )
    keep("survey", game.survey().to_dict(), eb.load("one-hour").survey().to_dict())
    keep("view", *map(game.view, generated.viewers(game)))
    keep("event", *game.events(eb.UMPIRE), *game.events("Blue"))
    keep("save", json.loads(game.save()))
    return {name: list(items.values()) for name, items in found.items()}


@pytest.mark.parametrize("name", NAMES)
def test_each_schema_is_a_valid_one(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert "$id" not in SCHEMAS[name]


def test_bundled_and_generated_scenarios_fit_the_schema():
    for source in [*SOURCES, *eb.missions()]:
        assert faults("scenario", generated.load(source).to_dict()) == []


def test_a_road_table_as_written_out_fits_the_schema():
    assert faults("roads", eb.load("portville").roads("Union").to_dict()) == []


@pytest.mark.parametrize("name", NAMES[len(INPUTS) :])
def test_real_documents_fit_their_schema(documents, name):
    for document in documents[name]:
        assert faults(name, document) == [], document


def test_the_documents_checked_are_of_every_kind(documents):
    assert {event["event"] for event in documents["event"]} == set(SCHEMAS["event"]["$defs"])
    assert {action["do"] for action in documents["action"]} == set(SCHEMAS["action"]["$defs"])
    kinds = {case["then"]["$ref"].rpartition("/")[2] for case in SCHEMAS["prompt"]["allOf"]}
    assert {prompt["do"][0] for prompt in documents["prompt"]} == kinds
    for key in ("units", "groups", "entries", "blinds", "works", "objectives", "flank"):
        assert any(view[key] for view in documents["view"]), key
    for key in ("roles", "options", "pieces", "lists", "added_terrain"):
        assert any(view.get(key) for view in documents["view"]), key


@pytest.mark.parametrize("name", ["action", "prompt", "view", "event"])
def test_the_documents_checked_have_every_key_of_ways_pieces_models_and_players(documents, name):
    wanted = {
        "action": "ways notes join embark models piece player",
        "prompt": "ways held notes at_most join embark guards way piece pieces players"
        " where_by_unit",
        "view": "leader host cargo player bases models coherent way note terrain boundary points",
        "event": "ways notes join embark models way note piece hidden",
    }
    found = set(re.findall(r'"(\w+)":', json.dumps(documents[name])))
    assert set(wanted[name].split()) - found == set()


def test_the_written_scenarios_use_every_kind_of_step_and_every_clause():
    used = defaultdict(set)
    for source in WRITTEN:
        for _, value, pointer in applying("scenario.schema.json#", eb.load(source).to_dict()):
            used[pointer] |= set(value)
    assert used["where.schema.json#"] == set(SCHEMAS["where"]["properties"])
    for kind in SCHEMAS["step"]["properties"]["do"]["enum"]:
        assert used[f"step.schema.json#/$defs/{kind}"], kind


@pytest.mark.parametrize("name", ["prompt", "view", "event", "chapter", "frame", "scene", "survey"])
def test_output_has_no_key_that_its_schema_fails_to_list(documents, name):
    for document in documents[name]:
        unlisted = {}
        for path, value, pointer in applying(f"{name}.schema.json#", document):
            schema, keys = resolved(pointer), unlisted.setdefault(path, set(value))
            keys -= set(value if "additionalProperties" in schema else schema.get("properties", ()))
        assert {path: keys for path, keys in unlisted.items() if keys and "meta" not in path} == {}


def fits_type(value, hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if typing.is_typeddict(hint):
        hints = typing.get_type_hints(hint)
        return hint.__required_keys__ <= set(value) <= set(hints) and all(
            fits_type(item, hints[key]) for key, item in value.items()
        )
    if origin is typing.Literal:
        return value in arguments
    if origin in (list, Sequence):
        return isinstance(value, list) and all(fits_type(item, arguments[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits_type(v, arguments[1]) for v in value.values())
    if origin:
        return any(fits_type(value, argument) for argument in arguments)
    return hint is typing.Any or type(value) in ((int, float) if hint is float else (hint,))


@pytest.mark.parametrize("hint", [eb.Action, eb.Prompt, eb.View, eb.Event])
def test_real_documents_have_the_keys_and_types_of_their_typed_dict(documents, hint):
    for document in documents[hint.__name__.lower()]:
        assert fits_type(document, hint), document


@pytest.mark.parametrize("name", ["action", "prompt", "event"])
def test_each_real_document_is_of_just_the_kind_that_its_tag_names(documents, name):
    union = typing.get_args(getattr(eb.documents, f"Any{name.title()}"))
    for document in {frozenset(one): one for one in documents[name]}.values():
        tag = document["do"][0] if name == "prompt" else document.get("do") or document["event"]
        kinds = [kind.__name__ for kind in union if fits_type(document, kind)]
        assert kinds == [f"{tag}_{name}".title().replace("_", "")], document


def test_the_loose_types_can_still_be_called_and_extended():
    class Noted(eb.Event):
        note: str

    assert eb.Action(do="done", side="Red") == {"do": "done", "side": "Red"}
    assert Noted.__required_keys__ == {"event", "note"}
    assert eb.Prompt.__required_keys__ == {"side", "do"}


def test_the_types_are_made_from_the_schemas_as_they_are_now():
    for path, text in runpy.run_path(ROOT / "bindings/make_types.py")["files"]().items():
        assert path.read_text(encoding="utf-8") == text, "run ./dev types"


@pytest.mark.tools
def test_real_documents_have_the_keys_and_types_that_typescript_declares(documents, tmp_path):
    lines = [f"import type * as eb from {json.dumps(str(ROOT / 'bindings/js/embattle'))};"]
    for name in ("action", "prompt", "view", "event"):
        for i, document in enumerate(documents[name]):
            lines.append(f"const {name}{i}: eb.{name.title()} = {json.dumps(document)};")
    (tmp_path / "real.ts").write_text("\n".join(lines), encoding="utf-8")
    command = [ROOT / "bindings/js/node_modules/.bin/tsc", "--strict", "--noEmit", "real.ts"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("name", ["prompt", "view", "event"])
def test_output_schemas_allow_keys_added_later_but_miss_a_key_dropped(documents, name):
    parts = parts_of(f"{name}.schema.json#")
    assert not any(resolved(part).get("additionalProperties") is False for part in parts)
    document = documents[name][0]
    assert faults(name, document | {"later": 1}) == []
    assert faults(name, dict(list(document.items())[:-1]))


def test_action_and_save_schemas_refuse_unknown_keys(documents):
    for name in ("action", "save"):
        kinds = {document.get("do"): document for document in documents[name]}
        assert all(faults(name, document | {"later": 1}) for document in kinds.values())


@pytest.mark.parametrize(
    "action",
    [
        {"do": "march"},
        {"do": "place", "unit": "A"},
        {"do": "place", "unit": "A", "group": "B", "at": [1, 1]},
        {"do": "place", "unit": "A", "at": [1, 1], "mode": "blind"},
        {"do": "place", "group": "A", "at": [1, 1], "mode": "hidden"},
        {"do": "place", "unit": "A", "at": [1, "2 cubits"]},
        {"do": "place_objective", "site": "hill"},
        {"do": "place_objective", "site": "guard", "at": [1, 1]},
        {"do": "place_objective", "site": "depot", "of": "British"},
        {"do": "place", "unit": "A", "models": []},
        {"do": "move", "unit": "A"},
        {"do": "lay", "piece": "mine"},
        {"do": "orders", "join": ["A", "B"]},
        {"do": "spot", "side": "British", "unit": "A", "piece": "mine 1"},
        {"do": "remove", "piece": "mine 1", "models": [0]},
        {"do": "remove", "side": "British", "unit": "A", "models": [1, 1]},
        {"do": "remove", "side": "British", "blind": "Blind 1", "models": [0]},
        {"do": "fire"},
        {"do": "card", "card": "1S"},
    ],
)
def test_schema_and_game_refuse_the_same_malformed_actions(action):
    assert faults("action", action)
    with pytest.raises(eb.InputError):
        eb.Game(eb.load("bocage"), seed=1).check("British", action)


def test_every_scenario_key_has_a_description():
    for part in CLOSED:
        for key, schema in resolved(part)["properties"].items():
            assert schema.get("description"), f"{part}: {key}"


def later_keys(pointer):
    """Those that this part of the schema bars as needing format 2."""
    properties = resolved(pointer).get("properties", {})
    return {key for key, part in properties.items() if part == {"$ref": "#/$defs/needs_format_2"}}


def test_the_scenario_schema_has_exactly_the_keys_that_the_loader_accepts():
    """The loader lists the keys that it knows when it meets one that is like none of them."""
    checked = set()
    for source in SOURCES:
        tree = generated.load(source).to_dict()
        parts, barred = list(applying("scenario.schema.json#", tree)), defaultdict(set)
        for path, _, pointer in parts:
            barred[path] |= later_keys(pointer)
        for path, value, pointer in parts:
            if pointer in CLOSED and (pointer, tree.get("format", 1)) not in checked:
                checked.add((pointer, tree.get("format", 1)))
                value["zzzzzzzzzzzz"] = 1
                with pytest.raises(eb.InputError, match="expected") as error:
                    eb.load(tree)
                assert faults("scenario", tree), path
                del value["zzzzzzzzzzzz"]
                known = re.findall(r'"([^"]+)"', error.value.cause.partition("expected")[2])
                assert set(known) == set(resolved(pointer)["properties"]) - barred[path], path
    assert {pointer for pointer, _ in checked} == set(CLOSED)


def test_schema_and_loader_refuse_each_key_of_format_2_in_format_1():
    samples = {}
    for source in WRITTEN:
        for path, value, _ in applying("scenario.schema.json#", eb.load(source).to_dict()):
            samples |= {(path[:1], key): item for key, item in value.items()}
    tried = set()
    for source in SOURCES[: -len(WRITTEN)]:
        tree = generated.load(source).to_dict()
        for path, value, pointer in list(applying("scenario.schema.json#", tree)):
            for key in later_keys(pointer) if pointer not in tried else ():
                value[key] = samples[path[:1], key]
                assert faults("scenario", tree), (path, key)
                with pytest.raises(eb.InputError, match="format = 2"):
                    eb.load(tree)
                del value[key]
            tried.add(pointer)
    assert tried >= {part for part in INPUT_PARTS if later_keys(part)}


@pytest.mark.parametrize(
    "change",
    [
        {"steps": [{"do": "march"}]},
        {"steps": [{"do": "orders", "up_to": 6}]},
        {"steps": [{"do": "roll_off"}]},
        {"steps": [{"do": "roll_off", "winner": "first", "by": "cards", "dice": "d6"}]},
        {"steps": [{"do": "choose", "edge": True}]},
        {"steps": [{"do": "choose", "who": "Blue", "edge": True, "roles": ["a", "b"]}]},
        {"steps": [{"do": "place", "count": 1, "total": 2}]},
        {"steps": [{"do": "place", "count": "most"}]},
        {"steps": [{"do": "place", "modes": {}}]},
        {"steps": [{"do": "place", "where": {"any": [{"near": "edges"}]}}]},
        {"steps": [{"do": "place", "where": {"beyond": 9}}]},
        {"steps": [{"do": "move", "per_turn": "group"}]},
        {"deployment": {"method": "cards"}},
        {"objectives": {"method": "cards"}},
        {"options": {"weather": {"dice": "d6"}}},
        {"areas": [{"rect": [0, 0, 9, 9]}]},
        {"terrain": [{"kind": "road", "line": [[0, 0], [9, 9]]}]},
        {"terrain": [{"kind": "road", "rect": [0, 0, 9, 9], "width": 2}]},
        {"terrain_kinds": {"orchard": {"height": 1}}},
        {"lists": "shown"},
        {"ends_after": 0},
        {"ways": {"drop": {"arrival": "roll"}}},
        {"ways": {"drop": {"at_most": {"units": "half"}}}},
        {"ways": {"drop": {"entry": "edge"}}},
        {"pieces": {"pit": {"kind": "works"}}},
        {"pieces": {"cache": {"kind": "objective", "hidden": True}}},
        {"pieces": {"copse": {"kind": "woods", "base": "40mm"}}},
        {"pieces": {"copse": {"kind": "woods", "circle": [0, 0, 3], "hidden": True}}},
        {"pieces": {"mine": {"kind": "token", "circle": [0, 0, 3]}}},
        {"unit_types": {"troop": {"models": 101}}},
        {"unit_types": {"troop": {"carries": {"units": "infantry"}}}},
    ],
    ids=str,
)
def test_schema_and_loader_refuse_the_same_malformed_steps(change):
    tree = eb.load(WRITTEN[0]).to_dict() | {"steps": [{"do": "place"}]}
    assert faults("scenario", tree) == []
    eb.load(tree)
    assert faults("scenario", tree | change)
    with pytest.raises(eb.InputError):
        eb.load(tree | change)


@pytest.mark.parametrize("number", [1, 2])
def test_the_schema_has_exactly_the_kinds_of_terrain_that_the_loader_has(number):
    def with_kind(kind):
        feature = {"kind": kind, "circle": [30, 24, 1]}
        return eb.load("skirmish").to_dict() | {"format": number, "terrain": [feature]}

    def loads(kind):
        try:
            return bool(eb.load(with_kind(kind)))
        except eb.InputError:
            return False

    with pytest.raises(eb.InputError, match="expected") as error:
        eb.load(with_kind("zzzzzzzzzzzz"))
    listed = SCHEMAS["scenario"]["$defs"]["built_in_kind"]["enum"]
    assert set(re.findall(r'"([^"]+)"', error.value.cause.partition("expected")[2])) <= set(listed)
    for kind in listed:
        assert loads(kind) == (faults("scenario", with_kind(kind)) == []), kind


def with_defaults(tree, used):
    """The scenario with every default that the schema states written out."""
    tree, before = copy.deepcopy(tree), None
    while tree != before:
        before = copy.deepcopy(tree)
        for _, value, pointer in list(applying("scenario.schema.json#", tree)):
            for key, schema in resolved(pointer).get("properties", {}).items():
                if "default" in schema and key not in value:
                    value[key] = copy.deepcopy(schema["default"])
                    used.add(f"{pointer}/properties/{key}")
    return tree


def all_that_shows(tree, seed):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", eb.ScenarioWarning)  # many defaults are idle
        if "steps" in tree:
            game = eb.Game(eb.load(tree), seed=seed)
            game.autoplay(bot="random")
        else:
            game, _ = generated.played(eb.load(tree), seed)
    odds = [game.odds(side, turns=4) for side in game.scenario.sides]
    return game.events(eb.UMPIRE), game.view(eb.UMPIRE), game.svg(eb.UMPIRE), odds


@pytest.mark.slow
def test_writing_out_each_stated_default_changes_nothing():
    used = set()
    for seed, source in enumerate(SOURCES):
        tree = generated.load(source).to_dict()
        if source == "portville":  # it needs neither, so their defaults come into play
            del tree["terrain"], tree["deployment"], tree["sides"][0]["defender"]
        assert all_that_shows(with_defaults(tree, used), seed) == all_that_shows(tree, seed), source
    assert used == {part for part in INPUT_PARTS if "default" in resolved(part)}


def test_what_a_field_takes_and_gives_follows_its_schemas():
    def follows(part, document):
        return validator(f"field.schema.json#/$defs/{part}").is_valid(document)

    table = {
        "table": {"width": 48, "depth": 48},
        "terrain": [{"kind": "hill", "circle": [9, 9, 4]}],
        "areas": [{"name": "camp", "of": "each", "rect": [0, 0, 48, 6]}],
        "deployment": {"depth": 9},
        "objectives": {"markers": [{"at": [24, 24]}]},
    }
    base = {"base": "40mm", "at": [20, 9], "side": "south", "commander": True, "tags": ["big"]}
    field = eb.Field(table)
    field.add_base(**base)
    assert faults("field", table) + faults("scene", field.scene()) == []
    assert follows("base", base)
    assert follows("terms", {"base": [2, 1], "where": {"inside": "own camp"}})
    assert not follows("terms", base)
    given = [field.ground_in_sight((1, 1)), *field.sites("south").values()]
    assert {one["type"] for one in given if follows("geometry", one)} == {
        "MultiPolygon",
        "MultiPoint",
    }
    for key, wrong in [("steps", []), ("deployment", {"method": "cards"})]:
        assert faults("field", table | {key: wrong})
        with pytest.raises(eb.InputError, match="unknown key"):
            eb.Field(table | {key: wrong})
