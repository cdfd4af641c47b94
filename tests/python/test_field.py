"""A field's answers, beside Shapely's and a game's."""

import contextlib
import io
import math
import pickle
import random
import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely
from shapely import affinity
from shapely.geometry import shape

import embattle as eb
from shapes import HEIGHTS, Ground, random_terrain, shape_of

TABLE = {"width": 72, "depth": 48}
BOARD = shapely.box(0, 0, 72, 48)
SIZES = [[4, 1], [2, 2], {"diameter": 1.26}, {"diameter": 3}, {"oval": [4, 2.5]}]
SLACK = 0.02  # Shapely's circles are polygons
POND = {"kind": "water", "name": "Pond", "circle": [24, 24, 4]}

seeds = pytest.mark.parametrize("seed", range(4))


def footprint(base, at, facing):
    if isinstance(base, list):
        drawn = shapely.box(-base[0] / 2, -base[1] / 2, base[0] / 2, base[1] / 2)
    else:
        wide, deep = base.get("oval") or [base["diameter"]] * 2
        drawn = affinity.scale(shapely.Point(0, 0).buffer(0.5, quad_segs=32), wide, deep)
    return affinity.translate(affinity.rotate(drawn, -facing, origin=(0, 0)), *at)


def somewhere(luck):
    return round(luck.uniform(0, 72), 3), round(luck.uniform(0, 48), 3)


class Twin:
    """A field that has been added to, moved about and taken from, and the same in Shapely."""

    def __init__(self, seed):
        luck = self.luck = random.Random(seed)
        terrain = random_terrain(luck, list(HEIGHTS), 12)
        self.field = eb.Field({"table": TABLE, "terrain": terrain[:6]})
        self.terrain = dict(enumerate(terrain[:6], 1))
        self.bases = {}
        for feature in terrain[6:]:
            self.terrain[self.field.add_feature(feature)] = feature
            for _ in range(6):
                self.add_base()
        self.shapes = {number: shape_of(one) for number, one in self.terrain.items()}
        for number in luck.sample(list(self.terrain), 4):
            to, facing = somewhere(luck), luck.randrange(360)
            whole = shape_of(self.terrain[number] | {"minus": []}).envelope.centroid
            turned = affinity.rotate(self.shapes[number], -facing, origin=whole)
            self.shapes[number] = affinity.translate(turned, to[0] - whole.x, to[1] - whole.y)
            self.field.move(number, somewhere(luck), facing=17)
            self.field.move(number, to, facing=facing)
        for number in luck.sample(list(self.terrain), 2) + luck.sample(list(self.bases), 8):
            self.field.remove(number)
            for things in (self.terrain, self.shapes, self.bases):
                things.pop(number, None)
        for number in luck.sample(list(self.bases), 10):
            self.bases[number] |= {"at": somewhere(luck)}
            self.field.move(number, self.bases[number]["at"])
        for _ in range(4):
            self.add_base()
        for number, one in self.bases.items():
            self.shapes[number] = footprint(one["base"], one["at"], one["facing"])
        self.ground = Ground([])
        self.ground.features = [
            (one["kind"], one["height"], self.shapes[n]) for n, one in self.terrain.items()
        ]

    def add_base(self):
        luck = self.luck
        base = {"base": luck.choice(SIZES), "at": somewhere(luck), "facing": luck.randrange(360)}
        base["side"] = luck.choice(["south", "north"])
        self.bases[self.field.add_base(**base)] = base

    def of_kind(self, *kinds):
        return shapely.union_all(
            [self.shapes[n] for n, f in self.terrain.items() if f["kind"] in kinds]
        )

    def obstacles(self, but=None):
        others = [self.shapes[number] for number in self.bases if number != but]
        return shapely.union_all([self.of_kind("water", "impassable"), *others])

    def enemies(self):
        return shapely.union_all(
            [self.shapes[n] for n, b in self.bases.items() if b["side"] == "north"]
        )


@seeds
def test_a_base_fits_where_shapely_finds_room(seed):
    twin = Twin(seed)
    luck, answers = twin.luck, []
    for mover in [None, *luck.sample(list(twin.bases), 3)]:
        obstacles = twin.obstacles(but=mover)
        for _ in range(80):
            size = luck.choice(SIZES) if mover is None else twin.bases[mover]["base"]
            at, facing = somewhere(luck), luck.randrange(360)
            large, small = (footprint(size, at, facing).buffer(by) for by in (SLACK, -SLACK))
            fits = twin.field.fits(size if mover is None else mover, at, facing=facing)
            tested = small if fits else large
            assert fits == (BOARD.contains(tested) and not obstacles.intersects(tested))
            answers.append(fits)
    assert 60 < sum(answers) < 260


