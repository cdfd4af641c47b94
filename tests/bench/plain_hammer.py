"""The peer for squads: docs/examples/hammer.toml as a designer would script it with Shapely.

Each squad is a block of round bases, tried at random until it fits. A block is coherent as it
stands, so that is never tested, and distances are taken between centres. It takes no figures.
"""

import math
import random

from shapely import MultiPoint, Point, box

WIDTH, DEPTH = 60, 44
ZONES = [box(0, 0, 18, DEPTH), box(42, 0, WIDTH, DEPTH)]
MODEL, PRIZE = 16 / 25.4, 20 / 25.4  # radii
ARMIES = [
    [(10, None)] * 3 + [(5, "infiltrator")],
    [(10, "scout")] * 2 + [(10, "drop")] * 2,
]
ON_TABLE = box(MODEL, MODEL, WIDTH - MODEL, DEPTH - MODEL)
IN_ZONE = [zone.buffer(-MODEL) for zone in ZONES]


def roll_off(chance, bonus=(0, 0)):
    while True:
        first, second = (chance.randint(1, 6) + add for add in bonus)
        if first != second:
            return int(second > first)


def lay_prizes(chance):
    prizes, margin = [], 4 + PRIZE
    for _ in range(chance.randint(1, 3) + 1):
        while True:
            at = Point(
                chance.uniform(margin, WIDTH - margin), chance.uniform(margin, DEPTH - margin)
            )
            if all(zone.distance(at) >= PRIZE for zone in ZONES) and all(
                other.distance(at) > 6 + 2 * PRIZE for other in prizes
            ):
                prizes.append(at)
                break
    return prizes


def block(x, y, models):
    files = math.ceil(math.sqrt(models))
    return MultiPoint(
        [(x + i // files * 2 * MODEL, y + i % files * 2 * MODEL) for i in range(models)]
    )


def is_clear(squad, others, gap=0):
    return all(squad.distance(other) > gap + 2 * MODEL for other in others)


def deploy(models, tag, edge, own, enemy, chance):
    west, _, east, _ = (ON_TABLE if tag == "infiltrator" else IN_ZONE[edge]).bounds
    while True:
        x, y = chance.uniform(west, east), chance.uniform(MODEL, DEPTH - MODEL)
        squad = block(x, y, models)
        allowed = IN_ZONE[edge].covers(squad) or (
            tag == "infiltrator"
            and ON_TABLE.covers(squad)
            and ZONES[1 - edge].distance(squad) > 9 + MODEL
            and is_clear(squad, enemy, 9)
        )
        if allowed and is_clear(squad, own + enemy):
            own.append(squad)
            return x, y


def scout(index, x, y, own, enemy, chance):
    others = own[:index] + own[index + 1 :]
    for _ in range(200):
        across, up = chance.uniform(-6, 6), chance.uniform(-6, 6)
        if math.hypot(across, up) > 6:
            continue
        squad = block(x + across, y + up, 10)
        if ON_TABLE.covers(squad) and is_clear(squad, others) and is_clear(squad, enemy, 9):
            own[index] = squad
            return


def set_up(chance=random):
    side = roll_off(chance)
    prizes = lay_prizes(chance)
    west = chance.randrange(2)
    # The two squads that can drop are just half of their army, so any orders are within the limit.
    armies = [[u for u in army if u[1] != "drop" or chance.randrange(2)] for army in ARMIES]
    placed, scouts, slow = [[], []], [], side
    while any(armies):
        if armies[side]:
            models, tag = armies[side].pop(chance.randrange(len(armies[side])))
            x, y = deploy(models, tag, int(side != west), placed[side], placed[1 - side], chance)
            if tag == "scout":
                scouts.append((side, len(placed[side]) - 1, x, y))
            slow = side
        side = 1 - side
    starts = roll_off(chance, (slow, 1 - slow))
    for side, index, x, y in scouts:
        scout(index, x, y, placed[side], placed[1 - side], chance)
    return prizes, placed, starts
