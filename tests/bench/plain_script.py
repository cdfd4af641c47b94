"""The peer for studies: crossroads as a designer would script it with Shapely.

It has the same cards and armies. Boxes are never turned, and are tried at random until they fit.
It takes no figures.
"""

import random

from shapely import Point, Polygon, box, prepare

import embattle as eb

SCENARIO = eb.load("crossroads").to_dict()
WIDTH, DEPTH, MID = 72, 48, 24
TYPES = {
    "battery": (6, 4, 2, 2),
    "battalion": (4, 6, 4, 1),
    "troop": (3, 12, 2, 1.5),
    "company": (2, 6, 2, 1),
}
VALUES = {str(n): n for n in range(2, 11)} | {"J": 11, "Q": 12, "K": 14, "A": 15, "L": 16, "H": 17}
CARDS = [rank + suit for suit in "SHDC" for rank in list(VALUES)[:13]] + ["LJ", "HJ"]
DECK = [card for card in CARDS if card not in SCENARIO["deck"]["drawn"]]
ARMIES = [
    [unit for unit in side["units"] for _ in range(unit.get("count", 1))]
    for side in SCENARIO["sides"]
]


def shapes(*kinds):
    found = []
    for feature in SCENARIO["terrain"]:
        if feature["kind"] not in kinds:
            continue
        if "circle" in feature:
            found.append(Point(feature["circle"][:2]).buffer(feature["circle"][2]))
        else:
            found.append(
                box(*feature["rect"]) if "rect" in feature else Polygon(feature["polygon"])
            )
    prepare(found)
    return found


WATER, ROUGH, SITES = (
    shapes("water"),
    shapes("woods", "wetland"),
    shapes("hill", "village", "manor"),
)


def fits(x, y, kind, placed):
    """The base, if it is clear of water and of other bases."""
    _, _, frontage, depth = TYPES[kind]
    base = box(x - frontage / 2, y - depth / 2, x + frontage / 2, y + depth / 2)
    return None if any(other.intersects(base) for other in WATER + placed) else base


def place(unit, south, placed, chance):
    _, move, frontage, depth = TYPES[unit["type"]]
    low, high = (0, DEPTH) if unit.get("static") else (0, MID) if south else (MID, DEPTH)
    if unit.get("commander"):
        low, high = max(low, MID - move - depth), min(high, MID + move + depth)
    while True:
        x = chance.uniform(frontage / 2, WIDTH - frontage / 2)
        if base := fits(x, chance.uniform(low + depth / 2, high - depth / 2), unit["type"], placed):
            placed.append(base)
            return


def set_up(chance=random):
    deck = DECK.copy()
    chance.shuffle(deck)
    del deck[-2:]  # for the edge
    south = chance.randrange(2)
    placed, debts = [], [0, 0]
    statics = [[unit for unit in army if unit.get("static")] for army in ARMIES]
    actives = [[unit for unit in army if not unit.get("static")] for army in ARMIES]
    while any(actives):
        cards = {side: deck.pop() for side in (1, 0) if actives[side]}
        order = sorted(cards, key=lambda side: ("SHDCJ".index(cards[side][-1]), side))
        for side in order:
            while statics[side]:
                place(statics[side].pop(), side == south, placed, chance)
        for side in order:
            budget, army = VALUES[cards[side][:-1]] - debts[side], actives[side]
            while options := [u for u in army if u.get("commander")] or [
                u for u in army if TYPES[u["type"]][0] <= budget
            ]:
                unit = chance.choice(options)
                army.remove(unit)
                place(unit, side == south, placed, chance)
                budget -= TYPES[unit["type"]][0]
            debts[side] = max(-budget, 0)
    objectives = []
    for defender in (0, 0, 1, 0, 1):
        while True:
            at = Point(chance.uniform(0, WIDTH), chance.uniform(0, MID) + MID * (defender != south))
            sited = abs(at.y - MID) <= 3.5 or any(site.contains(at) for site in SITES)
            if (
                sited
                and not any(ground.contains(at) for ground in ROUGH + WATER)
                and all(at.distance(other) >= 3.5 for other in objectives)
            ):
                objectives.append(at)
                break
    return placed, objectives
