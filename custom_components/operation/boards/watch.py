"""The chosen entities as they read now, for the test of the toy.

The bridge's view will not do: it never hears of a nose that reads on from the start.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from .choices import CAVITY, Choice, is_button, read_choices, signal_turned
from .signals import Presses, is_there

type Readings = dict[str, dict[str, Any]]


@callback
def async_watch_entities(
    hass: HomeAssistant, entry: ConfigEntry, tell: Callable[[Readings], None]
) -> CALLBACK_TYPE:
    """Tell every chosen entity's reading now and at each change. Return what ends that."""
    entity_ids = {
        sensor: choice.entity_id(hass) or choice.label
        for sensor, choice in read_choices(entry.options).items()
    }
    buttons = {each: Presses(dt_util.utcnow()) for each in entity_ids.values() if is_button(each)}
    states = {each: hass.states.get(each) for each in entity_ids.values()}
    presses: Counter[str] = Counter()

    def read(sensor: str, choice: Choice) -> dict[str, Any]:
        entity_id = entity_ids[sensor]
        state = states[entity_id]
        at_rest = sensor.startswith(CAVITY) if is_there(state) else None
        return {
            "name": state.name if state else entity_id,
            "on": at_rest if entity_id in buttons else choice.reading(state),
            "presses": presses[entity_id],
            "invert": choice.invert,
        }

    @callback
    def tell_all() -> None:
        choices = read_choices(entry.options).items()
        tell({sensor: read(sensor, choice) for sensor, choice in choices if sensor in entity_ids})

    @callback
    def on_state(event: Event[EventStateChangedData]) -> None:
        entity_id = event.data["entity_id"]
        if entity_id in buttons and buttons[entity_id].is_new(event.data["new_state"]):
            presses[entity_id] += 1
        # By the event, not by the state machine, in which a short signal may be over already.
        states[entity_id] = event.data["new_state"]
        tell_all()

    stop_tracking = async_track_state_change_event(hass, list(states), on_state)
    stop_listening = async_dispatcher_connect(hass, signal_turned(entry), tell_all)
    tell_all()

    @callback
    def stop() -> None:
        stop_tracking()
        stop_listening()

    return stop
