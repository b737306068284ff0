"""Play-money games whose odds are proved.

Only the names in `__all__` are public. Each is imported on first use, so that a command loads no
more than it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plainodds.analysis.odds import odds
    from plainodds.analysis.prove import prove
    from plainodds.analysis.risk import risk
    from plainodds.analysis.sheet import sheet
    from plainodds.analysis.simulate import simulate
    from plainodds.analysis.verify import verify
    from plainodds.core.wallet import Wallet
    from plainodds.errors import (
        FileError,
        InputError,
        MoveError,
        PlainoddsError,
        ProofError,
        WalletError,
    )
    from plainodds.kinds.mines.game import MinesGame
    from plainodds.kinds.word.game import WordGame
    from plainodds.loading import load_game
    from plainodds.site.build import build

__version__ = "0.1.0"
__all__ = [
    "FileError",
    "InputError",
    "MinesGame",
    "MoveError",
    "PlainoddsError",
    "ProofError",
    "Wallet",
    "WalletError",
    "WordGame",
    "build",
    "load_game",
    "odds",
    "prove",
    "risk",
    "sheet",
    "simulate",
    "verify",
]

_HOMES = {
    "MinesGame": "kinds.mines.game",
    "Wallet": "core.wallet",
    "WordGame": "kinds.word.game",
    "build": "site.build",
    "load_game": "loading",
    "odds": "analysis.odds",
    "prove": "analysis.prove",
    "risk": "analysis.risk",
    "sheet": "analysis.sheet",
    "simulate": "analysis.simulate",
    "verify": "analysis.verify",
}

if not TYPE_CHECKING:  # Hidden from type checkers, so that they still report a misspelt name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'plainodds' has no attribute {name!r}")
        return getattr(import_module(f"plainodds.{_HOMES.get(name, 'errors')}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
