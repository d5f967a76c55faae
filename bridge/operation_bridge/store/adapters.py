"""Turning what is stored into JSON, and back."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

Stored = TypeVar("Stored")


def adapter(kind: type[Stored]) -> TypeAdapter[Stored]:
    """Each is built once, when it is first needed: most tables never store a party."""
    hashable: Any = kind
    return _build(hashable)


@cache
def _build(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
