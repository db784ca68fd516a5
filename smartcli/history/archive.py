"""Looking things up in the history. Each method raises `HistoryError` if it cannot."""

from collections import Counter
from collections.abc import Iterator

from smartcli.history.checks import select, select_games
from smartcli.history.database import Database
from smartcli.history.practice import PuzzleOf, spoiled_by_joining
from smartcli.history.records import Handle, Outcome, StoredGame

_BATCH = 1000


def player_condition(name: str | None) -> str:
    """Return an SQL condition for the games of the player in `:name`, or for everyone's."""
    return "name = :name" if name else "1"


class Archive(Database):
    """The history, for reading. Where a `name` may be None, that means every player."""

    def names(self, unfinished: str | None = None) -> list[str]:
        """List the players, or just those with an `unfinished` game of that kind."""
        only = "WHERE game = :game AND result IS NULL" if unfinished else ""
        with self.reading() as db:
            rows = select(db, ("id", "name"), f"{only} GROUP BY name", {"game": unfinished})
            return [name for _, name in rows]

    def games_by_player(self) -> Counter[str]:
        """Count each player's games."""
        with self.reading() as db:
            return Counter(name for _, name in select(db, ("id", "name"), "", {}))

    def count_replays(self, old: str, new: str, puzzle_of: PuzzleOf) -> int:
        """Count the games that would become practice if these two players were joined."""
        with self.reading() as db:
            return len(spoiled_by_joining(db, old, new, puzzle_of))

    def default_player(self) -> str | None:
        """Return the usual player's name as it is stored, if one has been chosen."""
        with self.reading() as db:
            row = db.execute(
                "SELECT name FROM default_player WHERE typeof(name) = 'text'"
            ).fetchone()
        return row[0] if row else None

    def owner(self, handle: Handle) -> str | None:
        """Return the name that a game is filed under, if it is there."""
        with self.reading() as db:
            values: dict[str, object] = {"id": handle[0], "run": handle[1]}
            rows = select(db, ("id", "name"), "WHERE id = :id AND run = :run", values)
            return next((name for _, name in rows), None)

    def totals(self, name: str, game: str) -> tuple[int, int]:
        """Count the player's wins and losses."""
        with self.reading() as db:
            wins, losses = db.execute(
                "SELECT total(result = 'won'), total(result = 'lost') FROM games"
                " WHERE name = ? AND game = ?",
                (name, game),
            ).fetchone()
        return int(wins), int(losses)

    def count_games(self, name: str | None) -> tuple[int, Handle]:
        """Count the games, even damaged ones, and return that with the handle of the newest."""
        with self.reading() as db:
            query = f"SELECT count(*), max(id), run FROM games WHERE {player_condition(name)}"
            count, last, run = db.execute(query, {"name": name}).fetchone()
        return count, (last, run)

    def outcomes(self, name: str | None = None) -> Iterator[Outcome]:
        """Yield the games by player, then game, then time last played."""
        rest = f"WHERE {player_condition(name)} ORDER BY name, game, touched, id"
        with self.reading() as db:
            yield from map(Outcome._make, select(db, Outcome._fields, rest, {"name": name}))

    def dailies(self, name: str, game: str) -> list[Outcome]:
        """Return the player's daily games."""
        rest = "WHERE name = :name AND game = :game AND seed IS NOT NULL AND daily IS NOT NULL"
        with self.reading() as db:
            rows = select(db, Outcome._fields, rest, {"name": name, "game": game})
            return list(map(Outcome._make, rows))

    def latest(self, name: str | None, game: str, count: int) -> list[StoredGame]:
        """Return each player's last `count` games of each variant that were won or lost.

        They are sorted by player, then by variant, and then oldest first.
        """
        ages = (
            "SELECT id, row_number() OVER (PARTITION BY name, variant ORDER BY touched DESC) AS age"
            f" FROM games WHERE {player_condition(name)} AND game = :game"
            " AND result IN ('won', 'lost')"
        )
        rest = f"JOIN ({ages}) USING (id) WHERE age <= :count ORDER BY name, variant, age DESC"
        with self.reading() as db:
            return select_games(db, rest, name=name, game=game, count=count)

    def game(self, game_id: int) -> StoredGame | None:
        """Return the game with this id, if there is one."""
        with self.reading() as db:
            return next(iter(select_games(db, "WHERE id = :id", id=game_id)), None)

    def last_id(self, name: str) -> int | None:
        """Return the id of the game that a player played most recently, if there is one."""
        return self._last_id("name = :name", name=name)

    def last_id_of_anyones(self, today: str) -> int | None:
        """Return the id of anyone's latest game, apart from the dailies of today and later.

        An RPS match is passed over as a whole, since any of its rounds shows all the others.
        """
        match = "ifnull(first_round, id)"
        spoilers = f"SELECT {match} FROM games WHERE daily >= :today"
        return self._last_id(f"{match} NOT IN ({spoilers})", today=today)

    def date_of(self, stored: StoredGame) -> str | None:
        """Return the date whose game this is, if any. An RPS match has the date of any round."""
        rest = "WHERE ifnull(first_round, id) = :match AND daily IS NOT NULL"
        with self.reading() as db:
            rows = select(db, ("id", "daily"), rest, {"match": stored.first_round or stored.id})
            return next((daily for _, daily in rows), None)

    def names_since(self, moment: float) -> list[str]:
        """List those who have played anything since this moment, in Unix seconds."""
        rest = "WHERE played >= :moment GROUP BY name"
        with self.reading() as db:
            return [name for _, name in select(db, ("id", "name"), rest, {"moment": moment})]

    def _last_id(self, where: str, **values: object) -> int | None:
        rest = f"WHERE {where} ORDER BY touched DESC, id DESC LIMIT 1"
        with self.reading() as db:
            return next((game_id for (game_id,) in select(db, ("id",), rest, values)), None)

    def games(self, name: str | None, limit: int | None, rounds: bool) -> Iterator[StoredGame]:
        """Yield up to `limit` games, newest first.

        If `rounds` is false, an RPS match is yielded once and not for each round. Its first round
        stands for it, and has the results of the whole match in `match_results`.
        """
        where = player_condition(name) + ("" if rounds else " AND first_round IS NULL")
        return self._batches(f"{where} AND id < :id ORDER BY id DESC", 2**63 - 1, limit, name=name)

    def later_rounds(self, first_round: int) -> Iterator[StoredGame]:
        """Yield the rest of an RPS match, in order."""
        where = "+first_round = :first AND id > :id ORDER BY id"
        return self._batches(where, first_round, None, first=first_round)

    def _batches(
        self, where: str, id: int, limit: int | None, **values: object
    ) -> Iterator[StoredGame]:
        """Yield games, reading them a batch at a time, and starting after this `id`.

        The file is unlocked between batches, so that a pager showing the history does not hold up a
        game.
        """
        while True:
            with self.reading() as db:
                games = select_games(db, f"WHERE {where} LIMIT {limit or _BATCH}", id=id, **values)
            yield from games
            if limit or len(games) < _BATCH:
                return
            id = games[-1].id
