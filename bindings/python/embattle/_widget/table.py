"""The widget: it carries a page's requests to a port, and the game's changes to the page."""

from __future__ import annotations

from importlib.resources import files
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from embattle._errors import Error
from embattle._viewers import Viewer
from embattle._widget.port import Port

if TYPE_CHECKING:
    from embattle._game import Game

_MODULES = {
    file.name: file.read_text(encoding="utf-8")
    for file in (files("embattle") / "web").iterdir()
    if file.name.endswith(".js")
}


class TableWidget(anywidget.AnyWidget):
    """What `Game.widget` gives. Its `height` and `quick` may be changed while it is shown."""

    _esm = _MODULES["widget.js"]
    _modules = traitlets.Dict(_MODULES, read_only=True).tag(sync=True)
    _state = traitlets.Dict(read_only=True).tag(sync=True)
    height = traitlets.Int(min=420).tag(sync=True)
    quick = traitlets.Bool().tag(sync=True)

    def __init__(
        self,
        game: Game,
        viewer: Viewer,
        against: str | None,
        adviser: str,
        height: int,
        quick: bool,
    ) -> None:
        self._game, self._port = game, Port(game, viewer, against, adviser)
        super().__init__(height=height, quick=quick)
        self.game_changed()
        game._watchers.add(self)
        self.on_msg(self._answer)

    def game_changed(self) -> None:
        self.set_trait("_state", self._port.state())

    def close(self) -> None:
        self._game._watchers.discard(self)
        super().close()

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        reply = {"id": request["id"], "error": "The kernel failed; its log has the cause."}
        try:
            with self._game._watchers.held():
                answer = self._port.ask(request["name"], request.get("argument"))
            reply = {"id": request["id"], "answer": answer}
        except Error as error:
            reply["error"] = str(error)
        finally:
            self.send(reply)
