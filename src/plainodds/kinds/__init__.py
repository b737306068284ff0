"""The registry of the kinds of game: each folder here is one.

The kind `dice` has its class `DiceGame` in `dice/game.py`, imported only when a file asks for it.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from plainodds.core.game import AnyGame

NAMES = tuple(module.name for module in iter_modules(__path__))


def folder(kind: str) -> Path:
    return Path(__file__).parent / kind


def game_class(kind: str) -> type[AnyGame]:
    found: type[AnyGame] = getattr(import_module(f"{__name__}.{kind}.game"), f"{kind.title()}Game")
    return found
