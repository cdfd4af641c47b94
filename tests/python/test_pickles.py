"""What each release pickled still opens. Add to the archive, and never rewrite it."""

import lzma
import pickle

import pytest

import embattle as eb
from places import ROOT

ARCHIVE = sorted(ROOT.glob("tests/saves/*.pickle.xz"))


def readings(thing):
    """Plain values that its release could read from it too."""
    match thing:
        case eb.Game():
            return [thing.seed, [event["event"] for event in thing.events(eb.UMPIRE)]]
        case eb.Scenario() | eb.Roads() | eb.RoadOdds() | eb.ReserveOdds():
            return thing.to_dict()
        case eb.Study():
            return [thing.summary().to_csv(), thing.to_frame().to_csv(), thing.game(0).run]
        case eb.Comparison():
            return thing.summary().to_csv()
        case eb.Tuning():
            return [thing.moved, thing.roads.to_dict()]
        case eb.OutOfReach():
            return thing.nearest.moved
        case eb.Army():
            return thing.units
    if hasattr(thing, "to_dict"):
        return thing.to_dict()
    return thing.remaining if isinstance(thing, eb.Deck) else str(thing)


@pytest.mark.parametrize("path", ARCHIVE, ids=lambda path: path.name)
def test_each_pickle_opens_whole(path):
    things, then = pickle.loads(lzma.decompress(path.read_bytes()))
    assert len(things) > 10
    for thing, read in zip(things, then, strict=True):
        now = readings(thing)
        assert ({key: now[key] for key in read} if isinstance(read, dict) else now) == read
        assert str(thing)
        if hasattr(thing, "plot"):
            assert thing.plot().axes


def test_the_archive_has_every_release():
    release = eb.__version__.rpartition(".")[0]
    assert {"1.0", release} <= {path.name.removesuffix(".pickle.xz") for path in ARCHIVE}
