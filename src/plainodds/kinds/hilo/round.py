"""A round of guesses. It is a value: each move returns the next one."""

import reprlib
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, Self

from plainodds.errors import MoveError
from plainodds.families.decisions.cards import card_text, rank_of
from plainodds.kinds.hilo.guesses import GUESSES, guess_name, is_right
from plainodds.kinds.hilo.prices import Prices, Streak


@dataclass(frozen=True)
class HiLoRound:
    prices: Prices = field(repr=False)
    board: tuple[int, ...] = field(repr=False)
    moves: tuple[int, ...] = ()
    """The guesses so far, a wrong one included."""
    streak: Streak = field(default_factory=Streak)
    outcome: Literal["playing", "banked", "wrong"] = "playing"

    @property
    def seen(self) -> tuple[int, ...]:
        return self.board[: len(self.moves) + 1]

    @property
    def rank(self) -> int:
        """The rank of the card that was turned up last."""
        return rank_of(self.board[len(self.moves)])

    @property
    def available(self) -> tuple[int, ...]:
        """The guesses that can be made now."""
        return self.prices.open_guesses(self.streak, self.rank) if self.outcome == "playing" else ()

    @property
    def multiplier(self) -> Fraction:
        """What each coin of the stake returns, now or on banking."""
        return Fraction(0) if self.outcome == "wrong" else self.prices.paid(self.streak)

    def guess(self, guess: int) -> Self:
        """0 is higher or the same, and 1 is lower or the same."""
        self._check_playing()
        if guess not in GUESSES:
            raise MoveError(f"A guess is 0 for higher or 1 for lower, not {reprlib.repr(guess)}.")
        if guess not in self.available:
            raise MoveError(
                f'On {card_text(self.seen[-1])}, "{guess_name(self.rank, guess)}" is closed: '
                "it would pay more than the cap."
            )
        turned = replace(self, moves=(*self.moves, int(guess)))
        if not is_right(self.rank, guess, turned.rank):
            return replace(turned, outcome="wrong")
        after = replace(turned, streak=self.streak.after(self.rank, guess))
        return after if after.available else replace(after, outcome="banked")

    def bank(self) -> Self:
        self._check_playing()
        if not self.moves:
            raise MoveError("There is nothing to bank yet. Make a right guess first.")
        return replace(self, outcome="banked")

    def _check_playing(self) -> None:
        if self.outcome != "playing":
            raise MoveError("This round is over. Start a new one.")
