"""From the rows of an edition file, whatever its format, to ailments."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Container
from typing import NamedTuple, TypeVar

from ..protocol import limits
from ..rules.edition import Ailment, Kind
from .money import currency_in_remark, read_money, same_currency
from .pictures import check_picture
from .problems import Problem
from .text import plain_key

COLUMNS = (
    "id",
    "name",
    "fee",
    "specialist_fee",
    "kind",
    "default",
    "picture",
    "currency",
    "format",
)
FEE_COLUMNS = ("fee", "specialist_fee")
# As in `fee (€)`, `fee [EUR]`, `fee in €` and `fee €`.
_REMARK = re.compile(r"[(\[].*[)\]]|[\s_]in[\s_].*|[$¢-¥₠-₿]")
_LONGEST_HEADING = 200
_OTHER_NAMES = {
    "ailment": "name",
    "doctor_fee": "fee",
    "doctors_fee": "fee",
    "specialist": "specialist_fee",
    "specialists_fee": "specialist_fee",
}
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("", "remove", "removed"), "remove"),
    **dict.fromkeys(("stretch", "stretched"), "stretch"),
    **dict.fromkeys(("fit", "fitted"), "fit"),
}
_YES_OR_NO = {
    **dict.fromkeys(("", "yes", "y", "true", "1"), True),
    **dict.fromkeys(("no", "n", "false", "0"), False),
    **dict.fromkeys(("ja", "wahr", "oui", "vrai", "sí", "si", "verdadero", "waar"), True),
    **dict.fromkeys(("nein", "falsch", "non", "faux", "falso", "nee", "onwaar"), False),
}
_LONGEST_CURRENCY = 12

Choice = TypeVar("Choice")


class Row(NamedTuple):
    cells: dict[str, str]
    error: Callable[[str, Problem], Exception]
    """Makes the error for a column and a problem, naming the line."""
    currency: str = ""
    """The one that the headings name."""


def column_named(heading: str) -> str:
    heading = re.sub("['’]", "", heading[:_LONGEST_HEADING])
    as_fee, as_other = (
        plain_key(re.sub(remark, "", heading)).strip("_") for remark in (_REMARK, r"\(.*\)")
    )
    key = as_fee if _OTHER_NAMES.get(as_fee, as_fee) in FEE_COLUMNS else as_other
    return _OTHER_NAMES.get(key, key)


def currency_of_headings(headings: list[str]) -> str:
    found = ""
    for heading in headings:
        if column_named(heading) in FEE_COLUMNS:
            remark = " ".join(_REMARK.findall(heading[:_LONGEST_HEADING])).strip()
            currency = currency_in_remark(remark)
            if found and currency and not same_currency(found, currency):
                raise Problem("two_currencies", currency=currency, earlier=found)
            found = found or currency
    return found


def make_id(name: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", name).casefold())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9]+", "_", unaccented).strip("_")[:48]


def id_for(name: str, taken: Container[str] = ()) -> str:
    """Where a name's Latin letters and digits do not tell it apart, a checksum of it does."""
    plain = make_id(name)
    if plain and plain not in taken:
        return plain
    return f"{plain[:39] or 'x'}_{zlib.crc32(name.casefold().encode()):08x}"


def check_text(text: str, longest: int = limits.EDITION_NAME_LENGTH) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if not 0 < len(text) <= longest:
        raise Problem("text_length", limit=longest)
    if any(unicodedata.category(letter) == "Cc" for letter in text):
        raise Problem("control_character")
    return text


def check_currency(text: str) -> str:
    return check_text(text, _LONGEST_CURRENCY)


def check_format(text: str) -> None:
    if text not in ("", "1", "1.0"):
        raise Problem("newer_format", text=text)


class AilmentReader:
    def __init__(self, rows: list[Row]) -> None:
        self.currency: str | None = None
        self.ailments: dict[str, Ailment] = {}
        # Beside a plain 200, the dot in 1.000 marks thousands; beside 200.000 it may not.
        fees = [row.cells.get("fee", "") for row in rows]
        self._dots_group_thousands = any(not re.search(r"\.\d{3}(?![.,])", fee) for fee in fees)
        self._given_ids = {make_id(row.cells.get("id", "")) for row in rows}
        for row in rows:
            self._add(row)

    def playable(self) -> tuple[Ailment, ...]:
        if not any(ailment.default for ailment in self.ailments.values()):
            raise Problem("no_ailments")
        return tuple(self.ailments.values())

    def _add(self, row: Row) -> None:
        def read(column: str, convert: Callable[[str], Choice]) -> Choice:
            try:
                return convert(row.cells.get(column, "").strip())
            except Problem as problem:
                raise row.error(column, problem.within(column)) from None

        if len(self.ailments) == limits.AILMENTS:
            raise row.error("name", Problem("too_many", limit=limits.AILMENTS))
        read("format", check_format)
        read("fee", lambda _: self._note_currency(row.currency))
        read("currency", self._note_currency)
        name = read("name", check_text)
        if row.cells.get("id", "").strip():
            ailment_id = read("id", self._new_id)
        else:
            ailment_id = read("name", lambda _: self._id_from(name))
        fee = read("fee", self._amount)
        self.ailments[ailment_id] = Ailment(
            ailment_id,
            name,
            fee,
            read("specialist_fee", lambda text: self._amount(text) if text else 2 * fee),
            read("kind", lambda text: _choose(text, _KINDS, "unknown_kind")),
            read("default", lambda text: _choose(text, _YES_OR_NO, "not_yes_or_no")),
            read("picture", check_picture),
        )

    def _id_from(self, name: str) -> str:
        namesake = self.ailments.get(id_for(name))
        if namesake and namesake.name.casefold() == name.casefold():
            raise Problem("name_twice", name=name)
        return self._new_id(id_for(name, self._given_ids | self.ailments.keys()))

    def _new_id(self, text: str) -> str:
        ailment_id = make_id(text)
        if not ailment_id:
            raise Problem("needs_id", text=text)
        if ailment_id in self.ailments:
            raise Problem("id_twice", id=ailment_id)
        return ailment_id

    def _amount(self, text: str) -> int:
        money = read_money(text, dots_group_thousands=self._dots_group_thousands)
        self._note_currency(money.currency or "")
        return money.amount

    def _note_currency(self, currency: str) -> None:
        if not currency:
            return
        if self.currency and not same_currency(self.currency, currency):
            raise Problem("two_currencies", currency=currency, earlier=self.currency)
        self.currency = check_currency(currency)


def _choose(text: str, choices: dict[str, Choice], code: str) -> Choice:
    if text.lower() not in choices:
        raise Problem(code, text=text)
    return choices[text.lower()]
