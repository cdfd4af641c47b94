"""The briefing: one self-contained web page for one viewer.

Everything on it comes from that viewer's own view, events, maps and odds, so there is no secret
to take out afterwards.
"""

from __future__ import annotations

from functools import cache
from importlib import resources
from typing import TYPE_CHECKING

from embattle._briefing import maps, sheets
from embattle._briefing.knowledge import Knowledge
from embattle._briefing.tape import Tape
from embattle._viewers import PUBLIC, UMPIRE

if TYPE_CHECKING:
    import jinja2


def page(known: Knowledge) -> str:
    viewer = known.viewer
    reader = "the umpire" if viewer is UMPIRE else "both sides" if viewer is PUBLIC else viewer
    tape = Tape(known.ground["width"], known.ground["depth"], known.ground["unit"])
    return _template().render(
        name=known.explanation.name,
        reader=f"{known.player} of {reader}" if known.player else reader,
        keeper=reader,
        description=known.description,
        secret=viewer is not PUBLIC,
        explanation=known.explanation,
        facts=sheets.facts(known.view, tape),
        sheets=sheets.for_viewer(known, tape),
        steps=known.frames,
        map=maps.shown(known.frames[-1]["map"]),
        maps=maps.packed(frame["map"] for frame in known.frames),
    )


@cache
def _template() -> jinja2.Template:
    import jinja2  # it is slow to import

    source = resources.files(__name__).joinpath("page.html").read_text(encoding="utf-8")
    return jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    ).from_string(source)
