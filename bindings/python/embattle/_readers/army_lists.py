"""An army from a file, as the units that the core reads."""

import contextlib
import copy
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from embattle import _arguments
from embattle._errors import InputError
from embattle._io import files
from embattle._readers import (
    army_forge,
    army_sheets,
    army_tags,
    cells,
    contents,
    kinds,
    lengths,
    list_texts,
    rosters,
    sheets,
    unit_documents,
)
from embattle._readers.army_columns import FORMAT_2_ONLY, MEANINGS, word_of
from embattle._readers.list_outlines import Outline
from embattle._readers.listed_units import (
    KEYS,
    LATER_KEYS,
    MOST_MODELS,
    MOST_UNITS,
    Listed,
    ListedArmy,
)
from embattle._readers.remarks import Remarks

OPTIONS = ("type", "types", "base", "bases", "commander", "sheet", "encoding")


def read(
    source: contents.Source,
    options: Mapping[str, Any],
    remarks: Remarks,
    format: int = 1,
    scenario: str = "",
) -> ListedArmy:
    """With one item for each unit, named apart, and fitted out as the options say.

    `scenario` is the text of the one that it is for, in lower case, where that is known.
    """
    listed_army = _listed_in(source, options.get("sheet"), options.get("encoding"), remarks)
    if sum(unit.count for unit in listed_army.units) > MOST_UNITS:
        raise InputError(f"has more than {MOST_UNITS:,} units, which is the limit for a side")
    units = _named_apart(listed_army.units)
    if format == 2:
        remarks.notes[:] = [note for note in remarks.notes if not note.endswith(FORMAT_2_ONLY)]
        for unit in units:
            _take_later_keys(unit, remarks)
        army_tags.keep_within_limit(units, scenario, remarks)
    for key in ("type", "base"):
        _supply(units, key, options.get(key), options.get(f"{key}s"), remarks)
    if options.get("commander") is not None:
        _appoint(units, _arguments.text(options["commander"], "commander"))
    return ListedArmy(listed_army.name, units)


def as_dicts(listed_army: ListedArmy, format: int = 1) -> list[dict[str, Any]]:
    return [_as_dict(unit, format) for unit in listed_army.units]


def _as_dict(unit: Listed, format: int) -> dict[str, Any]:
    keys = dict(unit.keys)
    if unit.tags:
        keys["tags"] = list(dict.fromkeys([*keys.get("tags", []), *unit.tags]))
    if unit.host:
        keys["joins"] = unit.host.name
    known = (*KEYS, *LATER_KEYS) if format == 2 else KEYS
    return {"name": unit.name} | {key: keys[key] for key in known if keys.get(key, []) != []}


def _take_later_keys(unit: Listed, remarks: Remarks) -> None:
    unit.keys |= unit.later
    if (models := unit.later.get("models", 0)) > MOST_MODELS:
        unit.keys["models"] = MOST_MODELS
        remarks.warnings.append(
            f'"{unit.name}" has {models} models, but is given {MOST_MODELS}, which is the limit'
        )
    if unit.later.get("models") == 1:
        unit.tags.append(army_tags.SINGLE)


def _listed_in(
    source: contents.Source, sheet: str | None, encoding: str | None, remarks: Remarks
) -> ListedArmy:
    content = contents.read(source, remarks, encoding)
    layout = sheets.choose(content if isinstance(content, list) else [], sheet, army_sheets.find)
    if isinstance(content, contents.Xml):
        return rosters.read(rosters.from_xml(content.data), remarks)
    if isinstance(content, bytes):
        tree = files.parse(content)
        if army_forge.is_one(tree):
            return army_forge.read(tree, remarks)
        kinds.expect("an army list", tree)
        if "units" in tree:
            return unit_documents.read(tree)
        return rosters.read(tree if "forces" in tree else tree.get("roster"), remarks)
    if outline := text_list(content, layout):
        return list_texts.read(outline, remarks)
    if layout:
        return army_sheets.read(layout, remarks)
    raise InputError(f"no army list was found: {army_sheets.EXPECTED}; {list_texts.EXPECTED}")


def text_list(content: list[sheets.Sheet], layout: army_sheets.Layout | None) -> Outline | None:
    """The text as a list of lines, unless it is a table.

    A line such as "Units" or "Spears, Regiment, 100 pts" passes for a header, so a table comes
    second where its header has figures, or has one name and stands among priced lines.
    """
    if not (content and content[0].text):
        return None
    if layout is None:
        return list_texts.find(content[0].text)
    figures = word_of(layout.header.filled[0]) not in MEANINGS and any(
        re.search(r"\d\d|^\d [^\W\d]", cell) for cell in layout.header.cells
    )
    if not figures and (layout.is_plainly_an_army or len(layout.header.filled) > 1):
        above = "\n".join(", ".join(row.filled) for row in layout.above)
        if not (outline := list_texts.find(above)) or len(outline.entries) < 2:
            return None
    with contextlib.suppress(InputError):
        if layout.is_plainly_an_army and army_sheets.read(layout, Remarks()).points:
            return None
    outline = list_texts.find(content[0].text)
    return outline if figures or list_texts.is_plainly_one(outline) else None


def _named_apart(lines: list[Listed]) -> list[Listed]:
    """Numbers repeated names as the core numbers a `count`, passing over any that is taken."""
    counts = Counter(cells.folded(line.name) for line in lines for _ in range(line.count))
    numbers: Counter[str] = Counter()
    units: dict[Listed, list[Listed]] = {line: [] for line in lines}
    for line in lines:
        key = cells.folded(line.name)
        labels = [line.name, *filter(None, [line.keys.get("type")]), *line.categories]
        for _ in range(line.count):
            name = line.name
            while cells.folded(name) in counts and counts[key] > 1:
                numbers[key] += 1
                name = f"{line.name} {numbers[key]}"
            keys, later = copy.deepcopy((line.keys, line.later))
            units[line].append(Listed(name, line.place, keys, 1, labels, later, [*line.tags]))
    for line in lines:
        for unit, host in zip(units[line], units[line.host] if line.host else [], strict=False):
            unit.host = host
    return [unit for copies in units.values() for unit in copies]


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
            remarks.warnings.append(f"{key}s: {unknown}")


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
