"""What calamine does not tell of a workbook, found in the file before it is handed over.

It gives a blank for an error and for a formula with no saved value, knows no merged cells in
OpenDocument, and fills the whole rectangle between a sheet's farthest cells, however large.
"""

import io
import posixpath
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias
from xml.etree.ElementTree import Element

from embattle._errors import InputError
from embattle._readers import cells

Cell: TypeAlias = tuple[int, int]  # its row and column, from 0

_MOST_CELLS = 2_000_000
_MOST_SPANNED = 10_000_000
_MOST_LETTERS = 100_000_000
_XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}


@dataclass
class Survey:
    """Of one sheet. `faults` has the text to read in place of calamine's."""

    faults: dict[Cell, str] = field(default_factory=dict)
    merges: list[tuple[Cell, Cell]] = field(default_factory=list)
    stale: list[Cell] = field(default_factory=list)  # formulas whose value may be a placeholder

    def never_calculated(self) -> "Survey":
        """A program that cannot work formulas out saves the same placeholder for them all."""
        return Survey(self.faults | dict.fromkeys(self.stale, cells.UNSAVED_FORMULA), self.merges)


class Size:
    """Keeps a workbook within the limits, as its cells are met."""

    def __init__(self) -> None:
        self._cells = self._letters = self._spanned = self._height = self._width = 0

    def next_sheet(self) -> None:
        self._spanned += self._height * self._width
        self._height = self._width = 0

    def reach(self, row: int, column: int) -> None:
        self._height, self._width = max(self._height, row + 1), max(self._width, column + 1)
        if self._spanned + self._height * self._width > _MOST_SPANNED:
            raise InputError(
                f"its sheets span more than {_MOST_SPANNED:,} cells, which is the limit; "
                f"clear any stray cells, as far out as row {self._height}, column {self._width}"
            )

    def add(self, count: int, letters: int = 0) -> None:
        self._cells += count
        self._letters += count * letters
        if self._cells > _MOST_CELLS:
            raise InputError(f"has more than {_MOST_CELLS:,} cells, which is the limit")
        if self._letters > _MOST_LETTERS:
            raise InputError(f"has more than {_MOST_LETTERS:,} letters, which is the limit")


def _local(name: str) -> str:
    """Strict and transitional workbooks differ only in their namespaces."""
    return name.rpartition("}")[2]


def _keys(element: Element) -> dict[str, str]:
    return {_local(key): value for key, value in element.attrib.items()}


def _elements(xml: bytes, *tags: str) -> Iterator[tuple[str, Element]]:
    """Each as it ends. It is emptied afterwards, so that a large sheet is never held whole."""
    from defusedxml import ElementTree

    for _, element in ElementTree.iterparse(io.BytesIO(xml), forbid_dtd=True) if xml else ():
        if (tag := _local(element.tag)) in tags:
            yield tag, element
            element.clear()


def of_xlsx(members: dict[str, bytes], size: Size) -> list[Survey]:
    parts = {name.replace("\\", "/").lower(): content for name, content in members.items()}
    targets = {
        link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))[1:]
        for _, link in _elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    }
    book = [
        (tag, _keys(one)) for tag, one in _elements(parts["xl/workbook.xml"], "sheet", "calcPr")
    ]
    uncalculated = any(keys.get("fullCalcOnLoad") in ("1", "true") for _, keys in book)
    strings = _elements(parts.get("xl/sharedstrings.xml", b""), "si")
    lengths = {str(n): sum(map(len, one.itertext())) for n, (_, one) in enumerate(strings)}
    paths = [targets.get(keys.get("id"), "").lower() for tag, keys in book if tag == "sheet"]
    if len(set(paths) - {""}) < len(list(filter(None, paths))):
        raise ValueError("two sheets are stored as one")
    return [
        _xlsx_sheet(parts[path] if path else b"", lengths, uncalculated, size) for path in paths
    ]


def _xlsx_sheet(xml: bytes, lengths: dict[str, int], uncalculated: bool, size: Size) -> Survey:
    survey, calculated = Survey(), False
    size.next_sheet()
    for place, cell in _xlsx_cells(xml):
        inner = {_local(child.tag): child.text or "" for child in cell}
        kind, value = cell.get("t", "n"), inner.get("v", "")
        size.reach(*place)
        size.add(1, lengths.get(value, 0) if kind == "s" else 0)
        if kind == "e":
            survey.faults[place] = cells.as_fault(value)
        elif "f" not in inner or "is" in inner:
            continue
        elif not value and not (kind == "str" and "v" in inner):
            survey.faults[place] = cells.UNSAVED_FORMULA
        elif uncalculated and value in ("0", "0.0"):
            survey.stale.append(place)
        elif value:
            calculated = True
    return survey if calculated else survey.never_calculated()


