"""The sheets of an xlsx workbook."""

import datetime
import io
import warnings
import zipfile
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
            return list(_sheets(packed))
    except InputError:
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise
        cause = str(error.__cause__ or error).partition("\n")[0]
        raise InputError(f"the workbook is damaged: {cause}") from None


def _sheets(packed: io.BytesIO) -> Iterator[Sheet]:
    import openpyxl  # it is slow to import, and parses with defusedxml by itself

    books: list[Any] = [
        openpyxl.load_workbook(packed, read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    ]
    count = 0
    for saved, typed in zip(books[0].worksheets, books[1].worksheets, strict=True):
        saved.reset_dimensions()  # some programs state them wrongly
        typed.reset_dimensions()
        rows = []
        for number, (values, formulas) in enumerate(zip(saved.rows, typed.rows, strict=True), 1):
            count += len(values) + 1
            if count > _MOST_CELLS:
                raise InputError(f"has more than {_MOST_CELLS:,} cells, which is the limit")
            texts = list(map(_text, values, formulas))
            if any(texts):
                rows.append(Row(f'sheet "{saved.title}", row {number}', texts))
        yield Sheet(rows, saved.title, hidden=saved.sheet_state != "visible")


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
