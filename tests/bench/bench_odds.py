"""Road odds: 200 moves at each entry, the mean and the entry split, all from one town.

Every contender starts from its table already built: ours loaded, theirs as matrices.
"""

import random
import subprocess
import sys
from pathlib import Path

import icepool
import numpy as np
import pydtmc
import scipy.sparse
import scipy.sparse.linalg as sparse
from timing import alternately, duration, verdict

import embattle as eb

MOVES = 200
TOWNS = 10_000
ENTRIES = ["Left", "Centre", "Right"]


def wired(local, own_bands):
    """Three roads from each town, and in one town in 50 one of them leads to an entry.

    Local roads go at most 10 towns up or down a line; the others go anywhere.
    """
    chance = random.Random(1)
    towns = {}
    for town in range(TOWNS):
        low, high = (max(town - 10, 0), min(town + 10, TOWNS - 1)) if local else (0, TOWNS - 1)
        ends = [f"T{chance.randint(low, high)}" for _ in range(3)]
        ends[0] = f"T{town + 1}"  # so that every town can be reached, and can reach an entry
        if town % 50 == 49:
            ends[2] = chance.choice(ENTRIES)
        if town == TOWNS - 1:
            ends[0] = "T9990" if local else "T0"
        a, b = (chance.randint(20, 45), chance.randint(55, 80)) if own_bands else (33, 66)
        bands = [f"1-{a}", f"{a + 1}-{b}", f"{b + 1}-100"]
        towns[f"T{town}"] = dict(zip(bands, ends, strict=True))
    return {"dice": "d100", "entries": ENTRIES, "towns": towns}


