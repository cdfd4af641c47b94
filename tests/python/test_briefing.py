"""The briefing: what it says, what it keeps back, and how it behaves in a browser."""

import base64
import json
import math
import re
import zlib
from xml.etree import ElementTree

import pytest

import embattle as eb
import generated
from tabletop import autoplayed
from twins import Twins


def played(scenario, turns=0):
    return autoplayed(scenario, 918273645, bot="random", turns=turns)


def row(page, name):
    cells = re.search(rf'<th scope="row">{re.escape(name)}</th>(.*?)</tr>', page, re.S)[1]
    return re.findall("<td.*?>(.*?)</td>", cells, re.S)


def maps(page):
    packed = json.loads(re.search(r'type="application/json">(.*?)</script>', page, re.S)[1])
    if isinstance(packed, str):
        packed, forms = json.loads(zlib.decompress(base64.b64decode(packed)))
        rows = [zip(*columns, strict=True) for _, columns in forms]
        for changes in packed:
            for index, change in enumerate(changes):
                if isinstance(change, list) and len(change) == 1:
                    gaps = zip(forms[change[0]][0], [*next(rows[change[0]], ()), ""], strict=True)
                    changes[index] = "".join(text + number for text, number in gaps)
    steps, sent = [[]], []
    for changes in packed:
        lines, cursor = [], 0
        for change in changes:
            if isinstance(change, str):
                lines.append(change)
                sent.append(change)
            elif isinstance(change, int):
                lines.append(sent[change])
            else:
                cursor += sum(change)
                lines += steps[-1][cursor - change[1] : cursor]
        steps.append(lines)
    return ["".join(lines) for lines in steps[1:]]


@pytest.fixture(scope="module")
def crowded():
    """Enough bases for the page to compress its maps. Most stand from the start, for few steps."""

    def side(name, y):
        places = ([2 + 2 * (n % 70), y + 2 * (n // 70)] for n in range(700))
        units = [{"name": f"Foot {n}", "base": [1, 1], "at": at} for n, at in enumerate(places)]
        return {"name": name, "units": [*units, {"name": "Horse", "base": [2, 1], "count": 2}]}

    table = {"width": 144, "depth": 72}
    return played(
        {"format": 2, "table": table, "sides": [side("A", 14) | {"edge": "south"}, side("B", 40)]}
    )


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


def test_a_crowded_table_makes_a_small_page_with_every_map(crowded):
    page = crowded.html(eb.UMPIRE)
    assert maps(page) == [frame["map"] for frame in crowded.replay(eb.UMPIRE)]
    assert len(page) < 500 * 1404  # so that 4,000 bases would come to 2 MB


def test_a_crowded_table_has_its_whole_map_without_a_script(crowded):
    def drawn(element, shared):
        if element.get("href") in shared:
            return [part for child in shared[element.get("href")] for part in drawn(child, shared)]
        inner = [part for child in element for part in drawn(child, shared)]
        return [] if element.tag.endswith("defs") else [(element.tag, element.attrib, inner)]

    svg = re.search(r'id="map" class="scrolls">(.*</svg>)\s*</div>', crowded.html("A"), re.S)[1]
    root = ElementTree.fromstring(svg)
    shared = {f"#{group.get('id')}": group for group in root[-1]}
    assert drawn(root, shared) == drawn(ElementTree.fromstring(crowded.svg("A")), {})


def test_a_squad_is_measured_by_the_ends_of_its_rows():
    models = [{"name": "Man", "count": 5}, {"name": "Gun", "count": 1, "base": "40mm"}]
    units = [{"name": "Squad", "base": "25mm", "models": models}]
    sides = [{"name": "A", "edge": "north", "units": units}, {"name": "B", "units": units}]
    scenario = {"format": 2, "table": {"width": 48, "depth": 36}, "sides": sides}
    game = eb.Game(eb.load(scenario | {"steps": [{"do": "place"}]}), seed=1)
    points = [[40, 30], [42, 30], [44, 30], [40, 31.5], [41, 32.5], [43, 32]]
    game.apply("A", {"do": "place", "unit": "Squad", "models": points})
    assert row(game.html("A"), "Squad")[:3] == [
        "row of 3 on 25 mm\nrow of 2 on 25 mm\n1 on 40 mm",
        "6\n4.5 to 3.5\n4",
        "8 to 4 from left\n8 to 7 from left\n5 from left",
    ]


def test_a_player_who_follows_the_page_puts_every_model_in_its_place(root):
    game = played(root / "docs/examples/hammer.toml")
    view, page = game.view("Blue"), game.html("Blue")
    west = view["edges"]["Blue"] == "west"
    for unit in (unit for unit in view["units"] if unit["side"] == "Blue"):
        put = []
        for count, *cells in zip(*map(str.splitlines, row(page, unit["name"])[:3]), strict=True):
            count = int(count.removeprefix("row of "))
            ins, acrosses = ([float(n) for n in re.findall(r"[\d.]+", cell)] for cell in cells)
            for n in range(count):
                x, y = (e[0] + (e[-1] - e[0]) * n / max(1, count - 1) for e in (ins, acrosses))
                put.append((x if west else 60 - x, 44 - y if ("left" in cells[1]) == west else y))
        assert len(put) == len(unit["models"])
        assert max(map(math.dist, put, unit["models"])) < 0.13


def test_the_odds_stop_at_the_games_last_turn():
    scenario = eb.load("portville").as_steps().replace({"ends_after": 3}).to_dict()
    header = re.search("By turn</th>(.*)", played(scenario, turns=1).html("Union"))[1]
    assert re.findall(r">(\d+)<", header) == ["2", "3"]
    assert "By turn" not in played(scenario, turns=3).html("Union")


def test_a_long_game_makes_a_small_page():
    assert len(played("bocage", turns=1000).html(eb.UMPIRE)) < 400_000


def test_run_writes_the_page_from_a_save(command, tmp_path):
    game = played("skirmish", turns=2)
    game.save(tmp_path / "game.json")
    command("run", "game.json", "--view", "red", "--html", "red.html")
    assert (tmp_path / "red.html").read_text(encoding="utf-8") == game.html("Red")
    command("run", "game.json", "--html", "game.json", status=2)


@pytest.mark.tools
def test_the_slider_works_in_a_browser_and_names_stay_text(browser, tmp_path):
    name = "</script><!--<img src=x>{{7*7}}"
    changes = {"name": name, "sides.Crown.units.0.name": name}
    game = played(eb.load("crossroads").replace(changes).to_dict())
    path = tmp_path / "briefing.html"
    path.write_text(game.html("Crown"), encoding="utf-8")

    with browser.new_page(viewport={"width": 375, "height": 700}) as page:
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


@pytest.mark.tools
def test_a_browser_unpacks_every_map_of_a_crowded_table(crowded, browser, tmp_path):
    path = tmp_path / "briefing.html"
    path.write_text(crowded.html("A"), encoding="utf-8")
    with browser.new_page() as page:
        page.goto(path.as_uri())
        page.press("#step", "Home")
        assert "Horse" not in page.inner_html("#map")
        unpacked = page.evaluate("maps.map((parts) => parts.join(''))")
        assert unpacked == [frame["map"] for frame in crowded.replay("A")]
