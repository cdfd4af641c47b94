"""Saving, restoring and copying a game, and the archive of saves that every release must open."""

import copy
import errno
import json
import os
import pickle
from pathlib import Path

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps

ARCHIVE = sorted((Path(__file__).parents[1] / "saves").glob("*.save.json"))
CUT_SHORT = "cut short|not valid JSON"
VERBS = {"choose_edge", "orders", "place", "done", "place_objective", "release", "move", "fire"}
VERBS |= {"next_turn", "spot", "remove", "capture", "call", "set_aside", "card", "roll"}
VERBS |= {"choose", "lay", "add_unit", "add_feature", "return_to_reserve"}


def standing(game):
    return [(game.view(v), game.events(v), game.prompts(v)) for v in generated.viewers(game)]


@pytest.mark.parametrize("chance", ["seeded", "manual"])
@pytest.mark.parametrize(
    "source",
    [*eb.examples(), *range(10), *generated_steps.seeds(5), *generated_armies.seeds(2, 4)],
    ids=str,
)
def test_a_game_restored_after_every_action_ends_as_an_unbroken_one(source, chance):
    seeded, taken = generated.played(source, seed=11)
    unbroken, broken = (eb.Game(seeded.scenario, seed=11, chance=chance) for _ in range(2))
    for action in taken if chance == "seeded" else generated.by_hand(seeded, taken):
        assert broken.apply(eb.UMPIRE, action) == unbroken.apply(eb.UMPIRE, action)
        broken = eb.Game.restore(broken.save())
        assert broken.prompts(eb.UMPIRE) == unbroken.prompts(eb.UMPIRE)
    assert broken.save() == unbroken.save()
    assert standing(broken) == standing(unbroken)


@pytest.mark.parametrize(
    "name", [*eb.examples(), *generated_steps.seeds(8), *generated_armies.seeds(2, 4)], ids=str
)
def test_bots_finish_a_restored_game_as_they_would_the_original(name):
    game = eb.Game(generated.load(name), seed=2**64 - 1, run=2**63)
    for _, action in zip(range(5), generated.actions(game, 3), strict=False):
        game.apply(eb.UMPIRE, action)
    restored = eb.Game.restore(game.save())
    for each in (game, restored):
        each.autoplay(bot="random", turns=4)
    assert (restored.seed, restored.run) == (2**64 - 1, 2**63)
    assert restored.save() == game.save()


def test_points_half_spent_and_debt_owed_survive_a_save():
    units = [
        {"name": "Chief", "type": "battery", "commander": True},
        {"name": "Foot", "type": "battalion", "count": 4},
    ]
    sides = [
        {"name": "Red", "edge": "south", "fortunate": True, "units": units},
        {"name": "Blue", "units": units},
    ]
    tree = {"table": {"width": 72, "depth": 48}, "deployment": {"method": "cards"}, "sides": sides}
    game = eb.Game(eb.load(tree | {"deck": {"top": ["2S", "JH", "9S", "5H"]}}), seed=1)
    game.place("Blue", "Chief", at=(36, 27))  # 6 from a 2, so 4 are owed
    game.place("Red", "Chief", at=(36, 21))  # 6 from a jack, so 5 are left
    game = eb.Game.restore(game.save())
    assert game.prompts("Red")[0]["budget"] == 5
    assert game.done("Red")[-1]["budget"] == {"Blue": 9 - 4, "Red": 5}


