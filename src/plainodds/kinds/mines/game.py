"""A Mines game: its boards, and which cells are closed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

from plainodds.core.chance import Rng, fixed_sample, random_below
from plainodds.core.entries import Entry, Part, expect
from plainodds.core.game import ModeLike
from plainodds.core.proof import Findings
from plainodds.core.sampler import Sampler
from plainodds.core.spec import Origin
from plainodds.errors import InputError
from plainodds.families.steps.field import Cells
from plainodds.families.steps.game import BankingGame
from plainodds.families.steps.round import replay
from plainodds.families.steps.survey import Survey
from plainodds.kinds.mines import playable, proofs
from plainodds.kinds.mines.boards import Board, Boards, boards_by_mine_count
from plainodds.kinds.mines.diagram import Diagram
from plainodds.kinds.mines.file import read_spec
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.position import Position
from plainodds.kinds.mines.round import MinesRound
from plainodds.kinds.mines.sampler import make_sampler
from plainodds.kinds.mines.spec import MinesSpec
from plainodds.kinds.mines.wording import game_in_words, mode_in_words


class _Recorded(Part):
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
        diagram = playable.diagram_of(spec)
        return cls(replace(spec, paths=playable.checked_paths(spec, diagram)), diagram)

    def mode_paths(self, mode: int) -> tuple[Cells, ...]:
        return self.spec.paths

    @cached_property
    def boards_by_mine_count(self) -> list[int]:
        return boards_by_mine_count(self.diagram)

    def boards(self, mode: ModeLike = None) -> Boards:
        return Boards(self.diagram, self.check_mode(mode))

    def cell_count(self, mode: int) -> int:
        return self.spec.cells

    def field(self, mode: int) -> Minefield:
        return Minefield.of(self.spec, self.diagram, mode, self.boards_by_mine_count[mode])

    def multiplier(self, mode: int, opened: int, boards_left: int) -> Fraction | None:
        """What one coin returns with `opened` cells safe, before any cap (M5)."""
        return self.prices(mode).uncapped(opened, boards_left)

    def uncapped_top(self, mode: int) -> Fraction:
        return self.field(mode).uncapped_top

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
        return self.field(mode).position_after(opened)

    def rules(self, mode: int | None = None) -> dict[str, str]:
        return game_in_words(self.spec) if mode is None else mode_in_words(self.field(mode))

    def mode_heading(self, mode: int) -> str:
        return "1 mine" if mode == 1 else f"{mode} mines"

    def make_survey(self, mode: int) -> Survey:
        return proofs.survey(self.field(mode))

    def findings(self, mode: int) -> Findings:
        """Made once, because a warning about the cap compares each mode with all the others."""
        if mode not in self._findings:
            self._findings[mode] = self._find(self.field(mode))
        return self._findings[mode]

    @cached_property
    def _findings(self) -> dict[int, Findings]:
        return {}

    def _find(self, field: Minefield) -> Findings:
        found = proofs.without_survey(field) or self.survey(field.mode).findings
        return found if self._draws_fairly(field) else replace(found, counts_agree=False)

    def _draws_fairly(self, field: Minefield) -> bool:
        """Whether a fixed sample of tickets gives as many different boards, all of them valid."""
        tickets = fixed_sample(field.prices.boards)
        try:
            drawn = {self.check_board(field.mode, field.boards.board(each)) for each in tickets}
        except InputError:
            return False
        return len(drawn) == len(tickets)

    def sampler(self, mode: int, opened: Cells) -> Sampler:
        return make_sampler(self.field(mode), opened)

    def replay(self, mode: int, entry: Entry) -> Fraction:
        played = entry.kind_fields(_Recorded)
        expect("rows", played.rows, self.spec.rows)
        expect("columns", played.columns, self.spec.columns)
        return replay(self, mode, entry)
