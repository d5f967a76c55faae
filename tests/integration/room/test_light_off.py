"""A light that is off joins in only if asked to, and keeps the look that it remembers."""

import pytest

from tests.integration.room.bulbs import RED, Bulb


async def test_lights_that_are_off_stay_untouched(room):
    lamp = await room.with_lights(Bulb(on=False))
    await room.buzz()
    await room.win()
    await room.wait(10)
    assert lamp.received == []


@pytest.mark.parametrize("delay", [0, 3])
async def test_lights_that_are_off_may_join_in_and_keep_their_colour(room, delay):
    lamp, plain = Bulb(hs_color=(240, 80), brightness=60), Bulb("plain", ["onoff"], on=False)
    await room.with_lights(lamp, plain, include_off=True)
    lamp.by_hand(on=False)
    lamp.report_delay = plain.report_delay = delay
    for _ in range(2):
        await room.buzz()
        assert lamp.shows == {"on": True, "hs_color": RED, "brightness": 180}
        assert plain.shows["on"]
        await room.wait(3.2)
    await room.wait(20)
    assert lamp.shows == lamp.began | {"on": False}
    assert [power for power, _ in plain.commands] == ["on", "off", "on", "off"]


@pytest.mark.parametrize(("delay", "first_flash"), [(0, [RED]), (0.3, [RED]), (3, [])])
async def test_a_light_never_seen_on_tells_its_colour_before_it_is_given_another(
    room, delay, first_flash
):
    lamp = Bulb(on=False, color_temp_kelvin=4000, brightness=20)
    await room.with_lights(lamp, include_off=True)
    lamp.report_delay = delay
    await room.buzz()
    assert lamp.shows["on"]
    await room.wait(20)
    assert (lamp.colours, lamp.shows) == (first_flash, lamp.began)
    await room.buzz()
    assert lamp.shows["hs_color"] == RED
    await room.wait(20)
    assert lamp.shows == lamp.began


@pytest.mark.parametrize("seen_on", [True, False])
async def test_a_light_that_is_off_keeps_its_effect(room, seen_on):
    lamp = Bulb(on=seen_on, effects=["Fire"], effect="Fire", hs_color=(200, 50), brightness=200)
    await room.with_lights(lamp, include_off=True)
    lamp.by_hand(on=False)
    await room.buzz()
    assert lamp.shows["on"]
    await room.wait(20)
    assert lamp.shows == lamp.began | {"on": False}
