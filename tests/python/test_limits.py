"""Work at each stated limit is done, and past it is refused, under caps on memory and time."""

import json
import re
import subprocess
import sys

import pytest

import embattle as eb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# The cap is on what the call adds, so it is set once the document has been read in.
CAPPED = """
import json, resource, sys
import embattle as eb
from embattle import _core

document = sys.stdin.buffer.read()
with open("/proc/self/statm") as sizes:
    held = int(sizes.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (held + int(sys.argv[2]) * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(sum(resource.getrusage(0)[:2])) + 10,) * 2)
try:
    exec(sys.argv[1])
except eb.InputError as error:
    print(error)
"""
SCENARIO, ROADS, SAVE = (
    f"_core.{call}(document)" for call in ("Scenario", "Roads", "Game.restore")
)


def refusal(call, document, mebibytes=16):
    """The message, with no commas in its numbers; or "" if the call worked."""
    text = document if isinstance(document, str) else json.dumps(document)
    command = [sys.executable, "-c", CAPPED, call, str(mebibytes)]
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return re.sub(r"(?<=\d),(?=\d)", "", result.stdout.strip())


def scenario(count=1, name="Foot", reserves=None, width=1000, **more):
    units = [{"name": name, "type": "company", "count": count}]
    sides = [{"name": side, "units": units, "reserves": reserves or {}} for side in "AB"]
    return {"table": {"width": width, "depth": 1000}, "sides": sides, **more}


def nested(depth):
    return json.dumps(scenario(meta=None)).replace("null", "[" * (depth - 1) + "]" * (depth - 1))


def padded(size):
    return json.dumps(scenario()).ljust(size)


def comb(corners, y=0):
    teeth = [[x / 2, y + 1 + x % 2] for x in range(corners - 2)]
    return {"kind": "woods", "polygon": [*teeth, [teeth[-1][0], y], [0, y]]}


def combs(corners):
    rest = corners - 19_500
    return scenario(terrain=[comb(size, 3 * n) for n, size in enumerate([500] * 39 + [rest])])


def features(count):
    squares = [[n % 40 * 3, n // 40 * 3] for n in range(count)]
    return scenario(terrain=[{"kind": "woods", "rect": [x, y, x + 2, y + 2]} for x, y in squares])


def table(towns=1, entries=1, dice="d6"):
    rows = {f"t{n}": {"1": "e0", "2+": f"t{(n + 1) % towns}"} for n in range(towns)}
    return {"dice": dice, "entries": [f"e{n}" for n in range(entries)], "towns": rows}


def row(bands):
    return table(dice=f"d{bands}") | {"towns": {"t": {str(n + 1): "e0" for n in range(bands)}}}


def save(actions):
    game = eb.Game(eb.load("crossroads"), seed=1)
    game.autoplay()
    tree = json.loads(game.save())
    fire = {"do": "fire", "side": "Crown", "unit": "Life Guard"}
    return tree | {"log": tree["log"] + [fire] * (actions - len(tree["log"]))}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "make", "limit", "mebibytes"),
    [
        pytest.param(SCENARIO, nested, 64, 16, id="depth"),
        pytest.param(SCENARIO, padded, 32 * 2**20, 128, id="bytes"),
        pytest.param(SCENARIO, scenario, 2000, 16, id="units"),
        pytest.param(SCENARIO, lambda size: scenario(name="x" * size), 200, 16, id="name"),
        pytest.param(SCENARIO, lambda width: scenario(width=width), 1000, 16, id="width"),
        pytest.param(SCENARIO, features, 1000, 16, id="features"),
        pytest.param(SCENARIO, lambda size: scenario(terrain=[comb(size)]), 1000, 16, id="region"),
        pytest.param(SCENARIO, combs, 20_000, 32, id="corners"),
        pytest.param(ROADS, table, 100_000, 128, id="towns"),
        pytest.param(ROADS, lambda count: table(entries=count), 100, 16, id="entries"),
        pytest.param(ROADS, row, 1000, 16, id="bands"),
        pytest.param(ROADS, lambda faces: table(dice=f"d{faces}"), 1_000_000, 64, id="faces"),
        pytest.param(SAVE, save, 200_000, 320, id="actions"),
    ],
)
def test_the_limit_is_just_where_the_manual_says(call, make, limit, mebibytes, root):
    figure = "32 MiB" if make is padded else f"{limit:,}"
    assert figure in (root / "docs/limits.md").read_text(encoding="utf-8")
    assert refusal(call, make(limit), mebibytes) == ""
    assert figure.replace(",", "") in refusal(call, make(limit + 1), mebibytes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "make", "words"),
    [
        pytest.param(SCENARIO, lambda: "[" * 10**7, "nested", id="depth"),
        pytest.param(SCENARIO, lambda: padded(2**26), "32 MiB", id="bytes"),
        pytest.param(SCENARIO, lambda: scenario(meta=[0] * 5 * 10**6), "3000000", id="values"),
        pytest.param(SCENARIO, lambda: scenario(count=10**9), "2000", id="units"),
        pytest.param(ROADS, lambda: table(dice="1000d1000"), "dice", id="outcomes"),
        pytest.param(ROADS, lambda: table(dice="9" * 30 + "d6"), "dice", id="count"),
        pytest.param(SAVE, lambda: {"log": [0] * 7 * 10**6}, "6000000", id="save"),
    ],
)
def test_far_past_a_limit_no_memory_is_spent(call, make, words):
    assert words in refusal(call, make(), mebibytes=24)


@pytest.mark.slow
def test_odds_that_are_too_much_work_are_refused_before_they_are_begun():
    odds = "eb.load(json.loads(document)).odds('A', turns={})"
    few = scenario(4, reserves={"on_table": 0, "arrival": "pool"})
    assert refusal(odds.format(10_000), few, 64) == ""
    assert "10000" in refusal(odds.format(10_001), few)
    many = scenario(2000, reserves={"on_table": 0, "arrival": "pool"})
    assert "too much work" in refusal(odds.format(10_000), many, 32)
    wandering = scenario(2000, reserves={"on_table": 0, "arrival": "roads", "roads": table(2000)})
    assert "5000000" in refusal(odds.format(1), wandering, 32)


@pytest.mark.slow
def test_a_full_game_takes_no_more_but_still_saves_and_undoes(tmp_path):
    path = tmp_path / "long.json"
    path.write_text(json.dumps(save(200_000)) + " " * 2**25)  # longer than any other file may be
    game = eb.Game.restore(path)
    before = game.save()
    with pytest.raises(eb.InputError, match="200,000"):
        game.fire("Crown", "Life Guard")
    assert game.save() == before
    game.undo(eb.UMPIRE)
    game.fire("Crown", "Life Guard")
    assert game.save() == before
