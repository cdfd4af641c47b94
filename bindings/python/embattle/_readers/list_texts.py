"""An army list as a list builder prints it, or as a player types it."""

import re

from embattle._errors import InputError
from embattle._readers import army_tags, cells, list_outlines, list_units
from embattle._readers.list_lines import Line, Style
from embattle._readers.list_outlines import DEAREST_UPGRADE, Outline
from embattle._readers.list_units import SLOT, Entry
from embattle._readers.listed_units import MOST_UNITS, Listed, ListedArmy
from embattle._readers.remarks import Remarks

EXPECTED = 'a list in text has a line for each unit, such as "10 Pikemen (120 pts)"'

_UNIT_LIKE = re.compile(r"^\d{1,2}x? [^\W\d]| - \d{2,3}\b")
_MOST_SHOWN = 10
_MOST_COPIES = 12  # "20x Spears" counts figures, even in a list with no prices


def find(text: str) -> Outline | None:
    """Its outline, if the text is a list at all."""
    outline = list_outlines.outline_of(text)
    entries = outline.entries
    lines = [*(entry.line for entry in entries), *outline.shared]
    priced = [line.price for line in lines if line.price]
    if any(price.style is Style.MARKED for price in priced) or (priced and _stated(outline)):
        return outline
    counted = [entry for entry in entries if list_units.is_sized(entry.line)]
    others = len(outline.unplaced) + len(outline.preamble)
    enough = max(2, others, 0 if priced else len(entries) / 3)
    return outline if len(priced or counted) >= enough else None


def is_plainly_one(outline: Outline | None) -> bool:
    """Whether it is more than lines that end in numbers, as a table's may."""
    if outline is None:
        return False
    prices = [entry.line.price for entry in outline.entries if entry.line.price]
    return any(price.style is Style.MARKED for price in prices) or bool(
        prices and _stated(outline) and outline.style is not Style.SPACED
    )


def is_all_priced(outline: Outline | None) -> bool:
    """Whether every unit has a price that is set off from its name, and no line is left over."""
    if outline is None or outline.unplaced or outline.style is Style.SPACED:
        return False
    return all(entry.line.price for entry in outline.entries)


def read(outline: Outline, remarks: Remarks) -> ListedArmy:
    if len(outline.entries) > MOST_UNITS:
        raise InputError(f"has more than {MOST_UNITS:,} units, which is the limit for a side")
    stated = _stated(outline)
    extras = sum(line.price.value for line in outline.settings if line.price)
    goals = {total - paid for _, total in stated for paid in (0, extras)}
    _settle_inner_prices(outline, goals, remarks)
    times_are_units = _times_are_units(outline, goals, remarks)
    _find_warlord(outline, remarks)
    units = {
        entry: list_units.unit_of(entry, times_are_units=times_are_units)
        for entry in outline.entries
    }
    for entry, unit in units.items():
        unit.host = units.get(entry.host) if entry.host else None
        if unit.count == 0:
            raise InputError(f'expected a count from 1 to {MOST_UNITS}, not "0"', unit.place)
    listed_army = ListedArmy(outline.name, list(units.values()))
    _share_prices(listed_army, goals)
    _count_lone_models(units)
    _drop_sizes_of_one(listed_army.units)
    _keep_one_commander(listed_army, remarks)
    agrees = _is_among(listed_army.points, goals)
    if stated and not agrees:
        line, total = stated[0]
        remarks.warnings.append(
            f"{line.place}: the total is {total}, but the units add up to "
            f"{cells.plain(listed_army.points)}" + f", and the rest to {extras}" * bool(extras)
        )
    _report(outline, agrees, remarks)
    return listed_army


def _is_among(points: float, goals: set[float]) -> bool:
    return any(abs(points - goal) < 0.01 for goal in goals)


def _stated(outline: Outline) -> list[tuple[Line, float]]:
    """What the army may come to, likeliest first. Each detachment may have its own total."""
    totals = outline.totals[::-1]
    titles = [(line, line.price.value) for line in outline.titles if line.price]
    parts = totals or titles
    return [*parts[:1], (parts[0][0], sum(value for _, value in parts))] if parts else []


