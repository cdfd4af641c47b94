"""Games with units of many models."""

import embattle as eb
from procedures import ANYWHERE, tree, unit

ROUND = {"diameter": 1}


def squad(name="Squad", models=3, **keys):
    return unit(name, "foot", base=ROUND, models=models, **keys)


def game_with(*red, steps=(), **keys):
    """Red places all its units anywhere; Blue's one unit is already down."""
    blue = [unit("B", at=[58, 38])]
    return eb.Game(eb.load(tree(*steps, ANYWHERE, red=list(red), blue=blue, **keys)), seed=1)


def row(*xs):
    return [[x, 10] for x in xs]
