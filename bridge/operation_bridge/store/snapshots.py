"""A few rolling copies of a database, each named after its progress."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from . import progress, schema
from .errors import damaged
from .files import SUFFIX, connect, flush
from .progress import Progress

KEPT = 3

_NAME = re.compile(rf"(\d+)-(\d+){SUFFIX}")
_BAD_JSON = """
SELECT 1 FROM careers WHERE NOT json_valid(career)
UNION ALL SELECT 1 FROM house WHERE NOT json_valid(sums)
UNION ALL SELECT 1 FROM party WHERE NOT json_valid(party)
UNION ALL SELECT 1 FROM party_run WHERE NOT json_valid(game)
UNION ALL SELECT 1 FROM calls WHERE NOT json_valid(call)
UNION ALL SELECT 1 FROM current WHERE game IS NOT NULL AND NOT json_valid(game)
"""


def folder_of(path: Path) -> Path:
    return path.with_suffix(".snapshots")


def within(folder: Path) -> dict[Progress, Path]:
    """Oldest first."""
    named = ((_NAME.fullmatch(file.name), file) for file in folder.glob(f"*{SUFFIX}"))
    return dict(sorted((Progress(int(at[1]), int(at[2])), file) for at, file in named if at))


def take(sql: sqlite3.Connection, path: Path, *, keep: int = KEPT) -> Progress:
    """Copy the database. A damaged copy is an error, and pushes no good one out."""
    folder = folder_of(path)
    folder.mkdir(exist_ok=True)
    draft = folder / "unfinished"
    draft.unlink(missing_ok=True)
    try:
        sql.execute("VACUUM INTO ?", (str(draft.absolute()),))
        with closing(connect(draft, "ro")) as copy:
            if schema.check(copy, path) or copy.execute(_BAD_JSON).fetchall():
                raise damaged(path)
            reached = progress.read(copy)
        flush(draft)
        taken = draft.replace(folder / f"{reached.commits:012d}-{reached.games}{SUFFIX}")
    finally:
        draft.unlink(missing_ok=True)
    older = [file for file in within(folder).values() if file != taken]
    for file in older[::-1][keep - 1 :]:
        file.unlink()
    return reached
