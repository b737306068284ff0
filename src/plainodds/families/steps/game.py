"""A game of moves on a hidden board. A kind says which boards there are, and the rest follows."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from plainodds.core.distribution import Distribution
from plainodds.core.game import Game, ModeLike, S, cells_of
from plainodds.core.policy import Policy
from plainodds.core.prizes import Step
from plainodds.core.proof import Findings, Proof
from plainodds.core.spec import Cells, Spec
from plainodds.display import cell_list, decimal
from plainodds.errors import InputError, MoveError
from plainodds.families.steps.audit import StepAuditor
from plainodds.families.steps.position import Standing
from plainodds.families.steps.prices import Prices
from plainodds.families.steps.survey import Survey
from plainodds.families.steps.warnings import warnings

P = TypeVar("P", bound=Standing, covariant=True)


@dataclass(frozen=True, eq=False, repr=False)
class BankingGame(Game[S], Generic[S, P]):
    loss: ClassVar[str]
    """The outcome of a round that opens a losing cell."""
    numbering: ClassVar[str]
    """How cells are numbered, as in "row by row"."""

    # What each kind answers for itself. `mode` and `opened` are checked already.

    @abstractmethod
    def cell_count(self, mode: int) -> int: ...

    @abstractmethod
    def prices(self, mode: int) -> Prices: ...

    @abstractmethod
    def boards_left(self, mode: int, opened: Cells) -> int: ...

    @abstractmethod
    def uncapped_top(self, mode: int) -> Fraction:
        """The highest multiplier that the mode would pay if it had no cap."""

    @abstractmethod
    def position_after(self, mode: int, opened: Cells) -> P: ...

    @abstractmethod
    def check_board(self, mode: int, board: Iterable[int]) -> frozenset[int]:
        """The losing cells, if a round can draw them."""

    @abstractmethod
    def make_survey(self, mode: int) -> Survey: ...

    # The same for every such kind.

    def worth(self, mode: int, opened: Cells) -> Fraction | None:
        """What banking pays with `opened` safe. None if they cannot be opened in that order.

        A multiplier never falls, so only the last two positions can stand in the way.
        """
        prices = self.prices(mode)
        paid = prices.offered(len(opened), self.boards_left(mode, opened))
        if paid is not None and prices.ends(paid) and len(opened) > 1:
            before = prices.offered(len(opened) - 1, self.boards_left(mode, opened[:-1]))
            return None if before == paid else paid
        return paid

    def check_moves(self, mode: int, opened: Cells) -> Fraction:
        """`worth`, or an error that names the first move that cannot be made."""
        if (paid := self.worth(mode, opened)) is not None:
            return paid
        made = next(n for n in range(len(opened)) if self.worth(mode, opened[: n + 1]) is None)
        raise MoveError(self.why_not(self.position_after(mode, opened[:made]), opened[made]))

    def position(self, mode: ModeLike = None, opened: Iterable[int] = ()) -> P:
        """The position with `opened` safe. One that legal play cannot reach is refused."""
        mode = self.check_mode(mode)
        if cells := self.check_cells(mode, opened):
            self.check_moves(mode, cells)
        return self.position_after(mode, cells)

    def follow(self, mode: ModeLike, path: Iterable[int]) -> P:
        """Where a policy ends if it survives."""
        mode = self.check_mode(mode)
        return self.position_after(mode, self.walk(mode, self.check_cells(mode, path)))

    def walk(self, mode: int, path: Cells) -> Cells:
        """The cells of `path` in order, less the closed ones (E2)."""
        if self.worth(mode, path) is not None:
            return path
        opened: Cells = ()
        for cell in path:
            if self.worth(mode, (*opened, cell)) is not None:
                opened = (*opened, cell)
        return opened

    def mode_paths(self, mode: int) -> tuple[Cells, ...]:
        return self.paths

    def mode_policies(self, mode: int, path: Cells | None) -> Iterator[Policy]:
        own, boards = self.mode_paths(mode), self.prices(mode).boards
        for cells in own if path is None else [self.check_cells(mode, path)]:
            if not (opened := self.walk(mode, cells)):
                raise InputError(
                    f"In mode {self.mode_label(mode)}, this path opens no cell of {self.name}. "
                    f"Add one of these: {cell_list(self.position(mode).available)}."
                )
            left, paid = self.boards_left(mode, opened), self.check_moves(mode, opened)
            yield Policy(
                game=self,
                mode=mode,
                distribution=Distribution.of([(Fraction(0), boards - left), (paid, left)]),
                number=own.index(cells) if cells in own else None,
                path=cells,
                opened=opened,
                boards_left=left,
            )

    def survey(self, mode: int) -> Survey:
        """Made once, for both the proof and the pay table."""
        if mode not in self._surveys:
            self._surveys[mode] = self.make_survey(mode)
        return self._surveys[mode]

    @cached_property
    def _surveys(self) -> dict[int, Survey]:
        return {}

    def findings(self, mode: int) -> Findings:
        return self.survey(mode).findings

    def prizes(self, mode: ModeLike = None) -> tuple[Step, ...]:
        return self.survey(self.check_mode(mode)).steps

    def auditor(self) -> StepAuditor:
        return StepAuditor(self)

    def prove(self, mode: ModeLike = None) -> Proof:
        proof = super().prove(mode)
        return replace(proof, warnings=(*proof.warnings, *warnings(self, proof.mode)))

    def odds(self, mode: int, opened: Iterable[int] = (), **given: Any) -> P:
        self.refuse(**given)
        return self.position(mode, opened)

    def check_cells(self, mode: int, cells: Iterable[int]) -> Cells:
        checked: list[int] = []
        on_board = range(self.cell_count(mode))
        for cell in cells_of(cells):
            if cell not in on_board:
                raise InputError(
                    f"Cell {cell!r} is off the board. "
                    f"Cells are numbered {self.numbering} from 0 to {on_board[-1]}."
                )
            if cell in checked:
                raise InputError(f"Cell {cell} is given twice. Give each cell once.")
            checked.append(int(cell))
        return tuple(checked)

    def why_not(self, position: Standing, cell: int) -> str:
        when = f"after {cell_list(position.opened)}" if position.opened else "first"
        choices = cell_list(position.available) or "none, so the round banks itself"
        cause = self.why_closed(position, cell)
        return f"Cell {cell} cannot be opened {when}: {cause}. Available cells: {choices}."

    def why_closed(self, position: Standing, cell: int) -> str:
        odds, cap = position.cells[cell], self.spec.payout.cap
        if odds.state == "safe":
            return "it is open already"
        if position.opened and self.prices(position.mode).ends(position.multiplier):
            return f"the round has reached the cap of {decimal(position.multiplier)}"
        if odds.state == "certain-mine":
            return "it is a mine on every board left"
        if odds.multiplier is None or cap is None:
            return "the ladder ends there"
        return f"it would pay {decimal(odds.multiplier)}, above the cap of {decimal(cap)}"


AnyBankingGame = BankingGame[Spec, Standing]