def _sum(entries: list[Entry]) -> float:
    return sum(
        (entry.points or 0) * (entry.times if entry.counts_units else 1) + _sum(entry.followers)
        for entry in entries
    )


def _shown(lines: list[Line]) -> str:
    shown = [f'{line.place} "{line.text[:60]}"' for line in lines[:_MOST_SHOWN]]
    return ", ".join(shown) + f" and {len(lines) - _MOST_SHOWN} more" * (len(lines) > _MOST_SHOWN)


def _settle_inner_prices(outline: Outline, goals: set[float], remarks: Remarks) -> None:
    """A priced line under a unit is within its price, on top of it, or a unit of its own."""
    inner = [
        (entry, line, line.price)
        for entry in outline.entries
        for line in entry.details
        if line.price
    ]
    if not inner or _is_among(_sum(outline.entries), goals):
        return
    on_top = _is_among(_sum(outline.entries) + sum(price.value for *_, price in inner), goals)
    cheapest = min(entry.points or 0 for entry in outline.entries)
    apart, added, within = [], [], []
    for entry, line, price in inner:
        bought = price.plus or line.bullet == "+" or list_units.is_annotation(line)
        dear = price.value > min(max(cheapest / 3, DEAREST_UPGRADE), entry.points or 0)
        if dear and not bought and (on_top or (line.bullet in "-*" and not line.indent)):
            own = Entry(line, price.value, entry.headings, entry.group)
            at = entry.details.index(line)
            own.details = [one for one in entry.details[at + 1 :] if one.depth > line.depth]
            entry.details = [one for one in entry.details if one not in (line, *own.details)]
            apart.append(own)
        elif on_top:
            entry.points = (entry.points or 0) + price.value
            added.append(line)
        else:
            within.append(line)
    outline.entries = sorted(outline.entries + apart, key=lambda entry: entry.line.number)
    for lines, how in (
        ([entry.line for entry in apart], "taken for units of their own"),
        (added, "added to the price above, as the total shows"),
        (within, "taken to be within the price above"),
    ):
        if lines:
            remarks.notes.append(f"{how}: {_shown(lines)}")


def _times_are_units(outline: Outline, goals: set[float], remarks: Remarks) -> bool:
    """Whether "2x Rifles" is two units. List builders mean two models, and players either."""
    entries = outline.entries
    unsure = [entry for entry in entries if entry.times > 1 and not entry.counts_units]
    if not unsure or _is_among(_sum(entries), goals):
        return False
    more = sum((entry.points or 0) * (entry.times - 1) for entry in unsure)
    unpriced = all(entry.points is None and entry.times <= _MOST_COPIES for entry in unsure)
    units = unpriced or _is_among(_sum(entries) + more, goals)
    if not any(entry.details or SLOT.match(entry.line.text) for entry in entries):
        other = "20 Pikemen" if units else "2x 10 Pikemen"
        remarks.notes.append(
            f'{unsure[0].line.place}: "{unsure[0].times}x" is taken to count '
            f"{'units' if units else 'models'}; for {'models' if units else 'units'}, "
            f'write as in "{other}"'
        )
    return units


def _share_prices(listed_army: ListedArmy, goals: set[float]) -> None:
    """The price of "2x 10 Pikemen" is for each unit, unless the total shows it to be for both."""
    once = sum(unit.keys.get("points", 0) for unit in listed_army.units)
    if _is_among(once, goals) and not _is_among(listed_army.points, goals):
        for unit in listed_army.units:
            if "points" in unit.keys:
                unit.keys["points"] = cells.plain(unit.keys["points"] / unit.count)


def _find_warlord(outline: Outline, remarks: Remarks) -> None:
    """He may be named above the units, as in "WARLORD: Char1: Captain"."""
    wanted = cells.folded(outline.warlord)
    slot = SLOT.match(wanted)
    for entry in outline.entries if wanted else ():
        own = SLOT.match(entry.line.words)
        name = cells.folded(list_units.unit_of(entry).name)
        if own[0] == slot[0] if own and slot else name == wanted[slot.end() if slot else 0 :]:
            entry.commands = True
            return
    if re.search(r"\w", wanted):
        remarks.notes.append(f'no unit is called "{outline.warlord}", who is said to command')


