"""Reading JSON from the network within the limits."""

from pydantic import ValidationError
from pydantic_core import from_json

from ..rules.events import Reason, RefusedError
from . import limits

# Pydantic's kinds of error: our reason, and the name under which it gives the limit.
_REASONS: dict[str, tuple[Reason, str]] = {
    "string_too_long": ("too_long", "max_length"),
    "too_long": ("too_many", "max_length"),
    "too_short": ("too_few", "min_length"),
    "less_than_equal": ("too_big", "le"),
    "greater_than_equal": ("too_small", "ge"),
    "string_too_short": ("empty", ""),
    "missing": ("missing", ""),
    "not_one_line": ("not_one_line", ""),
}


def read_text(payload: bytes, limit: int = limits.PAYLOAD_BYTES) -> str:
    if len(payload) > limit:
        raise RefusedError(
            "too_large",
            f"The payload has {len(payload)} bytes; the limit is {limit}.",
            limit=limit,
        )
    try:
        return payload.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise RefusedError("unreadable", "The payload is not UTF-8 text.") from None


def read_object(text: str) -> dict[str, object]:
    try:
        value = from_json(text, cache_strings=False)
    except ValueError as error:
        raise RefusedError("unreadable", f"The payload is not JSON: {error}.") from None
    if not isinstance(value, dict):
        raise RefusedError("unreadable", "The payload is not a JSON object.")
    return value


def check_nesting(value: object, depth: int = 1) -> None:
    if not isinstance(value, dict | list):
        return
    if depth > limits.NESTING:
        raise RefusedError("too_large", f"The payload is nested over {limits.NESTING} deep.")
    for child in value.values() if isinstance(value, dict) else value:
        check_nesting(child, depth + 1)


def refusal(error: ValidationError) -> RefusedError:
    """What `explain` says, with the same as data."""
    first = error.errors(include_url=False, include_input=False)[0]
    names = [part for part in first["loc"] if isinstance(part, str) and part.isidentifier()]
    reason, limit = _REASONS.get(first["type"], (None, ""))
    return RefusedError(
        "invalid_argument",
        explain(error),
        reason,
        field=names[-1] if names else None,
        limit=first.get("ctx", {}).get(limit),
    )


def explain(error: ValidationError) -> str:
    """Name the first field that is wrong, and how."""
    first = error.errors(include_url=False, include_input=False)[0]
    # A union adds the name of the type that it tried, such as `constrained-float`.
    path = [str(part) for part in first["loc"] if isinstance(part, int) or part.isidentifier()]
    problem = first["msg"].removeprefix("Value error, ")
    return f"{'.'.join(path)}: {problem}." if path else f"{problem}."
