"""The rule for practice, which is the same for a new game and for two players who are joined.

A game is practice if another run had its seed or its puzzle before the game was over. Suppose that
Ann begins the daily game, leaves it, and begins it again. The second game is practice, as she has
had that seed. So is the first, as the second may show her its secret.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, pairwise
from math import inf
from sqlite3 import Connection
from typing import NamedTuple

from smartcli.history.records import Puzzle

PuzzleOf = Callable[[str], Puzzle | None]  # Looks in the description of the game with that name.


class Deal(NamedTuple):
    """The columns of a game that the rule reads. The defaults are those of a new game."""

    id: int
    run: int
    game: str
    variant: str
    seed: str | None
    secret: str
    result: str | None = None
    touched: float = inf
    practice: bool = False


def spoiled_by(db: Connection, name: str, new: Deal, puzzle_of: PuzzleOf) -> set[int]:
    """Return the ids of the games to mark as practice as a player begins a new one."""
    deals = {new}
    for column, value in _shared(new, puzzle_of):
        latest = f"WHERE name = ? AND game = ? AND {column} = ? AND id < ? ORDER BY id DESC LIMIT 1"
        deals.update(_read(db, latest, name, new.game, value, new.id))
    return _spoiled(sorted(deals), puzzle_of)


def spoiled_by_joining(db: Connection, old: str, new: str, puzzle_of: PuzzleOf) -> set[int]:
    """Return the ids of the games that become practice if two players turn out to be one."""
    olds, news = (_read(db, "WHERE name = ? ORDER BY id", name) for name in (old, new))
    apart = _spoiled(olds, puzzle_of) | _spoiled(news, puzzle_of)  # Format 1 marked no practice.
    marked = {deal.id for deal in olds + news if deal.practice}
    return _spoiled(sorted(olds + news), puzzle_of) - apart - marked


def mark(db: Connection, ids: Iterable[int]) -> None:
    """Make practice of these games."""
    db.executemany("UPDATE games SET practice = 1, aided = 1 WHERE id = ?", zip(ids))


def _spoiled(deals: Sequence[Deal], puzzle_of: PuzzleOf) -> set[int]:
    """Apply the rule to one player's games, oldest first. Return the ids of those that it marks."""
    groups = defaultdict(list)
    for deal in deals:
        for shared in _shared(deal, puzzle_of):
            groups[deal.game, shared].append(deal)
    return {
        deal.id
        for alike in groups.values()
        for deal in chain(_begun_after_another(alike), _open_during_another(alike))
        if not _is_fixed_board(deal, puzzle_of)
    }


def _begun_after_another(alike: Sequence[Deal]) -> Iterator[Deal]:
    """Yield the games whose seed or puzzle the player had already met in an earlier run.

    The games in `alike` all have that seed or puzzle, and come oldest first. If runs 1, 1, 2 and 2
    played them, the last two are yielded. So is any game that follows one marked as practice: this
    lets a new game be compared with just the latest stored one, and not with them all.
    """
    is_known = False
    for before, deal in pairwise(alike):
        is_known = is_known or before.run != deal.run or before.practice
        if is_known:
            yield deal


def _open_during_another(alike: Sequence[Deal]) -> Iterator[Deal]:
    """Of the games on one seed or puzzle, yield those that were not over when a later one began.

    The file says when a game was last played, but not when it began. So we can be sure of this only
    if the earlier game is unfinished, or was played more recently than the later one.
    """
    soonest = inf  # The earliest `touched` of all the later games.
    for later, deal in pairwise(reversed(alike)):
        soonest = min(soonest, later.touched)
        if deal.result is None or deal.touched > soonest:
            yield deal


def _shared(deal: Deal, puzzle_of: PuzzleOf) -> list[tuple[str, str]]:
    """Return what another game could have in common with this one, as columns and their values."""
    seed = [] if deal.seed is None else [("seed", deal.seed)]
    return [*seed, ("secret", deal.secret)] if puzzle_of(deal.game) else seed


def _is_fixed_board(deal: Deal, puzzle_of: PuzzleOf) -> bool:
    puzzle = puzzle_of(deal.game)
    return puzzle is not None and deal.variant == puzzle.fixed_variant


def _read(db: Connection, rest: str, *values: object) -> list[Deal]:
    # The cast keeps a damaged time from stopping the rule.
    columns = "id, run, game, variant, seed, secret, result, CAST(touched AS REAL), practice"
    return list(map(Deal._make, db.execute(f"SELECT {columns} FROM games {rest}", values)))
