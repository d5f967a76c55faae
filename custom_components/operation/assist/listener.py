"""Decide whether a sentence is for one of the tables, and have it answered.

Those that name the game always are, and the short ones only while it is being played. Until one
comes, nothing is loaded but the gates, and Assist lists the plain ones.
"""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any, Final

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Event, HassJob, HomeAssistant, callback
from homeassistant.helpers.area_registry import EVENT_AREA_REGISTRY_UPDATED
from homeassistant.helpers.event import async_call_at, async_track_device_registry_updated_event
from homeassistant.helpers.importlib import async_import_module

from ..contract import GameEvent
from ..language import Languages
from ..runtime import OperationConfigEntry
from .attention import Attention
from .gate import Gate, load_gate
from .intercom import Answerer, Intercom
from .listing import template_to_list
from .matching import Matcher
from .proposal import Proposal
from .request import ANSWERS_TO_US
from .tables import spoken_names
from .vocabulary import Vocabulary, vocabulary_of

LONGEST_SENTENCE: Final = 500


class Listener:
    """One for all tables, so that a sentence acts once."""

    def __init__(self, hass: HomeAssistant, answers: Languages) -> None:
        """Start with no tables."""
        self._hass = hass
        self._answers = answers
        self._tables: dict[OperationConfigEntry, Attention] = {}
        self._proposal = Proposal(hass)
        self._gates: dict[str, Gate] = {}
        self._languages_heard: set[str] = set()
        self._languages_listed: set[str] = set()
        self._languages_loaded: set[str] = set()
        self._loading = asyncio.Lock()
        self._intercom = Intercom(hass, self._claim, partial(self._async_answer, {}))
        self._refresh_at_lapse = HassJob(self._refresh_soon, cancel_on_shutdown=True)
        self._cancel_lapse: CALLBACK_TYPE | None = None

    async def async_start(self, hass: HomeAssistant, _component: str) -> None:
        """Begin to listen, now that there is a conversation agent."""
        await self.async_refresh()
        await self._intercom.async_start()
        hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.async_refresh)
        hass.bus.async_listen(EVENT_AREA_REGISTRY_UPDATED, self._refresh_soon)

    @callback
    def async_add(self, entry: OperationConfigEntry) -> None:
        """Listen for a table until its entry unloads."""
        table = entry.runtime_data.table
        self._tables[entry] = Attention(table, self._refresh_soon)
        entry.async_on_unload(partial(self._remove, entry))
        entry.async_on_unload(table.async_add_event_listener(self._on_event))
        entry.async_on_unload(
            async_track_device_registry_updated_event(
                self._hass, table.device_id, self._refresh_soon
            )
        )
        self._refresh_soon()

    @callback
    def _remove(self, entry: OperationConfigEntry) -> None:
        self._tables.pop(entry).async_stop()
        self._proposal.close()
        self._refresh_soon()

    @callback
    def _on_event(self, event: GameEvent) -> None:
        # Nothing tells us of a new voice assistant, which may speak another language.
        if event.type == "game_started":
            self._refresh_soon()

    @callback
    def _refresh_soon(self, _cause: object = None) -> None:
        self._hass.async_create_task(self.async_refresh(), eager_start=False)

    async def async_refresh(self, *_cause: Event[Any] | HomeAssistant | str) -> None:
        """Load and list the languages that the house speaks, and load the basics of the others."""
        if "conversation" not in self._hass.config.components:
            return
        async with self._loading:
            self._languages_listed = self._languages()
            if (spoken := self._languages_listed | self._languages_heard) != self._languages_loaded:
                self._gates = await self._hass.async_add_executor_job(
                    lambda: {code: load_gate(code, code in spoken) for code in self._answers}
                )
                self._languages_loaded = spoken
            await self._intercom.async_list(self._templates_to_list())
            self._await_lapse()

    def _templates_to_list(self) -> list[str]:
        if not self._tables:
            return []
        states = [entry.runtime_data.table.state for entry in self._tables]
        games = [state.game for state in states if state and state.game and state.under_way]
        ailments = [ailment for game in games for ailment in game.ailments]
        expected, names = self._expected(), self._table_names()
        return [
            template_to_list(self._gates[code].lexicon, expected, names, ailments)
            for code in sorted(self._languages_listed)
        ]

    def _await_lapse(self) -> None:
        """List anew when the short sentences, or a yes and a no, may have ceased to be ours."""
        if self._cancel_lapse:
            self._cancel_lapse()
        ends = [each.until for each in self._tables.values() if each.expected]
        ends += [self._proposal.until] if self._proposal.is_open else []
        self._cancel_lapse = (
            async_call_at(self._hass, self._refresh_at_lapse, min(ends)) if ends else None
        )

    def _expected(self) -> set[str]:
        expected = {intent for each in self._tables.values() for intent in each.expected}
        return expected.union(ANSWERS_TO_US if self._proposal.is_open else ())

    def _table_names(self) -> set[str]:
        return {name for entry in self._tables for name in spoken_names(self._hass, entry)}

    def _languages(self) -> set[str]:
        """Return Home Assistant's language and its voice assistants'."""
        tags = [self._hass.config.language]
        if "assist_pipeline" in self._hass.config.components:
            # Its audio libraries are installed only where it is set up.
            from homeassistant.components import assist_pipeline

            tags += [each.language for each in assist_pipeline.async_get_pipelines(self._hass)]
        return {self._answers.pick(tag).code for tag in tags}

    @callback
    def _claim(self, sentence: str) -> Answerer | None:
        if self._languages() != self._languages_listed:
            self._refresh_soon()
        if not self._tables or len(sentence) > LONGEST_SENTENCE:
            return None
        expected, names = self._expected(), self._table_names()
        tables = [entry.runtime_data.table for entry in self._tables]
        matcher = Matcher(sentence)
        takers = {}
        for code, gate in self._gates.items():
            vocabulary = vocabulary_of(gate.lexicon, tables, names)
            if gate.takes(matcher, vocabulary, expected):
                takers[code] = vocabulary
        return partial(self._async_answer, takers) if takers else None

    async def _async_answer(self, takers: Mapping[str, Vocabulary], heard: dict[str, Any]) -> str:
        await async_import_module(self._hass, f"{__package__}.dialogue")
        from .dialogue import Dialogue

        language = self._answers.pick(heard["user_input"]["language"])
        dialogue = Dialogue(self._hass, self._tables.keys(), self._proposal, language)
        answer = await dialogue.async_answer(heard, takers)
        # The next sentence may follow at once, and need the whole of this language.
        self._languages_heard.add(language.code)
        await self.async_refresh()
        return answer
