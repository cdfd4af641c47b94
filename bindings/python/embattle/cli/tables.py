"""Tables of figures in the terminal. Names in them stay text, and are never read as markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from embattle._text.terminal import printable


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, name in enumerate(header):
        table.add_column(_text(name), justify="right" if index else "left", no_wrap=True)
    for row in rows:
        table.add_row(*map(_text, row))
    console = Console(width=10_000)  # a figure cut short would be worse than a long line
    console.print(_text(title, style="bold"))
    console.print(table)
    console.print()


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style=style)
