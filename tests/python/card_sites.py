"""Games that are about to place an objective card."""

from tabletop import (
    army,
    feature,
    guard,
    start,
    unit,
    zones,
)

RED = army(guard(at=[36, 18]), unit("Guns", "battery", at=[20, 10]), fortunate=True)
BLUE = army(guard(at=[40, 34]), unit("Guns", "battery", at=[20, 40]))
BELT = feature("wetland", [0, 20, 72, 28])
FIVE = ["JS", "KS", "HJ", "4S", "9S"]
ALONG_THE_LINE = [("Red", (10, 22)), ("Blue", (20, 22)), ("Red", (30, 26))]
ALONG_THE_LINE += [("Blue", (50, 22)), ("Red", (60, 26))]


def scenario(red=RED, blue=BLUE, objectives=None, **keys):
    return zones(red, blue, objectives={"method": "cards", **(objectives or {})}, **keys)


def after(placed, top=FIVE, **keys):
    """Armies in position, and so many cards placed near the mid line."""
    game = start(scenario(deck={"top": top}, **keys))
    for side, at in ALONG_THE_LINE[:placed]:
        game.place_objective(side, "line", at=at)
    return game


def site(name, at=None, **keys):
    return {"do": "place_objective", "site": name, **({"at": list(at)} if at else {}), **keys}
