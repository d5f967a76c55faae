"""A scripted bridge behind Home Assistant's mocked MQTT client.

It knows no rules. Use it only for what a real bridge cannot produce: junk, another version, or a
broker that fails.
"""

import json
from copy import deepcopy

from homeassistant.components import mqtt
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from paho.mqtt.client import topic_matches_sub
from pytest_homeassistant_custom_component.common import async_fire_mqtt_message

AILMENTS = [
    {"id": id_, "name": name, "fee": fee, "specialist_fee": 2 * fee, "kind": kind}
    for id_, name, fee, kind in (
        ("spare_ribs", "Spare Ribs", 200, "remove"),
        ("ankle_bone", "Ankle Bone Connected to the Knee Bone", 200, "stretch"),
        ("wish_bone", "Wish Bone", 300, "remove"),
        ("bread_basket", "Bread Basket", 1000, "remove"),
    )
]
EDITIONS = [
    {
        "id": id_,
        "name": name,
        "currency": "$",
        "ailments": [a | {"default": True} for a in AILMENTS],
    }
    for id_, name in (("classic", "Classic"), ("classic_brain_freeze", "Classic with Brain Freeze"))
]
IDLE = {
    "phase": "idle",
    "paused": None,
    "game": None,
    "players": [],
    "attempt": None,
    "timer": None,
    "handover": None,
    "team": None,
    "remaining": [],
    "missing": [],
    "winners": [],
    "board": {"online": None, "contact": None, "cavities": {}},
    "notices": [],
    "can_undo": False,
    "calls": [],
    "last_start": None,
}
NO_RECORDS = {
    "games_played": 0,
    "operations": 0,
    "buzzes": 0,
    "hardest_ailment": None,
    "players": [],
    "recent_games": [],
}


def player(seat, name, score=0, **changes):
    return {
        "seat": seat,
        "name": name,
        "score": score,
        "specialist_cards": [],
        "spoken_name": None,
        "forgiven_touches": 0,
        "time_limit": None,
    } | changes


def attempt(**changes):
    return {
        "number": 1,
        "seat": 1,
        "role": "doctor",
        "doctor_seat": 1,
        "ailment": "wish_bone",
        "fee": 300,
        "forgiven_left": 0,
        "by_hand": True,
        "touch_by_hand": True,
    } | changes


def game(**changes):
    return {
        "id": "game-1",
        "mode": "classic",
        "ailments": AILMENTS,
        "edition": "classic",
        "currency": "$",
        "played_on": "toy",
        "time_limit": None,
        "handover": 5,
        "settle": 1,
        "retired": [],
    } | changes


