"""The site that `./dev web` leaves, and the table on it, in Chromium."""

import json
import math
import random
import re
from pathlib import Path

import pytest

import embattle as eb
from browsing import Table, serving
from embattle._scenario import bundled

pytestmark = pytest.mark.tools

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
EAVESDROP = """
  window.heard = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => heard.push(JSON.stringify(data)));
    }
  };
"""
YARD = {
    "format": 2,
    "name": "Yard",
    "table": {"width": 48, "depth": 36},
    "terrain": [{"name": "Pond", "kind": "water", "rect": [20, 4, 28, 10]}],
    "steps": [{"do": "place", "first": "A", "per_turn": "all", "where": {"inside": "own half"}}],
    "sides": [
        {
            "name": "A",
            "edge": "south",
            "units": [
                {"name": "Cart", "base": [4, 2]},
                {"name": "Squad", "base": "1in", "models": 4},
            ],
        },
        {"name": "B", "units": [{"name": "Horse", "base": [2, 2]}]},
    ],
}


@pytest.fixture(scope="module")
def address(root):
    with serving(root / "build/web/site") as address:
        yield address


@pytest.fixture
def page(browser, address, request):
    """No test may cause an error in the page, or a request to anywhere else."""
    device = getattr(request, "param", {"viewport": {"width": 1280, "height": 800}})
    with browser.new_context(**device) as context:
        faults = []
        context.add_init_script(EAVESDROP)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("request", lambda one: address[:-1] in one.url or faults.append(one.url))
        page = context.new_page()
        page.goto(address)
        yield page
        assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_file(page, content, name="mine.json"):
    text = json.dumps(content) if isinstance(content, dict) else content
    with page.expect_file_chooser() as chooser:
        press(page, "Open a scenario or a save")
    data = text.encode() if isinstance(text, str) else text
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def begin(page, source, side, *, manual=False):
    """With "" for a side, two people play."""
    tree = eb.load(source).to_dict()
    if isinstance(source, str):
        press(page, tree["name"])
    else:
        open_file(page, source)
    page.get_by_label("Players").select_option(side)
    page.get_by_label("Seed").fill("918273645")
    page.get_by_label("Use real cards and dice").set_checked(manual)
    press(page, "Begin")
    return Table(page, (tree["table"]["width"], tree["table"]["depth"]))


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    if name == "Download save":  # it has every secret, and was asked for
        assert '"answer":"{' in page.evaluate("heard.pop()")
    return Path(download.value.path()).read_text(encoding="utf-8")


def game_in(page):
    return eb.Game.restore(downloaded(page, "Download save"))


def unit_in(page, name):
    return next(unit for unit in game_in(page).view(eb.UMPIRE)["units"] if unit["name"] == name)


def secrets_from(game, viewer):
    """The names that the rules have not told him."""
    told = json.dumps(
        [game.view(viewer), game.events(viewer), game.prompts(viewer)], ensure_ascii=False
    )
    names = {unit[key] for unit in game.view(eb.UMPIRE)["units"] for key in ("name", "group")}
    return {name for name in names if name not in told} | {str(game.seed)}


def leaked(table, secrets):
    everything = table.markup() + "".join(table.page.evaluate("heard"))
    return {secret for secret in secrets if secret in everything}


@pytest.mark.parametrize(
    ("name", "side"),
    [("crossroads", "Crown"), ("bocage", "British"), ("hammer-and-anvil", "Blue")],
)
def test_a_set_up_is_dragged_to_its_end_through_a_reload(page, name, side):
    table = begin(page, name, side)
    for count, headline in enumerate(table.decisions()):
        assert side in headline
        if count == 4:
            before = downloaded(page, "Download save")
            page.reload()
            assert table.headline == headline
            assert downloaded(page, "Download save") == before
    game = game_in(page)
    assert count > 4
    assert game.view(eb.PUBLIC)["phase"] == "battle"
    log = [action for action in json.loads(game.save())["log"] if action.get("side") == side]
    points = [action.get("at") or action["to"] for action in log if {"at", "to"} & set(action)]
    assert len(points) > 8
    assert all(any(math.dist(point, drop) < 0.01 for drop in table.drops) for point in points)
    assert downloaded(page, "Download map") == game.svg(side)
    secrets = secrets_from(game, side)
    assert name != "bocage" or len(secrets) > 5
    assert leaked(table, secrets) == set()


