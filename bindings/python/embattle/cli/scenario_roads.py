"""Finding the road table in a scenario that a command was given."""

import typer

import embattle as eb
from embattle.cli import options


def owner_and_roads(scenario: eb.Scenario, side: str | None, source: str) -> tuple[str, eb.Roads]:
    """Of that side, or else of the only side that has a table."""
    names = [options.side_named(scenario, side)] if side else scenario.sides
    tables = [(name, roads) for name in names if (roads := scenario.roads(name))]
    if not tables:
        raise eb.InputError(f"no reserves of {' or '.join(names)} come by road", file=source)
    if len(tables) > 1:
        raise typer.BadParameter("both sides have a road table; say whose", param_hint="--side")
    return tables[0]
