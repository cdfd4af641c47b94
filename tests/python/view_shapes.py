"""A view's bases as Shapely's shapes."""

import shapely
from shapely import affinity


def shape_of(piece):
    base = piece["base"]
    if isinstance(base, list):
        shape = shapely.box(-base[0] / 2, -base[1] / 2, base[0] / 2, base[1] / 2)
    else:
        shape = shapely.Point(0, 0).buffer(base["diameter"] / 2)
    return affinity.translate(affinity.rotate(shape, -piece["facing"]), *piece["at"])
