"""The types of the plain dicts that a game takes and gives out."""

# Made from docs/schemas by `./dev types`. Change those, and not this.
# fmt: off

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, Required, TypeAlias, TypedDict

Point: TypeAlias = list[float]
Base: TypeAlias = list[float] | dict[str, Any]


class Action(TypedDict, total=False):
    """The keys of every kind. AnyAction tells the kinds apart."""

    do: Required[str]
    side: str
    edge: str
    player: str
    reserves: list[str]
    flank: str
    ways: dict[str, str]
    notes: dict[str, str]
    join: dict[str, str]
    embark: dict[str, str]
    unit: str
    group: str
    dummy: bool
    at: Point
    facing: float
    mode: str
    whole: bool
    models: list[Point] | list[int]
    site: str
    of: str
    blind: str
    to: Point
    piece: str
    by: str
    objective: int
    delay: int
    card: str
    values: list[int]
    choice: str
    profile: dict[str, Any]
    way: str
    feature: dict[str, Any]


class LimitPrompt(TypedDict):
    """Null where there is no limit."""

    units: float | None
    points: float | None


class WayPrompt(TypedDict):
    # Those that may be given to it.
    groups: list[str]
    # Those that it already has.
    held: list[str]
    # The tags, of which each group is given one.
    notes: list[str]
    at_most: LimitPrompt


class Prompt(TypedDict, total=False):
    """The keys of every kind. AnyPrompt tells the kinds apart."""

    side: Required[str | None]
    do: Required[list[str]]
    step: str
    text: str
    players: dict[str, str]
    edges: list[str]
    groups: list[str]
    weights: dict[str, float]
    room: float
    count_by: str
    hold_more: bool
    flank: bool
    ways: dict[str, WayPrompt]
    at_most: LimitPrompt
    join: dict[str, list[str]]
    embark: dict[str, list[str]]
    units: list[str]
    budget: int | None
    card: str | None
    hidden: list[str]
    dug_in: list[str]
    dummies: int
    whole: list[str]
    where: str
    left: int | None
    where_by_unit: dict[str, str]
    number: int
    defender: str
    face_up: bool
    value: int | None
    sites: list[str]
    guards: list[str]
    count: int
    purpose: str
    objective: int
    group: str | None
    dice: str
    option: str | None
    way: str
    piece: str
    choices: list[str]
    blinds: list[str]
    up_to: dict[str, float]
    pieces: list[str]


class FeatureView(TypedDict):
    name: str | None
    kind: str
    height: float
    # Its outline, as straight lines, each of two points.
    boundary: list[list[Point]]
    # For a kind of the scenario's own: the built-in kind that it is like.
    like: NotRequired[str]
    colour: NotRequired[str]


class Event(TypedDict, total=False):
    """The keys of every kind. AnyEvent tells the kinds apart."""

    event: Required[str]
    step: str
    side: str | None
    purpose: str
    card: str | None
    value: int | None
    winner: str | None
    roles: dict[str, str]
    cards: int
    turn: int
    edges: dict[str, str]
    chosen_by: str | None
    round: int
    order: list[str]
    budget: dict[str, int]
    unit: str | None
    blind: str
    at: Point
    facing: float
    mode: str
    group: str | None
    models: list[Point] | list[int]
    number: int
    defender: str | None
    site: str
    face_up: bool
    origin: str | Point
    roll: int | None
    to: str | Point
    entry: str
    ready: int | None
    way: str
    objective: int
    by: str | list[str]
    restore: int
    losses: int
    restore_units: list[str]
    loss_units: list[str]
    rolls: dict[str, int]
    totals: dict[str, int]
    cause: str
    works: str | None
    flank: str | None
    reserves: list[str]
    ways: dict[str, str]
    notes: dict[str, str]
    join: dict[str, str]
    embark: dict[str, str]
    values: list[int]
    released: int
    option: str
    choice: str
    count: int
    tag: str | None
    note: str
    piece: str
    hidden: bool
    feature: FeatureView


class DeckView(TypedDict):
    remaining: int


UnitView = TypedDict("UnitView", {
    "side": Required[str],
    "name": Required[str],
    "type": Required[str],
    "group": Required[str],
    "status": Required[str],
    "class": Required[str],
    "base": Required[Base],
    "commander": Required[bool],
    # For the owner and the umpire.
    "static": bool,
    # For the owner and the umpire.
    "cost": int,
    # For the owner and the umpire.
    "move": float,
    # Format 2, for the owner and the umpire.
    "points": float,
    "mode": str,
    # The blind that it is in.
    "blind": str,
    "at": Point,
    "facing": float,
    # What its works give (H3).
    "cover": str | None,
    # Null unless the viewer can see that commander (G3).
    "sees_commander": bool | None,
    # Format 2: its written tags; and for the owner and the umpire, those that it has rolled.
    "tags": list[str],
    # The leader that has joined it.
    "leader": str,
    # The unit that it has joined, or the transport that it is in.
    "host": str,
    # For a transport: the units that the viewer knows to be in it.
    "cargo": list[str],
    # For the owner and the umpire, on a side with players.
    "player": str,
    # For a unit of many models: the base of each that is left. A leader's come last.
    "bases": list[Base],
    # With bases, on the table and out of any blind: the centre of each.
    "models": list[Point],
    # With models: they are in coherency.
    "coherent": bool,
    # The scenario's, for the owner and the umpire.
    "meta": Any,
}, total=False)


