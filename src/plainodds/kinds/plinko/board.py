"""A Plinko board as it is painted, 300 wide. Its rows share whatever height the page has."""

from dataclasses import dataclass

from plainodds.families.one_draw.tiers import Tier, tier
from plainodds.kinds.plinko.game import PlinkoGame
from plainodds.web.language import Language

WIDTH = 300
WIDEST_SLOT, LEVEL_SLOT, TALLEST_SLOT = 48, 20, 54
TEXT, LEAST_LEVEL_TEXT, LETTER_WIDTH = 11.5, 9.5, 0.58


@dataclass(frozen=True)
class Slot:
    prize: str
    tier: Tier


@dataclass(frozen=True)
class Board:
    rows: int
    slots: list[Slot]
    across: float
    """From one slot, or one peg in a row, to the next."""
    ball: float
    """Its radius."""
    slot_height: float
    text_size: float
    upright: bool
    """The slots are too narrow for level text."""


def board(game: PlinkoGame, mode: int, show: Language) -> Board:
    rows = game.spec.rows[mode]
    prizes = [game.multiplier(mode, slot) for slot in range(rows + 1)]
    slots = [Slot(show.multiplier(prize), tier(prize)) for prize in prizes]
    across = min(WIDEST_SLOT, WIDTH / len(slots))
    length = LETTER_WIDTH * max(len(slot.prize) for slot in slots)
    upright = (across - 3) / length < LEAST_LEVEL_TEXT
    room = TALLEST_SLOT - 6 if upright else across - 3
    text_size = min(TEXT, room / length)
    slot_height = text_size * length + 6 if upright else LEVEL_SLOT
    return Board(
        rows=rows,
        slots=slots,
        across=round(across, 2),
        ball=round(min(8, across / 3.2), 2),
        slot_height=round(slot_height, 2),
        text_size=round(text_size, 2),
        upright=upright,
    )
