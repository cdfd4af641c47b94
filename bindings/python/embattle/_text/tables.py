"""Rows of cells as plain text, Markdown or HTML."""

import re
from collections.abc import Iterable, Sequence
from html import escape

Rows = list[list[str]]

THE_GAME = "(the game)"  # in place of a side

_MOST_SHOWN = 200


def percent(chance: float | None) -> str:
    """Never rounds a doubt to a certainty."""
    if chance is None:
        return "?"
    if chance < 1e-15 or chance > 1 - 1e-15:
        return f"{chance:.0%}"
    if not 0.0005 <= chance < 0.9995:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}"


def turn_rows(title: str, columns: Sequence[tuple[str, Sequence[float]]]) -> Rows:
    turns = len(columns[0][1]) if columns else 0
    header = [title, *(str(turn + 1) for turn in range(turns))]
    return [header, *([name, *map(percent, chances)] for name, chances in columns)]


def markdown_escaped(text: str) -> str:
    return re.sub(r"[\\|*_`<\[&~]", r"\\\g<0>", text)


def markdown(rows: Rows) -> str:
    cells = [list(map(markdown_escaped, row)) for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in cells)


def text(rows: Rows) -> str:
    """For `print`: names on the left, and figures lined up on the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )


def html(rows: Rows) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    header, *body = rows
    if len(body) > _MOST_SHOWN:
        body[_MOST_SHOWN:] = [[f"and {len(body) - _MOST_SHOWN} more"]]
    lines = "".join(line("td", row) for row in body)
    return f"<table><thead>{line('th', header)}</thead><tbody>{lines}</tbody></table>"
