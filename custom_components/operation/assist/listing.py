"""A language's plain sentences as one of Assist's own templates.

Some speech engines can hear only what Assist lists. Assist may parse the list on its event loop,
so what several sentences share is written once.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Final

from ..contract import Ailment
from .grammar import Lexicon
from .words import plain

# A sentence, cut at each space that is outside brackets.
type Parts = tuple[str, ...]

_RULE: Final = re.compile(r"<(\w+)>")
_FIRST, _LAST = 0, -1


def template_to_list(
    lexicon: Lexicon, expected: Collection[str], tables: Iterable[str], ailments: Iterable[Ailment]
) -> str:
    """Return the sentences that name the game, and the short ones of the `expected` intents."""
    pieces = {plain(lexicon.language.ailment(each.id, each.name)) for each in ailments} - {""}
    rules = {
        "name": _any_of([lexicon.rules["name"]]),
        "at": f"({lexicon.rules['at_table']}) {_any_of({name.lower() for name in tables})}",
        "piece": _any_of(pieces),
        "players": "{players}",
    }
    sentences = {
        tuple(_filled(part, rules) for part in _parts(sentence))
        for intent, sentences in lexicon.basic.items()
        if intent.startswith("named_") or intent in expected
        for sentence in sentences
        if pieces or "<piece>" not in sentence
    }
    please = f"[{lexicon.rules['please']}]"
    return f"{please} {_folded(sorted(sentences))} {please}"


def _filled(part: str, rules: Mapping[str, str]) -> str:
    return _RULE.sub(lambda found: rules[found[1]], part)


def _any_of(texts: Iterable[str]) -> str:
    joined = "|".join(sorted(texts))
    return f"({joined})" if "|" in joined else joined


def _parts(sentence: str) -> Iterator[str]:
    part = ""
    for word in sentence.split():
        part = f"{part} {word}".lstrip()
        if part.count("(") + part.count("[") == part.count(")") + part.count("]"):
            yield part
            part = ""


def _folded(sentences: list[Parts]) -> str:
    """Write "a b" and "a c" as "a (b|c)", with the longest savings first."""
    options, left = [], [each for each in sentences if each]
    while len(left) > 1:
        uses = Counter((end, each[end]) for each in left for end in (_FIRST, _LAST))
        end, part = max(uses, key=lambda shared: len(shared[1]) * (uses[shared] - 1))
        if uses[end, part] == 1:
            break
        rest = _folded([each[:-1] if end else each[1:] for each in left if each[end] == part])
        options.append(f"{rest} {part}" if end else f"{part} {rest}")
        left = [each for each in left if each[end] != part]
    options += map(" ".join, left)
    if () in sentences:
        return f"[{'|'.join(options)}]"
    return f"({'|'.join(options)})" if len(options) > 1 else options[0]
