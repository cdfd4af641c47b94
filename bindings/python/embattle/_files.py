"""Reading and writing files. The core opens none."""

import codecs
import json
import os
import secrets
import shutil
from pathlib import Path
from typing import Any, TypeAlias

from embattle._errors import InputError

FilePath: TypeAlias = str | os.PathLike[str]

MOST_BYTES = 32 * 2**20
_MOST_BYTES_SAVED = 256 * 2**20


def _path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected a file's path, not {type(path).__name__}")
    return Path(path)


def _read(path: FilePath, most: int) -> bytes:
    source = _path(path)
    try:
        with source.open("rb") as file:
            data = bytearray()
            while len(data) <= most and (more := file.read(2**20)):
                data += more
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot be read: {cause}", file=str(path)) from None
    if len(data) > most:
        raise InputError(f"is larger than {most // 2**20} MiB, which is the limit", file=str(path))
    return bytes(data)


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

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table:
                raise InputError("this key is given twice", key)
            table[key] = value
        return table

    try:
        tree = json.loads(document, object_pairs_hook=without_repeats)
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON: {error}") from None
    if not isinstance(tree, dict):
        raise InputError("expected a table of keys")
    return tree


def write_whole(path: FilePath, content: str | bytes) -> None:
    """Leaves the old file or the new one, and never part of either."""
    data = content.encode() if isinstance(content, str) else content
    try:
        given = _path(path)
        if given.exists() and not given.is_file():  # a pipe or a terminal cannot be swapped
            given.write_bytes(data)
        else:
            _swap_in(given.resolve(), data)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", file=str(path)) from None


def _swap_in(target: Path, data: bytes) -> None:
    draft = target.with_name(f".embattle-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
