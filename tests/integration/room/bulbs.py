"""Light entities that behave as bulbs do: what they show and what they report may differ."""

import asyncio

from homeassistant.components.light import LightEntity, LightEntityFeature

MODES = {
    "hs_color": "hs",
    "xy_color": "xy",
    "rgb_color": "rgb",
    "rgbw_color": "rgbw",
    "rgbww_color": "rgbww",
    "color_temp_kelvin": "color_temp",
    "white": "white",
}
RED = (0, 100)
GREEN = (120, 80)


class Bulb(LightEntity):
    """`shows` is the truth. `received` has every command, as (time, "on" or "off", arguments)."""

    _attr_should_poll = False
    _attr_min_color_temp_kelvin = 2000
    _attr_max_color_temp_kelvin = 6500

    def __init__(self, name="lamp", modes=("hs", "color_temp"), *, on=True, effects=None, **shows):
        self.entity_id = f"light.{name}"
        self._attr_unique_id = self._attr_name = name
        self._attr_supported_color_modes = set(modes)
        self._attr_supported_features = LightEntityFeature.TRANSITION
        if effects:
            self._attr_supported_features |= LightEntityFeature.EFFECT
            self._attr_effect_list = effects
        if not shows and "color_temp" in modes:
            shows = {"color_temp_kelvin": 3000, "brightness": 120}
        self.shows = {"on": on, **shows}
        self.began = dict(self.shows)
        self.received = []
        self.clock = None
        self.report_delay = 0
        self.call_takes = 0
        self.error = None
        self.deaf = False
        self.clips = {}
        # Reports this look first, made of the old one and the new.
        self.half_way = None
        self._unreported = []
        self._take(self.shows)

    @property
    def colours(self):
        return [sent["hs_color"] for _, _, sent in self.received if "hs_color" in sent]

    @property
    def commands(self):
        return [(power, sent) for _, power, sent in self.received]

    async def async_turn_on(self, **arguments):
        await self._obey("on", arguments)

    async def async_turn_off(self, **arguments):
        await self._obey("off", arguments)

    def by_hand(self, **changes):
        """Change it past Home Assistant, as a wall switch or the maker's app would."""
        before = self.shows
        if changes.keys() & MODES:
            self.shows = {key: value for key, value in self.shows.items() if key not in MODES}
            if "effect" in self.shows:
                self.shows["effect"] = "Solid" if "Solid" in self.effect_list else None
        if "hs_color" in changes:
            changes["hs_color"] = self.clips.get(changes["hs_color"], changes["hs_color"])
        self.shows = self.shows | changes
        if self.half_way:
            self._report_later(self.half_way(before, self.shows), self.report_delay + 0.1)
        self._report_later(self.shows, self.report_delay + (0.4 if self.half_way else 0))

    def _report_later(self, shows, delay):
        if delay:
            # Timers that are due together fire in any order, but reports keep theirs.
            self._unreported.append(shows)
            self.hass.loop.call_later(delay, lambda: self._report(self._unreported.pop(0)))
        else:
            self._report(shows)

    def set_reachable(self, reachable):
        self._attr_available = reachable
        self.async_write_ha_state()

    async def _obey(self, power, arguments):
        arguments.pop("transition", None)
        self.received.append((round(self.clock.now, 2), power, dict(arguments)))
        if self.error:
            raise self.error
        if self.call_takes:
            await asyncio.sleep(self.call_takes)
        if "white" in arguments:
            arguments |= {"brightness": arguments["white"], "white": True}
        if not self.deaf:
            self.by_hand(on=power == "on", **arguments)

    def _report(self, shows):
        self._take(shows)
        self.async_write_ha_state()

    def _take(self, shows):
        self._attr_is_on = shows["on"]
        self._attr_color_mode = min(self.supported_color_modes)
        for key, value in shows.items():
            setattr(self, f"_attr_{key}", value)
            self._attr_color_mode = MODES.get(key, self._attr_color_mode)
