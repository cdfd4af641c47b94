"""Road tables, as people lay them out and save them."""

import datetime
import json
import zipfile

import openpyxl
import pytest

import embattle as eb

WIDE = "Town,1-2,3-5,6\nFärthing,Färthing,Nearby,Nearby\nNearby,Färthing,Ford,Bridge\n"
TABLE = {
    "dice": "d6",
    "entries": ["Ford", "Bridge"],
    "towns": {
        "Färthing": {"1-2": "Färthing", "3-5": "Nearby", "6": "Nearby"},
        "Nearby": {"1-2": "Färthing", "3-5": "Ford", "6": "Bridge"},
    },
}
ROADS = [(town, *road) for town, row in TABLE["towns"].items() for road in row.items()]
LONG = "".join(",".join(road) + "\n" for road in ROADS)
ROWS = [line.split(",") for line in WIDE.splitlines()]


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        path = tmp_path / "roads.dat"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return eb.load_roads(path, **options)

    return load


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


SAME = {
    "plain": WIDE,
    "tabs": WIDE.replace(",", "\t"),
    "bars": WIDE.replace(",", "|"),
    "single spaces": WIDE.replace(",", " "),
    "excel": "\ufeffsep=;\r\nRoads;;;\r\n;;;\r\n" + WIDE.replace(",", " ;").replace("\n", ";\r\n"),
    "windows": WIDE.encode("cp1252"),
    "utf-16": WIDE.encode("utf-16"),
    "utf-16 unmarked": WIDE.encode("utf-16-le"),
    "case": WIDE.replace("\nNearby", "\nNEARBY").replace(",Färthing,Ford", ",färthing,Ford"),
    "dashes": WIDE.replace("1-2", "1 – 2").replace("3-5", "3 to 5"),
    "guarded bands": WIDE.replace("1-2", "'1-2"),
    "staying put": WIDE.replace("Färthing,Färthing", "Färthing,Stay"),
    "totals": WIDE + "\nTotal,2,2,2\n",
    "no corner": WIDE.removeprefix("Town"),
    "reversed": "".join(",".join(row[::-1]) + "\n" for row in ROWS),
    "upright": "Roll,Färthing,Nearby\n1-2,Färthing,Färthing\n3-5,Nearby,Ford\n6,Nearby,Bridge",
    "long": "From,Roll,To\n" + LONG,
    "long, no header": LONG,
    "long, towns named once": "Town,d6,Next\n" + LONG.replace("\nFärthing,", "\n,"),
    "long, two ends": "Town,From,To,Destination\n" + LONG.replace("-", ",").replace("6", "6,6"),
    "markdown": "# Roads\n\n| **Town** | 1-2 | 3-5 | 6 |\n|---|:-:|--|--|\n"
    + "".join(f"| {' | '.join(row)} |\n" for row in ROWS[1:])
    + "\nRoll twice, each turn.",
    "pasted": "PLACE      GOES TO\n"
    + "".join("".join(f"{cell:11}" for cell in row) + "\n" for row in ROWS).replace("Town", "    "),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_table_is_the_same_however_it_is_saved(load, content):
    assert load(content) == eb.load_roads(TABLE)


def test_what_was_assumed_is_said_and_may_be_given(load):
    dice, entries = load(WIDE).notes
    assert "d6" in dice
    assert "Ford, Bridge" in entries
    given = load(WIDE, dice="d6", entries=["BRIDGE", {"name": "Ford", "along": 60}])
    assert (given.entries, given.notes) == (("BRIDGE", "Ford"), [])


@pytest.mark.parametrize(
    ("header", "dice", "first"),
    [
        ("Town;01-33;34-00", "d100", 0.33),
        ("Town;00-32;33-99", "d100-1", 0.33),
        ("Town;1-3;4-0", "d10", 0.3),
        ("Town;1-2;3-7", "d7", 2 / 7),
        ("Town;2, 3, 12;4-11", "2d6", 4 / 36),
        ("Town;11-26;31-66", "d66", 1 / 3),
        ("Town;111-266;311-666", "d6d6d6", 1 / 3),
        ("Town (d4d4);11-14;21+", "d4d4", 1 / 4),
        ("Town (d8);1-4;5+", "d8", 0.5),
    ],
)
def test_the_dice_follow_from_the_bands(load, header, dice, first):
    roads = load(f"{header}\nHome;Ford;Bridge")
    assert roads.dice == dice
    assert roads.odds("Home").entries["Ford"] == pytest.approx(first)


@pytest.mark.parametrize(("bands", "dice"), [("1-4,5+", "d6"), ("01-50,51-99", "d99")])
def test_doubtful_dice_get_a_warning(load, bands, dice):
    with pytest.warns(eb.ScenarioWarning, match=dice):
        load(f"Town,{bands}\nHome,Ford,Bridge")


def test_each_tier_may_have_its_own_bands(load):
    roads = load("Town,1-3,4-6\nFar,Far,Near\n\nSecond tier\nTown,1,2-6\nNear,Ford,Bridge")
    assert roads.odds("Far").entries == pytest.approx({"Ford": 1 / 6, "Bridge": 5 / 6})


def test_a_handout_loads_again(load):
    uneven = eb.load_roads(TABLE | {"towns": TABLE["towns"] | {"Färthing": {"1-6": "Nearby"}}})
    direct = eb.load_roads({"dice": "d6", "entries": ["Ford"], "towns": {"A": {"1-6": "Ford"}}})
    for roads in (eb.load_roads(TABLE), uneven, direct):
        assert load(roads.to_markdown()) == roads


STATED = {
    "moves_per_turn": 1,
    "entries": ["Bridge", {"name": "Ford", "along": 12.125}, "Unused"],
    "starts": ["Nearby", "Färthing", "Nearby"],
}


def test_a_handout_keeps_the_moves_a_turn_the_entries_and_the_starts(load):
    roads = eb.load_roads(TABLE | STATED)
    again = load(roads.to_markdown())
    assert again == roads
    assert again.odds("Nearby").by_turn[0] == pytest.approx(4 / 6)
    assert load(roads.to_markdown(), moves_per_turn=3).moves_per_turn == 3
    for fact in ("Moves a turn: 1", "Bridge, Ford (at 12.125), Unused", "Nearby, Färthing"):
        assert fact in roads._repr_html_()


def test_a_handout_of_release_1_says_that_it_lacks_the_moves(load):
    assert "moves a turn" in load(eb.load_roads(TABLE).to_markdown().split("\n\n")[0]).notes[0]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_spreadsheet_may_state_what_a_handout_does(load, separator):
    text = "Moves per turn,1,,\n" + WIDE + ",,,\nEntries:,Bridge,Ford,\nStarts: nearby,,,\n"
    roads = load(text.replace(",", separator))
    assert (roads.moves_per_turn, roads.entries) == (1, ("Bridge", "Ford"))
    assert roads.odds(roads.starts[0]).by_turn[0] == pytest.approx(4 / 6)


AWKWARD = [
    *("Total", "Stay", "Town", "# Depot", "// Gate", "7", "1-2", "d8", "Road 1", "Entries: none"),
    *("Ash, Oak; Elm", "Mill (at 5)", '"Quoted"', "a|b", "back\\", "*Star*", "_a_", "[a](b)"),
    *("&amp;", "<br>", "Fort", "x = 1", "`Tick`", "Ōsaka"),
]


@pytest.mark.parametrize("uneven", [False, True])
@pytest.mark.parametrize("name", AWKWARD)
def test_a_handout_keeps_any_name(load, name, uneven):
    near = {"1": "Ford", "2-6": name} if uneven else {"1-3": "Ford", "4-6": name}
    as_entry = {"entries": [name, "Ford"], "towns": {"Far": {"1-3": "Near", "4-6": name}}}
    as_town = {"entries": ["Ford"], "towns": {name: {"1-3": "Near", "4-6": name}}}
    for table in (as_entry, as_town):
        roads = eb.load_roads(table | {"dice": "d6", "towns": table["towns"] | {"Near": near}})
        assert load(roads.to_markdown()) == roads


@pytest.mark.parametrize(
    "content",
    [
        "Town,1-3,4-6\nFar,# Inn,Far\n# rolled twice, each turn\n# Inn,Ford,Bridge",
        "# Town,1-3,4-6\nFar,# Inn,Far\n# Inn,Ford,Bridge",
        "# Inn,1-3,Ford\n# Inn,4-6,Bridge\nFar,1-3,# Inn\nFar,4-6,Far",
    ],
    ids=["wide", "marked header", "long"],
)
def test_a_town_may_begin_as_a_comment_does(load, content):
    roads = load(content)
    assert (roads.towns, roads.entries) == (("# Inn", "Far"), ("Ford", "Bridge"))


def test_a_row_that_may_be_a_town_or_a_comment_gets_a_warning(load):
    with pytest.warns(eb.ScenarioWarning, match='line 4: "# Camp" .* taken for a town'):
        assert load(WIDE + "# Camp,Färthing,Färthing,Färthing").starts == ("# Camp",)
    with pytest.warns(eb.ScenarioWarning, match='line 4: "# Nearby" is taken for a comment'):
        assert load(WIDE + "# Nearby,Ford,Ford,Ford") == eb.load_roads(TABLE)


@pytest.mark.parametrize(
    "bands", ["7 or less;8 or more", "7-;8+", "≤7;≥ 8", "Up to 7;8 and over", "7 or under;8-12"]
)
def test_a_band_may_be_open_at_either_end(load, bands):
    roads = load(f"Town (2d6);{bands}\nHome;Ford;Bridge")
    assert roads.odds("Home").entries["Ford"] == pytest.approx(21 / 36)


def test_an_open_band_does_not_settle_the_dice(load):
    with pytest.warns(eb.ScenarioWarning, match="how low the dice go: taken to be 2d6"):
        load("Town,7-,8-12\nHome,Ford,Bridge")
    with pytest.raises(eb.InputError, match='give "dice"'):
        load("Town,7-,8+\nHome,Ford,Bridge")


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        (WIDE.replace("Färthing,Ford", "Farthing,Ford"), "line 3", 'is almost "Färthing"'),
        (WIDE.replace("Nearby,Nearby", "Nearby,Naerby"), "line 2", 'is almost "Nearby"'),
        (WIDE + "Away,Bridge,Bridge,Brigde", "line 4", 'is almost "Bridge"'),
        ("From,Roll,To\n" + LONG.replace("Nearby,3", "Nerby,3"), "line 6", 'is almost "Nearby"'),
        (WIDE.replace("3-5", "4-5"), "line 1", "nothing covers a roll of 3"),
        (WIDE.replace("3-5", "2-5"), "line 1", "two bands cover a roll of 2"),
        (WIDE.replace("3-5", "1-2"), "line 1", "twice"),
        (WIDE.replace("Ford,", ","), "line 3", "nothing covers a roll of 3-5"),
        (WIDE.replace("1-2", "2-Jan"), "line 1", "is a date"),
        (WIDE.replace("1-2", "46024"), "line 1", "made a date"),
        (WIDE.replace(",6", ",six"), "line 1", '"six" is not a band'),
        (WIDE.replace("Bridge", "#REF!"), "line 3", "spreadsheet error"),
        (WIDE.replace("Bridge", "Bridge,Mill"), "line 3", "beyond the last column"),
        (WIDE.replace("Färthing,F", '"Färthing,F'), "line 2", "quotation mark"),
        (WIDE + "nearby,Ford,Ford,Ford", "line 4", "already has a row, at line 3"),
        (WIDE + "Ford,,,", "line 4", "has no roads"),
        (WIDE + "Limbo,Limbo,Limbo,Limbo", "line 4", "no entry can be reached"),
        ("Town,3-7,8-13\nHome,Ford,Bridge", "line 1", 'give "dice"'),
        ("Dear Wally,\nthanks for the table.", "", "no road table was found"),
    ],
    ids=range(19),
)
def test_a_fault_is_refused_by_line(load, content, place, cause):
    with pytest.raises(eb.InputError, match=cause) as raised:
        load(content)
    assert raised.value.path == place
    assert raised.value.file.endswith("roads.dat")


