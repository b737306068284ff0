"""What a poker guide and cover are rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.receipts import EXAMPLE_SALT, receipt, sealed_text
from plainodds.core.spec import Translate
from plainodds.families.decisions.cards import rank_of, read_card, suit_of
from plainodds.kinds.poker.deals import ALL_HANDS
from plainodds.kinds.poker.game import PokerGame
from plainodds.kinds.poker.hands import HAND
from plainodds.kinds.poker.holds import Hold, HoldCounter
from plainodds.kinds.poker.round import final_hand

WORKED_BOARD = "Js 10h Jh Qh Kh 4h 8c 3d 9s 6c"
"""A pair that pays, or four cards of a royal flush: a player cannot keep both."""
SHOWN_HOLDS = 3

Face = tuple[int, int]
"""A rank and a suit."""


@dataclass(frozen=True)
class PokerGuide:
    dealt: tuple[int, ...]
    faces: list[Face]
    holds: list[Hold]
    """The best few of the worked hand."""
    final_faces: list[Face]
    score: int
    multiplier: Fraction
    sealed: str
    receipt: str
    all_hands: int = ALL_HANDS


def guide(game: PokerGame) -> PokerGuide:
    table = game.spec.tables[game.modes[0]]
    board = tuple(map(read_card, WORKED_BOARD.split()))
    holds = HoldCounter(table).ranked(board[:HAND])[:SHOWN_HOLDS]
    final = final_hand(board, holds[0].places)
    return PokerGuide(
        dealt=board[:HAND],
        faces=[(rank_of(card), suit_of(card)) for card in board[:HAND]],
        holds=holds,
        final_faces=[(rank_of(card), suit_of(card)) for card in final],
        score=table.score(final),
        multiplier=table.prizes[table.score(final)],
        sealed=sealed_text(EXAMPLE_SALT, board),
        receipt=receipt(EXAMPLE_SALT, board),
    )


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    shared = ("tag-", "label-", "worth", "no-cards")
    return {key: text for key, text in of_the_page.items() if key.startswith(shared)} | {
        "played-best": _("Each round was a new deal, played with its best hold."),
    }
