"""Tournament tables."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from embattle._io import files
from embattle._readers import layout_files
from embattle._readers.remarks import Remarks


class Layout:
    """A table's terrain, zones and objectives; `load_layout` makes one.

    `Scenario.with_layout` puts a scenario on it.
    """

    def __init__(self, plan: layout_files.Plan, file: str, notes: Iterable[str] = ()) -> None:
        self._plan = plan
        self._file = file
        self._notes = tuple(notes)

    @property
    def id(self) -> str:
        return self._plan.id

    @property
    def name(self) -> str:
        return self._plan.name

    @property
    def notes(self) -> list[str]:
        """What was left out in reading it."""
        return list(self._notes)

    def to_dict(self) -> dict[str, Any]:
        """As keys of a format 2 scenario, in inches from the south-west corner.

        It has `table`, and `terrain`, `deployment` and `objectives` as far as it gives them.
        """
        return self._keys(1)

    def _keys(self, inch: float) -> dict[str, Any]:
        plan = self._plan

        def length(inches: float) -> float:
            return round(inches * inch, 3) + 0.0

        def place(point: complex) -> list[float]:
            return [length(point.real), length(plan.board.imag - point.imag)]

        table: dict[str, Any] = {"width": length(plan.board.real), "depth": length(plan.board.imag)}
        keys: dict[str, Any] = {"table": table}
        if plan.features is not None:
            keys["terrain"] = [
                {"kind": feature.kind, "height": int(feature.blocks_sight)}
                | {"line" if feature.width else "polygon": list(map(place, feature.points))}
                | ({"width": length(feature.width)} if feature.width else {})
                | ({"tags": list(feature.tags)} if feature.tags else {})
                | {"meta": {"piece": feature.piece}}
                for feature in plan.features
            ]
        if plan.zones:
            table["edges"] = [zone.edge for zone in plan.zones]
            shapes = {zone.edge: {"polygon": list(map(place, zone.points))} for zone in plan.zones}
            keys["deployment"] = {"zones": shapes}
        if plan.markers:
            markers = [
                ({"name": marker.name} if marker.name else {}) | {"at": place(marker.at)}
                for marker in plan.markers
            ]
            keys["objectives"] = {"markers": markers}
        return keys

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._plan == other._plan

    def __hash__(self) -> int:
        return hash(self._plan)

    def __repr__(self) -> str:
        return f"<Layout {self.name!r}>"


def load_layout(
    source: files.FilePath,
    name: str | None = None,
    *,
    templates: files.FilePath | None = None,
    patterns: files.FilePath | None = None,
) -> Layout:
    """Loads a tournament layout, or a deployment pattern alone, in the 40kdc-data format.

    `source` is a JSON file, or a folder with a terrain-layouts.json. Where it holds several, `name`
    is the id or the name of one. `templates` and `patterns` are the files that a layout refers to,
    if they are not terrain-templates.json and deployment-patterns.json beside it.
    """
    remarks = Remarks()
    plan = layout_files.read(source, name, templates, patterns, remarks)
    remarks.warnings = sorted(set(remarks.warnings))
    remarks.warn(str(source))
    return Layout(plan, str(source), remarks.notes)
