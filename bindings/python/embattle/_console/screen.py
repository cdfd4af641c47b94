"""The terminal, or a pipe in its place. Nothing written to it is ever read as markup."""

import shutil
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterable

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.output import create_output

from embattle._console.completion import completions
from embattle._text.terminal import printable
from embattle._umpire.viewpoint import Viewpoint
from embattle._viewers import Viewer


class _SeatCompleter(Completer):
    def __init__(self, viewpoint: Viewpoint) -> None:
        self._viewpoint = viewpoint

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        for offer, replaced in completions(self._viewpoint, document.text_before_cursor):
            yield Completion(offer, -replaced)


class Screen:
    def __init__(self) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        self._output = create_output() if sys.stdout.isatty() else None
        # One for each viewer, or Up would recall where the enemy hid his guns.
        self._histories: dict[Viewer, InMemoryHistory] = defaultdict(InMemoryHistory)
        self._fresh = False

    @property
    def width(self) -> int:
        return max(20, shutil.get_terminal_size().columns)

    def say(self, *lines: str) -> None:
        width = self.width
        for line in lines:
            text = printable(line)
            wrapped = textwrap.fill(text, width, subsequent_indent="    ") if self._output else text
            print(wrapped.replace("\xa0", " "), flush=True)

    def headline(self, line: str) -> None:
        bold, plain = ("\x1b[1m", "\x1b[0m") if self._output else ("", "")
        print("\n" + bold, end="")
        self.say(line)
        print(plain, end="", flush=True)

    def clear(self) -> None:
        """The scrollback goes too. Some terminals fill it as the screen clears, so it goes last."""
        self._fresh = True
        if self._output:
            self._output.erase_screen()
            self._output.cursor_goto(0, 0)
            self._output.write_raw("\x1b[3J")
            self._output.flush()
        else:
            print()

    def remember(self, viewer: Viewer, line: str) -> None:
        self._histories[viewer].append_string(line)

    def ask(self, label: str, viewpoint: Viewpoint) -> str:
        """Raises EOFError when the input ends, and KeyboardInterrupt on Ctrl-C."""
        if not self.live:
            print(label, end="", flush=True)
            try:
                data = sys.stdin.buffer.readline()
            except OSError:  # it is closed, or its terminal has gone
                raise EOFError from None
            if not data:
                raise EOFError
            line = data.decode(sys.stdin.encoding, errors="replace").strip("\ufeff \t\r\n")
            if not sys.stdin.isatty():
                self.say(line)
            return line
        session = PromptSession[str](
            label,
            history=self._histories[viewpoint.viewer],
            completer=_SeatCompleter(viewpoint),
            complete_while_typing=False,
            reserve_space_for_menu=4,
        )
        if self._fresh:  # an Enter pressed twice must not open the other side's secrets
            clear_typeahead(session.app.input)
            self._fresh = False
        return session.prompt().strip()
