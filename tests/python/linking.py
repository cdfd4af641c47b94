"""Building and running programs against the library."""

import os
import subprocess

from places import ROOT

SCENARIOS = ROOT / "bindings/python/embattle/scenarios"
PINNED = (ROOT / "tests/abi/signature.txt").read_text().strip()


def run(*command, **environment):
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=os.environ | environment
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()
