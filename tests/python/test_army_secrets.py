"""Games that differ in one secret of Blue look the same to all others, until it is out."""

import functools
import itertools

import pytest

import embattle as eb
import procedures
from procedures import unit
from twins import answer, undone
from typed_calls import Host

VIEWERS = ["Red", eb.PUBLIC]
TRENCHES = [[10, 25], [30, 25], [50, 25]]
SPOTS = [*TRENCHES, [30, 22], [20, 36], [40, 36], [2, 20], [58, 20], [20, 5]]
CLEAR = {"beyond": {"enemy works": 3, "enemy unit": 1, "enemy dud": 6, "enemy shaky": 40}}
FLANKS = [{"tagged": side, "within": {f"{side} edge": 3}} for side in ("left", "right")]
SCENARIO = procedures.tree(
    {"do": "roll_each", "who": "Blue", "units": "Guard", "rolls": {"1-3": "shaky"}},
    {"do": "roll_each", "who": "Blue", "pieces": "mine", "rolls": {"1-3": "dud"}},
    {"do": "lay", "who": "Blue", "pieces": ["trench", "mine"], "optional": True, "where": {}},
    {"do": "lay", "who": "Red", "pieces": "flag", "where": CLEAR},
    {"do": "orders"},
    {"do": "place", "who": "Blue", "where": {}, "modes": {"open": "unit", "hidden": "unit"}},
    {"do": "place", "who": "Red", "where": CLEAR},
    red=[unit("Line", models=3), unit("Horse"), unit("Late")],
    blue=[
        *(unit(name, "foot", models=3) for name in ("Guard", "Pickets", "Rifles", "Sappers")),
        unit("Hero", joins="foot"),
        unit("Lorry", carries={"models": 4}),
        unit("Raiders"),
    ],
    pieces={
        "trench": {"kind": "works", "base": [6, 4], "hidden": True, "most": 3},
        "mine": {"kind": "token", "hidden": True, "most": 1},
        "flag": {"kind": "objective", "most": 1},
    },
    ways={"march": {"turn": 1, "note": ["left", "right"], "where": {"any": FLANKS}}},
    lists="open",
)
USUAL = {"tag": 6, "mine": 6, "trenches": [0], "note": "left", "cargo": "Rifles", "host": "Pickets"}


def script(secrets):
    """Each yield is a moment at which Red may look. Those with a name let a secret out."""
    game = eb.Game(eb.load(SCENARIO), chance="manual")
    game.roll(secrets["tag"])
    game.roll(secrets["mine"])
    for index in secrets["trenches"]:
        game.lay("Blue", "trench", at=TRENCHES[index])
    game.lay("Blue", "mine", at=[30, 20])
    if game.prompts("Blue"):
        game.done("Blue")
    yield game, None
    game.lay("Red", "flag", at=[30, 10])
    game.orders(
        "Blue",
        ways={"Raiders": "march"},
        notes={"Raiders": secrets["note"]},
        join={"Hero": secrets["host"]},
        embark={secrets["cargo"]: "Lorry"},
    )
    yield game, None
    game.orders("Red", ways={"Late": "march"})
    afoot = "Sappers" if secrets["cargo"] == "Rifles" else "Rifles"
    game.place("Blue", "Pickets", at=[20, 36], mode="hidden")
    game.place("Blue", afoot, at=[40, 36], mode="hidden")
    game.place("Blue", "Guard", at=[30, 32])
    game.place("Blue", "Lorry", at=[50, 36])
    yield game, None
    game.place("Red", "Line", at=[20, 5])
    game.place("Red", "Horse", at=[40, 5])
    yield game, None
    game.next_turn()
    game.move("Blue", "Lorry", to=[50, 32])
    game.move("Red", "Horse", to=TRENCHES[2])  # works block nothing
    game.spot("Blue", piece="mine 1")
    game.spot("Blue", piece=f"trench {secrets['trenches'].index(0) + 1}")
    yield game, None
    game.move("Blue", "Guard", to=TRENCHES[1])
    yield game, "trenches"
    game.fire("Blue", "Pickets")
    yield game, "host"
    game.place("Blue", secrets["cargo"], at=[46, 32])
    yield game, "cargo"
    game.place("Blue", "Raiders", at=[58 if secrets["note"] == "left" else 2, 20])
    yield game, "note"


@functools.cache
def moments(**secrets):
    return [(game.save(), out) for game, out in script(USUAL | secrets)]


# The secret, and its value in the twin.
TWINS = {
    "a hidden trench": ("trenches", (0, 1)),
    "trenches laid before the one that is spotted": ("trenches", (2, 1, 0)),
    "a note": ("note", "right"),
    "cargo": ("cargo", "Sappers"),
    "a unit's rolled tag": ("tag", 1),
    "a hidden piece's rolled tag": ("mine", 1),
    "the leader of an unseen unit": ("host", "Rifles"),
}


