"""Text in whichever encoding it was saved."""

import codecs
import re

from embattle import _files
from embattle._errors import InputError
from embattle._readers.remarks import Remarks

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)

# What Excel writes for Latin alphabets, likeliest first. Statistics fail on a short list with
# one accent in it, so these are tried by spelling before charset-normalizer is asked.
_LATIN = {"cp1252": "Windows-1252", "cp1250": "Windows-1250", "mac_roman": "Mac", "cp850": "DOS"}
_OTHERS = ["cp1251", "cp1253", "cp1254", "cp1257", "cp932", "gb18030", "cp950", "cp949"]
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_WITHIN_WORDS = re.compile("[\u2019\u2013\u2014\xa0\xb4\xd7]")
_AROUND_WORDS = "\u2018\u201c\u201d\u201e\xab\xbb\u2026\u2022\xb7°£€§©®™½¼¾¡¿ºª±²"


def text_of(data: bytes, remarks: Remarks) -> str:
    if not data.startswith(_MARKS) and b"\0" in data[:200]:
        data = _with_utf16_mark(data)
    try:
        text = _files.decode(data)
    except InputError:
        if data.startswith(_MARKS) or _mostly_utf8(data):
            raise
        text = _files.decode(_legacy(data, remarks).encode())
    return text.lstrip("\ufeff").rstrip("\x1a")


def _with_utf16_mark(data: bytes) -> bytes:
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) < len(data[:200]) / 4:
        return data
    return (codecs.BOM_UTF16_BE if even > odd else codecs.BOM_UTF16_LE) + data


def _mostly_utf8(data: bytes) -> bool:
    """Such a file is damaged or mixed, and any other encoding would garble its good letters."""
    text = data.decode(errors="replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad >= bad


def _legacy(data: bytes, remarks: Remarks) -> str:
    for encoding, name in _LATIN.items():
        text = data.decode(encoding, "replace")
        if all(_well_spelt(word) for word in set(_WORD.findall(text)) if not word.isascii()):
            said = remarks.notes if encoding == "cp1252" else remarks.doubts
            said.append(_guessed(name, text))
            return text

    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=[*_LATIN, *_OTHERS]).best()
    if best is None:
        return _files.decode(data)  # which refuses it, naming the line
    remarks.doubts.append(_guessed(best.encoding, str(best)))
    return str(best)


def _well_spelt(word: str) -> bool:
    for part in _WITHIN_WORDS.split(word):
        part = part.strip(_AROUND_WORDS)
        if part.isascii():
            continue
        plain = len(part.encode("ascii", "ignore"))
        cased = part[1:].islower() or part.replace("ß", "").isupper() or len(part) == 1
        if not part.isalpha() or not cased or len(part) - plain > 2 * plain + 1:
            return False
    return True


def _guessed(encoding: str, text: str) -> str:
    word = next((word for word in _WORD.findall(text) if not word.isascii()), "")
    return (
        f'not UTF-8, so read as {encoding} text, in which it has "{word[:40]}"; '
        "if that is wrong, save it as UTF-8"
    )
