"""Which sentences are the game's.

A sentence that we take is lost to the rest of Assist. So it is ours only if it is one of the game's
phrases among words that add nothing to it: "Ada missed" is, and "Ada missed the bus" is not. Free
words may stand only in a list of players, or in a reason that begins as a clause of its own.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Final

from .grammar import NAME, Grammar, Lexicon, load_lexicon
from .matching import Matcher
from .request import ANSWERS_TO_US, COMMANDS, QUESTIONS, STATEMENTS, VERDICTS
from .template import NOTHING, Slot, Template, choice, compact, fill, only_with, row
from .vocabulary import Vocabulary
from .words import sound

_FILLERS_IN_A_ROW: Final = 3
_GLUE_IN_A_ROW: Final = 8
_REASON: Final = Slot("reason")
_PLAYER: Final = Slot("player")
_BYSTANDER: Final = Slot("bystander")
# Each of these slots stands for no words while its intent is expected, and is impossible otherwise.
_IF_EXPECTED: Final = {
    intent: Slot(f"if_{intent}") for intent in (*STATEMENTS, *COMMANDS, *QUESTIONS, *ANSWERS_TO_US)
}
_IF_PLAYING: Final = choice(_IF_EXPECTED.values())


@dataclass(frozen=True)
class Gate:
    """One language's sentences, with slots for all that changes."""

    lexicon: Lexicon
    sentences: Template
    _name: Template
    _short_game: Template

    def takes(self, sentence: Matcher, vocabulary: Vocabulary, expected: Collection[str]) -> bool:
        """Return whether a sentence is ours. Only `expected` intents need no name of the game."""
        slots: dict[str, Template] = {
            slot.name: "" if key in expected else NOTHING for key, slot in _IF_EXPECTED.items()
        }
        slots |= {
            "name": self._name,
            "short_game": self._short_game,
            "player": _any_of(vocabulary.players),
            "bystander": _any_of(vocabulary.bystanders),
            "piece": _any_of(vocabulary.pieces),
            "table": _any_of(vocabulary.tables),
        }
        return sentence.matches(self.sentences, slots)


@cache
def load_gate(code: str, whole: bool) -> Gate:
    """Return a language's few plain sentences, or the `whole` of it. This blocks."""
    grammar = Grammar(code)
    sentences = compact(choice([_plain(grammar), _whole(grammar) if whole else NOTHING]))
    return Gate(load_lexicon(code), sentences, grammar.name, grammar.rule("any_game"))


def _plain(grammar: Grammar) -> Template:
    please = _optional(grammar.rule("please"))
    plain = choice(
        each if key.startswith("named_") else row(_IF_EXPECTED[key], each)
        for key, each in grammar.basic.items()
    )
    return row(please, " ", plain, " ", please)


def _whole(grammar: Grammar) -> Template:
    rule = grammar.rule

    def short(intents: Iterable[str]) -> Template:
        return choice(row(_IF_EXPECTED[each], grammar.calls[each]) for each in intents)

    def calls(intents: Collection[str]) -> Template:
        bound = choice(grammar.calls[each] for each in intents if each != "piece")
        bound = fill(bound, {"short_game": NOTHING})
        named = [only_with(bound, NAME), row(NAME, " ", bound), row(bound, " ", rule("in_game"))]
        return choice([short(intents), *named])

    reason = _optional(row(rule("aside"), " ", _optional(_REASON)))
    outburst = row(rule("outburst"), " ", _REASON)
    call = choice(
        [
            row(_optional(outburst), " ", calls(VERDICTS)),
            calls([each for each in STATEMENTS if each not in VERDICTS]),
            row(reason, " ", rule("ask"), " ", calls(COMMANDS)),
            row(rule("ask"), " ", calls(QUESTIONS), " ", _some(rule("glue"), _GLUE_IN_A_ROW)),
            short(ANSWERS_TO_US),
        ]
    )
    before = choice([rule("before"), row(_IF_PLAYING, _BYSTANDER)])
    after = choice([rule("after"), rule("at")])
    # Whoever has played before may open a list of players.
    start = fill(grammar.start(), {"player": choice([_PLAYER, _BYSTANDER])})
    return row(_some(before), " ", choice([row(call, " ", _some(after), " ", reason), start]))


def _any_of(names: Iterable[str]) -> Template:
    return choice(map(sound, names))


def _optional(template: Template) -> Template:
    return choice([template, ""])


def _some(fillers: Template, most: int = _FILLERS_IN_A_ROW) -> Template:
    """Nest the fillers, so that matching gives up at the first word that is none."""
    nested: Template = ""
    for _ in range(most):
        nested = _optional(row(fillers, " ", nested))
    return nested
