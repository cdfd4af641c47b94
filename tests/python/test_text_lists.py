"""Army lists as list builders print them and players type them."""

import re
import warnings

import pytest

import embattle as eb
import pasted_lists as pasted
from pasted_lists import LISTS

KEYS_OF_1_0 = {"name", "type", "group", "commander", "static", "class", "cost", "points"}
KEYS_OF_1_0 |= {"move", "base"}
each_list = pytest.mark.parametrize("style", LISTS)


def read(text):
    """The army, and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        army = eb.load_army(text, format=2)
    return army, [str(warning.message) for warning in caught]


def figures(army):
    return [(unit["name"], unit.get("points"), unit.get("models")) for unit in army.units]


def units(text):
    return {unit["name"]: unit for unit in read(text)[0].units}


def tagged(text, tag):
    return [name for name, unit in units(text).items() if tag in unit.get("tags", [])]


@each_list
def test_each_style_gives_its_units_points_and_models(style):
    text, expected = LISTS[style]
    army, doubts = read(text)
    assert (figures(army), doubts) == (expected, [])


@each_list
def test_without_format_2_a_unit_has_only_the_keys_of_release_1_0(style):
    text, expected = LISTS[style]
    army = eb.load_army(text)
    assert [(unit["name"], unit.get("points")) for unit in army.units] == [u[:2] for u in expected]
    assert {key for unit in army.units for key in unit} <= KEYS_OF_1_0


PASTES = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "web page": lambda text: text.replace(" ", "\xa0").encode(),
    "chat": lambda text: f"```\n{text}```\n".encode(),
    "mail": lambda text: re.sub("(?m)^", "> ", text).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}


@each_list
@pytest.mark.parametrize("paste", PASTES)
def test_a_list_is_the_same_however_it_was_pasted_and_saved(style, paste, tmp_path):
    text, expected = LISTS[style]
    (tmp_path / "list.txt").write_bytes(PASTES[paste](text))
    assert figures(eb.load_army(tmp_path / "list.txt", format=2)) == expected


@pytest.mark.parametrize(
    ("style", "commander"),
    [
        *[(style, "Captain") for style in ("bullets", "run on", "regiments", "footnotes", "dots")],
        *[(style, "Captain") for style in ("sections", "price first", "price last")],
        ("tournament", "Captain 2"),
        ("french", "Capitaine"),
        ("forge", None),
    ],
)
def test_the_commander_is_the_unit_that_the_list_says(style, commander):
    found = [name for name, unit in units(LISTS[style][0]).items() if unit.get("commander")]
    assert found == ([commander] if commander else [])


def test_headings_and_abilities_become_tags():
    assert tagged(pasted.BULLETS, "character") == ["Captain"]
    assert tagged(pasted.BULLETS, "dedicated transport") == ["Steam Wagon"]
    assert tagged(pasted.BULLETS, "single model") == ["Captain", "Steam Wagon", "Land Ship"]
    assert tagged(pasted.DOTS, "infantry") == ["Rifles", "Pikemen"]
    assert tagged(pasted.FORGE, "ambush") == ["Pikemen 1", "Pikemen 2"]
    assert tagged(pasted.FOOTNOTES, "reinforced") == ["Pikemen"]
    assert tagged(pasted.SECTIONS, "artillery") == ["Great Cannon"]
    assert tagged(pasted.FRENCH, "vehicle") == ["Fourgon"]
    assert tagged(pasted.SECTIONS, "pikes") == []


def test_models_need_no_equipment_under_them_if_it_is_in_their_name():
    text = "Levy (90 pts)\n• 1x Reeve\n  ◦ 1x Axe\n• 5x Farmer w/ Scythe\n• 1x Banner\n"
    assert units(text)["Levy"]["models"] == 6


def test_a_hero_keeps_the_unit_that_he_has_joined():
    assert units(pasted.FORGE)["Captain"]["joins"] == "Guards"


def test_a_trays_size_is_a_tag_with_or_without_its_count():
    assert tagged(pasted.TRAYS, "horde") == ["Spearmen Horde"]
    assert tagged(pasted.TRAYS, "troop") == ["Bowmen Troop"]
    assert tagged(pasted.TRAYS, "regiment") == ["Knights"]
    assert list(units(pasted.UNPRICED_TRAYS)) == ["Spearmen Horde", "Knights Regiment", "Wizard"]
    assert tagged(pasted.UNPRICED_TRAYS, "regiment") == ["Knights Regiment"]


def test_a_horde_of_counted_models_is_no_tray():
    [unit, _] = read("30 Zombie Horde (90 pts)\nWitch (60 pts)")[0].units
    assert unit == {"name": "Zombie Horde", "points": 90, "models": 30}


def test_brackets_within_brackets_give_tags_or_stay_whole_in_the_name():
    assert {"hero", "cavalry"} <= set(units(pasted.TRAYS)["General"]["tags"])
    text = "General (Hero (Cavalry)) 1 [120]\nGuards (Palace (Night)) [100]\nTotal: 220"
    assert list(units(text)) == ["General", "Guards (Palace (Night))"]


def test_a_regiment_is_led_by_a_hero_only_in_the_game_where_that_is_the_rule():
    assert tagged(pasted.REGIMENTS, "hero") == ["Captain", "Rain Caller"]
    groups = [unit["group"] for unit in units(pasted.REGIMENTS).values()]
    assert groups == ["General's Regiment"] * 2 + ["Regiment 1"] * 2 + ["The Ferrymen"] * 2
    assert tagged("Regiment 1\nFirst Battalion (50)\nSecond Battalion (40)", "hero") == []


def test_a_list_may_be_one_regiment_with_one_price():
    text = "Hirelings 200/500 pts\n\nRegiments of Renown\nThe Ferrymen (200)\nOld Ferryman\n"
    assert figures(read(text)[0]) == [("Old Ferryman", 200, None)]


def test_what_is_paid_for_but_is_not_troops_is_noted():
    notes = "\n".join(read(pasted.REGIMENTS)[0].notes)
    assert 'not being troops: line 5 "Spell Lore - Lore of Rain (20 Points)"' in notes
    assert '"Toll House"' in notes


STRAYS = ["Zouaves", "ZOUAVES", "Warhammer Zouaves", "Detachment of Zouaves", "Secondary - Zouaves"]


@each_list
@pytest.mark.parametrize("name", STRAYS)
def test_a_priced_line_anywhere_in_a_list_is_a_unit_or_is_reported(style, name):
    lines = LISTS[style][0].splitlines()
    for at in range(1, len(lines) + 1):
        army, doubts = read("\n".join([*lines[:at], f"{name} (35 pts)", *lines[at:], ""]))
        counted = army.points == sum(unit[1] or 0 for unit in LISTS[style][1]) + 35
        said = "\n".join([*army.notes, *doubts, *(unit["name"] for unit in army.units)])
        assert counted or "zouaves" in said.lower() or f"line {at + 1}:" in said, at


@pytest.mark.parametrize("stray", ["Zouaves", "ZOUAVES", "what do you all think?"])
def test_an_unpriced_line_among_priced_ones_is_reported(stray):
    army, doubts = read(f"Captain (100 pts)\nPikemen (240 pts)\n{stray}\nScouts (80 pts)")
    assert army.points == 420
    assert f'line 3 "{stray}"' in "\n".join([*army.notes, *doubts])


def test_a_unit_may_have_the_name_of_a_fact_or_a_heading():
    text = "Legionaries - 120 pts\nAuxiliaries - 80 pts\nBows - 40 pts\nCavalry - 90 pts"
    assert list(units(text)) == ["Legionaries", "Auxiliaries", "Bows", "Cavalry"]


def test_a_first_line_that_costs_as_much_as_the_rest_is_noted_as_the_title():
    army, _ = read("Dragon (300 pts)\nTrolls (160 pts)\nGoblins (140 pts)")
    assert army.notes == ['taken for the list\'s name and total: line 1 "Dragon (300 pts)"']
    army, _ = read("Dragon (300 pts)\nTrolls (160 pts)\nGoblins (140 pts)\nTotal: 600")
    assert (army.points, army.notes) == (600, [])


@pytest.mark.parametrize(
    "text",
    [
        "Patrol [470 pts]\n\nPikemen - 240\nScouts - 80",
        "Patrol (500)\n\nPikemen (240)\nScouts (80)",
    ],
)
def test_the_title_of_a_list_that_lacks_a_unit_is_no_unit(text):
    army, [doubt] = read(text)
    assert army.name == "Patrol"
    assert doubt.endswith("but the units add up to 320")


def test_a_first_unit_whose_price_is_not_found_gets_a_warning():
    _, [doubt] = read("20 Pikemen - 240 if I paint them\n5 Scouts - 80\nCannon - 60")
    assert 'line 1 "20 Pikemen - 240 if I paint them"' in doubt


def test_a_name_suggests_a_kind_only_where_the_list_gives_none():
    text = "Captain (80)\n5 Wolf Riders (90)\n10 Dragoons (90)\n- Infantry\n3 Grave King (60)"
    assert (tagged(text, "character"), tagged(text, "cavalry")) == (["Captain"], ["Wolf Riders"])


def test_bare_names_above_an_unpriced_list_may_be_units_so_they_get_a_warning():
    _, [doubt] = read("My army\nCaptain\n20 Pikemen\n5 Scouts")
    assert 'line 2 "Captain"' in doubt


def test_a_total_that_disagrees_gets_a_warning():
    _, [doubt] = read(pasted.TOURNAMENT.replace("505", "555"))
    assert doubt.endswith("line 3: the total is 555, but the units add up to 505")


def test_the_total_shows_whether_an_upgrade_is_in_the_price_above():
    text = "Captain (100 pts)\n  + Old Medal (15 pts)\nPikemen (240 pts)\nTotal: {} pts"
    assert units(text.format(340))["Captain"]["points"] == 100
    assert units(text.format(355))["Captain"]["points"] == 115


def test_the_total_shows_whether_2x_counts_units_or_models():
    text = "Captain (100 pts)\n2x Cannon (60 pts)\nTotal: {} pts"
    assert figures(read(text.format(160))[0])[1:] == [("Cannon", 60, 2)]
    assert list(units(text.format(220))) == ["Captain", "Cannon 1", "Cannon 2"]


def test_a_second_list_is_not_merged_with_the_first():
    army, [doubt] = read(pasted.PRICE_LAST + "\n" + pasted.PRICE_LAST)
    assert army.points == 470
    assert "line 7: another list follows" in doubt


@pytest.mark.parametrize(
    "table",
    [
        "Unit,Type,Notes for 1815\n1st Regiment,troop,\n2nd Regiment,troop,\n",
        "Unit\n1st Regiment\n2nd Regiment\n",
        "Name,Pts\n1st Regiment,100 pts\n2nd Regiment,90 pts\n",
    ],
)
def test_a_table_is_still_read_as_a_table(table):
    assert list(units(table)) == ["1st Regiment", "2nd Regiment"]


def test_a_line_with_the_word_regiment_is_not_a_tables_header():
    text = "6 Trolls, Horde, Clubs\n- Mage, Hero, Fireball (8)\n3 Ogres, Regiment, Clubs\n"
    assert list(units(text + "Bats, Troop, Fly")) == ["Trolls", "Mage", "Ogres", "Bats"]


@pytest.mark.parametrize(
    "text", ["Dear Ann,\nThanks, and yes, Friday suits.\nBen\n", "Notes\nSee you at 10\nBring dice"]
)
def test_prose_is_refused_with_an_example_of_a_list(text):
    with pytest.raises(eb.InputError, match=r"no army list was found.*10 Pikemen \(120 pts\)"):
        eb.load_army(text)


@pytest.mark.parametrize("at", [1, 3])
@pytest.mark.parametrize("said", ["- Base: 60mm", "- Base 60mm", "• Base size: 60mm"])
def test_a_base_under_a_unit_is_no_model(at, said):
    lines = ["Tin Men (125 Points)", "  • 3x Tin Man", "     ◦ 3x Claw"]
    army, _ = read("\n".join([*lines[:at], said, *lines[at:]]))
    [unit] = army.units
    assert (unit["base"], unit["models"]) == ({"diameter": "60mm"}, 3)


def test_options_may_all_be_in_one_pair_of_brackets():
    army, doubts = read(
        "Chief [245 pts]\n(Axe, General, Wyvern)\n\n5 Wolf Rider Mob [55 pts]\n(Bows, Ambushers)\n"
        "\n6 Paladins [150 pts]\n(Lances, Barded warhorse)\n"
    )
    chief, wolves, paladins = army.units
    assert (chief["commander"], doubts) == (True, [])
    assert {"ambusher", "cavalry"} <= set(wolves["tags"])
    assert "cavalry" in paladins["tags"]


def test_a_list_that_has_lost_its_bullets_gets_a_count_and_a_warning():
    army, [doubt] = read(
        "Pikemen (170 Points)\n19x Pikeman\n19x Long spear\n1x Sergeant\n1x Halberd\n\n"
        "Wagon (65 Points)\n1x Swivel gun\n1x Ram\n"
    )
    assert army.units[0]["models"] == 20
    assert 'under line 1 "Pikemen (170 Points)", so they may be miscounted' in doubt


def test_a_plain_list_is_not_taken_for_a_road_table(command, tmp_path):
    lines = ["Chief - 65", "Pikes x20 - 170", "Bows (10) - 85", "Guard x5 - 105", "3 Guns - 125"]
    (tmp_path / "list.txt").write_text("\n".join(lines))
    assert "a good army list: 5 units, 550 points" in command("check", "list.txt").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "run --html",
        "run --svg",
        "simulate --runs 1 --csv",
        "convert",
        "tune --mean-moves 3 --output",
    ],
)
def test_no_output_goes_over_the_list_that_was_given(command, tmp_path, arguments):
    text = "Captain (100 pts)\nPikemen (240 pts)\n"
    (tmp_path / "list.txt").write_text(text)
    name, *flags = arguments.split()
    refused = command(name, "pillage", "--army", "Blue=list.txt", *flags, "./list.txt", status=1)
    assert "would write over" in refused.stderr
    assert (tmp_path / "list.txt").read_text() == text


def test_a_pasted_list_may_give_a_printed_map_and_an_output_may_have_a_bundled_name(command):
    text = "Captain (100 pts)\nPikemen (240 pts)\n"
    assert "<svg" in command("run", "pillage", "--army", "Blue=-", "--svg", "-", input=text).stdout
    command("simulate", "crossroads", "--runs", 1, "--csv", "crossroads")
