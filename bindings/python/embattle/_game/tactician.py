"""Naming the bot that searches, with its settings."""

from embattle import _arguments

_MOST_EFFORT = 1_000_000


def tactician(
    *,
    effort: int | None = None,
    objective_control: float | None = None,
    in_cover: float | None = None,
    exposed: float | None = None,
    reserves_lost: float | None = None,
) -> str:
    """The name of a tactician with these settings, for wherever a `bot` is taken.

    `effort` is how many actions it may imagine for each placing. The rest are the weights of its
    side's figures: 1 for `objective_control` and 0 for the others, unless they are given.

    >>> tactician(effort=200, exposed=-0.5)
    'tactician:effort=200,exposed=-0.5'
    """
    weights = {
        "objective_control": objective_control,
        "in_cover": in_cover,
        "exposed": exposed,
        "reserves_lost": reserves_lost,
    }
    given = [
        f"{name}={_arguments.number(weight, name)!r}"
        for name, weight in weights.items()
        if weight is not None
    ]
    if effort is not None:
        given.insert(0, f"effort={_arguments.whole(effort, 'effort', 0, _MOST_EFFORT)}")
    return "tactician:" + ",".join(given) if given else "tactician"
