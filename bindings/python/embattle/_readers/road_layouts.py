"""The ways in which people lay out a road table."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from embattle._errors import InputError
from embattle._readers import bands, cells, road_settings
from embattle._readers.remarks import Remarks
from embattle._readers.sheets import Row, Sheet, at

_HEADINGS = {
    "town": "from town fromtown location origin start source place at current currentlocation",
    "band": "roll rolls band dice die diceroll dieroll score range throw",
    "to": "to destination dest totown next nexttown goesto goto leadsto target result",
    "low": "min low lowest minroll rollmin rollfrom fromroll",
    "high": "max high highest maxroll rollmax rollto toroll",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}


@dataclass(frozen=True)
class Road:
    town: str
    band: str
    to: str
    place: str
    band_place: str


@dataclass(frozen=True)
class Layout:
    """A table that has been found: what stands above it, its header, and the rest."""

    above: list[Row]
    header: Row
    body: list[Row]
    reader: Callable[[Row, list[Row], Remarks], Iterator[Road]]
    stated: Mapping[str, Any] = field(default_factory=dict)  # keys that stand beside the table
    warnings: Sequence[str] = ()

    def roads(self, remarks: Remarks) -> list[Road]:
        sections: list[tuple[Row, list[Row]]] = [(self.header, [])]
        lone = []
        remarks.warnings += self.warnings
        for row in self._without_comments(remarks):
            first = row.filled[0]
            if (
                cells.is_total(first)
                and not any(map(_is_name, row.filled[1:]))
                and not self.is_handout
            ):
                continue
            if self._is_another_header(row):
                sections.append((row, []))
            elif len(row.filled) == 1 and not bands.is_band(first) and "quot" not in row.fault:
                lone.append(row)
            else:
                sections[-1][1].append(row)
        roads = [road for header, rows in sections for road in self.reader(header, rows, remarks)]
        if not roads:
            raise InputError("there are no roads under this header", self.header.place)
        ends = {cells.folded(road.to) for road in roads} - {cells.folded(r.town) for r in roads}
        for row in lone:
            if cells.folded(row.filled[0]) in ends:
                cause = (
                    f'"{row.filled[0]}" has no roads; fill them in, or for an entry drop the row'
                )
                raise InputError(cause, row.place)
            remarks.notes.append(f'{row.place}: "{row.filled[0]}" is taken for a heading')
        return roads

    @property
    def is_handout(self) -> bool:
        """Whether it is as `Roads.to_markdown` writes it, so that each row is a town's."""
        return self.header.caption is not None and "starts" in self.stated

    def _without_comments(self, remarks: Remarks) -> Iterator[Row]:
        """A town's name may begin as a comment does, so a row with roads in it is kept."""
        rows = list(map(Row.unmerged, self.body))
        plain = [row for row in rows if not cells.is_comment(row.filled[0])]
        towns = {cells.folded(row.filled[0]) for row in plain}
        ends = {
            cells.folded(cell.partition(" ")[2] if self.reader is _banded_cells else cell)
            for row in rows
            for cell in row.filled[1:]
        }
        known = {cells.folded(cell) for row in plain for cell in row.filled}
        for row in rows:
            first, *rest = map(cells.folded, row.filled)
            if not cells.is_comment(first) or first in ends or self.is_handout:
                yield row
            elif known.intersection(rest) and first.lstrip("#/ ") not in towns:
                remarks.warnings.append(
                    f'{row.place}: "{row.filled[0]}" has roads, so it is taken for a town; '
                    "if it is a comment, delete the row"
                )
                yield row
            elif rest and len(row.filled) >= len(self.header.filled):
                remarks.warnings.append(f'{row.place}: "{row.filled[0]}" is taken for a comment')

    def _is_another_header(self, row: Row) -> bool:
        """Each tier of towns may have its own, with its own bands."""
        if self.is_handout and row.caption is None:
            return False
        first, *rest = map(cells.folded, row.filled)
        same_corner = first == cells.folded(self.header.filled[0])
        if self.reader is not _wide:
            return same_corner and rest == list(map(cells.folded, self.header.filled[1:]))
        rolls = [cell for cell in row.filled if bands.is_band(cell)]
        # Towns may be numbered, so bare numbers alone do not make a header.
        return len(rolls) > 1 and (same_corner or not all(map(str.isdigit, rolls)))


def find(sheet: Sheet) -> Layout | None:
    stated, rows = road_settings.taken_from(sheet)
    layout = _layout(rows)
    return layout and replace(layout, stated=stated, warnings=sheet.warnings)


def _layout(rows: list[Row]) -> Layout | None:
    for index, row in enumerate(rows[:100]):
        if len(row.filled) < 2:
            continue
        if cells.is_comment(row.filled[0]) and not (
            _is_road(row) or (row.filled[2:] and all(map(bands.is_band, row.filled[1:])))
        ):
            continue
        below = rows[index + 1] if index + 1 < len(rows) else Row("", [])
        if _long_columns(row):
            reader = _long
        elif sum(map(bands.is_band, row.filled)) > 1 or _has_one_band(row):
            reader = _wide
        elif cells.heading(row.filled[1]) == "road1":
            reader = _banded_cells
        elif _meaning(row.filled[0]) == "band" and _heads_bands(row, below):
            reader = _upright
        elif _is_road(row) and _is_road(below):
            names = iter(["from", "roll", "to"])
            header = Row(row.place, [cell and next(names) for cell in row.cells])
            return Layout(rows[:index], header, rows[index:], _long)
        else:
            continue
        return Layout(rows[:index], row, rows[index + 1 :], reader)
    return None


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _has_one_band(row: Row) -> bool:
    corner, *rest = row.filled
    return _meaning(corner) == "town" and bool(bands.dice_in(corner)) and bands.is_band(rest[0])


