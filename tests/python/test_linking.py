"""Every way of linking the library, on every toolchain, plays the games of the pinned signature."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCENARIOS = ROOT / "bindings/python/embattle/scenarios"
PINNED = (ROOT / "tests/abi/signature.txt").read_text().strip()
CLANG = {
    "CMAKE_C_COMPILER": os.environ.get("CLANG", "clang"),
    "CMAKE_CXX_COMPILER": os.environ.get("CLANGXX", "clang++"),
    "CMAKE_CXX_FLAGS": "-stdlib=libc++",
    "EMBATTLE_STRICT": "ON",
}


def run(*command, **environment):
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=os.environ | environment
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


def build(source, folder, **settings):
    options = [f"-D{name}={value}" for name, value in settings.items()]
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", *options)
    run("cmake", "--build", folder, "--parallel", os.cpu_count(), "--", "--quiet")
    return folder


@pytest.fixture
def consumer(tmp_path):
    folder = shutil.copytree(ROOT / "tests/consumer", tmp_path / "consumer")
    shutil.copy(ROOT / "tests/abi/signature.c", folder)
    return folder


def check_installed(built, consumer, library):
    run("cmake", "--install", built, "--prefix", consumer.parent / "first")
    prefix = (consumer.parent / "first").rename(consumer.parent / "moved")
    [lib] = {path.parent for path in prefix.rglob(library)}

    folder = build(consumer, consumer / "build", CMAKE_PREFIX_PATH=prefix)
    assert run(folder / "signature", prefix / "share/embattle/scenarios") == PINNED

    def ask(*options):
        return shlex.split(
            run("pkg-config", *options, "embattle", PKG_CONFIG_PATH=lib / "pkgconfig")
        )

    run("cc", consumer / "signature.c", "-o", consumer / "plain", *ask("--cflags", "--libs"))
    assert run(consumer / "plain", *ask("--variable=scenarios"), LD_LIBRARY_PATH=lib) == PINNED


def test_the_installed_shared_library_serves_cmake_and_pkg_config(consumer):
    check_installed(ROOT / "build/dev", consumer, "libembattle.so.1")


@pytest.mark.slow
def test_so_does_the_static_one_from_optimised_clang_with_its_own_runtime(consumer, tmp_path):
    check_installed(build(ROOT, tmp_path / "static", **CLANG), consumer, "libembattle.a")


@pytest.mark.slow
def test_as_a_subdirectory_of_a_debug_build_it_leaves_the_host_alone(consumer):
    folder = build(
        consumer,
        consumer / "build",
        EMBATTLE_SOURCE=ROOT,
        CMAKE_EXPORT_COMPILE_COMMANDS="ON",
        CMAKE_DISABLE_FIND_PACKAGE_Python="ON",
        CMAKE_DISABLE_FIND_PACKAGE_Catch2="ON",
        **CLANG,
    )
    assert run(folder / "signature", SCENARIOS) == PINNED

    commands = json.loads((folder / "compile_commands.json").read_text())
    [own] = [one["command"] for one in commands if one["file"].endswith("signature.c")]
    flags = {flag for flag in own.split() if flag.startswith("-")}
    assert flags == {"-DEMB_STATIC", f"-I{ROOT}/include", "-o", "-c"}
    assert not [one for one in commands if Path(one["file"]).is_relative_to(ROOT / "tests")]
    assert not [one for one in commands if " -O" in one["command"]]
    run("cmake", "--install", folder, "--prefix", consumer / "installed")
    assert not (consumer / "installed").exists()


def cross_build(consumer, system, compilers):
    return build(
        consumer,
        consumer / "build",
        EMBATTLE_SOURCE=ROOT,
        EMBATTLE_STRICT="ON",
        BUILD_SHARED_LIBS="ON",
        CMAKE_BUILD_TYPE="Release",
        CMAKE_SYSTEM_NAME=system,
        CMAKE_C_COMPILER=compilers.format("gcc"),
        CMAKE_CXX_COMPILER=compilers.format("g++"),
    )


@pytest.mark.cross
def test_a_windows_dll_plays_the_same_games(consumer, tmp_path):
    folder = cross_build(consumer, "Windows", "x86_64-w64-mingw32-{}-posix")
    wine = {
        "WINEPREFIX": tmp_path / "wine",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    assert run("wine", folder / "signature.exe", SCENARIOS, **wine) == PINNED


@pytest.mark.cross
def test_64_bit_arm_plays_the_same_games(consumer):
    folder = cross_build(consumer, "Linux", "aarch64-linux-gnu-{}")
    assert (
        run("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", folder / "signature", SCENARIOS)
        == PINNED
    )
