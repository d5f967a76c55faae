"""Fees as people type them: `1000`, `$1,000`, `1.000 €`, `200.00`."""

import re
import unicodedata
from typing import NamedTuple

from ..rules.currencies import SIGNS
from .problems import Problem

_HIGHEST_FEE = 1_000_000_000
_LONGEST_TEXT = 64
_SIGN = r"[A-Z]{0,2}[$¢-¥₠-₿]"
_MONEY = re.compile(
    rf"""(?P<before>[A-Z]{{3}}|[Ff]r\.?|kr\.?|{_SIGN}|)\s*
    (?P<whole>[1-9]\d{{0,2}}(?P<group>[,.'’\s])\d{{3}}(?:(?P=group)\d{{3}})*|\d+)
    (?:(?P<point>[.,])(?:00?|--?|–))?
    (?P<gap>\s*)(?P<after>[^\d\s.,()+−%-]*)""",
    re.VERBOSE,
)
_LIKE_DIGITS = re.compile(r"[OoОоΟοIl|]+|[Oo]{2}.*")
_SCALES = re.compile(
    r"[km]|tsd|mio|mln|mrd|bn|mil|mille|miles|milliers?|mill[ió]\w*|miljoen|billions?"
    r"|thousands?|tausend|duizend\w*|hundreds?|hundert|honderd|cientos|grand",
    re.IGNORECASE,
)
_SHORT_CURRENCIES = ("kr", "fr", "zł", "kč", "ft", "p", "c", "ct", "円", "元", "원")
_SIGNS: dict[str, str] = {
    **{code.lower(): sign for code, sign in SIGNS.items()},
    **dict.fromkeys(("euro", "euros"), "€"),
    **dict.fromkeys(("dollar", "dollars", "dólares"), "$"),
    "pounds": "£",
}
_PLAY_MONEY = re.compile(
    "coins|points|stars|münzen|punkte|sterne|étoiles|monedas|puntos|estrellas|munten|punten|sterren",
    re.IGNORECASE,
)


class Money(NamedTuple):
    amount: int
    currency: str | None


def read_money(text: str, *, dots_group_thousands: bool) -> Money:
    match = _MONEY.fullmatch(text.strip()) if len(text) <= _LONGEST_TEXT else None
    if (
        match is None
        or (match["before"] and match["after"])
        or (match["point"] and match["point"] == match["group"])
        or _LIKE_DIGITS.fullmatch(match["before"])
        or (match["after"] and not _is_currency(match["after"], stands_apart=bool(match["gap"])))
    ):
        raise Problem("not_an_amount", text=text)
    currency = match["before"] or match["after"] or None
    # Decimals after it, a second dot or the euro show that a dot marks thousands.
    is_plain = match["point"] or match["whole"].count(".") != 1 or same_currency(currency, "€")
    if not (is_plain or dots_group_thousands):
        raise Problem("ambiguous_dot", text=text)
    amount = int(re.sub(r"\D", "", match["whole"]))
    if amount > _HIGHEST_FEE:
        raise Problem("amount_too_high", text=text, limit=_HIGHEST_FEE)
    return Money(amount, currency)


def amount_in(text: str) -> int | None:
    """For judging what a row is, before it is read in earnest."""
    try:
        return read_money(text, dots_group_thousands=True).amount
    except Problem:
        return None


def same_currency(one: str | None, other: str) -> bool:
    return one is not None and _SIGNS.get(one.lower(), one) == _SIGNS.get(other.lower(), other)


def currency_in_remark(remark: str) -> str:
    """What a heading says of its fees, as in `fee (€)`. Raises `Problem` if it scales them."""
    words: list[str] = re.findall(r"[^\W\d_]+", remark)
    if "00" in remark or any(_SCALES.fullmatch(word) for word in words) or "T€" in remark:
        raise Problem("heading_scaled", heading=remark)
    if sign := re.search(_SIGN, remark):
        return sign.group()
    for word in words:
        if re.fullmatch("[A-Z]{3}", word) or _PLAY_MONEY.fullmatch(word):
            return str(word)
        if word.lower() in _SIGNS:
            return _SIGNS[word.lower()]
    return next((word for word in words if word.lower() in _SHORT_CURRENCIES), "")


def _is_currency(word: str, *, stands_apart: bool) -> bool:
    """A word, a sign or a picture: not mistyped digits, a scale, a fraction or a doubt."""
    kinds = {unicodedata.category(letter) for letter in word}
    if any(kind[0] not in "LM" and kind not in ("Sc", "So", "Sk", "Cf") for kind in kinds):
        return False
    letters = "".join(filter(str.isalpha, word))
    if _LIKE_DIGITS.fullmatch(letters) or _SCALES.fullmatch(letters) or word == "T€":
        return False
    is_clear = len(letters) > 2 or letters != word or word.lower() in _SHORT_CURRENCIES
    return stands_apart or is_clear
