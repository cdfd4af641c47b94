"""The procedure in words: as a value, from the command, and on the briefing."""

import json
from html.parser import HTMLParser

import pytest

import embattle as eb
from places import RIDGE

SECRETS = {"Blue": "a path through the wood", "Red": "onto the ridge early"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_each_step_is_told_in_order():
    steps = eb.load(RIDGE).explain(eb.PUBLIC).steps
    gists = [
        "Both sides roll d6, rerolling ties",
        "chooses to be the attacker or the defender",
        "The defender chooses the south or north edge",
        "until each has placed all but one. The defender goes first. Each unit must be either"
        ' wholly inside its own zone, or else (if tagged "infiltrator") more than 9 in from',
        "wholly within 4 in of its own edge. The last unit is still coming up.",
        'the "quicker" side adds 1',
        '"day" on 1-4 and "night" on 5-6',
        '(Only if the light is "day".) The sides take turns to move their units tagged "scout"',
        "the starting side has the first turn",
    ]
    for step, gist in zip(steps, gists, strict=True):
        assert gist in step


def test_what_follows_a_choice_is_not_told_as_part_of_its_last_branch():
    choice = {"any": [{"inside": "own zone"}, {"touching": "own edge"}]}
    where = {"all": [choice, {"beyond": {"woods": 3}}]}
    told = eb.load(RIDGE).replace({"steps.rearguard.where": where}).explain().steps[4]
    assert "or else touching its own edge; and more than 3 in from any woods." in told


def test_a_tag_that_may_be_no_noun_is_not_used_as_one():
    where = {"beyond": {"enemy scout": 2, "woods": 3}}
    told = eb.load(RIDGE).replace({"steps.rearguard.where": where}).explain().steps[4]
    assert '2 in from any enemy tagged "scout" and more than 3 in from any woods.' in told


@pytest.mark.parametrize(
    ("viewer", "known"), [("Blue", ["Blue"]), (eb.PUBLIC, []), (eb.UMPIRE, ["Blue", "Red"])]
)
def test_a_sides_briefing_is_only_for_those_who_know_its_secrets(viewer, known):
    game = eb.Game(eb.load(RIDGE), seed=7)
    game.autoplay()
    explanation = game.scenario.explain(viewer)
    assert list(explanation.sides) == known
    page = Page(game.html(viewer)).text
    for text in (str(explanation), Page(explanation._repr_html_()).text, page):
        assert "Two patrols race" in text
        assert "rerolling ties" in text
        assert [side for side, secret in SECRETS.items() if secret in text] == known
    view = game.view(viewer)
    assert f"The light: {view['options']['light']}" in page
    assert "defender" in page.split(f"of {view['roles']['defender']}: ")[1].split("·")[0]


@pytest.mark.parametrize(
    ("reserves", "groups", "words"),
    [
        ({"turn": 3}, None, "are ready from turn 3."),
        ({"turn": 3}, [{"name": "1st Company", "turn": 4}], "are ready on set turns."),
        ({"arrival": "pool", "sure_from": 3}, None, "a pool of 3 or more always releases one."),
    ],
)
def test_a_side_is_told_when_its_reserves_come(reserves, groups, words):
    changes = {
        "sides.Germans.reserves": {"on_table": 50, **reserves},
        "sides.Germans.groups": groups,
    }
    assert words in " ".join(eb.load("bocage").replace(changes).explain().sides["Germans"].rules)


def test_an_authors_text_stays_text():
    text = "<marquee>&amp;\x1b[2J\nsecond line"
    paths = ("name", "briefing", "sides.Blue.briefing", "steps.deploy.text")
    scenario = eb.load(RIDGE).replace(dict.fromkeys(paths[1:], text) | {"name": "<marquee>"})
    explanation = scenario.explain()
    for html in (explanation._repr_html_(), eb.Game(scenario, seed=1).html("Blue")):
        assert "marquee" not in Page(html).tags
        assert Page(html).text.count("<marquee>&amp;") == 3
    assert "\x1b" not in str(explanation)
    assert "\\x1b[2J\n   second line" in str(explanation)


def test_the_command_numbers_and_wraps_it_and_gives_json(command):
    said = command("explain", RIDGE, "--view", "red").stdout
    assert "\n9. The battle begins" in said
    assert max(map(len, said.splitlines())) <= 100
    assert SECRETS["Red"] in said
    assert SECRETS["Blue"] not in said
    document = json.loads(command("explain", RIDGE, "--json").stdout)
    assert document["name"] == "Ravens' Ridge"
    assert SECRETS["Blue"] in document["sides"]["Blue"]["briefing"]


def test_a_solo_save_is_explained_to_its_player_and_a_piped_one_to_the_public(command, tmp_path):
    save = eb.Game(eb.load(RIDGE), seed=1).save(tmp_path / "game.json")
    (tmp_path / "game.json.solo").write_text('{"side": "Blue", "bot": "random"}')
    assert list(json.loads(command("explain", "game.json", "--json").stdout)["sides"]) == ["Blue"]
    assert json.loads(command("explain", "-", "--json", input=save).stdout)["sides"] == {}


def test_the_ways_and_the_tags_follow_the_numbered_steps(root):
    scenario = eb.load(root / "docs/examples/hammer.toml").replace({"ends_after": 5})
    explanation = scenario.explain(eb.PUBLIC)
    assert explanation.steps[-1].startswith("The battle begins")
    assert "landing" in explanation.battle[0]
    assert explanation.battle[1:] == ("The game ends after turn 5.",)
    assert "\n  - The game ends after turn 5.\n" in str(explanation)
    page = eb.Game(scenario, seed=1).html(eb.PUBLIC)
    for text in (str(explanation), explanation._repr_html_(), page):
        assert "scout: Gets a free move once both armies are down" in text
        assert "ends after turn 5" in text.rpartition("</ol>")[2]