def test_two_at_one_screen_see_only_their_own_secrets(page):
    table, hand_overs = begin(page, "bocage", ""), []
    for headline in table.decisions():
        if headline.startswith("Hand over") or hand_overs[-1] == "public":
            viewer = eb.PUBLIC if headline.startswith("Hand over") else headline.split()[0]
            page.evaluate(
                "heard.splice(0, heard.findLastIndex((one) => one.startsWith('{\"state')))"
            )
            for tab in ("Reserves", "Units", "Rules", "Story"):
                table.press(tab)
                assert leaked(table, secrets_from(game_in(page), viewer)) == set()
            hand_overs.append("public" if viewer is eb.PUBLIC else viewer)
    assert {"Germans", "British"} < set(hand_overs)
    game = game_in(page)
    assert {unit.get("mode") for unit in game.view("Germans")["units"]} & {"hidden", "dug_in"}
    assert leaked(table, secrets_from(game, "Germans") | secrets_from(game, "British"))


def test_one_enter_too_many_does_not_take_the_other_sides_seat(page):
    table = begin(page, YARD, "")
    table.press("I am A")
    table.button("Let the bot play").focus()
    table.key("Enter", "Enter")
    assert table.headline == "Hand over to B"
    table.key("Tab", "Enter")
    assert table.headline == "B to place"


def click_twice(page, table, name):
    """A double click, slow enough for the game to have moved on in between."""
    table.press(name)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    table.settle()


def test_a_double_click_starts_one_turn_but_turns_a_unit_twice(page):
    table = begin(page, YARD, "A")
    table.drag(table.tray.first, (10, 10))
    table.press("Turn right")
    table.put_down()
    once = unit_in(page, "Cart")["facing"]
    table.press("Undo")
    table.drag(table.tray.first, (10, 10))
    click_twice(page, table, "Turn right")
    table.put_down()
    assert unit_in(page, "Cart")["facing"] == 2 * once != 0

    table.press("Let the bot play")
    click_twice(page, table, "Next turn")
    assert game_in(page).view("A")["turn"] == 1


def test_next_turn_discards_nothing_without_a_word(page):
    late = {"reserves": {"on_table": 0, "turn": 1}}
    tree = YARD | {"ends_after": 2, "steps": [{"do": "orders"}, *YARD["steps"]]}
    table = begin(page, tree | {"sides": [YARD["sides"][0] | late, YARD["sides"][1]]}, "A")
    if table.button("Let the bot play").count():
        table.press("Let the bot play")
    table.press("Next turn")
    table.drag(table.tray.first, (10, 1))
    assert table.button("Next turn").is_disabled()
    table.put_down()
    table.press("Next turn")
    assert ("yet to come on" in table.verdict, game_in(page).view("A")["turn"]) == (True, 1)
    table.press("Next turn")
    table.press("Let the bot play")
    assert (table.headline, table.button("Next turn").count()) == ("This is the last turn", 0)

    table.drag_on_the_map(unit_in(page, "Cart")["at"], (40, 15))
    table.key("Enter")
    assert unit_in(page, "Cart")["at"] == pytest.approx([40, 15], abs=0.15)


