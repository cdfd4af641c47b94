"""A table with no game, for a host that keeps its own."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, NoReturn, TypeAlias, cast

from embattle import _arguments, _core
from embattle._documents import Scene
from embattle._errors import InputError, Refusal, RuleError
from embattle._io.json_text import to_json
from embattle._scenario import Scenario
from embattle._scenario.layouts import Layout

Position: TypeAlias = Sequence[float]
Base: TypeAlias = str | Sequence[float | str] | Mapping[str, Any]
Where: TypeAlias = Mapping[str, Any]
Geometry: TypeAlias = dict[str, Any]

_SITES = ("village", "hill", "line", "depot", "battery", "guard", "open")


@dataclass(frozen=True)
class Feature:
    """A piece of terrain on a `Field`."""

    id: int
    name: str | None
    kind: str
    height: float


class Field:
    """A table with terrain, bases and objectives on it, to which the rules' own tests can be put.

    `source` is a dict with a `table`, and perhaps `terrain` and `areas`; a `Layout`; or a
    `Scenario`, whose units are left off. For a scenario, `edge` is the one that its first side
    holds, and `roles` and `options` settle whatever its table depends on.

    Each thing on it has a whole number as its id. The features of `source` are 1, 2 and so on.
    """

    def __init__(
        self,
        source: Mapping[str, Any] | Scenario | Layout,
        *,
        edge: str | None = None,
        roles: Mapping[str, str] | None = None,
        options: Mapping[str, str] | None = None,
    ) -> None:
        if isinstance(source, Scenario):
            held = _core.NONE if edge is None else _arguments.one_of(edge, "edge", _arguments.EDGES)
            supposed = to_json({"roles": roles, "options": options})
            self._core = _core.Field(source._core, held, supposed)
            return
        if not isinstance(source, Mapping | Layout):
            raise InputError(
                "expected a dict with a table, a Layout, or a Scenario as embattle.load() gives, "
                f"not {type(source).__name__}",
                "source",
            )
        if (edge, roles, options) != (None, None, None):
            raise InputError("edge, roles and options are for a field made from a Scenario")
        document = source.to_dict() if isinstance(source, Layout) else source
        self._core = _core.Field.load(to_json(document))

    @property
    def sides(self) -> tuple[str, str]:
        """The names of the two sides. With no scenario, each is named after its edge."""
        first, second = self.scene()["sides"]
        return first["name"], second["name"]

    def add_base(
        self,
        base: Base,
        at: Position,
        *,
        facing: float = 0,
        side: str | None = None,
        name: str | None = None,
        tags: Iterable[str] = (),
        unit_class: str | None = None,
        commander: bool = False,
    ) -> int:
        """Puts a base down, whether or not it fits, and gives its id.

        `base` is as a scenario writes it: "32mm", [4, 1] or {"oval": [3, 2]}. It is the first
        side's unless you name the other.
        """
        unit = {
            "base": base,
            "at": _point(at, "at"),
            "facing": facing,
            "side": side,
            "name": name,
            "tags": _arguments.names(tags, "tags"),
            "class": unit_class,
            "commander": commander,
        }
        return self._core.add_base(to_json(unit))

    def add_feature(self, feature: Mapping[str, Any]) -> int:
        """Puts down a feature, written like an item of a scenario's `terrain`, and gives its id."""
        return self._core.add_feature(to_json(feature))

    def add_objective(self, at: Position) -> int:
        """Puts an objective down, whether or not the point is a site, and gives its id."""
        return self._core.add_objective(*_point(at, "at"))

    def move(self, thing: int, to: Position | None = None, *, facing: float | None = None) -> None:
        """Moves or turns a base, a feature or an objective, whether or not it fits.

        A feature goes by the centre of its bounds as it was drawn, when its facing was 0.
        """
        x, y = self.position(thing) if to is None else _point(to, "to")
        self._core.move(_id(thing, "thing"), x, y, self._facing(thing, facing))

    def remove(self, thing: int) -> None:
        """Takes a base, a feature or an objective off. Its id is never used again."""
        self._core.remove(_id(thing, "thing"))

    def position(self, thing: int) -> tuple[float, float]:
        """Where something is, as `move` has it."""
        return self._core.position(_id(thing, "thing"))[:2]

    def facing(self, thing: int) -> float:
        """In degrees clockwise from north."""
        return self._core.position(_id(thing, "thing"))[2]

    def fits(
        self,
        base: int | Base,
        at: Position,
        *,
        facing: float | None = None,
        where: Where | None = None,
        side: str | None = None,
        tags: Iterable[str] | None = None,
    ) -> bool:
        """Whether a base could stand there (G2), and would meet a `where` as a step writes one.

        `base` is the id of one on the field, which keeps its facing unless given another and is
        never in its own way. Or it is a size, as for `add_base`, with its `side` and `tags`.
        """
        return self._core.fits(*self._question(base, at, facing, where, side, tags))

    def check(
        self,
        base: int | Base,
        at: Position,
        *,
        facing: float | None = None,
        where: Where | None = None,
        side: str | None = None,
        tags: Iterable[str] | None = None,
    ) -> Refusal | None:
        """None if it `fits`, or else why not."""
        try:
            self._core.check(*self._question(base, at, facing, where, side, tags))
        except RuleError as error:
            return error.refusal
        return None

    def nearest(
        self,
        base: int | Base,
        at: Position,
        *,
        facing: float | None = None,
        where: Where | None = None,
        side: str | None = None,
        tags: Iterable[str] | None = None,
    ) -> tuple[float, float] | None:
        """The point nearest to `at` where it `fits`, or None if it fits nowhere."""
        return self._core.nearest(*self._question(base, at, facing, where, side, tags))

    def distance(self, a: int | Position, b: int | Position) -> float:
        """Between the nearest points of two things, each an id or an (x, y); 0 if they overlap.

        It is rounded up to 0.0001. One of them at most may be a feature.
        """
        if _is_id(a) and _is_id(b):
            return self._core.distance(_id(a, "a"), _id(b, "b"))
        if _is_id(a):
            return self._core.distance_to(_id(a, "a"), *_point(b, "b"))
        if _is_id(b):
            return self._core.distance_to(_id(b, "b"), *_point(a, "a"))
        return math.dist(_point(a, "a"), _point(b, "b"))

    def terrain_at(self, at: Position) -> list[Feature]:
        """The features that a point is in, boundaries included, in the order of their ids."""
        found = self._core.terrain_at(*_point(at, "at"))
        return [Feature(number, name or None, kind, height) for number, name, kind, height in found]

    def level_at(self, at: Position) -> float:
        """The height of the highest hill that a point is in, or 0 (G3)."""
        return self._core.level_at(*_point(at, "at"))

    def sees(self, a: int | Position, b: int | Position) -> bool:
        """Whether two points are in sight of each other (G3). An id stands for its `position`."""
        return self._core.sees(*self._eye(a, "a"), *self._eye(b, "b"))

    def bases_in_sight(self, eye: int | Position) -> list[int]:
        """The ids of the bases whose centres a point `sees`. A base does not list itself."""
        seen = self._core.bases_in_sight(*self._eye(eye, "eye"))
        return [base for base in seen if not (_is_id(eye) and base == eye)]

    def ground_in_sight(self, eye: int | Position) -> Geometry:
        """All of the table that a point `sees`, as a GeoJSON MultiPolygon."""
        return dict(json.loads(self._core.ground_in_sight(*self._eye(eye, "eye"))))

    def sites(self, side: str) -> dict[str, Geometry]:
        """Where an objective card may go on a side's half (O2, O3), by each site that it has.

        "village", "hill", "line" and "open" are GeoJSON MultiPolygons. "depot", "battery" and
        "guard" come of the side's commander and artillery, and are MultiPoints.
        """
        index = self._core.side_find(_arguments.text(side, "side"))
        every = {name: json.loads(self._core.site(index, site)) for site, name in enumerate(_SITES)}
        return {name: geometry for name, geometry in every.items() if geometry["coordinates"]}

    def scene(self) -> Scene:
        """Everything on the field, for you to draw. An item's id is as "terrain/1" or "base/7"."""
        return cast(Scene, json.loads(self._core.scene()))

    def svg(self) -> str:
        """A map of the field."""
        return self._core.svg()

    def _facing(self, thing: int, facing: float | None) -> float:
        return self.facing(thing) if facing is None else _arguments.number(facing, "facing")

    def _eye(self, value: object, name: str) -> tuple[float, float]:
        return self.position(_id(value, name)) if _is_id(value) else _point(value, name)

    def _question(
        self,
        base: int | Base,
        at: Position,
        facing: float | None,
        where: Where | None,
        side: str | None,
        tags: Iterable[str] | None,
    ) -> tuple[int, float, float, float, bytes]:
        named = None if tags is None else _arguments.names(tags, "tags")
        terms = {"where": where, "side": side, "tags": named}
        if _is_id(base):
            own = _id(base, "base")
            return own, *_point(at, "at"), self._facing(own, facing), to_json(terms)
        degrees = 0.0 if facing is None else _arguments.number(facing, "facing")
        return _core.NONE, *_point(at, "at"), degrees, to_json({"base": base, **terms})

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Field cannot be pickled or copied; make another from its source")

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        scene = self.scene()
        return (
            f"<Field {scene['width']:g} by {scene['depth']:g} {scene['unit']}; "
            f"features: {len(scene['terrain'])}, bases: {len(scene['units'])}>"
        )


def _is_id(value: object) -> bool:
    return isinstance(value, Integral)


def _id(value: Any, name: str) -> int:
    return _arguments.whole(value, name, 0, 2**31 - 1)


def _point(value: Any, name: str) -> tuple[float, float]:
    try:
        x, y = value
        is_pair = not isinstance(value, Mapping | set | frozenset | bytes)
        if is_pair and math.isfinite(x) and math.isfinite(y):
            return float(x), float(y)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"expected a point, as two finite numbers (x, y), not {value!r}", name)
