"""A table on either host: a separate bridge with its broker, or built into Home Assistant."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from testbed.bridge import Bridge
from testbed.broker import Broker
from testbed.home_assistant import HomeAssistant
from testbed.home_assistant.card_spy import CardSpy
from testbed.home_assistant.flows import TableEntry, connect_mqtt
from testbed.install.environments import NEWEST_HA
from testbed.lamp import TemplateLamp
from testbed.spy import Spy
from testbed.table import Table


@dataclass(frozen=True)
class Stack:
    """The running parts. `table` speaks MQTT; `entry` is the same table in Home Assistant."""

    broker: Broker
    bridge: Bridge
    ha: HomeAssistant
    table: Table
    entry: TableEntry

    def reset(self) -> None:
        """Bring back whatever a test left stopped, and clear the table."""
        for part in (self.broker, self.bridge, self.ha):
            if not part.running:
                part.start()
        self.table.spy.wait_until_connected()
        self.bridge.wait_until_ready()
        if self.table.state["phase"] != "idle":
            self.table.command("abort")
        self.ha.admin.wait_for_state(self.entry.entities()["sensor.phase"], "idle")


@contextmanager
def running_stack(
    folder: Path,
    version: str = NEWEST_HA,
    *,
    yaml: str = "",
    port: int | None = None,
    tables: Sequence[str] = ("den",),
    persistent: bool = False,
) -> Iterator[Stack]:
    """Start everything, with the first table set up in Home Assistant, and stop it afterwards."""
    with ExitStack() as parts:
        broker = parts.enter_context(Broker(folder / "broker", persistent=persistent))
        # Both boot at once: Home Assistant is the slow one.
        ha = parts.enter_context(
            HomeAssistant(folder / "ha", version, yaml=yaml, port=port).launch()
        )
        bridge = parts.enter_context(Bridge(folder / "bridge", broker, tables=tables))
        table = Table(parts.enter_context(Spy(broker)), tables[0])
        ha.wait_until_ready()
        connect_mqtt(ha.admin, broker)
        yield Stack(broker, bridge, ha, table, TableEntry(ha.admin, table.name))


@dataclass(frozen=True)
class BuiltInStack:
    """Home Assistant as the host. `table` is played through the card's API."""

    ha: HomeAssistant
    table: Table
    entry: TableEntry
    lamp: TemplateLamp

    def reset(self) -> None:
        """Bring Home Assistant back if a test left it stopped, and clear the table."""
        if not self.ha.running:
            self.ha.start()
        self.table.spy.wait_until_connected()
        if self.table.state["phase"] != "idle":
            self.table.command("abort")
        self.ha.admin.wait_for_state(self.entry.entities()["sensor.phase"], "idle")


@contextmanager
def running_built_in(
    folder: Path,
    version: str = NEWEST_HA,
    *,
    yaml: str = "",
    port: int | None = None,
    table: str = "den",
) -> Iterator[BuiltInStack]:
    """Start Home Assistant without MQTT, and add a table with a lamp, as a new user would."""
    lamp = TemplateLamp()
    with HomeAssistant(folder / "ha", version, yaml=yaml + lamp.yaml, port=port) as ha:
        lamp.switch_on(ha.admin)
        entry = TableEntry.built_in(ha.admin, table, lights=[lamp.entity_id])
        with CardSpy(ha.admin, {table: entry.device_id}) as spy:
            yield BuiltInStack(ha, Table(spy, table), entry, lamp)
