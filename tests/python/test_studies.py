import csv
import io
import json
import math
import signal
import statistics
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
import shapely

import embattle as eb
from view_shapes import shape_of

CROSSROADS = eb.load("crossroads")
FULL_DECK = CROSSROADS.replace({"deck": None, "sides.0.edge": "south"})
BANKED = CROSSROADS.replace({"deployment.unspent": "banked"})
RANDOM = {"seed": 1, "bot": "random"}


def test_studies_meet_the_card_answers():
    summary = eb.simulate(FULL_DECK, runs=100_000, **RANDOM).summary(confidence=0.9999)
    for key, known in [
        (("placed_first", "Crown"), 581 / 954),
        (("objective_value", "Crown"), 3 * 457 / 54),
        (("objective_value", "Rebels"), 2 * 457 / 54),
    ]:
        low, high = summary.loc[key, ["low", "high"]]
        assert known * 0.97 < low < known < high < known * 1.03


def figures_from_events(game, side):
    """Each figure worked out again, from the manual's definition."""
    events, view = game.events(eb.UMPIRE), game.view(eb.UMPIRE)
    units = [unit for unit in view["units"] if unit["status"] == "placed"]
    own = [unit for unit in units if unit["side"] == side]
    tree = game.scenario.to_dict()
    fixed = {
        (one["name"], unit["name"])
        for one in tree["sides"]
        for unit in one["units"]
        if "at" in unit
    }
    placings = []
    for event in (event for event in events if event["event"] == "place"):
        held = [
            unit
            for unit in units
            if unit["side"] == event["side"] and unit["group"] == event.get("group")
        ]
        placings += [(event["side"], event.get("unit"))] * (len(held) if "blind" in event else 1)
    chosen = [index for index, placing in enumerate(placings) if placing not in fixed]
    enemies = len(units) - len(own)
    seen = [
        sum(who != side for who, _ in placings[:index]) / enemies
        for index in chosen
        if placings[index][0] == side and enemies
    ]
    cards = [e["value"] for e in events if e.get("purpose") == "placement" and e["side"] == side]
    blinds = {blind["name"]: blind for blind in view["blinds"] if blind["side"] == side}
    bases = [shape_of(blinds.get(unit.get("blind"), unit)) for unit in own]
    to_take = [
        shapely.Point(one["at"]) for one in view["objectives"] if one["defender"] != side and bases
    ]
    sight = [unit["sees_commander"] for unit in own if unit["sees_commander"] is not None]
    later = game.clone()
    later.autoplay(bot="random", turns=60)
    ready = [e["ready"] for e in later.events(side) if e["event"] == "arrive" and e["side"] == side]

    def mean(values):
        return statistics.mean(values) if values else math.nan

    return {
        "placed_last": int(bool(chosen) and placings[chosen[-1]][0] == side),
        "rounds": len(cards),
        "budget_unspent": sum(cards)
        - sum(unit["cost"] for unit in own if cards and not unit["static"]),
        "enemy_seen": mean(seen),
        "objective_value": sum(
            one["value"] for one in view["objectives"] if one["defender"] == side
        ),
        "command_sight": mean(sight),
        "objective_distance": mean(
            [min(base.distance(point) for base in bases) for point in to_take]
        ),
        "first_ready_turn": min(ready, default=math.nan),
        "last_ready_turn": max(ready, default=math.nan),
    }


@pytest.mark.parametrize(
    "scenario", [*map(eb.load, eb.examples()), BANKED], ids=[*eb.examples(), "banked"]
)
def test_each_figure_is_what_the_reopened_game_shows(scenario):
    study = eb.simulate(
        scenario, runs=12, seed=3, bot=dict(zip(scenario.sides, ["random", "planner"], strict=True))
    )
    for row in study.to_frame().to_dict("records"):
        game = study.game(row["run"])
        expected = figures_from_events(game, row["side"])
        assert {name: row[name] for name in expected} == pytest.approx(
            expected, abs=0.005, nan_ok=True
        )
        first = next(
            (e for e in game.events(eb.UMPIRE) if e["event"] == "round" or e.get("winner")), None
        )
        leader = scenario.sides[0] if first is None else first.get("winner") or first["order"][0]
        assert row["placed_first"] == (row["side"] == leader)


