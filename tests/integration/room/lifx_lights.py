"""Home Assistant's LIFX lights, on a device that records what it is sent."""

from types import SimpleNamespace
from unittest.mock import AsyncMock, MagicMock

from lifx import HSBK, Light


def lifx_light(kind):
    coordinator = AsyncMock(serial_number="d073d5000001", last_update_success=True)
    coordinator.async_add_listener = MagicMock()
    coordinator.device = device = MagicMock(spec=Light, version=None)
    coordinator.data = state = SimpleNamespace(
        **dict.fromkeys(("serial", "label", "model"), kind.__name__),
        mac_address="d0:73:d5:00:00:01",
        host_firmware=SimpleNamespace(version_major=3, version_minor=90),
        group=SimpleNamespace(label=None),
        capabilities=SimpleNamespace(
            kelvin_min=1500, kelvin_max=9000, has_variable_color_temp=True
        ),
        color=HSBK(hue=200, saturation=0.5, brightness=0.4, kelvin=3500),
        power=65535,
    )
    device.set_waveform_optional.side_effect = lambda colour, **_: setattr(state, "color", colour)
    manager = MagicMock()
    manager.effects_conductor = MagicMock(stop=AsyncMock(), effect=MagicMock(return_value=None))
    light = kind(coordinator, manager)
    light.entity_id = "light.lifx"
    return light
