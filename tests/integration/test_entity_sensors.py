"""Any entity can be the toy's nose, tray or cavity."""

import pytest
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util

from custom_components.operation.const import DOMAIN

NOSE, DISH, BONE = "binary_sensor.nose", "binary_sensor.dish", "binary_sensor.bone"
REMOTE = "event.remote"
VERDICTS = ("success", "buzz", "time_up", "touch_forgiven")


class Toy:
    def __init__(self, hass, entry, referee):
        self.hass, self.entry, self.referee = hass, entry, referee
        self.flows = hass.config_entries.options
        self.verdicts = []

    async def set(self, entity_id, state, **attributes):
        self.hass.states.async_set(entity_id, state, attributes)
        await self.referee.wait(0.2)

    async def press(self, entity_id, **attributes):
        await self.set(entity_id, dt_util.utcnow().isoformat(timespec="milliseconds"), **attributes)

    async def answer(self, form, *answers):
        for answer in answers:
            answer = {"next_step_id": answer} if isinstance(answer, str) else answer
            form = await self.flows.async_configure(form["flow_id"], answer)
            await self.referee.wait()
        return form

    async def open(self, sensor, *answers):
        steps = (
            [sensor] if sensor in ("contact", "tray", "settle") else ["cavity", {"ailment": sensor}]
        )
        form = await self.flows.async_init(self.entry.entry_id)
        return await self.answer(form, "sensors", *steps, *answers)

    async def choose(self, sensor, entity_id, state, invert=False):
        domain, name = entity_id.split(".")
        er.async_get(self.hass).async_get_or_create(domain, "test", name, suggested_object_id=name)
        await self.set(entity_id, state)
        await self.open(sensor, "pick", {"entity_id": entity_id, "invert": invert}, "done")

    async def operate(self, **settings):
        await self.referee.operate(**settings)
        self.referee.table.async_add_event_listener(
            lambda event: event.type in VERDICTS and self.verdicts.append(event.type)
        )
        await self.referee.wait(1)

    @property
    def issues(self):
        issues = ir.async_get(self.hass).issues.values()
        return [
            issue.translation_placeholders["gone"] for issue in issues if issue.domain == DOMAIN
        ]


@pytest.fixture
def toy(hass, referee, entry):
    return Toy(hass, entry, referee)


@pytest.fixture
async def wired(toy):
    await toy.choose("contact", NOSE, "off")
    await toy.choose("tray", DISH, "off")
    return toy


async def test_a_nose_and_a_tray_play_a_game_with_no_taps(wired, referee):
    await wired.operate(handover=2, ailments=["wish_bone", "spare_ribs"])
    assert not referee.state.attempt.by_hand
    assert not referee.state.attempt.touch_by_hand
    await wired.set(NOSE, "on")
    await referee.wait(4)
    await wired.set(NOSE, "off")
    for _ in range(2):
        await referee.wait(20)
        await wired.set(DISH, "on")
        await wired.set(DISH, "off")
    await referee.wait(2)
    assert wired.verdicts == ["buzz", "success", "success"]
    assert referee.state.phase == "finished"


@pytest.mark.parametrize("gap", ["unavailable", "unknown"])
@pytest.mark.parametrize("entity_id", [NOSE, DISH])
async def test_an_entity_that_comes_back_switched_on_makes_no_call(wired, referee, entity_id, gap):
    await wired.operate(handover=2, time_limit=60)
    await wired.set(entity_id, gap)
    await wired.set(entity_id, "on")
    await referee.wait(10)
    await wired.set(entity_id, "on", battery=80)
    await wired.set(entity_id, "off")
    await referee.wait(10)
    assert (wired.verdicts, referee.state.phase) == ([], "operating")
    await wired.set(entity_id, "on")
    await referee.wait(2)
    assert wired.verdicts == ["buzz" if entity_id == NOSE else "success"]


async def test_nobody_is_charged_while_the_nose_is_unavailable(wired, referee):
    await wired.operate(time_limit=20)
    await wired.set(NOSE, "unavailable")
    await referee.wait(60)
    assert (wired.verdicts, referee.state.paused) == ([], "board_offline")
    await wired.set(NOSE, "off")
    assert referee.state.paused is None
    assert referee.state.timer.remaining > 18


async def test_only_a_new_press_of_a_button_counts(toy, referee):
    await toy.choose("tray", REMOTE, "2020-01-01T00:00:00.000+00:00")
    await toy.operate(handover=0.1)
    await toy.set(REMOTE, "unavailable")
    await toy.set(REMOTE, "2020-01-02T00:00:00.000+00:00", event_type="initial_press")
    assert toy.verdicts == []

    await toy.press(REMOTE, event_type="initial_press")
    pressed = toy.hass.states.get(REMOTE).state
    await toy.set(REMOTE, "unavailable")
    await referee.wait(1)
    await toy.set(REMOTE, pressed, event_type="initial_press")
    await referee.wait(3)
    await toy.press(REMOTE, event_type="long_release")
    await referee.wait(2)
    assert toy.verdicts == ["success"]


