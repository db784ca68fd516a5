"""What goes into the history and comes out of it, and how that can fail. Needs no sqlite3."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class SavedGame(NamedTuple):
    """All that it takes to play a game again, move by move, through its engine."""

    variant: str  # The size or level, as statistics name it.
    settings: dict[str, Any]
    secret: str  # In smart, the puzzle.
    aided: bool = False  # By a hint or by --secret.
    moves: Sequence[str] = ()


class Outcome(NamedTuple):
    """How a game stands. `result` is "won", "lost", "tie", "quit", or None if it is unfinished."""

    name: str
    game: str
    variant: str
    aided: bool
    result: str | None
    turns: int


class HistoryError(Exception):
    """The history cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: str, cause: object) -> None:
        super().__init__(f"Cannot use the history in {path}: {cause}.")


class Overtaken(Exception):
    """Another process has moved in this game since we last did."""
