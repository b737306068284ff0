# The public names, for type checkers. A game that ships has its kind's class, and any other is a
# `Game` until `isinstance` says more.

from collections.abc import Iterable
from typing import Literal, TypeAlias, overload

from plainodds.analysis.audit import audit as audit
from plainodds.analysis.audit.findings import Audit as Audit
from plainodds.analysis.design import Design as Design
from plainodds.analysis.design import design as design
from plainodds.analysis.diff import Diff as Diff
from plainodds.analysis.diff import diff as diff
from plainodds.analysis.inputs import BetsLike, GameLike, PickLike
from plainodds.analysis.prove import prove as prove
from plainodds.analysis.risk import risk as risk
from plainodds.analysis.risk.outlook import Risk as Risk
from plainodds.analysis.sheet import Sheet as Sheet
from plainodds.analysis.sheet import Sheets as Sheets
from plainodds.analysis.sheet import sheet as sheet
from plainodds.analysis.simulate import simulate as simulate
from plainodds.analysis.simulate.run import Run as Run
from plainodds.analysis.simulate.samples import Samples as Samples
from plainodds.analysis.table import PrizeTable as PrizeTable
from plainodds.analysis.table import table as table
from plainodds.analysis.verify import Verification as Verification
from plainodds.analysis.verify import verify as verify
from plainodds.core.game import AnyGame, ModeLike
from plainodds.core.game import Game as Game
from plainodds.core.policy import Outcome as Outcome
from plainodds.core.proof import Proof as Proof
from plainodds.core.report import Reported
from plainodds.core.wallet import Wallet as Wallet
from plainodds.errors import FileError as FileError
from plainodds.errors import InputError as InputError
from plainodds.errors import MoveError as MoveError
from plainodds.errors import PlainoddsError as PlainoddsError
from plainodds.errors import ProofError as ProofError
from plainodds.errors import WalletError as WalletError
from plainodds.families.one_draw.game import OneDrawGame as OneDrawGame
from plainodds.families.one_draw.odds import DrawOdds
from plainodds.families.one_draw.spec import OneDrawSpec
from plainodds.families.steps.step import Step as Step
from plainodds.kinds.hilo.game import HiLoGame as HiLoGame
from plainodds.kinds.hilo.listing import HiLoOdds
from plainodds.kinds.mines.game import MinesGame as MinesGame
from plainodds.kinds.mines.position import Position as Position
from plainodds.kinds.mines.round import MinesRound as MinesRound
from plainodds.kinds.poker.game import PokerGame as PokerGame
from plainodds.kinds.poker.odds import HandOdds
from plainodds.kinds.slot.game import SlotGame as SlotGame
from plainodds.kinds.slot.odds import SlotOdds
from plainodds.kinds.tower.game import TowerGame as TowerGame
from plainodds.kinds.tower.position import Climb
from plainodds.kinds.word.game import WordGame as WordGame
from plainodds.kinds.word.game import WordOdds
from plainodds.loading import Loadable
from plainodds.site.build import build as build

__version__: str

_Mines: TypeAlias = Literal["row-ends", "no-three", "classic", "kings", "starter"]
_Slots: TypeAlias = Literal["three-reels", "five-reels"]
_OneDraw: TypeAlias = Literal[
    "plinko", "wheel", "keno", "jhandi-munda", "shuffle", "roulette", "dragon-tiger", "roll-under"
]

@overload
def load_game(game: _Mines, *, name: str | None = None) -> MinesGame: ...
@overload
def load_game(game: Literal["tower"], *, name: str | None = None) -> TowerGame: ...
@overload
def load_game(game: Literal["draw-poker"], *, name: str | None = None) -> PokerGame: ...
@overload
def load_game(game: Literal["lyndon-fold"], *, name: str | None = None) -> WordGame: ...
@overload
def load_game(game: _OneDraw, *, name: str | None = None) -> OneDrawGame[OneDrawSpec]: ...
@overload
def load_game(game: _Slots, *, name: str | None = None) -> SlotGame: ...
@overload
def load_game(game: Literal["hi-lo"], *, name: str | None = None) -> HiLoGame: ...
@overload
def load_game(game: Loadable, *, name: str | None = None) -> AnyGame: ...
@overload
def odds(
    game: MinesGame | _Mines,
    mode: ModeLike = None,
    *,
    opened: Iterable[int] | None = None,
    policy: str | None = None,
) -> Position: ...
@overload
def odds(
    game: TowerGame | Literal["tower"],
    mode: ModeLike = None,
    *,
    opened: Iterable[int] | None = None,
    policy: str | None = None,
) -> Climb: ...
@overload
def odds(
    game: HiLoGame | Literal["hi-lo"], mode: ModeLike = None, *, policy: str | None = None
) -> HiLoOdds: ...
@overload
def odds(
    game: PokerGame | Literal["draw-poker"], mode: ModeLike = None, *, hand: str
) -> HandOdds: ...
@overload
def odds(
    game: WordGame | Literal["lyndon-fold"],
    mode: ModeLike = None,
    *,
    word: str | None = None,
    policy: str | None = None,
) -> WordOdds: ...
@overload
def odds(
    game: OneDrawGame[OneDrawSpec] | _OneDraw,
    mode: ModeLike = None,
    *,
    policy: str | None = None,
    pick: PickLike = None,
    bets: BetsLike = None,
) -> DrawOdds: ...
@overload
def odds(
    game: SlotGame | _Slots, mode: ModeLike = None, *, policy: str | None = None
) -> SlotOdds: ...
@overload
def odds(
    game: GameLike,
    mode: ModeLike = None,
    *,
    opened: Iterable[int] | None = None,
    word: str | None = None,
    policy: str | None = None,
    pick: PickLike = None,
    bets: BetsLike = None,
    hand: str | None = None,
) -> Reported: ...
