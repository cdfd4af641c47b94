import os
import re
import subprocess
import sys
import tomllib
import venv

import pytest

import embattle as eb


def test_the_library_and_the_package_have_one_version(root):
    assert (
        tomllib.loads((root / "pyproject.toml").read_text())["project"]["version"] == eb.__version__
    )


def test_the_installed_typer_names_a_missing_argument(command):
    """Before 0.18, and with a current Click, it passes None to the command."""
    assert "Missing argument" in command("run", status=2).stderr


def test_the_stub_matches_the_module(root):
    stub = (root / "bindings/python/embattle/_core.pyi").read_text()
    declared = set(re.findall(r"^\s*(?:def |class )?([A-Za-z]\w*)[(:]", stub, re.MULTILINE))
    scopes = [
        eb._core,
        eb._core.Deck,
        eb._core.Field,
        eb._core.Flag,
        eb._core.Roads,
        eb._core.Scenario,
        eb._core.Game,
        eb._core.Seat,
        eb._core.Study,
    ]
    assert declared == {name for scope in scopes for name in vars(scope) if name[0] != "_"}


@pytest.mark.tools
def test_the_sdist_builds_a_wheel_that_runs_with_no_compiler(root, tmp_path):
    hidden = "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"
    # Without optimising it builds in half the time, and must still play the same game.
    options = f"{hidden} -DFETCHCONTENT_FULLY_DISCONNECTED=ON -DCMAKE_CXX_FLAGS_RELEASE=-O0"
    subprocess.run(  # this makes the sdist, and then the wheel from that
        [sys.executable, "-m", "build", "--outdir", tmp_path, root],
        env=os.environ | {"CMAKE_ARGS": options},
        check=True,
    )
    [wheel] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "new", with_pip=True)
    programs = tmp_path / "new/bin"
    bare = {"env": os.environ | {"PATH": str(programs)}, "cwd": tmp_path, "check": True}
    subprocess.run([programs / "pip", "install", "-q", "--no-compile", wheel], **bare)
    subprocess.run(["embattle", "run", "crossroads", "--seed", "7", "--html", "page.html"], **bare)

    game = eb.Game(eb.load("crossroads"), seed=7)
    game.autoplay()
    assert (tmp_path / "crossroads.svg").read_text(encoding="utf-8") == game.svg(eb.UMPIRE)
    assert (tmp_path / "page.html").read_text(encoding="utf-8") == game.html(eb.UMPIRE)
    [package] = (tmp_path / "new").glob("lib/*/site-packages/embattle")
    for name in ("py.typed", "_core.pyi", "scenarios/portville.json"):
        assert (package / name).exists()
