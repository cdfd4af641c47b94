"""A road table from a file, as the tree that the core reads."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from typing import Any

from embattle import _core
from embattle._errors import InputError
from embattle._io import files
from embattle._io.json_text import to_json
from embattle._readers import bands, cells, contents, kinds, road_layouts, sheets
from embattle._readers.near_misses import Name
from embattle._readers.remarks import Remarks, listed
from embattle._readers.road_layouts import Layout, Road

_MOST_ENTRIES = 100
_STAYING = {"stay", "stays", "stayput", "same", "remain", "remains", "wait", "nomove", "nochange"}

EXPECTED = (
    "a road table has a header of bands, as in Town, 1-3, 4-6, or the columns From, Roll and To"
)


def read(path: files.FilePath, options: Mapping[str, Any], remarks: Remarks) -> bytes:
    """As JSON. But for `sheet` and `encoding`, the options override the table's own keys."""
    options = dict(options)
    sheet, encoding = options.pop("sheet", None), options.pop("encoding", None)
    content = contents.read(path, remarks, encoding)
    if isinstance(content, bytes):
        sheets.choose([], sheet, road_layouts.find)
        kinds.expect_of_document("a road table", content)
        return to_json({**files.parse(content), **options}) if options else content
    layout = sheets.choose(content, sheet, road_layouts.find) if isinstance(content, list) else None
    if not layout:
        raise InputError(f"no road table was found: {EXPECTED}")
    tree: dict[str, Any] = {"dice": None, "entries": None, **layout.stated, **options}
    roads = layout.roads(remarks)
    places = {road.town for road in roads} | set(_names(tree["entries"]))
    if not (layout.is_handout and all(road.to in places for road in roads)):
        roads = _spelt_alike(_with_stays(roads, _names(tree["entries"]), remarks))
        roads = _spelt_as_given(roads, [*_names(tree.get("starts")), *_names(tree["entries"])])
    if (
        "moves_per_turn" not in tree
        and layout.header.caption is not None
        and bands.dice_in(layout.header[0])
    ):
        remarks.notes.append('it does not give the moves a turn; give "moves_per_turn" unless 2')
    if tree["dice"] is None:
        tree["dice"] = _dice(layout, roads, remarks)
    if tree["entries"] is None:
        tree["entries"] = _entries(roads, remarks)
    tree["towns"] = _towns(roads)
    document = to_json(tree)
    try:
        _core.Roads(document)
    except InputError as error:
        raise _by_line(error, roads) from None
    return document


def _names(places: object) -> list[str]:
    items = places if isinstance(places, list | tuple) else []
    names = [item.get("name") if isinstance(item, Mapping) else item for item in items]
    return [name for name in names if isinstance(name, str)]


def _with_stays(roads: list[Road], entries: list[str], remarks: Remarks) -> list[Road]:
    """A word for going nowhere has no row, and so would pass for an entry."""
    towns = {cells.folded(road.town) for road in roads} | set(map(cells.folded, entries))
    ends = dict.fromkeys(road.to for road in roads)
    words = [to for to in ends if cells.heading(to) in _STAYING and cells.folded(to) not in towns]
    if words:
        remarks.notes.append(f"{listed(words)} is taken to mean that a group stays where it is")
    return [dataclasses.replace(road, to=road.town) if road.to in words else road for road in roads]


def _spelt_alike(roads: list[Road]) -> list[Road]:
    usual = cells.usual_spellings(name for road in roads for name in (road.town, road.to))
    return [dataclasses.replace(road, town=usual[road.town], to=usual[road.to]) for road in roads]


def _spelt_as_given(roads: list[Road], names: list[str]) -> list[Road]:
    given = {cells.folded(name): name for name in names}
    return [
        dataclasses.replace(
            road,
            town=given.get(cells.folded(road.town), road.town),
            to=given.get(cells.folded(road.to), road.to),
        )
        for road in roads
    ]


def _towns(roads: list[Road]) -> dict[str, dict[str, str]]:
    towns: dict[str, dict[str, str]] = {}
    for road in roads:
        row = towns.setdefault(road.town, {})
        if road.band in row:
            raise InputError(f'"{road.town}" has the band {road.band} twice', road.band_place)
        row[road.band] = road.to
    return towns


def _dice(layout: Layout, roads: list[Road], remarks: Remarks) -> str:
    # A town may be called D6, so only the corner of the header counts, and a column of rolls.
    names = {road.town for road in roads}
    for row in (layout.header, *reversed(layout.above)):
        stated = {dice for cell in row.filled if cell not in names for dice in bands.dice_in(cell)}
        if len(stated) == 1:
            dice = stated.pop()
            remarks.notes.append(f"the dice are taken to be {dice}, as {row.place} says")
            return dice
    with sheets.at(layout.header.place):
        return bands.implied_dice((road.band for road in roads), remarks)


def _entries(roads: list[Road], remarks: Remarks) -> list[str]:
    """The destinations with no row, as they come when each town's roads are read by roll."""
    order = {town: index for index, town in enumerate(dict.fromkeys(road.town for road in roads))}
    exits = [road for road in roads if road.to not in order]
    exits.sort(key=lambda road: (order[road.town], bands.totals(road.band)))
    entries = list(dict.fromkeys(road.to for road in exits))
    if not entries:
        raise InputError("every destination has a row of its own, so no road leads to an entry")
    if len(entries) > _MOST_ENTRIES:
        raise InputError(f"more than {_MOST_ENTRIES} destinations have no row: {listed(entries)}")
    _refuse_near_misses(exits, list(order))
    if len(entries) > 1:
        remarks.notes.append(
            f"the entries are taken to lie, from the owner's left, as they first appear: "
            f'{", ".join(entries)}; give "entries" for another order'
        )
    return entries


def _refuse_near_misses(exits: list[Road], towns: list[str]) -> None:
    """A misspelt town has no row, and so would pass for one more entry."""
    known = list(map(Name, towns))
    for entry, _ in Counter(road.to for road in exits).most_common():
        name = Name(entry)
        if meant := next((other.text for other in known if name.is_almost(other)), None):
            raise InputError(
                f'"{entry}" is almost "{meant}"; spell them alike, or if they are different '
                'places, give "entries"',
                next(road.place for road in exits if road.to == entry),
            )
        known.append(name)


def _by_line(error: InputError, roads: list[Road]) -> InputError:
    for road in roads:
        if error.path == f"towns.{road.town}.{road.band}":
            about_town = "unknown town" in error.cause or "name" in error.cause
            return InputError(error.cause, road.place if about_town else road.band_place)
    own = [road for road in roads if error.path == f"towns.{road.town}"]
    if not own:
        return error
    place, header = own[0].place, own[0].band_place
    if header == place and "nothing covers" in error.cause:
        # With a row for each road, a misspelt town takes one road away from the right one.
        counts, name = Counter(road.town for road in roads), Name(own[0].town)
        for town in counts.keys() - {name.text}:
            if name.is_almost(Name(town)):
                slip, meant = sorted((name.text, town), key=counts.__getitem__)
                line = next(road.place for road in roads if road.town == slip)
                return InputError(f'"{slip}" is almost "{meant}", and {error.cause}', line)
    if "roll" in error.cause and header != place:
        shared = {road.band for road in roads} == {road.band for road in own}
        if shared:  # the row is full, so the fault is in the header
            return InputError(error.cause, header)
    return InputError(f'in the roads from "{own[0].town}", {error.cause}', place)
