"""A trigger for each thing that can happen at a party."""

from functools import partial
from typing import ClassVar, Final, cast, override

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
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..contract import PartyEvent
from ..runtime import OperationConfigEntry
from ..targets import TEXTS, config_schema, folded, is_targeted
from .entities import DETAILS, EVENT_TYPES

_SIGNAL: Final = SignalType[OperationConfigEntry, PartyEvent](f"{DOMAIN}_party_event")

ABOUT_A_GUEST: Final = ("guest_joined", "guest_up", "run_finished", "new_leader", "match_won")


@callback
def async_forward_party_events(hass: HomeAssistant, entry: OperationConfigEntry) -> None:
    """Pass a party's events to the triggers until its entry unloads."""
    forward = partial(async_dispatcher_send, hass, _SIGNAL, entry)
    entry.async_on_unload(entry.runtime_data.table.async_add_party_listener(forward))


class PartyTrigger(Trigger):
    """Fires for one type of event."""

    event_type: ClassVar[str]

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the target and the filter."""
        named = cls.event_type in ABOUT_A_GUEST
        schema = config_schema({probatio.Optional("player"): TEXTS} if named else {})
        return cast(ConfigType, schema(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        """Keep the target and the filter."""
        super().__init__(hass, config)
        self._target = config.target
        self._players = folded((config.options or {}).get("player", ()))

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Listen to every table, present or not yet loaded."""

        @callback
        def on_event(entry: OperationConfigEntry, event: PartyEvent) -> None:
            if self._accepts(event) and is_targeted(self._hass, self._target, entry):
                variables = event.model_dump(include={"type", *DETAILS})
                variables[ATTR_DEVICE_ID] = entry.runtime_data.table.device_id
                run_action(variables, f"{event.type.replace('_', ' ')} at {entry.title}")

        return async_dispatcher_connect(self._hass, _SIGNAL, on_event)

    def _accepts(self, event: PartyEvent) -> bool:
        wanted = not self._players or bool(self._players & folded([event.player]))
        return event.type == self.event_type and wanted


PARTY_TRIGGERS: Final[dict[str, type[Trigger]]] = {
    each: type(f"PartyTrigger_{each}", (PartyTrigger,), {"event_type": each})
    for each in EVENT_TYPES
}
