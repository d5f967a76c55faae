"""Automations and cards outlive the deletion of a table that is then added again."""

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service


def registered(hass, entry):
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return {(each.id, each.entity_id, each.name, each.disabled_by) for each in entities}


async def test_device_and_entities_come_back(hass, entry, table, referee, entity_id, add_built_in):
    await referee.start()
    await referee.play_out()
    area = ar.async_get(hass).async_create("Playroom")
    dr.async_get(hass).async_update_device(table.device_id, area_id=area.id)
    er.async_get(hass).async_update_entity(
        entity_id("sensor", "doctor"), new_entity_id="sensor.surgeon", name="Surgeon"
    )
    ran = async_mock_service(hass, "test", "run")
    automation = {
        "triggers": {"trigger": "operation.game_started", "target": {"device_id": table.device_id}},
        "actions": {"action": "test.run"},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    before = registered(hass, entry)

    await hass.config_entries.async_remove(entry.entry_id)
    attic = await add_built_in("attic")
    again = await add_built_in("den")
    await again.start()

    assert attic.table.device_id != again.table.device_id == table.device_id
    assert registered(hass, again.entry) == before
    assert hass.states.get("sensor.surgeon").state == "Ada"
    assert len(ran) == 1


async def test_a_reconfigured_entry_lets_go_of_its_old_name(hass, entry, table):
    hass.config_entries.async_update_entry(entry, data=entry.data | {"table": "attic"})
    await hass.config_entries.async_reload(entry.entry_id)
    device = dr.async_get(hass).async_get(table.device_id)
    assert {name for _, name in device.identifiers} == {entry.entry_id, "operation/attic"}
