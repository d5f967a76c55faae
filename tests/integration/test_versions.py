"""Version 1.0.0, taken from git, works with today's other side in both directions."""

import logging
import sys
from contextlib import closing
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location

import pytest
from homeassistant.components import mqtt
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er

from custom_components.operation.const import DOMAIN
from testbed.release import unpack_release
from tests.integration.fake_bridge import FakeBridge

PACKAGES = {
    "released_bridge": "bridge/operation_bridge",
    "released_integration": "custom_components/operation",
}


@pytest.fixture(scope="module", autouse=True)
def _release(tmp_path_factory):
    """Make both released packages importable, under other names."""
    folder = unpack_release(tmp_path_factory.mktemp("release"))
    for name, path in PACKAGES.items():
        spec = spec_from_file_location(name, folder / path / "__init__.py")
        sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])


class SeparateBridge:
    """One version's table service behind the mocked MQTT client, on a clock of its own."""

    def __init__(self, hass, broker, package, database):
        def load(module):
            return import_module(f"{package}.{module}")

        self.now = 0.0
        self.wire = FakeBridge(hass, broker)
        self._message = load("mqtt.link").Message
        editions = load("config.edition_file").load_editions([])
        info = load("service.bridge").describe(load("config.settings").Settings(), "den", editions)
        self.service = load("service.table_service").TableService(
            load("protocol.topics").Topics("den"), info, database, monotonic=lambda: self.now
        )

    def send(self, topic, payload, retain=False, qos=1):
        self.wire.send(topic.removeprefix("operation/den/"), payload, keep=retain)

    def flush(self):
        pass

    @callback
    def receive(self, message):
        self.service.receive(self._message(message.topic, message.payload, False))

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
def package():
    return "released_bridge"


@pytest.fixture
async def bridge(hass, broker, package, tmp_path, caplog):
    database = import_module(f"{package}.store.database").Database(tmp_path / "den.sqlite3")
    with closing(database):
        bridge = SeparateBridge(hass, broker, package, database)
        bridge.wire.replay_to_new_subscribers()
        for topic in bridge.service.subscriptions:
            await mqtt.async_subscribe(hass, topic, bridge.receive, encoding=None)
        bridge.service.connect(bridge, [])
        yield bridge
    ours = [r for r in caplog.get_records("call") if "operation" in r.name or "released" in r.name]
    assert not [each.getMessage() for each in ours if each.levelno >= logging.WARNING]


@pytest.fixture
def act(hass, entry):
    return lambda action, **data: hass.services.async_call(DOMAIN, action, data, blocking=True)


@pytest.fixture
def press(hass, entity_id):
    return lambda key: hass.services.async_call(
        "button", "press", {"entity_id": entity_id("button", key)}, blocking=True
    )


@pytest.mark.parametrize("package", ["released_bridge", "operation_bridge"])
async def test_a_game_on_a_wired_board(bridge, table, act, shown):
    heard = []
    table.async_add_event_listener(lambda event: heard.append(event.type))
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


async def test_the_buttons_on_a_released_bridge(bridge, table, act, press, shown):
    assert shown("select", "mode").attributes["options"] == [
        *("classic", "team", "practice", "flawless")
    ]
    players = [{"name": "Ada", "forgiven_touches": 1}]
    await act("start", players=players, ailments=["wish_bone"], handover=None, played_on="screen")
    await press("abort")
    await press("start")
    game = table.state.game
    assert (len(game.ailments), game.handover, game.played_on) == (1, None, "screen")

    with pytest.raises(ServiceValidationError, match="has not begun"):
        await press("fail")
    await press("begin")
    await press("fail")
    assert (table.state.attempt.forgiven_left, table.state.calls) == (0, [])
    await press("succeed")
    await press("undo")
    assert table.state.under_way
    with pytest.raises(ServiceValidationError, match="Finish or abandon"):
        await press("rematch")


@pytest.mark.parametrize("extra", [{"even_match": True}, {"robot": "easy"}])
async def test_a_released_bridge_is_not_left_to_ignore_an_option(bridge, table, act, extra):
    with pytest.raises(HomeAssistantError, match="too old"):
        await act("start", players=["Ada", "Ben"], played_on="screen", **extra)
    assert not table.state.under_way


@pytest.mark.parametrize("asked_here", [True, False])
async def test_a_player_whom_a_released_bridge_forgets(
    hass, bridge, entry, table, act, entity_id, asked_here
):
    await act("set_player", name="Adalind")
    await bridge.wait(1)
    wins = f"record_{table.records.players[0].id}_wins"
    assert entity_id("sensor", wins)
    if asked_here:
        await act("forget_player", name="adalind")
    else:
        await bridge.wire.publish("command", {"action": "forget_player", "name": "Adalind"})
    await bridge.wait(1)

    # Without a word of why the player is gone, only the name goes.
    assert (entity_id("sensor", wins) is None) is asked_here
    registered = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    assert "Adalind" not in str([hass.states.async_all(), registered])


@pytest.mark.parametrize("package", ["operation_bridge"])
async def test_the_released_integration_follows_every_mode(hass, bridge):
    table = import_module("released_integration.table").Table(hass, "operation/den", "device")
    heard, cues = [], []
    table.async_add_event_listener(lambda event: heard.append(event.type))
    table.async_add_cue_listener(cues.append)
    await table.async_start()
    await bridge.wait(1)
    modes = table.raw_info["modes"]
    for mode in modes:
        players = ["Ada"] if mode["solo"] else ["Ada", "Ben"]
        await table.async_command("start", players=players, mode=mode["id"], time_limit=60)
        await table.async_command("begin")
        await table.async_command("touch")
        while table.state.under_way:
            turn = table.state.attempt
            piece = turn.ailment or table.state.remaining[0]
            await table.async_command("succeed", attempt=turn.number, ailment=piece)
        assert table.state.winners
    with pytest.raises(ServiceValidationError) as caught:
        await table.async_command("set_player", player="x" * 33)
    await bridge.wait(1)
    table.async_stop()

    assert caught.value.translation_key == "invalid_argument"
    assert heard.count("game_over") == len(cues) == table.records.games_played == len(modes) > 4
    assert table.records.names == {"Ada", "Ben"}
