"""What must hold of any game, judged from its views."""

import itertools

import shapely
from shapely import affinity


def shape_of(piece):
    base = piece["base"]
    if isinstance(base, list):
        shape = shapely.box(-base[0] / 2, -base[1] / 2, base[0] / 2, base[1] / 2)
    else:
        frontage, depth = base.get("oval") or [base["diameter"]] * 2
        shape = affinity.scale(shapely.Point(0, 0).buffer(0.5), frontage, depth)
    return affinity.translate(affinity.rotate(shape, -piece["facing"], (0, 0)), *piece["at"])


def bases_of(piece):
    if "models" not in piece:
        return [piece]
    models = zip(piece["bases"], piece["models"], strict=True)
    return [{"base": base, "at": at, "facing": piece["facing"]} for base, at in models]


def check_company(view):
    """A leader or cargo has no place of its own, and a host that is in play and knows of it."""
    units = {unit["name"]: unit for unit in view["units"]}
    for name, unit in units.items():
        assert ("host" in unit) == (unit["status"] in ("joined", "embarked")), name
        if host := units.get(unit.get("host")):
            assert "at" not in unit
            assert host["status"] not in ("removed", "lost", "set_aside")
            assert name == host["leader"] if unit["status"] == "joined" else name in host["cargo"]


def check_ground(view, table):
    units = [unit for unit in view["units"] if unit["status"] == "placed"]
    pieces = [unit for unit in units if unit["mode"] != "blind" and "at" in unit] + view["blinds"]
    shapes = [shape_of(base).buffer(-0.002) for piece in pieces for base in bases_of(piece)]
    assert all(table.contains(shape) for shape in shapes)
    assert not any(a.intersects(b) for a, b in itertools.combinations(shapes, 2))
