"""Nothing that a viewer can ask depends on what he cannot know (H6)."""

import copy
import json
import random
from collections import Counter

import pytest

import embattle as eb
import generated
import generated_armies
import generated_steps
import procedures
from secrecy import VIEWERS, differences, probes, snaps
from twins import CONCEALED, Twins, answer, undone
from twins_armies import ArmyTwins
from twins_steps import StepTwins

WATCHED = (2, "Red")  # twins in which every channel has something to give away


def previews(game, viewer, tries, outline):
    placings = [action for action in tries if action["do"] == "place"]
    named = [action["unit"] for action in placings if "unit" in action]
    return [
        *(answer(game.check, viewer, action, preview=True) for action in placings),
        *snaps(game, viewer, placings[::3], preview=True),
        *(answer(game.outline, viewer, name, preview=True) for name in named[:outline]),
    ]


def leaks(twins, kind=eb.Game, outlines=0.1):
    """The differences at each point where a side is not merely waiting for the enemy to deploy."""
    rng = random.Random(0)
    for saves in twins.pairs():
        games = [kind.restore(save) for save in saves]
        deploying = games[0].view(eb.PUBLIC)["phase"] == "setup"
        if twins.viewer is eb.PUBLIC or not deploying or games[0].prompts(twins.viewer):
            yield differences(games, twins.viewer, rng, rng.random() < outlines)


@pytest.mark.parametrize(
    ("seed", "viewer"),
    [
        pytest.param(seed, VIEWERS[(seed + seed // 3) % 3], marks=[pytest.mark.slow] * (seed >= 9))
        for seed in range(36)
    ],
    ids=str,
)
def test_twin_games_look_the_same_to_the_viewer(seed, viewer):
    twins = Twins(seed, viewer)
    found = list(leaks(twins))
    assert found
    assert next(filter(None, found), None) is None


@pytest.mark.slow
def test_twins_differ_in_every_kind_of_secret():
    changes = Counter()
    for seed in range(30):
        twins = Twins(seed, VIEWERS[(seed + seed // 3) % 3])
        original, twin = (eb.Game.restore(save) for save in list(twins.pairs())[-1])
        assert original.seed != twin.seed
        assert original.view(eb.UMPIRE) != twin.view(eb.UMPIRE)
        changes += twins.changes
    assert set(changes) == {
        *("names", "number of hidden units", "places of hidden units", "places of dug_in units"),
        *("contents of a blind", "dummy or not", "face-down cards", "flank note"),
        *("number of reserves", "rolls", "towns"),
    }


def previews_while_waiting(twins, kind=eb.Game):
    """Both games' previews, wherever in the set-up the side has seen the same in each."""
    rng, viewer = random.Random(0), twins.viewer
    for saves in twins.pairs():
        first, second = games = [kind.restore(save) for save in saves]
        if first.view(viewer)["phase"] == "setup" and first.events(viewer) == second.events(viewer):
            tries, outline = list(probes(games, viewer, rng)), rng.random() < 0.1
            yield [previews(game, viewer, tries, outline) for game in games]


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 3)) for n in range(12)]
)
def test_a_preview_is_the_same_in_twin_games(number):
    side = generated.SIDES[number % 2]
    for twins in (Twins(number, side), StepTwins(generated_steps.Seed(number), side)):
        for first, second in previews_while_waiting(twins):
            assert first == second


def step_twins(number):
    return StepTwins(generated_steps.Seed(number), VIEWERS[number % 3])


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 6)) for n in range(18)]
)
def test_twin_games_with_steps_look_the_same_to_the_viewer(number):
    found = list(leaks(step_twins(number)))
    assert found
    assert next(filter(None, found), None) is None


@pytest.mark.slow
def test_twins_with_steps_differ_in_every_kind_of_secret():
    changes = Counter()
    for number in range(30):
        twins = step_twins(number)
        list(twins.pairs())
        changes += twins.changes
    assert set(changes) == {
        *("names", "briefings", "rolled tags", "number of units", "number of reserves"),
        *("places of hidden units", "places of dug_in units", "face-down cards"),
        *("contents of a blind", "dummy or not", "done in a place step", "done in a move step"),
    }


@pytest.mark.slow
@pytest.mark.parametrize("seed", generated_armies.seeds(1, 10, 4), ids=str)
def test_twin_games_with_armies_and_pieces_look_the_same_to_the_viewer(seed):
    found = list(leaks(ArmyTwins(seed, VIEWERS[seed.number % 3]), outlines=0.03))
    assert found
    assert next(filter(None, found), None) is None


