"""What a sentence asks for. Where that is in doubt, it asks for nothing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, Final

from .grammar import Grammar
from .names import Names
from .new_game import read_start
from .phrases import UNKNOWN, Phrase, phrases_of
from .request import ANSWERS_TO_US, COMMANDS, QUESTIONS, STATEMENTS, VERDICTS, Request
from .vocabulary import Vocabulary
from .words import Word, words_of

MOST_WORDS: Final = 60
_UNCLEAR: Final = Request(intent="unclear")


def read_answer(sentence: str, grammars: Iterable[tuple[Grammar, Vocabulary]]) -> str | None:
    """Return "yes" or "no" if that is all that a sentence says."""
    if len(words_of(sentence)) > MOST_WORDS:
        return None
    for grammar, vocabulary in grammars:
        kinds = {each.kind for each in phrases_of(sentence, grammar.answer_patterns, vocabulary)}
        if UNKNOWN not in kinds and (answers := kinds.intersection(ANSWERS_TO_US)):
            return "no" if "no" in answers else "yes"
    return None


def read(sentence: str, grammars: Iterable[tuple[Grammar, Vocabulary]], names: Names) -> Request:
    """Read a sentence in the language that explains most of it, or in the first of equals."""
    words = words_of(sentence)
    if len(words) > MOST_WORDS:
        return _UNCLEAR
    readings: list[tuple[int, Request]] = []
    for grammar, vocabulary in grammars:
        phrases = phrases_of(sentence, grammar.call_patterns, vocabulary)
        is_call = any(each.kind in grammar.calls for each in phrases)
        # "Start a new game of Operation" also holds the words for a rematch.
        is_call = is_call and not _is_start(words, grammar.starts["basic"], vocabulary)
        if is_call and not _unknown(phrases):
            return _call(phrases, grammar, vocabulary, asked="?" in sentence)
        tails = (words[first:] for first in range(len(words)))
        if any(_is_start(tail, grammar.starts["any"], vocabulary) for tail in tails):
            start = phrases_of(sentence, grammar.start_patterns, vocabulary)
            if not is_call or _unknown(start) < _unknown(phrases):
                request = read_start(sentence, start, grammar, vocabulary, names)
                readings.append((_unknown(start), request))
                continue
        if is_call:
            readings.append(
                (_unknown(phrases), _call(phrases, grammar, vocabulary, asked="?" in sentence))
            )
    return min(readings, key=lambda reading: reading[0], default=(0, _UNCLEAR))[1]


def _is_start(words: Sequence[Word], pattern: re.Pattern[str], vocabulary: Vocabulary) -> bool:
    return any(map(pattern.fullmatch, vocabulary.marked(" ".join(each.sound for each in words))))


def _unknown(phrases: Sequence[Phrase]) -> int:
    return sum(each.kind == UNKNOWN for each in phrases)


def _call(
    phrases: Sequence[Phrase], grammar: Grammar, vocabulary: Vocabulary, asked: bool
) -> Request:
    # The small words of a question mean nothing elsewhere.
    kinds = [UNKNOWN if each.kind == "glue" else each.kind for each in phrases]
    index = _main_phrase(kinds)
    main, before = phrases[index], phrases[:index]
    request = Request(intent=main.kind, table=_value("table", phrases))
    if main.kind in QUESTIONS:
        return request
    negated = _is_negated(before, grammar.call_patterns["doubt"])
    if negated or "retraction" in kinds[index:] or "condition" in kinds[:index]:
        return replace(_UNCLEAR, table=request.table)
    about = [main, *(each for each in phrases if each.kind in ("before", "after", "piece"))]
    # "Ben is away, skip his turn" is about Ben. "Got it, Ben is next" is not.
    about += [each for each in (phrases if main.kind == "skip" else before) if each.kind == "aside"]
    # Somebody who is spoken to and is not playing is not meant: "Look, Mummy, I got it".
    playing = [each for each in about if each.values.get("player") in vocabulary.players.values()]
    request = replace(
        request, player=_value("player", [main, *playing]), pieces=_value("piece", about)
    )
    if main.kind in COMMANDS:
        ahead_of_a_reason = takewhile(lambda kind: kind != "aside", kinds[index:])
        if set(ahead_of_a_reason).intersection(COMMANDS) != {main.kind}:
            return replace(_UNCLEAR, table=request.table)
        wondering = asked and "ask" not in kinds
        runs_on = bool(before) and kinds[index - 1] == UNKNOWN and not before[-1].closes
        return replace(request, doubtful=main.kind == "finish" and (wondering or runs_on))
    if asked and not set(kinds).intersection(QUESTIONS) and "ask" not in kinds[:index]:
        return replace(request, intent="last_call" if main.kind in VERDICTS else "turn")
    rest = [each for each in phrases[index + 1 :] if each.kind not in ("after", *grammar.calls)]
    hedged = any(grammar.hedge.fullmatch(word.sound) for each in rest for word in each.words)
    if hedged or _is_shaky(request, kinds):
        return replace(_UNCLEAR, table=request.table)
    return replace(request, intent="got_it") if main.kind == "piece" else request


def _main_phrase(kinds: Sequence[str]) -> int:
    """Choose the phrase to act on. In "Ada buzzed, undo that", the first only gives the reason."""
    ranks = (COMMANDS, VERDICTS, ("pieces_in",), ("deny",), QUESTIONS, STATEMENTS)
    return next(index for rank in ranks for index, kind in enumerate(kinds) if kind in rank)


def _is_negated(before: Sequence[Phrase], negation: re.Pattern[str]) -> bool:
    """Whether a negation stands in the same clause, ahead of the phrase."""
    clause = takewhile(lambda phrase: not phrase.closes, reversed(before))
    return any(
        each.kind == "doubt" or (each.kind == "aside" and negation.fullmatch(each.words[-1].sound))
        for each in clause
    )


def _is_shaky(statement: Request, kinds: Sequence[str]) -> bool:
    """Whether the rest of the sentence contradicts a statement, or may be about something else."""
    if UNKNOWN in kinds and not (statement.player or statement.pieces):
        return True
    contradicted = statement.intent == "buzz" and "deny" in kinds
    return contradicted or set(VERDICTS) <= set(kinds)


def _value(slot: str, phrases: Iterable[Phrase]) -> Any:
    return next((each.values[slot] for each in phrases if slot in each.values), None)
