"""Reading, writing and checking an edition for the editor. All of it blocks."""

from collections.abc import Mapping
from typing import Any

from .._bridge.editions.csv_writer import write_csv
from .._bridge.editions.drafts import check_names_differ, free_id, read_draft
from .._bridge.editions.files import parse_edition
from .._bridge.protocol.editions import EditionDraft, draft_of
from ..contract import Edition


def read(data: bytes, file_name: str) -> dict[str, Any]:
    """Turn a file into a draft."""
    return {"draft": draft_of(parse_edition(data, file_name)).model_dump()}


def write(draft: EditionDraft, delimiter: str) -> dict[str, Any]:
    """Turn a draft into the text of a CSV file."""
    return {"csv": write_csv(read_draft("", draft), delimiter).decode()}


def check(draft: EditionDraft, known_as: str, others: Mapping[str, Edition]) -> dict[str, Any]:
    """Turn a draft into the arguments of `save_edition`. A new one is known as nothing yet."""
    edition_id = known_as or free_id(draft.name, others)
    edition = read_draft(edition_id, draft)
    check_names_differ(edition, others.values())
    return {"arguments": {"edition": edition_id, **draft_of(edition).model_dump()}}
