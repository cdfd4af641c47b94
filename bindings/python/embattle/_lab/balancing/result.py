"""What a search found."""

from __future__ import annotations

import dataclasses
import math
from collections import Counter
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from embattle._errors import notebook_extra
from embattle._lab.balancing.changes import Axis
from embattle._lab.balancing.goal import Goal
from embattle._lab.study import Study
from embattle._scenario import Scenario
from embattle._scenario.writing import as_written
from embattle._text import tables
from embattle._text.terminal import printable

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Verdict: TypeAlias = Literal[
    "reaches",
    "misses",
    "undecided",
    "not needed",
    "does not load",
    "does not fit",
    "has no figure",
]

_MOST_ROWS = 20
_MOST_DRAWN = 30
_LONGEST_VALUE = 40
_SET_ASIDE = ("does not load", "does not fit", "has no figure")


@dataclass(frozen=True)
class Candidate:
    """One set of `changes` that was tried, with the figure's `mean`, from `low` to `high`.

    That interval has this `confidence`. It comes from its `runs`, which are `fresh` ones if it was
    put to the final test. In `no_room` of them some unit had no room. `fault` says why it does not
    load.
    """

    changes: dict[str, Any]
    size: float
    verdict: Verdict
    mean: float
    low: float
    high: float
    confidence: float
    runs: int
    fresh: bool
    no_room: int
    fault: str


