"""Every game that release 1.0 recorded still goes exactly as it did."""

import hashlib
import json

import pytest

import embattle as eb
import pinned

GAMES = 320
BATCHES = 16


def test_the_record_has_not_been_renewed():
    assert hashlib.sha256(pinned.RECORD.read_bytes()).hexdigest() == (
        "2104c9683de5f213e04a24ee8c05a283a07387395ddd29b995d15cb5f1f01166"
    )
    assert len(pinned.record()["games"]) == GAMES


@pytest.mark.parametrize("batch", range(BATCHES))
def test_each_step_gives_the_same_prompts_views_and_refusals(batch):
    keys = set(pinned.record()["keys"])
    for number in range(batch, GAMES, BATCHES):
        recorded = pinned.record()["games"][number]
        steps = zip(pinned.observe(recorded["save"]), recorded["steps"], strict=True)
        for step, ((game, documents, refusals), then) in enumerate(steps):
            for kind, document in documents.items():
                if pinned.digest(document) != then[kind]:
                    known = pinned.with_only(keys, document, kind)
                    assert pinned.digest(known) == then[kind], (number, step, known)
            assert refusals == then["refusals"], (number, step)
            assert len(game.events(eb.UMPIRE)) == then["events"], (number, step)
        assert json.loads(game.save()) == recorded["save"], number


@pytest.mark.parametrize("batch", range(BATCHES))
def test_each_save_opens_to_the_same_events(batch):
    keys = set(pinned.record()["keys"])
    for recorded in pinned.record()["games"][batch::BATCHES]:
        game = eb.Game.restore(json.dumps(recorded["save"]))
        events = [game.events(viewer) for viewer in pinned.viewers(game)]
        assert pinned.with_only(keys, events, "events") == recorded["events"]


def test_a_format_1_game_gains_no_keys():
    keys = set(pinned.record()["keys"])
    for recorded in pinned.record()["games"][::BATCHES]:
        for game, documents, _ in pinned.observe(recorded["save"]):
            for kind, document in (documents | {"events": game.events(eb.UMPIRE)}).items():
                assert set(pinned.keys_of(document, kind)) <= keys
