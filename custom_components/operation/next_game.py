"""What the inputs hold: the settings of the latest game, and the edits made since."""

from collections.abc import Sequence
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store

from .const import DOMAIN, MAX_NAME_LENGTH, SEATS
from .contract import Difficulty, LastStart, Mode
from .decode import decode
from .errors import invalid
from .listeners import Listeners
from .table import Table

STORAGE_VERSION: Final = 1
_NEVER_STARTED: Final = decode(LastStart, {})


def next_game_store(hass: HomeAssistant, entry_id: str) -> Store[dict[str, Any]]:
    """Return where an entry's edits are kept."""
    return Store(hass, STORAGE_VERSION, f"{DOMAIN}.{entry_id}.next_game")


class NextGame:
    """The settings that the start button sends.

    The bridge remembers the latest game, whoever started it, so only edits are stored here.
    """

    def __init__(self, table: Table, store: Store[dict[str, Any]]) -> None:
        """Start without edits."""
        self.listeners = Listeners[()]()
        self._table = table
        self._store = store
        self._edits: dict[str, Any] = {}
        self._latest_game: str | None = None

    async def async_start(self, entry: ConfigEntry) -> None:
        """Take up the edits from before a restart, and drop them once they are out of date."""
        if stored := await self._store.async_load():
            self._edits, self._latest_game = stored["edits"], stored["latest_game"]
        entry.async_on_unload(self._table.async_add_listener(self._on_table_change))
        entry.async_on_unload(self._table.async_add_lost_name_listener(self._on_names_lost))

    def name(self, seat: int) -> str:
        """Return who will sit in a seat, or an empty text."""
        players = self._last.players
        last = players[seat - 1][:MAX_NAME_LENGTH] if seat <= len(players) else ""
        return str(self._edits.get(f"player_{seat}", last))

    def is_little_one(self, seat: int) -> bool:
        """Return whether a seat's player will have touches forgiven."""
        if (edit := self._edits.get(f"little_one_{seat}")) is not None:
            return bool(edit)
        if not (name := self.name(seat).casefold()) or not self._table.records:
            return False
        return any(
            player.forgiven_touches and player.name.casefold() == name
            for player in self._table.records.players
        )

    @property
    def mode(self) -> str:
        """Return which game will be played."""
        return str(self._edits.get("mode", self._last.mode or Mode.CLASSIC))

    @property
    def difficulty(self) -> str:
        """Return how hard a team game will be."""
        return str(self._edits.get("difficulty", self._last.difficulty or Difficulty.NORMAL))

    @property
    def edition(self) -> str | None:
        """Return the chosen edition, or the bridge's own if it no longer has that one."""
        if not (info := self._table.info):
            return None
        chosen: str | None = self._edits.get("edition", self._last.edition)
        return chosen if any(each.id == chosen for each in info.editions) else info.edition

    @property
    def time_limit(self) -> float:
        """Return the seconds for an attempt; 0 stands for no limit."""
        return float(self._edits.get("time_limit", self._last.time_limit or 0))

    @property
    def piece(self) -> str | None:
        """Return the ailment chosen for a referee's call, until it leaves the game."""
        piece: str | None = self._edits.get("piece")
        return piece if self._table.state and piece in self._table.state.remaining else None

    def start_arguments(
        self,
        names: Sequence[str] | None = None,
        mode: str | None = None,
        difficulty: str | None = None,
    ) -> dict[str, Any]:
        """Return the arguments of the `start` command. The inputs give what the caller does not."""
        players = [{"name": name} for name in names or ()] or [
            self._player(seat) for seat in SEATS if self.name(seat)
        ]
        if not players:
            raise invalid("no_players")
        mode = mode or self.mode
        arguments = {"players": players, "mode": mode, "time_limit": self.time_limit or None}
        if self.edition:
            arguments["edition"] = self.edition
        if mode == Mode.TEAM:
            arguments["difficulty"] = difficulty or self.difficulty
        return arguments

    async def async_edit(self, key: str, value: str | float | bool) -> None:
        """Change the input with this entity key."""
        self._edits[key] = value
        self.listeners.call()
        await self._store.async_save(self._stored())

    @property
    def _last(self) -> LastStart:
        state = self._table.state
        return (state and state.last_start) or _NEVER_STARTED

    def _player(self, seat: int) -> dict[str, Any]:
        # An untouched switch sends nothing, so that finer settings made elsewhere stand.
        little_one = self._edits.get(f"little_one_{seat}")
        settings = {} if little_one is None else {"little_one": little_one}
        return {"name": self.name(seat), **settings}

    def _stored(self) -> dict[str, Any]:
        return {"edits": dict(self._edits), "latest_game": self._latest_game}

    @callback
    def _on_table_change(self) -> None:
        state = self._table.state
        if state and state.game and state.game.id != self._latest_game:
            self._latest_game = state.game.id
            self._drop(list(self._edits))
        elif state and "piece" in self._edits and self.piece is None:
            self._drop(["piece"])

    @callback
    def _on_names_lost(self, names: set[str]) -> None:
        lost = {name.casefold() for name in names}
        keys = (f"player_{seat}" for seat in SEATS)
        self._drop([key for key in keys if self._edits.get(key, "").casefold() in lost])

    def _drop(self, keys: list[str]) -> None:
        for key in keys:
            del self._edits[key]
        if keys:
            self._store.async_delay_save(self._stored)