@pytest.mark.parametrize("size", [(390, 760), (760, 390), (660, 340)], ids=str)
def test_on_a_small_screen_all_that_a_placing_needs_is_in_view(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    table = begin(page, YARD, "A")
    table.drag(table.tray.last, (10, 10))
    for part in (
        table.button("Place"),
        table.button("Undo"),
        table.tray.first,
        table.find("rect.table"),
    ):
        box = part.bounding_box()
        assert 0 <= box["y"] < box["y"] + box["height"] <= size[1]
    assert page.evaluate("document.documentElement.scrollHeight") == size[1]


def tab_to(table, name):
    for _ in range(80):
        if table.page.locator(":focus").last.inner_text() == name:
            return
        table.key("Tab")
    raise AssertionError(f"Tab does not reach {name}")


def test_a_set_up_is_played_by_keyboard_alone(page):
    page.get_by_role("button", name="Crossroads").wait_for()
    for name in ("Crossroads", "Begin"):
        while page.evaluate("document.activeElement.textContent") != name:
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        page.locator("dialog" if name == "Crossroads" else "embattle-table").wait_for()
    table = Table(page, (72, 48))
    while not table.find(".questions button:focus").count():
        table.key("Tab")
    for turn in range(60):
        if table.headline == "The set-up is done":
            break
        table.key("Enter")
        if table.find(".ghost").count():
            table.key(*["ArrowLeft", "ArrowRight"][turn % 2 :][:1] * 3, "r", "Enter")
        if table.find(".ghost").count():  # that only snapped it
            table.key("Enter")
    tab_to(table, "Next turn")
    table.key("Enter")
    view = game_in(page).view(eb.UMPIRE)
    facings = {unit.get("facing") for unit in view["units"] if unit["side"] == "Crown"}
    assert (view["turn"], facings in ({15}, {195})) == (1, True)


def test_a_drag_shows_the_room_and_the_fault_and_snaps_when_it_is_dropped(page):
    table = begin(page, YARD, "A")
    table.pick_up(table.tray.first, (24, 9.5))
    table.find(".landing").wait_for()
    table.find(
        ".verdict.bad",
    ).filter(has_text="Cart overlaps Pond").wait_for()
    assert table.find(".ghost.refused").count() == table.find(".obstacle").count() == 1
    is_shaded = "(room, [x, y]) => room.isPointInFill(new DOMPoint(x, y))"
    points = [[10, 16.9], [10, 17.1], [24, 10.9]]
    assert [table.find("path.room").evaluate(is_shaded, at) for at in points] == [
        True,
        False,
        False,
    ]
    table.let_go()
    table.put_down()
    assert unit_in(page, "Cart")["at"] == [pytest.approx(24, abs=0.1), 11]

    table.press("Undo")
    assert unit_in(page, "Cart")["status"] == "unplaced"


def test_a_squad_is_formed_up_turned_and_nudged(page):
    table = begin(page, YARD, "A")
    table.drag(table.tray.last, (10, 10))
    table.host.get_by_label("Formation").select_option("Line")
    table.settle()
    table.find(".knob").hover()
    page.mouse.down()
    page.mouse.move(*table.on_screen((30, 10)), steps=3)
    table.let_go()
    table.host.get_by_label("Move models one by one").check()
    table.drag_on_the_map((10, 11.9), (11, 11.9))
    table.put_down()
    squad = unit_in(page, "Squad")
    expected = [[11, 11.875], [10, 10.625], [10, 9.375], [10, 8.125]]
    assert squad["facing"] == 90
    assert squad["models"] == [pytest.approx(at, abs=0.12) for at in expected]


def test_the_tape_measures_and_the_map_zooms_and_pans(page):
    table = begin(page, YARD, "A")
    west, middle = table.on_screen((0, 0))[0], table.on_screen((24, 18))
    table.press("Zoom in")
    assert middle[0] - table.on_screen((0, 0))[0] == pytest.approx(1.5 * (middle[0] - west), abs=2)
    end = table.on_screen((26, 20))
    table.drag_on_the_map((24, 18), (26, 20))
    assert table.on_screen((24, 18)) == pytest.approx(end, abs=2)
    table.press("Tape measure")
    table.drag_on_the_map((20, 12), (26, 20))
    assert "10.0 in" in table.verdict


def test_real_cards_and_dice_are_typed_and_reserves_come_on(page):
    table = begin(page, "portville", "Union", manual=True)
    dealt = iter(rank + suit for rank in "23456789" for suit in "CDHS")
    luck = random.Random(1)
    for _ in range(40):
        if "bring on" in table.headline:
            break
        if table.find(".questions form input").count():
            for box in table.find(".questions form input").all():
                faces = re.search(r"d(\d+)", table.headline)
                box.fill(str(luck.randint(1, int(faces[1]))) if faces else next(dealt))
            table.press("Enter")
        else:
            table.press("Next turn" if table.button("Next turn").count() else "Let the bot play")
    name = table.tray.first.locator("b").inner_text()
    table.press("Reserves")
    table.drag(table.tray.first, (30, 20))
    table.put_down()
    assert (game_in(page).chance, unit_in(page, name)["status"]) == ("manual", "placed")


@pytest.mark.parametrize("name", [*eb.examples(), *eb.missions()])
def test_each_prompt_of_each_mission_is_answered_by_its_hint(page, name):
    side = eb.load(name).sides[0]
    table, answered = begin(page, name, side), set()
    while (headline := table.headline) != "The set-up is done":
        if (kind := re.sub(r"\d", "", headline)) in answered and "place" in kind:
            table.press("Let the bot play")
            continue
        before = downloaded(page, "Download save") if kind not in answered else None
        table.press("Hint")
        table.find(".hinted, .bar .primary, .orders .primary").first.click()
        table.settle()
        assert not table.find(".verdict.bad").count(), table.verdict
        assert before is None or downloaded(page, "Download save") != before
        answered.add(kind)
    assert game_in(page).view(side)["phase"] == "battle"


@pytest.mark.parametrize("page", [PHONE], indirect=True, ids=["phone"])
def test_a_finger_drags_on_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    table, touch = begin(page, YARD, "A"), page.context.new_cdp_session(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    def swipe(start, end):
        for step in range(7):
            page.wait_for_timeout(60)  # a browser swallows the tap that follows a fling
            x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        table.find(".verdict.good").wait_for()
        table.settle()

    box = table.tray.first.bounding_box()
    swipe((box["x"] + 30, box["y"] + 20), table.on_screen((8, 5)))
    swipe(table.on_screen(table.held_at()), table.on_screen((38, 12)))
    table.button("Place").tap()
    table.find('.sheet [data-id="unit/0/Cart"]').wait_for()
    assert unit_in(page, "Cart")["at"] == pytest.approx([38, 12], abs=0.4)


def test_a_save_from_python_goes_on(page):
    game = eb.Game(eb.load(YARD), seed=2**64 - 1)
    game.place("A", "Cart", at=(10.123, 10))
    open_file(page, game.save())
    press(page, "Go on")
    assert Table(page, (48, 36)).tray.locator("b").all_inner_texts() == ["Squad"]
    assert downloaded(page, "Download save") == game.save()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        (b"PK\x03\x04\xff", "not text in UTF-8"),
        ("crossroads", "line 1, column 1: not valid TOML"),
        (eb.Game(eb.load(YARD), seed=1).save()[:-30], "cut short"),
        (YARD | {"table": {"width": 48, "depth": -1}}, "table.depth"),
        (json.loads(eb.Game(eb.load(YARD)).save()) | {"log": [{"do": "next_turn"}]}, "log[0]"),
    ],
    ids=["empty", "binary", "a word", "cut short", "bad scenario", "illegal save"],
)
def test_a_bad_file_is_named_and_loses_nothing(page, content, words):
    table = begin(page, YARD, "A")
    table.drag(table.tray.first, (10, 10))
    table.put_down()
    before = downloaded(page, "Download save")
    page.get_by_role("link", name="Missions").click()
    open_file(page, content)
    assert re.match(f"mine.json: .*{re.escape(words)}", page.get_by_role("alert").inner_text())
    page.get_by_role("link", name="Yard").click()
    assert downloaded(page, "Download save") == before


