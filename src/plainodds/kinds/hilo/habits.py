"""The simple ways of playing: always the likelier guess or always the other, so many times."""

import re
from dataclasses import dataclass
from typing import Self

from plainodds.core.policy import PolicyName
from plainodds.kinds.hilo.guesses import GUESSES, HIGHER, LOWER, ways_of
from plainodds.kinds.hilo.prices import Prices, Streak

LONGEST = 10
"""A longer habit has too many different prizes to list."""
_KEY = re.compile(r"(safe|bold)-([1-9]\d{0,8})", re.ASCII)


@dataclass(frozen=True)
class Habit:
    is_bold: bool
    length: int
    """The player banks after so many right guesses."""

    @classmethod
    def keyed(cls, key: str) -> Self | None:
        found = _KEY.fullmatch(key)
        return cls(found[1] == "bold", int(found[2])) if found else None

    @property
    def name(self) -> PolicyName:
        word, guess = ("bold", "less likely") if self.is_bold else ("safe", "likelier")
        times = "once" if self.length == 1 else f"{self.length} times"
        return PolicyName(
            key=f"{word}-{self.length}",
            label=f"{self.length} {word} guess{'' if self.length == 1 else 'es'}",
            moves=f"making the {guess} guess {times} and banking",
        )

    def choose(self, prices: Prices, streak: Streak, rank: int) -> int | None:
        """On a 7 it guesses higher. If the cap closes its own guess, it takes the other."""
        if streak.length == self.length:
            return None
        higher, lower = (ways_of(rank, guess) for guess in GUESSES)
        wanted = LOWER if (lower < higher if self.is_bold else lower > higher) else HIGHER
        available = prices.open_guesses(streak, rank)
        return wanted if wanted in available else next(iter(available), None)


def usual_habits(guesses: int) -> list[Habit]:
    habits = [Habit(False, 1), Habit(False, 3), Habit(False, 5), Habit(True, 1), Habit(True, 2)]
    return [habit for habit in habits if habit.length <= guesses]
