"""Games that release 1.0 played, and what it said of them at each step.

The record in tests/pinned is never renewed, and nothing here may change what is asked of a game.
To see what lies behind a digest, run `observe` on the same save under release 1.0.
"""

import functools
import hashlib
import json
import lzma
from collections.abc import Iterator
from pathlib import Path

import embattle as eb

RECORD = Path(__file__).parents[1] / "pinned/games-1.0.json.xz"
SHIFTS = [(0, 3), (3, 0), (0, -9), (-11, 0), (0, 20), (0.4, 0.4), (70, 0), (0, -0.02)]
MODES = ("open", "hidden", "dug_in")
SITES = ("village", "hill", "line", "open")


@functools.cache
def record() -> dict:
    return json.loads(lzma.decompress(RECORD.read_bytes()))


def digest(document) -> str:
    text = json.dumps(document, sort_keys=True).encode()
    return hashlib.blake2b(text, digest_size=3).hexdigest()


def _inner(path: str, document: dict) -> str:
    return f"{path}:{document['event']}" if "event" in document else path


def keys_of(document, path: str) -> Iterator[str]:
    if isinstance(document, list):
        for item in document:
            yield from keys_of(item, path)
    elif isinstance(document, dict):
        for key, item in document.items():
            yield (inner := f"{_inner(path, document)}.{key}")
            yield from keys_of(item, inner)


def with_only(keys: set[str], document, path: str):
    """The document without the keys that later releases have added."""
    if isinstance(document, list):
        return [with_only(keys, item, path) for item in document]
    if not isinstance(document, dict):
        return document
    paths = {key: f"{_inner(path, document)}.{key}" for key in document}
    return {key: with_only(keys, document[key], at) for key, at in paths.items() if at in keys}


def _spoilt(log: list[dict], step: int, sides: tuple[str, str]) -> Iterator[tuple]:
    """Actors, and actions near the one that was really taken. A few are still legal."""
    action = log[step]
    other = log[(step * 7 + 3) % len(log)]
    yield eb.UMPIRE, other
    yield eb.UMPIRE, log[step - 1]
    yield eb.UMPIRE, log[(step + 2) % len(log)]
    yield sides[step % 2], action
    yield eb.UMPIRE, {"do": "done", "side": sides[step % 2]}
    yield eb.UMPIRE, {"do": "next_turn"}
    if "side" in action:
        yield eb.UMPIRE, action | {"side": sides[action["side"] == sides[0]]}
    for key in action.keys() & {"at", "to"}:
        for dx, dy in (SHIFTS[step % 8], SHIFTS[(step + 3) % 8]):
            yield eb.UMPIRE, action | {key: [action[key][0] + dx, action[key][1] + dy]}
        for earlier in [one for one in log[:step] if "at" in one][-2:]:
            yield eb.UMPIRE, action | {key: earlier["at"]}
    for key in ("unit", "group"):
        if key in action:
            own = [one[key] for one in log if key in one and one["side"] == action["side"]]
            yield from (
                (eb.UMPIRE, action | {key: name}) for name in (own[-1], own[step % len(own)])
            )
    if action["do"] == "place" and "unit" in action:
        yield from ((eb.UMPIRE, action | {"mode": m}) for m in MODES if m != action["mode"])
    if action["do"] == "place":
        place = {key: action[key] for key in ("do", "side", "at")}
        yield eb.UMPIRE, place | {"dummy": True}
        for word in ("Van", "Main"):
            yield eb.UMPIRE, place | {"group": f"{action['side']} {word}"}
    if action["do"] == "place_objective" and "at" in action:
        yield from ((eb.UMPIRE, action | {"site": site}) for site in SITES)
    if action["do"] == "choose_edge":
        yield from ((eb.UMPIRE, action | {"edge": edge}) for edge in ("south", "west"))
    if action["do"] == "orders":
        held = action.get("reserves", [])
        more = ([*held, f"{action['side']} {word}"] for word in ("Chief", "Van", "Main"))
        yield from ((eb.UMPIRE, action | {"reserves": names}) for names in ([], *more))
        yield eb.UMPIRE, action | {"flank": "left"}
    if action["do"] == "roll":
        yield eb.UMPIRE, action | {"values": [0] * len(action["values"])}


def _undoing(game: eb.Game, actor: eb.Viewer) -> str:
    copy = game.clone()
    try:
        copy.undo(actor)
    except eb.RuleError as error:
        return error.reason
    return str(len(copy.events(eb.UMPIRE)))


def viewers(game: eb.Game) -> list[eb.Viewer]:
    return [*game.scenario.sides, eb.PUBLIC, eb.UMPIRE]


def observe(save: dict) -> Iterator[tuple[eb.Game, dict, list[str]]]:
    """Plays a save again. Before each action and at the end: the game, documents and refusals."""
    game = eb.Game.restore(json.dumps(save | {"log": []}))
    manual = save["chance"] == "manual"
    log = [action for action in save["log"] if manual or action["do"] not in ("card", "roll")]
    sides = game.scenario.sides
    for step in range(len(log) + 1):
        documents = {
            "prompts": [game.prompts(viewer) for viewer in viewers(game)],
            "view": [game.view(viewer) for viewer in viewers(game)],
        }
        checks = [game.check(*one) for one in _spoilt(log, step, sides)] if step < len(log) else []
        refusals = [f"{one.reason} {one.rule}" if one else "" for one in checks]
        yield game, documents, [*refusals, _undoing(game, sides[step % 2])]
        if step < len(log):
            game.apply(eb.UMPIRE, log[step])
