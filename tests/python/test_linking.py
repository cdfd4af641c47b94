"""Every way of linking the library, on every toolchain, plays the games of the pinned signature."""

import json
import os
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from linking import PINNED, SCENARIOS, run
from places import ROOT

CLANG = {
    "CMAKE_C_COMPILER": os.environ.get("CLANG", "clang"),
    "CMAKE_CXX_COMPILER": os.environ.get("CLANGXX", "clang++"),
    "CMAKE_CXX_FLAGS": "-stdlib=libc++",
    "EMBATTLE_STRICT": "ON",
}


def configure(source, folder, **settings):
    options = [f"-D{name}={value}" for name, value in settings.items()]
    run("cmake", "-S", source, "-B", folder, "-G", "Ninja", *options)
    return folder


def build(source, folder, **settings):
    run("cmake", "--build", configure(source, folder, **settings), "--parallel", os.cpu_count())
    return folder


@pytest.fixture
def consumer(tmp_path):
    folder = shutil.copytree(ROOT / "tests/consumer", tmp_path / "consumer")
    shutil.copy(ROOT / "tests/abi/signature.c", folder)
    return folder


def installed(built, consumer):
    run("cmake", "--install", built, "--prefix", consumer.parent / "first")
    return (consumer.parent / "first").rename(consumer.parent / "moved")


def check_cmake(prefix, consumer):
    folder = build(consumer, consumer / "found", CMAKE_PREFIX_PATH=prefix)
    scenarios = prefix / "share/embattle/scenarios"
    assert run(folder / "signature", scenarios) == PINNED
    assert (prefix / "include/embattle/embattle.hpp").exists()
    for written in SCENARIOS.glob("*.toml"):
        converted = json.loads((scenarios / f"{written.stem}.json").read_bytes())
        assert converted == tomllib.loads(written.read_text(encoding="utf-8"))


def check_pkg_config(prefix, consumer, library):
    [lib] = {path.parent for path in prefix.rglob(library)}

    def ask(*options):
        return shlex.split(
            run("pkg-config", *options, "embattle", PKG_CONFIG_PATH=lib / "pkgconfig")
        )

    run("cc", consumer / "signature.c", "-o", consumer / "plain", *ask("--cflags", "--libs"))
    assert run(consumer / "plain", *ask("--variable=scenarios"), LD_LIBRARY_PATH=lib) == PINNED


def test_the_installed_shared_library_serves_cmake(consumer):
    check_cmake(installed(ROOT / "build/dev", consumer), consumer)


@pytest.mark.tools
def test_the_installed_shared_library_serves_pkg_config(consumer):
    check_pkg_config(installed(ROOT / "build/dev", consumer), consumer, "libembattle.so.1")


@pytest.mark.tools
def test_clangs_static_library_with_its_own_runtime_and_no_threads_serves_in_place_and_installed(
    consumer,
):
    settings = {"EMBATTLE_SOURCE": ROOT, "EMBATTLE_INSTALL": "ON", "CMAKE_BUILD_TYPE": "Release"}
    settings |= {"EMBATTLE_THREADS": "OFF", "CMAKE_DISABLE_FIND_PACKAGE_Threads": "ON"}
    folder = build(consumer, consumer / "build", **settings, **CLANG)
    needed = run("nm", "--undefined-only", "--demangle", folder / "embattle/libembattle.a")
    assert not re.search("pthread|::thread|::mutex", needed)
    assert run(folder / "signature", SCENARIOS) == PINNED
    prefix = installed(folder, consumer)
    check_cmake(prefix, consumer)
    check_pkg_config(prefix, consumer, "libembattle.a")


def test_as_a_subdirectory_it_leaves_the_host_alone(consumer):
    folder = configure(
        consumer,
        consumer / "build",
        EMBATTLE_SOURCE=ROOT,
        EMBATTLE_STRICT="ON",
        EMBATTLE_JSON_INCLUDE=consumer,  # nothing is compiled, so any folder will do
        CMAKE_C_FLAGS="",
        CMAKE_CXX_FLAGS="",
        CMAKE_EXPORT_COMPILE_COMMANDS="ON",
        CMAKE_DISABLE_FIND_PACKAGE_Python="ON",
        CMAKE_DISABLE_FIND_PACKAGE_Catch2="ON",
    )
    commands = json.loads((folder / "compile_commands.json").read_text())
    [own] = [one["command"] for one in commands if one["file"].endswith("signature.c")]
    flags = {flag for flag in own.split() if flag.startswith("-")}
    assert flags == {"-DEMB_STATIC", f"-I{ROOT}/include", "-o", "-c"}
    assert not [one for one in commands if Path(one["file"]).is_relative_to(ROOT / "tests")]
    assert not [one for one in commands if " -O" in one["command"]]
    run("cmake", "--install", folder, "--prefix", consumer / "installed")
    assert not (consumer / "installed").exists()


def cross_build(consumer, system, compilers, **settings):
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
        **settings,
    )


@pytest.mark.cross
def test_a_windows_dll_has_both_its_names_and_plays_the_same_games(consumer, tmp_path):
    folder = cross_build(consumer, "Windows", "x86_64-w64-mingw32-{}-posix", EMBATTLE_INSTALL="ON")
    prefix = installed(folder, consumer)
    assert (prefix / "lib/libembattle.dll.a").exists()
    for place in (folder, prefix / "bin"):  # the name that .NET looks for, and the one that 1.0 had
        assert (place / "embattle.dll").read_bytes() == (place / "libembattle.dll").read_bytes()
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
