"""Army lists, from spreadsheets and from list builders."""

import io
import json
import zipfile

import openpyxl
import pytest

import embattle as eb
from roster_files import xml

LIST = """\
name,type,count,group,points,base,commander
Général,troop,1,,50,60x40mm,yes
Line,battalion,2,Centre,20.5,32mm,
"""
LINE = {"type": "battalion", "group": "Centre", "points": 20.5, "base": {"diameter": "32mm"}}
UNITS = [
    {"name": "Général", "type": "troop", "commander": True, "points": 50, "base": ["60mm", "40mm"]},
    {"name": "Line 1", **LINE},
    {"name": "Line 2", **LINE},
]
ROWS = [line.split(",") for line in LIST.splitlines()]


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        path = tmp_path / "army.dat"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return eb.load_army(path, **options)

    return load


def workbook(rows, *merged):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:  # as LibreOffice does, keeping what the covered cells held
        book.active.merged_cells.add(cells)
    book.save(data)
    return data.getvalue()


def zipped(content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("list.ros", content)
    return data.getvalue()


SAME = {
    "plain": LIST,
    "excel": (
        "The army;;\r\n\r\nUnit;TYPE ;Qty;Brigade;Pts;Base size;Commander\r\n"
        "Général;Troop;;-;50 pts;60 × 40 mm;X\r\n;;\r\n Line ;BATTALION;2x;Centre;20,5;32 mm;no\r\n"
        "Total;;3;;91;;\r\n"
    ).encode("cp1252"),
    "total in words": LIST + "Total 91 points\nTOTAL,3 units,,,91",
    "quoted comma": LIST.replace("20.5", '"20,5"'),
    "unit in the header": LIST.replace("mm,", ",").replace("base", "Base (mm)"),
    "points by the row": LIST.replace("points", "Total").replace("20.5", "41"),
    "short rows": LIST.replace("32mm,", "32mm"),
    "reversed": "".join(",".join(row[::-1]) + "\n" for row in ROWS),
    "pasted": "".join("".join(f"{cell:12}" for cell in row) + "\n" for row in ROWS),
    "workbook": workbook([*ROWS[:2], ["Line", "battalion", 2, "Centre", 20.5, "32mm", False]]),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_list_is_the_same_however_it_is_saved(load, content):
    army = load(content)
    assert (army.units, army.points) == (UNITS, 91)


@pytest.mark.parametrize(
    ("written", "base"),
    [
        ("32mm", {"diameter": "32mm"}),
        ('4"', {"diameter": "4in"}),
        ("1½\u2033 round", {"diameter": "1.5in"}),
        ("2,5 cm", {"diameter": "2.5cm"}),
        ("120 x 92 mm", ["120mm", "92mm"]),
        ('4" X 25MM', ["4in", "25mm"]),
        ("25mm square", ["25mm", "25mm"]),
        ("120x92mm (oval)", {"oval": ["120mm", "92mm"]}),
        ("60mm flying base", {"diameter": "60mm"}),
        ("120 x 92mm oval flight stand", {"oval": ["120mm", "92mm"]}),
        ("1 x 0.5ft", ["12in", "6in"]),
    ],
)
def test_a_base_is_read_as_it_is_written(load, written, base):
    assert load(f"Name;Base\nOgre;{written}").units == [{"name": "Ogre", "base": base}]


@pytest.mark.parametrize(
    ("column", "first"),
    [("1 250", 1250), ("1.250,5", 1250.5), ("1,250\nB;2.5", 1250), ("1,250\nB;2,5", 1.25)],
)
def test_a_thousands_mark_is_told_from_a_decimal_one(load, column, first):
    assert load(f"Name;Points\nA;{column}").units[0]["points"] == first


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("20.5", "1.250", "decimal mark or a thousands mark"),
        ("20.5", "20,5", "a cell too many"),
        ("20.5", "about 20", "expected a number"),
        ("20.5", "#DIV/0!", "spreadsheet error"),
        ("32mm", "32", "has no unit"),
        ("32mm", "large", "expected a base"),
        (",2,", ",0,", "expected a count"),
        ("32mm,", "32mm,perhaps", "expected yes"),
        ("Line,", ",", "has no name"),
    ],
)
def test_a_doubtful_cell_is_refused_by_line(load, old, new, cause):
    with pytest.raises(eb.InputError, match=f"army.dat: line 3: .*{cause}"):
        load(LIST.replace(old, new))


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        (LIST + "Total,,,,100", "the total is 100, but the units add up to 91"),
        (LIST + "Total,,,,70.5", "as for each unit"),
        (LIST + "Artillery,,,", "taken for a heading"),
        (LIST.replace("commander", "comander"), 'did you mean "commander"'),
        (LIST + "# Guard,troop,1,,50", "taken for a comment"),
        (LIST.replace("points", "Pts/model"), 'did you mean "points"'),
    ],
    ids=range(6),
)
def test_what_may_be_a_mistake_gets_a_warning(load, content, doubt):
    with pytest.warns(eb.ScenarioWarning, match=doubt):
        assert len(load(content).units) == 3