@pytest.mark.slow
def test_twins_with_armies_and_pieces_differ_in_every_kind_of_secret():
    changes = Counter()
    for seed in generated_armies.seeds(1, 10, 4):
        twins = ArmyTwins(seed, VIEWERS[seed.number % 3])
        list(twins.pairs())
        changes += twins.changes
    assert set(changes) >= {"names", "notes", "places of hidden pieces", "rolled tags"}


def concealed(game, viewer):
    units = eb.Game.view(game, eb.UMPIRE)["units"]
    return [unit for unit in units if unit["side"] != viewer and unit.get("mode") in CONCEALED]


def stands_on_an_enemy(game, viewer, action):
    return any(unit["at"] == action.get("at", action.get("to")) for unit in concealed(game, viewer))


class CountsUnits(eb.Game):
    def view(self, viewer):
        return super().view(viewer) | {"of": len(super().view(eb.UMPIRE)["units"])}


class NumbersEvents(eb.Game):
    def events(self, viewer):
        return [*super().events(viewer), {"next": len(super().events(eb.UMPIRE))}]


class CountsInPrompts(eb.Game):
    def prompts(self, viewer):
        return [p | {"against": len(concealed(self, viewer))} for p in super().prompts(viewer)]


class CountsInScenes(eb.Game):
    def scene(self, viewer):
        return super().scene(viewer) | {"unseen": len(concealed(self, viewer))}


class SignsMaps(eb.Game):
    def svg(self, viewer):
        return f"{super().svg(viewer)}<!-- {self.seed} -->"


class ChecksAgainstUnseen(eb.Game):
    def check(self, actor, action):
        overlap = (
            eb.Refusal("overlap", "G2", "") if stands_on_an_enemy(self, actor, action) else None
        )
        return super().check(actor, action) or overlap


class CorrectsEnemyNames(eb.Game):
    def apply(self, actor, action):
        names = [unit["name"] for unit in self.view(eb.UMPIRE)["units"]]
        raise eb.RuleError("unknown_unit", "", f"Did you mean one of {names}?")


class GivesAnyOdds(eb.Game):
    def odds(self, viewer, **options):
        return super().odds(eb.UMPIRE, **options)


class UndoesOnlyTheLastEvent(eb.Game):
    def undo(self, actor):
        if self.events(eb.UMPIRE)[-1:] != self.events(actor)[-1:]:
            raise eb.RuleError("cannot_undo", "", "The enemy has acted since.")
        super().undo(actor)


class HintsByTheGamesSeed(eb.Game):
    def suggest(self, side, seed, **bot):
        return super().suggest(side, seed=self.seed, **bot)


class SnapsAwayFromUnseen(eb.Game):
    def nearest(self, side, at, **keys):
        x, y = super().nearest(side, at=at, **keys) or at
        return x + stands_on_an_enemy(self, side, {"at": at}), y


class OutlinesAroundUnseen(eb.Game):
    def outline(self, side, unit):
        return super().outline(side, unit) + [[unit["at"]] for unit in concealed(self, side)]


@pytest.mark.parametrize(
    ("channel", "leaky"),
    [
        ("view", CountsUnits),
        ("events", NumbersEvents),
        ("prompts", CountsInPrompts),
        ("svg", SignsMaps),
        ("scene", CountsInScenes),
        ("check", ChecksAgainstUnseen),
        ("apply", CorrectsEnemyNames),
        ("odds", GivesAnyOdds),
        ("undo", UndoesOnlyTheLastEvent),
        ("suggest", HintsByTheGamesSeed),
        ("nearest", SnapsAwayFromUnseen),
        ("outline", OutlinesAroundUnseen),
    ],
)
def test_a_planted_leak_is_caught(channel, leaky):
    points = leaks(Twins(*WATCHED), leaky, outlines=channel == "outline")
    assert any(channel in point for point in points)


def test_a_leak_planted_in_a_preview_is_caught():
    found = previews_while_waiting(Twins(*WATCHED), SnapsAwayFromUnseen)
    assert any(first != second for first, second in found)


def test_the_twins_that_leaks_are_planted_in_have_none_of_their_own():
    assert not any(leaks(Twins(*WATCHED), outlines=1))


def enemy_events(game, viewer, kind):
    events = eb.Game.events(game, eb.UMPIRE)
    return [event for event in events if event["event"] == kind and event["side"] != viewer]


class ShowsRolledTags(eb.Game):
    def view(self, viewer):
        shaky = any(event["tag"] == "shaky" for event in enemy_events(self, viewer, "tag")[:1])
        return super().view(viewer) | {"shaky": shaky}


class TellsWhoIsDone(eb.Game):
    def events(self, viewer):
        return super().events(viewer) + enemy_events(self, viewer, "done")


