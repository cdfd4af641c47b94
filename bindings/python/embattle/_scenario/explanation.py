"""A scenario's procedure in plain sentences, laid out for a terminal or a notebook."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from html import escape
from typing import Any

from embattle._text.terminal import printable


@dataclass(frozen=True)
class PlayerExplanation:
    """One of a side's players. `where` is his sector in words, and is empty if he has none."""

    name: str
    briefing: str
    where: str
    commander: str | None
    units: tuple[str, ...]

    def _told(self) -> list[str]:
        units = (f"{unit} (commander)" if unit == self.commander else unit for unit in self.units)
        sector = f" They must be placed {self.where}." if self.where else ""
        return [f"Units: {', '.join(units) or 'none'}.{sector}", self.briefing.strip()]


@dataclass(frozen=True)
class SideExplanation:
    """What only one side is told: its `briefing`, its own `rules` and its `players`."""

    briefing: str
    rules: tuple[str, ...]
    players: tuple[PlayerExplanation, ...] = ()


@dataclass(frozen=True, repr=False)
class Explanation:
    """How a scenario is set up, as one viewer may read it; `Scenario.explain` makes one.

    `sides` has each side whose secrets the viewer knows, and the rest is for all. `battle` is what
    holds once the `steps` are over, and `tags` says what each declared tag means.
    """

    name: str
    briefing: str
    steps: tuple[str, ...]
    sides: Mapping[str, SideExplanation]
    battle: tuple[str, ...] = ()
    tags: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def _read(cls, name: str, tree: Mapping[str, Any], player: str | None) -> Explanation:
        def players(own: Mapping[str, Any]) -> Iterator[PlayerExplanation]:
            for one in own["players"]:
                if player in (None, one["name"]):
                    yield PlayerExplanation(**one | {"units": tuple(one["units"])})

        sides = {
            side: SideExplanation(own["briefing"], tuple(own["rules"]), tuple(players(own)))
            for side, own in tree["sides"].items()
        }
        return cls(
            name, tree["briefing"], tuple(tree["steps"]), sides, tuple(tree["battle"]), tree["tags"]
        )

    def to_dict(self) -> dict[str, Any]:
        """As plain values, for JSON."""
        sides = {
            side: {
                "briefing": own.briefing,
                "rules": list(own.rules),
                "players": [asdict(one) | {"units": list(one.units)} for one in own.players],
            }
            for side, own in self.sides.items()
        }
        return {
            "name": self.name,
            "briefing": self.briefing,
            "steps": list(self.steps),
            "battle": list(self.battle),
            "tags": dict(self.tags),
            "sides": sides,
        }

    def _lists(self) -> dict[str, tuple[str, ...]]:
        """What follows the numbered steps, by heading."""
        meanings = tuple(f"{tag}: {meaning}" for tag, meaning in self.tags.items())
        lists = {"In the battle": self.battle, "What the tags mean": meanings}
        return {heading: items for heading, items in lists.items() if items}

    def _secrets(self) -> dict[str, SideExplanation]:
        return {
            side: own
            for side, own in self.sides.items()
            if own.briefing or own.rules or own.players
        }

    def _lines(self, width: int) -> Iterator[str]:
        yield from _wrapped(self.name, width)
        yield from _wrapped(self.briefing, width)
        yield ""
        digits = len(str(len(self.steps)))
        for number, step in enumerate(self.steps, 1):
            yield from _wrapped(step, width, f"{number:{digits}}. ")
        for heading, items in self._lists().items():
            yield from ("", heading)
            for item in items:
                yield from _wrapped(item, width, "  - ")
        for side, own in self._secrets().items():
            yield ""
            yield from _wrapped(f"For {side} alone", width)
            yield from _wrapped(own.briefing, width, "  ")
            for rule in own.rules:
                yield from _wrapped(rule, width, "  - ")
            for player in own.players:
                yield from _wrapped(player.name, width, "  ")
                yield from _wrapped("\n".join(player._told()), width, "    ")

    def __str__(self) -> str:
        return "\n".join(self._lines(100))

    def __repr__(self) -> str:
        return f"<Explanation of {self.name!r}: {len(self.steps)} steps>"

    def _repr_html_(self) -> str:
        parts = [_element("h4", self.name), _element("p", self.briefing)]
        parts += ["<ol>", *(_element("li", step) for step in self.steps), "</ol>"]
        for heading, items in self._lists().items():
            parts += [_element("h5", heading), "<ul>", *(_element("li", x) for x in items), "</ul>"]
        for side, own in self._secrets().items():
            parts += [_element("h5", f"For {side} alone"), _element("p", own.briefing)]
            parts += ["<ul>", *(_element("li", rule) for rule in own.rules), "</ul>"]
            for player in own.players:
                parts += [_element("h6", player.name), _element("p", "\n".join(player._told()))]
        # The classes keep a notebook from reading dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _wrapped(text: str, width: int, lead: str = "") -> Iterator[str]:
    """Its author's line breaks are kept, and every line after the first hangs under it."""
    hang = " " * len(lead)
    for line in text.strip().splitlines():
        plain = printable(line.expandtabs())
        yield from textwrap.wrap(plain, width, initial_indent=lead, subsequent_indent=hang) or [""]
        lead = hang


def _element(tag: str, text: str) -> str:
    return f'<{tag} style="white-space: pre-line">{escape(text.strip())}</{tag}>' if text else ""