@pytest.mark.parametrize(
    ("written", "move"),
    [
        ("6ft", "72in"),
        ("6'", "72in"),
        ("6''", "6in"),
        ("1½ feet", "18in"),
        ("1\u2032 6\u2033", "18in"),
        ("2 ft 3 in", "27in"),
        ("1.8m", "180cm"),
        ("0,125 metres", "12.5cm"),
        ("15 centimeters", "15cm"),
    ],
)
def test_a_length_is_read_as_it_is_written(load, written, move):
    assert load(f"Name;Move\nOgre;{written}").units == [{"name": "Ogre", "move": move}]


def test_a_heading_may_give_feet_or_metres(load):
    assert load("Name;Move (ft);Base (m)\nOgre;2;0.1").units == [
        {"name": "Ogre", "move": "24in", "base": {"diameter": "10cm"}}
    ]


@pytest.mark.parametrize("word", ["Use model", "Hull", "n/a", "Large flying base"])
def test_a_base_with_no_size_is_left_to_the_type_with_a_note(load, word):
    army = load(f"Name,Base\nTank,{word}")
    assert army.units == [{"name": "Tank"}]
    assert word in army.notes[0]


def priced(army):
    return {unit["name"]: unit["points"] for unit in army.units}


def table(*rows, header="Unit,Models,Points"):
    return "".join(f"| {row.replace(',', ' | ')} |\n" for row in (header, "---,---,---", *rows))


CSV = "Unit,Models,Points\nMajor,1,90\n"
MAJOR, SCOUTS = table("Major,1,90"), table("Scouts,5,60")
ONE_ARMY = {
    "header again": CSV + "Unit,Models,Points\nScouts,5,60",
    "header in another order": CSV + "Points,Models,Unit\n60,5,Scouts",
    "subtotals": CSV + "Subtotal,,90\nUnit,Models,Points\nScouts,5,60\nSubtotal,,60",
    "section in the header": CSV + "Infantry,Models,Points\nScouts,5,60",
    "section above the header": CSV + "\nLeft wing\nUnit,Models,Points\nScouts,5,60",
    "tables by role": f"## Characters\n{MAJOR}\n## Battleline\n{SCOUTS}",
    "tables with one total": f"{MAJOR}\n## Hired\n{table('Scouts,5,60', 'Total,6,150')}",
    "rules between rows": table("Major,1,90", "---,---,---", "Scouts,5,60", "---,---,---"),
    "emphasis and links": table("***Major***,1,**90**", "[`Scouts`](scouts.md),5,_60_"),
    "remark before the name": "Note,Unit,Points\n# painted,Major,90\n,Scouts,60",
}


@pytest.mark.parametrize("content", ONE_ARMY.values(), ids=ONE_ARMY)
def test_a_list_in_parts_is_one_army(load, content):
    assert priced(load(content)) == {"Major": 90, "Scouts": 60}


TWO_ARMIES = {
    "markdown": f"# Mine\n{MAJOR}\n# Yours\n{SCOUTS}",
    "markdown, untitled": f"{MAJOR}\n{SCOUTS}",
    "the same role again": f"## HQ\n{MAJOR}\n# Yours\n## HQ\n{SCOUTS}",
    "titled": f"Mine\n{CSV}\nYours\nUnit,Models,Points\nScouts,5,60",
    "each with a total": CSV + "Total,,90\nUnit,Models,Points\nScouts,5,60\nTotal,,60",
    "a summary": CSV + "\nRole,Share,Points\nLeaders,100%,90",
}


