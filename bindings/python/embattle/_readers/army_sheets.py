"""An army list kept in a spreadsheet."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from embattle._errors import InputError
from embattle._readers import cells
from embattle._readers.army_columns import MEANINGS, Columns, meanings_in, word_of
from embattle._readers.listed_units import BUILT_IN_TYPES, Listed, ListedArmy
from embattle._readers.remarks import Remarks
from embattle._readers.sheets import Row, Sheet, at

# The headings under which one army's units are sorted.
_PART_OF_AN_ARMY = re.compile(
    r"\b(characters?|heroe?s?|lords|leaders?|hq|command(ers)?|battleline|core|special|rare|troops|"
    r"elites?|fast attack|support|infantry|foot|cavalry|horse|artillery|vehicles|monsters|"
    r"transports?|war machines|other|allies|wing|flank|cent(re|er)|reserves?|vanguard|rearguard|"
    r"brigade|division|platoon|continued)\b"
)

EXPECTED = "an army list has a header with Name or Unit, and any of Type, Count, Points and Base"


@dataclass(frozen=True)
class Layout:
    above: list[Row]
    header: Row
    body: list[Row]
    warnings: Sequence[str] = ()

    @property
    def is_plainly_an_army(self) -> bool:
        return len(meanings_in(self.header)) > 1


def find(sheet: Sheet) -> Layout | None:
    """The header is the first row that names the most columns."""
    headers = {
        index: (len(meanings), len(row.filled))
        for index, row in enumerate([] if sheet.by_words else sheet.rows[:100])
        if "name" in (meanings := meanings_in(row)) or {"type"} < meanings
    }
    if not headers:
        return None
    best = max(headers, key=lambda index: headers[index])
    # A list in sections has a header for each, and the first may be the narrower.
    index = min([best, *(index for index, (known, _) in headers.items() if known > 1)])
    return Layout(sheet.rows[:index], sheet.rows[index], sheet.rows[index + 1 :], sheet.warnings)


def read(layout: Layout, remarks: Remarks) -> ListedArmy:
    remarks.warnings += layout.warnings
    body = layout.body
    if (end := next(_other_tables(layout), None)) is not None and not _adds_up_as_one(layout):
        body, other = (
            body[:end],
            next(row for row in body[end:] if not _stands_alone(row) or row is body[-1]),
        )
        said = f"{other.place}: another table follows, and is not read"
        if other.caption is not None and not {"name"} < meanings_in(other):
            remarks.notes.append(said)
        else:
            remarks.warnings.append(f"{said}; if it is more of this army, make the two one table")
    listed_army, totals = _read(layout, body, remarks)
    _spell_alike(listed_army.units)
    _check_groups(listed_army.units, remarks)
    _check_totals(listed_army, totals, remarks)
    remarks.notes[:] = dict.fromkeys(remarks.notes)  # a header that is repeated repeats its notes
    return listed_army


def _title(layout: Layout) -> str:
    title = next((row.filled[0] for row in layout.above if len(row.filled) == 1), "")
    return "" if cells.is_comment(title) else title


def _is_header(row: Row, first: Row) -> bool:
    """Whether it names columns, as the first header does or otherwise."""
    words = list(map(word_of, row.filled))
    if words == list(map(word_of, first.filled)):
        return True
    figures = any(cell[0].isdigit() for cell in row.filled)
    return {"name"} < meanings_in(row) and (all(w in MEANINGS for w in words[:2]) or not figures)


def _heads_figures(row: Row, first: Row) -> bool:
    """Whether it has a header's word where a unit has its points, though it names no units."""
    alike = [
        word_of(a) for a, b in zip(row.cells, first.cells, strict=False) if word_of(a) == word_of(b)
    ]
    figures = any(cell[0].isdigit() for cell in row.filled)
    return not figures and any(MEANINGS.get(word) in ("points", "cost", "count") for word in alike)


def _other_tables(layout: Layout) -> Iterator[int]:
    """Where in the body a table begins that is neither the list's next page nor a part of it."""
    columns = Columns(layout.header, [], Remarks())
    seen = {cells.folded(layout.header.caption or "".join(r.filled[0] for r in layout.above[-1:]))}
    for index, (above, row) in enumerate(itertools.pairwise([layout.header, *layout.body])):
        listing = _is_header(row, layout.header)
        if not (listing or row.caption is not None or _heads_figures(row, layout.header)):
            continue
        titled = index > 0 and len(layout.header.filled) > 1 and _stands_alone(above)
        titled = titled and not columns.is_total(above) and not columns.is_comment(above)
        caption = cells.folded(row.caption or above.filled[0] * titled)
        if not listing:
            caption = cells.folded(row.filled[0]) * _heads_figures(row, layout.header)
        if _PART_OF_AN_ARMY.search(caption) and caption not in seen:
            seen.add(caption)
            continue
        closed = columns.is_total(above) and "sub" not in cells.folded(above.filled[0])
        new_page = caption in ("", cells.folded(_title(layout))) and row.caption is None
        if closed or not (listing and new_page):
            yield index - titled


