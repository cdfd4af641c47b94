"""The manual's examples run, and its lists are complete."""

import re
import subprocess
import tomllib
from pathlib import Path

import openpyxl
import pytest

import embattle as eb
from manual_pages import PAGES, blocks, pages_with, run_all, typed_on
from places import ROOT


@pages_with("python")
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile("\n".join(blocks(page, "python")), page.name, "exec"), {})


@pytest.mark.slow
@pages_with("sh")
def test_the_commands_run(page, command, tmp_path):
    for line in "".join(blocks(page, "sh")).splitlines():
        run_all([line], command)
        for save in tmp_path.glob("*.save.json*"):  # each game is a new one
            save.unlink()


@pytest.mark.slow
def test_the_examples_that_start_from_a_readers_own_files_run(command, tmp_path, monkeypatch):
    page = ROOT / "docs/files.md"
    monkeypatch.chdir(tmp_path)
    roads = ROOT / "docs/road-files.md"
    exec("\n".join(blocks(roads, "python")), {})
    run_all(typed_on(roads), command)
    Path("stated.csv").write_text(Path("roads.csv").read_text() + blocks(roads, "text")[0])
    assert eb.load_roads("stated.csv").moves_per_turn == 1

    book = openpyxl.Workbook()
    for row in [("Unit", "Type"), ("Guards", "Line Infantry"), ("Landwehr", "Militia")]:
        book.active.append(row)
    book.save("army.xlsx")
    battle, named = blocks(page, "toml")
    Path("battle.toml").write_text(battle)
    run_all(typed_on(page), command)
    assert eb.load("whole.json") == eb.load("battle.toml")

    Path("army.csv").write_text("Unit,Type\nFoot,battalion\nHorse,troop\n")
    Path("lists").mkdir()
    models = "".join(f'<selection name="{n}" type="model"/>' for n in ("Overlord", "Doom Scythe"))
    Path("lists/necrons.rosz").write_text(
        f"<roster><forces><force><selections>{models}</selections></force></forces></roster>"
    )
    Path("named.toml").write_text("table = { width = 72, depth = 48 }\n" + named)
    assert "Overlord" in command("run", "named.toml", "--seed", 1).stdout


def test_the_c_example_prints_what_its_comment_says(tmp_path):
    [example] = blocks(ROOT / "docs/embedding.md", "c")
    main = "int main(void) { static char s[9999]; try_a_place(s, fread(s, 1, sizeof s, stdin)); }"
    library = ROOT / "build/dev"
    command = [
        "cc",
        "-std=c99",
        "-Werror",
        "-I",
        ROOT / "include",
        "-xc",
        "-",
        "-o",
        tmp_path / "a",
    ]
    linking = ["-L", library, "-lembattle", f"-Wl,-rpath,{library}"]
    subprocess.run([*command, *linking], input=example + main, text=True, check=True)
    scenario = (ROOT / "bindings/python/embattle/scenarios/crossroads.json").read_bytes()
    said = subprocess.check_output([tmp_path / "a"], input=scenario).decode().strip()
    assert f"/* {said} */" in example


def test_the_scenario_and_the_road_table_load():
    game = eb.Game(eb.load(tomllib.loads(blocks(ROOT / "docs/scenarios.md", "toml")[0])), seed=1)
    game.autoplay(turns=3)
    assert game.view(eb.PUBLIC)["turn"] == 3
    roads = eb.load_roads(tomllib.loads(blocks(ROOT / "docs/reserves.md", "toml")[0]))
    assert roads.odds("Farthing").entries["Bridge"] == pytest.approx(1 / 4)


def test_every_reason_for_a_refusal_is_listed():
    reasons = re.search(r"words\((.*?)\)", (ROOT / "src/state/refusal.hpp").read_text(), re.S)[1]
    section = (
        (ROOT / "docs/actions.md").read_text(encoding="utf-8").split("| About |")[1].split("##")[0]
    )
    assert set(re.findall(r"`(\w+)`", section)) == set(re.findall(r'"(\w+)"', reasons))


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_page_is_in_the_readme_and_on_the_site():
    for page in PAGES[1:]:
        assert f"docs/{page.name}" in (ROOT / "README.md").read_text(encoding="utf-8")
        assert f"docs/{page.name}" in (ROOT / "docs/Doxyfile").read_text()


@pytest.mark.slow
def test_the_players_page_runs_with_its_list(command, tmp_path):
    page = ROOT / "docs/lists.md"
    (tmp_path / "my-list.txt").write_text(blocks(page, "text")[0], encoding="utf-8")
    run_all(typed_on(page), command)
    blue, _ = eb.load(tmp_path / "mine.toml").to_dict()["sides"]
    assert [unit["name"] for unit in blue["units"]] == ["Captain", "Rifles", "Steam Wagon"]


def test_the_commands_page_pipes_one_into_another(command):
    [line] = typed_on(ROOT / "docs/command.md")
    first, second = (part.split()[1:] for part in line.split("|"))
    assert "Union" in command(*second, input=command(*first).stdout).stdout


@pytest.mark.parametrize("name", ["ways", "pieces", "armies"])
def test_the_parts_of_the_landing_are_as_its_file_has_them(name):
    whole = (ROOT / "docs/examples/landing.toml").read_text(encoding="utf-8")
    assert {block in whole for block in blocks(ROOT / f"docs/{name}.md", "toml")} == {True}


def test_the_architecture_quotes_and_names_the_code_as_it_is():
    page = ROOT / "docs/architecture.md"
    text = page.read_text(encoding="utf-8")
    core = "".join(path.read_text() for path in ROOT.glob("src/**/*.?pp"))
    assert {block in core for block in blocks(page, "cpp")} == {True}
    for path in re.findall(r"`([\w/]+/\w+\.(?:[ch]pp|py|js))`", text):
        homes = ("", "src", "bindings/js", "bindings/python/embattle")
        assert any((ROOT / home / path).exists() for home in homes), path
    trace = re.findall(r"^\| `(\S+\.\w+)` \| `(\w+)` \|", text, re.M)
    assert len(trace) > 10
    assert [row for row in trace if f" {row[1]}(" not in (ROOT / row[0]).read_text()] == []


# Blocks of `python`, `sh` and `js` are run on any page. These are each run by a test of their own.
RUN_BY_NAME = {
    "toml": "armies files pieces positions reserves scenarios steps tags terrain tutorial ways",
    "console": "armies command files layouts lists road-files tutorial ways web-embedding",
    "text": "lists road-files",
    "c": "embedding",
    "cpp": "architecture cpp",
    "html": "web-embedding",
}


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_no_page_has_a_kind_of_example_that_no_test_runs(page):
    languages = re.findall(r"^```(\w*)\n.*?^```", page.read_text(encoding="utf-8"), re.M | re.S)
    for language in set(languages) - {"python", "sh", "js"}:
        assert page.stem in RUN_BY_NAME.get(language, "").split(), language
