"""Judges games of docs/examples/hammer.toml from their events, with Shapely and none of the rules.

Run it with a number of seeds to judge that many games under each bot.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
import shapely
from shapely import MultiPoint, Point, box

import embattle as eb

HAMMER = Path(__file__).parents[2] / "docs/examples/hammer.toml"
TABLE = box(0, 0, 60, 44)
ZONES = {"west": box(0, 0, 18, 44), "east": box(42, 0, 60, 44)}
MODEL, PRIZE = 16 / 25.4, 20 / 25.4  # radii
ROUNDING = 0.001  # lengths are kept to this
ARMIES = {
    "Blue": {"Line 1": 10, "Line 2": 10, "Line 3": 10, "Rangers": 5},
    "Red": {"Mob 1": 10, "Mob 2": 10, "Jumpers 1": 10, "Jumpers 2": 10},
}
ENEMY = {"Blue": "Red", "Red": "Blue"}


def holds(region, centres, radius):
    """Whether every disc is wholly in the region."""
    return region.covers(centres) and region.exterior.distance(centres) >= radius - ROUNDING


def squad_faults(centres):
    points = shapely.get_parts(centres)
    gaps = shapely.distance(points[:, None].copy(), points) - 2 * MODEL
    others = ~np.eye(len(points), dtype=bool)
    links = (gaps <= 2 + ROUNDING) & others
    if (gaps[others] < -ROUNDING).any():
        yield "its models overlap"
    if not np.linalg.matrix_power(links | ~others, len(points)).all():
        yield "it is not one chain"
    if len(points) >= 7 and links.sum(axis=1).min() < 2:
        yield "a model lacks two neighbours"


class Referee:
    """Each method yields the faults of one kind of event."""

    def __init__(self):
        self.turn = 0
        self.prizes_due = None
        self.prizes, self.zones, self.aloft, self.moved = [], {}, set(), set()
        self.down = {side: {} for side in ARMIES}

    def on_count(self, event):
        self.prizes_due = event["count"]
        if not 2 <= self.prizes_due <= 4:
            yield "d3+1 cannot give that"

    def on_lay(self, event):
        at = Point(event["at"])
        if not holds(TABLE, at, PRIZE + 4):
            yield "it is too near an edge"
        if any(zone.distance(at) < PRIZE - ROUNDING for zone in ZONES.values()):
            yield "it is in a zone"
        if any(other.distance(at) < 2 * PRIZE + 6 - ROUNDING for other in self.prizes):
            yield "it is too near a prize"
        self.prizes.append(at)

    def on_edges(self, event):
        self.zones = {side: ZONES[edge] for side, edge in event["edges"].items()}
        if len(self.prizes) != self.prizes_due:
            yield "the wrong number of prizes is down"

    def on_reserves(self, event):
        self.aloft.update(event["reserves"])
        if not all(name.startswith("Jumpers") for name in event["reserves"]):
            yield "it cannot drop"

    def on_turn(self, event):
        self.turn = event["turn"]
        down = {name for units in self.down.values() for name in units}
        due = {name for units in ARMIES.values() for name in units}
        if due - down - (self.aloft if self.turn < 3 else set()):
            yield "a unit is missing"

    def on_place(self, event):
        side, name, centres = event["side"], event["unit"], MultiPoint(event["models"])
        if name in self.down[side]:
            yield "it is already down"
        if self.turn not in ((2, 3) if name in self.aloft else (0,)):
            yield "it is the wrong turn"
        if name in self.aloft:
            yield from self.enemy_faults(side, centres)
        elif not holds(self.zones[side], centres, MODEL):
            if name != "Rangers":
                yield "it is out of its zone"
            if self.zones[ENEMY[side]].distance(centres) < MODEL + 9 - ROUNDING:
                yield "it is too near the enemy's zone"
            yield from self.enemy_faults(side, centres)
        yield from self.stand(side, name, centres)

    def on_move(self, event):
        side, name, centres = event["side"], event["unit"], MultiPoint(event["models"])
        if not name.startswith("Mob") or name in self.moved or self.turn:
            yield "it has no move"
        self.moved.add(name)
        before = self.down[side].pop(name)
        if shapely.distance(*map(shapely.get_parts, (before, centres))).max() > 6 + ROUNDING:
            yield "it went too far"
        yield from self.enemy_faults(side, centres)
        yield from self.stand(side, name, centres)

    def enemy_faults(self, side, centres):
        for enemy in self.down[ENEMY[side]].values():
            if enemy.distance(centres) < 2 * MODEL + 9 - ROUNDING:
                yield "it is too near the enemy"

    def stand(self, side, name, centres):
        if len(centres.geoms) != ARMIES[side][name]:
            yield "it has the wrong number of models"
        if not holds(TABLE, centres, MODEL):
            yield "it is off the table"
        others = [unit for units in self.down.values() for unit in units.values()]
        if any(other.distance(centres) < 2 * MODEL - ROUNDING for other in others):
            yield "it overlaps a unit"
        yield from squad_faults(centres)
        self.down[side][name] = centres


def faults(events):
    """Each fault of a game of three turns, with its event."""
    referee = Referee()
    found = [
        (fault, event)
        for event in events
        for fault in getattr(referee, f"on_{event['event']}", lambda _: ())(event)
    ]
    return found if referee.turn == 3 else [*found, ("it did not reach turn 3", None)]


def played(scenario, bot, seed):
    game = eb.Game(scenario, seed=seed)
    game.autoplay(bot=bot, turns=3)
    return game.events(eb.UMPIRE)


def main(seeds):
    scenario, failed = eb.load(HAMMER), 0
    for bot in ("random", "planner"):
        judged = Counter()
        for seed in range(seeds):
            events = played(scenario, bot, seed)
            judged.update(event["event"] for event in events)
            for fault in faults(events):
                failed += 1
                print(bot, seed, *fault)
        print(bot, {kind: judged[kind] for kind in ("lay", "place", "move", "arrive")})
    print(failed, "faults")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
