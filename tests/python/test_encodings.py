"""Files that were not saved as UTF-8."""

import json

import pytest

import embattle as eb
from schemas import faults

POLISH = ["Łucznicy", "Husaria", "Dragoni królewscy"]
SCENARIO = """\
name = "Kłuszyn"
table = { width = 72, depth = 48 }
sides = [
  { name = "Korona", units = [{ name = "Husaria", type = "troop" }] },
  { name = "Moskwa", units = [{ name = "Strzelcy", type = "company" }] },
]
"""


@pytest.fixture
def saved(tmp_path):
    def save(content, encoding="utf-8"):
        path = tmp_path / "file.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return save


def sheet(names):
    return "Name;Points\n" + "".join(f"{name};10\n" for name in names)


def names_in(army):
    return [unit["name"] for unit in army.units]


def test_excels_western_csv_gets_a_note_with_a_word_as_it_was_read(saved):
    names = ["PzJäger", "Schützen", "Füsiliere"]
    army = eb.load_army(saved(sheet(names), "cp1252"))
    assert names_in(army) == names
    [note] = army.notes
    assert 'Windows-1252 text, in which it has "PzJäger"' in note


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Jäger"], "mac_roman"),
        (["Jäger"], "cp850"),
        (["Ułani"], "cp1250"),
        (POLISH, "cp1250"),
        (["Гвардейский полк"], "cp1251"),
        (["Yeniçeri Ağas\u0131"], "cp1254"),
        (["足軽鉄砲隊"], "cp932"),
    ],
)
def test_a_rarer_encoding_gets_a_warning_with_a_word_as_it_was_read(saved, names, encoding):
    with pytest.warns(eb.ScenarioWarning, match=f'it has "{names[0].split()[0]}".*"encoding"'):
        assert names_in(eb.load_army(saved(sheet(names), encoding))) == names


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_needs_no_remark(saved, encoding):
    army = eb.load_army(saved(sheet(POLISH), encoding))
    assert (names_in(army), army.notes) == (POLISH, [])


def test_the_whole_file_is_weighed(saved):
    army = eb.load_army(saved("\n" * 300_000 + sheet(["Füsiliere"]), "cp1252"))
    assert names_in(army) == ["Füsiliere"]


def test_a_terminals_colours_and_an_end_of_file_mark_are_text(saved):
    assert names_in(eb.load_army(saved(sheet(["\x1b[1mJäger\x1b[0m"]) + "\x1a"))) == ["Jäger"]


def test_damaged_utf8_gets_a_warning(saved):
    with pytest.warns(eb.ScenarioWarning, match="not Unicode"):
        eb.load_army(saved(sheet(["Général"]).encode() + b"J\xe4ger;5\n"))


def test_the_user_overrules_the_guess_everywhere(saved):
    army = eb.load_army(saved(sheet(POLISH), "iso8859-2"), encoding="latin2")
    assert (names_in(army), army.notes) == (POLISH, [])
    path = saved("Town,1-3,4-6\nŚrem,Śrem,Łąka", "cp852")
    assert eb.load_roads(path, encoding="cp852").entries == ("Łąka",)
    assert eb.load(saved(SCENARIO, "cp852"), encoding="cp852").name == "Kłuszyn"


def test_a_named_file_has_its_own_encoding(tmp_path):
    (tmp_path / "army.csv").write_text(sheet(POLISH), encoding="cp852")
    (tmp_path / "roads.csv").write_text("Town,1-3,4-6\nŚrem,Śrem,Łąka", encoding="cp852")
    units = {"file": str(tmp_path / "army.csv"), "type": "troop", "encoding": "cp852"}
    roads = {"file": str(tmp_path / "roads.csv"), "encoding": "cp852"}
    reserves = {"on_table": 50, "arrival": "roads", "roads": roads}
    tree = {
        "table": {"width": 72, "depth": 48},
        "sides": [{"name": name, "units": units, "reserves": reserves} for name in "AB"],
    }
    assert faults("scenario", tree) == []
    scenario = eb.load(tree)
    assert [unit["name"] for unit in scenario.to_dict()["sides"][0]["units"]] == POLISH
    assert scenario.roads("B").towns == ("Śrem",)


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-8", "line 2 is not utf-8"), ("klingon", "unknown encoding"), ("hex", "unknown enc")],
)
def test_an_encoding_that_will_not_do_is_refused(saved, encoding, cause):
    with pytest.raises(eb.InputError, match=cause):
        eb.load_army(saved(sheet(POLISH), "cp1250"), encoding=encoding)


def test_a_picture_is_not_read_as_text(saved):
    with pytest.raises(eb.InputError, match="not text"):
        eb.load_army(saved(b"\x89PNG\r\n\x1a\n" + bytes(range(256))))


def test_the_commands_take_an_encoding(saved, command):
    given = ("--encoding", "cp852")
    units = json.loads(command("convert", saved(sheet(POLISH), "cp852"), *given).stdout)["units"]
    assert [unit["name"] for unit in units] == POLISH
    path = saved("Town,1-3,4-6\nŚrem,Śrem,Łąka", "cp852")
    assert "Łąka" in command("odds", path, *given).stdout
    assert "Łąka" in command("tune", path, "--mean-moves", 3, *given).stdout
    path = saved(SCENARIO, "cp852")
    for words in (["check"], ["run"], ["simulate", "--runs", 2], ["play"]):
        result = command(*words, path, *given, input="quit\n")
        assert "Kłuszyn" in result.stdout
        assert "not Unicode" not in result.stderr
