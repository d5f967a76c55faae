"""An MQTT client for tests, which remembers all that it hears."""

import json
import socket
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from paho.mqtt.client import Client, MQTTMessage, topic_matches_sub
from paho.mqtt.enums import CallbackAPIVersion

from testbed.broker import Broker
from testbed.ports import HOST
from testbed.waiting import PATIENCE

Json = dict[str, Any]


@dataclass(frozen=True)
class Message:
    """One message as it arrived. `arrived` is on the clock of `time.perf_counter`."""

    topic: str
    payload: bytes
    retained: bool
    arrived: float

    @property
    def text(self) -> str:
        """The payload as text."""
        return self.payload.decode()

    @cached_property
    def json(self) -> Any:
        """The payload, parsed."""
        return json.loads(self.payload)


class Recorder(ABC):
    """Remembers the messages that it hears."""

    def __init__(self) -> None:
        self.messages: list[Message] = []
        self._arrival = threading.Condition()

    @abstractmethod
    def publish(
        self, topic: str, payload: str | bytes | Json, *, retain: bool = False, qos: int = 0
    ) -> None:
        """Publish a text, or a dictionary as JSON."""

    @abstractmethod
    def wait_until_connected(self) -> None:
        """Wait until it hears, for instance after a restart."""

    @abstractmethod
    def close(self) -> None:
        """Disconnect."""

    def mark(self) -> int:
        """Return a bookmark to pass as `since`."""
        return len(self.messages)

    def heard(self, topic: str, since: int = 0) -> list[Message]:
        """Return the messages so far on a topic, which may hold wildcards."""
        return [message for message in self.messages[since:] if _matches(topic, message)]

    def latest(self, topic: str) -> Message | None:
        """Return the newest message on a topic."""
        return next((m for m in reversed(self.messages) if _matches(topic, m)), None)

    def expect(
        self,
        topic: str,
        accept: Callable[[Message], object] = lambda _: True,
        *,
        since: int = 0,
        timeout: float = PATIENCE,
    ) -> Message:
        """Return the first acceptable message on a topic, waiting for it if need be."""
        deadline = time.monotonic() + timeout
        while True:
            with self._arrival:
                if not self._arrival.wait_for(
                    lambda seen=since: self.mark() > seen,  # type: ignore[misc]
                    deadline - time.monotonic(),
                ):
                    raise TimeoutError(f"Waited {timeout:g} s; the last was {self.latest(topic)}")
                batch = self.messages[since:]
            since += len(batch)
            for message in batch:
                if _matches(topic, message) and accept(message):
                    return message

    def _record(self, topic: str, payload: bytes, retained: bool = False) -> None:
        heard = Message(topic, payload, retained, time.perf_counter())
        with self._arrival:
            self.messages.append(heard)
            self._arrival.notify_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Spy(Recorder):
    """Hears `topics` (default: all) from the moment it is made, and reconnects by itself."""

    def __init__(self, broker: Broker, *topics: str, user: str | None = None) -> None:
        super().__init__()
        self._topics = topics or ("#",)
        self._subscribed = threading.Event()
        self._client = Client(CallbackAPIVersion.VERSION2)
        if user:
            self._client.username_pw_set(user, broker.users[user])
        self._client.reconnect_delay_set(0.05, 0.2)  # type: ignore[arg-type]
        self._client.on_connect = self._on_connect
        self._client.on_subscribe = lambda *_: self._subscribed.set()
        self._client.on_disconnect = lambda *_: self._subscribed.clear()
        self._client.on_message = self._on_message
        self._client.connect(HOST, broker.port)
        self._client.loop_start()
        self.wait_until_connected()

    def wait_until_connected(self) -> None:
        """Wait until it is subscribed, for instance after the broker's restart."""
        if not self._subscribed.wait(PATIENCE):
            raise TimeoutError("The spy could not subscribe")

    def publish(
        self, topic: str, payload: str | bytes | Json, *, retain: bool = False, qos: int = 0
    ) -> None:
        """Publish a text, or a dictionary as JSON."""
        data = json.dumps(payload) if isinstance(payload, dict) else payload
        self._client.publish(topic, data, qos=qos, retain=retain)

    def close(self) -> None:
        """Disconnect."""
        self._client.disconnect()
        self._client.loop_stop()

    def _on_connect(self, client: Client, *_: object) -> None:
        self._set_tcp_option("TCP_NODELAY")
        client.subscribe([(topic, 0) for topic in self._topics])

    def _on_message(self, _client: Client, _data: object, message: MQTTMessage) -> None:
        self._record(message.topic, bytes(message.payload), message.retain)
        # Mosquitto holds the next packet until this one is acknowledged; Linux would take 40 ms.
        self._set_tcp_option("TCP_QUICKACK")

    def _set_tcp_option(self, name: str) -> None:
        if hasattr(socket, name) and isinstance(connection := self._client.socket(), socket.socket):
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), 1)


def _matches(topic: str, message: Message) -> bool:
    if "+" in topic or "#" in topic:
        return topic_matches_sub(topic, message.topic)
    return topic == message.topic
