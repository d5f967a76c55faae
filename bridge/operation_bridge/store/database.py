"""Opening a table's file safely, and saying plainly why that cannot be done."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pydantic import ValidationError

FORMAT = 1
SUFFIX = ".sqlite3"
_APPLICATION_ID = int.from_bytes(b"OPER")

_SCHEMA = f"""
BEGIN;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE current (attempts_issued INTEGER NOT NULL, started TEXT, ended TEXT, game TEXT);
INSERT INTO current VALUES (0, NULL, NULL, NULL);
CREATE TABLE calls (place INTEGER PRIMARY KEY, call TEXT NOT NULL);
CREATE TABLE replies (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, reply TEXT NOT NULL);
CREATE TABLE house (sums TEXT NOT NULL);
INSERT INTO house VALUES ('{{}}');
CREATE TABLE careers (
    id TEXT PRIMARY KEY, name_key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    recency INTEGER NOT NULL, career TEXT NOT NULL
);
CREATE INDEX careers_by_recency ON careers (recency);
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, mode TEXT NOT NULL, played_on TEXT NOT NULL,
    edition TEXT NOT NULL, currency TEXT NOT NULL, started TEXT NOT NULL, ended TEXT NOT NULL,
    outcome TEXT NOT NULL
);
CREATE TABLE results (
    game INTEGER NOT NULL, place INTEGER NOT NULL, career TEXT, score INTEGER NOT NULL,
    winner INTEGER NOT NULL, PRIMARY KEY (game, place)
) WITHOUT ROWID;
COMMIT;
"""
# Release 1.0 passes these over, so the format stays 1 and that release still opens the file.
_ADDITIONS = """
BEGIN;
CREATE TABLE IF NOT EXISTS departures (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, merged_into TEXT
);
COMMIT;
"""

_DAMAGED = "is damaged. It was left as it is: restore a backup, or move it away to start afresh"
_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing",
    sqlite3.SQLITE_READONLY: "cannot be written: it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: its folder is read-only, full or not ours",
    sqlite3.SQLITE_BUSY: "is locked by another program",
}


class StoreError(Exception):
    pass


class Database:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.has_unsynced_commits = False
        self._lock = None if read_only else _lock(path)
        try:
            with self.explaining():
                is_new = _check(path)
                if read_only and is_new:
                    raise StoreError(f"There are no games in {path}.")
                self.sql = _connect(path, "ro") if read_only else _open_for_writing(path, is_new)
        except StoreError:
            self._unlock()
            raise

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValidationError) as error:
            raise StoreError(f"The database {self.path} {_cause(error)}.") from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.explaining(), self.sql:
            self.sql.execute("BEGIN IMMEDIATE")
            yield
        self.has_unsynced_commits = True

    def sync(self) -> None:
        """Bring commits from the system's cache to the disk. For another thread to call."""
        self.has_unsynced_commits = False
        try:
            with Path(f"{self.path}-wal").open("r+b") as log:
                os.fsync(log)
        except OSError as error:
            raise StoreError(
                f"The database {self.path} cannot be written: {error.strerror}."
            ) from error

    def checkpoint(self) -> None:
        """Like `sync`, and empty the log. The next commit then has to wait for the disk."""
        self.has_unsynced_commits = False
        with self.explaining(), closing(_connect(self.path, "rw")) as other:
            other.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def scrub(self) -> None:
        """Leave no copy of deleted rows in the file or its log."""
        with self.explaining():
            self.sql.execute("VACUUM")
            self.sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.sql.close()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock is not None:
            self._lock.close()


def _cause(error: Exception) -> str:
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _DAMAGED)


def _connect(path: Path, mode: str, timeout: float = 2) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=timeout)


def _lock(path: Path) -> sqlite3.Connection:
    """Hold a lock that the system frees however this process ends."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = _connect(path.with_suffix(".lock"), "rwc", timeout=0.5)
    except OSError as error:
        raise StoreError(f"The folder {path.parent} cannot be made: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"The database {path} {_cause(error)}.") from error
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(
                f"Another bridge already serves the table {path.stem} from {path.parent}. "
                "Stop it first, or choose another --table."
            ) from error
        raise StoreError(f"The database {path} {_cause(error)}.") from error
    return lock


def _check(path: Path) -> bool:
    """Look the file over without writing to it. Returns whether it is yet to be made."""
    if not path.exists():
        return True
    with closing(_connect(path, "ro")) as sql:
        if not sql.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return True
        if sql.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise StoreError(
                f"The database {path} belongs to another program. It was left as it is."
            )
        if (found := sql.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise StoreError(
                f"The database {path} is from a newer release (format {found}; this one reads up "
                f"to {FORMAT}). It was left as it is: upgrade the bridge."
            )
        if sql.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError(f"The database {path} {_DAMAGED}.")
    return False


def _open_for_writing(path: Path, is_new: bool) -> sqlite3.Connection:
    sql = _connect(path, "rwc")
    try:
        sql.execute("PRAGMA journal_mode = WAL")
        # A commit survives a crash of the bridge at once, and a power cut after `sync`, which
        # keeps the wait for the disk off the path from a touch to the lamp.
        sql.execute("PRAGMA synchronous = NORMAL")
        sql.execute("PRAGMA wal_autocheckpoint = 8000")
        sql.execute("PRAGMA cache_size = -512")
        if is_new:
            sql.executescript(_SCHEMA)
        sql.executescript(_ADDITIONS)
        # SQLite opens a read-only file without a word; better to find out now than in a game.
        sql.executescript("BEGIN IMMEDIATE; UPDATE house SET sums = sums; ROLLBACK;")
    except sqlite3.Error:
        sql.close()
        raise
    return sql
