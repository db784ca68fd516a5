"""The rule for practice, which is the same for a new game and for two players who are joined.

A game is practice if another run had its seed or its puzzle before the game was over. Suppose that
Ann begins the daily game, leaves it, and begins it again. The second game is practice, as she has
had that seed. So is the first, as the second may show her its secret.
"""

from collections.abc import Callable, Iterable, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from smartcli.history.records import Puzzle

PuzzleOf = Callable[[str], Puzzle | None]  # Looks in the description of the game with that name.


class Deal(NamedTuple):
    """The columns of a game that the rule reads."""

    id: int
    run: int
    game: str
    variant: str
    seed: str | None
    secret: str
    result: str | None
    touched: float
    practice: bool


# A damaged `touched` must not stop the rule, so it is read as a number whatever it holds.
_SELECT = f"SELECT {', '.join(Deal._fields)} FROM games".replace("touched", "touched + 0")


def spoiled_by(db: Connection, name: str, new: Deal, puzzle_of: PuzzleOf) -> set[int]:
    """Return the ids of the games that become practice as a player begins a new one."""
    deals = {new}
    for column, value in _shared(new, puzzle_of):
        latest = f"WHERE name = ? AND game = ? AND {column} = ? AND id < ? ORDER BY id DESC LIMIT 1"
        deals.update(_read(db, latest, name, new.game, value, new.id))
    return _spoiled(sorted(deals), puzzle_of)


def spoiled_by_joining(db: Connection, old: str, new: str, puzzle_of: PuzzleOf) -> set[int]:
    """Return the ids of the games that become practice if two players turn out to be one."""
    olds, news = (_read(db, "WHERE name = ? ORDER BY id", name) for name in (old, new))
    apart = _spoiled(olds, puzzle_of) | _spoiled(news, puzzle_of)  # Format 1 marked no practice.
    return _spoiled(sorted(olds + news), puzzle_of) - apart


def mark(db: Connection, ids: Iterable[int]) -> None:
    """Make practice of these games."""
    db.executemany("UPDATE games SET practice = 1, aided = 1 WHERE id = ?", zip(ids))


def _spoiled(deals: Sequence[Deal], puzzle_of: PuzzleOf) -> set[int]:
    """Apply the rule to one player's games, oldest first. Return those that it newly marks.

    It is enough to compare each game with the one before it on the same seed or puzzle. The file
    does not say when a game began. So we know that the earlier one was still open only if it is
    unfinished, or was played more recently.
    """
    practice = {deal.id for deal in deals if deal.practice}
    latest: dict[tuple[str, str, str], Deal] = {}
    for deal in deals:
        for column, value in _shared(deal, puzzle_of):
            if before := latest.get((deal.game, column, value)):
                if before.run != deal.run or before.id in practice:
                    practice.add(deal.id)
                if before.result is None or before.touched > deal.touched:
                    practice.add(before.id)
            latest[deal.game, column, value] = deal
    return {deal.id for deal in deals if deal.id in practice and _can_become(deal, puzzle_of)}


def _shared(deal: Deal, puzzle_of: PuzzleOf) -> list[tuple[str, str]]:
    """Return what another game could have in common with this one, as columns and their values."""
    seed = [] if deal.seed is None else [("seed", deal.seed)]
    return [*seed, ("secret", deal.secret)] if puzzle_of(deal.game) else seed


def _can_become(deal: Deal, puzzle_of: PuzzleOf) -> bool:
    """Tell whether a game can become practice. A board that never changes cannot."""
    puzzle = puzzle_of(deal.game)
    return not (deal.practice or (puzzle and deal.variant == puzzle.fixed_variant))


def _read(db: Connection, rest: str, *values: object) -> list[Deal]:
    return list(map(Deal._make, db.execute(f"{_SELECT} {rest}", values)))
