"""Fitting a player's own army into a scenario that was written around another."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from embattle._errors import InputError
from embattle._readers.remarks import Remarks, listed

Tree = dict[str, Any]


def tables(value: object) -> list[Tree]:
    """The items of what should be a list of tables. Anything else is for the core to refuse."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _words(value: object) -> list[str]:
    return [
        item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)
    ]


def _words_in(labels: list[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(labels).lower().replace("center", "centre")))


def _labels(units: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """All that units answer to by their own keys, by its lower case."""
    labels = []
    for unit in units:
        labels += [word for key in ("name", "group", "tags") for word in _words(unit.get(key))]
        if isinstance(count := unit.get("count"), int) and count > 1:
            labels += [f"{unit.get('name')} {n + 1}" for n in range(min(count, 2000))]
    return {label.lower(): label for label in labels}


class ArmySwap:
    """The units that have taken the place of a side's own."""

    def __init__(self, side: Tree, units: list[Tree], path: str, remarks: Remarks) -> None:
        self._side = side
        self._units = units
        self._path = path
        self._remarks = remarks
        self._old = _labels(tables(side.get("units")))
        side["units"] = units
        self._drop_groups()
        self._share_among_players()

    def _note(self, note: str) -> None:
        self._remarks.notes.append(f"{self._side['name']}: {note}")

    def _drop_groups(self) -> None:
        present = [unit.get("group", unit.get("name")) for unit in self._units]
        groups = tables(self._side.get("groups"))
        if gone := [str(group.get("name")) for group in groups if group.get("name") not in present]:
            self._side["groups"] = [group for group in groups if group.get("name") in present]
            self._remarks.warnings.append(
                f"{self._path}.groups: the new army has no group {listed(gone)}, so the scenario's "
                "settings for such a group are left out"
            )

    def _share_among_players(self) -> None:
        """Where the list says nothing of players, each gets whole groups of about equal worth."""
        players = tables(self._side.get("players"))
        marks = [_words(player.get("units")) for player in players]
        if not any(marks) or any(word.lower() not in self._old for own in marks for word in own):
            return
        if all(any(word.lower() in _labels(self._units) for word in own) for own in marks if own):
            return  # the list has a share for each
        groups: dict[str, list[Tree]] = {}
        for unit in self._units:
            groups.setdefault(str(unit.get("group", unit.get("name"))), []).append(unit)

        def worth(units: list[Tree]) -> float:
            points = (unit.get("points") for unit in units)
            return sum(value if isinstance(value, int | float) and value else 1 for value in points)

        # A "Left Wing" is for "Blue Left", if no other player has that word.
        words = [
            _words_in([*own, str(one.get("name"))]) for one, own in zip(players, marks, strict=True)
        ]
        counts = Counter(word for own in words for word in own)
        shares: list[list[Tree]] = [[] for _ in players]
        loose = []
        for group in groups.values():
            labels = [
                word
                for unit in group
                for key in ("group", "tags")
                for word in _words(unit.get(key))
            ]
            labels += [own[0] for own in marks if own and own[0].lower() in _labels(group)]
            telling = {word for word in _words_in(labels) if counts[word] == 1}
            fitting = [share for share, own in zip(shares, words, strict=True) if own & telling]
            if len(fitting) == 1:
                fitting[0].extend(group)
            else:
                loose.append(group)
        for group in sorted(loose, key=worth, reverse=True):
            min(shares, key=worth).extend(group)
        for player, own, share in zip(players, marks, shares, strict=True):
            for unit in share if own else ():
                unit["tags"] = [*_words(unit.get("tags")), own[0]]
            if share:
                names = named(str(unit.get("name")) for unit in share)
                self._note(f"assumed the player {player.get('name')} for {names}")

    def mend(self, tree: Tree, error: InputError) -> bool:
        """Changes what the core refused for want of the old army. False if that was not why."""
        if error.path == f"{self._path}.units" and "commander = true" in error.cause:
            return self._appoint()
        unknown = re.match(r'unknown [\w ]+ "([^"]+)"', error.cause)
        if not unknown or tree.get("format") != 2 or error.path.startswith(f"{self._path}.units"):
            return False
        word = unknown[1].lower()  # the core stops at an "and" in a name
        missed = [key for key in self._old if key == word or key.startswith(f"{word} and ")]
        for key in missed:
            name = self._old.pop(key)
            meaning = f"Of the army that {self._side['name']} had before"
            tree["tags"] = (tree.get("tags") or {}) | {name: meaning}
            self._remarks.warnings.append(
                f'{error.path}: nothing in the new army of {self._side["name"]} is "{name}"'
            )
        return bool(missed)

    def _appoint(self) -> bool:
        able = [unit for unit in self._units if not unit.keys() & {"static", "commander", "count"}]
        if not able:
            return False
        able[0]["commander"] = True
        self._note(f"assumed commander for {able[0].get('name')}")
        return True


def named(names: Iterable[str]) -> str:
    """Numbered units of one name go together, as in "Rifles 1-3"."""
    split = [(re.fullmatch(r"(.+) (\d{1,4})", name), name) for name in names]
    counts = Counter(match[1] for match, _ in split if match)
    numbered = {name for _, name in split}
    runs = {
        stem: f"{stem} 1-{count}"
        for stem, count in counts.items()
        if count > 1 and all(f"{stem} {n + 1}" in numbered for n in range(count))
    }
    return ", ".join(
        dict.fromkeys(runs.get(match[1], name) if match else name for match, name in split)
    )
