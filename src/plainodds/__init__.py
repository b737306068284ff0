"""Play-money games whose odds are proved.

Only the names in `__all__` are public. Each is imported on first use, so that a command loads no
more than it needs. Their types are in __init__.pyi.
"""

from importlib import import_module

__version__ = "0.3.0"

_NAMES = {
    "analysis.audit": "audit",
    "analysis.audit.findings": "Audit",
    "analysis.design": "Design design",
    "analysis.diff": "Diff diff",
    "analysis.odds": "odds",
    "analysis.prove": "prove",
    "analysis.risk": "risk",
    "analysis.risk.outlook": "Risk",
    "analysis.sheet": "Sheet Sheets sheet",
    "analysis.simulate": "simulate",
    "analysis.simulate.run": "Run",
    "analysis.simulate.samples": "Samples",
    "analysis.table": "PrizeTable table",
    "analysis.verify": "Verification verify",
    "core.game": "Game",
    "core.policy": "Outcome",
    "core.proof": "Proof",
    "core.wallet": "Wallet",
    "errors": "FileError InputError MoveError PlainoddsError ProofError WalletError",
    "families.one_draw.game": "OneDrawGame",
    "families.steps.step": "Step",
    "kinds.hilo.game": "HiLoGame",
    "kinds.mines.game": "MinesGame",
    "kinds.mines.position": "Position",
    "kinds.mines.round": "MinesRound",
    "kinds.poker.game": "PokerGame",
    "kinds.slot.game": "SlotGame",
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
