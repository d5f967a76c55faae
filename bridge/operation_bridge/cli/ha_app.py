"""`operation-bridge app`: the bridge as a Home Assistant app."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ..config.edition_file import load_editions
from ..config.settings import Settings
from ..service.bridge import serve
from ..service.session import TableTakenError
from ..store.database import StoreError
from ..tasks import first_of
from .process import reporting, run_until_stopped
from .supervisor import MqttService, NoBrokerError, app_settings, ask_for_broker, has_own_broker

_LOGGER = logging.getLogger(__name__)

_WAITING_SECONDS = 2.0
_WATCHING_SECONDS = 30.0

# The image sets the address. With no default here, nothing else can call a Supervisor by mistake.
SUPERVISOR = typer.Option(envvar="OPERATION_SUPERVISOR", hidden=True)
AppRoot = Annotated[Path, typer.Option(envvar="OPERATION_APP_ROOT", hidden=True)]


def run_app(supervisor: Annotated[str, SUPERVISOR], app_root: AppRoot = Path("/")) -> None:
    """Run as a Home Assistant app, with its options and its broker."""
    with reporting(StoreError, TableTakenError):
        settings = app_settings(app_root)
        job = (
            serve(settings, stay=True)
            if has_own_broker(settings)
            else follow_supervisor(supervisor, settings)
        )
        run_until_stopped(job, settings.log_level)


async def follow_supervisor(supervisor: str, settings: Settings) -> None:
    """Serve on whichever broker the Supervisor names."""
    load_editions(settings.edition_file)  # a mistake in one should not wait for a broker
    while True:
        service = await _first_broker(supervisor)
        await first_of(
            serve(service.applied_to(settings), stay=True), _until_changed(supervisor, service)
        )
        _LOGGER.info("The Supervisor names another broker or login. Changing over.")


async def _first_broker(supervisor: str) -> MqttService:
    said = None
    while True:
        try:
            return await asyncio.to_thread(ask_for_broker, supervisor)
        except NoBrokerError as problem:
            if str(problem) != said:
                said = str(problem)
                _LOGGER.warning("%s Waiting for the broker.", said)
        await asyncio.sleep(_WAITING_SECONDS)


async def _until_changed(supervisor: str, service: MqttService) -> None:
    """A reinstalled Mosquitto app has a new password. A silent Supervisor stops no game."""
    while True:
        await asyncio.sleep(_WATCHING_SECONDS)
        with suppress(NoBrokerError):
            if await asyncio.to_thread(ask_for_broker, supervisor) != service:
                return
