import itertools
import json
import tomllib

import numpy as np
import pytest

import embattle as eb

PRINTED = eb.load("portville").roads("Union")


def widths(roads):
    return {
        (town, index, to): int(band.split("-")[-1]) - int(band.split("-")[0]) + 1
        for town, row in roads.to_dict()["towns"].items()
        for index, (band, to) in enumerate(row.items())
    }


def two_towns(faces, near, far):
    def row(cuts, ends):
        edges = [0, *cuts, faces]
        return {f"{a + 1}-{b}": to for a, b, to in zip(edges, edges[1:], ends, strict=False)}

    rows = {"Far": row(far, ["Far", "Near"]), "Near": row(near, ["Far", "X", "Y"])}
    return eb.load_roads({"dice": f"d{faces}", "entries": ["X", "Y"], "towns": rows})


def test_a_chance_by_a_turn_is_met_from_every_start_on_the_same_roads_and_dice():
    tuning = PRINTED.tune(chance=0.9, turn=4)
    assert tuning.met
    assert set(tuning.odds) == {"Twithtown", "Biddlevilia", "Groggbogg"}
    for town in tuning.odds:
        assert tuning.roads.odds(town).by_turn[3] == pytest.approx(0.9, abs=0.005)
    before, after = widths(PRINTED), widths(tuning.roads)
    assert (before.keys(), tuning.roads.dice) == (after.keys(), "d100")
    assert tuning.moved == pytest.approx(
        sum(abs(after[road] - before[road]) for road in before) / 200
    )


@pytest.mark.parametrize("mean", [2.5, 4, 12, 500])
def test_a_mean_and_shares_are_met_together(mean):
    shares = {"Portville": 0.45, "Middleton": 0.3, "Starboarton": 0.25}
    odds = PRINTED.tune(mean_moves=mean, entries=shares, within=0.02).odds.values()
    assert [one.mean_moves for one in odds] == pytest.approx([mean] * 3, rel=0.0203)
    assert {
        entry: np.mean([one.entries[entry] for one in odds]) for entry in shares
    } == pytest.approx(shares, abs=0.02)


@pytest.mark.parametrize(("faces", "chance"), [(10, 0.9), (10, 0.3), (20, 0.75), (20, 0.97)])
def test_no_table_that_meets_the_target_is_changed_less(faces, chance):
    roads = two_towns(faces, (faces // 3, faces // 2), (faces // 2,))
    before = widths(roads)
    changes = []
    for near in itertools.combinations(range(1, faces), 2):
        for far in range(1, faces):
            other = two_towns(faces, near, (far,))
            if abs(other.odds("Far").by_turn[1] - chance) <= 0.02:
                changes.append(
                    sum(abs(width - before[road]) for road, width in widths(other).items())
                )
    assert roads.tune(chance=chance, turn=2, within=0.02).moved == pytest.approx(
        min(changes) / 2 / faces
    )


@pytest.mark.parametrize("chance", [0.2, 0.5, 0.9])
def test_the_search_on_large_dice_finds_the_least_change_too(chance):
    far, back = np.meshgrid(np.arange(1, 1000), np.arange(1, 999), indexing="ij")
    stay, onward, home = far / 1000, 1 - far / 1000, back / 1000
    by_four_moves = onward * (1 - home) * (1 + stay + stay**2 + onward * home)
    change = np.abs(far - 600) + np.abs(back - 400)
    least = change[np.abs(by_four_moves - chance) <= 0.005].min()
    assert two_towns(1000, (400, 700), (600,)).tune(chance=chance, turn=2).moved == pytest.approx(
        least / 1000
    )


def test_a_table_that_already_meets_the_target_is_left_alone():
    tuning = PRINTED.tune(chance=0.79, turn=4)
    assert (tuning.roads, tuning.moved) == (PRINTED, 0)


@pytest.mark.parametrize("dice", ["2d6", "d66"])
def test_dice_with_uneven_or_missing_totals_are_tuned(dice):
    low, high = {"2d6": ("2-7", "8-12"), "d66": ("11-36", "41-66")}[dice]
    roads = eb.load_roads({"dice": dice, "entries": ["X"], "towns": {"A": {low: "A", high: "X"}}})
    assert roads.tune(mean_moves=6).odds["A"].mean_moves == pytest.approx(6, rel=1e-12)


def test_a_target_out_of_reach_says_what_is_reachable():
    with pytest.raises(eb.OutOfReach, match=r"to 97\.0% by turn 1") as caught:
        PRINTED.tune(chance=0.99, turn=1)
    assert caught.value.nearest.reachable["chance"] == pytest.approx([0.01 * 0.02, 0.98 * 0.99])
    assert caught.value.nearest.odds["Twithtown"].by_turn[0] == pytest.approx(0.98 * 0.99)


def test_dice_that_are_too_coarse_give_the_nearest_table_and_a_warning():
    with pytest.warns(eb.ScenarioWarning, match="nearest"):
        tuning = eb.Roads.tiers(1, towns=1, entries=1, dice="d6", moves_per_turn=1).tune(
            chance=0.6, turn=1
        )
    assert (tuning.met, tuning.odds["Town 1A"].by_turn[0]) == (False, pytest.approx(2 / 3))


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ({}, "give a target"),
        ({"chance": 0.9}, '"turn" is missing'),
        ({"chance": 90, "turn": 4}, "from 0 to 1"),
        ({"chance": 0.9, "turn": 4, "mean_moves": 3}, "not both"),
        ({"entries": {"Portvile": 0.5}}, 'did you mean "Portville"'),
        ({"entries": {"Portville": 0.7, "Middleton": 0.7}}, "140%"),
        ({"mean_moves": 4, "towns": ["Middleton"]}, "is an entry"),
    ],
)
def test_a_faulty_target_is_refused(target, message):
    with pytest.raises(eb.InputError, match=message):
        PRINTED.tune(**target)


