"""`embattle play`, through a pipe and in a real terminal."""

import json
import os
import signal
import sys
import time

import pytest

import embattle as eb
from embattle._console import reading
from embattle._console.completion import completions
from embattle._console.names import matching
from embattle._umpire import Umpire


@pytest.fixture
def play(command):
    def typed(arguments, *lines, **options):
        return command("play", *arguments.split(), input="\n".join(lines) + "\n", **options)

    return typed


def log(path):
    return json.loads(path.read_text(encoding="utf-8"))["log"]


def seat_of(game, side):
    return Umpire(game, "random", None).viewpoint(side)


def test_it_says_the_turn_the_card_the_points_and_why_it_refuses(play):
    said = play("crossroads --seed 7", "south", "Garrison 47 15", "plaec", "place gar 30").stdout
    assert "Crown to place, from the north edge. Card 3C. Points to spend: 3." in said
    assert "Garrison overlaps Mill Pond (water). (rule G2)" in said
    assert 'did you mean "place"?' in said
    assert "Type it as: place UNIT X Y" in said


def test_a_slip_is_taken_back_and_the_same_command_resumes(play, tmp_path):
    arguments = "bocage --side germans --seed 1"
    play(arguments, "orders 2nd, pan, how", "gren 1 30 30 dug", "p gren 2 (40, 30)", "undo")
    assert "Resuming" in play(arguments, "mg at 20 40 facing 90 hidden").stdout
    placed = [entry for entry in log(tmp_path / "bocage.save.json") if entry["do"] == "place"]
    assert [(one["unit"], one["at"], one.get("facing"), one["mode"]) for one in placed] == [
        ("Grenadiers 1", [30, 30], None, "dug_in"),
        ("MG 42", [20, 40], 90, "hidden"),
    ]


def test_a_solo_game_is_resumed_as_one_and_keeps_the_bots_secrets(play, command, tmp_path):
    play("bocage --side British --bot random --seed 1", "auto all")
    for arguments in ("bocage", "bocage.save.json", "bocage.save.json --save b.json", "b.json"):
        said = play(arguments, "pass", "look", "story").stdout
        assert "You play British" in said
        assert "Germans: held in reserve" not in said
    assert json.loads((tmp_path / "b.json.solo").read_text())["bot"] == "random"
    told = command("run", "bocage.save.json").stdout
    assert "bocage-British.svg" in told
    assert "Germans: held in reserve" not in told
    assert "Germans: held in reserve" in command("run", "b.json", "--view", "umpire").stdout

    (tmp_path / "bocage.save.json").unlink()
    for _ in ("begun", "resumed"):
        assert "Two people" in play("bocage").stdout


def test_the_briefing_shows_the_table_as_it_stands(play, tmp_path):
    page = tmp_path / "bocage-British.html"
    play("bocage --side British --bot random --seed 1", "auto", "briefing", "auto", "briefing")
    game = eb.Game.restore(tmp_path / "bocage.save.json")
    assert page.read_text(encoding="utf-8") == game.html("British")
    page.write_text("mine")
    assert "not one of our briefings" in play("bocage", "briefing").stdout
    assert page.read_text() == "mine"


@pytest.fixture
def metric(tmp_path):
    """A scenario whose bases are in millimetres, and so are no whole tenths of an inch."""
    names = ("A Company", "B Company", "Horse", "Guns")
    units = [{"name": name, "type": "troop", "base": ["75mm", "50mm"]} for name in names]
    reserves = {"on_table": 50, "turn": 1, "flank": True}
    sides = [
        {"name": "Us", "edge": "south", "units": units, "reserves": reserves, "conceal": ["blind"]},
        {"name": "Them", "units": units[:1]},
    ]
    tree = {"table": {"width": 72, "depth": 48}, "sides": sides}
    (tmp_path / "metric.json").write_text(json.dumps(tree))
    return "metric.json --side Us --bot random --seed 1"


def test_a_reserve_comes_on_at_the_figures_that_were_shown(play, metric, tmp_path):
    lines = ["orders horse, guns flank left", "auto all", "next", "horse 30 1.2", "horse 30 1"]
    said = play(metric, *lines, "guns 1.4 20").stdout
    assert "Horse lies within X 13.5 to 58.5, Y 1; or X 1.5, Y 1 to 47." in said
    assert said.count("must touch") == 1
    horse, guns = log(tmp_path / "metric.save.json")[-2:]
    assert horse["at"] + guns["at"] == pytest.approx([30, 0.99, 1.48, 20], abs=0.01)


def test_a_name_is_not_taken_for_a_command_cut_short(play, metric, tmp_path):
    lines = ["orders horse guns", "horse, guns", "B Company 20 5 facing NE", "a comp 30 5", "save"]
    said = play(metric, *lines).stdout
    assert "Put commas between the groups." in said
    placed = [e for e in log(tmp_path / "metric.save.json") if e["do"] == "place"]
    assert [(one.get("unit"), one.get("facing")) for one in placed if one["side"] == "Us"] == [
        ("B Company", 45),
        ("A Company", None),
    ]


