"""Finding our boards among the devices of Home Assistant's ESPHome integration."""

from typing import Final

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import DeviceSelector, DeviceSelectorConfig

CONF_BOARD: Final = "esphome_board"
"""The option that holds a table's board, as a device id."""

ESPHOME: Final = "esphome"
# As firmware/packages/link.yaml names them. ESPHome makes maker and model of the project's name.
_MAKER, _MODEL, _HEARTBEAT = "operation", "board", "Heartbeat"

BOARD_SELECTOR: Final = DeviceSelector(
    DeviceSelectorConfig(filter={"integration": ESPHOME, "manufacturer": _MAKER, "model": _MODEL})
)


@callback
def async_heartbeat_switch(hass: HomeAssistant, device_id: str) -> str | None:
    """Return the switch that makes a board report, or None if it is removed or disabled."""
    for entity in er.async_entries_for_device(er.async_get(hass), device_id):
        kind = (entity.platform, entity.domain, entity.original_name)
        if kind == (ESPHOME, Platform.SWITCH, _HEARTBEAT):
            return entity.entity_id
    return None


@callback
def async_boards(hass: HomeAssistant) -> dict[str, str]:
    """Return the name of every board that a table could use, by device id."""
    return {
        device.id: device.name_by_user or device.name or entry.title
        for entry in hass.config_entries.async_entries(ESPHOME)
        for device in dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
        if (device.manufacturer, device.model) == (_MAKER, _MODEL)
        and async_heartbeat_switch(hass, device.id)
    }
