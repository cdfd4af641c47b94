"""The command among pipes, shells, consoles and odd files."""

import csv
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import embattle as eb
from embattle._console.shell import command_line

pytestmark = pytest.mark.slow

ROADS = "Town,1-3,4-6\nŁódź,Ford,Bridge\n"
PORTVILLE = json.dumps(eb.load("portville").to_dict())


@pytest.fixture
def shell(tmp_path):
    """Runs a line of bash, in which `embattle` is the command."""

    def run(line, status=0, **environment):
        function = f'embattle() {{ {shlex.quote(sys.executable)} -m embattle "$@"; }}; '
        result = subprocess.run(
            ["bash", "-c", function + line],
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": ""} | environment,
        )
        assert not re.search("Traceback|Exception ignored", result.stderr), result.stderr
        assert result.returncode == status, result.stderr
        return result

    return run


@pytest.mark.parametrize(
    "call",
    [
        "convert",
        "odds",
        "run --seed 1 --bot random --svg map.svg",
        "simulate --seed 1 --runs 3",
        "tune --mean-moves 5",
    ],
)
def test_a_pipe_is_read_as_its_file_would_be(command, call):
    expected = command(*call.split(), "portville").stdout
    for name in ("-", "/dev/stdin"):
        said = command(*call.split(), name, input=PORTVILLE).stdout
        assert json.loads(said) == json.loads(expected) if call == "convert" else said == expected


def test_every_kind_of_file_may_be_piped(command, shell, tmp_path):
    assert "a good road table" in command("check", "-", input=ROADS).stdout
    assert "2 units, 30" in command("check", "-", input="Unit,Points\nFoot,10\nHorse,20\n").stdout
    assert "a good save" in command("check", "-", input=eb.Game(eb.load("bocage")).save()).stdout
    assert "<stdin>: the file is empty" in command("check", "-", input="", status=1).stderr
    named = "mkfifo bocage; embattle convert portville > bocage & embattle check bocage"
    assert "Portville" in shell(named).stdout
    (tmp_path / "-").write_text(ROADS, encoding="utf-8")
    assert "a good road table" in command("check", "./-", input="").stdout


def test_a_piped_scenario_names_files_from_here_and_gives_its_title_to_new_ones(shell, tmp_path):
    (tmp_path / "army.csv").write_text("Unit,Type\nFoot,company\n")
    sides = [{"name": name, "units": "army.csv"} for name in "AB"]
    tree = {"name": "Up/Down Hill", "table": {"width": 72, "depth": 48}, "sides": sides}
    (tmp_path / "hill.json").write_text(json.dumps(tree))
    shell("embattle run <(cat hill.json) && embattle play <(cat hill.json)")
    assert {"up-down-hill.svg", "up-down-hill.save.json"} <= {p.name for p in tmp_path.iterdir()}
    again = "embattle play <(cat up-down-hill.save.json)"
    assert "this file exists" in shell(again, status=1).stderr
    assert "Resuming" in shell(again + " --save copy.json").stdout


def test_a_dash_for_an_output_prints_it(command, tmp_path):
    game = eb.Game(eb.load("bocage"), seed=1)
    game.autoplay()
    assert command("run", "bocage", "--seed", 1, "--svg", "-").stdout == game.svg(eb.UMPIRE)
    assert json.loads(command("convert", "bocage", "-").stdout) == game.scenario.to_dict()
    assert eb.load(tomllib.loads(command("examples", "bocage", "-").stdout)) == game.scenario
    assert "towns" in command("tune", "portville", "--mean-moves", 5, "--output", "-").stdout
    for call in ("run bocage --svg - --json", "play -", "play bocage --save -"):
        command(*call.split(), input="", status=2)
    assert not list(tmp_path.iterdir())
    assert command("run", "bocage", "--seed", 1, "--html", "-").stdout == game.html(eb.UMPIRE)


def test_a_program_does_not_hide_the_scenario_that_it_is_named_after(command, tmp_path):
    path = tmp_path / "crossroads"
    shutil.copy(shutil.which("env"), path)
    assert "Crown (13)" in command("check", "crossroads").stdout
    assert "Saved" in command("play", "crossroads", input="").stdout
    path.write_text(PORTVILLE)  # it is still marked executable, as all files are on some disks
    assert "Portville" in command("check", "crossroads").stdout


ORDERS = "\x1b]0;x\x07\x9b2J\x08"
RAW = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


@pytest.mark.parametrize(
    ("call", "name", "text", "status"),
    [
        ("run", "a.json", json.dumps(json.loads(PORTVILLE) | {"description": ORDERS}), 0),
        ("check", "a.json", json.dumps(json.loads(PORTVILLE) | {ORDERS: 1}), 1),
        ("check", "a.csv", f"Unit,Points,Base\nFoot,1{ORDERS},\n", 1),
        ("check", f"{ORDERS}.csv", ROADS, 0),
        ("odds", f"{ORDERS}.csv", ROADS, 0),
        ("examples bocage", f"{ORDERS}.toml", None, 0),
        ("run bocage --svg", f"{ORDERS}.svg", None, 0),
        ("play bocage --save", f"{ORDERS}.json", None, 0),
        ("simulate bocage --runs 2 --set", f'description="{ORDERS}"', None, 0),
        ("tune portville --entry", ORDERS, None, 2),
    ],
    ids=["description", "key", "cell", "file", "note", "copy", "map", "save", "variant", "flag"],
)
def test_control_characters_are_spelt_out(command, tmp_path, call, name, text, status):
    if text:
        (tmp_path / name).write_text(text, encoding="utf-8")
    result = command(*call.split(), name, input="", status=status)
    assert not RAW.search(result.stdout + result.stderr)
    assert r"\x1b]0;x\x07" in result.stdout + result.stderr


