"""One game in play, and its record."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, Protocol, TypeVar

import click

from smartcli.console.output import warn
from smartcli.console.prompts import Quit
from smartcli.console.reader import InputEnded
from smartcli.console.terminal import stopwatch
from smartcli.dialogues.session import Session
from smartcli.dialogues.streak import say_stakes
from smartcli.history.records import Overtaken, SavedGame


class AnyGame(Protocol):
    """An engine's game, which has no `result` until it is over."""

    @property
    def result(self) -> str | None: ...


S = TypeVar("S", bound=NamedTuple)  # Settings: numbers, flags and plain words.
G = TypeVar("G", bound=AnyGame)


class Table(Generic[S, G]):
    """One game in play: its `settings`, its engine (`game`), and the recording of its moves.

    `saved` is its record as it was when play began or was resumed. `moves` and `hints` are kept up
    to date.
    """

    def __init__(
        self, session: Session, settings: S, game: G, saved: SavedGame, turns: Callable[[G], int]
    ) -> None:
        self.session = session
        self.console = session.console
        self.settings = settings
        self.game = game
        self.saved = saved
        self.hints = saved.hints
        self.moves = list(saved.moves)
        self.seconds: float | None = None  # The time in play at the last move, if it is timed.
        self._turns = turns
        earlier = saved.seconds if self.console.at_keyboard else None
        self._stopwatch = None if earlier is None else stopwatch(earlier)

    def start(self, text: str | None, rules: str, **fields: object) -> None:
        """Emit the `start` event, and say what is at stake in a date's game."""
        self.session.start(self.saved, text, rules, **fields)
        say_stakes(self.session, self.saved)

    def record(self, move: object) -> None:
        """Record a move that the game has taken. Call this before showing the reply."""
        self.moves.append(str(move))
        self._advance(str(move), self.game.result)

    def count_help(self) -> None:
        """Note that the player was given a hint or a nudge."""
        self.hints += 1
        self.session.recorder.count_help()

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Wrap the taking of a game's moves.

        If the player quits, that is recorded and the block ends quietly. If play is cut off, they
        are told how to resume.
        """
        recorder, resume = self.session.recorder, self.session.resume_command
        try:
            try:
                yield
            except Quit:
                self._advance(None, "quit")
        except Overtaken:
            moved = "This game has gone on in another process, so it stops here."
            raise click.ClickException(f"{moved} To catch up: {resume()}") from None
        except (InputEnded, KeyboardInterrupt) as stop:
            if not recorder.resumable:
                raise
            # The time since the last move was time in play too.
            recorder.leave(self._turns(self.game), self._stopwatch() if self._stopwatch else None)
            if isinstance(stop, InputEnded):
                raise InputEnded(f"To go on: {resume()}") from None
            warn(f"Your game is saved. To go on: {resume()}")
            raise

    def _advance(self, move: str | None, result: str | None) -> None:
        self.seconds = self._stopwatch() if self._stopwatch else None
        self.session.recorder.advance(move, self._turns(self.game), result, self.seconds)
