"""The editions that were saved at this table, and the one that was made its default."""

from ..rules.edition import Edition
from .adapters import adapter
from .database import Database


def load(database: Database) -> list[Edition]:
    with database.explaining():
        rows = database.sql.execute("SELECT edition FROM editions ORDER BY rowid")
        return [adapter(Edition).validate_json(text) for (text,) in rows]


def save(database: Database, edition: Edition) -> None:
    database.sql.execute(
        "INSERT INTO editions VALUES (?, ?) "
        "ON CONFLICT (id) DO UPDATE SET edition = excluded.edition",
        (edition.id, adapter(Edition).dump_json(edition).decode()),
    )


def delete(database: Database, edition_id: str) -> None:
    database.sql.execute("DELETE FROM editions WHERE id = ?", (edition_id,))


def load_default(database: Database) -> str | None:
    with database.explaining():
        row = database.sql.execute("SELECT id FROM default_edition").fetchone()
    return str(row[0]) if row else None


def save_default(database: Database, edition_id: str | None) -> None:
    database.sql.execute("DELETE FROM default_edition")
    if edition_id is not None:
        database.sql.execute("INSERT INTO default_edition VALUES (?)", (edition_id,))
