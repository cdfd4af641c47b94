"""make_package.py JOBS: leaves the JavaScript package in build/web/package, and packed beside it.

The folder can be served as it is. `./dev web` runs this, once it has installed the tools.
"""

import json
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from compile_library import OUTPUT, ROOT, compile_library

SOURCE = ROOT / "bindings/js"
TABLE = ROOT / "bindings/python/embattle/web"
TOOLS = SOURCE / "node_modules"
PACKAGE = ROOT / "build/web/package"


def write(name: str, text: str) -> None:
    (PACKAGE / name).write_text(text, encoding="utf-8")


def add_sources() -> None:
    shutil.copytree(SOURCE / "src", PACKAGE / "src")
    shutil.copytree(TABLE, PACKAGE / "table")
    for name in ("README.md", "index.js", "index.d.ts", "embattle.d.ts"):
        shutil.copy(SOURCE / name, PACKAGE)
    shutil.copy(ROOT / "LICENSE", PACKAGE)


def add_library(emscripten: Path) -> None:
    for name in ("library.js", "library.wasm"):
        shutil.copy(OUTPUT / name, PACKAGE / "src")
    notices = [emscripten / "LICENSE", emscripten / "system/lib/libc/musl/COPYRIGHT"]
    texts = [notice.read_text(encoding="utf-8") for notice in notices if notice.exists()]
    write("src/library.LICENSE", "\n".join(texts))


def add_toml() -> None:
    """A copy, since a worker has no import map with which to find a dependency."""
    (PACKAGE / "src/smol-toml").mkdir()
    for path in [TOOLS / "smol-toml/LICENSE", *TOOLS.glob("smol-toml/dist/*.js")]:
        shutil.copy(path, PACKAGE / "src/smol-toml")
    write("src/toml.js", 'export { parse, TomlError } from "./smol-toml/index.js";\n')


def add_bundled(version: str) -> None:
    # By its path, since importing embattle would need the native module.
    bundled = runpy.run_path(str(ROOT / "bindings/python/embattle/_scenario/bundled.py"))
    scenarios = [
        {
            "listed": bundled["entry"](name),
            "format": bundled["document"](name).get("format", 1),
            "text": bundled["file"](name).read_text(encoding="utf-8"),
        }
        for name in (*bundled["examples"](), *bundled["missions"]())
    ]
    values = {"version": version, "scenarios": scenarios}
    lines = [f"export const {name} = {json.dumps(value)};\n" for name, value in values.items()]
    write("src/bundled.js", "".join(lines))


def add_declarations() -> None:
    """From the JSDoc, beside each module."""
    project = PACKAGE.parent / "tsconfig.json"
    settings = {
        "extends": str(SOURCE / "tsconfig.json"),
        "compilerOptions": {
            "noEmit": False,
            "declaration": True,
            "emitDeclarationOnly": True,
            "paths": {"smol-toml": [str(TOOLS / "smol-toml/dist/index.d.ts")]},
        },
        "include": ["package/src/api.js", "package/table"],
    }
    project.write_text(json.dumps(settings), encoding="utf-8")
    subprocess.run([TOOLS / ".bin/tsc", "--project", project], check=True)
    project.unlink()
    (PACKAGE / "src/toml.d.ts").unlink()  # it names a package that users will not have


def main(jobs: str) -> None:
    emscripten = compile_library(jobs)
    shutil.rmtree(PACKAGE, ignore_errors=True)
    for old in PACKAGE.parent.glob("embattle-*.tgz"):
        old.unlink()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    manifest = json.loads((SOURCE / "package.json").read_bytes())
    del manifest["devDependencies"]
    manifest["version"] = project["version"]
    add_sources()
    add_library(emscripten)
    add_toml()
    add_bundled(project["version"])
    write("package.json", json.dumps(manifest, indent=2) + "\n")
    add_declarations()
    pack = ["npm", "pack", "--silent", "--pack-destination", ".."]
    name = subprocess.check_output(pack, cwd=PACKAGE, text=True).strip()
    packed = PACKAGE.parent / name
    print(f"{packed} ({packed.stat().st_size / 1000:.0f} KB)")


if __name__ == "__main__":
    main(*sys.argv[1:])