class TellsTheEnemysCount(eb.Game):
    def prompts(self, viewer):
        units = [unit for unit in self.view(eb.UMPIRE)["units"] if unit["side"] != viewer]
        left = sum(unit["status"] == "unplaced" for unit in units)
        return [prompt | {"enemy_left": left} for prompt in super().prompts(viewer)]


class MeasuresToUnseen(eb.Game):
    def check(self, actor, action):
        refusal, unseen = super().check(actor, action), concealed(self, actor)
        if refusal and unseen and action["do"] == "place":
            return eb.Refusal(refusal.reason, refusal.rule, f"Too near {unseen[0]['at']}.")
        return refusal


class ExplainsBothBriefings(eb.Game):
    @property
    def scenario(self):
        scenario = copy.copy(super().scenario)
        scenario.explain = lambda _: eb.Scenario.explain(scenario, eb.UMPIRE)
        return scenario


@pytest.mark.parametrize(
    ("channel", "leaky"),
    [
        ("view", ShowsRolledTags),
        ("events", TellsWhoIsDone),
        ("prompts", TellsTheEnemysCount),
        ("check", MeasuresToUnseen),
        ("explain", ExplainsBothBriefings),
    ],
)
def test_a_leak_planted_in_a_step_is_caught(channel, leaky):
    points = (point for n in range(1, 30, 3) for point in leaks(step_twins(n), leaky, 0))
    assert any(channel in point for point in points)


def ambush(hidden, *, order="sides", group="Panzers", seed=1):
    """Blue hides its units in the north, and holds a group back."""
    blue = [
        {"name": "Sentry", "type": "company"},
        {"name": "Snipers", "type": "company", "count": hidden},
        {"name": "Tiger", "type": "troop", "group": group},
    ]
    tree = {
        "table": {"width": 72, "depth": 48},
        "terrain": [{"kind": "woods", "rect": [12, 38, 60, 48]}],
        "deployment": {"mission": "attack_defend", "order": order},
        "sides": [
            {"name": "Red", "units": [{"name": "Foot", "type": "company", "count": 3}]},
            {"name": "Blue", "edge": "north", "defender": True, "conceal": ["hidden"]}
            | {"units": blue, "groups": [{"name": group, "reserve": True}]},
        ],
    }
    game = eb.Game(eb.load(tree), seed=seed)
    for number in range(1, hidden + 1):
        game.place("Blue", f"Snipers {number}", at=(12 + 4 * number, 44), mode="hidden")
    game.place("Blue", "Sentry", at=(36, 30))
    return game


@pytest.mark.parametrize("order", ["sides", "alternate"])
def test_three_hidden_units_look_like_nine(order):
    games = [ambush(3, order=order), ambush(9, order=order, seed=2)]
    steps = [
        lambda game, n=n: game.place("Red", f"Foot {n}", at=(20 * n - 4, 5)) for n in (1, 2, 3)
    ]
    steps += [eb.Game.next_turn, lambda game: game.fire("Blue", "Snipers 2"), eb.Game.next_turn]
    for step in steps:
        for viewer in ("Red", eb.PUBLIC):
            assert differences(games, viewer, random.Random(0)) == {}
        for game in games:
            step(game)
    assert games[0].events("Red", skip=4) == games[1].events("Red", skip=4) != []
    assert games[0].view("Blue") != games[1].view("Blue")


@pytest.mark.parametrize("per_turn", [1, 2, "group", "unit or group", "all"])
@pytest.mark.parametrize("first", generated.SIDES)
@pytest.mark.parametrize("seen", [0, 1, 2])
def test_units_hidden_last_change_neither_the_turns_nor_who_finished_first(seen, first, per_turn):
    step = {"do": "place", "first": first, "per_turn": per_turn, "finished": ["early", "late"]}
    step |= {"modes": {"open": "unit", "hidden": "unit"}, "units": "not B9"}

    def told(hidden):
        blue = [*procedures.army("Blue", seen + hidden), procedures.unit("B9")]
        game, prompts = procedures.begin(step, red=2, blue=blue), []
        while (asked := procedures.prompt(game))["step"] == "place":
            prompts += game.prompts("Red")
            hides = asked["side"] == "Blue" and int(asked["units"][0][1]) > seen
            procedures.put(game, mode="hidden" if hides else "open")
        return prompts, game.events("Red"), game.view("Red")

    assert told(0) == told(3)


def test_asking_for_the_enemys_odds_tells_nothing_of_its_groups():
    games = [ambush(3), ambush(3, group="Uhlans")]
    for guess in ("Panzers", "?"):
        first, second = (answer(g.odds, "Red", side="Blue", reserves=[guess]) for g in games)
        assert first == second