def probes():
    """What Red would try, if he had guessed the secrets of both games."""
    for at in SPOTS:
        yield {"do": "lay", "piece": "flag", "at": at}
        yield {"do": "move", "unit": "Line", "to": at}
        yield from ({"do": "place", "unit": name, "at": at} for name in ("Line", "Late"))
    for verb, piece in itertools.product(("spot", "remove", "lay"), ("trench 2", "trench 3")):
        yield {"do": verb, "side": "Blue", "piece": piece} | (
            {"at": [5, 5]} if verb == "lay" else {}
        )
    for name in ("Hero", "Rifles", "Sappers", "Raiders"):
        yield {"do": "place", "side": "Blue", "unit": name, "at": [46, 32]}
        yield {"do": "move", "side": "Blue", "unit": name, "to": [46, 32]}
        yield {"do": "remove", "side": "Blue", "unit": name, "models": [3]}
        yield {"do": "orders", "side": "Blue", "embark": {name: "Lorry"}, "notes": {name: "left"}}
    yield {"do": "next_turn"}


def answers(game, viewer, host):
    counts = range(len(eb.Game.events(game, viewer)) + 1)
    told = {
        name: answer(getattr(game, name), viewer)
        for name in ("view", "events", "prompts", "svg", "scene", "story", "replay")
    } | {
        "past": [answer(game.view, viewer, after=count) for count in counts],
        "check": [answer(game.check, viewer, action) for action in probes()],
        "odds": [answer(game.odds, viewer, side=side, turns=3) for side in ("Red", "Blue")],
        "undo": answer(undone, game, viewer),
    }
    if viewer is not eb.PUBLIC:
        told["outline"] = [answer(game.outline, viewer, name) for name in ("Line", "Late")]
        told["outline"] += [
            answer(game.outline, viewer, action)
            for action in (
                {"do": "lay", "piece": "flag", "at": (0, 0)},
                {"do": "move", "unit": "Line", "to": (0, 0)},
            )
        ]
        told["nearest"] = [
            answer(game.nearest, viewer, at=at, **keys)
            for at in SPOTS
            for keys in ({"unit": "Line"}, {"unit": "Late"}, {"piece": "flag"})
        ]
        told["preview"] = [
            answer(game.check, viewer, {"do": "place", "unit": "Line", "at": at}, preview=True)
            for at in SPOTS
        ]
        told["suggest"] = [answer(game.suggest, viewer, bot=bot) for bot in ("random", "planner")]
    return told | host.answers(game, viewer, SPOTS)


def pairs(twin):
    """Both games' saves at each moment, and whether the secret is out by then."""
    secret, value = TWINS[twin]
    is_out = False
    for (first, out), (second, _) in zip(moments(), moments(**{secret: value}), strict=True):
        is_out = is_out or out == secret
        yield (first, second), is_out


def leaks(twin, viewer, kind=eb.Game, host=Host):
    """Each channel that tells the games apart at some moment before the secret is out."""
    for saves, _ in itertools.takewhile(lambda pair: not pair[1], pairs(twin)):
        first, second = (answers(kind.restore(save), viewer, host()) for save in saves)
        yield from ((key, first[key], second[key]) for key in first if first[key] != second[key])


@pytest.mark.parametrize("viewer", VIEWERS, ids=str)
@pytest.mark.parametrize("twin", TWINS)
def test_no_channel_tells_the_twins_apart(twin, viewer):
    assert next(leaks(twin, viewer), None) is None


@pytest.mark.parametrize("twin", TWINS)
def test_the_owner_can_tell_the_twins_apart_and_so_can_all_once_the_secret_is_out(twin):
    for saves, is_out in list(pairs(twin))[1:]:
        first, second = map(eb.Game.restore, saves)
        assert first.view("Blue") != second.view("Blue")
        assert (first.events(eb.PUBLIC) != second.events(eb.PUBLIC)) == is_out


def truth(game, key):
    return [thing for thing in eb.Game.view(game, eb.UMPIRE)[key] if thing["side"] == "Blue"]


def leaking(method, tell):
    """A game whose `method` also gives away what `tell` finds in it."""

    def leaky(game, *arguments, **options):
        return getattr(eb.Game, method)(game, *arguments, **options), tell(game)

    return type("Leaky", (eb.Game,), {method: leaky})


TELLS = {
    "a hidden trench": lambda game: len(truth(game, "pieces")),
    "trenches laid before the one that is spotted": lambda game: [
        piece["name"] for piece in truth(game, "pieces") if not piece["hidden"]
    ],
    "a note": lambda game: [group.get("note") for group in truth(game, "groups")],
    "cargo": lambda game: [one.get("cargo") for one in truth(game, "units")],
    "a unit's rolled tag": lambda game: [one["tags"] for one in truth(game, "units")],
    "a hidden piece's rolled tag": lambda game: [one["tags"] for one in truth(game, "pieces")],
    "the leader of an unseen unit": lambda game: [one.get("host") for one in truth(game, "units")],
}