@dataclass(frozen=True, repr=False, eq=False)
class Balance:
    """What `balance` found. Print it, for the answer in sentences.

    `best` is the smallest change that `reached` the target, or else the nearest, and `study` has
    its fresh runs. Both are None if no candidate gave the figure. `candidates` are all that were
    tried, from the smallest, and begin with the scenario as written; `untried` counts the larger
    ones. `runs` is how many the whole search took.
    """

    best: Candidate | None
    study: Study | None
    candidates: list[Candidate]
    untried: int
    runs: int
    seed: int
    confidence: float
    _goal: Goal
    _axes: list[Axis]

    @property
    def reached(self) -> bool:
        return self.best is not None and self.best.verdict == "reaches"

    @property
    def changes(self) -> dict[str, Any] | None:
        """For `replace`. It is empty if none is needed, and None if nothing reached the target."""
        return dict(self.best.changes) if self.best and self.reached else None

    @property
    def scenario(self) -> Scenario | None:
        """With the changes made; or None if nothing reached the target."""
        return self.study.scenario if self.study and self.reached else None

    def to_frame(self) -> pd.DataFrame:
        """A row for each candidate that was tried, with a column for each path."""
        with notebook_extra():
            import pandas as pd
        written = {axis.path: axis.written for axis in self._axes}
        rows = [dict(vars(one)) for one in self.candidates]
        return pd.DataFrame([written | row.pop("changes") | row for row in rows])

    def to_dict(self) -> dict[str, Any]:
        """All of it but the study, as JSON can hold it: None stands for NaN and for no bound."""

        def finite(value: object) -> object:
            return None if isinstance(value, float) and not math.isfinite(value) else value

        def plain(one: Candidate) -> dict[str, Any]:
            changes = {path: as_written(value) for path, value in one.changes.items()}
            fields = vars(dataclasses.replace(one, changes=changes))
            return {key: finite(value) for key, value in fields.items()}

        goal = self._goal
        return {
            "reached": self.reached,
            "figure": goal.figure,
            "side": None if goal.side is None else goal.sides[goal.side],
            "lead": goal.is_lead,
            "at_least": finite(goal.low),
            "at_most": finite(goal.high),
            "confidence": self.confidence,
            "seed": str(self.seed),
            "runs": self.runs,
            "written": {axis.path: axis.written for axis in self._axes},
            "best": plain(self.best) if self.best else None,
            "candidates": [plain(one) for one in self.candidates],
            "untried": self.untried,
        }

    def plot(self) -> Figure:
        """Draws the candidates' means and intervals against the target."""
        with notebook_extra():
            from embattle._plots import candidates
        goal, shown, tried = self._goal, self._shown(_MOST_DRAWN), len(self.candidates)
        rows = [
            candidates.Row(
                self._name(one), one.mean, one.low, one.high, one.verdict, one is self.best
            )
            for one in shown
        ]
        part = f": {len(shown)} of {tried:,} tried" if len(shown) < tried else ""
        return candidates.draw(goal.subject() + part, rows, goal.low, goal.high, goal.range())

    def _headline(self) -> str:
        subject, wanted = self._goal.subject(), self._goal.range()
        if self.reached:
            assert self.best
            if not self.best.changes:
                return f"No change is needed for {subject} to be {wanted}."
            return f"For {subject} to be {wanted}, change {self._in_words(self.best)}."
        if any(one.verdict == "undecided" for one in self.candidates):
            return f"No candidate was shown to make {subject} {wanted}."
        return f"No candidate makes {subject} {wanted}."

    def _sentences(self) -> list[str]:
        lines, best, written = [self._headline()], self.best, self.candidates[0]
        if best:
            if not self.reached:
                way = f"to change {self._in_words(best)}" if best.changes else "as written"
                lines.append(f"The nearest is {way}.")
            lines.append(
                f"On {best.runs:,} fresh runs it is {self._number(best.mean)}, "
                f"with a {100 * best.confidence:.4g}% interval of {self._interval(best)}."
            )
        if best is not written and not math.isnan(written.mean):
            lines.append(f"As written it is about {self._number(written.mean)}.")
        doubtful = [
            one
            for one in self.candidates
            if one.verdict == "undecided" and not (self.reached and best and one.size >= best.size)
        ]
        if doubtful:
            count = _counted(len(doubtful), "smaller candidate" if self.reached else "candidate")
            lines.append(f"More runs might decide {count}, too close to call with these.")
        verdicts = Counter(one.verdict for one in self.candidates)
        tally = ", ".join(f"{verdict}: {count:,}" for verdict, count in verdicts.most_common())
        every = _counted(len(self.candidates) + self.untried, "candidate")
        lines.append(
            f"It took {self.runs:,} runs to try {len(self.candidates):,} of {every} ({tally})."
        )
        return lines

    def _shown(self, most: int = _MOST_ROWS) -> list[Candidate]:
        """In order of size. Of too many, the nearest, and the first to be set aside each way."""

        def distance(one: Candidate) -> float:
            return math.inf if math.isnan(one.mean) else self._goal.miss(one.mean)

        firsts = {one.verdict: one for one in reversed(self.candidates)}
        ranked = [
            self.candidates[0],
            *([self.best] if self.best else []),
            *(firsts[verdict] for verdict in firsts if verdict in _SET_ASIDE),
            *sorted(self.candidates, key=distance),
        ]
        chosen = list(dict.fromkeys(map(id, ranked)))[:most]
        return [one for one in self.candidates if id(one) in chosen]

    def _table(self) -> tables.Rows:
        shown = self._shown()
        rows = [["Change", "Size", "Mean", "Interval", "Runs", "Verdict"]]
        for one in shown:
            runs = f"{one.runs:,}{' fresh' * one.fresh}"
            runs += f" ({one.no_room:,} no_room)" if one.no_room else ""
            cells = [self._number(one.mean), self._interval(one), runs, one.verdict]
            rows.append([self._name(one), f"{one.size:g}", *cells])
        if hidden := len(self.candidates) - len(shown):
            rows.append([f"and {hidden:,} more", *[""] * 5])
        return rows

    def _faults(self) -> list[str]:
        """Each cause once, with the smallest candidate that it stops."""
        causes: dict[str, list[Candidate]] = {}
        for one in self.candidates:
            if one.fault:
                causes.setdefault(one.fault, []).append(one)
        lines = [
            f"{self._name(first)}"
            + (f" (and {len(others):,} more)" if others else "")
            + f" does not load: {cause}"
            for cause, (first, *others) in causes.items()
        ]
        if len(lines) > _MOST_ROWS:
            lines[_MOST_ROWS:] = [f"There are {len(lines) - _MOST_ROWS:,} more such causes."]
        return lines

    def _name(self, one: Candidate) -> str:
        """Paths go by their last two keys, if those tell them apart."""
        short = {axis.path: ".".join(axis.path.split(".")[-2:]) for axis in self._axes}
        is_clear = len(set(short.values())) == len(short)
        parts = [
            f"{short[path] if is_clear else path}={self._value(path, value)}"
            for path, value in one.changes.items()
        ]
        return ", ".join(parts) or "as written"

    def _in_words(self, one: Candidate) -> str:
        parts = []
        for axis in self._axes:
            if axis.path in one.changes:
                is_short = axis.written is not None and len(str(axis.written)) <= _LONGEST_VALUE
                start = f" from {axis.written}" if is_short else ""
                parts.append(
                    f"{axis.path}{start} to {self._value(axis.path, one.changes[axis.path])}"
                )
        return ", and ".join(parts)

    def _value(self, path: str, value: object) -> str:
        """One that has no short text goes by its place in the caller's list, as in a sweep."""
        if as_written(value) is value and len(str(value)) <= _LONGEST_VALUE:
            return str(value)
        [listed] = [axis.listed for axis in self._axes if axis.path == path]
        return f"#{listed.index(value) + 1}"

    def _number(self, value: float) -> str:
        """With enough decimals to tell the ends of the range apart."""
        bounds = [abs(one) for one in (self._goal.low, self._goal.high) if 0 < abs(one) < math.inf]
        scale = min([self._goal.high - self._goal.low, *bounds, 1])
        return (
            "-" if math.isnan(value) else f"{value:.{max(3, 1 - math.floor(math.log10(scale)))}f}"
        )

    def _interval(self, one: Candidate) -> str:
        return (
            "-" if math.isnan(one.low) else f"{self._number(one.low)} to {self._number(one.high)}"
        )

    def __str__(self) -> str:
        table = tables.text([list(map(printable, row)) for row in self._table()])
        parts = ["\n".join(map(printable, lines)) for lines in (self._sentences(), self._faults())]
        return "\n\n".join(filter(None, [parts[0], table, parts[1]]))

    def _repr_html_(self) -> str:
        def paragraph(lines: list[str]) -> str:
            # The classes keep a notebook from reading dollar signs as mathematics.
            words = "<br>".join(map(escape, lines))
            return f'<p class="tex2jax_ignore mathjax_ignore">{words}</p>' if lines else ""

        table = tables.html(self._table())
        return paragraph(self._sentences()) + table + paragraph(self._faults())

    def __repr__(self) -> str:
        return f"<Balance: {printable(self._headline())}>"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
