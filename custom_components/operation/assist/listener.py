"""Decide whether a sentence is for one of the tables, and have it answered.

Those that name the game always are, and the short ones only while it is being played. Until one
comes, nothing is loaded but the gates.
"""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.importlib import async_import_module

from ..contract import GameEvent
from ..language import Languages
from ..runtime import OperationConfigEntry
from .attention import Attention
from .gate import Gate, load_gate
from .matching import Matcher
from .proposal import Proposal
from .request import ANSWERS_TO_US
from .tables import spoken_names
from .vocabulary import Vocabulary, vocabulary_of

if TYPE_CHECKING:
    from .intercom import Answerer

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
        self._languages_loaded: set[str] = set()
        self._loading = asyncio.Lock()

    async def async_start(self, hass: HomeAssistant, _component: str) -> None:
        """Begin to listen, now that there is a conversation agent."""
        await async_import_module(hass, f"{__package__}.intercom")
        from .intercom import Intercom

        await self.async_load_gates()
        await Intercom(hass, self._claim).async_start()
        hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self.async_load_gates)

    @callback
    def async_add(self, entry: OperationConfigEntry) -> None:
        """Listen for a table until its entry unloads."""
        table = entry.runtime_data.table
        self._tables[entry] = Attention(table)
        entry.async_on_unload(partial(self._remove, entry))
        entry.async_on_unload(table.async_add_event_listener(self._on_event))

    @callback
    def _remove(self, entry: OperationConfigEntry) -> None:
        self._tables.pop(entry).async_stop()
        self._proposal.close()

    @callback
    def _on_event(self, event: GameEvent) -> None:
        # Nothing tells us of a new voice assistant, which may speak another language.
        if event.type == "game_started":
            self._hass.async_create_task(self.async_load_gates(), eager_start=False)

    async def async_load_gates(self, *_cause: Event[Any] | HomeAssistant | str) -> None:
        """Load the whole of each language that the house speaks, and the basics of the others."""
        if "conversation" not in self._hass.config.components:
            return
        async with self._loading:
            if (spoken := self._languages()) != self._languages_loaded:
                self._gates = await self._hass.async_add_executor_job(
                    lambda: {code: load_gate(code, code in spoken) for code in self._answers}
                )
                self._languages_loaded = spoken

    def _languages(self) -> set[str]:
        tags = [self._hass.config.language, *self._languages_heard]
        if "assist_pipeline" in self._hass.config.components:
            # Its audio libraries are installed only where it is set up.
            from homeassistant.components import assist_pipeline

            tags += [each.language for each in assist_pipeline.async_get_pipelines(self._hass)]
        return {self._answers.pick(tag).code for tag in tags}

    @callback
    def _claim(self, sentence: str) -> Answerer | None:
        if not self._tables or len(sentence) > LONGEST_SENTENCE:
            return None
        expected = {intent for each in self._tables.values() for intent in each.expected}
        expected.update(ANSWERS_TO_US if self._proposal.is_open else ())
        tables = [entry.runtime_data.table for entry in self._tables]
        names = {name for entry in self._tables for name in spoken_names(self._hass, entry)}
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
        await self.async_load_gates()
        return answer
