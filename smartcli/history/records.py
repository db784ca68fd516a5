"""What goes into the history, what comes out, and how using it can fail. Needs no sqlite3."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

# What identifies a stored game: its id, and a random number for the run that began it. The id alone
# would not do, since the file may be replaced during a game, and ids then start again from 1.
Handle = tuple[int, int]


class SavedGame(NamedTuple):
    """What is stored of a game: enough to replay it, and how the statistics should count it.

    The second part is whether it was a daily game, practice, or played with help.
    """

    variant: str  # The size or level, as statistics name it.
    settings: dict[str, Any]
    secret: str  # In smart, the puzzle.
    aided: bool = False  # By a hint, by --secret, or by being practice.
    moves: Sequence[str] = ()
    seed: str | None = None  # The one that its secret was drawn from.
    daily: str | None = None  # The date, if this is that date's game.
    on_its_day: bool = False  # Whether it was begun on that date or the day before.
    practice: bool = False
    hints: int = 0
    seconds: float | None = None  # Its time in play, if all of that was timed.


class Puzzle(NamedTuple):
    """Describes a game whose stored secret is a puzzle that the player can see, as in SMART."""

    key: str  # Under which an export lists it among the settings.
    fixed_variant: str  # The variant whose puzzle is always the same, and so is never practice.


class StoredGame(NamedTuple):
    """A game as it is read back: what was `saved`, and who played it, when, and with what result.

    Each RPS round is a game. One after the first of its match has that round's id in `first_round`.
    """

    id: int
    run: int
    name: str
    game: str
    result: str | None
    turns: int
    played: float
    first_round: int | None
    saved: SavedGame
    match_results: Counter[str | None]  # For a first round, those of its whole match.


class Outcome(NamedTuple):
    """The few columns of a game that statistics need.

    `result` is "won", "lost", "tie", "quit", or None if it is unfinished.
    """

    id: int
    name: str
    game: str
    variant: str
    aided: bool
    result: str | None
    turns: int
    daily: str | None
    on_its_day: bool
    practice: bool
    seconds: float | None


class HistoryError(Exception):
    """The history cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: str, cause: object) -> None:
        super().__init__(f"Cannot use the history in {path}: {cause}.")
        self.cause = cause


class Damaged(Exception):
    """A stored game is not one that we could have written."""

    def __init__(self, game_id: int, part: str) -> None:
        super().__init__(f"game {game_id} is damaged, in its {part}")


class Overtaken(Exception):
    """Another process has resumed this game and made a move, so our copy is out of date."""
