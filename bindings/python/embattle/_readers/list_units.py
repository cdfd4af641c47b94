"""One unit of an army list in text, from its own line and those under it."""

import contextlib
import itertools
import re
from dataclasses import dataclass, field

from embattle._errors import InputError
from embattle._readers import army_tags, cells, lengths
from embattle._readers.list_lines import Line
from embattle._readers.listed_units import Listed

# "Char1: ", "HQ 2: ", "Bodyguard: Troops 1: "
SLOT = re.compile(r"(?:[^\d:()[\]]{1,16}: )?([^\W\d][^\d:()[\]]{0,24}?) ?\d{1,2} ?: ?(?=\S)")

_COUNT = re.compile(
    r"(\d{1,4}) ?[x×] ?(?=\d|[^\W\d])|(\d{1,4}) (?=[^\W\d])(?!(?:pdr|mm|cm|lb)\b)", re.I
)
_SIZE = re.compile(
    r"[(\[](\d{1,4})(?: (?:models?|men|figures?))?[)\]]"
    r"|\b(\d{1,4})[ -](?:models?|m[ae]n|figures?)\b"
    r"|(?<!\w)[(\[]?[x×] ?(\d{1,4})[)\]]?(?= ?$|,| -)",
    re.I,
)
_REMARK = re.compile(r"[(\[](?:[^()[\]]|[(\[][^()[\]]*[)\]])*[)\]]")  # as "(Hero (Cavalry))"
_QUALITY = re.compile(r" ?Q\d\+ D\d\+")  # it marks Army Forge's lines
_COMMANDS = re.compile(r"(is )?(army )?(warlord|general|c-?in-?c)|seigneur de guerre|kriegsherr")
_FLAGGED = re.compile(r" ?(?:\*|\[)?\b(?:LEADER|GENERAL|WARLORD)\b(?:\*|])?$")
_LABELS = re.compile(r"(?i)(?:categories|keywords|(?:special )?rules|abilities): ?(.*)")
_ANNOTATION = re.compile(
    r"(?i)(enhancements?|e|optimisations?|attached (as|to)|lead(ing|er)|led by|selections|"
    r"categories|keywords|(special )?rules|abilities|weapons|wargear|equipment|"
    r"bases?( size)?) ?:|\(.*[^\W\d].*\)$|"
    r"(leading|attached to|joined to)\b|warlord$|\d+ with "
)
_OFFICER = re.compile(r"\b(sergeant|sgt|champion|leader|nob|exarch|superior|prime|nco|alpha)\b")
_BASE = re.compile(r"(?i)(?:on )?(\d.*\bbases?)|bases?(?: size)?:? (\d.*)")


@dataclass(eq=False)
class Entry:
    """A unit's line, and all that the list says of it."""

    line: Line
    points: float | None
    headings: list[str] = field(default_factory=list)
    group: str = ""
    details: list[Line] = field(default_factory=list)
    followers: list["Entry"] = field(default_factory=list)  # a hero's warband
    host: "Entry | None" = None
    commands: bool = False

    @property
    def counts_units(self) -> bool:
        """Whether "2x" is plainly two such units, since something else counts their models."""
        text = SLOT.sub("", self.line.words, 1)
        times = _COUNT.match(text)
        rest = text[times.end() :] if times and times[1] else ""
        return bool(rest and (_COUNT.match(rest) or _SIZE.search(rest) or _trays(items(rest))))

    @property
    def times(self) -> int:
        """The 2 of "2x", or else 1."""
        text = self.line.words
        times = _COUNT.match(text[slot.end() :] if (slot := SLOT.match(text)) else text)
        return int(times[1]) if times and times[1] else 1


def is_annotation(line: Line) -> bool:
    """Whether it can only be about the unit above, however it is set out."""
    return bool(_ANNOTATION.match(line.text) or _COMMANDS.fullmatch(line.words)) and not (
        line.price and ":" not in line.text[:20]
    )


def is_sized(line: Line) -> bool:
    """Whether it reads as a unit even with no price, as "10 Pikemen" or "Pikemen Horde" does."""
    words = items(line.words)
    return bool(_COUNT.match(line.words) or _trays(words) or _tray_named(words[0] if words else ""))


def is_kind_of_unit(line: Line) -> bool:
    """Whether it is like "Mage, Hero", which a player may list under the unit that allows it."""
    second = items(line.words)[1:2] if "," in line.words and ":" not in line.words else []
    return second in (["hero"], ["monster"], ["titan"], ["war engine"])