def test_giving_the_enemys_orders_tells_nothing_of_its_groups():
    action = {"do": "orders", "side": "Blue", "reserves": ["Panzers", 0]}
    first, second = (answer(ambush(3, group=g).check, "Red", action) for g in ("Panzers", "Uhlans"))
    assert first == second


def test_overlong_orders_tell_nothing_of_the_enemys_strength():
    action = {"do": "orders", "reserves": ["Foot 1"] * 20000}
    assert answer(ambush(3).check, "Red", action) == answer(ambush(9).check, "Red", action)


def test_under_cards_what_a_side_has_left_to_place_is_no_secret():
    """H6's one exception: Blue draws again, though Red has seen only its commander."""

    def sides_drawing(hidden):
        chief = {"name": "Chief", "type": "company", "commander": True}
        foot = {"name": "Foot", "type": "company", "count": 3}
        snipers = [{"name": "Snipers", "type": "company"}] * hidden
        tree = {
            "table": {"width": 72, "depth": 48},
            "deployment": {"method": "cards"},
            "deck": {"top": ["2S", "2H"]},
            "sides": [
                {"name": "Red", "edge": "south", "fortunate": True, "units": [chief, foot]},
                {"name": "Blue", "conceal": ["hidden"], "units": [chief, *snipers]},
            ],
        }
        game = eb.Game(eb.load(tree), seed=1)
        game.place("Blue", "Chief", at=(36, 28))
        return [e["side"] for e in game.place("Red", "Chief", at=(36, 20)) if e["event"] == "draw"]

    assert sides_drawing(0) == ["Red"]
    assert sides_drawing(1) == ["Blue", "Red"]


def joined(history, side):
    return [pair for e in history if e.get("side") == side for pair in e.get("join", {}).items()]


@pytest.mark.parametrize(
    "source",
    [*eb.examples(), *range(12), *generated_steps.seeds(4), *generated_armies.seeds(8)],
    ids=str,
)
def test_nothing_that_a_viewer_gets_holds_a_secret(source):
    seed = 0xFEDCBA9876543210
    written = generated.load(source).to_dict()
    game = eb.Game(eb.load({key: written[key] for key in written if key != "lists"}), seed=seed)
    given = {viewer: [] for viewer in [*game.scenario.sides, eb.PUBLIC]}
    for action in generated.actions(game, 1, turns=1):
        for viewer, texts in given.items():
            texts += [
                json.dumps(game.view(viewer)),
                json.dumps(game.prompts(viewer)),
            ]
            texts.append(answer(undone, game, viewer))
        game.apply(eb.UMPIRE, action)
    history, truth = game.events(eb.UMPIRE), game.view(eb.UMPIRE)
    shown = {event.get("card") for event in game.events(eb.PUBLIC)}
    in_open = [e for e in history if e["event"] == "reveal" or e.get("mode") == "open"]
    works = {p["side"] for p in game.view(eb.PUBLIC).get("pieces", []) if p["kind"] == "works"}
    in_open += [
        e for e in game.events(eb.PUBLIC) if e.get("mode") == "dug_in" and e["side"] in works
    ]
    seen = {(event["side"], event.get("unit")) for event in in_open}
    for unit in game.view(eb.UMPIRE)["units"]:  # a leader is seen with its host
        if (unit["side"], unit["name"]) in seen:
            seen |= {
                (unit["side"], leader)
                for leader, host in joined(history, unit["side"])
                if host == unit["name"]
            }
    for event in game.events(eb.PUBLIC):  # revealed orders
        for pair in [*event.get("join", {}).items(), *event.get("embark", {}).items()]:
            seen |= {(event["side"], name) for name in pair}
    for viewer, texts in given.items():
        text = " ".join([*texts, json.dumps(game.events(viewer)), game.svg(viewer)])
        text += str(game.scenario.explain(viewer))
        text = text.replace("'", '"')
        known = [u for u in truth["units"] if u["side"] == viewer or (u["side"], u["name"]) in seen]
        known = {unit[key] for unit in known for key in ("name", "group")}
        known |= {event["group"] for event in game.events(eb.PUBLIC) if event["event"] == "arrive"}
        known |= {g for e in game.events(eb.PUBLIC) for g in e.get("reserves", [])}
        secrets = [str(seed), f"{seed:x}"]
        secrets += [f'"{card}"' for card in generated.CARDS if card not in shown]
        secrets += [u["name"] for u in truth["units"] if not any(u["name"] in k for k in known)]
        secrets += [f"plan of {side}" for side in game.scenario.sides if side != viewer]
        for side, note in truth["flank"].items():
            if side != viewer and {"event": "flank", "side": side, "flank": note} not in history:
                secrets.append(f'"{side}": "{note}"')
        assert [secret for secret in secrets if secret in text] == []