@pytest.mark.parametrize("content", TWO_ARMIES.values(), ids=TWO_ARMIES)
def test_two_lists_on_a_page_are_never_merged(load, content):
    with pytest.warns(eb.ScenarioWarning, match="another table follows"):
        assert priced(load(content)) == {"Major": 90}


def test_a_table_that_is_no_list_gets_a_note(load):
    army = load(f"{MAJOR}\nShares\n\n{table('Leaders,100%,90', header='Role,Share,Points')}")
    assert priced(army) == {"Major": 90}
    assert "line 7: another table follows, and is not read" in army.notes


@pytest.mark.parametrize("row", ["*Relic:* Old Flag,-,15", "+ Old Flag,,+15", "↳ Old Flag,,15"])
@pytest.mark.parametrize(("total", "major"), [(165, 105), (150, 90)])
def test_an_upgrade_belongs_to_the_unit_above(load, row, total, major):
    army = load(table("**Major** (Leader),1,90", row, "Scouts,5,60", f"Total,6,{total}"))
    assert priced(army) == {"Major (Leader)": major, "Scouts": 60}
    assert any('Old Flag" is taken for an upgrade of "Major (Leader)"' in n for n in army.notes)


def test_a_unit_that_is_commented_out_is_never_dropped_in_silence(load):
    with pytest.warns(eb.ScenarioWarning, match='"# Guard" is taken for a comment'):
        load("Name,Type\nLine,battalion\n# Guard,troop")


def test_half_a_number_is_not_lost_in_a_column_that_is_not_read(load):
    with pytest.raises(eb.InputError, match=r"line 2: .*32,5"):
        load("Name,Points,Notes\nFoot,32,5,\nHorse,10,5,")


def test_a_formula_never_worked_out_is_not_read_as_blank(load):
    with pytest.raises(eb.InputError, match="row 2: a formula has no saved value"):
        load(workbook([["Name", "Count"], ["Line", "=1+1"]]))


BRIGADES = [
    ["I Corps"],
    ["Brigade", "Unit", "Type", "Points"],
    ["1st", "Line", "battalion", 40],
    [None, "Rifles", None, 25],
    ["2nd", "Militia", "company", 20],
    ["unseen", "Guns", "battery", 60],
    ["Total", None, None, 145],
]


def test_a_merged_cell_holds_for_all_its_rows(load):
    army = load(workbook(BRIGADES, "A1:XFD1", "A3:A4", "C3:C4", "A5:A6", "A7:C7"))
    assert [unit["group"] for unit in army.units] == ["1st", "1st", "2nd", "2nd"]
    assert (army.name, army.units[1]["type"], army.points) == ("I Corps", "battalion", 145)


@pytest.mark.parametrize("merged", ["D3:D4", "B3:B4"])
def test_one_figure_or_name_for_several_rows_is_refused(load, merged):
    with pytest.raises(eb.InputError, match=r"row 4: .* shared with the row above"):
        load(workbook(BRIGADES, merged))


def test_a_cell_merged_across_the_list_is_no_unit(load):
    with pytest.warns(eb.ScenarioWarning, match="taken for a heading"):
        army = load(workbook([["Name", "Points"], ["Left wing"], ["Line", 5]], "A2:B2"))
    assert [unit["name"] for unit in army.units] == ["Line"]


def test_groups_that_were_merged_before_saving_as_csv_get_a_warning(load):
    with pytest.warns(eb.ScenarioWarning, match='line 3: "Rifles" has no group.*"1st"'):
        load("Brigade,Unit\n1st,Line\n,Rifles\n2nd,Guns")


def test_a_ditto_is_the_cell_above(load):
    units = load("Brigade;Unit\n1st;Line\n\u3003;Rifles\nDitto;Guns").units
    assert [unit["group"] for unit in units] == ["1st"] * 3
    with pytest.raises(eb.InputError, match=r"line 2: .*nothing above it"):
        load("Brigade;Unit\nditto;Line")


