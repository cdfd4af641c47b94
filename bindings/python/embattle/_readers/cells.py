"""Words and numbers as people type them into a cell."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

from embattle._errors import InputError

_UNSEEN = re.compile("[\u200b\u2060\ufeff\xad]|\x1b\\[[0-9;]*m")
_DASHES = re.compile("[\u2010-\u2015\u2212\u2e3a\ufe58\ufe63\uff0d]")
_FAULT = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|#+)|Err:\d{3}")
_TOTAL = re.compile(
    r"(grand|army|sub|points|pts)?(totals?|totale|totaal|sum|summe|gesamt)(points|pts|cost)?"
)
_YES = {"yes", "y", "true", "x", "1", "1.0", "✓", "✔", "*", "ja", "oui", "wahr", "vrai"}
_NO = {"", "no", "n", "false", "0", "0.0", "nein", "non", "falsch", "faux"}

UNSAVED_FORMULA = "#FORMULA!"


def tidy(cell: str) -> str:
    """Without stray spaces. A dash alone is how people write nothing."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _UNSEEN.sub("", cell))
    cell = " ".join(cell.split())
    return "" if len(cell) < 3 and not _DASHES.sub("-", cell).strip("-") else cell


def folded(cell: str) -> str:
    """Alike for two spellings that differ only in case, width, or the kind of dash or quote."""
    if cell.isascii():
        return cell.lower()
    return _DASHES.sub("-", unicodedata.normalize("NFKC", cell)).replace("\u2019", "'").casefold()


def heading(cell: str) -> str:
    """The letters of a column's name, without any remark in brackets."""
    return re.sub(r"\([^()]*\)|\[[^][]*]|[^\w#]|_", "", folded(cell))


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """For each name, the one spelling that stands for all that fold alike."""
    counts = Counter(names)
    alike = defaultdict(list)
    for name in counts:
        alike[folded(name)].append(name)
    usual = {
        key: max(ways, key=lambda way: (not way.isupper(), not way.islower(), counts[way]))
        for key, ways in alike.items()
    }
    return {name: usual[folded(name)] for name in counts}


def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(heading(cell)))


def is_comment(cell: str) -> bool:
    return bool(re.match(r"(#+|//) \D", cell))


def sound(cell: str) -> str:
    """The cell, unless a spreadsheet left an error in it."""
    if cell == UNSAVED_FORMULA:
        raise InputError("a formula has no saved value; open the workbook and save it again")
    if _FAULT.fullmatch(cell):
        raise InputError(f"a cell holds the spreadsheet error {cell}")
    return cell


def as_fault(text: str) -> str:
    """For a cell that is known to hold an error, in whatever language."""
    return text if _FAULT.fullmatch(text) else "#VALUE!"


def flag(cell: str, meaning: str) -> bool:
    word = folded(cell).rstrip(".")
    if word not in _YES | _NO | {meaning}:
        raise InputError(
            f'expected yes, no or nothing for {meaning}, not "{cell}"; if the column means '
            "something else, rename it"
        )
    return word not in _NO


def decimal_mark(column: Iterable[str]) -> str:
    """The mark that a column's numbers show to be its decimal one, if they agree."""
    found = (re.search(r"\d([.,])(\d\d?|\d{4,})$", cell) for cell in column)
    marks = {match[1] for match in found if match}
    return marks.pop() if len(marks) == 1 else ""


def number(cell: str, meaning: str, mark: str = "") -> int | float:
    """A number that is not negative. `mark` settles whether 1,250 is more than a thousand."""
    text = re.sub(r"(?<=\d)[ '](?=\d{3}(?!\d))", "", folded(cell))
    if match := re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}", text):
        if not mark:
            whole, part = text.split(match[1])
            raise InputError(
                f'"{cell}" could have a decimal mark or a thousands mark; '
                f"write {whole}{part} or {whole}.{part}0"
            )
        if match[1] != mark:
            text = text.replace(match[1], "")
    elif match := re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?", text):
        text = text.replace(match[1], "")
    if "½" in cell or not re.fullmatch(r"(\d{1,15}([.,]\d*)?|[.,]\d+)(e[+-]?\d\d?)?", text):
        raise InputError(f'expected a number for {meaning}, not "{cell}"')
    return plain(float(text.replace(",", ".")))


def plain(value: float) -> int | float:
    """Without the dust of binary arithmetic, or a needless point."""
    value = round(value, 6)
    return int(value) if value == int(value) else value
