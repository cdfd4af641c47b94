"""Replacing a file by way of a draft beside it, so that nobody ever finds half of it."""

import contextlib
import functools
import os
import secrets
import shutil
from pathlib import Path

_DRAFTS = f".embattle-{'[0-9a-f]' * 12}.tmp"


def swap_in(target: Path, data: bytes) -> None:
    clear(target.parent)
    while not _swapped(target, data):
        pass


@functools.cache
def clear(folder: Path) -> None:
    """Deletes the drafts that kills have left, the first time that this process writes there.

    A draft in use may go with them, and its writer then starts again. So nothing has to guess
    from a draft's age whether its writer lives.
    """
    with contextlib.suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            with contextlib.suppress(OSError):
                draft.unlink()


def _swapped(target: Path, data: bytes) -> bool:
    draft = target.with_name(f".embattle-{secrets.token_hex(6)}.tmp")
    file = draft.open("xb")
    try:
        with file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except FileNotFoundError:
        if draft.exists():
            raise
        return False
    finally:
        draft.unlink(missing_ok=True)
    return True
