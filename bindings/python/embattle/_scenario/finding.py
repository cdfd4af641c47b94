"""Telling a bundled scenario's name from a file's."""

import os
import re
from pathlib import Path

from embattle import _arguments
from embattle._errors import InputError
from embattle._io import files, pipes
from embattle._scenario import bundled

# How ELF, Windows, Mach-O and WebAssembly programs begin, and scripts.
_PROGRAM = re.compile(
    rb"\x7fELF|MZ.{0,62}\0|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|\0asm|#! ?/", re.DOTALL
)


def locate(source: files.FilePath) -> Path:
    """The file that a path or a bundled name stands for.

    A file of that very name comes first, unless it is a program, as the C examples compile to.
    """
    path = Path(source)
    if not isinstance(source, str) or source != path.stem or pipes.is_pipe(path):
        return path
    known = bundled.names()
    if source.lower() in known:
        hidden = path.is_file() and not _PROGRAM.match(files.beginning(path))
        return path if hidden else bundled.file(source)
    if not os.path.lexists(source):
        raise InputError("no such file, and " + _arguments.unknown("example", source, known))
    return path
