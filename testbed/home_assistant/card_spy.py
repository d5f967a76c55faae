"""A built-in table publishes nothing, so tests hear and command it as the card does."""

import json
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import httpx
from websockets.exceptions import WebSocketException

from testbed.home_assistant.client import Client
from testbed.home_assistant.websocket import ApiError, Websocket
from testbed.spy import Json, Recorder
from testbed.waiting import wait_for

UNREACHABLE = (OSError, WebSocketException, httpx.TransportError)
LEAVES = {"info": "bridge/info", "state": "state", "event": "event", "records": "records"}
# The reply's code when Home Assistant went away before it answered.
UNANSWERED = "unanswered"


class CardSpy(Recorder):
    """Records tables under the topics that a separate bridge would use, and reconnects by itself.

    `devices` maps tables to device ids. What is no command is published through `board`.
    """

    def __init__(
        self, user: Client, devices: Mapping[str, str], board: Recorder | None = None
    ) -> None:
        super().__init__()
        self.board = board
        self._user, self._devices = user, devices
        self._websocket: Websocket | None = None
        self._links: dict[str, str] = {}  # of the tables that it follows
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._stay_subscribed, daemon=True)
        self._thread.start()
        self.wait_until_connected()

    def wait_until_connected(self) -> None:
        """Wait until every table is served."""
        wait_for(self._serving, "the built-in tables")

    def publish(
        self, topic: str, payload: str | bytes | Json, *, retain: bool = False, qos: int = 0
    ) -> None:
        """Give a command and record its reply, or else publish as the board."""
        if topic.endswith("/command") and isinstance(payload, dict):
            table = topic.split("/")[1]
            reply = {"id": payload.get("id"), **self._command(table, payload)}
            self._record(f"operation/{table}/reply", json.dumps(reply).encode())
        elif self.board is None:
            raise ValueError(f"There is no broker for {topic}")
        else:
            self.board.publish(topic, payload, retain=retain, qos=qos)

    def close(self) -> None:
        """Hang up."""
        self._closing.set()
        self._thread.join()
        if self._websocket is not None:
            self._websocket.close()

    def _serving(self) -> Websocket | None:
        websocket = self._websocket
        served = all(self._links.get(table) == "ok" for table in self._devices)
        return websocket if websocket and websocket.open and served else None

    def _command(self, table: str, command: Json) -> Json:
        message = {
            "type": "operation/card/command",
            "device_id": self._devices[table],
            "action": command["action"],
            "arguments": {k: v for k, v in command.items() if k not in ("id", "action")},
        }
        websocket = wait_for(self._serving, "the built-in tables", timeout=240)
        try:
            websocket.send(message)
        except ApiError as refusal:
            return {"ok": False, "error": refusal.detail}
        except UNREACHABLE:
            return {"ok": False, "error": {"code": UNANSWERED}}
        return {"ok": True}

    def _stay_subscribed(self) -> None:
        while not self._closing.wait(0.05):
            with suppress(ApiError, *UNREACHABLE):
                if self._websocket is None or not self._websocket.open:
                    self._links.clear()
                    self._websocket = self._user.new_websocket()
                for table in self._devices.keys() - self._links.keys():
                    self._subscribe(self._websocket, table)

    def _subscribe(self, websocket: Websocket, table: str) -> None:
        message = {"type": "operation/card/subscribe", "device_id": self._devices[table]}
        # Before asking: `unloaded` may be heard before `send` returns.
        self._links[table] = ""
        try:
            websocket.send(message, partial(self._hear, table))
        except BaseException:
            self._links.pop(table, None)
            raise

    def _hear(self, table: str, changes: Json) -> None:
        for key, leaf in LEAVES.items():
            if changes.get(key):
                self._record(f"operation/{table}/{leaf}", json.dumps(changes[key]).encode())
        if "link" in changes:
            self._links[table] = changes["link"]
        if changes.get("unloaded"):
            self._links.pop(table, None)
