"""Cut a sentence into the phrases that a grammar knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final

from .grammar import Patterns
from .vocabulary import Vocabulary
from .words import Word, words_of

UNKNOWN: Final = "unknown"
_LONGEST_PHRASE: Final = 14
# The cheapest reading wins. A comma inside a phrase costs more than a second phrase, which tells
# the Spanish "No, lo ha conseguido" (a success) from "No lo ha conseguido" (a failure).
_PHRASE_COST: Final = 2
_COMMA_COST: Final = 3
_UNKNOWN_COST: Final = 20


@dataclass(frozen=True)
class Phrase:
    """Some words of one kind, with the player, piece, table or number among them."""

    kind: str
    words: list[Word]
    values: Mapping[str, Any]

    @property
    def closes(self) -> bool:
        """Whether punctuation follows, or the sentence ends."""
        return self.words[-1].closes

    def text(self, sentence: str) -> str:
        """Return the words as they were written."""
        return sentence[self.words[0].start : self.words[-1].end]


def phrases_of(sentence: str, patterns: Patterns, vocabulary: Vocabulary) -> list[Phrase]:
    """Explain as many words as possible with as few phrases as possible."""
    words = words_of(sentence)
    best: list[tuple[int, list[Phrase]]] = [(0, [])]
    for end in range(1, len(words) + 1):
        cost, phrases = best[-1]
        options = [(cost + _UNKNOWN_COST, [*phrases, Phrase(UNKNOWN, [words[end - 1]], {})])]
        for start in range(max(0, end - _LONGEST_PHRASE), end):
            if phrase := next(_matches(words[start:end], patterns, vocabulary), None):
                cost, phrases = best[start]
                commas = sum(word.closes for word in phrase.words[:-1])
                options.append((cost + _PHRASE_COST + commas * _COMMA_COST, [*phrases, phrase]))
        best.append(min(options, key=lambda option: option[0]))
    return best[-1][1]


def _matches(words: list[Word], patterns: Patterns, vocabulary: Vocabulary) -> Iterator[Phrase]:
    readings = vocabulary.marked(" ".join(word.sound for word in words))
    for kind, pattern in patterns.items():
        for reading, values in readings.items():
            if pattern.fullmatch(reading):
                yield Phrase(kind, words, values)
