"""Which entity stands for which of the toy's sensors, as the options store it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Final, Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send

from .._bridge.protocol import topics
from ..const import DOMAIN
from .signals import level_of

CONF_SENSORS: Final = "sensors"

# A sensor is named as under `board/`: these two, and `cavity/<ailment>`.
CONTACT: Final = "contact"
TRAY: Final = "tray"
CAVITY: Final = "cavity/"

LEVEL_DOMAINS: Final[list[str]] = [Platform.BINARY_SENSOR, Platform.SWITCH, "input_boolean"]
# The state of these is the time of their latest press.
PRESS_DOMAINS: Final[list[str]] = [Platform.BUTTON, Platform.EVENT, "input_button"]


@dataclass(frozen=True)
class Choice:
    """One chosen entity."""

    entity: str
    """Its id in the registry, which outlasts a rename, or else its entity id."""
    label: str
    """Its entity id when it was chosen, by which to speak of it once it is gone."""
    invert: bool = False

    @classmethod
    def of(cls, hass: HomeAssistant, entity_id: str, *, invert: bool) -> Self:
        """Choose an entity."""
        registered = er.async_get(hass).async_get(entity_id)
        return cls(registered.id if registered else entity_id, entity_id, invert)

    def entity_id(self, hass: HomeAssistant) -> str | None:
        """Return what it is called today; None once it has left the registry."""
        return er.async_resolve_entity_id(er.async_get(hass), self.entity)

    def reading(self, state: State | None) -> bool | None:
        """Return what a board would report for one of its states."""
        level = level_of(state)
        return None if level is None else level != self.invert


def is_button(entity_id: str) -> bool:
    """Return whether an entity tells of presses, and has no level."""
    return split_entity_id(entity_id)[0] in PRESS_DOMAINS


def read_choices(options: Mapping[str, Any]) -> dict[str, Choice]:
    """Return the chosen entities by sensor."""
    stored: Mapping[str, Any] = options.get(CONF_SENSORS, {})
    return {
        sensor: Choice(each["entity"], each["label"], each["invert"])
        for sensor, each in stored.items()
    }


def with_choices(options: Mapping[str, Any], choices: Mapping[str, Choice]) -> dict[str, Any]:
    """Return the options with these entities, and no others."""
    return {**options, CONF_SENSORS: {sensor: asdict(each) for sensor, each in choices.items()}}


def signal_turned(entry: ConfigEntry) -> str:
    """Return the signal that one of a table's entities now reads the other way round."""
    return f"{DOMAIN}_sensor_turned_{entry.entry_id}"


@callback
def async_set_invert(hass: HomeAssistant, entry: ConfigEntry, sensor: str, *, invert: bool) -> None:
    """Store which way round an entity reads. No reload, which would close every screen's dialog."""
    choices = read_choices(entry.options)
    choices[sensor] = replace(choices[sensor], invert=invert)
    if hass.config_entries.async_update_entry(entry, options=with_choices(entry.options, choices)):
        async_dispatcher_send(hass, signal_turned(entry))


def subtopic_of(sensor: str) -> str:
    """Return where a board would report a sensor."""
    named = {CONTACT: topics.CONTACT, TRAY: topics.TRAY}
    return named.get(sensor, topics.CAVITY + sensor.removeprefix(CAVITY))
