"""The sentence and answer files keep in step, and no sentence has two meanings."""

import random
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml
from hassil import Intents, WildcardSlotList, recognize_all
from hassil.expression import Alternative, Group, ListReference
from hassil.parse_expression import parse_sentence
from homeassistant.components.conversation.trigger import TRIGGER_SCHEMA

from custom_components.operation.assist.grammar import Grammar
from custom_components.operation.language import load_languages

SENTENCES = load_languages("sentences")
ANSWERS = load_languages("answers")
GRAMMAR = Grammar(SENTENCES)
TEMPLATES = {
    intent: GRAMMAR.templates(
        intent, ("named", "short"), ["den"], dict.fromkeys(SENTENCES, ("bone",))
    )
    for intent in GRAMMAR.intents
}


def placeholders(answer):
    forms = [answer] if isinstance(answer, str) else answer.values()
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def sample(expression, choose):
    if isinstance(expression, Alternative):
        return sample(choose(expression.items), choose)
    if isinstance(expression, Group):
        return "".join(sample(item, choose) for item in expression.items)
    return "Ada" if isinstance(expression, ListReference) else expression.text


def test_every_language_has_sentences_answers_and_a_household_list():
    household = yaml.safe_load(Path(__file__).with_name("household.yaml").read_bytes())
    assert set(SENTENCES) == set(ANSWERS) >= {"en", "de", "fr", "es", "nl"}
    assert set(SENTENCES) == set(household["never"]) == set(household["only_in_a_game"])


@pytest.mark.parametrize("code", ANSWERS)
def test_keys_and_placeholders_match_english(code):
    def answers(language):
        return {key: (type(each), placeholders(each)) for key, each in language.sentences.items()}

    def sentences(language):
        return set(language.sentences["words"]), {
            (intent, form): set(re.findall(r"{\w+}|<piece>", " ".join(templates)))
            for intent, forms in language.sentences["intents"].items()
            for form, templates in forms.items()
        }

    assert answers(ANSWERS[code]) == answers(ANSWERS["en"])
    assert sentences(SENTENCES[code]) == sentences(SENTENCES["en"])


def test_home_assistant_accepts_every_template():
    for templates in TEMPLATES.values():
        assert TRIGGER_SCHEMA({"platform": "conversation", "command": templates})


def test_no_sentence_means_two_things():
    data = {intent: {"data": [{"sentences": each}]} for intent, each in TEMPLATES.items()}
    intents = Intents.from_dict({"language": "en", "intents": data})
    intents.slot_lists["players"] = WildcardSlotList("players")
    choose = random.Random(1).choice
    for intent, templates in TEMPLATES.items():
        for template in templates:
            expression = parse_sentence(template).expression
            for text in {sample(expression, choose) for _ in range(4)}:
                assert {each.intent.name for each in recognize_all(text, intents)} == {intent}, text


def test_sentences_that_are_always_attached_name_the_game():
    choose = random.Random(1).choice
    for intent in GRAMMAR.intents:
        for template in GRAMMAR.templates(intent, ["named"], [], {}):
            expression = parse_sentence(template).expression
            for _ in range(50):
                assert re.search("Op[eé]ra|Bibber|Maboul", sample(expression, choose)), template
