"""The game modes. Each file here that defines `MODE` is one; nothing else lists them."""

from importlib import import_module
from pkgutil import iter_modules

from .base import GameMode, ModeTraits

__all__ = ["DEFAULT_MODE", "MODES", "PARTY_MODE", "GameMode", "ModeTraits"]


def _find_modes() -> list[GameMode]:
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    modes = [module.MODE for module in modules if hasattr(module, "MODE")]
    return sorted(modes, key=lambda mode: mode.place)


MODES = {mode.traits.id: mode for mode in _find_modes()}
"""By id, in the order in which they are offered."""

DEFAULT_MODE = next(iter(MODES))
PARTY_MODE = next(name for name, mode in MODES.items() if mode.for_parties)
