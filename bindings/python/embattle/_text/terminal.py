"""Printing, so that nothing from a file can give orders to the terminal."""

import contextlib
import re
import sys

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(line: str) -> str:
    r"""With each control character spelt out, as in \x1b, so that its author can find it."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], line)


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def complain(line: str) -> None:
    """A remark that cannot be shown is no reason to stop the work."""
    with contextlib.suppress(OSError):
        print(printable(line), file=sys.stderr, flush=True)


def print_document(text: str) -> None:
    """The UTF-8 that its file would hold, whatever the console's own encoding is."""
    if sys.stdout.isatty():
        text = "\n".join(map(printable, text.replace("\r\n", "\n").split("\n")))
    sys.stdout.flush()
    data = memoryview(text.encode(errors="backslashreplace"))
    while data:  # an unbuffered stream may take only a part
        data = data[sys.stdout.buffer.write(data) :]
    sys.stdout.buffer.flush()
