"""Choosing lights and speakers, and what happens when one of them goes."""

import pytest
from homeassistant.core import CoreState
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.room.bulbs import RED, Bulb


def suggestions(schema):
    return {str(key): (key.description or {}).get("suggested_value") for key in schema.schema}


def issues(hass):
    found = ir.async_get(hass).issues.values()
    return {i.translation_key: i.translation_placeholders["gone"] for i in found if i.active}


async def test_picking_a_light_and_a_speaker_is_all_it_takes(room, player):
    lamp = await room.add(Bulb(), player)
    await room.set_up()
    choice = {"lights": {"entities": [lamp.entity_id]}, "voice": {"speakers": [player.entity_id]}}
    assert (await room.choose(choice))["data"] == {
        "lights": {
            "entities": ["light.lamp"],
            "moments": ["buzz", "success", "winner"],
            "include_off": False,
        },
        "voice": {"speakers": ["media_player.kitchen"], "browser": False, "chattiness": "normal"},
    }
    await room.buzz()
    assert (lamp.colours, player.lines) == ([RED], ["Oops! Nice try, Ada."])


async def test_a_table_on_mqtt_opens_straight_on_the_form_as_it_always_has(hass, room, bridge):
    await room.set_up()
    flows = hass.config_entries.options
    form = await flows.async_init(room.entry.entry_id)
    assert form["step_id"] == "init"
    done = await flows.async_configure(form["flow_id"], {"lights": {}, "voice": {"browser": True}})
    assert done["data"]["voice"] == {"browser": True, "chattiness": "normal"}
    await hass.async_block_till_done()


async def test_the_form_shows_the_choice_and_a_choice_can_be_cleared(hass, room, entity_id):
    lamp = await room.with_lights(Bulb())
    form = await room.choose()
    assert suggestions(form["data_schema"].schema["lights"].schema)["entities"] == ["light.lamp"]
    await room.choose({"lights": {}, "voice": {}})
    await room.buzz()
    assert lamp.received == []
    assert entity_id("switch", "lights") is entity_id("button", "test_lights") is None


async def test_an_engines_voices_are_offered(room, player, engine):
    engine.voices = {"en_US": ["amy"], "en_GB": ["cori"], "de_DE": ["thorsten"]}
    await room.with_speakers(player)
    choice = {"lights": {}, "voice": {"speakers": [player.entity_id]}}
    form = await room.choose(choice)
    offered = form["data_schema"].schema["tts_voice"].config["options"]
    assert {option["value"] for option in offered} == {"amy", "cori"}
    await room.choose(choice, {"tts_voice": "cori"})
    assert room.entry.options["voice"]["tts_voice"] == "cori"
    assert suggestions((await room.choose(choice))["data_schema"]) == {"tts_voice": "cori"}


async def test_a_media_player_needs_an_engine(room):
    await room.set_up()
    form = await room.choose({"lights": {}, "voice": {"speakers": ["media_player.kitchen"]}})
    assert form["errors"] == {"base": "no_tts_engine"}
    kept = suggestions(form["data_schema"].schema["voice"].schema)
    assert kept["speakers"] == ["media_player.kitchen"]


async def test_the_engine_must_speak_the_language(room, player):
    await room.set_up()
    voice = {"speakers": [player.entity_id], "language": "nl"}
    form = await room.choose({"lights": {}, "voice": voice})
    assert form["errors"] == {"base": "tts_language"}


async def test_notify_actions_are_offered(hass, room):
    for action in ("alexa_media_den", "persistent_notification"):
        async_mock_service(hass, "notify", action)
    await room.set_up(voice={"notify_actions": ["gone"]})
    picker = (await room.choose())["data_schema"].schema["voice"].schema.schema["notify_actions"]
    assert picker.config["options"] == ["alexa_media_den", "gone"]


async def test_options_of_a_later_release_are_ignored(room):
    lamp = await room.with_lights(Bulb(), sparkle=True)
    await room.buzz()
    assert lamp.colours == [RED]


async def test_a_light_that_is_gone_raises_an_issue_until_it_is_back(hass, room):
    lamp = await room.with_lights(Bulb())
    lamp.set_reachable(False)
    await room.wait()
    assert issues(hass) == {}
    er.async_get(hass).async_remove(lamp.entity_id)
    await room.wait()
    assert issues(hass) == {"light_gone": "light.lamp"}
    await room.add(Bulb())
    await room.wait()
    assert issues(hass) == {}


async def test_speakers_are_missed_only_once_home_assistant_has_started(hass, room):
    hass.set_state(CoreState.starting)
    voice = {"speakers": ["media_player.x"], "tts_engine": "tts.y", "notify_actions": ["z"]}
    await room.set_up(voice=voice)
    async_mock_service(hass, "notify", "other")
    assert issues(hass) == {}
    hass.set_state(CoreState.running)
    hass.bus.async_fire("homeassistant_started")
    await room.wait()
    assert issues(hass) == {"speaker_gone": "media_player.x, tts.y, notify.z"}
    async_mock_service(hass, "notify", "z")
    assert issues(hass) == {"speaker_gone": "media_player.x, tts.y"}
    await room.choose({"lights": {}, "voice": {}})
    assert issues(hass) == {}


@pytest.mark.parametrize("change", [{"new_entity_id": "light.theatre"}, {"name": "Theatre"}])
async def test_a_renamed_light_goes_on_flashing(hass, room, change):
    lamp = await room.with_lights(Bulb())
    er.async_get(hass).async_update_entity(lamp.entity_id, **change)
    await hass.async_block_till_done()
    await room.wait(1)
    await room.buzz()
    assert room.entry.options["lights"]["entities"] == [lamp.entity_id]
    assert (lamp.colours, issues(hass)) == ([RED], {})
