"""Studies of whole set-ups, called from Python with every figure taken."""

import copy
import itertools
import subprocess
from pathlib import Path

import plain_hammer
import plain_script
from timing import alternately, duration, verdict

import embattle as eb

CROSSROADS = eb.load("crossroads")
ROOT = Path(__file__).parents[2]


def study(scenario, runs, bot="random", threads=1):
    def run():
        result = eb.simulate(scenario, runs=runs, seed=1, bot=bot, threads=threads, progress=False)
        assert result.unfinished == 0

    return run, runs


def each(title, contenders):
    """Takes each contender with how many things one call of it does, and gives the time for one."""
    print(title)
    times, _ = alternately({name: call for name, (call, _) in contenders.items()})
    times = {name: times[name] / count for name, (_, count) in contenders.items()}
    for name, seconds in times.items():
        print(f"  {name:<24}{duration(seconds):>9}{1 / seconds:>12,.0f} a second")
    return times


def tenfold():
    """Ten copies of the table and its terrain, five by two, and ten times each army."""
    tree = CROSSROADS.to_dict()
    tree["table"] = {"width": 5 * 72, "depth": 2 * 48}
    features, tree["terrain"] = tree["terrain"], []
    for across, up, feature in itertools.product(range(5), range(2), features):
        moved = copy.deepcopy(feature)
        for numbers in moved.get("polygon") or [moved.get("rect") or moved["circle"]]:
            for index in range(len(numbers) // 2 * 2):
                numbers[index] += 48 * up if index % 2 else 72 * across
        tree["terrain"].append(moved)
    for side in tree["sides"]:
        for unit in side["units"][1:]:
            unit["count"] = 10 * unit.get("count", 1)
        side["units"].append({"name": "Guards", "type": side["units"][0]["type"], "count": 9})
    return eb.load(tree)


def set_ups():
    times = each(
        "Setting up crossroads",
        {
            "Python and Shapely": (lambda: [plain_script.set_up() for _ in range(100)], 100),
            "random": study(CROSSROADS, 16384),
            "random, two threads": study(CROSSROADS, 16384, threads=2),
            "planner": study(CROSSROADS, 400, "planner"),
            "random, ten times as big": study(tenfold(), 1000),
        },
    )
    script, one = times["Python and Shapely"], times["random"]
    return all(
        [
            verdict("random over the script", script / one, 45),
            verdict("two threads over one", one / times["random, two threads"], 1.6),
            verdict("planner over the script", script / times["planner"], 1),
            verdict("cost of ten times the size", times["random, ten times as big"] / one, most=15),
        ]
    )


def squads():
    hammer = eb.load(ROOT / "docs/examples/hammer.toml")
    times = each(
        "Setting up hammer.toml",
        {
            "Python and Shapely": (lambda: [plain_hammer.set_up() for _ in range(100)], 100),
            "random": study(hammer, 4096),
            "planner": study(hammer, 1000, "planner"),
        },
    )
    script = times["Python and Shapely"]
    return all(
        [
            verdict("random over the script", script / times["random"], 50),
            verdict("planner over the script", script / times["planner"], 3),
        ]
    )


def checks():
    placed = plain_script.set_up()[0][:12]
    points = [(2 + i % 997 * 0.068, 1 + i % 211 * 0.104) for i in range(2000)]
    command = [
        ROOT / "build/dev/tests/time_checks",
        ROOT / "bindings/python/embattle/scenarios/crossroads.json",
    ]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as program:

        def from_c():
            print(500_000, file=program.stdin, flush=True)
            assert 300_000 < int(program.stdout.readline()) < 500_000

        times = each(
            "Checking one placement, with 12 bases down",
            {
                "Python and Shapely": (
                    lambda: [plain_script.fits(x, y, "battalion", placed) for x, y in points],
                    len(points),
                ),
                "emb_placement_check": (from_c, 500_000),
            },
        )
    return verdict(
        "C over the script", times["Python and Shapely"] / times["emb_placement_check"], 50
    )


def main():
    return all([set_ups(), squads(), checks()])
