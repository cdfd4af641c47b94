"""The guard of the public surface: additions pass, and removals and changes fail."""

import re
import subprocess

import pytest

import embattle as eb
import surface


@pytest.fixture(scope="module")
def now():
    return surface.lines()


def test_the_library_exports_just_what_its_headers_declare():
    assert {name.partition("@")[0] for name in surface.exported()} == surface.declared()


def test_nothing_that_is_pinned_has_gone_or_changed(now):
    pinned = set(surface.PINNED.read_text().splitlines())
    assert {line.partition(":")[0] for line in pinned} == {"c", "python", "js", "command", "json"}
    assert surface.lost(pinned, now) == []


@pytest.mark.parametrize(
    ("old", "new", "passes"),
    [
        (None, "c: emb_game_later@@EMBATTLE_1", True),
        (None, "python: Game.svg(scale = 1)", True),
        (None, "python: Game.svg(scale) at 2", False),
        ("python: Game.lay(at)", "python: Game.lay(at = None)", True),
        ("python: Game.lay(facing = None)", "python: Game.lay(facing)", False),
        ("c: emb_game_new@@EMBATTLE_1", None, False),
        ("c: EMB_UMPIRE = -2", "c: EMB_UMPIRE = 2", False),
        ("python: Game(run = 0)", "python: Game(run = 1)", False),
        ("command: embattle run --seed", None, False),
    ],
)
def test_the_list_lets_only_additions_pass(now, old, new, passes):
    assert old is None or old in now
    changed = (now - {old} | {new}) - {None}
    assert (surface.lost(now, changed) == []) == passes


@pytest.mark.tools
def test_libabigail_finds_no_change_from_the_baseline():
    assert surface.abidiff(surface.BASELINE, surface.LIBRARY) == ""


@pytest.mark.tools
def test_libabigail_would_see_a_changed_argument(tmp_path):
    baseline = surface.BASELINE.read_text()
    double = re.search(r"<type-decl name='double' .*?id='([\w-]+)'", baseline)[1]
    changed, count = re.subn(
        r"(<function-decl name='emb_deck_discard'.*\n.*\n.*type-id=')[\w-]+",
        rf"\g<1>{double}",
        baseline,
    )
    assert count
    (tmp_path / "changed.abi").write_text(changed)
    assert "emb_deck_discard" in surface.abidiff(tmp_path / "changed.abi", surface.LIBRARY)


@pytest.mark.parametrize("header", surface.HEADERS, ids=lambda path: path.name)
@pytest.mark.parametrize(
    "compiler", ["cc -xc -std=c99 -Wstrict-prototypes", "c++ -xc++ -std=c++11"]
)
def test_each_header_stands_alone_as_strict_c_and_as_cpp(header, compiler, root):
    strict = ["-pedantic-errors", "-Wall", "-Wextra", "-Wundef", "-Werror", "-fsyntax-only"]
    source = f"#include <embattle/{header.name}>\n" * 2
    command = [*compiler.split(), *strict, "-I", root / "include", "-"]
    subprocess.run(command, input=source, text=True, check=True)


def test_the_headers_use_nothing_that_a_foreign_host_finds_hard():
    code = re.sub(r"/\*.*?\*/", "", "".join(p.read_text() for p in surface.HEADERS), flags=re.S)
    assert not re.findall(r"\b(?:bool|long|int|enum|union)\b|\.\.\.|\(\*|struct \w* ?\{", code)


# The typed calls that Python has no need to make, by the method that does the same through JSON.
THROUGH_JSON = {
    "call": "reserves_call",
    "capture": "objective_capture objective_split objective_in_range",
    "card": "game_card",
    "check": "placement_check placement_check_models objective_check battle_move_check",
    "choose_edge": "placement_choose_edge",
    "done": "placement_done",
    "fire": "battle_fire",
    "move": "battle_move battle_move_models",
    "nearest": "placement_nearest battle_move_nearest",
    "next_turn": "reserves_next_turn",
    "odds": "group_odds",
    "orders": "placement_orders",
    "outline": "placement_outline battle_move_outline",
    "place": "placement_place placement_place_models",
    "place_objective": "objective_place",
    "prompts": "game_roll_due placement_budget placement_pieces objective_sites",
    "release": "reserves_release",
    "remove": "battle_remove",
    "roll": "game_roll",
    "set_aside": "placement_set_aside",
    "spot": "battle_spot",
    "suggest": "placement_suggest objective_suggest",
    "view": "placement_edge unit_where objective_count objective_where objective_score"
    " blind_count blind_where entry_where blind_base unit_base unit_models"
    " group_where unit_count unit_name unit_group unit_cost group_count group_name",
    "Roads.dice": "roads_dice",
    "Roads.starts": "roads_starts",
    "Study.to_frame": "study_run",
    "Scenario.odds": "scenario_odds",
    "Scenario.ground": "scenario_table",
}


def test_python_reaches_what_every_function_can_do(root):
    module = "".join(path.read_text() for path in root.glob("bindings/python/core/*"))
    called = set(re.findall(r"\bemb_\w+", module))
    matched = {f"emb_{name}" for names in THROUGH_JSON.values() for name in names.split()}
    assert surface.declared() - called == matched
    for name in THROUGH_JSON:
        owner, _, member = name.rpartition(".")
        assert hasattr(getattr(eb, owner or "Game"), member)


def test_the_package_uses_all_that_its_module_wraps(root):
    package = "".join(p.read_text() for p in root.glob("bindings/python/embattle/**/*.py"))
    stub = (root / "bindings/python/embattle/_core.pyi").read_text()
    names = set(re.findall(r"def ([a-z]\w*)", stub))
    assert [name for name in names if not re.search(rf"\.{name}\b", package)] == []
