"""What a survey's tables and maps call its zones and objectives."""

from embattle import _documents


def zone_title(zone: _documents.ZoneSurvey) -> str:
    return zone["edge"].title() + (f" ({zone['side']})" if zone["side"] else "")


def objective_names(seating: _documents.SeatingSurvey) -> list[str]:
    """Markers may share a name, and are then told apart by number."""
    written = [objective["name"] for objective in seating["objectives"]]
    names = []
    for objective in seating["objectives"]:
        name, number = objective["name"], objective["number"]
        if name is None:
            names.append("the centre" if number is None else f"objective {number}")
        else:
            names.append(name if written.count(name) == 1 else f"{name} (objective {number})")
    return names
