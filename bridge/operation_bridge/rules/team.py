"""Kept for programs that import it. The team game is in `modes.team`."""

from .modes.team import full_vitals

__all__ = ["full_vitals"]
