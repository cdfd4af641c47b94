"""The pieces of a 40kdc-data layout: where each lies, and what terrain or objective it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from embattle import _arguments
from embattle._readers import layout_shapes as shapes
from embattle._readers.layout_shapes import Frame
from embattle._readers.nodes import Node
from embattle._readers.remarks import Remarks

_KEYS = (
    *("id", "name", "piece_type", "template", "footprint", "position", "rotation_degrees"),
    *("mirror", "parent_area_id", "floor", "height_inches", "terrain", "terrain_area_keywords"),
    *("link_group", "objective_role", "is_objective", "objective", "keystones"),
)
_ROLES = {"home": "Home", "expansion": "Expansion", "center": "Central"}
_WALL_THICKNESS = 0.25


@dataclass(frozen=True)
class Feature:
    """A polygon on the board or, if it has a `width`, a line."""

    piece: str
    kind: str
    blocks_sight: bool
    tags: tuple[str, ...]
    points: tuple[complex, ...]
    width: float = 0


@dataclass(frozen=True)
class Marker:
    name: str
    at: complex


@dataclass(frozen=True)
class Piece:
    label: str
    node: Node
    template: Node  # empty, if it has none
    frame: Frame
    footprint: list[complex]
    is_area: bool

    def placed(self, points: list[complex]) -> tuple[complex, ...]:
        """From the frame in which its footprint is drawn, to the board."""
        centre = shapes.centroid(self.footprint)
        return tuple(self.frame.on_board(point - centre) for point in points)

    def setting(self, key: str) -> Node | None:
        return self.node.find(key) or self.template.find(f"default_{key}")


def resolve(
    layout: Node, templates: Callable[[], Mapping[str, Node]], remarks: Remarks
) -> Iterator[Piece]:
    """Each in order, and after an area those that its template is composed of."""
    nodes = layout.items_at("pieces")
    for index, node in enumerate(nodes):
        for key in node.members().keys() - _KEYS:
            remarks.warnings.append(f"pieces: not read: {_arguments.unknown('key', key, _KEYS)}")
        label = node.text_at("id") or node.text_at("name") or f"piece {index + 1}"
        piece = _piece(label, node, _parent_frame(node, nodes), templates)
        yield piece
        composed = [] if piece.frame.parent else piece.template.items_at("features")
        for number, part in enumerate(composed, 1):
            yield _piece(f"{label}, {part.text_at('id') or number}", part, piece.frame, templates)


def _parent_frame(node: Node, nodes: list[Node]) -> Frame | None:
    if not (named := node.find("parent_area_id")):
        return None
    parents = [other for other in nodes if other.text_at("id") == named.text()]
    if not parents:
        known = filter(None, (other.text_at("id") for other in nodes))
        raise named.error(_arguments.unknown("piece", named.text(), known))
    if parents[1:]:
        raise named.error(f'{len(parents)} pieces have the id "{named.text()}"')
    if parents[0].find("parent_area_id"):
        raise named.error(f'"{named.text()}" has a parent itself, and only an area may be one')
    return Frame.of(parents[0])


def _piece(
    label: str, node: Node, parent: Frame | None, templates: Callable[[], Mapping[str, Node]]
) -> Piece:
    template = Node({}, node.file)
    if named := node.find("template"):
        if named.text() not in templates():
            raise named.error(_arguments.unknown("template", named.text(), templates()))
        template = templates()[named.text()]
    elif not node.find("footprint"):
        raise node.error('a piece needs a "template" or a "footprint"')
    footprint = shapes.corners(node.find("footprint") or template.at("footprint"))
    kind = node.find("piece_type") or template.find("kind")
    is_area = kind.keyword("type", ("area", "feature")) == "area" if kind else not parent
    return Piece(label, node, template, Frame.of(node, parent), footprint, is_area)


def is_upstairs(piece: Piece) -> bool:
    return piece.node.number_at("floor", 0, 0) > 0


def features(piece: Piece) -> Iterator[Feature]:
    """An area is ground to stand in. A feature is scenery, most of which is solid."""
    if is_upstairs(piece) or piece.node.flag_at("terrain") is False:
        return
    keywords, inches = piece.setting("terrain_area_keywords"), piece.setting("height_inches")
    words = [word.text() for word in keywords.items()] if keywords else []
    tags = tuple(filter(None, [piece.template.text_at("terrain_category"), *words]))
    outline = piece.placed(piece.footprint)
    blocks = piece.template.flag_at("default_blocking")
    tall = (inches.number(0) > 0 if inches else True) and (piece.is_area or blocks is not False)
    stood_on = piece.template.flag_at("ground_accessible")
    walls = piece.template.items_at("walls")
    if piece.is_area:
        yield Feature(piece.label, "ruins", tall, tags, outline)
    elif stood_on is False or not (stood_on or walls or blocks is False):
        yield Feature(piece.label, "impassable", tall, tags, outline)
        return
    elif not walls:
        yield Feature(piece.label, "wall", tall, tags, outline)
    for wall in walls:
        line = piece.placed([shapes.point(item) for item in wall.at("points").items()])
        width = wall.number_at("thickness", _WALL_THICKNESS, shapes.SHORTEST)
        yield Feature(piece.label, "impassable", tall, tags, line, width)


def markers(pieces: list[Piece]) -> Iterator[Marker]:
    """One for each piece that is an objective, but only one for pieces that are linked."""
    linked: dict[str | int, list[Piece]] = {}
    for index, piece in enumerate(pieces):
        if piece.is_area or _is_objective(piece):
            linked.setdefault(piece.node.text_at("link_group") or index, []).append(piece)
    for group in linked.values():
        if not (marked := [piece.node for piece in group if _is_objective(piece)]):
            continue
        roles = [role for node in marked if (role := node.find("objective_role"))]
        name = f"{_ROLES[roles[0].keyword('role', list(_ROLES))]} objective" if roles else ""
        details = [detail for node in marked if (detail := node.find("objective"))]
        if given := [at for detail in details if (at := detail.find("position"))]:
            yield Marker(name, shapes.point(given[0]))
        else:
            moment = sum(shapes.area(one.footprint) * one.frame.on_board(0) for one in group)
            yield Marker(name, moment / sum(shapes.area(one.footprint) for one in group))


def _is_objective(piece: Piece) -> bool:
    return bool(piece.node.flag_at("is_objective") or piece.node.find("objective_role"))
