"""The words of an army list, as tags that a scenario's selectors can name."""

import re
from collections import Counter
from collections.abc import Iterable

from embattle._readers import cells
from embattle._readers.listed_units import Listed
from embattle._readers.remarks import Remarks

# A scenario may have 256 tags, and two lists must leave room for its own.
MOST_TAGS = 100
SINGLE = "single model"
# Where a unit is bought by such a size, it stands on one tray whatever the count of its figures.
TRAY = re.compile(r"(troop|regiment|horde|legion)(?: ?[(\[]\d+[)\]])?")

_BUILT_IN = {"unit", "blind", "commander", "static", "terrain", "objective"}
_LONGEST = 40
_KINDS = (
    "character|leader|lord|hero|epic hero|monster|behemoth|beast|swarm|vehicle|walker|tank|truck|"
    "(?:dedicated )?transport|flyer|aircraft|fortification|chariot|war (?:machine|engine)|titan|"
    "(?:large |heavy |light |monstrous )?(?:infantry|cavalry)|mounted|artillery|elite|wizard|"
    "armou?red car|half-?track"
)
_ABILITIES = (
    "scout|infiltrator|skirmisher|ambusher|ambush|vanguard|deep strike|fly|flying|reinforced|"
    "veteran|regular|inexperienced|individual|battle standard bearer"
)
_ARMS = "mortar|sniper|observer|gun|cannon|howitzer|mmg|hmg|machine gun|battery|lieutenant|officer"
_KNOWN = re.compile(rf"({_KINDS}|{_ABILITIES})(?:e?s)?")
_NAMED = re.compile(
    rf"(?:^| )({_KINDS}|{_ARMS}|scout|skirmisher)s?(?: (?:team|squad|section|platoon|troop))?$"
)
_RANKS = re.compile(
    "captain|colonel|general|marshal|king|queen|chaplain|priest|mage|sorcerer|shaman"
)
_RIDERS = re.compile("(out)?riders|horse(men)?|lancers|hussars|cuirassiers|dragoons")
_MOUNTS = re.compile(r"(\w+ )?((war)?horses?|steeds?)")
_SAME_AS = {
    "char": "character",
    "personnage": "character",
    "héros épique": "character",
    "infanterie": "infantry",
    "véhicule": "vehicle",
    "monstre": "monster",
    "hq": "character",
    "headquarters": "character",
    "epic hero": "character",
    "battle standard bearer": "character",
    "inf": "infantry",
    "cav": "cavalry",
    "war engine": "war machine",
    "cannon": "artillery",
    "howitzer": "artillery",
    "battery": "artillery",
    "mmg": "machine gun",
    "hmg": "machine gun",
    "tank": "vehicle",
    "truck": "transport",
}


def _bare(label: str) -> str:
    """Without a rating, as in Tough(3) or Scouts 6", or a catalogue's filing words."""
    text = re.sub(r"\([^()]*\)?|\[[^][]*]?|\)", " ", cells.folded(label[:200]))
    text = re.sub(r"^(?:faction|keywords?): ?|^\d+x ", "", " ".join(text.split()))
    text = re.sub(r""" (?:model |unit )?(?:sub-)?type$| units?$| (?:d|x ?)?\d[\d+"']*$""", "", text)
    return text.strip(" :*+.")


def tags_of(labels: Iterable[str]) -> list[str]:
    """Each label in lower case. A common word also gives its singular, and its usual name."""
    tags = []
    for tag in map(_bare, labels):
        known = _KNOWN.fullmatch(tag)
        single = known[1] if known else tag
        kind = re.fullmatch(r"\w+ (infantry|cavalry)", single)
        usual = _SAME_AS.get(single) or _SAME_AS.get(single[:-1] * single.endswith("s"))
        tags += [tag, single, kind[1] if kind else usual or ""]
    return [
        tag
        for tag in dict.fromkeys(tags)
        if 0 < len(tag) <= _LONGEST and tag.isprintable() and tag not in _BUILT_IN
        if not tag.startswith("not ")  # it would hide the selector of those words
    ]


def is_known(label: str) -> bool:
    """Whether it says what kind of unit this is or how it deploys, among names of equipment."""
    return bool(_KNOWN.fullmatch(_bare(label))) or _bare(label) in ("inf", "cav")


def is_kind(label: str) -> bool:
    return bool(re.fullmatch(rf"(?:{_KINDS})(?:e?s)?", _bare(label)))


def is_ability(label: str) -> bool:
    return is_known(label) and not is_kind(label)


def _without_gear(name: str) -> str:
    return re.split(r" (?:with|w/|on|in) ", _bare(name))[0]


def in_name(name: str) -> list[str]:
    """What a name such as "Medium Mortar Team" ends with. "Tank Hunters" are no tank."""
    ending = _NAMED.search(_without_gear(name))
    grade = re.search(r"\b(veteran|inexperienced|regular)\b", _bare(name))
    return [found[1] for found in (ending, grade) if found]


def suggested_by(name: str, models: int | None, equipment: list[str]) -> list[str]:
    """A guess from a name such as "Hussars", or from horses, where a list gives a unit no kind."""
    words = [word for word in _without_gear(name).split() if not TRAY.fullmatch(word)]
    last = words[-1].rpartition("-")[2] if words else ""
    if _RANKS.fullmatch(last) and models in (None, 1):
        return ["hero"]
    mounted = models not in (None, 1) and any(_MOUNTS.fullmatch(_bare(one)) for one in equipment)
    return ["cavalry"] if mounted or _RIDERS.fullmatch(last) or "rider" in words[:-1] else []


def keep_within_limit(units: list[Listed], scenario: str, remarks: Remarks) -> None:
    """Tags that the scenario's text has come first, then common words, then the most used."""
    counts = Counter(tag for unit in units for tag in unit.tags)
    if len(counts) <= MOST_TAGS:
        return
    ranked = sorted(counts, key=lambda tag: (tag not in scenario, not is_known(tag), -counts[tag]))
    kept = set(ranked[:MOST_TAGS])
    for unit in units:
        unit.tags = [tag for tag in unit.tags if tag in kept]
    remarks.notes.append(
        f"its {len(counts) - MOST_TAGS} rarest categories and abilities are not made tags, "
        f"as a list gives {MOST_TAGS} at most"
    )
