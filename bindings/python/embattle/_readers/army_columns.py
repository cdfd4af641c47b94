"""The columns of an army list, and what a row under them says."""

import contextlib
import difflib
import re
from typing import Any

from embattle._errors import InputError
from embattle._readers import army_tags, cells, lengths
from embattle._readers.listed_units import MOST_UNITS, Listed
from embattle._readers.remarks import Remarks
from embattle._readers.sheets import Row

# Where two columns could mean the same, the earlier word wins.
_HEADINGS = {
    "name": "name unitname unit units regiment squad",
    "type": "type unittype trooptype kind",
    "count": "count qty quantity number num copies amount",
    "group": "group commandgroup brigade formation",
    "points": "points pts point pt pointseach ptseach pointsperunit pointscost pointcost "
    "pointsvalue pointvalue unitpoints unitcost",
    "total": "total totalpoints totalpts pointstotal totalcost linetotal subtotal",
    "cost": "deploymentcost deploymentpoints cost",
    "base": "base basesize bases basing",
    "commander": "commander iscommander general warlord cinc",
    "static": "static",
    "class": "class",
    "move": "move movement",
}
MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_COUNT_OR_SERIAL = ("no", "nr", "#", "n", "number", "num")
# What several rows can share. One figure for several rows could be each row's, or their sum.
_SHARED = ("type", "group", "base", "class", "move", "static")
_LABELS = ("category", "categories", "role", "keywords", "abilities", "specialrules")
FORMAT_2_ONLY = "is read only where a scenario of format 2 names this file"
_DITTO = ('"', "''", "\u201d", "\u3003", "ditto", "do.")

_EXTRA = (
    r"(?:enhancement|upgrade|wargear|equipment|relic|artefact|artifact|option|magic item|trait)s?"
)
_UPGRADE = re.compile(rf"(?:[-*•] ?)?\(?{_EXTRA}(?: ?:| - )|[+↳└├→⤷]|.*\({_EXTRA}\)$")


def word_of(cell: str) -> str:
    return cells.heading(re.sub(r"(?i)[ _](in )?(mm|cm|in|inches|ft|feet)$", "", cell))


def meanings_in(row: Row) -> set[str]:
    return {MEANINGS[word] for word in map(word_of, row.filled) if word in MEANINGS}


