"""Saved games as the commands meet them: knowing one, and whose eyes it is opened for."""

import codecs
import re
from pathlib import Path

import embattle as eb
from embattle._console import solo
from embattle._io import files, pipes
from embattle._text.terminal import complain

_MARKS = codecs.BOM_UTF8 + codecs.BOM_UTF16_LE + b"\0"
_KEYS_OF_A_DAMAGED_SAVE = re.compile(rb'\A\{\s*"format":\s*\d+,\s*"rules":|"log":\s*\[\s*\{\s*"do"')


def is_save(path: Path) -> bool:
    """Even one that will not open, since it may be of a later release, or yet be mended."""
    if not _bare(files.beginning(path)).startswith(b"{"):
        return False
    data = files.read_save(path)
    try:
        return {"scenario", "log"} <= files.parse(data).keys()
    except eb.InputError:
        return bool(_KEYS_OF_A_DAMAGED_SAVE.search(_bare(data)))


def _bare(data: bytes) -> bytes:
    """Its ASCII reads the same in any Unicode that an editor has saved it in."""
    return data.translate(None, _MARKS).lstrip()


def default_view(save: str) -> str | None:
    """The player's side in a game against the bot, and else the umpire.

    None for a save from a pipe, which comes without the note that would say which it is.
    """
    if pipes.is_pipe(save):
        return None
    playing = solo.recall(Path(save))
    return playing.side if playing else "umpire"


def view_or_public(save: str) -> str:
    """As `default_view`, for a command that has something to show the public."""
    view = default_view(save)
    if view is None:
        complain(f"note: {save}: a save from a pipe gets the public view, unless given --view")
    return view or "public"


def refused(source: str) -> eb.InputError:
    """For the commands that work on a whole scenario, which would show both sides' secrets."""
    return eb.InputError(
        "this is a saved game, which only play, run, odds, explain, survey and check take",
        file=source,
    )
