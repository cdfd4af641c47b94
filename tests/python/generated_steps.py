"""Seeded scenarios of format 2, which write their own steps. `generated` loads and plays them.

`Author.PARTS` names the methods that each add one thing to the scenario, in order. Each has luck of
its own, so a new part leaves what the others write as it was.
"""

import random
from dataclasses import dataclass

import generated

# Selectors read "late". Only targets read "shaky", so it can change nothing that its owner does.
ROLLED = {"1-2": "late", "3-4": "shaky"}
WRITTEN = ("scout", "veteran")
SELECTORS = [
    *("scout", "not scout", "late", "not late", "infantry", "rifles", "Red Main", "not commander"),
    *("veteran and not scout", ["scout", "late"], ["infantry", "vehicle", "not static"]),
]
PLACES = ["centre", "mid line", "edges", "west edge", "edge", "enemy edge", "left edge"]
PLACES += ["right edge", "enemy half", "enemy zone", "Square", "enemy Camp"]
THINGS = ["enemy unit", "enemy unit and not scout", "enemy shaky", "enemy blind", "enemy static"]
THINGS += ["own commander", "tank", "objective", "enemy objective", "woods", "dense", "terrain"]


@dataclass(frozen=True)
class Seed:
    """A source for `generated.load` and `generated.played`."""

    number: int

    def tree(self) -> dict:
        return Author(self.number).scenario()

    def __str__(self) -> str:
        return f"steps{self.number}"


def seeds(*bounds: int) -> list[Seed]:
    return [Seed(number) for number in range(*bounds)]


