"""The registry of the kinds of game: each folder here is one."""

from pathlib import Path
from pkgutil import iter_modules

NAMES = tuple(module.name for module in iter_modules(__path__))


def folder(kind: str) -> Path:
    return Path(__file__).parent / kind
