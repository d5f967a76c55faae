"""Tell whether a family is at the table, so that short sentences can only mean the game."""

from collections.abc import Callable
from datetime import datetime
from typing import Final

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

from ..contract import TableState
from ..table import TableMirror
from .request import COMMANDS, QUESTIONS, STATEMENTS
from .tables import LEFT_AFTER

AFTER_THE_END: Final = 5 * 60
_STILL_ASKED_AFTER_THE_END: Final = frozenset({"score", "undo", "rematch"})
_ASKED_IN_A_GAME: Final = frozenset({*STATEMENTS, *COMMANDS, *QUESTIONS}) - {"rematch"}


class Attention:
    """Follows one table. `on_change` is called when other sentences may be needed."""

    def __init__(
        self, hass: HomeAssistant, table: TableMirror, on_change: Callable[[], None]
    ) -> None:
        """Start following."""
        self._present = False
        self._hass = hass
        self._table = table
        self._on_change = on_change
        self._words: object = None
        self._position: object = None
        self._cancel_timer: CALLBACK_TYPE | None = None
        self._lapse_job = HassJob(self._lapse, cancel_on_shutdown=True)
        self._remove_listener = table.async_add_listener(self._on_table_change)
        self._on_table_change()

    @property
    def expected(self) -> frozenset[str]:
        """Return the intents whose short sentences belong to this table now."""
        state, info = self._table.state, self._table.info
        if not (self._present and state and state.game):
            return frozenset()
        if not state.under_way:
            return _STILL_ASKED_AFTER_THE_END
        # Without a clock in the game, "How much time is left?" is about the kitchen timer.
        fits = {
            "time_left": state.team or any(player.time_limit for player in state.players),
            "piece": info and info.traits(state.game.mode).free_choice,
        }
        return frozenset(each for each in _ASKED_IN_A_GAME if fits.get(each, True))

    @callback
    def async_stop(self) -> None:
        """Stop following."""
        self._remove_listener()
        self._stop_timer()

    @callback
    def _on_table_change(self) -> None:
        if state := self._table.state:
            self._follow(state)
        self._tell_of_changes()

    def _follow(self, state: TableState) -> None:
        # Neither a board that comes and goes nor a restarted bridge is a sign of players.
        position = (
            state.game and state.game.id,
            state.under_way,
            state.attempt and state.attempt.number,
            state.paused == "referee",
        )
        if position == self._position:
            return
        self._position = position
        self._stop_timer()
        left = (LEFT_AFTER if state.under_way else AFTER_THE_END) - self._table.state_age
        self._present = bool(state.game) and left > 0
        if self._present:
            self._cancel_timer = async_call_later(self._hass, left, self._lapse_job)

    @callback
    def _lapse(self, _now: datetime) -> None:
        self._present = False
        self._tell_of_changes()

    def _tell_of_changes(self) -> None:
        state, records = self._table.state, self._table.records
        players = [*(state.players if state else ()), *(records.players if records else ())]
        words = (
            self.expected,
            self._table.info and self._table.info.name,
            state and state.game and (state.game.id, state.under_way),
            state and len(state.players),
            {(player.name, player.spoken_name) for player in players},
        )
        if words != self._words:
            self._words = words
            self._on_change()

    def _stop_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None
