"""The robot doctor, an opponent on the screen whose turns the bridge plays."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Literal

from .names import name_key
from .position import Difficulty

ROBOT_NAME = "Robo-Doc"
CHANCES: dict[Difficulty, float] = {"easy": 0.35, "normal": 0.6, "hard": 0.85}
"""That a try succeeds."""
HANDOVER = 2.5
"""Long enough to see how the last try went. The robot needs no getting ready."""
_SECONDS = {"success": (3.0, 4.5), "buzz": (2.0, 3.5)}


@dataclass(frozen=True, slots=True)
class RobotRun:
    """How the robot's try will go."""

    seconds: float
    ending: Literal["success", "buzz"]


def run_of(level: Difficulty, seed: int | None, calls_made: int) -> RobotRun:
    """The same at the same point of a game, so neither pause, undo nor restart throws again."""
    chance = Random(f"robot {seed} {calls_made}")
    ending: Literal["success", "buzz"] = "success" if chance.random() < CHANCES[level] else "buzz"
    return RobotRun(round(chance.uniform(*_SECONDS[ending]), 1), ending)


def name_beside(people: Iterable[str]) -> str:
    """The robot gives way to a person who has its name."""
    taken = set(map(name_key, people))
    names = (f"{ROBOT_NAME} {number}" if number > 1 else ROBOT_NAME for number in count(1))
    return next(name for name in names if name_key(name) not in taken)
