"""Config flow of the Operation integration."""

from itertools import count
from typing import Any, Final

import probatio
from homeassistant.components import mqtt
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigEntryState,
    ConfigFlowResult,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers.selector import (
    BooleanSelector,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
)
from homeassistant.helpers.service_info.mqtt import MqttServiceInfo

from ._bridge.protocol.limits import TABLE_NAME_LENGTH
from ._bridge.protocol.topics import Topics
from .board_offer import BoardOfferSteps
from .const import CONF_PREFIX, CONF_TABLE, DEFAULT_PREFIX, DOMAIN
from .contract import PROTOCOL
from .discovery import FoundTable, async_find_tables, async_is_served
from .hosts import FIRST_TITLE, entry_data, is_built_in, table_for, topics_of
from .moving import MoveError, async_copy_games
from .options import BuiltInOptionsFlow
from .room.first_choices import first_options, first_schema
from .room.options import RoomOptionsFlow
from .runtime import OperationConfigEntry
from .table import Table

_BRING_GAMES: Final = "bring_games"


class OperationConfigFlow(BoardOfferSteps, domain=DOMAIN):
    """Add a table, or point an entry at another one."""

    VERSION = 1
    MINOR_VERSION = 1

    _discovered: FoundTable
    _choices: dict[str, FoundTable]
    _topics: Topics
    _copied: object = None
    """The records as they were when the games were copied."""

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> RoomOptionsFlow:
        """Return the flow that chooses lights and speakers, and a built-in table's sensors."""
        return BuiltInOptionsFlow() if is_built_in(config_entry) else RoomOptionsFlow()

    async def async_step_mqtt(self, discovery_info: MqttServiceInfo) -> ConfigFlowResult:
        """Handle a bridge that announced itself."""
        table = FoundTable.from_message(discovery_info.topic, discovery_info.payload)
        if table is None:
            return self.async_abort(reason="invalid_discovery_info")
        await self.async_set_unique_id(table.topic)
        self._abort_if_unique_id_configured()
        if table.protocol != PROTOCOL:
            return self.async_abort(reason="protocol_mismatch")
        self._discovered = table
        self.context["title_placeholders"] = {"name": table.title}
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask whether to add the discovered table."""
        if user_input is not None:
            return await self._async_finish(self._discovered)
        self._set_confirm_only()
        return self.async_show_form(
            step_id="confirm", description_placeholders={"name": self._discovered.title}
        )

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Make a table here. With MQTT there is a second way, so ask which."""
        if self.hass.config_entries.async_has_entries(mqtt.DOMAIN, include_ignore=False):
            return self.async_show_menu(step_id="user", menu_options=["built_in", "separate"])
        return await self.async_step_built_in()

    async def async_step_built_in(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Make a table that Home Assistant hosts. Nothing has to be typed or chosen."""
        errors: dict[str, str] = {}
        if user_input is not None:
            title = user_input.get(CONF_NAME, "").strip() or self._free_title()
            topics = Topics(table_for(title))
            options, errors = await first_options(self.hass, user_input)
            if problem := await self._async_name_problem(title, topics):
                errors[CONF_NAME] = problem
            if not errors:
                return await self._async_create_built_in(title, topics, options)
        schema = probatio.Schema({probatio.Optional(CONF_NAME): TextSelector(), **first_schema()})
        return self.async_show_form(
            step_id="built_in",
            data_schema=self.add_suggested_values_to_schema(
                schema, user_input or {CONF_NAME: self._free_title()}
            ),
            errors=errors,
            description_placeholders={"limit": str(TABLE_NAME_LENGTH)},
        )

    async def async_create_table(self, options: dict[str, Any]) -> ConfigFlowResult:
        """Make a table as if its form had been left empty, with more options."""
        title = self._free_title()
        topics = Topics(table_for(title))
        defaults, _ = await first_options(self.hass, {})
        return await self._async_create_built_in(title, topics, defaults | options)

    async def _async_create_built_in(
        self, title: str, topics: Topics, options: dict[str, Any]
    ) -> ConfigFlowResult:
        await self.async_set_unique_id(topics.root, raise_on_progress=False)
        data = entry_data(topics, built_in=True)
        return self.async_create_entry(title=title, data=data, options=options)

    async def async_step_separate(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Look for bridges, since MQTT only discovers for integrations it knew at its start."""
        return await self._async_search(None)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Move a table to the other host, or follow a bridge whose table has a new name."""
        if is_built_in(self._get_reconfigure_entry()):
            return await self._async_search(None)
        return self.async_show_menu(step_id="reconfigure", menu_options=["move_in", "separate"])

    async def async_step_move_in(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Copy a separate bridge's games while it still runs."""
        self._topics = topics_of(self._get_reconfigure_entry().data)
        if self._is_taken(self._topics):
            return self.async_abort(reason="already_configured")
        if user_input is None:
            return self._show_move_form("move_in")
        try:
            self._copied = None
            if user_input[_BRING_GAMES]:
                await self._async_copy_games(built_in=True)
        except MoveError as error:
            return self._show_move_form("move_in", error)
        return await self.async_step_stop_bridge()

    async def async_step_stop_bridge(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Take the table over once its bridge has let go."""
        if await async_is_served(self.hass, self._topics):
            error = MoveError("still_served") if user_input is not None else None
            if self._copied not in (None, self._latest_records()):
                return await self.async_step_move_in({_BRING_GAMES: True})
            return self._show_move_form("stop_bridge", error)
        if self._copied not in (None, self._latest_records()):
            return self._show_move_form("move_in", MoveError("played_since"))
        return self._reconfigure(built_in=True)

    async def async_step_move_out(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Hand a built-in table's games to the bridge that was chosen."""
        if user_input is None:
            return self._show_move_form("move_out")
        try:
            if user_input[_BRING_GAMES]:
                await self._async_copy_games(built_in=False)
        except MoveError as error:
            return self._show_move_form("move_out", error)
        return self._reconfigure(built_in=False)

    async def async_step_prefix(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Look again, under the prefix that the user typed."""
        if user_input is None:
            return await self._async_search(None)
        prefix = user_input[CONF_PREFIX].strip().strip("/")
        try:
            mqtt.valid_publish_topic(prefix)
        except probatio.Invalid:
            return self._show_prefix_form(prefix, "invalid_prefix")
        return await self._async_search(prefix)

    async def async_step_pick(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose among the tables that were found."""
        if user_input is not None:
            return await self._async_finish(self._choices[user_input[CONF_TABLE]])
        options = [
            SelectOptionDict(value=topic, label=f"{table.title} ({topic})")
            for topic, table in self._choices.items()
        ]
        field = probatio.Required(CONF_TABLE, default=options[0]["value"])
        return self.async_show_form(
            step_id="pick",
            data_schema=probatio.Schema(
                {field: SelectSelector(SelectSelectorConfig(options=options))}
            ),
        )

    def _is_taken(self, topics: Topics) -> bool:
        """Tell whether another entry has these topics, or the file that they would use."""
        return any(
            entry.unique_id == topics.root
            or (is_built_in(entry) and topics_of(entry.data).table.lower() == topics.table.lower())
            for entry in self._async_current_entries(include_ignore=False)
            if entry.entry_id != self.context.get("entry_id")
        )

    def _free_title(self) -> str:
        titles = (FIRST_TITLE if n == 1 else f"{FIRST_TITLE} {n}" for n in count(1))
        return next(title for title in titles if not self._is_taken(Topics(table_for(title))))

    async def _async_name_problem(self, title: str, topics: Topics) -> str | None:
        if len(title) > TABLE_NAME_LENGTH:
            return "name_too_long"
        if await async_is_served(self.hass, topics) and not self._is_taken(topics):
            return "table_served"
        return "name_taken" if self._is_taken(topics) else None

    async def _async_search(self, prefix: str | None) -> ConfigFlowResult:
        if not await mqtt.async_wait_for_mqtt_client(self.hass):
            return self.async_abort(reason="mqtt_unavailable")
        if not mqtt.is_connected(self.hass):
            return self._show_prefix_form(prefix, "broker_down")
        # Some brokers refuse the wider search, so the usual prefix gets one of its own.
        found = await async_find_tables(self.hass, *([prefix] if prefix else [DEFAULT_PREFIX, "+"]))
        taken = self._async_current_ids(include_ignore=False)
        if self.source == SOURCE_RECONFIGURE:
            taken.discard(self._get_reconfigure_entry().unique_id)
        free = [table for table in found.values() if table.topic not in taken]
        self._choices = {table.topic: table for table in free if table.protocol == PROTOCOL}
        if self._choices:
            return await self.async_step_pick()
        if free:
            return self._show_prefix_form(prefix, "protocol_mismatch")
        return self._show_prefix_form(prefix, "all_configured" if found else "no_bridge")

    def _show_prefix_form(self, prefix: str | None, error: str) -> ConfigFlowResult:
        field = probatio.Required(CONF_PREFIX, default=prefix or DEFAULT_PREFIX)
        return self.async_show_form(
            step_id="prefix",
            data_schema=probatio.Schema({field: TextSelector()}),
            errors={"base": error},
        )

    async def _async_finish(self, table: FoundTable) -> ConfigFlowResult:
        await self.async_set_unique_id(table.topic, raise_on_progress=False)
        self._topics = table.topics
        if self.source != SOURCE_RECONFIGURE:
            self._abort_if_unique_id_configured()
            data = entry_data(table.topics, built_in=False)
            return self.async_create_entry(title=table.title, data=data)
        entry = self._get_reconfigure_entry()
        if table.topic != entry.unique_id:
            self._abort_if_unique_id_configured()
        if is_built_in(entry):
            return await self.async_step_move_out()
        return self._reconfigure(built_in=False)

    def _reconfigure(self, *, built_in: bool) -> ConfigFlowResult:
        """Keep the entry, and with it every entity id and its statistics."""
        unique_id = self._topics.root
        # The new table has been discovered too.
        for flow in self._async_in_progress(match_context={"unique_id": unique_id}):
            self.hass.config_entries.flow.async_abort(flow["flow_id"])
        return self.async_update_reload_and_abort(
            self._get_reconfigure_entry(),
            unique_id=unique_id,
            data=entry_data(self._topics, built_in=built_in),
        )

    def _current_table(self) -> Table | None:
        entry: OperationConfigEntry = self._get_reconfigure_entry()
        return entry.runtime_data.table if entry.state is ConfigEntryState.LOADED else None

    def _latest_records(self) -> object:
        table = self._current_table()
        return table and table.records

    async def _async_copy_games(self, *, built_in: bool) -> None:
        target = entry_data(self._topics, built_in=built_in)
        await async_copy_games(self.hass, self._current_table(), target)
        self._copied = self._latest_records()

    def _show_move_form(self, step_id: str, error: MoveError | None = None) -> ConfigFlowResult:
        fields = {probatio.Required(_BRING_GAMES, default=True): BooleanSelector()}
        return self.async_show_form(
            step_id=step_id,
            data_schema=probatio.Schema({} if step_id == "stop_bridge" else fields),
            errors={"base": error.key} if error else None,
            description_placeholders={"reason": error.reason if error else ""},
        )
