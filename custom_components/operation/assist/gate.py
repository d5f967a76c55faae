"""The templates by which Assist hands a sentence to the game.

A sentence trigger beats every built-in intent and cannot hand a sentence back. So a sentence is
ours only if it is one of the game's phrases among words that add nothing to it: "Ada missed" is,
and "Ada missed the bus" is not. Free words may stand only in a list of players, or in a reason that
begins as a clause of its own.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Final

from .grammar import NAME, Grammar
from .request import ANSWERS_TO_US, COMMANDS, QUESTIONS, STATEMENTS, VERDICTS
from .template import NOTHING, Slot, Template, choice, fill, for_assist, only_with, row
from .vocabulary import Vocabulary

_FILLERS_IN_A_ROW: Final = 3
_GLUE_IN_A_ROW: Final = 8
_REASON: Final = Slot("reason")


# A table comes back to the same few templates: no game, a game, and its end.
@lru_cache(maxsize=64)
def basic_gate(grammar: Grammar, vocabulary: Vocabulary, short: Collection[str]) -> str:
    """Return a language's few plain sentences, which cost Assist next to nothing."""
    please = _optional(grammar.rule("please"))
    plain = choice(
        each for key, each in grammar.basic.items() if key.startswith("named_") or key in short
    )
    return _written(row(please, " ", plain, " ", please), grammar, vocabulary)


@lru_cache(maxsize=16)
def full_gate(grammar: Grammar, vocabulary: Vocabulary, short: Collection[str]) -> str:
    """Return all of a language. Only the intents in `short` need no name of the game."""
    rule = grammar.rule

    def calls(intents: Collection[str]) -> Template:
        free = choice(grammar.calls[each] for each in intents if each in short)
        bound = choice(grammar.calls[each] for each in intents if each not in (*short, "piece"))
        bound = fill(bound, {"short_game": NOTHING})
        return choice(
            [
                free,
                only_with(bound, NAME),
                row(NAME, " ", bound),
                row(bound, " ", rule("in_game")),
            ]
        )

    reason = row(rule("aside"), " ", _optional(_REASON))
    outburst = row(rule("outburst"), " ", _REASON)
    call = choice(
        [
            row(_optional(outburst), " ", calls(VERDICTS)),
            calls([each for each in STATEMENTS if each not in VERDICTS]),
            row(_optional(reason), " ", rule("ask"), " ", calls(COMMANDS)),
            row(rule("ask"), " ", calls(QUESTIONS), " ", _some(rule("glue"), _GLUE_IN_A_ROW)),
            *(grammar.calls[each] for each in ANSWERS_TO_US if each in short),
        ]
    )
    before = choice([rule("before"), *(vocabulary.bystanders if short else ())])
    after = choice([rule("after"), rule("at")])
    # Whoever has played before may open a list of players.
    known = choice({**vocabulary.bystanders, **vocabulary.players})
    start = fill(grammar.start(), {"player": known})
    call = row(call, " ", _some(after), " ", _optional(reason))
    sentence = row(_some(before), " ", choice([call, start]))
    return _written(sentence, grammar, vocabulary)


def _written(sentence: Template, grammar: Grammar, vocabulary: Vocabulary) -> str:
    slots = {
        "name": grammar.name,
        "short_game": grammar.rule("any_game"),
        "player": choice(vocabulary.players),
        "piece": choice(vocabulary.pieces),
        "table": choice(vocabulary.tables),
    }
    return for_assist(fill(sentence, slots)).strip()


def _optional(template: Template) -> Template:
    return choice([template, ""])


def _some(fillers: Template, most: int = _FILLERS_IN_A_ROW) -> Template:
    """Nest the fillers, so that Assist gives up at the first word that is none."""
    nested: Template = ""
    for _ in range(most):
        nested = _optional(row(fillers, " ", nested))
    return nested