class GroupView(TypedDict):
    side: str
    name: str
    status: str
    # Where it is on the roads.
    town: str | None
    # Its entry town, or "edge", "left", "right" or "anywhere", once known.
    entry: str | None
    # Its leading stand on the baseline (R2).
    at: Point | None
    # The turn from which it may be placed, once known.
    ready: int | None
    # Z7, for the owner and the umpire.
    entry_moves: NotRequired[int]
    # Z7, for the owner and the umpire.
    entry_dice: NotRequired[int]
    # Format 2: the way by which it comes on, for the owner and the umpire.
    way: NotRequired[str]
    # The tag that its owner wrote down, if the viewer knows it.
    note: NotRequired[str]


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
    # For the owner and the umpire: what it holds, or null for a dummy.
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
    # The battery or guard that carries it.
    unit: str | None
    defender: str | None
    holder: str | None
    face_up: bool
    # Null for a marker, and while face down for all but the umpire.
    card: str | None
    # Null while face down, for all but the umpire.
    value: int | None


class PieceView(TypedDict):
    # Its owner.
    side: str
    # Of this copy, such as "mine 2".
    name: str
    # What it is a copy of.
    piece: str
    kind: str
    # The enemy has not seen it.
    hidden: bool
    tags: list[str]
    at: Point
    facing: float
    # Null for a point, and for terrain.
    base: Base | None
    # For terrain: its kind.
    terrain: NotRequired[str]
    # For terrain: its outline on the table, as straight lines, each of two points.
    boundary: NotRequired[list[list[Point]]]


ListedView = TypedDict("ListedView", {
    "name": str,
    "type": str,
    "group": str,
    "class": str,
    "base": Base,
    "commander": bool,
    # How many it starts with.
    "models": int,
    "points": float,
    # Its written tags.
    "tags": list[str],
})


class View(TypedDict):
    """Where the game stands, as one viewer knows it. Later releases may add keys, so ignore
    those that you do not know."""

    phase: str
    # 0 until the first next_turn.
    turn: int
    # Side to edge; null until chosen.
    edges: dict[str, str | None]
    # Its y, or its x when playing from west and east. Null until measured (C8).
    mid_line: float | None
    deck: DeckView
    # Side to points (O5).
    score: dict[str, int]
    # Side to flank, for each note that the viewer knows (Z8).
    flank: dict[str, str]
    # The viewer's own, and those of the enemy that have been seen.
    units: list[UnitView]
    # The viewer's reserves; of the enemy's, only a leading stand.
    groups: list[GroupView]
    # Entry towns: the viewer's own, and the enemy's once reached.
    entries: list[EntryView]
    # Those that stand on the table.
    blinds: list[BlindView]
    # The viewer's own, and those of the enemy that have been seen.
    works: list[WorksView]
    objectives: list[ObjectiveView]
    # Format 2: role to side, for those bound so far.
    roles: NotRequired[dict[str, str]]
    # Format 2: option to value, for those set so far.
    options: NotRequired[dict[str, str]]
    # Format 2: the laid pieces that the viewer knows of.
    pieces: NotRequired[list[PieceView]]
    # With open lists: side to its army as written, and any units that the umpire has added.
    lists: NotRequired[dict[str, list[ListedView]]]
    # The features that the umpire has added in the battle, if there are any.
    added_terrain: NotRequired[list[FeatureView]]


class Chapter(TypedDict):
    """A part of the story, as one viewer knows it. A game gives a list of these. Later releases
    may add keys, so ignore those that you do not know."""

    heading: str
    # Empty for a turn in which the viewer has seen nothing.
    sentences: list[str]
    # It began among the events that were skipped.
    continued: bool
    # How many events the viewer has had by its end.
    events: int


class Frame(TypedDict):
    """One stop of a replay, as one viewer knows it. A game gives a list of these. Later
    releases may add keys, so ignore those that you do not know."""

    heading: str
    # What has happened since the frame before.
    sentences: list[str]
    # How many events the viewer has had by its end.
    events: int
    # A whole SVG document, as the game stood then.
    map: str


class SideScene(TypedDict):
    name: str
    # As #rrggbb.
    colour: str
    edge: str | None


class RegionScene(TypedDict):
    type: str
    coordinates: list[list[list[Point]]]


class FeatureScene(TypedDict):
    id: str
    name: str | None
    kind: str
    # The built-in kind whose rules it follows.
    like: str
    # As #rrggbb, if its kind has one of its own.
    colour: str | None
    height: float
    geometry: RegionScene


class AreaScene(TypedDict):
    id: str
    name: str
    side: str | None
    geometry: RegionScene


class SegmentScene(TypedDict):
    type: str
    coordinates: list[Point]


