"""The file's formats.

A new file is created in format 1 and then migrated, so new files and old ones end up exactly alike.
"""

import sqlite3

from smartcli.history.lookalikes import UNNAMED, visible_name

VERSION = 2
APPLICATION_ID = int.from_bytes(b"SMRT", "big")

_FORMAT_1 = f"""
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    settings TEXT NOT NULL,
    secret TEXT NOT NULL,
    aided INTEGER NOT NULL,
    result TEXT,
    turns INTEGER NOT NULL,
    played REAL NOT NULL
);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID}
"""

# The columns that format 2 adds: each one's type, and its value for a game of format 1.
_ADDED = {
    "run": ("INTEGER NOT NULL DEFAULT 0", "CAST(played * 1e6 AS INTEGER)"),
    "touched": ("REAL NOT NULL DEFAULT 0", "played"),
    "first_round": ("INTEGER", "(SELECT opener FROM rounds WHERE round = id AND opener < id)"),
    "seed": ("TEXT", "NULL"),
    "daily": ("TEXT", "NULL"),
    "on_its_day": ("INTEGER NOT NULL DEFAULT 0", "0"),
    "practice": ("INTEGER NOT NULL DEFAULT 0", "0"),
    "hints": ("INTEGER NOT NULL DEFAULT 0", "0"),
    "seconds": ("REAL", "NULL"),
}

# Format 1 did not group RPS rounds. Those of one player and opponent are taken for a match if they
# were stored one after another, within ten minutes.
_FIND_MATCHES = """
CREATE TEMP TABLE rounds (round INTEGER PRIMARY KEY, opener INTEGER);
INSERT INTO rounds
SELECT this.id, max(CASE WHEN last.id IS NULL THEN this.id END) OVER (ORDER BY this.id)
FROM main.games AS this LEFT JOIN main.games AS last
    ON last.id = this.id - 1
    AND (last.name, last.game, last.variant) = (this.name, this.game, this.variant)
    AND abs(this.played - last.played) < 600
WHERE this.id IN (SELECT id FROM main.games WHERE game = 'rps')
"""

_FINISH_FORMAT_2 = f"""
DROP INDEX IF EXISTS games_by_player;
DROP INDEX IF EXISTS unfinished_games;
CREATE INDEX games_by_player ON games (name, game, touched);
CREATE INDEX unfinished_games ON games (name, game, touched) WHERE result IS NULL;
CREATE INDEX games_by_touch ON games (touched);
CREATE INDEX games_by_seed ON games (name, game, seed) WHERE seed IS NOT NULL;
CREATE INDEX puzzles_by_player ON games (name, secret) WHERE game = 'smart';
CREATE INDEX rounds_by_match ON games (first_round, result) WHERE first_round IS NOT NULL;
CREATE INDEX listed_games ON games (id) WHERE first_round IS NULL;
CREATE INDEX listed_by_player ON games (name, id) WHERE first_round IS NULL;
CREATE TABLE default_player (name TEXT NOT NULL);
PRAGMA user_version = {VERSION}
"""


def create(db: sqlite3.Connection) -> None:
    """Make a blank file a history, within the caller's transaction."""
    _execute(db, _FORMAT_1)
    migrate(db)


def migrate(db: sqlite3.Connection) -> None:
    """Bring format 1 to format 2, within the caller's transaction."""
    _prepare(db)
    for column, (kind, _) in _ADDED.items():
        db.execute(f"ALTER TABLE games ADD COLUMN {column} {kind}")
    values = ", ".join(f"{column} = {value}" for column, (_, value) in _ADDED.items())
    db.execute(f"UPDATE games SET name = player(name), {values}")
    _execute(db, _FINISH_FORMAT_2)


def view_as_current(db: sqlite3.Connection) -> None:
    """Make format 1 read as format 2 on this connection, without writing to the file."""
    _prepare(db)
    added = ", ".join(f"{value} AS {column}" for column, (_, value) in _ADDED.items())
    db.execute(
        "CREATE TEMP VIEW games AS SELECT id, player(name) AS name, game, variant, settings,"
        f" secret, aided, result, turns, played, {added} FROM main.games"
    )
    db.execute("CREATE TEMP TABLE default_player (name)")


def _prepare(db: sqlite3.Connection) -> None:
    """Set up what migrating needs: a function that merges names, and a table of RPS matches."""
    db.create_function("player", 1, _player, deterministic=True)
    _execute(db, _FIND_MATCHES)


def _player(name: str | bytes) -> str | bytes:
    return visible_name(name) or UNNAMED if isinstance(name, str) else name


def _execute(db: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";"):  # `executescript` would commit first.
        db.execute(statement)
