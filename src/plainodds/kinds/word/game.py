"""A word game: a draw of bits, cut into Lyndon factors and paid by their lengths."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random

from plainodds.core.game import BaseGame
from plainodds.core.spec import WordSpec
from plainodds.errors import InputError


def lyndon_factors(word: str) -> tuple[str, ...]:
    """The word's Lyndon factorisation (L2), by Duval's algorithm."""
    factors = []
    start = 0
    while start < len(word):
        # Grow word[start:end] while it is a Lyndon word, repeated, plus a prefix of it.
        match, end = start, start + 1
        while end < len(word) and word[match] <= word[end]:
            match = match + 1 if word[match] == word[end] else start
            end += 1
        length = end - match
        while start <= match:
            factors.append(word[start : start + length])
            start += length
    return tuple(factors)


def score(word: str) -> int:
    """The sum of the squared factor lengths, less the word's length (L3)."""
    return sum(len(factor) ** 2 for factor in lyndon_factors(word)) - len(word)


@dataclass(frozen=True)
class Draw:
    word: str
    factors: tuple[str, ...]
    score: int
    multiplier: Fraction


@dataclass(frozen=True)
class Outcome:
    """A score, how many words have it, and what it pays."""

    score: int
    words: int
    multiplier: Fraction


@dataclass(frozen=True, eq=False, repr=False)
class WordGame(BaseGame[WordSpec]):
    kind = "word"

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every word. Word number i is i in binary."""
        length = self.spec.length
        return tuple(f"{number:0{length}b}" for number in range(2**length))

    @cached_property
    def words_by_score(self) -> dict[int, int]:
        return dict(sorted(Counter(map(score, self.words)).items()))

    def mean(self, mode: int | None = None) -> Fraction:
        """The mean over all words of the score raised to the mode's power."""
        power = self.check_mode(mode)
        total = sum(words * points**power for points, words in self.words_by_score.items())
        return Fraction(total, len(self.words))

    def multiplier(self, mode: int | None, points: int) -> Fraction:
        """What one coin returns on a word that scores `points` (L4)."""
        paid = self._rounded(self.rtp * points ** self.check_mode(mode) / self.mean(mode))
        return min(paid, self.spec.payout.cap or paid)

    def outcomes(self, mode: int | None = None) -> tuple[Outcome, ...]:
        return tuple(
            Outcome(points, words, self.multiplier(mode, points))
            for points, words in self.words_by_score.items()
        )

    def fold(self, mode: int | None, word: str) -> Draw:
        """What a given word pays."""
        length = self.spec.length
        if len(word) != length or set(word) - {"0", "1"}:
            cause = f"has {len(word)} bits" if set(word) <= {"0", "1"} else "is not made of bits"
            raise InputError(
                f"The word {word[:40]!r} {cause}. A word of {self.name} is {length} bits, "
                f"each 0 or 1, such as {('01' * length)[:length]}."
            )
        points = score(word)
        return Draw(word, lyndon_factors(word), points, self.multiplier(mode, points))

    def draw(self, mode: int | None, rng: Random) -> Draw:
        """A word of independent fair bits (L1)."""
        return self.fold(mode, rng.choice(self.words))
