"""What every game's dialogue needs: a console, a player, chance, and a recorder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click

from smartcli.console.names import default_name, shell_word, suggest_names
from smartcli.console.output import warn
from smartcli.console.prompts import Console, Quit
from smartcli.console.reader import InputEnded
from smartcli.engines.chance import Chance
from smartcli.history.location import history_path
from smartcli.history.recorder import Recorder
from smartcli.history.records import HistoryError, Overtaken, SavedGame

T = TypeVar("T")


class Session:
    """One run of one game's command. `name` is None until the player gives one."""

    def __init__(
        self, game: str, console: Console, name: str | None, seed: str | None, record: bool
    ) -> None:
        self.game = game
        self.console = console
        self.name = name
        self.chance = Chance(seed)
        store = None
        if record:
            from smartcli.history.store import Store  # Only recorded play waits for sqlite3.

            store = Store(history_path())
        self.recorder = Recorder(store, game, console.warn)
        self.resume_flags: list[str] = []  # Those that say how the game is shown or played.

    @property
    def player(self) -> str:
        """The name given, or the default one."""
        return self.name or default_name()

    def begin(self, saved: SavedGame, result: str | None = None) -> None:
        """Record a new game."""
        if self.recorder.active:
            self.recorder.begin(self.player, saved, result)

    def count_help(self) -> None:
        """Note that the player was given a hint or a nudge."""
        self.recorder.mark_aided()

    def resume(self, replay: Callable[[SavedGame], T]) -> T:
        """Return what `replay` makes of the player's latest unfinished game."""
        try:
            game = self.recorder.resume(self.player, replay)
        except HistoryError as error:
            raise click.ClickException(str(error)) from error
        if game is None:
            others = self.recorder.waiting_players()
            advice = f" {suggest_names(others)}" if others else ""
            raise click.ClickException(
                f"{self.player} has no unfinished game of {self.game}.{advice}"
            )
        return game

    @contextmanager
    def playing(self, turns: Callable[[], int]) -> Iterator[None]:
        """Wrap a game's moves: record a `quit` and swallow it, or say how to resume."""
        try:
            try:
                yield
            except Quit:
                self.recorder.advance(None, turns(), "quit")
        except Overtaken:
            raise click.ClickException(
                "This game has gone on in another process, so it stops here."
                f" To catch up: {self._resume_command()}"
            ) from None
        except InputEnded:
            if self.recorder.resumable:
                raise InputEnded(f"To go on: {self._resume_command()}") from None
            raise
        except KeyboardInterrupt:
            if self.recorder.resumable:
                warn(f"Your game is saved. To go on: {self._resume_command()}")
            raise

    def _resume_command(self) -> str:
        command = " ".join(["smartcli", self.game, "--resume", *self.resume_flags])
        if not self.name:
            return command
        name = shell_word(self.name)
        return f"{command} --name {name}" if name else f"{command}, with your --name"
