"""Playing a stored game again through its engine, which is the last check on what was stored."""

from collections.abc import Callable
from typing import Any, TypeVar

from smartcli.engines.errors import Refusal
from smartcli.history.records import Damaged, HistoryError, SavedGame
from smartcli.history.rows import StoredGame

T = TypeVar("T")


def replay_stored(path: str, stored: StoredGame, replay: Callable[[SavedGame], T]) -> T:
    """Return the engine's game, or raise `HistoryError` if it does not end up as was stored."""
    try:
        game: Any = (replayed := replay(stored.saved))
    except Refusal:
        raise HistoryError(path, Damaged(stored.id, "secret or moves")) from None
    turns = game.turns if isinstance(game.turns, int) else len(game.turns)
    if (game.result, turns) != (None if stored.result == "quit" else stored.result, stored.turns):
        raise HistoryError(path, Damaged(stored.id, "moves or result"))
    return replayed