class Columns:
    """What a header says of the rows under it."""

    def __init__(self, header: Row, body: list[Row], remarks: Remarks) -> None:
        self._header = header
        self._remarks = remarks
        self._at: dict[str, int] = {}
        self._above: dict[str, str] = {}
        self._later: dict[str, int] = {}  # apart from the rest, as format 1 would refuse them
        self._tags: list[str] = []
        self._labels: dict[str, list[str]] = {}
        words = list(map(word_of, header.cells))
        for word, meaning in MEANINGS.items():
            if words.count(word) > 1:
                raise InputError(f'two columns are called "{word}"; rename one', header.place)
            if word in words:
                self._at.setdefault(meaning, words.index(word))
        if "name" not in self._at and "type" in self._at:
            self._at["name"] = self._at["type"]
            remarks.notes.append('no column is called "Name", so units are named for their types')
        if "cost" in words and "points" not in self._at:
            self._at["points"] = words.index("cost")
            self._at = {k: c for k, c in self._at.items() if (k, words[c]) != ("cost", "cost")}
            remarks.notes.append('"Cost" is read as points; a "Deployment cost" would be the cost')
        for column, word in enumerate(words):
            if word in _COUNT_OR_SERIAL and self._at.get("count", column) == column:
                self._check_numbers(column, body)
            elif word in ("tags", "models", *_LABELS) and word not in self._later:
                self._later[word] = column
                remarks.notes.append(f'the column "{header[column]}" {FORMAT_2_ONLY}')
            elif word and column not in self._at.values():
                self._pass_over(header[column], word)
        self._units = {key: lengths.unit_in(header[column]) for key, column in self._at.items()}
        self._mark = cells.decimal_mark(
            self._cell(row, key) for row in body for key in ("points", "total")
        )

    def _check_numbers(self, column: int, body: list[Row]) -> None:
        """A column such as "No." may count each row's units, or only number the rows."""
        name, read = self._header[column], "count" in self._at
        numbers = [row[column] for row in body if row[column].isdigit() and not self.is_total(row)]
        serial = len(numbers) > 2 and numbers == [str(n + 1) for n in range(len(numbers))]
        if read and serial:
            raise InputError(
                f'the column "{name}" runs 1, 2, 3; if it says how many such units there are, '
                'call it "Count", and if it numbers the rows, "Row"',
                self._header.place,
            )
        if not read and (serial or set(numbers) <= {"1"}):
            self._remarks.notes.append(f'the column "{name}" is not read')
        elif not read:
            self._remarks.warnings.append(
                f'{self._header.place}: the column "{name}" is not read; if it says how many '
                'such units there are, call it "Count"'
            )

    def _pass_over(self, name: str, word: str) -> None:
        missing = [known for known, meaning in MEANINGS.items() if meaning not in self._at]
        message = f'the column "{name}" is not read'
        if word in MEANINGS:
            other = self._header[self._at[MEANINGS[word]]]
            self._remarks.warnings.append(f'{self._header.place}: {message}, as "{other}" is')
        elif near := difflib.get_close_matches(word, missing, n=1, cutoff=0.75) or [
            known for known in ("points", "pts") if known in word and known in missing
        ]:
            meant = MEANINGS[near[0]]
            self._remarks.warnings.append(
                f'{self._header.place}: {message}; did you mean "{meant}"?'
            )
        else:
            self._remarks.notes.append(message)

    def _cell(self, row: Row, key: str) -> str:
        return row[self._at[key]] if key in self._at else ""

    def _number(self, row: Row, key: str, signed: bool = False) -> int | float:
        cell = cells.sound(self._cell(row, key))
        cell = cell.strip("()").removeprefix("+").strip() if signed else cell
        cell = re.sub(
            r"(?i)^[x×] ?| ?[x×]$" if key == "count" else r"(?i) ?(pts?|points?)\.?$", "", cell
        )
        return cells.number(cell, key, self._mark)

    def is_total(self, row: Row) -> bool:
        name = self._cell(row, "name")
        untyped = self._cell(row, "type") in ("", name) and not self._cell(row, "base")
        if cells.is_total(name or row.filled[0]):
            return untyped or not name or self._cell(row, "type")[:1].isdigit()
        labelled = re.search(
            r"(?i)\b(sub-?)?total:?$|^total( for\b|:| =| \d)", name or row.filled[0]
        )
        return untyped and bool(labelled or (not name and any(map(cells.is_total, row.filled))))

    def is_comment(self, row: Row) -> bool:
        """A remark in a column before the name does not make its row one."""
        return cells.is_comment(row.filled[0]) and not (
            self._cell(row, "name") not in ("", row.filled[0]) and self._figures(row)
        )

    def _figures(self, row: Row) -> list[str]:
        given = (self._cell(row, key) for key in ("count", "points", "total", "base"))
        return [cell for cell in given if cell[:1].isdigit()]

    def could_be_unit(self, row: Row) -> bool:
        return any(cell[0].isdigit() for cell in row.filled) or (
            len(row.filled) > 1 and len(row.cells) == len(self._header.cells)
        )

    def is_upgrade(self, row: Row) -> bool:
        """Whether it is something bought for the unit above."""
        name, kind = (cells.folded(self._cell(row, key)) for key in ("name", "type"))
        return bool(
            kind in ("upgrade", "enhancement", "wargear") or (not kind and _UPGRADE.match(name))
        )

    def upgrade(self, row: Row) -> tuple[str, float]:
        """Its name, and what it costs in all."""
        row.check_under(self._header)
        given = {
            key: self._number(row, key, signed=True)
            for key in ("count", "points", "total")
            if cells.folded(self._cell(row, key)) not in ("", "free", "incl.", "included")
        }
        cost = given.get("total", given.get("points", 0) * given.get("count", 1))
        return self._cell(row, "name"), cost

    def is_units_row(self, row: Row) -> bool:
        units = ("mm", "cm", "in", "inches", "pts", "points")
        return all(cells.folded(cell).strip("()[]") in units for cell in row.filled)

    def is_unit(self, row: Row) -> bool:
        return len(row.filled) > 1 and not self.is_total(row) and not self.is_units_row(row)

    def take_units(self, row: Row) -> None:
        for key, column in self._at.items():
            self._units[key] = lengths.unit_in(row[column]) or self._units[key]

    def stated_total(self, row: Row) -> float | None:
        try:
            return self._number(row, "total" if "total" in self._at else "points")
        except InputError:  # it serves only as a check
            return None

    def _given(self, row: Row) -> dict[str, str]:
        """The row's cells by their meaning, with what it shares with the row above."""
        given = {}
        for key, column in self._at.items():
            cell = row.merged_up.get(column, row[column])
            ditto = cells.folded(cell) in _DITTO
            if key not in _SHARED and cell and (ditto or column in row.merged_up):
                raise InputError(
                    f'its "{self._header[column]}" is shared with the row above, and so could be '
                    "for each row or for them all; give each row its own, or rename the column"
                )
            if ditto and key not in self._above:
                raise InputError(f'the ditto under "{self._header[column]}" has nothing above it')
            if cell:
                given[key] = self._above[key] if ditto else cells.sound(cell)
        self._above = given
        return given

    def unit(self, row: Row) -> Listed:
        row.check_under(self._header)
        given = self._given(row)
        if "points" in given and len(row.cells) > len(self._header.cells):
            after = self._at["points"] + 1
            if row[after].isdigit() and after not in self._at.values():
                number = f"{given['points']},{row[after]}"
                raise InputError(
                    f"this row has a cell too many; if {number} is one value, quote it"
                )
        if "name" not in given:
            raise InputError('this row has no name; give it one, or if it is a sum, write "Total"')
        count = self._number(row, "count") if "count" in given else 1
        if not isinstance(count, int) or not 1 <= count <= MOST_UNITS:
            raise InputError(f'expected a count from 1 to {MOST_UNITS}, not "{given["count"]}"')
        keys: dict[str, Any] = {key: given[key] for key in ("type", "group") if key in given}
        if "class" in given:
            keys["class"] = re.sub(r"[ -]", "_", cells.folded(given["class"]))
        keys |= {key: self._number(row, key) for key in ("points", "cost") if key in given}
        if "total" in given:
            total = self._number(row, "total")
            each = keys.setdefault("points", cells.plain(total / count))
            if abs(each * count - total) > 0.01:
                doubt = f"{row.place}: {count} at {each} points do not make {total}"
                self._remarks.warnings.append(doubt)
        elif "points" in self._at and "points" not in given:
            self._remarks.notes.append(
                f'{row.place}: "{given["name"]}" has only its type\'s points'
            )
        if "base" in given and lengths.gives_no_size(given["base"]):
            self._remarks.notes.append(
                f'{row.place}: "{given["name"]}" has its type\'s base, '
                f'as "{given["base"]}" gives no size'
            )
        elif "base" in given:
            keys["base"] = lengths.base(given["base"], self._units["base"])
        if "move" in given:
            keys["move"] = lengths.length(given["move"], self._units["move"])
        for key in ("commander", "static"):
            if cells.flag(given.get(key, ""), key):
                keys[key] = True
        later = {key: row.merged_up.get(column, row[column]) for key, column in self._later.items()}
        if models := later.get("models", "").strip(" -"):
            # Anything else is left for a scenario that reads the column to refuse.
            keys["models"] = models
            with contextlib.suppress(InputError):
                keys["models"] = cells.number(models, "models", self._mark)
        if (cell := later.get("tags")) is not None:
            if cells.folded(cell) not in _DITTO:
                self._tags = [tag for part in re.split("[,;]", cell) if (tag := part.strip(" -"))]
            keys["tags"] = self._tags
        for key in later.keys() & _LABELS:
            if cells.folded(later[key]) not in _DITTO:
                self._labels[key] = re.split("[,;]", later[key])
        tags = army_tags.tags_of(word for key in _LABELS for word in self._labels.get(key, ()))
        return Listed(given["name"], row.place, keys, count, tags=tags)