@seeds
def test_the_nearest_place_is_as_near_as_shapelys(seed):
    twin = Twin(seed)
    radius, moved = 1.5, 0
    inside = shapely.box(radius, radius, 72 - radius, 48 - radius)
    free = inside - twin.obstacles().buffer(radius, quad_segs=32)
    wary = (free - twin.enemies().buffer(radius + 4, quad_segs=32)) & shapely.box(0, 0, 72, 22.5)
    for where, room in [(None, free), ({"inside": "own half", "beyond": {"enemy unit": 4}}, wary)]:
        for _ in range(25):
            at = somewhere(twin.luck)
            found = twin.field.nearest({"diameter": 3}, at, where=where)
            assert twin.field.fits({"diameter": 3}, found, where=where)
            assert room.distance(shapely.Point(found)) < SLACK
            assert math.dist(at, found) < room.buffer(-SLACK).distance(shapely.Point(at)) + SLACK
            moved += found != at
    assert moved > 20


def test_there_is_no_nearest_place_where_nothing_fits():
    field = eb.Field({"table": TABLE, "terrain": [POND]})
    assert field.nearest([80, 1], (5, 5)) is None
    assert field.nearest("32mm", (5, 5), where={"inside": "Pond"}) is None
    assert field.nearest("32mm", (5, 5), where={"inside": "woods"}) is None
    assert field.nearest([2, 2], (-1e9, 5)) == (1, 5)


@seeds
def test_distances_are_shapelys(seed):
    twin = Twin(seed)
    point = somewhere(twin.luck)
    objective = twin.field.add_objective(point)
    for base in twin.luck.sample(list(twin.bases), 4):
        for other, drawn in twin.shapes.items():
            gap = twin.field.distance(base, other)
            assert gap == pytest.approx(twin.shapes[base].distance(drawn), abs=0.01)
            assert gap == twin.field.distance(other, base)
    for other, drawn in twin.shapes.items():
        gap = pytest.approx(drawn.distance(shapely.Point(point)), abs=0.01)
        assert twin.field.distance(point, other) == gap
        assert twin.field.distance(other, objective) == gap
    assert twin.field.distance((1, 1), (4, 5)) == 5


def test_within_holds_at_just_the_distance():
    field = eb.Field({"table": TABLE})
    one = field.add_base([2, 2], (10, 10), name="One")
    other = field.add_base([2, 2], (15, 16))
    assert field.distance(one, other) == 5
    assert field.fits(other, (15, 16), where={"within": {"One": 5}})
    assert not field.fits(other, (15, 16), where={"within": {"One": 4.999}})


@seeds
def test_terrain_levels_and_sight_are_shapelys(seed):
    twin = Twin(seed)
    field, points = twin.field, [somewhere(twin.luck) for _ in range(60)]
    assert [field.level_at(at) for at in points] == list(twin.ground.levels(np.array(points)))
    for at in points:
        assert field.terrain_at(at) == [
            eb.Feature(number, None, one["kind"], one["height"])
            for number, one in twin.terrain.items()
            if shapely.intersects_xy(twin.shapes[number], *at)
        ]
    expected = twin.ground.sight(points[:20], points[20:])
    seen = np.array([[field.sees(a, b) for b in points[20:]] for a in points[:20]])
    assert 0.1 < expected.mean() < 0.95
    assert (seen != expected).sum() <= 1  # a line may pass between a circle and its polygon
    centres = [one["at"] for one in twin.bases.values()]
    for eye, row in zip(points[:5], twin.ground.sight(points[:5], centres), strict=True):
        assert field.bases_in_sight(eye) == list(np.array(list(twin.bases))[row])


@seeds
def test_the_ground_in_sight_holds_just_the_points_that_shapely_sees(seed):
    twin = Twin(seed)
    points = np.array([somewhere(twin.luck) for _ in range(500)])
    hidden = 0
    for eye in [(0, 0), *(somewhere(twin.luck) for _ in range(3))]:
        ground = shape(twin.field.ground_in_sight(eye))
        assert ground.is_valid
        clear = shapely.distance(ground.boundary, shapely.points(points)) > 0.1
        expected = twin.ground.sight([eye], points)[0]
        assert list(shapely.intersects_xy(ground, points)[clear]) == list(expected[clear])
        hidden += (~expected).sum()
    assert hidden > 100


