"""One user's access to Home Assistant, over the same APIs that its frontend uses."""

import base64
import json
import time
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

import httpx

from testbed.home_assistant.websocket import ApiError, Websocket
from testbed.spy import Json
from testbed.waiting import PATIENCE, wait_for

__all__ = ["ApiError", "Client"]


class Client:
    """Logs in when first used, and again after Home Assistant's restart."""

    def __init__(self, url: str, username: str, password: str) -> None:
        self.url = url
        self.username = username
        self.password = password
        self.client_id = f"{url}/"
        self._http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)
        self._tokens: Json = {"expires": 0}
        self._websocket: Websocket | None = None

    def tokens(self) -> Json:
        """Return what the frontend keeps in localStorage under `hassTokens`."""
        if self._tokens["expires"] < (time.time() + PATIENCE) * 1000:
            grant = {"grant_type": "authorization_code", "code": self._login_code()}
            fresh = self._request("POST", "/auth/token", data=grant | {"client_id": self.client_id})
            expires = (time.time() + fresh["expires_in"]) * 1000
            self._tokens = fresh | self._identity | {"expires": expires}
        return self._tokens

    def login_link(self, path: str = "/") -> str:
        """Return a link that logs a browser in. It works once, within ten minutes."""
        state = base64.b64encode(json.dumps(self._identity).encode()).decode()
        query = {"auth_callback": 1, "code": self._login_code(), "state": state}
        return f"{self.url}{path}?{urlencode(query)}&storeToken=true"

    def get(self, path: str) -> Any:
        """GET from the REST API."""
        return self._request("GET", path, headers=self._authorization())

    def post(self, path: str, body: Json | None = None) -> Any:
        """POST to the REST API."""
        return self._request("POST", path, json=body or {}, headers=self._authorization())

    def delete(self, path: str) -> Any:
        """DELETE in the REST API."""
        return self._request("DELETE", path, headers=self._authorization())

    def ws(self, command: str, /, **fields: Any) -> Any:
        """Send a websocket command and return its result."""
        return self._connection().send({"type": command, **fields})

    def subscribe(self, command: str, /, **fields: Any) -> list[Any]:
        """Send a websocket command, and return a list that grows with what it pushes."""
        pushed: list[Any] = []
        self._connection().send({"type": command, **fields}, pushed.append)
        return pushed

    def call(self, action: str, /, **data: Any) -> None:
        """Perform an action such as "light.turn_on", and wait for it."""
        domain, service = action.split(".")
        self.ws("call_service", domain=domain, service=service, service_data=data)

    def states(self) -> dict[str, Json]:
        """Return every entity's state, by entity id, as of one moment."""
        return {state["entity_id"]: state for state in self.ws("get_states")}

    def state(self, entity_id: str) -> Json:
        """Return an entity's `state`, `attributes` and so on."""
        return dict(self.get(f"/api/states/{entity_id}"))

    def wait_for_state(self, entity_id: str, value: str) -> Json:
        """Wait until an entity has a state, and return all of it."""

        def reached() -> Json | None:
            state = self.states().get(entity_id)
            return state if state and state["state"] == value else None

        return wait_for(reached, f"{entity_id} to be {value}")

    def onboard(self) -> None:
        """Become the owner of a new Home Assistant."""
        login = {"username": self.username, "password": self.password}
        owner = {"name": self.username.title(), "client_id": self.client_id, "language": "en"}
        self._request("POST", "/api/onboarding/users", json=login | owner)

    def new_websocket(self) -> Websocket:
        """Open a connection that is the caller's to close."""
        url = f"ws{self.url.removeprefix('http')}/api/websocket"
        return Websocket(url, self.tokens()["access_token"])

    def close(self) -> None:
        """Hang up the websocket. The next command opens a new one."""
        if self._websocket is not None:
            self._websocket.close()
            self._websocket = None

    @cached_property
    def _identity(self) -> Json:
        return {"hassUrl": self.url, "clientId": self.client_id}

    def _login_code(self) -> str:
        client = {"client_id": self.client_id}
        start = {"handler": ["homeassistant", None], "redirect_uri": self.client_id}
        flow = self._request("POST", "/auth/login_flow", json=client | start)
        login = {"username": self.username, "password": self.password}
        done = self._request("POST", f"/auth/login_flow/{flow['flow_id']}", json=client | login)
        return str(done["result"])

    def _authorization(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens()['access_token']}"}

    def _connection(self) -> Websocket:
        if self._websocket is None or not self._websocket.open:
            self._websocket = self.new_websocket()
        return self._websocket

    def _request(self, method: str, path: str, **options: Any) -> Any:
        response = self._http.request(method, path, **options)
        if response.is_error:
            raise ApiError(f"{method} {path}", f"{response.status_code} {response.text}")
        return response.json()