async def test_buttons_serve_as_tweezers_and_cavity_too(toy, referee):
    await toy.choose("contact", "input_button.ouch", "unknown")
    await toy.choose("wish_bone", "button.bone", "unknown")
    await toy.operate(handover=1, ailments=["wish_bone"])
    await toy.press("button.bone")
    await toy.press("input_button.ouch")
    await referee.wait(5)
    await toy.press("button.bone")
    await referee.wait(2)
    assert toy.verdicts == ["buzz", "success"]


async def test_a_slow_child_is_judged_by_the_tables_own_settle(toy, referee):
    await toy.choose("contact", NOSE, "on", invert=True)
    await toy.choose("wish_bone", BONE, "on")
    await toy.open("settle", {"settle": 8})
    await toy.operate(ailments=["wish_bone"])
    await toy.set(BONE, "off")
    await referee.wait(7)
    await toy.set(NOSE, "off")
    assert toy.verdicts == ["buzz"]


async def test_a_renamed_entity_is_followed_without_a_break(hass, wired, referee):
    await wired.operate()
    er.async_get(hass).async_update_entity(NOSE, new_entity_id="binary_sensor.sam")
    await referee.wait()
    hass.states.async_remove(NOSE)
    await wired.set("binary_sensor.sam", "off")
    assert (referee.state.phase, wired.issues) == ("operating", [])
    await wired.set("binary_sensor.sam", "on")
    assert wired.verdicts == ["buzz"]


async def test_an_entity_that_is_gone_is_a_repair_and_its_calls_go_to_the_buttons(
    hass, wired, referee
):
    await wired.operate(handover=1)
    registry = er.async_get(hass)
    registry.async_update_entity(NOSE, disabled_by=er.RegistryEntryDisabler.USER)
    hass.states.async_remove(NOSE)
    await referee.wait(3)
    assert (wired.issues, wired.verdicts, referee.state.phase) == ([NOSE], [], "operating")
    assert referee.state.attempt.touch_by_hand
    assert not referee.state.attempt.by_hand

    registry.async_update_entity(NOSE, disabled_by=None)
    await wired.set(NOSE, "off")
    registry.async_remove(DISH)
    await referee.wait(3)
    assert wired.issues == [DISH]
    assert (referee.state.attempt.touch_by_hand, referee.state.attempt.by_hand) == (False, True)


async def test_an_entity_is_not_missed_until_home_assistant_has_started(hass, toy, entry, referee):
    await toy.open("tray", "pick", {"entity_id": "input_button.from_yaml"})
    hass.set_state(CoreState.not_running)
    await hass.config_entries.async_reload(entry.entry_id)
    assert toy.issues == []
    hass.set_state(CoreState.running)
    hass.bus.async_fire("homeassistant_started")
    await referee.wait()
    assert toy.issues == ["input_button.from_yaml"]
    await toy.set("input_button.from_yaml", "unknown")
    assert toy.issues == []


@pytest.mark.parametrize(
    ("sensor", "rest", "worked", "invert"),
    [
        ("contact", "off", "on", False),
        ("tray", "on", "off", True),
        ("wish_bone", "on", "off", False),
        ("wish_bone", "off", "on", True),
    ],
)
async def test_trying_a_sensor_finds_it_and_its_polarity(
    toy, entry, referee, sensor, rest, worked, invert
):
    await toy.set(NOSE, rest)
    await toy.set("binary_sensor.motion", "off")
    form = await toy.open(sensor, "listen")
    await toy.set("binary_sensor.motion", "on")
    await referee.wait(3)
    form = await toy.answer(form, None, {"entity_id": "none"})

    await toy.set("binary_sensor.motion", "off")
    await toy.set(NOSE, worked)
    await toy.set(NOSE, rest)
    await referee.wait(3)
    form = await toy.answer(form, None, {})
    assert form["step_id"] == "sensors"
    assert list(entry.options["sensors"].values()) == [
        {"entity": NOSE, "label": NOSE, "invert": invert}
    ]


async def test_whoever_walks_back_from_the_toy_is_not_taken_for_its_nose(toy, entry, referee):
    await toy.set(NOSE, "off")
    await toy.set("binary_sensor.motion", "off")
    form = await toy.open("contact", "listen")
    await toy.set(NOSE, "on")
    await toy.set(NOSE, "off")
    await toy.set("binary_sensor.motion", "on")
    await referee.wait(3)
    await toy.answer(form, None, {})
    assert entry.options["sensors"]["contact"]["entity"] == NOSE


async def test_it_says_when_nothing_was_pressed(toy, referee):
    form = await toy.open("tray", "listen")
    await referee.operate()
    await referee.wait(61)
    assert (await toy.answer(form, None))["step_id"] == "silent"


async def test_an_entity_serves_one_sensor_and_can_be_removed(wired, entry):
    form = await wired.open("tray", "pick", {"entity_id": NOSE})
    assert form["errors"] == {"entity_id": "sensor_taken"}
    menu = await wired.answer(form, {})
    assert menu["description_placeholders"] == {"contact": NOSE, "tray": "—", "cavities": "0"}