def tiered(tiers=10):
    """Each town has a road to a random town of the tier below, of its own and of the next.

    The first tier counts as its own tier below, and the entries lie beyond the last.
    """
    chance = random.Random(1)
    size = TOWNS // tiers

    def place_in(tier):
        if tier == tiers:
            return chance.choice(ENTRIES)
        return f"T{max(tier, 0) * size + chance.randrange(size)}"

    bands = {"1-33": -1, "34-66": 0, "67-100": 1}
    towns = {
        f"T{town}": {band: place_in(town // size + step) for band, step in bands.items()}
        for town in range(TOWNS)
    }
    return {"dice": "d100", "entries": ENTRIES, "towns": towns}


def weights_of(row):
    for band, to in row.items():
        low, high = map(int, band.split("-"))
        yield to, high - low + 1


def matrices(table):
    """Between towns, and from towns to entries; both transposed, as the peers want them."""
    index = {name: n for n, name in enumerate([*table["towns"], *table["entries"]])}
    cells = [
        (weight / 100, index[to], index[town])
        for town, row in table["towns"].items()
        for to, weight in weights_of(row)
    ]
    values, rows, columns = zip(*cells, strict=True)
    size = len(table["towns"])
    whole = scipy.sparse.csr_array((values, (rows, columns)), shape=(len(index), size))
    return whole[:size], whole[size:], index


def ours(roads, town):
    odds = roads.odds(town, turns=MOVES // roads.moves_per_turn)
    return [odds.mean_moves, *odds.entries.values(), odds.by_move[-1]]


def with_matrices(between, to_entries, start, solve):
    step = between.__matmul__ if scipy.sparse.issparse(between) else between.dot
    here, reached = start, []
    for _ in range(MOVES):
        reached.append(to_entries @ here)
        here = step(here)
    visits = solve(start)
    return [visits.sum(), *(to_entries @ visits), np.cumsum(reached, axis=0)[-1].sum()]


def with_numpy(whole, size, start):
    """The entries are states of the one matrix, so that a move is a single product."""
    rows = np.empty((MOVES + 1, len(whole)))
    rows[0] = start
    for move in range(MOVES):
        np.dot(whole, rows[move], out=rows[move + 1])
    visits = np.linalg.solve(np.eye(size) - whole[:size, :size], start[:size])
    return [visits.sum(), *(whole[size:, :size] @ visits), rows[1:, size:].sum(axis=1)[-1]]


def with_icepool(table, town):
    dice = {name: icepool.Die(dict(weights_of(row))) for name, row in table["towns"].items()}

    def move(place):
        return dice.get(place, place)

    here = icepool.Die([town])
    for _ in range(MOVES):
        here = here.map(move)
    ends = icepool.Die([town]).map(move, repeat="inf")
    mean = icepool.mean_time_to_absorb(move, town)
    reached = sum(here.probability(entry) for entry in table["entries"])
    return [float(x) for x in (mean, *map(ends.probability, table["entries"]), reached)]


def with_pydtmc(whole, size, start):
    chain = pydtmc.MarkovChain(whole.T)  # it keeps its answers, so each call needs a new one
    town = int(start.argmax())
    rows = chain.redistribute(MOVES, start, output_last=False)
    return [
        chain.mean_absorption_times()[town],
        *chain.absorption_probabilities()[:, town],
        rows[-1][size:].sum(),
    ]


def race(title, contenders, rivals, least):
    print(title)
    times, answers = alternately(contenders)
    for name, seconds in times.items():
        apart = np.max(np.abs(np.divide(answers[name], answers["embattle"]) - 1))
        ratio = seconds / times["embattle"]
        print(f"  {name:<16}{duration(seconds):>9}{ratio:>9.1f}x   differs by {apart:.0e}")
        assert apart < 1e-8, f"{name} gives {answers[name]}, and embattle {answers['embattle']}"
    best = min(rivals, key=times.get)
    return verdict(f"times as fast as {best}", times[best] / times["embattle"], least)


def printed_table():
    roads = eb.load("portville").roads("Union")
    table = roads.to_dict()
    between, to_entries, index = matrices(table)
    size = between.shape[0]
    whole = np.eye(len(index))
    whole[:, :size] = scipy.sparse.vstack([between, to_entries]).toarray()
    start = np.eye(len(index))[index["Twithtown"]]
    contenders = {
        "embattle": lambda: ours(roads, "Twithtown"),
        "NumPy": lambda: with_numpy(whole, size, start),
        "icepool": lambda: with_icepool(table, "Twithtown"),
        "PyDTMC": lambda: with_pydtmc(whole, size, start),
    }
    return race("The printed table", contenders, ["NumPy"], 3)


def large_table(title, table, least, with_lu=False):
    roads = eb.load_roads(table)
    between, to_entries, index = matrices(table)
    system = (scipy.sparse.eye_array(TOWNS) - between).tocsr()
    by_column = system.tocsc()
    start = np.zeros(TOWNS)
    start[index["T5000"]] = 1
    # From a guess of zeros, BiCGSTAB breaks down on a right-hand side with a single one in it.
    guess = np.random.default_rng(1).random(TOWNS) / TOWNS
    solvers = {
        "SciPy BiCGSTAB": lambda b: sparse.bicgstab(system, b, guess, rtol=1e-12)[0],
        "SciPy GMRES": lambda b: sparse.gmres(system, b, rtol=1e-12)[0],
    }
    if with_lu:  # unless the roads are local, LU takes many seconds
        solvers["SciPy LU"] = lambda b: sparse.splu(by_column).solve(b)
        solvers["SciPy LU, as is"] = lambda b: sparse.splu(by_column, permc_spec="NATURAL").solve(b)
    contenders = {"embattle": lambda: ours(roads, "T5000")} | {
        name: lambda solve=solve: with_matrices(between, to_entries, start, solve)
        for name, solve in solvers.items()
    }
    holds = race(f"10,000 towns, {title}", contenders, solvers, least)
    return (
        verdict("peak MB of a process that loads and solves it", peak_memory(table), most=200)
        and holds
    )


def peak_memory(table):
    program = (
        "import json, sys, embattle as eb\n"
        "eb.load_roads(json.load(sys.stdin)).odds('T5000', turns=100)\n"
        "print(open('/proc/self/status').read().partition('VmHWM:')[2].split()[0])"
    )
    if not Path("/proc/self/status").exists():
        return float("nan")
    document = eb._io.json_text.to_json(table)
    return int(subprocess.check_output([sys.executable, "-c", program], input=document)) / 1000


def main():
    return all(
        [
            printed_table(),
            large_table("wired locally", wired(True, False), 2, with_lu=True),
            large_table("wired at random", wired(False, False), 2),
            large_table("wired at random, each with its own bands", wired(False, True), 2),
            large_table("in ten tiers", tiered(), least=None),
        ]
    )
