"""What CMake accepts and refuses before it compiles anything."""

import hashlib
import shutil
import subprocess
from pathlib import Path

import pytest

from places import ROOT


def configure(source, **settings):
    # Nothing is compiled, so any folder will do for headers that a test is not about.
    headers = {"EMBATTLE_JSON_INCLUDE": source}
    options = [f"-D{name}={value}" for name, value in (headers | settings).items()]
    command = ["cmake", "-S", source, "-B", source / "build", "-G", "Ninja", *options]
    return subprocess.run(command, capture_output=True, text=True)


def project(folder, *lines):
    start = ["cmake_minimum_required(VERSION 3.21)", "project(host NONE)"]
    (folder / "CMakeLists.txt").write_text("\n".join([*start, *lines]), encoding="utf-8")
    return folder


def test_a_source_that_is_not_listed_is_named(tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src")
    project(tmp_path, f'include("{ROOT}/cmake/sources.cmake")')
    assert configure(tmp_path).returncode == 0
    (tmp_path / "src/rules/new").mkdir()
    (tmp_path / "src/rules/new/rule_2.cpp").touch()
    result = configure(tmp_path)
    assert result.returncode != 0
    assert "rules/new/rule_2.cpp" in result.stderr


@pytest.mark.parametrize(("version", "taken"), [("3.10.5", False), ("3.11.2", True), ("4.0", True)])
def test_a_json_library_that_is_new_enough_is_taken_from_the_system(version, taken, tmp_path):
    package = tmp_path / "system/share/cmake/nlohmann_json"
    package.mkdir(parents=True)
    (package / "nlohmann_jsonConfig.cmake").write_text(
        "add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)\n"
        "target_include_directories(nlohmann_json::nlohmann_json INTERFACE /the/systems)\n"
    )
    project(
        tmp_path,
        "include(CMakePackageConfigHelpers)",
        f'write_basic_package_version_file("{package}/nlohmann_jsonConfigVersion.cmake"',
        f"  VERSION {version} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)",
        f'include("{ROOT}/cmake/dependencies.cmake")',
        'message(STATUS "Took ${EMBATTLE_JSON_INCLUDE}")',
    )
    result = configure(
        tmp_path,
        EMBATTLE_JSON_INCLUDE="",
        CMAKE_PREFIX_PATH="/",
        CMAKE_FIND_ROOT_PATH=tmp_path / "system",
        CMAKE_FIND_ROOT_PATH_MODE_PACKAGE="ONLY",
        FETCHCONTENT_SOURCE_DIR_EMBATTLE_NLOHMANN_JSON=package,  # in place of a download
    )
    assert f"Took {'/the/systems' if taken else package}\n" in result.stdout, result.stderr


@pytest.mark.parametrize("altered", [False, True])
def test_a_download_is_used_only_if_it_has_its_hash(altered, tmp_path):
    (tmp_path / "release").mkdir()
    (tmp_path / "release/some.h").touch()
    archive = Path(shutil.make_archive(tmp_path / "some", "tar", tmp_path, "release"))
    pinned = hashlib.sha256(archive.read_bytes()).hexdigest()
    if altered:
        (tmp_path / "release/some.h").write_text("#error")
        shutil.make_archive(tmp_path / "some", "tar", tmp_path, "release")
    project(
        tmp_path,
        f'include("{ROOT}/cmake/dependencies.cmake")',
        f'embattle_find_headers(SOME Some 1 Some::Some some.h "{archive}" {pinned} Some)',
    )
    result = configure(tmp_path)
    assert (result.returncode != 0) == altered, result.stderr
    assert len(list(tmp_path.glob("build/**/some.h"))) == (0 if altered else 1)