def _count_lone_models(units: dict[Entry, Listed]) -> None:
    """A hero is one model, and so is an uncounted unit where the list counts the others."""
    led = any(re.match(r"\d", entry.line.words) for entry in units)
    counts = any(unit.later.get("models", 1) > 1 for unit in units.values())
    for entry, unit in units.items():
        hero = {"character", "hero", "leader", "lord"} & set(unit.tags)
        equipped = any(re.match(r"\d+x ", line.text) for line in entry.details)
        if hero or (counts and (led or equipped)) or "commander" in unit.keys:
            unit.later.setdefault("models", 1)
        leads = hero or "commander" in unit.keys or "wizard" in unit.tags
        if leads and unit.later.get("models") == 1 and "character" not in unit.tags:
            unit.tags.append("character")


def _drop_sizes_of_one(units: list[Listed]) -> None:
    """Among troops and regiments, "Cannon 1" is one model, unless there is a "Cannon 2"."""
    if not any(army_tags.TRAY.fullmatch(tag) for unit in units for tag in unit.tags):
        return
    names = {unit.name for unit in units}
    for unit in units:
        if (stem := unit.name.removesuffix(" 1")) != unit.name and f"{stem} 2" not in names:
            unit.name = stem
            unit.later.setdefault("models", 1)


def _keep_one_commander(listed_army: ListedArmy, remarks: Remarks) -> None:
    commanders = [unit for unit in listed_army.units if "commander" in unit.keys]
    for unit in commanders[1:]:
        del unit.keys["commander"]
        remarks.notes.append(
            f'{unit.place}: "{unit.name}" does not command, as "{commanders[0].name}" does'
        )


def _report(outline: Outline, agrees: bool, remarks: Remarks) -> None:
    """`agrees` is whether the total shows that no price was missed."""
    figures = [line for line in outline.figures if not (agrees and ":" in line.text)]
    # Where nothing has a price, a unit at the top looks just like the army's name.
    unpriced = all(entry.points is None for entry in outline.entries)
    unit_like = not agrees and any(_UNIT_LIKE.search(line.text) for line in outline.preamble)
    if (unpriced and outline.preamble[1:]) or unit_like:
        remarks.warnings.append(
            f"taken for the list's heading: {_shown(outline.preamble)}; write a unit as in "
            + ('"1 Captain"' if unpriced else '"Captain (100 pts)"')
        )
    elif outline.preamble:
        remarks.notes.append(f"taken for the list's heading: {_shown(outline.preamble)}")
    for lines, how in (
        ([] if agrees else outline.headings, "taken for a heading, and not a unit"),
        (outline.doubtful_titles, "taken for the list's name and total"),
        (figures, "taken to describe the army, and not a unit"),
        (outline.settings, "left out, as not being troops"),
        (outline.shared, "shared among the units under it"),
        ([] if agrees else outline.unmarked, "taken to describe the unit above"),
    ):
        if lines:
            remarks.notes.append(f"{how}: {_shown(lines)}")
    if outline.unplaced:
        remarks.warnings.append(
            f"not read: {_shown(outline.unplaced)}; give a unit its points, and put a dash "
            "before what it carries"
        )
    if flat := [entry.line for entry in outline.entries if list_units.has_lost_its_bullets(entry)]:
        remarks.warnings.append(
            f"no bullets tell the models from their weapons under {_shown(flat)}, so they may be "
            'miscounted; write the number before the name, as in "10x Rifles"'
        )
    if outline.another:
        remarks.warnings.append(f"{outline.another.place}: another list follows, and is not read")
    if outline.style in (Style.BRACKETED, Style.SPACED, Style.DASHED) and not agrees:
        said = remarks.warnings if outline.style is Style.SPACED else remarks.notes
        said.append("the last number of each unit's line is read as its points")
