"""Recording one run's games as they are played. A fault costs the recording, never the game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from smartcli.history.records import HistoryError, SavedGame

if TYPE_CHECKING:
    from smartcli.history.store import Store

T = TypeVar("T")


class Recorder:
    """Writes to the store until that fails; then it warns once, and does nothing more.

    With no store it does nothing from the start.
    """

    def __init__(self, store: "Store | None", game: str, warn: Callable[[str], None]) -> None:
        self._store = store
        self._game = game
        self._warn = warn
        self._id = 0
        self._moves = 0
        self._unfinished = False

    @property
    def active(self) -> bool:
        """Whether play is being recorded."""
        return self._store is not None

    @property
    def resumable(self) -> bool:
        """Whether the present game is stored up to its last move, and not over."""
        return self.active and self._unfinished

    def begin(self, name: str, saved: SavedGame, result: str | None = None) -> None:
        """Store a new game, with any moves that it has had."""
        self._id = self._try(lambda store: store.add(name, self._game, saved, result)) or 0
        self._moves, self._unfinished = len(saved.moves), result is None

    def resume(self, name: str, replay: Callable[[SavedGame], T]) -> T | None:
        """Go on with the latest unfinished game, if any. Here a fault raises `HistoryError`."""
        assert self._store
        try:
            if not (found := self._store.reopen(name, self._game)):
                return None
            self._id, saved = found
            game = replay(saved)
        except (ValueError, KeyError, TypeError) as error:
            raise HistoryError(self._store.path, "the saved game is damaged") from error
        self._moves, self._unfinished = len(saved.moves), True
        return game

    def waiting_players(self) -> list[str]:
        """List the players who have an unfinished game."""
        return self._try(lambda store: store.names(unfinished=self._game)) or []

    def advance(self, move: str | None, turns: int, result: str | None) -> None:
        """Commit a move, a result or both. Call this before showing the reply."""
        self._try(lambda store: store.advance(self._id, self._moves, move, turns, result))
        self._moves += move is not None
        self._unfinished = result is None

    def mark_aided(self) -> None:
        """Note that the present game had a hint."""
        self._try(lambda store: store.mark_aided(self._id))

    def totals(self, name: str) -> tuple[int, int] | None:
        """Return the player's all-time wins and losses, if play is being recorded."""
        return self._try(lambda store: store.totals(name, self._game))

    def _try(self, action: "Callable[[Store], T]") -> T | None:
        try:
            return action(self._store) if self._store else None
        except HistoryError as error:
            self._store = None
            self._warn(f"Warning: {error} Play goes on unrecorded.")
            return None
