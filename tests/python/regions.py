"""A scenario's regions as Shapely's shapes."""

import itertools

import shapely
from shapely import affinity


def ribbon(line, width):
    """Shapely's own buffer errs where a stretch is short, so this joins one for each stretch."""
    parts = [
        shapely.LineString(pair).buffer(width / 2, cap_style="flat")
        for pair in itertools.pairwise(line)
    ]
    joints = [*line, line[1]] if line[0] == line[-1] else line
    for before, pivot, after in zip(joints, joints[1:], joints[2:], strict=False):
        joint = shapely.Point(pivot).buffer(width / 2, quad_segs=64)
        for other in (before, after):
            scale = 2 * width / shapely.Point(pivot).distance(shapely.Point(other))
            far = [p + scale * (o - p) for p, o in zip(pivot, other, strict=True)]
            joint -= shapely.LineString([pivot, far]).buffer(width, cap_style="flat")
        parts.append(joint)
    return shapely.union_all(parts).buffer(1e-6)


def shape_of(region):
    if "line" in region:
        shape = ribbon(region["line"], region["width"])
    elif "circle" in region:
        shape = shapely.Point(region["circle"][:2]).buffer(region["circle"][2], quad_segs=64)
    elif "rect" in region:
        shape = shapely.box(*region["rect"])
    else:
        shape = shapely.Polygon(region["polygon"])
    centre = shape.envelope.centroid
    for hole in region.get("minus", ()):
        shape -= shape_of(hole)
    return affinity.rotate(shape, -region.get("angle", 0), origin=centre)
