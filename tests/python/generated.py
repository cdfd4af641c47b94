"""Seeded scenarios and actions, as varied as the rules allow, for tests of whole games."""

import contextlib
import itertools
import random
import re
from collections.abc import Iterator
from typing import Protocol

import embattle as eb


class Source(Protocol):
    """A seed of another generator, such as `generated_steps`."""

    def tree(self) -> dict: ...


CARDS = [rank + suit for suit in "SHDC" for rank in [*map(str, range(2, 11)), *"JQKA"]]
CARDS += ["LJ", "HJ"]
SIDES = ("Red", "Blue")
ARRIVALS = ("turn", "roll", "pool", "call", "roads")


def scale_of(tree: dict) -> float:
    """How many of the table's units the generator uses for an inch."""
    return 2.5 if tree["table"].get("unit") == "cm" else 1


def totals(dice: str) -> list[int]:
    """Every total that dice such as "d6" or "2d6" can make."""
    count, faces = re.fullmatch(r"(\d*)d(\d+)", dice).groups()
    return list(range(int(count or 1), int(count or 1) * int(faces) + 1))


class Author:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.rng = random.Random(f"scenario {seed}")
        self.cards = seed % 3 == 0
        self.scale = 2.5 if self.chance(0.25) else 1
        self.across = self.chance(0.3)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def some(self, **options: list) -> dict:
        """About half of the keys, each with one of its values."""
        return {key: self.rng.choice(of) for key, of in options.items() if self.chance(0.5)}

    def inches(self, *lengths: float) -> list[float]:
        return [round(length * self.scale, 3) for length in lengths]

    def point(self, along: float, deep: float) -> list[float]:
        """The table is 60 along the sides' edges, and 44 from one to the other."""
        return self.inches(deep, along) if self.across else self.inches(along, deep)

    def region(self, x: float, y: float, size: float) -> dict:
        corners = [(-1, -1), (1, -1), (1, 0), (0, 0), (0, 1), (-1, 1)]
        disc = {"circle": self.point(x, y) + self.inches(size)}
        return self.rng.choice(
            [
                {"rect": self.point(x - size, y - size) + self.point(x + size, y + size)},
                {"polygon": [self.point(x + size * i, y + size * j) for i, j in corners]},
                disc,
                disc | {"minus": [{"circle": self.point(x, y) + self.inches(size / 3)}]},
            ]
        )

    def terrain(self) -> list[dict]:
        rng = self.rng
        features = [
            {"kind": rng.choice(["woods", "village", "manor"]), **self.region(x, y, 5)}
            for x in (20, 40)
            for y in (6, 38)
        ]
        for kind in rng.sample(["hill", "village", "wetland", "water", "impassable"], 3):
            region = self.region(rng.randint(8, 52), rng.randint(16, 28), rng.randint(2, 4))
            features.append({"kind": kind, **region, **self.some(name=[kind.title()], height=[2])})
        return features

    def unit_types(self) -> dict:
        types = {
            "rifles": ("infantry", 2, 6, ["50mm", "30mm"]),
            "maxim": ("machine_gun", 2, 4, self.inches(1, 1)),
            "mortar": ("mortar", 3, 4, {"diameter": "40mm"}),
            "gun": ("anti_tank_gun", 3, 3, {"diameter": self.inches(2)[0]}),
            "tank": ("vehicle", 5, 10, {"oval": self.inches(1.5, 3)}),
        }
        return {
            name: {"class": kind, "cost": cost, "move": f"{move}in", "base": base}
            | self.some(points=[cost * 10.5])
            for name, (kind, cost, move, base) in types.items()
        }

    def deployment(self, edges: list[str]) -> dict:
        rules = self.some(cohesion=["8in"], behind=["2in"], blind_base=[{"diameter": "3in"}])
        if self.cards:
            return (
                rules
                | self.some(
                    suit_order=[["clubs", "spades", "diamonds", "hearts"]],
                    same_suit_first=["unfortunate"],
                    jokers=["first"],
                    spend=["all"],
                    unspent=["banked"],
                    guard_range=["centre"],
                    flank_depth=["6in"],
                )
                | {"method": "cards"}
            )
        rules |= self.some(
            method=["zones"],
            order=["sides", "alternate"],
            depth=["15in"],
            flank_depth=[0, "6in"],
        )
        if self.seed % 3 == 1:
            rules |= {"mission": "attack_defend"} | self.some(defender_depth=["20in"])
        if self.chance(0.35):  # These overlap, so that a side can run into an unseen enemy.
            hole = [{"circle": self.point(30, 22) + self.inches(3)}]
            rules["zones"] = {
                edges[0]: {"rect": self.point(0, 0) + self.point(60, 42), "minus": hole},
                edges[1]: {"polygon": [self.point(*p) for p in [(0, 44), (30, 0), (60, 44)]]},
            }
        return rules

    def roads(self) -> dict:
        """Every town has a road that leads to no entry."""
        towns = ["Ash", "Birch", "Cedar", "Damson"]
        entries = ["Left Gate", "Mid Gate", "Right Gate"]
        dice, bands = self.rng.choice(
            [
                ({}, ["1-2", "3 or 4", "5+"]),
                ({"dice": "d100"}, ["01-33", "34-66", "67-00"]),
                ({"dice": "2d6"}, ["2-5", "6, 7", "8-12"]),
            ]
        )
        rows = {
            town: dict(zip(bands, [towns[i - 1], towns[i - 2], entries[i % 3]], strict=True))
            for i, town in enumerate(towns)
        }
        if self.chance(0.5):
            entries[1] = {"name": entries[1], "along": "25in"}
        options = self.some(moves_per_turn=[1, 3], starts=[["Cedar", "Ash"]])
        return {"entries": entries, "towns": rows, **dice, **options}

    def reserves(self, arrival: str) -> dict:
        rules = self.some(
            on_table=[50, 75],
            count_by=["points"],
            hold_more=[True],
            entry_moves=[1],
            entry_dice=[2],
        )
        if arrival == "turn":
            rules |= self.some(arrival=["turn"], turn=[1, 3])
        else:
            rules["arrival"] = arrival
        if arrival == "roads":
            return rules | {"roads": self.roads()}
        if arrival == "roll":
            rules["turns"] = self.rng.choice([{"1": "5+"}, {"1": "6", "2": "4+", "4": "auto"}])
            rules |= self.some(dice=["d8"], reroll=[True], last_turn=[1, 2])
        if arrival == "pool":
            rules |= self.some(dice=["2d6"], first_turn=[2], needs=["6+"], sure_from=[2])
        table = {"rolls": {"1-2": "left", "3-4": "edge", "5+": "right"}} | self.some(dice=["d8"])
        anywhere = {"entry": "anywhere"} | self.some(away=["5in"])
        return rules | self.rng.choice([{}, {"flank": True}, anywhere, {"entry": table}])

    def side(self, index: int, defender: bool) -> dict:
        rng, name = self.rng, SIDES[index]
        types = ["rifles", "maxim", "mortar", "gun", "tank", "battery", "battalion", "troop"]
        units = [{"name": f"{name} Chief", "type": rng.choice(types), "commander": True}]
        if self.chance(0.4):
            units.append({"name": f"{name} Garrison", "type": "company", "static": True})
        if self.chance(0.25):
            start = {"at": self.point(3, 12 + 20 * index)} | self.some(facing=[45])
            units.append({"name": f"{name} Picket", "type": "maxim", **start})
        groups = [f"{name} {word}" for word in ("Van", "Main", "Wing", "Rear", "Train")]
        for group in groups:
            for letter in "AB"[: rng.randint(1, 2)]:
                units.append(
                    {"name": f"{group} {letter}", "type": rng.choice(types), "group": group}
                )
        units[-1] |= self.some(cost=[1], move=["9in"], base=[["1in", "1in"]], meta=[{"id": 7}])
        arrival = ARRIVALS[(self.seed + index * (1 + self.seed // 5)) % 5]
        own = {
            "turn": {"turn": [1]},
            "roll": {"turns": [{"1": "3+"}]},
            "roads": {"start": ["Birch"]},
        }
        side = {
            "name": name,
            "units": units,
            "groups": [
                {"name": group, "reserve": True, **self.some(**own.get(arrival, {}))}
                for group in groups[-rng.randint(1, 2) :]
            ],
            "reserves": self.reserves(arrival),
        }
        if settings := self.some(**own.get(arrival, {})):
            side["groups"].append({"name": groups[0], **settings})
        if self.chance(0.85):
            side["conceal"] = rng.choice([["blind"], ["hidden"], *[["blind", "hidden"]] * 2])
            if "blind" in side["conceal"]:
                side |= self.some(dummies=[1, 2])
        if defender and self.chance(0.7):
            limits = [{"trench": "5in", "revetments": 1}, {"trench": "8in"}, {"revetments": 2}]
            side |= {"defender": True, "defences": rng.choice([True, True, *limits])}
        if defender and self.seed % 3 == 1:
            side["defender"] = True
        return side if self.cards else side | self.some(deploy_in_flanks=[True])

    def scenario(self) -> dict:
        rng = self.rng
        edges = ["west", "east"] if self.across else ["south", "north"]
        table = dict(zip(["width", "depth"], self.point(60, 44), strict=True))
        table |= ({"edges": edges} if self.across else {}) | (
            {"unit": "cm"} if self.scale > 1 else {}
        )
        defender = rng.randrange(2)
        sides = [self.side(index, index == defender) for index in range(2)]
        if self.chance(0.4):
            rng.choice(sides)["edge"] = rng.choice(edges)
        tree = {
            "table": table,
            "terrain": self.terrain(),
            "unit_types": self.unit_types(),
            "deployment": self.deployment(edges),
            "sides": sides,
        } | self.some(format=[1], name=[f"Generated {self.seed}"])
        objectives = rng.choice(["none", "cards", "cards", "fixed"])
        if objectives == "cards":
            tree["objectives"] = {"method": "cards"} | self.some(card_length=["5in"])
        if objectives == "fixed":
            markers = [{"at": self.point(30, y), "value": y // 2} for y in (8, 22, 35)]
            markers[1]["name"] = "The Cross"
            tree["objectives"] = {"method": "fixed", "markers": markers}
        if self.cards or objectives == "cards":
            rng.choice(sides)["fortunate"] = True
            cards = rng.sample(CARDS, len(CARDS))
            tree["deck"] = self.some(
                drawn=[cards[:8], cards[:45], cards[:50]],
                top=[cards[-2:]],
                values=[{"K": 13, "A": 1}],
            )
        return tree


def scenario(seed: int) -> dict:
    """A scenario with no idle key. One seed in three deploys by cards."""
    return Author(seed).scenario()


def anywhere(tree: dict, rng: random.Random) -> list[float]:
    return [round(rng.uniform(0, tree["table"][key]), 2) for key in ("width", "depth")]


def _answers(game: eb.Game, prompt: dict, rng: random.Random) -> Iterator[dict]:
    """Mostly the bot's suggestion, and now and then something that no bot would do."""
    side = prompt["side"]
    placing = prompt["do"][0] == "place"
    units = prompt["units"] if placing else []
    if "done" in prompt["do"] and rng.random() < 0.2:
        yield {"do": "done", "side": side}
    if units and rng.random() < 0.04:
        yield {"do": "set_aside", "side": side, "unit": rng.choice(units)}
    if "step" in prompt:
        yield from _step_answers(game, prompt, rng)
    try:
        action = game.suggest(side, bot="random", seed=rng.randrange(2**32))
    except eb.RuleError:
        action = None
    if action:
        action = {**action, "side": side}
        if action["do"] == "place" and rng.random() < 0.15:
            yield from ({**action, "at": at} for at in _unseen_enemies(game, side))
        if action["do"] == "place" and rng.random() < 0.3:
            yield {**action, "facing": rng.randrange(3600) / 10}
        yield action
    yield from ({"do": "set_aside", "side": side, "unit": unit} for unit in units)
    if "step" in prompt:
        yield {"do": "done", "side": side}


def _step_answers(game: eb.Game, prompt: dict, rng: random.Random) -> Iterator[dict]:
    """What only a scenario with steps allows."""
    side, verb = prompt["side"], prompt["do"][0]
    if verb in ("place", "move") and rng.random() < 0.03:
        yield {"do": "done", "side": side}  # which the umpire may always say
    if verb == "choose":
        yield {"do": verb, "side": side, "choice": rng.choice(prompt["choices"])}
    if verb == "orders" and "ways" in prompt and rng.random() < 0.7:
        yield _full_orders(game, prompt, rng)
    if verb == "move" and prompt["units"] and rng.random() < 0.2:
        unit = rng.choice(prompt["units"])
        for to in _unseen_enemies(game, side):
            yield {"do": verb, "side": side, "unit": unit, "to": to}
    if verb == "place" and prompt["whole"] and rng.random() < 0.4:
        with contextlib.suppress(eb.RuleError):
            action = game.suggest(side, bot="random", seed=rng.randrange(2**32))
            if action["do"] == "place" and "unit" in action:
                yield {**action, "side": side, "whole": True}


def _full_orders(game: eb.Game, prompt: dict, rng: random.Random) -> dict:
    """Joins, embarks and gives to ways at random, leaving out what the rest makes illegal."""
    side, ideas = prompt["side"], []
    for key in ("join", "embark"):
        ideas += [{key: {unit: rng.choice(hosts)}} for unit, hosts in prompt[key].items()]
    ideas = rng.sample(ideas, min(len(ideas), 3))
    for name, way in prompt["ways"].items():
        for group in rng.sample(way["groups"], min(len(way["groups"]), 1)):
            notes = {group: rng.choice(way["notes"])} if way["notes"] else {}
            ideas.append({"ways": {group: name}, "notes": notes})
    orders = {"do": "orders", "side": side}
    for idea in ideas:
        more = orders | {key: orders.get(key, {}) | pairs for key, pairs in idea.items()}
        orders = orders if game.check(side, more) else more
    return orders


def _unseen_enemies(game: eb.Game, side: str) -> list[list[float]]:
    return [
        unit["at"]
        for unit in game.view(eb.UMPIRE)["units"]
        if unit["side"] != side and unit.get("mode") in ("hidden", "dug_in")
    ]


def _battle_actions(game: eb.Game, tree: dict, rng: random.Random) -> Iterator[dict]:
    """What a host might report, without end. Not all of it is legal."""
    view = game.view(eb.UMPIRE)
    pieces = [{"side": u["side"], "unit": u["name"]} for u in view["units"] if "at" in u]
    pieces += [{"side": blind["side"], "blind": blind["name"]} for blind in view["blinds"]]
    verbs = ["next_turn", "move", "move", "fire", "spot", "remove", "capture", "call", "call"]
    squads = [unit for unit in view["units"] if "models" in unit]
    verbs += ["casualty"] * bool(squads) + ["piece"] * bool(view.get("pieces"))
    while True:
        verb, side = rng.choice(verbs), rng.choice(game.scenario.sides)
        if verb == "next_turn":
            yield {"do": verb}
        elif verb == "capture":
            yield {"do": verb, "by": side, "objective": rng.randint(1, 5)}
        elif verb == "casualty":
            unit = rng.choice(squads)
            models = [rng.randrange(len(unit["models"]))]
            yield {"do": "remove", "side": unit["side"], "unit": unit["name"], "models": models}
        elif verb == "piece":
            laid = rng.choice(view["pieces"])
            yield {
                "do": rng.choice(["spot", "remove"]),
                "side": laid["side"],
                "piece": laid["name"],
            }
        elif verb == "call":
            for group in rng.sample(view["groups"], min(1, len(view["groups"]))):
                delay = rng.randrange(3)
                yield {"do": verb, "side": group["side"], "group": group["name"], "delay": delay}
        elif pieces and verb == "move":
            piece = rng.choice(pieces)
            unseen = _unseen_enemies(game, piece["side"]) if rng.random() < 0.2 else []
            to = rng.choice(unseen) if unseen else anywhere(tree, rng)
            yield {"do": verb, **piece, "to": to, "facing": rng.randrange(360)}
        elif pieces:
            yield {"do": verb, **rng.choice(pieces)}


def actions(game: eb.Game, seed: int, turns: int = 4) -> Iterator[dict]:
    """Legal actions for a seeded game, as the umpire gives them. Apply each before the next."""
    rng = random.Random(f"actions {seed}")
    tree = game.scenario.to_dict()
    while True:
        view, prompts = game.view(eb.PUBLIC), game.prompts(eb.UMPIRE)
        battle = view["phase"] == "battle"
        if battle and view["turn"] >= turns:
            return
        ideas = []
        if prompts and (not battle or rng.random() < 0.7):
            ideas.append(_answers(game, rng.choice(prompts), rng))
        if battle:
            ideas.append(_battle_actions(game, tree, rng))
        legal = (a for a in itertools.chain(*ideas) if game.check(eb.UMPIRE, a) is None)
        action = next(legal, None)
        if action:
            yield action
        elif not battle:
            raise AssertionError(f"no legal answer to {prompts}")


def tree_of(seed: int | Source) -> dict:
    return scenario(seed) if isinstance(seed, int) else seed.tree()


def load(source: int | str | Source) -> eb.Scenario:
    """A bundled scenario by name, or a generated one by seed."""
    return eb.load(source if isinstance(source, str) else tree_of(source))


def played(
    source: int | str | Source | eb.Scenario, seed: int, turns: int = 4
) -> tuple[eb.Game, list]:
    """A finished game, and the actions that were taken in it."""
    game = eb.Game(source if isinstance(source, eb.Scenario) else load(source), seed=seed)
    taken = []
    for action in actions(game, seed, turns):
        game.apply(eb.UMPIRE, action)
        taken.append(action)
    return game, taken


def viewers(game: eb.Game) -> list[eb.Viewer]:
    return [*game.scenario.sides, eb.PUBLIC, eb.UMPIRE]


class Dealer:
    """Gives a manual game the cards and rolls that a seeded game's umpire saw."""

    def __init__(self, events: list[dict]) -> None:
        self.cards = [event["card"] for event in events if event["event"] == "draw"]
        self.face_down = {}
        self.rolls = []
        for event in events:
            if event["event"] == "draw":
                drawn = event["card"]
            elif event["event"] == "objective" and not event["face_up"]:
                self.face_down[event["number"]] = drawn
            elif event["event"] == "roll_off":
                self.rolls.append(event["rolls"])
            elif event["event"] == "count":
                self.rolls.append([event["count"]])
            elif event["event"] == "roll" or event.get("roll") is not None:
                self.rolls.append(event.get("values") or [event["roll"]])

    def answers(self, game: eb.Game) -> Iterator[dict]:
        """An action for each card or roll asked for. Apply each before the next."""
        while asked := [p for p in game.prompts(eb.UMPIRE) if p["do"] in (["card"], ["roll"])]:
            if "objective" in asked[0]:
                yield {"do": "card", "card": self.face_down[asked[0]["objective"]]}
            elif asked[0]["do"] == ["card"]:
                drawn = sum(event["event"] == "draw" for event in game.events(eb.PUBLIC))
                yield {"do": "card", "card": self.cards[drawn]}
            elif isinstance(roll := self.rolls.pop(0), dict):
                yield {"do": "roll", "values": [roll[side] for side in game.scenario.sides]}
            else:
                yield {"do": "roll", "values": roll}


def by_hand(seeded: eb.Game, taken: list[dict]) -> list[dict]:
    """The actions that play a seeded game again as a manual one, cards and rolls included."""
    game, dealer = eb.Game(seeded.scenario, chance="manual"), Dealer(seeded.events(eb.UMPIRE))
    script = []
    for step in [[], *([action] for action in taken)]:
        for action in itertools.chain(step, dealer.answers(game)):
            game.apply(eb.UMPIRE, action)
            script.append(action)
    return script