def items(text: str) -> list[str]:
    """Split at commas and dashes that are outside brackets."""
    parts, depth = [""], 0
    for piece in re.split(r"([()[\]]|[,;|]| - |: )", text):
        depth = max(0, depth + (piece in ("(", "[")) - (piece in (")", "]")))
        if depth == 0 and piece in (",", ";", "|", " - ", ": "):
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts if part.strip()]


def _trays(words: list[str]) -> list[str]:
    return [tray[1] for word in words if (tray := army_tags.TRAY.fullmatch(cells.folded(word)))]


def _tray_named(name: str) -> list[str]:
    """The "horde" of "Spearmen Horde with pikes"."""
    words = re.split(r" (?:with|w/) | ?[(\[][^()[\]]*[)\]]$", cells.folded(name))[0].split()
    return _trays(words[1:][-1:])


@dataclass
class _Head:
    """What a unit's own line says."""

    name: str
    words: list[str]  # equipment, rules and sizes, among which some are tags
    slot: str = ""
    times: int = 1
    models: int | None = None
    commands: bool = False


def _head(entry: Entry, times_are_units: bool) -> _Head:
    price = entry.line.price
    text = price.before if price else entry.line.text
    after = re.sub(r"^\[([^][]*)] ", r"\1, ", price.after) if price else ""  # "[Warlord] Sabre"
    head = _Head("", items(after))
    if slot := SLOT.match(text):
        head.slot, text = slot[1], re.sub(r"^\[[^][]*] ", "", text[slot.end() :])  # its role
    if (times := _COUNT.match(text)) and times[1] and (times_are_units or entry.counts_units):
        head.times, text = int(times[1]), text[times.end() :]
    if count := _COUNT.match(text):
        head.models, text = int(count[1] or count[2]), text[count.end() :]
    text = _QUALITY.sub("", text)
    if (flag := _FLAGGED.search(text)) and not text[: flag.start()].isupper() and flag.start():
        head.commands, text = True, text[: flag.start()]
    if not (price and price.enclosed):
        text, *rest = items(text) or [text]
        head.words = rest + head.words
    tray = re.search(r"(?i),? \(?(troop|regiment|horde|legion)\)?(?: ?[(\[]\d+[)\]])", text)
    if tray:
        head.words.append(tray[1])
        text = text[: tray.start()] + text[tray.end() :]
    for place in (text, *(word for word in head.words if _SIZE.fullmatch(word))):
        if size := _SIZE.search(place):
            head.models = head.models or int(size[1] or size[2] or size[3])
    text = _SIZE.sub("", text)
    for remark in _REMARK.findall(text):
        words = items(re.sub(r"[()[\]]", ",", remark))
        head.words += words
        if words and all(map(_is_understood, words)):
            if text.rstrip().endswith(f"{remark} 1"):  # its size, as in "General (Hero) 1"
                head.models, text = 1, text.rstrip().removesuffix(" 1")
            text = text.replace(remark, "")
    head.name = " ".join(text.split()).strip(" ,-:*")
    return head


def _is_understood(word: str) -> bool:
    folded = cells.folded(word)
    return bool(
        army_tags.is_known(word) or _COMMANDS.fullmatch(folded) or _trays([word]) or _base([word])
    )


def _base(words: list[str]) -> object:
    """Only with the word "base", since 75mm is also a gun."""
    for word in words:
        if said := _BASE.fullmatch(word):
            with contextlib.suppress(InputError):
                return lengths.base(said[1] or said[2])
    return None


def _count(text: str) -> int | None:
    count = _COUNT.match(text)
    return int(count[1] or count[2]) if count else None


def _is_named_like(item: str, name: str) -> bool:
    """Whether it is "9x Rifleman" of "Riflemen", and not "1x Rifleman's knife"."""
    words = re.findall(r"[^\W\d]{3,}", re.split(r" w/| with |:| ?[(\[]", cells.folded(item))[0])
    own = re.findall(r"[^\W\d]{3,}", cells.folded(name))
    stem = words[-1].removesuffix("s").replace("man", "men").rstrip("yf") if words else ""
    return bool(stem) and any(
        word.replace("man", "men").startswith(stem) and len(word) <= len(stem) + 3 for word in own
    )


