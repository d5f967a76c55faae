"""Our one sentence trigger, which changes as people speak.

Assist parses and matches triggers on the event loop, which takes it most of a second for a grammar
like ours, and a trigger cannot hand a sentence back. But Assist writes a sentence into the chat log
first. So we decide then, and attach a trigger for that one sentence, or none.

Between sentences the trigger holds the plain ones, for whatever reads Assist's list. So those still
work if the chat log tells us nothing.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers, async_validate_trigger_config

from ..const import DOMAIN, LOGGER

# Is given the trigger's variables, and returns what to say.
type Answerer = Callable[[dict[str, Any]], Awaitable[str]]


class Intercom:
    """`claim` is asked about each sentence. It returns who answers, or None for the house's."""

    def __init__(
        self, hass: HomeAssistant, claim: Callable[[str], Answerer | None], at_a_loss: Answerer
    ) -> None:
        """Hear nothing yet. `at_a_loss` answers a listed sentence that is not claimed after all."""
        self._hass = hass
        self._claim = claim
        self._at_a_loss = at_a_loss
        self._started = self._warned = False
        self._listed: list[str] = []
        self._speaking: str | None = None  # the conversation whose sentence Assist is working on
        self._detach: CALLBACK_TYPE | None = None

    async def async_start(self) -> None:
        """Begin to listen."""
        # This loads the trigger's platform, so that attaching never has to wait for it.
        await async_validate_trigger_config(self._hass, [_trigger_for([DOMAIN])])
        try:
            await async_import_module(self._hass, f"{__package__}.chat_log")
            from . import chat_log

            chat_log.async_subscribe_chat_logs(self._hass, self._on_chat_log)
        except Exception as error:
            self._warn(repr(error))
        self._started = True
        await self._async_rest()

    async def async_list(self, templates: list[str]) -> None:
        """Have Assist list these between sentences."""
        if templates != self._listed:
            self._listed = templates
            if self._started and self._speaking is None:
                await self._async_rest()

    @callback
    def _on_chat_log(self, *event: Any, **more: Any) -> None:
        # An eager task is done before Assist goes on.
        self._hass.async_create_task(self._async_follow(event, more), eager_start=True)

    async def _async_follow(self, event: tuple[Any, ...], more: dict[str, Any]) -> None:
        from . import chat_log

        try:
            conversation_id, sentence = chat_log.read_event(*event, **more)
            template = chat_log.template_of(sentence or "")
        except Exception as error:
            self._warn(repr(error))
            if self._speaking is not None:
                await self._async_rest()
            return
        if sentence is not None:
            answerer = self._claim(sentence)
            self._speaking = conversation_id
            await self._async_attach([template] if answerer else [], answerer or self._at_a_loss)
        elif conversation_id == self._speaking:
            await self._async_rest()

    async def _async_rest(self) -> None:
        self._speaking = None
        await self._async_attach(self._listed, self._async_answer_listed)

    async def _async_attach(self, templates: list[str], answerer: Answerer) -> None:
        if self._detach:
            self._detach()
            self._detach = None
        if templates:
            action = partial(_async_answer, answerer)
            self._detach = await async_initialize_triggers(
                self._hass, [_trigger_for(templates)], action, DOMAIN, "Operation", _log
            )

    async def _async_answer_listed(self, heard: dict[str, Any]) -> str:
        self._warn("a sentence came without notice")
        return await (self._claim(heard["sentence"]) or self._at_a_loss)(heard)

    def _warn(self, cause: str) -> None:
        if not self._warned:
            self._warned = True
            LOGGER.warning(
                "Cannot follow Assist's chat log in this version of Home Assistant (%s). Only plain"
                " sentences such as 'Start Operation with Ada and Ben' and 'Got it' reach the game."
                " Look for an update of the Operation integration",
                cause,
            )


async def _async_answer(
    answerer: Answerer, variables: dict[str, Any], _context: Context | None = None
) -> ScriptRunResult:
    return ScriptRunResult(await answerer(variables["trigger"]), None, {})


def _trigger_for(templates: list[str]) -> dict[str, Any]:
    return {"platform": "conversation", "command": templates}


def _log(level: int, message: str, **details: Any) -> None:
    """Leave out "Initialized trigger", which would come twice for each sentence."""
    if level > logging.INFO:
        LOGGER.log(level, message, **details)
