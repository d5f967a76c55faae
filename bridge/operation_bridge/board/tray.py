"""The tray: a dish that reads on while a piece lies in it, or a button that is pressed."""

from ..protocol.readings import TrayReading
from ..rules.inputs import Fact, TrayRead, TraySignalled
from ..rules.sensors import Moment


class Tray:
    """It is often a device of its own, so its readings count whatever the board's status is."""

    def __init__(self) -> None:
        self._on: bool | None = None
        self._seen_at_rest = False

    def take(self, reading: TrayReading, retained: bool, now: float) -> list[Fact]:
        # Only a change is a signal: a dish that comes back from a restart may be full already.
        signal = reading == "press" or (reading is True and self._seen_at_rest)
        self._on = False if reading == "press" else reading
        self._seen_at_rest = self._on is False
        facts: list[Fact] = [TrayRead(self._on)]
        return [*facts, TraySignalled(Moment(now))] if signal and not retained else facts

    def restate(self) -> list[Fact]:
        return [] if self._on is None else [TrayRead(self._on)]

    def lose_sight(self) -> None:
        self._seen_at_rest = False
