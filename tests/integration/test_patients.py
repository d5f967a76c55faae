"""The choice of a patient is kept, and a patient's pieces are known by name."""

import pytest

pytestmark = pytest.mark.usefixtures("entry")


@pytest.fixture
def start_next(hass, referee, entity_id):
    """End the game, change some selects, and press Start."""

    async def start_next(**selects):
        await referee.command("abort")
        for key, option in selects.items():
            data = {"entity_id": entity_id("select", key), "option": option}
            await hass.services.async_call("select", "select_option", data, blocking=True)
        data = {"entity_id": entity_id("button", "start")}
        await hass.services.async_call("button", "press", data, blocking=True)
        await referee.wait()
        return referee.state.game.patient, referee.state.game.edition

    return start_next


async def test_the_next_game_keeps_the_patient(referee, start_next):
    await referee.start(patient="dragon", played_on="screen")
    assert await start_next() == ("dragon", "patient_dragon")
    assert await start_next(played_on="toy") == ("dragon", "classic")
    assert await start_next(edition="classic_brain_freeze") == ("dragon", "classic_brain_freeze")
    assert await start_next(edition="patient_alien", played_on="screen") == (
        "alien",
        "patient_alien",
    )
    assert await start_next(edition="classic") == ("bear", "classic")


async def test_the_start_action_takes_a_patient(hass, referee, shown):
    data = {"players": ["Ada"], "played_on": "screen", "patient": "alien", "ailments": "alien_cow"}
    await hass.services.async_call("operation", "start", data, blocking=True)
    await referee.wait()
    assert referee.state.game.patient == "alien"
    assert shown("sensor", "operation").state == "alien_cow"


async def test_the_patient_outlasts_a_reload(hass, referee, entry):
    await referee.start(patient="penguin")
    await hass.config_entries.async_reload(entry.entry_id)
    await referee.wait()
    assert entry.runtime_data.table.state.game.patient == "penguin"
