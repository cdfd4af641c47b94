"""Telling a slip of the pen from a name that is merely like another."""

import re
import unicodedata
from itertools import takewhile

from embattle._readers.cells import folded

# "Ford 2", "Ford B" and "West Ford" are meant to differ from "Ford 1", "Ford A" and "East Ford".
_LABELS = re.compile(r"\d+|\b[a-z]$|\b[ivx]+$|\b[ns]?[ew]\b|\b[ns]\b|north|south|\beast|\bwest")


class Name:
    def __init__(self, text: str) -> None:
        plain = unicodedata.normalize("NFKD", folded(text))
        self.text = text
        self._letters = "".join(filter(str.isalnum, plain))
        self._labels = _LABELS.findall(plain)

    def is_almost(self, other: "Name") -> bool:
        if self._letters == other._letters:
            return bool(self._letters)
        if self._labels and other._labels and self._labels != other._labels:
            return False
        length = max(len(self._letters), len(other._letters))
        return length >= 4 and _within(self._letters, other._letters, 1 if length < 9 else 2)


def _within(one: str, other: str, slips: int) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    if one == other:
        return True
    if slips == 0 or abs(len(one) - len(other)) > slips:
        return False
    same = len(list(takewhile(bool, map(str.__eq__, one, other))))
    one, other = one[same:], other[same:]
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)
