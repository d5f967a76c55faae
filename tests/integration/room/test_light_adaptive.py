"""A lamp that Adaptive Lighting looks after."""

import pytest

from tests.integration.room.adaptive_lighting import BRIGHTNESS, KELVIN, adapt
from tests.integration.room.bulbs import RED, Bulb

ADAPTED = {"on": True, "brightness": BRIGHTNESS, "color_temp_kelvin": KELVIN}


@pytest.fixture
def interval():
    return 90


@pytest.fixture
def hears_first():
    return "the table"


@pytest.fixture
async def lamp(hass, room, monkeypatch, interval, hears_first):
    lamp = await room.with_lights(Bulb(), include_off=True)
    lamp.manual = await adapt(hass, monkeypatch, lamp.entity_id, interval)
    if hears_first != "the table":
        await room.reload()
    await room.wait(10)
    assert lamp.shows == ADAPTED
    yield lamp
    lamp.report_delay = 0
    await room.wait(3)
    await room.act("light.turn_off", entity_id=lamp.entity_id)


@pytest.mark.parametrize("interval", [3, 90])
@pytest.mark.parametrize("delay", [0, 2], ids=["prompt", "2 s late"])
async def test_every_buzz_flashes_and_the_lamp_goes_on_adapting(room, lamp, delay):
    lamp.report_delay = delay
    for _ in range(3):
        await room.buzz()
        await room.wait(0.7)
        assert lamp.shows["hs_color"] == RED
        await room.wait(3.2)
        assert (lamp.manual(), lamp.shows) == (0, ADAPTED)


@pytest.mark.parametrize("before", [6, 100], ids=["not yet listed", "listed"])
@pytest.mark.parametrize(
    ("change", "flags"),
    [({"brightness": 30}, 1), ({"brightness": 30, "color_temp_kelvin": 2500}, 3)],
    ids=["brightness", "all"],
)
async def test_what_was_manual_before_stays_manual(room, lamp, before, change, flags):
    await room.act("light.turn_on", entity_id=lamp.entity_id, **change)
    await room.wait(before)
    for _ in range(2):
        await room.buzz()
        await room.wait(100)
    assert (lamp.colours, lamp.manual(), lamp.shows) == ([RED] * 2, flags, ADAPTED | change)


async def test_a_lamp_that_was_manual_until_it_was_switched_off_is_handed_back(room, lamp):
    await room.act("light.turn_on", entity_id=lamp.entity_id, brightness=30)
    await room.wait(100)
    for action in ("light.turn_off", "light.turn_on"):
        await room.act(action, entity_id=lamp.entity_id)
        await room.wait(6)
    await room.buzz()
    await room.wait(2)
    assert (lamp.colours, lamp.manual(), lamp.shows) == ([RED], 0, ADAPTED)


@pytest.mark.parametrize("hears_first", ["Adaptive Lighting", "the table"])
async def test_a_persons_change_in_mid_flash_makes_it_manual(room, lamp):
    await room.buzz()
    await room.act("light.turn_on", entity_id=lamp.entity_id, brightness=30)
    await room.wait(100)
    assert lamp.manual()
    assert lamp.shows == ADAPTED | {"brightness": 30}


async def test_a_lamp_that_is_adapted_as_the_flash_switches_it_on_still_goes_off(room, lamp):
    await room.act("light.turn_off", entity_id=lamp.entity_id)
    await room.wait(10)
    await room.buzz()
    assert lamp.shows["on"]
    await room.wait(100)
    assert lamp.shows == ADAPTED | {"on": False}


async def test_an_unload_in_mid_flash_hands_it_back(hass, room, lamp):
    await room.buzz()
    await room.clock.until(hass.config_entries.async_unload(room.entry.entry_id))
    assert (lamp.manual(), lamp.shows) == (0, ADAPTED)
