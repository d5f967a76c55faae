"""The sentence and answer files keep in step, and what the gate takes can be read."""

import random
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml

from custom_components.operation.assist.gate import load_gate
from custom_components.operation.assist.grammar import load_grammar
from custom_components.operation.assist.meaning import read, read_answer
from custom_components.operation.assist.names import Names
from custom_components.operation.assist.request import (
    ANSWERS_TO_US,
    COMMANDS,
    QUESTIONS,
    STATEMENTS,
)
from custom_components.operation.assist.template import NOTHING, Choice, Row, Slot, fill
from custom_components.operation.assist.vocabulary import Vocabulary
from custom_components.operation.language import load_languages

ANSWERS = load_languages("answers")
GRAMMARS = {code: load_grammar(code) for code in load_languages("sentences")}
WORDS = Vocabulary({"Ada": "Ada"}, {}, {"gizmo": ["gizmo"]}, ["attic"], {})
SAMPLES = 25


def placeholders(answer):
    forms = [answer] if isinstance(answer, str) else answer.values()
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def samples(grammar, template, how_many=SAMPLES):
    choose = random.Random(1).choice

    def sample(part):
        if isinstance(part, Choice):
            return sample(choose(part.options))
        if isinstance(part, Row):
            return "".join(map(sample, part.parts))
        return "Ada" if isinstance(part, Slot) else part

    slots = {"name": grammar.name, "short_game": grammar.rule("any_game")}
    template = fill(template, slots | {"piece": "gizmo", "table": "attic"})
    return sorted({" ".join(sample(template).split()) for _ in range(how_many)})


def meanings(grammar, template):
    return {text: read(text, [(grammar, WORDS)], Names()) for text in samples(grammar, template)}


def test_every_language_has_sentences_answers_and_a_household_list():
    household = yaml.safe_load(Path(__file__).with_name("household.yaml").read_bytes())
    assert set(GRAMMARS) == set(ANSWERS) >= {"en", "de", "fr", "es", "nl"}
    assert set(GRAMMARS) == set(household["never"]) == set(household["only_in_a_game"])


@pytest.mark.parametrize("code", ANSWERS)
def test_keys_and_placeholders_match_english(code):
    def answers(language):
        return {key: (type(each), placeholders(each)) for key, each in language.sentences.items()}

    def sections(grammar):
        data = grammar.language.sentences
        return {name: set(data[name]) for name in data.keys() - {"rules", "numbers"}}

    assert answers(ANSWERS[code]) == answers(ANSWERS["en"])
    assert sections(GRAMMARS[code]) == sections(GRAMMARS["en"])


@pytest.mark.parametrize("code", GRAMMARS)
def test_sentences_that_always_count_name_the_game(code):
    idle = {f"if_{each}": NOTHING for each in (*STATEMENTS, *COMMANDS, *QUESTIONS, *ANSWERS_TO_US)}
    for text in samples(GRAMMARS[code], fill(load_gate(code, True).sentences, idle), 2000):
        assert re.search("opera|bibb?er|maboul", text), text


@pytest.mark.parametrize("code", GRAMMARS)
def test_the_basic_sentences_mean_what_they_always_have(code):
    grammar = GRAMMARS[code]
    for intent, template in grammar.basic.items():
        for text, request in meanings(grammar, template).items():
            if intent in ANSWERS_TO_US:
                assert read_answer(text, [(grammar, WORDS)]) == intent
                continue
            assert request.intent == intent.removeprefix("named_").removesuffix("_team"), text
            assert not request.doubtful, text
            assert (request.settings.get("mode") == "team") == intent.endswith("team"), text


@pytest.mark.parametrize("code", GRAMMARS)
def test_no_phrase_is_read_as_another_call(code):
    grammar = GRAMMARS[code]
    clashes = {
        text: (intent, request.intent)
        for intent in grammar.calls.keys() - {"yes", "no", "piece"}
        for text, request in meanings(grammar, grammar.calls[intent]).items()
        if request.intent != intent
    }
    assert clashes == {}
