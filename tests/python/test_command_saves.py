"""No command gives a saved game's secrets away, or loses the game."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

import embattle as eb
from embattle._console.record import Record
from embattle._io import drafts

HELD = ["2nd Company", "Panzers", "Howitzers"]


@pytest.fixture
def saved(tmp_path):
    game = eb.Game(eb.load("bocage"), seed=1)
    game.orders("Germans", reserves=HELD)
    game.autoplay(bot="random")
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


@pytest.fixture
def solo(saved):
    saved.with_name("game.json.solo").write_text('{"side": "British", "bot": "random"}')
    return saved


@pytest.mark.parametrize("name", ["game.json", "link.json"])
@pytest.mark.parametrize("call", ["odds", "odds --json", "run", "run --json", "play", "check"])
def test_every_command_keeps_the_bots_reserves_secret(command, solo, call, name):
    solo.with_name("link.json").symlink_to(solo)
    said = command(*call.split(), name, input="look\nstory\nodds\npass\nlook\n").stdout
    assert "British" in said or call == "check"
    assert "Howitzers" not in said


def test_the_umpire_may_ask_for_the_bots_odds(command, solo):
    sides = json.loads(command("odds", solo, "--view", "umpire", "--json").stdout)["sides"]
    assert set(sides["Germans"]["groups"]) == set(HELD)
    assert "--view umpire" in command("odds", solo, "--side", "germans", status=1).stderr
    assert "umpire" in command("odds", solo, "--view", "public", status=2).stderr
    assert "Howitzers" not in command("odds", solo, "--plot", "odds.svg").stdout
    assert "Howitzers" not in solo.with_name("odds.svg").read_text(encoding="utf-8")


def test_a_game_of_two_people_is_still_opened_as_the_umpire(command, saved):
    assert "Howitzers" in command("odds", saved).stdout


def test_the_bots_road_table_is_its_own(command):
    enemy = eb.load("portville").sides[1]
    command("play", "portville", "--side", enemy, "--bot", "random", input="")
    asked = ["odds", "portville.save.json", "--town", "Uppenout"]
    assert not command(*asked, status=1).stdout
    assert "Uppenout" in command(*asked, "--view", "umpire").stdout


def test_a_piped_save_is_not_taken_for_the_umpires(command, solo):
    text = solo.read_text(encoding="utf-8")
    assert "--view" in command("odds", "-", input=text, status=2).stderr
    assert "Howitzers" not in command("run", "-", input=text).stdout
    assert "Howitzers" in command("odds", "-", "--view", "umpire", input=text).stdout


@pytest.mark.parametrize("call", ["convert", "simulate", "tune --mean-moves 3"])
def test_a_command_for_scenarios_says_that_a_save_is_none(command, solo, call):
    assert "this is a saved game" in command(*call.split(), solo, status=1).stderr


WRITERS = [
    "convert crossroads",
    "run crossroads --bot random --svg",
    "run crossroads --bot random --html",
    "tune portville --mean-moves 5 --output",
    "simulate crossroads --runs 2 --csv",
    "odds portville --plot",
]


@pytest.mark.parametrize("call", WRITERS)
def test_an_output_replaces_a_save_only_when_forced(command, saved, call):
    path = saved.rename(saved.with_suffix(".svg"))  # it is known by its contents
    before = path.read_bytes()
    assert "saved game" in command(*call.split(), path.name, status=1).stderr
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == {path: before}
    command(*call.split(), path.name, "--force")
    assert path.read_bytes() != before
    command(*call.split(), path.name)  # its own output is no save


@pytest.mark.parametrize("call", ["play crossroads --svg", "examples crossroads"])
def test_the_commands_that_replace_nothing_leave_a_save_too(command, saved, call):
    before = saved.read_bytes()
    command(*call.split(), saved, input="", status=1)
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    "changed",
    [
        lambda text: text[: len(text) // 2].encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text) | {"format": 99}).encode(),
    ],
    ids=["cut short", "UTF-16", "with a mark", "tidied", "of a later release"],
)
def test_a_save_is_known_in_any_state(command, saved, changed):
    saved.write_bytes(changed(saved.read_text(encoding="utf-8")))
    assert "saved game" in command("convert", "crossroads", saved, status=1).stderr


def test_a_scenario_that_speaks_of_a_log_is_no_save(command, tmp_path):
    tree = eb.load("crossroads").to_dict() | {"meta": {"log": [{"do": "paint"}]}}
    (tmp_path / "mine.json").write_text(json.dumps(tree, indent=0))
    command("convert", "bocage", "mine.json")
    assert eb.load(tmp_path / "mine.json") == eb.load("bocage")


def test_a_read_only_save_is_never_replaced(command, solo):
    before = solo.read_bytes()
    solo.chmod(0o444)
    assert "read-only" in command("play", solo, input="next\n", status=1).stderr
    assert "read-only" in command("convert", "bocage", solo, "--force", status=1).stderr
    with pytest.raises(eb.InputError, match="read-only"):
        eb.Game(eb.load("bocage")).save(solo)
    command("play", solo, "--save", "copy.json", input="next\n")
    assert eb.Game.restore(solo.with_name("copy.json")).view(eb.PUBLIC)["turn"] == 1
    assert solo.read_bytes() == before


def test_the_draft_that_a_kill_leaves_is_cleared(command, solo):
    program = (
        "import os, embattle; os.fsync = lambda _: os.kill(os.getpid(), 9); "
        "embattle.Game.restore('game.json').save('game.json')"
    )
    subprocess.run([sys.executable, "-c", program], cwd=solo.parent)
    assert len(list(solo.parent.glob("*.tmp"))) == 1
    mine = solo.with_name(".embattle-notes.tmp")
    mine.write_text("mine")
    command("play", solo, input="")
    assert list(solo.parent.glob("*.tmp")) == [mine]


def test_a_writer_whose_draft_is_cleared_starts_again(tmp_path, monkeypatch):
    seen = []

    def cleared_by_another(_):
        seen.extend(tmp_path.glob("*.tmp"))
        if len(seen) == 1:
            drafts.clear.__wrapped__(tmp_path)

    monkeypatch.setattr(os, "fsync", cleared_by_another)
    text = eb.Game(eb.load("bocage")).save(tmp_path / "game.json")
    assert len(seen) == 2
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [text]


@pytest.mark.parametrize("name", ["game.json", "link.json"])
def test_a_save_has_one_player_at_a_time_and_a_kill_frees_it(command, solo, name):
    solo.with_name("link.json").symlink_to(solo)
    call = [sys.executable, "-m", "embattle", "play", solo]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert any(b"Resuming" in line for line in first.stdout)
        before = solo.read_bytes()
        second = command("play", name, "--side", "Germans", input="next\n", status=1)
        assert "has this game open" in second.stderr
        assert "Saved" not in second.stdout
        assert solo.read_bytes() == before
        assert "British" in solo.with_name("game.json.solo").read_text()
        first.send_signal(signal.SIGKILL)
    assert "Saved" in command("play", name, input="next\n").stdout
    assert eb.Game.restore(solo).view(eb.PUBLIC)["turn"] == 1


def test_an_action_saved_just_before_the_lock_is_taken_is_not_lost(saved):
    record, game = Record(saved, None), eb.Game.restore(saved)
    game.next_turn()
    game.save(saved)
    with pytest.raises(eb.InputError, match="changed"), record.locked():
        pass


def test_a_bundled_scenario_resumes_a_save_of_its_earlier_self(command, root, tmp_path):
    old, save = (
        root / "tests/saves/1.0-portville-manual.save.json",
        tmp_path / "portville.save.json",
    )
    shutil.copyfile(old, save)
    then = json.loads(old.read_bytes())
    assert then["scenario"] != eb.load("portville").to_dict()
    said = command("play", "portville", input="undo anyway\n").stdout
    assert "Resuming" in said
    assert "under the save's" in said
    now = json.loads(save.read_bytes())
    assert (now["scenario"], now["log"]) == (then["scenario"], then["log"][:-1])


def test_an_edited_file_does_not_pass_for_the_scenario_in_the_save(command, tmp_path):
    edited = eb.load("bocage").replace({"table.width": 80})
    (tmp_path / "bocage.json").write_text(json.dumps(edited.to_dict()))
    eb.Game(eb.load("bocage")).save(tmp_path / "bocage.save.json")
    refusal = command("play", "bocage.json", input="", status=1).stderr
    assert "embattle play bocage.save.json" in refusal
    assert "under the save's" not in command("play", "bocage", input="").stdout
