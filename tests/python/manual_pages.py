"""The manual's pages, and the examples in them."""

import re
import shlex

import pytest

from places import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language):
    found = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", found, ids=[page.name for page in found])


def run_all(lines, command):
    for line in lines:
        if line.startswith("embattle "):
            command(*shlex.split(line, comments=True)[1:], input="quit\n")


def typed_on(page):
    """The lines of its `console` blocks, which need files that the reader has."""
    return "".join(blocks(page, "console")).replace("$ ", "").splitlines()
