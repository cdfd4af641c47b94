"""Units of many models, leaders, transports and players."""

import pytest

import embattle as eb
from procedures import tree, unit, units
from squads import ROUND, game_with, row, squad
from tabletop import prompt

ORDERS = {"do": "orders"}


def reason(game, name="Squad", **keys):
    refused = game.check("Red", {"do": "place", "unit": name, **keys})
    return refused and refused.reason


def test_a_block_is_about_square_and_centred():
    game = game_with(squad(models=4))
    (event, *_) = game.place("Red", "Squad", at=[10, 10])
    assert event["models"] == [[9.5, 10.5], [10.5, 10.5], [9.5, 9.5], [10.5, 9.5]]
    assert units(game, "Blue")["Squad"]["models"] == event["models"]


@pytest.mark.parametrize(
    ("coherency", "xs", "expected"),
    [
        ({}, (10, 13, 16), None),
        ({}, (10, 13, 16.001), "incoherent"),
        ({}, (10, 16, 13), None),
        ({"gap": 1}, (10, 12, 14.001), "incoherent"),
        ({"two_from": 3}, (10, 11.5, 13), None),
        ({"two_from": 3}, (10, 11.5, 13.001), "incoherent"),
        ({"two_from": 4}, (10, 13, 16), None),
        ({"leader": 4}, (10, 5, 15), None),
        ({"leader": 4}, (10, 13, 15.001), "incoherent"),
        ({}, (10, 10.999, 13), "overlap"),
        ({}, (10, 12), "wrong_models"),
        ({}, (0.499, 2, 4), "off_table"),
    ],
)
def test_models_keep_their_coherency_to_the_step(coherency, xs, expected):
    assert reason(game_with(squad(coherency=coherency)), models=row(*xs)) == expected


def test_two_pairs_are_not_one_chain():
    assert reason(game_with(squad(models=4)), models=row(10, 11, 20, 21)) == "incoherent"


def test_ranks_stand_in_their_files():
    game = game_with(unit("Squad", models=4, files=4))
    assert reason(game, models=row(10, 11, 12, 13)) is None
    assert reason(game, models=row(10, 11, 12, 13.5)) == "incoherent"


def test_one_bad_model_places_nothing():
    game = game_with(squad())
    before = game.save()
    with pytest.raises(eb.RuleError, match="overlaps B"):
        game.place("Red", "Squad", models=[[54, 38], [56, 38], [58, 38]])
    assert game.save() == before


def test_a_battle_move_may_break_coherency_and_the_view_says_so():
    game = game_with(squad())
    game.place("Red", "Squad", models=row(10, 12, 14))
    assert units(game)["Squad"]["at"] == [12, 10]
    game.move("Red", "Squad", to=[12, 15])
    assert units(game)["Squad"]["models"] == [[10, 15], [12, 15], [14, 15]]
    assert units(game)["Squad"]["coherent"]
    game.remove("Red", "Squad", models=[1])
    assert units(game)["Squad"]["models"] == [[10, 15], [14, 15]]
    assert not units(game)["Squad"]["coherent"]
    game.move("Red", "Squad", models=row(5, 30))
    assert eb.Game.restore(game.save()).view(eb.UMPIRE) == game.view(eb.UMPIRE)
    with pytest.raises(eb.RuleError, match="no model 2"):
        game.remove("Red", "Squad", models=[2])
    game.remove("Red", "Squad", models=[1, 0])
    assert units(game)["Squad"]["status"] == "removed"


@pytest.mark.parametrize("bot", ["random", "planner"])
def test_bots_fit_a_squad_where_its_block_will_not_go(bot):
    lane = [
        {"name": "lane", "polygon": [[5, 5], [6.1, 5], [6.1, 11], [12, 11], [12, 12.1], [5, 12.1]]}
    ]
    source = tree(
        {"do": "place", "where": {"inside": "lane"}},
        red=[squad(models=9)],
        blue=[unit("B", at=[58, 38])],
        areas=lane,
    )
    game = eb.Game(eb.load(source), seed=1)
    game.autoplay(bot=bot)
    models = units(game)["Squad"]["models"]
    assert len(models) == 9
    assert all(5.5 <= x <= 5.6 or 11.5 <= y <= 11.6 for x, y in models)


def test_a_leader_is_placed_with_its_host_as_one_unit():
    leader = unit("Chief", "foot", base=ROUND, joins="foot", commander=True)
    game = game_with(unit("Squad", "foot", "scout", base=ROUND, models=2), leader, steps=[ORDERS])
    assert prompt(game)["join"] == {"Chief": ["Squad"]}
    game.orders("Red", join={"Chief": "Squad"})
    assert prompt(game)["units"] == ["Squad"]
    assert reason(game, "Chief", at=[5, 5]) == "with_host"
    assert reason(game, models=row(10, 11)) == "wrong_models"
    game.place("Red", "Squad", models=row(10, 11, 12))
    pair = units(game, "Blue")["Squad"]
    assert (pair["leader"], pair["commander"], pair["tags"]) == ("Chief", True, ["foot"])
    game.remove("Red", "Squad", models=[2])
    assert units(game)["Chief"]["status"] == "removed"
    assert not units(game)["Squad"]["commander"]


def lorry(room=3):
    return unit("Lorry", base=[2, 4], carries={"models": room, "units": "foot"})


