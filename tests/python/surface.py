"""The public surface, as lines that may be added to but never changed: `./dev abi` adds them."""

import inspect
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import typer

import embattle as eb
from embattle import cli
from places import ROOT

PINNED = ROOT / "tests/abi/surface.txt"
BASELINE = ROOT / "tests/abi/libembattle.abi"
LIBRARY = ROOT / "build/dev/libembattle.so.1"
HEADERS = sorted(ROOT.glob("include/embattle/*.h"))


def declared():
    text = "".join(path.read_text() for path in HEADERS)
    return set(re.findall(r"^EMB_API [^(]*?(\w+)\(", text, re.MULTILINE))


def exported():
    listing = subprocess.check_output(["nm", "-D", "--defined-only", LIBRARY], text=True)
    return {line.split()[-1] for line in listing.splitlines()} - {"EMBATTLE_1"}


def constants():
    """As a compiler works them out."""
    text = "".join(path.read_text() for path in HEADERS)
    names = set(re.findall(r"^#define (EMB_\w+)", text, re.MULTILINE)) - {"EMB_API"}
    prints = "".join(f'printf("{name} = %d\\n", {name});' for name in names)
    source = f"#include <embattle/embattle.h>\n#include <stdio.h>\nint main(void) {{{prints}}}"
    with tempfile.TemporaryDirectory() as folder:
        command = ["cc", "-I", ROOT / "include", "-xc", "-", "-o", f"{folder}/print"]
        subprocess.run(command, input=source, text=True, check=True)
        return subprocess.check_output([f"{folder}/print"], text=True).splitlines()


def _parameters(name, function):
    yield name
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        where = f" at {place}" if one.kind is one.POSITIONAL_OR_KEYWORD else ""
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        default = "" if one.default is one.empty else f" = {one.default!r}"
        if one.name != "self":
            yield f"{name}({stars}{one.name}{default}){where}"


def python_names():
    for name in eb.__all__:
        thing = getattr(eb, name)
        if inspect.isfunction(thing):
            yield from _parameters(name, thing)
            continue
        yield name
        if thing in (eb.Game, eb.Deck):  # the other classes are made for you
            yield from _parameters(name, thing)
        if not inspect.isclass(thing):
            continue
        for base in thing.__mro__[1:-1]:
            if issubclass(base, Exception):
                yield f"{name} is a {base.__name__}"
        members = {
            key for base in thing.__mro__ if "embattle" in base.__module__ for key in vars(base)
        }
        members |= set(inspect.get_annotations(thing))
        for member in members:
            value = getattr(thing, member, None)
            if member[0] == "_":
                continue
            if inspect.isfunction(value) or inspect.ismethod(value):
                yield from _parameters(f"{name}.{member}", value)
            else:
                yield f"{name}.{member}"


def flags():
    for name, command in typer.main.get_command(cli.app).commands.items():
        yield f"embattle {name}"
        for parameter in command.params:
            for flag in parameter.opts + parameter.secondary_opts:
                if flag.startswith("-"):
                    yield f"embattle {name} {flag}"


def javascript_names():
    """The exports, their members and options, and what a page may ask of or set on the table."""
    source, table = ROOT / "bindings/js/src", ROOT / "bindings/python/embattle/web"
    for names, file in re.findall(
        r'export \{(.*?)\} from "(.*?)"', (source / "api.js").read_text()
    ):
        yield from names.replace(",", " ").split()
        text = (source / file).read_text()
        for owner, body in re.findall(r"^export class (\w+)(.*?)^\}", text, re.M | re.S):
            members = re.findall(r"^  (?:static |async |get )*(\w+)\(", body, re.M)
            yield from (f"{owner}.{member}" for member in members)
        for listed in re.findall(r'only\(\s*[^,]+,((?:\s*"\w+",?)+)\s*\)', text):
            yield from (f"{Path(file).stem} option {key}" for key in re.findall(r"\w+", listed))
    yield from (
        f"port {key}" for key in re.findall(r"^  (\w+):", (table / "port.d.ts").read_text(), re.M)
    )
    yield from re.findall(r"--embattle-\w+", (table / "style.js").read_text())


def json_words():
    """The keys and keywords of each schema."""

    def words(tree):
        if isinstance(tree, dict):
            yield from tree.get("properties", {})
            yield from (f'"{word}"' for word in [*tree.get("enum", []), tree.get("const")] if word)
        for branch in tree.values() if isinstance(tree, dict) else tree:
            if isinstance(branch, dict | list):
                yield from words(branch)

    for path in ROOT.glob("docs/schemas/*.json"):
        for word in words(json.loads(path.read_bytes())):
            yield f"{path.name.partition('.')[0]} {word}"


def lines():
    kinds = {
        "c": [*exported(), *constants()],
        "python": [*python_names(), *(f"documents.{name}" for name in eb._documents.__all__)],
        "js": javascript_names(),
        "command": flags(),
        "json": json_words(),
    }
    return {f"{kind}: {line}" for kind, found in kinds.items() for line in found}


def lost(pinned, now):
    """What a program written against the pinned surface could trip over."""
    required = {
        line
        for line in now - pinned
        if (match := re.fullmatch(r"(python: [\w.]+)\(\w+\)( at \d+)?", line))
        and match[1] in pinned
    }
    # A required parameter may be given a default.
    kept = now | {re.sub(r"\((\w+) = .*\)", r"(\1)", line) for line in now}
    return sorted(pinned - kept) + sorted(f"newly required, {line}" for line in required)


def abidiff(baseline, library):
    """Its report, if anything but an addition has changed."""
    command = [
        "abidiff",
        "--no-added-syms",
        "--no-architecture",
        "--suppressions",
        ROOT / "tests/abi/opaque.abignore",
    ]
    result = subprocess.run([*command, baseline, library], capture_output=True, text=True)
    return result.stdout + result.stderr if result.returncode else ""


def abidw(library):
    options = "drop-private-types no-architecture no-corpus-path no-comp-dir-path no-show-locs"
    options += " short-locs no-elf-needed drop-undefined-syms exported-interfaces-only"
    command = [
        "abidw",
        "--headers-dir",
        ROOT / "include",
        *(f"--{name}" for name in options.split()),
    ]
    return subprocess.check_output([*command, library], text=True)


if __name__ == "__main__":
    now = lines()
    if PINNED.exists():
        faults = [*lost(set(PINNED.read_text().splitlines()), now), abidiff(BASELINE, LIBRARY)]
        if any(faults):
            sys.exit("\n".join(["Only additions may be taken in. These are not:", *faults]))
    PINNED.write_text("".join(f"{line}\n" for line in sorted(now)))
    BASELINE.write_text(abidw(LIBRARY))
