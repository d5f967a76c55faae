"""`operation-bridge run`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..service.bridge import serve
from ..service.session import TableTakenError
from ..store.database import StoreError
from . import options
from .process import reporting, run_until_stopped

_FILES_PER_TABLE = 10


def run(
    table: options.Tables = None,
    name: Annotated[str | None, typer.Option(help="The table's name in Home Assistant.")] = None,
    data_dir: options.DataDir = None,
    edition: Annotated[str | None, typer.Option(help="The default edition's id.")] = None,
    edition_file: Annotated[
        list[Path] | None, typer.Option(help="Your own edition, as TOML or CSV. May repeat.")
    ] = None,
    config: options.Config = None,
    log_level: options.LogLevel = None,
    broker: options.Broker = None,
    prefix: options.Prefix = None,
    username: options.Username = None,
    password: options.Password = None,
    password_file: options.PasswordFile = None,
    ca_file: options.CaFile = None,
    cert_file: options.CertFile = None,
    key_file: options.KeyFile = None,
) -> None:
    """Referee one table, or several: --table may repeat."""
    with reporting(StoreError, TableTakenError):
        settings = options.settings_from(locals())
        _allow_open_files(64 + _FILES_PER_TABLE * len(settings.tables))
        run_until_stopped(serve(settings), settings.log_level)


def _allow_open_files(needed: int) -> None:
    with suppress(ImportError, ValueError):
        import resource  # not on Windows

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < needed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (needed, most))