@pytest.mark.parametrize(
    "duplicate", [eb.Game.clone, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_goes_its_own_way_and_meets_the_same_luck(duplicate):
    finished, taken = generated.played("portville", seed=4)
    game = eb.Game(finished.scenario, seed=4)
    for action in taken[:4]:
        game.apply(eb.UMPIRE, action)
    before, other = game.save(), duplicate(game)
    for action in taken[4:]:
        other.apply(eb.UMPIRE, action)
    assert game.save() == before
    assert other.save() == finished.save()


def test_what_has_happened_comes_from_the_log_and_not_from_the_seed():
    game, _ = generated.played("crossroads", seed=5)
    reseeded = eb.Game.restore(json.dumps(json.loads(game.save()) | {"seed": "6"}))
    assert reseeded.events(eb.UMPIRE) == game.events(eb.UMPIRE)


@pytest.fixture(scope="module")
def text():
    game = eb.Game(eb.load("crossroads"), seed=7)
    game.autoplay(bot="random", turns=1)
    return game.save()


def test_a_save_cut_short_anywhere_is_refused(text):
    data = text.rstrip().encode()
    line_ends = [i + 1 for i, byte in enumerate(data) if byte == ord("\n")]
    for length in {*range(1, len(data), 7), *line_ends, len(data) - 1}:
        with pytest.raises(eb.InputError, match=CUT_SHORT):
            eb.Game.restore(data[:length].decode(errors="ignore"))


def test_a_file_cut_short_within_a_letter_is_not_blamed_on_its_encoding(text, tmp_path):
    data, path = text.encode(), tmp_path / "game.json"
    path.write_bytes(data[: data.index("ä".encode()) + 1])
    with pytest.raises(eb.InputError, match=CUT_SHORT):
        eb.Game.restore(path)


@pytest.mark.parametrize("length", [0, 1, 2000])
def test_a_file_cut_short_is_refused_by_name(text, tmp_path, length):
    path = tmp_path / "game.json"
    path.write_text(text[:length], encoding="utf-8")
    with pytest.raises(eb.InputError, match=rf"game\.json: .*({CUT_SHORT}|empty)"):
        eb.Game.restore(path)


def edited(text, verb, nth=0, **changes):
    save = json.loads(text)
    index = [i for i, entry in enumerate(save["log"]) if entry["do"] == verb][nth]
    save["log"][index] |= changes
    return json.dumps(save), index


@pytest.mark.parametrize(
    ("verb", "changes", "words"),
    [
        ("place", {"at": [-5, 10]}, "off the table"),
        ("place", {"at": [1e300, 10]}, "off the table"),
        ("place", {"at": [47, 15]}, "Mill Pond"),
        ("place", {"unit": "Nobody"}, "Nobody"),
        ("place", {"mode": "hidden"}, "hide"),
        ("place", {"colour": "red"}, "colour"),
        ("card", {"card": "KS"}, "not in the deck"),  # it went in mustering
        ("choose_edge", {"edge": "west"}, "south and north"),
        ("next_turn", {"do": "roll", "values": [3]}, "roll"),
    ],
)
def test_a_save_edited_into_an_illegal_game_is_refused_at_that_entry(text, verb, changes, words):
    forged, index = edited(text, verb, **changes)
    with pytest.raises(eb.InputError, match=words) as error:
        eb.Game.restore(forged)
    assert error.value.path.startswith(f"log[{index}]")


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999", '"nan"', "null"])
def test_a_save_with_a_position_that_is_no_number_is_refused(text, number):
    forged, _ = edited(text, "place", at=["?", 10])
    with pytest.raises(eb.InputError):
        eb.Game.restore(forged.replace('"?"', number))


def test_a_save_with_any_action_of_the_set_up_repeated_is_refused(text):
    save = json.loads(text)
    for index, entry in enumerate(save["log"][:-1]):
        if entry["do"] != "done":  # one round's may pass for the next one's
            log = [*save["log"][: index + 1], *save["log"][index:]]
            with pytest.raises(eb.InputError, match=r"log\[\d+\]"):
                eb.Game.restore(json.dumps(save | {"log": log}))


@pytest.mark.parametrize("key", ["format", "rules"])
def test_a_later_save_is_refused_as_later_whatever_else_it_holds(text, key):
    with pytest.raises(eb.InputError, match="later embattle") as error:
        eb.Game.restore(json.dumps(json.loads(text) | {key: 999, "weather": "rain"}))
    assert error.value.path == key


@pytest.mark.parametrize("key", ["format", "rules", "chance", "seed", "run", "scenario", "log"])
def test_a_save_that_lacks_a_key_is_refused_by_that_key(text, key):
    save = json.loads(text)
    del save[key]
    with pytest.raises(eb.InputError, match=key):
        eb.Game.restore(json.dumps(save))


@pytest.mark.parametrize("seed", [7, "", "-1", "7.5", str(2**64)])
def test_a_seed_must_be_the_digits_of_64_bits(text, seed):
    with pytest.raises(eb.InputError, match="seed"):
        eb.Game.restore(json.dumps(json.loads(text) | {"seed": seed}))


def test_saving_to_a_file_replaces_it_and_leaves_nothing_else(text, tmp_path):
    path = tmp_path / "game.json"
    path.write_text("x" * 100_000)
    eb.Game.restore(text).save(path)
    assert eb.Game.restore(path).save() == eb.Game.restore(str(path)).save() == text
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("existed", [True, False])
def test_a_save_that_fails_part_way_leaves_the_folder_as_it_was(
    text, tmp_path, monkeypatch, existed
):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "game.json"
    if existed:
        path.write_text("the old save")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(eb.InputError, match=r"game\.json: cannot be written"):
        eb.Game.restore(text).save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the old save"] * existed


def test_saving_into_a_missing_folder_is_refused_by_name(text, tmp_path):
    with pytest.raises(eb.InputError, match="nowhere"):
        eb.Game.restore(text).save(tmp_path / "nowhere" / "game.json")


@pytest.mark.parametrize("path", ARCHIVE, ids=lambda path: path.name)
def test_an_archived_save_opens_to_the_same_events(path):
    """Add to the archive, and never rewrite it: people hold saves like these."""
    then = json.loads(path.with_name(path.name.replace(".save.", ".events.")).read_bytes())
    now = eb.Game.restore(path).events(eb.UMPIRE)
    assert [{key: new[key] for key in old} for old, new in zip(then, now, strict=True)] == then


def test_the_archive_holds_every_verb_both_kinds_of_chance_and_a_round_half_played():
    saves = [json.loads(path.read_bytes()) for path in ARCHIVE]
    assert {entry["do"] for save in saves for entry in save["log"]} >= VERBS
    assert {save["chance"] for save in saves} == {"seeded", "manual"}
    prompts = [prompt for path in ARCHIVE for prompt in eb.Game.restore(path).prompts(eb.UMPIRE)]
    assert any(prompt.get("budget") and "done" in prompt["do"] for prompt in prompts)
