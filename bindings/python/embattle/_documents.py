"""The types of the plain dicts that a game gives out. Later releases may add keys."""

from typing import Any, NotRequired, Required, TypeAlias, TypedDict

Point: TypeAlias = list[float]
Base: TypeAlias = list[float] | dict[str, Any]


class Action(TypedDict, total=False):
    do: Required[str]
    side: str
    edge: str
    reserves: list[str]
    flank: str
    unit: str
    group: str
    dummy: bool
    blind: str
    at: Point
    to: Point
    facing: float
    mode: str
    site: str
    by: str
    objective: int
    delay: int
    card: str
    values: list[int]


class Prompt(TypedDict, total=False):
    side: Required[str | None]
    do: Required[list[str]]
    edges: list[str]
    groups: list[str]
    weights: dict[str, float]
    room: float
    count_by: str
    hold_more: bool
    flank: bool
    units: list[str]
    budget: int | None
    card: str | None
    hidden: list[str]
    dug_in: list[str]
    dummies: int
    number: int
    defender: str
    face_up: bool
    value: int | None
    sites: list[str]
    count: int
    purpose: str
    objective: int
    group: str | None
    dice: str


class Event(TypedDict, total=False):
    event: Required[str]
    side: str | None
    purpose: str
    card: str | None
    value: int | None
    cards: int
    turn: int
    edges: dict[str, str]
    chosen_by: str | None
    round: int
    order: list[str]
    budget: dict[str, int]
    unit: str | None
    blind: str
    group: str | None
    at: Point
    facing: float
    mode: str
    number: int
    defender: str | None
    site: str
    face_up: bool
    origin: str | Point
    roll: int
    to: str | Point
    entry: str
    ready: int
    objective: int
    by: str | list[str]
    restore: int
    losses: int
    restore_units: list[str]
    loss_units: list[str]
    rolls: dict[str, int]
    winner: str | None
    cause: str
    works: str | None
    flank: str | None
    reserves: list[str]
    values: list[int]
    released: int


UnitView = TypedDict(
    "UnitView",
    {
        "side": str,
        "name": str,
        "type": str,
        "group": str,
        "status": str,
        "class": str,
        "base": Base,
        "commander": bool,
        "static": NotRequired[bool],
        "cost": NotRequired[int],
        "move": NotRequired[float],
        "mode": NotRequired[str],
        "blind": NotRequired[str],
        "at": NotRequired[Point],
        "facing": NotRequired[float],
        "cover": NotRequired[str | None],
        "sees_commander": NotRequired[bool | None],
        "meta": NotRequired[Any],
    },
)


class GroupView(TypedDict):
    side: str
    name: str
    status: str
    town: str | None
    entry: str | None
    at: Point | None
    ready: int | None
    entry_moves: NotRequired[int]
    entry_dice: NotRequired[int]


class EntryView(TypedDict):
    side: str
    name: str
    at: Point


class BlindView(TypedDict):
    side: str
    name: str
    at: Point
    facing: float
    base: Base
    group: NotRequired[str | None]


class WorksView(TypedDict):
    side: str
    kind: str
    at: Point
    facing: float
    base: Base


class ObjectiveView(TypedDict):
    number: int
    name: str | None
    site: str
    at: Point
    unit: str | None
    defender: str | None
    holder: str | None
    face_up: bool
    card: str | None
    value: int | None


class DeckView(TypedDict):
    remaining: int


class View(TypedDict):
    phase: str
    turn: int
    edges: dict[str, str | None]
    mid_line: float | None
    deck: DeckView
    score: dict[str, int]
    flank: dict[str, str]
    units: list[UnitView]
    groups: list[GroupView]
    entries: list[EntryView]
    blinds: list[BlindView]
    works: list[WorksView]
    objectives: list[ObjectiveView]
