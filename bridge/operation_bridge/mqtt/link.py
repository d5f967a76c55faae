"""One connection: aiomqtt, without the waits that a game would feel.

aiomqtt hands messages over through a queue, makes a task of each publish and drops the
broker's answer to it. This is the one module that reaches past that to its paho client, which
is why aiomqtt's minor version is pinned.
"""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

import aiomqtt
from paho.mqtt.client import Client, DisconnectFlags, MQTTMessage
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from ..protocol.topics import Message as Message
from .broker import Broker

_LOGGER = logging.getLogger(__name__)
_PAHO_LOGGER = logging.getLogger(f"{__name__}.paho")
_PAHO_LOGGER.setLevel(logging.CRITICAL)

_KEEPALIVE_SECONDS = 5
_TIMEOUT_SECONDS = 5
_LARGEST_PACKET = 4 * 1024 * 1024


Result = TypeVar("Result")


class HungUpError(aiomqtt.MqttError):
    """The broker closed the connection without answering."""


class Link(aiomqtt.Client):
    def __init__(
        self, broker: Broker, identifier: str, status_topic: str | None, *, version_5: bool = True
    ) -> None:
        """The broker publishes `offline` on `status_topic` if this connection dies."""
        properties = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]
        properties.MaximumPacketSize = _LARGEST_PACKET
        super().__init__(
            broker.host,
            broker.port,
            username=broker.username,
            password=broker.password,
            tls_context=broker.tls,
            identifier=identifier,
            # Only version 5 says that a publish was denied.
            protocol=aiomqtt.ProtocolVersion.V5 if version_5 else aiomqtt.ProtocolVersion.V311,
            properties=properties if version_5 else None,
            will=aiomqtt.Will(status_topic, "offline", 1, retain=True) if status_topic else None,
            keepalive=_KEEPALIVE_SECONDS,
            timeout=_TIMEOUT_SECONDS,
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)],
            logger=_PAHO_LOGGER,
        )
        self.receiver: Callable[[Message], None] = lambda _message: None
        self._unanswered: dict[int, str] = {}
        self._denied: set[str] = set()

    async def __aenter__(self) -> Self:
        try:
            return await super().__aenter__()
        except aiomqtt.MqttError:
            self._client.disconnect()
            raise

    async def listen_to(self, topics: list[str]) -> None:
        """Subscribe, and return once the retained messages have been passed to `receiver`."""
        answers = await self.subscribe([(topic, 0) for topic in topics])
        for topic, answer in zip(topics, answers, strict=True):
            if isinstance(answer, ReasonCode) and answer.is_failure:
                self._report_denied("subscribe to", topic)
        await self.catch_up()

    async def catch_up(self) -> None:
        """Return once all that the broker has sent so far has arrived: it answers in order."""
        await self.unsubscribe("operation-bridge/none")

    def send(self, topic: str, payload: str, retain: bool = False, qos: int = 1) -> None:
        """Queue a message. At QoS 1 a subscriber's acknowledgement keeps the next one moving."""
        sent = self._client.publish(topic, payload, qos, retain)
        if qos:
            self._unanswered[sent.mid] = topic

    def flush(self) -> None:
        """Write what is queued now, not two turns of the event loop later."""
        if self._client.want_write() and self._client.socket() is not None:
            self._client.loop_write()

    async def say_offline(self, status_topic: str) -> None:
        """A tidy disconnect cancels the last will, so say it first."""
        if not self._disconnected.done():
            with suppress(aiomqtt.MqttError):
                await self.publish(status_topic, "offline", qos=1, retain=True, timeout=2)

    async def until_lost(self) -> None:
        """Raise `MqttError` when the connection ends."""
        async for _ in self.messages:
            pass  # pragma: no cover - messages go to `receiver`, never to this queue

    async def _wait_for(self, fut: Awaitable[Result], timeout: float | None) -> Result:
        # aiomqtt uses `asyncio.wait_for`, which on Python 3.11 can swallow a cancellation.
        try:
            async with asyncio.timeout(timeout or _TIMEOUT_SECONDS):
                return await fut
        except TimeoutError:
            raise aiomqtt.MqttError("timed out") from None

    def _on_message(self, client: Client, userdata: Any, message: MQTTMessage) -> None:
        self._acknowledge_now()
        # paho holds a lock during this call, and the receiver will want to publish.
        received = Message(message.topic, bytes(message.payload), bool(message.retain))
        self._loop.call_soon(self._deliver, received)

    def _deliver(self, message: Message) -> None:
        self.receiver(message)

    def _on_socket_register_write(self, client: Client, userdata: Any, sock: Any) -> None:
        def watch_unless_flushed() -> None:
            if client.want_write() and client.socket() == sock:
                self._loop.add_writer(sock.fileno(), self.flush)

        # paho also calls this from the thread that connects.
        self._loop.call_soon_threadsafe(watch_unless_flushed)

    def _on_publish(
        self,
        client: Client,
        userdata: Any,
        mid: int,
        reason_code: ReasonCode,
        properties: Properties,
    ) -> None:
        if (topic := self._unanswered.pop(mid, None)) is not None:
            self._acknowledge_now()
            if reason_code.is_failure:
                self._report_denied("publish on", topic)
        super()._on_publish(client, userdata, mid, reason_code, properties)

    def _on_disconnect(
        self,
        client: Client,
        userdata: Any,
        flags: DisconnectFlags,
        reason_code: ReasonCode,
        properties: Properties | None = None,
    ) -> None:
        if not self._connected.done() and self._lock.locked():
            self._connected.set_exception(HungUpError())
        super()._on_disconnect(client, userdata, flags, reason_code, properties)
        if self._disconnected.done() and not self._disconnected.cancelled():
            self._disconnected.exception()  # marks it as seen, so that asyncio logs nothing

    def _acknowledge_now(self) -> None:
        """Mosquitto holds a packet until the last is acknowledged, which Linux delays by 40 ms."""
        connection = self._client.socket()
        if hasattr(socket, "TCP_QUICKACK") and isinstance(connection, socket.socket):
            with suppress(OSError):
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def _report_denied(self, what: str, topic: str) -> None:
        if topic not in self._denied:
            self._denied.add(topic)
            _LOGGER.error("The broker denied permission to %s %s. Check its ACL.", what, topic)
