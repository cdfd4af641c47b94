"""Splitting text into cells: CSV and its kin, Markdown, and pasted columns."""

import csv
import html
import io
import re
from collections import Counter
from dataclasses import replace

from embattle._errors import InputError
from embattle._readers.cells import tidy
from embattle._readers.sheets import Row, Sheet

_RULE = re.compile(r"[\s|:+=-]*(--|==|:-|-:|\|-)[\s|:+=-]*|```.*")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")
_EMPHASIS = re.compile(r"(?<![^\W_])(\*{1,3}|_{1,3}|`)(?=\S)(.+?)(?<=\S)\1(?![^\W_])")
_MOST_LINES = 500_000


def splittings(text: str) -> list[Sheet]:
    """Each way to split the text, likeliest first. A reader takes the first with its header."""
    lines = text.split("\n")
    if len(lines) > _MOST_LINES:
        raise InputError(f"has more than {_MOST_LINES:,} lines, which is the limit")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError("this is not text: it holds a zero byte", f"line {line}")
    if hint := re.fullmatch(r'"?sep=([^"])"?\W*', lines[0], re.IGNORECASE):
        return [_separated(["", *lines[1:]], hint[1])]
    ruled = any("|" in line and _is_rule(line) for line in lines[:200])
    headers = _headers(lines) if ruled else set()
    lines = ["" if _is_rule(line) else line for line in lines]
    ways = [_piped(lines, ruled, headers)] if "|" in text else []
    if ruled:
        return ways
    ways += [_separated(lines, separator) for separator in "\t;," if separator in text]
    ways.append(_aligned(lines))
    ways.sort(key=lambda way: -_usual_width(way.rows)[1])
    words = [_row(number, line.split()) for number, line in enumerate(lines, 1)]
    return [*ways, Sheet([row for row in words if row.filled], by_words=True)]


def _is_rule(line: str) -> bool:
    return (len(line) < 999 or not line.strip("|-: ")) and bool(_RULE.fullmatch(line[:999]))


def _headers(lines: list[str]) -> set[int]:
    """The lines that open a table. A rule further down one only divides its rows."""
    padded = ["", *lines]
    return {
        number
        for number in range(1, len(lines))
        if "|" in padded[number + 1] and _is_rule(padded[number + 1])
        if "|" not in padded[number - 1]
    }


def _row(line: int, cells: list[str], fault: str = "") -> Row:
    return Row(f"line {line}", [tidy(cell) for cell in cells], fault)


def _usual_width(rows: list[Row]) -> tuple[int, int]:
    """The commonest number of cells, above one, and how many rows have it."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.items(), key=lambda item: item[::-1], default=(1, 0))


def _separated(lines: list[str], separator: str) -> Sheet:
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)
    rows, start = [], 1
    try:
        for cells in reader:
            # A cell may have two lines, but one with whole rows in it has swallowed them.
            runaway = any(
                "\n" in cell and cell.count(separator) >= max(1, len(cells) - 1) for cell in cells
            )
            rows.append(_row(start, cells, "a quotation mark is not closed" * runaway))
            start = reader.line_num + 1
    except csv.Error:
        rows.append(_row(start, ["?", "?"], "a cell is too long, or its quotes are not closed"))
    rows = [row for row in rows if row.filled]
    if separator == ",":
        width, _ = _usual_width(rows)
        rows = [_noting_split_number(row, width) for row in rows]
    return Sheet(rows)


def _noting_split_number(row: Row, width: int) -> Row:
    """A decimal comma without quotes moves the rest of its row along by one cell."""
    split = re.search(r"(?:^|,)(\d+,\d+)(?:,|$)", ",".join(row.cells))
    if len(row.cells) <= width or not split:
        return row
    return Row(row.place, row.cells, row.fault, split[1])


def _piped(lines: list[str], markdown: bool, headers: set[int]) -> Sheet:
    rows, caption = [], ""
    for number, line in enumerate(lines, 1):
        cells = _between_bars(tidy(line).removeprefix("|"), markdown)
        if markdown and len(cells) == 1 and not line.lstrip().startswith("|"):
            caption = unmarked(line.strip("# ")) or caption
            continue
        row = _row(number, [unmarked(cell) if markdown else cell for cell in cells])
        rows.append(replace(row, caption=caption) if number in headers else row)
        caption = "" if row.filled else caption
    return Sheet([row for row in rows if row.filled])


def _between_bars(line: str, markdown: bool) -> list[str]:
    if not markdown:
        return re.split(r"(?<!\\)\|", line)
    return re.findall(r"((?:\\.?|[^\\|])*)\|", line + " |")


def unmarked(cell: str) -> str:
    """The text that Markdown shows."""
    # What is escaped is hidden from the patterns as an entity, and comes back with the others.
    cell = re.sub(r"\\([!-/:-@[-`{-~])", lambda match: f"&#{ord(match[1])};", cell.strip())
    if len(cell) < 999:
        cell = re.sub(r"(?i)<br ?/?>", " ", re.sub(r"\[([^][]+)]\([^()]*\)", r"\1", cell))
        for _ in range(2):  # one emphasis may lie within another
            cell = _EMPHASIS.sub(r"\2", cell)
    return re.sub(r"&#?\w+;", lambda match: html.unescape(match[0]), cell)


def _aligned(lines: list[str]) -> Sheet:
    """Cells lie two spaces or more apart. In a short row, each goes by what it stands under."""
    found = [
        (number, matches)
        for number, line in enumerate(lines, 1)
        if (matches := list(_SPACED_CELL.finditer(line.expandtabs().replace("\xa0", " "))))
    ]
    width = max((len(matches) for _, matches in found), default=0)
    full = [matches for _, matches in found if len(matches) == width]
    spans = [
        (min(match.start() for match in column), max(match.end() for match in column))
        for column in zip(*full, strict=True)
    ]
    rows = [_row(number, *_under(matches, spans)) for number, matches in found]
    return Sheet([row for row in rows if row.filled])


def _under(matches: list[re.Match[str]], spans: list[tuple[int, int]]) -> tuple[list[str], str]:
    in_order = [match[0] for match in matches]
    if len(matches) == len(spans):
        return in_order, ""
    cells = [""] * len(spans)
    for match in matches:
        start, end = match.span()
        over = [i for i, (left, right) in enumerate(spans) if left < end and start < right]
        if len(over) != 1 or cells[over[0]]:
            return in_order, "its cells do not line up with the columns; put two spaces between"
        cells[over[0]] = match[0]
    return cells, ""
