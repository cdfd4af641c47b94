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
    reserves: list[str]
    flank: str
    unit: str
    group: str
    dummy: bool
    at: Point
    facing: float
    mode: str
    whole: bool
    site: str
    blind: str
    to: Point
    by: str
    objective: int
    delay: int
    card: str
    values: list[int]
    choice: str


class Prompt(TypedDict, total=False):
    """The keys of every kind. AnyPrompt tells the kinds apart."""

    side: Required[str | None]
    do: Required[list[str]]
    step: str
    text: str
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
    whole: list[str]
    where: str
    left: int | None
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
    option: str | None
    choices: list[str]
    blinds: list[str]
    up_to: dict[str, float]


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
    number: int
    defender: str | None
    site: str
    face_up: bool
    origin: str | Point
    roll: int | None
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
    totals: dict[str, int]
    cause: str
    works: str | None
    flank: str | None
    reserves: list[str]
    values: list[int]
    released: int
    option: str
    choice: str
    count: int
    tag: str | None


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


class ChooseEdgeAction(TypedDict):
    """Takes an edge (C4, Z4)."""

    do: Literal["choose_edge"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]
    edge: Literal["south", "north", "west", "east"]


class OrdersAction(TypedDict, total=False):
    """Holds groups back (Z5), and notes a flank (Z8)."""

    do: Required[Literal["orders"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The groups held back. By default the table is filled in scenario order.
    reserves: list[str]
    # As seen from the side's edge.
    flank: Literal["left", "right"]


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
    at: Required[Sequence[float | str]]
    # Degrees clockwise from north. By default a base is placed facing the enemy's edge, and
    # keeps its facing when it moves.
    facing: float
    # By default "open" for a unit, and else "blind".
    mode: Literal["open", "hidden", "dug_in", "blind"]
    # Where a turn is a unit or a group: commits it to the rest of this unit's group.
    whole: bool


class DoneAction(TypedDict):
    """Ends the side's round (C6) or its part in a step, or gives up its dummies (H1)."""

    do: Literal["done"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]


class PlaceObjectiveAction(TypedDict, total=False):
    """Places the card in hand (O2)."""

    do: Required[Literal["place_objective"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    site: Required[Literal["village", "hill", "line", "depot", "battery", "guard", "open"]]
    at: Sequence[float | str]
    # The defender's battery.
    unit: str


class ReleaseAction(TypedDict):
    """Says which group a pool die releases (R6)."""

    do: Literal["release"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: NotRequired[str]
    # The group's name.
    group: str


class MoveAction(TypedDict, total=False):
    """Moves a unit, which reveals it, or a blind: in the battle, or in a move step."""

    do: Required[Literal["move"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The blind's name, such as "Blind 2".
    blind: str
    to: Required[Sequence[float | str]]
    # Degrees clockwise from north. By default a base is placed facing the enemy's edge, and
    # keeps its facing when it moves.
    facing: float


class FireAction(TypedDict, total=False):
    """Reveals a unit, or lifts a blind, that has fired."""

    do: Required[Literal["fire"]]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str
    # The blind's name, such as "Blind 2".
    blind: str


class NextTurnAction(TypedDict):
    """Umpire: starts the next turn, and dices for reserves."""

    do: Literal["next_turn"]


class SpotAction(TypedDict):
    """Umpire: reveals a unit, or lifts a blind, that has been spotted."""

    do: Literal["spot"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: NotRequired[str]
    # The blind's name, such as "Blind 2".
    blind: NotRequired[str]


class RemoveAction(TypedDict):
    """Umpire: takes a unit, or a blind and all in it, off the table."""

    do: Literal["remove"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: NotRequired[str]
    # The blind's name, such as "Blind 2".
    blind: NotRequired[str]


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


class SetAsideAction(TypedDict):
    """Umpire: goes on without a unit that has no room."""

    do: Literal["set_aside"]
    # Whose unit, group or decision is meant. The umpire must say; a side need not.
    side: str
    # The unit's name.
    unit: str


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
)


class ChooseEdgePrompt(TypedDict):
    """The side takes an edge."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    edges: list[Literal["south", "north", "west", "east"]]


class OrdersPrompt(TypedDict):
    """The side holds groups back, and may note a flank."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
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


class PlacePrompt(TypedDict):
    """The side places a base. Each list holds what may go down now in that way."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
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


class PlaceObjectivePrompt(TypedDict):
    """The side places the card in hand."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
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


class ReleasePrompt(TypedDict):
    """The side says which groups its pool dice release."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # How many are still to be named.
    count: int
    groups: list[str]


class CardPrompt(TypedDict):
    """The umpire of a manual game gives a real card."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    purpose: Literal["edge", "placement", "objective", "roll_off"]
    # The face-down objective that is being turned.
    objective: NotRequired[int]


class RollPrompt(TypedDict):
    """The umpire of a manual game gives real rolls."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    purpose: Literal["roll_off", "road", "arrival", "pool", "entry", "option", "tag", "count"]
    group: str | None
    dice: str
    # How many totals. A roll-off takes one for each side, in scenario order.
    count: int
    # The option that the roll sets.
    option: NotRequired[str]


class ChoosePrompt(TypedDict):
    """The side takes a role, or sets an option."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    choices: list[str]
    # Null if the choices are roles.
    option: str | None


class MovePrompt(TypedDict):
    """The side moves a unit or a blind, in a move step."""

    # Whose decision, card or roll it is. Null for a roll that is for both.
    side: str | None
    # The verbs that answer it. The first says which kind of prompt this is.
    do: list[Literal["choose_edge", "orders", "place", "place_objective", "release", "card", "roll", "done", "choose", "move"]]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    # With step: its words for the players, if it has any.
    text: NotRequired[str]
    # Those that may still move.
    units: list[str]
    blinds: list[str]
    # Unit or blind to how far it may go, for those with a limit.
    up_to: dict[str, float]
    # Format 2, in set-up: where a base may go, in words.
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


class FlankEvent(TypedDict):
    """A flank note is shown, as its first group enters there (Z8). Seen by all."""

    event: Literal["flank"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    flank: Literal["left", "right"]


class OrdersEvent(TypedDict):
    """Seen by the owner."""

    event: Literal["orders"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    reserves: list[str]
    flank: Literal["left", "right"] | None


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
    """A group was not ready by the last turn (R5). Seen by the owner."""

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
    """The dice say how many a step places or moves. Seen by all."""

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


class ReservesEvent(TypedDict):
    """A side's orders are shown. Seen by all."""

    event: Literal["reserves"]
    # Format 2, in set-up: the step's name, or else its kind.
    step: NotRequired[str]
    side: str
    # The groups held back.
    reserves: list[str]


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
)


__all__ = [
    "Action",
    "AnyAction",
    "AnyEvent",
    "AnyPrompt",
    "ArriveEvent",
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
    "FireAction",
    "FlankEvent",
    "Frame",
    "GroupView",
    "LostEvent",
    "MoveAction",
    "MoveEvent",
    "MovePrompt",
    "NextTurnAction",
    "ObjectiveEvent",
    "ObjectiveView",
    "OptionEvent",
    "OrdersAction",
    "OrdersEvent",
    "OrdersPrompt",
    "PlaceAction",
    "PlaceEvent",
    "PlaceObjectiveAction",
    "PlaceObjectivePrompt",
    "PlacePrompt",
    "Point",
    "Prompt",
    "ReleaseAction",
    "ReleasePrompt",
    "RemoveAction",
    "RemoveEvent",
    "ReservesEvent",
    "ReshuffleEvent",
    "RevealEvent",
    "RoadEvent",
    "RolesEvent",
    "RollAction",
    "RollEvent",
    "RollOffEvent",
    "RollPrompt",
    "RoundEvent",
    "SetAsideAction",
    "SetAsideEvent",
    "SpotAction",
    "TagEvent",
    "TurnEvent",
    "UnitView",
    "View",
    "WorksView",
]
