"""TOML with plain keys, which can say on what line a value stands."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any, Self

from .problems import Problem
from .text import plain_key

_LARGEST_INTEGER = 2**63


class WrittenFloat(float):
    """A number that remembers whether it was `1.0` or `1.000`."""

    written: str

    @classmethod
    def of(cls, written: str) -> Self:
        number = cls(written)
        number.written = written
        return number


class TomlText:
    def __init__(self, text: str) -> None:
        """Raises `Problem`."""
        self._lines = text.split("\n")
        try:
            parsed = tomllib.loads(text, parse_float=WrittenFloat.of)
        except tomllib.TOMLDecodeError as error:
            place = re.search(r" \(at (?:line (\d+).*|end of document)\)", str(error))
            line = int(place[1]) if place and place[1] else len(text.rstrip().split("\n"))
            detail = str(error).replace(place[0], "") if place else str(error)
            raise Problem(self._likely_mistake(line), detail=detail).at(line) from None
        except RecursionError:
            raise Problem("nested") from None
        except ValueError:  # Python refuses to read an integer of thousands of digits
            digits = [sum(map(str.isdigit, line)) for line in self._lines]
            raise Problem("long_number").at(digits.index(max(digits)) + 1) from None
        try:
            self.values: dict[str, Any] = self._with_plain_keys(parsed, ())
        except RecursionError:
            raise Problem("nested") from None

    def line_of(self, where: Sequence[str | int]) -> int | None:
        """`where` is a key, or a `[[table]]`'s name, its index and perhaps a key in it."""
        start, end, line = 0, len(self._lines), None
        key, *within = where
        if within and isinstance(within[0], int):
            headers = [*self._matching(r"\[\[(.*?)\]\]", key, 0, end), end]
            if within[0] < len(headers) - 1:
                start, end = headers[within[0] : within[0] + 2]
                key, line = within[-1], start + 1
        found = self._matching(r"\[*+([^=\]]*)[=\]]", key, start, end)
        return found[0] + 1 if found else line

    def _matching(self, pattern: str, key: str | int, start: int, end: int) -> list[int]:
        return [
            index
            for index in range(start, end)
            if (match := re.match(pattern, self._lines[index].strip()))
            and plain_key(match[1].strip().strip("\"'")) == key
        ]

    def _likely_mistake(self, line: int) -> str:
        text = self._lines[line - 1]
        if re.search("[“”„‘’]", text):
            return "toml_curly_quotes"
        return "toml_backslash" if "\\" in text else "toml_syntax"

    def _with_plain_keys(self, value: Any, where: tuple[str | int, ...]) -> Any:
        if isinstance(value, list):
            return [self._with_plain_keys(item, (*where, at)) for at, item in enumerate(value)]
        if isinstance(value, int) and abs(value) > _LARGEST_INTEGER:
            raise Problem("long_number").at(self.line_of(where))
        if not isinstance(value, dict):
            return value
        plain: dict[str, Any] = {}
        for written, item in value.items():
            if (key := plain_key(written)) in plain:
                raise Problem("key_twice", key=key).at(self.line_of((*where, key)))
            plain[key] = self._with_plain_keys(item, (*where, key))
        return plain
