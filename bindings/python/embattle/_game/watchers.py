"""Those who are told when a game changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol
from weakref import WeakSet


class Watcher(Protocol):
    def game_changed(self) -> None: ...


class Watchers(WeakSet[Watcher]):
    _holds = 0
    _changed = False

    def tell(self) -> None:
        self._changed = bool(self._holds)
        for watcher in [] if self._holds else list(self):
            watcher.game_changed()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Many changes are told as one, at the end, so their number tells a viewer nothing."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if self._changed:
                self.tell()