@pytest.mark.parametrize("eye", [(15, 24), (10, 24), (10, 20)])
def test_nothing_is_hidden_from_inside_the_only_wood_or_from_its_edge(eye):
    field = eb.Field({"table": TABLE, "terrain": [{"kind": "woods", "rect": [10, 20, 20, 28]}]})
    assert shape(field.ground_in_sight(eye)).equals(BOARD)


@seeds
@pytest.mark.parametrize("side", ["south", "north"])
def test_the_objective_sites_are_shapelys(seed, side):
    twin = Twin(seed)
    card = somewhere(twin.luck)
    twin.field.add_objective(card)
    half = shapely.box(0, 0, 72, 24) if side == "south" else shapely.box(0, 24, 72, 48)
    barred = (twin.of_kind("woods") - twin.of_kind("village")) | twin.of_kind("water", "impassable")
    allowed = half - barred - shapely.Point(card).buffer(3.5, quad_segs=32)
    sites = twin.field.sites(side)
    for site, ground in [
        ("village", twin.of_kind("village")),
        ("hill", twin.of_kind("hill")),
        ("line", shapely.box(0, 20.5, 72, 27.5)),
    ]:
        found = shape(sites.pop(site)) if site in sites else shapely.Polygon()
        assert (found ^ (ground & allowed)).buffer(-SLACK).is_empty
    assert sites == {}


def test_commanders_and_artillery_give_sites_and_the_open_comes_last():
    field = eb.Field({"table": TABLE, "terrain": [{"kind": "woods", "rect": [0, 20, 72, 28]}]})
    assert shape(field.sites("south")["open"]).area == pytest.approx(72 * 20, abs=0.1)
    field.add_base("40mm", (30, 10), commander=True)
    field.add_base("40mm", (50, 12), unit_class="artillery")
    field.add_base("40mm", (50, 22), unit_class="artillery")  # in the woods
    field.add_base("40mm", (60, 12), unit_class="artillery", side="north")  # on the wrong half
    field.add_base("40mm", (10, 40), commander=True, side="north")

    def points(side):
        return {site: found["coordinates"] for site, found in field.sites(side).items()}

    assert points("south") == {"depot": [[30, 5]], "battery": [[50, 12]], "guard": [[30, 10]]}
    assert points("north") == {"depot": [[10, 44]], "guard": [[10, 40]]}
    card = field.add_objective((30, 3))
    assert list(points("south")) == ["battery", "guard"]
    field.move(card, (30, 7.5))
    assert list(points("south")) == ["battery"]
    field.remove(card)
    assert len(points("south")) == 3


@pytest.mark.parametrize(
    "where",
    [
        {"inside": "own zone"},
        {"beyond": {"enemy unit": 9, "hill": 1}, "outside": "camp"},
        {"unseen_by": "enemy unit"},
        {"any": [{"screened": True}, {"tagged": "scout", "within": {"centre": 12}}]},
    ],
)
def test_a_field_refuses_as_a_game_does(where):
    luck = random.Random(5)
    watch = {"name": "Watch", "base": [4, 2], "at": [36, 44], "facing": 180}
    scenario = eb.load(
        {
            "format": 2,
            "table": TABLE,
            "terrain": [POND, {"kind": "hill", "rect": [40, 20, 60, 30]}],
            "areas": [{"name": "camp", "circle": [10, 10, 6]}],
            "steps": [{"do": "place", "name": "where", "where": where}],
            "sides": [
                {"name": "Red", "units": [{"name": "Foot", "base": [3, 1], "tags": ["scout"]}]},
                {"name": "Blue", "units": [watch]},
            ],
        }
    )
    game, field = eb.Game(scenario, seed=1), eb.Field(scenario)
    field.add_base(**watch, side="Blue")
    foot = field.add_base([3, 1], (1.5, 0.5), name="Foot", tags="scout")
    reasons = set()
    for _ in range(300):
        at, facing = somewhere(luck), luck.randrange(360)
        place = {"do": "place", "side": "Red", "unit": "Foot", "at": at, "facing": facing}
        refusal = field.check(foot, at, facing=facing, where=where)
        assert refusal == game.check("Red", place)
        reasons.add(refusal and refusal.reason)
    assert {None, "off_table"} < reasons


