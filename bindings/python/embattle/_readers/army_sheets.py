"""An army list kept in a spreadsheet."""

import difflib
import itertools
import re
from dataclasses import dataclass
from typing import Any

from embattle._errors import InputError
from embattle._readers import cells, lengths
from embattle._readers.musters import BUILT_IN_TYPES, MOST_UNITS, Listed, Muster
from embattle._readers.remarks import Remarks
from embattle._readers.sheets import Row, Sheet, at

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
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_COUNT_OR_SERIAL = ("no", "nr", "#", "n", "number", "num")
# What several rows can share. One figure for several rows could be each row's, or their sum.
_SHARED = ("type", "group", "base", "class", "move", "static")
_DITTO = ('"', "''", "\u201d", "\u3003", "ditto", "do.")

EXPECTED = "an army list has a header with Name or Unit, and any of Type, Count, Points and Base"


@dataclass(frozen=True)
class Layout:
    above: list[Row]
    header: Row
    body: list[Row]

    @property
    def is_plainly_an_army(self) -> bool:
        return len(_meanings_in(self.header)) > 1


def _word(cell: str) -> str:
    return cells.heading(re.sub(r"(?i)[ _](in )?(mm|cm|in|inches)$", "", cell))


def _meanings_in(row: Row) -> set[str]:
    return {_MEANINGS[word] for word in map(_word, row.filled) if word in _MEANINGS}


def find(sheet: Sheet) -> Layout | None:
    """The header is the first row that names the most columns."""
    headers = {
        index: (len(meanings), len(row.filled))
        for index, row in enumerate([] if sheet.by_words else sheet.rows[:100])
        if "name" in (meanings := _meanings_in(row)) or {"type"} < meanings
    }
    if not headers:
        return None
    best = max(headers, key=lambda index: headers[index])
    # A list in sections has a header for each, and the first may be the narrower.
    index = min([best, *(index for index, (known, _) in headers.items() if known > 1)])
    return Layout(sheet.rows[:index], sheet.rows[index], sheet.rows[index + 1 :])


def read(layout: Layout, remarks: Remarks) -> Muster:
    columns = _Columns(layout.header, layout.body, remarks)
    rows = []
    for row in layout.body:
        if not cells.is_comment(row.filled[0]):
            rows.append(row)
        elif any(cell[0].isdigit() for cell in row.filled):
            remarks.doubts.append(f'{row.place}: "{row.filled[0]}" is taken for a comment')
    fewest = min((len(row.filled) for row in rows if columns.is_unit(row)), default=0)
    title = next((row.filled[0] for row in layout.above if len(row.filled) == 1), "")
    muster = Muster("" if cells.is_comment(title) else title, [])
    totals = []
    for row in rows:
        with at(row.place):
            if {"name"} < _meanings_in(row) and all(_word(c) in _MEANINGS for c in row.filled[:2]):
                columns = _Columns(row, layout.body, remarks)
            elif columns.is_total(row):
                totals.append((row.place, columns.stated_total(row)))
            elif columns.is_units_row(row):
                columns.take_units(row)
            elif _stands_alone(row) and (row.is_banner or fewest > 2):
                remarks.doubts.append(
                    f'{row.place}: "{row.filled[0]}" stands alone, so it is taken for a heading; '
                    "if it is a unit, fill in its row"
                )
            else:
                muster.units.append(columns.unit(row))
    if not muster.units:
        raise InputError("there are no units under this header", layout.header.place)
    _spell_alike(muster.units)
    _check_groups(muster.units, remarks)
    _check_totals(muster, [(place, sum_) for place, sum_ in totals if sum_ is not None], remarks)
    return muster


def _stands_alone(row: Row) -> bool:
    return len(row.filled) == 1 and not row.merged_up and "quot" not in row.fault


class _Columns:
    """What a header says of the rows under it."""

    def __init__(self, header: Row, body: list[Row], remarks: Remarks) -> None:
        self._header = header
        self._remarks = remarks
        self._at: dict[str, int] = {}
        self._above: dict[str, str] = {}
        words = list(map(_word, header.cells))
        for word, meaning in _MEANINGS.items():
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
            self._remarks.doubts.append(
                f'{self._header.place}: the column "{name}" is not read; if it says how many '
                'such units there are, call it "Count"'
            )

    def _pass_over(self, name: str, word: str) -> None:
        missing = [known for known, meaning in _MEANINGS.items() if meaning not in self._at]
        message = f'the column "{name}" is not read'
        if word in _MEANINGS:
            other = self._header[self._at[_MEANINGS[word]]]
            self._remarks.doubts.append(f'{self._header.place}: {message}, as "{other}" is')
        elif near := difflib.get_close_matches(word, missing, n=1, cutoff=0.75) or [
            known for known in ("points", "pts") if known in word and known in missing
        ]:
            meant = _MEANINGS[near[0]]
            self._remarks.doubts.append(f'{self._header.place}: {message}; did you mean "{meant}"?')
        else:
            self._remarks.notes.append(message)

    def _cell(self, row: Row, key: str) -> str:
        return row[self._at[key]] if key in self._at else ""

    def _number(self, row: Row, key: str) -> int | float:
        cell = cells.sound(self._cell(row, key))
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
                self._remarks.doubts.append(doubt)
        elif "points" in self._at and "points" not in given:
            self._remarks.notes.append(
                f'{row.place}: "{given["name"]}" has only its type\'s points'
            )
        if "base" in given:
            keys["base"] = lengths.base(given["base"], self._units["base"])
        if "move" in given:
            keys["move"] = lengths.length(given["move"], self._units["move"])
        for key in ("commander", "static"):
            if cells.flag(given.get(key, ""), key):
                keys[key] = True
        return Listed(given["name"], row.place, keys, count)


def _spell_alike(units: list[Listed]) -> None:
    for key in ("type", "group"):
        having = [unit.keys for unit in units if key in unit.keys]
        usual = cells.usual_spellings(keys[key] for keys in having)
        for keys in having:
            word = cells.folded(keys[key]).rstrip(".")
            keys[key] = word if key == "type" and word in BUILT_IN_TYPES else usual[keys[key]]


def _check_groups(units: list[Listed], remarks: Remarks) -> None:
    """Saved as CSV, a merged cell leaves its text in the first row and blanks in the rest."""
    groups = [unit.keys["group"] for unit in units if "group" in unit.keys]
    if len(set(groups)) < len(groups):
        return
    for above, unit in itertools.pairwise(units):
        if "group" in above.keys and "group" not in unit.keys:
            remarks.doubts.append(
                f'{unit.place}: "{unit.name}" has no group, so it is a group by itself; if it '
                f'belongs to "{above.keys["group"]}", write that in its row'
            )


def _check_totals(muster: Muster, totals: list[tuple[str, float]], remarks: Remarks) -> None:
    if not totals:
        return
    place, stated = totals[-1]
    if min(abs(muster.points - sum_) for sum_ in (stated, sum(t for _, t in totals))) < 0.01:
        return
    doubt = f"{place}: the total is {stated}, but the units add up to {cells.plain(muster.points)}"
    if abs(sum(unit.keys.get("points", 0) for unit in muster.units) - stated) < 0.01:
        doubt += '; points are read as for each unit, so if they are for the row, head them "Total"'
    remarks.doubts.append(doubt)
