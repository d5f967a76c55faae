"""Hear each sentence just before Assist looks for a sentence trigger, and take the game's.

Assist parses and matches triggers on the event loop, which takes it most of a second for a grammar
like ours, and a trigger cannot hand a sentence back. But Assist writes a sentence into the chat log
first. So we decide then, and attach a trigger for that one sentence.

Import this only once `conversation` is set up: its libraries may not be installed before.
"""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from hassil.util import normalize_text, remove_punctuation
from homeassistant.components.conversation.chat_log import async_subscribe_chat_logs
from homeassistant.components.conversation.const import ChatLogEventType
from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config

from ..const import DOMAIN, LOGGER

# Is given the trigger's variables, and returns what to say.
type Answerer = Callable[[dict[str, Any]], Awaitable[str]]


class Intercom:
    """`claim` is asked about each sentence. It returns who answers, or None for the house's."""

    def __init__(self, hass: HomeAssistant, claim: Callable[[str], Answerer | None]) -> None:
        """Hear nothing yet."""
        self._hass = hass
        self._claim = claim
        self._detach: CALLBACK_TYPE | None = None

    async def async_start(self) -> None:
        """Begin to listen."""
        # This loads the trigger's platform, so that attaching never has to wait for it.
        await async_validate_trigger_config(self._hass, [_trigger_for(DOMAIN)])
        async_subscribe_chat_logs(self._hass, self._on_chat_log)

    @callback
    def _on_chat_log(self, _id: str, event: ChatLogEventType, data: dict[str, Any]) -> None:
        if event in (ChatLogEventType.CREATED, ChatLogEventType.CONTENT_ADDED):
            # An eager task is done before Assist goes on, and keeps our errors out of Assist.
            self._hass.async_create_task(self._async_hear(data), eager_start=True)

    async def _async_hear(self, data: dict[str, Any]) -> None:
        # In Home Assistant 2026.12, unlike 2026.10, a new log already holds its first sentence.
        latest = data["chat_log"]["content"][-1] if "chat_log" in data else data["content"]
        if latest["role"] != "user":
            return
        sentence = latest["content"]
        # The last trigger is still there if its sentence went straight to another agent.
        self._release()
        if answerer := self._claim(sentence):
            action = partial(self._async_answer, answerer)
            self._detach = await async_initialize_triggers(
                self._hass, [_trigger_for(sentence)], action, DOMAIN, "Operation", LOGGER.log
            )

    async def _async_answer(
        self, answerer: Answerer, variables: dict[str, Any], _context: Context | None = None
    ) -> ScriptRunResult:
        self._release()
        return ScriptRunResult(await answerer(variables["trigger"]), None, {})

    def _release(self) -> None:
        if self._detach:
            self._detach()
            self._detach = None


def _trigger_for(sentence: str) -> dict[str, Any]:
    """Return a trigger for exactly these words, none of which can act as template syntax."""
    words = remove_punctuation(normalize_text(sentence)).split()
    escaped = (re.sub(r"\W", r"\\\g<0>", word) for word in words)
    return {"platform": "conversation", "command": [" ".join(f"({word})" for word in escaped)]}
