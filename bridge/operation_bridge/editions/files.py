"""An edition from the bytes of a file that somebody wrote."""

from pathlib import PurePath

from ..rules.edition import Edition
from .csv_reader import read_csv
from .rows import AilmentReader, make_id
from .text import decode_strictly
from .toml_reader import read_toml


def parse_edition(data: bytes, file_name: str) -> Edition:
    """Read TOML if the name ends in `.toml`, and CSV otherwise. Raises `Problem`."""
    file, text = PurePath(file_name), decode_strictly(data)
    head, rows = read_toml(text) if file.suffix.lower() == ".toml" else ({}, read_csv(text))
    reader = AilmentReader(rows)
    return Edition(
        id=head.get("id") or make_id(file.stem) or "custom",
        name=head.get("name") or file.stem,
        currency=head.get("currency") or reader.currency or "$",
        ailments=reader.playable(),
    )
