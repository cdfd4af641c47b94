import json
import sys
import tomllib

import pytest

import embattle as eb

PORTVILLE = eb.load("portville")
ODD = '<b>St. "X" | $1_$'


def test_frames_have_a_row_for_each_turn():
    journey = PORTVILLE.roads("Union").odds("Twithtown", turns=4).to_frame()
    assert list(journey.columns) == ["reached", "Portville", "Middleton", "Starboarton"]
    assert journey.loc[2, "reached"] == pytest.approx(0.5, abs=5e-5)
    assert (
        PORTVILLE.odds("Union", turns=4).to_frame().loc[3, "Cavalry"] == journey.loc[2, "reached"]
    )
    assert eb.load("crossroads").odds("Crown", turns=4).to_frame().shape == (4, 0)


def test_a_plot_shows_the_curve_and_each_entrys_share_of_each_turn():
    odds = PORTVILLE.roads("Union").odds("Twithtown", turns=5)
    curves, entries = odds.plot().axes
    assert list(curves.lines[0].get_ydata()) == pytest.approx(odds.by_turn)
    assert sum(bar.get_height() for bar in entries.patches) == pytest.approx(odds.by_turn[-1])


def test_the_network_shows_every_town_and_road():
    roads = PORTVILLE.roads("Union")
    [ax] = roads.plot().axes
    assert {*roads.towns, *roads.entries} < {text.get_text() for text in ax.texts}
    assert len(ax.patches) == 18


def test_names_stay_text_in_every_form_of_a_table():
    roads = eb.Roads.tiers(1, towns=[[ODD, "Ünter"]], entries=["$a^$"])
    assert eb.load_roads(tomllib.loads(roads.to_toml())) == roads
    assert "<b>" not in roads._repr_html_() + roads.odds(ODD)._repr_html_()
    assert r"\<b>St. " in roads.to_markdown()
    for figure in (roads.plot(), roads.odds(ODD).plot()):
        assert figure._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["portville", "bocage", "skirmish"])
def test_the_command_reports_and_draws_each_side(command, tmp_path, name):
    text = command("odds", name, "--plot", "odds.svg").stdout
    picture = (tmp_path / "odds.svg").read_text(encoding="utf-8")
    for side in eb.load(name).sides:
        assert f"{side}: chance of being ready" in text
        assert f"{side}: chance of being ready" in picture


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(eb.Error, match=r"needs pandas.*notebook"):
        PORTVILLE.odds("Union").to_frame()


def test_printed_odds_are_a_table():
    journey = eb.Roads.tiers(1, advance=0.5, entries=["Ford"], dice="d6").odds("Town 1A", turns=2)
    assert str(journey).splitlines() == [
        "From Town 1A, by turn      1      2",
        "reached                75.0%  93.8%",
        "Ford                   75.0%  93.8%",
    ]
    assert str(PORTVILLE.odds("Confederates", turns=1)).splitlines()[-1].split() == [
        "Parrotts",
        "100%",
    ]
    assert str(eb.load("crossroads").odds("Crown")) == "Crown: no reserves"


def test_the_command_gives_a_towns_odds_from_a_scenario(command):
    report = json.loads(command("odds", "portville", "--town", "Uppenout", "--json").stdout)
    assert report["towns"]["Uppenout"]["by_move"][0] == pytest.approx(0.67)  # rolls 34 to 100
    assert "come by road" in command("odds", "bocage", "--town", "Caen", status=1).stderr


@pytest.mark.parametrize("town", [[], ["--town", "Uppenout"]])
def test_a_plot_that_cannot_be_written_is_all_that_the_command_reports(command, town):
    assert not command("odds", "portville", *town, "--plot", "odds.xyz", status=1).stdout
