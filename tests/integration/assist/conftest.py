"""Home Assistant's real conversation agent and automations, around a table."""

import pytest
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.assist.pipeline import hearing


@pytest.fixture
async def agent(hass):
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "conversation", {})
    return conversation.async_get_agent(hass)


@pytest.fixture
def say(hass, agent, entry):
    """Say a sentence to Assist, and return its answer."""

    async def say(text, language="en", device_id=None, user_id=None):
        await hass.async_block_till_done()
        result = await conversation.async_converse(
            hass, text, None, Context(user_id=user_id), language, device_id=device_id
        )
        await hass.async_block_till_done()
        return result.response.speech["plain"]["speech"]

    return say


@pytest.fixture
def captures(hass, agent):
    """Count the sentence triggers that would take a sentence away from the rest of Assist."""

    async def captures(text):
        await hass.async_block_till_done()
        with hearing(hass, text) as (heard, _):
            result = await agent.async_recognize_sentence_trigger(heard)
        return len(result.matched_triggers) if result else 0

    return captures


@pytest.fixture
def automate(hass):
    """Load automations, and fail if Home Assistant rejects one."""

    async def automate(*configs):
        assert await async_setup_component(hass, "automation", {"automation": list(configs)})
        await hass.async_block_till_done()
        assert [state.state for state in hass.states.async_all("automation")] == ["on"] * len(
            configs
        )

    return automate


@pytest.fixture
def ran(hass):
    """The calls of the action `test.run`."""
    return async_mock_service(hass, "test", "run")
