"""Reading lines: edited at a terminal, or decoded from a pipe without ever reading too far."""

import codecs
import os
import select
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from getpass import getpass
from io import TextIOWrapper
from itertools import chain

import click

from smartcli.console.output import Output, printable
from smartcli.console.streams import is_terminal
from smartcli.console.terminal import borrowed
from smartcli.engines.text import LONGEST_LINE, UNDECODABLE, cut

_LONGEST_ECHO = 72
MOST_LINES = 100_000  # In one game, from a pipe. Whatever sends more will never stop.


class InputEnded(click.ClickException):
    """There will be no more input."""

    exit_code = 3

    def __init__(self, advice: str = "") -> None:
        super().__init__(f"Input ended before the game did. {advice}".rstrip())


def stdin_is_terminal() -> bool:
    """Tell whether a person is typing."""
    return is_terminal(sys.stdin)


class TerminalReader:
    """Lines typed by a person."""

    def __init__(self, output: Output) -> None:
        self.line_number = 0
        self._output = output
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if output.screen:
            with suppress(ImportError):  # Windows has none, and its console edits lines itself.
                import readline  # noqa: F401  (importing it is what gives `input` line editing)

    def read(self, prompt: str) -> str:
        """Show the prompt and return the answer. Keep prompts unstyled, or readline miscounts."""
        # Readline can only redraw a prompt of one line.
        above, newline, last = self._output.wrap(prompt).rpartition("\n")
        if above and last and prompt.endswith(" "):
            last = last.rstrip() + " "  # Wrapping drops the space before the answer.
        self._output.write(above + newline)
        sys.stdout.flush()
        last = last or ("> " if self._output.screen else "")
        libedit = "libedit" in str(sys.modules.get("readline").__doc__)
        try:
            with borrowed(lambda: self._repeat(last, editing=True)):
                if sys.platform != "win32" and libedit:
                    # It spins on a closed terminal, so a handler of ours would never get to run.
                    signal.signal(signal.SIGHUP, signal.SIG_DFL)
                line = input(last)
        except (EOFError, KeyboardInterrupt) as error:
            self._output.say()
            if isinstance(error, EOFError):
                raise InputEnded from None
            raise
        self.line_number += 1
        return line.strip()

    def read_unseen(self, prompt: str) -> str:
        """Return an answer that is never shown, nor kept for the Up key."""
        sys.stdout.flush()
        try:
            with borrowed(lambda: self._repeat(prompt)):
                return getpass(prompt).strip()
        except EOFError:
            self._output.say()
            raise InputEnded from None
        except UnicodeDecodeError:
            return UNDECODABLE

    def start_game(self, extra_lines: int) -> None:
        """Do nothing: a person may type for as long as they like."""

    def _repeat(self, prompt: str, editing: bool = False) -> None:
        readline = sys.modules.get("readline")
        typed = readline.get_line_buffer() if readline and editing else ""
        # Until a key is pressed, libedit still holds the last line, with its line break.
        self._output.write(prompt if typed.endswith("\n") else prompt + typed)
        sys.stdout.flush()


class PipeReader:
    """Lines sent by a program or a file. Blank lines and comments are skipped."""

    def __init__(self, output: Output) -> None:
        self.line_number = 0
        self._output = output
        self._lines = split_lines(decode(_stdin_chunks()))
        self.start_game(0)

    def start_game(self, extra_lines: int) -> None:
        """Count the lines afresh."""
        self._allowed = MOST_LINES + extra_lines
        self._last_allowed = self.line_number + self._allowed

    def read(self, prompt: str) -> str:
        """Show the prompt, then echo the answer and return it."""
        if self._output.json:
            return self._next_answer()
        self._output.write(prompt)
        try:
            line = self._next_answer()
        except BaseException:
            if prompt and not prompt.endswith("\n"):
                self._output.say()
            raise
        self._output.say(cut(printable(line), _LONGEST_ECHO))
        return line

    def _next_answer(self) -> str:
        for line in self._lines:
            self.line_number += 1
            if self.line_number > self._last_allowed:
                raise click.ClickException(f"Stopped after {self._allowed:,} lines in one game.")
            if len(line) > LONGEST_LINE:
                raise click.ClickException(
                    f"Line {self.line_number} of the input is too long:"
                    f" the limit is {LONGEST_LINE:,} characters."
                )
            answer = line.strip()
            if answer and not answer.startswith("#"):
                return answer
        raise InputEnded


def _stdin_chunks() -> Iterator[bytes]:
    """Yield whatever has arrived, flushing first: the writer may be waiting to see a prompt."""
    while sys.stdin is not None:
        sys.stdout.flush()
        try:
            chunk = os.read(sys.stdin.fileno(), 65536)
        except BlockingIOError:  # Some parents hand down a non-blocking pipe.
            select.select([sys.stdin], [], [])
            continue
        if not chunk:
            return
        yield chunk


def decode(chunks: Iterator[bytes]) -> Iterator[str]:
    """Decode UTF-8, or UTF-16 if the bytes open with its byte order mark."""
    marks = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    head = next(chunks, b"")
    if head in (b"\xff", b"\xfe"):
        head += next(chunks, b"")
    encoding = "utf-16" if head.startswith(marks) else "utf-8-sig"
    yield from codecs.iterdecode(chain([head], chunks), encoding, "replace")


def split_lines(texts: Iterable[str]) -> Iterator[str]:
    """Yield each line as soon as its LF or CR arrives, or as soon as it is too long to accept."""
    rest, after_cr = "", False
    for text in texts:
        fresh = text.removeprefix("\n") if after_cr else text
        after_cr = text.endswith("\r")
        *lines, rest = (rest + fresh).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        yield from lines
        if len(rest) > LONGEST_LINE:
            break
    if rest:
        yield rest
