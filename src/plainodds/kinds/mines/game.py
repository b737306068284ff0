"""A Mines game: what a position pays, and which cells are closed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self

from plainodds.core.chance import Rng, random_below
from plainodds.core.distribution import Distribution
from plainodds.core.entries import Entry
from plainodds.core.game import Game, ModeLike, cells_of
from plainodds.core.policy import Policy
from plainodds.core.prizes import Step
from plainodds.core.proof import Findings
from plainodds.core.sampler import Sampler
from plainodds.core.spec import Cells, Origin
from plainodds.display import cell_list, decimal
from plainodds.errors import InputError, MoveError
from plainodds.kinds.mines import playable, proofs
from plainodds.kinds.mines.boards import Boards, boards_by_mine_count
from plainodds.kinds.mines.diagram import Diagram
from plainodds.kinds.mines.file import read_spec
from plainodds.kinds.mines.position import CellOdds, CellState, Position
from plainodds.kinds.mines.round import MinesRound, replay
from plainodds.kinds.mines.sampler import make_sampler
from plainodds.kinds.mines.spec import MinesSpec
from plainodds.kinds.mines.wording import rules_in_words


@dataclass(frozen=True, eq=False, repr=False)
class MinesGame(Game[MinesSpec]):
    kind = "mines"
    methods: ClassVar[Mapping[str, str]] = proofs.METHODS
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

    def multiplier(self, mode: int, opened: int, boards_left: int) -> Fraction | None:
        """What one coin returns with `opened` cells safe; None where nothing is offered (M5)."""
        if not boards_left:
            return None
        if ladder := self.spec.payout.ladder:
            steps = (Fraction(0), *ladder[mode])
            return steps[opened] if opened < len(steps) else None
        rtp = self.rtp
        assert rtp, "a file with no ladder and no rtp is refused"
        return self.spec.payout.rounded(rtp * self.boards_by_mine_count[mode] / boards_left)

    def within_cap(self, multiplier: Fraction | None) -> bool:
        """Whether a cell that leads to `multiplier` may be opened (M8, M9)."""
        cap = self.spec.payout.cap
        return multiplier is not None and (cap is None or multiplier <= cap)

    def position(self, mode: ModeLike = None, opened: Iterable[int] = ()) -> Position:
        """The position with `opened` safe. One that legal play cannot reach is refused."""
        mode, opened = self.check_mode(mode), self.check_cells(opened)
        reached = self._walk(mode, opened)
        for index, cell in enumerate(opened):
            if cell not in reached:
                raise MoveError(self.why_not(self.position_after(mode, opened[:index]), cell))
        return self.position_after(mode, opened)

    def follow(self, mode: ModeLike, path: Iterable[int]) -> Position:
        """Where a policy ends if it meets no mine: its cells in order, less the closed (E2)."""
        mode = self.check_mode(mode)
        return self.position_after(mode, self._walk(mode, self.check_cells(path)))

    def start(self, mode: ModeLike, rng: Rng) -> MinesRound:
        """A round on a board drawn uniformly among the valid ones (M3)."""
        boards = self.boards(mode)
        return self.start_on(mode, boards.board(random_below(boards.count(), rng)))

    def start_on(self, mode: ModeLike, board: Iterable[int]) -> MinesRound:
        """A round on the board whose mines are the given cells."""
        mode, mines = self.check_mode(mode), frozenset(self.check_cells(board))
        if len(mines) != mode:
            raise InputError(f"This board has {len(mines)} mines, and the mode has {mode}.")
        for group, allowed in self.spec.groups.items():
            if (held := len(mines.intersection(group))) not in allowed:
                raise InputError(f"The rule does not allow {held} mines in cells {list(group)}.")
        return MinesRound(self, self.position_after(mode, ()), mines)

    def rules(self, mode: int | None = None) -> dict[str, str]:
        return rules_in_words(self, mode)

    def mode_policies(self, mode: int, path: Cells | None) -> Iterator[Policy]:
        for cells in self.paths if path is None else [path]:
            end = self.follow(mode, cells)
            if not end.opened:
                raise InputError(
                    f"With {mode} mines, this path opens no cell of {self.name}. "
                    f"Add one of these: {cell_list(end.available)}."
                )
            prizes = [
                (Fraction(0), end.boards - end.boards_left),
                (end.multiplier, end.boards_left),
            ]
            yield Policy(
                game=self,
                mode=mode,
                distribution=Distribution.of(prizes),
                number=self.paths.index(cells) if cells in self.paths else None,
                path=tuple(map(int, cells)),
                opened=end.opened,
                boards_left=end.boards_left,
            )

    def findings(self, mode: int) -> Findings:
        return proofs.findings(self, mode)

    def prizes(self, mode: ModeLike = None) -> tuple[Step, ...]:
        return proofs.steps(self, self.check_mode(mode))

    def sampler(self, policy: Policy) -> Sampler:
        return make_sampler(self, policy)

    def replay(self, mode: int, entry: Entry) -> Fraction:
        return replay(self, mode, entry)

    def odds(self, mode: int, opened: Iterable[int] = (), **given: Any) -> Position:
        self.refuse(**given)
        return self.position(mode, opened)

    def _walk(self, mode: int, path: Cells) -> Cells:
        boards = self.boards(mode)
        opened: Cells = ()
        for cell in path:
            after = (*opened, cell)
            if self.within_cap(self.multiplier(mode, len(after), boards.count(safe=after))):
                opened = after
        return opened

    def position_after(self, mode: int, opened: Cells) -> Position:
        total = self.boards_by_mine_count[mode]
        counts = self.boards(mode).counts_if_safe(opened)
        left = counts[opened[0]] if opened else total
        current = self.multiplier(mode, len(opened), left)
        assert current is not None, "legal play never leaves the ladder or runs out of boards"

        def odds(cell: int, count: int) -> CellOdds:
            if cell in opened:
                return CellOdds(cell, "safe", Fraction(1), current)
            after = self.multiplier(mode, len(opened) + 1, count)
            closed: CellState = "over-cap" if count else "certain-mine"
            state: CellState = "available" if self.within_cap(after) else closed
            return CellOdds(cell, state, Fraction(count, left), after)

        cells = tuple(odds(cell, count) for cell, count in enumerate(counts))
        return Position(mode, opened, total, left, current, cells, self.spec.columns)

    def check_cells(self, cells: Iterable[int]) -> Cells:
        checked: list[int] = []
        for cell in cells_of(cells):
            if cell not in range(self.spec.cells):
                raise InputError(
                    f"Cell {cell!r} is off the board. "
                    f"Cells are numbered row by row from 0 to {self.spec.cells - 1}."
                )
            if cell in checked:
                raise InputError(f"Cell {cell} is given twice. Give each cell once.")
            checked.append(int(cell))
        return tuple(checked)

    def why_not(self, position: Position, cell: int) -> str:
        odds, cap = position.cells[cell], self.spec.payout.cap
        if odds.state == "safe":
            cause = "it is open already"
        elif odds.state == "certain-mine":
            cause = "it is a mine on every board left"
        elif odds.multiplier is None or cap is None:
            cause = "the ladder ends there"
        else:
            cause = f"it would pay {decimal(odds.multiplier)}, above the cap of {decimal(cap)}"
        when = f"after {cell_list(position.opened)}" if position.opened else "first"
        choices = cell_list(position.available) or "none, so the round banks itself"
        return f"Cell {cell} cannot be opened {when}: {cause}. Available cells: {choices}."
