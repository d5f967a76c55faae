"""Casts the big screen. Cast shows only a dashboard's view, and loads only dashboard resources."""

from typing import Any, Final, override

import probatio
from homeassistant.components.lovelace.const import LOVELACE_DATA, MODE_AUTO
from homeassistant.components.lovelace.dashboard import LovelaceConfig
from homeassistant.components.lovelace.resources import ResourceYAMLCollection
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_bytes, json_fragment
from homeassistant.helpers.service import async_register_admin_service

from ..const import DOMAIN
from ..errors import invalid
from ..runtime import OperationConfigEntry, async_get_table

DASHBOARD: Final = "operation-cast"
_CAST: Final = "cast"


class _Dashboard(LovelaceConfig):
    """A view for each table. It is in no sidebar and on no disk."""

    @property
    @override
    def url_path(self) -> str:
        return DASHBOARD

    @property
    @override
    def mode(self) -> str:
        return MODE_AUTO

    @override
    async def async_get_info(self) -> dict[str, Any]:
        return {"mode": self.mode}

    @override
    async def async_load(self, force: bool) -> dict[str, Any]:
        entries = self.hass.config_entries.async_loaded_entries(DOMAIN)
        return {"title": "Operation", "views": [_view(entry) for entry in entries]}

    @override
    async def async_json(self, force: bool) -> json_fragment:
        return json_fragment(json_bytes(await self.async_load(force)))


def _view(entry: OperationConfigEntry) -> dict[str, Any]:
    device_id = entry.runtime_data.table.device_id
    card = {"type": "custom:operation-card", "layout": "big_screen", "device_id": device_id}
    return {"title": entry.title, "path": device_id, "type": "panel", "cards": [card]}


async def _async_require_resource(hass: HomeAssistant, url: str) -> None:
    resources = hass.data[LOVELACE_DATA].resources
    await resources.async_get_info()  # It loads them.
    if any(each["url"].partition("?")[0] == url for each in resources.async_items()):
        return
    if isinstance(resources, ResourceYAMLCollection):
        raise invalid("cast_needs_resource", url=url)
    await resources.async_create_item({"res_type": "module", "url": url})


@callback
def async_setup_cast(hass: HomeAssistant, resource_url: str) -> None:
    """Register the action. Like Cast's own, it is for administrators and automations."""

    async def cast(call: ServiceCall) -> None:
        table = async_get_table(hass, call.data.get(ATTR_DEVICE_ID))
        entity_id = call.data[ATTR_ENTITY_ID]
        player = er.async_get(hass).async_get(entity_id)
        # Cast's own action does nothing, and says nothing, for any other player.
        if not player or player.platform != _CAST or not _is_available(hass, entity_id):
            raise invalid("cannot_cast", entity_id=entity_id)
        await _async_require_resource(hass, resource_url)
        hass.data[LOVELACE_DATA].dashboards.setdefault(DASHBOARD, _Dashboard(hass, None, None))
        view = {"dashboard_path": DASHBOARD, "view_path": table.device_id}
        await hass.services.async_call(
            _CAST,
            "show_lovelace_view",
            {ATTR_ENTITY_ID: entity_id, **view},
            blocking=True,
            context=call.context,
        )

    fields = {
        probatio.Optional(ATTR_DEVICE_ID): cv.string,
        probatio.Required(ATTR_ENTITY_ID): cv.entity_domain("media_player"),
    }
    async_register_admin_service(hass, DOMAIN, "cast_big_screen", cast, probatio.Schema(fields))


def _is_available(hass: HomeAssistant, entity_id: str) -> bool:
    state = hass.states.get(entity_id)
    return state is not None and state.state != STATE_UNAVAILABLE
