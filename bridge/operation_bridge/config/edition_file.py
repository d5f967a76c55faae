"""A user's own edition, from a TOML or CSV file."""

from collections.abc import Iterable
from pathlib import Path

from ..editions.files import parse_edition
from ..rules.edition import BUILT_IN, Edition
from .text_file import ConfigError, reading


def load_editions(paths: Iterable[Path]) -> dict[str, Edition]:
    """The built-in editions, then the user's."""
    editions = {edition.id: edition for edition in BUILT_IN}
    for path in paths:
        edition = read_edition(path)
        if edition.id in editions:
            raise ConfigError.at(path, None, f"there is an edition {edition.id} already.")
        editions[edition.id] = edition
    return editions


def read_edition(path: Path) -> Edition:
    with reading(path) as data:
        return parse_edition(data, path.name)