@pytest.mark.parametrize("name", sorted({*eb.examples(), *eb.missions()}))
def test_a_scenarios_field_has_the_terrain_and_zones_of_its_game(name):
    game = eb.Game(eb.load(name), seed=1)
    game.autoplay(bot="random")
    view, played = game.view(eb.UMPIRE), game.scene(eb.UMPIRE)
    edge = view["edges"][game.scenario.sides[0]]
    field = eb.Field(game.scenario, edge=edge, roles=view.get("roles"), options=view.get("options"))
    scene = field.scene()
    assert field.sides == game.scenario.sides
    assert scene["terrain"] == [one for one in played["terrain"] if one["id"][:8] == "terrain/"]
    assert (scene["zones"], scene["areas"], scene["units"]) == (
        played["zones"],
        played["areas"],
        [],
    )


def test_the_terrain_of_format_1_answers_to_its_kind():
    field = eb.Field(eb.load("crossroads"))
    at = field.nearest("25mm", (0, 0), where={"inside": "woods"})
    assert "woods" in [one.kind for one in field.terrain_at(at)]


def test_a_table_that_waits_on_an_option_needs_it():
    scenario = eb.load(
        {
            "format": 2,
            "table": TABLE,
            "options": {"season": {"values": ["wet", "dry"]}},
            "terrain": [POND | {"when": {"season": "wet"}}, {"kind": "hill", "circle": [9, 9, 3]}],
            "steps": [{"do": "choose", "who": "A", "option": "season"}, {"do": "place"}],
            "sides": [
                {"name": "A", "edge": "north", "units": [{"name": "Foot", "base": [1, 1]}]},
                {"name": "B", "units": [{"name": "Foot", "base": [1, 1]}]},
            ],
        }
    )
    with pytest.raises(eb.InputError, match='depends on the option "season"'):
        eb.Field(scenario)
    wet, dry = (eb.Field(scenario, options={"season": season}) for season in ("wet", "dry"))
    assert [one.fits("32mm", (24, 24)) for one in (wet, dry)] == [False, True]
    assert [one.id for one in dry.terrain_at((9, 9))] == [2]
    assert dry.fits("32mm", (5, 45), where={"inside": "own zone"})
    for edge, cause in [
        ("south", "gives A the north edge"),
        ("west", "nobody plays from the west"),
    ]:
        with pytest.raises(eb.InputError, match=cause):
            eb.Field(scenario, edge=edge, options={"season": "wet"})


def test_a_question_follows_the_field_and_leaves_no_trace():
    field = eb.Field({"table": TABLE, "tags": {"mine": "It goes off"}})
    clear = {"beyond": {"mine": 3}}
    assert field.fits("32mm", (10, 10), where=clear)
    mine = field.add_base("25mm", (12, 10), tags=["mine"])
    assert not field.fits("32mm", (10, 10), where=clear)
    field.move(mine, (20, 10))
    assert field.fits("32mm", (10, 10), where=clear)
    assert field.fits("32mm", (5, 5), tags=["ghost"], where={"tagged": "ghost"})
    with pytest.raises(eb.InputError, match="off the table"):
        field.add_base("25mm", (99, 10), tags=["ghost"])
    with pytest.raises(eb.InputError, match='unknown target "ghost"'):
        field.fits("32mm", (5, 5), where={"beyond": {"ghost": 1}})
    field.remove(mine)
    assert field.add_base("25mm", (12, 10)) != mine


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda f: eb.Field({}), '"table"'),
        (lambda f: eb.Field("crossroads"), "as embattle.load"),
        (lambda f: eb.Field({"table": TABLE, "terain": []}), 'did you mean "terrain"'),
        (lambda f: eb.Field({"table": TABLE}, edge="north"), "made from a Scenario"),
        (lambda f: f.add_base("32", (5, 5)), 'base: "32" is not a base'),
        (lambda f: f.add_base("32mm", (5, 50)), "at: this point is off the table"),
        (lambda f: f.add_base("32mm", (5, 5), side="Red"), 'unknown side "Red"'),
        (lambda f: f.add_feature({"kind": "wods", "rect": [1, 1, 2, 2]}), 'did you mean "woods"'),
        (lambda f: f.add_feature(POND | {"when": {"a": "b"}}), "when: what is added"),
        (lambda f: f.add_objective((-1, 0)), "off the table"),
        (lambda f: f.move(1, (-10, 0)), "wholly off the table"),
        (lambda f: f.move(2, (1e300, 0)), "off the table"),
        (lambda f: f.move(2, (5, 5), facing=math.nan), "finite"),
        (lambda f: f.remove(7), "nothing on this field has the id 7"),
        (lambda f: f.remove(True), "thing: expected a whole number"),
        (lambda f: f.fits(1, (5, 5)), "that of terrain, and not of a base"),
        (lambda f: f.fits(-1, (5, 5)), "base: expected a whole number"),
        (lambda f: f.fits(2, (5, 5), side="north"), "side: a base that is on the field has"),
        (lambda f: f.fits("32mm", (5, 5, 5)), "at: expected a point"),
        (lambda f: f.fits("32mm", {5, 6}), "at: expected a point"),
        (lambda f: f.fits("32mm", (5, 5), where={"insde": "Pond"}), 'where.insde: .*"inside"'),
        (lambda f: f.nearest("32mm", (5, 5), where={"outside": "Pnd"}), 'did you mean "Pond"'),
        (lambda f: f.check("32mm", (5, 5), where={"outside": "own water"}), "terrain is nobody's"),
        (lambda f: f.distance(1, 1), "both of these are terrain"),
        (lambda f: f.distance(2, (1e6, 0)), "more than 2,000 units"),
        (lambda f: f.sees((0, 0), (math.inf, 0)), "b: expected a point"),
        (lambda f: f.ground_in_sight((80, 0)), "off the table"),
        (lambda f: f.sites("east"), 'unknown side "east"'),
    ],
)
def test_a_slip_is_named_and_changes_nothing(call, message):
    field = eb.Field({"table": TABLE, "terrain": [POND]})
    field.add_base("32mm", (10, 10))
    before = field.scene()
    with pytest.raises(eb.InputError, match=message):
        call(field)
    assert field.scene() == before