class Author(generated.Author):
    PARTS = (
        *("ground", "armies", "options", "roles", "edges", "areas", "markers", "conditions"),
        *("rolled_tags", "orders", "placing", "card_objectives", "moving", "first_turn"),
    )

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.cards = seed % 4 == 3
        self.draws = self.cards or seed % 4 == 1
        self.square = seed % 5 == 2
        self.across = self.across and not self.square
        self.tree = {"format": 2, "name": f"Steps {seed}", "deployment": {}, "steps": []}
        self.whos = list(generated.SIDES)  # grows as steps bind roles
        self.whens = []

    def scenario(self) -> dict:
        for part in self.PARTS:
            self.rng = random.Random(f"steps {self.seed} {part}")
            getattr(self, f"add_{part}")()
        return self.tree

    def step(self, do: str, **keys) -> dict:
        """Its text tells it from every other step."""
        number = len(self.tree["steps"]) + 1
        step = {"do": do, "text": f"Part {number}.", **self.some(name=[f"{do} {number}"]), **keys}
        self.tree["steps"].append(step)
        return step

    def bind(self, *roles: str) -> None:
        self.whos += roles
        self.whens += [{roles[0]: side} for side in generated.SIDES]

    def who(self) -> str:
        return self.rng.choice(self.whos)

    def add_ground(self) -> None:
        size = self.point(60, 60 if self.square else 44)
        table = dict(zip(["width", "depth"], size, strict=True))
        if self.square or self.across:
            table["edges"] = ["south", "north"] * self.square + ["west", "east"]
        terrain = self.terrain()
        terrain[0]["tags"] = ["dense"]
        self.tree |= {"table": table | ({"unit": "cm"} if self.scale > 1 else {})}
        self.tree |= {"terrain": terrain, "briefing": "Take the middle."}

    def add_armies(self) -> None:
        types = self.unit_types()
        types["rifles"]["tags"] = ["veteran"]
        sides = [self.army(index) for index in range(2)]
        tags = {tag: f"It is a {tag}" for tag in (*WRITTEN, *ROLLED.values())}
        self.tree |= {"unit_types": types, "sides": sides, "tags": tags}
        if any("flank" in side["reserves"] for side in sides) or self.chance(0.2):
            self.tree["deployment"]["flank_depth"] = "6in"

    def army(self, index: int) -> dict:
        side = self.side(index, defender=False)
        side.pop("deploy_in_flanks", None)
        if self.chance(0.7):
            side["reserves"].pop("on_table", None)
        if self.chance(0.5):
            side.pop("conceal", None)
            side.pop("dummies", None)
        for unit in side["units"]:
            if self.chance(0.35):
                unit["tags"] = self.rng.sample(WRITTEN, self.rng.randint(1, 2))
            if unit.get("static"):
                unit |= self.some(immobile=[False])
            if "at" in unit:
                unit |= {"at": self.point(30, 2), "of": "each"}
                unit |= self.some(mode=["hidden", "dug_in"])
        return side | {"briefing": f"The secret plan of {side['name']}."}

    def add_options(self) -> None:
        values = ["dawn", "noon", "dusk"]
        option = {"values": values}
        if self.chance(0.5):
            option = {"rolls": {"2-6": "dawn", "7": "noon", "8+": "dusk"}, "dice": "2d6"}
            self.step("roll_option", option="hour")
        else:
            step = self.step("choose", who=self.who(), option="hour")
            step |= {"choice": "dusk"} if self.chance(0.25) else {}
        self.tree["options"] = {"hour": option | ({"value": "noon"} if self.chance(0.15) else {})}
        self.whens += [{"hour": "dawn"}, {"hour": ["noon", "dusk"]}]

    def roll_off(self, *roles: str) -> None:
        step = self.step("roll_off", winner=roles[0], loser=roles[1])
        if self.draws and self.chance(0.5) and not self.drew_last():
            step["by"] = "cards"
        else:
            step |= self.some(dice=["2d6", "d3"], add=[{self.who(): 1}, {self.who(): -1}])
        self.bind(*roles)

    def drew_last(self) -> bool:
        return any(step["do"] == "card_objectives" for step in self.tree["steps"])

    def add_roles(self) -> None:
        sides = self.tree["sides"]
        if self.draws and self.chance(0.5):
            self.rng.choice(sides)["fortunate"] = True
        elif self.draws:
            self.step("roll_off", winner="fortunate")
        if self.draws:
            self.bind("fortunate", "unfortunate")
        self.roll_off("chooser", "other")
        if self.chance(0.25):
            self.rng.choice(sides)["defender"] = True
        else:
            step = self.step("choose", who=self.who(), roles=["attacker", "defender"])
            step |= {"choice": "defender"} if self.chance(0.25) else {}
            if self.chance(0.3):
                self.rng.choice(sides)["defences"] = {"trench": "5in", "revetments": 1}
        self.bind("defender", "attacker")

    def add_edges(self) -> None:
        edges = self.tree["table"].get("edges", ["south", "north"])
        if self.chance(0.15):
            self.rng.choice(self.tree["sides"])["edge"] = self.rng.choice(edges)
        elif self.square or self.chance(0.85):
            step = self.step("choose", who=self.who(), edge=self.rng.choice([True, edges[::-1]]))
            step |= {"choice": edges[-1]} if self.chance(0.25) else {}

    def add_areas(self) -> None:
        def rect(*corners: float) -> dict:
            return {"rect": self.point(*corners[:2]) + self.point(*corners[2:])}

        areas = [
            {"name": "Square", **self.region(30, 22, 6)},
            {"name": "Camp", "of": self.rng.choice(["each", "defender"]), **rect(2, 2, 20, 12)},
        ]
        if self.cards or self.chance(0.6):
            areas.append({"name": "zone", "of": "each", **rect(0, 0, 60, 14)})
            if self.chance(0.4):
                deeper = {"of": self.who(), "when": self.rng.choice(self.whens)}
                areas.append({"name": "zone", **deeper, **rect(10, 10, 50, 20)})
        else:
            self.tree["deployment"] |= self.some(depth=["15in"], defender_depth=["20in"])
        self.tree["areas"] = areas

    def add_markers(self) -> None:
        markers = [
            {"at": self.point(30, 20)} | self.some(value=[3], defender=["half", self.who()]),
            {"name": "Home", "at": self.point(9, 6), "of": self.rng.choice(["each", self.who()])},
            {"at": self.point(50, 9), "when": self.rng.choice(self.whens)},
        ]
        self.tree["objectives"] = {"markers": markers[: self.rng.randint(1, 3)]}

    def add_conditions(self) -> None:
        self.tree["terrain"][-1] |= self.some(when=self.whens)
        for side in self.tree["sides"]:
            if self.chance(0.5):
                ally = {"name": f"{side['name']} Ally", "base": "40mm", "cost": 2}
                side["units"].append(ally | {"when": self.rng.choice(self.whens)})

    def add_rolled_tags(self) -> None:
        if self.chance(0.8):
            keys = self.some(dice=["d8"], units=["not commander", "infantry"])
            self.step("roll_each", rolls=ROLLED, **keys, **self.rarely(who=self.whos))

    def rarely(self, **options: list) -> dict:
        return {key: self.rng.choice(of) for key, of in options.items() if self.chance(0.25)}

    def add_orders(self) -> None:
        asked = any({"hold_more", "flank"} & set(side["reserves"]) for side in self.tree["sides"])
        if asked or self.chance(0.5):
            self.step("orders", **self.rarely(who=self.whos, reveal=[True]))

    def length(self, *inches: int) -> float:
        return self.inches(self.rng.choice(inches))[0]

    def limit(self) -> dict:
        """A clause that leaves most ground legal."""
        return self.rng.choice(
            [
                {"beyond": {self.rng.choice(PLACES): self.length(1, 3)}},
                {"beyond": {name: self.length(2, 5) for name in self.rng.sample(THINGS, 2)}},
                {"beyond": {"enemy shaky": self.length(30), "enemy unit": self.length(3)}},
                {"outside": self.rng.choice(["Square", ["woods", "enemy Camp"], "enemy zone"])},
                {"within": {"group": self.length(15)}},
                {"wholly_within": {self.rng.choice(["own edge", "centre"]): self.length(30)}},
            ]
        )

    def privilege(self) -> dict:
        """Ground for some units only, which may be scarce."""
        whom = self.rng.choice(
            [
                {"tagged": self.rng.choice(SELECTORS)},
                {"mode": self.rng.choice(["open", "hidden", "blind", "dug_in"])},
                {"turn": self.rng.choice([0, "0-2", "1+"])},
            ]
        )
        return whom | self.rng.choice(
            [
                {"inside": self.rng.choice(["woods", ["Square", "own Camp"], "zone", "half"])},
                {"touching": self.rng.choice(["own edge", "terrain", "own unit"])},
                {"within": {self.rng.choice(PLACES + THINGS): self.length(4, 12)}},
                {"unseen_by": self.rng.choice(THINGS[:4])},
                {"screened": True},
                {"beyond": {"enemy unit": self.length(6, 9)}},
            ]
        )

    def where(self) -> dict:
        usual = {"inside": self.rng.choice(["own zone", "own half"])} | self.limit()
        return self.rng.choice(
            [
                usual,
                {"all": [usual, self.limit()]},
                {"any": [usual, self.privilege()]},
                {"any": [self.privilege(), usual, self.privilege()]},
            ]
        )

    def modes(self) -> dict:
        unseen = self.rng.sample(["hidden", "blind", "dug_in"], self.rng.randint(1, 3))
        whom = ["unit", "unit", "unit", *SELECTORS[:5]]
        return {"open": "unit"} | {mode: self.rng.choice(whom) for mode in unseen}

    def turns(self, *, unseen: bool, groups: bool) -> dict:
        """H5: where anything may be unseen there is no total, and a turn is never a share."""
        keys = {"who": self.who()} if self.chance(0.2) else self.some(first=self.whos)
        per_turn = [2, "all", *["group", "unit or group"] * groups, *["1/3"] * (not unseen)]
        keys |= self.some(per_turn=per_turn)
        if not unseen and self.chance(0.3):
            keys["total"] = self.rng.choice([3, "d3+2"])
        else:
            keys |= self.some(count=[2, "d3", "1/2", "all but 1", "all"])
        return keys | self.rarely(finished=[[f"{n} {len(self.whos)}" for n in ("early", "tardy")]])

    def place(self) -> None:
        keys = self.some(units=SELECTORS) | self.rarely(optional=[True])
        keys |= self.rarely(sequence=[["static", "unit"], ["scout", "not vehicle"]])
        keys |= {"where": self.where()} if self.chance(0.8) else {}
        kind = self.rng.choice(["the sides' own", "open", "unseen", "unseen"])
        if kind != "the sides' own":
            keys["modes"] = {"open": "unit"} if kind == "open" else self.modes()
        self.with_turns("place", keys | self.turns(unseen=kind != "open", groups=True))

    def with_turns(self, do: str, keys: dict) -> None:
        if "finished" in keys:
            self.bind(*keys["finished"])
        else:
            keys |= self.rarely(when=self.whens)
        self.step(do, **keys)

    def add_placing(self) -> None:
        for _ in range(self.rng.randint(0, 1) if self.cards else self.rng.randint(1, 3)):
            self.place()
        if not self.cards:
            self.step("place", **self.some(modes=[self.modes()]))  # all that are left
            return
        options = self.deployment([])
        for key in ("method", "cohesion", "behind", "blind_base", "flank_depth"):
            options.pop(key, None)
        self.step("card_rounds", **options, **self.some(modes=[self.modes()], where=[self.limit()]))

    def add_card_objectives(self) -> None:
        if self.draws and self.chance(0.7):
            cards = [{"by": self.who(), "half": self.who(), "face": f} for f in ("up", "down")]
            self.step("card_objectives", **self.some(card_length=["5in"], cards=[cards]))

    def add_moving(self) -> None:
        for _ in range(self.rng.choice([0, 1, 1, 2])):
            keys = self.some(units=SELECTORS, up_to=[self.length(6), "move"], where=[self.limit()])
            self.with_turns("move", keys | self.turns(unseen=True, groups=False))
            if self.chance(0.25) and "count" not in self.tree["steps"][-1]:
                self.tree["steps"][-1]["total"] = 3

    def add_first_turn(self) -> None:
        if self.chance(0.5):
            self.roll_off("starts", "answers")
