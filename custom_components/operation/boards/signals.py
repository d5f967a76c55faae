"""Tells what somebody did to an entity from what merely happened to its state."""

import re
from datetime import datetime, timedelta
from typing import Final

from homeassistant.components.event import ATTR_EVENT_TYPE
from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import State
from homeassistant.util import dt as dt_util

# A restart or a return from `unavailable` brings back the time of an old press.
_FRESH: Final = timedelta(seconds=3)
# Remotes go on reporting a button that is held, and then its release.
_SAME_PRESS: Final = re.compile(r"release|repeat|hold|long|_up$|_end$")
_LONGEST_PRESS: Final = timedelta(seconds=10)


def is_there(state: State | None) -> bool:
    """Return whether an entity can be reached."""
    return state is not None and state.state != STATE_UNAVAILABLE


def level_of(state: State | None) -> bool | None:
    """Return whether an entity is on; None if it does not say."""
    return {STATE_ON: True, STATE_OFF: False}.get(state.state) if state else None


class Presses:
    """Follows one button or event entity."""

    def __init__(self, since: datetime) -> None:
        """Count no press from before a moment."""
        self._seen = since - timedelta(milliseconds=1)  # events round their time down
        self._began: datetime | None = None

    def is_new(self, state: State | None) -> bool:
        """Return whether a state tells of a press that has only just begun."""
        at = dt_util.parse_datetime(state.state) if state else None
        if state is None or at is None or at.tzinfo is None or at <= self._seen:
            return False
        self._seen = at
        if dt_util.utcnow() - at > _FRESH:
            return False
        kind = str(state.attributes.get(ATTR_EVENT_TYPE))
        if self._began and at - self._began < _LONGEST_PRESS and _SAME_PRESS.search(kind):
            return False
        self._began = at
        return True
