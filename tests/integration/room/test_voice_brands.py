"""Home Assistant's own Cast and Alexa entities."""

from types import SimpleNamespace
from unittest.mock import AsyncMock, MagicMock
from uuid import uuid4

import pytest
from homeassistant.components.alexa_devices.media_player import AlexaDevicesMediaPlayer
from homeassistant.components.alexa_devices.notify import NOTIFY, AmazonNotifyEntity
from homeassistant.components.cast import media_player as cast
from homeassistant.components.media_player import MediaPlayerEntityDescription
from homeassistant.const import CAST_APP_ID_HOMEASSISTANT_LOVELACE as DASHBOARD
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from pychromecast.config import APP_DASHCAST, APP_MEDIA_RECEIVER

from tests.integration.room.speakers import Echo


class Chromecast:
    """It reports an app half a second after the launch, and is heard another 0.8 s later."""

    cast_type = "audio"
    app_id = app_display_name = None

    def __init__(self, room):
        self._room, self._audible_at = room, None
        self.lost_seconds = []
        self.status = SimpleNamespace(volume_level=1, volume_muted=False, volume_control_type="")
        self.media_controller = MagicMock(status=None)
        self.register_status_listener = self.register_connection_listener = MagicMock()
        self.start = self.disconnect = self.socket_client = MagicMock()
        self.uuid = uuid4()

    @property
    def is_idle(self):
        return self.app_id is None

    def start_app(self, app_id):
        self._audible_at = self._room.clock.now + 1.3
        loop = self._room.hass.loop
        loop.call_soon_threadsafe(loop.call_later, 0.5, self.report, app_id)

    def report(self, app_id):
        self.app_id = app_id
        self.entity.new_cast_status(self.status)

    def play(self, _app, _data):
        if self.app_id != APP_MEDIA_RECEIVER:
            self.start_app(APP_MEDIA_RECEIVER)
        self.lost_seconds.append(max(0, self._audible_at - self._room.clock.now))


@pytest.fixture
async def chromecast(room, engine, monkeypatch):
    device = Chromecast(room)
    monkeypatch.setattr(cast.pychromecast, "get_chromecast_from_cast_info", lambda *_: device)
    monkeypatch.setattr(cast, "quick_play", Chromecast.play)
    info = MagicMock(uuid=device.uuid, friendly_name="Hub", is_audio_group=False)
    info.cast_info = MagicMock(cast_type="audio", manufacturer="Test", model_name="Hub")
    entry = MagicMock()
    entry.runtime_data.cast_platforms.async_get_platforms = AsyncMock(return_value={})
    entity = device.entity = cast.CastMediaPlayerEntity(room.hass, entry, info)
    entity.entity_id = "media_player.hub"
    await room.add(entity, platform="cast")
    await room.wait()
    entity.new_connection_status(SimpleNamespace(status="CONNECTED"))
    await room.wait()
    return device


async def test_a_sleeping_cast_speaker_is_woken_before_the_first_word(room, chromecast):
    await room.set_up(voice={"speakers": ["media_player.hub"]})
    await room.join("Cy", "Di")
    await room.wait(6)
    assert chromecast.lost_seconds == [0, 0]


@pytest.mark.parametrize("app", [DASHBOARD, APP_DASHCAST])
async def test_a_cast_device_that_shows_the_game_goes_on_showing_it(
    room, chromecast, entity_id, app
):
    echo = await room.add(Echo("notify.echo", room.clock))
    await room.set_up(voice={"speakers": ["media_player.hub", echo.entity_id], "sounds": True})
    chromecast.report(app)
    await room.wait()
    await room.buzz()
    await room.wait(30)
    with pytest.raises(HomeAssistantError, match=r"media_player\.hub stayed silent, because"):
        await room.act("button.press", entity_id=entity_id("button", "test_voice"))
    assert (chromecast.app_id, chromecast.lost_seconds) == (app, [])
    assert echo.lines[0] == "Oops! Nice try, Ada."


@pytest.fixture
async def alexa(room):
    """An Echo with its three entities, in a house without a speech engine."""
    device = SimpleNamespace(
        **dict.fromkeys(("account_name", "model", "device_type", "manufacturer"), "Echo"),
        hardware_version="1",
        software_version="1",
        online=True,
        communication_settings={},
    )
    coordinator = MagicMock(data={"serial": device}, media_states={}, volume_states={})
    coordinator.api = AsyncMock()
    player = AlexaDevicesMediaPlayer(coordinator, "serial", MediaPlayerEntityDescription(key="m"))
    player.entity_id = "media_player.echo"
    mouths = [AmazonNotifyEntity(coordinator, "serial", each) for each in NOTIFY]
    for mouth in mouths:
        mouth.entity_id = f"notify.echo_{mouth.entity_description.key}"
    await room.add(player, *mouths, platform="alexa_devices")
    return coordinator.api


@pytest.mark.parametrize("also", [[], ["notify.echo_speak"]], ids=["alone", "with Speak"])
async def test_an_echos_media_player_speaks_through_its_speak_entity(room, alexa, also):
    await room.set_up()
    voice = {"speakers": ["media_player.echo", *also], "sounds": True}
    assert (await room.choose({"lights": {}, "voice": voice}))["type"] == "create_entry"
    await room.join("Cy")
    await room.wait(10)
    assert [(name, args[1:]) for name, args, _ in alexa.method_calls] == [
        ("call_alexa_speak", ("Welcome, Cy!",))
    ]


async def test_an_echo_that_cannot_speak_is_explained(hass, room, alexa, entity_id):
    for key in ("speak", "announce"):
        er.async_get(hass).async_update_entity(
            f"notify.echo_{key}", disabled_by=er.RegistryEntryDisabler.USER
        )
    voice = {"speakers": ["media_player.echo"]}
    await room.set_up(voice=voice)
    form = await room.choose({"lights": {}, "voice": voice})
    assert form["errors"] == {"base": "echo_cannot_speak"}
    await room.buzz()
    with pytest.raises(HomeAssistantError, match="Enable the Echo's Speak entity"):
        await room.act("button.press", entity_id=entity_id("button", "test_voice"))
    assert alexa.method_calls == []