class FakeBridge:
    """Serves one table, and keeps its retained messages as a broker would."""

    player = staticmethod(player)
    attempt = staticmethod(attempt)
    game = staticmethod(game)

    def __init__(self, hass, mqtt_mock, table="den", prefix="operation"):
        self.hass = hass
        self.table = table
        self.prefix = prefix
        self.topic = f"{prefix}/{table}"
        self.epoch = "epoch-1"
        self.rev = 0
        self.seq = 0
        self.state = deepcopy(IDLE)
        self.commands = []
        self.silent = False
        self.on_command = None
        self._refusal = None
        self._mqtt = mqtt_mock
        self._retained = {}

    async def start(self):
        await mqtt.async_subscribe(self.hass, f"{self.topic}/command", self._answer)
        self.replay_to_new_subscribers()
        await self.publish_info()
        await self.publish_state()
        await self.publish_records()
        await self.set_online(True)

    def replay_to_new_subscribers(self):
        subscribe = (
            self._mqtt.async_subscribe.side_effect or self._mqtt.return_value.async_subscribe
        )

        def subscribe_and_replay(topic, *arguments):
            self.hass.loop.call_soon(self._replay, topic)
            return subscribe(topic, *arguments)

        self._mqtt.async_subscribe.side_effect = subscribe_and_replay

    def send(self, name, payload, *, keep=False, retain=False):
        """Deliver a message at once. `keep` stores it; `retain` delivers it as an old one."""
        if not isinstance(payload, str | bytes):
            payload = json.dumps(payload)
        if keep:
            self._retained[f"{self.topic}/{name}"] = payload
        async_fire_mqtt_message(self.hass, f"{self.topic}/{name}", payload, retain=retain)

    async def publish(self, name, payload, **flags):
        self.send(name, payload, **flags)
        await self.hass.async_block_till_done()

    async def publish_info(self, **changes):
        info = {
            "protocol": 1,
            "version": "1.0.0",
            "table": self.table,
            "name": self.table.title(),
            "edition": "classic",
            "editions": EDITIONS,
        }
        await self.publish("bridge/info", info | changes, keep=True)

    def send_state(self, **changes):
        self.rev += 1
        self.state |= changes
        stamp = {"epoch": self.epoch, "rev": self.rev, "time": dt_util.utcnow().isoformat()}
        self.send("state", {"protocol": 1} | stamp | self.state, keep=True)

    async def publish_state(self, **changes):
        """Publish the previous state with some top-level fields changed."""
        self.send_state(**changes)
        await self.hass.async_block_till_done()

    async def publish_game(self, **changes):
        """Publish a classic game of Ada and Ben, with Ada operating on the wish bone."""
        playing = {
            "phase": "operating",
            "game": game(),
            "players": [player(1, "Ada"), player(2, "Ben")],
            "attempt": attempt(),
            "remaining": [ailment["id"] for ailment in AILMENTS],
        }
        await self.publish_state(**deepcopy(IDLE) | playing | changes)

    def send_cue(self, type_="buzz", *, retain=False):
        self.send("cue", {"type": type_, "time": dt_util.utcnow().isoformat()}, retain=retain)

    def send_event(self, type_, **fields):
        self.seq += 1
        stamp = {"epoch": self.epoch, "seq": self.seq, "time": dt_util.utcnow().isoformat()}
        self.send("event", stamp | {"type": type_} | self._about_the_attempt() | fields)

    async def publish_event(self, type_, **fields):
        """Publish an event about the state's attempt, unless the fields say otherwise."""
        self.send_event(type_, **fields)
        await self.hass.async_block_till_done()

    async def publish_records(self, **changes):
        await self.publish("records", {"protocol": 1} | NO_RECORDS | changes, keep=True)

    async def set_online(self, online):
        await self.publish("bridge/status", "online" if online else "offline", keep=True)

    async def set_broker_connected(self, connected):
        self._mqtt.connected = connected
        async_dispatcher_send(self.hass, mqtt.MQTT_CONNECTION_STATE, connected)
        if connected:
            self._mqtt.return_value._retained_topics.clear()
            self._replay("#")
        await self.hass.async_block_till_done()

    def wipe_retained(self):
        self._retained.clear()

    def refuse_next(self, code, message="Because."):
        self._refusal = {"code": code, "message": message}

    def _about_the_attempt(self):
        current, turn = self.state["game"], self.state["attempt"]
        if not current:
            return {}
        about = {"game": current["id"], "mode": current["mode"], "currency": current["currency"]}
        if not turn:
            return about
        who = next(each for each in self.state["players"] if each["seat"] == turn["seat"])
        what = next((each for each in current["ailments"] if each["id"] == turn["ailment"]), {})
        return about | {
            "attempt": turn["number"],
            "seat": turn["seat"],
            "role": turn["role"],
            "fee": turn["fee"],
            "player": who["name"],
            "spoken_name": who["spoken_name"],
            "score": who["score"],
            "ailment": turn["ailment"],
            "ailment_name": what.get("name"),
            "kind": what.get("kind"),
        }

    def _replay(self, subscription):
        for topic, payload in list(self._retained.items()):
            if topic_matches_sub(subscription, topic):
                async_fire_mqtt_message(self.hass, topic, payload, retain=True)

    @callback
    def _answer(self, message):
        command = json.loads(message.payload)
        reply = {"id": command.pop("id"), "ok": self._refusal is None}
        self.commands.append(command)
        if self._refusal:
            reply["error"], self._refusal = self._refusal, None
        elif self.on_command:
            self.on_command(command)
        if not self.silent:
            self.send("reply", reply)
