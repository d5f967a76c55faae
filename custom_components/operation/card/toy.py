"""What "Test my toy" needs beside the table's state."""

from typing import Any

import probatio
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import require_admin, websocket_command
from homeassistant.const import ATTR_DEVICE_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..boards.choices import async_set_invert, read_choices
from ..boards.watch import async_watch_entities
from ..errors import invalid, send_error
from ..runtime import async_get_entry


@callback
def async_register_toy_commands(hass: HomeAssistant) -> None:
    """Register the commands."""
    for command in (_subscribe, _invert):
        websocket_api.async_register_command(hass, command)


@websocket_command(
    {probatio.Required("type"): "operation/toy/subscribe", probatio.Required(ATTR_DEVICE_ID): str}
)
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Push the chosen entities' readings, by sensor."""
    try:
        entry = async_get_entry(hass, msg[ATTR_DEVICE_ID])
    except HomeAssistantError as error:
        send_error(connection, msg["id"], error)
        return
    connection.send_result(msg["id"])
    connection.subscriptions[msg["id"]] = async_watch_entities(
        hass, entry, lambda readings: connection.send_event(msg["id"], readings)
    )


@require_admin
@websocket_command(
    {
        probatio.Required("type"): "operation/toy/invert",
        probatio.Required(ATTR_DEVICE_ID): str,
        probatio.Required("sensor"): str,
        probatio.Required("invert"): bool,
    }
)
@callback
def _invert(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Say which way round a chosen entity reads."""
    try:
        entry = async_get_entry(hass, msg[ATTR_DEVICE_ID])
    except HomeAssistantError as error:
        send_error(connection, msg["id"], error)
        return
    state = entry.runtime_data.table.state
    if state and state.under_way:
        send_error(connection, msg["id"], invalid("game_under_way"))
    elif msg["sensor"] not in read_choices(entry.options):
        connection.send_error(msg["id"], "not_found", "No entity is chosen for that sensor.")
    else:
        async_set_invert(hass, entry, msg["sensor"], invert=msg["invert"])
        connection.send_result(msg["id"])