def test_places_that_are_meant_to_be_alike_are_not_taken_for_slips(load):
    assert len(load("Town,1,2,3,4\nGate 1,Gate 2,Gate B,East Road,West Road").entries) == 4
    assert load("Town,1,2\nHome,Ford,Fort", entries=["Fort", "Ford"]).entries == ("Fort", "Ford")


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(tmp_path):
    rows = [[], [None, "Town", "1-2", "3-5", 6], *([None, *row] for row in ROWS[1:])]
    path = workbook(tmp_path / "a.xlsx", Notes=[["Read me"]], Roads=rows)
    assert eb.load_roads(path) == eb.load_roads(TABLE)
    workbook(path, Ours=rows, Theirs=[["Town", 1, 2], ["Home", "Mill", "Weir"]])
    with pytest.raises(eb.InputError, match='"Ours", "Theirs"'):
        eb.load_roads(path)
    assert eb.load_roads(path, sheet="theirs").entries == ("Mill", "Weir")


def test_a_workbooks_date_is_refused_by_row(tmp_path):
    rows = [["Town", datetime.date(2026, 1, 2), "3-5", 6], *ROWS[1:]]
    with pytest.raises(eb.InputError, match=r'sheet "Roads", row 1: .* is a date'):
        eb.load_roads(workbook(tmp_path / "a.xlsx", Roads=rows))


