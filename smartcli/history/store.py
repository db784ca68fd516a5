"""Storing games and fetching them. Each method is one transaction, or raises `HistoryError`."""

import json
import time
from collections.abc import Iterator

from smartcli.history.database import Database
from smartcli.history.records import HistoryError, Outcome, Overtaken, SavedGame


class Store(Database):
    """The history, as games and moves."""

    def add(self, name: str, game: str, saved: SavedGame, result: str | None = None) -> int:
        """Store a new game, and return its id."""
        variant, settings, secret, aided, moves = saved
        row = name, game, variant, json.dumps(settings), secret, aided, result, len(moves)
        with self.writing() as db:
            game_id = db.execute(
                "INSERT INTO games (name, game, variant, settings, secret, aided, result, turns,"
                " played) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*row, time.time()),
            ).lastrowid
            assert game_id is not None
            db.executemany(
                "INSERT INTO moves VALUES (?, ?, ?)",
                [(game_id, number, move) for number, move in enumerate(moves, 1)],
            )
        return game_id

    def advance(
        self, game_id: int, known: int, move: str | None, turns: int, result: str | None
    ) -> None:
        """Add a move, a result or both to a game of which the caller has seen `known` moves.

        Raises `Overtaken` if the game has gone on without the caller.
        """
        with self.writing() as db:
            state = db.execute(
                "SELECT result, (SELECT ifnull(max(number), 0) FROM moves WHERE game_id = id)"
                " FROM games WHERE id = ?",
                (game_id,),
            ).fetchone()
            if state is None:
                raise HistoryError(self.path, "this game has been deleted from it")
            if state != (None, known):
                raise Overtaken
            if move is not None:
                db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game_id, known + 1, move))
            db.execute(
                "UPDATE games SET turns = ?, result = ?, played = ? WHERE id = ?",
                (turns, result, time.time(), game_id),
            )

    def mark_aided(self, game_id: int) -> None:
        """Note that an unfinished game had a hint."""
        with self.writing() as db:
            db.execute("UPDATE games SET aided = 1 WHERE id = ? AND result IS NULL", (game_id,))

    def reopen(self, name: str, game: str) -> tuple[int, SavedGame] | None:
        """Return the player's latest unfinished game and its id, if there is one."""
        if self.is_empty():
            return None
        with self.writing() as db:
            row = db.execute(
                "SELECT id, variant, settings, secret, aided FROM games INDEXED BY unfinished_games"
                " WHERE name = ? AND game = ? AND result IS NULL"
                " ORDER BY played DESC, id DESC LIMIT 1",
                (name, game),
            ).fetchone()
            if row is None:
                return None
            game_id, variant, settings, secret, aided = row
            # This also finds out now, not after the next move, if the file cannot be written.
            db.execute("UPDATE games SET played = ? WHERE id = ?", (time.time(), game_id))
            rows = db.execute(
                "SELECT move FROM moves WHERE game_id = ? ORDER BY number", (game_id,)
            )
            moves = [move for (move,) in rows]
        return game_id, SavedGame(variant, json.loads(settings), secret, bool(aided), moves)

    def totals(self, name: str, game: str) -> tuple[int, int]:
        """Count the player's wins and losses."""
        if self.is_empty():
            return 0, 0
        with self.reading() as db:
            wins, losses = db.execute(
                "SELECT total(result = 'won'), total(result = 'lost') FROM games"
                " WHERE name = ? AND game = ?",
                (name, game),
            ).fetchone()
        return int(wins), int(losses)

    def names(self, unfinished: str | None = None) -> list[str]:
        """List the players, or just those with an `unfinished` game of that kind."""
        if self.is_empty():
            return []
        with self.reading() as db:
            rows = db.execute(
                "SELECT DISTINCT name FROM games"
                " WHERE :game IS NULL OR (game = :game AND result IS NULL) ORDER BY name",
                {"game": unfinished},
            )
            return [name for (name,) in rows]

    def outcomes(self, name: str | None = None) -> Iterator[Outcome]:
        """Yield one player's games, or everyone's, by player, then game, then time last played."""
        if self.is_empty():
            return
        with self.reading() as db:
            self._check(db)
            rows = db.execute(
                "SELECT name, game, variant, aided, result, turns FROM games"
                " WHERE :name IS NULL OR name = :name ORDER BY name, game, played, id",
                {"name": name},
            )
            yield from map(Outcome._make, rows)

    def delete(self, name: str | None = None) -> int:
        """Delete one player's games, or everyone's, and return how many there were."""
        whose = "FROM games WHERE :name IS NULL OR name = :name"
        with self.writing() as db:
            self._check(db)
            db.execute(f"DELETE FROM moves WHERE game_id IN (SELECT id {whose})", {"name": name})
            return db.execute(f"DELETE {whose}", {"name": name}).rowcount
