"""Even match: help for those whose tries succeed less often than the best player's.

Everything is in log-odds of a successful try: a player's ability, plus what their allowances
are worth. The worths are rough, and may be. Each verdict moves the ability by how much it
surprised, so help that does too little or too much for somebody is put right in their next games.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .courses import USUAL_WIDTH, WIDTHS

if TYPE_CHECKING:
    from .game import Options, Profile

_TOUCH_WORTH = 1.2
_WIDTH_WORTH = 0.02
"""For each percent."""
_MOST_EXTRA_TOUCHES = 7
_MOST_TIME = 3.0
# A smaller lead is as likely to be luck.
_SMALLEST_GAP = 0.3
# Some 40 tries. Older ones fade, because children get better.
_MOST_EVIDENCE = 5.0


@dataclass(frozen=True, slots=True)
class Form:
    """How good somebody is without any help, and how much is known about that."""

    ability: float = 0.4
    evidence: float = 0.6

    @classmethod
    def from_totals(cls, successes: int, attempts: int, worth: float) -> Form:
        """A first guess, from tries that were made elsewhere or before forms were kept."""
        if not attempts:
            return cls()
        return cls(
            log_odds((successes + 1.2) / (attempts + 2)) - worth, min(2, 0.6 + attempts / 10)
        )

    def after(self, success: bool, worth: float) -> Form:
        expected = 1 / (1 + math.exp(-self.ability - worth))
        evidence = min(_MOST_EVIDENCE, self.evidence + expected * (1 - expected))
        return Form(round(self.ability + (success - expected) / evidence, 3), round(evidence, 3))


@dataclass(frozen=True, slots=True)
class Aid:
    """What a player gets for one game, on top of their own settings."""

    touches: int = 0
    seconds: float = 0
    width: int = 0


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def worth_of(profile: Profile, aid: Aid, *, on_screen: bool) -> float:
    wider = profile.course_width + aid.width - USUAL_WIDTH if on_screen else 0
    return (profile.forgiven_touches + aid.touches) * _TOUCH_WORTH + wider * _WIDTH_WORTH


def aid_for(profile: Profile, ability: float, par: float, options: Options) -> Aid:
    """What brings a player up to `par`. A setting that somebody chose for them stands."""
    on_screen = options.played_on == "screen"
    gap = par - ability - worth_of(profile, Aid(), on_screen=on_screen)
    if gap < _SMALLEST_GAP:
        return Aid()
    room = WIDTHS[-1] - profile.course_width if on_screen and profile.width is None else 0
    touches = 0
    if not profile.forgiven_touches or profile.is_little_one:
        # Width makes up the fractions, and spares a child some of the touches.
        by_width = min(room * _WIDTH_WORTH, _TOUCH_WORTH * 0.6)
        touches = min(_MOST_EXTRA_TOUCHES, max(0, round((gap - by_width) / _TOUCH_WORTH)))
    steps = round((gap - touches * _TOUCH_WORTH) / _WIDTH_WORTH / WIDTHS.step)
    limit = options.time_limit if profile.time_limit == "game" else None
    seconds = 5 * math.ceil(limit * min(_MOST_TIME - 1, gap / 2) / 5) if limit else 0
    return Aid(touches, seconds, min(room, max(0, steps * WIDTHS.step)))
