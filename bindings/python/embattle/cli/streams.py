"""The standard streams, any of which may be closed or full."""

import io
import os
import sys
from typing import TextIO


def prepare() -> None:
    """Python has None for a closed stream. Each gets a stand-in, which also keeps its number from
    going to the next file that is opened. Those for input and output fail when they are used."""
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_WRONLY), "r")
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="backslashreplace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def settle(stream: TextIO) -> None:
    """Drops what cannot be written, or Python would try again as it exits, and complain."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def described(error: OSError) -> str:
    """A failure of the system's that nothing nearer to it has put into words."""
    if error.filename is not None:
        return f"{error.filename}: {error.strerror}"
    if isinstance(error, FileNotFoundError):
        return "the current folder no longer exists"
    return f"the output cannot be written: {error.strerror or error}"
