"""Games to drag in, and Shapely's room in them."""

import numpy as np
import shapely
from shapely import LineString, box

from probes import DISC, footprint
from procedures import ANYWHERE, begin, unit

TOLERANCE = 0.005  # 0.003 is promised, and Shapely's circles are polygons
KEYS = ("unit", "group", "dummy", "mode", "blind", "piece", "facing", "player")


def room_among(others, bodies):
    """The centres at which shapes, drawn about (0, 0), are in the zone and clear of the others."""
    sums = [
        np.array(footprint(**other).exterior.coords)[:, None] - np.array(body.exterior.coords)
        for other in others
        for body in bodies
    ]
    taken = shapely.union_all([LineString(one.reshape(-1, 2)).convex_hull for one in sums])
    west, south, east, north = shapely.union_all(bodies).bounds
    return box(12 - west, 12 - south, 48 - east, 48 - north).difference(taken)


def scouting(**keys):
    """R1 is at (10, 10) and may move 5, and B1 is at (14, 10). Both are round, and 2 across."""
    red, blue = unit("R1", at=[10, 10], base=DISC, **keys), unit("B1", at=[14, 10], base=DISC)
    return begin({"do": "move", "who": "Red", "up_to": 5, "where": {}}, red=[red], blue=[blue])


def waiting_for_blue(**keys):
    """Blue places first. Then Red must keep to its half, and more than 9 from the enemy."""
    red = {"inside": "own half", "beyond": {"enemy unit": 9}}
    hides = {"modes": {"open": "unit", "hidden": "unit"}}
    return begin(
        ANYWHERE | {"who": "Blue"} | hides, ANYWHERE | {"who": "Red", "where": red}, **keys
    )