def _heads_bands(row: Row, below: Row) -> bool:
    return len(below.filled) > 1 and bands.is_band(below[row.cells.index(row.filled[0])])


def _is_road(row: Row) -> bool:
    return [bands.is_band(cell) for cell in row.filled] == [False, True, False]


def _meaning(cell: str) -> str | None:
    word = cells.heading(cell)
    if bands.dice_in(cell) and re.fullmatch(r"(roll)?\d*(d\d*)+(roll)?", word):
        return "band"
    return _MEANINGS.get(word)


def _long_columns(header: Row) -> dict[str, int] | None:
    words = list(map(cells.heading, header.cells))
    meanings = list(map(_meaning, header.cells))
    if "band" not in meanings and "low" not in meanings and {"from", "to"} <= set(words):
        meanings[words.index("from")], meanings[words.index("to")] = "low", "high"
    if meanings.count("to") == 2 and "band" not in meanings and "result" in words:
        meanings[words.index("result")] = "band"
    columns = {meaning: column for column, meaning in enumerate(meanings) if meaning}
    if not ({"town", "to"} <= set(columns) and ("band" in columns or "low" in columns)):
        return None
    for column, meaning in enumerate(meanings):
        if meaning and columns[meaning] != column:
            pair = f'"{header[column]}" and "{header[columns[meaning]]}"'
            raise InputError(f"the columns {pair} mean the same; rename one", header.place)
    return columns


def _road(town: str, band: str, to: str, row: Row, band_place: str = "") -> Road:
    with at(band_place or row.place):
        band = bands.band(band)
    with at(row.place):
        if not town or not to:
            raise InputError(f"a road has no {'destination' if town else 'town to start from'}")
        return Road(cells.sound(town), band, cells.sound(to), row.place, band_place or row.place)


def _long(header: Row, rows: list[Row], remarks: Remarks) -> Iterator[Road]:
    """A row for each road. A town need be named only on its first."""
    columns = _long_columns(header) or {}
    town = ""
    for row in rows:
        row.check_under(header)
        town = row[columns["town"]] or town
        if "band" in columns:
            band = row[columns["band"]]
        else:
            band = "-".join(
                filter(None, (row[columns[end]] for end in ("low", "high") if end in columns))
            )
        yield _road(town, band, row[columns["to"]], row)


def _wide(header: Row, rows: list[Row], remarks: Remarks) -> Iterator[Road]:
    """A row for each town, and a column for each band."""
    if not rows:
        return
    if all(map(bands.is_band, header.filled)) and header[0]:  # no corner, and no room for one
        header = Row(header.place, ["", *header.cells])
    width = max(len(row.cells) for row in rows)
    used = [column for column in range(width) if any(row[column] for row in rows)]
    rolled = [column for column, cell in enumerate(header.cells) if bands.is_band(cell)]
    others = [column for column in used if column not in rolled]
    named = [column for column in others if _meaning(header[column]) == "town"]
    if not (named or others) or (not named and others[0] > rolled[0] and len(others) > 1):
        raise InputError('no column names the towns; head one "Town"', header.place)
    before = [column for column in others if column < rolled[0]]
    towns = named[0] if named else (before or others)[-1 if before else 0]
    known = {cells.folded(row[column]) for row in rows for column in (towns, *rolled)} - {""}
    for column in others:
        if column != towns and header[column]:
            # Leaving out a column of roads would change the dice, and nothing would show it.
            if header[column][0].isdigit() or any(cells.folded(r[column]) in known for r in rows):
                with at(header.place):
                    bands.band(header[column])
            remarks.notes.append(f'the column "{header[column]}" is not read')
    seen: dict[str, Row] = {}
    for row in rows:
        row.check_under(header)
        for column in others:
            if column > rolled[0] and column != towns and row[column] and not header[column]:
                raise InputError(f'"{row[column]}" has no band above it', row.place)
        if (first := seen.setdefault(cells.folded(row[towns]), row)) is not row:
            raise InputError(f'"{row[towns]}" already has a row, at {first.place}', row.place)
        for column in rolled:
            if row[column]:
                yield _road(row[towns], header[column], row[column], row, header.place)
    for column in rolled:
        if column not in used:
            raise InputError(f'there are no roads under "{header[column]}"', header.place)


def _upright(header: Row, rows: list[Row], remarks: Remarks) -> Iterator[Road]:
    """A column for each town, and a row for each band."""
    rolls = header.cells.index(header.filled[0])
    for row in rows:
        row.check_under(header)
    for column in range(rolls + 1, len(header.cells)):
        for row in rows:
            if row[column]:
                yield _road(header[column], row[rolls], row[column], row)


def _banded_cells(header: Row, rows: list[Row], remarks: Remarks) -> Iterator[Road]:
    """As `Roads.to_markdown` writes towns whose bands differ: "1-4 Farthing" in each cell."""
    for row in rows:
        row.check_under(header)
        for cell in row.filled[1:]:
            band, _, to = cell.partition(" ")
            yield _road(row[header.cells.index(header.filled[0])], band, to, row)
