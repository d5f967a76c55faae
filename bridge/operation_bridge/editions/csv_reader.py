"""The rows of an edition in CSV, as spreadsheets save it and as people type it."""

import csv
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from ..protocol import limits
from .csv_writer import unguarded
from .money import amount_in
from .pictures import is_picture
from .problems import Problem
from .rows import COLUMNS, FEE_COLUMNS, Row, column_named, currency_of_headings
from .totals import without_totals

# Pieces, and the totals between them. More are refused as too many.
_MOST_ROWS = 500
# No specialist earns this many times the doctor's fee, so `1,500` is rather one amount.
_UNLIKELY_RATIO = 10
# To release 1.0 a column called `picture` was notes, so nothing in or about it is refused.
_CHECKED_COLUMNS = tuple(column for column in COLUMNS if column != "picture")


class _Record(NamedTuple):
    line: int
    cells: list[str]
    written: str


class _Layout(NamedTuple):
    delimiter: str
    headings: list[str]

    def cell(self, cells: list[str], column: str) -> str:
        return "".join(cells[self.headings.index(column) :][:1]).strip()


def read_csv(text: str) -> list[Row]:
    for delimiter in ",;\t|":
        records = _records(text, delimiter)
        # Whatever stands above the headings is a title.
        for record in records:
            headings = [column_named(cell) for cell in record.cells]
            if "name" in headings and "fee" in headings:
                return _rows(record, list(records), _Layout(delimiter, headings))
    raise Problem("no_headings").at(1)


def _records(text: str, delimiter: str) -> Iterator[_Record]:
    # The last, empty line makes a quote that is never closed span two.
    lines = [f"{line}\n" for line in (*text.split("\n"), "")]
    reader, start = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 0
    try:
        for cells in reader:
            yield _Record(start + 1, cells, "".join(lines[start : reader.line_num]))
            start = reader.line_num
    except csv.Error as error:
        raise Problem("csv_syntax", detail=error).at(start + 1) from None


def _rows(head: _Record, records: list[_Record], layout: _Layout) -> list[Row]:
    try:
        _check_headings(layout.headings)
        currency = currency_of_headings(head.cells)
    except Problem as problem:
        raise problem.at(head.line) from None
    for record in (head, *records):
        _check_quotes(record, layout)
    data = [record for record in records if _holds_data(record, layout)]
    if len(data) > _MOST_ROWS:
        raise Problem("too_many", limit=limits.AILMENTS).at(data[limits.AILMENTS].line)
    for record in data:
        if any(cell.strip() for cell in record.cells[len(layout.headings) :]):
            raise Problem("extra_values").at(record.line)
    if layout.delimiter == ",":
        _check_for_split_amounts(data, layout.headings)
    gaps = [later.line - each.line > each.written.count("\n") for each, later in pairwise(data)]
    rows = [_row(record, layout.headings, currency) for record in data]
    return without_totals(rows, last_stands_apart=gaps[-1:] == [True] and not all(gaps))


def _row(record: _Record, headings: list[str], currency: str) -> Row:
    cells = dict(zip(headings, map(unguarded, record.cells), strict=False))
    if not is_picture(cells.get("picture", "").strip()):
        cells.pop("picture", None)
    return Row(cells, lambda _column, problem: problem.at(record.line), currency)


def _check_headings(headings: list[str]) -> None:
    """A column of notes is fine; a misspelt or doubled one would be lost without a word."""
    unused = [column for column in _CHECKED_COLUMNS if column not in headings]
    for heading in dict.fromkeys(headings):
        if heading in _CHECKED_COLUMNS and headings.count(heading) > 1:
            raise Problem("heading_twice", heading=heading)
        if close := get_close_matches(heading, unused, 1, 0.75):
            raise Problem("heading_misspelt", heading=heading, meant=close[0])


def _check_quotes(record: _Record, layout: _Layout) -> None:
    """A note may run over several lines, but a stray quote must not swallow other rows."""
    lines = record.written.splitlines(keepends=True)
    if record.written.count("\n") == 1:
        return
    try:
        next(csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        raise Problem("open_quote").at(record.line) from None
    swallowed = [line for cell in record.cells for line in cell.split("\n")[1:]]
    fees = (layout.cell(line.split(layout.delimiter), "fee") for line in swallowed)
    if any(amount_in(fee) is not None for fee in fees):
        raise Problem("open_quote").at(record.line)


def _holds_data(record: _Record, layout: _Layout) -> bool:
    first = next(filter(None, map(str.strip, record.cells)), None)
    if first is None or [column_named(cell) for cell in record.cells] == layout.headings:
        return False
    if not first.startswith("#"):
        return True
    if not layout.cell(record.cells, "fee"):
        return bool(re.match(r"#\d", first))
    if re.match(r"#\d", first) or f'"{first[:2]}' in record.written:
        return True
    if re.match(r"#+\s+\D", first) or amount_in(layout.cell(record.cells, "fee")) is None:
        return False
    raise Problem("maybe_comment", name=first).at(record.line)


def _check_for_split_amounts(data: list[_Record], headings: list[str]) -> None:
    """Without quotes, the comma in `1,500` cuts a fee in two, and the row may still fit."""
    for place, column in enumerate(headings[:-1]):
        if column not in FEE_COLUMNS:
            continue
        next_is_fee = headings[place + 1] in FEE_COLUMNS
        pairs = [(*record.cells[place : place + 2], "", "")[:2] for record in data]
        # A column of numbers shows itself by being full, and not of three digits throughout.
        holds_numbers = all(re.fullmatch(r"[1-9][\d.]*|0", right) for _, right in pairs) and any(
            len(right) not in (2, 3) for _, right in pairs
        )
        for record, (left, right) in zip(data, pairs, strict=True):
            joined = f"{left},{right}"
            if joined not in record.written or (holds_numbers and not next_is_fee):
                continue
            if _could_be_one_amount(left, right, next_is_fee=next_is_fee):
                raise Problem("split_amount", text=joined).at(record.line)


def _could_be_one_amount(left: str, right: str, *, next_is_fee: bool) -> bool:
    if not re.search(r"\d$", left) or not re.match(r"\d\d", right):
        return False
    whole = amount_in(f"{left},{right}")
    if not next_is_fee:
        is_cents = re.fullmatch(r"\d\d\s?[$€£]?", right) and not right.startswith("00")
        return bool(is_cents) or whole not in (None, amount_in(left))
    first, second = amount_in(left), amount_in(right)
    if whole is None or first is None or second is None:
        return whole is not None
    has_one_sign = bool(re.search(r"[^\d.\s]", left)) != bool(re.search(r"[^\d.\s]", right))
    return right.startswith("0") or has_one_sign or second > first * _UNLIKELY_RATIO
