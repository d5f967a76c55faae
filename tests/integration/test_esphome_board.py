"""A board on ESPHome: its offer, its heartbeat and its loss. tests/firmware has the real one."""

import json
from ipaddress import ip_address

import pytest
from homeassistant import loader
from homeassistant.config_entries import SOURCE_IGNORE, SOURCE_ZEROCONF
from homeassistant.core import callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_mqtt_message

from custom_components.operation.const import DOMAIN


class Board:
    """ESPHome's device and switch, with a board behind them that greets a moment after asking."""

    def __init__(self, hass, mac="aa", model="board"):
        self.hass, self.mac, self.model = hass, mac, model
        self.esphome = MockConfigEntry(domain="esphome", unique_id=mac)
        self.esphome.add_to_hass(hass)
        self.asked, self.answers, self.beating, self.count = [], True, False, 0
        self._timer = None
        self.add()

    def add(self):
        self.device_id = (
            dr.async_get(self.hass)
            .async_get_or_create(
                config_entry_id=self.esphome.entry_id,
                identifiers={("esphome", self.mac)},
                manufacturer="operation",
                model=self.model,
                name=f"Operation board {self.mac}",
            )
            .id
        )
        er.async_get(self.hass).async_get_or_create(
            "switch",
            "esphome",
            self.mac,
            config_entry=self.esphome,
            device_id=self.device_id,
            original_name="Heartbeat",
        )
        self.show("off")

    @property
    def switch(self):
        return er.async_get(self.hass).async_get_entity_id("switch", "esphome", self.mac)

    def show(self, state):
        self.beating = state == "on"
        self.hass.states.async_set(self.switch, state)

    def ask(self, state):
        self.asked.append(state)
        if not self.answers:
            raise HomeAssistantError("Not connected")
        self.hass.loop.call_soon(self._greet, state)

    def send(self, topic, payload):
        data = {"device_id": self.device_id, "topic": topic, "payload": payload}
        self.hass.bus.async_fire("esphome.operation_board", data)

    def touch(self):
        self.count += 1
        self.report()

    def report(self):
        self.stop()
        if self.answers:
            stamp = {"boot": self.mac, "ms": round(self.hass.loop.time() * 1000)}
            report = {"on": False, "count": self.count, "resting": not self.beating} | stamp
            self.send("board/contact", json.dumps(report))
        if self.beating:
            self._timer = self.hass.loop.call_later(2, self.report)

    def stop(self):
        if self._timer:
            self._timer.cancel()

    def _greet(self, state):
        if self.switch:
            self.show(state)
            self.send("board/status", "online")
            self.report()


@pytest.fixture
async def add_board(hass, clock):
    boards = []

    def add(*arguments):
        boards.append(Board(hass, *arguments))
        return boards[-1]

    @callback
    def set_switch(call):
        for board in boards:
            if board.switch == call.data["entity_id"]:
                board.ask(call.service.removeprefix("turn_"))

    await async_setup_component(hass, "switch", {})
    for service in ("turn_on", "turn_off"):
        hass.services.async_register("switch", service, set_switch)
    yield add
    for board in boards:
        board.stop()


def offers(hass):
    return hass.config_entries.flow.async_progress_by_handler(DOMAIN)


async def confirm(hass, clock, answers=None):
    await clock.wait()
    await hass.async_block_till_done()
    [offer] = offers(hass)
    result = await hass.config_entries.flow.async_configure(offer["flow_id"], answers or {})
    await hass.async_block_till_done()
    await clock.wait(0.1)
    return result


@pytest.fixture
async def board(hass, clock, add_board, entry):
    """A board that the table `den` has accepted."""
    board = add_board()
    assert (await confirm(hass, clock))["reason"] == "board_connected"
    return board


def issues(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values()]


async def test_one_confirmation_connects_a_board(hass, board, referee):
    assert referee.state.board.online
    assert offers(hass) == []
    await referee.operate()
    await referee.wait(1)
    board.touch()
    await referee.wait()
    assert [call.type for call in referee.state.calls] == ["buzz"]


