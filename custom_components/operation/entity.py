"""Base entities of the Operation integration."""

from typing import Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription

from .const import DOMAIN
from .next_game import NextGame
from .table import Link, TableMirror

# Every property in which an entity of any platform shows something of the table.
_SHOWING: Final = (
    "available",
    "native_value",
    "native_unit_of_measurement",
    "is_on",
    "current_option",
    "options",
    "extra_state_attributes",
)


class OperationEntity(Entity):
    """An entity of one table, written only when what it shows has changed.

    Writing all of them would delay the event that follows each state.
    """

    _attr_has_entity_name = True
    _attr_should_poll = False
    _shows_turns = False
    """Whether it shows more of the state than the set-up, the scores and the pieces."""
    _shown: list[object]

    def __init__(self, entry: ConfigEntry, description: EntityDescription) -> None:
        """Attach the entity to the table's device."""
        self.entity_description = description
        self.table: TableMirror = entry.runtime_data.table
        self._showing = [name for name in _SHOWING if hasattr(type(self), name)]
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_translation_key = description.translation_key or description.key
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, entry.entry_id)})

    @property
    def available(self) -> bool:
        """Return whether the bridge can be reached."""
        return self.table.link is Link.OK

    async def async_added_to_hass(self) -> None:
        """Follow the table."""
        await super().async_added_to_hass()
        self._shown = self._reading()
        self.async_on_remove(
            self.table.async_add_listener(self._async_refresh, turns=self._shows_turns)
        )

    def _reading(self) -> list[object]:
        return [getattr(self, name) for name in self._showing]

    @callback
    def _async_refresh(self) -> None:
        if (reading := self._reading()) != self._shown:
            self._shown = reading
            self.async_write_ha_state()

    @callback
    def _async_write(self) -> None:
        self._shown = self._reading()
        self.async_write_ha_state()


class NextGameEntity(OperationEntity):
    """An input for the next game."""

    def __init__(self, entry: ConfigEntry, description: EntityDescription) -> None:
        """Attach the entity to the table's inputs."""
        super().__init__(entry, description)
        self.next_game: NextGame = entry.runtime_data.next_game

    async def async_added_to_hass(self) -> None:
        """Follow the other inputs too."""
        await super().async_added_to_hass()
        self.async_on_remove(self.next_game.listeners.add(self._async_refresh))
