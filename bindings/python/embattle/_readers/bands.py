"""Telling a band when one is seen, and the dice that a table's bands imply.

Whether the bands are sound is for the core to say.
"""

import re
from collections.abc import Iterable

from embattle._errors import InputError
from embattle._readers import cells
from embattle._readers.remarks import Remarks

_SPAN = r"\d{1,7}(?:-\d{1,7}|[+-])?"
_UNDASHED = re.compile(r"\d+[ ?]\d+")
_BAND = re.compile(rf"{_SPAN}(?:(?:, ?or |, ?| or ){_SPAN})*|auto")
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(
    rf"{_MONTH}[-. /]+\d+|\d+[-. /]+{_MONTH}([-. /]+\d+)?|\d+([-./])\d+\2\d+( [\d:]+)?"
)
_DICE = re.compile(r"(?<![\w-])(?:(?:d\d){2,6}|\d{0,2}d(?:\d+|%)(?:[+-]\d+)?)(?!\w)")
_USUAL_FACES = (4, 6, 8, 10, 12, 20, 30, 100, 1000)


def spelt_plainly(cell: str) -> str:
    """In the core's notation, less the marks that keep a spreadsheet from making it a date."""
    text = re.sub(r"""^'|^="|"$|^(rolls?|on)\b:? ?""", "", cells.folded(cell))
    text = re.sub(r"^(?:<=|≤|up to) ?(\d+)$", r"\1-", re.sub(r"^(?:>=|≥) ?(\d+)$", r"\1+", text))
    text = re.sub(r" (or|and|&) (less|fewer|lower|under|below)\b", "-", text)
    text = re.sub(r" (or|and|&) (more|higher|over|above|up)\b", "+", text)
    text = re.sub(r"(?<=\d)-(?= or )", "-,", text).replace("-, or ", "-, ")
    text = re.sub(r" ?(-+|\.\.+|~|\bto\b) ?", "-", text)
    text = re.sub(r" \+", "+", text)
    text = re.sub(r"^(\d+)\.0$", r"\1", text)
    # Noughts are the lowest roll at the start of a band, and the highest at its end.
    return re.sub(r"(?<=[1-9])-0$", "-10", re.sub(r"^00-", "0-", text))


def is_band(cell: str) -> bool:
    """Or was one, before a spreadsheet made it a date or it lost its dash."""
    text = spelt_plainly(cell)
    return bool(
        _BAND.fullmatch(text) or _DATE.fullmatch(cells.folded(cell)) or _UNDASHED.fullmatch(text)
    )


def band(cell: str) -> str:
    if _DATE.fullmatch(cells.folded(cell)):
        raise InputError(
            f'"{cell}" is a date: a spreadsheet has turned a band such as 01-33 into one. '
            "Format the cell as text, and type the band again"
        )
    text = spelt_plainly(cells.sound(cell))
    if not _BAND.fullmatch(text):
        raise InputError(f'"{cell}" is not a band; write it as in 4, 01-33, 5+, 3- or "1 or 2"')
    return text


def totals(text: str) -> list[int]:
    return [100 if digits == "00" else int(digits) for digits in re.findall(r"\d+", text)]


def dice_in(text: str) -> list[str]:
    return _DICE.findall(cells.folded(text))


def implied_dice(bands: Iterable[str], remarks: Remarks) -> str:
    distinct = set(bands)
    rolls = [total for text in distinct for total in totals(text)]
    low, high = min(rolls, default=0), max(rolls, default=0)
    if low > 1 and any(re.search(rf"\b0*{low}-(?!\d)", text) for text in distinct):
        return _dice_from_the_top(low, high, distinct, remarks)
    if any(f"{high}+" in text for text in distinct):
        tops = {0: (9, 99), 1: (6, 10, 20, 100), 2: (12,), 3: (18,), 11: (66,), 111: (666,)}.get(
            low, ()
        )
        if top := next((top for top in tops if top >= high), None):
            dice = _spanning(low, top)
            remarks.warnings.append(
                f'"{high}+" does not say how high the dice go: taken to be {dice}; '
                'give "dice" to be sure'
            )
            return dice
    elif dice := _spanning(low, high):
        odd = low <= 1 and high > 20 and high + 1 - low not in _USUAL_FACES
        (remarks.warnings if odd else remarks.notes).append(
            f"the dice are taken to be {dice}, as the bands run from {low} to {high}"
            + '; mend the last band, or give "dice"' * odd
        )
        return dice
    if serial := next((text for text in distinct if re.fullmatch(r"[1-5]\d{4}", text)), None):
        raise InputError(f'"{serial}" looks like a band that a spreadsheet has made a date')
    raise InputError(f'no usual dice roll from {low} to {high}; mend the bands, or give "dice"')


def _dice_from_the_top(low: int, high: int, distinct: set[str], remarks: Remarks) -> str:
    open_top = any(f"{high}+" in text for text in distinct)
    cause = f'"{low} or less" does not say how low the dice go'
    if open_top or high not in (*_USUAL_FACES, 18, 66, 666):
        raise InputError(f'{cause}; give "dice", or head the table as in "Town (2d6)"')
    dice = _spanning({12: 2, 18: 3, 66: 11, 666: 111}.get(high, 1), high)
    remarks.warnings.append(f'{cause}: taken to be {dice}; give "dice" to be sure')
    return dice


def _spanning(low: int, high: int) -> str:
    if (low, high) == (11, 66):
        return "d66"
    if (low, high) == (111, 666):
        return "d6d6d6"
    if low <= 1:
        faces = high + 1 - low
        return "" if faces < 2 or faces == 66 else f"d{faces}" + "-1" * (low == 0)
    return f"{low}d{high // low}" if high % low == 0 and high // low in _USUAL_FACES else ""