def _adds_up_as_one(layout: Layout) -> bool:
    """Whether the last total is of every table, which shows them to be one army."""
    try:
        listed_army, totals = _read(layout, layout.body, Remarks())
    except InputError:
        return False
    return (
        bool(totals) and listed_army.points > 0 and abs(totals[-1][1] - listed_army.points) < 0.01
    )


def _read(
    layout: Layout, body: list[Row], remarks: Remarks
) -> tuple[ListedArmy, list[tuple[str, float]]]:
    """The units, and the totals that are stated."""
    columns = Columns(layout.header, body, remarks)
    rows = []
    for row in body:
        if not columns.is_comment(row):
            rows.append(row)
        elif columns.could_be_unit(row):
            remarks.warnings.append(f'{row.place}: "{row.filled[0]}" is taken for a comment')
    units = (row for row in rows if columns.is_unit(row) and not columns.is_upgrade(row))
    fewest = min((len(row.filled) for row in units), default=0)
    listed_army = ListedArmy(_title(layout), [])
    totals, upgrades = [], []
    for row, below in itertools.zip_longest(rows, rows[1:]):
        with at(row.place):
            if _is_header(row, layout.header):
                columns = Columns(row, body, remarks)
            elif _heads_figures(row, layout.header):
                continue
            elif columns.is_total(row):
                totals.append((row.place, columns.stated_total(row)))
            elif columns.is_units_row(row):
                columns.take_units(row)
            elif listed_army.units and columns.is_upgrade(row):
                upgrades.append(_Upgrade(row.place, listed_army.units[-1], *columns.upgrade(row)))
            elif _stands_alone(row) and fewest > 1 and below and _is_header(below, layout.header):
                remarks.notes.append(f'{row.place}: "{row.filled[0]}" is taken for a heading')
            elif _stands_alone(row) and (row.is_banner or fewest > 2):
                remarks.warnings.append(
                    f'{row.place}: "{row.filled[0]}" stands alone, so it is taken for a heading; '
                    "if it is a unit, fill in its row"
                )
            else:
                listed_army.units.append(columns.unit(row))
    if not listed_army.units:
        raise InputError("there are no units under this header", layout.header.place)
    stated = [(place, total) for place, total in totals if total is not None]
    included = bool(stated) and abs(stated[-1][1] - listed_army.points) < 0.01
    for upgrade in upgrades:
        remarks.notes.append(upgrade.apply(included))
    return listed_army, stated


@dataclass(frozen=True)
class _Upgrade:
    place: str
    unit: Listed
    name: str
    points: float

    def apply(self, included: bool) -> str:
        """Adds its points to its unit's unless they are `included`, and says what was done."""
        said = f'{self.place}: "{self.name}" is taken for an upgrade of "{self.unit.name}"'
        if not self.points:
            return said
        if included:
            return f"{said}, whose points include it, as the total shows"
        each = self.unit.keys.get("points", 0) + self.points / self.unit.count
        self.unit.keys["points"] = cells.plain(each)
        return f"{said}, and its {self.points} points are added to that row's"


def _stands_alone(row: Row) -> bool:
    return len(row.filled) == 1 and not row.merged_up and "quot" not in row.fault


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
            remarks.warnings.append(
                f'{unit.place}: "{unit.name}" has no group, so it is a group by itself; if it '
                f'belongs to "{above.keys["group"]}", write that in its row'
            )


def _check_totals(
    listed_army: ListedArmy, totals: list[tuple[str, float]], remarks: Remarks
) -> None:
    if not totals:
        return
    place, stated = totals[-1]
    if min(abs(listed_army.points - sum_) for sum_ in (stated, sum(t for _, t in totals))) < 0.01:
        return
    doubt = (
        f"{place}: the total is {stated}, but the units add up to {cells.plain(listed_army.points)}"
    )
    if abs(sum(unit.keys.get("points", 0) for unit in listed_army.units) - stated) < 0.01:
        doubt += '; points are read as for each unit, so if they are for the row, head them "Total"'
    remarks.warnings.append(doubt)
