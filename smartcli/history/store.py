"""Storing games as they are played. Each method is one transaction, or raises `HistoryError`."""

import json
import os
import sqlite3
import time
from functools import cached_property

from smartcli.history import practice
from smartcli.history.archive import Archive, player_condition
from smartcli.history.checks import select_games
from smartcli.history.practice import Deal, PuzzleOf
from smartcli.history.records import Handle, HistoryError, Overtaken, SavedGame, StoredGame

# SQL for the column `touched`: the time now, or just after the latest if the clock has gone back.
_TOUCH = "max(:now, (SELECT ifnull(max(touched), 0) + 1e-6 FROM games WHERE touched < 1e11))"
_UNFINISHED = "WHERE name = :name AND game = :game AND result IS NULL"
_NEXT_ID = 2**63 - 1  # Stands for the id of a game that is not stored yet. No other is higher.


class Store(Archive):
    """The history, for writing as well as reading."""

    @cached_property
    def _run(self) -> int:
        """A random number that marks the games begun through this store."""
        return int.from_bytes(os.urandom(7), "big")

    def add(
        self,
        name: str,
        game: str,
        saved: SavedGame,
        puzzle_of: PuzzleOf,
        result: str | None = None,
        match: Handle | None = None,
    ) -> Handle:
        """Store a new game, apply the rule for practice, and return its handle.

        An RPS match is known by the handle of its first round. To add a later round, pass that
        handle as `match`. The same handle is then returned, for use with the next round.
        """
        with self.writing() as db:
            match = match if match and _state(db, match) else None
            row = saved._asdict() | {
                "name": name,
                "game": game,
                "settings": json.dumps(saved.settings),
                "seed": _storable(saved.seed),
                "result": result,
                "turns": len(saved.moves),
                "run": self._run,
                "first_round": match[0] if match else None,
            }
            del row["moves"]
            game_id = db.execute(
                f"INSERT INTO games ({', '.join(row)}, played, touched)"
                f" VALUES (:{', :'.join(row)}, :now, {_TOUCH})",
                row | {"now": time.time()},
            ).lastrowid
            assert game_id is not None
            moves = [(game_id, number, move) for number, move in enumerate(saved.moves, 1)]
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", moves)
            new = self._deal(game_id, game, saved)
            practice.mark(db, practice.spoiled_by(db, name, new, puzzle_of))
        return match or (game_id, self._run)

    def would_be_practice(
        self, name: str, game: str, saved: SavedGame, puzzle_of: PuzzleOf
    ) -> bool:
        """Tell whether `add` would make practice of a new game."""
        with self.reading() as db:
            new = self._deal(_NEXT_ID, game, saved)
            return new.id in practice.spoiled_by(db, name, new, puzzle_of)

    def _deal(self, game_id: int, game: str, saved: SavedGame) -> Deal:
        return Deal(game_id, self._run, game, saved.variant, _storable(saved.seed), saved.secret)

    def advance(
        self,
        handle: Handle,
        known: int,
        move: str | None,
        turns: int,
        result: str | None,
        seconds: float | None,
    ) -> None:
        """Add a move, a result or both to a game, and update its turns and its time.

        `known` is how many moves the caller believes that the game has. If the store disagrees, or
        the game is over, another process has played on, and this raises `Overtaken`.
        """
        with self.writing() as db:
            state = _state(db, handle)
            if state is None:
                raise HistoryError(self.path, "this game is no longer in it")
            if state != (None, known):
                raise Overtaken
            if move is not None:
                db.execute("INSERT INTO moves VALUES (?, ?, ?)", (handle[0], known + 1, move))
            _touch(db, handle[0], turns=turns, result=result, seconds=seconds)

    def count_help(self, handle: Handle) -> None:
        """Note that an unfinished game had a hint or a nudge."""
        with self.writing() as db:
            db.execute(
                "UPDATE games SET aided = 1, hints = hints + 1"
                " WHERE id = ? AND run = ? AND result IS NULL",
                handle,
            )

    def unfinished(self, name: str, game: str) -> StoredGame | None:
        """Return the player's latest unfinished game, or None."""
        rest = f"{_UNFINISHED} ORDER BY touched DESC, id DESC LIMIT 1"
        with self.reading() as db:
            return next(iter(select_games(db, rest, name=name, game=game)), None)

    def unfinished_with(
        self, name: str, game: str, seed: str | None, puzzle: str | None
    ) -> list[StoredGame]:
        """Return the player's unfinished games with this seed or puzzle.

        Those that are not practice come first, and then the latest.
        """
        alike = "(seed = :seed OR secret = :puzzle)"
        rest = f"{_UNFINISHED} AND {alike} ORDER BY practice, touched DESC, id DESC"
        with self.reading() as db:
            return select_games(db, rest, name=name, game=game, seed=_storable(seed), puzzle=puzzle)

    def reopen(self, handle: Handle) -> None:
        """Mark a game as just played, as it is resumed.

        If the file cannot be written, the player then finds out before making a move.
        """
        with self.writing() as db:
            if _state(db, handle):
                _touch(db, handle[0])

    def set_default_player(self, name: str) -> None:
        """Choose the usual player, who plays at a terminal when nobody is named."""
        with self.writing() as db:
            _set_default_player(db, name)

    def move_games(
        self, old: str, new: str, make_usual: bool, puzzle_of: PuzzleOf
    ) -> tuple[int, int]:
        """Give one player's games to another. If there are any, `make_usual` that other player.

        Return how many games moved, and how many of either player's became practice.
        """
        with self.writing() as db:
            spoiled = practice.spoiled_by_joining(db, old, new, puzzle_of)
            practice.mark(db, spoiled)
            moved = db.execute("UPDATE games SET name = ? WHERE name = ?", (new, old)).rowcount
            if make_usual and moved:
                _set_default_player(db, new)
        return moved, len(spoiled)

    def delete(self, name: str | None, last: Handle) -> int:
        """Delete a player's games, or everyone's, up to the game `last`. Return how many."""
        doomed = f"FROM games WHERE {player_condition(name)} AND id <= :last"
        values = {"name": name, "last": last[0]}
        with self.writing() as db:
            if not _state(db, last):  # They are gone already, or this is another file by now.
                return 0
            db.execute(f"DELETE FROM moves WHERE game_id IN (SELECT id {doomed})", values)
            deleted = db.execute(f"DELETE {doomed}", values).rowcount
            db.execute(f"DELETE FROM default_player WHERE {player_condition(name)}", values)
            db.execute(
                "UPDATE games SET first_round = NULL"
                " WHERE first_round NOT IN (SELECT id FROM games)"
            )
        return deleted


def _set_default_player(db: sqlite3.Connection, name: str) -> None:
    db.execute("DELETE FROM default_player")
    db.execute("INSERT INTO default_player VALUES (?)", (name,))


def _state(db: sqlite3.Connection, handle: Handle) -> tuple[str | None, int] | None:
    """Return a game's result and its number of moves, if it is there."""
    state: tuple[str | None, int] | None = db.execute(
        "SELECT result, (SELECT ifnull(max(number), 0) FROM moves WHERE game_id = id)"
        " FROM games WHERE id = ? AND run = ?",
        handle,
    ).fetchone()
    return state


def _touch(db: sqlite3.Connection, game_id: int, **changes: object) -> None:
    """Set some of a game's columns, and mark it as the one played most recently."""
    columns = "".join(f"{column} = :{column}, " for column in changes)
    db.execute(
        f"UPDATE games SET {columns}played = :now, touched = {_TOUCH} WHERE id = :id",
        changes | {"now": time.time(), "id": game_id},
    )


def _storable(seed: str | None) -> str | None:
    """Spell out any byte in a seed that is not text, since SQLite would refuse it."""
    return seed and seed.encode("utf-8", "backslashreplace").decode()
