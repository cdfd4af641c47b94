"""A game's files on disk, which never replace a file that is something else."""

from __future__ import annotations

import re
from pathlib import Path

from embattle import _files
from embattle._errors import InputError
from embattle._game import Game
from embattle._viewers import UMPIRE, Viewer


def named_after(source: Path, ending: str, viewer: Viewer = UMPIRE) -> str:
    """A name for a file made from a scenario or a save, with whose it is unless the umpire's."""
    whose = "" if viewer is UMPIRE else "-" + (viewer if isinstance(viewer, str) else "public")
    return source.stem.removesuffix(".save") + re.sub(r"[^\w-]+", "-", whose) + ending


def check_map(path: Path, source: Path) -> None:
    """Refuses a place for the map that holds something else."""
    if path.resolve() == source.resolve() or _is_anothers(path, b'class="embattle"'):
        raise InputError(
            "this is not one of our maps; say where the map goes with --svg", file=str(path)
        )


def _is_anothers(path: Path, mark: bytes) -> bool:
    return path.exists() and not (path.is_file() and mark in _files.read_save(path)[:300])


class Record:
    """The save at `save`, if there is one, must be the one that the game was opened from."""

    def __init__(self, save: Path, map: Path | None) -> None:
        self.save = save
        self.map = map or save.parent / named_after(save, ".map.svg")
        check_map(self.map, save)
        self._saved = self._on_disk()
        self._drawn = ""

    def _on_disk(self) -> bytes | None:
        return _files.read_save(self.save) if self.save.exists() else None

    def keep(self, game: Game) -> None:
        text = game.save().encode()
        if text == self._saved:
            return
        if self._on_disk() not in (self._saved, None):
            raise InputError(
                "something else has changed this save, perhaps a second `embattle play`; it is "
                "left as it is, without your last action",
                file=str(self.save),
            )
        _files.write_whole(self.save, text)
        self._saved = text

    def draw(self, game: Game, viewer: Viewer) -> None:
        svg = game.svg(viewer)
        if svg != self._drawn:
            _files.write_whole(self.map, svg)
            self._drawn = svg

    def brief(self, game: Game, side: str) -> Path:
        path = self.save.parent / named_after(self.save, ".html", side)
        if _is_anothers(path, b'<meta name="generator" content="embattle">'):
            raise InputError(f"{path} is not one of our briefings. Move it away first.")
        _files.write_whole(path, game.html(side))
        return path
