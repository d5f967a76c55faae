"""The integration against the real bridge, joined without sockets and on a clock of our own."""

import logging
from contextlib import closing
from typing import get_args

import pytest
from homeassistant.components import mqtt
from homeassistant.core import callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er

from custom_components.operation import contract, errors, record_sensors
from custom_components.operation.ailments import CLASSIC_NAMES
from custom_components.operation.const import DOMAIN, MAX_NAME_LENGTH
from custom_components.operation.services import COMMANDS
from operation_bridge.config.edition_file import load_editions
from operation_bridge.config.settings import Settings
from operation_bridge.mqtt.link import Message
from operation_bridge.protocol import PROTOCOL, commands, limits, records
from operation_bridge.protocol.topics import Topics
from operation_bridge.rules import events, game
from operation_bridge.rules.edition import CLASSIC
from operation_bridge.service.bridge import describe
from operation_bridge.service.table_service import TableService
from operation_bridge.store.database import Database
from tests.integration import fake_bridge


class RealBridge:
    """The bridge's own table service, as the outlet of which this passes messages on."""

    def __init__(self, hass, broker, database):
        self.now = 0.0
        self.wire = fake_bridge.FakeBridge(hass, broker)
        info = describe(Settings(), "den", load_editions([]))
        self.service = TableService(Topics("den"), info, database, monotonic=lambda: self.now)

    def send(self, topic, payload, retain=False, qos=1):
        self.wire.send(topic.removeprefix("operation/den/"), payload, keep=retain)

    def flush(self):
        pass

    @callback
    def receive(self, message):
        self.service.receive(Message(message.topic, message.payload, False))

    async def board(self, topic, payload):
        await self.wire.publish(f"board/{topic}", payload)

    async def wait(self, seconds):
        end = self.now + seconds
        while (alarm := self.service.next_alarm) is not None and alarm <= end:
            self.now = max(self.now, alarm) + 1e-6
            self.service.tick()
        self.now = max(self.now, end)
        await self.wire.hass.async_block_till_done()


@pytest.fixture
async def bridge(hass, broker, tmp_path, caplog):
    with closing(Database(tmp_path / "den.sqlite3")) as database:
        bridge = RealBridge(hass, broker, database)
        bridge.wire.replay_to_new_subscribers()
        for topic in bridge.service.subscriptions:
            await mqtt.async_subscribe(hass, topic, bridge.receive, encoding=None)
        bridge.service.connect(bridge, [])
        yield bridge
    ours = [each for each in caplog.get_records("call") if "operation" in each.name]
    assert not [each.getMessage() for each in ours if each.levelno >= logging.WARNING]


@pytest.fixture
def act(hass, entry):
    async def act(action, **data):
        await hass.services.async_call(DOMAIN, action, data, blocking=True)

    return act


@pytest.fixture
def heard(table):
    heard = []
    table.async_add_event_listener(lambda event: heard.append(event.type))
    return heard


def test_both_sides_know_the_same_words():
    assert contract.PROTOCOL == PROTOCOL
    assert set(contract.EventType) == set(get_args(events.EventType))
    assert set(contract.Phase) == {phase.value for phase in game.Phase}
    assert set(contract.Mode) == set(get_args(game.Mode))
    assert set(contract.Difficulty) == set(get_args(game.Difficulty))
    assert COMMANDS.keys() == commands.ACTIONS.keys()
    known_errors = errors.CALLER_ERRORS | errors.BRIDGE_ERRORS | {"unreadable"}
    assert known_errors == set(get_args(events.ErrorCode))
    assert {ailment.id: ailment.name for ailment in CLASSIC.ailments} == CLASSIC_NAMES
    assert MAX_NAME_LENGTH == limits.NAME_LENGTH
    assert record_sensors.LISTED_PLAYERS == records.PLAYERS_SHOWN


async def test_a_game_on_a_wired_board(bridge, act, shown, heard):
    await bridge.board("cavity/wish_bone", "ON")
    await act("start", players=["Ada"], ailments=["wish_bone"], time_limit=60)
    assert shown("sensor", "deadline").state == "unknown"
    await bridge.wait(5)
    assert shown("sensor", "deadline").state != "unknown"
    assert shown("sensor", "operation").state == "wish_bone"

    await bridge.board("contact", "ON")
    await bridge.board("contact", "OFF")
    assert shown("sensor", "doctor").attributes["role"] == "specialist"
    await bridge.wait(10)
    await bridge.board("cavity/wish_bone", "OFF")
    await bridge.wait(2)
    assert shown("binary_sensor", "cavity_wish_bone").state == "off"
    assert (shown("sensor", "winner").state, shown("sensor", "score_1").state) == ("Ada", "600")
    assert shown("sensor", "games_played").state == shown("sensor", "buzzes").state == "1"
    assert heard[:4] == ["game_started", "turn_started", "attempt_started", "buzz"]
    assert shown("event", "game").attributes["winner_names"] == ["Ada"]


async def test_every_action_is_accepted(hass, bridge, table, act, shown, heard, entry):
    await act("set_player", name="Ben", time_limit="none", spoken_name="Benny")
    await act("start", players=["Ada", "Ben"], little_ones=["Ada"], first=1, seed=1, settle=0)
    await act("hold", seconds=2, from_now=True)
    await act("join", name="Cy", forgiven_touches=1)
    await act("leave", name="Cy")
    await act("begin")
    await act("touch")
    await act("succeed")
    await act("undo")
    await act("skip")
    await act("fail", attempt=table.state.attempt.number)
    await act("retire", ailment="bread_basket")
    await bridge.board("cavity/wish_bone", "OFF")
    await act("pieces_in")
    await act("pause")
    await act("resume")
    await act("finish")
    await act("rematch")
    await act("abort")
    assert {"touch_forgiven", "success", "undone", "buzz", "retired", "game_aborted"} <= set(heard)

    await act("rename_player", name="Ada", new_name="Adalind")
    await bridge.wait(1)
    assert shown("text", "player_1").state == "Adalind"
    assert shown("switch", "little_one_1").state == "on"
    await act("forget_player", name="Adalind")
    await bridge.wait(1)
    registered = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    assert "Adalind" not in str([hass.states.async_all(), registered])


async def test_a_second_tap_on_got_it_pays_nobody(hass, act, entity_id, shown):
    await act("start", players=["Ada", "Ben"], first=1)
    await act("begin")
    press = ("button", "press", {"entity_id": entity_id("button", "succeed")}, True)
    await hass.services.async_call(*press)
    with pytest.raises(ServiceValidationError, match="The next attempt has not begun"):
        await hass.services.async_call(*press)
    assert shown("sensor", "score_1").state != shown("sensor", "score_2").state == "0"


async def test_the_last_piece_of_a_solo_game_can_be_called_with_the_button(
    hass, act, entity_id, shown
):
    await act("start", players=["Ada"], mode="practice", ailments=["wish_bone"])
    await act("begin")
    choice = {"entity_id": entity_id("select", "piece"), "option": "wish_bone"}
    await hass.services.async_call("select", "select_option", choice, True)
    button = {"entity_id": entity_id("button", "succeed")}
    await hass.services.async_call("button", "press", button, True)
    assert shown("sensor", "winner").state == "Ada"
