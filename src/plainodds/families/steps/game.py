"""A game of moves on a hidden board. A kind says which boards there are, and the rest follows."""

import reprlib
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from plainodds.core.distribution import Distribution
from plainodds.core.game import Game, ModeLike, S
from plainodds.core.policy import Policy
from plainodds.core.proof import Findings, Proof
from plainodds.core.sampler import Sampler
from plainodds.core.spec import Spec
from plainodds.display import cell_list, decimal
from plainodds.errors import InputError, MoveError
from plainodds.families.steps.field import Cells, Field
from plainodds.families.steps.listing import StepListing
from plainodds.families.steps.paths import PathPolicy, path_in, path_name, wanted_rounds
from plainodds.families.steps.position import Standing
from plainodds.families.steps.prices import Prices
from plainodds.families.steps.step import Step
from plainodds.families.steps.survey import Survey
from plainodds.families.steps.warnings import cap_warning, is_far_under, ladder_warnings
from plainodds.progress import through

P = TypeVar("P", bound=Standing, covariant=True)


@dataclass(frozen=True, eq=False, repr=False)
class BankingGame(Game[S], Generic[S, P]):
    takes = frozenset({"opened", "path"})
    loss: ClassVar[str]
    """The outcome of a round that opens a losing cell."""
    numbering: ClassVar[str]
    """How cells are numbered, as in "row by row"."""

    # What each kind answers for itself. `mode` and `opened` are checked already.

    @abstractmethod
    def cell_count(self, mode: int) -> int: ...

    @abstractmethod
    def field(self, mode: int) -> Field: ...

    @abstractmethod
    def mode_paths(self, mode: int) -> tuple[Cells, ...]:
        """The paths of the evidence tables (E2)."""

    @abstractmethod
    def sampler(self, mode: int, opened: Cells) -> Sampler:
        """Counts 1 for each round in which all of these cells are safe."""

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

    @property
    def paths(self) -> tuple[Cells, ...]:
        """The paths of the first mode."""
        return self.mode_paths(self.modes[0])

    def prices(self, mode: int) -> Prices:
        return self.field(mode).prices

    def boards_left(self, mode: int, opened: Cells) -> int:
        return self.field(mode).boards_left(opened)

    def worth(self, mode: int, opened: Cells) -> Fraction | None:
        return self.field(mode).worth(opened)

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

    def mode_policies(self, mode: int) -> Iterator[PathPolicy]:
        return (self.path_policy(mode, path) for path in self.mode_paths(mode))

    def keyed_policy(self, mode: int, key: str) -> Policy:
        path = path_in(key)
        return self.path_policy(mode, path) if path else super().keyed_policy(mode, key)

    def chosen_policy(self, mode: int, **choice: Any) -> PathPolicy:
        return self.path_policy(mode, choice["path"])

    def path_policy(self, mode: int, cells: Iterable[int]) -> PathPolicy:
        path, known = self.check_cells(mode, cells), self.mode_paths(mode)
        if not (opened := self.walk(mode, path)):
            raise InputError(
                f"In mode {self.mode_label(mode)}, this path opens no cell of {self.name}. "
                f"Add one of these: {cell_list(self.position(mode).available)}."
            )
        boards, left = self.prices(mode).boards, self.boards_left(mode, opened)
        paid, number = self.check_moves(mode, opened), known.index(path) if path in known else None
        return PathPolicy(
            name=path_name(path, opened, number),
            mode=mode,
            distribution=Distribution.of([(Fraction(0), boards - left), (paid, left)]),
            sampler=replace(
                self.sampler(mode, opened),
                unit=paid,
                wanted_rounds=wanted_rounds(Fraction(left, boards)),
                counts_wins=True,
            ),
            number=number,
            path=path,
            opened=opened,
            boards_left=left,
        )

    def typical_policy(self) -> PathPolicy:
        """A path that wins about half the time, as those who double their stakes like to."""
        policies = list(self.mode_policies(self.modes[0]))
        policies.append(self.path_policy(self.modes[0], policies[0].opened[:1]))
        return min(policies, key=lambda each: abs(2 * each.table.chance_above(1) - 1))

    @property
    def default_runs(self) -> int:
        return len(self.modes) * len(self.paths)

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

    def listing(self, policies: Sequence[Policy]) -> StepListing:
        modes = dict.fromkeys(policy.mode for policy in policies)
        listed = through(f"Listing the prizes of {self.name}, mode", modes)
        return StepListing(policies, tuple(step for mode in listed for step in self.prizes(mode)))

    def prove(self, mode: ModeLike = None) -> Proof:
        proof = super().prove(mode)
        warnings = (*proof.warnings, *self._prize_warnings(proof))
        return replace(proof, warnings=warnings, under_cap=self._under_cap(proof))

    def _under_cap(self, proof: Proof) -> tuple[Fraction, Fraction] | None:
        payout = self.spec.payout
        if not payout.cap or payout.at_cap != "pay" or self.uncapped_top(proof.mode) <= payout.cap:
            return None
        survey, prices = self.survey(proof.mode), self.prices(proof.mode)
        ends = survey.under_cap
        if not survey.is_whole and payout.rtp and not prices.ladder:
            # Each such path is paid by the formula, and rounding takes less than one last place.
            ends = max(proof.lowest, payout.rtp - payout.last_place), proof.highest
        return ends if ends and ends[0] > proof.lowest else None

    def _prize_warnings(self, proof: Proof) -> Iterator[str]:
        yield from self.cap_warnings(proof)
        if ladder := self.prices(proof.mode).ladder:
            yield from ladder_warnings(ladder, self.prizes(proof.mode)[0])

    def cap_warnings(self, proof: Proof) -> Iterator[str]:
        """One warning, at the highest prize of those modes in which the cap closes cells."""
        cap, top = self.spec.payout.cap, proof.top_multiplier
        if not cap or top is None or not is_far_under(top, cap):
            return
        cut = [mode for mode in sorted(self.modes) if self.uncapped_top(mode) > cap]
        tops = {mode: self.findings(mode).top_multiplier for mode in cut}
        if (
            cut
            and None not in tops.values()
            and proof.mode == max(cut, key=lambda at: tops[at] or 0)
        ):
            yield cap_warning(top, cap)

    def odds(self, mode: ModeLike, opened: Iterable[int] = (), **choice: Any) -> P:
        """The position with `opened` safe, or the one in which a chosen policy banks."""
        if not choice:
            position = self.position(mode, opened)
            return replace(position, mode_name=self.mode_name(position.mode))
        policy = self.policy(mode, **choice)
        position = self.odds(policy.mode, policy.name.facts["opened"])
        return replace(position, key=policy.key, label=policy.label, rtp=policy.distribution.rtp)

    def price_rules(self, mode: int | None = None) -> dict[str, str]:
        words = super().price_rules(mode)
        if mode is not None or not self.rtp or self.spec.payout.written_prizes():
            return words
        price = (
            "Unless a prize is written out, banking pays the stated return over the chance of "
            "getting that far."
        )
        return {"price": price, **words}

    @property
    def past_cap(self) -> str:
        if self.spec.payout.at_cap == "pay":
            return "A move that would pay more pays that, and the round banks itself."
        return "A move that would pay more is not offered."

    def check_cells(self, mode: int, cells: Iterable[int]) -> Cells:
        if isinstance(cells, str) or not isinstance(cells, Iterable):
            raise InputError(f"Give cells as a list, such as [0, 1, 2], not {reprlib.repr(cells)}.")
        checked: list[int] = []
        on_board = range(self.cell_count(mode))
        for cell in cells:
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
