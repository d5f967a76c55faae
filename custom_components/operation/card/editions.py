"""What the edition editor asks before it saves. A problem is an answer, which the card words."""

import base64
from typing import Any, Final, Literal

import probatio
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module

from .._bridge.editions.problems import Problem
from .._bridge.protocol.editions import EditionDraft
from ..errors import send_error
from ..runtime import async_get_entry

_TABLE: Final = probatio.Required("device_id")
_DRAFT: Final = probatio.Required("draft")


@callback
def async_register_edition_commands(hass: HomeAssistant) -> None:
    """Register the commands."""
    for command in (_read, _write, _check):
        websocket_api.async_register_command(hass, command)


def _draft(value: object) -> EditionDraft:
    try:
        return EditionDraft.model_validate(value)
    except ValueError:
        raise probatio.Invalid("not an edition") from None


def _bytes(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise probatio.Invalid("not base64") from None


async def _answer(
    hass: HomeAssistant,
    connection: ActiveConnection,
    msg: dict[str, Any],
    job: Literal["read", "write", "check"],
    *arguments: object,
) -> None:
    # Few families open the editor, so its code takes no memory until one does.
    work = await async_import_module(hass, f"{__package__}.edition_work")
    try:
        answer = await hass.async_add_executor_job(getattr(work, job), *arguments)
    except Problem as problem:
        details = ("code", "values", "line", "column")
        answer = {"problem": {name: getattr(problem, name) for name in details}}
    connection.send_result(msg["id"], answer)


@require_admin
@websocket_command(
    {
        probatio.Required("type"): "operation/card/edition/read",
        _TABLE: str,
        probatio.Required("file_name"): str,
        probatio.Required("data"): probatio.All(str, _bytes),
    }
)
@async_response
async def _read(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Turn a file into a draft."""
    await _answer(hass, connection, msg, "read", msg["data"], msg["file_name"])


@require_admin
@websocket_command(
    {
        probatio.Required("type"): "operation/card/edition/write",
        _TABLE: str,
        _DRAFT: _draft,
        probatio.Required("delimiter"): probatio.In([",", ";"]),
    }
)
@async_response
async def _write(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Turn a draft into the text of a CSV file."""
    await _answer(hass, connection, msg, "write", msg["draft"], msg["delimiter"])


@require_admin
@websocket_command(
    {
        probatio.Required("type"): "operation/card/edition/check",
        _TABLE: str,
        _DRAFT: _draft,
        probatio.Optional("edition"): str,
    }
)
@async_response
async def _check(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Turn a draft into the arguments of `save_edition`. Without `edition` it is a new one."""
    try:
        info = async_get_entry(hass, msg["device_id"]).runtime_data.table.info
    except HomeAssistantError as error:
        send_error(connection, msg["id"], error)
        return
    others = {each.id: each for each in (info.editions if info else ())}
    known_as = msg.get("edition", "")
    others.pop(known_as, None)
    await _answer(hass, connection, msg, "check", msg["draft"], known_as, others)
