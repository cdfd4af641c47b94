"""What ten times the job costs, in time and in memory. The peer is the same call at usual size."""

import ctypes
import json
from pathlib import Path

from bench_studies import CROSSROADS, tenfold
from timing import alternately, duration, verdict

import embattle as eb
from embattle import _core

MOST = 15


def peak_bytes(call):
    """What one call adds to the memory that the process holds, at its most. Linux with glibc."""

    def status(key):
        return 1024 * int(Path("/proc/self/status").read_text().partition(key)[2].split()[0])

    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before = status("VmRSS:")
    call()
    return status("VmHWM:") - before


def played(scenario):
    game = eb.Game(scenario, seed=1)
    game.autoplay(bot="random")
    return game


def with_units(scenario):
    document, game = json.dumps(scenario.to_dict()).encode(), played(scenario)
    return {
        "load a scenario": lambda: _core.Scenario(document),
        "play its set-up": lambda: played(scenario),
        "view it": lambda: game.view("Crown"),
        "draw its map": lambda: game.svg("Crown"),
    }


def with_actions(count):
    game = played(CROSSROADS)
    at = game.view("Crown")["units"][0]["at"]
    for _ in range(count):
        game.move("Crown", "Life Guard", to=at)
    save, seen = game.save(), len(game.events("Crown"))

    def act():
        game.fire("Crown", "Life Guard")
        game.undo("Crown")

    return {
        "save a game": game.save,
        "restore it": lambda: eb.Game.restore(save),
        "act and undo": act,
        "poll for events": lambda: game.events("Crown", skip=seen),
    }


def with_towns(count):
    rows = {
        f"T{n}": {"1-3": f"T{(n + 1) % count}", "4-5": f"T{max(n - 3, 0)}", "6": "Gate"}
        for n in range(count)
    }
    document = json.dumps({"entries": ["Gate"], "towns": rows}).encode()
    roads = eb.load_roads(json.loads(document))
    return {"load roads": lambda: _core.Roads(document), "their odds": lambda: roads.odds("T0")}


def compared(title, usual, large):
    print(title)
    holds = True
    for name in usual:
        times, _ = alternately({"usual": usual[name], "large": large[name]}, rounds=5)
        peaks = " to ".join(f"{peak_bytes(call) / 1e6:.2f}" for call in (usual[name], large[name]))
        label = f"{name}, {duration(times['usual'])} to {duration(times['large'])}, {peaks} MB"
        holds &= verdict(label, times["large"] / times["usual"], most=MOST)
    return holds


def main():
    return all(
        [
            compared(
                "Ten times the units and ground", with_units(CROSSROADS), with_units(tenfold())
            ),
            compared("From 2,000 actions to 20,000", with_actions(2000), with_actions(20_000)),
            compared("From 1,000 towns to 10,000", with_towns(1000), with_towns(10_000)),
        ]
    )
