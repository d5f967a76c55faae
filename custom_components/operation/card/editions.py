"""What the edition editor asks before it saves. A problem is an answer, which the card words."""

import base64
from collections.abc import Callable
from typing import Any, Final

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

from .._bridge.editions.csv_writer import write_csv
from .._bridge.editions.drafts import check_names_differ, draft_of, free_id, read_draft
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
    work: Callable[[], dict[str, Any]],
) -> None:
    try:
        answer = await hass.async_add_executor_job(work)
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

    def read() -> dict[str, Any]:
        # Few families bring a file, so its readers take no memory until one does.
        from .._bridge.editions.files import parse_edition

        return {"draft": draft_of(parse_edition(msg["data"], msg["file_name"])).model_dump()}

    await _answer(hass, connection, msg, read)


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

    def write() -> dict[str, Any]:
        return {"csv": write_csv(read_draft("", msg["draft"]), msg["delimiter"]).decode()}

    await _answer(hass, connection, msg, write)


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
    others.pop(msg.get("edition", ""), None)

    def check() -> dict[str, Any]:
        edition_id = msg.get("edition") or free_id(msg["draft"].name, others)
        edition = read_draft(edition_id, msg["draft"])
        check_names_differ(edition, others.values())
        return {"arguments": {"edition": edition_id, **draft_of(edition).model_dump()}}

    await _answer(hass, connection, msg, check)