def _xlsx_cells(xml: bytes) -> Iterator[tuple[Cell, Element]]:
    """Those that hold something. A row or cell that does not say where it is follows the last."""
    row = -1
    for _, line in _elements(xml, "row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line:
            place = _reference(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            column = place[1]
            if len(cell):
                yield place, cell


def _reference(text: str) -> Cell:
    match = re.fullmatch(r"([A-Z]{1,3})(\d{1,9})", text.upper())
    if not match:
        raise ValueError(f'a cell is at "{text[:20]}"')
    column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(match[1])))
    return int(match[2]) - 1, column - 1


def of_ods(members: dict[str, bytes], size: Size) -> list[Survey]:
    surveys, row = [Survey()], 0
    for tag, line in _elements(members["content.xml"], "table", "table-row"):
        if tag == "table":
            size.next_sheet()
            surveys, row = [*surveys, Survey()], 0
        else:
            rows = range(row, row + _times(_keys(line), "rows-repeated"))
            _ods_row(line, rows, surveys[-1], size)
            row = rows.stop
    return surveys[:-1]


def _times(keys: dict[str, str], what: str) -> int:
    return max(1, int(keys.get(f"number-{what}", 1)))


def _ods_row(line: Element, rows: range, survey: Survey, size: Size) -> None:
    columns = range(0)
    for cell in line:
        keys = _keys(cell)
        columns = range(columns.stop, columns.stop + _times(keys, "columns-repeated"))
        height, width = _times(keys, "rows-spanned"), _times(keys, "columns-spanned")
        if height * width > 1:
            corner = rows[0] + height - 1, columns[0] + width - 1
            survey.merges.append(((rows[0], columns[0]), corner))
        if not any(key == "formula" or "value" in key for key in keys):
            continue
        text = "".join(cell.itertext())
        spaces = sum(int(_keys(one).get("c", 0)) for one in cell.iter() if _local(one.tag) == "s")
        size.reach(rows[-1], columns[-1])
        size.add(len(rows) * len(columns), len(text) + abs(spaces) + sum(map(len, keys.values())))
        if any(key.endswith("}value-type") and kind == "error" for key, kind in cell.items()):
            fault = cells.as_fault(text)
        elif "formula" in keys and "value-type" not in keys and not len(cell):
            fault = cells.UNSAVED_FORMULA
        else:
            continue
        survey.faults |= {(row, column): fault for row in rows for column in columns}


def of_xls(data: bytes, size: Size) -> list[Survey]:
    """An xls file is a run of records, each with its kind and its length."""
    import olefile

    with olefile.OleFileIO(io.BytesIO(data)) as file:
        name = next(filter(file.exists, ("Workbook", "Book")), None)
        if name is None:
            raise InputError("is a locked workbook, or an Office file that is no workbook")
        stream = file.openstream(name).read()
    starts = []
    for kind, body in _records(stream, 0):
        if kind == 0x2F:  # FilePass
            raise InputError("the workbook needs a password; save it without one")
        if kind == 0x85:  # BoundSheet
            starts.append(struct.unpack_from("<I", body)[0])
    if len(set(starts)) < len(starts):
        raise ValueError("two sheets are stored as one")
    return [_xls_sheet(stream, start, size) for start in starts]


def _records(stream: bytes, start: int) -> Iterator[tuple[int, bytes]]:
    while True:
        kind, length = struct.unpack_from("<HH", stream, start)
        if kind == 0x0A:  # EOF
            return
        yield kind, stream[start + 4 : start + 4 + length]
        start += 4 + length


def _xls_sheet(stream: bytes, start: int, size: Size) -> Survey:
    survey, calculated = Survey(), False
    size.next_sheet()
    for kind, body in _records(stream, start):
        if kind == 0x200:  # Dimensions, for which calamine makes room
            top, bottom, left, right = struct.unpack_from("<IIHH" if body[13:] else "<4H", body)
            if bottom > 2**16 or right > 2**8 + 1 or top > bottom > 0 or left > right > 0:
                raise ValueError("a sheet's size is impossible")
        # Formula, MulRk, RString, LabelSst, Number, Label, BoolErr and Rk
        if kind not in (0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E):
            continue
        row, column = struct.unpack_from("<HH", body)
        count = len(body) // 6 - 1 if kind == 0xBD else 1
        size.reach(row, column + count - 1)
        size.add(count)
        if kind == 0x205 and body[7]:
            survey.faults[row, column] = _XLS_ERRORS.get(body[6], "#VALUE!")
        elif kind == 0x06:
            result = body[6] if body[12:14] == b"\xff\xff" else None  # else it is a number
            if result == 2:  # an error
                survey.faults[row, column] = _XLS_ERRORS.get(body[8], "#VALUE!")
            elif result == 3 and b"\x17\0" not in body[22:]:  # empty text, though it has no ""
                survey.stale.append((row, column))
            else:
                calculated = True
    return Survey(survey.faults) if calculated else survey.never_calculated()
