"""An army from a file, as the units that the core reads."""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from embattle import _arguments, _files
from embattle._errors import InputError
from embattle._readers import (
    army_sheets,
    cells,
    contents,
    kinds,
    lengths,
    rosters,
    sheets,
    unit_documents,
)
from embattle._readers.musters import KEYS, MOST_UNITS, Listed, Muster
from embattle._readers.remarks import Remarks

OPTIONS = ("type", "types", "base", "bases", "commander", "sheet", "encoding")


def read(path: _files.FilePath, options: Mapping[str, Any], remarks: Remarks) -> Muster:
    """With one item for each unit, named apart, and fitted out as the options say."""
    muster = _muster(path, options.get("sheet"), options.get("encoding"), remarks)
    if sum(unit.count for unit in muster.units) > MOST_UNITS:
        raise InputError(f"has more than {MOST_UNITS:,} units, which is the limit for a side")
    units = list(_named_apart(muster.units))
    for key in ("type", "base"):
        _supply(units, key, options.get(key), options.get(f"{key}s"), remarks)
    if options.get("commander") is not None:
        _appoint(units, _arguments.text(options["commander"], "commander"))
    return Muster(muster.name, units)


def as_dicts(muster: Muster) -> list[dict[str, Any]]:
    return [
        {"name": unit.name} | {key: unit.keys[key] for key in KEYS if key in unit.keys}
        for unit in muster.units
    ]


def _muster(
    path: _files.FilePath, sheet: str | None, encoding: str | None, remarks: Remarks
) -> Muster:
    content = contents.read(path, remarks, encoding)
    layout = sheets.choose(content if isinstance(content, list) else [], sheet, army_sheets.find)
    if layout:
        return army_sheets.read(layout, remarks)
    if isinstance(content, contents.Xml):
        return rosters.read(rosters.from_xml(content.data), remarks)
    if isinstance(content, bytes):
        tree = _files.parse(content)
        kinds.expect("an army list", tree)
        if "units" in tree:
            return unit_documents.read(tree)
        return rosters.read(tree if "forces" in tree else tree.get("roster"), remarks)
    raise InputError(f"no army list was found: {army_sheets.EXPECTED}")


def _named_apart(lines: list[Listed]) -> Iterator[Listed]:
    """Numbers repeated names as the core numbers a `count`, passing over any that is taken."""
    counts = Counter(cells.folded(line.name) for line in lines for _ in range(line.count))
    numbers: Counter[str] = Counter()
    for line in lines:
        key = cells.folded(line.name)
        labels = [line.name, *filter(None, [line.keys.get("type")]), *line.categories]
        for _ in range(line.count):
            name = line.name
            while cells.folded(name) in counts and counts[key] > 1:
                numbers[key] += 1
                name = f"{line.name} {numbers[key]}"
            yield Listed(name, line.place, copy.deepcopy(line.keys), categories=labels)


def _supply(
    units: list[Listed], key: str, default: object, mapping: object, remarks: Remarks
) -> None:
    """The mapping comes before the list's own word, and that before the default."""
    if not isinstance(mapping, Mapping | None):
        raise InputError(f'expected a table of names; for one default, give "{key}"', f"{key}s")
    names = [_arguments.text(name, f"{key}s") for name in mapping or ()]
    chosen = {
        cells.folded(cells.tidy(name)): _value(key, value, f"{key}s.{name}")
        for name, value in (mapping or {}).items()
    }
    fallback = None if default is None else _value(key, default, key)
    known: dict[str, str] = {}
    for unit in units:
        labels = [unit.name, *unit.categories, *filter(None, [unit.keys.get("type")])]
        known |= {cells.folded(label): label for label in labels}
        found = (chosen[word] for word in map(cells.folded, labels) if word in chosen)
        if (value := next(found, unit.keys.get(key, fallback))) is not None:
            unit.keys[key] = copy.deepcopy(value)
    for name in names:
        if cells.folded(cells.tidy(name)) not in known:
            unknown = _arguments.unknown("unit, type or category", name, known.values())
            remarks.doubts.append(f"{key}s: {unknown}")


def _value(key: str, value: object, path: str) -> Any:
    if key == "type":
        return _arguments.text(value, path)
    with sheets.at(path):
        return lengths.base(cells.tidy(value)) if isinstance(value, str) else value


def _appoint(units: list[Listed], name: str) -> None:
    wanted = cells.folded(cells.tidy(name))
    if wanted not in (cells.folded(unit.name) for unit in units):
        raise InputError(_arguments.unknown("unit", name, (u.name for u in units)), "commander")
    for unit in units:
        unit.keys.pop("commander", None)
        if cells.folded(unit.name) == wanted:
            unit.keys["commander"] = True
