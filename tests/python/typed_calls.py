"""What the typed C calls, which the Python package does not use, tell one viewer of a game."""

import contextlib
import ctypes
import itertools
from collections.abc import Iterator
from ctypes import byref, c_char_p, c_double, c_int32, c_size_t, c_uint64, c_void_p

import embattle as eb
import surface

NONE = -1
PUBLIC = -3
TIMINGS = range(2)  # now, and as a preview
MODES = range(3)  # open, hidden and dug in
ROOM = 64
OUTPUTS = {"i": c_int32, "d": c_double, "n": c_size_t, "I": c_int32 * ROOM, "D": c_double * ROOM}


class Host:
    def __init__(self) -> None:
        self.library = ctypes.CDLL(str(surface.LIBRARY))
        self.library.emb_error_message.restype = c_char_p

    def call(self, name: str, *inputs, outputs: str = "") -> str | list:
        """The outputs, each named by a letter of OUTPUTS, or else the error's message."""
        given, arguments, error = [OUTPUTS[letter]() for letter in outputs], [], c_void_p()
        for output in given:
            is_array = isinstance(output, ctypes.Array)
            arguments += [output, c_size_t(ROOM)] if is_array else [byref(output)]
        if getattr(self.library, name)(*inputs, *arguments, byref(error)):
            message = self.library.emb_error_message(error).decode()
            self.library.emb_error_free(error)
            return message
        return [list(one) if isinstance(one, ctypes.Array) else one.value for one in given]

    @contextlib.contextmanager
    def opened(self, game: eb.Game) -> Iterator[c_void_p]:
        save, handle = game.save().encode(), c_void_p()
        assert self.call("emb_game_restore", save, c_size_t(len(save)), byref(handle)) == []
        try:
            yield handle
        finally:
            self.library.emb_game_free(handle)

    def seen(self, game: c_void_p, viewer: int) -> dict[str, list]:
        """Every index is tried, and a few more than there are."""
        indices = list(itertools.product(range(2), range(10)))
        answers = {
            name: [self.call(name, game, viewer, *index, outputs=outputs) for index in indices]
            for name, outputs in [
                ("emb_unit_where", "iiddd"),
                ("emb_unit_models", "Dn"),
                ("emb_group_where", "iiii"),
                ("emb_blind_where", "iiddd"),
                ("emb_objective_in_range", "In"),
            ]
        }
        answers["emb_group_odds"] = [
            self.call("emb_group_odds", game, viewer, *index, 3, outputs="Dn") for index in indices
        ]
        return answers | {
            "emb_game_pending": self.call("emb_game_pending", game, viewer, outputs="i")
        }

    def allowed(self, game: c_void_p, side: int, spots: list) -> dict[str, list]:
        def checks(mode: int, unit: int, x: float, y: float) -> list:
            what, row = (game, side, mode, unit), (c_double * 6)(x - 1.5, y, x, y, x + 1.5, y)
            return [
                self.call("emb_placement_check", *what, *map(c_double, (x, y, 0))),
                self.call("emb_placement_check_models", *what, row, c_size_t(3), c_double(0)),
            ]

        def drags(x: float, y: float) -> list:
            pose = [*map(c_double, (x, y, 0))]
            return [
                *(
                    self.call("emb_placement_nearest", game, side, 0, 0, *pose, when, outputs="idd")
                    for when in TIMINGS
                ),
                self.call("emb_battle_move_nearest", game, side, 0, NONE, *pose, outputs="idd"),
                self.call("emb_battle_move_check", game, side, 0, NONE, *pose),
            ]

        return {
            "snapping": [drags(*at) for at in spots],
            "emb_placement_pieces": [
                self.call("emb_placement_pieces", game, side, mode, outputs="In") for mode in MODES
            ],
            "emb_placement_check": [
                checks(mode, unit, *at) for mode in MODES for unit in range(2) for at in spots
            ],
            "emb_placement_suggest": self.call(
                "emb_placement_suggest", game, side, b"random", c_uint64(0), outputs="iiiddd"
            ),
        }

    def answers(self, game: eb.Game, viewer: eb.Viewer, spots: list) -> dict[str, list]:
        with self.opened(game) as handle:
            if viewer is eb.PUBLIC:
                return self.seen(handle, PUBLIC)
            side = game.scenario.sides.index(viewer)
            return self.seen(handle, side) | self.allowed(handle, side, spots)