def test_a_mistyped_card_is_taken_back(play, tmp_path):
    said = play("crossroads --manual", "as", "2h", "undo", "card 3h").stdout
    assert said.count("went in mustering: KS 4H") == 1
    assert [entry["card"] for entry in log(tmp_path / "crossroads.save.json")] == ["AS", "3H"]


def test_a_name_needs_no_accents_and_a_number_is_never_cut_short():
    names = ["Jägers 1", "Jägers 12", "Foot 12"]
    assert matching(["jag", "1"], names) == ["Jägers 1"]
    assert matching(["foot", "1"], names) == []


def test_every_action_of_a_battle_can_be_typed(play, tmp_path):
    army = [{"name": "Foot", "type": "company", "count": 2}, {"name": "Horse", "type": "troop"}]
    late = {"units": army, "groups": [{"name": "Horse", "reserve": True}]}
    sides = [
        {"name": "A", "edge": "south", "defender": True, "reserves": {"arrival": "call"}, **late},
        {"name": "B", "reserves": {"arrival": "pool"}, "conceal": ["blind"], "dummies": 2, **late},
    ]
    tree = {
        "format": 1,
        "table": {"width": 72, "depth": 48},
        "deployment": {"mission": "attack_defend"},
        "objectives": {"method": "fixed", "markers": [{"name": "Mill", "at": [9, 24], "value": 2}]},
        "sides": sides,
    }
    (tmp_path / "all.json").write_text(json.dumps(tree))
    setup = ["foot 1 20 5", "aside foot 2", "foot 1 20 44", "blind foot 2 30 44", "dummy 40 44"]
    battle = ["done", "fire blind 1", "foot 2 30 44", "capture mill", "pass", "spot blind 2"]
    battle += ["call horse after 0", "move foot 1 20 9", "remove B foot 1", "next", "6", "release"]
    said = play("all.json --manual", *setup, *battle, "horse 30 47.25").stdout
    assert [entry["do"] for entry in log(tmp_path / "all.save.json")] == [
        *("place", "set_aside", "place", "place", "place", "done", "fire", "place", "capture"),
        *("spot", "call", "move", "remove", "next_turn", "roll", "release", "place"),
    ], said


@pytest.mark.parametrize("name", eb.examples())
def test_every_example_plays_through_against_the_bot(play, tmp_path, name):
    side = eb.load(name).sides[1]
    turns = ["auto all", "look", "odds", "next"] * 4
    play(f"{name} --seed 2 --bot random --side {side}", *turns, "auto all", "story")
    game = eb.Game.restore(tmp_path / f"{name}.save.json")
    assert (game.view(side)["turn"], game.prompts(eb.UMPIRE)) == (4, [])
    assert (tmp_path / f"{name}.map.svg").read_text(encoding="utf-8") == game.svg(side)


@pytest.mark.parametrize("name", eb.examples())
def test_every_hint_reads_back_as_the_action_that_it_stands_for(name):
    game = eb.Game(eb.load(name), seed=4)
    umpire = Umpire(game, "random", None)
    for _ in range(3):
        while prompts := game.prompts(eb.UMPIRE):
            seat = umpire.viewpoint(prompts[0]["side"])
            hint, twin = umpire.hint(seat.side), game.clone()
            word, _, rest = reading.written(hint).partition(" ")
            twin.apply(seat.side, hint)
            umpire.take(seat, reading.read(seat, word, rest))
            assert game.view(eb.UMPIRE) == twin.view(eb.UMPIRE)
        game.next_turn()


def test_the_unseen_is_spotted_by_its_place_and_never_named_before(play, tmp_path):
    game = eb.Game(eb.load("bocage"), seed=1)
    game.orders("Germans", reserves=["2nd Company", "Panzers", "Howitzers"])
    game.orders("British")
    game.place("Germans", "PaK 40", at=(30, 30), mode="hidden")
    game.autoplay(bot="random")
    game.save(tmp_path / "game.json")
    assert not list(completions(seat_of(game, "British"), "spot pa"))
    assert list(completions(seat_of(game, "Germans"), "fire pa")) == [("PaK 40", 2)]
    said = play("game.json --side British", "look", "story", "spot pak", "spot 30 31 within 1")
    before, _, after = said.stdout.partition("within 1")
    assert "PaK" not in before
    assert "PaK 40 is spotted" in after


def test_two_players_are_left_with_the_public_map(play, tmp_path):
    play("bocage", "orders", "orders", "gren 1 30 30 dug", "map")
    game = eb.Game.restore(tmp_path / "bocage.save.json")
    drawn = (tmp_path / "bocage.map.svg").read_text(encoding="utf-8")
    assert drawn == game.svg(eb.PUBLIC) != game.svg("Germans")


@pytest.mark.parametrize(
    ("name", "content", "arguments"),
    [
        ("crossroads.save.json", "my notes", "crossroads"),
        ("crossroads.map.svg", "<svg>my own drawing</svg>", "crossroads"),
        ("crossroads.save.json.solo", "my notes", "crossroads --side Crown"),
        ("other.json", eb.Game(eb.load("bocage")).save(), "crossroads --save other.json"),
        ("bocage.save.json", eb.Game(eb.load("bocage"), seed=1).save(), "bocage --seed 2"),
    ],
    ids=["notes", "drawing", "solo notes", "another scenario", "another seed"],
)
def test_a_file_that_is_not_its_own_is_left_alone(play, tmp_path, name, content, arguments):
    (tmp_path / name).write_text(content, encoding="utf-8")
    assert name in play(arguments, "auto", status=1).stderr
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [content]


