"""A table in a room with bulbs and speakers, on a clock that the test moves."""

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockEntityPlatform

from custom_components.operation.language import load_languages
from custom_components.operation.room.voice import phrases
from tests.integration.clock import Clock
from tests.integration.room.speakers import Engine, Player


class Room:
    """Sets the room up, and plays the game in its own words."""

    def __init__(self, hass, bridge, entry, clock):
        self.hass, self.bridge, self.entry, self.clock = hass, bridge, entry, clock
        self.wait = clock.wait
        self._attempt = 1

    async def add(self, *entities, platform="test"):
        for entity in entities:
            domain = entity.entity_id.partition(".")[0]
            entity.clock = self.clock
            assert await async_setup_component(self.hass, domain, {})
            holder = MockEntityPlatform(self.hass, domain=domain, platform_name=platform)
            await holder.async_add_entities([entity])
        return entities[0]

    async def set_up(self, **options):
        self.hass.config_entries.async_update_entry(self.entry, options=options)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done()
        await self.bridge.publish_game()

    async def with_lights(self, *bulbs, **options):
        await self.add(*bulbs)
        await self.set_up(lights={"entities": [bulb.entity_id for bulb in bulbs]} | options)
        return bulbs[0]

    async def with_speakers(self, *speakers, **options):
        await self.add(*speakers)
        await self.set_up(voice={"speakers": [each.entity_id for each in speakers]} | options)
        return speakers[0]

    async def call(self, action, **data):
        call = self.hass.services.async_call(*action.split("."), data, blocking=True)
        await self.clock.until(call)

    async def happen(self, event, state=None, **fields):
        """Publish a state and its event, as the bridge does."""
        self.bridge.send_state(**state or {})
        self.bridge.send_event(event, **fields)
        await self.wait()

    def next_attempt(self, **changes):
        self._attempt += 1
        return {
            "phase": "ready",
            "attempt": self.bridge.attempt(number=self._attempt, **changes),
            "handover": {"waits_for": "countdown", "reason": None, "remaining": 1},
        }

    async def turn(self, event="turn_started", **attempt):
        await self.happen(event, self.next_attempt(**attempt))

    async def verdict(self, event, state=None, **fields):
        """End the attempt. The event is about it, and the state is already about the next."""
        about = self.bridge._about_the_attempt()
        await self.happen(event, self.next_attempt(seat=2) | (state or {}), **about | fields)

    async def buzz(self):
        await self.verdict("buzz")

    async def game_over(self, *winners, **state):
        over = {"phase": "finished", "attempt": None, "handover": None, "winners": list(winners)}
        await self.happen("game_over", over | state, winners=list(winners))


@pytest.fixture
async def room(hass, bridge, config_entry, monkeypatch):
    monkeypatch.setattr(phrases, "randrange", lambda _: 0)
    room = Room(hass, bridge, config_entry, Clock(hass, monkeypatch))
    yield room
    await room.clock.until(hass.config_entries.async_unload(config_entry.entry_id))
    await room.wait(10)


@pytest.fixture
async def engine(hass, room, tmp_path):
    assert await async_setup_component(hass, "homeassistant", {})
    hass.config.config_dir, folder = str(tmp_path), hass.config.config_dir
    engine = await room.add(Engine())
    hass.config.config_dir = folder
    return engine


@pytest.fixture
def player(room, engine):
    return Player("media_player.kitchen", room.clock)


@pytest.fixture(scope="session")
def languages():
    return load_languages("lines")
