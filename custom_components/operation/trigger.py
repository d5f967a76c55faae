"""A trigger for each thing that can happen in a game.

They follow the bridge's live events, not entities, so a restart or a reconnect fires none.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Final, cast, override

import probatio
from homeassistant.const import ATTR_DEVICE_ID
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from .assist import ANSWERS
from .assist.report import Report
from .assist.tables import table_name
from .const import DOMAIN
from .contract import EventType, GameEvent
from .party.triggers import PARTY_TRIGGERS
from .runtime import OperationConfigEntry
from .targets import TEXTS, config_schema, folded, is_targeted

# A signal outlasts the reload of an entry, which a listener on its table would not.
_SIGNAL: Final = SignalType[OperationConfigEntry, GameEvent](f"{DOMAIN}_event")

_ABOUT_AN_ATTEMPT: Final = (
    EventType.TURN_STARTED,
    EventType.SPECIALIST_CALLED,
    EventType.ATTEMPT_STARTED,
    EventType.BUZZ,
    EventType.TOUCH_FORGIVEN,
    EventType.TIME_WARNING,
    EventType.TIME_UP,
    EventType.SUCCESS,
    EventType.PERSONAL_BEST,
)
FILTERS: Final[dict[EventType, tuple[str, ...]]] = {
    **dict.fromkeys(_ABOUT_AN_ATTEMPT, ("player", "ailment")),
    EventType.STICKER_EARNED: ("player",),
    EventType.PLAYER_JOINED: ("player",),
    EventType.PLAYER_LEFT: ("player",),
    EventType.GAME_OVER: ("winner",),
}


@callback
def async_forward_events(hass: HomeAssistant, entry: OperationConfigEntry) -> None:
    """Pass a table's events to the triggers until its entry unloads."""
    forward = partial(async_dispatcher_send, hass, _SIGNAL, entry)
    entry.async_on_unload(entry.runtime_data.table.async_add_event_listener(forward))


class GameTrigger(Trigger):
    """Fires for one type of event."""

    event_type: ClassVar[EventType]

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the target and the filters."""
        filters = FILTERS.get(cls.event_type, ())
        schema = config_schema({probatio.Optional(name): TEXTS for name in filters})
        return cast(ConfigType, schema(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Keep the target and the filters."""
        super().__init__(hass, config)
        self._target = config.target
        self._filters = {name: folded(values) for name, values in (config.options or {}).items()}

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Listen to every table, present or not yet loaded."""

        @callback
        def on_event(entry: OperationConfigEntry, event: GameEvent) -> None:
            if self._accepts(event) and is_targeted(self._hass, self._target, entry):
                description = f"{event.type.replace('_', ' ')} at {entry.title}"
                run_action(_variables(self._hass, entry, event), description)

        return async_dispatcher_connect(self._hass, _SIGNAL, on_event)

    def _accepts(self, event: GameEvent) -> bool:
        if event.type != self.event_type:
            return False
        found: dict[str, Sequence[str | None]] = {
            "player": [event.player],
            "ailment": [event.ailment],
            "winner": event.winner_names or [],
        }
        return all(
            not wanted or wanted & folded(found[name]) for name, wanted in self._filters.items()
        )


def _variables(
    hass: HomeAssistant, entry: OperationConfigEntry, event: GameEvent
) -> dict[str, Any]:
    table = entry.runtime_data.table
    language = hass.data[ANSWERS].pick(hass.config.language)
    variables = event.model_dump(mode="json", exclude={"epoch", "seq", "time"})
    # A template may loop over these whatever the event.
    lists = ("missing", "winners", "winner_names", "stickers")
    variables |= {name: variables[name] or [] for name in lists}
    variables["sticker_names"] = [*map(language.sticker, variables["stickers"])]
    if event.ailment:
        variables["ailment_name"] = language.ailment(event.ailment, event.ailment_name)
    return variables | {
        ATTR_DEVICE_ID: table.device_id,
        "time": dt_util.utcnow(),
        "table": table_name(hass, entry),
        "standings": Report(language, table.state, aloud=False, info=table.info).score()
        if table.state
        else "",
    }


TRIGGERS: Final[dict[str, type[Trigger]]] = {
    each.value: type(f"GameTrigger_{each}", (GameTrigger,), {"event_type": each})
    for each in EventType
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers, named like the events."""
    return TRIGGERS | PARTY_TRIGGERS
