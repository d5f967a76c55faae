"""Telling a sheet's totals from its pieces, by their words, their sums and their place."""

import re

from .money import amount_in
from .problems import Problem
from .rows import Row, make_id

_TOTAL = re.compile(
    r"(sub|sous|sum)?tota(l|ls|le|les|ux|al|len)|(eind)?totaal\w*|(zwischen|end|gesamt)?summe"
    r"|gesamt(betrag|ergebnis)?|insgesamt|zusammen|ergebnis|sum|suma|somme|som|altogether"
)
_BESIDE_TOTAL = re.compile(
    "grand|sub|sous|general|generale|gran|overall|all|the|of|in|de|des|du|der|en|fees?|amount"
    "|money|montant|importe|bedrag|result|resultat"
)
# With fewer pieces above it, a fee often equals their sum by chance: 100, 200, 300.
_PIECES_BEYOND_CHANCE = 4


def without_totals(rows: list[Row], *, last_stands_apart: bool) -> list[Row]:
    """Raises for a row that could be either."""
    pieces: list[Row] = []
    fees: list[int] = []
    since_total = 0
    for place, row in enumerate(rows):
        fee, label = amount_in(row.cells.get("fee", "")), _label(row)
        words = make_id(label).split("_")
        has_word = any(map(_TOTAL.fullmatch, words)) or "Σ" in label or "∑" in label
        only_words = has_word and all(
            not word or _TOTAL.fullmatch(word) or _BESIDE_TOTAL.fullmatch(word) for word in words
        )
        adds_up = bool(fees) and fee in (sum(fees), sum(fees[since_total:]))
        is_last = row is rows[-1]
        if row.cells.get("id", "").strip() and row.cells.get("name", "").strip():
            is_doubtful = False
        elif (only_words and (adds_up or fee is None)) or (not label and adds_up and is_last):
            since_total = len(fees)
            continue
        elif only_words:
            # A plain "Total" may stand above its pieces, or have been left behind by an edit.
            others = (
                amount_in(each.cells.get("fee", "")) for each in (*pieces, *rows[place + 1 :])
            )
            if words == ["total"] and all((other or 0) < (fee or 0) for other in others):
                continue
            is_doubtful = True
        else:
            looks_it = is_last and (
                last_stands_apart
                or len(fees) >= _PIECES_BEYOND_CHANCE
                or _lacks_a_cell(row, pieces)
            )
            is_doubtful = (
                adds_up and len(fees) > 1 and (has_word or label.endswith(":") or looks_it)
            )
        if is_doubtful:
            raise row.error("name", Problem("maybe_total", name=label))
        pieces.append(row)
        fees.append(fee or 0)
    return pieces


def _label(row: Row) -> str:
    written = (text.strip() for text in row.cells.values())
    name = row.cells.get("name", "").strip()
    return name or next((text for text in written if text and amount_in(text) is None), "")


def _lacks_a_cell(row: Row, pieces: list[Row]) -> bool:
    return any(
        not row.cells.get(column, "").strip()
        and all(piece.cells.get(column, "").strip() for piece in pieces)
        for column in ("id", "kind", "default")
    )