def test_a_second_tab_does_not_overwrite_the_first(page):
    first, other = begin(page, YARD, "A"), page.context.new_page()
    other.goto(page.url)
    second = Table(other, (48, 36))
    for table, at in [(first, (10, 10)), (second, (40, 10))]:
        table.drag(table.tray.first, at)
        table.put_down()
    assert "another tab" in other.get_by_role("alert").inner_text()
    other.reload()
    assert unit_in(other, "Cart")["at"] == pytest.approx([10, 10], abs=0.1)


def test_names_stay_text(page):
    name = "<img src=x>&amp;</svg>"
    tree = json.loads(json.dumps(YARD).replace('"A"', '"__proto__"').replace("Cart", name))
    table = begin(page, tree | {"name": name, "description": name}, "__proto__")
    assert table.tray.first.locator("b").inner_text() == name
    table.drag(table.tray.first, (10, 10))
    table.put_down()
    for tab in ("Units", "Story"):
        table.press(tab)
        assert name in table.find(".page").inner_text()
    assert not page.locator("img").count()
    page.get_by_role("link", name="Missions").click()
    assert page.locator(".kept a").inner_text() == name


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("text", "old", "new", "words"),
    [
        (bundled.file("bocage").read_text(), 'type = "tanks", count = 4', 'type = "tnks"', "tnks"),
        (bundled.file("bocage").read_text(), "dummies = 1", "dummies = = 1", "not valid TOML"),
        (json.dumps(YARD, indent=1), '"water"', '"watr"', "watr"),
        (json.dumps(YARD, indent=1), '"Horse"', "Horse", "not valid JSON"),
    ],
    ids=["a value in TOML", "TOML's syntax", "a value in JSON", "JSON's syntax"],
)
def test_the_editor_shows_a_fault_at_its_place_and_then_the_mended_map(page, text, old, new, words):
    open_file(page, text.replace(old, new), "mine.txt")
    press(page, "Mend it in the editor")
    fault = page.locator(".faults button")
    assert re.match(f"Line {line_of(text, old)}, error: .*{words}", fault.inner_text())
    fault.click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)
    page.locator(".preview img:not(.stale)").wait_for()
    assert not fault.count()
    page.reload()
    assert downloaded(page, "Download") == text
    press(page, "Play")
    press(page, "Begin")
    assert Table(page, None).headline
