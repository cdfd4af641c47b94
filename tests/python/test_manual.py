"""The manual's examples run, and its lists are complete."""

import re
import shlex
import subprocess
import tomllib
from pathlib import Path

import pytest

import embattle as eb

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language):
    found = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=[page.name for page in found])


@pages_with("python")
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile("\n".join(blocks(page, "python")), page.name, "exec"), {})


@pytest.mark.slow
@pages_with("sh")
def test_the_commands_run(page, command):
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("embattle ") and not line.startswith("embattle play"):
            command(*shlex.split(line, comments=True)[1:])


def test_the_c_example_prints_what_its_comment_says(tmp_path):
    [example] = blocks(ROOT / "README.md", "c")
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
    reasons = re.search(r"words\((.*?)\)", (ROOT / "src/rules/refusal.hpp").read_text(), re.S)[1]
    section = (
        (ROOT / "docs/playing.md").read_text(encoding="utf-8").split("| About |")[1].split("##")[0]
    )
    assert set(re.findall(r"`(\w+)`", section)) == set(re.findall(r'"(\w+)"', reasons))


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
