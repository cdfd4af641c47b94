"""Seeds each fuzz target from our own examples, and runs it: `./dev fuzz`."""

import json
import re
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import embattle as eb
import generated
import generated_armies
import generated_changes
import generated_steps

ROOT = Path(__file__).parents[2]
EVERY_STEP = ROOT / "tests/every_step.json"
BUILD = ROOT / "build/fuzz"

# What no bot does, for a battle of EVERY_STEP.
WITH_PIECES_AND_MODELS = [
    {"do": "spot", "piece": "pit 1"},
    {"do": "remove", "side": "Red", "piece": "fence 1"},
    {"do": "move", "side": "Red", "unit": "Paras", "models": [[20, 20], [22, 21]]},
    {"do": "remove", "side": "Red", "unit": "Paras", "models": [1]},
    {"do": "move", "side": "Blue", "player": "Bob", "unit": "Cart", "to": [24, 28]},
    {"do": "place", "side": "Blue", "unit": "Foot", "models": [[23, 31], [25, 31]]},
]


def seeds():
    # The same, in the same order, as action.cpp begins with.
    begun = [*map(eb.load, ["bocage", "crossroads", "portville", "skirmish", EVERY_STEP])]
    stepped = [*map(generated.load, [*generated_steps.seeds(30), *generated_armies.seeds(20)])]
    written = map(eb.load, sorted(ROOT.glob("tests/python/scenarios/every_*.toml")))
    scenarios = [*begun, *written, *map(generated.load, range(30)), *stepped]
    tables = [one.roads(side) for one in scenarios for side in one.sides if one.roads(side)]
    scripts = []
    for number, scenario in enumerate(begun):
        game, taken = generated.played(scenario, seed=7)
        battle = eb.Game(scenario, seed=7)
        battle.autoplay(bot="random", turns=1)
        later = []
        for action in generated_changes.actions(battle, 1):
            battle.apply(eb.UMPIRE, action)
            later.append(action)
        for kind, actions in enumerate([taken, generated.by_hand(game, taken), later]):
            lines = [chr(ord("a") + 3 * number + kind), *map(json.dumps, actions), "undo", "undo0"]
            scripts.append("\n".join(lines) + "\n")
    scripts.append("\n".join([scripts[-1][0], *map(json.dumps, WITH_PIECES_AND_MODELS), "undo\n"]))
    return {
        "scenario": [re.sub(r"}, ", "},\n", json.dumps(one.to_dict())) for one in scenarios],
        "roads": [re.sub(r"}, ", "},\n", json.dumps(table.to_dict())) for table in tables],
        "action": scripts,
        "save": [
            generated.played(one, seed=1, turns=2)[0].save()
            for one in scenarios[:19] + stepped[:12]
        ]
        + [generated_changes.played(one, seed=1, turns=2)[0].save() for one in begun + stepped[-4:]]
        + [path.read_text(encoding="utf-8") for path in ROOT.glob("tests/saves/*.save.json")],
    }


def dictionary():
    schemas = "".join(path.read_text() for path in ROOT.glob("docs/schemas/*.json"))
    words = set(re.findall(r'"(\w+)"', schemas))
    words |= {"d%", "d66", "2d6+1", "d1000000", "20d6", "auto", "67-00", "5+", "1 or 2", "32mm"}
    words |= {"all but 1", "1/3", "25%", "unit or group", "each", "half", "not unit", "d3+1"}
    words |= {"pit 1", "fence 1", "cache 2"}
    words |= {*generated_steps.PLACES, *generated_steps.THINGS}
    return "".join(f'"\\"{word}\\""\n' for word in sorted(words))


def fuzz(reader, texts, seconds):
    corpus = BUILD / "corpus" / reader
    corpus.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        (corpus / f"seed-{number}").write_text(text, encoding="utf-8")
    options = {
        "max_total_time": seconds,
        "timeout": 60,
        "rss_limit_mb": 2048,
        "max_len": 16384,
        "len_control": 0,
        "dict": BUILD / "words.dict",
        "artifact_prefix": f"{BUILD}/{reader}-",
    }
    command = [BUILD / f"tests/fuzz/fuzz_{reader}", *(f"-{k}={v}" for k, v in options.items())]
    with (BUILD / f"{reader}.log").open("w+", errors="replace") as log:
        status = subprocess.run([*command, corpus], stderr=log).returncode
        log.seek(0)
        lines = log.read().splitlines()
    if status == 0:
        print(f"{reader}: nothing found. {lines[-1]}", flush=True)
    else:
        print(
            *lines[-40:], "Mend it, and keep that input in tests/fuzz/kept.", sep="\n", flush=True
        )
    return status


if __name__ == "__main__":
    warnings.simplefilter("ignore", eb.ScenarioWarning)  # the generated seeds are odd on purpose
    seconds, jobs = map(int, sys.argv[1:3])
    (BUILD / "words.dict").write_text(dictionary())
    with ThreadPoolExecutor(jobs) as pool:
        sys.exit(any(list(pool.map(lambda item: fuzz(*item, seconds), seeds().items()))))
