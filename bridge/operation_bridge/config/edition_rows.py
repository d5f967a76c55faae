"""Where release 1.0 kept `editions.rows`."""

from ..editions.rows import (
    COLUMNS,
    AilmentReader,
    Row,
    check_currency,
    check_format,
    check_text,
    column_named,
    make_id,
)

__all__ = [
    "COLUMNS",
    "AilmentReader",
    "Row",
    "check_currency",
    "check_format",
    "check_text",
    "column_named",
    "make_id",
]
