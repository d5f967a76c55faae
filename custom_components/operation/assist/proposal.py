"""A request that was put as a question, and waits for a yes or a no."""

from dataclasses import replace
from typing import Final

from homeassistant.core import HomeAssistant

from ..runtime import OperationConfigEntry
from .request import Request

WAITS_FOR: Final = 45


class Proposal:
    """Holds one question at a time."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with none."""
        self._hass = hass
        self._asked: tuple[OperationConfigEntry, Request, object] | None = None
        self.until = 0.0

    @property
    def is_open(self) -> bool:
        """Return whether a yes or a no is meant for us."""
        return self._asked is not None and self._hass.loop.time() < self.until

    def open(self, entry: OperationConfigEntry, request: Request) -> None:
        """Wait for the answer."""
        self._asked = entry, replace(request, confirmed=True), _position(entry)
        self.until = self._hass.loop.time() + WAITS_FOR

    def agreed(self) -> tuple[OperationConfigEntry, Request] | None:
        """Return what a yes means, unless the game has moved on since the question."""
        if not self._asked:
            return None
        entry, request, position = self._asked
        return (entry, request) if position == _position(entry) else None

    def close(self) -> None:
        """Stop waiting."""
        self._asked = None


def _position(entry: OperationConfigEntry) -> object:
    state = entry.runtime_data.table.state
    return state and (state.game and state.game.id, state.attempt and state.attempt.number)
