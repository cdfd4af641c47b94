"""The briefing: what it says, what it keeps back, and how it behaves in a browser."""

import json
import re
import shutil

import pytest

import embattle as eb
import generated
from twins import Twins

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def played(scenario, turns=0):
    game = eb.Game(eb.load(scenario), seed=918273645)
    game.autoplay(bot="random", turns=turns)
    return game


def row(page, name):
    cells = re.search(rf'<th scope="row">{re.escape(name)}</th>(.*)</tr>', page)[1]
    return re.findall("<td>(.*?)</td>", cells)


def maps(page):
    packed = json.loads(re.search(r'type="application/json">(.*?)</script>', page, re.S)[1])
    return [
        "\n".join(line for start, end in runs for line in packed["lines"][start:end])
        for runs in packed["maps"]
    ]


@pytest.mark.parametrize(
    ("edge", "measured"),
    [
        ("south", ["8", "10 from left", "90° right"]),
        ("north", ["40", "10 from right", "90° left"]),
        ("west", ["10", "8 from right", "ahead"]),
        ("east", ["62", "8 from left", "towards you"]),
    ],
)
def test_places_are_measured_from_the_readers_own_edges(edge, measured):
    edges = ["south", "north"] if edge in ("south", "north") else ["west", "east"]
    foot = {"name": "Foot", "type": "company", "at": [10, 8], "facing": 90}
    horse = {"name": "Horse", "type": "troop", "at": [30, 30]}
    table = {"width": "1828.8mm", "depth": 48, "edges": edges}
    sides = [{"name": "A", "edge": edge, "units": [foot]}, {"name": "B", "units": [horse]}]
    page = played({"format": 1, "table": table, "sides": sides}).html("A")
    assert row(page, "Foot")[:3] == measured


def test_the_road_table_and_the_odds_are_for_their_owner_and_the_umpire():
    game = played("portville")
    chance = game.odds("Union").groups["Cavalry"].by_turn[2]
    for viewer in ("Union", eb.UMPIRE):
        assert row(game.html(viewer), "Twithtown") == ["Groggbogg", "Biddlevilia", "Uppenout"]
        assert f"<td>{chance:.1%}</td>" in game.html(viewer)
    for viewer in ("Confederates", eb.PUBLIC):
        assert not re.search(f"Twithtown|Troopers|{game.seed}", game.html(viewer))


@pytest.mark.parametrize("viewer", [*generated.SIDES, eb.PUBLIC])
@pytest.mark.parametrize("seed", [*range(8), 17, 37])
def test_games_that_differ_only_in_secrets_give_the_same_page(seed, viewer):
    pairs = list(Twins(seed, viewer).pairs())
    for saves in (pairs[len(pairs) // 2], pairs[-1]):
        original, twin = (eb.Game.restore(save).html(viewer) for save in saves)
        assert original == twin


def test_the_steps_are_the_maps_that_the_viewer_had_at_the_time():
    game = eb.Game(eb.load("crossroads"), seed=7)
    had = []
    while prompts := game.prompts(eb.UMPIRE):
        game.apply(prompts[0]["side"], game.suggest(prompts[0]["side"], bot="random"))
        had.append(game.svg("Crown"))
    game.capture("Rebels", 4)  # turns a card, which the earlier steps must leave face down
    game.next_turn()
    steps = maps(game.html("Crown"))
    assert set(had) <= set(steps)
    assert steps[-1] == game.svg("Crown")


def test_a_long_game_makes_a_small_page():
    assert len(played("bocage", turns=1000).html(eb.UMPIRE)) < 400_000


def test_run_writes_the_page_from_a_save(command, tmp_path):
    game = played("skirmish", turns=2)
    game.save(tmp_path / "game.json")
    command("run", "game.json", "--view", "red", "--html", "red.html")
    assert (tmp_path / "red.html").read_text(encoding="utf-8") == game.html("Red")
    command("run", "game.json", "--html", "game.json", status=2)


@pytest.mark.tools
def test_the_slider_works_in_a_browser_and_names_stay_text(tmp_path):
    import playwright.sync_api as playwright

    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    name = "</script><!--<img src=x>{{7*7}}"
    changes = {"name": name, "sides.Crown.units.0.name": name}
    game = played(eb.load("crossroads").replace(changes).to_dict())
    path = tmp_path / "briefing.html"
    path.write_text(game.html("Crown"), encoding="utf-8")

    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": 375, "height": 700})
        faults, requests = [], []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        finished = page.inner_html("#map")
        assert page.inner_text("h1") == f"{name}: briefing for Crown"
        assert page.evaluate("document.documentElement.scrollWidth") == 375

        page.press("#step", "Home")
        assert "step 1 of" in page.inner_text("#caption")
        assert "Garrison" not in page.inner_html("#map")
        while "Garrison" not in page.inner_text("#caption"):
            assert page.inner_html("#map") != finished
            page.click("#forward")
        assert "Garrison" in page.inner_html("#map")

        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert page.inner_html("#map") == finished
        page.press("#step", "ArrowLeft")
        assert "Garrison" not in page.inner_html("#map")
        page.press("#step", "End")
        assert page.inner_html("#map") == finished
        page.emulate_media(media="print")
        assert page.is_hidden("#step")
        assert (faults, requests, page.locator("img").count()) == ([], [path.as_uri()], 0)
        browser.close()
