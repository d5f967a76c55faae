"""Compare what a speech engine heard with what somebody once typed."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Final

_PLAIN: Final = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_WORD: Final = re.compile(r"[^\s,.;:!?¿¡…\"“”„«»()\-\N{EN DASH}\N{EM DASH}]+")


@dataclass(frozen=True)
class Word:
    """One word of a sentence, and where it stands."""

    sound: str
    start: int
    end: int
    # Punctuation follows, or the sentence ends.
    closes: bool


def words_of(sentence: str) -> list[Word]:
    """Split a sentence at spaces, hyphens and punctuation."""
    found = list(_WORD.finditer(sentence))
    gaps = _WORD.split(sentence)[1:]
    return [
        Word(sound(each[0]), *each.span(), closes=gap != "-" and not gap.isspace())
        for each, gap in zip(found, gaps, strict=True)
    ]


def plain(text: str) -> str:
    """Keep only the words, so that a user's text cannot act as sentence syntax."""
    return " ".join(_PLAIN.findall(unicodedata.normalize("NFC", text).replace("’", "'")))


def unaccented(text: str) -> str:
    """Drop the accents, as some speech engines and most hurried typists do."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


def sound(text: str) -> str:
    """Drop case, accents and hyphens, and keep the words apart."""
    return unaccented(text.casefold()).replace("’", "'").replace("-", " ")


def fold(text: str) -> str:
    """Drop all that cannot be heard: case, accents, punctuation and spaces."""
    return "".join(each for each in sound(text) if each.isalnum())