def test_the_commands_output_is_a_table_whose_odds_agree_and_that_pastes_into_a_scenario(
    command, tmp_path
):
    table = command("tune", "portville", "--chance", "90%", "--turn", 4).stdout
    (tmp_path / "tuned.toml").write_text(table, encoding="utf-8")
    towns = json.loads(command("odds", "tuned.toml", "--json").stdout)["towns"]
    assert [odds["by_turn"][3] for odds in towns.values()] == pytest.approx([0.9] * 3, abs=0.01)
    assert all(
        f"From {town}: {odds['by_turn'][3]:.1%} by turn 4" in table for town, odds in towns.items()
    )
    pasted = tomllib.loads("[sides.reserves.roads]\n" + table)["sides"]["reserves"]["roads"]
    scenario = eb.load("portville").replace({"sides.Union.reserves.roads": pasted})
    assert scenario.roads("Union") == eb.load_roads(tmp_path / "tuned.toml")


def test_the_command_says_what_is_reachable(command):
    assert "97.0%" in command("tune", "portville", "--chance", 99, "--turn", 1, status=1).stderr
    assert "--turn" in command("tune", "portville", "--chance", 0.9, status=2).stderr
    assert "come by road" in command("tune", "bocage", "--mean-moves", 3, status=1).stderr
    assert "NAME=P" in command("tune", "portville", "--entry", "50%", status=2).stderr


def test_the_summary_gives_the_turn_that_the_sides_odds_show():
    tuning = PRINTED.tune(chance=0.9, turn=4)
    variant = eb.load("portville").replace({"sides.Union.reserves.roads": tuning.roads})
    ready = variant.odds("Union").groups["Cavalry"].by_turn[4]
    assert f"From Twithtown: {ready:.1%} by turn 4 (ready by turn 5)" in str(tuning)


def test_the_command_says_which_groups_start_where_it_has_not_tuned(command, tmp_path):
    near = eb.load("portville").replace({"sides.Union.groups.Cavalry.start": "Uppenout"})
    (tmp_path / "near.json").write_text(json.dumps(near.to_dict()))
    [note] = command("tune", "near.json", "--mean-moves", 5).stderr.splitlines()
    assert "not for Uppenout, the start of Cavalry" in note
    assert not command("tune", "near.json", "--mean-moves", 3, "--town", "Uppenout").stderr


def test_the_command_refuses_a_side_for_a_table_on_its_own(command, tmp_path):
    (tmp_path / "roads.toml").write_text(PRINTED.to_toml())
    arguments = ["roads.toml", "--mean-moves", 5, "--side", "Union"]
    assert "no sides" in command("tune", *arguments, status=2).stderr
