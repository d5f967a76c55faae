"""A speech engine and speakers that record what they are given, behind the real actions."""

import asyncio
import io
import wave
from dataclasses import dataclass

from homeassistant.components import tts
from homeassistant.components.assist_satellite import (
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityFeature
from homeassistant.components.notify import NotifyEntity
from yarl import URL

LINE_SECONDS = 3


@dataclass
class Heard:
    at: float
    text: str


class Engine(tts.TextToSpeechEntity):
    """Every line lasts LINE_SECONDS. The audio is called mp3 so that no ffmpeg is needed."""

    entity_id = "tts.engine"
    _attr_name = _attr_unique_id = "engine"
    _attr_default_language = "en_US"
    _attr_supported_languages = ("en_GB", "en_US", "de_DE", "fr_FR", "es_ES")
    _attr_supported_options = ("voice",)

    def __init__(self):
        self.rendered = []
        self.asked = []
        self.voices = {}
        self.takes = 0
        self.audio = _silence(LINE_SECONDS)

    def async_get_supported_voices(self, language):
        return [tts.Voice(name, name.title()) for name in self.voices.get(language, ())]

    async def async_get_tts_audio(self, message, language, options):
        self.rendered.append(message)
        self.asked.append((language, options))
        await asyncio.sleep(self.takes)
        return "mp3", self.audio


class Recorder:
    _attr_should_poll = False

    def __init__(self, entity_id, clock):
        self.entity_id = entity_id
        self._attr_name = self._attr_unique_id = entity_id
        self.clock = clock
        self.heard = []
        self.call_takes = 0
        self.error = None

    @property
    def lines(self):
        return [heard.text for heard in self.heard]

    async def hear(self, text):
        if self.error:
            raise self.error
        self.heard.append(Heard(round(self.clock.now, 2), text))
        await asyncio.sleep(self.call_takes)


class Player(Recorder, MediaPlayerEntity):
    _attr_state = "idle"
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA | MediaPlayerEntityFeature.MEDIA_ANNOUNCE
    )
    plays_for = 0

    async def async_play_media(self, media_type, media_id, **arguments):
        assert arguments["announce"] is True
        await self.hear(played(media_id))
        if self.plays_for:
            self.show("playing")
            self.hass.loop.call_later(self.plays_for, self.show, "idle")

    def show(self, state):
        self._attr_state = state
        self.async_write_ha_state()


class Satellite(Recorder, AssistSatelliteEntity):
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    async def async_announce(self, announcement):
        assert not announcement.preannounce_media_id
        assert announcement.media_id_source != "tts", "the line would be cached on disk"
        await self.hear(played(announcement.original_media_id))

    def on_pipeline_event(self, event):
        raise NotImplementedError

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError


class Echo(Recorder, NotifyEntity):
    async def async_send_message(self, message, title=None):
        await self.hear(message)


def played(media_id):
    """A line's text, or a sound's name in brackets."""
    url = URL(media_id)
    return url.query.get("message") or f"({url.name.removesuffix('.wav')})"


def _silence(seconds):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 1, 1000, 0, "NONE", ""))
        file.writeframes(bytes(1000 * seconds))
    return data.getvalue()
