"""Home Assistant's Hue light and the real aiohue, on a bridge that reports a moment late."""

import logging
from functools import partial
from types import SimpleNamespace

from aiohue import HueBridgeV2
from aiohue.v2.controllers.events import EventType
from homeassistant.components.hue.bridge import HueBridge
from homeassistant.components.hue.v2.light import HueLight

REPORT_DELAY = 0.3


async def hue_light(hass, *, percent, timed_effect="no_effect"):
    """Its `shows` is the light as the bridge has it, and `puts` is what the bridge was sent."""
    shows = {
        "id": "lamp",
        "type": "light",
        "owner": {"rid": "device", "rtype": "device"},
        "mode": "normal",
        "on": {"on": True},
        "dimming": {"brightness": percent},
        "color": {"xy": {"x": 0.2, "y": 0.25}},
        "dynamics": {"speed": 0, "speed_valid": False, "status": "none"},
        "timed_effects": {"status": timed_effect, "status_values": ["no_effect", "sunrise"]},
    }
    api, puts = HueBridgeV2("hue.invalid", "key"), []
    await api.lights.initialize([shows])

    async def request(method, path, json):
        puts.append(json)
        changes = {key: json[key] for key in ("on", "dimming", "color") if key in json}
        shows.update(changes)
        report = api.lights._handle_event(EventType.RESOURCE_UPDATED, {"id": "lamp", **changes})
        hass.loop.call_later(REPORT_DELAY, hass.async_create_task, report)

    api.request = request
    bridge = SimpleNamespace(logger=logging.getLogger(__name__), api=api)
    bridge.async_request_call = partial(HueBridge.async_request_call, bridge)
    api._config = SimpleNamespace(bridge=SimpleNamespace(bridge_id="bridge"))
    light = HueLight(bridge, api.lights, api.lights["lamp"])
    light.entity_id, light.shows, light.puts = "light.hue", shows, puts
    return light
