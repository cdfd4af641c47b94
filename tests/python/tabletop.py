"""Small scenarios for the tests of the rules, and short ways to question a game.

Red is the first side: the defender under zones, the Fortunate under cards. The table is 72 along
the edges played from and 48 between them. A company's base is 2 by 1, and it costs 2 and moves 6.
"""

import pytest

import embattle as eb

EDGES = ("south", "north", "west", "east")
OPPOSITE = {"south": "north", "north": "south", "west": "east", "east": "west"}
FACING = {"south": 0, "west": 90, "north": 180, "east": 270}
NORTH, SOUTH, EAST, WEST = (0, 1), (0, -1), (1, 0), (-1, 0)
RANKS = (*map(str, range(2, 11)), "J", "Q", "K", "A")
PACK = (*(rank + suit for suit in "SHDC" for rank in RANKS), "LJ", "HJ")


def unit(name, kind="company", **keys):
    return {"name": name, "type": kind, **keys}


def guard(kind="company", **keys):
    return unit("Guard", kind, commander=True, **keys)


def army(*units, **keys):
    return {"units": list(units), **keys}


def feature(kind, rect, **keys):
    return {"name": f"The {kind} at {rect[0]}, {rect[1]}", "kind": kind, "rect": rect, **keys}


def table(edge="south"):
    if edge in ("west", "east"):
        return {"width": 48, "depth": 72, "edges": ["west", "east"]}
    return {"width": 72, "depth": 48}


def seen_from(edge, along, deep):
    """The point `along` from the left of the player at that edge, and `deep` in front of him."""
    x, y = {
        "south": (along, deep),
        "north": (72 - along, 48 - deep),
        "west": (deep, 72 - along),
        "east": (48 - deep, along),
    }[edge]
    return [round(x, 3), round(y, 3)]


def _scenario(red, blue, edge, deployment, keys):
    red = {"name": "Red", **({"edge": edge} if edge else {}), **red}
    sides = [red, {"name": "Blue", **blue}]
    return {"format": 1, "table": table(edge), "sides": sides, "deployment": deployment, **keys}


def zones(red=None, blue=None, *, edge="south", options=None, **keys):
    """Red defends, unless the options make it a meeting. An omitted army is one fixed picket."""
    deployment = {"method": "zones", "mission": "attack_defend", **(options or {})}
    red = red or army(unit("Picket", at=[5, 5]))
    if deployment["mission"] == "attack_defend":
        red = {"defender": True, **red}
    return _scenario(red, blue or army(unit("Picket", at=[5, 8])), edge, deployment, keys)


def cards(red=None, blue=None, *, edge="south", options=None, **keys):
    """An omitted army is a guard and three battalions."""
    usual = army(guard(), unit("Foot", "battalion", count=3))
    deployment = {"method": "cards", **(options or {})}
    return _scenario({"fortunate": True, **(red or usual)}, blue or usual, edge, deployment, keys)


def start(scenario, seed=1):
    return eb.Game(eb.load(scenario), seed=seed)


def autoplayed(scenario, seed=1, **options):
    """Of a scenario, or of whatever loads as one."""
    game = eb.Game(scenario if isinstance(scenario, eb.Scenario) else eb.load(scenario), seed=seed)
    game.autoplay(**options)
    return game


def manual(scenario, *dealt):
    """A game played with real cards and dice, and its first cards. Blue draws first in a pair."""
    game = eb.Game(eb.load(scenario), seed=1, chance="manual")
    deal(game, *dealt)
    return game


def deal(game, *dealt):
    for card in dealt:
        game.card(card)


def advance(game, turns):
    for _ in range(turns):
        game.next_turn()
    return game


def place(name, at, **keys):
    return {"do": "place", "unit": name, "at": list(at), **keys}


def blind(group, at):
    """The placing of a group as a blind, or of a dummy if there is no group."""
    what = {"group": group} if group else {"dummy": True}
    return {"do": "place", **what, "mode": "blind", "at": list(at)}


def move(name, to, **keys):
    return {"do": "move", "unit": name, "to": list(to), **keys}


def assert_legal(game, actor, action):
    assert game.check(actor, action) is None
    game.clone().apply(actor, action)


def assert_refused(game, actor, action, reason, rule=None):
    """Checking and applying refuse alike, and change nothing. Returns the message."""
    before = game.save()
    refusal = game.check(actor, action)
    assert refusal is not None, f"{action} is legal"
    assert (refusal.reason, refusal.rule) == (reason, rule or refusal.rule), refusal.message
    with pytest.raises(eb.RuleError) as raised:
        game.apply(actor, action)
    assert eb.Refusal(raised.value.reason, raised.value.rule, raised.value.message) == refusal
    assert game.save() == before
    return refusal.message


def assert_limit(game, actor, action, toward, reason, rule=None):
    """The action is legal, and is refused a thousandth further `toward`."""
    assert_legal(game, actor, action)
    key = "at" if "at" in action else "to"
    beyond = [round(v + step / 1000, 3) for v, step in zip(action[key], toward, strict=True)]
    return assert_refused(game, actor, {**action, key: beyond}, reason, rule)


def bearing(edge, along, deep):
    """A direction, as the player at that edge sees it."""
    ends = zip(seen_from(edge, along, deep), seen_from(edge, 0, 0), strict=True)
    return [far - near for far, near in ends]


def load_error(scenario):
    with pytest.raises(eb.InputError) as raised:
        eb.load(scenario)
    return raised.value


def events(game, kind, viewer=eb.UMPIRE):
    return [event for event in game.events(viewer) if event["event"] == kind]


def kinds(happened):
    return [event["event"] for event in happened]


def prompt(game):
    (only,) = game.prompts(eb.UMPIRE)
    return only


def units(game, side, viewer=eb.UMPIRE):
    return {u["name"]: u for u in game.view(viewer)["units"] if u["side"] == side}


def groups(game, side, viewer=eb.UMPIRE):
    return {g["name"]: g for g in game.view(viewer)["groups"] if g["side"] == side}


def having(status, game, side="Red"):
    return [name for name, u in units(game, side).items() if u["status"] == status]


def pick(document, *keys):
    return tuple(document[key] for key in keys)


def exactly(value):
    return pytest.approx(value, abs=1e-12)


NEXT_TURN = {"do": "next_turn"}