@pytest.mark.parametrize(
    ("orders", "words"),
    [
        ({"join": {"Squad": "Lorry"}}, "not a leader"),
        ({"embark": {"Lorry": "Squad"}}, "not a transport"),
        ({"embark": {"Squad": "Lorry", "More": "Lorry"}}, "room for 3 models"),
        ({"embark": {"Gun": "Lorry"}}, 'carries only units tagged "foot"'),
        ({"embark": {"Sqad": "Lorry"}}, "Squad"),
    ],
)
def test_orders_that_cannot_be_are_refused_with_the_cause(orders, words):
    game = game_with(squad(), squad("More", 2), unit("Gun"), lorry(), steps=[ORDERS])
    with pytest.raises(eb.RuleError, match=words):
        game.orders("Red", **orders)


def loaded():
    game = game_with(squad(), lorry(), steps=[ORDERS])
    game.orders("Red", embark={"Squad": "Lorry"})
    assert reason(game, at=[10, 10]) == "in_transport"
    game.place("Red", "Lorry", at=[10, 10])
    return game


def test_cargo_is_secret_until_it_leaves_beside_its_transport():
    game = loaded()
    assert units(game, "Red")["Lorry"]["cargo"] == ["Squad"]
    assert units(game, "Blue")["Lorry"]["cargo"] == []
    assert "Squad" not in units(game, "Blue")
    assert reason(game, at=[40, 10]) == "out_of_cohesion"
    game.place("Red", "Squad", at=[13, 10])
    assert units(game, "Blue")["Squad"]["status"] == "placed"
    assert units(game, "Red")["Lorry"]["cargo"] == []


def test_cargo_is_removed_with_its_transport_and_stays_secret():
    game = loaded()
    game.remove("Red", "Lorry")
    assert units(game, "Red")["Squad"]["status"] == "removed"
    assert "Squad" not in units(game, "Blue")


def test_the_planner_joins_and_embarks():
    game = game_with(squad(models=2), unit("Chief", "foot", joins="foot"), lorry(), steps=[ORDERS])
    orders = game.suggest("Red", bot="planner")
    assert (orders["join"], orders["embark"]) == ({"Chief": "Squad"}, {"Squad": "Lorry"})


PLAYERS = [
    {"name": "Left", "units": "west", "where": {"within": {"left edge": 20}}},
    {"name": "Right", "units": "unit"},
]


def test_a_player_places_only_his_own_units_and_only_in_his_sector():
    game = game_with(unit("A", "west"), unit("C"), reds={"players": PLAYERS})
    assert prompt(game)["players"] == {"A": "Left", "C": "Right"}
    assert reason(game, "A", at=[20.5, 5], player="Left") is None
    assert reason(game, "A", at=[20.501, 5]) == "too_far"
    assert reason(game, "C", at=[40, 5], player="Right") is None
    assert reason(game, "C", at=[40, 5], player="Left") == "wrong_player"
    with pytest.raises(eb.InputError, match="Right"):
        game.place("Red", "C", at=[40, 5], player="Rigth")


def test_under_cards_each_players_commander_comes_before_his_other_units():
    red = [
        unit("A0", "west", commander=True, cost=0),
        unit("A1", "west", cost=1),
        unit("C0", commander=True, cost=0),
        unit("C1", cost=1),
    ]
    blue = [unit("B0", commander=True, cost=0)]
    players = [{"name": "Left", "units": "west"}, {"name": "Right"}]
    source = tree(
        {"do": "card_rounds"}, red=red, blue=blue, reds={"players": players, "fortunate": True}
    )
    for seed in range(8):
        game = eb.Game(eb.load(source), seed=seed)
        game.autoplay(bot="random")
        order = [event["unit"] for event in game.events("Red") if event["event"] == "place"]
        assert order.index("A0") < order.index("A1")
        assert order.index("C0") < order.index("C1")


@pytest.mark.parametrize(
    ("red", "keys", "words"),
    [
        ([squad(models=101)], {}, "100"),
        ([squad(models=[{"count": 60}, {"count": 41}])], {}, "100 models at most"),
        ([squad(models=100, count=21)], {}, "2,000"),
        (
            [unit("A")],
            {"reds": {"players": [{"name": "P", "units": "commander"}]}},
            "falls to no player",
        ),
    ],
)
def test_limits_are_refused_at_load(red, keys, words):
    with pytest.raises(eb.InputError, match=words):
        game_with(*red, **keys)


def test_open_lists_never_change_and_units_hold_only_what_was_seen():
    game = game_with(squad(points=75), lists="open")
    lists = game.view("Blue")["lists"]
    assert [(u["name"], u["models"], u["points"]) for u in lists["Red"]] == [("Squad", 3, 75)]
    assert "Squad" not in units(game, "Blue")
    game.place("Red", "Squad", at=[10, 10])
    game.remove("Red", "Squad", models=[0])
    assert game.view("Blue")["lists"] == lists
    assert "lists" not in game_with(squad()).view("Blue")


@pytest.mark.parametrize("bot", ["planner", "random"])
def test_a_point_that_disagrees_with_the_models_is_refused_and_no_bot_gives_one(bot):
    game, loose = eb.Game(eb.load("hold-the-hills"), seed=1), 0
    while prompts := game.prompts(eb.UMPIRE):
        side = prompts[0]["side"]
        action = game.suggest(side, bot=bot)
        if "models" in action:
            loose += 1
            x, y = action["at"]
            refusal = game.check(side, action | {"at": [x + 0.2, y]})
            assert (refusal.reason, "Move both" in refusal.message) == ("wrong_models", True)
        game.apply(side, action)
    assert loose or bot == "random"
