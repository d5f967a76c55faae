"""Learn of each sentence from Assist's chat log, which is no stable API of Home Assistant.

Import this only once `conversation` is set up: its libraries may not be installed before.
"""

import re
from typing import Any

from hassil.util import normalize_text, remove_punctuation
from homeassistant.components.conversation.chat_log import async_subscribe_chat_logs
from homeassistant.components.conversation.const import ChatLogEventType

__all__ = ["async_subscribe_chat_logs", "read_event", "template_of"]


def read_event(
    conversation_id: str, event: ChatLogEventType, data: dict[str, Any]
) -> tuple[str, str | None]:
    """Return whose event it is, and the sentence if it tells that the user has just said one."""
    if event not in (ChatLogEventType.CREATED, ChatLogEventType.CONTENT_ADDED):
        return conversation_id, None
    # In Home Assistant 2026.12, unlike 2026.10, a new log already holds its first sentence.
    latest = data["chat_log"]["content"][-1] if "chat_log" in data else data["content"]
    return conversation_id, latest["content"] if latest["role"] == "user" else None


def template_of(sentence: str) -> str:
    """Return a template for exactly these words, none of which can act as template syntax."""
    words = remove_punctuation(normalize_text(sentence)).split()
    escaped = (re.sub(r"\W", r"\\\g<0>", word) for word in words)
    return " ".join(f"({word})" for word in escaped)
