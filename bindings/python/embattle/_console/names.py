"""Finding the name that a player means, from as little of it as he typed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from embattle import _arguments
from embattle._errors import InputError


def words_of(text: str) -> list[str]:
    """Commas, brackets and quotes only part words, so that "(30, 18)" reads as "30 18"."""
    return re.findall(r'[^\s,()"]+', text)


def matching(typed: Sequence[str], names: Iterable[str]) -> list[str]:
    """The names that fit best: as written, or in any case, or else by the start of each word."""
    known = {name: words_of(name) for name in names}
    folded = [_plain(word) for word in typed]
    return (
        [name for name, words in known.items() if words == list(typed)]
        or [name for name, words in known.items() if _plain("".join(words)) == "".join(folded)]
        or [name for name, words in known.items() if _abbreviates(folded, words)]
    )


def _plain(word: str) -> str:
    """Without case or accents: not every keyboard has the "ä" of "Jägers"."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _abbreviates(typed: Sequence[str], words: Sequence[str]) -> bool:
    # A number is never the start of another: "Foot 1" must not find "Foot 12".
    rest = (_plain(word) for word in words)
    return all(
        any(word == part or (word.startswith(part) and not word.isdigit()) for word in rest)
        for part in typed
    )


def find(kind: str, typed: Sequence[str], likely: Sequence[str], others: Sequence[str] = ()) -> str:
    """One name. The `others` are known but out of place, and the rules will say why."""
    found = matching(typed, [*likely, *others])
    found = [name for name in found if name in likely] or found
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"Say which {kind}: {either(found)}.")
    if not typed:
        raise InputError(f"There is no {kind} to choose now.")
    message = _arguments.unknown(kind, " ".join(typed), likely or others)
    raise InputError(message[0].upper() + message[1:])


def either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
