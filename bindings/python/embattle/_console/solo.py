"""Who is playing a game against the bot. A save does not say, so a note lies beside it."""

import json
from pathlib import Path
from typing import NamedTuple

from embattle._errors import InputError, blaming
from embattle._io import files


class Solo(NamedTuple):
    side: str
    bot: str


def note_beside(save: Path) -> Path:
    """Beside the file itself, so that it is found through any link, unless this link has one."""
    note = save.parent / f"{save.name}.solo"
    if note.exists() or not save.is_symlink():
        return note
    return Path(f"{files.real(save)}.solo")


def recall(save: Path) -> Solo | None:
    note = note_beside(save)
    if not note.exists():
        return None
    with blaming(str(note)):
        try:
            tree = files.parse(files.read_bytes(note)) if note.is_file() else {}
        except InputError:
            tree = {}
        match tree:
            case {"side": str(side), "bot": str(bot)}:
                return Solo(side, bot)
        raise InputError("this should say which side you play; move it away, and give --side")


def remember(save: Path, solo: Solo | None) -> None:
    """Never replaces a file that is something else."""
    if recall(save) == solo:
        return
    if solo:
        files.write_whole(note_beside(save), json.dumps(solo._asdict()) + "\n")
        return
    try:
        note_beside(save).unlink()
    except OSError as error:
        cause = f"cannot be deleted: {error.strerror}"
        raise InputError(cause, file=str(note_beside(save))) from None
