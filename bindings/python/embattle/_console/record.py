"""A game's files on disk, which never replace a file that is something else."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from embattle._errors import InputError
from embattle._game import Game
from embattle._io import drafts, files, pipes
from embattle._scenario import Scenario
from embattle._viewers import UMPIRE, Viewer


def namesake(source: Path, scenario: Scenario) -> Path:
    """What new files are named after: the source, or its scenario's title if it is a pipe."""
    if not pipes.is_pipe(source):
        return source
    return Path("-".join(re.findall(r"\w+", scenario.name.lower())) or "untitled")


def named_after(source: Path, ending: str, viewer: Viewer = UMPIRE) -> str:
    """A name for a file made from a scenario or a save, with whose it is unless the umpire's."""
    whose = "" if viewer is UMPIRE else "-" + (viewer if isinstance(viewer, str) else "public")
    return source.stem.removesuffix(".save") + re.sub(r"[^\w-]+", "-", whose) + ending


def check_map(path: Path, source: Path) -> None:
    """Refuses a place for the map that holds something else."""
    if files.real(path) == files.real(source) or _is_anothers(path, b'class="embattle"'):
        raise InputError(
            "this is not one of our maps; say where the map goes with --svg", file=str(path)
        )


def _is_anothers(path: Path, mark: bytes) -> bool:
    return path.exists() and mark not in files.beginning(path)[:300]


class Record:
    """Make it before opening the save at `save`, so that it notices any change from then on."""

    def __init__(self, save: Path, map: Path | None) -> None:
        self.save = save
        self.map = map or save.parent / named_after(save, ".map.svg")
        check_map(self.map, save)
        self._saved = self._on_disk()
        self._drawn = ""

    def _on_disk(self) -> bytes | None:
        return files.read_save(self.save) if self.save.is_file() else None

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps every other `embattle play` off the save. The system frees it after a kill."""
        import filelock  # the other subcommands should not wait for it to load

        files.check_writable(self.save)
        files.check_writable(self.map)
        save = files.real(self.save)
        lock = filelock.FileLock(save.with_name(f".{save.name}.lock"), timeout=0)
        try:
            lock.acquire()
        except filelock.Timeout:
            cause = "another `embattle play` has this game open; quit that one first"
            raise InputError(cause, file=str(self.save)) from None
        except OSError as error:
            raise InputError(f"cannot be locked: {error.strerror}", file=str(self.save)) from None
        try:
            if self._on_disk() != self._saved:
                raise InputError(
                    "this changed as it was being opened; try again", file=str(self.save)
                )
            drafts.clear(save.parent)
            yield
        finally:
            lock.release()

    def keep(self, game: Game) -> None:
        text = game.save().encode()
        if text == self._saved:
            return
        if self._on_disk() not in (self._saved, None):
            raise InputError(
                "something else has changed this save; it is left as it is, without your last "
                "action",
                file=str(self.save),
            )
        files.write_whole(self.save, text)
        self._saved = text

    def draw(self, game: Game, viewer: Viewer) -> None:
        svg = game.svg(viewer)
        if svg != self._drawn:
            files.write_whole(self.map, svg)
            self._drawn = svg

    def brief(self, game: Game, side: str, player: str | None) -> Path:
        reader = f"{side}-{player}" if player else side
        path = self.save.parent / named_after(self.save, ".html", reader)
        if _is_anothers(path, b'<meta name="generator" content="embattle">'):
            raise InputError(f"{path} is not one of our briefings. Move it away first.")
        files.write_whole(path, game.html(side, player=player))
        return path
