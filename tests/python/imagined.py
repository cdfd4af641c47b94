"""Comparing imagined games."""

import embattle as eb
from twins import answer


def played_out(game):
    """Only a crowded table may stop it, and it must have got as far as that."""
    try:
        game.autoplay(bot="random", turns=2)
    except eb.RuleError as error:
        if error.reason not in ("no_room", "entry_due"):
            raise
        return error.reason
    assert game.view(eb.PUBLIC)["phase"] == "battle"
    return "finished"


def all_about(game, future):
    """The umpire's knowledge of a game, which has every secret; and what would become of it."""
    found = [game.view(eb.UMPIRE), game.prompts(eb.UMPIRE)]
    if future:
        found.append(str(game.scenario.explain(eb.UMPIRE)))
        found += [answer(game.odds, eb.UMPIRE, side=side, turns=3) for side in game.scenario.sides]
        found += [played_out(game), game.events(eb.UMPIRE)]
    return found
