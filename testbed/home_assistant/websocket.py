"""Home Assistant's websocket API, without asyncio."""

import itertools
import json
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from testbed.spy import Json
from testbed.waiting import PATIENCE


class ApiError(Exception):
    """Home Assistant refused a request. `detail` is its answer."""

    def __init__(self, request: str, detail: Any) -> None:
        super().__init__(f"{request}: {detail}")
        self.detail = detail


class Websocket:
    """One logged-in connection. A thread collects what arrives."""

    def __init__(self, url: str, access_token: str) -> None:
        self._closer = ExitStack()
        self._socket = self._closer.enter_context(
            connect(url, max_size=None, proxy=None, open_timeout=PATIENCE, ping_interval=None)
        )
        self._socket.recv(PATIENCE)
        self._socket.send(json.dumps({"type": "auth", "access_token": access_token}))
        if (answer := json.loads(self._socket.recv(PATIENCE)))["type"] != "auth_ok":
            raise ApiError("auth", answer)
        self.open = True
        self._ids = itertools.count(1)
        self._results: dict[int, Json] = {}
        self._pushed: dict[int, Callable[[Any], object]] = {}
        self._arrival = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, message: Json, on_push: Callable[[Any], object] = lambda _: None) -> Any:
        """Return a command's result. Whatever it pushes later is passed to `on_push`."""
        with self._arrival:
            number = next(self._ids)
            self._pushed[number] = on_push
            self._socket.send(json.dumps({**message, "id": number}))
            self._arrival.wait_for(lambda: number in self._results or not self.open, PATIENCE)
            if (answer := self._results.pop(number, None)) is None:
                raise ConnectionError(f"Home Assistant did not answer {message['type']}")
        if not answer["success"]:
            raise ApiError(message["type"], answer["error"])
        return answer["result"]

    def close(self) -> None:
        """Hang up."""
        self._closer.close()

    def _read(self) -> None:
        with suppress(ConnectionClosed):
            for text in self._socket:
                message = json.loads(text)
                with self._arrival:
                    if message["type"] == "event":
                        self._pushed[message["id"]](message["event"])
                    else:
                        self._results[message["id"]] = message
                        self._arrival.notify_all()
        with self._arrival:
            self.open = False
            self._arrival.notify_all()
