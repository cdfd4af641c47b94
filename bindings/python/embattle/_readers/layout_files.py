"""Finding a layout, its templates and its deployment pattern among 40kdc-data files."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from embattle import _arguments
from embattle._errors import InputError, blaming
from embattle._io import files, pipes
from embattle._readers import layout_pieces, layout_shapes, layout_zones
from embattle._readers.layout_pieces import Feature, Marker
from embattle._readers.layout_zones import Zone
from embattle._readers.nodes import Node
from embattle._readers.remarks import Remarks, listed

_LAYOUTS = "terrain-layouts.json"
_TEMPLATES = "terrain-templates.json"
_PATTERNS = "deployment-patterns.json"
_USUAL_BOARD = 60 + 44j
_EXPECTED = f"expected layouts or deployment patterns in the 40kdc-data format, as in {_LAYOUTS}"


@dataclass(frozen=True)
class Plan:
    """A table, in the format's own frame. A pattern by itself says nothing of terrain."""

    id: str
    name: str
    board: complex
    features: tuple[Feature, ...] | None
    zones: tuple[Zone, ...]
    markers: tuple[Marker, ...]


def read(
    source: files.FilePath,
    name: str | None,
    templates: files.FilePath | None,
    patterns: files.FilePath | None,
    remarks: Remarks,
) -> Plan:
    if isinstance(source, str | os.PathLike) and os.path.isdir(source):  # noqa: PTH112
        source = Path(source, _LAYOUTS)
    entries = _entries(source)
    if not any(entry.find("pieces") or entry.find("zones") for entry in entries):
        raise InputError(_EXPECTED, file=str(source))
    chosen = _chosen(entries, name)
    titles = chosen.text_at("id"), chosen.text_at("name") or chosen.text_at("id") or "Untitled"
    if chosen.find("zones"):
        board = layout_zones.extent(chosen)
        return Plan(*titles, board, None, layout_zones.zones(chosen, board), _markers_of(chosen))

    folder = Path() if pipes.is_pipe(Path(source)) else Path(source).parent
    size = chosen.find("board")
    board = (
        complex(size.at("width").number(1), size.at("height").number(1)) if size else _USUAL_BOARD
    )
    catalogue = cache(lambda: _by_id(templates or _beside(source, folder / _TEMPLATES)))
    pieces = list(layout_pieces.resolve(chosen, catalogue, remarks))
    if not pieces:
        raise chosen.error(f'"{titles[1]}" has no pieces')
    markers = tuple(layout_pieces.markers(pieces))
    zones: tuple[Zone, ...] = ()
    if named := chosen.find("deployment_pattern_id"):
        known = _by_id(patterns or _beside(source, folder / _PATTERNS))
        if named.text() not in known:
            raise named.error(_arguments.unknown("deployment pattern", named.text(), known))
        zones = layout_zones.zones(known[named.text()], board)
        markers = markers or _markers_of(known[named.text()])
    return Plan(*titles, board, _terrain(pieces, board, remarks), zones, markers)


def _entries(path: files.FilePath) -> list[Node]:
    """A file has a list of them, or just one."""
    with blaming(str(path)):
        text = files.decode(files.read_bytes(path))
        if not text.lstrip().startswith(("[", "{")):
            raise InputError("expected JSON in the 40kdc-data format")
        root = Node(files.parse_value(text), str(path))
    return root.items() if isinstance(root.value, list) else [root]


def _beside(source: files.FilePath, path: Path) -> Path:
    if not os.path.lexists(path):
        raise InputError(f"this layout needs {path.name} in the same folder", file=str(source))
    return path


def _by_id(path: files.FilePath) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for entry in _entries(path):
        if found.setdefault(entry.at("id").text(), entry).value != entry.value:
            raise entry.at("id").error(f'another entry has the id "{entry.text_at("id")}"')
    return found


def _chosen(entries: list[Node], name: str | None) -> Node:
    """By its id, or else by its name."""
    found = entries
    if name is not None:
        wanted = _arguments.text(name, "name").strip().casefold()
        found = [entry for entry in entries if entry.text_at("id").strip().casefold() == wanted]
        found = found or [e for e in entries if e.text_at("name").strip().casefold() == wanted]
    if len(found) == 1:
        return found[0]
    cause = f'{len(found)} are called "{name}"' if found else f'none is called "{name}"'
    if name is None:
        cause = f"it holds {len(found)}"
    choices = (f"{entry.text_at('id')} ({entry.text_at('name')})" for entry in found or entries)
    raise InputError(
        f"{cause}; choose one by its id or its name, which on the command line goes after "
        f"the file and a #: {', '.join(choices)}",
        file=entries[0].file,
    )


def _markers_of(pattern: Node) -> tuple[Marker, ...]:
    return tuple(Marker("", layout_shapes.point(node)) for node in pattern.items_at("objectives"))


def _terrain(
    pieces: list[layout_pieces.Piece], board: complex, remarks: Remarks
) -> tuple[Feature, ...]:
    def is_on_board(feature: Feature) -> bool:
        xs, ys = [p.real for p in feature.points], [p.imag for p in feature.points]
        return not xs or (max(xs) > 0 < max(ys) and min(xs) < board.real and min(ys) < board.imag)

    if upstairs := sum(map(layout_pieces.is_upstairs, pieces)):
        remarks.notes.append(
            f"the table is flat, so pieces on upper floors are left out ({upstairs})"
        )
    features = [feature for piece in pieces for feature in layout_pieces.features(piece)]
    if lost := [feature.piece for feature in features if not is_on_board(feature)]:
        remarks.warnings.append(f"these lie wholly off the board, and are left out: {listed(lost)}")
    return tuple(filter(is_on_board, features))