def test_names_stay_text_and_nonsense_changes_nothing(play, tmp_path):
    name = "[red]<b>{x}</b>[/]"
    tree = eb.load("crossroads").replace({"sides.Rebels.name": name}).to_dict()
    (tmp_path / "odd.json").write_text(json.dumps(tree))
    nonsense = ["(", ",", "\x1b[2J", "place", "move 1 1", "roll ²", "capture by", "objective ,"]
    nonsense += ["dummy nan inf", "call after 3", "where", "orders ,", "spot 1 1 within 5", "undo"]
    said = play("odd.json --seed 7", *nonsense).stdout
    assert f"{name} to choose an edge" in said
    assert "\x1b" not in said
    assert {entry["do"] for entry in log(tmp_path / "odd.save.json")} == {"card"}


class Terminal:
    """The command in a pseudo-terminal, with what a person would see of it."""

    def __init__(self, folder, *arguments):
        self.pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
        self.screen = pyte.HistoryScreen(100, 24, history=1000)
        self.stream = pyte.Stream(self.screen)
        self.child = self.pexpect.spawn(
            sys.executable,
            ["-m", "embattle", "play", *arguments],
            cwd=folder,
            env=os.environ | {"TERM": "xterm", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1"},
            dimensions=(24, 100),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None
        self.until(self.is_asking)

    @property
    def line(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    @property
    def text(self):
        """The scrollback too."""
        past = ["".join(row[x].data for x in range(100)) for row in self.screen.history.top]
        return "\n".join([*past, *self.screen.display])

    def is_asking(self):
        return self.line.endswith(">")

    def until(self, condition):
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            try:
                self.stream.feed(self.child.read_nonblocking(65536, timeout=0.01))
            except self.pexpect.TIMEOUT:
                if condition():
                    return
        pytest.fail(self.text)

    def keys(self, keys, shown):
        self.child.send(keys)
        self.until(lambda: self.line.endswith(shown))

    def enter(self, line=""):
        if line:
            self.keys(line, line)
        before = self.text
        self.child.send("\r")
        self.until(lambda: self.is_asking() and self.text != before)


@pytest.mark.slow
def test_a_whole_manual_game_survives_being_killed(tmp_path):
    save = tmp_path / "crossroads.save.json"
    model = eb.Game(eb.load("crossroads"), chance="manual")
    umpire = Umpire(model, "random", None)
    gone = model.scenario.to_dict()["deck"]["drawn"]
    cards = (rank + suit for rank in "AJ8K6Q3" for suit in "SHDC" if rank + suit not in gone)

    def play_on(terminal, most):
        while model.prompts(eb.UMPIRE) and len(log(save)) < most:
            seat = umpire.viewpoint(eb.PUBLIC)
            line = reading.written(umpire.hint(seat.side)) if seat.side else f"card {next(cards)}"
            if terminal.line.startswith("Enter"):
                assert f"Pass the screen to {seat.side}." in terminal.text
                terminal.enter()
            terminal.enter(line)
            umpire.take(seat, reading.read(seat, *line.partition(" ")[::2]))
            assert log(save) == json.loads(model.save())["log"], terminal.text

    terminal = Terminal(tmp_path, "crossroads", "--manual")
    play_on(terminal, 14)
    terminal.keys("place half a comm", "comm")
    terminal.child.kill(signal.SIGKILL)
    terminal.child.wait()

    terminal = Terminal(tmp_path, "crossroads", "--manual")
    assert "Resuming" in terminal.text
    play_on(terminal, 1000)
    terminal.child.sendeof()
    terminal.child.expect("Saved")
    assert terminal.child.wait() == 0
    view = eb.Game.restore(save).view(eb.UMPIRE)
    assert (view["phase"], len(view["objectives"])) == ("battle", 5)
    assert {unit["status"] for unit in view["units"]} == {"placed"}


@pytest.mark.slow
def test_one_side_leaves_nothing_on_the_screen_or_in_the_history(tmp_path):
    terminal = Terminal(tmp_path, "bocage")
    terminal.enter()
    terminal.enter("help")  # pushes the Germans' list into the scrollback
    terminal.keys("orders 2nd Company, Howitzers, Pan\t", "Panzers")
    assert "PaK 40" in terminal.text
    terminal.keys("\r\r", "looks away>")  # an Enter too many
    assert "Pass the screen to British" in terminal.text
    assert "Tank Troop" not in terminal.text
    terminal.enter()
    terminal.enter("hint")
    terminal.keys("\x1b[A" * 5, "hint")
    assert "Tank Troop" in terminal.text
    assert "PaK" not in terminal.text
    assert "Panzers" not in terminal.text
    terminal.child.sendintr()
    terminal.child.expect("Saved")
    assert terminal.child.wait() == 0