def test_a_workbook_may_not_unpack_beyond_the_limit(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Roads=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/padding", bytes(32 * 2**20))
    with pytest.raises(eb.InputError, match="unpacks to more than 32 MiB"):
        eb.load_roads(path)


def test_a_workbook_cut_short_is_refused(load, tmp_path):
    with pytest.raises(eb.InputError, match="cut short"):
        load(workbook(tmp_path / "a.xlsx", Roads=ROWS).read_bytes()[:900])


def test_the_commands_take_a_table_and_keep_notes_out_of_the_result(command, tmp_path):
    (tmp_path / "roads.csv").write_text(WIDE, encoding="utf-8")
    result = command("odds", "roads.csv", "--json", "--entries", "Bridge, Ford")
    assert "note: roads.csv: the dice are taken to be d6" in result.stderr
    entries = json.loads(result.stdout)["towns"]["Färthing"]["entries"]
    assert list(entries) == ["Bridge", "Ford"]
    assert entries["Bridge"] == pytest.approx(1 / 4)
    command("tune", "roads.csv", "--entry", "Ford=50%", "--output", "tuned.toml")
    assert eb.load_roads(tmp_path / "tuned.toml").odds("Nearby").entries["Ford"] == pytest.approx(
        0.5
    )


def test_one_workbook_may_hold_a_road_table_and_an_army(command, tmp_path):
    army = [["Name", "Points", "Base"], ["Foot", 10, "32mm"], ["Horse", 20, "40mm"]]
    workbook(tmp_path / "both.xlsx", Roads=ROWS, Army=army)
    assert "2 units, 30 points" in command("check", "both.xlsx", "--sheet", "Army").stdout
    assert "Ford, Bridge" in command("check", "both.xlsx", "--sheet", "Roads").stdout


def test_a_merged_destination_holds_for_every_band_and_town_that_it_spans(tmp_path):
    book = openpyxl.Workbook()
    rows = [["Town", "1-2", "3-4", "5-6"], ["Far tier"], ["Ash", "Oak", None, "Ford"], ["Elm"]]
    for row in [*rows, ["Oak", "Ash", "Elm", "Ford"]]:
        book.active.append(row)
    for cells in ("A2:D2", "B3:C4", "D3:D4"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    towns = eb.load_roads(tmp_path / "a.xlsx").to_dict()["towns"]
    assert towns["Ash"] == towns["Elm"] == {"1-2": "Oak", "3-4": "Oak", "5-6": "Ford"}
