"""A request that was put as a question, and waits for a yes or a no."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Final

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..runtime import OperationConfigEntry
from .request import Request

WAITS_FOR: Final = 45


class Proposal:
    """Holds one question at a time. `on_change` is called when one opens or closes."""

    def __init__(self, hass: HomeAssistant, on_change: Callable[[], None]) -> None:
        """Start with none."""
        self._hass = hass
        self._on_change = on_change
        self._asked: tuple[OperationConfigEntry, Request, object] | None = None
        self._cancel_timer: CALLBACK_TYPE | None = None

    @property
    def is_open(self) -> bool:
        """Return whether a yes or a no is meant for us."""
        return self._asked is not None

    @callback
    def async_open(self, entry: OperationConfigEntry, request: Request) -> None:
        """Wait for the answer."""
        self.async_close()
        self._asked = entry, replace(request, confirmed=True), _position(entry)
        job = HassJob(self.async_close, cancel_on_shutdown=True)
        self._cancel_timer = async_call_later(self._hass, WAITS_FOR, job)
        self._on_change()

    def agreed(self) -> tuple[OperationConfigEntry, Request] | None:
        """Return what a yes means, unless the game has moved on since the question."""
        if not self._asked:
            return None
        entry, request, position = self._asked
        return (entry, request) if position == _position(entry) else None

    @callback
    def async_close(self, _now: datetime | None = None) -> None:
        """Stop waiting."""
        if self._cancel_timer:
            self._cancel_timer()
            self._asked = self._cancel_timer = None
            self._on_change()


def _position(entry: OperationConfigEntry) -> object:
    state = entry.runtime_data.table.state
    return state and (state.game and state.game.id, state.attempt and state.attempt.number)
