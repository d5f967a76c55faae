"""Show the classic ailments in the user's language, and any other under its own name."""

from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import async_get_cached_translations

from ._bridge.rules.edition import CLASSIC
from .const import DOMAIN

CLASSIC_NAMES: Final = {ailment.id: ailment.name for ailment in CLASSIC.ailments}


def ailment_state(ailment_id: str, name: str) -> str:
    """Return an entity state: the id if the frontend can translate it, else the name."""
    return ailment_id if CLASSIC_NAMES.get(ailment_id) == name else name


@callback
def async_ailment_label(hass: HomeAssistant, ailment_id: str, name: str) -> str:
    """Return the name in Home Assistant's language."""
    texts = async_get_cached_translations(hass, hass.config.language, "entity", DOMAIN)
    key = f"component.{DOMAIN}.entity.sensor.operation.state.{ailment_state(ailment_id, name)}"
    return texts.get(key, name)
