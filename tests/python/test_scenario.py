import datetime
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import embattle as eb


def test_replace_takes_a_name_or_an_index_and_leaves_the_original():
    printed = eb.load("crossroads")
    variant = printed.replace(
        {"sides.Crown.units.Foot.count": 2, "sides.1.name": "St. Just", "deck.values.K": 13}
    ).replace({"sides.St. Just.units.Militia": None})
    tree = variant.to_dict()
    assert tree["sides"][0]["units"][3]["count"] == 2
    assert "Militia" not in [unit["name"] for unit in tree["sides"][1]["units"]]
    assert eb.Deck(scenario=variant).card("KS").value == 13
    assert printed == eb.load("crossroads") != variant


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("sides.Crwn.name", 'did you mean "Crown"'),
        ("deployment.unspnt", 'did you mean "unspent"'),
        ("name.first", "cannot be set inside"),
    ],
)
def test_replace_refuses_a_wrong_path(path, message):
    with pytest.raises(eb.InputError, match=message):
        eb.load("crossroads").replace({path: "x"})


def test_replace_warns_of_a_change_that_does_nothing():
    with pytest.warns(eb.ScenarioWarning, match='has no effect unless method is "cards"'):
        eb.load("portville").replace({"deployment.unspent": "banked"})


def test_meta_is_passed_through_to_the_owner():
    meta = {"id": [1, None], "painted": datetime.date(2020, 1, 2)}
    scenario = eb.load("portville").replace({"meta": meta, "sides.0.units.0.meta": meta})
    expected = {"id": [1, None], "painted": "2020-01-02"}
    game = eb.Game(scenario, seed=1)
    assert scenario.to_dict()["meta"] == game.view("Union")["units"][0]["meta"] == expected
    assert "meta" not in game.view("Confederates")["units"][0]


def test_numpy_numbers_serve_as_plain_ones():
    game = eb.Game(eb.load("portville"), seed=np.uint64(3))
    [event] = game.move("Union", "Fort Regiment", to=np.array([30.5, 10]), facing=np.float32(45))
    assert (event["to"], event["facing"]) == ([30.5, 10], 45)


def test_errors_pickle_whole():
    for error in (eb.InputError("cause", "a.b", "file"), eb.RuleError("overlap", "G2", "No.")):
        copy = pickle.loads(pickle.dumps(error))
        assert (str(copy), vars(copy)) == (str(error), vars(error))


def test_threads_may_share_a_game():
    game = eb.Game(eb.load("portville"), seed=1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (game.next_turn(), game.svg(eb.UMPIRE)), range(40)))
    turns = [event["turn"] for event in game.events(eb.PUBLIC) if event["event"] == "turn"]
    assert turns == list(range(1, 41))
