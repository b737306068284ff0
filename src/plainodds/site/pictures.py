"""Boards and words to show: a rule's patterns, a worked round, a heat map."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_letters

from plainodds.core.game import AnyGame as Game
from plainodds.core.spec import Cells
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.position import Position
from plainodds.kinds.mines.round import MinesRound
from plainodds.kinds.mines.spec import MinesSpec, Rule
from plainodds.kinds.word.game import Draw, WordGame

MOST_RULES = 4
"""On a game's page. Its guide has them all."""
MOST_PATTERNS = 6
MOST_HEAT_MAPS = 6
WORKED_MOVES = 3
SHADES = 5


@dataclass(frozen=True)
class Picture:
    """A grid of cells. Each face is a class of the style sheet."""

    columns: int
    faces: tuple[str, ...]

    @property
    def rows(self) -> int:
        return len(self.faces) // self.columns


@dataclass(frozen=True)
class Pattern:
    mines: int
    allowed: bool
    picture: Picture


def forbidden(rule: Rule) -> list[int]:
    return [count for count in range(max(map(len, rule.groups)) + 1) if count not in rule.allowed]


def patterns(spec: MinesSpec, rule: Rule) -> list[Pattern]:
    """One group with each count of mines; for a large group, the counts where the rule turns."""
    if rule.shape:
        signs = "".join(rule.shape)
        columns, size = len(rule.shape[0]), len(signs)
        group: Cells = tuple(cell for cell, sign in enumerate(signs) if sign == "X")
    else:
        columns, size, group = spec.columns, spec.cells, max(rule.groups, key=len)

    def picture(mines: int) -> Picture:
        faces = {cell: "mine" if at < mines else "safe" for at, cell in enumerate(group)}
        return Picture(columns, tuple(faces.get(cell, "outside") for cell in range(size)))

    counts = range(len(group) + 1)
    verdicts = [count in rule.allowed for count in counts]
    turns = [count for count in counts if len(set(verdicts[max(0, count - 1) : count + 2])) > 1]
    chosen = list(counts) if len(counts) <= MOST_PATTERNS else (turns or [0])[:MOST_PATTERNS]
    return [Pattern(count, count in rule.allowed, picture(count)) for count in chosen]


def contrast(spec: MinesSpec, rule: Rule) -> list[Pattern]:
    """The rule at a glance: a forbidden pattern and the nearest allowed one, fuller if possible."""
    every = patterns(spec, rule)
    broken = [pattern for pattern in every if not pattern.allowed][:1]
    near = broken[0].mines if broken else 0
    allowed = [pattern for pattern in reversed(every) if pattern.allowed]
    return [min(allowed, key=lambda pattern: abs(pattern.mines - near)), *broken]


def group_map(rule: Rule) -> dict[int, str]:
    """A letter for each group, by cell. Empty if groups overlap, or the letters run out."""
    cells = [cell for group in rule.groups for cell in group]
    if len(set(cells)) < len(cells) or len(rule.groups) > len(ascii_letters):
        return {}
    letters = zip(ascii_letters.swapcase(), rule.groups, strict=False)
    return {cell: letter for letter, group in letters for cell in group}


def worked_round(game: MinesGame) -> list[MinesRound]:
    """A short round after each move. It opens a cell that is sure to be safe, if it finds one."""
    boards, first = game.boards(), game.position().available[:1]
    steps = [game.start_on(None, boards.board(boards.count(first) // 3, first))]
    while len(steps) <= WORKED_MOVES and steps[-1].outcome == "playing":
        play = steps[-1]
        safe = [cell for cell in play.position.available if cell not in play.board]
        if not safe:
            break
        sure = [cell for cell in safe if play.position.cells[cell].safe_chance == 1]
        steps.append(play.open((sure or safe)[0]))
    return steps


def position_picture(game: MinesGame, position: Position, board: Collection[int] = ()) -> Picture:
    faces = ("mine" if odds.cell in board else odds.state for odds in position.cells)
    return Picture(game.spec.columns, tuple(faces))


def cell_numbers(position: Position) -> dict[int, int]:
    return {cell: cell for cell in position.available}


def heat_map(game: MinesGame, position: Position) -> Picture:
    """Darker for a cell that is more likely to be safe."""
    chances = [odds.safe_chance for odds in position.cells]
    low, spread = min(chances), (max(chances) - min(chances)) or Fraction(1)
    shades = (round((chance - low) / spread * (SHADES - 1)) for chance in chances)
    return Picture(game.spec.columns, tuple(f"shade-{shade}" for shade in shades))


def worked_words(game: WordGame) -> list[Draw]:
    """A word with mixed factors, the best word, and one that pays nothing."""
    length = game.spec.length
    words = ["101100100011"[:length], "1".zfill(length), "1" * (length // 2) + "0" * length]
    return [game.fold(None, word) for word in dict.fromkeys(word[:length] for word in words)]


def worked_multiplier(game: Game) -> Fraction:
    """What the guide's first example pays."""
    example = worked_round(game)[-1] if isinstance(game, MinesGame) else worked_words(game)[0]
    return example.multiplier
