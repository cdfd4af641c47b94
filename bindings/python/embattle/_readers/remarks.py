"""What a reader has to say about a file that it could read."""

import warnings
from dataclasses import dataclass, field

from embattle._errors import ScenarioWarning

_MOST_LISTED = 20


@dataclass
class Remarks:
    """`notes` say what had to be assumed; `warnings` say what may be a mistake."""

    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def adopt(self, other: "Remarks", file: str) -> None:
        self.notes += [f"{file}: {note}" for note in other.notes]
        self.warnings += [f"{file}: {doubt}" for doubt in other.warnings]

    def warn(self, file: str) -> None:
        """For a public function to call: the warnings point at its caller."""
        for doubt in self.warnings:
            warnings.warn(f"{file}: {doubt}" if file else doubt, ScenarioWarning, stacklevel=3)


def listed(names: list[str]) -> str:
    shown = ", ".join(f'"{name}"' for name in names[:_MOST_LISTED])
    return shown + (f" and {len(names) - _MOST_LISTED} more" if names[_MOST_LISTED:] else "")
