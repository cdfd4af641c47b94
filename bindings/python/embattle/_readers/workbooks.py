"""The sheets of a workbook: Excel's xlsx and xls, or OpenDocument's ods."""

import bisect
import datetime
import io
import math
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeAlias

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from embattle._errors import InputError
from embattle._readers import cells, workbook_surveys
from embattle._readers.sheets import Row, Sheet
from embattle._readers.workbook_surveys import Cell, Size, Survey

_Grid: TypeAlias = dict[int, list[str]]  # the rows that are not blank, by their index


def is_packed_in(members: dict[str, bytes]) -> bool:
    return "xl/workbook.xml" in members or b".spreadsheet" in members.get("mimetype", b"")


def is_old_office(data: bytes) -> bool:
    return data.startswith(b"\xd0\xcf\x11\xe0")


def packed_sheets(members: dict[str, bytes]) -> list[Sheet]:
    # calamine gets the members as they were measured, not the archive as it came.
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    is_ods = "xl/workbook.xml" not in members
    survey = workbook_surveys.of_ods if is_ods else workbook_surveys.of_xlsx
    size = Size()
    with _refusing_damage():
        return list(_sheets(packed.getvalue(), survey(members, size), size, is_ods))


def old_sheets(data: bytes) -> list[Sheet]:
    size = Size()
    with _refusing_damage():
        return list(_sheets(data, workbook_surveys.of_xls(data, size), size))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in calamine is no Exception
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).split("\n")[0]
        raise InputError(f"the workbook is damaged or cut short: {cause}") from None


def _sheets(
    data: bytes, surveys: list[Survey], size: Size, is_ods: bool = False
) -> Iterator[Sheet]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about, survey in zip(book.sheets_metadata, surveys, strict=True):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=not is_ods)
        grid = _grid(sheet, survey)
        merges = list(_spans(survey.merges if is_ods else sheet.merged_cell_ranges, grid, size))
        warnings = [
            f"{_place(about.name, row)}: a formula may never have been worked out; "
            "open the workbook and save it again"
            for row, _ in survey.stale[:1]
        ]
        rows = list(_rows(about.name, grid, merges))
        yield Sheet(rows, about.name, about.visible != SheetVisibleEnum.Visible, warnings=warnings)


def _place(title: str, row: int) -> str:
    return f'sheet "{title}", row {row + 1}'


def _grid(sheet: CalamineSheet, survey: Survey) -> _Grid:
    top, left = sheet.start or (0, 0)
    grid = {
        row: [""] * left + list(map(_text, values))
        for row, values in enumerate(sheet.to_python(), top)
        if values.count("") < len(values)
    }
    for (row, column), fault in survey.faults.items():
        texts = grid.setdefault(row, [])
        texts += [""] * (column + 1 - len(texts))
        texts[column] = fault
    return dict(sorted(grid.items()))


def _spans(
    merges: list[tuple[Cell, Cell]], grid: _Grid, size: Size
) -> Iterator[tuple[list[int], range]]:
    """The rows and columns of each merged cell: its first row, and those that are not blank."""
    numbers, width = list(grid), max(map(len, grid.values()), default=0)
    for (top, left), (bottom, right) in merges:
        start, end = (bisect.bisect(numbers, row) for row in (top, bottom))
        if columns := range(left, min(right, width) + 1):
            size.add((max(end - start, 0) + 1) * len(columns))
            yield [top, *numbers[start:end]], columns


def _rows(title: str, grid: _Grid, merges: list[tuple[list[int], range]]) -> Iterator[Row]:
    up: defaultdict[int, dict[int, str]] = defaultdict(dict)
    left: defaultdict[int, set[int]] = defaultdict(set)
    for numbers, columns in merges:
        text = "".join(grid.get(numbers[0], [])[columns[0] : columns[0] + 1])
        for number in numbers:
            left[number].update(columns[1:])
            if number != numbers[0]:
                up[number][columns[0]] = text
    for number, texts in grid.items():
        above, beside = up.get(number, {}), frozenset(left.get(number, ()))
        # LibreOffice keeps what a cell held before it was merged, though nobody can see it.
        shown = ["" if i in above or i in beside else text for i, text in enumerate(texts)]
        if any(shown):
            yield Row(_place(title, number), shown, merged_up=above, merged_left=beside)


def _text(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float) and math.isfinite(value):
        # Four places, so that 1.125 cannot be taken for a number with a thousands mark.
        text = str(cells.plain(value))
        return text + "0" * (len(text.partition(".")[2]) == 3)
    return cells.tidy(str(value))
