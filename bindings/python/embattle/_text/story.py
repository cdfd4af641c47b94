"""The story laid out as text, and the turns of phrase that other text shares with it."""

import textwrap
from collections.abc import Iterable, Sequence

from embattle._documents import Chapter


def tell(story: Iterable[Chapter], *, width: int = 100) -> str:
    """The story under its headings, with no line longer than `width`."""
    lines: list[str] = []
    for chapter in story:
        lines += ["", chapter["heading"]]
        for sentence in chapter["sentences"] or ["Nothing arrives."]:
            # A no-break space keeps the two halves of a position on one line.
            wrapped = textwrap.wrap(sentence, width, initial_indent="  ", subsequent_indent="    ")
            lines += [line.replace("\xa0", " ") for line in wrapped]
    return "\n".join(lines).strip()


def position(point: Sequence[float]) -> str:
    return f"({round(point[0], 1):g},\xa0{round(point[1], 1):g})"


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or ["none"]
    return f"{', '.join(others)} and {last}" if others else last
