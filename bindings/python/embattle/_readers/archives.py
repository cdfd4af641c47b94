"""Unpacking a zip archive, within the limit on a file's size."""

import io
import zipfile
import zlib

from embattle._errors import InputError
from embattle._io.files import MOST_BYTES

_MOST_MEMBERS = 10_000


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def unpacked(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if sum(member.file_size for member in members) > MOST_BYTES:
                raise InputError("unpacks to more than 32 MiB, which is the limit")
            if len(members) > _MOST_MEMBERS:
                raise InputError(f"holds more than {_MOST_MEMBERS:,} files, which is the limit")
            return {member.filename: _content(archive, member) for member in members}
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise InputError(f"the archive is damaged or cut short: {error}") from None


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # A member may lie about its size. Only deflate, asked for so many bytes, stops there.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("the archive is packed in an unusual way; unpack it first")
    if member.flag_bits & 1:
        raise InputError("the archive needs a password; unpack it first")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)
