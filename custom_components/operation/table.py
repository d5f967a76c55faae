"""One table, as its bridge reports it."""

import asyncio
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_dumps
from homeassistant.util import dt as dt_util
from homeassistant.util.uuid import random_uuid_hex

from ._bridge.protocol import topics
from ._bridge.protocol.bridge import START_EXTRAS
from ._bridge.rules.modes import ModeTraits
from ._bridge.rules.names import same_name
from .connection import Connection, Message
from .connection import Link as Link
from .const import LOGGER
from .contract import (
    PROTOCOL,
    BridgeInfo,
    Cue,
    GameEvent,
    Party,
    PartyEvent,
    PartyState,
    Records,
    Refusal,
    Reply,
    TableState,
)
from .decode import ContractError, decode, load_object
from .errors import failure, refused
from .listeners import Listeners

COMMAND_TIMEOUT: Final = 5
_SET_UP: Final = ("game", "last_start")
# Screens and the voice send these by themselves.
_NO_MOVES: Final = ("hold", "present", "confer", "list_players", "party_add", "party_waiting")
_NO_INFO: Final = decode(BridgeInfo, {"protocol": PROTOCOL, "table": ""})


class Move(NamedTuple):
    """A command that somebody chose to send, and when, on the event loop's clock."""

    action: str
    at: float


def _names(records: Records) -> set[str]:
    return {player.name for player in records.players}


def _attempt_of(state: TableState) -> object:
    return state.game and state.attempt and (state.game.id, state.attempt.number)


