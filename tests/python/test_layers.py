"""The core's folders, and the package's, depend on one another in one direction only."""

import ast
import graphlib
import re
from pathlib import Path

import embattle as eb
from places import ROOT

PACKAGE = Path(eb.__file__).parent
CORE_LAYERS = (
    "arithmetic running text, json, chance geometry, model, state, where, rules, compile, "
    "game, odds, figures, bots, study, documents svg, capi"
)
PACKAGE_LAYERS = (
    "_core _documents, _errors _viewers documents, _arguments _interrupt, _io _text, "
    "_plots _readers, _armies _odds _tuning, _roads, _scenario, _briefing _deck _field, "
    "_umpire, _widget, _game, _console _lab, __init__, cli, __main__"
)


def levels(layers):
    return {name: n for n, names in enumerate(layers.split(",")) for name in names.split()}


def test_includes_run_one_way_through_the_layers():
    level = levels(CORE_LAYERS)
    for path in (ROOT / "src").rglob("*.?pp"):
        own = path.relative_to(ROOT / "src").parts[0]
        for used in re.findall(r'#include "(\w+)/', path.read_text()):
            assert used == own or level[used] < level[own], path


def imports(tree):
    """Those that can run, even inside a function. An annotation may name any type."""
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "embattle":
            yield from (f"{node.module}.{name.name}".partition(".")[2] for name in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            yield from imports(node)


def modules():
    """What each module of the package imports."""
    paths = {
        ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
        for path in PACKAGE.rglob("*.py")
    }
    return {
        name: {
            used if used in (*paths, "_core") else used.rpartition(".")[0] or "__init__"
            for used in imports(ast.parse(path.read_bytes()))
        }
        for name, path in paths.items()
    }


def test_imports_run_one_way_through_the_layers():
    level = levels(PACKAGE_LAYERS)
    for name, used in modules().items():
        own = name.partition(".")[0]
        others = {one.partition(".")[0] for one in used} - {own}
        assert [other for other in others if level[other] >= level[own]] == [], name


def test_no_modules_import_one_another_in_a_circle():
    assert len(list(graphlib.TopologicalSorter(modules()).static_order())) > 100
