"""Keep the right sentences attached to Assist, and answer them.

Those that name the game are always attached, and the short ones only while it is being played.
"""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.event import async_track_device_registry_updated_event
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import async_initialize_triggers

from ..const import DOMAIN, LOGGER
from ..language import Language, Languages
from ..runtime import OperationConfigEntry
from .attention import Attention
from .gate import basic_gate, full_gate
from .grammar import Grammar, load_grammars
from .meaning import read, read_answer
from .names import Names
from .proposal import Proposal
from .referee import Referee
from .request import ANSWERS_TO_US, Request
from .tables import spoken_names, tables_meant, which_table
from .vocabulary import Vocabulary, vocabulary_of


class Listener:
    """One sentence trigger for all tables, so that a sentence acts once."""

    def __init__(self, hass: HomeAssistant, answers: Languages) -> None:
        """Start with no tables."""
        self._hass = hass
        self._answers = answers
        self._grammars: Sequence[Grammar] = ()
        self._languages_heard: set[str] = set()
        self._tables: dict[OperationConfigEntry, Attention] = {}
        self._proposal = Proposal(hass, self._refresh_soon)
        self._lock = asyncio.Lock()
        self._attached: object = None
        self._detach: CALLBACK_TYPE | None = None

    async def async_start(self, hass: HomeAssistant, _component: str) -> None:
        """Begin to attach sentences."""
        async with self._lock:
            self._grammars = await hass.async_add_executor_job(load_grammars)
        await self._async_refresh()

    @callback
    def async_add(self, entry: OperationConfigEntry) -> None:
        """Listen for a table until its entry unloads."""
        hass, table = self._hass, entry.runtime_data.table
        self._tables[entry] = Attention(hass, table, self._refresh_soon)
        for undo in (
            partial(self._remove, entry),
            hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._refresh_soon),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._refresh_soon),
            async_track_device_registry_updated_event(hass, table.device_id, self._refresh_soon),
        ):
            entry.async_on_unload(undo)
        self._refresh_soon()

    @callback
    def _remove(self, entry: OperationConfigEntry) -> None:
        self._tables.pop(entry).async_stop()
        self._proposal.async_close()
        self._refresh_soon()

    @callback
    def _refresh_soon(self, _event: Event[Any] | None = None) -> None:
        if self._grammars:
            self._hass.async_create_task(self._async_refresh(), eager_start=False)

    async def _async_refresh(self) -> None:
        async with self._lock:
            short = {intent for each in self._tables.values() for intent in each.expected}
            short.update(ANSWERS_TO_US if self._proposal.is_open else ())
            wanted = (self._vocabularies() if self._tables else [], short, self._languages())
            if wanted == self._attached:
                return
            templates = await self._hass.async_add_executor_job(_templates, *wanted)
            if self._detach:
                self._detach()
            self._attached = wanted
            triggers = [{"platform": "conversation", "command": templates}] if templates else []
            self._detach = await async_initialize_triggers(
                self._hass, triggers, self._async_on_sentence, DOMAIN, "Operation", LOGGER.log
            )

    def _languages(self) -> set[str]:
        """Return those that the house speaks. Assist would take too long to parse all of them."""
        tags = [self._hass.config.language, *self._languages_heard]
        if "assist_pipeline" in self._hass.config.components:
            # Its audio libraries are installed only where it is set up.
            from homeassistant.components import assist_pipeline

            tags += [each.language for each in assist_pipeline.async_get_pipelines(self._hass)]
        return {self._answers.pick(tag).code for tag in tags}

    def _vocabularies(self) -> list[tuple[Grammar, Vocabulary]]:
        tables = [entry.runtime_data.table for entry in self._tables]
        names = {name for entry in self._tables for name in spoken_names(self._hass, entry)}
        return [(each, vocabulary_of(each, tables, names)) for each in self._grammars]

    async def _async_on_sentence(
        self, variables: dict[str, Any], _context: Context | None = None
    ) -> ScriptRunResult:
        heard = variables["trigger"]
        language = self._answers.pick(heard["user_input"]["language"])
        self._languages_heard.add(language.code)
        answer = await self._async_answer(heard, language)
        # The next sentence may follow at once: a yes, or the first call of a new game.
        await self._async_refresh()
        return ScriptRunResult(answer, None, {})

    async def _async_answer(self, heard: dict[str, Any], language: Language) -> str:
        request = await self._async_read(heard["sentence"], language)
        agreed = self._proposal.agreed()
        self._proposal.async_close()
        if request.intent == "no":
            return language.text("left_as_it_is")
        if request.intent == "yes":
            if not agreed:
                return language.text("moved_on")
            entry, request = agreed
        else:
            entries = tables_meant(
                self._hass,
                list(self._tables),
                name=request.table,
                speaker=heard["device_id"],
                new_game=request.intent == "start",
            )
            if len(entries) != 1:
                return which_table(self._hass, language, entries or list(self._tables))
            entry = entries[0]
        user_id = heard["user_input"]["context"]["user_id"]
        referee = Referee(entry.runtime_data, language, request)
        answer = await referee.async_answer(user_id, heard["device_id"])
        if answer.asks and entry in self._tables:
            self._proposal.async_open(entry, request)
        return "" if answer.announced else answer.text

    async def _async_read(self, sentence: str, language: Language) -> Request:
        own_first = sorted(
            self._vocabularies(), key=lambda each: each[0].language.code != language.code
        )
        in_thread = self._hass.async_add_executor_job
        if self._proposal.is_open and (answer := await in_thread(read_answer, sentence, own_first)):
            return Request(intent=answer)
        names = Names(*(entry.runtime_data.table.records for entry in self._tables))
        return await in_thread(read, sentence, own_first, names)


def _templates(
    vocabularies: list[tuple[Grammar, Vocabulary]], short: set[str], languages: set[str]
) -> list[str]:
    return [
        gate(grammar, vocabulary, frozenset(short))
        for grammar, vocabulary in vocabularies
        for gate in (basic_gate, full_gate)
        if gate is basic_gate or grammar.language.code in languages
    ]
