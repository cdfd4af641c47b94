"""Seeded scenarios with steps, and also squads, leaders, transports, players, ways and pieces."""

import generated_steps

NOTES = ["port", "starboard"]


class Seed(generated_steps.Seed):
    def tree(self) -> dict:
        return Author(self.number).scenario()

    def __str__(self) -> str:
        return f"armies{self.number}"


def seeds(*bounds: int) -> list[Seed]:
    return [Seed(number) for number in range(*bounds)]


class Author(generated_steps.Author):
    PARTS = (
        *("ground", "armies", "squads", "leaders", "transports", "options", "roles", "scenery"),
        *("edges", "areas", "markers", "conditions", "players", "rolled_tags", "prizes", "works"),
        *("ways", "orders", "placing", "card_objectives", "moving", "first_turn", "lists", "end"),
    )

    def add_squads(self) -> None:
        gap = self.length(1, 2)
        formations = [
            {},
            {"coherency": {"gap": gap}},
            {"coherency": {"gap": gap, "two_from": 4}},
            {"coherency": {"leader": self.length(5)}},
        ]
        mixed = [{"name": "Sergeant", "base": "32mm"}, {"count": 3}]
        foot = {"class": "infantry", "cost": 2, "move": "6in", "tags": ["foot"]}
        self.tree["tags"]["foot"] = "It walks"
        self.tree["unit_types"] |= {
            "squad": foot
            | {"base": "25mm", "models": self.rng.choice([3, 5, mixed])}
            | self.rng.choice(formations),
            "ranks": foot | {"base": ["20mm", "20mm"], "models": 7, "files": 3},
        }
        for side in self.tree["sides"]:
            self.enlist(side, "Squad", type="squad")
            self.enlist(side, "Ranks", type="ranks")
            self.enlist(side, "Section", type="squad", **self.some(group=[f"{side['name']} Wing"]))

    def enlist(self, side: dict, word: str, **keys) -> None:
        side["units"].append({"name": f"{side['name']} {word}", **keys})

    def add_leaders(self) -> None:
        for side in self.tree["sides"]:
            self.enlist(side, "Hero", base="30mm", cost=1, move="5in", joins="foot")
            side["units"][0] |= self.rarely(joins=["foot", "infantry"])

    def add_transports(self) -> None:
        for side in self.tree["sides"]:
            room = {"models": self.rng.choice([6, 12])} | self.some(units=["foot", "not vehicle"])
            self.enlist(side, "Lorry", type="tank", carries=room)

    def add_players(self) -> None:
        for side in self.tree["sides"]:
            if self.chance(0.5):
                continue
            name = side["name"]
            self.enlist(side, "Deputy", type="rifles", commander=True)
            first = {"name": f"{name} Ann", "units": [f"{name} Deputy", f"{name} Van"]}
            first |= self.some(where=[{"beyond": {"left edge": self.length(10)}}])
            second = {"name": f"{name} Bob", "briefing": f"The own plan of {name}."}
            side["players"] = [first, second]

    def piece(self, name: str, kind: str, **keys) -> None:
        self.tree.setdefault("pieces", {})[name] = {"kind": kind, **keys}

    def lay(self, pieces: str | list[str], **keys) -> None:
        keys |= {"who": self.who()} if self.chance(0.2) else self.some(first=self.whos)
        self.step("lay", pieces=pieces, **keys, **self.rarely(optional=[True], per_turn=[2, "all"]))

    def add_scenery(self) -> None:
        if self.chance(0.6):
            self.piece("copse", "woods", **self.region(0, 0, 3), **self.some(most=[2]))
            kind = self.rng.choice(["impassable", "water", "hill"])
            self.piece("crag", kind, **self.region(1, 0, 2), most=1)
            where = {"within": {"centre": self.length(8)}}
            self.lay(["copse", "crag"], total=self.rng.choice([2, "d3"]), where=where)

    def add_prizes(self) -> None:
        if self.chance(0.6):
            self.piece("prize", "objective", **self.some(base=["40mm"], value=[2]))
            where = {"beyond": {"objective": self.length(3), "edges": self.length(4)}}
            self.lay("prize", count=1, where=where)

    def add_works(self) -> None:
        if self.chance(0.25):
            return
        hidden = self.chance(0.75)
        keys = self.rarely(who=self.whos)
        self.piece("sap", "works", base=self.inches(9, 6), most=2, hidden=hidden, **keys)
        self.piece("mine", "token", most=2, hidden=self.chance(0.75), **self.some(base=["1in"]))
        if self.chance(0.5):
            self.tree["tags"]["dud"] = "It does nothing"
            self.step("roll_each", pieces="mine", rolls={"1-3": "dud"})
        where = {"inside": "own half"} | self.some(beyond=[{"mine": self.length(2)}])
        self.lay(["sap", "mine"], where=where)

    def turns(self, *, unseen: bool, groups: bool) -> dict:
        """A unit may dig in, and so be unseen, in hidden works whatever the step's modes."""
        has_hidden_works = self.tree.get("pieces", {}).get("sap", {}).get("hidden", False)
        return super().turns(unseen=unseen or has_hidden_works, groups=groups)

    def timing(self) -> dict:
        return self.rng.choice(
            [
                {"turn": self.rng.randint(1, 2)},
                {"arrival": "roll", "turns": {"1": "4+", "2": "2+"}} | self.some(reroll=[True]),
                {"arrival": "pool"} | self.some(grow=[2], needs=["4+"]),
                {"arrival": "call"},
            ]
        ) | self.rarely(lost_after=[2, 3], at_once=[True], entry_moves=[1])

    def add_ways(self) -> None:
        self.tree["tags"] |= {tag: f"It is {tag}" for tag in (*NOTES, "winged")}
        by_edge = [
            {"tagged": note, "within": {edge: self.length(3)}}
            for note, edge in zip(NOTES, ["left edge", "right edge"], strict=True)
        ]
        march = {"where": {"any": by_edge}} | self.some(at_most=[{"units": 2}, {"units": "25%"}])
        diced = {"entry": {"dice": "d6", "rolls": {"1-3": NOTES[0], "4-6": NOTES[1]}}}
        march |= {"note": NOTES} if self.chance(0.6) else diced
        drop = {"units": "winged", "where": {"beyond": {"enemy unit": self.length(6)}}}
        drop |= self.some(must=[True]) | self.rarely(modes=[self.modes()])
        ways = {"march": march | self.rarely(who=self.whos), "drop": drop}
        if self.chance(0.5):
            ways["straggle"] = {"rest": True} | self.some(units=["not static"])
        self.tree["ways"] = {name: way | self.timing() for name, way in ways.items()}
        for side in self.tree["sides"]:
            self.enlist(side, "Flyers", type="squad", tags=["winged"])

    def add_orders(self) -> None:
        self.step("orders", **self.rarely(reveal=[True], at_most=[{"units": "50%"}]))

    def add_card_objectives(self) -> None:
        super().add_card_objectives()
        if self.drew_last():
            self.tree["steps"][-1] |= self.some(guard=["either"], line=["centre"])

    def add_lists(self) -> None:
        self.tree |= self.rarely(lists=["open"])

    def add_end(self) -> None:
        self.tree |= self.some(ends_after=[4, 6])
