"""What a Mines guide and cover are rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from string import ascii_letters

from plainodds.core.receipts import EXAMPLE_SALT, receipt, sealed_text
from plainodds.core.spec import Translate
from plainodds.kinds.mines.clues import Clue, Clues, FirstMove, clues, first_move
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.pictures import Pattern, Picture, board_picture, contrast, patterns
from plainodds.kinds.mines.position import Position
from plainodds.kinds.mines.round import MinesRound
from plainodds.kinds.mines.spec import Rule

WORKED_MOVES = 3
OPEN_RULES = 2


@dataclass(frozen=True)
class ShownRule:
    rule: Rule
    patterns: list[Pattern]
    letters: dict[int, str]
    """A letter for each group, by cell. Empty if groups overlap, or the letters run out."""


@dataclass(frozen=True)
class Move:
    position: Position
    picture: Picture
    numbers: dict[int, int]


@dataclass(frozen=True)
class MinesGuide:
    game: MinesGame
    rules: list[ShownRule]
    glance: list[Pattern]
    moves: list[Move]
    last: MinesRound
    board: Picture
    """The worked round's, at its end."""
    sealed: str
    receipt: str

    @property
    def multiplier(self) -> Fraction:
        return self.last.multiplier

    @property
    def passes_cap(self) -> bool:
        """Whether any position would pay more than the cap. Otherwise no player meets it."""
        cap = self.game.spec.payout.cap
        return cap is not None and max(map(self.game.uncapped_top, self.game.modes)) > cap

    @cached_property
    def clues(self) -> Clues | None:
        """A cover has no use for them, so they wait until they are asked for."""
        return clues(self.game)

    @cached_property
    def other_first_moves(self) -> list[FirstMove]:
        others = (mode for mode in self.game.modes if self.clues and mode != self.clues.mode)
        return [move for mode in others if (move := first_move(self.game, mode))]

    @cached_property
    def glances(self) -> list[tuple[Rule, list[Pattern]]]:
        """The rules that stand beside the clues."""
        return [(rule, contrast(self.game, rule)) for rule in self.game.spec.rules[:OPEN_RULES]]

    def first_move_picture(self, move: FirstMove) -> Picture:
        ends = {move.riskiest.safe_chance: "riskiest", move.safest.safe_chance: "safest"}
        if len(ends) == 1:
            ends.clear()
        faces = (
            ends.get(odds.safe_chance, "between") if odds.state == "available" else odds.state
            for odds in move.position.cells
        )
        return Picture(self.game.spec.columns, tuple(faces))

    def clue_picture(self, clue: Clue) -> Picture:
        faces = dict.fromkeys(clue.position.opened, "safe")
        faces |= dict.fromkeys(clue.sure, "sure-safe" if clue.are_safe else "certain-mine")
        cells = range(self.game.spec.cells)
        return Picture(self.game.spec.columns, tuple(faces.get(c, "available") for c in cells))


def guide(game: MinesGame) -> MinesGuide:
    rules, rounds = game.spec.rules, _worked_round(game)
    last = rounds[-1]
    return MinesGuide(
        game=game,
        rules=[ShownRule(rule, patterns(game, rule), _letters(rule)) for rule in rules],
        glance=contrast(game, rules[0]) if rules else [],
        moves=[_move(game, play.position) for play in rounds],
        last=last,
        board=board_picture(game, last.board, last.position.opened),
        sealed=sealed_text(EXAMPLE_SALT, last.board),
        receipt=receipt(EXAMPLE_SALT, last.board),
    )


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    """The labels of the cells that a trial can have, and what it says."""
    keys = ("cell-available", "cell-odds", "cell-safe", "cell-certain-mine", "cell-over-cap")
    return {key: of_the_page[key] for key in keys} | {
        "run-path": _("Each round opened just what is marked above, and then banked."),
        "untried": _("Boards left: {boards}."),
        "trial": _("Boards left: {boards}. Multiplier: {multiplier}."),
    }


def _letters(rule: Rule) -> dict[int, str]:
    cells = [cell for group in rule.groups for cell in group]
    if len(set(cells)) < len(cells) or len(rule.groups) > len(ascii_letters):
        return {}
    letters = zip(ascii_letters.swapcase(), rule.groups, strict=False)
    return {cell: letter for letter, group in letters for cell in group}


def _worked_round(game: MinesGame) -> list[MinesRound]:
    """A short round after each move. It opens a cell that is sure to be safe, if it finds one."""
    boards, first = game.boards(), game.position().available[:1]
    rounds = [game.start_on(None, boards.board(boards.count(first) * 5 // 13, first))]
    while len(rounds) <= WORKED_MOVES and rounds[-1].outcome == "playing":
        play = rounds[-1]
        safe = [cell for cell in play.position.available if cell not in play.board]
        if not safe:
            break
        sure = [cell for cell in safe if play.position.cells[cell].safe_chance == 1]
        rounds.append(play.open((sure or safe)[0]))
    return rounds


def _move(game: MinesGame, position: Position) -> Move:
    picture = Picture(game.spec.columns, tuple(odds.state for odds in position.cells))
    return Move(position, picture, {cell: cell for cell in position.available})
