"""Twin games: alike in all that one viewer knows, and different in what he does not.

A generated game is played for some steps. Its twin follows it, with whatever the viewer has not
seen by the end renamed, moved, added to or rolled anew.
"""

import copy
import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator

import embattle as eb
import generated

CONCEALED = ("hidden", "dug_in")
EXTRA = {"type": "company", "move": "30in", "base": {"diameter": "0.5in"}}


def answer(question, *arguments, **options):
    """The text of an answer, or of the error that stands for one."""
    try:
        return repr(question(*arguments, **options))
    except eb.Error as error:
        return repr(error)


def undone(game, viewer):
    game = game.clone()
    game.undo(viewer)
    return game.view(viewer), game.events(viewer)


def renamed(value, names: dict[str, str]):
    if isinstance(value, dict):
        return {names.get(key, key): renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [renamed(item, names) for item in value]
    return names.get(value, value) if isinstance(value, str) else value


class Twins:
    """`changes` counts each way in which the twin differs."""

    def __init__(self, seed: int, viewer: eb.Viewer) -> None:
        self._begin(generated.scenario(seed), seed, viewer)
        self.by_cards = self.tree["deployment"].get("method") == "cards"
        self.twin_tree = self._disguised_scenario()

    def _begin(self, tree: dict, seed: int, viewer: eb.Viewer) -> None:
        self.rng = random.Random(f"twins {seed} {viewer}")
        self.viewer = viewer
        self.enemies = [side for side in generated.SIDES if side != viewer]
        self.changes = Counter()
        self.tree = tree
        self._play_the_original(seed)
        self._find_what_is_known()

    def _play_the_original(self, seed: int) -> None:
        game = eb.Game(eb.load(self.tree), seed=seed)
        self.steps = [(None, [], game.clone())]
        for action in generated.actions(game, seed, turns=self.rng.choice([0, 1, 2, 3, 3])):
            self.steps.append((action, game.apply(eb.UMPIRE, action), game.clone()))
        self.last, self.history = game, game.events(eb.UMPIRE)

    def _find_what_is_known(self) -> None:
        known = self.last.view(self.viewer)["units"]
        self.known = {unit[key] for unit in known for key in ("name", "group")}
        for event in self.last.events(self.viewer):
            if event["event"] == "arrive":
                self.known |= {event["group"], (event["side"], event["entry"])}
        units = self.last.view(eb.UMPIRE)["units"]
        self.group_of = {unit["name"]: unit["group"] for unit in units}
        taken = [action for action, _, _ in self.steps[1:]]
        # A group that has shown itself in any way must come when it came.
        self.on_time = {self._group_in(action) for action in taken if action["do"] == "place"}
        self.on_time |= {e["group"] for e in self.last.events(self.viewer) if "ready" in e}
        self.on_time |= {u["group"] for u in units if u["side"] == self.viewer}
        self.trodden = [action[key] for action in taken for key in ("at", "to") if key in action]

    def _group_in(self, action: dict) -> str | None:
        return action.get("group") or self.group_of.get(action.get("unit"))

    def _disguised_scenario(self) -> dict:
        tree = copy.deepcopy(self.tree)
        self.names, self.extras, self.held = {}, set(), {}
        for index, side in enumerate(tree["sides"]):
            if side["name"] in self.enemies:
                self._change_reserves(side)
                self._add_units(side)
                tree["sides"][index] = self._rename(side)
        if "deck" in tree:
            left = [card for card in generated.CARDS if card not in tree["deck"].get("drawn", [])]
            tree["deck"]["top"] = self.rng.sample(left, 3)
        return tree

    def _change_reserves(self, side: dict) -> None:
        name, reserves = side["name"], side["reserves"]
        groups = [g["name"] for g in self.last.view(eb.UMPIRE)["groups"] if g["side"] == name]
        reserves |= {"on_table": 100, "hold_more": True, "entry_moves": 7}
        settings = {group["name"]: group for group in side["groups"]}
        starts = {e["group"]: e["origin"] for e in reversed(self.history) if e["event"] == "road"}
        for group in groups:
            setting = settings.setdefault(group, {"name": group})
            if "roads" in reserves:
                setting["start"] = starts.get(group, "Ash") if group in self.on_time else "Damson"
            elif reserves.get("arrival", "turn") == "turn" and group not in self.on_time:
                setting["turn"] = self.rng.randint(1, 5)
        side["groups"], self.held[name] = list(settings.values()), groups

    def _add_units(self, side: dict) -> None:
        def add(change: str, **keys) -> str:
            name = f"Extra {len(self.extras)}"
            side["units"].append({"name": name, **EXTRA, **keys})
            self.extras.add(name)
            self.changes[change] += 1
            return name

        for _ in range(self.rng.randint(1, 3)):
            side["groups"].append({"name": add("number of reserves"), "reserve": True})
        if "defences" in side:
            side["defences"] = True
        if "hidden" in side.get("conceal", []) or "defences" in side:
            # Under cards what a side spends is no secret (H6), but static units are free.
            for _ in range(self.rng.randint(1, 6)):
                add("number of hidden units", static=self.by_cards or self.rng.random() < 0.3)
        statics = {unit["name"] for unit in side["units"] if unit.get("static")}
        for action, events, after in self.steps[1:]:
            if action.get("mode") != "blind" or action["side"] != side["name"]:
                continue
            free = not self.by_cards or after.view(eb.PUBLIC)["turn"] > 0
            placed = all(event["event"] != "blocked" for event in events)
            if action.get("dummy") and not self.by_cards:
                add("dummy or not", group=f"Extra Blind {len(self.extras)}")
            elif free and "group" in action and action["group"] not in statics and placed:
                add("contents of a blind", group=action["group"])

    def _rename(self, side: dict) -> dict:
        secret = [name for unit in side["units"] for name in (unit["name"], unit.get("group"))]
        secret = [
            name for name in secret if name in self.group_of or name in self.group_of.values()
        ]
        names = {name: f"Ghost {name[::-1]}" for name in secret if name not in self.known}
        for unit in side["units"]:
            if unit["name"] in names:
                unit["meta"] = {"ghost": True}
                self.changes["names"] += 1
        self.names |= names
        if roads := side["reserves"].get("roads"):
            entries = [entry["name"] if "along" in entry else entry for entry in roads["entries"]]
            unreached = [entry for entry in entries if (side["name"], entry) not in self.known]
            names |= {town: f"New {town}" for town in [*roads["towns"], *unreached]}
        return renamed(side, names)

    def pairs(self) -> Iterator[tuple[str, str]]:
        """The saves of both games at the start, and after each step."""
        self.twin, self.log = eb.Game(eb.load(self.twin_tree), chance="manual"), []
        self.dealer = generated.Dealer(self.history)
        self._script_rolls()
        self.stand_ins = self._other_face_down_cards()
        seed = str(self.rng.randrange(2**64))
        for action, events, original in self.steps:
            if action:
                self._follow(action, events)
            self._catch_up(original)
            # The twin is played by hand, and reopened as a game of another seed.
            changed = {"chance": "seeded", "seed": seed, "run": 3, "log": self.log}
            yield original.save(), json.dumps(json.loads(self.twin.save()) | changed)

    def _script_rolls(self) -> None:
        self.rolls = defaultdict(list)
        for event in self.history:
            if event["event"] == "roll_off":
                self.rolls[None, None].append([event["rolls"][side] for side in generated.SIDES])
            elif event["event"] in ("road", "roll"):
                values = event.get("values") or [event["roll"]]
                self.rolls[event["side"], event["group"]].append(values)

    def _waiting(self, original: eb.Game) -> set:
        return {(prompt["side"], prompt["do"][0]) for prompt in original.prompts(eb.UMPIRE)}

    def _catch_up(self, original: eb.Game) -> None:
        waiting = self._waiting(original)
        while any(self._answer(prompt, waiting) for prompt in self.twin.prompts(eb.UMPIRE)):
            pass

    def _other_face_down_cards(self) -> dict[str, str]:
        if any(event["event"] == "reshuffle" for event in self.history):
            return {}
        gone = self.dealer.cards + self.tree.get("deck", {}).get("drawn", [])
        spare = [card for card in generated.CARDS if card not in gone]
        unturned = [o["card"] for o in self.last.view(eb.UMPIRE)["objectives"] if not o["face_up"]]
        return dict(zip(unturned, self.rng.sample(spare, len(spare)), strict=False))

    def _apply(self, action: dict) -> bool:
        turning = any("objective" in prompt for prompt in self.twin.prompts(eb.UMPIRE))
        events = self.twin.apply(eb.UMPIRE, action)
        self.log += [] if turning else [action]
        if any(event["event"] == "draw" and event["card"] is None for event in events):
            card = self.dealer.cards[sum(entry["do"] == "card" for entry in self.log)]
            self.log.append({"do": "card", "card": self.stand_ins.get(card, card)})
            self.changes["face-down cards"] += card in self.stand_ins
        return True

    def _is_legal(self, action: dict) -> bool:
        return self.twin.check(eb.UMPIRE, action) is None

    def _follow(self, action: dict, events: list[dict]) -> None:
        side, verb = action.get("side"), action["do"]
        on_time = self._group_in(action) in self.on_time
        unseen = action.get("unit") in self.names and events and events[-1]["event"] != "blocked"
        action = renamed(action, self.names)
        if side not in self.enemies:
            self._apply(action)
        elif verb in ("call", "release", "set_aside") and not on_time:
            action |= {"delay": self.rng.randrange(4)} if verb == "call" else {}
            if self._is_legal(action):
                self._apply(action)
        elif verb == "place" and action.get("dummy"):
            groups = self.twin.prompts(side)[0]["groups"]
            if filled := [group for group in groups if group.startswith("Extra Blind")]:
                del action["dummy"]
                action["group"] = filled[0]
            self._apply(action)
        elif verb == "place" and unseen and action["mode"] in CONCEALED:
            self._apply(self._elsewhere(action, room=4.6) or action)
        elif verb != "orders":
            while verb == "done" and not self._is_legal(action):
                self._get_rid_of_an_extra(self.twin.prompts(side)[0])
            self._apply(action)

    def _elsewhere(self, action: dict, room: float) -> dict | None:
        """A legal place that is clear of everything that either game will put on the table."""
        room *= generated.scale_of(self.tree)
        for _ in range(150):
            at = generated.anywhere(self.tree, self.rng)
            clear = all(math.dist(at, other) > room for other in self.trodden)
            if clear and self._is_legal(action | {"at": at}):
                self.trodden.append(at)
                self.changes[f"places of {action['mode']} units"] += 1
                return action | {"at": at}
        return None

    def _get_rid_of_an_extra(self, prompt: dict) -> bool:
        side = prompt["side"]
        extras = [unit for unit in prompt["units"] if unit in self.extras]
        if not extras:
            return self._apply({"do": "done", "side": side})
        for mode in self.rng.sample(CONCEALED, 2):
            action = {"do": "place", "side": side, "unit": extras[0], "mode": mode}
            if extras[0] in prompt[mode] and (action := self._elsewhere(action, room=2.7)):
                return self._apply(action)
        return self._apply({"do": "set_aside", "side": side, "unit": extras[0]})

    def _answer(self, prompt: dict, waiting: set) -> bool:
        """Answers a prompt of the twin's that the original's next step will not."""
        side, verb = prompt["side"], prompt["do"][0]
        if verb == "card":
            return self._apply(next(self.dealer.answers(self.twin)))
        if verb == "roll":
            return self._apply({"do": "roll", "values": self._roll(prompt)})
        if verb == "place" and side in self.enemies:
            units = self.twin.view(side)["units"]
            extras = [u for u in units if u["name"] in self.extras & set(prompt["units"])]
            if self.twin.view(side)["phase"] == "battle":  # from a lifted blind
                lifted = [unit["name"] for unit in extras if unit["status"] == "unplaced"]
                return bool(lifted) and self._get_rid_of_an_extra(prompt | {"units": lifted})
            loose = [unit for unit in extras if unit["group"] == unit["name"]]
            if (side, verb) not in waiting:
                return self._get_rid_of_an_extra(prompt)
            if any(unit["static"] for unit in loose) or (loose and self.rng.random() < 0.3):
                return self._get_rid_of_an_extra(prompt | {"units": [u["name"] for u in loose]})
        if (side, verb) in waiting:
            return False
        if verb == "release":
            return self._apply({"do": verb, "side": side, "group": prompt["groups"][-1]})
        assert verb == "orders", prompt
        return self._apply(self._orders(prompt))

    def _orders(self, prompt: dict) -> dict:
        side = prompt["side"]
        orders = {"do": "orders", "side": side, "reserves": renamed(self.held[side], self.names)}
        if shown := self.last.view(self.viewer)["flank"].get(side):
            return orders | {"flank": shown}
        note = self.last.view(side)["flank"].get(side)
        if any(e["event"] == "blocked" and e["side"] == side for e in self.history):
            return orders | ({"flank": note} if note else {})  # it may have tried to enter there
        self.changes["flank note"] += prompt["flank"]
        other = "left" if note == "right" else "right"
        return orders | ({"flank": other} if prompt["flank"] else {})

    def _roll(self, prompt: dict) -> list[int]:
        side, group = prompt["side"], prompt["group"]
        original = {new: old for old, new in self.names.items()}.get(group, group)
        scripted = self.rolls[side, original]
        if scripted and (group is None or original in self.on_time):
            return scripted.pop(0)
        self.changes["towns" if prompt["purpose"] == "road" else "rolls"] += 1
        totals = generated.totals(prompt["dice"])
        if prompt["purpose"] == "road":
            totals = totals[: len(totals) // 2]  # these lead to no entry
        return self.rng.choices(totals, k=prompt["count"])
