"""What six missions assume of a unit that comes with nothing but a list's words."""

import pytest

import embattle as eb

CASES = {
    "hammer-and-anvil": [
        (["character", "single model"], {"base": "40mm", "joins": "infantry and not character"}),
        (["character", "monster"], {"class": "vehicle", "joins": None}),
        (["single model"], {"class": "vehicle"}),
        (["dedicated transport"], {"carries": {"models": 12, "units": "infantry"}}),
        (["deep strike"], {"coherency": {"gap": 2, "two_from": 7}}),
    ],
    "realm-gate": [
        (["hero"], {"models": 1}),
        (["artillery"], {"models": 1, "class": "artillery"}),
        (["reinforced"], {"models": 10, "coherency": {"gap": 0.5, "two_from": 7}}),
    ],
    "meeting-engagement": [
        (["characters"], {"tags": ["character"]}),
        (["mortar"], {"tags": ["war machine"]}),
        (["heavy cavalry"], {"base": "30 x 60 mm", "files": 5}),
    ],
    "pillage": [
        (["infantry", "horde"], {"base": "200 x 80 mm"}),
        (["cavalry", "troop"], {"base": "125 x 50 mm"}),
        (["large infantry", "infantry", "regiment"], {"base": "120 x 40 mm"}),
    ],
    "grim-skirmish": [
        (["hero", "single model"], {"joins": "infantry and not hero"}),
        (["ambush"], {"tags": ["ambusher"], "coherency": {"gap": 1}}),
    ],
    "outflank": [
        (["inexperienced"], {"tags": ["green"], "models": 8}),
        (["sniper"], {"tags": ["forward"], "models": 2}),
        (["tank"], {"class": "vehicle", "models": None}),
    ],
}
SQUADS = {"deep strike", "heavy cavalry", "ambush"}  # whose lists count their models


@pytest.mark.parametrize("mission", CASES)
def test_a_lists_words_give_bases_and_the_missions_tags(mission):
    units = [
        {"name": f"U{number}", "points": 100, "tags": tags}
        | ({"models": 5} if SQUADS & set(tags) else {})
        for number, (tags, _) in enumerate(CASES[mission])
    ]
    scenario = eb.load(mission).replace({"sides.Blue.units": units})
    for unit, (tags, expected) in zip(units, CASES[mission], strict=True):
        given = {
            one["key"]: one["value"] for one in scenario.assumed if unit["name"] in one["units"]
        }
        assert {key: given.get(key) for key in expected} == expected, tags
    game = eb.Game(scenario, seed=1)
    game.autoplay(turns=1)
    assert game.view(eb.UMPIRE)["turn"] == 1


@pytest.mark.parametrize("mission", CASES)
def test_nothing_is_assumed_of_the_missions_own_armies(mission):
    assert eb.load(mission).assumed == []
