"""The two choices that a new table offers at once. The options have all the others."""

from collections.abc import Mapping
from typing import Any, Final

import probatio
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.selector import EntitySelector
from homeassistant.helpers.typing import VolDictType

from ..language import async_load_languages
from .settings import CONF_LIGHTS, CONF_VOICE, VoiceSettings
from .voice import spoken_language
from .voice.audio import list_voices

_SPEAKERS: Final = "speakers"


def first_schema() -> VolDictType:
    """Return the pickers, both of which may stay empty."""
    speakers: list[str] = [Platform.MEDIA_PLAYER, Platform.ASSIST_SATELLITE, Platform.NOTIFY]
    return {
        probatio.Optional(key): EntitySelector({"filter": {"domain": domains}, "multiple": True})
        for key, domains in ((CONF_LIGHTS, [str(Platform.LIGHT)]), (_SPEAKERS, speakers))
    }


async def first_options(
    hass: HomeAssistant, answers: Mapping[str, Any]
) -> tuple[dict[str, Any], dict[str, str]]:
    """Return a new entry's options, and the form's errors."""
    speakers = answers.get(_SPEAKERS, [])
    options: dict[str, Any] = {
        CONF_LIGHTS: {"entities": answers.get(CONF_LIGHTS, [])},
        # With a speaker as well, every line would be said twice.
        CONF_VOICE: {"browser": not speakers, _SPEAKERS: speakers},
    }
    voice = VoiceSettings.read(options[CONF_VOICE])
    if voice.media_players:
        language = spoken_language(hass, voice, await async_load_languages(hass, "lines"))
        try:
            list_voices(hass, None, language)
        except HomeAssistantError as error:
            return options, {_SPEAKERS: str(error.translation_key)}
    return options, {}
