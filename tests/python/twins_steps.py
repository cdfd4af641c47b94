"""Twin games of scenarios with steps. The twin's enemy has other rolled tags, briefing and units.

A change may make a later action of the enemy's illegal, as when a hidden unit that is moved leaves
its group out of reach. The twin is then made again with fewer such changes, and at last with none.
"""

from collections import Counter
from collections.abc import Iterator

import embattle as eb
import generated
import generated_steps
from twins import CONCEALED, EXTRA, Twins, renamed


class OffScriptError(Exception):
    """The twin's enemy cannot do what the original's did."""


def _asked(prompt: dict) -> tuple:
    return prompt["side"], prompt["do"][0], prompt.get("text")


class StepTwins(Twins):
    def __init__(self, seed: generated_steps.Seed, viewer: eb.Viewer) -> None:
        self._begin(seed.tree(), seed.number, viewer)
        self.written = self.tree["steps"]
        self.known |= {"Red Main"}  # a selector names it
        for event in self.last.events(self.viewer):
            if event["event"] == "reserves":
                self.known |= set(event["reserves"])

    def pairs(self) -> Iterator[tuple[str, str]]:
        trodden = self.trodden
        for self.daring in (1, 0.5, 0.25, 0):
            self.changes, self.trodden = Counter(), list(trodden)
            self.twin_tree = self._disguised_scenario()
            try:
                return iter(list(super().pairs()))
            except OffScriptError:
                if not self.daring:
                    raise
        raise AssertionError("not reached")

    def _dares(self) -> bool:
        return self.rng.random() < self.daring

    def _change_reserves(self, side: dict) -> None:
        side["briefing"] = "Another plan altogether."
        self.changes["briefings"] += 1

    def _add_units(self, side: dict) -> None:
        def add(change: str, **keys) -> str:
            name = f"Extra {len(self.extras)}"
            tags = self.rng.sample(generated_steps.WRITTEN, self.rng.randrange(3))
            side["units"].append({"name": name, **EXTRA, "tags": tags, **keys})
            self.extras.add(name)
            self.changes[change] += 1
            return name

        reserves = side["reserves"]
        if "on_table" in reserves:  # more units would put others on the table
            return
        if reserves.get("arrival", "turn") == "turn" and not self._any_step(reveal=True):
            side["groups"].append({"name": add("number of reserves"), "reserve": True, "turn": 50})
        # H5, H6: these two tell how much a side has to place, and are meant to.
        if self._any_step(do="card_rounds") or self._any_step(per_turn="1/3"):
            return
        for _ in range(self.rng.randint(1, 5)):
            add("number of units")
        for action, events, after in self.steps[1:]:
            if action.get("mode") != "blind" or action["side"] != side["name"]:
                continue
            if "step" not in events[0] or events[0]["event"] != "place" or not self._dares():
                continue
            if action.get("dummy"):
                add("dummy or not", group=f"Extra Blind {len(self.extras)}")
            elif not any(u["static"] for u in after.view(side["name"])["units"] if "blind" in u):
                add("contents of a blind", group=action["group"])

    def _any_step(self, **keys) -> bool:
        return any(keys.items() <= step.items() for step in self.written)

    def _script_rolls(self) -> None:
        self.rolls = generated.Dealer([e for e in self.history if e["event"] != "tag"]).rolls
        tags = [event for event in self.history if event["event"] == "tag"]
        self.tag_rolls = {renamed(event["group"], self.names): event["roll"] for event in tags}

    def _roll(self, prompt: dict) -> list[int]:
        if prompt["purpose"] != "tag":
            roll = self.rolls.pop(0)
            return [roll[side] for side in generated.SIDES] if isinstance(roll, dict) else roll
        roll = self.tag_rolls.get(prompt["group"])
        if roll is None:
            return [self.rng.choice(generated.totals(prompt["dice"]))]
        if prompt["side"] not in self.enemies:
            return [roll]
        idle = renamed(prompt["group"], {new: old for old, new in self.names.items()})
        if idle not in self.on_time and not self._any_step(per_turn="1/3") and self._dares():
            other = 3 if roll <= 2 else 1
        else:
            other = roll if roll <= 2 else 5 if roll <= 4 else 3  # "shaky" or not; never "late"
        self.changes["rolled tags"] += other != roll
        return [other]

    def _waiting(self, original: eb.Game) -> set:
        return set(map(_asked, original.prompts(eb.UMPIRE)))

    def _catch_up(self, original: eb.Game) -> None:
        super()._catch_up(original)
        # Checked here, or a leak that sent the twin off its script would only have it made again.
        for told, twin_told in zip(
            original.events(self.viewer), self.twin.events(self.viewer), strict=False
        ):
            assert told == twin_told
        missing = self._waiting(original) - self._waiting(self.twin)
        if any(side in self.enemies for side, _, _ in missing):
            raise OffScriptError(missing)

    def _follow(self, action: dict, events: list[dict]) -> None:
        side = action.get("side")
        unseen = action.get("unit") in self.names and events and events[0]["event"] == "place"
        action = renamed(action, self.names)
        if side not in self.enemies:
            self._apply(action)
            return
        if action.get("dummy") and self.twin.prompts(side):
            groups = self.twin.prompts(side)[0]["groups"]
            if filled := [group for group in groups if group.startswith("Extra Blind")]:
                del action["dummy"]
                action["group"] = filled[0]
        while not self._is_legal(action):  # a sequence may put an extra first
            waiting = self._extras(side, "unplaced")
            if not waiting:
                raise OffScriptError(action, self.twin.check(eb.UMPIRE, action))
            self._apply({"do": "set_aside", "side": side, "unit": waiting[0]})
        if unseen and action.get("mode") in CONCEALED and self._dares():
            action = self._elsewhere(action, room=4.6) or action
        self._apply(action)

    def _extras(self, side: str, status: str) -> list[str]:
        units = self.twin.view(side)["units"]
        return [u["name"] for u in units if u["name"] in self.extras and u["status"] == status]

    def _hide_an_extra(self, prompt: dict) -> bool:
        units = self.twin.view(prompt["side"])["units"]
        loose = {unit["name"] for unit in units if unit["group"] == unit["name"]} & self.extras
        for mode in self.rng.sample(CONCEALED, 2):
            for unit in sorted(loose & set(prompt[mode]))[:1]:
                action = {"do": "place", "side": prompt["side"], "unit": unit, "mode": mode}
                if self._dares() and (action := self._elsewhere(action, room=3.5)):
                    return self._apply(action)
        return False

    def _answer(self, prompt: dict, waiting: set) -> bool:
        side, verb = prompt["side"], prompt["do"][0]
        if verb in ("card", "roll"):
            return super()._answer(prompt, waiting)
        if side not in self.enemies:
            return False
        if "step" not in prompt:  # in battle, the extras of a lifted blind
            lifted = self._extras(side, "unplaced")[:1]
            return any(self._apply({"do": "set_aside", "side": side, "unit": u}) for u in lifted)
        if _asked(prompt) in waiting:
            uncounted = verb == "place" and prompt["left"] is None
            return uncounted and self.rng.random() < 0.3 and self._hide_an_extra(prompt)
        if verb == "orders":
            return self._apply({"do": verb, "side": side})
        if verb not in ("place", "move"):
            raise OffScriptError(prompt)
        if verb == "place" and self._hide_an_extra(prompt):
            return True
        self.changes[f"done in a {verb} step"] += 1
        return self._apply({"do": "done", "side": side})
