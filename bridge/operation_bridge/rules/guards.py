"""A command may say what its sender saw. If the table has moved on since, it is refused."""

from .events import RefusedError
from .game import BEFORE_ATTEMPT, IN_ATTEMPT, Game, Phase
from .inputs import Seen


def check(game: Game | None, seen: Seen) -> None:
    phase = game.phase if game else Phase.IDLE
    attempt = game.attempt.number if game and phase in IN_ATTEMPT + BEFORE_ATTEMPT else None
    undoable = game.undoable if game else None
    _compare("game", seen.game, game.id if game else None)
    _compare("attempt", seen.attempt, attempt)
    _compare("call", seen.call, undoable.id if undoable else None)
    _compare("forgiven_left", seen.forgiven_left, game.forgiven_left if game and attempt else None)
    # A piece that lifts or drops back changes nothing about what a tap means.
    if not (seen.phase in IN_ATTEMPT and phase in IN_ATTEMPT):
        _compare("phase", seen.phase, phase)


def _compare(field: str, seen: object, actual: object) -> None:
    if seen is not None and seen != actual:
        now = "there is none now" if actual is None else f"this is {actual}"
        raise RefusedError("stale_attempt", f"That was for another {field}; {now}.", field=field)
