"""The live drag, on its way from the screen that plays to those that watch. It is never stored."""

from collections.abc import Callable
from typing import Any

from homeassistant.core import CALLBACK_TYPE, callback
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from .listeners import Listeners

type Pose = dict[str, Any]


class _Pose(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    x: float = Field(ge=-10_000, le=10_000)
    y: float = Field(ge=-10_000, le=10_000)
    t: float = Field(ge=0, le=1_000_000)
    held: bool
    near: float = Field(ge=0, le=1)
    touches: int = Field(ge=0, le=1_000_000)


class DragRelay:
    """One table's drag."""

    def __init__(self) -> None:
        """Start with nobody watching."""
        self._listeners = Listeners[Pose]()

    @callback
    def async_add_listener(self, listener: Callable[[Pose], None]) -> CALLBACK_TYPE:
        """Listen for poses."""
        return self._listeners.add(listener)

    @callback
    def async_publish(self, pose: Pose) -> None:
        """Pass on a pose's own numbers, and nothing else that came with them. Drop a bad one."""
        try:
            checked = _Pose.model_validate(pose).model_dump()
        except ValidationError:
            return
        self._listeners.call(checked)
