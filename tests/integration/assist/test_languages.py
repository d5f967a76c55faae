"""The sentence and answer files keep in step, and what Assist hands over can be read."""

import random
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml
from hassil.expression import Alternative, Group, ListReference
from hassil.parse_expression import parse_sentence
from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA

from custom_components.operation.assist.gate import basic_gate, full_gate
from custom_components.operation.assist.grammar import load_grammars
from custom_components.operation.assist.meaning import read
from custom_components.operation.assist.names import Names
from custom_components.operation.assist.template import fill, for_assist
from custom_components.operation.assist.vocabulary import Vocabulary
from custom_components.operation.language import load_languages

ANSWERS = load_languages("answers")
GRAMMARS = {grammar.language.code: grammar for grammar in load_grammars()}
WORDS = Vocabulary({"Ada": "Ada"}, {}, {"gizmo": ["gizmo"]}, ["attic"], {})
SAMPLES = 25


def placeholders(answer):
    forms = [answer] if isinstance(answer, str) else answer.values()
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def samples(template, how_many=SAMPLES):
    choose = random.Random(1).choice

    def sample(expression):
        if isinstance(expression, Alternative):
            return sample(choose(expression.items))
        if isinstance(expression, Group):
            return "".join(map(sample, expression.items))
        return "Ada" if isinstance(expression, ListReference) else expression.text

    expression = parse_sentence(template).expression
    return sorted({" ".join(sample(expression).split()) for _ in range(how_many)})


def meanings(grammar, template):
    slots = {"name": grammar.name, "short_game": grammar.rule("any_game")}
    slots |= {"piece": "gizmo", "table": "attic"}
    texts = samples(for_assist(fill(template, slots)))
    return {text: read(text, [(grammar, WORDS)], Names()) for text in texts}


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
def test_sentences_that_are_always_attached_name_the_game(code):
    templates = [gate(GRAMMARS[code], WORDS, ()) for gate in (basic_gate, full_gate)]
    assert TRIGGER_SCHEMA({"platform": "conversation", "command": templates})
    for template in templates:
        for text in samples(template, 1000):
            assert re.search("Op[eé]ra|Bibb?er|Maboul", text), text


@pytest.mark.parametrize("code", GRAMMARS)
def test_the_basic_sentences_mean_what_they_always_have(code):
    grammar = GRAMMARS[code]
    for intent, template in grammar.basic.items():
        for text, request in meanings(grammar, template).items():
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
