"""Text in whichever encoding it was saved."""

import re

from embattle import _arguments
from embattle._errors import InputError
from embattle._readers.remarks import Remarks

_UNICODE = [
    "utf-8",
    "utf-8-sig",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
]
# What spreadsheets and editors write. On a short list, the others would win by chance.
_LEGACY = {
    **{f"cp{page}": f"Windows-{page}" for page in (1250, 1251, 1252, 1253, 1254, 1257)},
    "mac-roman": "Mac Roman",
    "cp850": "DOS (cp850)",
    "cp932": "Shift JIS",
    "gb18030": "GB 18030",
    "big5hkscs": "Big5",
    "cp949": "Korean (cp949)",
}
# A terminal's colours and DOS's end of file belong to text, but chardet takes them for binary.
_CONTROLS = bytes.maketrans(b"\x1a\x1b", b"  ")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][A-Za-z\x80-\U0010ffff]{0,20}")


def text_of(data: bytes, encoding: str | None, remarks: Remarks) -> str:
    """With plain line ends. `encoding` is the user's word, and overrules the guess."""
    if encoding is not None:
        return _decoded(data, _arguments.text(encoding, "encoding"))

    import chardet  # it is slow to import

    guess = chardet.detect(
        data.translate(_CONTROLS),
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *_LEGACY],
        compat_names=False,
    )["encoding"]
    if guess is None:
        raise InputError('this is not text, or a workbook; if it is text, give its "encoding"')
    text = _decoded(data, guess)
    if guess not in _UNICODE and (word := _ACCENTED_WORD.search(text)):
        # Text that reads as Excel's usual CSV does is no cause for alarm, unless part is UTF-8.
        usual = (
            text == _plain(data.decode("cp1252", "replace"))
            and data.decode(errors="ignore").isascii()
        )
        (remarks.notes if usual else remarks.warnings).append(
            f'not Unicode, so read as {_LEGACY.get(guess, guess)} text, in which it has "{word[0]}"'
            '; if that is wrong, give "encoding", or save it as UTF-8'
        )
    return text


def _decoded(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
        text.encode()  # a codec of escapes, which is no encoding, can give half a letter
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and re.search("end of data|truncated", error.reason):
            raise InputError("the text is cut short, in the middle of a letter") from None
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f'line {line} is not {encoding} text; give the right "encoding"') from None
    except (LookupError, ValueError):
        cause = f'unknown encoding "{encoding}"; try one such as utf-8, windows-1250 or mac-roman'
        raise InputError(cause, "encoding") from None
    return _plain(text)


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
