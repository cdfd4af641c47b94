"""Both bots play docs/examples/hammer.toml legally, as a referee written apart judges it."""

import pytest

import embattle as eb
from hammer_referee import HAMMER, faults, played


@pytest.mark.parametrize("bot", ["random", "planner"])
def test_every_laying_placing_and_move_is_legal(bot):
    scenario = eb.load(HAMMER)
    games = [played(scenario, bot, seed) for seed in range(20)]
    assert [fault for events in games for fault in faults(events)] == []
    assert {"lay", "place", "move", "arrive"} <= {e["event"] for events in games for e in events}


def block(x, y, models=10):
    return [[x + 1.3 * (i % 2), y + 1.3 * (i // 2)] for i in range(models)]


def legal_game():
    def squad(event, side, unit, models):
        return {"event": event, "side": side, "unit": unit, "models": models}

    return {
        "count": {"event": "count", "count": 2},
        "first prize": {"event": "lay", "at": [30, 10]},
        "prize": {"event": "lay", "at": [30, 30]},
        "edges": {"event": "edges", "edges": {"Blue": "west", "Red": "east"}},
        "orders": {"event": "reserves", "reserves": ["Jumpers 2"]},
        "first line": squad("place", "Blue", "Line 1", block(2, 2)),
        "second line": squad("place", "Blue", "Line 2", block(6, 2)),
        "line": squad("place", "Blue", "Line 3", block(10, 20)),
        "first mob": squad("place", "Red", "Mob 1", block(43, 20)),
        "mob": squad("place", "Red", "Mob 2", block(43, 2)),
        "jumpers": squad("place", "Red", "Jumpers 1", block(55, 2)),
        "rangers": squad("place", "Blue", "Rangers", block(28, 20, 5)),
        "move": squad("move", "Red", "Mob 1", block(41, 20)),
        "turn 1": {"event": "turn", "turn": 1},
        "turn 2": {"event": "turn", "turn": 2},
        "landing": squad("place", "Red", "Jumpers 2", block(20, 36)),
        "turn 3": {"event": "turn", "turn": 3},
    }


@pytest.mark.parametrize(
    ("event", "change", "fault"),
    [
        ("count", {"count": 3}, "the wrong number of prizes is down"),
        ("prize", {"at": [30, 39.22]}, "it is too near an edge"),
        ("prize", {"at": [18.78, 30]}, "it is in a zone"),
        ("prize", {"at": [30, 17.57]}, "it is too near a prize"),
        ("orders", {"reserves": ["Line 1"]}, "it cannot drop"),
        ("orders", {"reserves": []}, "it is the wrong turn"),
        ("line", {"event": "other"}, "a unit is missing"),
        ("line", {"unit": "Line 1"}, "it is already down"),
        ("line", {"models": block(16.08, 20)}, "it is out of its zone"),
        ("line", {"models": block(8.55, 2)}, "it overlaps a unit"),
        ("line", {"models": block(10, 20, 9)}, "it has the wrong number of models"),
        ("line", {"models": [*block(10, 20, 9), [10.5, 20]]}, "its models overlap"),
        ("line", {"models": block(10, 20, 5) + block(10, 30, 5)}, "it is not one chain"),
        ("line", {"models": [*block(10, 20, 9), [10, 28.4]]}, "a model lacks two neighbours"),
        ("rangers", {"models": block(31.08, 36, 5)}, "it is too near the enemy's zone"),
        ("move", {"models": block(49.01, 20)}, "it went too far"),
        ("move", {"models": block(39.55, 20)}, "it is too near the enemy"),
        ("move", {"unit": "Jumpers 1", "models": block(54, 2)}, "it has no move"),
        ("landing", {"models": block(20, 30)}, "it is too near the enemy"),
        ("landing", {"models": block(20, 38.2)}, "it is off the table"),
        ("turn 3", {"event": "other"}, "it did not reach turn 3"),
    ],
)
def test_the_referee_catches_a_spoilt_game(event, change, fault):
    game = legal_game()
    assert faults(game.values()) == []
    game[event] |= change
    assert fault in [found for found, _ in faults(game.values())]
