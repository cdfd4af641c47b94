"""A game's files on disk, which never replace a file that is something else."""

from __future__ import annotations

import re
from pathlib import Path

from embattle import _files
from embattle._errors import InputError
from embattle._game import Game
from embattle._viewers import Viewer


class Record:
    """The save at `save`, if there is one, must be the one that the game was opened from."""

    def __init__(self, save: Path, map: Path | None) -> None:
        self.save = save
        stem = re.sub(r"(\.save)?(\.json)?$", "", save.name, count=1)
        self.map = map or save.parent / f"{stem}.map.svg"
        if self.map.resolve() == save.resolve() or (
            self.map.exists()
            and not (
                self.map.is_file() and b'class="embattle"' in _files.read_bytes(self.map)[:300]
            )
        ):
            raise InputError(
                "this is not one of our maps; say where the map goes with --svg", file=str(self.map)
            )
        self._saved = self._on_disk()
        self._drawn = ""

    def _on_disk(self) -> bytes | None:
        return _files.read_bytes(self.save) if self.save.exists() else None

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
