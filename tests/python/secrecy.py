"""Finding where twin games tell a viewer different things."""

import embattle as eb
import generated
from twins import CONCEALED, answer, undone

VIEWERS = [*generated.SIDES, eb.PUBLIC]


def probes(games, viewer, rng):
    """What a cheat would try, if he had guessed the secrets of both games."""
    views = [game.view(eb.UMPIRE) for game in games]
    own = [unit for unit in views[0]["units"] if unit["side"] == viewer]
    enemies = [unit for view in views for unit in view["units"] if unit["side"] != viewer]
    tree = games[0].scenario.to_dict()
    spots = [unit["at"] for unit in enemies if unit.get("mode") in CONCEALED]
    spots = [*rng.sample(spots, min(len(spots), 6)), generated.anywhere(tree, rng)]
    waiting = [unit for unit in own if unit["status"] in ("unplaced", "ready")]
    for at in spots:
        for unit in rng.sample(waiting, min(len(waiting), 2)):
            mode = rng.choice(["open", "open", *CONCEALED])
            yield {"do": "place", "unit": unit["name"], "at": at, "mode": mode}
            yield {"do": "place", "group": unit["group"], "at": at}
        yield {"do": "move", "unit": rng.choice(own or enemies)["name"], "to": at}
        yield {"do": "place_objective", "site": rng.choice(["village", "line", "open"]), "at": at}
    for prompt in games[0].prompts(viewer):
        yield from step_probes(prompt, spots, enemies, rng) if "step" in prompt else []
    for enemy in rng.sample(enemies, 3):
        side, name, group = enemy["side"], enemy["name"], enemy["group"]
        yield {"do": "place_objective", "site": "battery", "unit": name}
        yield {"do": "fire", "unit": name[:-1]}
        yield {
            "do": rng.choice(["fire", "spot", "remove", "set_aside"]),
            "side": side,
            "unit": name,
        }
        yield {"do": rng.choice(["call", "release"]), "side": side, "group": group}
        yield {"do": "orders", "side": side, "reserves": [group]}
    yield from ({"do": "place_objective", "site": site} for site in ("guard", "depot"))
    yield from ({"do": verb} for verb in ("done", "next_turn"))
    yield {"do": "card", "card": rng.choice(generated.CARDS)}


def step_probes(prompt, spots, enemies, rng):
    """A refusal of a place near an enemy says how near, and to what."""
    seen = [unit["at"] for unit in enemies if "at" in unit]
    for x, y in [*spots, *rng.sample(seen, min(len(seen), 2))]:
        near = [round(x + rng.uniform(-4, 4), 2), round(y + rng.uniform(-4, 4), 2)]
        for unit in prompt.get("units", [])[:1]:
            yield {"do": "move", "unit": unit, "to": near}
            yield {"do": "place", "unit": unit, "at": near, "whole": rng.random() < 0.3}
    yield {"do": "choose", "choice": rng.choice(["dawn", "defender"])}


def snaps(game, viewer, tries, **options):
    """Where each placing or move would land."""
    for action in tries:
        if action["do"] in ("place", "move"):
            keys = {key: action[key] for key in ("unit", "group", "mode") if key in action}
            yield answer(
                game.nearest, viewer, at=action.get("at") or action["to"], **keys, **options
            )


def all_answers(game, viewer, tries, outline):
    refused = [action for action in tries if game.check(viewer, action)]
    answers = {
        "view": answer(game.view, viewer),
        "events": answer(game.events, viewer),
        "prompts": answer(game.prompts, viewer),
        "svg": answer(game.svg, viewer),
        "scene": answer(game.scene, viewer),
        "check": [answer(game.check, viewer, action) for action in tries],
        "footprint": [answer(game.footprint, viewer, action) for action in tries[::3]],
        "apply": [answer(game.apply, viewer, action) for action in refused[::3]],
        "odds": [answer(game.odds, viewer, side=side, turns=3) for side in game.scenario.sides],
        "undo": answer(undone, game, viewer),
        "explain": str(game.scenario.explain(viewer)),
    }
    if viewer is not eb.PUBLIC:
        answers["suggest"] = [answer(game.suggest, viewer, seed=seed) for seed in range(2)]
        answers["suggest"].append(answer(game.suggest, viewer, bot="random", seed=0))
        answers["nearest"] = list(snaps(game, viewer, tries[::3]))
        units = [unit for prompt in game.prompts(viewer) for unit in prompt.get("units", [])]
        if outline and units:
            answers["outline"] = answer(game.outline, viewer, units[0])
    return answers


def differences(games, viewer, rng, outline=True):
    """Each channel through which the viewer can tell the two games apart."""
    tries = list(probes(games, viewer, rng))
    first, second = (all_answers(game, viewer, tries, outline) for game in games)
    return {key: (first[key], second.get(key)) for key in first if first[key] != second.get(key)}