@pytest.mark.parametrize(
    ("twin", "channel"),
    [
        ("a hidden trench", "svg"),
        ("a hidden trench", "scene"),
        ("a hidden trench", "outline"),
        ("a hidden trench", "nearest"),
        ("trenches laid before the one that is spotted", "events"),
        ("a note", "story"),
        ("a note", "suggest"),
        ("cargo", "view"),
        ("cargo", "replay"),
        ("a unit's rolled tag", "check"),
        ("a hidden piece's rolled tag", "prompts"),
        ("the leader of an unseen unit", "view"),
    ],
)
def test_a_planted_leak_is_caught(twin, channel):
    assert channel in (key for key, _, _ in leaks(twin, "Red", leaking(channel, TELLS[twin])))


@pytest.mark.parametrize(
    ("twin", "call"),
    [
        ("the leader of an unseen unit", "emb_unit_models"),
        ("cargo", "emb_unit_where"),
    ],
)
def test_a_typed_call_that_answers_as_to_the_umpire_is_caught(twin, call):
    class Leaky(Host):
        def call(self, name, game, *inputs, **outputs):
            return super().call(
                name, game, *((-2, *inputs[1:]) if name == call else inputs), **outputs
            )

    assert call in (key for key, _, _ in leaks(twin, eb.PUBLIC, host=Leaky))


@pytest.mark.parametrize("viewer", VIEWERS, ids=str)
def test_trenches_that_are_seen_at_once_do_not_tell_which_was_laid_first(viewer):
    def told(*spots):
        trench = {"kind": "works", "base": [4, 2], "hidden": True, "most": 2, "who": "Blue"}
        game = procedures.begin(
            {"do": "lay", "pieces": "trench", "where": {}},
            {"do": "place", "who": "Blue", "where": {}},
            pieces={"trench": trench},
        )
        for at in spots:
            game.lay("Blue", "trench", at=at)
        game.place("Blue", "B1", at=[30, 30])
        assert len(game.view(viewer)["pieces"]) == 2
        return game.view(viewer), game.events(viewer)

    assert told([28, 30], [32, 30]) == told([32, 30], [28, 30])


def test_a_refusal_names_a_trench_by_the_number_that_the_enemy_knows():
    def refusal(*spots):
        game = procedures.begin(
            {"do": "lay", "pieces": "trench", "where": {}},
            {"do": "place", "who": "Blue", "where": {}},
            {"do": "place", "who": "Red", "where": {"beyond": {"enemy works": 6}}},
            pieces={"trench": SCENARIO["pieces"]["trench"] | {"who": "Blue"}},
            blue=1,
        )
        for at in spots:
            game.lay("Blue", "trench", at=at)
        game.place("Blue", "B1", at=TRENCHES[0])
        return game.check("Red", {"do": "place", "unit": "R1", "at": [10, 20]})

    assert refusal(*TRENCHES) == refusal(*TRENCHES[::-1]) is not None


@pytest.mark.parametrize("per_turn", [1, 2, "all"])
@pytest.mark.parametrize("first", ["Red", "Blue"])
@pytest.mark.parametrize("flags", [0, 1, 2])
def test_hidden_pieces_change_neither_the_turns_nor_who_finished_first(flags, first, per_turn):
    step = {"do": "lay", "pieces": "token", "first": first, "per_turn": per_turn, "where": {}}
    step |= {"optional": True, "finished": ["early", "late"]}
    pieces = {
        "flag": {"kind": "token", "most": 2, "who": "Blue"},
        "mine": {"kind": "token", "most": 3, "who": "Blue", "hidden": True},
        "post": {"kind": "token", "most": 2, "who": "Red"},
    }

    def told(before, after):
        game, prompts = procedures.begin(step, pieces=pieces), []
        to_lay = {
            "Red": ["post"] * 2,
            "Blue": ["mine"] * before + ["flag"] * flags + ["mine"] * after,
        }
        while (asked := procedures.prompt(game))["step"] == "lay":
            prompts += game.prompts("Red")
            if left := to_lay[asked["side"]]:
                game.lay(asked["side"], left.pop(0), at=[30, 20])
            else:
                game.done(asked["side"])
        return prompts, game.events("Red"), game.view("Red"), game.replay("Red")

    assert told(0, 0) == told(3, 0) == told(0, 3) == told(1, 1)


@pytest.mark.parametrize("turns", [{"total": 3}, {"per_turn": "1/2"}])
def test_turns_that_would_count_hidden_pieces_for_the_enemy_are_refused(turns):
    with pytest.raises(eb.InputError, match="would tell the enemy"):
        procedures.begin({"do": "lay", "pieces": "trench", **turns}, pieces=SCENARIO["pieces"])
