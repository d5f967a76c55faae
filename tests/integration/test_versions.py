"""Version 1.0.0, taken from git, works with today's other side in both directions."""

import logging
from importlib import import_module

import pytest
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import entity_registry as er

from custom_components.operation.const import DOMAIN


@pytest.fixture
def package():
    return "released_bridge"


@pytest.fixture(autouse=True)
def _no_warning(caplog):
    yield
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
async def test_a_game_on_a_wired_board(bridge, clock, table, act, shown):
    heard = []
    table.async_add_event_listener(lambda event: heard.append(event.type))
    await bridge.publish("board/cavity/wish_bone", "ON")
    await act("start", players=["Ada"], ailments=["wish_bone"], time_limit=60)
    assert shown("sensor", "deadline").state == "unknown"
    await clock.wait(6)
    assert shown("sensor", "deadline").state != "unknown"
    assert shown("sensor", "operation").state == "wish_bone"

    await bridge.publish("board/contact", "ON")
    await bridge.publish("board/contact", "OFF")
    assert shown("sensor", "doctor").attributes["role"] == "specialist"
    await clock.wait(10)
    await bridge.publish("board/cavity/wish_bone", "OFF")
    await clock.wait(2)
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
    hass, bridge, clock, entry, table, act, entity_id, asked_here
):
    await act("set_player", name="Adalind")
    await clock.wait(1)
    wins = f"record_{table.records.players[0].id}_wins"
    assert entity_id("sensor", wins)
    if asked_here:
        await act("forget_player", name="adalind")
    else:
        await bridge.command("forget_player", name="Adalind")
    await clock.wait(1)

    # Without a word of why the player is gone, only the name goes.
    assert (entity_id("sensor", wins) is None) is asked_here
    registered = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    assert "Adalind" not in str([hass.states.async_all(), registered])


@pytest.mark.parametrize("package", ["operation_bridge"])
async def test_the_released_integration_follows_every_mode(hass, bridge, clock, release):
    table = import_module("released_integration.table").Table(hass, "operation/den", "device")
    heard, cues = [], []
    table.async_add_event_listener(lambda event: heard.append(event.type))
    table.async_add_cue_listener(cues.append)
    await table.async_start()
    await clock.wait(1)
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
    await clock.wait(1)
    table.async_stop()

    assert caught.value.translation_key == "invalid_argument"
    assert heard.count("game_over") == len(cues) == table.records.games_played == len(modes) > 4
    assert table.records.names == {"Ada", "Ben"}
