"""The table in a notebook: what reaches its page, and a real drag in JupyterLab."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys

import nbformat
import pytest

import embattle as eb
import procedures
from browsing import Table
from tabletop import place
from twins import Twins


def ask(widget, name, argument=None):
    replies = []
    widget.send = replies.append
    widget._handle_custom_msg({"id": "1", "name": name, "argument": argument}, [])
    [reply] = json.loads(json.dumps(replies))
    return reply


def sent(widget):
    state = widget.get_state()
    return json.dumps({key: value for key, value in state.items() if key != "layout"})


def crossroads():
    game = eb.Game(eb.load("crossroads"), seed=7)
    game.choose_edge("Rebels", "south")
    return game


def placed(widget):
    return [unit["name"] for unit in widget._state["scene"]["units"]]


def test_what_is_done_on_the_page_changes_the_game_and_the_reverse():
    game = crossroads()
    widget, public = game.widget("Crown"), game.widget(eb.PUBLIC)
    action = place("Garrison", (30, 15))
    assert ask(widget, "apply", action) == {"id": "1", "answer": None}
    assert placed(widget) == placed(public) == ["Garrison"]
    assert game.view("Crown")["units"][1]["at"] == [30, 15]
    game.undo(eb.UMPIRE)
    assert placed(widget) == []
    game.autoplay()
    assert widget._state["svg"] == game.svg("Crown")


def test_a_refusal_is_data_and_a_refused_action_changes_nothing():
    game = crossroads()
    widget, before, action = game.widget("Crown"), game.save(), place("Garrison", (47, 15))
    assert ask(widget, "check", action)["answer"]["obstacle"]["name"] == "Mill Pond"
    assert "Mill Pond" in ask(widget, "apply", action)["error"]
    assert game.save() == before


def test_a_bot_answers_for_the_other_side_and_undo_takes_its_answer_back_too():
    game = eb.Game(eb.load("bocage"), seed=1)
    widget = game.widget("Germans", against="random")
    before = game.save()
    ask(widget, "apply", ask(widget, "suggest", "Germans")["answer"])
    assert game.save() != before
    ask(widget, "undo")
    assert game.save() == before
    for _ in range(9):
        ask(widget, "autoplay", "Germans")
    assert widget._state["view"]["phase"] == "battle"


@pytest.mark.parametrize(
    ("name", "argument"),
    [
        ("suggest", "Crown"),
        ("apply", place("Garrison", (30, 15), side="Crown")),
        ("footprint", place("Garrison", (30, 15), side="Crown")),
        ("save", None),
    ],
)
def test_a_page_cannot_ask_for_the_other_side(name, argument):
    game = crossroads()
    before = game.save()
    assert set(ask(game.widget("Rebels"), name, argument)) == {"id", "error"}
    assert game.save() == before


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("viewer", ["Red", eb.PUBLIC])
def test_twins_send_a_page_the_same(seed, viewer):
    for saves in list(Twins(seed, viewer).pairs())[::5]:
        one, other = (
            (sent(widget), ask(widget, "odds", 5))
            for widget in (eb.Game.restore(save).widget(viewer) for save in saves)
        )
        assert one == other


@pytest.fixture
def lab(tmp_path):
    """The address of a JupyterLab of our own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
        *(f"--IdentityProvider.token={token}", "--LabApp.extension_manager=readonly"),
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    folders = {
        f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA", "RUNTIME")
    }
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
        env=os.environ | folders,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            found = (re.search(r"http://127.0.0.1:\d+/lab", line) for line in server.stderr)
            yield f"{next(filter(None, found))[0]}/tree/drag.ipynb?token={token}"
        finally:
            server.terminate()
            server.communicate()


@pytest.mark.tools
def test_a_unit_that_is_dragged_in_jupyterlab_has_moved_in_python(browser, lab, tmp_path):
    cells = [
        'import embattle as eb; game = eb.Game(eb.load("crossroads"), seed=7)\n'
        'game.choose_edge("Rebels", "south"); game.widget("Crown", height=480)',
        'print("It is at", *game.view("Crown")["units"][1]["at"]); game.autoplay()',
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "drag.ipynb")
    with browser.new_page(viewport={"width": 1400, "height": 1000}) as page:
        page.set_default_timeout(90_000)
        page.goto(lab)
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-CodeCell .cm-content").first.press("Shift+Enter")
        table = Table(page, (72, 48))
        table.drag(table.tray.filter(has_text="Garrison"), (30, 15))
        table.key("ArrowRight", "ArrowRight", "Enter")
        page.locator(".jp-CodeCell .cm-content").nth(1).press("Shift+Enter")
        printed = page.locator(".jp-OutputArea-output", has_text="It is at").inner_text()
        assert [float(word) for word in printed.split()[3:]] == pytest.approx([32, 15], abs=0.25)
        table.find("h2").filter(has_text="The set-up is done").wait_for()


def test_the_next_turn_never_says_what_the_enemy_has_yet_to_do():
    late = [procedures.unit(name) for name in ("Late 1", "Late 2")]
    groups = [{"name": unit["name"], "reserve": True} for unit in late]
    at_once = {"drop": {"who": "Blue", "units": "Late 1", "must": True, "turn": 1, "at_once": True}}
    said = set()
    for keys in (
        {"blues": {"groups": groups, "reserves": {"arrival": "pool", "needs": "1+"}}},
        {"ways": at_once},
    ):
        tree = procedures.tree({"do": "place"}, blue=[procedures.unit("B1"), *late], **keys)
        game = eb.Game(eb.load(tree), seed=1)
        game.autoplay()
        game.next_turn()
        held_up = game.check(eb.UMPIRE, {"do": "next_turn"})
        assert (held_up.obstacle.kind, held_up.obstacle.side) == ("group", "Blue")
        said.add((held_up.reason, ask(game.widget("Red"), "apply", {"do": "next_turn"})["error"]))
    waiting = "The game is waiting on Blue. (rule G5)"
    assert said == {("release_due", waiting), ("entry_due", waiting)}
