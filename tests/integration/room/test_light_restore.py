"""Every light ends exactly as it began."""

import pytest
from homeassistant.components.select import SelectEntity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from tests.integration.room.bulbs import GREEN, RED, Bulb

KINDS = {
    "hs": (["hs"], {"hs_color": (210.5, 44.25), "brightness": 77}),
    "xy": (["xy", "color_temp"], {"xy_color": (0.2134, 0.3012), "brightness": 201}),
    "rgb": (["rgb"], {"rgb_color": (10, 20, 130), "brightness": 3}),
    "rgbw": (["rgbw"], {"rgbw_color": (10, 20, 30, 200), "brightness": 90}),
    "rgbww": (["rgbww"], {"rgbww_color": (1, 2, 3, 120, 240), "brightness": 255}),
    "warm white": (["xy", "color_temp"], {"color_temp_kelvin": 2202, "brightness": 30}),
    "white channel": (["hs", "white"], {"white": True, "brightness": 140}),
    "bright white channel": (["hs", "white"], {"white": True, "brightness": 240}),
    "tunable": (["color_temp"], {"color_temp_kelvin": 5000, "brightness": 250}),
    "dimmable": (["brightness"], {"brightness": 12}),
}


@pytest.mark.parametrize("delay", [0, 3], ids=["prompt", "3 s late"])
async def test_every_kind_of_bulb(room, delay):
    bulbs = [Bulb(f"b{n}", modes, **shows) for n, (modes, shows) in enumerate(KINDS.values())]
    await room.with_lights(*bulbs)
    for bulb in bulbs:
        bulb.report_delay = delay
    await room.buzz()
    assert [bulb for bulb in bulbs if bulb.shows == bulb.began] == []
    await room.wait(1)
    assert [bulb.shows for bulb in bulbs] == [bulb.began for bulb in bulbs]
    await room.wait(30)
    assert {len(bulb.received) for bulb in bulbs} == {2}


@pytest.mark.parametrize("gap", [2.6, 3.2, 4, 5.9])
async def test_a_late_report_of_the_flash_is_not_taken_for_the_lights_own_colour(room, gap):
    lamp = await room.with_lights(Bulb())
    lamp.report_delay = 3
    for _ in range(3):
        await room.buzz()
        await room.wait(gap)
    await room.wait(20)
    assert lamp.colours == [RED] * 3
    assert lamp.shows == lamp.began


@pytest.mark.parametrize("delay", [0, 0.6, 3])
@pytest.mark.parametrize(
    ("own", "between"),
    [
        ({"color_temp_kelvin": 3000}, {"hs_color": (14, 80)}),
        ({"color_temp_kelvin": 4000}, {"color_temp_kelvin": 2500}),
        ({"hs_color": (180, 100)}, {"hs_color": (90, 100)}),
        ({"hs_color": (180, 100)}, {"hs_color": (0, 10)}),
    ],
    ids=["from white", "through warm white", "round the wheel", "through white"],
)
async def test_a_report_from_half_way_is_not_a_persons_change(room, delay, own, between):
    lamp = await room.with_lights(Bulb(brightness=60, **own))
    lamp.report_delay = delay
    lamp.half_way = lambda *ends: {
        "on": True,
        "brightness": sum(end["brightness"] for end in ends) // 2,
        **between,
    }
    for _ in range(3):
        await room.buzz()
        await room.wait(3.5)
    await room.wait(20)
    assert (lamp.colours.count(RED), lamp.shows) == (3, lamp.began)


@pytest.mark.parametrize("delay", [0, 3])
async def test_overlapping_effects(room, delay):
    lamp = await room.with_lights(Bulb())
    lamp.report_delay = delay
    await room.succeed()
    await room.wait(0.5)
    await room.buzz()
    await room.wait(0.5)
    await room.win()
    await room.wait(20)
    assert lamp.colours[:2] == [GREEN, RED]
    assert len(lamp.colours) == 6
    assert lamp.shows == lamp.began


async def test_a_glow_does_not_cut_a_flash_short(room):
    lamp = await room.with_lights(Bulb())
    await room.buzz()
    await room.succeed()
    await room.wait(10)
    assert lamp.colours == [RED]


async def test_two_tables_that_share_a_lamp(hass, room, add_built_in):
    lamp = await room.with_lights(Bulb())
    attic = await add_built_in("attic", {"lights": {"entities": [lamp.entity_id]}})
    await attic.start()
    await room.succeed()
    await room.wait(0.5)
    await attic.call("fail")
    await room.wait(10)
    assert lamp.colours == [GREEN, RED]
    assert lamp.shows == lamp.began
    await hass.config_entries.async_unload(attic.entry.entry_id)
    await room.buzz()
    assert lamp.colours == [GREEN, RED, RED]


@pytest.mark.parametrize("effects", [["Solid", "Rainbow"], ["Candle", "Rainbow"]])
async def test_a_running_effect_stops_for_the_flash_and_then_runs_again(room, effects):
    lamp = Bulb(effects=effects, effect="Rainbow", hs_color=(200, 50), brightness=200)
    await room.with_lights(lamp)
    await room.buzz()
    assert lamp.received[0][2].get("effect") == ("Solid" if "Solid" in effects else None)
    await room.wait(1)
    assert lamp.commands[1:] == [("on", {"hs_color": (200, 50)}), ("on", {"effect": "Rainbow"})]
    assert lamp.shows == lamp.began


async def test_the_moving_colours_of_an_effect_are_not_a_persons_change(room):
    lamp = Bulb(effects=["off", "loop"], effect="loop", hs_color=(200, 50), brightness=200)
    await room.with_lights(lamp)
    await room.buzz()
    lamp._report(lamp.began | {"hs_color": (280, 50)})
    await room.wait(10)
    assert lamp.shows == lamp.began


