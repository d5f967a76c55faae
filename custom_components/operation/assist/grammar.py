"""One language's `sentences.json`, parsed.

    rules          pieces of templates, used as <name>
    calls          for each intent, the phrases that mean it
    start          the sentences that start a game
    settings, modes, difficulties, places    what a start may ask for
    words          what surrounds the phrases: fillers, politeness, reasons, negations
    pieces         short names for the built-in pieces
    numbers        number words
    basic          a few plain sentences, which count even if the house speaks another language,
                   and which Assist lists. They use no rule but <name> and <at>.

Slots stand for what only the house knows: <player>, <piece>, <table> and <number>. <players> takes
any words. <game> is the game's name, and during a game also "the game".
"""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Final

from ..language import Language, load_language
from .request import ANSWERS_TO_US
from .template import NOTHING, Choice, Row, Slot, Template, as_pattern, choice, fill, parse
from .words import sound

type Patterns = Mapping[str, re.Pattern[str]]

NAME: Final = Slot("name")
_SLOTS: Final = ("name", "short_game", "player", "piece", "table", "number", "players")
_SHARED_RULES: Final = {
    "game": "<name>|<full_name>|<short_game>",
    "at": "<at_table> <table>",
}


@dataclass(frozen=True)
class Lexicon:
    """A language's words for what is in the house. It is small, and keeps no grammar in memory."""

    language: Language
    pieces: Mapping[str, Sequence[str]]
    relatives: Sequence[str]
    numbers: Mapping[str, int]
    # The `basic` sentences as they are written, and the rules that Assist needs for them.
    basic: Mapping[str, Sequence[str]]
    rules: Mapping[str, str]


class Grammar:
    """Templates by name, and the patterns that find a sentence's phrases.

    Each is made when it is first used, which takes too long for the event loop. Patterns also take
    megabytes.
    """

    def __init__(self, code: str) -> None:
        """Read a language's file. This blocks."""
        self.language = load_language(code, "sentences")
        self._data = self.language.sentences
        self._rules: dict[str, Template] = {name: Slot(name) for name in _SLOTS}
        self._rules["mode"] = choice(self._section("modes").values())
        self._rules["difficulty"] = choice(self._section("difficulties").values())
        self.places = self._section("places")
        self.name = self.parse(self._data["rules"]["name"])

    @cached_property
    def calls(self) -> Mapping[str, Template]:
        """Return the phrases of each intent."""
        return self._section("calls")

    @cached_property
    def basic(self) -> Mapping[str, Template]:
        """Return the plain sentences of each intent, and of each with `named_` before it."""
        return self._section("basic")

    def lexicon(self) -> Lexicon:
        """Spell the short lists of words out, with their accents."""

        def spelt(texts: str | Iterable[str]) -> list[str]:
            return list(_spell(parse(_joined(texts), self.rule)))

        return Lexicon(
            replace(self.language, sentences={}),
            {key: spelt(texts) for key, texts in self._data["pieces"].items()},
            spelt(self._data["words"]["relatives"]),
            self._data["numbers"],
            self._data["basic"],
            {name: _joined(self._texts(name)) for name in ("name", "at_table", "please")},
        )

    @cached_property
    def answer_patterns(self) -> Patterns:
        """Return the phrases of a yes or a no."""
        answers = {intent: self.calls[intent] for intent in ANSWERS_TO_US}
        return self._compile(answers | self._words("before after"))

    @cached_property
    def call_patterns(self) -> Patterns:
        """Return the phrases of a call or a question."""
        return self._compile(
            {intent: each for intent, each in self.calls.items() if intent not in ANSWERS_TO_US}
            | self._words("aside doubt condition retraction at ask before after glue")
        )

    @cached_property
    def start_patterns(self) -> Patterns:
        """Return the phrases of a start, in which a name is never a filler."""
        fillers = {
            kind: fill(each, {"player": NOTHING})
            for kind, each in self._words("starting ask small before after").items()
        }
        return self._compile(
            self._words("player at")
            | self._section("settings")
            | self._settings("modes", "mode", without="difficulty")
            | self._settings("difficulties", "difficulty", without="mode")
            | {f"played_on:{key}": each for key, each in self.places.items()}
            | self._words("and with someone nameless name full_name")
            | fillers
            # Before a new name is known as one, the words around it must not look like names too.
            | {"about_a_new_name": fill(self._section("settings")["first"], {"player": ""})}
        )

    @cached_property
    def hedge(self) -> re.Pattern[str]:
        """Return the words that take a call back, or put it in doubt."""
        hedges = choice(self._words("doubt condition mistake").values())
        return self._compile({"hedge": hedges})["hedge"]

    @cached_property
    def title(self) -> re.Pattern[str]:
        """Return the words that may stand before a name."""
        return self._compile(self._words("titles"))["titles"]

    @cached_property
    def starts(self) -> Patterns:
        """Return whole sentences that start a game: the `basic` ones, and `any`."""
        basic = choice([self.basic["named_start"], self.basic["named_start_team"]])
        return self._compile({"basic": basic, "any": choice([basic, self.start()])})

    def rule(self, name: str) -> Template:
        """Return what `<name>` stands for."""
        if name not in self._rules:
            more = self.places.values() if name == "setting" else ()
            self._rules[name] = choice([self.parse(self._texts(name)), *more])
        return self._rules[name]

    def start(self) -> Template:
        """Return the sentences that start a game."""
        return self.rule("sentences")

    def parse(self, texts: str | Iterable[str]) -> Template:
        """Read a template, or a list of them, as it sounds and with this language's rules."""
        return parse(sound(_joined(texts)), self.rule)

    def _texts(self, rule: str) -> str | Iterable[str]:
        sections = (self._data["rules"], self._data["words"], self._data["start"], _SHARED_RULES)
        texts: str | list[str] = ChainMap(*sections)[rule]
        return texts

    def _section(self, name: str) -> dict[str, Template]:
        return {key: self.parse(texts) for key, texts in self._data[name].items()}

    def _words(self, names: str) -> dict[str, Template]:
        return {name: self.rule(name) for name in names.split()}

    def _settings(self, section: str, slot: str, without: str) -> dict[str, Template]:
        """Return a template for each value of a setting, such as "mode:team"."""
        text = sound(_joined(self._data["words"]["setting"]))
        return {
            f"{slot}:{key}": parse(text, {slot: value, without: NOTHING}.__getitem__)
            for key, value in self._section(section).items()
        }

    def _compile(self, templates: Mapping[str, Template]) -> Patterns:
        slots = {"name": self.name, "short_game": self.rule("any_game")}
        return {
            kind: re.compile(as_pattern(fill(template, slots)).replace("PLAYERS", ".+"))
            for kind, template in templates.items()
        }


def _joined(texts: str | Iterable[str]) -> str:
    return texts if isinstance(texts, str) else "|".join(texts)


def _spell(template: Template) -> Iterable[str]:
    """Return all that a small template stands for."""
    if isinstance(template, Choice):
        return [text for option in template.options for text in _spell(option)]
    if isinstance(template, Row):
        texts = [""]
        for part in template.parts:
            texts = [text + more for text in texts for more in _spell(part)]
        return [" ".join(text.split()) for text in texts]
    return [str(template)]


@cache
def load_grammar(code: str) -> Grammar:
    """Return the grammar that reads a language's sentences, and keep it. This blocks."""
    return Grammar(code)


@cache
def load_lexicon(code: str) -> Lexicon:
    """Return a language's lexicon, and keep it. This blocks."""
    return Grammar(code).lexicon()
