"""Nobody is charged time, paid or failed for what happened during an outage."""

from . import phases
from .game import IN_ATTEMPT, Phase
from .sensors import Sensors
from .step import Step

_RESTATING_SECONDS = 1.0


def board_online(step: Step, live: bool) -> None:
    step.table.sensors.online = True
    game = step.table.game
    if game is not None and game.paused == "board_offline" and (live or not game.uses_stamps):
        phases.resume(step)
        # A board gives its status first and its readings after.
        phases.extend_handover(step, step.now + _RESTATING_SECONDS)


def board_offline(step: Step, blind_since: float) -> None:
    step.table.sensors = Sensors(online=False)
    game = step.table.game
    if game is None:
        return
    if not game.under_way:
        game.do_without_board()
    elif game.uses_board and not game.paused:
        phases.pause(step, "board_offline", blind_since)


def bridge_back(step: Step, blind_since: float) -> None:
    step.table.sensors = Sensors()
    if step.table.game is not None and step.game.phase in (Phase.READY, *IN_ATTEMPT):
        phases.interrupt(step, blind_since)


def stalled(step: Step, since: float) -> None:
    phases.interrupt(step, since)


def storage_failed(step: Step) -> None:
    game = step.table.game
    if game is not None and game.under_way and game.paused not in ("referee", "storage_failed"):
        phases.pause(step, "storage_failed", step.now)