def assert_same(study, other):
    pd.testing.assert_frame_equal(study.to_frame(), other.to_frame(), check_exact=True)
    pd.testing.assert_frame_equal(study.summary(), other.summary(), check_exact=True)


def test_results_are_the_same_however_the_work_is_shared():
    alone = eb.simulate(CROSSROADS, runs=9000, threads=1, **RANDOM)
    with ThreadPoolExecutor(3) as pool:
        for options in ({"threads": 2}, {"threads": 7}, {"executor": pool}):
            other = eb.simulate(CROSSROADS, runs=9000, **RANDOM, **options)
            assert_same(alone, other)
            assert np.array_equal(alone._heat, other._heat)
    shorter = eb.simulate(CROSSROADS, runs=50, **RANDOM).to_frame()
    pd.testing.assert_frame_equal(shorter, alone.to_frame()[:100])


@pytest.mark.slow
def test_a_sweep_on_a_dask_cluster_gives_the_same_results():
    from distributed import Client, LocalCluster

    grid = {"deployment.unspent": ["lost", "banked"], "deck.values.K": [13, 14]}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        spread = eb.sweep(CROSSROADS, grid, runs=5000, executor=client.get_executor(), **RANDOM)
    assert_same(spread, eb.sweep(CROSSROADS, grid, runs=5000, **RANDOM))


def test_intervals_are_those_of_the_rows_and_differences_are_paired():
    comparison = eb.compare({"printed": CROSSROADS, "banked": BANKED}, runs=6000, **RANDOM)
    frame = (
        comparison.to_frame()
        .query("side == 'Crown'")
        .pivot(index="run", columns="variant", values="rounds")
    )
    row = comparison.summary().loc["rounds", "Crown", "banked"]
    for values, names in [
        (frame["banked"], ["low", "mean", "high"]),
        (frame["banked"] - frame["printed"], ["difference_low", "difference", "difference_high"]),
    ]:
        assert list(row[names]) == pytest.approx(
            values.mean() + values.sem() * 1.959964 * np.array([-1, 0, 1])
        )
    first = comparison.summary().loc["placed_first", "Crown", "banked"]
    assert first["difference_low"] == first["difference_high"] == 0  # the same luck


def test_a_sweep_tries_every_combination():
    grid = {"deployment.jokers": ["first", "second"], "sides.Crown.units.Foot.count": range(1, 4)}
    frame = eb.sweep(CROSSROADS, grid, runs=200, **RANDOM).to_frame().query("side == 'Crown'")
    rounds = frame.groupby(list(grid))["rounds"].mean()
    assert len(rounds) == 6
    assert rounds["second"].is_monotonic_increasing


def test_a_sweep_numbers_the_values_that_have_no_short_name(tmp_path):
    armies = []
    for name in "AB":
        (tmp_path / "army.csv").write_text(f"name,type\n{name},troop\n")
        armies.append(eb.load_army(tmp_path / "army.csv"))
    tables = [eb.Roads.tiers(1, advance=advance, towns=2, dice="d6") for advance in (1 / 6, 5 / 6)]
    grid = {
        "sides.0.reserves.roads": tables,
        "sides.1.units": armies,
        "description": ["a" * 50, "b" * 50],
    }
    scenario = eb.load("portville").replace({"sides.0.groups": None})
    studies = eb.sweep(scenario, grid, runs=1, **RANDOM).studies
    assert list(studies) == [
        f"roads=#{a}, units=#{b}, description=#{c}" for a in "12" for b in "12" for c in "12"
    ]
    chosen = studies["roads=#2, units=#1, description=#2"].scenario
    assert (chosen.roads("Union"), chosen.description) == (tables[1], "b" * 50)


def test_a_faulty_variant_is_named():
    with pytest.raises(eb.InputError, match=r"no card could ever pay.*in the variant cost=30"):
        eb.sweep(CROSSROADS, {"unit_types.troop.cost": [3, 30]}, runs=1, **RANDOM)
    with pytest.raises(eb.InputError, match=r"variants\.banked: .*replace"):
        eb.compare({"printed": CROSSROADS, "banked": {"deployment.unspent": "banked"}}, **RANDOM)


