"""Army lists, from the files that gamers keep them in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from embattle import _arguments
from embattle._errors import blaming
from embattle._io import files
from embattle._readers import army_lists, cells, contents
from embattle._readers.remarks import Remarks


@dataclass(frozen=True)
class Army:
    """An army list; `load_army` makes one.

    `units` has a dict for each unit, ready for a side's `units`. `name` is the list's own title,
    if it has one, and `notes` say what had to be assumed.
    """

    units: list[dict[str, Any]]
    name: str = field(default="", compare=False)
    notes: list[str] = field(default_factory=list, compare=False)

    @property
    def points(self) -> float:
        """The sum of the points that the list gives."""
        return cells.plain(sum(unit.get("points", 0) for unit in self.units))

    def __repr__(self) -> str:
        return f"<Army {self.name!r}: {len(self.units)} units, {self.points} points>"


def load_army(
    source: files.FilePath,
    *,
    type: str | None = None,
    types: Mapping[str, str] | None = None,
    base: object = None,
    bases: Mapping[str, object] | None = None,
    commander: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    format: int = 1,
) -> Army:
    """Loads an army list: a list builder's text, a table, a roster or Army Forge JSON.

    `source` is a path, or the list's own text. With `format=2` the units also have what the list
    gives for such a scenario: models, bases, the commander, and categories and abilities as tags.

    `type` and `base` are for the units that have none. `types` and `bases` override the list, by
    a unit's name, its type or a roster's category. A base is as in a scenario, or text such as
    "32mm". `commander` names that unit, and `sheet` one of a workbook's. `encoding`, such
    as "windows-1250", overrules the guess at a text file's.

    Raises InputError, naming the file, the line and the cause. What may be a mistake, such as a
    total that disagrees with the units, gets a ScenarioWarning.
    """
    options = dict(
        zip(army_lists.OPTIONS, (type, types, base, bases, commander, sheet, encoding), strict=True)
    )
    remarks = Remarks()
    format = _arguments.whole(format, "format", 1, 2)
    given = contents.path_or_pasted(source)
    with blaming(str(given)):
        listed_army = army_lists.read(given, options, remarks, format)
    remarks.warn(str(given))
    return Army(army_lists.as_dicts(listed_army, format), listed_army.name, remarks.notes)
