"""The bridge process: every table in the settings, each with its own connection and thread."""

import asyncio
import gc
import logging
from contextlib import ExitStack
from datetime import UTC, datetime

from .. import __version__
from ..config.edition_file import load_editions
from ..config.settings import Settings
from ..config.text_file import ConfigError
from ..mqtt.reconnecting import Connector
from ..protocol import PROTOCOL, topics
from ..protocol.bridge import BridgeInfo, Claim
from ..rules.edition import BUILT_IN, CLASSIC, Edition
from ..store.database import SUFFIX, Database, StoreError
from ..tasks import first_of
from . import trouble
from .session import Session, TableTakenError
from .table_service import TableService
from .views import timestamp
from .worker import TableWorker

_LOGGER = logging.getLogger(__name__)

_SYNC_SECONDS = 2.0


async def serve(settings: Settings) -> None:
    """Serve until cancelled, or raise why the last table that was left cannot be served."""
    broker = settings.make_broker()
    editions = load_editions(settings.edition_file)
    infos = [describe(settings, table.table, editions) for table in settings.tables]
    _LOGGER.info("Bridge %s, with the broker at %s.", __version__, broker)
    connector = Connector(broker)
    left = len(infos)

    async def serve_or_say_why(table: topics.Topics, info: BridgeInfo) -> None:
        nonlocal left
        trouble.clear(settings.data_dir, table.table)
        try:
            await _serve_table(settings, table, info, connector)
        except (StoreError, TableTakenError) as error:
            left -= 1
            if not left:
                raise
            _LOGGER.error("The table %s is not served. %s", table.table, error)
            with trouble.noted(settings.data_dir, table.table, str(error)):
                await asyncio.Future()  # until the bridge ends

    await first_of(*map(serve_or_say_why, settings.tables, infos))


def describe(settings: Settings, table: str, editions: dict[str, Edition]) -> BridgeInfo:
    own = list(editions)[len(BUILT_IN) :]
    edition = settings.edition or (own[0] if own else CLASSIC.id)
    if edition not in editions:
        raise ConfigError(f"edition: should be one of {', '.join(editions)}, not {edition}.")
    name = settings.name or "Operation"
    if table != "default" and (settings.name is None or len(settings.tables) > 1):
        name = f"{name} {table}"
    return BridgeInfo(
        protocol=PROTOCOL,
        version=__version__,
        table=table,
        name=name,
        edition=edition,
        editions=list(editions.values()),
    )


async def _serve_table(
    settings: Settings, table: topics.Topics, info: BridgeInfo, connector: Connector
) -> None:
    worker = TableWorker(table.table)
    database: Database

    def open_table() -> TableService:
        nonlocal database
        with ExitStack() as undo:
            database = Database(settings.data_dir / f"{table.table}{SUFFIX}")
            undo.callback(database.close)
            service = TableService(table, info, database, settings.sensors_of(table.table))
            undo.pop_all()
        return service

    service = await worker.open(open_table)
    # What start-up made lives for good; not scanning it keeps collections short.
    gc.freeze()
    try:
        await first_of(_keep_synced(database, service), _keep_serving(service, worker, connector))
    finally:
        await asyncio.shield(worker.close(lambda _service: database.close()))


async def _keep_serving(service: TableService, worker: TableWorker, connector: Connector) -> None:
    claim = Claim(epoch=service.epoch, started=timestamp(datetime.now(UTC)), has_served=False)
    await connector.until_done(
        lambda link: Session(service, claim, link, worker).run(),
        service.topics.full(topics.BRIDGE_STATUS),
    )


async def _keep_synced(database: Database, service: TableService) -> None:
    while True:
        await asyncio.sleep(_SYNC_SECONDS)
        if database.has_unsynced_commits:
            save = database.sync if service.game_under_way else database.checkpoint
            try:
                await asyncio.to_thread(save)
            except StoreError as error:
                _LOGGER.warning("%s", error)
