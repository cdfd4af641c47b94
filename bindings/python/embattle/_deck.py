"""A deck of 54 cards, for the parts of a game that the library does not run."""

import threading
from dataclasses import dataclass
from typing import Any

from embattle import _arguments, _core
from embattle._scenario import Scenario

_SUITS = ("spades", "hearts", "diamonds", "clubs", "joker")
_CARDS = 54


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

    With a `scenario`, cards have that scenario's values and order of placing. A copy or a pickle
    goes its own way, and deals what the original would.
    """

    def __init__(self, *, seed: int | None = None, scenario: Scenario | None = None) -> None:
        self._seed = _arguments.seed_or_new(seed)
        self._scenario = None if scenario is None else Scenario._expected(scenario)
        self._core = _core.Deck(self._seed)
        # The core does not tell these, and with the seed they are all that a deck is.
        self._draws = 0
        self._hand = frozenset[int]()
        self._discards = frozenset[int]()
        self._lock = threading.Lock()

    @property
    def _settings(self) -> _core.Scenario | None:
        return None if self._scenario is None else self._scenario._core

    @property
    def remaining(self) -> int:
        """How many cards can be drawn before a reshuffle."""
        return self._core.remaining()

    def draw(self) -> Card:
        """Draws a card, first shuffling the discards in if the deck is empty."""
        with self._lock:
            number = self._core.draw()
            self._draws += 1
            self._hand |= {number}
            if self.remaining + len(self._hand) == _CARDS:
                self._discards = frozenset()
        return self._card(number)

    def discard(self, card: Card | str) -> None:
        """Discards a card from hand, or straight from the deck."""
        number = self._number(card)
        with self._lock:
            self._core.discard(number)
            self._hand -= {number}
            self._discards |= {number}

    def shuffle(self) -> None:
        """Shuffles the discards back in. Cards in hand stay out."""
        with self._lock:
            self._core.shuffle()
            self._discards = frozenset()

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

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return {
                key: value for key, value in vars(self).items() if key not in ("_core", "_lock")
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._core = _dealt(self._seed, self._draws, self._hand, self._discards)
        self._lock = threading.Lock()

    def __repr__(self) -> str:
        return f"<Deck of {self.remaining}>"


def _dealt(seed: int, draws: int, hand: frozenset[int], discards: frozenset[int]) -> _core.Deck:
    """A deck in that state. Its next card depends on how many draws there were, not on which."""
    deck = _core.Deck(seed)
    for _ in range(draws - len(hand)):
        deck.discard(deck.draw())
    deck.shuffle()
    for card in set(range(_CARDS)) - hand:  # which leaves only the hand to be drawn
        deck.discard(card)
    for _ in hand:
        deck.draw()
    deck.shuffle()
    for card in discards:
        deck.discard(card)
    return deck
