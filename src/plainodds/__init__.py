"""Play-money games whose odds are proved.

Only the names in `__all__` are public. Each is imported on first use, so that a command loads no
more than it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from plainodds.analysis.audit import audit as audit
    from plainodds.analysis.audit.findings import Audit as Audit
    from plainodds.analysis.design import Design as Design
    from plainodds.analysis.design import design as design
    from plainodds.analysis.diff import Diff as Diff
    from plainodds.analysis.diff import diff as diff
    from plainodds.analysis.odds import odds as odds
    from plainodds.analysis.prove import prove as prove
    from plainodds.analysis.risk import risk as risk
    from plainodds.analysis.risk.outlook import Risk as Risk
    from plainodds.analysis.sheet import Sheet as Sheet
    from plainodds.analysis.sheet import sheet as sheet
    from plainodds.analysis.simulate import simulate as simulate
    from plainodds.analysis.simulate.run import Run as Run
    from plainodds.analysis.simulate.samples import Samples as Samples
    from plainodds.analysis.table import PrizeTable as PrizeTable
    from plainodds.analysis.table import table as table
    from plainodds.analysis.verify import Verification as Verification
    from plainodds.analysis.verify import verify as verify
    from plainodds.core.game import Game as Game
    from plainodds.core.policy import Outcome as Outcome
    from plainodds.core.proof import Proof as Proof
    from plainodds.core.wallet import Wallet as Wallet
    from plainodds.errors import FileError as FileError
    from plainodds.errors import InputError as InputError
    from plainodds.errors import MoveError as MoveError
    from plainodds.errors import PlainoddsError as PlainoddsError
    from plainodds.errors import ProofError as ProofError
    from plainodds.errors import WalletError as WalletError
    from plainodds.families.one_draw.game import OneDrawGame as OneDrawGame
    from plainodds.families.steps.step import Step as Step
    from plainodds.kinds.mines.game import MinesGame as MinesGame
    from plainodds.kinds.mines.position import Position as Position
    from plainodds.kinds.mines.round import MinesRound as MinesRound
    from plainodds.kinds.tower.game import TowerGame as TowerGame
    from plainodds.kinds.word.game import WordGame as WordGame
    from plainodds.loading import load_game as load_game
    from plainodds.site.build import build as build
else:
    # Hidden from type checkers, so that they still report a misspelt name.
    _NAMES = {
        "analysis.audit": "audit",
        "analysis.audit.findings": "Audit",
        "analysis.design": "Design design",
        "analysis.diff": "Diff diff",
        "analysis.odds": "odds",
        "analysis.prove": "prove",
        "analysis.risk": "risk",
        "analysis.risk.outlook": "Risk",
        "analysis.sheet": "Sheet sheet",
        "analysis.simulate": "simulate",
        "analysis.simulate.run": "Run",
        "analysis.simulate.samples": "Samples",
        "analysis.table": "PrizeTable table",
        "analysis.verify": "Verification verify",
        "core.game": "Game",
        "core.policy": "Outcome",
        "families.steps.step": "Step",
        "core.proof": "Proof",
        "core.wallet": "Wallet",
        "errors": "FileError InputError MoveError PlainoddsError ProofError WalletError",
        "families.one_draw.game": "OneDrawGame",
        "kinds.mines.game": "MinesGame",
        "kinds.mines.position": "Position",
        "kinds.mines.round": "MinesRound",
        "kinds.tower.game": "TowerGame",
        "kinds.word.game": "WordGame",
        "loading": "load_game",
        "site.build": "build",
    }
    _HOMES = {name: home for home, names in _NAMES.items() for name in names.split()}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'plainodds' has no attribute {name!r}")
        return getattr(import_module(f"plainodds.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
