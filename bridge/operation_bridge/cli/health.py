"""`operation-bridge health`: does the broker see every table online?

The bridge's last will turns its status to `offline` when it dies or stops answering, so this
fails for a hung bridge too. The Supervisor's watchdog restarts an app that fails it, so there it
fails only for what a restart may mend: not for a stopped broker, a damaged file or a rival.
"""

import asyncio
from pathlib import Path
from typing import Annotated

from ..config.settings import Settings
from ..mqtt.link import BrokerClient, MqttError
from ..mqtt.reconnecting import Connector
from ..protocol.topics import BRIDGE_STATUS
from ..service import trouble
from . import options
from .ha_app import SUPERVISOR, AppRoot
from .process import reporting
from .supervisor import NoBrokerError, app_settings, ask_for_broker, has_own_broker


class UnhealthyError(Exception):
    pass


def health(
    table: options.Tables = None,
    config: options.Config = None,
    broker: options.Broker = None,
    prefix: options.Prefix = None,
    username: options.Username = None,
    password: options.Password = None,
    password_file: options.PasswordFile = None,
    ca_file: options.CaFile = None,
    cert_file: options.CertFile = None,
    key_file: options.KeyFile = None,
    supervisor: Annotated[str | None, SUPERVISOR] = None,
    app_root: AppRoot = Path("/"),
    data_dir: options.DataDir = None,
) -> None:
    """Say whether every table is being served; exit with 1 if not."""
    with reporting(UnhealthyError):
        settings = app_settings(app_root) if supervisor else options.settings_from(locals())
        try:
            if supervisor and not has_own_broker(settings):
                settings = ask_for_broker(supervisor).applied_to(settings)
            online = asyncio.run(_online_tables(settings))
        except NoBrokerError as problem:
            _report(str(problem), as_failure=not supervisor)
            return
        tables = [topics.table for topics in settings.tables]
        causes = {name: why for name in tables if (why := trouble.read(settings.data_dir, name))}
        served = [name for name in online if name not in causes]
        if served:
            print(f"Online: {', '.join(served)}.")
        problems = [f"The table {name} is not served. {why}" for name, why in causes.items()]
        if silent := [name for name in tables if name not in online and name not in causes]:
            problems.insert(0, f"No bridge is serving: {', '.join(silent)}.")
        if problems:
            _report("\n".join(problems), as_failure=bool(silent) or not supervisor)


def _report(problem: str, *, as_failure: bool) -> None:
    if as_failure:
        raise UnhealthyError(problem)
    print(problem)


async def _online_tables(settings: Settings) -> list[str]:
    tables = {topics.full(BRIDGE_STATUS): topics.table for topics in settings.tables}
    statuses: dict[str, bytes] = {}

    async def listen(link: BrokerClient) -> None:
        link.receiver = lambda message: statuses.update({message.topic: message.payload})
        await link.listen_to(list(tables))

    connector = Connector(settings.make_broker())
    try:
        await connector.once(listen)
    except MqttError as error:
        raise NoBrokerError(connector.explain(error)) from None
    return [table for topic, table in tables.items() if statuses.get(topic) == b"online"]