@pytest.mark.parametrize("names", [("Rebels", "Crown"), ("Rebels", "King"), ("Mob", "Crown")])
def test_a_side_is_never_compared_with_its_enemy(names):
    crossed = CROSSROADS.replace({"sides.0.name": names[0], "sides.1.name": names[1]})
    with pytest.raises(eb.InputError, match="the variant crossed has its sides in another order"):
        eb.compare({"printed": CROSSROADS, "crossed": crossed}, runs=1, **RANDOM)


def test_an_error_in_measure_says_which_game_it_was():
    with pytest.raises(ZeroDivisionError) as caught:
        eb.simulate(CROSSROADS, runs=9, measure=lambda game: {"x": 1 / (game.run - 6)}, **RANDOM)
    assert "seed=1, run=6" in caught.value.__notes__[0]


def test_runs_that_cannot_finish_are_counted_and_shown():
    flooded = [{"kind": "water", "rect": [0, 0, 72, 24]}]
    study = eb.simulate(
        CROSSROADS.replace({"terrain": flooded}), runs=4, **RANDOM, measure=lambda game: {"one": 1}
    )
    assert (study.runs, study.unfinished) == (4, 4)
    assert list(study.to_frame()["outcome"]) == ["no_room"] * 8
    assert set(study.summary()["unfinished"]) == {4}
    assert "4 no_room" in repr(study)
    assert study.game(0).view(eb.UMPIRE)["phase"] == "setup"

    endless = {
        "sides.0.reserves.roads": eb.Roads.tiers(5, advance=0.01).to_dict(),
        "sides.0.groups": None,
        "sides.0.reserves.on_table": 0,
    }
    assert (
        eb.simulate(eb.load("portville").replace(endless), runs=3, **RANDOM).outcomes[
            "reserves_out"
        ]
        == 3
    )


def test_measure_adds_columns_from_the_finished_game():
    def measure(game):
        view = game.view(eb.UMPIRE)
        placed = [unit["side"] for unit in view["units"] if unit["status"] == "placed"]
        return {
            "turn": view["turn"],
            "units": {side: placed.count(side) for side in game.scenario.sides},
        }

    study = eb.simulate(eb.load("bocage"), runs=5, seed=1, turns=2, measure=measure)
    assert study.to_frame()[["turn", "units"]].to_numpy().tolist() == [[2, 12], [2, 16]] * 5
    assert study.summary().loc[("units", "British"), "mean"] == 16


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"runs": 0}, "runs"),
        ({"bot": "plannr"}, 'did you mean "planner"'),
        ({"bot": {"Crown": "random"}}, "for both"),
        ({"measure": lambda game: 3}, "dict of numbers"),
        ({"measure": lambda game: {"rounds": 3}}, "cannot be the name"),
        ({"measure": lambda game: {"x": "many"}}, "expected a number"),
        ({"measure": lambda game: {"x": math.inf}}, "expected a number, or None"),
        ({"measure": lambda game: {"x": {"Crown": -math.inf}}}, "expected a number, or None"),
        ({"measure": lambda game: {"x": 10**400}}, "expected a number, or None"),
        ({"measure": lambda game: {"Crown": {"x": 1}}}, "measure: in the column 'Crown', unknown"),
        ({"measure": lambda game: {"x": {0: 1}}}, "measure: in the column 'x', unknown side"),
    ],
)
def test_a_faulty_study_is_refused(options, message):
    with pytest.raises(eb.InputError, match=message):
        eb.simulate(CROSSROADS, **{"runs": 2} | options)


def test_a_summary_alone_needs_constant_memory():
    def peak(runs):
        tracemalloc.start()
        study = eb.simulate(CROSSROADS, runs=runs, summary_only=True, **RANDOM)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        with pytest.raises(eb.InputError, match="only its summary"):
            study.to_frame()
        return most

    assert peak(120_000) < 1.2 * peak(12_000)


