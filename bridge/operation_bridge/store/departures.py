"""The ids of players who were forgotten or merged, for those who keep figures of their own."""

from ..protocol.records import DEPARTURES_SHOWN
from .database import Database
from .schema import has_table


def note(database: Database, career_id: str, merged_into: str | None = None) -> None:
    database.sql.execute(
        "INSERT INTO departures (id, merged_into) VALUES (?, ?)", (career_id, merged_into)
    )
    # Whoever was merged into this player earlier goes the same way.
    database.sql.execute(
        "UPDATE departures SET merged_into = ? WHERE merged_into = ?", (merged_into, career_id)
    )


def forgotten(database: Database) -> list[str]:
    return [career_id for career_id, kept in _latest(database) if kept is None]


def merged(database: Database) -> dict[str, str]:
    return {career_id: kept for career_id, kept in _latest(database) if kept is not None}


def _latest(database: Database) -> list[tuple[str, str | None]]:
    if not has_table(database.sql, "departures"):
        return []
    query = "SELECT id, merged_into FROM departures ORDER BY number DESC LIMIT ?"
    return database.sql.execute(query, (DEPARTURES_SHOWN,)).fetchall()
