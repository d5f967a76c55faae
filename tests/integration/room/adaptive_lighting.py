"""Adaptive Lighting, which no registry has, as far as it concerns a flash.

The stand-in behaves as version 1.31 does. To run the same tests on the real one, set
ADAPTIVE_LIGHTING to the `custom_components` folder of a checkout.
"""

import os

from homeassistant.core import Context, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.setup import async_setup_component

import custom_components

DOMAIN = "adaptive_lighting"
SWITCH = "switch.adaptive_lighting_default"
# A day without a sunset, so that only a test changes what it asks for.
BRIGHTNESS, KELVIN = 102, 3500


async def adapt(hass, monkeypatch, light, interval):
    """Have a light adapted. Return a function that tells whether it counts as manual."""
    if not (folder := os.environ.get("ADAPTIVE_LIGHTING")):
        stand_in = StandIn(hass, light, interval)
        return lambda: stand_in.manual
    monkeypatch.setattr(custom_components, "__path__", [*custom_components.__path__, folder])
    hass.data.pop("custom_components", None)
    settings = {"lights": [light], "interval": interval, "transition": 1}
    for bound in ("min", "max"):
        settings |= {f"{bound}_brightness": 40, f"{bound}_color_temp": KELVIN}
    assert await async_setup_component(hass, DOMAIN, {DOMAIN: settings})
    await hass.async_block_till_done()
    return lambda: int(hass.data[DOMAIN]["manager"].get_manual_control_attributes(light))


class StandIn:
    def __init__(self, hass, light, interval):
        self._hass, self._light, self._interval = hass, light, interval
        self._contexts = set()
        self.manual = 0
        hass.bus.async_listen("call_service", self._on_call)
        hass.services.async_register(DOMAIN, "set_manual_control", self._set_manual)
        async_track_state_change_event(hass, light, self._on_report)
        self._tick()
        hass.bus.async_listen_once("homeassistant_stop", callback(lambda _: self._timer.cancel()))

    def _tick(self):
        self._timer = self._hass.loop.call_later(self._interval, self._tick)
        self._adapt()

    def _adapt(self, cause=None):
        # The list is brought up to date here and nowhere else.
        listed = [self._light] if self.manual else []
        self._hass.states.async_set(SWITCH, "on", {"manual_control": listed})
        if not self.manual and self._hass.states.is_state(self._light, "on"):
            context = Context(parent_id=cause)
            self._contexts.add(context.id)
            data = {"entity_id": self._light, "brightness": BRIGHTNESS, "color_temp_kelvin": KELVIN}
            call = self._hass.services.async_call("light", "turn_on", data, context=context)
            self._hass.async_create_task(call)

    @callback
    def _on_report(self, event):
        if (event.data["old_state"].state, event.data["new_state"].state) == ("off", "on"):
            self._adapt(event.context.id)

    @callback
    def _on_call(self, event):
        data = event.data["service_data"]
        if data.get("entity_id") != self._light or event.context.id in self._contexts:
            return
        flags = ("brightness" in data) + 2 * any("color" in key for key in data)
        if event.data["service"] == "turn_off":
            self.manual = 0
        elif flags and self._hass.states.is_state(self._light, "on"):
            self._mark(self.manual | flags, event.context)

    @callback
    def _set_manual(self, call):
        assert (call.data["entity_id"], call.data["lights"]) == (SWITCH, [self._light])
        if flags := {False: 0, "brightness": 1, "color": 2, True: 3}[call.data["manual_control"]]:
            self._mark(flags, call.context)
        else:
            self.manual = 0
            self._adapt()

    def _mark(self, flags, context):
        self.manual = flags
        data = {"entity_id": self._light, "switch": SWITCH, "manual_control": flags}
        self._hass.bus.async_fire(f"{DOMAIN}.manual_control", data, context=context)
