"""A game whose cards are all drawn and sealed at the start. The player sees some, and chooses."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from plainodds.core.entries import Entry, MismatchError, Numbers, Part, blaming, expect, given
from plainodds.core.game import Game, S
from plainodds.core.receipts import check_receipt
from plainodds.errors import InputError
from plainodds.families.decisions.cards import DECK, check_one_deck


@dataclass(frozen=True)
class Ending:
    """How a round came out."""

    outcome: str
    multiplier: Fraction
    seen: tuple[int, ...]
    """The cards that were turned up, in order. They are always the first of the board."""


class _Recorded(Part):
    seen: Numbers | None = None


@dataclass(frozen=True, eq=False, repr=False)
class DecisionGame(Game[S]):
    """A round's board is its cards, in the order in which they would be turned up."""

    endless_deck: ClassVar[bool] = False
    """Whether a card can come twice."""

    @abstractmethod
    def board_size(self, mode: int) -> int:
        """As many cards as the longest round can need."""

    @abstractmethod
    def play(self, mode: int, board: Sequence[int], moves: Sequence[int]) -> Ending:
        """The round in which the player makes just these choices. Raises if the rules forbid it."""

    @abstractmethod
    def check_unfinished(self, mode: int, seen: Sequence[int], moves: Sequence[int]) -> None:
        """Raises unless a round still waits for a choice after these cards and moves."""

    def check_cards(self, cards: Sequence[int]) -> None:
        if not all(0 <= card < DECK for card in cards):
            raise InputError(f"A card is a number from 0 to {DECK - 1}.")
        if not self.endless_deck:
            check_one_deck(cards)

    def check_board(self, mode: int, board: Sequence[int]) -> None:
        if len(board) != self.board_size(mode):
            raise InputError(f"A round seals {self.board_size(mode)} cards, not {len(board)}.")
        self.check_cards(board)

    def replay(self, mode: int, entry: Entry) -> Fraction:
        seen, moves = given("seen", entry.kind_fields(_Recorded).seen), given("moves", entry.moves)
        if entry.outcome == "forfeited":
            if entry.board is not None:
                raise MismatchError("board", "A forfeited round never shows its board.")
            with blaming("seen"):
                self.check_cards(seen)
            with blaming("moves"):
                self.check_unfinished(mode, seen, moves)
            return Fraction(0)

        board = given("board", entry.board)
        with blaming("board"):
            self.check_board(mode, board)
        check_receipt(entry, board)
        with blaming("moves"):
            ending = self.play(mode, board, moves)
        expect("seen", seen, list(ending.seen))
        expect("outcome", entry.outcome, ending.outcome)
        return ending.multiplier
