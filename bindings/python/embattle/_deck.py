"""A deck of 54 cards, for the parts of a game that the library does not run."""

from dataclasses import dataclass

from embattle import _arguments, _core
from embattle._scenario import Scenario

_SUITS = ("spades", "hearts", "diamonds", "clubs", "joker")


@dataclass(frozen=True)
class Card:
    """A card's `name`, such as "10H" or "LJ", its `suit` and its `value` (rule C1)."""

    name: str
    suit: str
    value: int

    def __str__(self) -> str:
        return self.name


class Deck:
    """A full, shuffled deck. It deals what a game with the same seed and a full deck would.

    With a `scenario`, cards have that scenario's values and order of placing.
    """

    def __init__(self, *, seed: int | None = None, scenario: Scenario | None = None) -> None:
        self._core = _core.Deck(_arguments.seed_or_new(seed))
        self._settings = None if scenario is None else Scenario._expected(scenario)._core

    @property
    def remaining(self) -> int:
        """How many cards can be drawn before a reshuffle."""
        return self._core.remaining()

    def draw(self) -> Card:
        """Draws a card, first shuffling the discards in if the deck is empty."""
        return self._card(self._core.draw())

    def discard(self, card: Card | str) -> None:
        """Discards a card from hand, or straight from the deck."""
        self._core.discard(self._number(card))

    def shuffle(self) -> None:
        """Shuffles the discards back in. Cards in hand stay out."""
        self._core.shuffle()

    def card(self, name: str) -> Card:
        """Looks a card up, without drawing it."""
        return self._card(self._number(name))

    def first(self, *, fortunate: Card | str, unfortunate: Card | str) -> Card:
        """Which of the two sides' cards places first (rule C5)."""
        numbers = self._number(fortunate), self._number(unfortunate)
        return self._card(_core.card_first(self._settings, *numbers))

    def _card(self, number: int) -> Card:
        value = _core.card_value(self._settings, number)
        return Card(_core.card_name(number), _SUITS[_core.card_suit(number)], value)

    @staticmethod
    def _number(card: Card | str) -> int:
        return _core.card_find(_arguments.text(str(card), "card"))

    def __repr__(self) -> str:
        return f"<Deck of {self.remaining}>"
