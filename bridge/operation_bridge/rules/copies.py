"""Shallow copies of dataclasses, for the way from a touch to its verdict.

`copy.copy` and `dataclasses.replace` look a class's fields up again at every call, which took a
third of that way.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

Record = TypeVar("Record")


def copy_of(record: Record) -> Record:
    kind: Any = type(record)
    copied: Record = kind(*_values_of(kind)(record))
    return copied


@cache
def _values_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(field.name for field in fields(kind)))