def _models_listed(lines: list[Line], name: str) -> int:
    """A line is of models if equipment is listed under or after it, or it has the unit's name."""
    tops: list[tuple[Line, list[Line]]] = []
    for line in lines:
        if tops and line.depth > tops[-1][0].depth:
            tops[-1][1].append(line)
        else:
            tops.append((line, []))
    counted = uncounted = 0
    sure = False
    for line, under in tops:
        count = _count(line.text)
        alike = _is_named_like(line.text, name)
        equipped = ": " in line.text or any(one.bullet or " with " in one.text for one in under)
        if count and (equipped or alike):
            counted += count
            sure = True
        elif inner := (0 if alike else _models_listed(under, name)):
            counted += inner
            sure = True
        elif equipped or alike or " w/" in line.text or _OFFICER.search(line.words):
            uncounted += count or 1
    return counted + uncounted if sure else 0


def is_run_on(line: Line) -> bool:
    """Whether it is equipment with no bullet, as one app lists all but a model's first weapon."""
    return not (line.bullet or line.price) and bool(re.match(r"\d+x ", line.text))


def _models_unindented(lines: list[Line]) -> int:
    """In that app's lists, only a model's bullet is straight above another."""
    models, is_first_weapon = 0, False
    for line, below in itertools.pairwise(lines):
        is_first_weapon = not is_first_weapon and bool(line.bullet and below.bullet)
        models += (_count(line.text) or 1) * is_first_weapon
    return models


def _models(head: _Head, details: list[Line]) -> int | None:
    if head.models:
        return head.models
    lines = [line for line in details if not is_annotation(line)]
    if (
        len({line.depth for line in lines}) == 1
        and any(map(is_run_on, lines))
        and any(line.bullet for line in lines)
    ):
        return _models_unindented(lines) or None
    inline = sum(_count(word) or 0 for word in head.words if _is_named_like(word, head.name))
    return inline + _models_listed(lines, head.name) or None


def _said_in(line: Line) -> list[str]:
    """The items of a line under a unit, which may all be in one pair of brackets."""
    if _BASE.fullmatch(line.text):
        return [line.text, *items(line.text)]
    return items(line.text[1:-1] if _REMARK.fullmatch(line.text) else line.text)


def has_lost_its_bullets(entry: Entry) -> bool:
    """Whether its models and their weapons are listed alike, as in "9x Pikeman", "9x Pike"."""
    counted = [line for line in entry.details if is_run_on(line) and (_count(line.text) or 0) > 2]
    return len(counted) > 1 and len({(line.bullet, line.indent) for line in entry.details}) == 1


def unit_of(entry: Entry, *, times_are_units: bool = False) -> Listed:
    """`later` has its models only if the list counts them."""
    head = _head(entry, times_are_units)
    if not head.name:
        raise InputError("this unit has no name", entry.line.place)
    words = head.words + [word for line in entry.details for word in _said_in(line)]
    labels = [*entry.headings, head.slot, *filter(army_tags.is_known, words)]
    labels += [*_trays(words), *army_tags.in_name(head.name)]
    models = _models(head, entry.details)
    if not models:  # "20 Zombie Horde" is twenty models, in a game that has no trays
        labels += _tray_named(head.name)
    if _QUALITY.search(entry.line.text) and entry.line.price:
        labels += items(entry.line.price.after)
    for line in entry.details:
        if said := _LABELS.match(line.text):
            labels += items(said[1])
        elif re.match(r"(?i)attached as: ?(leader|support)|leading\b|.*\bcharacter$", line.text):
            labels.append("character")
    if not any(map(army_tags.is_kind, army_tags.tags_of(labels))):
        labels += army_tags.suggested_by(head.name, models, words)
    unit = Listed(head.name, entry.line.place, {}, head.times, tags=army_tags.tags_of(labels))
    unit.categories = list(unit.tags)
    if entry.group:
        unit.keys["group"] = entry.group
    commands = any(_COMMANDS.fullmatch(cells.folded(word).strip("()[]*")) for word in words)
    if commands or head.commands or entry.commands:
        unit.keys["commander"] = True
    if entry.points is not None:
        unit.keys["points"] = cells.plain(
            entry.points + sum(f.points or 0 for f in entry.followers)
        )
    if base := _base(words):
        unit.later["base"] = base
    if _trays(words):
        unit.later["models"] = 1
    elif entry.followers:
        counts = (_head(one, False).models or 1 for one in (entry, *entry.followers))
        unit.later["models"] = sum(counts)
        unit.tags = [*(tag for tag in unit.tags if tag not in ("character", "hero")), "warband"]
    elif models:
        unit.later["models"] = models
    return unit
