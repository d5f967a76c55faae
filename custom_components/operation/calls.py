"""A referee's calls, the same from a button and by voice."""

from typing import Any

from .table import TableMirror


def this_attempt(table: TableMirror) -> dict[str, Any]:
    """Return the guards that keep a command from reaching a later attempt, or a later game."""
    state = table.state
    if not state or not state.game:
        return {}
    return {"game": state.game.id} | ({"attempt": state.attempt.number} if state.attempt else {})


def running_attempt(table: TableMirror) -> dict[str, Any]:
    """Name the attempt only once it has begun, so that a late verdict judges nobody else."""
    return this_attempt(table) if table.state and table.state.operating else {}


async def async_buzz(table: TableMirror, ailment: str | None = None) -> None:
    """Call a touch, which a little one may be forgiven. `ailment` is a piece freely chosen."""
    guards = running_attempt(table)
    if table.info and "buzz" in table.info.actions:
        await table.async_command("buzz", **guards, **{"ailment": ailment} if ailment else {})
    else:
        # A bridge of version 1.0 ignores a touch between attempts, but refuses a failure.
        await table.async_command("touch" if guards else "fail", **guards)


async def async_undo(table: TableMirror) -> None:
    """Take back the call that the table shows as its latest, and no other."""
    latest = table.state and table.state.undo
    await table.async_command("undo", **{"call": latest.id} if latest else this_attempt(table))
