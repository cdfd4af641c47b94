"""Writing a command for the player to paste into a shell."""

import os
import re
import shlex
from collections.abc import Iterable
from pathlib import Path

_PLAIN = re.compile(r"[\w./:-]+")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`\\!"]')  # to a POSIX shell


def command_line(words: Iterable[str | Path], *, windows: bool = os.name == "nt") -> str:
    """Single quotes mean nothing to cmd.exe, so double ones are used wherever they will do."""
    return " ".join(_quoted(_unlike_a_flag(word), windows) for word in words)


def _unlike_a_flag(word: str | Path) -> str:
    return f"./{word}" if isinstance(word, Path) and str(word).startswith("-") else str(word)


def _quoted(word: str, windows: bool) -> str:
    if _PLAIN.fullmatch(word):
        return word
    if windows:
        # cmd.exe expands %NAME% even in quotes, and a caret stops that only outside them. The
        # backslashes before a quote are doubled, or the program would take it for a letter.
        parts = (re.sub(r"(\\+)$", r"\1\1", part) for part in word.split("%"))
        return "^%".join(f'"{part}"' if part else "" for part in parts)
    return shlex.quote(word) if _LIVE_IN_DOUBLE_QUOTES.search(word) else f'"{word}"'
