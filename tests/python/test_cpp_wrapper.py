"""embattle.hpp serves every C function, and its page's example runs."""

import re
import subprocess

import pytest

from manual_pages import blocks
from places import ROOT
from surface import HEADERS, LIBRARY

CXX = ["c++", "-std=c++17", "-I", ROOT / "include", "-xc++", "-"]
C = "".join(path.read_text() for path in HEADERS)
FUNCTIONS = {
    name: [" ".join(one.split()).rpartition(" ")[::2] for one in parameters.split(",")]
    for name, parameters in re.findall(r"^EMB_API emb_status (\w+)\((.*?)\);", C, re.M | re.S)
}


def compile_body(body):
    source = f"#include <embattle/embattle.hpp>\nvoid use(emb::Game& game) {{\n{body}\n}}"
    return subprocess.run([*CXX, "-fsyntax-only"], input=source, text=True, capture_output=True)


def arguments_for(parameters):
    """A value for each input, as the manual says to give it."""
    for kind, name in parameters:
        if kind == "size_t" and name.endswith(("size", "count", "capacity")):
            continue
        if handle := re.fullmatch(r"(?:const )?(emb_\w+)\*", kind):
            yield f"emb::Handle<{handle[1]}>()"
        elif kind.startswith("const") and not kind.endswith("**"):
            yield '""' if kind == "const char*" else "nullptr"
        elif not kind.endswith("*"):
            yield "0"


@pytest.mark.slow
def test_it_takes_every_function_that_returns_a_status():
    calls = [
        f"emb::call({', '.join([name, *arguments_for(parameters)])});"
        for name, parameters in FUNCTIONS.items()
    ]
    assert len(calls) > 100
    result = compile_body("\n".join(calls))
    assert result.returncode == 0, result.stderr


def test_only_points_go_in_as_an_array_of_doubles():
    """The wrapper counts them in pairs."""
    names = {name for some in FUNCTIONS.values() for kind, name in some if kind == "const double*"}
    assert names == {"points"}


def test_it_knows_each_function_in_which_a_seed_follows_a_name():
    kinds = {name: " ".join(kind for kind, _ in some) for name, some in FUNCTIONS.items()}
    known = re.findall(r"\bis\((emb_\w+)\)", (ROOT / "include/embattle/embattle.hpp").read_text())
    assert set(known) == {name for name in kinds if "const char* uint64_t" in kinds[name]}


@pytest.mark.slow
def test_a_misuse_does_not_compile():
    misuses = {
        "emb_game_view, game": "too few arguments",
        "emb_game_view, game, 0.5": "expected a whole number",
        "emb_game_undo, game, 0, 0": "too many arguments",
        'emb_game_suggest, game, 0, std::string_view("random"), 0': "must end with a zero",
    }
    errors = compile_body("".join(f"emb::call({call});" for call in misuses)).stderr
    for words in misuses.values():
        assert re.search(f"static.assert.*{words}", errors)


def test_the_manuals_example_prints_what_its_comment_says(tmp_path):
    [example] = blocks(ROOT / "docs/cpp.md", "cpp")
    main = "int main() { std::string all; std::getline(std::cin, all, '\\0'); try_a_place(all); }"
    link = [f"-L{LIBRARY.parent}", f"-Wl,-rpath,{LIBRARY.parent}", "-lembattle"]
    program = tmp_path / "example"
    subprocess.run([*CXX, *link, "-o", program], input=example + main, text=True, check=True)
    json = (ROOT / "bindings/python/embattle/scenarios/crossroads.json").read_text()
    printed = subprocess.check_output([program], input=json, text=True)
    assert [printed.strip()] == re.findall("// prints: (.*)", example)
