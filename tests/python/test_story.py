"""The story in words, and the game as a viewer knew it earlier."""

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps
from embattle._text.story import position
from twins import Twins
from twins_steps import StepTwins

FOOT = {"name": "Foot", "type": "company", "count": 2}


def manual(*steps, red=(FOOT,), **more):
    sides = [{"name": "Blue", "units": [FOOT]}, {"name": "Red", "units": list(red)}]
    tree = {"format": 2, "table": {"width": 48, "depth": 48}, "sides": sides, "steps": steps}
    return eb.Game(eb.load(tree | more), chance="manual")


def told(game, viewer, **options):
    return [
        (chapter["heading"], [one.replace("\xa0", " ") for one in chapter["sentences"]])
        for chapter in game.story(viewer, **options)
    ]


def test_rolls_and_choices_are_told_with_what_they_settle():
    game = manual(
        {"do": "roll_option", "option": "weather"},
        {"do": "roll_off", "winner": "chooser", "add": {"Blue": 1, "Red": -2}},
        {"do": "choose", "who": "chooser", "roles": ["attacker", "defender"]},
        {"do": "choose", "who": "defender", "option": "stakes"},
        {"do": "roll_off", "by": "cards", "loser": "last"},
        {"do": "roll_each", "name": "Stragglers", "who": "Red", "rolls": {"1": "late"}},
        {"do": "orders", "who": "Red", "reveal": True},
        {"do": "place", "who": "Blue", "count": "d2", "finished": ["early", "tardy"]},
        {"do": "move", "who": "Blue"},
        {"do": "place"},
        options={"weather": {"rolls": {"1-6": "foul"}}, "stakes": {"values": ["high", "low"]}},
    )
    for values in (4, [1, 4], [3, 5]):
        game.roll(values)
    game.choose("Blue", "defender")
    game.choose("Blue", "low")
    game.card("9S")
    game.card("2H")
    for value in (1, 6, 1):
        game.roll(value)
    game.place("Blue", "Foot 1", at=[10, 5])
    game.move("Blue", "Foot 1", to=[12, 20])
    assert told(game, "Red") == [
        ("Edges", ["Blue south and Red north."]),
        (
            "Preliminaries",
            [
                'The roll for weather is 4: "foul".',
                "Roll-off: Blue 1 + 1 = 2 and Red 4 - 2 = 2; a tie.",
                "Roll-off: Blue 3 + 1 = 4 and Red 5 - 2 = 3; "
                'won by Blue, taking the role "chooser".',
                'Blue chooses the role "defender", so that Red has "attacker".',
                'Blue chooses "low" for stakes.',
                "Drawn: 9S (9) by Blue and 2H (2) by Red; "
                'won by Blue, leaving Red the role "last".',
            ],
        ),
        ("Stragglers", ['Red: Foot 1 rolls 1 and is "late"; Foot 2 rolls 6, to no effect.']),
        ("Orders", ["Red shows its reserves: none."]),
        (
            "Deployment",
            [
                "The roll for how many is 1.",
                "Blue: Foot 1 at (10, 5).",
                'Red takes the role "early", so that Blue has "tardy".',
            ],
        ),
        ("Moves", ["Blue, moving: Foot 1 to (12, 20)."]),
    ]
    assert "Stragglers" not in dict(told(game, "Blue"))
    assert told(game, "Red", skip=len(game.events("Red"))) == []
    news = game.story("Red", skip=len(game.events("Red")) - 2)
    assert [(len(one["sentences"]), one["continued"]) for one in news] == [(1, True), (1, False)]


def test_a_step_done_unseen_leaves_no_heading_and_no_moment():
    def played(lurkers):
        game = manual(
            {"do": "place", "name": "Screen", "who": "Blue"},
            {"do": "place", "name": "Ambush", "units": "lurker", "modes": {"hidden": "unit"}},
            {"do": "orders", "reveal": True},
            {"do": "place"},
            red=[FOOT, *({"name": one, "type": "troop", "tags": ["lurker"]} for one in lurkers)],
            tags={"lurker": "Starts hidden"},
        )
        for number in (1, 2):
            game.place("Blue", f"Foot {number}", at=[10 * number, 5])
        for name in lurkers:
            game.place("Red", name, at=[40, 44], mode="hidden")
        game.place("Red", "Foot 1", at=[10, 44])
        views = [game.view("Blue", after=n) for n in range(len(game.events("Blue")) + 1)]
        return game.story("Blue"), game.replay("Blue"), views

    story, _, _ = without = played([])
    assert played(["Wolves"]) == without
    assert [chapter["heading"] for chapter in story] == ["Edges", "Screen", "Orders", "Deployment"]


@pytest.mark.filterwarnings("ignore::embattle.ScenarioWarning")
@pytest.mark.parametrize(
    "source", [*eb.examples(), *generated_steps.seeds(8), *generated_armies.seeds(2, 4)], ids=str
)
def test_earlier_views_and_frames_are_those_that_the_viewer_had(source):
    game = eb.Game(generated.load(source), seed=3)
    had = [game.clone()]
    for action in generated.actions(game, 3, 2):
        game.apply(eb.UMPIRE, action)
        had.append(game.clone())
    for viewer in (game.scenario.sides[0], eb.UMPIRE):
        last_with = {len(then.events(viewer)): then for then in had}
        frames = game.replay(viewer)
        assert frames[-1]["events"] == len(game.events(viewer))
        # The other frames fall between a seeded game's cards and rolls, where no host can look.
        for frame in (frame for frame in frames if frame["events"] in last_with):
            count, then = frame["events"], last_with[frame["events"]]
            assert frame["map"] == game.svg(viewer, after=count) == then.svg(viewer)
            assert game.view(viewer, after=count) == then.view(viewer)
            assert game.scene(viewer, after=count) == then.scene(viewer)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("steps", [False, True])
def test_games_that_differ_only_in_secrets_had_the_same_past(seed, steps):
    viewer = generated.SIDES[seed % 2]
    twins = StepTwins(generated_steps.Seed(seed), viewer) if steps else Twins(seed, viewer)
    original, twin = map(eb.Game.restore, list(twins.pairs())[-1])
    assert original.story(viewer) == twin.story(viewer)
    assert original.replay(viewer) == twin.replay(viewer)
    for count in range(len(original.events(viewer)) + 1):
        assert original.view(viewer, after=count) == twin.view(viewer, after=count)
        assert original.scene(viewer, after=count) == twin.scene(viewer, after=count)


def test_an_event_that_has_not_come_is_refused():
    with pytest.raises(eb.InputError, match="no event 2 yet; this viewer has had 1"):
        manual({"do": "place"}).view("Blue", after=2)


@pytest.mark.parametrize("x", [10.25, 10.75, 10.15, 10.35, 10.45, 10.05, 9.951, 10.049])
def test_a_position_is_rounded_as_python_rounds_it(x):
    game = manual({"do": "place"})
    game.place("Blue", "Foot 1", at=[x, 5])
    assert game.story("Blue")[-1]["sentences"] == [f"Blue: Foot 1 at {position([x, 5])}."]
