"""The first steps of a voice pipeline, without the house's own intents, which are slow to load."""

from contextlib import contextmanager

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers.chat_session import async_get_chat_session


@contextmanager
def hearing(hass, text, language="en"):
    """Write a sentence into a chat log, and yield the input and the log."""
    heard = conversation.ConversationInput(text, Context(), None, None, None, language, "test")
    with (
        async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(hass, session, heard) as chat_log,
    ):
        yield heard, chat_log


async def answer_of_a_trigger(hass, text, language="en"):
    """Return what a sentence trigger answers, or None if none takes the sentence."""
    with hearing(hass, text, language) as (heard, chat_log):
        return await conversation.async_handle_sentence_triggers(hass, heard, chat_log)
