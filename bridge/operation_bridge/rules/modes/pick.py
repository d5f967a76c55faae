"""For a box without cards: on your turn take any piece. Most pieces wins."""

from .base import GameMode, ModeTraits


class Pick(GameMode):
    traits = ModeTraits("pick", "tweezers", free_choice=True, scoring="pieces")
    place = 30


MODE = Pick()