@pytest.mark.slow
def test_long_work_shows_progress_and_stops_on_ctrl_c():
    program = "import embattle as eb; eb.simulate(eb.load('crossroads'), runs=10**9, progress=True)"
    with subprocess.Popen(
        [sys.executable, "-c", program],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            assert b"of 1,000,000,000 runs" in child.stderr.read(70)
            time.sleep(0.5)
            child.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in child.communicate(timeout=30)[1]
        finally:
            child.kill()


def test_the_heat_map_counts_each_unit_where_it_stood():
    study = eb.simulate(FULL_DECK, runs=5, **RANDOM)
    at = [unit["at"] for run in range(5) for unit in study.game(run).view("Crown")["units"][:13]]
    expected = np.histogram2d(*np.transpose(at)[::-1], bins=(48, 72), range=((0, 48), (0, 72)))[0]
    units, objectives = study.heat_map().axes
    assert np.array_equal(units.images[0].get_array()[..., 3] > 0, expected > 0)
    assert not objectives.images[0].get_array()[25:, :, 3].any()


def test_plots_show_the_figures_asked_for():
    comparison = eb.compare({"printed": CROSSROADS, "banked": BANKED}, runs=300, **RANDOM)
    [ax] = comparison.studies["printed"].plot("rounds").axes
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(2)
    assert "budget_unspent" in [ax.get_title("left") for ax in comparison.plot().axes]
    with pytest.raises(eb.InputError, match='did you mean "rounds"'):
        comparison.plot("round")


def test_the_command_compares_variants_and_writes_csv_and_json(command):
    arguments = ["simulate", "crossroads", "--runs", 40, "--seed", 1, "--bot", "random"]
    change = ["--set", "deployment.unspent=banked; sides.1.name==Rebels"]
    assert "unspent=banked" in command(*arguments, *change).stdout
    rows = list(csv.DictReader(io.StringIO(command(*arguments, *change, "--csv", "-").stdout)))
    expected = eb.simulate(BANKED, runs=40, **RANDOM).to_frame()["rounds"]
    assert [float(row["rounds"]) for row in rows[80:]] == list(expected)
    assert rows[-1]["side"] == "'=Rebels"
    report = json.loads(command(*arguments, "--json").stdout)
    assert report["outcomes"]["as written"]["finished"] == 40
    assert report["summary"][-1]["mean"] is None
    assert "KEY=VALUE" in command(*arguments, "--set", "banked", status=2).stderr


def test_the_command_removes_a_key_and_keeps_a_quoted_semicolon(command):
    change = """terrain= ; sides.0.name = "King's; \\"Own\\"" ; sides.1.name=Monmouth's;"""
    text = command("simulate", "crossroads", "--runs", 1, "--seed", 1, "--set", change, "--json")
    row = json.loads(text.stdout)["summary"][1]
    assert (row["terrain"], row["side"], row["sides.1.name"]) == (
        None,
        'King\'s; "Own"',
        "Monmouth's",
    )


@pytest.mark.parametrize("output", ["mine.json", "./mine.json", "nowhere/runs.csv", "."])
def test_the_command_refuses_a_bad_place_for_its_rows_before_it_starts(command, tmp_path, output):
    document = json.dumps(CROSSROADS.to_dict())
    (tmp_path / "mine.json").write_text(document)
    arguments = ["--runs", 10**9, "--seed", 1, "--csv", output]
    assert "writ" in command("simulate", "mine.json", *arguments, status=1, timeout=60).stderr
    assert (tmp_path / "mine.json").read_text() == document


def test_options_that_would_be_ignored_are_refused():
    with pytest.raises(eb.InputError, match="as the set-up ends"):
        eb.simulate(CROSSROADS, runs=2, figures="exposed", turns=3)
    with pytest.raises(eb.InputError, match="expected a Scenario"):
        eb.simulate(eb.Variant(CROSSROADS, bot="random"), runs=2)
    with pytest.raises(eb.InputError, match="only adds columns"):
        eb.balance(CROSSROADS, {"deck.values.K": [13]}, figures="exposed")
    with pytest.raises(eb.InputError, match=r'figures=\["exposed"\]'):
        eb.simulate(CROSSROADS, runs=2).plot("exposed")


def test_a_change_that_rests_on_few_pairs_says_how_few():
    def measure(game):
        is_first = game.scenario == CROSSROADS
        return {"x": game.run if (game.run < 11 if is_first else game.run >= 8) else None}

    variants = {"a": CROSSROADS, "b": CROSSROADS.replace({"deck.values.K": 13})}
    comparison = eb.compare(variants, runs=20, measure=measure, **RANDOM)
    assert "(3 paired)" in str(comparison)
    assert (str(comparison).count("paired"), comparison.seed) == (1, 1)


def test_the_heat_map_has_the_objectives_that_each_side_laid():
    heat = eb.simulate(eb.load("pillage"), runs=5, **RANDOM)._heat
    assert heat[:, :, 1].sum() == 5 * 7
