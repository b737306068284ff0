"""A Mines game: its boards, and which cells are closed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

from plainodds.core.chance import Rng, random_below
from plainodds.core.entries import Entry, Part, expect
from plainodds.core.game import ModeLike
from plainodds.core.policy import Policy
from plainodds.core.proof import Findings
from plainodds.core.sampler import Sampler
from plainodds.core.spec import Cells, Origin
from plainodds.errors import InputError
from plainodds.families.steps.game import BankingGame
from plainodds.families.steps.position import CellOdds
from plainodds.families.steps.prices import Prices
from plainodds.families.steps.round import replay
from plainodds.families.steps.survey import Survey
from plainodds.kinds.mines import playable, proofs
from plainodds.kinds.mines.boards import Board, Boards, boards_by_mine_count
from plainodds.kinds.mines.diagram import Diagram
from plainodds.kinds.mines.file import read_spec
from plainodds.kinds.mines.position import Position
from plainodds.kinds.mines.round import MinesRound
from plainodds.kinds.mines.sampler import make_sampler
from plainodds.kinds.mines.spec import MinesSpec
from plainodds.kinds.mines.unfolding import MOST_LISTED, count_listed
from plainodds.kinds.mines.wording import rules_in_words


class _Played(Part):
    rows: int | None = None
    columns: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class MinesGame(BankingGame[MinesSpec, Position]):
    kind = "mines"
    methods: ClassVar[Mapping[str, str]] = proofs.METHODS
    loss = "mine"
    numbering = "row by row"
    diagram: Diagram

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        spec = read_spec(origin, tables)
        game = cls(spec, playable.diagram_of(spec))
        return cls(replace(spec, paths=playable.checked_paths(game)), game.diagram)

    @property
    def paths(self) -> tuple[Cells, ...]:
        return self.spec.paths

    @cached_property
    def boards_by_mine_count(self) -> list[int]:
        return boards_by_mine_count(self.diagram)

    def boards(self, mode: ModeLike = None) -> Boards:
        return Boards(self.diagram, self.check_mode(mode))

    def cell_count(self, mode: int) -> int:
        return self.spec.cells

    def boards_left(self, mode: int, opened: Cells) -> int:
        boards = Boards(self.diagram, mode)
        if self.boards_by_mine_count[mode] > MOST_LISTED:
            return boards.count(opened)
        return count_listed(boards, opened)

    def prices(self, mode: int) -> Prices:
        payout = self.spec.payout
        return Prices(payout, self.boards_by_mine_count[mode], (payout.ladder or {}).get(mode))

    def multiplier(self, mode: int, opened: int, boards_left: int) -> Fraction | None:
        """What one coin returns with `opened` cells safe, before any cap (M5)."""
        return self.prices(mode).uncapped(opened, boards_left)

    def uncapped_top(self, mode: int) -> Fraction:
        """Opening the safe cells of any one board reaches every step."""
        prices = self.prices(mode)
        return prices.ladder[-1] if prices.ladder else prices.uncapped(1, 1) or Fraction(0)

    def start(self, mode: ModeLike, rng: Rng) -> MinesRound:
        """A round on a board drawn uniformly among the valid ones (M3)."""
        boards = self.boards(mode)
        return self.start_on(mode, boards.board(random_below(boards.count(), rng)))

    def start_on(self, mode: ModeLike, board: Iterable[int]) -> MinesRound:
        """A round on the board whose mines are the given cells."""
        return MinesRound.on(self, self.check_mode(mode), board)

    def check_board(self, mode: int, board: Iterable[int]) -> Board:
        mines = frozenset(self.check_cells(mode, board))
        if len(mines) != mode:
            raise InputError(f"This board has {len(mines)} mines, and the mode has {mode}.")
        for group, allowed in self.spec.binding(mode).items():
            if (held := len(mines.intersection(group))) not in allowed:
                raise InputError(f"The rule does not allow {held} mines in cells {list(group)}.")
        return mines

    def position_after(self, mode: int, opened: Cells) -> Position:
        prices, size = self.prices(mode), len(opened)
        counts = Boards(self.diagram, mode).counts_if_safe(opened)
        left = counts[opened[0]] if opened else prices.boards
        current = prices.offered(size, left) if opened else prices.uncapped(size, left)
        assert current is not None, "legal play never leaves the ladder or runs out of boards"
        ended = bool(opened) and prices.ends(current)

        def odds(cell: int, count: int) -> CellOdds:
            if cell in opened:
                return CellOdds(cell, "safe", Fraction(1), current)
            chance = Fraction(count, left)
            if not ended and (offered := prices.offered(size + 1, count)) is not None:
                return CellOdds(cell, "available", chance, offered)
            past_cap = prices.uncapped(size + 1, count)
            return CellOdds(cell, "over-cap" if count else "certain-mine", chance, past_cap)

        cells = tuple(odds(cell, count) for cell, count in enumerate(counts))
        return Position(mode, opened, prices.boards, left, current, cells, self.spec.columns)

    def rules(self, mode: int | None = None) -> dict[str, str]:
        return rules_in_words(self, mode)

    def make_survey(self, mode: int) -> Survey:
        return proofs.survey(self, mode)

    def findings(self, mode: int) -> Findings:
        return proofs.findings(self, mode)

    def sampler(self, policy: Policy) -> Sampler:
        return make_sampler(self, policy)

    def replay(self, mode: int, entry: Entry) -> Fraction:
        played = entry.own(_Played)
        expect("rows", played.rows, self.spec.rows)
        expect("columns", played.columns, self.spec.columns)
        return replay(self, mode, entry)