async def test_with_no_table_the_confirmation_makes_one(hass, clock, add_board):
    [matcher] = [
        found
        for found in (await loader.async_get_zeroconf(hass))["_esphomelib._tcp.local."]
        if found["domain"] == DOMAIN
    ]
    address = ip_address("192.0.2.7")
    seen = ZeroconfServiceInfo(
        address,
        [address],
        6053,
        "toy.local.",
        "_esphomelib._tcp.local.",
        "toy",
        matcher["properties"],
    )
    result = await hass.config_entries.flow.async_init(
        DOMAIN, context={"source": SOURCE_ZEROCONF}, data=seen
    )
    assert result["reason"] == "add_to_esphome"

    add_board()
    entry = (await confirm(hass, clock))["result"]
    assert (entry.title, entry.unique_id) == ("Operation", "operation/default")
    assert entry.runtime_data.table.state.board.online
    assert offers(hass) == []


async def test_among_several_tables_those_without_a_board_are_offered(
    hass, clock, board, add_board, add_built_in
):
    loft = await add_built_in("loft", {"lights": {"entities": []}})
    shed = await add_built_in("shed")
    add_board("bb")
    await hass.async_block_till_done()
    form = await hass.config_entries.flow.async_configure(offers(hass)[0]["flow_id"])
    choices = form["data_schema"].schema["table"].config["options"]
    assert [choice["label"] for choice in choices] == ["Operation Loft", "Operation Shed"]

    await confirm(hass, clock, {"table": loft.entry.entry_id})
    assert (loft.state.board.online, shed.state.board.online) == (True, None)
    assert "lights" in loft.entry.options


async def test_two_offers_cannot_take_the_same_table(hass, entry, add_board):
    first, _ = add_board(), add_board("bb")
    await hass.async_block_till_done()
    one, other = sorted(offers(hass), key=lambda o: o["context"]["title_placeholders"]["name"])
    await hass.config_entries.flow.async_configure(one["flow_id"], {})
    result = await hass.config_entries.flow.async_configure(other["flow_id"], {})
    await hass.async_block_till_done()
    assert result["step_id"] == "board_new_table"
    assert entry.options["esphome_board"] == first.device_id


async def test_other_devices_are_not_offered_and_a_removed_board_no_longer(hass, entry, add_board):
    add_board("bb", "doorbell")
    board = add_board()
    await hass.async_block_till_done()
    assert len(offers(hass)) == 1
    dr.async_get(hass).async_remove_device(board.device_id)
    await hass.async_block_till_done()
    assert offers(hass) == []


async def test_an_ignored_board_is_offered_again_when_that_is_undone(hass, entry, add_board):
    add_board()
    await hass.async_block_till_done()
    data = {"unique_id": offers(hass)[0]["context"]["unique_id"], "title": "Board"}
    ignored = await hass.config_entries.flow.async_init(
        DOMAIN, context={"source": SOURCE_IGNORE}, data=data
    )
    await hass.async_block_till_done()
    assert offers(hass) == []
    await hass.config_entries.async_remove(ignored["result"].entry_id)
    await hass.async_block_till_done()
    assert len(offers(hass)) == 1


async def test_a_deleted_table_leaves_its_board_at_rest_and_free(hass, board, referee):
    await referee.operate()
    await hass.config_entries.async_remove(referee.entry.entry_id)
    await hass.async_block_till_done()
    assert board.asked[-1] == "off"
    assert [offer["step_id"] for offer in offers(hass)] == ["board_new_table"]


async def test_the_options_move_a_board_to_another_table(hass, board, referee, add_built_in):
    async def choose(entry, answer):
        flow = await hass.config_entries.options.async_init(entry.entry_id)
        for step in ({"next_step_id": "sensors"}, {"next_step_id": "board"}, answer):
            flow = await hass.config_entries.options.async_configure(flow["flow_id"], step)
        await hass.async_block_till_done()
        await referee.wait(1)
        return flow.get("errors")

    loft, answer = await add_built_in("loft"), {"esphome_board": board.device_id}
    assert await choose(loft.entry, answer) == {"esphome_board": "board_taken"}
    assert not await choose(referee.entry, {})
    assert len(offers(hass)) == 1
    assert not await choose(loft.entry, answer)
    assert (referee.state.board.online, loft.state.board.online) == (None, True)
    assert offers(hass) == []


