"""Writes gallery.md, and every map in images: `./dev gallery`."""

import textwrap
from pathlib import Path

import embattle as eb
from embattle._scenario import bundled

DOCS = Path(__file__).parent
SEED = 3
MOST_TURNS = 5
INTRODUCTION = f"""\
# The missions

Each mission is one [format 2](formats.md) file, with invented armies and terrain. It follows the
set-up of a game in outline, and its briefing says what it leaves to the players. None is that
game's own, or replaces its rulebook.

```sh
embattle examples                          # lists them
embattle explain invasion                  # the briefing and the procedure
embattle run invasion --seed {SEED}             # the map below
embattle examples invasion my-battle.toml  # a copy to edit, with comments
```

The sides are always Blue and Red, and either can take [your own list](lists.md). The maps are
the umpire's, as the planner sets up seed {SEED}. Where most of a side starts off the table, they
are of a later turn. `./dev gallery` remakes this page.
"""


def page() -> str:
    entries = [bundled.entry(name) for name in eb.missions()]
    parts = [INTRODUCTION]
    for group in sorted({entry["group"] for entry in entries}):
        parts.append(f"## {group}\n")
        for entry in (entry for entry in entries if entry["group"] == group):
            line = "`{name}`, in the style of {style}. {description}".format_map(entry)
            parts += [
                f"### {entry['title']}\n",
                textwrap.fill(line, 100, break_on_hyphens=False) + "\n",
                f"![A set-up of {entry['title']}](images/{entry['name']}.svg)\n",
            ]
    return "\n".join(parts)


def is_mostly_away(game: eb.Game, side: str) -> bool:
    statuses = [unit["status"] for unit in game.view(side)["units"] if unit["side"] == side]
    return 3 * statuses.count("placed") < statuses.count("placed") + statuses.count("reserve")


def picture(source: str | Path) -> str:
    game = eb.Game(eb.load(source), seed=SEED)
    game.autoplay()
    for _ in range(MOST_TURNS):
        if any(is_mostly_away(game, side) for side in game.scenario.sides):
            game.autoplay(turns=1)
    return game.svg(eb.UMPIRE)


if __name__ == "__main__":
    (DOCS / "gallery.md").write_text(page(), encoding="utf-8")
    sources: list[str | Path] = [*eb.missions(), "crossroads", DOCS / "examples" / "ridge.toml"]
    for source in sources:
        (DOCS / "images" / f"{Path(source).stem}.svg").write_text(picture(source), encoding="utf-8")
