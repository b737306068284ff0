"""The registry of the kinds of game: each folder here is one.

Its `game.py` has a `Game` whose `kind` is the folder's name. It is imported only when asked for.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from plainodds.core.game import AnyGame, Game

NAMES = tuple(module.name for module in iter_modules(__path__))


def folder(kind: str) -> Path:
    return Path(__file__).parent / kind


def game_class(kind: str) -> type[AnyGame]:
    defined = vars(import_module(f"{__name__}.{kind}.game")).values()
    games = (each for each in defined if isinstance(each, type) and issubclass(each, Game))
    (found,) = (each for each in games if vars(each).get("kind") == kind)
    return found