PRINTERS = [
    "--help",
    "check bocage",
    "convert bocage",
    "odds portville",
    "simulate bocage --runs 200 --bot random --csv -",
    "play bocage",
]


@pytest.mark.parametrize("call", PRINTERS)
@pytest.mark.parametrize("where", [">/dev/full", ">&-"], ids=["full", "closed"])
def test_output_that_is_lost_gets_one_line_and_a_status(shell, call, where):
    [line] = shell(f"embattle {call} {where}", status=1).stderr.splitlines()
    assert line.startswith("error: the output cannot be written: ")


@pytest.mark.parametrize("where", ["2>/dev/full", "2>&-"], ids=["full", "closed"])
def test_a_note_that_is_lost_spoils_nothing(shell, tmp_path, where):
    (tmp_path / "roads.csv").write_text(ROADS, encoding="utf-8")
    assert "Łódź" in json.loads(shell(f"embattle odds roads.csv --json {where}").stdout)["towns"]
    assert not shell(f"embattle check nothing {where}", status=1).stdout


def test_a_closed_input_ends_a_game_and_cannot_be_read(shell):
    assert "Saved" in shell("embattle play bocage <&-").stdout
    assert "<stdin>: cannot be read" in shell("embattle check - <&-", status=1).stderr


def test_a_reader_that_has_had_enough_gets_no_complaint(shell):
    result = shell("embattle simulate bocage --runs 3000 --bot random --csv - | head -1")
    assert (result.stdout[:8], result.stderr) == ("variant,", "")


@pytest.mark.parametrize(
    "call",
    [
        "run loop.svg",
        "run bocage --svg loop.svg",
        "run bocage --html loop.svg/page.html",
        "play bocage --save loop.svg",
        "play bocage --svg loop.svg",
        "convert bocage loop.svg",
        "examples bocage loop.svg",
        "odds portville --plot loop.svg",
        "simulate bocage --csv loop.svg",
        "tune portville --mean-moves 5 --output loop.svg",
    ],
)
def test_a_loop_of_links_is_named_and_left(command, tmp_path, call):
    (tmp_path / "loop.svg").symlink_to("loop.svg")
    assert re.search("loop.svg.*symbolic links", command(*call.split(), input="", status=1).stderr)
    assert [path.is_symlink() for path in tmp_path.iterdir()] == [True]


def test_a_name_that_is_too_long_gets_a_message(command):
    for call in ("check", "convert bocage", "play bocage --save"):
        assert "error: " in command(*call.split(), "x" * 300, input="", status=1).stderr


@pytest.mark.parametrize("console", ["cp1252", "ascii", "utf-16"])
def test_documents_are_printed_in_utf_8_on_any_console(shell, tmp_path, console):
    tree = eb.load("crossroads").replace({"sides.Crown.name": "Łódź é"}).to_dict()
    (tmp_path / "a.json").write_text(json.dumps(tree))
    rows = shell("embattle simulate a.json --runs 1 --csv -", PYTHONIOENCODING=console).stdout
    assert next(csv.DictReader(io.StringIO(rows)))["side"] == "Łódź é"
    (tmp_path / "roads.csv").write_text(ROADS, encoding="utf-8")
    table = shell("embattle tune roads.csv --entry Ford=50% 2>&-", PYTHONIOENCODING=console).stdout
    assert "Łódź" in tomllib.loads(table)["towns"]


@pytest.mark.parametrize("name", ["my game.json", "Bob's & co.json", "-x.json", '$HOME "!`.json'])
def test_the_command_to_go_on_works_as_it_is_printed(command, shell, name):
    line = command("play", "bocage", f"--save={name}", input="").stdout.splitlines()[-1]
    assert f"Resuming {name}." in shell(line.partition("To go on: ")[2]).stdout
    assert "$" in name or not line.endswith("'")  # cmd.exe would keep a single quote


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("bocage.save.json", "bocage.save.json"),
        (r"C:\My Games\a.json", r'"C:\My Games\a.json"'),
        ("Bob's&co^.json", '"Bob\'s&co^.json"'),
        ("a%PATH%.json", '"a"^%"PATH"^%".json"'),
        (r"games\%x", r'"games\\"^%"x"'),
        (Path("-x.json"), "./-x.json"),
    ],
)
def test_it_is_quoted_as_cmd_exe_needs_on_windows(word, written):
    assert command_line(["embattle", word], windows=True) == f"embattle {written}"
