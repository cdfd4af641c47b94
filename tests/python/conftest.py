import os
import shutil
import subprocess
import sys

import pytest

from places import ROOT


@pytest.fixture
def command(tmp_path):
    """Runs `embattle` in an empty folder, and checks its exit status."""

    def run(*arguments, status=0, **options):
        result = subprocess.run(
            [sys.executable, "-m", "embattle", *map(str, arguments)],
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONUTF8": "1"},
            **options,
        )
        assert "Traceback" not in result.stderr
        assert result.returncode == status, result.stderr
        return result

    return run


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session, since Playwright's event loop is in the way of other tests'."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    quiet = ["gpu", "quic", "background-networking", "component-update", "sync"]
    with sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=chromium, args=[f"--disable-{name}" for name in quiet]
        )


@pytest.fixture(scope="session")
def root():
    return ROOT
