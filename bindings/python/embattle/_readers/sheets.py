"""Rows of cells, whichever kind of file they came from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TypeVar

from embattle import _arguments
from embattle._errors import InputError
from embattle._readers.remarks import listed

Found = TypeVar("Found")


@dataclass(frozen=True)
class Row:
    """A row that is not blank. `place` is as "line 4", for messages."""

    place: str
    cells: list[str]
    fault: str = ""  # why its cells may not be in their columns
    split_number: str = ""  # two cells that may be one number, cut at its decimal comma
    # A merged cell's text is in its first cell alone, since each reader must say what it spans.
    merged_up: Mapping[int, str] = field(default_factory=dict)  # by column, the text from above
    merged_left: frozenset[int] = frozenset()  # the columns that go on from the one before
    caption: str | None = None  # for the first row of a Markdown table, the line of text above it

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_banner(self) -> bool:
        """Whether it is one cell, merged across others."""
        return len(self.filled) == 1 and self.cells.index(self.filled[0]) + 1 in self.merged_left

    def unmerged(self) -> "Row":
        """With a merged cell's text in all its cells. The row's label is not spread sideways."""
        if not (self.merged_up or self.merged_left):
            return self
        width = max(len(self.cells) - 1, *self.merged_up, *self.merged_left) + 1
        texts = [self.merged_up.get(column, self[column]) for column in range(width)]
        label = next(column for column, text in enumerate(texts) if text)
        for column in sorted(self.merged_left):
            texts[column] = "" if column - 1 == label else texts[column - 1]
        return replace(self, cells=texts, merged_up={}, merged_left=frozenset())

    def check_under(self, header: "Row") -> None:
        """Refuses a row whose cells cannot be matched with the header's."""
        if self.fault:
            raise InputError(self.fault, self.place)
        if self.split_number and len(self.cells) > len(header.cells):
            cause = f"this row has a cell too many; if {self.split_number} is one value, quote it"
            raise InputError(cause, self.place)
        last = max(column for column, cell in enumerate(header.cells) if cell)
        if stray := [cell for cell in self.cells[last + 1 :] if cell]:
            raise InputError(
                f'"{stray[0]}" is beyond the last column of {header.place}; give its column a '
                "name, or if a cell holds the separator, put that cell in quotes",
                self.place,
            )


@dataclass(frozen=True)
class Sheet:
    """A workbook's sheet, or, with no name, one way of splitting a text into cells."""

    rows: list[Row]
    name: str = ""
    hidden: bool = False
    by_words: bool = False  # split at every space, for want of anything better
    text: str = ""  # all that it was split from
    warnings: Sequence[str] = ()  # for whoever reads this sheet


def choose(
    sheets: Sequence[Sheet], name: str | None, find: Callable[[Sheet], Found | None]
) -> Found | None:
    """What `find` sees in the sheet of that name, or in the only one where it sees anything."""
    if not any(sheet.name for sheet in sheets):
        if name is not None:
            raise InputError("only a workbook has sheets", "sheet")
        return next(filter(None, map(find, sheets)), None)
    if name is not None:
        for sheet in sheets:
            if sheet.name.strip().casefold() == _arguments.text(name, "sheet").strip().casefold():
                return find(sheet)
        raise InputError(_arguments.unknown("sheet", name, [sheet.name for sheet in sheets]))
    found = {sheet.name: seen for sheet in sheets if not sheet.hidden and (seen := find(sheet))}
    if len(found) > 1:
        raise InputError(f'the sheets {listed(list(found))} could each be meant; give "sheet"')
    return next(iter(found.values()), None)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Names the line in any InputError that has no place of its own."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.path or place) from None
