"""Workbooks, as each program saves them."""

import io
import zipfile

import pytest
import xlsxwriter
import xlwt

import embattle as eb

ROWS = [["Group", "Name", "Points"], ["Left", "Guard", 40], [None, "Hussars", 25.5]]
UNITS = [
    {"name": "Guard", "group": "Left", "points": 40},
    {"name": "Hussars", "group": "Left", "points": 25.5},
]
DRAFT = [["Name", "Points"], ["Levy", 5]]
ERROR, FORMULA = object(), object()


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        (tmp_path / "army").write_bytes(content)
        return eb.load_army(tmp_path / "army", **options)

    return load


def filled(rows):
    return [(r, c, v) for r, row in enumerate(rows) for c, v in enumerate(row) if v is not None]


# Each of these writes a hidden draft, and then the rows with the first group merged downwards.
def xlsx(rows, *formulas):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        draft, army = book.add_worksheet("Draft"), book.add_worksheet("Army")
        army.activate()
        draft.hide()
        army.merge_range("A2:A3", "")
        for sheet, content in ((draft, DRAFT), (army, rows)):
            for row, column, value in filled(content):
                if value in (ERROR, FORMULA):
                    sheet.write_formula(row, column, "=8*5", None, "#REF!" * (value is ERROR) or 0)
                else:
                    sheet.write(row, column, value)
        for cell, value in formulas:
            army.write_formula(cell, "=8*5", None, value)
    return data.getvalue()


def xls(rows):
    book, data = xlwt.Workbook(), io.BytesIO()
    draft, army = book.add_sheet("Draft"), book.add_sheet("Army", cell_overwrite_ok=True)
    draft.visibility = 1
    army.merge(1, 2, 0, 0)
    for sheet, content in ((draft, DRAFT), (army, rows)):
        for row, column, value in filled(content):
            if value is ERROR:
                sheet.row(row).set_cell_error(column, "#REF!")
            else:
                sheet.write(row, column, xlwt.Formula("8*5") if value is FORMULA else value)
    book.save(data)
    return data.getvalue()


def ods_cell(value):
    if value is None:
        return "<table:covered-table-cell/>"
    if value is FORMULA:
        return '<table:table-cell table:formula="of:=8*5"/>'
    if value is ERROR:
        keys, value = '"string" office:string-value="" calcext:value-type="error"', "#REF!"
    else:
        keys = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    keys += ' table:number-rows-spanned="2"' * (value == "Left")
    return f"<table:table-cell office:value-type={keys}><text:p>{value}</text:p></table:table-cell>"


def ods(rows):
    def table(name, style, rows):
        lines = "".join(
            f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows
        )
        rest = (
            '<table:table-row table:number-rows-repeated="1048000">'
            '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        )
        keys = f'table:name="{name}" table:style-name="{style}"'
        return f"<table:table {keys}>{lines}{rest}</table:table>"

    prefixes = ("office", "table", "text", "style", "calcext")
    spaces = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in prefixes)
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        '<style:style style:name="unseen" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>'
        "</office:automatic-styles><office:body><office:spreadsheet>"
        f"{table('Draft', 'unseen', DRAFT)}{table('Army', 'seen', rows)}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return packed({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def packed(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def changed(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in members.values())
    return packed({name: content.replace(old, new) for name, content in members.items()})


every_kind = pytest.mark.parametrize("saved", [xlsx, xls, ods])


@every_kind
def test_merged_cells_hold_and_a_hidden_sheet_is_read_only_by_name(load, saved):
    assert load(saved(ROWS)).units == UNITS
    assert load(saved(ROWS), sheet="Draft").units == [{"name": "Levy", "points": 5}]


@every_kind
@pytest.mark.parametrize(("cell", "cause"), [(ERROR, "error #REF!"), (FORMULA, "no saved value")])
def test_a_cell_with_no_true_value_is_refused_by_row(load, saved, cell, cause):
    with pytest.raises(eb.InputError, match=f'sheet "Army", row 4: .*{cause}'):
        load(saved([*ROWS, ["Right", "Guns", cell]]))


def test_a_formula_gives_the_value_that_was_saved(load):
    assert load(xlsx(ROWS, ("C2", 40))).units == UNITS
    worked_out = changed(xlsx(ROWS, ("C2", 0)), b' fullCalcOnLoad="1"', b"")
    assert load(worked_out).points == 25.5


def test_a_nought_that_may_be_a_placeholder_gets_a_warning(load):
    with pytest.warns(eb.ScenarioWarning, match="row 3: a formula may never have been worked out"):
        load(xlsx(ROWS, ("C2", 40), ("C3", 0)))


def test_a_strict_workbook_is_read(load):
    data = xlsx(ROWS)
    for part in (b"spreadsheetml/%smain", b"officeDocument/%srelationships"):
        old = b"schemas.openxmlformats.org/" + part % b"2006/"
        data = changed(data, old, b"purl.oclc.org/ooxml/" + part % b"")
    assert load(data).units == UNITS


def test_a_line_break_in_a_cell_is_a_space(load):
    assert load(xlsx([*ROWS, ["Right", "Horse\r\nGuards", 1]])).units[2]["name"] == "Horse Guards"


def test_an_odd_style_does_not_matter(load):
    assert load(changed(xlsx(ROWS), b'patternType="none"', b'patternType="odd"')).units == UNITS


def test_a_stray_cell_far_below_does_not_matter(load):
    data = changed(xlsx(DRAFT, ("B9", " ")), b'9"', b'1048576"')
    assert load(data).points == 5


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (xlsx(ROWS, ("XFD1048576", 1)), "span more than 10,000,000 cells"),
        (xls([*ROWS, *[[]] * 65_000, [None] * 255 + [1]]), "span more than 10,000,000 cells"),
        (
            changed(
                ods(ROWS),
                b"<table:table-row>",
                b'<table:table-row table:number-rows-repeated="500000">',
            ),
            "more than 2,000,000 cells",
        ),
        (xlsx([["x" * 30_000] * 100] * 40), "more than 100,000,000 letters"),
    ],
    ids=["xlsx", "xls", "ods", "one text many times"],
)
def test_a_small_file_may_not_stand_for_a_vast_sheet(load, content, limit):
    with pytest.raises(eb.InputError, match=limit):
        load(content)


@every_kind
def test_a_workbook_cut_short_is_refused(load, saved):
    with pytest.raises(eb.InputError, match="cut short"):
        load(saved(ROWS)[:1500])