def test_a_count_is_not_confused_with_the_rows_numbers(load):
    assert len(load("No.,Name\n1,A\n2,B\n3,C").units) == 3
    assert len(load("Number,Name\n1,A\n3,B\n2,C").units) == 6
    with pytest.warns(eb.ScenarioWarning, match='"No." is not read; .* call it "Count"'):
        load("No.,Name\n1,A\n3,B\n2,C")
    with pytest.raises(eb.InputError, match='"Number" runs 1, 2, 3'):
        load("Number,Name\n1,A\n2,B\n3,C")


def test_repeated_names_are_numbered_past_those_that_are_taken(load):
    names = [unit["name"] for unit in load("Name\nFoot\nFoot 1\nFoot\nTotal War").units]
    assert names == ["Foot 2", "Foot 1", "Foot 3", "Total War"]


def selection(name, kind, points, *parts, category="Troops"):
    return {
        "name": name,
        "type": kind,
        "costs": [{"name": " Points", "value": points}, {"name": "CP", "value": 1}],
        "categories": [{"name": category, "primary": True}],
        "selections": list(parts),
    }


SQUAD = selection("Squad", "unit", 0, selection("Man", "model", 40, selection("Gun", "upgrade", 5)))
ALLIES = {"selections": [selection("Tank", "model", 100, category="Vehicle")]}
OWN = [selection("Size", "upgrade", 0), selection("Hero", "upgrade", 60), SQUAD, SQUAD]
ROSTER = {
    "name": "Patrol",
    "costs": [{"name": " Points", "value": 250}],
    "forces": [{"selections": [*OWN, selection("Shrine", "unit", 0)], "forces": [ALLIES]}],
}


@pytest.mark.parametrize(
    "content",
    [
        xml(ROSTER),
        zipped(xml(ROSTER)),
        xml(ROSTER).encode("utf-16"),
        json.dumps({"roster": ROSTER}),
    ],
    ids=["ros", "rosz", "utf-16", "json"],
)
def test_a_rosters_units_have_the_points_of_all_that_is_under_them(load, content):
    army = load(content)
    points = {"Hero": 60, "Squad 1": 45, "Squad 2": 45, "Shrine": 0, "Tank": 100}
    assert army.units == [{"name": name, "points": each} for name, each in points.items()]
    assert army.name == "Patrol"


def test_a_rosters_wrong_total_gets_a_warning(load):
    with pytest.warns(eb.ScenarioWarning, match="total is 260 points, but .* 250"):
        load(xml(ROSTER).replace("250", "260"))


def test_the_caller_supplies_what_a_roster_lacks(load):
    types = {"vehicle": "troop", "Squad": "battalion", "Squad 2": "battery"}
    units = load(xml(ROSTER), type="company", types=types, bases={"troop": '3x5"'}).units
    assert [unit["type"] for unit in units] == [
        "company",
        "battalion",
        "battery",
        "company",
        "troop",
    ]
    assert [unit.get("base") for unit in units] == [None] * 4 + [["3in", "5in"]]
    with pytest.warns(eb.ScenarioWarning, match='did you mean "Tank"'):
        load(xml(ROSTER), types={"Tnak": "troop"})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('<!DOCTYPE roster [<!ENTITY a "b">]><roster name="&a;"/>', "DOCTYPE"),
        (xml(ROSTER)[:-20], "not valid XML: .*line 1"),
        (xml(ROSTER).replace('"100"', '"NaN"'), 'points of "Tank"'),
        ('<?xml version="1.0"?><catalogue/>', "expected a BattleScribe roster"),
        ('{"roster": {"forces": 3}}', "a list"),
        ("Name,Count\nHorde,2000\nChief,1", "2,000 units"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_sound_list_is_refused(load, content, cause):
    with pytest.raises(eb.InputError, match=cause):
        load(content)


def test_a_roster_may_not_unpack_beyond_the_limit(load):
    with pytest.raises(eb.InputError, match="unpacks to more than 32 MiB"):
        load(zipped(xml(ROSTER) + " " * 32 * 2**20))
