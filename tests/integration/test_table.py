"""The table follows a bridge on MQTT, whatever arrives."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from custom_components.operation.table import Link


@pytest.fixture
def events(table):
    seen = []
    table.async_add_event_listener(seen.append)
    return seen


async def test_reads_the_retained_topics(bridge, table):
    assert table.link is Link.OK
    assert (table.state.phase, table.info.version, table.records.buzzes) == ("idle", "1.0.0", 0)


async def test_names_what_is_down_and_logs_it_once(bridge, table, caplog):
    await bridge.set_online(False)
    assert table.link is Link.BRIDGE_DOWN
    await bridge.set_broker_connected(False)
    assert table.link is Link.BROKER_DOWN
    await bridge.set_broker_connected(True)
    await bridge.set_online(True)
    assert table.link is Link.OK
    assert caplog.text.count("operation/den is unavailable") == 1
    assert caplog.text.count("operation/den is available again") == 1


async def test_a_broker_that_returns_empty_has_no_bridge(bridge, table):
    await bridge.set_broker_connected(False)
    bridge.wipe_retained()
    await bridge.set_broker_connected(True)
    assert table.link is Link.BRIDGE_DOWN


async def test_an_event_counts_once_and_only_live(bridge, events):
    for epoch, seq in (("a", 5), ("a", 5), ("a", 4), ("a", 6), ("b", 1)):
        await bridge.publish_event("buzz", epoch=epoch, seq=seq)
    await bridge.publish("event", {"epoch": "b", "seq": 2, "type": "buzz"}, retain=True)
    assert [(event.epoch, event.seq) for event in events] == [("a", 5), ("a", 6), ("b", 1)]


async def test_a_listener_that_fails_does_not_break_the_rest(bridge, table, caplog):
    heard = []
    table.async_add_event_listener(lambda _: 1 / 0)
    table.async_add_event_listener(heard.append)
    await bridge.publish_event("buzz")
    assert [event.type for event in heard] == ["buzz"]
    assert "ZeroDivisionError" in caplog.text


async def test_an_older_state_is_ignored_unless_the_bridge_restarted(bridge, table):
    await bridge.publish_game()
    bridge.rev = 0
    await bridge.publish_state(phase="ready")
    assert table.state.phase == "operating"
    bridge.epoch, bridge.rev = "epoch-2", 0
    await bridge.publish_state(phase="ready")
    assert table.state.phase == "ready"


async def test_only_a_retained_state_is_aged_by_the_bridges_clock(bridge, table):
    await bridge.publish_game(time=(dt_util.utcnow() - timedelta(hours=1)).isoformat())
    assert table.state_age < 600
    await bridge.set_broker_connected(False)
    await bridge.set_broker_connected(True)
    assert table.state_age < 600

    missed = table.raw_state | {"rev": 99, "time": str(dt_util.utcnow() - timedelta(hours=2))}
    bridge.wipe_retained()
    await bridge.set_broker_connected(True)
    await bridge.publish("state", missed, retain=True)
    assert table.state_age >= 7200


async def test_another_protocol_is_not_read_until_it_matches_again(bridge, table, events):
    await bridge.publish("state", {"protocol": 2, "phase": {"new": "shape"}})
    await bridge.publish_info(protocol=2, version="2.0.0")
    await bridge.publish_records(protocol=2, buzzes=9)
    await bridge.publish_event("buzz")
    assert table.link is Link.PROTOCOL_MISMATCH
    assert (table.state.phase, table.info.version, table.records.buzzes) == ("idle", "1.0.0", 0)
    assert not events
    await bridge.publish_info()
    assert table.link is Link.OK


async def test_somebody_elses_reply_does_not_answer_a_command(bridge, table, monkeypatch):
    monkeypatch.setattr("custom_components.operation.table.COMMAND_TIMEOUT", 0.01)
    bridge.silent = True
    bridge.on_command = lambda _: bridge.send("reply", {"id": 7, "ok": True})
    with pytest.raises(HomeAssistantError, match="did not answer"):
        await table.async_command("undo")


async def test_no_command_is_sent_to_a_bridge_that_is_down(bridge, table):
    await bridge.set_online(False)
    with pytest.raises(HomeAssistantError, match="not running"):
        await table.async_command("undo")
    assert not bridge.commands


async def test_a_failed_publish_blames_the_broker(broker, bridge, table):
    broker.async_publish.side_effect = HomeAssistantError
    with pytest.raises(HomeAssistantError, match="not connected to the MQTT broker"):
        await table.async_command("undo")


async def test_unloading_ends_a_waiting_command(hass, bridge, entry, table):
    bridge.silent = True
    command = asyncio.create_task(table.async_command("undo"))
    await hass.async_block_till_done()
    await hass.config_entries.async_unload(entry.entry_id)
    with pytest.raises(HomeAssistantError, match="did not answer"):
        await command
