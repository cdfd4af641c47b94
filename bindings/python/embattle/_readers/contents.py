"""Opening a file by what is in it, whatever it is called."""

import os
import re
import tomllib
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from embattle._errors import InputError
from embattle._io import files
from embattle._io.json_text import to_json
from embattle._readers import archives, encodings, kinds, text_sheets, workbooks
from embattle._readers.remarks import Remarks
from embattle._readers.sheets import Sheet

_TOML_LINE = re.compile(
    r"""^ *(?!sep=)[\w."'$-]+ *= *(?!\d+ ?p[ot])[\w"'[{]|^\[\[[\w.]+]]""", re.M | re.I
)
_QUOTED_OR_HARD_SPACE = re.compile(
    r'''("""[\s\S]*?"""|\'{3}[\s\S]*?\'{3}|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*'?|#.*)|\xa0'''
)
_FENCED = re.compile(r"\s*```\w*(\n.*\n)```\s*", re.S)


@dataclass(frozen=True)
class Xml:
    data: bytes


@dataclass(frozen=True)
class Pasted:
    """A file's text, given in place of its path."""

    text: str

    def __str__(self) -> str:
        return "<pasted>"


Source: TypeAlias = files.FilePath | Pasted


def path_or_pasted(source: files.FilePath) -> Source:
    """Text of several lines, or a JSON document, is no path unless there is such a file."""
    pasted = isinstance(source, str) and ("\n" in source or source.lstrip().startswith("{"))
    return Pasted(str(source)) if pasted and not os.path.lexists(source) else source


def read(path: Source, remarks: Remarks, encoding: str | None = None) -> bytes | Xml | list[Sheet]:
    """A TOML or JSON document as JSON; or XML; or the sheets of a table."""
    if isinstance(path, Pasted):
        data, encoding, path = path.text.encode(errors="replace"), "utf-8", ""
        if len(data) > files.MOST_BYTES:
            raise InputError(f"is larger than {files.MOST_BYTES // 2**20} MiB, which is the limit")
    else:
        data = files.read_bytes(path)
    if archives.is_archive(data):
        members = archives.unpacked(data)
        if workbooks.is_packed_in(members):
            return workbooks.packed_sheets(members)
        data = _only_member(members)
    if workbooks.is_old_office(data):
        return workbooks.old_sheets(data)
    if encoding is None and re.match(rb"<\?xml[^>\0]*encoding=.(?!utf)", data, re.IGNORECASE):
        return Xml(data)  # it names its own encoding
    text = encodings.text_of(data, encoding, remarks)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not text.strip():
        raise InputError("the file is empty")
    if re.match(r"\s*<(\?xml|!DOCTYPE|(\w+:)?roster\b)", text):
        return Xml(re.sub(r"^<\?xml[^>]*>", "", text.lstrip()).encode())
    source = _as_typed(text)
    suffix = Path(path).suffix.lower()
    # JSON goes to the core as it stands, since Python would let a repeated key pass.
    if text.lstrip().startswith("{") or (suffix == ".json" and text.lstrip()[0] in '["/'):
        return source.encode()
    try:
        tree = tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        if suffix == ".toml" or len(_TOML_LINE.findall(text)) > 1:
            raise InputError(f"not valid TOML: {error}") from None
        return [replace(sheet, text=text) for sheet in text_sheets.splittings(text)]
    return to_json(tree)


def document(path: files.FilePath, remarks: Remarks, encoding: str | None = None) -> bytes:
    """A file that must be TOML or JSON, as JSON."""
    content = read(path, remarks, encoding)
    if not isinstance(content, bytes):
        raise InputError(
            "expected a scenario, in TOML or JSON; an army list or a road table is used by "
            'naming it in one, as in units = "army.csv". The command also takes --army SIDE=FILE'
        )
    kinds.expect_of_document("a scenario", content)
    return content


def _as_typed(text: str) -> str:
    """Undoes what a web page or a Mac does to a document: hard spaces, and loose accents."""
    if "\xa0" in text:
        text = _QUOTED_OR_HARD_SPACE.sub(lambda match: match[1] or " ", text)
    return unicodedata.normalize("NFC", text)


def _only_member(members: dict[str, bytes]) -> bytes:
    names = [name for name in members if not name.startswith(("__MACOSX/", "."))]
    names = [name for name in names if name.lower().endswith(".ros")] or names
    if len(names) != 1:
        raise InputError("this archive is neither an xlsx or ods workbook nor one zipped roster")
    return members[names[0]]
