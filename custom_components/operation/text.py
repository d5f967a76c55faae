"""The names of the next game's players."""

from homeassistant.components.text import TextEntity, TextEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import MAX_NAME_LENGTH, SEATS
from .entity import NextGameEntity
from .runtime import OperationConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: OperationConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a name for each seat."""
    async_add_entities(PlayerName(entry, seat) for seat in SEATS)


class PlayerName(NextGameEntity, TextEntity):
    """Who will sit in a seat."""

    def __init__(self, entry: OperationConfigEntry, seat: int) -> None:
        """Describe one seat's name."""
        description = TextEntityDescription(
            key=f"player_{seat}",
            translation_key="player",
            translation_placeholders={"seat": str(seat)},
            native_max=MAX_NAME_LENGTH,
        )
        super().__init__(entry, description)
        self._seat = seat

    @property
    def native_value(self) -> str:
        """Return the name, which is empty for a free seat."""
        return self.next_game.name(self._seat)

    async def async_set_value(self, value: str) -> None:
        """Change the name."""
        await self.next_game.async_edit(self.entity_description.key, value.strip())
