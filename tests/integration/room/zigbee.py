"""Home Assistant's ZHA light and the real zha and zigpy, on a bulb that always fades."""

from unittest.mock import AsyncMock, MagicMock

from homeassistant.components.zha.helpers import EntityData
from homeassistant.components.zha.light import Light
from zha.application.helpers import LightOptions
from zha.application.platforms import light as zha
from zigpy.zcl.clusters.general import Identify, LevelControl, OnOff
from zigpy.zcl.clusters.lighting import Color
from zigpy.zcl.foundation import Status


class ZigbeeBulb:
    """`frames` has what went over the air, as (time, command, fields)."""

    def __init__(self, hass, clock, level):
        self._hass, self._clock = hass, clock
        self.on, self.level, self.frames = True, level, []
        self._fade = []
        self.clusters = {
            k.cluster_id: k(MagicMock()) for k in (OnOff, LevelControl, Color, Identify)
        }
        for cluster in self.clusters.values():
            cluster.request = self._receiver(cluster)
        self._report(OnOff, on_off=True)
        self._report(LevelControl, current_level=level)
        self._report(Color, color_capabilities=0x18, color_mode=2, color_temperature=370)
        gateway = MagicMock(async_create_task=lambda job, _: job.close())
        gateway.config.config.light_options = LightOptions()
        self._gateway = gateway
        device = MagicMock(gateway=gateway, available=True, ieee="00:01", is_coordinator=False)
        endpoint = MagicMock(device=device, id=1)
        endpoint.zigpy_endpoint.in_clusters = self.clusters
        self._light = zha.Light(endpoint, device, cluster=self.clusters[OnOff.cluster_id])
        self._light.start_polling = lambda: None
        self._light.on_add()

    def as_light(self):
        return self._entity("light.zigbee", self._light)

    def as_group(self):
        """A group whose member is disabled in Home Assistant, so that it has to be broadcast to."""
        group = MagicMock(gateway=self._gateway, group_id=2, members=[])
        group.name, group.zigpy_group.endpoint = "group", self.clusters
        group.get_platform_entities.return_value = [self._light]
        return self._entity("light.zigbee_group", zha.LightGroup(group), MagicMock())

    def _entity(self, entity_id, entity, group=None):
        info = {"ieee": "00:01", "manufacturer": "Test", "model": "Bulb", "name": "Bulb"}
        proxy = MagicMock(device_info=info)
        light = Light(EntityData(entity=entity, device_proxy=proxy, group_proxy=group))
        light.entity_id = entity_id
        return light

    def _receiver(self, cluster):
        def receive(general, command_id, schema, *_, **fields):
            name = cluster.server_commands[command_id].name
            self.frames.append((self._clock.now, name, fields))
            if name == "move_to_level_with_on_off":
                self._move_to(fields["level"])
            elif name in ("on", "off"):
                self.on = name == "on"
            return command_id, Status.SUCCESS

        return AsyncMock(side_effect=receive)

    def _move_to(self, level):
        # ZHA ignores reports for half a second, and takes those after it for the truth.
        for timer in self._fade:
            timer.cancel()
        self._fade = [
            self._hass.loop.call_later(at, lambda n=n: self._report(LevelControl, current_level=n))
            for at, n in ((0.6, (self.level + level) // 2), (0.75, level))
        ]
        self.on, self.level = level > 0, level

    def _report(self, kind, **attributes):
        cluster = self.clusters[kind.cluster_id]
        for name, value in attributes.items():
            cluster.update_attribute(cluster.attributes_by_name[name].id, value)
