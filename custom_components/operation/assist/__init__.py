"""Play by voice, through Assist's sentences and through a language model's tools.

A language's `sentences.json` holds what can be said, and its `answers.json` what is said back.
`gate` tells which sentences are ours, `intercom` has Assist hand them over, `meaning` turns one
into a request, and `referee` carries that out. `listing` is what Assist shows of them meanwhile.
"""

from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.setup import async_when_setup
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..language import Languages, async_load_languages
from ..runtime import OperationConfigEntry
from .listener import Listener

ANSWERS: Final[HassKey[Languages]] = HassKey(f"{DOMAIN}_assist_answers")
_LISTENER: Final[HassKey[Listener]] = HassKey(f"{DOMAIN}_assist_listener")


async def async_setup_assist(hass: HomeAssistant) -> None:
    """Read the answers, and listen as soon as Home Assistant has a conversation agent."""
    answers = hass.data[ANSWERS] = await async_load_languages(hass, "answers")
    listener = hass.data[_LISTENER] = Listener(hass, answers)
    if "conversation" in hass.config.components:
        # So that a table which is set up can be spoken to.
        await listener.async_start(hass, "conversation")
    else:
        async_when_setup(hass, "conversation", listener.async_start)
    async_when_setup(hass, "assist_pipeline", listener.async_refresh)


@callback
def async_add_to_assist(hass: HomeAssistant, entry: OperationConfigEntry) -> None:
    """Let a table be spoken to until its entry unloads."""
    hass.data[_LISTENER].async_add(entry)
