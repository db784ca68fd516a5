"""Opening the history file: its schema, its transactions, and never harming a file we can't read.

The file uses SQLite's default rollback journal. A write-ahead log would be quicker, but it keeps
two more files beside this one, and cannot be read from a read-only folder.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from smartcli.history.records import HistoryError

VERSION = 1
APPLICATION_ID = int.from_bytes(b"SMRT", "big")
# Bytes. Checking a larger file for damage would hold up the start of a game.
_MOST_CHECKED = 500_000

SCHEMA = f"""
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
CREATE INDEX games_by_player ON games (name, game, played);
CREATE INDEX unfinished_games ON games (name, game, played) WHERE result IS NULL;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION}
"""


class Database:
    """The file at `path`. `patience` is how many seconds to wait for another process."""

    def __init__(self, path: str, patience: float = 30) -> None:
        self.path = path
        self._patience = patience
        self._checked = False

    def is_empty(self) -> bool:
        """Tell whether nothing was ever stored, without creating the file."""
        with self._faults():
            try:
                os.stat(self.path)
            except FileNotFoundError:
                return True
        with self.reading() as connection:
            return self._is_blank(connection)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Give a steady view of a history that is not empty."""
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Give sole use of the history, creating it if need be. All is committed, or nothing."""
        with self._faults():
            os.makedirs(os.path.dirname(self.path), mode=0o700, exist_ok=True)
        with self._transaction("BEGIN IMMEDIATE") as connection:
            if self._is_blank(connection):
                for statement in SCHEMA.split(";"):  # `executescript` would commit first.
                    connection.execute(statement)
            elif not self._checked and os.path.getsize(self.path) <= _MOST_CHECKED:
                self._check(connection)
            yield connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        # Connecting afresh each time notices a file that was replaced in the middle of a game.
        with self._faults():
            if os.path.isfile(self.path) and os.path.getsize(self.path) == 1:
                raise HistoryError(self.path, "file is not a database")  # SQLite would wipe it.
            connection = sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)
            with closing(connection), connection:
                connection.execute(begin)
                yield connection

    def _is_blank(self, connection: sqlite3.Connection) -> bool:
        """Tell a new file from one of ours, and refuse any other."""
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if not (owner or version or connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
            return True
        if version > VERSION and owner == APPLICATION_ID:
            raise HistoryError(self.path, f"its format ({version}) needs a newer smartcli")
        if (owner, version) != (APPLICATION_ID, VERSION):
            raise HistoryError(self.path, "it is some other program's database")
        return False

    def _check(self, connection: sqlite3.Connection) -> None:
        """Look for damage in the whole file."""
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise HistoryError(self.path, "the file is damaged")
        self._checked = True

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise HistoryError(self.path, error.strerror) from error
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise HistoryError(self.path, error) from error