class LineScene(TypedDict):
    id: str
    kind: str
    geometry: SegmentScene


class PolygonScene(TypedDict):
    type: str
    coordinates: list[list[Point]]


class SpotScene(TypedDict):
    type: str
    coordinates: Point


class PieceScene(TypedDict):
    id: str
    side: str
    name: str
    kind: str
    # By its enemy.
    unseen: bool
    # For its owner, the group in a blind, or "dummy". At an entry town, the groups whose
    # leading stands wait there.
    holds: list[str]
    at: Point
    facing: float
    # A point if it has no size.
    geometry: PolygonScene | SpotScene


class ModelScene(TypedDict):
    at: Point
    base: Base
    # It came with the unit that joined.
    leader: bool
    commander: bool
    geometry: PolygonScene


# Its geometry is the convex hull of its models.
UnitScene = TypedDict("UnitScene", {
    "id": str,
    "side": str,
    "name": str,
    "class": str,
    # By its enemy.
    "unseen": bool,
    "ranked": bool,
    "leader": str | None,
    "cargo": list[str],
    "at": Point,
    "facing": float,
    "geometry": PolygonScene,
    "models": list[ModelScene],
})


class ObjectiveScene(TypedDict):
    id: str
    name: str
    kind: str
    at: Point
    face_up: bool
    card: str | None
    value: int | None
    defender: str | None
    holder: str | None
    # A point if it has no size.
    geometry: PolygonScene | SpotScene


class Scene(TypedDict):
    """Everything that the map draws, as one viewer knows it. Later releases may add keys, so
    ignore those that you do not know."""

    width: float
    depth: float
    unit: str
    sides: list[SideScene]
    # From the bottom up.
    terrain: list[FeatureScene]
    zones: list[AreaScene]
    areas: list[AreaScene]
    # Of the viewer's own players, each under the player's name.
    sectors: list[AreaScene]
    lines: list[LineScene]
    pieces: list[PieceScene]
    # Those with bases on the table.
    units: list[UnitScene]
    objectives: list[ObjectiveScene]


class PartFootprint(TypedDict):
    at: Point
    # A point if it has no size, and a MultiPolygon for terrain.
    geometry: PolygonScene | SpotScene | RegionScene


class Footprint(TypedDict):
    """What an action would put on the table, whether or not it is legal there. Later releases
    may add keys, so ignore those that you do not know."""

    # Where it would stand.
    at: Point
    # The action's own, or else the default.
    facing: float
    # It is a unit of several models that need not stand in ranks.
    loose: bool
    # One for each model, in the order of an action's "models"; or one for a blind, a piece or a
    # card.
    bases: list[PartFootprint]


class AssumedSurvey(TypedDict):
    """What was left open, though the table depends on it."""

    roles: dict[str, str]
    options: dict[str, str]


class FeatureSurvey(TypedDict):
    name: str | None
    kind: str
    bars_bases: bool
    boundary: list[list[Point]]


class ObjectiveSurvey(TypedDict):
    # Null for the centre of a table that has no objectives.
    number: int | None
    name: str | None
    at: Point
    # Null while it is face down.
    value: int | None


class WaySurvey(TypedDict):
    """The shortest, from the zone and round terrain that bars bases."""

    # Null if there is no way.
    length: float | None
    # Its start, its corners and the objective.
    points: list[Point]


class ZoneSurvey(TypedDict):
    """One edge's ground. A share is null if there is no ground for it to be a share of."""

    edge: str
    # Null if either side may take this edge, and finds the same.
    side: str | None
    # A side with no zone is given its half.
    ground: str
    boundary: list[list[Point]]
    # Of the ground that terrain does not bar, which the shares are of.
    area: float
    # The share that is in or behind terrain.
    cover: float | None
    # The share that is on a hill.
    high_ground: float | None
    # The share of the other zone that some spot in this one sees.
    sees: float | None
    # The share of it that an average spot sees, which is the same both ways.
    mean_view: float | None
    # The most of it that one spot sees.
    best_view: float | None
    best_view_at: Point | None
    # To each objective, in order.
    ways: list[WaySurvey]
    # Equal cells over the table, in rows from the south-west; null off this ground.
    cover_map: list[list[bool | None]]
    # Likewise, the share of the other zone that each cell sees.
    view_map: list[list[float | None]]


class SeatingSurvey(TypedDict):
    """One way for the sides to take their edges."""

    objectives: list[ObjectiveSurvey]
    # The south or west one, and then the other.
    zones: list[ZoneSurvey]


class Survey(TypedDict):
    """What a table offers to each of its edges. Later releases may add keys, so ignore those
    that you do not know."""

    width: float
    depth: float
    unit: str
    # What was left open, though the table depends on it.
    assumed: AssumedSurvey
    # What the players may yet lay, which the survey lacks.
    to_come: list[str]
    terrain: list[FeatureSurvey]
    seatings: list[SeatingSurvey]


class ChooseEdgeAction(TypedDict):
    """Takes an edge (C4, Z4)."""

    do: Literal["choose_edge"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]
    edge: Literal["south", "north", "west", "east"]
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: NotRequired[str]


