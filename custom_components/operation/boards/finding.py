"""Finds a sensor's entity by having somebody work it."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Final

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
    split_entity_id,
)
from homeassistant.util import dt as dt_util

from .choices import LEVEL_DOMAINS, PRESS_DOMAINS
from .signals import Presses, level_of

LISTEN_SECONDS: Final = 60
# Whoever walks to the toy may set off a motion sensor first, so listen on for a moment.
AFTER_FIRST_SECONDS: Final = 2


async def async_find_worked(
    hass: HomeAssistant, ignored: Collection[str]
) -> dict[str, bool | None]:
    """Return the entities that were worked, each with its level at rest.

    The likeliest is first: the latest that was pressed, or that came back to rest.
    """
    at_rest: dict[str, bool | None] = {}
    presses = defaultdict[str, Presses](partial(Presses, dt_util.utcnow()))
    at_rest_again: dict[str, bool] = {}
    first = asyncio.Event()

    @callback
    def on_change(event: Event[EventStateChangedData]) -> None:
        entity_id = event.data["entity_id"]
        old, new = event.data["old_state"], event.data["new_state"]
        domain = split_entity_id(entity_id)[0]
        switched = domain in LEVEL_DOMAINS and {level_of(old), level_of(new)} == {True, False}
        pressed = domain in PRESS_DOMAINS and presses[entity_id].is_new(new)
        if (switched or pressed) and entity_id not in ignored:
            at_rest.setdefault(entity_id, level_of(old))
            at_rest_again[entity_id] = pressed or level_of(new) == at_rest[entity_id]
            first.set()

    stop = hass.bus.async_listen(EVENT_STATE_CHANGED, on_change)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(LISTEN_SECONDS):
                await first.wait()
            await asyncio.sleep(AFTER_FIRST_SECONDS)
    finally:
        stop()
    likeliest_last = sorted(at_rest, key=at_rest_again.__getitem__)
    return {entity_id: at_rest[entity_id] for entity_id in reversed(likeliest_last)}
