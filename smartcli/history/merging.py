"""Joining two players' games, so that they count as if one player had played them all.

Suppose that ann won the daily game, and then Ann won it too. As one player, she would have known
the secret the second time. So when they are joined, the later game becomes practice. So does an
earlier one that is still unfinished, since the later one may have given its secret away.
"""

from sqlite3 import Connection

# `had` has a row for each game's seed, and another for its puzzle. `firsts` has each player's first
# game on each of those. SMART's classic board is always the same, so it is never practice.
_REPLAYS = """
WITH theirs AS (SELECT * FROM games WHERE name IN (:old, :new)),
had AS (
    SELECT *, 'seed ' || seed AS what FROM theirs WHERE seed IS NOT NULL
    UNION ALL SELECT *, 'puzzle ' || secret FROM theirs WHERE game = 'smart'
),
firsts AS (SELECT name, game, what, min(id) AS id FROM had GROUP BY name, game, what)
SELECT DISTINCT had.id FROM had JOIN firsts USING (game, what)
WHERE firsts.name != had.name AND (firsts.id < had.id OR had.result IS NULL)
    AND NOT had.practice AND had.variant != 'classic'
"""


def replays(db: Connection, old: str, new: str) -> list[int]:
    """Return the ids of the games that joining these two players would turn into practice."""
    return [game_id for (game_id,) in db.execute(_REPLAYS, {"old": old, "new": new})]


def merge(db: Connection, old: str, new: str) -> tuple[int, int]:
    """Give the games of `old` to `new`. Return how many moved, and how many became practice."""
    practice = [(game_id,) for game_id in replays(db, old, new)]
    db.executemany("UPDATE games SET practice = 1, aided = 1 WHERE id = ?", practice)
    moved = db.execute("UPDATE games SET name = ? WHERE name = ?", (new, old)).rowcount
    return moved, len(practice)
