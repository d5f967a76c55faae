"""The real bridge's service for one table, behind Home Assistant's mocked MQTT client."""

import json
from datetime import timedelta
from importlib import import_module

from homeassistant.components import mqtt
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from paho.mqtt.client import topic_matches_sub
from pytest_homeassistant_custom_component.common import async_fire_mqtt_message


class Wire:
    """The broker's part, for the topics under one root: it keeps and replays what is retained."""

    def __init__(self, hass, mqtt_mock, root):
        self.hass, self.root = hass, root
        self.sent = {}  # the latest payload of each subtopic
        self._mqtt = mqtt_mock
        self._retained = {}
        subscribe = mqtt_mock.async_subscribe.side_effect or mqtt_mock.return_value.async_subscribe

        def subscribe_and_replay(topic, *arguments):
            hass.loop.call_soon(self._replay, topic)
            return subscribe(topic, *arguments)

        mqtt_mock.async_subscribe.side_effect = subscribe_and_replay

    def deliver(self, subtopic, payload, *, keep=False, old=False):
        """`keep` retains the message, and `old` delivers it as one that was retained before."""
        if not isinstance(payload, str | bytes):
            payload = json.dumps(payload)
        topic = f"{self.root}/{subtopic}"
        self.sent[subtopic] = payload
        if keep:
            self._retained[topic] = payload
        if self._mqtt.connected:
            async_fire_mqtt_message(self.hass, topic, payload, retain=old)

    async def publish(self, subtopic, payload, **flags):
        self.deliver(subtopic, payload, **flags)
        await self.hass.async_block_till_done()

    def latest(self, subtopic):
        return json.loads(self.sent[subtopic])

    async def set_broker_connected(self, connected):
        """Cut Home Assistant off from the broker, or let it back."""
        self._mqtt.connected = connected
        async_dispatcher_send(self.hass, mqtt.MQTT_CONNECTION_STATE, connected)
        if connected:
            self._mqtt.return_value._retained_topics.clear()
            self._replay("#")
        await self.hass.async_block_till_done()

    def wipe_retained(self):
        self._retained.clear()

    def _replay(self, subscription):
        for topic, payload in list(self._retained.items()):
            if topic_matches_sub(subscription, topic):
                async_fire_mqtt_message(self.hass, topic, payload, retain=True)


class SeparateBridge(Wire):
    """`package` holds today's bridge or the released one. It runs on the event loop's clock."""

    def __init__(self, hass, mqtt_mock, folder, package, table, prefix):
        super().__init__(hass, mqtt_mock, f"{prefix}/{table}")
        self.commands = []
        self.online = False
        self.clock_offset = 0.0  # seconds by which its wall clock is ahead of Home Assistant's
        self._load = lambda module: import_module(f"{package}.{module}")
        self._topics = self._load("protocol.topics").Topics(table, prefix)
        self._database = self._load("store.database").Database(folder / f"{table}.sqlite3")
        self._service = self._alarm = None
        self.receive = self._take  # what becomes of a message from Home Assistant

    async def start(self):
        await self.restart()
        for topic in self._service.subscriptions:
            await mqtt.async_subscribe(self.hass, topic, self._hear, encoding=None)
        return self

    async def restart(self, **settings):
        """Start the process anew, with the same database and other settings."""
        settings = self._load("config.settings").Settings(**settings)
        editions = self._load("config.edition_file").load_editions(settings.edition_file)
        self._service = self._load("service.table_service").TableService(
            self._topics,
            self._load("service.bridge").describe(settings, self._topics.table, editions),
            self._database,
            monotonic=lambda: self.hass.loop.time(),
            wall_clock=lambda: dt_util.utcnow() + timedelta(seconds=self.clock_offset),
        )
        await self.set_online(True)

    async def set_online(self, online):
        """Connect to the broker, or drop off it and leave the last will."""
        self.online = online
        if online:
            self._service.connect(self, [])
        else:
            self._service.disconnect()
            self.deliver("bridge/status", "offline", keep=True)
        self._set_alarm()
        await self.hass.async_block_till_done()

    def close(self):
        self.online = False
        self._set_alarm()
        self._database.close()

    async def command(self, action, **arguments):
        """Give a command as another MQTT client would."""
        payload = json.dumps({"action": action, **arguments}).encode()
        self._take(f"{self.root}/command", payload)
        assert self.latest("reply")["ok"], self.latest("reply")
        await self.hass.async_block_till_done()

    async def operate(self, players=("Ada", "Ben"), **settings):
        """Start a game, and begin the first try."""
        usual = {"first": 1, "seed": 1, "handover": None}
        await self.command("start", players=list(players), **usual | settings)
        await self.command("begin")

    def send(self, topic, payload, retain=False, qos=1):
        self.deliver(topic.removeprefix(f"{self.root}/"), payload, keep=retain)

    def flush(self):
        pass

    def _take(self, topic, payload):
        self._service.receive(self._load("mqtt.link").Message(topic, payload, False))
        self._set_alarm()

    @callback
    def _hear(self, message):
        if message.topic == f"{self.root}/command":
            self.commands.append(json.loads(message.payload))

        async def arrive():
            if self.online:
                self.receive(message.topic, message.payload)

        # Not at once: a listener may send a command while the bridge is in the middle of a step.
        self.hass.async_create_task(arrive(), eager_start=False)

    def _set_alarm(self):
        if self._alarm:
            self._alarm.cancel()
        due = self._service.next_alarm if self.online else None
        self._alarm = None if due is None else self.hass.loop.call_at(due, self._tick)

    def _tick(self):
        self._service.tick()
        self._set_alarm()
