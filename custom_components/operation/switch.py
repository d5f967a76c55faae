"""Switches that make the next game fair."""

from typing import Any

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import SEATS
from .entity import NextGameEntity
from .room.entities import room_switches
from .runtime import OperationConfigEntry

PARALLEL_UPDATES = 0

EVEN_MATCH = SwitchEntityDescription(key="even_match", entity_category=EntityCategory.CONFIG)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OperationConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switches of a table."""
    async_add_entities(LittleOneSwitch(entry, seat) for seat in SEATS)
    async_add_entities([EvenMatchSwitch(entry, EVEN_MATCH)])
    async_add_entities(room_switches(hass, entry))


class NextGameSwitch(NextGameEntity, SwitchEntity):
    """A setting of the next game that is on or off."""

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn the setting on."""
        await self.next_game.async_edit(self.entity_description.key, True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn the setting off."""
        await self.next_game.async_edit(self.entity_description.key, False)


class EvenMatchSwitch(NextGameSwitch):
    """Whether weaker players are helped, going by their records."""

    @property
    def is_on(self) -> bool:
        """Return whether the next game is an even match."""
        return self.next_game.even_match


class LittleOneSwitch(NextGameSwitch):
    """Whether a seat's player has two touches forgiven and no clock."""

    def __init__(self, entry: OperationConfigEntry, seat: int) -> None:
        """Describe one seat's switch."""
        description = SwitchEntityDescription(
            key=f"little_one_{seat}",
            translation_key="little_one",
            translation_placeholders={"seat": str(seat)},
            entity_category=EntityCategory.CONFIG,
        )
        super().__init__(entry, description)
        self._seat = seat

    @property
    def is_on(self) -> bool:
        """Return whether the player is a little one."""
        return self.next_game.is_little_one(self._seat)
