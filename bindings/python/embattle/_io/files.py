"""Reading and writing files. The core opens none."""

import codecs
import json
import os
import stat
import sys
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

from embattle._errors import InputError
from embattle._io import drafts, pipes

FilePath: TypeAlias = str | os.PathLike[str]

MOST_BYTES = 32 * 2**20
_MOST_BYTES_SAVED = 256 * 2**20
_BEGINNING = 4096


def _path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected a file's path, not {type(path).__name__}")
    return Path(path)


def _read(path: FilePath, most: int) -> bytes:
    source = _path(path)
    try:
        if pipes.is_pipe(source):
            data = pipes.held(source, lambda: _drained(source))
        else:
            with source.open("rb") as file:
                data = _up_to(most, file)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", file=str(path)) from None
    if len(data) > most:
        raise InputError(f"is larger than {most // 2**20} MiB, which is the limit", file=str(path))
    return data


def _up_to(most: int, file: BinaryIO) -> bytes:
    """A little more if there is more, so that the caller can tell."""
    data = bytearray()
    while len(data) <= most and (more := file.read(2**20)):
        data += more
        if len(more) < 2**20 and file.isatty():  # or it would wait for a second Ctrl-D
            break
    return bytes(data)


def _drained(pipe: Path) -> bytes:
    if str(pipe) == pipes.STANDARD_INPUT:
        return _up_to(MOST_BYTES, sys.stdin.buffer)
    with pipe.open("rb") as file:
        return _up_to(MOST_BYTES, file)


def beginning(path: Path) -> bytes:
    """Enough of a plain file to tell its kind by. Empty for all else, and what cannot be read."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_BEGINNING)
    except OSError:
        pass
    return b""


def real(path: FilePath) -> Path:
    """With links followed. Unlike `Path.resolve`, it leaves a loop for its opener to report."""
    return Path(os.path.realpath(path))


def read_bytes(path: FilePath) -> bytes:
    return _read(path, MOST_BYTES)


def read_save(path: FilePath) -> bytes:
    return _read(path, _MOST_BYTES_SAVED)


def decode(data: bytes) -> str:
    """UTF-8, or whichever Unicode a byte-order mark says."""
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    try:
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and "invalid" not in error.reason:
            raise InputError("the text is cut short, in the middle of a letter") from None
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not UTF-8 text; save the file as UTF-8") from None


def parse(document: bytes) -> dict[str, Any]:
    """A JSON document, for a caller that must look inside before the core does."""
    tree = parse_value(document)
    if not isinstance(tree, dict):
        raise InputError("expected a table of keys")
    return tree


def parse_value(document: bytes | str) -> object:
    """Any JSON value, in which no key is repeated."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise InputError("this key is given twice", key)
            table[key] = value
        return table

    try:
        return json.loads(document, object_pairs_hook=without_repeats)
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON: {error}") from None


def check_writable(path: FilePath) -> None:
    """A draft could be swapped in for a read-only file or a loop of links, so this looks first."""
    given = _path(path)
    try:
        mode = given.stat().st_mode
    except FileNotFoundError:
        if not real(given).parent.is_dir():
            raise _unwritable(path, "there is no such folder") from None
        return
    except (OSError, ValueError) as error:
        raise _unwritable(path, getattr(error, "strerror", None) or str(error)) from None
    if stat.S_ISDIR(mode):
        raise _unwritable(path, "it is a folder")
    # The superuser has access to everything, but has still marked the file for a reason.
    if not (mode & 0o222 and os.access(given, os.W_OK)):
        raise _unwritable(path, "it is read-only")


def write_whole(path: FilePath, content: str | bytes) -> None:
    """Leaves the old file or the new one, and never part of either."""
    data = content.encode() if isinstance(content, str) else content
    try:
        check_writable(path)
        given = Path(path)
        if given.exists() and not given.is_file():  # a pipe or a terminal cannot be swapped
            given.write_bytes(data)
        else:
            drafts.swap_in(real(given), data)
    except OSError as error:
        raise _unwritable(path, str(error.strerror)) from None


def _unwritable(path: FilePath, cause: str) -> InputError:
    return InputError(f"cannot be written: {cause}", file=str(path))