async def test_only_this_boards_readings_count(hass, broker, board, add_board, referee):
    await referee.operate()
    await referee.wait(1)
    other = add_board("bb")
    other.send("board/status", "online")
    other.send("board/contact", "ON")
    async_fire_mqtt_message(hass, "operation/den/board/contact", "ON")
    board.send("command", "abort")
    await referee.wait(1)
    assert (referee.state.phase, referee.state.calls) == ("operating", [])


async def test_the_heartbeat_runs_only_during_a_game(board, referee):
    await referee.wait(3600)
    assert (board.asked, referee.state.board.online) == (["off"], True)
    await referee.operate()
    await referee.wait(60)
    assert (board.asked, referee.state.phase) == (["off", "on"], "operating")
    await referee.command("abort")
    await referee.wait(3600)
    assert (board.asked, referee.state.board.online) == (["off", "on", "off"], True)


async def test_a_game_that_was_left_rests_until_somebody_plays_on(board, referee):
    await referee.operate()
    await referee.wait(620)
    assert not board.beating
    board.touch()
    await referee.wait()
    assert [call.type for call in referee.state.calls] == ["buzz"]
    assert board.beating


async def test_a_long_time_limit_keeps_the_heartbeat(board, referee):
    await referee.operate(time_limit=700)
    await referee.wait(703)
    assert [call.type for call in referee.state.calls] == ["time_up"]


async def test_a_heartbeat_that_somebody_switches_is_put_right(board, referee):
    board.show("on")
    await referee.wait()
    assert not board.beating
    await referee.operate()
    board.show("off")
    await referee.wait()
    assert board.beating


async def test_a_board_that_does_not_wake_pauses_the_game_and_is_asked_ever_less(board, referee):
    board.answers = False
    await referee.operate(time_limit=5)
    await referee.wait(600)
    assert (referee.state.paused, referee.state.calls) == ("board_offline", [])
    assert len(board.asked) < 12


async def test_after_a_lost_link_nothing_counts_before_the_greeting(board, referee):
    await referee.operate()
    board.show("unavailable")
    await referee.wait(1)
    board.touch()
    await referee.wait(1)
    assert referee.state.paused == "board_offline"
    board.show("off")
    await referee.wait(1)
    assert (referee.state.paused, referee.state.calls) == (None, [])
    assert board.beating


async def test_a_renamed_switch_is_followed(hass, board, referee):
    hass.states.async_remove(board.switch)
    er.async_get(hass).async_update_entity(board.switch, new_entity_id="switch.renamed")
    board.show("off")
    await referee.wait(1)
    await referee.operate()
    assert board.beating
    assert issues(hass) == []


@pytest.mark.parametrize("how", ["removed", "disabled"])
async def test_a_board_that_is_gone_raises_an_issue_and_the_buttons_call(hass, board, referee, how):
    await referee.operate()
    assert not referee.state.attempt.touch_by_hand
    devices = dr.async_get(hass)
    board.stop()
    hass.states.async_remove(board.switch)
    if how == "removed":
        devices.async_remove_device(board.device_id)
    else:
        devices.async_update_device(board.device_id, disabled_by=dr.DeviceEntryDisabler.USER)
    await referee.wait(1)
    assert issues(hass) == ["board_gone"]
    assert (referee.state.paused, referee.state.calls) == ("board_offline", [])
    await referee.command("resume")
    await referee.wait(10)
    await referee.command("begin")
    assert referee.state.attempt.touch_by_hand
    await referee.play_out()

    board.add()
    devices.async_update_device(board.device_id, disabled_by=None)
    await referee.wait(1)
    assert issues(hass) == []
    assert referee.state.board.online


async def test_entity_sensors_go_on_beside_a_board_that_is_switched_off(hass, board, referee):
    board.show("unavailable")
    hass.states.async_set("binary_sensor.piece", "off")
    sensor = {"entity": "binary_sensor.piece", "label": "", "invert": False}
    options = referee.entry.options | {"sensors": {"cavity/wish_bone": sensor}}
    hass.config_entries.async_update_entry(referee.entry, options=options)
    await hass.config_entries.async_reload(referee.entry.entry_id)
    await referee.wait(1)
    hass.states.async_set("binary_sensor.piece", "on")
    await referee.operate(ailments=["wish_bone"])
    hass.states.async_set("binary_sensor.piece", "off")
    await referee.wait(2)
    assert [call.type for call in referee.state.calls] == ["success"]
