"""The hosts in docs/hosts get what Python does."""

import json
import os
import subprocess
from pathlib import Path

import pytest

import embattle as eb
from places import ROOT

HOSTS = ROOT / "docs/hosts"
LIBRARY = ROOT / "build/dev"
JNA = "/usr/share/java/jna.jar"


@pytest.fixture(
    scope="module",
    params=["c", *(pytest.param(name, marks=pytest.mark.hosts) for name in ("java", "c#", "lua"))],
)
def host(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    build, command = {
        "c": (None, [LIBRARY / "tests/host"]),
        "java": (
            ["javac", "-cp", JNA, "-d", folder, HOSTS / "Host.java"],
            [
                "java",
                "-cp",
                f"{JNA}:{folder}",
                "-Djna.boot.library.name=jnidispatch.system",
                "Host",
            ],
        ),
        "c#": (
            ["mcs", f"-out:{folder}/Host.exe", HOSTS / "Host.cs"],
            ["mono", folder / "Host.exe"],
        ),
        "lua": (None, ["luajit", HOSTS / "host.lua"]),
    }[request.param]
    if build:
        subprocess.run(build, check=True)
    debian_jni = ":".join(map(str, Path("/usr/lib").glob("*/jni")))

    def run(tree, seed):
        path = folder / "scenario.json"
        path.write_text(json.dumps(tree, ensure_ascii=False), encoding="utf-8")
        return subprocess.run(
            [*command, path, str(seed)],
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"LD_LIBRARY_PATH": f"{LIBRARY}:{debian_jni}"},
        )

    return run


@pytest.mark.parametrize("name", eb.examples())
def test_it_gets_the_same_events_and_the_same_refusal(host, name):
    scenario = eb.load(name).replace({"sides.0.name": "Königreich ⚔"})
    game = eb.Game(scenario, seed=2**64 - 7)
    game.autoplay(turns=2)
    unit = game.view(eb.UMPIRE)["units"][0]
    move = {"do": "move", "unit": unit["name"], "to": [-5.5, 10], "facing": 0}
    refusal = game.check(unit["side"], move)

    result = host(scenario.to_dict(), game.seed)
    assert (result.returncode, result.stderr) == (0, f"{refusal.reason}: {refusal.message}\n")
    assert json.loads(result.stdout) == game.events(eb.UMPIRE)


def test_it_reports_a_bad_scenario(host):
    result = host({"tablé": {}}, 1)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == 'bad_input: tablé: unknown key "tablé"; did you mean "table"?\n'
