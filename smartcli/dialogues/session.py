"""What every game's dialogue needs: a console, a player, chance, and a record of the game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import click

from smartcli import __version__
from smartcli.console.output import warn
from smartcli.console.prompts import Console, Quit
from smartcli.console.reader import InputEnded
from smartcli.dialogues.names import shell_word, suggest_names
from smartcli.dialogues.player import Player
from smartcli.engines.chance import Chance
from smartcli.history.recorder import Recorder
from smartcli.history.records import HistoryError, Overtaken, SavedGame

T = TypeVar("T")


class Session:
    """One run of one game's command. `saved` is the game in play, as it began or was resumed."""

    def __init__(
        self,
        game: str,
        console: Console,
        name: str | None = None,
        seed: str | None = None,
        record: bool = False,
    ) -> None:
        self.game = game
        self.console = console
        self.seed = seed
        self.chance = Chance(seed)
        self.recorder = Recorder(record, game, console.warn)
        self.player = Player(name, console, self.recorder)
        self.saved = SavedGame("", {}, "")
        self.hints = 0
        self.stopwatch: Callable[[], float] | None = None  # Gives the time in play, if it is timed.
        self.seconds: float | None = None  # What it gave at the last move.
        self.wants_daily = False  # Whether to go on with the day's game, if it is unfinished.
        self.resume_flags: list[str] = []  # Those that say how the game is shown or played.
        self._dated = _is_date(seed)  # Only a run's first game is the date's.

    def begin(self, saved: SavedGame, result: str | None = None, from_seed: bool = True) -> None:
        """Record a new game. Unless its secret is `from_seed`, it is no daily game."""
        practice = saved.practice or self.saved.practice
        saved = saved._replace(seed=self.seed, practice=practice, aided=saved.aided or practice)
        if self._dated and from_seed:
            saved = saved._replace(
                daily=self.seed, on_its_day=self.seed == today() and self.game != "rps"
            )
        if self.recorder.active:
            saved = self.recorder.begin(self.player.name, saved, result)
        self.saved, self.hints, self._dated = saved, 0, False

    def begin_match(self) -> None:
        """Find out, before any round is recorded, whether a match is the date's, or practice."""
        seed = self.seed
        had = seed is not None and self.recorder.attempt(
            lambda store: store.has_played(self.player.name, self.game, seed)
        )
        self.saved = self.saved._replace(practice=bool(had), daily=seed if self._dated else None)

    def resume(self, replay: Callable[[SavedGame], T]) -> T:
        """Return what `replay` makes of the player's latest unfinished game."""
        try:
            game = self._take_up(replay)
            others = [] if game else self.recorder.store.names(unfinished=self.game)
        except HistoryError as error:
            raise click.ClickException(str(error)) from error
        if game is None:
            advice = f" {suggest_names(others)}" if others else ""
            name = self.player.name
            raise click.ClickException(f"{name} has no unfinished game of {self.game}.{advice}")
        return game

    def resume_daily(self, replay: Callable[[SavedGame], T]) -> T | None:
        """Likewise for today's game, if it is unfinished."""
        if game := self.recorder.attempt(lambda _: self._take_up(replay, self.seed)):
            self.console.say(f"Going on with today's game as you began it: {self.saved.variant}.")
        return game

    def _take_up(self, replay: Callable[[SavedGame], T], daily: str | None = None) -> T | None:
        from smartcli.dialogues.replay import replay_stored

        store = self.recorder.store
        if not (stored := store.unfinished(self.player.name, self.game, daily)):
            return None
        game = replay_stored(store.path, stored, replay)
        self.recorder.take_up(stored)
        self.saved, self.hints = stored.saved, stored.saved.hints
        self.seed, self.chance, self._dated = None, Chance(), False  # Any later game is a new one.
        return game

    def start(self, text: str | None, **fields: object) -> None:
        """Emit the `start` event, and say whose game this is and whether it counts."""
        console, saved = self.console, self.saved
        self.player.introduce()
        if saved.daily:
            console.say(f"The daily {self.game} for {saved.daily}.")
        if saved.practice:
            console.say("This is practice: the game is not new to you, so it counts as aided.")
        common = {"daily": saved.daily, "practice": saved.practice, "version": __version__}
        console.emit("start", text, game=self.game, **fields, **common)

    def advance(self, move: str | None, turns: int, result: str | None) -> None:
        """Record a move, a result or both. Call this before showing the reply."""
        self.seconds = self.stopwatch() if self.stopwatch else None
        if self.recorder.active:
            self.recorder.advance(move, turns, result, self.seconds)

    def count_help(self) -> None:
        """Note that the player was given a hint or a nudge."""
        self.hints += 1
        self.recorder.count_help()

    def end(self, text: str, result: str | None, turns: int, secret: object) -> None:
        """Emit the `end` event. A game with no result was quit."""
        result = result or "quit"
        self.console.emit("end", text, result=result, turns=turns, secret=secret, hints=self.hints)

    @contextmanager
    def playing(self, turns: Callable[[], int]) -> Iterator[None]:
        """Wrap a game's moves: record a `quit` and swallow it, or say how to resume."""
        try:
            try:
                yield
            except Quit:
                self.advance(None, turns(), "quit")
        except Overtaken:
            raise click.ClickException(
                "This game has gone on in another process, so it stops here."
                f" To catch up: {self._resume_command()}"
            ) from None
        except (InputEnded, KeyboardInterrupt) as stop:
            if not self.recorder.resumable:
                raise
            if self.stopwatch:  # The time since the last move was time in play too.
                self.recorder.store.patience = 0
                with suppress(Overtaken):
                    self.advance(None, turns(), None)
            if isinstance(stop, InputEnded):
                raise InputEnded(f"To go on: {self._resume_command()}") from None
            warn(f"Your game is saved. To go on: {self._resume_command()}")
            raise

    def _resume_command(self) -> str:
        command = " ".join(["smartcli", self.game, "--resume", *self.resume_flags])
        if not self.player.given:
            return command
        name = shell_word(self.player.given)
        return f"{command} --name {name}" if name else f"{command}, with your --name"


def today() -> str:
    """Return the local date, as YYYY-MM-DD."""
    from datetime import date

    return date.today().isoformat()


def _is_date(seed: str | None) -> bool:
    if not seed or len(seed) != len("YYYY-MM-DD"):
        return False
    from smartcli.history.days import is_date

    return is_date(seed)
