"""Moments on the wire: ISO 8601 texts."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator


def moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text).astimezone(UTC)
    except OverflowError:
        raise ValueError("the time is out of range") from None


def _checked(text: str) -> str:
    moment(text)
    return text


Time = Annotated[str, AfterValidator(_checked)]