def test_the_limits_count_what_is_on_the_field_now():
    field = eb.Field({"table": TABLE})
    bases = [field.add_base([0.2, 0.2], (i % 70, i // 100)) for i in range(4000)]
    with pytest.raises(eb.InputError, match="4,000 bases"):
        field.add_base([1, 1], (5, 5))
    field.remove(bases[0])
    field.add_base([1, 1], (5, 5))
    for _ in range(400):
        field.add_objective((1, 1))
    with pytest.raises(eb.InputError, match="400 objectives"):
        field.add_objective((1, 1))

    hills = [{"kind": "hill", "circle": [i % 70, i // 70, 0.3]} for i in range(999)]
    field = eb.Field({"table": TABLE, "terrain": hills})
    last = field.add_feature(POND)
    with pytest.raises(eb.InputError, match="1,000 features"):
        field.add_feature(POND)
    field.remove(last)
    field.add_feature(POND)


def test_threads_may_share_a_field_that_is_changing():
    field = eb.Field({"table": TABLE, "terrain": [POND]})

    def work(x):
        for _ in range(50):
            wood = field.add_feature({"kind": "woods", "name": f"W{x}", "circle": [x, 5, 1]})
            assert [one.name for one in field.terrain_at((x, 5))] == [f"W{x}"]
            assert field.fits("25mm", (x, 5), where={"inside": f"W{x}"})
            field.remove(wood)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, [10, 20, 30, 40]))
    assert repr(field) == "<Field 72 by 48 in; features: 1, bases: 0>"
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(field)


def test_the_map_keeps_a_name_as_text():
    field = eb.Field({"table": TABLE})
    base = field.add_base("60mm", (30, 20), name="<b>&")
    assert [unit["id"] for unit in field.scene()["units"]] == [f"base/{base}"]
    assert "&lt;b&gt;&amp;" in field.svg()


def test_the_manual_prints_what_its_comments_say(root):
    page = (root / "docs/field.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"^```python\n(.*?)^```", page, re.M | re.S))
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    assert printed.getvalue().splitlines() == re.findall(r"^print.*  # (.*)", code, re.M)


def test_a_refusal_names_its_obstacle_by_the_fields_own_id():
    field = eb.Field({"table": {"width": 48, "depth": 36}})
    field.remove(field.add_feature({"kind": "hill", "circle": [5, 5, 2]}))
    pond = field.add_feature({"kind": "water", "name": "Pond", "rect": [20, 10, 30, 20]})
    bases = [field.add_base([2, 2], at=(x, 30)) for x in (10, 20)]
    wet, crowded = field.check([2, 2], at=(19.5, 15)), field.check([2, 2], at=(21.5, 30))
    assert (wet.obstacle, wet.amount) == (
        eb.Obstacle("terrain", "Pond", None, f"terrain/{pond}"),
        0.5,
    )
    assert (crowded.obstacle.id, crowded.amount) == (f"base/{bases[1]}", 0.5)
    near = field.check([2, 2], at=(10, 26), where={"beyond": {"unit": 3}})
    assert (near.obstacle.id, near.amount) == (f"base/{bases[0]}", pytest.approx(1, abs=0.002))
