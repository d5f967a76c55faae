"""Reading what a bridge of any version has published.

The models say exactly what this version writes. `read` derives a tolerant twin of each:

- Unknown fields are ignored, and a choice such as `phase` may hold a word that is new.
- An absent field takes its default, or else its type's empty value.
- A value of the wrong type spoils the whole message: half a state is worse than the previous one.
"""

import dataclasses
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictStr,
    TypeAdapter,
    ValidationError,
    create_model,
)
from pydantic_core import from_json

from ..rules.edition import Ailment, Edition
from . import state
from .bridge import BridgeInfo
from .commands import Error, Reply
from .event import Cue, EventMessage
from .records import AilmentRecord, PlayerRecord, Records

Model = TypeVar("Model")

# The largest whole number that a browser reads exactly.
LARGEST_NUMBER = 2**53

_IN_RANGE = Field(strict=True, ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)
_SCALARS: dict[Any, Any] = {
    str: StrictStr,
    bool: StrictBool,
    int: Annotated[int, _IN_RANGE],
    float: Annotated[float, _IN_RANGE],
}

# What means nothing without these fields. Never add one that a released bridge omits.
_ESSENTIAL: dict[type, tuple[str, ...]] = {
    BridgeInfo: ("protocol", "table"),
    Edition: ("id", "name"),
    Ailment: ("id", "name"),
    state.State: ("protocol", "epoch", "rev", "time", "phase"),
    state.GameView: ("id", "mode"),
    state.PlayerView: ("seat", "name"),
    state.AttemptView: ("number", "seat"),
    state.HandoverView: ("waits_for",),
    state.TeamView: ("difficulty", "buzzes_allowed", "buzzes_left"),
    state.NoticeView: ("code",),
    EventMessage: ("epoch", "seq", "type"),
    Cue: ("type", "time"),
    Records: ("protocol",),
    PlayerRecord: ("name",),
    AilmentRecord: ("id", "name"),
    Reply: ("ok",),
    Error: ("code",),
}


class ContractError(ValueError):
    """A message does not follow the contract. The text never quotes the message."""


def load_object(payload: str | bytes | bytearray) -> dict[str, Any]:
    """The JSON object in a payload."""
    try:
        raw = from_json(payload, allow_inf_nan=False)
    except ValueError:
        raise ContractError("not JSON") from None
    if not isinstance(raw, dict):
        raise ContractError("not a JSON object")
    return raw


def read(model: type[Model], raw: dict[str, Any]) -> Model:
    """A JSON object as a frozen instance of its model."""
    kind: type = model
    try:
        message: Model = reader(kind).validate_python(raw)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        # Deeper in the path may be a key that the message chose.
        field = first["loc"][0] if first["loc"] else "message"
        raise ContractError(f"{field}: {first['type']}") from None
    return message


@cache
def reader(model: type) -> TypeAdapter[Any]:
    """The first call for a model takes milliseconds, so make it outside an event loop."""
    twin = _twin(model)
    if issubclass(twin, BaseModel):
        twin.model_rebuild()  # or else the first `model_dump` would build it all again
    return TypeAdapter(twin)


@cache
def _twin(model: type) -> type:
    fields = {name: (_tolerant(hint), default) for name, hint, default in _fields(model)}
    if issubclass(model, BaseModel):
        definitions: dict[str, Any] = fields
        # Only whole messages need a validator, and `reader` builds those.
        config = {"frozen": True, "defer_build": True}
        return create_model(model.__name__, __base__=model, __cls_kwargs__=config, **definitions)
    specs = [(name, *definition) for name, definition in fields.items()]
    return dataclasses.make_dataclass(
        model.__name__, specs, bases=(model,), frozen=True, kw_only=True
    )


def _fields(model: Any) -> Iterator[tuple[str, Any, Any]]:
    """Each field's name, type, and what to do when it is absent."""
    hints = get_type_hints(model, include_extras=True)
    declare: Callable[..., Any]
    if issubclass(model, BaseModel):
        declare = Field
        defaults = {
            name: ... if field.is_required() else field.get_default(call_default_factory=True)
            for name, field in model.model_fields.items()
        }
    else:
        declare = dataclasses.field
        defaults = {
            field.name: ... if field.default is dataclasses.MISSING else field.default
            for field in dataclasses.fields(model)
        }
    for name, default in defaults.items():
        if name in _ESSENTIAL.get(model, ()):
            yield name, hints[name], declare()
        elif default is ...:
            yield name, hints[name], declare(default_factory=_empty(hints[name]))
        else:
            yield name, hints[name], declare(default=default)


def _tolerant(hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return _SCALARS[type(arguments[0])]
    if origin is Annotated:
        return Annotated[_tolerant(arguments[0]), *arguments[1:]]
    if origin in (Union, UnionType):
        return reduce(or_, map(_tolerant, arguments))
    if origin is not None:
        container = origin[tuple(map(_tolerant, arguments))]
        return (
            Annotated[container, BeforeValidator(_without_nulls)] if origin is dict else container
        )
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return Annotated[hint | StrictStr, Field(union_mode="left_to_right")]
    return _twin(hint) if _is_model(hint) else _SCALARS.get(hint, hint)


def _without_nulls(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {key: each for key, each in value.items() if each is not None}


def _empty(hint: Any) -> Callable[[], Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return type(arguments[0])
    if origin in (Union, UnionType, Annotated):
        return NoneType if NoneType in arguments else _empty(arguments[0])
    if isinstance(hint, type) and issubclass(hint, StrEnum):
        return str
    return _twin(hint) if _is_model(hint) else origin or hint


def _is_model(hint: Any) -> bool:
    return dataclasses.is_dataclass(hint) or (
        isinstance(hint, type) and issubclass(hint, BaseModel)
    )
