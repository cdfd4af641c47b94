"""The sheets of an xlsx workbook."""

import bisect
import datetime
import io
import math
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from embattle._errors import InputError
from embattle._readers import cells
from embattle._readers.sheets import Row, Sheet

_MOST_CELLS = 2_000_000


def sheets_in(members: dict[str, bytes]) -> list[Sheet]:
    # openpyxl gets the members as they were measured, not the archive as it came.
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and the like, which are not read
            return list(_sheets(packed, members))
    except InputError:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise
        cause = str(error.__cause__ or error).partition("\n")[0]
        raise InputError(f"the workbook is damaged: {cause}") from None


def _sheets(packed: io.BytesIO, members: dict[str, bytes]) -> Iterator[Sheet]:
    import openpyxl  # it is slow to import, and parses with defusedxml by itself

    books: list[Any] = [
        openpyxl.load_workbook(packed, read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    ]
    count = 0
    for saved, typed in zip(books[0].worksheets, books[1].worksheets, strict=True):
        saved.reset_dimensions()  # some programs state them wrongly
        typed.reset_dimensions()
        grid = {}
        for number, (values, formulas) in enumerate(zip(saved.rows, typed.rows, strict=True), 1):
            count = _counted(count + len(values) + 1)
            texts = list(map(_text, values, formulas))
            if any(texts):
                grid[number] = texts
        merges = list(_merges(members[saved._worksheet_path], grid))
        count = _counted(count + sum(len(numbers) * len(columns) for numbers, columns in merges))
        rows = list(_rows(saved.title, grid, merges))
        yield Sheet(rows, saved.title, hidden=saved.sheet_state != "visible")


def _counted(count: int) -> int:
    if count > _MOST_CELLS:
        raise InputError(f"has more than {_MOST_CELLS:,} cells, which is the limit")
    return count


def _merges(xml: bytes, grid: dict[int, list[str]]) -> Iterator[tuple[list[int], range]]:
    """The rows and columns of each merged cell: its first row, and those that are not blank.

    openpyxl reports them only when it loads a whole sheet, and then makes every cell they span.
    """
    from defusedxml import ElementTree
    from openpyxl.utils import range_boundaries

    numbers, width = list(grid), max(map(len, grid.values()), default=0)
    count = 0
    for _, element in ElementTree.iterparse(io.BytesIO(xml)) if b"mergeCell" in xml else ():
        if element.tag.rpartition("}")[2] == "mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            start, end = (bisect.bisect(numbers, row) for row in (top or 1, bottom or math.inf))
            count = _counted(count + end - start)
            columns = range((left or 1) - 1, min(right or width, width + 1))
            if columns:
                yield [top or 1, *numbers[start:end]], columns
        element.clear()


def _rows(
    title: str, grid: dict[int, list[str]], merges: list[tuple[list[int], range]]
) -> Iterator[Row]:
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
            yield Row(f'sheet "{title}", row {number}', shown, merged_up=above, merged_left=beside)


def _text(cell: Any, typed: Any) -> str:
    value = cell.value
    if value is None:
        unsaved = typed.data_type == "f" and cell.data_type == "n"
        return cells.UNSAVED_FORMULA if unsaved else ""
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        # Four places, so that 1.125 cannot be taken for a number with a thousands mark.
        text = str(cells.plain(value))
        return text + "0" * (len(text.partition(".")[2]) == 3)
    return cells.tidy(str(value))