class TableMirror:
    """Keeps the bridge's latest word on a table, and sends it commands."""

    def __init__(self, hass: HomeAssistant, connection: Connection, device_id: str) -> None:
        """Describe the table at the other end of a connection."""
        self.hass = hass
        self.connection = connection
        self.topic = connection.topics.root
        self.device_id = device_id
        self.link = Link.BRIDGE_DOWN
        self.bridge_protocol = PROTOCOL
        self.info: BridgeInfo | None = None
        self.state: TableState | None = None
        self.records: Records | None = None
        self.party: Party | None = None
        # Until the bridge has said so, no party may only mean no word of it.
        self.party_known = False
        self.raw_info: dict[str, Any] | None = None
        self.raw_state: dict[str, Any] | None = None
        self.raw_records: dict[str, Any] | None = None
        # The ids of players whom somebody chose to forget. Being absent from the records is less.
        self.forgotten: set[str] = set()
        self.latest_move: Move | None = None
        self._outage_logged = False
        self._state_made = 0.0
        self._attempt_shown = 0.0
        self._last_event = ("", 0)
        self._last_party_event = ("", 0)
        self._unreadable: set[str] = set()
        self._replies: dict[str, asyncio.Future[Reply | None]] = {}
        self._handlers: dict[str, Callable[[dict[str, Any], bool], None]] = {
            topics.BRIDGE_INFO: self._on_info,
            topics.STATE: self._on_state,
            topics.RECORDS: self._on_records,
            topics.PARTY: self._on_party,
            topics.PARTY_EVENT: self._on_party_event,
            topics.REPLY: self._on_reply,
            topics.EVENT: self._on_event,
            topics.CUE: self._on_cue,
        }
        self._change_listeners = Listeners[()]()
        self._move_listeners = Listeners[()]()
        self._event_listeners = Listeners[GameEvent]()
        self._party_listeners = Listeners[PartyEvent]()
        self._cue_listeners = Listeners[Cue]()
        self._name_listeners = Listeners[set[str]]()

    @property
    def state_age(self) -> float:
        """Return the seconds since the state's `remaining` values were true."""
        return self.hass.loop.time() - self._state_made if self.state else 0.0

    @property
    def attempt_age(self) -> float:
        """Return the seconds for which the current attempt has been on show, begun or not."""
        return self.hass.loop.time() - self._attempt_shown

    def traits(self, mode: str) -> ModeTraits:
        """Return what sets a mode apart."""
        return (self.info or _NO_INFO).traits(mode)

    @property
    def counts_pieces(self) -> bool:
        """Return whether the game's scores are pieces rather than money."""
        game = self.state.game if self.state else None
        return game is not None and self.traits(game.mode).scoring == "pieces"

    @callback
    def async_add_listener(
        self, listener: Callable[[], None], *, moves: bool = True
    ) -> CALLBACK_TYPE:
        """Listen for a change of state, info, records, party or link.

        Without `moves`, a state counts only if its game or set-up is new. Each listener that
        hears a move delays the event that follows it.
        """
        lists = [self._change_listeners, *([self._move_listeners] if moves else [])]
        removers = [each.add(listener) for each in lists]

        def remove() -> None:
            for remover in removers:
                remover()

        return remove

    @callback
    def async_add_event_listener(self, listener: Callable[[GameEvent], None]) -> CALLBACK_TYPE:
        """Listen for live events, once the entities show the state that they led to."""
        return self._event_listeners.add(listener)

    @callback
    def async_add_party_listener(self, listener: Callable[[PartyEvent], None]) -> CALLBACK_TYPE:
        """Listen for a party's live events, once `party` shows what they led to."""
        return self._party_listeners.add(listener)

    @callback
    def async_add_cue_listener(self, listener: Callable[[Cue], None]) -> CALLBACK_TYPE:
        """Listen for word of a buzz, which comes before even the state knows of it."""
        self.connection.cues_wanted = True
        return self._cue_listeners.add(listener)

    @callback
    def async_add_lost_name_listener(self, listener: Callable[[set[str]], None]) -> CALLBACK_TYPE:
        """Listen for names that leave: a forgotten or renamed player's, an erased party's."""
        return self._name_listeners.add(listener)

    async def async_start(self) -> None:
        """Follow the bridge."""
        self.connection.on_message, self.connection.on_link = self._on_message, self._on_link
        await self.connection.async_start()

    async def async_stop(self) -> None:
        """Let go of the bridge, and fail the commands that still wait."""
        await self.connection.async_stop()
        self.link = Link.BRIDGE_DOWN
        for reply in self._replies.values():
            if not reply.done():
                reply.set_result(None)

    async def async_command(self, action: str, **arguments: Any) -> Reply:
        """Send a command, and return once the entities show its effect."""
        if self.link is not Link.OK:
            raise failure(self.link.value)
        # An older bridge would start the game without them, and not say so.
        if self.info and any(
            arguments.get(it) for it in START_EXTRAS if it not in self.info.extras
        ):
            raise failure("unknown_action")
        doomed = self._ids_of(arguments.get("name")) if action == "forget_player" else set()
        earlier, move = self.latest_move, Move(action, self.hass.loop.time())
        if action not in _NO_MOVES:
            self.latest_move = move
        reply = await self._async_ask(action, arguments)
        if not reply.ok:
            if self.latest_move is move:
                self.latest_move = earlier
            raise refused(reply.error or decode(Refusal, {"code": "refused"}))
        # A bridge of version 1.0 does not say whom it forgot.
        self.forgotten |= doomed
        return reply

    async def _async_ask(self, action: str, arguments: dict[str, Any]) -> Reply:
        command_id = random_uuid_hex()
        payload = json_dumps({**arguments, "id": command_id, "action": action})
        self._replies[command_id] = self.hass.loop.create_future()
        try:
            async with asyncio.timeout(COMMAND_TIMEOUT):
                await self.connection.async_send(payload)
                reply = await self._replies[command_id]
        except TimeoutError as err:
            raise failure("no_reply") from err
        except HomeAssistantError as err:
            raise failure("broker_down") from err
        finally:
            del self._replies[command_id]
        if reply is None:
            raise failure("no_reply")
        return reply

    def _ids_of(self, name: object) -> set[str]:
        players = self.records.players if self.records else ()
        return {player.id for player in players if same_name(player.name, str(name))}

    @callback
    def _on_link(self) -> None:
        if self._update_link():
            self._change_listeners.call()

    @callback
    def _on_message(self, message: Message) -> None:
        if not message.payload or not (handler := self._handlers.get(message.topic)):
            return
        try:
            handler(load_object(message.payload), message.retained)
        except ContractError as err:
            log = LOGGER.debug if message.topic in self._unreadable else LOGGER.warning
            log("Ignoring an unreadable message on %s/%s (%s)", self.topic, message.topic, err)
            self._unreadable.add(message.topic)

    def _on_info(self, raw: dict[str, Any], retained: bool) -> None:
        if self._speaks_our_protocol(raw):
            self.info, self.raw_info = decode(BridgeInfo, raw), raw
            self._change_listeners.call()

    def _on_records(self, raw: dict[str, Any], retained: bool) -> None:
        if raw.get("protocol") != PROTOCOL:
            return
        previous, self.records, self.raw_records = self.records, decode(Records, raw), raw
        self.forgotten.update(self.records.forgotten)
        if previous and (lost := _names(previous) - _names(self.records)):
            self._name_listeners.call(lost)
        self._change_listeners.call()

    def _on_state(self, raw: dict[str, Any], retained: bool) -> None:
        if not self._speaks_our_protocol(raw):
            return
        previous, before = self.state, self.raw_state or {}
        # A move leaves these as they were, and they are most of a state.
        same = {
            key: getattr(previous, key) for key in _SET_UP if before.get(key, ...) == raw.get(key)
        }
        state = decode(TableState, raw | same)
        if previous and previous.epoch == state.epoch and state.rev < previous.rev:
            return
        if not previous or (previous.epoch, previous.time) != (state.epoch, state.time):
            # Only a retained state needs the bridge's wall clock, which may differ from ours.
            age = (dt_util.utcnow() - state.sent_at).total_seconds() if retained else 0
            self._state_made = self.hass.loop.time() - max(age, 0)
        if not previous or _attempt_of(previous) != _attempt_of(state):
            self._attempt_shown = self.hass.loop.time()
        self.state, self.raw_state = state, raw
        (self._move_listeners if len(same) == len(_SET_UP) else self._change_listeners).call()

    def _on_event(self, raw: dict[str, Any], retained: bool) -> None:
        if retained or self.bridge_protocol != PROTOCOL:
            return
        event = decode(GameEvent, raw)
        epoch, seq = self._last_event
        if event.epoch == epoch and event.seq <= seq:
            return
        self._last_event = (event.epoch, event.seq)
        self._event_listeners.call(event)

    def _on_party(self, raw: dict[str, Any], retained: bool) -> None:
        if raw.get("protocol") != PROTOCOL:
            return
        previous, self.party = self.party, decode(PartyState, raw).party
        self.party_known = True
        if previous and previous.id != (self.party and self.party.id):
            self._name_listeners.call({previous.name, *(guest.name for guest in previous.guests)})
        self._change_listeners.call()

    def _on_party_event(self, raw: dict[str, Any], retained: bool) -> None:
        if retained or self.bridge_protocol != PROTOCOL:
            return
        event = decode(PartyEvent, raw)
        epoch, seq = self._last_party_event
        if event.epoch != epoch or event.seq > seq:
            self._last_party_event = (event.epoch, event.seq)
            self._party_listeners.call(event)

    def _on_cue(self, raw: dict[str, Any], retained: bool) -> None:
        if not retained and self.bridge_protocol == PROTOCOL:
            self._cue_listeners.call(decode(Cue, raw))

    def _on_reply(self, raw: dict[str, Any], retained: bool) -> None:
        # Other clients choose their own ids, so only our own replies are worth decoding.
        answer = self._replies.get(str(raw.get("id")))
        if answer and not answer.done():
            answer.set_result(decode(Reply, raw))

    def _speaks_our_protocol(self, raw: dict[str, Any]) -> bool:
        protocol = raw.get("protocol")
        if type(protocol) is not int:
            raise ContractError("protocol: expected int")
        if protocol != self.bridge_protocol:
            self.bridge_protocol = protocol
            self._update_link()
            self._change_listeners.call()
        return protocol == PROTOCOL

    def _update_link(self) -> bool:
        """Work out the link, log an outage once, and return whether the link changed."""
        previous = self.link
        self.link = self.connection.link
        if self.link is Link.OK and self.bridge_protocol != PROTOCOL:
            self.link = Link.PROTOCOL_MISMATCH
        if previous is Link.OK and self.link is not Link.OK:
            LOGGER.info("Table %s is unavailable: %s", self.topic, self.link.replace("_", " "))
            self._outage_logged = True
        elif self.link is Link.OK and self._outage_logged:
            LOGGER.info("Table %s is available again", self.topic)
            self._outage_logged = False
        return self.link is not previous


Table = TableMirror  # its released name
