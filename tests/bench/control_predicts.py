"""How well `objective_control` predicts the results of docs/notebooks/battle-rules.ipynb.

It prints the table that docs/figures.md gives.
"""

import json
from pathlib import Path

from scipy import stats

import embattle as eb

NOTEBOOK = Path(__file__).parents[2] / "docs/notebooks/battle-rules.ipynb"
RUNS = 2000


def notebooks_fight():
    cells = json.loads(NOTEBOOK.read_bytes())["cells"]
    names = {}
    exec(next("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"), names)
    return names["fight"]


def correlation(one, other):
    found = stats.pearsonr(one, other)
    low, high = found.confidence_interval()
    return f"{found.statistic:.2f} ({low:.2f} to {high:.2f})"


def main():
    fight = notebooks_fight()

    def measure(game):
        fight(game)
        score = game.view(eb.UMPIRE)["score"]
        return {"lead": {"Crown": score["Crown"] - score["Rebels"]}}

    crossroads = eb.load("crossroads")
    more = crossroads.replace({"sides.Rebels.units.Militia.count": 7})
    for bot in ("planner", "random"):
        result = eb.compare(
            {"as written": crossroads, "four more militia": more},
            runs=RUNS,
            seed=1,
            bot=bot,
            figures="objective_control",
            measure=measure,
        )
        for variant, study in result.studies.items():
            runs = study.to_frame().query("side == 'Crown'")
            control, decided = runs.objective_control, runs.query("lead != 0")
            wins = (decided.lead > 0).mean()
            called = ((decided.objective_control > 0.5) == (decided.lead > 0)).mean()
            cells = [f"`{bot}`", variant, f"{control.mean():.2f}", f"{runs.lead.mean():+.1f}"]
            cells += [correlation(control, runs.lead), f"{called:.0%} of {len(decided):,}"]
            print("|", " | ".join([*cells, f"{max(wins, 1 - wins):.0%}"]), "|")


if __name__ == "__main__":
    main()
