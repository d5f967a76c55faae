"""Takes what a built-in table publishes to the event loop, in order."""

import threading
from collections import deque
from typing import Final

from homeassistant.core import HomeAssistant, callback
from pydantic import BaseModel

from .._bridge.service.announcer import ModelOutlet
from ..contract import Cue
from . import Connection

_LONGEST_HANDOVER: Final = 0.02


class Hatch(ModelOutlet):
    """The table fills it on any thread. Whoever calls the table on the loop empties it after."""

    def __init__(self, hass: HomeAssistant, connection: Connection) -> None:
        """Start empty."""
        self._hass = hass
        self._connection = connection
        self._waiting: deque[tuple[str, BaseModel]] = deque()
        self._emptying = False

    def take(self, subtopic: str, message: BaseModel) -> None:
        """Queue a message."""
        if self._connection.cues_wanted or not isinstance(message, Cue):
            self._waiting.append((subtopic, message))

    def flush(self) -> None:
        """Have the loop take what the table's thread has queued."""
        if self._waiting and threading.get_ident() != self._hass.loop_thread_id:
            handled = threading.Event()
            # A lamp's command is written a round after it is given. Clear the wake-up call first.
            self._hass.loop.call_soon_threadsafe(
                self._hass.loop.call_soon, self._hand_over, handled
            )
            # Python runs one thread at a time. Working on now would hold up that command.
            handled.wait(_LONGEST_HANDOVER)

    @callback
    def empty(self) -> None:
        """Deliver all that waits. What a listener causes meanwhile takes its turn."""
        if self._emptying:
            return
        self._emptying = True
        try:
            while self._waiting:
                self._connection.on_message(*self._waiting.popleft(), False)
        finally:
            self._emptying = False

    def _hand_over(self, handled: threading.Event) -> None:
        try:
            self.empty()
        finally:
            self._hass.loop.call_soon(self._hass.loop.call_soon, handled.set)
