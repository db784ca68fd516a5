"""Asking a question: help, hint and quit, and refusing an answer, for every game alike."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import click

from smartcli.console.output import Output
from smartcli.console.reader import (
    InputEnded,
    PipeReader,
    TerminalReader,
    stdin_is_terminal,
)
from smartcli.engines.errors import Illegal, Refusal, Unreadable
from smartcli.engines.text import UNDECODABLE, check_length, narrow, quote

T = TypeVar("T")

MOST_REFUSALS = 100  # In a row, from a pipe. Whatever is writing to it is not playing this game.
HINTS = ("hint", "nudge")
HELP = ("help", "?")
NOT_MOVES = (*HINTS, *HELP, "board", "quit")  # What else may be typed where a move is asked for.


class Quit(Exception):
    """The player typed `quit`."""


class Question(NamedTuple):
    """A question's prompt and help, and any special `words` that may be typed at it."""

    ask: str  # Its name in JSON.
    prompt: str
    help: str | None  # With none, `help` and `quit` are answers like any other.
    words: Mapping[str, Callable[[], object]] = {}  # Such as `hint`. Then it is asked again.
    default: str = ""  # What Enter means at a terminal.
    repeatable: str = ""  # One of the `words`. Straight after it, Enter means it again.
    unseen: bool = False
    verbatim: bool = False  # If not, full-width forms are read as the plain ones.


def parse_yes_or_no(text: str) -> bool:
    """Read y, yes, n or no."""
    if text.lower() not in ("y", "yes", "n", "no"):
        raise Unreadable(f"{quote(text)} is neither yes nor no. Answer Y or N.")
    return text.lower().startswith("y")


class Console(Output):
    """Output, and the answers that come back. If it is `strict`, the first refusal ends the run."""

    def __init__(self, *, strict: bool = False, no_hints: bool = False, **looks: bool) -> None:
        super().__init__(**looks)
        self.strict = strict
        self.no_hints = no_hints
        self.interactive = stdin_is_terminal()
        self.at_keyboard = self.interactive and self.screen  # A person both types and reads.
        self.plays_in_place = self.interactive and self.can_redraw  # A board replaces the last.
        self.reads_aloud = self.plain and self.screen  # If so, say only what is new.
        self._reader = TerminalReader(self) if self.interactive else PipeReader(self)
        self._refusals = 0
        self._said: set[str] = set()

    def ask(self, question: Question, accept: Callable[[str], T]) -> T:
        """Ask until `accept` takes a line without raising `Refusal`, and return what it returns."""
        while (answer := self.ask_once(question, accept)) is None:
            pass
        return answer

    def ask_once(self, question: Question, accept: Callable[[str], T]) -> T | None:
        """Like `ask`, but return None after a refusal."""
        line = ""
        try:
            line = self._read_answer(question)  # One of its `words` may be refused too.
            check_length(line)
            if self.no_hints and line.lower() in HINTS and line.lower() in question.words:
                raise Illegal("This game is played with --no-hints. Make a move, or type help.")
            answer = accept(line)
        except Refusal as refusal:
            note = "\nPart of that line is not text: use UTF-8." if UNDECODABLE in line else ""
            self._refuse(question, refusal, f"{refusal}{note}")
            return None
        self._refusals = 0
        return answer

    def confirm(self, question: Question, accept: Callable[[str], bool] = parse_yes_or_no) -> bool:
        """Ask a Y/N question. Both `quit` and the end of input mean no."""
        try:
            return self.ask(question, accept)
        except (Quit, InputEnded):
            return False

    def ask_unseen(self, what: str, accept: Callable[[str], T]) -> T:
        """Have a friend type a secret, which is hidden as a password would be.

        If it is not valid, the message that says so does not repeat what was typed.
        """

        def accept_quietly(line: str) -> T:
            try:
                return accept(line)
            except Refusal:
                raise Unreadable(f"That is not {what}. Try again.") from None

        help = f"Have a friend type {what} while you look away, or type quit."
        question = Question("secret", f"Secret, unseen ({what}): ", help, unseen=True)
        return self.ask(question, accept_quietly)

    def start_game(self, extra_lines: int = 0) -> None:
        """Begin a game or an RPS round, for which a pipe may send only so many lines."""
        self._reader.start_game(extra_lines)

    def is_first(self, topic: str) -> bool:
        """Tell whether this is the first time that the topic has come up with this player."""
        is_new = topic not in self._said
        self._said.add(topic)
        return is_new

    def mention_help(self) -> None:
        """Tell a person at a terminal, once, that there is help."""
        if self.interactive and self.is_first("help"):
            self.say("Type help to see what you can enter.")

    def _read_answer(self, question: Question) -> str:
        again = ""
        while True:
            self.emit("prompt", ask=question.ask)
            line = self._read_line(question) or again
            word = narrow(line).lower() if question.help else ""
            again = word if word == question.repeatable else ""
            if word == "quit":
                raise Quit
            if word in HELP:
                self.emit("help", question.help, message=question.help)
            elif word in question.words and not (self.no_hints and word in HINTS):
                question.words[word]()
            elif answer := line or question.default:
                return answer if question.verbatim else narrow(answer)
            self._refusals = 0

    def _read_line(self, question: Question) -> str:
        prompt = "" if self.json else question.prompt
        if question.unseen and isinstance(self._reader, TerminalReader):
            return self._reader.read_unseen(prompt)
        return self._reader.read(prompt)

    def _refuse(self, question: Question, refusal: Refusal, message: str) -> None:
        self.emit("error", message, ask=question.ask, message=message)
        self._refusals += 1
        if self.strict:
            cause = message.replace("\n", " ")
            line = self._reader.line_number
            raise click.ClickException(f"Line {line} was refused, and --strict is on: {cause}")
        if self._refusals >= MOST_REFUSALS and not self.interactive:
            raise click.ClickException(f"Stopped after {MOST_REFUSALS} refused lines in a row.")