class OrdersAction(TypedDict, total=False):
    """Holds groups back (Z5), notes a flank (Z8), gives groups to ways, and attaches leaders
    and cargo."""

    do: Required[Literal["orders"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The groups held back. By default the table is filled in scenario order.
    reserves: list[str]
    # As seen from the side's edge.
    flank: Literal["left", "right"]
    # Group to the way by which it comes on.
    ways: dict[str, str]
    # Group to one of its way's notes. By default, the first.
    notes: dict[str, str]
    # Leader to the unit that it joins.
    join: dict[str, str]
    # Unit to its transport.
    embark: dict[str, str]
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str


class PlaceAction(TypedDict, total=False):
    """Places a unit, or a group or a dummy as a blind. It also brings on ready reserves."""

    do: Required[Literal["place"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The group's name.
    group: str
    # An empty blind (H1).
    dummy: bool
    at: Sequence[float | str]
    # Degrees clockwise from north. By default a base is placed facing the enemy's edge, and
    # keeps its facing when it moves.
    facing: float
    # By default "open" for a unit, and else "blind".
    mode: Literal["open", "hidden", "dug_in", "blind"]
    # Where a turn is a unit or a group: commits it to the rest of this unit's group.
    whole: bool
    # In place of the one point: each model's centre. A leader's models come last.
    models: list[Sequence[float | str]]
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str


class DoneAction(TypedDict, total=False):
    """Ends the side's round (C6) or its part in a step, or gives up its dummies (H1)."""

    do: Required[Literal["done"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str


class PlaceObjectiveAction(TypedDict, total=False):
    """Places the card in hand (O2)."""

    do: Required[Literal["place_objective"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    site: Required[Literal["village", "hill", "line", "depot", "battery", "guard", "open"]]
    at: Sequence[float | str]
    # The defender's battery.
    unit: str
    # For a guard site: whose commander. By default, the defender's.
    of: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str


class ReleaseAction(TypedDict):
    """Says which group a pool die releases (R6)."""

    do: Literal["release"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]
    # The group's name.
    group: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: NotRequired[str]


class MoveAction(TypedDict, total=False):
    """Moves a unit, which reveals it, or a blind: in the battle, or in a move step."""

    do: Required[Literal["move"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The blind's name, such as "Blind 2".
    blind: str
    to: Sequence[float | str]
    # Degrees clockwise from north. By default a base is placed facing the enemy's edge, and
    # keeps its facing when it moves.
    facing: float
    # In place of the one point: each model's centre. A leader's models come last.
    models: list[Sequence[float | str]]
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str


class FireAction(TypedDict, total=False):
    """Reveals a unit, or lifts a blind, that has fired."""

    do: Required[Literal["fire"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The blind's name, such as "Blind 2".
    blind: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str


class NextTurnAction(TypedDict):
    """Umpire: starts the next turn, and dices for reserves."""

    do: Literal["next_turn"]


class SpotAction(TypedDict, total=False):
    """Umpire: reveals a unit or a hidden piece, or lifts a blind, that has been spotted."""

    do: Required[Literal["spot"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The blind's name, such as "Blind 2".
    blind: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str
    # A laid piece, such as "mine 2". It needs side only if both sides have one of that name.
    piece: str


class RemoveAction(TypedDict, total=False):
    """Umpire: takes off a unit, some of its models, a laid piece, or a blind and all in it."""

    do: Required[Literal["remove"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The blind's name, such as "Blind 2".
    blind: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: str
    # A laid piece, such as "mine 2". It needs side only if both sides have one of that name.
    piece: str
    # Only these models of the unit, counting from 0 among those that are left.
    models: list[int]


class CaptureAction(TypedDict):
    """Umpire: gives an objective to its captor (O4)."""

    do: Literal["capture"]
    # The captor.
    by: str
    # Its number.
    objective: int


class CallAction(TypedDict):
    """Umpire: calls for a group (R7)."""

    do: Literal["call"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The group's name.
    group: str
    # Turns until it is ready.
    delay: NotRequired[int]
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: NotRequired[str]


class SetAsideAction(TypedDict):
    """Umpire: goes on without a unit that has no room."""

    do: Literal["set_aside"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: NotRequired[str]


class CardAction(TypedDict):
    """Umpire: the real card that a manual game asks for."""

    do: Literal["card"]
    card: str


class RollAction(TypedDict):
    """Umpire: the real roll that a manual game asks for."""

    do: Literal["roll"]
    # One total for each roll asked for.
    values: list[int]


class ChooseAction(TypedDict):
    """Takes a role, or sets an option, in a choose step."""

    do: Literal["choose"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]
    # One of the prompt's choices.
    choice: str
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: NotRequired[str]


class LayAction(TypedDict):
    """Puts down a piece, in a lay step."""

    do: Literal["lay"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]
    # One of the prompt's copies, such as "mine 2"; or the piece's name, for its next copy.
    piece: str
    at: Sequence[float | str]
    # Degrees clockwise from north.
    facing: NotRequired[float]
    # Who acts, on a side that has players. It is then refused for another's unit.
    player: NotRequired[str]


class AddUnitAction(TypedDict):
    """Umpire: adds a unit in the battle, on the table or in reserve."""

    do: Literal["add_unit"]
    # Whose it is to be.
    side: str
    # The unit, as a scenario writes one. With at it stands there at once.
    profile: dict[str, Any]
    # The way by which it comes on. By default, its side's reserves.
    way: NotRequired[str]
    # Turns until it is ready, on a way that goes by turn or by call.
    delay: NotRequired[int]


class AddFeatureAction(TypedDict):
    """Umpire: adds terrain in the battle."""

    do: Literal["add_feature"]
    # As an item of a scenario's terrain, with no when.
    feature: dict[str, Any]


class ReturnToReserveAction(TypedDict):
    """Umpire: puts a unit that was removed, lost or set aside back in reserve."""

    do: Literal["return_to_reserve"]
    # Whose it is.
    side: str
    # The unit's name.
    unit: str
    # The way by which it comes on. By default, its side's reserves.
    way: NotRequired[str]
    # Turns until it is ready, on a way that goes by turn or by call.
    delay: NotRequired[int]


# What a side does for itself, or the umpire does for anyone.
AnyAction: TypeAlias = (
    ChooseEdgeAction
    | OrdersAction
    | PlaceAction
    | DoneAction
    | PlaceObjectiveAction
    | ReleaseAction
    | MoveAction
    | FireAction
    | NextTurnAction
    | SpotAction
    | RemoveAction
    | CaptureAction
    | CallAction
    | SetAsideAction
    | CardAction
    | RollAction
    | ChooseAction
    | LayAction
    | AddUnitAction
    | AddFeatureAction
    | ReturnToReserveAction
)


class ChooseEdgePrompt(TypedDict):
    """The side takes an edge."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    edges: list[Literal["south", "north", "west", "east"]]


class OrdersPrompt(TypedDict):
    """The side holds groups back, and may note a flank, use ways, and attach leaders and
    cargo."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    # Those that it may choose among.
    groups: list[str]
    # What each counts for.
    weights: dict[str, float]
    # How much of that weight may go on the table.
    room: float
    count_by: Literal["units", "points"]
    # It may hold back a group that would fit.
    hold_more: bool
    # It may write a flank note.
    flank: bool
    # The ways that it may use, by name. Each offer here is what would be legal if the orders
    # said nothing else.
    ways: NotRequired[dict[str, WayPrompt]]
    # What all the ways may take together.
    at_most: NotRequired[LimitPrompt]
    # Leader to the units that it may join.
    join: NotRequired[dict[str, list[str]]]
    # Unit to the transports that it may board.
    embark: NotRequired[dict[str, list[str]]]


class PlacePrompt(TypedDict):
    """The side places a base. Each list holds what may go down now in that way."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    # In the open.
    units: list[str]
    # Deployment points left; null outside a card round.
    budget: int | None
    # This round's card.
    card: str | None
    hidden: list[str]
    dug_in: list[str]
    # As a blind.
    groups: list[str]
    # How many are left.
    dummies: int
    # Format 2, in set-up: the groups to which this turn may be committed.
    whole: NotRequired[list[str]]
    # Format 2, in set-up: where a base may go, in words.
    where: NotRequired[str]
    # With where: how many more the step's count allows, or null for no limit.
    left: NotRequired[int | None]
    # Format 2, in battle: unit to where it may go, in words.
    where_by_unit: NotRequired[dict[str, str]]


class PlaceObjectivePrompt(TypedDict):
    """The side places the card in hand."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    number: int
    # On whose half it goes.
    defender: str
    face_up: bool
    card: str | None
    value: int | None
    # Those still possible.
    sites: list[Literal["village", "hill", "line", "depot", "battery", "guard", "open"]]
    # The batteries that give a site.
    units: list[str]
    # Where either commander may be the guard: the sides whose commander gives a site.
    guards: NotRequired[list[str]]


class ReleasePrompt(TypedDict):
    """The side says which groups its pool dice release."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    # How many are still to be named.
    count: int
    groups: list[str]


class CardPrompt(TypedDict, total=False):
    """The umpire of a manual game gives a real card."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: Required[str | None]
    # The verbs that answer it. The first says which kind of prompt this is.
    do: Required[list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: str
    # With step: its words for the players, if it has any.
    text: str
    # For a side with players: unit to player.
    players: dict[str, str]
    purpose: Required[Literal["edge", "placement", "objective", "roll_off"]]
    # The face-down objective that is being turned.
    objective: int


class RollPrompt(TypedDict):
    """The umpire of a manual game gives real rolls."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    purpose: Literal["roll_off", "road", "arrival", "pool", "entry", "option", "tag", "count"]
    group: str | None
    dice: str
    # How many totals. A roll-off takes one for each side, in scenario order.
    count: int
    # The option that the roll sets.
    option: NotRequired[str]
    # The way that it is rolled for, unless that is the side's reserves.
    way: NotRequired[str]
    # The copy of a piece that it is rolled for.
    piece: NotRequired[str]


class ChoosePrompt(TypedDict):
    """The side takes a role, or sets an option."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    choices: list[str]
    # Null if the choices are roles.
    option: str | None


class MovePrompt(TypedDict):
    """The side moves a unit or a blind, in a move step."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    # Those that may still move.
    units: list[str]
    blinds: list[str]
    # Unit or blind to how far it may go, for those with a limit.
    up_to: dict[str, float]
    # Format 2, in set-up: where a base may go, in words.
    where: str
    # With where: how many more the step's count allows, or null for no limit.
    left: int | None


class LayPrompt(TypedDict):
    """The side lays a piece."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move", "lay"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # For a side with players: unit to player.
    players: NotRequired[dict[str, str]]
    # The copies that it may lay now.
    pieces: list[str]
    # Where it may lie, in words.
    where: str
    # With where: how many more the step's count allows, or null for no limit.
    left: int | None


# One open question, with all that a host needs to ask it. A game gives a list of these. Later
# releases may add keys, so ignore those that you do not know.
AnyPrompt: TypeAlias = (
    ChooseEdgePrompt
    | OrdersPrompt
    | PlacePrompt
    | PlaceObjectivePrompt
    | ReleasePrompt
    | CardPrompt
    | RollPrompt
    | ChoosePrompt
    | MovePrompt
    | LayPrompt
)


class DrawEvent(TypedDict):
    """A card is drawn. Seen by all; if it is face down, card and value are null for all but the
    umpire."""

    event: Literal["draw"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    purpose: Literal["edge", "placement", "objective", "roll_off"]
    card: str | None
    value: int | None
    # Format 2: who has won, if this card decides a roll-off.
    winner: NotRequired[str]
    # With winner: role to side, for those that it binds.
    roles: NotRequired[dict[str, str]]


class ReshuffleEvent(TypedDict):
    """The discards are shuffled in (C11). Seen by all."""

    event: Literal["reshuffle"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # How many are now in the deck.
    cards: int


class TurnEvent(TypedDict):
    """A turn begins. Seen by all."""

    event: Literal["turn"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    turn: int


class DoneEvent(TypedDict):
    """Seen by all if it ends a card round, and else by the owner."""

    event: Literal["done"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str


class EdgesEvent(TypedDict):
    """The sides take their edges, even if they are fixed. Seen by all."""

    event: Literal["edges"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    edges: dict[str, Literal["south", "north", "west", "east"]]
    chosen_by: str | None


class RoundEvent(TypedDict):
    """A card round begins. Seen by all."""

    event: Literal["round"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    round: int
    order: list[str]
    # Side to deployment points, after debt.
    budget: dict[str, int]


class PlaceEvent(TypedDict):
    """Seen by all, or by the owner if hidden or dug in."""

    event: Literal["place"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: NotRequired[str]
    blind: NotRequired[str]
    at: Point
    facing: float
    mode: Literal["open", "hidden", "dug_in", "blind"]
    # For the owner and the umpire: what the blind holds, or null for a dummy.
    group: NotRequired[str | None]
    # For a unit of many models: the centre of each.
    models: NotRequired[list[Point]]


class ObjectiveEvent(TypedDict):
    """An objective is placed. Seen by all."""

    event: Literal["objective"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    number: int
    # Who placed it; null for a marker.
    side: str | None
    defender: str | None
    site: Literal["village", "hill", "line", "depot", "battery", "guard", "open", "fixed"]
    at: Point
    face_up: bool
    # The battery or guard that carries it.
    unit: str | None


class RoadEvent(TypedDict):
    """A group moves along the roads (R1). Seen by the owner."""

    event: Literal["road"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    turn: int
    origin: str
    roll: int
    to: str


class ArriveEvent(TypedDict):
    """A group's entry is settled. Seen by the owner, or by all if it comes by road."""

    event: Literal["arrive"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    turn: int
    entry: str
    # The turn from which it may be placed.
    ready: int
    # Its way, unless that is the side's reserves.
    way: NotRequired[str]


class CaptureEvent(TypedDict):
    """An objective changes hands (O4). Seen by all; each list holds only the units that the
    viewer knows."""

    event: Literal["capture"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    objective: int
    by: str
    card: str | None
    value: int
    restore: int
    losses: int
    restore_units: list[str]
    loss_units: list[str]


class RollOffEvent(TypedDict):
    """Both sides roll (Z4). Seen by all."""

    event: Literal["roll_off"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # Side to what its dice made.
    rolls: dict[str, int]
    # Null on a tie, which is rolled again.
    winner: str | None
    # Format 2: side to its roll with its modifiers.
    totals: NotRequired[dict[str, int]]
    # Format 2: role to side, for those that it binds.
    roles: NotRequired[dict[str, str]]


class RevealEvent(TypedDict):
    """A unit is seen, or a blind is lifted (H1, H4). Seen by all."""

    event: Literal["reveal"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: NotRequired[str]
    blind: NotRequired[str]
    at: Point
    facing: float
    cause: Literal["fired", "moved", "spotted", "blocked"]
    works: Literal["trench", "revetment"] | None
    # For a unit of many models: the centre of each.
    models: NotRequired[list[Point]]


class BlockedEvent(TypedDict):
    """A base ran into unseen enemies (H6). Seen by all, but named only to those who know it."""

    event: Literal["blocked"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: NotRequired[str]
    blind: NotRequired[str]
    by: list[str]


class MoveEvent(TypedDict):
    """Seen by all."""

    event: Literal["move"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: NotRequired[str]
    blind: NotRequired[str]
    origin: Point
    to: Point
    facing: float
    # For a unit of many models: the centre of each.
    models: NotRequired[list[Point]]


class FlankEvent(TypedDict):
    """A flank note is shown, as its first group enters there (Z8). Seen by all."""

    event: Literal["flank"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    flank: Literal["left", "right"]


class OrdersEvent(TypedDict, total=False):
    """Seen by the owner."""

    event: Required[Literal["orders"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: str
    side: Required[str]
    reserves: Required[list[str]]
    flank: Required[Literal["left", "right"] | None]
    # Group to way.
    ways: dict[str, str]
    # Group to tag.
    notes: dict[str, str]
    # Leader to host.
    join: dict[str, str]
    # Unit to transport.
    embark: dict[str, str]


class RollEvent(TypedDict):
    """A roll for reserves. Seen by the owner."""

    event: Literal["roll"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    # Null for a pool.
    group: str | None
    turn: int
    purpose: Literal["arrival", "pool", "entry"]
    values: list[int]
    # How many groups it releases.
    released: int
    # Its way, unless that is the side's reserves.
    way: NotRequired[str]


class CallEvent(TypedDict):
    """A group is called for (R7). Seen by the owner."""

    event: Literal["call"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    turn: int
    # The turn from which it may be placed.
    ready: int


class LostEvent(TypedDict):
    """A group was not ready by the last turn (R5), or had not come on by its way's lost_after.
    Seen by the owner."""

    event: Literal["lost"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    turn: int


class SetAsideEvent(TypedDict):
    """Seen by the owner."""

    event: Literal["set_aside"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: str


class RemoveEvent(TypedDict, total=False):
    """Seen by all if it had been seen, and else by the owner."""

    event: Required[Literal["remove"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: str
    side: Required[str]
    unit: str
    blind: str


class RolesEvent(TypedDict):
    """Two roles are chosen, or go by who finished first. Seen by all."""

    event: Literal["roles"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # Role to side.
    roles: dict[str, str]
    chosen_by: str | None


class OptionEvent(TypedDict):
    """An option is set. Seen by all."""

    event: Literal["option"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    option: str
    # Its value.
    choice: str
    chosen_by: str | None
    # What its dice made, if they set it.
    roll: int | None


class CountEvent(TypedDict):
    """The dice say how many a step places, lays or moves. Seen by all."""

    event: Literal["count"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    count: int


class TagEvent(TypedDict):
    """A group is rolled for, in a roll_each step. Seen by the owner."""

    event: Literal["tag"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    roll: int
    # Null if the roll gives none.
    tag: str | None


class ReservesEvent(TypedDict, total=False):
    """A side's orders are shown. Seen by all."""

    event: Required[Literal["reserves"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: str
    side: Required[str]
    # The groups held back.
    reserves: Required[list[str]]
    # Group to way.
    ways: dict[str, str]
    # Leader to host.
    join: dict[str, str]
    # Unit to transport.
    embark: dict[str, str]


class HeldEvent(TypedDict):
    """A way takes a group that has no choice, or that was left unplaced. Seen by the owner."""

    event: Literal["held"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    way: str


class NoteEvent(TypedDict):
    """A group's note is shown, as one of its units is first seen. Seen by all."""

    event: Literal["note"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    group: str
    note: str


class RemoveModelsEvent(TypedDict):
    """Some of a unit's models are taken off. Seen by all if the unit had been seen, and else by
    the owner."""

    event: Literal["remove_models"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: str
    # Their places among those that it had left, from 0.
    models: list[int]


class TagPieceEvent(TypedDict):
    """A copy of a piece is rolled for, in a roll_each step. Seen by all, or by the owner if it
    is hidden."""

    event: Literal["tag_piece"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # Null unless the piece is hidden.
    side: str | None
    piece: str
    roll: int
    # Null if the roll gives none.
    tag: str | None


class LayEvent(TypedDict):
    """A piece is laid. Seen by all, or by the owner if it is hidden."""

    event: Literal["lay"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # Its owner.
    side: str
    piece: str
    at: Point
    facing: float
    hidden: bool
    # Its number, if it is an objective.
    objective: NotRequired[int]


class RevealPieceEvent(TypedDict):
    """A hidden piece is seen. Seen by all; the enemy numbers its copies in the order in which
    he sees them."""

    event: Literal["reveal_piece"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # Its owner.
    side: str
    piece: str
    at: Point
    facing: float
    hidden: bool
    # Its number, if it is an objective.
    objective: NotRequired[int]


class RemovePieceEvent(TypedDict):
    """A laid piece is taken off. Seen by all, or by the owner if it was still hidden."""

    event: Literal["remove_piece"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # Its owner.
    side: str
    piece: str
    at: Point
    facing: float
    hidden: bool
    # Its number, if it is an objective.
    objective: NotRequired[int]


class AddUnitEvent(TypedDict):
    """The umpire adds a unit. Seen by all if it is in the open or lists are open, and else by
    the owner."""

    event: Literal["add_unit"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: str
    group: str
    # For the owner, if it is in reserve.
    way: NotRequired[str]
    # With way: the turn from which it may be placed, or null if that is not settled.
    ready: NotRequired[int | None]


class AddFeatureEvent(TypedDict):
    """The umpire adds terrain. Seen by all."""

    event: Literal["add_feature"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    feature: FeatureView


class ReturnToReserveEvent(TypedDict):
    """The umpire returns a unit to reserve. Seen by all if the enemy knew of the unit, and else
    by the owner."""

    event: Literal["return_to_reserve"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    unit: str
    group: str
    # For the owner, if it is in reserve.
    way: NotRequired[str]
    # With way: the turn from which it may be placed, or null if that is not settled.
    ready: NotRequired[int | None]


# One thing that has happened, as one viewer knows it. A game gives a list of these; the umpire
# sees all. Later releases may add keys, so ignore those that you do not know.
AnyEvent: TypeAlias = (
    DrawEvent
    | ReshuffleEvent
    | TurnEvent
    | DoneEvent
    | EdgesEvent
    | RoundEvent
    | PlaceEvent
    | ObjectiveEvent
    | RoadEvent
    | ArriveEvent
    | CaptureEvent
    | RollOffEvent
    | RevealEvent
    | BlockedEvent
    | MoveEvent
    | FlankEvent
    | OrdersEvent
    | RollEvent
    | CallEvent
    | LostEvent
    | SetAsideEvent
    | RemoveEvent
    | RolesEvent
    | OptionEvent
    | CountEvent
    | TagEvent
    | ReservesEvent
    | HeldEvent
    | NoteEvent
    | RemoveModelsEvent
    | TagPieceEvent
    | LayEvent
    | RevealPieceEvent
    | RemovePieceEvent
    | AddUnitEvent
    | AddFeatureEvent
    | ReturnToReserveEvent
)


__all__ = [
    "Action",
    "AddFeatureAction",
    "AddFeatureEvent",
    "AddUnitAction",
    "AddUnitEvent",
    "AnyAction",
    "AnyEvent",
    "AnyPrompt",
    "AreaScene",
    "ArriveEvent",
    "AssumedSurvey",
    "Base",
    "BlindView",
    "BlockedEvent",
    "CallAction",
    "CallEvent",
    "CaptureAction",
    "CaptureEvent",
    "CardAction",
    "CardPrompt",
    "Chapter",
    "ChooseAction",
    "ChooseEdgeAction",
    "ChooseEdgePrompt",
    "ChoosePrompt",
    "CountEvent",
    "DeckView",
    "DoneAction",
    "DoneEvent",
    "DrawEvent",
    "EdgesEvent",
    "EntryView",
    "Event",
    "FeatureScene",
    "FeatureSurvey",
    "FeatureView",
    "FireAction",
    "FlankEvent",
    "Footprint",
    "Frame",
    "GroupView",
    "HeldEvent",
    "LayAction",
    "LayEvent",
    "LayPrompt",
    "LimitPrompt",
    "LineScene",
    "ListedView",
    "LostEvent",
    "ModelScene",
    "MoveAction",
    "MoveEvent",
    "MovePrompt",
    "NextTurnAction",
    "NoteEvent",
    "ObjectiveEvent",
    "ObjectiveScene",
    "ObjectiveSurvey",
    "ObjectiveView",
    "OptionEvent",
    "OrdersAction",
    "OrdersEvent",
    "OrdersPrompt",
    "PartFootprint",
    "PieceScene",
    "PieceView",
    "PlaceAction",
    "PlaceEvent",
    "PlaceObjectiveAction",
    "PlaceObjectivePrompt",
    "PlacePrompt",
    "Point",
    "PolygonScene",
    "Prompt",
    "RegionScene",
    "ReleaseAction",
    "ReleasePrompt",
    "RemoveAction",
    "RemoveEvent",
    "RemoveModelsEvent",
    "RemovePieceEvent",
    "ReservesEvent",
    "ReshuffleEvent",
    "ReturnToReserveAction",
    "ReturnToReserveEvent",
    "RevealEvent",
    "RevealPieceEvent",
    "RoadEvent",
    "RolesEvent",
    "RollAction",
    "RollEvent",
    "RollOffEvent",
    "RollPrompt",
    "RoundEvent",
    "Scene",
    "SeatingSurvey",
    "SegmentScene",
    "SetAsideAction",
    "SetAsideEvent",
    "SideScene",
    "SpotAction",
    "SpotScene",
    "Survey",
    "TagEvent",
    "TagPieceEvent",
    "TurnEvent",
    "UnitScene",
    "UnitView",
    "View",
    "WayPrompt",
    "WaySurvey",
    "WorksView",
    "ZoneSurvey",
]
