"""A person's own change is not undone, and is not left with the game's colour either."""

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from tests.integration.room.bulbs import RED, Bulb

BLUE = (240, 100)
late_or_not = pytest.mark.parametrize("delay", [0, 3], ids=["prompt", "3 s late"])


@pytest.fixture
async def lamp(room, delay):
    """A lamp in mid-flash."""
    lamp = await room.with_lights(Bulb())
    lamp.report_delay = delay
    await room.buzz()
    await room.wait(0.3)
    return lamp


async def change(room, lamp, how, on=True, **changes):
    if how == "by hand":
        lamp.by_hand(on=on, **changes)
    else:
        action = "light.turn_on" if on else "light.turn_off"
        await room.act(action, entity_id=lamp.entity_id, **changes)


either_way = pytest.mark.parametrize("how", ["in Home Assistant", "by hand"])


@late_or_not
@either_way
@pytest.mark.parametrize(
    ("changes", "end"),
    [
        ({"hs_color": BLUE}, {"hs_color": BLUE, "brightness": 120}),
        ({"color_temp_kelvin": 5000}, {"color_temp_kelvin": 5000, "brightness": 120}),
        ({"brightness": 30}, {"color_temp_kelvin": 3000, "brightness": 30}),
    ],
)
async def test_a_change_during_the_flash(room, lamp, how, changes, end):
    await change(room, lamp, how, **changes)
    await room.wait(30)
    assert lamp.shows == {"on": True, **end}
    await room.buzz()
    await room.wait(30)
    assert lamp.colours.count(RED) == 2
    assert lamp.shows == {"on": True, **end}


@late_or_not
@either_way
async def test_a_light_switched_off_stays_off_and_does_not_come_back_red(room, lamp, how):
    await change(room, lamp, how, on=False)
    await room.wait(600)
    assert not lamp.shows["on"]
    await change(room, lamp, how)
    await room.wait(20)
    assert lamp.shows == lamp.began


@late_or_not
@pytest.mark.parametrize(
    ("action", "data"), [("light.toggle", {}), ("light.turn_on", {"brightness": 0})]
)
async def test_a_light_switched_off_and_later_on_in_a_new_colour(room, lamp, action, data):
    await room.act(action, entity_id=lamp.entity_id, **data)
    await room.wait(600)
    assert not lamp.shows["on"]
    await room.act("light.turn_on", entity_id=lamp.entity_id, hs_color=RED)
    await room.wait(20)
    await room.buzz()
    await room.wait(20)
    assert lamp.shows == {"on": True, "hs_color": RED, "brightness": 120}


@pytest.mark.parametrize("delay", [3])
@pytest.mark.parametrize(
    "target", [{"entity_id": "all"}, {"entity_id": "light.x, light.lamp"}, {"area_id": "den"}]
)
async def test_every_way_of_naming_the_light(hass, room, lamp, target):
    area = ar.async_get(hass).async_create("Den")
    er.async_get(hass).async_update_entity(lamp.entity_id, area_id=area.id)
    await room.act("light.turn_off", **target)
    await room.wait(30)
    assert [power for power, _ in lamp.commands] == ["on", "off"]


@pytest.mark.parametrize("delay", [0])
async def test_a_change_to_another_light_does_not_end_the_flash(room, lamp):
    other = await room.add(Bulb("other"))
    await room.act("light.turn_off", entity_id=other.entity_id)
    assert lamp.shows["hs_color"] == RED
    await room.wait(1)
    assert lamp.shows == lamp.began


@pytest.mark.parametrize("delay", [0])
@either_way
async def test_a_change_just_after_the_flash_is_not_fought(room, lamp, how):
    await room.wait(1)
    for brightness in (90, 60, 30):
        await change(room, lamp, how, brightness=brightness)
        await room.wait(0.2)
    await room.wait(20)
    assert lamp.shows["brightness"] == 30
    assert len(lamp.received) == (2 if how == "by hand" else 5)


@pytest.mark.parametrize(
    ("call", "end"),
    [
        ({"hs_color": BLUE}, {"hs_color": BLUE, "brightness": 120}),
        ({"brightness_pct": "20"}, {"color_temp_kelvin": 3000, "brightness": 51}),
        ({"brightness": 120}, {"color_temp_kelvin": 3000, "brightness": 120}),
    ],
    ids=["colour", "brightness", "nothing new"],
)
async def test_a_slow_bulb_that_was_just_called_flashes_and_ends_as_asked(room, call, end):
    lamp = await room.with_lights(Bulb())
    lamp.report_delay = 3
    await room.act("light.turn_on", entity_id=lamp.entity_id, **call)
    await room.buzz()
    assert lamp.shows["hs_color"] == RED
    await room.wait(20)
    assert lamp.shows == {"on": True, **end}


async def test_a_wake_up_light_is_left_to_finish_its_fade(room):
    lamp = await room.with_lights(Bulb())
    await room.act("light.turn_on", entity_id=lamp.entity_id, brightness=255, transition=600)
    await room.wait(590)
    await room.buzz()
    assert lamp.colours == []
    await room.wait(20)
    await room.buzz()
    assert lamp.colours == [RED]


async def test_a_call_whose_result_only_the_light_knows_is_waited_for(room):
    lamp = await room.with_lights(Bulb())
    lamp.report_delay = 3
    await room.act("light.turn_on", entity_id=lamp.entity_id, color_name="blue")
    await room.buzz()
    await room.wait(3.1)
    assert lamp.colours == [BLUE]
    await room.buzz()
    await room.wait(20)
    assert lamp.colours == [BLUE, RED, BLUE]


@pytest.mark.parametrize("before", [1, 2.5])
async def test_a_slow_bulb_that_was_changed_by_hand_just_before_the_flash(room, before):
    lamp = await room.with_lights(Bulb())
    lamp.report_delay = 3
    lamp.by_hand(hs_color=BLUE)
    await room.wait(before)
    await room.buzz()
    await room.wait(30)
    assert lamp.shows == {"on": True, "hs_color": BLUE, "brightness": 120}


@either_way
async def test_a_light_that_the_flash_borrowed_and_somebody_then_wants_on(room, how):
    lamp = await room.with_lights(Bulb(on=False), include_off=True)
    await room.buzz()
    await room.wait(2)
    await change(room, lamp, how)
    await room.wait(1)
    await room.buzz()
    await room.wait(30)
    assert lamp.shows["on"]
    assert "hs_color" not in lamp.shows


@either_way
async def test_the_doctors_colour_gives_way_for_the_rest_of_the_game(room, how):
    lamp = await room.with_lights(Bulb(), moments=["buzz", "doctor"])
    await room.wait(60)
    await change(room, lamp, how, color_temp_kelvin=5000)
    await room.wait(10)
    await room.buzz()
    await room.wait(10)
    assert lamp.colours[1:] == [RED]
    assert lamp.shows == lamp.began | {"color_temp_kelvin": 5000}


async def test_a_very_late_report_of_the_doctors_colour_is_no_change(room):
    lamp = Bulb()
    lamp.report_delay = 30
    await room.with_lights(lamp, moments=["doctor"])
    await room.wait(60)
    await room.abandon()
    await room.wait(60)
    assert lamp.shows == lamp.began
