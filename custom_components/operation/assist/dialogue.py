"""Answer a sentence that is the game's: read it, find its table, and let the referee act."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant

from ..language import Language
from ..runtime import OperationConfigEntry
from .grammar import load_grammar
from .meaning import read, read_answer
from .names import Names
from .proposal import Proposal
from .referee import Referee
from .request import Request
from .tables import tables_meant, which_table
from .vocabulary import Vocabulary


@dataclass(frozen=True)
class Dialogue:
    """The loaded tables, our open question, and the language in which to answer."""

    hass: HomeAssistant
    entries: Collection[OperationConfigEntry]
    proposal: Proposal
    language: Language

    async def async_answer(self, heard: dict[str, Any], takers: Mapping[str, Vocabulary]) -> str:
        """Answer a sentence trigger. `takers` are the languages whose gates took the sentence."""
        hass, language = self.hass, self.language
        names = Names(*(entry.runtime_data.table.records for entry in self.entries))
        request = await hass.async_add_executor_job(
            self._read, heard["sentence"], takers, names, self.proposal.is_open
        )
        agreed = self.proposal.agreed()
        self.proposal.close()
        if request.intent == "no":
            return language.text("left_as_it_is")
        if request.intent == "yes":
            if not agreed:
                return language.text("moved_on")
            entry, request = agreed
        else:
            entries = tables_meant(
                hass,
                list(self.entries),
                name=request.table,
                speaker=heard["device_id"],
                new_game=request.intent == "start",
            )
            if len(entries) != 1:
                return which_table(hass, language, entries or list(self.entries))
            entry = entries[0]
        user_id = heard["user_input"]["context"]["user_id"]
        referee = Referee(entry.runtime_data, language, request)
        answer = await referee.async_answer(user_id, heard["device_id"])
        if answer.asks and entry in self.entries:
            self.proposal.open(entry, request)
        return "" if answer.announced else answer.text

    def _read(
        self, sentence: str, takers: Mapping[str, Vocabulary], names: Names, asked: bool
    ) -> Request:
        own_first = sorted(takers, key=lambda code: code != self.language.code)
        grammars = [(load_grammar(code), takers[code]) for code in own_first]
        if asked and (answer := read_answer(sentence, grammars)):
            return Request(intent=answer)
        return read(sentence, grammars, names)
