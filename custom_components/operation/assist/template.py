"""Sentence templates: `(one|other)`, `[optional]` and `<rule>`, as in Assist's own.

A template is parsed once. `matching` walks it to decide whether a sentence is ours, and it is
written as a regular expression, with which we find out what the sentence means.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import is_
from typing import Final

type Template = str | Slot | Row | Choice

_TOKEN: Final = re.compile(r"<\w+>|[()\[\]|]|[^()\[\]|<]+")


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for words that depend on the house, such as a player's name."""

    name: str


@dataclass(frozen=True, slots=True)
class Row:
    """Parts that follow each other."""

    parts: tuple[Template, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    """Any one of the options. An empty text among them makes it optional."""

    options: tuple[Template, ...]


NOTHING: Final = Choice(())


def row(*parts: Template) -> Template:
    """Join parts. The row is impossible if one of them is."""
    flat: list[Template] = []
    for part in parts:
        for each in part.parts if isinstance(part, Row) else (part,):
            if each is NOTHING:
                return NOTHING
            if flat and isinstance(each, str) and isinstance(flat[-1], str):
                flat[-1] = (flat[-1] + each).replace("  ", " ")
            elif each != "":
                flat.append(each)
    return Row(tuple(flat)) if len(flat) > 1 else next(iter(flat), "")


def choice(options: Iterable[Template]) -> Template:
    """Offer options, without the impossible ones."""
    possible = tuple(each for each in options if each is not NOTHING)
    return Choice(possible) if len(possible) > 1 else next(iter(possible), NOTHING)


def parse(text: str, rule: Callable[[str], Template]) -> Template:
    """Read a template. `rule` says what a `<name>` stands for."""
    return _group(iter(_TOKEN.findall(text)), rule)


def _group(tokens: Iterator[str], rule: Callable[[str], Template]) -> Template:
    options: list[list[Template]] = [[]]
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            options.append([])
        elif token in "([":
            options[-1].append(choice([_group(tokens, rule), *([""] if token == "[" else [])]))
        else:
            options[-1].append(rule(token[1:-1]) if token[0] == "<" else token)
    return choice(row(*parts) for parts in options)


def fill(template: Template, slots: dict[str, Template]) -> Template:
    """Put words into the slots that are given. What has none of them is shared, not copied."""
    match template:
        case Slot(name):
            return slots.get(name, template)
        case Row(parts):
            filled = [fill(each, slots) for each in parts]
            return template if all(map(is_, filled, parts, strict=True)) else row(*filled)
        case Choice(options):
            filled = [fill(each, slots) for each in options]
            return template if all(map(is_, filled, options, strict=True)) else choice(filled)
    return template


def only_with(template: Template, slot: Slot) -> Template:
    """Keep those sentences of a template that have this slot."""
    match template:
        case Row(parts):
            return choice(
                row(*parts[:index], only_with(part, slot), *parts[index + 1 :])
                for index, part in enumerate(parts)
            )
        case Choice(options):
            return choice(only_with(each, slot) for each in options)
    return template if template == slot else NOTHING


def compact(template: Template) -> Template:
    """Return the same template with equal parts as one object, which is matched only once."""
    return _keep(template, {})


def _keep(part: Template, kept: dict[object, Template]) -> Template:
    """Not a closure, which would refer to itself and hold `kept` until the next collection."""
    if isinstance(part, str | Slot):
        return kept.setdefault(part, part)
    before = part.parts if isinstance(part, Row) else part.options
    inner = tuple(_keep(each, kept) for each in before)
    same = all(map(is_, inner, before, strict=True))
    return kept.setdefault((type(part), *map(id, inner)), part if same else type(part)(inner))


def as_pattern(template: Template) -> str:
    """Write a regular expression, with a slot as its name in capitals."""
    match template:
        case Slot(name):
            return name.upper()
        case Row(parts):
            return "".join(map(as_pattern, parts))
        case Choice(options):
            return f"(?:{'|'.join(map(as_pattern, options)) if options else '(?!)'})"
    # The spaces around an optional part that is left out must count as one.
    inside = re.escape(template).replace("\\ ", " ")
    return re.sub(r"^ +| +$", r"(?: |(?<!\\S)|$|(?<='))", inside)
