"""Tell whether a sentence is one of a template's, quickly enough for the event loop.

A set of places in the sentence is an integer with a bit for each character. Each part of a template
turns the places where it may begin into those where it may end. All readings advance together, so
nothing is tried twice and a long sentence costs little more than a short one.
"""

from collections.abc import Mapping

from .template import Choice, Slot, Template
from .words import words_of


class Matcher:
    """Holds one sentence against templates."""

    def __init__(self, sentence: str) -> None:
        """Take the sentence as it was said."""
        self._text = " ".join(word.sound for word in words_of(sentence))
        self._slots: Mapping[str, Template] = {}
        self._found: dict[str, int] = {}
        self._walked: dict[tuple[int, int], int] = {}
        self._end = 1 << len(self._text)
        self._spaces = self._places_of(" ")
        self._needs_no_space = 1 | (self._spaces | self._places_of("'")) << 1 | self._end

    def matches(self, template: Template, slots: Mapping[str, Template]) -> bool:
        """Return whether a template spells all of it. A slot that is not given takes any words."""
        self._slots, self._walked = slots, {}
        return bool(self._ends(template, 1) & self._end)

    def _ends(self, template: Template, starts: int) -> int:
        if isinstance(template, str):
            return self._ends_of_text(template, starts)
        if isinstance(template, Slot):
            if template.name in self._slots:
                return self._ends(self._slots[template.name], starts)
            first = starts & -starts
            return (self._end - first) << 1
        # Many templates share a part, such as a rule.
        key = id(template), starts
        if key not in self._walked:
            if isinstance(template, Choice):
                ends = 0
                for option in template.options:
                    ends |= self._ends(option, starts)
            else:
                ends = starts
                for part in template.parts:
                    if not (ends := self._ends(part, ends)):
                        break
            self._walked[key] = ends
        return self._walked[key]

    def _ends_of_text(self, text: str, places: int) -> int:
        words = text.strip()
        if words not in self._text:
            return 0
        if text.startswith(" "):
            places = self._past_a_space(places)
        if words:
            places = (places & self._places_of(words)) << len(words)
        return self._past_a_space(places) if text.endswith(" ") else places

    def _past_a_space(self, places: int) -> int:
        """The spaces around an optional part that is left out must count as one."""
        return (places & self._spaces) << 1 | places & self._needs_no_space

    def _places_of(self, words: str) -> int:
        if words not in self._found:
            places, place = 0, -1
            while (place := self._text.find(words, place + 1)) >= 0:
                places |= 1 << place
            self._found[words] = places
        return self._found[words]
