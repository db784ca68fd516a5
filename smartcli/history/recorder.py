"""Recording one run's games as they are played. A fault costs the recording, never the game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from smartcli.history.location import history_path
from smartcli.history.records import HistoryError, SavedGame

if TYPE_CHECKING:
    from smartcli.history.rows import StoredGame
    from smartcli.history.store import Handle, Store

T = TypeVar("T")


def open_store(aloud: Callable[[str], None] | None = None, hurried: bool = False) -> "Store":
    """Return the user's history. Only this loads sqlite3, which some builds of Python lack."""
    try:
        from smartcli.history.store import Store
    except ImportError as error:
        raise HistoryError(history_path(), f"this Python has no sqlite3 ({error})") from error
    return Store(history_path(), aloud, hurried)


class Recorder:
    """While `active`, writes to the store. If that fails, it warns once, and does nothing more."""

    def __init__(self, active: bool, game: str, warn: Callable[[str], None]) -> None:
        self.active = active
        self._game = game
        self._warn = warn
        self._store: Store | None = None
        self._handle: Handle | None = None
        self._moves = 0
        self._unfinished = False

    @property
    def store(self) -> "Store":
        """The store, for a caller to whom a fault is fatal. It is opened when first needed."""
        self._store = self._store or open_store(aloud=self._warn)
        return self._store

    @property
    def resumable(self) -> bool:
        """Whether the present game is stored up to its last move, and not over."""
        return self.active and self._unfinished

    def begin(self, name: str, saved: SavedGame, result: str | None = None) -> SavedGame:
        """Store a new game, with any moves that it has had. Return it, as practice if it is."""
        first, match = not self._handle, self._handle if self._game == "rps" else None
        added = self.attempt(
            lambda store: store.add(
                name, self._game, saved, result, first_of_run=first, match=match
            )
        )
        self._handle, saved = added or (None, saved)
        self._moves, self._unfinished = len(saved.moves), result is None
        return saved

    def take_up(self, stored: "StoredGame") -> None:
        """Go on with an unfinished game. Here a fault raises `HistoryError`."""
        self.store.reopen(handle := (stored.id, stored.run))
        self._handle, self._moves, self._unfinished = handle, len(stored.saved.moves), True

    def advance(
        self, move: str | None, turns: int, result: str | None, seconds: float | None
    ) -> None:
        """Commit a move, a result or both. Call this before showing the reply."""
        if handle := self._handle:
            known = self._moves
            self.attempt(lambda store: store.advance(handle, known, move, turns, result, seconds))
        self._moves += move is not None
        self._unfinished = result is None

    def count_help(self) -> None:
        """Note that the present game had a hint or a nudge."""
        if handle := self._handle:
            self.attempt(lambda store: store.count_help(handle))

    def attempt(self, action: "Callable[[Store], T]") -> T | None:
        """Return what the action makes of the store, or None if play is not being recorded."""
        try:
            return action(self.store) if self.active else None
        except HistoryError as error:
            self.active = False
            self._warn(f"Warning: {error} Play goes on unrecorded.")
            return None
