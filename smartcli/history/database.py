"""Opening the history file: its transactions and locks. A file that we cannot read is left alone.

The file uses SQLite's default rollback journal. A write-ahead log would be quicker, but it keeps
two more files beside this one, and cannot be read from a read-only folder.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from smartcli.history import schema
from smartcli.history.location import exists, make_file
from smartcli.history.records import Damaged, HistoryError

_PATIENCE, _HURRY = 30.0, 0.2  # Seconds to wait for another process.
_SHORT_WAIT = 0.05  # Seconds for which SQLite waits at a time. Meanwhile Ctrl-C cannot be heard.
_QUIET_WAIT = 1  # Seconds. Our own processes hold the lock for much less.


class Database:
    """The history file at `path`.

    If another process has it locked, we wait up to `patience` seconds, and call `warn` to say why.
    The whole file is checked for damage when it is first used, and again if anyone else changes it.
    TAB completion must be quick, so it opens the file as `hurried`: with no such check, and a very
    short wait.
    """

    def __init__(
        self, path: str, warn: Callable[[str], None] | None = None, hurried: bool = False
    ) -> None:
        self.path = path
        self.patience = _HURRY if hurried else _PATIENCE
        self._warn = warn
        self._hurried = hurried
        # The file's `_stamp` when we last knew it to be undamaged.
        self._checked_stamp: object = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Give a connection for reading. The file is never created or changed.

        A missing file reads as an empty history, and one in an older format reads as if it had been
        migrated.
        """
        with self.naming_faults():
            if exists(self.path):
                with self._transaction("BEGIN") as db:
                    if version := self._checked_format(db):
                        if version < schema.VERSION:
                            schema.view_as_current(db)
                        yield db
                        return
            with closing(sqlite3.connect(":memory:")) as db:
                schema.create(db)
                yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Give a connection that has the file to itself, after creating or migrating it if need be.

        All that the block does is committed, or none of it.
        """
        with self.naming_faults():
            make_file(self.path)
            with self._transaction("BEGIN EXCLUSIVE") as db:
                version = self._checked_format(db)
                if not version:
                    schema.create(db)
                elif version < schema.VERSION:
                    schema.migrate(db)
                yield db
            with suppress(OSError):  # The write stands, even if the file has been moved since.
                self._checked_stamp = self._stamp()

    def check_writable(self) -> None:
        """Make a write that changes nothing, so as to fail now if a real one would."""
        with self.writing() as db:
            db.execute(f"PRAGMA user_version = {schema.VERSION}")

    def compact(self) -> None:
        """Rewrite the file without its free space, which may hold what older releases deleted."""
        with self.naming_faults(), self._transaction("VACUUM"):
            pass

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        # Connecting afresh each time notices a file that was replaced in the middle of a game.
        if os.path.isfile(self.path) and os.path.getsize(self.path) == 1:
            raise HistoryError(self.path, "file is not a database")  # SQLite would wipe it.
        with closing(sqlite3.connect(self.path, timeout=_SHORT_WAIT, isolation_level=None)) as db:
            db.text_factory = _text
            self._lock(db, begin)
            with db:
                yield db

    def _lock(self, db: sqlite3.Connection, begin: str) -> None:
        """Begin a transaction with this statement, waiting if another process has the lock.

        The first read takes that lock now, so that no later statement has to wait.
        """
        start, warn = time.monotonic(), self._warn
        while True:
            try:
                # These flush the disk's cache on macOS, and the folder once the journal is gone.
                db.execute("PRAGMA fullfsync = ON")
                db.execute("PRAGMA synchronous = EXTRA")
                db.execute("PRAGMA secure_delete = ON")  # Overwrite whatever is deleted.
                db.execute(begin)
                db.execute("PRAGMA user_version")
                return
            except sqlite3.OperationalError as error:
                db.rollback()
                waited = time.monotonic() - start
                if "locked" not in str(error) or waited > self.patience:
                    raise
            if warn and waited > _QUIET_WAIT:
                warn(f"Waiting up to {self.patience:g} s for another program to unlock {self.path}")
                warn = None

    def _checked_format(self, db: sqlite3.Connection) -> int:
        """Return the file's format, or 0 if it is empty. Refuse a file that we cannot use."""
        (owner,) = db.execute("PRAGMA application_id").fetchone()
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if not (owner or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            return 0
        if owner != schema.APPLICATION_ID or version < 1:
            raise HistoryError(self.path, "it is some other program's database")
        if version > schema.VERSION:
            raise HistoryError(self.path, f"its format ({version}) needs a newer smartcli")
        size, (page_size,) = os.path.getsize(self.path), db.execute("PRAGMA page_size").fetchone()
        if size % page_size:
            raise HistoryError(self.path, "the file is damaged: it has been cut short")
        if self._checked_stamp != self._stamp() and not self._hurried:
            # `quick_check` would not compare the indexes with the tables.
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise HistoryError(self.path, "the file is damaged")
            self._checked_stamp = self._stamp()
        return version

    def _stamp(self) -> tuple[int, int, int]:
        """Return something that changes whenever the file is written to or replaced."""
        status = os.stat(self.path)
        return status.st_ino, status.st_size, status.st_mtime_ns

    @contextmanager
    def naming_faults(self) -> Iterator[None]:
        """Turn whatever goes wrong with the file, or with a game from it, into `HistoryError`."""
        try:
            yield
        except OSError as error:
            raise HistoryError(self.path, error.strerror) from error
        except (sqlite3.Error, UnicodeDecodeError, Damaged) as error:
            raise HistoryError(self.path, error) from error


def _text(stored: bytes) -> str | bytes:
    """Leave what is not UTF-8 as bytes, so that the check of its row can name the game."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored
