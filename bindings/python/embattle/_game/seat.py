"""What one side knows at one moment: all that a bot is given."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NoReturn, cast

from embattle import _arguments, _core
from embattle._documents import Action, Prompt, Scene, View
from embattle._errors import InputError, Refusal, RuleError
from embattle._game.actions import Position
from embattle._game.bots import DEFAULT_BOT
from embattle._game.dragging import Dragged, is_placed, outlined
from embattle._io.json_text import to_json

if TYPE_CHECKING:
    from embattle._game import Game


class Seat:
    """One side's knowledge of a game, as it stood when the seat was made.

    Nothing that it gives depends on what the side cannot know. `seed` and `run` decide its own
    random choices; `autoplay` and studies give it the game's, which it does not betray.
    """

    def __init__(self, game: Game, side: str, *, seed: int = 0, run: int = 0) -> None:
        if not isinstance(getattr(game, "_core", None), _core.Game):
            raise InputError(f"expected a Game, not {type(game).__name__}", "game")
        index = game.scenario._side(side)
        self._sides = game.scenario.sides[:: -1 if index else 1]
        self._as_game = game._of
        self._no_room: RuleError | None = None  # tells a full table from a fault of the bot's own
        self._core = _core.Seat(
            game._core, index, _arguments.natural(seed, "seed"), _arguments.natural(run, "run")
        )

    @property
    def side(self) -> str:
        return self._sides[0]

    @property
    def enemy(self) -> str:
        """The other side's name."""
        return self._sides[1]

    @property
    def seed(self) -> int:
        """For the bot's own random choices. It differs at each decision, and in each run."""
        return self._core.seed()

    def view(self) -> View:
        """Where the game stands, as the side knows it."""
        return cast(View, json.loads(self._core.view()))

    def scene(self) -> Scene:
        """Everything that the side's map draws, with the table, the terrain and the zones."""
        return cast(Scene, json.loads(self._core.scene()))

    def svg(self) -> str:
        """The side's map."""
        return self._core.svg()

    def prompts(self) -> list[Prompt]:
        """The question that is open for the side, if there is one. A bot is always asked one."""
        return cast(list[Prompt], json.loads(self._core.prompts()))

    def check(self, action: Mapping[str, Any]) -> Refusal | None:
        """None if the side may take the action, or else why not."""
        try:
            self._core.check(to_json(action))
        except RuleError as error:
            return error.refusal
        return None

    def nearest(
        self,
        unit: str | Mapping[str, Any] | None = None,
        *,
        at: Position | None = None,
        facing: float | None = None,
        mode: str | None = None,
        group: str | None = None,
        dummy: bool = False,
        blind: str | None = None,
        piece: str | None = None,
    ) -> tuple[float, float] | None:
        """The legal (x, y) that is nearest to `at`, as `Game.nearest` gives it."""
        dragged = Dragged(at, facing, mode, group, dummy, blind, piece)
        if isinstance(unit, Mapping):
            return self._core.nearest(dragged.whole(unit))
        verb = dragged.verb(
            unit,
            next((prompt["do"][0] for prompt in self.prompts()), None),
            lambda name: is_placed(self.check, name) and self.view()["phase"] == "battle",
        )
        return self._core.nearest(dragged.action(verb, unit))

    def outline(
        self,
        unit: str | Mapping[str, Any] | None = None,
        *,
        facing: float | None = None,
        mode: str | None = None,
        group: str | None = None,
        dummy: bool = False,
    ) -> list[list[list[float]]]:
        """Rings of [x, y] around every legal centre, as `Game.outline` gives them."""
        return list(json.loads(self._core.outline(outlined(unit, facing, mode, group, dummy))))

    def suggest(self, bot: str = DEFAULT_BOT, *, seed: int | None = None) -> Action | None:
        """What one of the library's bots would do here; another `seed` gives another opinion.

        It is None if nothing waits on the side but reserves with no room.
        """
        name = _arguments.text(bot, "bot")
        return cast(Action | None, self._advice(lambda: self._core.suggest(name, _seed(seed))))

    def sample(self, count: int = 10, *, seed: int | None = None) -> list[Action]:
        """Up to `count` legal answers to the prompt, drawn at random and all different."""
        wanted = _arguments.whole(count, "count", 1, 10_000)
        return cast(list[Action], self._advice(lambda: self._core.sample(wanted, _seed(seed))))

    def imagine(self, seed: int) -> Game:
        """A whole game that the side cannot tell from this one, with all the rest dealt afresh.

        What it has not been shown of the enemy's army, it takes to be like its own. In set-up the
        side must have a decision to make. The game has no past events, and cannot be saved.
        """
        return self._as_game(self._core.imagine(_arguments.natural(seed, "seed")))

    def _advice(self, ask: Callable[[], str]) -> Any:
        try:
            return json.loads(ask())
        except RuleError as error:
            self._no_room = error
            raise

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Seat cannot be pickled or copied, since that would hand over its game")

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        asked = "".join(f", to {prompt['do'][0]}" for prompt in self.prompts())
        return f"<Seat of {self.side}{asked}>"


def _seed(seed: int | None) -> int | None:
    return None if seed is None else _arguments.natural(seed, "seed")