async def test_an_effect_that_played_once_is_not_played_again(room):
    lamp = Bulb(effects=["blink"], effect="blink", hs_color=(200, 50), brightness=200)
    await room.with_lights(lamp)
    await room.buzz()
    await room.wait(10)
    assert lamp.commands == [("on", {"hs_color": RED}), ("on", {"hs_color": (200, 50)})]


async def test_a_dynamic_hue_scene_is_left_running(room):
    lamp = Bulb()
    lamp._attr_extra_state_attributes = {"dynamics": "dynamic_palette"}
    await room.with_lights(lamp)
    await room.buzz()
    assert lamp.received == []


class WledSelect(SelectEntity):
    _attr_options = ("Sunset", "Party")

    def __init__(self, key, option):
        self.entity_id = f"select.strip_{key}"
        self._attr_unique_id = self._attr_translation_key = key
        self._attr_current_option = option
        self.selected = []

    async def async_select_option(self, option):
        self.selected.append(option)


async def wled(hass, room, playlist_option):
    strip = Bulb(
        "strip",
        ["rgb"],
        effects=["Solid", "Fire"],
        effect="Fire",
        rgb_color=(0, 9, 99),
        brightness=9,
    )
    preset, playlist = WledSelect("preset", "Sunset"), WledSelect("playlist", playlist_option)
    await room.add(strip, preset, playlist, platform="wled")
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=room.entry.entry_id, identifiers={("wled", "strip")}
    )
    for entity in (strip, preset, playlist):
        er.async_get(hass).async_update_entity(entity.entity_id, device_id=device.id)
    await room.set_up(lights={"entities": [strip.entity_id]})
    return strip, preset, playlist


@pytest.mark.parametrize(
    ("playing", "selected"), [(None, (["Sunset"], [])), ("Party", ([], ["Party"]))]
)
async def test_a_wled_preset_or_playlist_is_selected_again(hass, room, playing, selected):
    strip, preset, playlist = await wled(hass, room, playing)
    await room.buzz()
    assert strip.shows["effect"] == "Solid"
    await room.wait(1)
    assert (preset.selected, playlist.selected) == selected
    assert (strip.shows["rgb_color"], strip.shows["brightness"]) == ((0, 9, 99), 9)


async def test_a_preset_chosen_during_the_flash_stays(hass, room):
    strip, preset, _ = await wled(hass, room, None)
    await room.buzz()
    await room.act("select.select_option", entity_id=preset.entity_id, option="Party")
    await room.wait(20)
    assert preset.selected == ["Party"]
    assert len(strip.received) == 1


async def test_a_bulb_that_cannot_show_the_colour_exactly(room):
    lamp = await room.with_lights(Bulb())
    lamp.clips = {GREEN: (62, 70), RED: (10, 92)}
    await room.succeed()
    await room.wait(0.5)
    await room.buzz()
    await room.wait(20)
    assert lamp.shows == lamp.began


async def test_a_light_that_tells_no_colour_is_given_none(room):
    lamp = await room.with_lights(Bulb(modes=["hs"], brightness=90), moments=["buzz", "doctor"])
    await room.buzz()
    assert lamp.shows["brightness"] == 255
    await room.abandon()
    await room.wait(20)
    assert lamp.shows == lamp.began


async def test_an_unload_in_mid_flash(hass, room):
    lamp = await room.with_lights(Bulb())
    lamp.call_takes = 0.2
    await room.buzz()
    await room.clock.until(hass.config_entries.async_unload(room.entry.entry_id))
    assert lamp.colours == [RED]
    assert lamp.shows == lamp.began


async def test_a_shutdown_in_mid_flash_restores_before_integrations_stop(hass, room):
    lamp = await room.with_lights(Bulb(), moments=["buzz", "doctor"])
    at_stop = []
    hass.bus.async_listen_once("homeassistant_stop", lambda _: at_stop.append(lamp.shows))
    await room.buzz()
    await hass.async_stop()
    assert lamp.colours == [RED]
    assert at_stop == [lamp.began]


async def test_a_dead_bulb_delays_no_other(room, caplog):
    hung, broken, gone, lamp = Bulb("hung"), Bulb("broken"), Bulb("gone"), Bulb()
    await room.with_lights(hung, broken, gone, lamp)
    hung.call_takes, broken.error = 3600, HomeAssistantError("No route")
    gone.set_reachable(False)
    await room.buzz()
    await room.wait(30)
    assert [time for time, _, _ in lamp.received] == [0, 0.8]
    assert gone.received == []
    assert caplog.text.count("light.broken did not take a command") == 1
    assert caplog.text.count("light.hung did not take a command") == 1


async def test_a_restore_that_got_lost_is_sent_again(room):
    lamp = await room.with_lights(Bulb())
    await room.buzz()
    lamp.deaf = True
    await room.wait(2)
    lamp.deaf = False
    await room.wait(10)
    assert lamp.shows == lamp.began


async def test_a_bulb_that_never_listens_is_given_up_on(room):
    lamp = await room.with_lights(Bulb())
    await room.buzz()
    lamp.deaf = True
    await room.wait(120)
    assert len(lamp.received) == 4


async def test_a_bulb_that_drops_out_in_mid_flash_is_restored_when_it_returns(room):
    lamp = await room.with_lights(Bulb())
    await room.buzz()
    lamp.set_reachable(False)
    await room.wait(60)
    lamp.set_reachable(True)
    await room.wait()
    assert lamp.colours == [RED]
    assert lamp.shows == lamp.began
