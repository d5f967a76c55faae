"""Colour bulbs made of nothing but Home Assistant's MQTT light, or its template light."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from testbed.home_assistant import Client
from testbed.spy import Json, Message, Recorder
from testbed.waiting import wait_for

WARM_WHITE = [255, 214, 140]


@dataclass(frozen=True)
class Bulb:
    """Home Assistant takes it to obey at once."""

    key: str = "lamp"

    @property
    def entity_id(self) -> str:
        """Its entity."""
        return f"light.{self.key}"

    @property
    def _names(self) -> Json:
        name = self.key.replace("_", " ").capitalize()
        return {"name": name, "unique_id": self.key, "default_entity_id": self.entity_id}

    def switch_on(self, admin: Client) -> None:
        """Set it to warm white."""
        wait_for(lambda: self.entity_id in admin.states(), f"{self.entity_id} to appear")
        admin.call("light.turn_on", entity_id=self.entity_id, rgb_color=WARM_WHITE, brightness=180)

    def watch(self, admin: Client) -> Callable[[], list[object]]:
        """Return a function that lists the colours that it has shown since now."""
        trigger = {"trigger": "state", "entity_id": self.entity_id, "attribute": "rgb_color"}
        fired = admin.subscribe("subscribe_trigger", trigger=trigger)
        return lambda: [
            each["variables"]["trigger"]["to_state"]["attributes"]["rgb_color"] for each in fired
        ]


class TemplateLamp(Bulb):
    """It needs no MQTT."""

    @property
    def yaml(self) -> str:
        """Its part of configuration.yaml."""
        nothing = [{"stop": "Done"}]
        actions = dict.fromkeys(("turn_on", "turn_off", "set_level", "set_rgb"), nothing)
        return f"\ntemplate {self.key}: {json.dumps([{'light': [self._names | actions]}])}\n"


class Lamp(Bulb):
    """What it is told appears on `command_topic`."""

    @property
    def command_topic(self) -> str:
        """Where Home Assistant publishes its commands, as JSON."""
        return f"lamps/{self.key}/set"

    @property
    def description(self) -> Json:
        """Its settings, for MQTT discovery or configuration.yaml."""
        return {
            **self._names,
            "schema": "json",
            "command_topic": self.command_topic,
            "supported_color_modes": ["rgb"],
            "brightness": True,
        }

    def install(self, admin: Client, spy: Recorder) -> None:
        """Add it through MQTT discovery and switch it on."""
        spy.publish(f"homeassistant/light/{self.key}/config", self.description, retain=True)
        self.switch_on(admin)


def is_red(command: Message) -> bool:
    """Return whether a command turns a lamp red."""
    return bool(command.json.get("color") == {"r": 255, "g": 0, "b": 0})
