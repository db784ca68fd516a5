"""Recording one run's games as they are played, and what happens if the file fails."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from smartcli.history.location import history_path
from smartcli.history.records import Handle, HistoryError, Overtaken, SavedGame, StoredGame

if TYPE_CHECKING:
    from smartcli.history.practice import PuzzleOf
    from smartcli.history.store import Store

T = TypeVar("T")


def open_store(warn: Callable[[str], None] | None = None, hurried: bool = False) -> "Store":
    """Return the user's history. Only this loads sqlite3, which some builds of Python lack."""
    try:
        import sqlite3

        from smartcli.history.store import Store
    except ImportError as error:
        raise HistoryError(history_path(), f"this Python has no sqlite3 ({error})") from error
    if sqlite3.sqlite_version_info < (3, 25):  # The first with window functions.
        cause = f"it needs SQLite 3.25 or later, and this Python has {sqlite3.sqlite_version}"
        raise HistoryError(history_path(), cause)
    return Store(history_path(), warn, hurried)


class Recorder:
    """Writes a run's games to the store, for as long as it is `active`.

    At the first failure it gives one warning, and stops being active. But if the record is
    `required`, the failure is raised as `HistoryError`.
    """

    def __init__(
        self,
        active: bool,
        required: bool,
        game: str,
        puzzle_of: "PuzzleOf",
        warn: Callable[[str], None],
    ) -> None:
        self.active = active
        self._required = required
        self._game = game
        self._puzzle_of = puzzle_of
        self._warn = warn
        self._store: Store | None = None
        self._handle: Handle | None = None
        self._held: tuple[str, SavedGame] | None = None
        self._moves = 0
        self._unfinished = False

    @property
    def store(self) -> "Store":
        """The store, opened when first needed. Its failures reach the caller."""
        self._store = self._store or open_store(warn=self._warn)
        return self._store

    @property
    def resumable(self) -> bool:
        """Whether the present game is stored up to its last move, and not over."""
        return self.active and self._unfinished

    @property
    def is_holding(self) -> bool:
        """Whether the present game is being held back from the store."""
        return self.active and self._held is not None

    def would_be_practice(self, name: str, saved: SavedGame) -> bool:
        """Tell whether the player has had a new game's seed or puzzle in another run."""
        answer = self.attempt(
            lambda store: store.would_be_practice(name, self._game, saved, self._puzzle_of)
        )
        return bool(answer)

    def begin(
        self, name: str, saved: SavedGame, result: str | None, in_match: bool = False
    ) -> None:
        """Store a new game, with any moves that it has had.

        An RPS round is `in_match`: it joins the match of the rounds stored before it in this run.
        """
        match = self._handle if in_match else None
        self._handle = self.attempt(
            lambda store: store.add(name, self._game, saved, self._puzzle_of, result, match)
        )
        self._moves, self._unfinished = len(saved.moves), result is None

    def hold(self, name: str, saved: SavedGame) -> None:
        """Begin a game, but store it only once the player moves, asks for help or gives up."""
        self._held = name, saved

    def check_before_play(self) -> None:
        """If a record is required and nothing is stored yet, find out now whether it can be."""
        if self._required and not self._handle:
            self.attempt(lambda store: store.check_writable())

    def take_up(self, stored: StoredGame) -> None:
        """Go on recording an unfinished game. A failure here raises `HistoryError`."""
        self.store.reopen(handle := (stored.id, stored.run))
        self._handle, self._moves, self._unfinished = handle, len(stored.saved.moves), True

    def advance(
        self, move: str | None, turns: int, result: str | None, seconds: float | None
    ) -> None:
        """Commit a move, a result or both. Call this before showing the reply."""
        self._release()
        if handle := self._handle:
            known = self._moves
            self.attempt(lambda store: store.advance(handle, known, move, turns, result, seconds))
        self._moves += move is not None
        self._unfinished = result is None

    def leave(self, turns: int, seconds: float | None) -> None:
        """Store any time in play as the player leaves an unfinished game.

        Their moves are safe, so from now on we neither wait for the file nor mind if it fails.
        """
        self.store.patience = 0
        self._required = False
        self._warn = lambda _: None
        if seconds is not None:
            with suppress(Overtaken):
                self.advance(None, turns, None, seconds)

    def count_help(self) -> None:
        """Note that the present game had a hint or a nudge."""
        self._release()
        if handle := self._handle:
            self.attempt(lambda store: store.count_help(handle))

    def owner(self) -> str | None:
        """Return whose the latest game is. Another run may have moved it to another name."""
        handle = self._handle
        return self.attempt(lambda store: store.owner(handle)) if handle else None

    def as_stored(self) -> SavedGame | None:
        """Return the present game as the store has it. Another run may have made it practice."""
        handle = self._handle
        stored = self.attempt(lambda store: store.game(handle[0])) if handle else None
        return stored.saved if stored and (stored.id, stored.run) == handle else None

    def attempt(self, action: "Callable[[Store], T]") -> T | None:
        """Call the action with the store, and return its result.

        Return None if play is not being recorded, or if it goes on unrecorded after a failure now.
        """
        try:
            return action(self.store) if self.active else None
        except HistoryError as error:
            self.active = False
            if self._required:
                raise
            self._warn(f"Warning: {error} Play goes on unrecorded.")
            return None

    def _release(self) -> None:
        if held := self._held:
            self._held = None
            self.begin(*held, result=None)
