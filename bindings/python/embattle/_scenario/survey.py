"""What a table offers to each of its edges."""

from __future__ import annotations

import copy
from html import escape
from typing import TYPE_CHECKING, Any

from embattle import _arguments, _documents
from embattle._errors import notebook_extra
from embattle._text import tables
from embattle._text.survey_names import objective_names, zone_title
from embattle._text.terminal import printable

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

_SHARES = {
    "cover": "In cover",
    "high_ground": "On a hill",
    "sees": "Enemy ground seen from somewhere",
    "best_view": "Enemy ground seen from the best spot",
    "mean_view": "Enemy ground seen from an average spot",
}


class Survey:
    """Cover, sight and ways for each edge; a scenario's or a game's `survey` makes one.

    A *seating* is one way for the sides to take their edges. Most tables have one, since the zones
    are the same whoever takes them. Frames and plots need the notebook extra.
    """

    def __init__(self, name: str, document: _documents.Survey) -> None:
        self._name = name
        self._document = document

    @property
    def notes(self) -> list[str]:
        """What had to be assumed, and what the survey cannot see."""
        document = self._document
        assumed = document["assumed"]
        notes = [
            *(f"assumed that {side} is the {role}" for role, side in assumed["roles"].items()),
            *(f"assumed that {name} is {value}" for name, value in assumed["options"].items()),
        ]
        if document["to_come"]:
            laid = " and ".join(document["to_come"])
            notes.append(f"the players will lay {laid}; survey a game once that is done")
        zones = [zone for seating in document["seatings"] for zone in seating["zones"]]
        if any(zone["ground"] == "half" for zone in zones):
            notes.append("a side with no zone is given its half of the table")
        return notes

    def figures(self, seating: int = 0) -> dict[str, dict[str, float | None]]:
        """By name and edge. The way to an objective is None where there is none."""
        seatings = self._document["seatings"]
        chosen = seatings[_arguments.whole(seating, "seating", 0, len(seatings) - 1)]
        by_edge = {zone["edge"]: _figures_of(chosen, zone) for zone in chosen["zones"]}
        names = next(iter(by_edge.values()))
        return {name: {edge: own[name] for edge, own in by_edge.items()} for name in names}

    def to_frame(self) -> pd.DataFrame:
        """A row for each seating and edge, with a column for each figure."""
        with notebook_extra():
            import pandas as pd
        frame = pd.DataFrame(
            {"seating": index, "edge": zone["edge"], "side": zone["side"]}
            | _figures_of(seating, zone)
            for index, seating in enumerate(self._document["seatings"])
            for zone in seating["zones"]
        )
        return frame.astype(dict.fromkeys(frame.columns[3:], float))

    def to_dict(self) -> _documents.Survey:
        """All of it, with the maps and each way's corners, as `survey.schema.json` has it."""
        return copy.deepcopy(self._document)

    def plot(self) -> Figure:
        """Draws three maps for each seating: the cover, the sight and the ways."""
        with notebook_extra():
            from embattle._plots import survey_maps
        return survey_maps.draw(self._name, self._document)

    def _tables(self) -> list[tables.Rows]:
        unit = self._document["unit"]
        found = []
        for seating in self._document["seatings"]:
            rows = [["", *map(zone_title, seating["zones"]), "Difference"]]
            one, other = (_figures_of(seating, zone) for zone in seating["zones"])
            for name in one:
                if name != "mean_way" or len(seating["objectives"]) > 1:
                    rows.append(_row(name, one[name], other[name], unit))
            found.append(rows)
        return found

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>Note: {escape(note)}.</p>" for note in self.notes)
        return "".join(map(tables.html, self._tables())) + notes

    def __str__(self) -> str:
        found = [[list(map(printable, row)) for row in rows] for rows in self._tables()]
        notes = "".join(f"\nNote: {printable(note)}." for note in self.notes)
        return "\n\n".join(map(tables.text, found)) + notes

    def __repr__(self) -> str:
        return f"<Survey of {self._name!r}>"


def _figures_of(
    seating: _documents.SeatingSurvey, zone: _documents.ZoneSurvey
) -> dict[str, float | None]:
    given: dict[str, Any] = dict(zone)
    ways = [way["length"] for way in zone["ways"]]
    figures = {name: given[name] for name in ("area", *_SHARES)}
    figures |= zip((f"way to {name}" for name in objective_names(seating)), ways, strict=True)
    known = [way for way in ways if way is not None]
    return figures | {"mean_way": sum(known) / len(known) if known == ways else None}


def _row(name: str, one: float | None, other: float | None, unit: str) -> list[str]:
    if name in _SHARES:
        title, scale, places, suffix, missing = _SHARES[name], 100, 1, "%", "-"
    elif name == "area":
        title, scale, places, suffix, missing = "Ground to stand on", 1, 0, f" sq {unit}", "-"
    else:
        title = "Mean of those ways" if name == "mean_way" else f"W{name[1:]}"
        scale, places, suffix, missing = 1, 1, f" {unit}", "no way"

    values = [None if value is None else round(scale * value, places) for value in (one, other)]
    cells = [missing if value is None else f"{value:,.{places}f}{suffix}" for value in values]
    if values[0] is None or values[1] is None:
        return [title, *cells, "-"]
    difference = values[0] - values[1]
    return [title, *cells, f"{difference:{'+' if difference else ''},.{places}f}{suffix}"]
